; A vector is tested by the signs of its lanes.
; RUN: %opt -passes='spirv-lower<stop-after=opencl-functions>' -S %s | FileCheck %s

; CHECK: icmp slt <4 x i32> %x, zeroinitializer
; CHECK: call i1 @llvm.vector.reduce.or

target triple = "spirv64"

declare i32 @_Z3anyDv4_i(<4 x i32>)

define i32 @f(<4 x i32> %x) {
  %any = call i32 @_Z3anyDv4_i(<4 x i32> %x)
  ret i32 %any
}

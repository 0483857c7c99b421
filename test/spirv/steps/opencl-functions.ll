; A vector is tested by the signs of its lanes.
; RUN: %opt -passes='spirv-lower<stop-after=opencl-functions>' -S %s | FileCheck %s

; CHECK-COUNT-3: or i32
; CHECK-NEXT: [[SIGN:%.*]] = icmp slt i32 {{.*}}, 0
; CHECK-NEXT: zext i1 [[SIGN]] to i32

target triple = "spirv64"

declare i32 @_Z3anyDv4_i(<4 x i32>)

define i32 @f(<4 x i32> %x) {
  %any = call i32 @_Z3anyDv4_i(<4 x i32> %x)
  ret i32 %any
}

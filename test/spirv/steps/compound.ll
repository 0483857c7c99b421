; Lane moves become shuffles, still at their full width.
; RUN: %opt -passes='spirv-lower<stop-after=compound>' -S %s | FileCheck %s

; CHECK: %back = shufflevector <5 x i8> %x, {{.*}} <i32 4, i32 3, i32 2, i32 1, i32 0>

target triple = "spirv64-unknown-unknown"

define <5 x i8> @reverse(<5 x i8> %x) {
  %back = call <5 x i8> @llvm.vector.reverse(<5 x i8> %x)
  ret <5 x i8> %back
}

; A loop's tail compares the lane numbers with one length.
; RUN: %opt -passes='spirv-lower<stop-after=lane-masks>' -S %s | FileCheck %s

; CHECK: %on = icmp ult <4 x i32> <i32 0, i32 1, i32 2, i32 3>

target triple = "spirv64-unknown-unknown"

define <4 x i1> @f(i64 %i, i64 %n) {
  %on = call <4 x i1> @llvm.get.active.lane.mask(i64 %i, i64 %n)
  ret <4 x i1> %on
}

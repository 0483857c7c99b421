; A counted alloca moves to the start as an array, and a plain one becomes a value.
; RUN: %opt -passes='spirv-lower<stop-after=variables>' -S %s | FileCheck %s

; CHECK: @run(
; CHECK-NEXT: %row = alloca [8 x float]
; CHECK-NEXT: br label %later
; CHECK-NOT: alloca
; CHECK: store volatile float %x, ptr %row

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(float %x) {
  br label %later
later:
  %row = alloca float, i64 8
  %slot = alloca float
  store float %x, ptr %slot
  %y = load float, ptr %slot
  store volatile float %y, ptr %row
  ret void
}

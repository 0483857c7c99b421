; A quotient of more than 64 bits is a loop, and such a number becomes a float by its top 64 bits.
; RUN: %opt -passes='spirv-lower<stop-after=long-integers>' -S %s 2>&1 | FileCheck %s --implicit-check-not=udiv

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: @quotient(
; CHECK: phi i128
; CHECK: icmp uge i128
define i128 @quotient(i128 %x, i128 %y) {
  %q = udiv i128 %x, %y
  ret i128 %q
}

; CHECK-LABEL: @real(
; CHECK: uitofp i64 %{{.*}} to float
define float @real(i128 %x) {
  %real = sitofp i128 %x to float
  ret float %real
}

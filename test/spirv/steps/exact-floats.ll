; A quotient is refined by its remainder, unless a flag waives that or the reciprocal is exact.
; RUN: %opt -passes='spirv-lower<stop-after=exact-floats>' -S %s | FileCheck %s

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: @strict(
; CHECK: fdiv {{.*}}float
; CHECK: mul i32
define float @strict(float %x, float %y) {
  %q = fdiv float %x, %y
  ret float %q
}

; CHECK-LABEL: @loose(
; CHECK-NEXT: %q = fdiv fast float %x, %y
; CHECK-NEXT: ret float %q
define float @loose(float %x, float %y) {
  %q = fdiv fast float %x, %y
  ret float %q
}

; CHECK-LABEL: @quarter(
; CHECK-NEXT: %q = fmul float %x, 2.500000e-01
define float @quarter(float %x) {
  %q = fdiv float %x, 4.0
  ret float %q
}

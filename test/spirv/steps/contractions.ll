; A product joins its sum only if both allow that, and nothing else reads it.
; RUN: %opt -passes='spirv-lower<stop-after=contractions>' -S %s | FileCheck %s

target triple = "spirv1.5-unknown-vulkan1.2-compute"

; CHECK-LABEL: @fused
; CHECK-NEXT: [[MINUS:%[0-9]+]] = fneg float %x
; CHECK-NEXT: call float @llvm.fmuladd.f32(float [[MINUS]], float %y, float %z)
; CHECK-NEXT: ret
define float @fused(float %x, float %y, float %z) {
  %p = fmul contract float %x, %y
  %r = fsub contract float %z, %p
  ret float %r
}

; CHECK-LABEL: @apart
; CHECK-NOT: fmuladd
; CHECK: ret
define float @apart(float %x, float %y, float %z) {
  %strict = fmul float %x, %y
  %a = fadd contract float %strict, %z
  %shared = fmul contract float %x, %z
  %b = fadd contract float %shared, %a
  %r = fdiv float %b, %shared
  ret float %r
}

; llc would put a rounding mode on the product, which SPIR-V allows only on a conversion.
; RUN: %opt -passes='spirv-lower<stop-after=constrained>' -S %s | FileCheck %s
; RUN: sed s/tonearest/upward/ %s | not %opt -passes=spirv-lower -disable-output 2>&1 | FileCheck %s --check-prefix=REFUSED

; CHECK: %y = fmul float %x, %x
; REFUSED: in function "f": llvm.experimental.constrained.fmul.f32: a device rounds only to the nearest

target triple = "spirv64-unknown-unknown"

define float @f(float %x) strictfp {
  %y = call float @llvm.experimental.constrained.fmul(float %x, float %x, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret float %y
}

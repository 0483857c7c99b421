; C's functions become an intrinsic, or one of OpenCL's.
; RUN: %opt -passes='spirv-lower<stop-after=library>' -S %s | FileCheck %s

; CHECK: call float @llvm.exp.f32(float %x)
; CHECK: @_Z3erff(float %e)

target triple = "spirv64-unknown-unknown"

declare float @expf(float)
declare float @erff(float)

define float @f(float %x) {
  %e = call float @expf(float %x)
  %r = call float @erff(float %e)
  ret float %r
}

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

; OpenCL has no vector of five lanes.
; CHECK: call <5 x float> @llvm.exp.v5f32(
; CHECK: call <4 x float> @_Z3erfDv4_f(
; CHECK: call float @_Z3erff(
define <5 x float> @wide(<5 x float> %x) {
  %e = call <5 x float> @_Z3expDv5_f(<5 x float> %x)
  %r = call <5 x float> @_Z3erfDv5_f(<5 x float> %e)
  ret <5 x float> %r
}

declare <5 x float> @_Z3expDv5_f(<5 x float>)
declare <5 x float> @_Z3erfDv5_f(<5 x float>)

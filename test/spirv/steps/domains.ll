; Vulkan's pow gets no negative base.
; RUN: %opt -passes='spirv-lower<stop-after=domains>' -S %s | FileCheck %s

; CHECK: [[SIZE:%[0-9]+]] = call float @llvm.fabs.f32(float %x)
; CHECK: call float @llvm.pow.f32(float [[SIZE]], float %y)
; CHECK: @llvm.copysign

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define float @power(float %x, float %y) {
  %r = call float @llvm.pow(float %x, float %y)
  ret float %r
}

; SPIR-V for Vulkan has no power of ten.
; RUN: %opt -passes='spirv-lower<stop-after=floats>' -S %s | FileCheck %s

; CHECK: %y = call float @llvm.pow.f32(float 1.000000e+01, float %x)

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define float @ten(float %x) {
  %y = call float @llvm.exp10(float %x)
  ret float %y
}

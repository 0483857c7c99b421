; A kernel's broadcast is OpCompositeConstruct.
; RUN: %opt -passes='spirv-lower<stop-after=broadcasts>' -S %s | FileCheck %s

; CHECK: %all = call <3 x float> @_Z26__spirv_CompositeConstructfff(float %x, float %x, float %x)

target triple = "spirv64-unknown-unknown"

define <3 x float> @spread(float %x) {
  %first = insertelement <3 x float> poison, float %x, i32 0
  %all = shufflevector <3 x float> %first, <3 x float> poison, <3 x i32> zeroinitializer
  ret <3 x float> %all
}

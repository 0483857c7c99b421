; The shader has read its arguments from a binding and a push constant.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=shader-parameters>' -S %s | FileCheck %s

; CHECK: define void @f()

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @f(ptr %unused, ptr %to, float %x) {
  store float %x, ptr %to
  ret void
}

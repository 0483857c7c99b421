; The pointer that is used gets the first binding, and the float is a push constant.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=bindings>' -S %s | FileCheck %s

; CHECK-DAG: [0 x float], 12, 1) @llvm.spv.resource.handlefrombinding{{.*}}(i32 0, i32 0,
; CHECK-DAG: load i32, ptr addrspace(13)
; CHECK: store float

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @f(ptr %unused, ptr %to, float %x) {
  store float %x, ptr %to
  ret void
}

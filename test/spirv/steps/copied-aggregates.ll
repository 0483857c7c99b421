; A struct that is copied between buffers goes member by member.
; RUN: %opt -passes='spirv-lower<stop-after=copied-aggregates>' -S %s | FileCheck %s

; CHECK: load i32, ptr addrspace(11) %from
; CHECK: load float
; CHECK: store i32 {{%[0-9]+}}, ptr addrspace(11) %to
; CHECK: store float

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %from.handle = call target("spirv.VulkanBuffer", [0 x { i32, float }], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x { i32, float }], 12, 1) %from.handle, i32 0)
  %to.handle = call target("spirv.VulkanBuffer", [0 x { i32, float }], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x { i32, float }], 12, 1) %to.handle, i32 0)
  call void @llvm.memcpy(ptr addrspace(11) %to, ptr addrspace(11) %from, i32 8, i1 false)
  ret void
}

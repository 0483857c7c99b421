; A run-time index into a member makes the buffer one of words.
; RUN: %opt -passes='spirv-lower<stop-after=flat-buffers>' -S %s | FileCheck %s

; CHECK: call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %id = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)
  %handle = call target("spirv.VulkanBuffer", [0 x { float, [4 x i32] }], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x { float, [4 x i32] }], 12, 1) %handle, i32 0)
  %row = getelementptr i8, ptr addrspace(11) %p, i32 4
  %cell = getelementptr i32, ptr addrspace(11) %row, i32 %id
  store i32 7, ptr addrspace(11) %cell
  ret void
}

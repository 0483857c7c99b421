; llc gives the atomic the scope 0, across devices, which Vulkan lacks.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val --target-env vulkan1.2 %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=atomic-scopes>' -S %s | FileCheck %s

; CHECK: atomicrmw add {{.*}} syncscope("device") monotonic

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %count.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %count = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %count.handle, i32 0)
  %old = atomicrmw add ptr addrspace(11) %count, i32 1 monotonic
  ret void
}

; llc drops the second binding, and so copies the first onto itself.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=binding-names>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val --target-env vulkan1.2 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=MENDED

; STOCK: Binding 0
; STOCK-NOT: Binding 1

; CHECK: [[NAME:@[0-9]+]] = {{.*}} c"set0.binding{{[01]}}\00"
; CHECK: @llvm.spv.resource.handlefrombinding{{.*}} ptr [[NAME]])

; MENDED-DAG: Binding 0
; MENDED-DAG: Binding 1

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %from.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %from = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %from.handle, i32 0)
  %to.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %to = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %to.handle, i32 0)
  %x = load i32, ptr addrspace(11) %from
  store i32 %x, ptr addrspace(11) %to
  ret void
}

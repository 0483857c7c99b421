; Above -O0 the back end writes an invalid shader. With the plugin loaded, llc and clang keep it at -O0.
; RUN: %opt -passes=spirv-lower %s -o %t.bc
; RUN: %if llvm-22 %{ llc -O2 -filetype=obj %t.bc -o %t.stock.spv %}
; RUN: %if llvm-22 %{ not spirv-val --target-env vulkan1.2 %t.stock.spv %}
; RUN: llc -O0 -filetype=obj %t.bc -o %t.spv
; RUN: llc -O2 -load-pass-plugin=%plugin -filetype=obj %t.bc -o - | cmp - %t.spv
; RUN: %if llvm-22 %{ clang -O2 --target=spirv1.5-unknown-vulkan1.2-compute -fpass-plugin=%plugin -c %s -o %t.clang.spv %}
; RUN: %if llvm-22 %{ spirv-val --target-env vulkan1.2 %t.clang.spv %}

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"

define void @run() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, i32 0)
  %x = load <12 x i32>, ptr addrspace(11) %p, align 4
  %odd = trunc <12 x i32> %x to <12 x i1>
  %y = mul <12 x i32> %x, %x
  call void @llvm.masked.store(<12 x i32> %y, ptr addrspace(11) align 4 %p, <12 x i1> %odd)
  ret void
}

; Under optnone, llc leaves a pointer in a variable, which a shader cannot have.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val --target-env vulkan1.2 %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=attributes>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val --target-env vulkan1.2 %t.spv

; CHECK-NOT: optnone
; CHECK: define void @run()
; CHECK-NOT: optnone

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"

define void @run() noinline optnone "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
entry:
  %handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, i32 0)
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1
  %x = load i32, ptr addrspace(11) %p
  %more = icmp ult i32 %next, %x
  br i1 %more, label %loop, label %end
end:
  store i32 %next, ptr addrspace(11) %p
  ret void
}

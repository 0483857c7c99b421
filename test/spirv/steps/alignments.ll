; An access keeps what is known of its address, and a buffer serves a pointer that may be less aligned.
; RUN: %opt -passes='spirv-lower<stop-after=alignments>' -S %s | FileCheck %s
; RUN: %opt -passes='spirv-lower<stop-after=check-pointers>' -S %s | FileCheck %s --check-prefix=BYTES

; CHECK: store <4 x i8> zeroinitializer, ptr addrspace(11) %even, align 2
; CHECK: store <2 x i8> zeroinitializer, ptr addrspace(11) %either, align 1

; BYTES-NOT: [0 x i16]
; BYTES: store <2 x i8> zeroinitializer

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %id = call i32 @llvm.spv.thread.id.in.group.i32(i32 0)
  %words = call target("spirv.VulkanBuffer", [0 x i16], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %bytes = call target("spirv.VulkanBuffer", [0 x i8], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
  %word = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i16], 12, 1) %words, i32 %id)
  %byte = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i8], 12, 1) %bytes, i32 %id)
  %even = getelementptr i8, ptr addrspace(11) %word, i32 64
  store <4 x i8> zeroinitializer, ptr addrspace(11) %even, align 1
  %is_first = icmp eq i32 %id, 0
  %either = select i1 %is_first, ptr addrspace(11) %word, ptr addrspace(11) %byte
  store <2 x i8> zeroinitializer, ptr addrspace(11) %either, align 1
  ret void
}

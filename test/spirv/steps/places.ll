; A shader reaches a vector in a buffer of words one element at a time.
; RUN: %opt -passes='spirv-lower<stop-after=places>' -S %s | FileCheck %s

; CHECK-COUNT-2: load i32, ptr addrspace(11)
; CHECK-NOT: load <2 x i32>

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"
@pair = internal addrspace(3) global <2 x i32> undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %words.handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %words = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %words.handle, i32 0)
  %x = load <2 x i32>, ptr addrspace(11) %words, align 4
  store <2 x i32> %x, ptr addrspace(3) @pair
  ret void
}

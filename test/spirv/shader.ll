; RUN: %opt -passes=debugify,spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val --target-env vulkan1.2 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpExtension --implicit-check-not=Int64

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"
@tile = internal addrspace(3) global [64 x i32] undef

; CHECK-DAG: OpLoopMerge
; CHECK-DAG: OpSelectionMerge
; CHECK-DAG: OpGroupNonUniformBallot %v4uint %uint_3
; CHECK-DAG: OpAccessChain %_ptr_StorageBuffer_uint
; CHECK-DAG: OpAccessChain %_ptr_Workgroup_uint %tile
define void @main() "hlsl.numthreads"="32,1,1" "hlsl.shader"="compute" {
  %buffer = call target("spirv.VulkanBuffer", [0 x <4 x i32>], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %id = call i32 @llvm.spv.thread.id.in.group(i32 0)
  %own = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x <4 x i32>], 12, 1) %buffer, i32 %id)
  %x = load <9 x i32>, ptr addrspace(11) %own, align 4
  %m = icmp slt <9 x i32> %x, zeroinitializer
  %y = call <9 x i32> @llvm.masked.load(ptr addrspace(3) @tile, <9 x i1> %m, <9 x i32> %x)
  %sum = call i32 @llvm.vector.reduce.add(<9 x i32> %y)
  %votes = call <4 x i32> @sub_group_ballot(i32 %sum)
  store <4 x i32> %votes, ptr addrspace(11) %own
  ret void
}

declare <4 x i32> @sub_group_ballot(i32)

; What no entry point reaches is dropped, whatever it holds.
@format = private addrspace(1) constant [3 x i8] c"%d\00"
declare i32 @printf(ptr addrspace(1), ...)

define void @host() {
  call i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) @format, i32 1)
  ret void
}

; The last operand of llc's barrier is 16: sequentially consistent, but for no storage class.
; RUN: llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK
; RUN: %opt -passes='spirv-lower<stop-after=barriers>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val --target-env vulkan1.2 %t.spv

; STOCK: OpControlBarrier %uint_2 %uint_2 %uint_16

; CHECK: atomicrmw or ptr addrspace(3) @ballot.order, i32 0 syncscope("workgroup") acq_rel
; CHECK-NEXT: call void @llvm.spv.group.memory.barrier.with.group.sync()
; CHECK-NEXT: atomicrmw or ptr addrspace(3) @ballot.order

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@word = internal addrspace(3) global i32 undef
declare <4 x i32> @__spirv_GroupNonUniformBallot(i32, i1)

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  call void @llvm.spv.group.memory.barrier.with.group.sync()
  %x = load i32, ptr addrspace(3) @word
  %vote = icmp eq i32 %x, 0
  %votes = call <4 x i32> @__spirv_GroupNonUniformBallot(i32 2, i1 %vote)
  %first = extractelement <4 x i32> %votes, i32 0
  store i32 %first, ptr addrspace(3) @word
  ret void
}

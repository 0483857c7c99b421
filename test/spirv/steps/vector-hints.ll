; A kernel that votes within its sub-group gets no hint.
; RUN: %opt -passes='spirv-lower<stop-after=vector-hints>' -S %s | FileCheck %s

; CHECK: define spir_kernel void @alone({{.*}}) !vec_type_hint [[HINT:![0-9]+]] {
; CHECK: define spir_kernel void @voting(ptr addrspace(1) %p, i1 %on) {
; CHECK: [[HINT]] = !{<16 x float> poison, i32 0}

target triple = "spirv64-unknown-unknown"

define void @clear(ptr addrspace(1) %p) {
  %x = load <16 x i32>, ptr addrspace(1) %p
  %m = icmp slt <16 x i32> %x, zeroinitializer
  call void @llvm.masked.store(<16 x i32> zeroinitializer, ptr addrspace(1) align 4 %p, <16 x i1> %m)
  ret void
}

define spir_kernel void @alone(ptr addrspace(1) %p) {
  call void @clear(ptr addrspace(1) %p)
  ret void
}

define spir_kernel void @voting(ptr addrspace(1) %p, i1 %on) {
  call void @clear(ptr addrspace(1) %p)
  %votes = call <4 x i32> @sub_group_ballot(i1 %on)
  store <4 x i32> %votes, ptr addrspace(1) %p
  ret void
}

declare <4 x i32> @sub_group_ballot(i1)

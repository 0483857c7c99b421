; A constant mask takes one store for each run of enabled lanes.
; RUN: %opt -passes='spirv-lower<stop-after=masked>' -S %s | FileCheck %s

; CHECK: store <2 x i32>
; CHECK: store i32
; CHECK-NOT: call void @llvm.masked

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p, <4 x i32> %x) {
  call void @llvm.masked.store(<4 x i32> %x, ptr addrspace(1) align 4 %p, <4 x i1> <i1 true, i1 true, i1 false, i1 true>)
  ret void
}

; A cmpxchg that succeeds gets the order of its failure too.
; RUN: %opt -passes='spirv-lower<stop-after=exchange-orders>' -S %s | FileCheck %s

; CHECK: i32 1 acquire acquire
; CHECK: i32 2 syncscope("workgroup") acq_rel acquire
; CHECK: i32 3 release monotonic

target triple = "spirv64"

define spir_kernel void @run(ptr addrspace(1) %flag) {
  cmpxchg ptr addrspace(1) %flag, i32 0, i32 1 monotonic acquire
  cmpxchg ptr addrspace(1) %flag, i32 0, i32 2 syncscope("workgroup") release acquire
  cmpxchg ptr addrspace(1) %flag, i32 0, i32 3 release monotonic
  ret void
}

; Without an order, a function of OpenCL 2 is sequentially consistent, and one of OpenCL 1 relaxed.
; RUN: %opt -passes='spirv-lower<stop-after=opencl-atomics>' -S %s | FileCheck %s

; CHECK: atomicrmw add ptr addrspace(1) %p, i32 2 syncscope("device") seq_cst
; CHECK: atomicrmw umin ptr addrspace(1) %p, i32 %old syncscope("device") monotonic

target triple = "spirv64"

declare i32 @_Z16atomic_fetch_addPU3AS4VU7_Atomicii(ptr addrspace(4), i32)
declare i32 @_Z10atomic_minPU3AS1Vjj(ptr addrspace(1), i32)

define spir_kernel void @f(ptr addrspace(1) %p) {
  %generic = addrspacecast ptr addrspace(1) %p to ptr addrspace(4)
  %old = call i32 @_Z16atomic_fetch_addPU3AS4VU7_Atomicii(ptr addrspace(4) %generic, i32 2)
  call i32 @_Z10atomic_minPU3AS1Vjj(ptr addrspace(1) %p, i32 %old)
  ret void
}

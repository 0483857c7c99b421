; The rounds of the loop are relaxed, and fences keep the order.
; RUN: %opt -passes='spirv-lower<stop-after=atomic-loops>' -S %s | FileCheck %s

; CHECK: fence acq_rel
; CHECK: fadd float
; CHECK: cmpxchg ptr addrspace(3) @sum, {{.*}} monotonic monotonic
; CHECK: br i1
; CHECK: fence acq_rel

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@sum = internal addrspace(3) global float undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %old = atomicrmw fadd ptr addrspace(3) @sum, float 1.0 acq_rel
  ret void
}

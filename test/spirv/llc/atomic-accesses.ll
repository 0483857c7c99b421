; llc writes an atomic load and an atomic store as plain ones.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=atomic-accesses>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=MENDED

; STOCK: OpLoad
; STOCK-NEXT: OpStore

; CHECK: %x = atomicrmw or ptr addrspace(1) %p, i32 0 acquire
; CHECK-NEXT: atomicrmw xchg ptr addrspace(1) %q, i32 %x release

; MENDED: OpAtomicOr
; MENDED-NEXT: OpAtomicExchange

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %x = load atomic i32, ptr addrspace(1) %p acquire, align 4
  store atomic i32 %x, ptr addrspace(1) %q release, align 4
  ret void
}

; llc keeps the single condition, which SPIR-V 1.2 does not allow.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=select-conditions>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv

; CHECK: %chosen = select <4 x i1>

target triple = "spirv64v1.2-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p, i32 %x, <4 x i32> %a, <4 x i32> %b) {
  %on = icmp eq i32 %x, 7
  %chosen = select i1 %on, <4 x i32> %a, <4 x i32> %b
  store <4 x i32> %chosen, ptr addrspace(1) %p
  ret void
}

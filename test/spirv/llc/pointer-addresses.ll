; llc cannot translate ptrtoaddr.
; RUN: %if llvm-22 %{ not --crash llc -O0 -filetype=obj -disable-symbolication %s -o %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=pointer-addresses>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv

; CHECK: ptrtoint <2 x ptr addrspace(1)> %both to <2 x i64>

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p) {
  %both = getelementptr i64, ptr addrspace(1) %p, <2 x i64> <i64 0, i64 1>
  %numbers = ptrtoaddr <2 x ptr addrspace(1)> %both to <2 x i64>
  store <2 x i64> %numbers, ptr addrspace(1) %p
  ret void
}

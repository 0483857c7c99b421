; llc makes a variable of the list, with a pointer to a function in it.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=used-lists>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv

; CHECK-NOT: @llvm.used
; CHECK: @kept =
; CHECK-NOT: @llvm.used

target triple = "spirv64-unknown-unknown"

@kept = internal addrspace(1) global i32 1
@llvm.used = appending global [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @kept to ptr), ptr @run], section "llvm.metadata"

define spir_kernel void @run() {
  ret void
}

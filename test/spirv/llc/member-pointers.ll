; llc inserts a pointer to i32 where the struct has one to bytes.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=member-pointers>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv

; CHECK: [[BYTES:%[0-9]+]] = getelementptr i8, ptr addrspace(1) %p, i32 0
; CHECK-NEXT: insertvalue {{.*}} undef, ptr addrspace(1) [[BYTES]], 0

target triple = "spirv64-unknown-unknown"

declare void @take({ ptr addrspace(1), i32 })

define spir_kernel void @run(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  %pair = insertvalue { ptr addrspace(1), i32 } undef, ptr addrspace(1) %p, 0
  call void @take({ ptr addrspace(1), i32 } %pair)
  ret void
}

; llc casts the address of a function's variable among the module's constants.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=private-addresses>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv

; CHECK: [[START:%[a-z0-9.]+]] = getelementptr {{.*}}ptr @numbers
; CHECK: ptrtoint ptr [[START]]

target triple = "spirv64-unknown-unknown"

@numbers = private constant [2 x i32] [i32 4, i32 5]

define spir_kernel void @run(ptr addrspace(1) %p) {
  %address = ptrtoint ptr @numbers to i64
  store i64 %address, ptr addrspace(1) %p
  ret void
}

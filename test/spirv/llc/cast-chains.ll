; llc writes an `and` of an i64 and an i32.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=cast-chains>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv

; CHECK: [[FROZEN:%[0-9]+]] = freeze i8 %byte
; CHECK-NEXT: %wide = zext i8 [[FROZEN]]

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p, i64 %x) {
  %byte = trunc i64 %x to i8
  %wide = zext i8 %byte to i32
  store i32 %wide, ptr addrspace(1) %p
  ret void
}

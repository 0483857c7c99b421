; A shared variable holds an address as an integer, and the constant that it leads to leaves private memory.
; RUN: %opt -passes='spirv-lower<stop-after=held-addresses>' -S %s | FileCheck %s
; RUN: not %opt -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s --check-prefix=LLC

; CHECK-DAG: @cursor = addrspace(1) global i64 add (i64 ptrtoint (ptr addrspace(1) @numbers to i64), i64 4)
; CHECK-DAG: @numbers = private addrspace(1) constant [3 x i32]
; LLC: variable "cursor": llc writes no valid table of addresses, or address with an offset

target triple = "spirv64-unknown-unknown"

@numbers = private constant [3 x i32] [i32 4, i32 5, i32 6]
@cursor = global ptr getelementptr (i8, ptr @numbers, i64 4)

define spir_kernel void @take(ptr addrspace(1) %out) {
  %place = load ptr, ptr @cursor
  %x = load i32, ptr %place
  store i32 %x, ptr addrspace(1) %out
  %next = getelementptr i32, ptr %place, i64 1
  store ptr %next, ptr @cursor
  ret void
}

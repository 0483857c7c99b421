; A constant moves to space 0. What the host or the code may write stays.
; RUN: %opt -passes='spirv-lower<stop-after=constant-tables>' -S %s | FileCheck %s

; CHECK-DAG: @table = private constant [3 x i32] [i32 4, i32 5, i32 6]
; CHECK-DAG: @hosted = addrspace(2) externally_initialized constant
; CHECK-DAG: @counter = addrspace(1) global
; CHECK: getelementptr i32, ptr addrspace(2) addrspacecast (ptr @table to ptr addrspace(2))

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@table = private addrspace(2) constant [3 x i32] [i32 4, i32 5, i32 6]
@hosted = addrspace(2) externally_initialized constant i32 0
@counter = addrspace(1) global i32 0

define i32 @entry(i32 %i) {
  %at = getelementptr i32, ptr addrspace(2) @table, i32 %i
  %x = load i32, ptr addrspace(2) %at
  ret i32 %x
}

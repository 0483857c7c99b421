; An address of 24 bits is computed by instructions.
; RUN: %opt -passes='spirv-lower<stop-after=constant-expressions>' -S %s | FileCheck %s

; CHECK: ptrtoint ptr addrspace(1) @word to i24

target triple = "spirv64-unknown-unknown"

@word = addrspace(1) global i32 0

define i32 @f() {
  %low = zext i24 ptrtoint (ptr addrspace(1) @word to i24) to i32
  ret i32 %low
}

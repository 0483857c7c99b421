; A constant cast becomes an instruction, once for a block.
; RUN: %opt -passes='spirv-lower<stop-after=constants>' -S %s | FileCheck %s

; CHECK: [[CAST:%[0-9]+]] = addrspacecast ptr addrspace(3) @word to ptr
; CHECK-NEXT: store volatile i32 1, ptr [[CAST]]
; CHECK-NEXT: store volatile i32 2, ptr [[CAST]]

target triple = "spirv64-unknown-unknown"

@word = internal addrspace(3) global i32 undef

define spir_kernel void @run() {
  store volatile i32 1, ptr addrspacecast (ptr addrspace(3) @word to ptr)
  store volatile i32 2, ptr addrspacecast (ptr addrspace(3) @word to ptr)
  ret void
}

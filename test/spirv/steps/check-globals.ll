; The host decides the layout of a variable that is only declared, so it cannot be flattened.
; RUN: not %opt -passes='spirv-lower<stop-after=check-globals>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: variable "row": SPIR-V has no type <5 x i32>

target triple = "spirv64-unknown-unknown"

@row = external addrspace(1) global <5 x i32>

define spir_kernel void @run() {
  ret void
}

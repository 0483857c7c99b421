; A vector of five lanes takes the room of eight.
; RUN: %opt -passes='spirv-lower<stop-after=allocas>' -S %s | FileCheck %s

; CHECK: %row = alloca [8 x i32], align 32

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(i32 %x) {
  %row = alloca <5 x i32>
  store volatile i32 %x, ptr %row
  ret void
}

; A vector of five lanes takes the room of eight.
; RUN: %opt -passes='spirv-lower<stop-after=globals>' -S %s | FileCheck %s

; CHECK: @row = addrspace(1) global [8 x i16] [i16 1, i16 2, i16 3, i16 4, i16 5, i16 0, i16 0, i16 0]
; CHECK: @zeros = addrspace(1) global [8000000 x i16] zeroinitializer

target triple = "spirv64-unknown-unknown"

@row = addrspace(1) global <5 x i16> <i16 1, i16 2, i16 3, i16 4, i16 5>
@zeros = addrspace(1) global [1000000 x <5 x i16>] zeroinitializer

define spir_kernel void @run() {
  ret void
}

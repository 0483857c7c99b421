; Booleans are compared by logic.
; RUN: %opt -passes='spirv-lower<stop-after=booleans>' -S %s | FileCheck %s

; CHECK: [[OFF:%[0-9]+]] = xor i1 %b, true
; CHECK-NEXT: %less = and i1 %a, [[OFF]]

target triple = "spirv64-unknown-unknown"

define i1 @order(i1 %a, i1 %b) {
  %less = icmp slt i1 %a, %b
  ret i1 %less
}

; Booleans are compared as words.
; RUN: %opt -passes='spirv-lower<stop-after=booleans>' -S %s | FileCheck %s

; CHECK: sext i1 %a to i32
; CHECK-NEXT: sext i1 %b to i32
; CHECK-NEXT: %less = icmp slt i32

target triple = "spirv64-unknown-unknown"

define i1 @order(i1 %a, i1 %b) {
  %less = icmp slt i1 %a, %b
  ret i1 %less
}

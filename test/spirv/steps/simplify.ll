; Equal and dead instructions go.
; RUN: %opt -passes='spirv-lower<stop-after=simplify>' -S %s | FileCheck %s

; CHECK: @twice(
; CHECK-NEXT: %a = mul i32 %x, %x
; CHECK-NEXT: %sum = add i32 %a, %a
; CHECK-NEXT: ret

target triple = "spirv64-unknown-unknown"

define i32 @twice(i32 %x) {
  %a = mul i32 %x, %x
  %b = mul i32 %x, %x
  %dead = xor i32 %a, 1
  %sum = add i32 %a, %b
  ret i32 %sum
}

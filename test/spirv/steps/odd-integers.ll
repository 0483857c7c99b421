; A sum of 24 bits is one of 32, with the top byte cleared.
; RUN: %opt -passes='spirv-lower<stop-after=odd-integers>' -S %s | FileCheck %s

; CHECK-NOT: i24
; CHECK: add i32
; CHECK: and i32 {{%[0-9]+}}, 16777215
; CHECK-NOT: i24

target triple = "spirv64-unknown-unknown"

define i32 @narrow(i32 %x) {
  %low = trunc i32 %x to i24
  %sum = add i24 %low, 5
  %wide = zext i24 %sum to i32
  ret i32 %wide
}

; The array that the new signature rebuilds is taken apart again.
; RUN: %opt -passes='spirv-lower<stop-after=passed-aggregates>' -S %s | FileCheck %s

; CHECK: @second(
; CHECK-NOT: extractvalue
; CHECK: ret

target triple = "spirv64-unknown-unknown"

define i32 @second([2 x <5 x i32>] %rows) {
  %row = extractvalue [2 x <5 x i32>] %rows, 1
  %x = extractelement <5 x i32> %row, i32 0
  ret i32 %x
}

; No step lowers a quotient of 128 bits.
; RUN: not %opt -passes='spirv-lower<stop-after=check-instructions>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "quotient": udiv: SPIR-V has no integers of more than 64 bits

target triple = "spirv64-unknown-unknown"

define i128 @quotient(i128 %x, i128 %y) {
  %q = udiv i128 %x, %y
  ret i128 %q
}

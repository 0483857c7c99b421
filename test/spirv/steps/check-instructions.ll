; No step lowers a float of 128 bits.
; RUN: not %opt -passes='spirv-lower<stop-after=check-instructions>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "sum": fadd: SPIR-V has no type fp128

target triple = "spirv64-unknown-unknown"

define fp128 @sum(fp128 %x) {
  %y = fadd fp128 %x, %x
  ret fp128 %y
}

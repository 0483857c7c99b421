; llc would write this product of integers as one of floats.
; RUN: not %opt -passes='spirv-lower<stop-after=check-built-ins>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "f": _Z21dot_4x8packed_uu_uintjj: llc cannot write a dot product of integers

target triple = "spirv64"

declare i32 @_Z21dot_4x8packed_uu_uintjj(i32, i32)

define i32 @f(i32 %x) {
  %dot = call i32 @_Z21dot_4x8packed_uu_uintjj(i32 %x, i32 %x)
  ret i32 %dot
}

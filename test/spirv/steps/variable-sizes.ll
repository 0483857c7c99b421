; A device has no stack that grows.
; RUN: not %opt -passes='spirv-lower<stop-after=variable-sizes>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "f": alloca: a device has no stack that grows, so the size of a variable needs a bound

target triple = "spirv64-unknown-unknown"

define void @f(i32 %n) {
  %array = alloca i32, i32 %n
  ret void
}

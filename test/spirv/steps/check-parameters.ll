; A wide vector is one parameter for each piece.
; RUN: not %opt -passes='spirv-lower<stop-after=check-parameters>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: "g": definition: its parameters have 256 pieces, and SPIR-V takes 255

target triple = "spirv64-unknown-unknown"

define void @g(<4096 x i8> %x) {
  ret void
}

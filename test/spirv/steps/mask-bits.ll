; Each lane has its weight.
; RUN: %opt -passes='spirv-lower<stop-after=mask-bits>' -S %s | FileCheck %s

; CHECK: select <8 x i1> %m, <8 x i32> <i32 1, i32 2, i32 4, i32 8, i32 16, i32 32, i32 64, i32 128>
; CHECK-NOT: bitcast <8 x i1>

target triple = "spirv64-unknown-unknown"

define i8 @f(<8 x i1> %m) {
  %bits = bitcast <8 x i1> %m to i8
  ret i8 %bits
}

; A constant exponent needs no loop.
; RUN: %opt -passes='spirv-lower<stop-after=powers>' -S %s | FileCheck %s

; CHECK: fmul float %x, %x
; CHECK-NOT: br
; CHECK-NOT: call float
; CHECK: ret float

target triple = "spirv64-unknown-unknown"

define float @cube(float %x) {
  %y = call float @llvm.powi(float %x, i32 3)
  ret float %y
}

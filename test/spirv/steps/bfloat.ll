; A sum is computed in float, and the values travel as i16.
; RUN: %opt -passes='spirv-lower<stop-after=bfloat-bits>' -S %s | FileCheck %s
; RUN: %opt -passes='spirv-lower<stop-after=bfloat>' -S %s | FileCheck %s --check-prefix=MOVED

; MOVED: fadd float
; MOVED: %s = bitcast i16 {{.*}} to bfloat

; CHECK: define i16 @sum(i16 %x, i16 %y)
; CHECK-NOT: bfloat
; CHECK: fadd float
; CHECK-NOT: bfloat
; CHECK: ret i16

target triple = "spirv64-unknown-unknown"

define bfloat @sum(bfloat %x, bfloat %y) {
  %s = fadd bfloat %x, %y
  ret bfloat %s
}

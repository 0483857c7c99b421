; The two options become flags of each operation.
; RUN: %opt -passes='spirv-lower<fast-math;stop-after=fast-math>' -S %s | FileCheck %s --check-prefix=FAST
; RUN: %opt -passes='spirv-lower<fast-math;keep-nans;stop-after=fast-math>' -S %s | FileCheck %s --check-prefix=BOTH
; RUN: %opt -passes='spirv-lower<keep-nans;stop-after=fast-math>' -S %s | FileCheck %s --check-prefix=KEPT

; FAST: %sum = fadd fast float
; BOTH: %sum = fadd reassoc nsz arcp contract afn float
; KEPT: %sum = fadd contract float

target triple = "spirv64-unknown-unknown"

define float @add(float %a, float %b) {
  %sum = fadd nnan contract float %a, %b
  ret float %sum
}

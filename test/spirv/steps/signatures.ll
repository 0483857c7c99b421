; Parameters and results become pieces, while the body keeps its types.
; RUN: %opt -passes='spirv-lower<stop-after=signatures>' -S %s | FileCheck %s

; CHECK: define { <16 x i32>, <4 x i32> } @pass(<4 x i32> %0, i32 %1)
; CHECK: %wide = shufflevector <5 x i32>

target triple = "spirv64-unknown-unknown"

define <20 x i32> @pass(<5 x i32> %x) {
  %wide = shufflevector <5 x i32> %x, <5 x i32> %x, <20 x i32> zeroinitializer
  ret <20 x i32> %wide
}

; What a broadcast was built from goes, and so does an unused declaration.
; RUN: %opt -passes='spirv-lower<stop-after=leftovers>' -S %s | FileCheck %s

; CHECK-NOT: @unused
; CHECK: @spread(
; CHECK-NEXT: %all = call

target triple = "spirv64-unknown-unknown"

declare void @unused()

define <3 x float> @spread(float %x) {
  %first = insertelement <3 x float> poison, float %x, i32 0
  %all = shufflevector <3 x float> %first, <3 x float> poison, <3 x i32> zeroinitializer
  ret <3 x float> %all
}

; A function that takes three lanes is to be inlined, and one that takes four is not.
; RUN: %opt -passes='spirv-lower<stop-after=three-lanes>' -S %s | FileCheck %s

; CHECK: Function Attrs: alwaysinline{{$}}
; CHECK-NEXT: @three(
; CHECK: Function Attrs: noinline{{$}}
; CHECK-NEXT: @four(

target triple = "spirv64-unknown-unknown"

define <3 x float> @three(<3 x float> %x) noinline {
  ret <3 x float> %x
}

define <4 x float> @four(<4 x float> %x) noinline {
  ret <4 x float> %x
}

; Each lane of four bits gets a byte.
; RUN: %opt -passes='spirv-lower<stop-after=packed-lanes>' -S %s | FileCheck %s

; CHECK-NOT: x i4>
; CHECK: lshr <4 x i8> {{.*}}, <i8 0, i8 4, i8 0, i8 4>
; CHECK-NOT: x i4>
; CHECK: ret <4 x i32>

target triple = "spirv64-unknown-unknown"

define <4 x i32> @unpack(<2 x i8> %bytes) {
  %lanes = bitcast <2 x i8> %bytes to <4 x i4>
  %words = zext <4 x i4> %lanes to <4 x i32>
  ret <4 x i32> %words
}

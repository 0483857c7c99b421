; An instruction with a flag may be poison where its twin without is not, so it cannot stand for it.
; RUN: %opt -passes='genx-simplify<optimize>' -S < %s | FileCheck %s

; CHECK-LABEL: @widened(
; CHECK: %b = zext <8 x i1>
; CHECK: select i1 %c, <4 x i16> %r, <4 x i16> %s
define <4 x i16> @widened(<8 x i1> %m, i1 %c) {
  %a = zext nneg <8 x i1> %m to <8 x i16>
  %r = call <4 x i16> @llvm.genx.rdregioni.v4i16.v8i16.i16(<8 x i16> %a, i32 0, i32 4, i32 1, i16 0, i32 undef)
  %b = zext <8 x i1> %m to <8 x i16>
  %s = call <4 x i16> @llvm.genx.rdregioni.v4i16.v8i16.i16(<8 x i16> %b, i32 0, i32 4, i32 1, i16 0, i32 undef)
  %either = select i1 %c, <4 x i16> %r, <4 x i16> %s
  ret <4 x i16> %either
}

; CHECK-LABEL: @compared(
; CHECK: %b = icmp ne <4 x i16> %r,
; CHECK: select i1 %c, <4 x i1> %a, <4 x i1> %b
define <4 x i1> @compared(<8 x i16> %v, i1 %c) {
  %r = call <4 x i16> @llvm.genx.rdregioni.v4i16.v8i16.i16(<8 x i16> %v, i32 0, i32 4, i32 1, i16 0, i32 undef)
  %a = icmp samesign ne <4 x i16> %r, zeroinitializer
  %s = call <4 x i16> @llvm.genx.rdregioni.v4i16.v8i16.i16(<8 x i16> %v, i32 0, i32 4, i32 1, i16 0, i32 undef)
  %b = icmp ne <4 x i16> %s, zeroinitializer
  %either = select i1 %c, <4 x i1> %a, <4 x i1> %b
  ret <4 x i1> %either
}

; The third read promises all that the first does.
; CHECK-LABEL: @floats(
; CHECK: @use(<4 x float> %r, <4 x float> %s, <4 x float> %r)
define void @floats(<8 x float> %v) {
  %r = call nnan <4 x float> @llvm.genx.rdregionf.v4f32.v8f32.i16(<8 x float> %v, i32 0, i32 4, i32 1, i16 0, i32 undef)
  %s = call <4 x float> @llvm.genx.rdregionf.v4f32.v8f32.i16(<8 x float> %v, i32 0, i32 4, i32 1, i16 0, i32 undef)
  %t = call fast <4 x float> @llvm.genx.rdregionf.v4f32.v8f32.i16(<8 x float> %v, i32 0, i32 4, i32 1, i16 0, i32 undef)
  call void @use(<4 x float> %r, <4 x float> %s, <4 x float> %t)
  ret void
}

; CHECK-LABEL: @described(
; CHECK: ret <4 x i16> %s
define <4 x i16> @described(<8 x i16> %v) {
  %r = call range(i16 0, 9) <4 x i16> @llvm.genx.rdregioni.v4i16.v8i16.i16(<8 x i16> %v, i32 0, i32 4, i32 1, i16 0, i32 undef)
  %s = call <4 x i16> @llvm.genx.rdregioni.v4i16.v8i16.i16(<8 x i16> %v, i32 0, i32 4, i32 1, i16 0, i32 undef)
  ret <4 x i16> %s
}

; CHECK-LABEL: @annotated(
; CHECK: ret <4 x i16> %s
define <4 x i16> @annotated(<8 x i16> %v) {
  %r = call <4 x i16> @llvm.genx.rdregioni.v4i16.v8i16.i16(<8 x i16> %v, i32 0, i32 4, i32 1, i16 0, i32 undef), !range !{i16 0, i16 9}
  %s = call <4 x i16> @llvm.genx.rdregioni.v4i16.v8i16.i16(<8 x i16> %v, i32 0, i32 4, i32 1, i16 0, i32 undef)
  ret <4 x i16> %s
}

declare void @use(<4 x float>, <4 x float>, <4 x float>)
declare <4 x i16> @llvm.genx.rdregioni.v4i16.v8i16.i16(<8 x i16>, i32, i32, i32, i16, i32)
declare <4 x float> @llvm.genx.rdregionf.v4f32.v8f32.i16(<8 x float>, i32, i32, i32, i16, i32)

; What the back end would get wrong is reported by genx-verify, and mended by genx-lower.
; RUN: not %opt -passes='genx-verify<cpu=XeHPC>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=VERIFY
; RUN: %opt -passes='genx-lower<cpu=XeHPC;validate>,genx-verify<cpu=XeHPC>' -S %s | FileCheck %s

; VERIFY: error: {{.*}} "narrowed": {{.*}} drops the unread lanes
; CHECK-LABEL: @narrowed(
; CHECK: %s = select
; CHECK-NEXT: rdregioni.i32.v16i32.i16(<16 x i32> %s, i32 0, i32 1, i32 1, i16 0,
; CHECK: call void @llvm.genx.dummy.mov(
define <4 x i32> @narrowed(<16 x i1> %m, <16 x i32> %a, <16 x i32> %b) {
  %s = select <16 x i1> %m, <16 x i32> %a, <16 x i32> %b
  %r = call <4 x i32> @llvm.genx.rdregioni.v4i32.v16i32.i16(<16 x i32> %s, i32 0, i32 4, i32 1, i16 16, i32 undef)
  ret <4 x i32> %r
}

; The second 32 lanes are read from their lane 9 on, under a combined mask.
; VERIFY: error: {{.*}} "combined": {{.*}} drops the unread lanes
; CHECK-LABEL: @combined(
; CHECK: rdregioni.i16.v64i16.i16(<64 x i16> %s, i32 0, i32 1, i32 1, i16 64,
; CHECK: call void @llvm.genx.dummy.mov(
define <16 x i16> @combined(<64 x i1> %m, <64 x i1> %n) {
  %both = and <64 x i1> %m, %n
  %s = zext <64 x i1> %both to <64 x i16>
  %r = call <16 x i16> @llvm.genx.rdregioni.v16i16.v64i16.i16(<64 x i16> %s, i32 41, i32 8, i32 2, i16 0, i32 undef)
  ret <16 x i16> %r
}

; VERIFY: error: {{.*}} "folded_address": {{.*}} cuts 64-bit constant addresses
; CHECK-LABEL: @folded_address(
; CHECK: call i32 @llvm.genx.constanti.i32(i32 0)
; CHECK: add <4 x i32> %{{.*}}, <i32 1073741825, i32 0, i32 1073741824, i32 0>
define <2 x i32> @folded_address(<2 x i1> %m) {
  %a = shl <2 x i64> <i64 1073741825, i64 1073741824>, <i64 4, i64 4>
  %r = call <2 x i32> @llvm.genx.svm.gather.v2i32.v2i1.v2i64(<2 x i1> %m, i32 0, <2 x i64> %a, <2 x i32> undef)
  ret <2 x i32> %r
}

; VERIFY: error: {{.*}} "qword_atomic": {{.*}} overwrites the register after the result
; CHECK-LABEL: @qword_atomic(
; CHECK: @llvm.genx.lsc.xatomic.stateless.v8i64
define <8 x i64> @qword_atomic(<8 x i1> %m, <8 x i64> %a, <8 x i64> %x) {
  %r = call <8 x i64> @llvm.genx.svm.atomic.add.v8i64.v8i1.v8i64(<8 x i1> %m, <8 x i64> %a, <8 x i64> %x, <8 x i64> undef)
  ret <8 x i64> %r
}

; One block is one byte, and the back end would read two.
; VERIFY: error: {{.*}} "one_block_of_halves": {{.*}} from the type of the data
; CHECK-LABEL: @one_block_of_halves(
; CHECK: call <16 x i8> @llvm.genx.svm.gather.v16i8.v4i1.v4i64(<4 x i1> %m, i32 0,
define <8 x half> @one_block_of_halves(<4 x i1> %m, <4 x i64> %a) {
  %r = call <8 x half> @llvm.genx.svm.gather.v8f16.v4i1.v4i64(<4 x i1> %m, i32 0, <4 x i64> %a, <8 x half> undef)
  ret <8 x half> %r
}

declare <4 x i32> @llvm.genx.rdregioni.v4i32.v16i32.i16(<16 x i32>, i32, i32, i32, i16, i32)
declare <16 x i16> @llvm.genx.rdregioni.v16i16.v64i16.i16(<64 x i16>, i32, i32, i32, i16, i32)
declare <2 x i32> @llvm.genx.svm.gather.v2i32.v2i1.v2i64(<2 x i1>, i32, <2 x i64>, <2 x i32>)
declare <8 x i64> @llvm.genx.svm.atomic.add.v8i64.v8i1.v8i64(<8 x i1>, <8 x i64>, <8 x i64>, <8 x i64>)
declare <8 x half> @llvm.genx.svm.gather.v8f16.v4i1.v4i64(<4 x i1>, i32, <4 x i64>, <8 x half>)

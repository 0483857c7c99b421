; What `optimize` does to GenX messages. The differential tests run the same kinds.
; RUN: %opt -passes='genx-lower<cpu=Gen9;optimize>,genx-verify<cpu=Gen9>' -S < %s > %t
; RUN: FileCheck %s < %t
; RUN: %opt -passes='genx-lower<cpu=Gen9;optimize>' -S < %t | diff - %t

; One split feeds the next with no join between, and the two share their operands' pieces.
; CHECK-LABEL: @chained(
; CHECK-NEXT: [[P0:%.+]] = call <16 x i1> @llvm.genx.rdpredregion
; CHECK-NEXT: [[A0:%.+]] = call <16 x i32> @llvm.genx.rdregioni
; CHECK-NEXT: [[R0:%.+]] = call <32 x i32> @llvm.genx.gather4.scaled
; CHECK-NEXT: [[P1:%.+]] = call <16 x i1> @llvm.genx.rdpredregion
; CHECK-NEXT: [[A1:%.+]] = call <16 x i32> @llvm.genx.rdregioni
; CHECK-NEXT: [[R1:%.+]] = call <32 x i32> @llvm.genx.gather4.scaled
; CHECK-NEXT: @llvm.genx.scatter4.scaled{{.*}}(<16 x i1> [[P0]], {{.*}} [[A0]], <32 x i32> [[R0]])
; CHECK-NEXT: @llvm.genx.scatter4.scaled{{.*}}(<16 x i1> [[P1]], {{.*}} [[A1]], <32 x i32> [[R1]])
; CHECK-NEXT: ret void
define void @chained(<32 x i32> %a, <32 x i1> %p) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %both = shufflevector <32 x i1> %p, <32 x i1> undef, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %s = select <64 x i1> %both, <64 x i32> %r, <64 x i32> zeroinitializer
  call void @llvm.genx.scatter4.scaled.v32i1.v32i32.v64i32(<32 x i1> %p, i32 3, i16 0, i32 1, i32 0, <32 x i32> %a, <64 x i32> %s)
  ret void
}

; Of the channels R, B and A, only B is read.
; CHECK-LABEL: @one_channel(
; CHECK-COUNT-2: @llvm.genx.gather4.scaled.v16i32.v16i1.v16i32(<16 x i1> %{{.+}}, i32 4,
; CHECK-NOT: gather4
define <32 x i32> @one_channel(<32 x i32> %a, <32 x i1> %p, <96 x i32> %old) {
  %r = call <96 x i32> @llvm.genx.gather4.scaled.v96i32.v32i1.v32i32(<32 x i1> %p, i32 13, i16 0, i32 254, i32 0, <32 x i32> %a, <96 x i32> %old)
  %b = shufflevector <96 x i32> %r, <96 x i32> undef, <32 x i32> <i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  ret <32 x i32> %b
}

; Only the second piece is read, and only its second channel.
; CHECK-LABEL: @one_piece(
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}}, i16 64, i32 undef)
; CHECK-NEXT: %part = call <16 x i32> @llvm.genx.gather4.scaled2.v16i32.v16i32(i32 2,
; CHECK-NEXT: ret
define <16 x i32> @one_piece(<32 x i32> %a) {
  %r = call <64 x i32> @llvm.genx.gather4.scaled2.v64i32.v32i32(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a)
  %part = call <16 x i32> @llvm.genx.rdregioni.v16i32.v64i32.i16(<64 x i32> %r, i32 0, i32 16, i32 1, i16 192, i32 undef)
  ret <16 x i32> %part
}

; CHECK-LABEL: @half_off(
; CHECK: call void @llvm.genx.svm.scatter.v16i1
; CHECK-NEXT: ret void
define void @half_off(<32 x i64> %a, <32 x i32> %d) {
  call void @llvm.genx.svm.scatter.v32i1.v32i64.v32i32(<32 x i1> <i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0>, i32 0, <32 x i64> %a, <32 x i32> %d)
  ret void
}

; The mask is constant only once the shuffle has folded, which is after the split.
; CHECK-LABEL: @off_late(
; CHECK-NEXT: ret <8 x i32> %old
define <8 x i32> @off_late(<8 x i32> %a, <8 x i32> %old) {
  %p = shufflevector <2 x i1> <i1 0, i1 1>, <2 x i1> undef, <8 x i32> zeroinitializer
  %r = call <8 x i32> @llvm.genx.dword.atomic.inc.v8i32.v8i1(<8 x i1> %p, i32 254, <8 x i32> %a, <8 x i32> %old)
  ret <8 x i32> %r
}

; An atomic is no load: it stays although nobody reads it.
; CHECK-LABEL: @unread_atomic(
; CHECK-NEXT: @llvm.genx.dword.atomic.inc
define void @unread_atomic(<8 x i32> %a, <8 x i1> %p) {
  %r = call <8 x i32> @llvm.genx.dword.atomic.inc.v8i32.v8i1(<8 x i1> %p, i32 254, <8 x i32> %a, <8 x i32> undef)
  ret void
}

; A masked write keeps some old elements, so a read cannot go past it.
; CHECK-LABEL: @masked_write(
; CHECK: %part = call <8 x i32> @llvm.genx.rdregioni.v8i32.v16i32.i16(<16 x i32> %all,
define <8 x i32> @masked_write(<16 x i32> %old, <8 x i32> %new, <8 x i1> %p) {
  %all = call <16 x i32> @llvm.genx.wrregioni.v16i32.v8i32.i16.v8i1(<16 x i32> %old, <8 x i32> %new, i32 0, i32 8, i32 1, i16 0, i32 undef, <8 x i1> %p)
  %part = call <8 x i32> @llvm.genx.rdregioni.v8i32.v16i32.i16(<16 x i32> %all, i32 0, i32 8, i32 1, i16 0, i32 undef)
  ret <8 x i32> %part
}

; Both rows of this write go to the same elements, so reading them back gives the second row twice.
; CHECK-LABEL: @overwritten_row(
; CHECK: %back = call <8 x i32> @llvm.genx.rdregioni.v8i32.v16i32.i16(<16 x i32> %all,
define <8 x i32> @overwritten_row(<16 x i32> %old, <8 x i32> %new) {
  %all = call <16 x i32> @llvm.genx.wrregioni.v16i32.v8i32.i16.i1(<16 x i32> %old, <8 x i32> %new, i32 0, i32 4, i32 1, i16 0, i32 undef, i1 true)
  %back = call <8 x i32> @llvm.genx.rdregioni.v8i32.v16i32.i16(<16 x i32> %all, i32 0, i32 4, i32 1, i16 0, i32 undef)
  ret <8 x i32> %back
}

; CHECK-LABEL: @reversed_write(
; CHECK-NEXT: ret <8 x i32> %new
define <8 x i32> @reversed_write(<16 x i32> %old, <8 x i32> %new) {
  %all = call <16 x i32> @llvm.genx.wrregioni.v16i32.v8i32.i16.i1(<16 x i32> %old, <8 x i32> %new, i32 0, i32 8, i32 -1, i16 32, i32 undef, i1 true)
  %back = call <8 x i32> @llvm.genx.rdregioni.v8i32.v16i32.i16(<16 x i32> %all, i32 0, i32 8, i32 -1, i16 32, i32 undef)
  ret <8 x i32> %back
}

declare <16 x i32> @llvm.genx.wrregioni.v16i32.v8i32.i16.i1(<16 x i32>, <8 x i32>, i32, i32, i32, i16, i32, i1)
declare <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32, i16, i32, i32, <32 x i32>, <32 x i1>)
declare void @llvm.genx.scatter4.scaled.v32i1.v32i32.v64i32(<32 x i1>, i32, i16, i32, i32, <32 x i32>, <64 x i32>)
declare <96 x i32> @llvm.genx.gather4.scaled.v96i32.v32i1.v32i32(<32 x i1>, i32, i16, i32, i32, <32 x i32>, <96 x i32>)
declare <64 x i32> @llvm.genx.gather4.scaled2.v64i32.v32i32(i32, i16, i32, i32, <32 x i32>)
declare <16 x i32> @llvm.genx.rdregioni.v16i32.v64i32.i16(<64 x i32>, i32, i32, i32, i16, i32)
declare void @llvm.genx.svm.scatter.v32i1.v32i64.v32i32(<32 x i1>, i32, <32 x i64>, <32 x i32>)
declare <8 x i32> @llvm.genx.dword.atomic.inc.v8i32.v8i1(<8 x i1>, i32, <8 x i32>, <8 x i32>)
declare <16 x i32> @llvm.genx.wrregioni.v16i32.v8i32.i16.v8i1(<16 x i32>, <8 x i32>, i32, i32, i32, i16, i32, <8 x i1>)
declare <8 x i32> @llvm.genx.rdregioni.v8i32.v16i32.i16(<16 x i32>, i32, i32, i32, i16, i32)

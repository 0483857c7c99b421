; A mask that inserts and shuffles build from constants is lowered as the constant that it is.
; RUN: for mode in "" ";optimize"; do \
; RUN:   %opt -passes="genx-lower<cpu=Gen9;validate$mode>,genx-verify<cpu=Gen9>" -S < %s > %t && \
; RUN:   FileCheck %s --implicit-check-not=predregion.v16i1.v32i1'(<32 x i1> <' < %t && \
; RUN:   %opt -passes="genx-lower<cpu=Gen9$mode>" -S < %t | diff - %t || exit 1; \
; RUN: done

; No piece takes a region of the constant, and no wrpredregion writes into it.
; CHECK-LABEL: @inserted(
; CHECK: @llvm.genx.scatter4.scaled{{.*}}(<16 x i1> <i1 false, i1 false, i1 false, i1 true,
; CHECK-NOT: wrpredregion
; CHECK: ret
define <32 x i1> @inserted(<32 x i32> %a, <16 x i1> %high) {
  %one = insertelement <32 x i1> zeroinitializer, i1 true, i32 3
  call void @llvm.genx.scatter4.scaled.v32i1.v32i32.v32i32(<32 x i1> %one, i32 1, i16 0, i32 1, i32 0, <32 x i32> %a, <32 x i32> %a)
  %both = call <32 x i1> @llvm.genx.wrpredregion.v32i1.v16i1(<32 x i1> %one, <16 x i1> %high, i32 16)
  ret <32 x i1> %both
}

; CHECK-LABEL: @broadcast(
; CHECK-NEXT: ret <8 x i32> %old
define <8 x i32> @broadcast(<8 x i32*> %p, <8 x i32> %old, <2 x i1> %flags) {
  %mixed = insertelement <2 x i1> %flags, i1 false, i32 1
  %off = extractelement <2 x i1> %mixed, i32 1
  %one = insertelement <8 x i1> undef, i1 %off, i32 0
  %none = shufflevector <8 x i1> %one, <8 x i1> undef, <8 x i32> zeroinitializer
  %r = call <8 x i32> @llvm.masked.gather.v8i32.v8p0i32(<8 x i32*> %p, i32 4, <8 x i1> %none, <8 x i32> %old)
  ret <8 x i32> %r
}

declare void @llvm.genx.scatter4.scaled.v32i1.v32i32.v32i32(<32 x i1>, i32, i16, i32, i32, <32 x i32>, <32 x i32>)
declare <32 x i1> @llvm.genx.wrpredregion.v32i1.v16i1(<32 x i1>, <16 x i1>, i32)
declare <8 x i32> @llvm.masked.gather.v8i32.v8p0i32(<8 x i32*>, i32, <8 x i1>, <8 x i32>)

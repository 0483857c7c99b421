; An index that is undefined, or that folds to a constant outside the vector, gives no value and no
; region outside the vector.
; RUN: %opt -passes='genx-shuffle<validate>,genx-verify' -S %s 2>&1 | FileCheck %s --implicit-check-not=warning -DNONE=poison
; RUN: %opt -passes='genx-lower<validate>,genx-verify' -S %s 2>&1 | FileCheck %s --implicit-check-not=warning -DNONE=undef

; CHECK-LABEL: @folded(
; CHECK-NEXT: ret i8 [[NONE]]
define i8 @folded(<4 x i8> %v) {
  %lane = extractelement <2 x i32> <i32 1, i32 70000>, i32 1
  %r = extractelement <4 x i8> %v, i32 %lane
  ret i8 %r
}

; CHECK-LABEL: @undefined(
; CHECK-NEXT: ret <4 x i8> poison
define <4 x i8> @undefined(<4 x i8> %v) {
  %r = insertelement <4 x i8> %v, i8 1, i32 undef
  ret <4 x i8> %r
}

; An undefined predicate has defined words, so the compare after the write is provable.
; CHECK-LABEL: @into_poison(
; CHECK: @llvm.genx.wrregioni.v8i16.i16.i16.i1(<8 x i16> zeroinitializer,
define <8 x i1> @into_poison(i1 %bit, i32 %lane) {
  %r = insertelement <8 x i1> poison, i1 %bit, i32 %lane
  ret <8 x i1> %r
}

; CHECK-LABEL: @poison_bit(
; CHECK: @llvm.genx.wrregioni.v8i16.i16.i16.i1({{.*}}, i16 0, i32 0, i32 1,
define <8 x i1> @poison_bit(<8 x i1> %bits, i32 %lane) {
  %r = insertelement <8 x i1> %bits, i1 poison, i32 %lane
  ret <8 x i1> %r
}

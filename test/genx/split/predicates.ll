; Predicate lanes that rdpredregion cannot reach go through a vector of i16.
; RUN: %opt -passes='genx-lower<cpu=XeHPC>,genx-verify<cpu=XeHPC>' -S %s | FileCheck %s

; CHECK-LABEL: @padded(
; CHECK-NEXT: [[WORDS:%.+]] = zext <7 x i1> %p to <7 x i16>
; CHECK-NEXT: [[WIDE:%.+]] = call <8 x i16> @llvm.genx.wrregioni.v8i16.v7i16.i16.i1(<8 x i16> zeroinitializer, <7 x i16> [[WORDS]],
; CHECK-NEXT: [[P:%.+]] = icmp ne <8 x i16> [[WIDE]], zeroinitializer
; CHECK: @llvm.genx.scatter.scaled.v8i1.v8i32.v8i32(<8 x i1> [[P]],
define void @padded(<7 x i1> %p, <7 x i32> %a, <7 x i32> %d) {
  call void @llvm.genx.scatter.scaled.v7i1.v7i32.v7i32(<7 x i1> %p, i32 2, i16 0, i32 254, i32 0, <7 x i32> %a, <7 x i32> %d)
  ret void
}

; CHECK-LABEL: @second_half(
; CHECK: @llvm.genx.rdpredregion.v8i1.v16i1(<16 x i1> %p, i32 0)
; CHECK: [[HALF:%.+]] = call <8 x i16> @llvm.genx.rdregioni.v8i16.v16i16.i16({{.*}}, i16 16, i32 undef)
; CHECK-NEXT: icmp ne <8 x i16> [[HALF]], zeroinitializer
define <16 x i32> @second_half(<16 x i1> %p, <16 x i64> %a, <16 x i32> %d) {
  %r = call <16 x i32> @llvm.genx.svm.atomic.add.v16i32.v16i1.v16i64(<16 x i1> %p, <16 x i64> %a, <16 x i32> %d, <16 x i32> %d)
  ret <16 x i32> %r
}

; CHECK-LABEL: @misaligned_input(
; CHECK-NOT: rdpredregion
; CHECK: %part = icmp ne <8 x i16>
define void @misaligned_input(<16 x i1> %p, <8 x i32> %a) {
  %part = call <8 x i1> @llvm.genx.rdpredregion.v8i1.v16i1(<16 x i1> %p, i32 8)
  call void @llvm.genx.scatter.scaled.v8i1.v8i32.v8i32(<8 x i1> %part, i32 2, i16 0, i32 254, i32 0, <8 x i32> %a, <8 x i32> %a)
  ret void
}

declare void @llvm.genx.scatter.scaled.v7i1.v7i32.v7i32(<7 x i1>, i32, i16, i32, i32, <7 x i32>, <7 x i32>)
declare <16 x i32> @llvm.genx.svm.atomic.add.v16i32.v16i1.v16i64(<16 x i1>, <16 x i64>, <16 x i32>, <16 x i32>)
declare <8 x i1> @llvm.genx.rdpredregion.v8i1.v16i1(<16 x i1>, i32)
declare void @llvm.genx.scatter.scaled.v8i1.v8i32.v8i32(<8 x i1>, i32, i16, i32, i32, <8 x i32>, <8 x i32>)

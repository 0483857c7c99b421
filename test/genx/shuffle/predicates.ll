; RUN: %opt -passes='genx-shuffle<cpu=Gen9;validate>' -S %s -o %t
; RUN: FileCheck %s < %t
; RUN: %opt -passes='genx-verify<cpu=Gen9>,genx-lower<cpu=Gen9>' -S %t | diff -I ModuleID - %t

; CHECK-LABEL: @aligned_slice(
; CHECK-NEXT: @llvm.genx.rdpredregion.v8i1.v16i1(<16 x i1> %a, i32 8)
; CHECK-NEXT: ret
define <8 x i1> @aligned_slice(<16 x i1> %a, <16 x i1> %b) {
  %r = shufflevector <16 x i1> %a, <16 x i1> %b, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  ret <8 x i1> %r
}

; A send would drop the low bits of this offset.
; CHECK-LABEL: @misaligned_slice(
; CHECK-NEXT: zext <16 x i1> %a to <16 x i16>
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %{{.*}}, i32 0, i32 8, i32 1, i16 8,
; CHECK-NEXT: icmp ne <8 x i16>
; CHECK-NEXT: ret
define <8 x i1> @misaligned_slice(<16 x i1> %a, <16 x i1> %b) {
  %r = shufflevector <16 x i1> %a, <16 x i1> %b, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  ret <8 x i1> %r
}

; The back end takes this shuffle for a repeated slice.
; CHECK-LABEL: @concatenate(
; CHECK-NEXT: zext <16 x i1> %a
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}} %{{.*}}, i32 0, i32 16, i32 1, i16 0,
; CHECK-NEXT: zext <16 x i1> %b
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}} %{{.*}}, i32 0, i32 16, i32 1, i16 32,
; CHECK-NEXT: icmp ne <32 x i16>
; CHECK-NEXT: ret
define <32 x i1> @concatenate(<16 x i1> %a, <16 x i1> %b) {
  %r = shufflevector <16 x i1> %a, <16 x i1> %b, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  ret <32 x i1> %r
}

; It takes this one for a slice, and loses the zero.
; CHECK-LABEL: @pad(
; CHECK-NEXT: zext <7 x i1> %a
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}} zeroinitializer, {{.*}}, i32 0, i32 7, i32 1, i16 0,
; CHECK-NEXT: icmp ne <8 x i16>
; CHECK-NEXT: ret
define <8 x i1> @pad(<7 x i1> %a, <7 x i1> %b) {
  %r = shufflevector <7 x i1> %a, <7 x i1> zeroinitializer, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  ret <8 x i1> %r
}

; CHECK-LABEL: @repeated_and_returned(
; CHECK-NEXT: zext
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %{{.*}}, i32 0, i32 8, i32 1, i16 16,
; CHECK-NEXT: icmp ne <16 x i16>
; CHECK-NEXT: ret
define <16 x i1> @repeated_and_returned(<16 x i1> %a, <16 x i1> %b) {
  %r = shufflevector <16 x i1> %a, <16 x i1> undef, <16 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  ret <16 x i1> %r
}

; A slice that is repeated for the rows of some data is the back end's own form.
; CHECK-LABEL: @repeated_for_rows(
; CHECK-NEXT: %rows = shufflevector <16 x i1> %p
define <16 x i32> @repeated_for_rows(<16 x i1> %p, <16 x i32> %new, <16 x i32> %old) {
  %rows = shufflevector <16 x i1> %p, <16 x i1> undef, <16 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %r = select <16 x i1> %rows, <16 x i32> %new, <16 x i32> %old
  ret <16 x i32> %r
}

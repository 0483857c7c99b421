; The legacy loads and stores, against values worked out from the vISA specification.
; RUN: cat %s %S/Inputs/host.ll | %opt -passes=genx-emulate | %on-hosts | FileCheck %s --match-full-lines

define i32 @main() {
  %base = call i64 @ramp(i32 1)
  %pair = call <2 x i64> @two_addresses(i64 %base, <2 x i64> <i64 32, i64 8>)

  ; A disabled lane keeps its old value; the bytes above a short read are junk.
  %r1 = call <4 x i32> @llvm.genx.gather.scaled.v4i32(<4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 1, i16 0, i32 1, i32 16, <4 x i32> <i32 0, i32 0, i32 3, i32 -16>, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r1)
  ; CHECK: a5a51110 00000002 a5a51413 a5a50100

  ; Without an old value it is junk.
  %r2 = call <4 x i32> @llvm.genx.gather.masked.scaled2.v4i32(i32 2, i16 0, i32 1, i32 0, <4 x i32> <i32 1, i32 0, i32 8, i32 0>, <4 x i1> <i1 1, i1 0, i1 1, i1 1>)
  call void @show(<4 x i32> %r2)
  ; CHECK-NEXT: 04030201 a5a5a5a5 0b0a0908 03020100
  %r3 = call <4 x i32> @llvm.genx.gather.scaled2.v4i32(i32 0, i16 0, i32 1, i32 2, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r3)
  ; CHECK-NEXT: a5a5a503 a5a5a504 a5a5a505 a5a5a506

  ; A set bit enables a channel, and the data is channel-major.
  %r4 = call <4 x i32> @llvm.genx.gather4.scaled.v4i32(<2 x i1> <i1 1, i1 1>, i32 10, i16 0, i32 1, i32 16, <2 x i32> <i32 16, i32 0>, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r4)
  ; CHECK-NEXT: 27262524 17161514 2f2e2d2c 1f1e1d1c
  %r5 = call <4 x i32> @llvm.genx.gather4.scaled2.v4i32(i32 5, i16 0, i32 1, i32 0, <2 x i32> <i32 16, i32 0>)
  call void @show(<4 x i32> %r5)
  ; CHECK-NEXT: 13121110 03020100 1b1a1918 0b0a0908
  %r6 = call <4 x i32> @llvm.genx.gather4.masked.scaled2.v4i32(i32 12, i16 0, i32 1, i32 0, <2 x i32> <i32 16, i32 0>, <2 x i1> <i1 0, i1 1>)
  call void @show(<4 x i32> %r6)
  ; CHECK-NEXT: a5a5a5a5 0b0a0908 a5a5a5a5 0f0e0d0c
  %r7 = call <4 x i32> @llvm.genx.svm.gather4.scaled.v4i32(<2 x i1> <i1 1, i1 0>, i32 9, i16 0, i64 %base, <2 x i64> <i64 16, i64 0>, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r7)
  ; CHECK-NEXT: 13121110 00000002 1f1e1d1c 00000004

  ; Dword blocks are block-major; bytes are lane-major, in at least a dword.
  %r8 = call <4 x i32> @llvm.genx.svm.gather.v4i32(<2 x i1> <i1 1, i1 1>, i32 1, <2 x i64> %pair, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r8)
  ; CHECK-NEXT: 23222120 0b0a0908 27262524 0f0e0d0c
  %r9 = call <2 x i64> @llvm.genx.svm.gather.v2i64(<2 x i1> <i1 0, i1 1>, i32 0, <2 x i64> %pair, <2 x i64> zeroinitializer)
  %r9.words = bitcast <2 x i64> %r9 to <4 x i32>
  call void @show(<4 x i32> %r9.words)
  ; CHECK-NEXT: 00000000 00000000 0b0a0908 0f0e0d0c
  %r10 = call <16 x i8> @llvm.genx.svm.gather.v16i8(<2 x i1> <i1 1, i1 1>, i32 3, <2 x i64> %pair, <16 x i8> undef)
  %r10.words = bitcast <16 x i8> %r10 to <4 x i32>
  call void @show(<4 x i32> %r10.words)
  ; CHECK-NEXT: 23222120 27262524 0b0a0908 0f0e0d0c
  %r11.at = shufflevector <2 x i64> %pair, <2 x i64> undef, <4 x i32> <i32 0, i32 1, i32 1, i32 0>
  %r11 = call <16 x i8> @llvm.genx.svm.gather.v16i8.v4i1(<4 x i1> <i1 1, i1 1, i1 0, i1 1>, i32 1, <4 x i64> %r11.at, <16 x i8> zeroinitializer)
  %r11.words = bitcast <16 x i8> %r11 to <4 x i32>
  call void @show(<4 x i32> %r11.words)
  ; CHECK-NEXT: a5a52120 a5a50908 00000000 a5a52120

  ; oword.ld counts owords, and its unaligned form bytes.
  %r12 = call <4 x i32> @llvm.genx.oword.ld.v4i32(i32 0, i32 1, i32 4)
  call void @show(<4 x i32> %r12)
  ; CHECK-NEXT: 43424140 47464544 4b4a4948 4f4e4d4c
  %r13 = call <4 x i32> @llvm.genx.oword.ld.unaligned.v4i32(i32 0, i32 1, i32 4)
  call void @show(<4 x i32> %r13)
  ; CHECK-NEXT: 07060504 0b0a0908 0f0e0d0c 13121110
  %r14 = call <4 x i32> @llvm.genx.svm.block.ld.v4i32(i64 %base)
  call void @show(<4 x i32> %r14)
  ; CHECK-NEXT: 03020100 07060504 0b0a0908 0f0e0d0c
  %r15.at = add i64 %base, 12
  %r15 = call <4 x i32> @llvm.genx.svm.block.ld.unaligned.v4i32(i64 %r15.at)
  call void @show(<4 x i32> %r15)
  ; CHECK-NEXT: 0f0e0d0c 13121110 17161514 1b1a1918

  ; A store leaves its neighbours alone.
  call void @llvm.genx.scatter.scaled(<4 x i1> <i1 1, i1 1, i1 0, i1 1>, i32 0, i16 0, i32 1, i32 1, <4 x i32> <i32 0, i32 5, i32 8, i32 12>, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 0302aa00 07bb0504 0b0a0908 0f0edd0c

  ; Bytes that two lanes write become junk.
  call i64 @ramp(i32 1)
  call void @llvm.genx.scatter.scaled(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 2, i16 0, i32 1, i32 0, <4 x i32> <i32 0, i32 0, i32 8, i32 10>, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: a5a5a5a5 07060504 a5a5cccc 0f0edddd
  call i64 @ramp(i32 1)
  call void @llvm.genx.scatter4.scaled(<2 x i1> <i1 0, i1 1>, i32 9, i16 0, i32 1, i32 0, <2 x i32> <i32 0, i32 16>, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>)
  call void @show_at(i32 1, i64 16)
  ; CHECK-NEXT: bbbbbbbb 17161514 1b1a1918 dddddddd
  call i64 @ramp(i32 1)
  call void @llvm.genx.svm.scatter4.scaled(<2 x i1> <i1 1, i1 1>, i32 5, i16 0, i64 %base, <2 x i64> <i64 4, i64 0>, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: bbbbbbbb aaaaaaaa dddddddd cccccccc
  call i64 @ramp(i32 1)
  call void @llvm.genx.svm.scatter(<2 x i1> <i1 0, i1 1>, i32 1, <2 x i64> %pair, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 03020100 07060504 bbbbbbbb dddddddd
  call i64 @ramp(i32 1)
  call void @llvm.genx.svm.scatter.1(<2 x i1> <i1 0, i1 1>, i32 1, <2 x i64> %pair, <8 x i8> <i8 81, i8 82, i8 83, i8 84, i8 85, i8 86, i8 87, i8 88>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 03020100 07060504 0b0a5655 0f0e0d0c
  call i64 @ramp(i32 1)
  call void @llvm.genx.oword.st(i32 1, i32 2, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>)
  call void @show_at(i32 1, i64 28)
  ; CHECK-NEXT: 1f1e1d1c aaaaaaaa bbbbbbbb cccccccc
  call i64 @ramp(i32 1)
  call void @llvm.genx.svm.block.st(i64 %base, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>)
  call void @show_at(i32 1, i64 4)
  ; CHECK-NEXT: bbbbbbbb cccccccc dddddddd 13121110

  ; A pixel has four dwords; an undefined coordinate counts as 0.
  call i64 @ramp(i32 1)
  %r24 = call <4 x i32> @llvm.genx.gather4.typed.v4i32(i32 6, <2 x i1> <i1 1, i1 1>, i32 1, <2 x i32> <i32 2, i32 0>, <2 x i32> undef, <2 x i32> undef, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r24)
  ; CHECK-NEXT: 27262524 07060504 2b2a2928 0b0a0908
  call void @llvm.genx.scatter4.typed(i32 9, <2 x i1> <i1 1, i1 0>, i32 1, <2 x i32> <i32 1, i32 0>, <2 x i32> <i32 2, i32 0>, <2 x i32> <i32 3, i32 0>, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>)
  call void @show_at(i32 1, i64 201457680)
  ; CHECK-NEXT: aaaaaaaa 00000000 00000000 cccccccc
  ret i32 0
}

declare <4 x i32> @llvm.genx.gather.scaled.v4i32(<4 x i1>, i32, i16, i32, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.gather.masked.scaled2.v4i32(i32, i16, i32, i32, <4 x i32>, <4 x i1>)
declare <4 x i32> @llvm.genx.gather.scaled2.v4i32(i32, i16, i32, i32, <4 x i32>)
declare <4 x i32> @llvm.genx.gather4.scaled.v4i32(<2 x i1>, i32, i16, i32, i32, <2 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.gather4.scaled2.v4i32(i32, i16, i32, i32, <2 x i32>)
declare <4 x i32> @llvm.genx.gather4.masked.scaled2.v4i32(i32, i16, i32, i32, <2 x i32>, <2 x i1>)
declare <4 x i32> @llvm.genx.svm.gather4.scaled.v4i32(<2 x i1>, i32, i16, i64, <2 x i64>, <4 x i32>)
declare <4 x i32> @llvm.genx.svm.gather.v4i32(<2 x i1>, i32, <2 x i64>, <4 x i32>)
declare <2 x i64> @llvm.genx.svm.gather.v2i64(<2 x i1>, i32, <2 x i64>, <2 x i64>)
declare <16 x i8> @llvm.genx.svm.gather.v16i8(<2 x i1>, i32, <2 x i64>, <16 x i8>)
declare <16 x i8> @llvm.genx.svm.gather.v16i8.v4i1(<4 x i1>, i32, <4 x i64>, <16 x i8>)
declare <4 x i32> @llvm.genx.oword.ld.v4i32(i32, i32, i32)
declare <4 x i32> @llvm.genx.oword.ld.unaligned.v4i32(i32, i32, i32)
declare <4 x i32> @llvm.genx.svm.block.ld.v4i32(i64)
declare <4 x i32> @llvm.genx.svm.block.ld.unaligned.v4i32(i64)
declare void @llvm.genx.scatter.scaled(<4 x i1>, i32, i16, i32, i32, <4 x i32>, <4 x i32>)
declare void @llvm.genx.scatter4.scaled(<2 x i1>, i32, i16, i32, i32, <2 x i32>, <4 x i32>)
declare void @llvm.genx.svm.scatter4.scaled(<2 x i1>, i32, i16, i64, <2 x i64>, <4 x i32>)
declare void @llvm.genx.svm.scatter(<2 x i1>, i32, <2 x i64>, <4 x i32>)
declare void @llvm.genx.svm.scatter.1(<2 x i1>, i32, <2 x i64>, <8 x i8>)
declare void @llvm.genx.oword.st(i32, i32, <4 x i32>)
declare void @llvm.genx.svm.block.st(i64, <4 x i32>)
declare <4 x i32> @llvm.genx.gather4.typed.v4i32(i32, <2 x i1>, i32, <2 x i32>, <2 x i32>, <2 x i32>, <4 x i32>)
declare void @llvm.genx.scatter4.typed(i32, <2 x i1>, i32, <2 x i32>, <2 x i32>, <2 x i32>, <4 x i32>)

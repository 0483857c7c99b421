; The LSC loads and stores, against values worked out from the vISA specification.
; RUN: cat %s %S/Inputs/host.ll | %opt -passes=genx-emulate | %on-hosts | FileCheck %s --match-full-lines

define i32 @main() {
  %base = call i64 @ramp(i32 1)
  %pair = call <2 x i64> @two_addresses(i64 %base, <2 x i64> <i64 32, i64 8>)

  ; The address is scale * A + offset.
  %r1 = call <4 x i32> @llvm.genx.lsc.load.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 0, i1 1>, i8 0, i8 0, i8 0, i16 4, i32 -3, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 1, i32 2, i32 3, i32 9>, i32 1)
  call void @show(<4 x i32> %r1)
  ; CHECK: 04030201 08070605 a5a5a5a5 24232221

  ; Vector elements are element-major.
  %r2 = call <4 x i32> @llvm.genx.lsc.load.merge.stateless.v4i32(<2 x i1> <i1 0, i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 2, i8 1, i8 0, <2 x i64> %pair, i32 0, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r2)
  ; CHECK-NEXT: 00000001 0b0a0908 00000003 0f0e0d0c
  %r3 = call <2 x i64> @llvm.genx.lsc.load.stateless.v2i64(<2 x i1> <i1 1, i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 4, i8 1, i8 1, i8 0, <2 x i64> %pair, i32 0)
  %r3.words = bitcast <2 x i64> %r3 to <4 x i32>
  call void @show(<4 x i32> %r3.words)
  ; CHECK-NEXT: 23222120 27262524 0b0a0908 0f0e0d0c

  ; Bytes and words are zero-extended.
  %r4 = call <4 x i32> @llvm.genx.lsc.load.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 5, i8 1, i8 1, i8 0, <4 x i32> <i32 1, i32 2, i32 3, i32 9>, i32 1)
  call void @show(<4 x i32> %r4)
  ; CHECK-NEXT: 00000001 00000002 00000003 00000009
  %r5 = call <4 x i32> @llvm.genx.lsc.load.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 6, i8 1, i8 1, i8 0, <4 x i32> <i32 1, i32 2, i32 3, i32 9>, i32 1)
  call void @show(<4 x i32> %r5)
  ; CHECK-NEXT: 00000201 00000302 00000403 00000a09
  %r6 = call <4 x i32> @llvm.genx.lsc.load.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 7, i8 1, i8 1, i8 0, <4 x i32> <i32 1, i32 2, i32 3, i32 9>, i32 1)
  call void @show(<4 x i32> %r6)
  ; CHECK-NEXT: 02010000 03020000 04030000 0a090000

  ; A transposed message is one block.
  %r7 = call <4 x i32> @llvm.genx.lsc.load.bti.v4i32.1(i1 true, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 4, i8 2, i8 0, i32 8, i32 1)
  call void @show(<4 x i32> %r7)
  ; CHECK-NEXT: 0b0a0908 0f0e0d0c 13121110 17161514
  %r8 = call <4 x i32> @llvm.genx.lsc.load.quad.bti.v4i32(<2 x i1> <i1 1, i1 1>, i8 2, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 10, <2 x i32> <i32 16, i32 0>, i32 1)
  call void @show(<4 x i32> %r8)
  ; CHECK-NEXT: 17161514 07060504 1f1e1d1c 0f0e0d0c
  %r9 = call <4 x i32> @llvm.genx.lsc.load.merge.quad.typed.bti.v4i32(<2 x i1> <i1 0, i1 1>, i8 0, i8 0, i8 9, i32 1, <2 x i32> <i32 0, i32 1>, <2 x i32> undef, <2 x i32> undef, <2 x i32> undef, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r9)
  ; CHECK-NEXT: 00000001 13121110 00000003 1f1e1d1c

  ; A prefetch touches nothing.
  call void @llvm.genx.lsc.prefetch.stateless(<2 x i1> <i1 1, i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <2 x i64> zeroinitializer, i32 0)
  call void @llvm.genx.lsc.store.bti(<4 x i1> <i1 1, i1 0, i1 1, i1 1>, i8 4, i8 0, i8 0, i16 1, i32 0, i8 7, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 9, i32 14>, <4 x i32> <i32 u0xAAAA0000, i32 0, i32 u0xCCCC0000, i32 u0xDDDD0000>, i32 1)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 0302aaaa 07060504 0bcccc08 dddd0d0c
  call i64 @ramp(i32 1)
  call void @llvm.genx.lsc.store.quad.stateless(<2 x i1> <i1 0, i1 1>, i8 6, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 6, <2 x i64> %pair, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>, i32 0)
  call void @show_at(i32 1, i64 8)
  ; CHECK-NEXT: 0b0a0908 bbbbbbbb dddddddd 17161514
  call void @llvm.genx.lsc.store.slm(<2 x i1> <i1 1, i1 1>, i8 4, i8 0, i8 0, i16 1, i32 0, i8 3, i8 2, i8 1, i8 0, <2 x i32> <i32 8, i32 0>, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>, i32 0)
  call void @show_at(i32 254, i64 0)
  ; CHECK-NEXT: bbbbbbbb dddddddd aaaaaaaa cccccccc
  call void @llvm.genx.lsc.store.quad.typed.bti(<2 x i1> <i1 1, i1 0>, i8 0, i8 0, i8 3, i32 1, <2 x i32> <i32 1, i32 0>, <2 x i32> undef, <2 x i32> undef, <2 x i32> <i32 1, i32 0>, <4 x i32> <i32 u0xAAAAAAAA, i32 u0xBBBBBBBB, i32 u0xCCCCCCCC, i32 u0xDDDDDDDD>)
  call void @show_at(i32 1, i64 1073741840)
  ; CHECK-NEXT: aaaaaaaa cccccccc 00000000 00000000
  ret i32 0
}

declare <4 x i32> @llvm.genx.lsc.load.bti.v4i32(<4 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <4 x i32>, i32)
declare <4 x i32> @llvm.genx.lsc.load.merge.stateless.v4i32(<2 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <2 x i64>, i32, <4 x i32>)
declare <2 x i64> @llvm.genx.lsc.load.stateless.v2i64(<2 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <2 x i64>, i32)
declare <4 x i32> @llvm.genx.lsc.load.bti.v4i32.1(i1, i8, i8, i8, i16, i32, i8, i8, i8, i8, i32, i32)
declare <4 x i32> @llvm.genx.lsc.load.quad.bti.v4i32(<2 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <2 x i32>, i32)
declare <4 x i32> @llvm.genx.lsc.load.merge.quad.typed.bti.v4i32(<2 x i1>, i8, i8, i8, i32, <2 x i32>, <2 x i32>, <2 x i32>, <2 x i32>, <4 x i32>)
declare void @llvm.genx.lsc.prefetch.stateless(<2 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <2 x i64>, i32)
declare void @llvm.genx.lsc.store.bti(<4 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <4 x i32>, <4 x i32>, i32)
declare void @llvm.genx.lsc.store.quad.stateless(<2 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <2 x i64>, <4 x i32>, i32)
declare void @llvm.genx.lsc.store.slm(<2 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <2 x i32>, <4 x i32>, i32)
declare void @llvm.genx.lsc.store.quad.typed.bti(<2 x i1>, i8, i8, i8, i32, <2 x i32>, <2 x i32>, <2 x i32>, <2 x i32>, <4 x i32>)

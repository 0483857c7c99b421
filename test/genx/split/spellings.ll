; Other spellings of messages, which Intel's compiler takes too. The values are worked out from the
; vISA specification, and must be the same before and after lowering.
; RUN: cat %s %root/test/emulate/Inputs/host.ll > %t.ll
; RUN: %opt -passes=genx-emulate %t.ll | %lli | FileCheck %s --match-full-lines
; RUN: for cpu in XeHPG XeHPC Xe2; do for mode in "" ";optimize"; do \
; RUN:   %opt -passes="genx-lower<cpu=$cpu;validate$mode>,genx-verify<cpu=$cpu>,genx-emulate" %t.ll 2> %t.said \
; RUN:     | %lli | FileCheck %s --match-full-lines && not test -s %t.said || exit 1; \
; RUN: done; done

define i32 @main() {
  %base = call i64 @ramp(i32 1)
  %pair = call <2 x i64> @two_addresses(i64 %base, <2 x i64> <i64 33, i64 8>)
  %three = shufflevector <2 x i64> %pair, <2 x i64> undef, <3 x i32> <i32 0, i32 1, i32 0>

  ; ESIMD gathers a short or a half as two byte blocks, in the low word of each dword.
  %r1 = call <6 x half> @llvm.genx.svm.gather.v6f16(<3 x i1> <i1 1, i1 1, i1 0>, i32 1, <3 x i64> %three, <6 x half> zeroinitializer)
  %r1.words = bitcast <6 x half> %r1 to <6 x i16>
  %r1.low = shufflevector <6 x i16> %r1.words, <6 x i16> undef, <4 x i32> <i32 0, i32 2, i32 4, i32 5>
  %r1.wide = zext <4 x i16> %r1.low to <4 x i32>
  call void @show(<4 x i32> %r1.wide)
  ; CHECK: 00002221 00000908 00000000 00000000
  call void @llvm.genx.svm.scatter.v4i16(<2 x i1> <i1 0, i1 1>, i32 1, <2 x i64> %pair, <4 x i16> <i16 1, i16 2, i16 -2, i16 4>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 03020100 07060504 0b0afffe 0f0e0d0c

  ; The result is longer than the channels, and the rest keeps its old value. The scale is ignored.
  %r2 = call <4 x i32> @llvm.genx.gather4.scaled.v4i32(<3 x i1> <i1 1, i1 0, i1 1>, i32 2, i16 1, i32 1, i32 0, <3 x i32> <i32 16, i32 0, i32 32>, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r2)
  ; CHECK-NEXT: 17161514 00000002 27262524 00000004

  ; Dwords as halves, at a width that must be padded.
  %r3 = call <8 x half> @llvm.genx.lsc.load.merge.bti.v8f16(<2 x i1> <i1 1, i1 0>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 2, i8 1, i8 0, <2 x i32> <i32 64, i32 0>, i32 1, <8 x half> zeroinitializer)
  %r3.words = bitcast <8 x half> %r3 to <4 x i32>
  call void @show(<4 x i32> %r3.words)
  ; CHECK-NEXT: 43424140 00000000 47464544 00000000

  ; A store with the sub-opcode of a load, and with data to spare.
  call void @llvm.genx.lsc.store.bti.v2i64(<3 x i1> <i1 1, i1 1, i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <3 x i32> <i32 8, i32 4, i32 0>, <2 x i64> <i64 u0x200000001, i64 u0x400000003>, i32 1)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000003 00000002 00000001 0f0e0d0c

  ; An atomic's data as bytes.
  %r4 = call <16 x i8> @llvm.genx.lsc.xatomic.bti.v16i8(<3 x i1> <i1 1, i1 1, i1 0>, i8 12, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <3 x i32> <i32 0, i32 4, i32 8>, <16 x i8> <i8 0, i8 1, i8 0, i8 0, i8 5, i8 0, i8 0, i8 0, i8 9, i8 9, i8 9, i8 9, i8 9, i8 9, i8 9, i8 9>, <16 x i8> undef, i32 1, <16 x i8> zeroinitializer)
  %r4.words = bitcast <16 x i8> %r4 to <4 x i32>
  call void @show(<4 x i32> %r4.words)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000003 00000002 00000000 00000000
  ; CHECK-NEXT: 00000103 00000007 00000001 0f0e0d0c

  ; Surface 255 and a block with a 32-bit address reach the same low memory.
  ; PROT_READ | PROT_WRITE; MAP_PRIVATE | MAP_FIXED | MAP_ANONYMOUS
  call i8* @mmap(i8* inttoptr (i64 u0x90000000 to i8*), i64 4096, i32 3, i32 50, i32 -1, i64 0)
  call void @llvm.genx.scatter.scaled.v3i32(<3 x i1> <i1 1, i1 1, i1 1>, i32 2, i16 0, i32 255, i32 u0x90000000, <3 x i32> <i32 32, i32 44, i32 36>, <3 x i32> <i32 7, i32 8, i32 9>)
  %r5 = call <12 x i32> @llvm.genx.svm.block.ld.v12i32.i32(i32 u0x90000000)
  %r5.last = shufflevector <12 x i32> %r5, <12 x i32> undef, <4 x i32> <i32 8, i32 9, i32 10, i32 11>
  call void @show(<4 x i32> %r5.last)
  ; CHECK-NEXT: 00000007 00000009 00000000 00000008
  ret i32 0
}

declare i8* @mmap(i8*, i64, i32, i32, i32, i64)
declare <6 x half> @llvm.genx.svm.gather.v6f16(<3 x i1>, i32, <3 x i64>, <6 x half>)
declare void @llvm.genx.svm.scatter.v4i16(<2 x i1>, i32, <2 x i64>, <4 x i16>)
declare <4 x i32> @llvm.genx.gather4.scaled.v4i32(<3 x i1>, i32, i16, i32, i32, <3 x i32>, <4 x i32>)
declare <8 x half> @llvm.genx.lsc.load.merge.bti.v8f16(<2 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <2 x i32>, i32, <8 x half>)
declare void @llvm.genx.lsc.store.bti.v2i64(<3 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <3 x i32>, <2 x i64>, i32)
declare <16 x i8> @llvm.genx.lsc.xatomic.bti.v16i8(<3 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <3 x i32>, <16 x i8>, <16 x i8>, i32, <16 x i8>)
declare void @llvm.genx.scatter.scaled.v3i32(<3 x i1>, i32, i16, i32, i32, <3 x i32>, <3 x i32>)
declare <12 x i32> @llvm.genx.svm.block.ld.v12i32.i32(i32)

; Direct, 2-D, indirect and predicate regions.
; RUN: cat %s %S/Inputs/host.ll | %opt -passes=genx-emulate | %on-hosts | FileCheck %s --match-full-lines

@iota = global <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
@twenty = global i16 20

define i32 @main() {
  %v = load <8 x i32>, <8 x i32>* @iota
  %twenty = load i16, i16* @twenty

  ; The index counts bytes, and the strides elements.
  %r1 = call <4 x i32> @llvm.genx.rdregioni.v4i32(<8 x i32> %v, i32 0, i32 4, i32 2, i16 4, i32 undef)
  call void @show(<4 x i32> %r1)
  ; CHECK: 00000001 00000003 00000005 00000007
  %r2 = call <4 x i32> @llvm.genx.rdregioni.v4i32(<8 x i32> %v, i32 4, i32 2, i32 1, i16 8, i32 undef)
  call void @show(<4 x i32> %r2)
  ; CHECK-NEXT: 00000002 00000003 00000006 00000007
  %r3 = call <4 x i32> @llvm.genx.rdregioni.v4i32(<8 x i32> %v, i32 -3, i32 2, i32 0, i16 28, i32 undef)
  call void @show(<4 x i32> %r3)
  ; CHECK-NEXT: 00000007 00000007 00000004 00000004

  ; An indirect read outside its vector is junk.
  %r4 = call <4 x i32> @llvm.genx.rdregioni.v4i32(<8 x i32> %v, i32 0, i32 4, i32 1, i16 %twenty, i32 undef)
  call void @show(<4 x i32> %r4)
  ; CHECK-NEXT: 00000005 00000006 00000007 a5a5a5a5

  ; With an index for each row, the vertical stride is ignored.
  %rows = insertelement <2 x i16> zeroinitializer, i16 %twenty, i32 0
  %r5 = call <4 x i32> @llvm.genx.rdregioni.v4i32.1(<8 x i32> %v, i32 100, i32 2, i32 2, <2 x i16> %rows, i32 undef)
  call void @show(<4 x i32> %r5)
  ; CHECK-NEXT: 00000005 00000007 00000000 00000002

  ; A scalar is a region of one element.
  %one = call i32 @llvm.genx.rdregioni.i32(<8 x i32> %v, i32 0, i32 1, i32 0, i16 24, i32 undef)
  %r6 = call <4 x i32> @llvm.genx.wrregioni.v4i32(<4 x i32> undef, i32 %one, i32 0, i32 1, i32 0, i16 8, i32 undef, i1 true)
  call void @show(<4 x i32> %r6)
  ; CHECK-NEXT: a5a5a5a5 a5a5a5a5 00000006 a5a5a5a5
  %r7 = call <4 x i32> @llvm.genx.wrregioni.v4i32.1(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 10, i32 11, i32 12, i32 13>, i32 1, i32 2, i32 2, i16 0, i32 undef, <4 x i1> <i1 1, i1 1, i1 0, i1 1>)
  call void @show(<4 x i32> %r7)
  ; CHECK-NEXT: 0000000a 00000002 0000000b 0000000d
  %r8 = call <4 x i32> @llvm.genx.wrregioni.v4i32.2(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, <2 x i32> <i32 10, i32 11>, i32 0, i32 2, i32 1, i16 4, i32 undef, i1 false)
  call void @show(<4 x i32> %r8)
  ; CHECK-NEXT: 00000001 00000002 00000003 00000004

  ; Of the enabled elements with one place, the last is written.
  %r9 = call <4 x i32> @llvm.genx.wrregioni.v4i32.3(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, <3 x i32> <i32 10, i32 11, i32 12>, i32 0, i32 3, i32 0, i16 4, i32 undef, <3 x i1> <i1 1, i1 1, i1 0>)
  call void @show(<4 x i32> %r9)
  ; CHECK-NEXT: 00000001 0000000b 00000003 00000004

  ; An indirect write outside its vector is dropped.
  %r10 = call <4 x i32> @llvm.genx.wrregioni.v4i32.1(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32> <i32 10, i32 11, i32 12, i32 13>, i32 0, i32 4, i32 -1, i16 %twenty, i32 undef, <4 x i1> <i1 1, i1 1, i1 1, i1 0>)
  call void @show(<4 x i32> %r10)
  ; CHECK-NEXT: 00000001 00000002 00000003 0000000c

  ; Predicate regions count lanes.
  %bits = icmp ugt <8 x i32> %v, <i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4>
  %slice = call <4 x i1> @llvm.genx.rdpredregion.v4i1(<8 x i1> %bits, i32 4)
  %r11 = zext <4 x i1> %slice to <4 x i32>
  call void @show(<4 x i32> %r11)
  ; CHECK-NEXT: 00000000 00000001 00000001 00000001
  %joined = call <4 x i1> @llvm.genx.wrpredregion.v4i1(<4 x i1> %slice, <2 x i1> <i1 1, i1 0>, i32 2)
  %r12 = zext <4 x i1> %joined to <4 x i32>
  call void @show(<4 x i32> %r12)
  ; CHECK-NEXT: 00000000 00000001 00000001 00000000
  ret i32 0
}

declare <4 x i32> @llvm.genx.rdregioni.v4i32(<8 x i32>, i32, i32, i32, i16, i32)
declare <4 x i32> @llvm.genx.rdregioni.v4i32.1(<8 x i32>, i32, i32, i32, <2 x i16>, i32)
declare i32 @llvm.genx.rdregioni.i32(<8 x i32>, i32, i32, i32, i16, i32)
declare <4 x i32> @llvm.genx.wrregioni.v4i32(<4 x i32>, i32, i32, i32, i32, i16, i32, i1)
declare <4 x i32> @llvm.genx.wrregioni.v4i32.1(<4 x i32>, <4 x i32>, i32, i32, i32, i16, i32, <4 x i1>)
declare <4 x i32> @llvm.genx.wrregioni.v4i32.2(<4 x i32>, <2 x i32>, i32, i32, i32, i16, i32, i1)
declare <4 x i32> @llvm.genx.wrregioni.v4i32.3(<4 x i32>, <3 x i32>, i32, i32, i32, i16, i32, <3 x i1>)
declare <4 x i1> @llvm.genx.rdpredregion.v4i1(<8 x i1>, i32)
declare <4 x i1> @llvm.genx.wrpredregion.v4i1(<4 x i1>, <2 x i1>, i32)

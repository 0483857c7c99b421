; The bits of a mask, at widths that Intel's tools lack.
; RUN: %opt -passes=genx-expand,genx-integers -S %s | FileCheck %s --check-prefix=ODD --implicit-check-not=i24 --implicit-check-not=i72 --implicit-check-not='load <24 x i1>'
; RUN: %opt -passes='genx-bits<validate>' -S %s | FileCheck %s --check-prefix=BITS
; RUN: llvm-link %s %root/test/emulate/Inputs/host.ll -o %t.bc
; RUN: %opt -passes='genx-lower<cpu=Gen9;validate>,genx-verify<cpu=Gen9>,genx-emulate' %t.bc | %on-hosts | FileCheck %s

; The back end makes a load of a mask from this one, and aborts.
; BITS-LABEL: @from_bits(
; BITS-NOT:   to <16 x i1>
; BITS:       lshr <16 x i16>
; BITS-NEXT:  trunc <16 x i16> {{.*}} to <16 x i1>
define <4 x i32> @from_bits(i16* %from) {
  %bits = load i16, i16* %from
  %mask = bitcast i16 %bits to <16 x i1>
  %bytes = zext <16 x i1> %mask to <16 x i8>
  %words = bitcast <16 x i8> %bytes to <4 x i32>
  ret <4 x i32> %words
}

; Any, all, the count and the first of 24 lanes.
; ODD-LABEL: @votes(
define <4 x i32> @votes(<24 x i1>* %from) {
  %mask = load <24 x i1>, <24 x i1>* %from, align 1
  %any = call i1 @llvm.vector.reduce.or.v24i1(<24 x i1> %mask)
  %all = call i1 @llvm.vector.reduce.and.v24i1(<24 x i1> %mask)
  %bits = bitcast <24 x i1> %mask to i24
  %count = call i24 @llvm.ctpop.i24(i24 %bits)
  %first = call i24 @llvm.cttz.i24(i24 %bits, i1 false)
  %any.wide = zext i1 %any to i32
  %all.wide = zext i1 %all to i32
  %count.wide = zext i24 %count to i32
  %first.wide = zext i24 %first to i32
  %one = insertelement <4 x i32> undef, i32 %any.wide, i32 0
  %two = insertelement <4 x i32> %one, i32 %all.wide, i32 1
  %three = insertelement <4 x i32> %two, i32 %count.wide, i32 2
  %four = insertelement <4 x i32> %three, i32 %first.wide, i32 3
  ret <4 x i32> %four
}

; The sum carries through all three dwords.
define <4 x i32> @next(i64 %low) {
  %bits = zext i64 %low to i72
  %sum = add i72 %bits, 1
  %mask = bitcast i72 %sum to <72 x i1>
  %top = shufflevector <72 x i1> %mask, <72 x i1> undef, <4 x i32> <i32 0, i32 63, i32 64, i32 71>
  %words = zext <4 x i1> %top to <4 x i32>
  ret <4 x i32> %words
}

@word = global i16 u0x8103
@masks = global [3 x [3 x i8]] [[3 x i8] zeroinitializer, [3 x i8] c"\00\90\80", [3 x i8] c"\FF\FF\FF"]

define void @show_votes(i32 %which) {
  %bytes = getelementptr [3 x [3 x i8]], [3 x [3 x i8]]* @masks, i32 0, i32 %which
  %mask = bitcast [3 x i8]* %bytes to <24 x i1>*
  %votes = call <4 x i32> @votes(<24 x i1>* %mask)
  call void @show(<4 x i32> %votes)
  ret void
}

define i32 @main() {
  ; CHECK: 00000101 00000000 00000001 01000000
  %lanes = call <4 x i32> @from_bits(i16* @word)
  call void @show(<4 x i32> %lanes)
  ; CHECK-NEXT: 00000000 00000000 00000000 00000018
  ; CHECK-NEXT: 00000001 00000000 00000003 0000000c
  ; CHECK-NEXT: 00000001 00000001 00000018 00000000
  call void @show_votes(i32 0)
  call void @show_votes(i32 1)
  call void @show_votes(i32 2)
  ; CHECK-NEXT: 00000000 00000000 00000001 00000000
  %next = call <4 x i32> @next(i64 -1)
  call void @show(<4 x i32> %next)
  ret i32 0
}

declare void @show(<4 x i32>)
declare i1 @llvm.vector.reduce.or.v24i1(<24 x i1>)
declare i1 @llvm.vector.reduce.and.v24i1(<24 x i1>)
declare i24 @llvm.ctpop.i24(i24)
declare i24 @llvm.cttz.i24(i24, i1)

; The shape that tests written for Intel's pass expect, and that a second run leaves alone.
; RUN: %opt -passes='genx-lower<cpu=Gen9>,genx-verify<cpu=Gen9>' -S < %s > %t.once
; RUN: FileCheck %s < %t.once
; RUN: %opt -passes='genx-lower<cpu=Gen9>' -S < %t.once | diff - %t.once

; CHECK-LABEL: define <64 x i32> @two_channels(
; CHECK-NEXT: [[P:%.+]] = call <16 x i1> @llvm.genx.rdpredregion.v16i1.v32i1(<32 x i1> %p, i32 0)
; CHECK-NEXT: [[A:%.+]] = call <16 x i32> @llvm.genx.rdregioni.v16i32.v32i32.i16(<32 x i32> %a, i32 0, i32 16, i32 1, i16 0, i32 undef)
; CHECK-NEXT: [[G:%.+]] = call <32 x i32> @llvm.genx.gather4.masked.scaled2.v32i32.v16i32.v16i1(i32 3, i16 0, i32 254, i32 0, <16 x i32> [[A]], <16 x i1> [[P]])
; CHECK-NEXT: [[M:%.+]] = shufflevector <32 x i1> %q, <32 x i1> undef, <32 x i32> <i32 0, {{.*}}, i32 15, i32 0, {{.*}}, i32 15>
; CHECK-NEXT: [[W:%.+]] = call <32 x i32> @llvm.genx.wrregioni.v32i32.v32i32.i16.v32i1(<32 x i32> undef, <32 x i32> [[G]], i32 0, i32 32, i32 1, i16 0, i32 undef, <32 x i1> [[M]])
; CHECK-NEXT: [[C:%.+]] = call <16 x i32> @llvm.genx.rdregioni.v16i32.v32i32.i16(<32 x i32> [[W]], i32 0, i32 16, i32 1, i16 0, i32 undef)
; CHECK-NEXT: [[Q:%.+]] = call <16 x i1> @llvm.genx.rdpredregion.v16i1.v32i1(<32 x i1> %q, i32 0)
; CHECK-NEXT: [[J0:%.+]] = call <64 x i32> @llvm.genx.wrregioni.v64i32.v16i32.i16.v16i1(<64 x i32> %other, <16 x i32> [[C]], i32 0, i32 16, i32 1, i16 0, i32 undef, <16 x i1> [[Q]])
; CHECK-NEXT: [[C:%.+]] = call <16 x i32> @llvm.genx.rdregioni.v16i32.v32i32.i16(<32 x i32> [[W]], i32 0, i32 16, i32 1, i16 64, i32 undef)
; CHECK-NEXT: [[Q:%.+]] = call <16 x i1> @llvm.genx.rdpredregion.v16i1.v32i1(<32 x i1> %q, i32 0)
; CHECK-NEXT: [[J1:%.+]] = call <64 x i32> @llvm.genx.wrregioni.v64i32.v16i32.i16.v16i1(<64 x i32> [[J0]], <16 x i32> [[C]], i32 0, i32 16, i32 1, i16 128, i32 undef, <16 x i1> [[Q]])
; CHECK-NEXT: [[P:%.+]] = call <16 x i1> @llvm.genx.rdpredregion.v16i1.v32i1(<32 x i1> %p, i32 16)
; CHECK-NEXT: [[A:%.+]] = call <16 x i32> @llvm.genx.rdregioni.v16i32.v32i32.i16(<32 x i32> %a, i32 0, i32 16, i32 1, i16 64, i32 undef)
; CHECK-NEXT: [[G:%.+]] = call <32 x i32> @llvm.genx.gather4.masked.scaled2.v32i32.v16i32.v16i1(i32 3, i16 0, i32 254, i32 0, <16 x i32> [[A]], <16 x i1> [[P]])
; CHECK-NEXT: [[M:%.+]] = shufflevector <32 x i1> %q, <32 x i1> undef, <32 x i32> <i32 16, {{.*}}, i32 31, i32 16, {{.*}}, i32 31>
; CHECK-NEXT: [[W:%.+]] = call <32 x i32> @llvm.genx.wrregioni.v32i32.v32i32.i16.v32i1(<32 x i32> undef, <32 x i32> [[G]], i32 0, i32 32, i32 1, i16 0, i32 undef, <32 x i1> [[M]])
; CHECK-NEXT: [[C:%.+]] = call <16 x i32> @llvm.genx.rdregioni.v16i32.v32i32.i16(<32 x i32> [[W]], i32 0, i32 16, i32 1, i16 0, i32 undef)
; CHECK-NEXT: [[Q:%.+]] = call <16 x i1> @llvm.genx.rdpredregion.v16i1.v32i1(<32 x i1> %q, i32 16)
; CHECK-NEXT: [[J2:%.+]] = call <64 x i32> @llvm.genx.wrregioni.v64i32.v16i32.i16.v16i1(<64 x i32> [[J1]], <16 x i32> [[C]], i32 0, i32 16, i32 1, i16 64, i32 undef, <16 x i1> [[Q]])
; CHECK-NEXT: [[C:%.+]] = call <16 x i32> @llvm.genx.rdregioni.v16i32.v32i32.i16(<32 x i32> [[W]], i32 0, i32 16, i32 1, i16 64, i32 undef)
; CHECK-NEXT: [[Q:%.+]] = call <16 x i1> @llvm.genx.rdpredregion.v16i1.v32i1(<32 x i1> %q, i32 16)
; CHECK-NEXT: %s = call <64 x i32> @llvm.genx.wrregioni.v64i32.v16i32.i16.v16i1(<64 x i32> [[J2]], <16 x i32> [[C]], i32 0, i32 16, i32 1, i16 192, i32 undef, <16 x i1> [[Q]])
; CHECK-NEXT: ret <64 x i32> %s
; CHECK-NOT: scaled2.v64i32
define <64 x i32> @two_channels(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %both = shufflevector <32 x i1> %q, <32 x i1> undef, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %s = select <64 x i1> %both, <64 x i32> %r, <64 x i32> %other
  ret <64 x i32> %s
}

declare <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32, i16, i32, i32, <32 x i32>, <32 x i1>)

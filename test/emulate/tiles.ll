; The layouts of 2-D blocks. Inputs/tiles.c describes the surface.
; RUN: %opt -passes=genx-emulate %s | %with-host %S/Inputs/tiles.c %t

; Two blocks of 3 by 2 dwords. A row is padded to 4 dwords, and a block to a register.
; RUN: %t rows 4 1 2 16 | FileCheck %s --check-prefix=ROWS --match-full-lines
; ROWS:      31 32 33 00 41 42 43 00 00 00 00 00 00 00 00 00
; ROWS-NEXT: 34 35 36 00 44 45 46 00 00 00 00 00 00 00 00 00
; What lies outside the surface is zero.
; RUN: %t rows 4 -1 -1 16 | FileCheck %s --check-prefix=BEFORE --match-full-lines
; BEFORE:      00 00 00 00 00 10 11 00 00 00 00 00 00 00 00 00
; BEFORE-NEXT: 00 00 00 00 12 13 14 00 00 00 00 00 00 00 00 00
; RUN: %t rows 4 12 4 16 | FileCheck %s --check-prefix=AFTER --match-full-lines
; AFTER:      5c 5d 5e 00 00 00 00 00 00 00 00 00 00 00 00 00
; AFTER-NEXT: 5f 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
define spir_kernel void @rows(i64 %base, i32 %x, i32 %y, <32 x i32>* %data) {
  %read = call <32 x i32> @llvm.genx.lsc.load2d.stateless.v32i32(i1 true, i8 0, i8 0, i8 3, i8 1, i8 2, i16 3, i16 2, i8 0, i64 %base, i32 63, i32 4, i32 79, i32 %x, i32 %y)
  store <32 x i32> %read, <32 x i32>* %data, align 4
  ret void
}

; RUN: %t transposed 4 1 2 8 | FileCheck %s --check-prefix=TRANSPOSED --match-full-lines
; TRANSPOSED:      31 41 51 00 32 42 52 00
define spir_kernel void @transposed(i64 %base, i32 %x, i32 %y, <32 x i32>* %data) {
  %read = call <32 x i32> @llvm.genx.lsc.load2d.stateless.v32i32(i1 true, i8 0, i8 0, i8 3, i8 2, i8 1, i16 2, i16 3, i8 0, i64 %base, i32 63, i32 4, i32 79, i32 %x, i32 %y)
  store <32 x i32> %read, <32 x i32>* %data, align 4
  ret void
}

; RUN: %t vnni 2 2 0 8 | FileCheck %s --check-prefix=VNNI --match-full-lines
; VNNI:      12 22 13 23 14 24 15 25
; VNNI-NEXT: 32 42 33 43 34 44 35 45
define spir_kernel void @vnni(i64 %base, i32 %x, i32 %y, <64 x i16>* %data) {
  %read = call <64 x i16> @llvm.genx.lsc.load2d.stateless.v64i16(i1 true, i8 0, i8 0, i8 2, i8 1, i8 1, i16 4, i16 4, i8 1, i64 %base, i32 63, i32 4, i32 79, i32 %x, i32 %y)
  store <64 x i16> %read, <64 x i16>* %data, align 4
  ret void
}

; This one claims a sixth row.
; RUN: not --crash %t tall 4 0 4 16 2>&1 | FileCheck %s --check-prefix=TALL
; TALL: lane 4 reads 4 bytes at offset 400 of "surface"
define spir_kernel void @tall(i64 %base, i32 %x, i32 %y, <32 x i32>* %data) {
  %read = call <32 x i32> @llvm.genx.lsc.load2d.stateless.v32i32(i1 true, i8 0, i8 0, i8 3, i8 1, i8 1, i16 4, i16 2, i8 0, i64 %base, i32 63, i32 5, i32 79, i32 %x, i32 %y)
  store <32 x i32> %read, <32 x i32>* %data, align 4
  ret void
}

; The padding, and what lies outside the surface, are not stored.
; RUN: %t store 4 14 3 20 | FileCheck %s --check-prefix=STORE --match-full-lines
; STORE:      30 31 32 33 34 35 36 37 38 39 3a 3b 3c 3d 3e 3f 30 31 32 33
; STORE-NEXT: 40 41 42 43 44 45 46 47 48 49 4a 4b 4c 4d 01 02 40 41 42 43
; STORE-NEXT: 50 51 52 53 54 55 56 57 58 59 5a 5b 5c 5d 05 06 50 51 52 53
define spir_kernel void @store(i64 %base, i32 %x, i32 %y, i8* %unused) {
  call void @llvm.genx.lsc.store2d.stateless(i1 true, i8 0, i8 0, i8 3, i8 1, i8 1, i16 3, i16 2, i8 0, i64 %base, i32 63, i32 4, i32 79, i32 %x, i32 %y, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>)
  call void @llvm.genx.lsc.store2d.stateless(i1 false, i8 0, i8 0, i8 3, i8 1, i8 1, i16 3, i16 2, i8 0, i64 %base, i32 63, i32 4, i32 79, i32 0, i32 %y, <8 x i32> zeroinitializer)
  ret void
}

; The call's offsets are added to the descriptor's position. A disabled load gives the old value.
; RUN: %t described 4 1 1 8 | FileCheck %s --check-prefix=DESCRIBED --match-full-lines
; DESCRIBED:      33 34 43 44 07 07 07 07
define spir_kernel void @described(<2 x i32> %base, i32 %x, i32 %y, <8 x i32>* %data) {
  %low = extractelement <2 x i32> %base, i32 0
  %high = extractelement <2 x i32> %base, i32 1
  %sizes = insertelement <16 x i32> <i32 0, i32 0, i32 63, i32 4, i32 79, i32 0, i32 0, i32 257, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, i32 %low, i32 0
  %surface = insertelement <16 x i32> %sizes, i32 %high, i32 1
  %with_x = insertelement <16 x i32> %surface, i32 %x, i32 5
  %descriptor = insertelement <16 x i32> %with_x, i32 %y, i32 6
  %on = call <4 x i32> @llvm.genx.lsc.load.2d.ugm.desc.v4i32(i1 true, <2 x i8> zeroinitializer, i8 1, i16 2, i16 2, <16 x i32> %descriptor, i32 2, i32 1, <4 x i32> undef)
  %off = call <4 x i32> @llvm.genx.lsc.load.2d.ugm.desc.v4i32(i1 false, <2 x i8> zeroinitializer, i8 1, i16 2, i16 2, <16 x i32> %descriptor, i32 2, i32 1, <4 x i32> <i32 7, i32 7, i32 7, i32 7>)
  %both = shufflevector <4 x i32> %on, <4 x i32> %off, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  store <8 x i32> %both, <8 x i32>* %data, align 4
  ret void
}

declare <32 x i32> @llvm.genx.lsc.load2d.stateless.v32i32(i1, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32)
declare <64 x i16> @llvm.genx.lsc.load2d.stateless.v64i16(i1, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32)
declare void @llvm.genx.lsc.store2d.stateless(i1, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32, <8 x i32>)
declare <4 x i32> @llvm.genx.lsc.load.2d.ugm.desc.v4i32(i1, <2 x i8>, i8, i16, i16, <16 x i32>, i32, i32, <4 x i32>)

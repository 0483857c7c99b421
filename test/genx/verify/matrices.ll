; dpas and 2-D blocks. A function without a CHECK line is legal.
; Warnings are printed before errors, so they come first.
; RUN: not %opt -passes='genx-verify' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning: -DSAYS=error: -DLEFT=
; RUN: %opt -passes='genx-lower' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning: -DSAYS=warning: -DLEFT=' left as it is, although'

; CHECK: warning: {{.*}}"long_columns": {{[^ ]*}}[[LEFT]] IGC 1.0.12504 cannot build it; 2.40 can
define <128 x i32> @long_columns(<1 x i1> %a, i64 %b) "target-cpu"="pvc" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 2, i8 1, i16 4, i16 32, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"dpas_skl": {{[^ ]*}}[[LEFT]] Gen9 has no dpas2
define <128 x float> @dpas_skl(<128 x float> %a, <128 x i32> %b, <64 x i32> %c) "target-cpu"="skl" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float> %a, <128 x i32> %b, <64 x i32> %c, i32 9, i32 9, i32 8, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"dpas_mtl": {{[^ ]*}}[[LEFT]] XeLPG has no dpas2
define <64 x float> @dpas_mtl(<64 x float> %a, <64 x i32> %b, <64 x i32> %c) "target-cpu"="mtl" {
  %r = call <64 x float> @llvm.genx.dpas2.v64f32.v64i32.v64i32(<64 x float> %a, <64 x i32> %b, <64 x i32> %c, i32 9, i32 9, i32 8, i32 8, i32 1, i32 1)
  ret <64 x float> %r
}

define <128 x float> @dpas_pvc(<128 x float> %a, <128 x i32> %b, <64 x i32> %c) "target-cpu"="pvc" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float> %a, <128 x i32> %b, <64 x i32> %c, i32 9, i32 9, i32 8, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

define <64 x float> @dpas_dg2(<64 x float> %a, <64 x i32> %b, <64 x i32> %c) "target-cpu"="dg2" {
  %r = call <64 x float> @llvm.genx.dpas2.v64f32.v64i32.v64i32(<64 x float> %a, <64 x i32> %b, <64 x i32> %c, i32 9, i32 9, i32 8, i32 8, i32 1, i32 1)
  ret <64 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"columns": {{[^ ]*}}[[LEFT]] on XeHPG the result must have 8 rows of 8 elements, not 128 elements
define <128 x float> @columns(<128 x float> %a, <128 x i32> %b, <64 x i32> %c) "target-cpu"="dg2" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float> %a, <128 x i32> %b, <64 x i32> %c, i32 9, i32 9, i32 8, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"depth": {{[^ ]*}}[[LEFT]] the systolic depth must be 8, not 4
define <128 x float> @depth(<128 x float> %a, <128 x i32> %b, <64 x i32> %c) "target-cpu"="pvc" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float> %a, <128 x i32> %b, <64 x i32> %c, i32 9, i32 9, i32 4, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"repeat": {{[^ ]*}}[[LEFT]] the repeat count must be from 1 to 8, not 9
define <128 x float> @repeat(<128 x float> %a, <128 x i32> %b, <64 x i32> %c) "target-cpu"="pvc" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float> %a, <128 x i32> %b, <64 x i32> %c, i32 9, i32 9, i32 8, i32 9, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"precision": {{[^ ]*}}[[LEFT]] 13 is no precision
define <128 x float> @precision(<128 x float> %a, <128 x i32> %b, <64 x i32> %c) "target-cpu"="pvc" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float> %a, <128 x i32> %b, <64 x i32> %c, i32 13, i32 9, i32 8, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"mixed": {{[^ ]*}}[[LEFT]] a dpas cannot multiply bf16 by fp16
define <128 x float> @mixed(<128 x float> %a, <128 x i32> %b, <64 x i32> %c) "target-cpu"="pvc" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float> %a, <128 x i32> %b, <64 x i32> %c, i32 10, i32 9, i32 8, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"fp8": {{[^ ]*}}[[LEFT]] Xe2 has no dpas of bf8
define <128 x float> @fp8(<128 x float> %a, <128 x i32> %b, <64 x i32> %c) "target-cpu"="bmg" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float> %a, <128 x i32> %b, <64 x i32> %c, i32 11, i32 11, i32 8, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"float_of_bytes": {{[^ ]*}}[[LEFT]] the result has the wrong element type for s8
define <128 x float> @float_of_bytes(<128 x float> %a, <128 x i32> %b, <64 x i32> %c) "target-cpu"="pvc" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float> %a, <128 x i32> %b, <64 x i32> %c, i32 8, i32 8, i32 8, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"half_sums": {{[^ ]*}}[[LEFT]] on XeHPG the result must have 32-bit elements
define <64 x half> @half_sums(<64 x half> %a, <64 x i32> %b, <64 x i32> %c) "target-cpu"="dg2" {
  %r = call <64 x half> @llvm.genx.dpas2.v64f16.v64i32.v64i32(<64 x half> %a, <64 x i32> %b, <64 x i32> %c, i32 10, i32 10, i32 8, i32 8, i32 1, i32 1)
  ret <64 x half> %r
}

; CHECK: [[SAYS]] {{.*}}"short_b": {{[^ ]*}}[[LEFT]] on XeHPC matrix B must have 128 dwords, not 64
define <128 x float> @short_b(<128 x float> %a, <64 x i32> %b, <64 x i32> %c) "target-cpu"="pvc" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v64i32.v64i32(<128 x float> %a, <64 x i32> %b, <64 x i32> %c, i32 9, i32 9, i32 8, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"short_a": {{[^ ]*}}[[LEFT]] matrix A must have 64 dwords, not 32
define <128 x float> @short_a(<128 x float> %a, <128 x i32> %b, <32 x i32> %c) "target-cpu"="pvc" {
  %r = call <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v32i32(<128 x float> %a, <128 x i32> %b, <32 x i32> %c, i32 9, i32 9, i32 8, i32 8, i32 1, i32 1)
  ret <128 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"block_skl": {{[^ ]*}}[[LEFT]] Gen9 has no lsc.load2d.stateless
define <128 x i32> @block_skl(<1 x i1> %a, i64 %b) "target-cpu"="skl" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 1, i16 16, i16 8, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"block_dg2": {{[^ ]*}}[[LEFT]] XeHPG has no lsc.load2d.stateless
define <128 x i32> @block_dg2(<1 x i1> %a, i64 %b) "target-cpu"="dg2" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 1, i16 16, i16 8, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

define <128 x i32> @block(<1 x i1> %a, i64 %b) "target-cpu"="pvc" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 1, i16 16, i16 8, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"wide": {{[^ ]*}}[[LEFT]] a row of all blocks has at most 64 bytes, not 128
define <128 x i32> @wide(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 2, i16 16, i16 4, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"odd": {{[^ ]*}}[[LEFT]] a block's width must be whole dwords, not 6 bytes
define <128 x i32> @odd(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 2, i8 1, i8 1, i16 3, i16 4, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"high": {{[^ ]*}}[[LEFT]] on Xe2 this block has at most 32 rows, not 64
define <128 x i32> @high(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 1, i16 2, i16 64, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

define <128 x i32> @high_cri(<1 x i1> %a, i64 %b) "target-cpu"="cri" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 1, i16 2, i16 64, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"empty": {{[^ ]*}}[[LEFT]] the height must be from 1 to 256, not 0
define <128 x i32> @empty(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 1, i16 2, i16 0, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"count": {{[^ ]*}}[[LEFT]] the block count must be 1 or 2 here, not 4
define <128 x i32> @count(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 4, i16 4, i16 4, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"transposed_words": {{[^ ]*}}[[LEFT]] on Xe2 a transposed block has 32- or 64-bit data
define <128 x i32> @transposed_words(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 2, i8 2, i8 1, i16 8, i16 8, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"vnni_dwords": {{[^ ]*}}[[LEFT]] a VNNI block has 8- or 16-bit data
define <128 x i32> @vnni_dwords(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 1, i16 8, i16 8, i8 1, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"both": {{[^ ]*}}[[LEFT]] a block cannot be both transposed and VNNI
define <128 x i32> @both(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 2, i8 2, i8 1, i16 8, i16 8, i8 1, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"padded_rows": {{[^ ]*}}[[LEFT]] the block takes 512 bytes of data, but its type has 384
define <96 x i32> @padded_rows(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <96 x i32> @llvm.genx.lsc.load2d.stateless.v96i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 1, i16 12, i16 8, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <96 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"block_hints": {{[^ ]*}}[[LEFT]] on Xe2 a load cannot have the cache hints L1 cached, L3 default
define <128 x i32> @block_hints(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 2, i8 0, i8 3, i8 1, i8 1, i16 16, i16 8, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"typed": {{[^ ]*}}[[LEFT]] a typed block has at most 64 rows and 256 bytes, not 8 and 512
define <128 x i32> @typed(i32 %a, i32 %b, i32 %c) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.typed.bti.v128i32(i8 0, i8 0, i32 %a, i32 8, i32 16, i32 %b, i32 %c)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"described": {{[^ ]*}}[[LEFT]] a row of all blocks has at most 64 bytes, not 128
define <128 x i32> @described(i1 %a, <16 x i32> %b, <128 x i32> %c) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load.2d.ugm.desc.v128i32.v2i8(i1 %a, <2 x i8> zeroinitializer, i8 1, i16 32, i16 4, <16 x i32> %b, i32 0, i32 0, <128 x i32> %c)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"transposed_qwords": {{[^ ]*}}[[LEFT]] on Xe2 a transposed block of 64-bit data has 8 rows of at most 4 elements
define <128 x i32> @transposed_qwords(<1 x i1> %a, i64 %b) "target-cpu"="bmg" {
  %r = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 4, i8 2, i8 1, i16 4, i16 4, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0)
  ret <128 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"tall_store": {{[^ ]*}}[[LEFT]] on Xe2 this block has at most 8 rows, not 16
define void @tall_store(<1 x i1> %a, i64 %b, <128 x i32> %c) "target-cpu"="bmg" {
  call void @llvm.genx.lsc.store2d.stateless.v128i32(<1 x i1> %a, i8 0, i8 0, i8 3, i8 1, i8 1, i16 8, i16 16, i8 0, i64 %b, i32 63, i32 63, i32 63, i32 0, i32 0, <128 x i32> %c)
  ret void
}

declare void @llvm.genx.lsc.store2d.stateless.v128i32(<1 x i1>, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32, <128 x i32>)
declare <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v64i32(<128 x float>, <128 x i32>, <64 x i32>, i32, i32, i32, i32, i32, i32)
declare <64 x float> @llvm.genx.dpas2.v64f32.v64i32.v64i32(<64 x float>, <64 x i32>, <64 x i32>, i32, i32, i32, i32, i32, i32)
declare <64 x half> @llvm.genx.dpas2.v64f16.v64i32.v64i32(<64 x half>, <64 x i32>, <64 x i32>, i32, i32, i32, i32, i32, i32)
declare <128 x float> @llvm.genx.dpas2.v128f32.v64i32.v64i32(<128 x float>, <64 x i32>, <64 x i32>, i32, i32, i32, i32, i32, i32)
declare <128 x float> @llvm.genx.dpas2.v128f32.v128i32.v32i32(<128 x float>, <128 x i32>, <32 x i32>, i32, i32, i32, i32, i32, i32)
declare <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32(<1 x i1>, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32)
declare <96 x i32> @llvm.genx.lsc.load2d.stateless.v96i32(<1 x i1>, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32)
declare <128 x i32> @llvm.genx.lsc.load2d.typed.bti.v128i32(i8, i8, i32, i32, i32, i32, i32)
declare <128 x i32> @llvm.genx.lsc.load.2d.ugm.desc.v128i32.v2i8(i1, <2 x i8>, i8, i16, i16, <16 x i32>, i32, i32, <128 x i32>)

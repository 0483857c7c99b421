; The pieces of each legacy family, as the remarks tell them, for 32- and 64-byte registers and for
; a cpu that has only LSC.
; RUN: %opt -passes='genx-lower<cpu=Gen9>,genx-verify<cpu=Gen9>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=GEN9
; RUN: %opt -passes='genx-lower<cpu=Gen11>,genx-verify<cpu=Gen11>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=GEN9
; RUN: %opt -passes='genx-lower<cpu=XeLP>,genx-verify<cpu=XeLP>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=GEN9
; RUN: %opt -passes='genx-lower<cpu=XeHPG>,genx-verify<cpu=XeHPG>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=GEN9
; RUN: %opt -passes='genx-lower<cpu=XeHPC>,genx-verify<cpu=XeHPC>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=HPC
; RUN: %opt -passes='genx-lower<cpu=Xe2>,genx-verify<cpu=Xe2>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=XE2
; RUN: %opt -passes='genx-lower<cpu=Xe3>,genx-verify<cpu=Xe3>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=XE2

; GEN9: "scaled"{{.*}}split into 2 x 16 lanes + 1 x 1 lanes of gather.scaled (
; HPC: "scaled"{{.*}}split into 2 x 16 lanes + 1 x 1 lanes of gather.scaled (
; XE2: "scaled"{{.*}}split into 1 x 32 lanes + 1 x 1 lanes of lsc.load.merge.slm (
define <33 x float> @scaled(<33 x i1> %p, <33 x i32> %a, <33 x float> %d, i32 %at) {
  %r = call <33 x float> @llvm.genx.gather.scaled.v33f32.v33i1.v33i32(<33 x i1> %p, i32 1, i16 0, i32 254, i32 %at, <33 x i32> %a, <33 x float> %d)
  ret <33 x float> %r
}

; GEN9: "widest"{{.*}}split into 256 x 16 lanes of scatter.scaled (
; HPC: "widest"{{.*}}split into 256 x 16 lanes of scatter.scaled (
; XE2: "widest"{{.*}}split into 128 x 32 lanes of lsc.store.bti (
define void @widest(<4096 x i1> %p, <4096 x i32> %a, <4096 x i32> %d, i32 %surface) {
  call void @llvm.genx.scatter.scaled.v4096i1.v4096i32.v4096i32(<4096 x i1> %p, i32 2, i16 0, i32 %surface, i32 0, <4096 x i32> %a, <4096 x i32> %d)
  ret void
}

; GEN9: "channels"{{.*}}split into 1 x 16 lanes + 1 x 4 lanes padded to 8 of gather4.scaled (
; HPC: "channels"{{.*}}split into 1 x 16 lanes + 1 x 4 lanes padded to 16 of gather4.scaled (
; XE2: "channels"{{.*}}split into 1 x 20 lanes padded to 32 of lsc.load.merge.quad.bti (
define <60 x i32> @channels(<20 x i1> %p, <20 x i32> %a, <60 x i32> %d) {
  %r = call <60 x i32> @llvm.genx.gather4.scaled.v60i32.v20i1.v20i32(<20 x i1> %p, i32 13, i16 0, i32 1, i32 0, <20 x i32> %a, <60 x i32> %d)
  ret <60 x i32> %r
}

; GEN9: "unmasked"{{.*}}split into 1 x 1 lanes padded to 8 of gather4.masked.scaled2 (
; HPC: "unmasked"{{.*}}split into 1 x 1 lanes padded to 16 of gather4.masked.scaled2 (
; XE2: "unmasked"{{.*}}split into 1 x 1 lanes padded to 16 of lsc.load.quad.slm (
define <3 x i32> @unmasked(<1 x i32> %a) {
  %r = call <3 x i32> @llvm.genx.gather4.scaled2.v3i32.v1i32(i32 7, i16 0, i32 254, i32 0, <1 x i32> %a)
  ret <3 x i32> %r
}

; GEN9: "skipped_channel"{{.*}}split into 64 x 16 lanes of svm.scatter4.scaled (
; HPC: "skipped_channel"{{.*}}split into 64 x 16 lanes of svm.scatter4.scaled (
; XE2: "skipped_channel"{{.*}}split into 32 x 32 lanes of lsc.store.quad.stateless and 32 x 32 lanes of lsc.store.quad.stateless (
define void @skipped_channel(<1024 x i1> %p, <1024 x i64> %a, <3072 x i32> %d, i64 %address) {
  call void @llvm.genx.svm.scatter4.scaled.v1024i1.v1024i64.v3072i32(<1024 x i1> %p, i32 11, i16 0, i64 %address, <1024 x i64> %a, <3072 x i32> %d)
  ret void
}

; GEN9: "eight_qwords"{{.*}}split into 4 x 8 lanes of svm.gather (
; HPC: "eight_qwords"{{.*}}split into 2 x 16 lanes of svm.gather (
; XE2: "eight_qwords"{{.*}}split into 2 x 16 lanes of lsc.load.merge.stateless (
define <128 x double> @eight_qwords(<16 x i1> %p, <16 x i64> %a, <128 x double> %d) {
  %r = call <128 x double> @llvm.genx.svm.gather.v128f64.v16i1.v16i64(<16 x i1> %p, i32 3, <16 x i64> %a, <128 x double> %d)
  ret <128 x double> %r
}

; GEN9: "pointers"{{.*}}split into 1 x 3 lanes padded to 4 of svm.gather (
; HPC: "pointers"{{.*}}split into 1 x 3 lanes padded to 4 of svm.gather (
; XE2: "pointers"{{.*}}split into 1 x 3 lanes padded to 4 of lsc.load.merge.stateless (
define <3 x i8*> @pointers(<3 x i1> %p, <3 x i64> %a, <3 x i8*> %d) {
  %r = call <3 x i8*> @llvm.genx.svm.gather.v3p0i8.v3i1.v3i64(<3 x i1> %p, i32 0, <3 x i64> %a, <3 x i8*> %d)
  ret <3 x i8*> %r
}

; GEN9: "stored_bytes"{{.*}}split into 4 x 8 lanes of svm.scatter (
; HPC: "stored_bytes"{{.*}}split into 2 x 16 lanes of svm.scatter (
; XE2: "stored_bytes"{{.*}}split into 1 x 16 lanes of lsc.store.stateless and 1 x 16 lanes of lsc.store.stateless (
define void @stored_bytes(<16 x i1> %p, <16 x i64> %a, <128 x i8> %d) {
  call void @llvm.genx.svm.scatter.v16i1.v16i64.v128i8(<16 x i1> %p, i32 3, <16 x i64> %a, <128 x i8> %d)
  ret void
}

; GEN9: "typed"{{.*}}split into 3 x 8 lanes of gather4.typed (
; HPC: "typed"{{.*}}split into 1 x 16 lanes + 1 x 8 lanes padded to 16 of gather4.typed (
; XE2: "typed"{{.*}}split into 1 x 16 lanes + 1 x 8 lanes padded to 16 of lsc.load.merge.quad.typed.bti (
define <48 x float> @typed(<24 x i1> %p, <24 x i32> %a, <48 x float> %d) {
  %r = call <48 x float> @llvm.genx.gather4.typed.v48f32.v24i1.v24i32(i32 3, <24 x i1> %p, i32 1, <24 x i32> %a, <24 x i32> %a, <24 x i32> zeroinitializer, <48 x float> %d)
  ret <48 x float> %r
}

; GEN9: "dword_atomic"{{.*}}split into 2 x 16 lanes of dword.atomic.add (
; HPC: "dword_atomic"{{.*}}split into 2 x 16 lanes of dword.atomic.add (
; XE2: "dword_atomic"{{.*}}split into 1 x 32 lanes of lsc.xatomic.slm (
define <32 x i32> @dword_atomic(<32 x i1> %p, <32 x i32> %a, <32 x i32> %d) {
  %r = call <32 x i32> @llvm.genx.dword.atomic.add.v32i32.v32i1.v32i32(<32 x i1> %p, i32 254, <32 x i32> %a, <32 x i32> %d, <32 x i32> %d)
  ret <32 x i32> %r
}

; GEN9: "svm_atomic"{{.*}}split into 2 x 8 lanes of svm.atomic.cmpxchg (
; HPC: "svm_atomic"{{.*}}split into 1 x 16 lanes of lsc.xatomic.stateless (
; XE2: "svm_atomic"{{.*}}split into 1 x 16 lanes of lsc.xatomic.stateless (
define <16 x i64> @svm_atomic(<16 x i1> %p, <16 x i64> %a, <16 x i64> %d) {
  %r = call <16 x i64> @llvm.genx.svm.atomic.cmpxchg.v16i64.v16i1.v16i64(<16 x i1> %p, <16 x i64> %a, <16 x i64> %d, <16 x i64> %d, <16 x i64> %d)
  ret <16 x i64> %r
}

; GEN9: "block"{{.*}}split into 2 x 128 bytes + 1 x 16 bytes of oword.st (
; HPC: "block"{{.*}}split into 2 x 128 bytes + 1 x 16 bytes of oword.st (
; XE2: "block"{{.*}}split into 1 x 256 bytes + 1 x 16 bytes of lsc.store.bti (
define void @block(<68 x i32> %d, i32 %at) {
  call void @llvm.genx.oword.st.v68i32(i32 1, i32 %at, <68 x i32> %d)
  ret void
}

; GEN9: "ragged_block"{{.*}}split into 1 x 32 bytes + 1 x 16 bytes of svm.block.ld and 1 x 6 lanes padded to 8 of svm.gather (
; HPC: "ragged_block"{{.*}}split into 1 x 32 bytes + 1 x 16 bytes of svm.block.ld and 1 x 6 lanes padded to 8 of svm.gather (
; XE2: "ragged_block"{{.*}}split into 1 x 32 bytes + 1 x 16 bytes of lsc.load.stateless and 1 x 6 lanes padded to 8 of lsc.load.stateless (
define <27 x i16> @ragged_block(i64 %address) {
  %r = call <27 x i16> @llvm.genx.svm.block.ld.v27i16.i64(i64 %address)
  ret <27 x i16> %r
}

declare <33 x float> @llvm.genx.gather.scaled.v33f32.v33i1.v33i32(<33 x i1>, i32, i16, i32, i32, <33 x i32>, <33 x float>)
declare void @llvm.genx.scatter.scaled.v4096i1.v4096i32.v4096i32(<4096 x i1>, i32, i16, i32, i32, <4096 x i32>, <4096 x i32>)
declare <60 x i32> @llvm.genx.gather4.scaled.v60i32.v20i1.v20i32(<20 x i1>, i32, i16, i32, i32, <20 x i32>, <60 x i32>)
declare <3 x i32> @llvm.genx.gather4.scaled2.v3i32.v1i32(i32, i16, i32, i32, <1 x i32>)
declare void @llvm.genx.svm.scatter4.scaled.v1024i1.v1024i64.v3072i32(<1024 x i1>, i32, i16, i64, <1024 x i64>, <3072 x i32>)
declare <128 x double> @llvm.genx.svm.gather.v128f64.v16i1.v16i64(<16 x i1>, i32, <16 x i64>, <128 x double>)
declare <3 x i8*> @llvm.genx.svm.gather.v3p0i8.v3i1.v3i64(<3 x i1>, i32, <3 x i64>, <3 x i8*>)
declare void @llvm.genx.svm.scatter.v16i1.v16i64.v128i8(<16 x i1>, i32, <16 x i64>, <128 x i8>)
declare <48 x float> @llvm.genx.gather4.typed.v48f32.v24i1.v24i32(i32, <24 x i1>, i32, <24 x i32>, <24 x i32>, <24 x i32>, <48 x float>)
declare <32 x i32> @llvm.genx.dword.atomic.add.v32i32.v32i1.v32i32(<32 x i1>, i32, <32 x i32>, <32 x i32>, <32 x i32>)
declare <16 x i64> @llvm.genx.svm.atomic.cmpxchg.v16i64.v16i1.v16i64(<16 x i1>, <16 x i64>, <16 x i64>, <16 x i64>, <16 x i64>)
declare void @llvm.genx.oword.st.v68i32(i32, i32, <68 x i32>)
declare <27 x i16> @llvm.genx.svm.block.ld.v27i16.i64(i64)

; LSC messages are cut by lanes and by payload.
; RUN: %opt -passes='genx-lower<cpu=XeHPG>,genx-verify<cpu=XeHPG>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=HPG
; RUN: %opt -passes='genx-lower<cpu=XeHPC>,genx-verify<cpu=XeHPC>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=HPC
; RUN: %opt -passes='genx-lower<cpu=XeHPG>' -S %s | FileCheck %s

; HPG: "load"{{.*}}split into 1 x 16 lanes + 1 x 8 lanes of lsc.load.slm (
; HPC: "load"{{.*}}split into 1 x 24 lanes padded to 32 of lsc.load.slm (
define <24 x i32> @load(<24 x i1> %p, <24 x i32> %a) {
  %r = call <24 x i32> @llvm.genx.lsc.load.slm.v24i32.v24i1.v24i32(<24 x i1> %p, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <24 x i32> %a, i32 0)
  ret <24 x i32> %r
}

; HPG: "narrow_pairs"{{.*}}split into 1 x 4 lanes padded to 16 of lsc.load.slm (
; HPC: "narrow_pairs"{{.*}}split into 1 x 4 lanes padded to 16 of lsc.load.slm (
define <8 x i32> @narrow_pairs(<4 x i1> %p, <4 x i32> %a) {
  %r = call <8 x i32> @llvm.genx.lsc.load.slm.v8i32.v4i1.v4i32(<4 x i1> %p, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 2, i8 1, i8 0, <4 x i32> %a, i32 0)
  ret <8 x i32> %r
}

; HPG: "payload"{{.*}}split into 4 x 16 lanes of lsc.store.slm (
; HPC: "payload"{{.*}}split into 2 x 16 lanes of lsc.store.slm (
define void @payload(<32 x i1> %p, <32 x i32> %a, <256 x i32> %d) {
  call void @llvm.genx.lsc.store.slm.v32i1.v32i32.v256i32(<32 x i1> %p, i8 4, i8 0, i8 0, i16 1, i32 0, i8 3, i8 5, i8 1, i8 0, <32 x i32> %a, <256 x i32> %d, i32 0)
  ret void
}

; HPG: "prefetch"{{.*}}split into 4 x 16 lanes of lsc.prefetch.bti (
; HPC: "prefetch"{{.*}}split into 2 x 32 lanes of lsc.prefetch.bti (
define void @prefetch(<64 x i1> %p, <64 x i32> %a) {
  call void @llvm.genx.lsc.prefetch.bti.v64i1.v64i32(<64 x i1> %p, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <64 x i32> %a, i32 1)
  ret void
}

; HPG: "atomic"{{.*}}split into 3 x 16 lanes of lsc.xatomic.bti (
; HPC: "atomic"{{.*}}split into 1 x 32 lanes + 1 x 16 lanes of lsc.xatomic.bti (
define <48 x i32> @atomic(<48 x i1> %p, <48 x i32> %a, <48 x i32> %d) {
  %r = call <48 x i32> @llvm.genx.lsc.xatomic.bti.v48i32.v48i1.v48i32(<48 x i1> %p, i8 12, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <48 x i32> %a, <48 x i32> %d, <48 x i32> %d, i32 1, <48 x i32> %d)
  ret <48 x i32> %r
}

; HPG: "quad"{{.*}}split into 1 x 16 lanes of lsc.store.quad.slm and 1 x 16 lanes of lsc.store.quad.slm (
; HPC: "quad"{{.*}}split into 1 x 16 lanes of lsc.store.quad.slm and 1 x 16 lanes of lsc.store.quad.slm (
define void @quad(<16 x i1> %p, <16 x i32> %a, <32 x i32> %d) {
  call void @llvm.genx.lsc.store.quad.slm.v16i1.v16i32.v32i32(<16 x i1> %p, i8 6, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 5, <16 x i32> %a, <32 x i32> %d, i32 0)
  ret void
}

; CHECK-LABEL: @transposed(
; CHECK: @llvm.genx.lsc.load.stateless.v32i64.v1i1.v1i64({{.*}}, i16 1, i32 0, i8 4, i8 7, i8 2,
; CHECK: @llvm.genx.lsc.load.stateless.v32i64.v1i1.v1i64({{.*}}, i16 1, i32 256, i8 4, i8 7, i8 2,
define <64 x i64> @transposed(<1 x i1> %p, <1 x i64> %a) {
  %r = call <64 x i64> @llvm.genx.lsc.load.stateless.v64i64.v1i1.v1i64(<1 x i1> %p, i8 0, i8 0, i8 0, i16 1, i32 0, i8 4, i8 8, i8 2, i8 0, <1 x i64> %a, i32 0)
  ret <64 x i64> %r
}

; The back end would keep only four of the old lanes.
; CHECK-LABEL: @merge(
; CHECK-NEXT: [[R:%.+]] = call <16 x i32> @llvm.genx.lsc.load.bti.v16i32.v16i1.v16i32(<16 x i1> %p,
; CHECK-NEXT: %r = select <16 x i1> %p, <16 x i32> [[R]], <16 x i32> %d
define <16 x i32> @merge(<16 x i1> %p, <16 x i32> %a, <16 x i32> %d) {
  %r = call <16 x i32> @llvm.genx.lsc.load.merge.bti.v16i32.v16i1.v16i32(<16 x i1> %p, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i32> %a, i32 1, <16 x i32> %d)
  ret <16 x i32> %r
}

; The back end would add the offset to the upper lanes under the predicate of the lower ones.
; CHECK-LABEL: @offset(
; CHECK-NEXT: [[BY:%.+]] = select <16 x i1> %p, <16 x i64> {{(splat \(|<)}}i64 24{{.*}}, <16 x i64> zeroinitializer
; CHECK-NEXT: [[A:%.+]] = add <16 x i64> %a, [[BY]]
; CHECK-NEXT: @llvm.genx.lsc.load.stateless.v16i32.v16i1.v16i64({{.*}}, i16 1, i32 0, {{.*}} [[A]], i32 0)
define <16 x i32> @offset(<16 x i1> %p, <16 x i64> %a) {
  %r = call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32.v16i1.v16i64(<16 x i1> %p, i8 0, i8 0, i8 0, i16 1, i32 24, i8 3, i8 1, i8 1, i8 0, <16 x i64> %a, i32 0)
  ret <16 x i32> %r
}

declare <24 x i32> @llvm.genx.lsc.load.slm.v24i32.v24i1.v24i32(<24 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <24 x i32>, i32)
declare <8 x i32> @llvm.genx.lsc.load.slm.v8i32.v4i1.v4i32(<4 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <4 x i32>, i32)
declare void @llvm.genx.lsc.store.slm.v32i1.v32i32.v256i32(<32 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <32 x i32>, <256 x i32>, i32)
declare void @llvm.genx.lsc.prefetch.bti.v64i1.v64i32(<64 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <64 x i32>, i32)
declare <48 x i32> @llvm.genx.lsc.xatomic.bti.v48i32.v48i1.v48i32(<48 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <48 x i32>, <48 x i32>, <48 x i32>, i32, <48 x i32>)
declare void @llvm.genx.lsc.store.quad.slm.v16i1.v16i32.v32i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, <32 x i32>, i32)
declare <64 x i64> @llvm.genx.lsc.load.stateless.v64i64.v1i1.v1i64(<1 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <1 x i64>, i32)
declare <16 x i32> @llvm.genx.lsc.load.merge.bti.v16i32.v16i1.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, i32, <16 x i32>)
declare <16 x i32> @llvm.genx.lsc.load.stateless.v16i32.v16i1.v16i64(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i64>, i32)

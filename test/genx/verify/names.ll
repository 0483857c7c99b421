; Names, and the cpus that have them. A function without a CHECK line is legal.
; Warnings are printed before errors, so they come first.
; RUN: not %opt -passes='genx-verify' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning: -DSAYS=error: -DLEFT=
; RUN: %opt -passes='genx-lower' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning: -DSAYS=warning: -DLEFT=' left as it is, although'

; CHECK: warning: {{.*}}"misspelt": {{[^ ]*}}[[LEFT]] no GenX intrinsic is known by this name
define <16 x i32> @misspelt(<16 x i1> %a, <16 x i64> %b, <16 x i32> %c) "target-cpu"="skl" {
  %r = call <16 x i32> @llvm.genx.svm.gathr.v16i32.v16i1.v16i64(<16 x i1> %a, i32 0, <16 x i64> %b, <16 x i32> %c)
  ret <16 x i32> %r
}

; CHECK: warning: {{.*}}"longer": {{[^ ]*}}[[LEFT]] no GenX intrinsic is known by this name
define <16 x i32> @longer(<16 x i32> %a, <16 x i32> %b) "target-cpu"="skl" {
  %r = call <16 x i32> @llvm.genx.rol.left.v16i32(<16 x i32> %a, <16 x i32> %b)
  ret <16 x i32> %r
}

; CHECK: warning: {{.*}}"shorter": {{[^ ]*}}[[LEFT]] no GenX intrinsic is known by this name
define void @shorter(i32 %a) "target-cpu"="skl" {
  call void @llvm.genx.set.sr0(i32 %a)
  ret void
}

; CHECK: warning: {{.*}}"arrive": {{[^ ]*}}[[LEFT]] IGC 1.0.12504 cannot build it; 2.40 can
define void @arrive() "target-cpu"="pvc" {
  call void @llvm.genx.nbarrier.arrive(i8 0, i8 0, i8 1, i8 1)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"rol_skl": {{[^ ]*}}[[LEFT]] Gen9 has no rol
define <16 x i32> @rol_skl(<16 x i32> %a, <16 x i32> %b) "target-cpu"="skl" {
  %r = call <16 x i32> @llvm.genx.rol.v16i32.v16i32(<16 x i32> %a, <16 x i32> %b)
  ret <16 x i32> %r
}

define <16 x i32> @rol(<16 x i32> %a, <16 x i32> %b) "target-cpu"="icllp" {
  %r = call <16 x i32> @llvm.genx.rol.v16i32.v16i32(<16 x i32> %a, <16 x i32> %b)
  ret <16 x i32> %r
}

define void @sr0(i32 %a) "target-cpu"="skl" {
  call void @llvm.genx.set.sr0.2(i32 %a)
  ret void
}

define void @output(<16 x i32> %a) "target-cpu"="skl" {
  call void @llvm.genx.output.1.v16i32(<16 x i32> %a)
  ret void
}

define <16 x i8> @bf8(<16 x half> %a, <16 x i8> %b) "target-cpu"="ptl" {
  %r = call <16 x i8> @llvm.genx.biased.rounding.bf8.v16i8.v16f16(<16 x half> %a, <16 x i8> %b)
  ret <16 x i8> %r
}

; CHECK: [[SAYS]] {{.*}}"bf8_bmg": {{[^ ]*}}[[LEFT]] Xe2 has no biased.rounding.bf8
define <16 x i8> @bf8_bmg(<16 x half> %a, <16 x i8> %b) "target-cpu"="bmg" {
  %r = call <16 x i8> @llvm.genx.biased.rounding.bf8.v16i8.v16f16(<16 x half> %a, <16 x i8> %b)
  ret <16 x i8> %r
}

; CHECK: [[SAYS]] {{.*}}"nibbles": {{[^ ]*}}[[LEFT]] Xe2 has no 4bit.downconvert
define <16 x i32> @nibbles(<16 x i32> %a, <16 x i32> %b, <16 x i32> %c) "target-cpu"="bmg" {
  %r = call <16 x i32> @llvm.genx.4bit.downconvert.v16i32(<16 x i32> %a, <16 x i32> %b, <16 x i32> %c, i8 1, i8 0, i8 0)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"reduce": {{[^ ]*}}[[LEFT]] Xe3 has no mxfp.reduce.32x32
define <32 x i16> @reduce(<1024 x i16> %a) "target-cpu"="ptl" {
  %r = call <32 x i16> @llvm.genx.mxfp.reduce.32x32.v32i16(<1024 x i16> %a)
  ret <32 x i16> %r
}

; CHECK: [[SAYS]] {{.*}}"sampler": {{[^ ]*}}[[LEFT]] XeHPC has no 3d.sample
define <16 x float> @sampler(<16 x i1> %a) "target-cpu"="pvc" {
  %r = call <16 x float> @llvm.genx.3d.sample.v16f32(i32 0, <16 x i1> %a)
  ret <16 x float> %r
}

define <16 x i32> @media(i32 %a, i32 %b) "target-cpu"="bmg" {
  %r = call <16 x i32> @llvm.genx.media.ld.v16i32(i32 0, i32 1, i32 0, i32 32, i32 %a, i32 %b)
  ret <16 x i32> %r
}

define void @fence() "target-cpu"="bmg" {
  call void @llvm.genx.fence(i8 1)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"nowhere": {{[^ ]*}}[[LEFT]] IGC 2.40 builds transpose.ld for no cpu
define <16 x i32> @nowhere(i32 %a, i32 %b) "target-cpu"="skl" {
  %r = call <16 x i32> @llvm.genx.transpose.ld.v16i32(i32 1, i32 4, i32 %a, i32 %b)
  ret <16 x i32> %r
}

declare <16 x i32> @llvm.genx.svm.gathr.v16i32.v16i1.v16i64(<16 x i1>, i32, <16 x i64>, <16 x i32>)
declare <16 x i32> @llvm.genx.rol.left.v16i32(<16 x i32>, <16 x i32>)
declare void @llvm.genx.set.sr0(i32)
declare <16 x i32> @llvm.genx.rol.v16i32.v16i32(<16 x i32>, <16 x i32>)
declare void @llvm.genx.set.sr0.2(i32)
declare void @llvm.genx.output.1.v16i32(<16 x i32>)
declare <16 x i8> @llvm.genx.biased.rounding.bf8.v16i8.v16f16(<16 x half>, <16 x i8>)
declare <16 x i32> @llvm.genx.4bit.downconvert.v16i32(<16 x i32>, <16 x i32>, <16 x i32>, i8, i8, i8)
declare <32 x i16> @llvm.genx.mxfp.reduce.32x32.v32i16(<1024 x i16>)
declare <16 x float> @llvm.genx.3d.sample.v16f32(i32, <16 x i1>)
declare <16 x i32> @llvm.genx.media.ld.v16i32(i32, i32, i32, i32, i32, i32)
declare void @llvm.genx.fence(i8)
declare <16 x i32> @llvm.genx.transpose.ld.v16i32(i32, i32, i32, i32)
declare void @llvm.genx.nbarrier.arrive(i8, i8, i8, i8)

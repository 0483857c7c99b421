; The rules of messages that no split mends. A function without a CHECK line is legal.
; Warnings are printed before errors, so they come first.
; RUN: not %opt -passes='genx-verify' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning: -DSAYS=error: -DLEFT=
; RUN: %opt -passes='genx-lower' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning: -DSAYS=warning: -DLEFT=' left as it is, although'

; CHECK: warning: {{.*}}"local_qwords_emulated": {{[^ ]*}}[[LEFT]] IGC 1.0.12504 cannot build it; 2.40 can
define <16 x i64> @local_qwords_emulated(<16 x i1> %a, <16 x i32> %b, <16 x i64> %c) "target-cpu"="pvc" {
  %r = call <16 x i64> @llvm.genx.lsc.xatomic.slm.v16i64(<16 x i1> %a, i8 12, i8 0, i8 0, i16 1, i32 0, i8 4, i8 1, i8 1, i8 0, <16 x i32> %b, <16 x i64> %c, <16 x i64> undef, i32 0, <16 x i64> undef)
  ret <16 x i64> %r
}

; CHECK: [[SAYS]] {{.*}}"write_back_load": {{[^ ]*}}[[LEFT]] on XeHPG a load cannot have the cache hints L1 write-back, L3 write-back
define <16 x i32> @write_back_load(<16 x i1> %a, <16 x i64> %b) "target-cpu"="dg2" {
  %r = call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1> %a, i8 0, i8 3, i8 3, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, i32 0)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"half_default": {{[^ ]*}}[[LEFT]] on Xe2 a load cannot have the cache hints L1 default, L3 cached
define <16 x i32> @half_default(<16 x i1> %a, <16 x i64> %b) "target-cpu"="bmg" {
  %r = call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1> %a, i8 0, i8 0, i8 2, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, i32 0)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"no_such_hint": {{[^ ]*}}[[LEFT]] on Xe2 a load cannot have the cache hints L1 9, L3 cached
define <16 x i32> @no_such_hint(<16 x i1> %a, <16 x i64> %b) "target-cpu"="bmg" {
  %r = call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1> %a, i8 0, i8 9, i8 2, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, i32 0)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"const_cached_early": {{[^ ]*}}[[LEFT]] on XeHPC a load cannot have the cache hints L1 cached, L3 const-cached
define <16 x i32> @const_cached_early(<16 x i1> %a, <16 x i64> %b) "target-cpu"="pvc" {
  %r = call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1> %a, i8 0, i8 2, i8 7, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, i32 0)
  ret <16 x i32> %r
}

define <16 x i32> @const_cached(<16 x i1> %a, <16 x i64> %b) "target-cpu"="bmg" {
  %r = call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1> %a, i8 0, i8 2, i8 7, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, i32 0)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"three_levels_early": {{[^ ]*}}[[LEFT]] Xe2 takes hints for two levels of cache, not three
define <16 x i32> @three_levels_early(<16 x i1> %a, <16 x i64> %b) "target-cpu"="bmg" {
  %r = call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1> %a, i8 0, i8 2, i8 34, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, i32 0)
  ret <16 x i32> %r
}

define <16 x i32> @three_levels(<16 x i1> %a, <16 x i64> %b) "target-cpu"="cri" {
  %r = call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1> %a, i8 0, i8 2, i8 34, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, i32 0)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"cached_store": {{[^ ]*}}[[LEFT]] on XeHPC a store cannot have the cache hints L1 cached, L3 cached
define void @cached_store(<16 x i1> %a, <16 x i64> %b, <16 x i32> %c) "target-cpu"="pvc" {
  call void @llvm.genx.lsc.store.stateless.v16i32(<16 x i1> %a, i8 4, i8 2, i8 2, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, <16 x i32> %c, i32 0)
  ret void
}

define void @write_back_store(<16 x i1> %a, <16 x i64> %b, <16 x i32> %c) "target-cpu"="pvc" {
  call void @llvm.genx.lsc.store.stateless.v16i32(<16 x i1> %a, i8 4, i8 3, i8 3, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, <16 x i32> %c, i32 0)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"write_back_everywhere": {{[^ ]*}}[[LEFT]] on Xe3P a store cannot have the cache hints L1 write-back, L2 write-back, L3 write-back
define void @write_back_everywhere(<16 x i1> %a, <16 x i64> %b, <16 x i32> %c) "target-cpu"="cri" {
  call void @llvm.genx.lsc.store.stateless.v16i32(<16 x i1> %a, i8 4, i8 3, i8 51, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, <16 x i32> %c, i32 0)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"cached_atomic": {{[^ ]*}}[[LEFT]] on XeHPC an atomic cannot have the cache hints L1 write-back, L3 write-back
define <16 x i32> @cached_atomic(<16 x i1> %a, <16 x i64> %b, <16 x i32> %c) "target-cpu"="pvc" {
  %r = call <16 x i32> @llvm.genx.lsc.xatomic.stateless.v16i32(<16 x i1> %a, i8 12, i8 3, i8 3, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %b, <16 x i32> %c, <16 x i32> undef, i32 0, <16 x i32> undef)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"byte_atomic": {{[^ ]*}}[[LEFT]] an atomic has 16-, 32- or 64-bit data, not 8-bit
define <16 x i32> @byte_atomic(<16 x i1> %a, <16 x i64> %b, <16 x i32> %c) "target-cpu"="dg2" {
  %r = call <16 x i32> @llvm.genx.lsc.xatomic.stateless.v16i32(<16 x i1> %a, i8 12, i8 0, i8 0, i16 1, i32 0, i8 5, i8 1, i8 1, i8 0, <16 x i64> %b, <16 x i32> %c, <16 x i32> undef, i32 0, <16 x i32> undef)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"packed_words": {{[^ ]*}}[[LEFT]] a 16-bit atomic holds each lane in a dword, which is data size 6
define <16 x i16> @packed_words(<16 x i1> %a, <16 x i64> %b, <16 x i16> %c) "target-cpu"="dg2" {
  %r = call <16 x i16> @llvm.genx.lsc.xatomic.stateless.v16i16(<16 x i1> %a, i8 12, i8 0, i8 0, i16 1, i32 0, i8 2, i8 1, i8 1, i8 0, <16 x i64> %b, <16 x i16> %c, <16 x i16> undef, i32 0, <16 x i16> undef)
  ret <16 x i16> %r
}

define <16 x i32> @word_atomic(<16 x i1> %a, <16 x i64> %b, <16 x i32> %c) "target-cpu"="dg2" {
  %r = call <16 x i32> @llvm.genx.lsc.xatomic.stateless.v16i32(<16 x i1> %a, i8 12, i8 0, i8 0, i16 1, i32 0, i8 6, i8 1, i8 1, i8 0, <16 x i64> %b, <16 x i32> %c, <16 x i32> undef, i32 0, <16 x i32> undef)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"local_qwords_early": {{[^ ]*}}[[LEFT]] XeHPG has no 64-bit atomics on local memory
define <16 x i64> @local_qwords_early(<16 x i1> %a, <16 x i32> %b, <16 x i64> %c) "target-cpu"="dg2" {
  %r = call <16 x i64> @llvm.genx.lsc.xatomic.slm.v16i64(<16 x i1> %a, i8 12, i8 0, i8 0, i16 1, i32 0, i8 4, i8 1, i8 1, i8 0, <16 x i32> %b, <16 x i64> %c, <16 x i64> undef, i32 0, <16 x i64> undef)
  ret <16 x i64> %r
}

define <16 x i64> @local_qwords(<16 x i1> %a, <16 x i32> %b, <16 x i64> %c) "target-cpu"="bmg" {
  %r = call <16 x i64> @llvm.genx.lsc.xatomic.slm.v16i64(<16 x i1> %a, i8 12, i8 0, i8 0, i16 1, i32 0, i8 4, i8 1, i8 1, i8 0, <16 x i32> %b, <16 x i64> %c, <16 x i64> undef, i32 0, <16 x i64> undef)
  ret <16 x i64> %r
}

; CHECK: [[SAYS]] {{.*}}"local_sum_of_bits": {{[^ ]*}}[[LEFT]] Xe2 lacks this atomic on 32-bit data, and the back end emulates it only for float elements
define <16 x i32> @local_sum_of_bits(<16 x i1> %a, <16 x i32> %b, <16 x i32> %c) "target-cpu"="bmg" {
  %r = call <16 x i32> @llvm.genx.lsc.xatomic.slm.v16i32(<16 x i1> %a, i8 19, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i32> %b, <16 x i32> %c, <16 x i32> undef, i32 0, <16 x i32> undef)
  ret <16 x i32> %r
}

define <16 x float> @local_sum(<16 x i1> %a, <16 x i32> %b, <16 x float> %c) "target-cpu"="bmg" {
  %r = call <16 x float> @llvm.genx.lsc.xatomic.slm.v16f32(<16 x i1> %a, i8 19, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i32> %b, <16 x float> %c, <16 x float> undef, i32 0, <16 x float> undef)
  ret <16 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"double_minimum": {{[^ ]*}}[[LEFT]] Xe2 lacks this atomic on 64-bit data, and the back end does not emulate it for a surface
define <16 x double> @double_minimum(<16 x i1> %a, <16 x i32> %b, <16 x double> %c) "target-cpu"="bmg" {
  %r = call <16 x double> @llvm.genx.lsc.xatomic.bti.v16f64(<16 x i1> %a, i8 21, i8 0, i8 0, i16 1, i32 0, i8 4, i8 1, i8 1, i8 0, <16 x i32> %b, <16 x double> %c, <16 x double> undef, i32 0, <16 x double> undef)
  ret <16 x double> %r
}

; CHECK: [[SAYS]] {{.*}}"legacy_type": {{[^ ]*}}[[LEFT]] the elements must be integers for this operation
define <16 x float> @legacy_type(<16 x i1> %a, <16 x i32> %b, <16 x float> %c, <16 x float> %d) "target-cpu"="skl" {
  %r = call <16 x float> @llvm.genx.dword.atomic.min.v16f32(<16 x i1> %a, i32 1, <16 x i32> %b, <16 x float> %c, <16 x float> %d)
  ret <16 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"local_prefetch": {{[^ ]*}}[[LEFT]] local memory has no cache, and so no prefetch
define void @local_prefetch(<16 x i1> %a, <16 x i32> %b) "target-cpu"="dg2" {
  call void @llvm.genx.lsc.prefetch.slm.v16i1(<16 x i1> %a, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i32> %b, i32 0)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"constant_surface": {{[^ ]*}}[[LEFT]] Xe3P has no binding table, so a surface must come from a kernel argument
define <16 x i32> @constant_surface(<16 x i1> %a, <16 x i32> %b) "target-cpu"="cri" {
  %r = call <16 x i32> @llvm.genx.lsc.load.bti.v16i32(<16 x i1> %a, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i32> %b, i32 1)
  ret <16 x i32> %r
}

define <16 x i32> @argument_surface(<16 x i1> %a, <16 x i32> %b, i32 %c) "target-cpu"="cri" {
  %r = call <16 x i32> @llvm.genx.lsc.load.bti.v16i32(<16 x i1> %a, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i32> %b, i32 %c)
  ret <16 x i32> %r
}

; CHECK: [[SAYS]] {{.*}}"fence_without_lsc": {{[^ ]*}}[[LEFT]] XeLP has no lsc.fence
define void @fence_without_lsc(<16 x i1> %a) "target-cpu"="tgl" {
  call void @llvm.genx.lsc.fence.v16i1(<16 x i1> %a, i8 0, i8 0, i8 0)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"fence_scope": {{[^ ]*}}[[LEFT]] the scope must be from 0 to 6, not 7
define void @fence_scope(<16 x i1> %a) "target-cpu"="dg2" {
  call void @llvm.genx.lsc.fence.v16i1(<16 x i1> %a, i8 0, i8 0, i8 7)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"fence_unknown": {{[^ ]*}}[[LEFT]] the cache operation must be a constant
define void @fence_unknown(<16 x i1> %a, i8 %b) "target-cpu"="dg2" {
  call void @llvm.genx.lsc.fence.v16i1(<16 x i1> %a, i8 0, i8 %b, i8 0)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"local_fence": {{[^ ]*}}[[LEFT]] a fence of local memory has no cache operation, and the group's scope
define void @local_fence(<16 x i1> %a) "target-cpu"="dg2" {
  call void @llvm.genx.lsc.fence.v16i1(<16 x i1> %a, i8 3, i8 1, i8 0)
  ret void
}

define void @global_fence(<16 x i1> %a) "target-cpu"="dg2" {
  call void @llvm.genx.lsc.fence.v16i1(<16 x i1> %a, i8 0, i8 1, i8 3)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"discard": {{[^ ]*}}[[LEFT]] Xe2 has no fence that discards
define void @discard(<16 x i1> %a) "target-cpu"="bmg" {
  call void @llvm.genx.lsc.fence.v16i1(<16 x i1> %a, i8 0, i8 3, i8 0)
  ret void
}

; CHECK: [[SAYS]] {{.*}}"float_sum": {{[^ ]*}}[[LEFT]] XeLP has no atomic sums of floats
define <16 x float> @float_sum(<16 x i1> %a, <16 x i32> %b, <16 x float> %c) "target-cpu"="tgl" {
  %r = call <16 x float> @llvm.genx.dword.atomic2.fadd.v16f32(<16 x i1> %a, i32 1, <16 x i32> %b, <16 x float> %c)
  ret <16 x float> %r
}

; CHECK: [[SAYS]] {{.*}}"typed_floats": {{[^ ]*}}[[LEFT]] a typed surface has no atomics on floats
define <8 x float> @typed_floats(<8 x i1> %a, <8 x float> %b, <8 x i32> %c) "target-cpu"="dg2" {
  %r = call <8 x float> @llvm.genx.typed.atomic.fmin.v8f32(<8 x i1> %a, i32 1, <8 x float> %b, <8 x i32> %c, <8 x i32> %c, <8 x i32> %c, <8 x i32> %c)
  ret <8 x float> %r
}

declare <8 x float> @llvm.genx.typed.atomic.fmin.v8f32(<8 x i1>, i32, <8 x float>, <8 x i32>, <8 x i32>, <8 x i32>, <8 x i32>)
declare <16 x float> @llvm.genx.dword.atomic2.fadd.v16f32(<16 x i1>, i32, <16 x i32>, <16 x float>)
declare <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i64>, i32)
declare void @llvm.genx.lsc.store.stateless.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i64>, <16 x i32>, i32)
declare <16 x i32> @llvm.genx.lsc.xatomic.stateless.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i64>, <16 x i32>, <16 x i32>, i32, <16 x i32>)
declare <16 x i16> @llvm.genx.lsc.xatomic.stateless.v16i16(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i64>, <16 x i16>, <16 x i16>, i32, <16 x i16>)
declare <16 x i64> @llvm.genx.lsc.xatomic.slm.v16i64(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, <16 x i64>, <16 x i64>, i32, <16 x i64>)
declare <16 x i32> @llvm.genx.lsc.xatomic.slm.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, <16 x i32>, <16 x i32>, i32, <16 x i32>)
declare <16 x float> @llvm.genx.lsc.xatomic.slm.v16f32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, <16 x float>, <16 x float>, i32, <16 x float>)
declare <16 x double> @llvm.genx.lsc.xatomic.bti.v16f64(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, <16 x double>, <16 x double>, i32, <16 x double>)
declare <16 x float> @llvm.genx.dword.atomic.min.v16f32(<16 x i1>, i32, <16 x i32>, <16 x float>, <16 x float>)
declare void @llvm.genx.lsc.prefetch.slm.v16i1(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, i32)
declare <16 x i32> @llvm.genx.lsc.load.bti.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, i32)
declare void @llvm.genx.lsc.fence.v16i1(<16 x i1>, i8, i8, i8)

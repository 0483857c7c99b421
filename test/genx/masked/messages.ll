; The address space, the cpu, the element and the alignment pick the message.
; RUN: %opt -passes='genx-masked<cpu=Gen9>' -S %s | FileCheck %s --check-prefixes=CHECK,LEGACY --implicit-check-not=llvm.masked
; RUN: %opt -passes='genx-masked<cpu=XeHPG>' -S %s | FileCheck %s --check-prefixes=CHECK,LSC,SELECT --implicit-check-not=llvm.masked
; RUN: %opt -passes='genx-masked<cpu=Xe2>' -S %s | FileCheck %s --check-prefixes=CHECK,LSC,MERGE --implicit-check-not=llvm.masked
; RUN: %opt -passes='genx-lower<cpu=Gen9>,genx-verify<cpu=Gen9>' -S %s -o %t
; RUN: %opt -passes='genx-lower<cpu=Gen9>' -S < %t | tail -n +2 | diff - <(tail -n +2 %t)

target datalayout = "e-p:64:64-p3:32:32-i64:64"

; CHECK-LABEL: @global(
; CHECK:  [[A:%.*]] = ptrtoint {{.*}} %p to <24 x i64>
; LEGACY: %r = call <24 x i32> @llvm.genx.svm.gather.v24i32.v24i1.v24i64(<24 x i1> %m, i32 0, <24 x i64> [[A]], <24 x i32> %old)
; SELECT: [[L:%.*]] = call <24 x i32> @llvm.genx.lsc.load.stateless.v24i32.v24i1.v24i64(<24 x i1> %m, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <24 x i64> [[A]], i32 0)
; SELECT: %r = select <24 x i1> %m, <24 x i32> [[L]], <24 x i32> %old
; MERGE:  %r = call <24 x i32> @llvm.genx.lsc.load.merge.stateless.{{.*}}(<24 x i1> %m, {{.*}} [[A]], i32 0, <24 x i32> %old)
define <24 x i32> @global(<24 x i32 addrspace(1)*> %p, <24 x i1> %m, <24 x i32> %old) {
  %r = call <24 x i32> @llvm.masked.gather.v24i32.v24p1i32(<24 x i32 addrspace(1)*> %p, i32 4, <24 x i1> %m, <24 x i32> %old)
  ret <24 x i32> %r
}

; CHECK-LABEL: @private_and_constant(
; LEGACY-COUNT-2: @llvm.genx.svm.gather.v4i64.v4i1.v4i64(
; LSC-COUNT-2:    @llvm.genx.lsc.load.{{(merge.)?}}stateless.v4i64.v4i1.v4i64({{.*}} i32 0, i8 4, i8 1, i8 1,
define <4 x double> @private_and_constant(<4 x double*> %p, <4 x double addrspace(2)*> %c, <4 x i1> %m) {
  %a = call <4 x double> @llvm.masked.gather.v4f64.v4p0f64(<4 x double*> %p, i32 8, <4 x i1> %m, <4 x double> undef)
  %b = call <4 x double> @llvm.masked.gather.v4f64.v4p2f64(<4 x double addrspace(2)*> %c, i32 8, <4 x i1> %m, <4 x double> %a)
  ret <4 x double> %b
}

; Each space has its own pointer width, for addresses and for elements.
; CHECK-LABEL: @local_pointers(
; CHECK:  [[A:%.*]] = ptrtoint {{.*}} %p to <4 x i32>
; LEGACY: [[L:%.*]] = call <4 x i32> @llvm.genx.gather.scaled.v4i32.v4i1.v4i32(<4 x i1> %m, i32 2, i16 0, i32 254, i32 0, <4 x i32> [[A]], <4 x i32> undef)
; LSC:    [[L:%.*]] = call <4 x i32> @llvm.genx.lsc.load.slm.v4i32.v4i1.v4i32(<4 x i1> %m, {{.*}} [[A]], i32 0)
; CHECK:  %r = inttoptr <4 x i32> [[L]] to
define <4 x i8 addrspace(3)*> @local_pointers(<4 x i8 addrspace(3)* addrspace(3)*> %p, <4 x i1> %m) {
  %r = call <4 x i8 addrspace(3)*> @llvm.masked.gather.v4p3i8.v4p3p3i8(<4 x i8 addrspace(3)* addrspace(3)*> %p, i32 4, <4 x i1> %m, <4 x i8 addrspace(3)*> undef)
  ret <4 x i8 addrspace(3)*> %r
}

; CHECK-LABEL: @halves(
; LEGACY: call <16 x i8> @llvm.genx.svm.gather.v16i8.v4i1.v4i64(<4 x i1> %m, i32 1,
; LSC:    call <4 x i32> @llvm.genx.lsc.load.{{(merge.)?}}stateless.{{.*}} i32 0, i8 6, i8 1, i8 1,
; SELECT: select <4 x i1> %m, <4 x i32>
; CHECK:  trunc <4 x i32> {{.*}} to <4 x i16>
define <4 x bfloat> @halves(<4 x bfloat addrspace(1)*> %p, <4 x i1> %m, <4 x bfloat> %old) {
  %r = call <4 x bfloat> @llvm.masked.gather.v4bf16.v4p1bf16(<4 x bfloat addrspace(1)*> %p, i32 2, <4 x i1> %m, <4 x bfloat> %old)
  ret <4 x bfloat> %r
}

; CHECK-LABEL: @qwords_as_two_channels(
; LEGACY: call <8 x i32> @llvm.genx.svm.gather4.scaled.{{.*}}(<4 x i1> %m, i32 3,
; LSC:    call <8 x i32> @llvm.genx.lsc.load.stateless.{{.*}} i32 0, i8 3, i8 2, i8 1,
define <4 x i64> @qwords_as_two_channels(<4 x i64 addrspace(1)*> %p, <4 x i1> %m) {
  %r = call <4 x i64> @llvm.masked.gather.v4i64.v4p1i64(<4 x i64 addrspace(1)*> %p, i32 4, <4 x i1> %m, <4 x i64> undef)
  ret <4 x i64> %r
}

; CHECK-LABEL: @under_aligned(
; LEGACY:      call <16 x i8> @llvm.genx.svm.gather.v16i8.v4i1.v4i64(<4 x i1> %m, i32 2,
; LSC-COUNT-2: @llvm.genx.lsc.load.stateless.{{.*}}, i8 6, i8 1, i8 1,
; CHECK-NOT:   {{svm|lsc}}
; CHECK:       ret
define <4 x i32> @under_aligned(<4 x i32 addrspace(1)*> %p, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*> %p, i32 2, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

; A masked store is predicated, reads nothing, and needs no test for collisions.
; CHECK-LABEL: @store(
; CHECK-NOT: {{icmp|gather|load}}
; LEGACY: @llvm.genx.svm.scatter.{{.*}}(<4 x i1> %m, i32 0,
; LSC:    @llvm.genx.lsc.store.stateless.{{.*}}(<4 x i1> %m,
define void @store(<4 x i32> %v, <4 x i32> addrspace(1)* %p, <4 x i1> %m) {
  call void @llvm.masked.store.v4i32.p1v4i32(<4 x i32> %v, <4 x i32> addrspace(1)* %p, i32 4, <4 x i1> %m)
  ret void
}

; No alignment is stated, so it is 1.
; CHECK-LABEL: @expand(
; LEGACY:      @llvm.genx.svm.gather.v16i8.
; LSC-COUNT-4: @llvm.genx.lsc.load.stateless.{{.*}}, i8 5, i8 1, i8 1,
define <4 x i32> @expand(i32* %p, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.masked.expandload.v4i32(i32* %p, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

; CHECK-LABEL: @expand_known_aligned(
; LEGACY: @llvm.genx.svm.gather.v4i32.
; LSC:    @llvm.genx.lsc.load.stateless.{{.*}}, i8 3, i8 1, i8 1,
define <4 x i32> @expand_known_aligned(i32* align 4 %p, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.masked.expandload.v4i32(i32* %p, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

; CHECK-LABEL: @all_off(
; CHECK-NEXT: ret <24 x i32> %old
define <24 x i32> @all_off(<24 x i32 addrspace(1)*> %p, <24 x i32> %old) {
  %r = call <24 x i32> @llvm.masked.gather.v24i32.v24p1i32(<24 x i32 addrspace(1)*> %p, i32 4, <24 x i1> zeroinitializer, <24 x i32> %old)
  ret <24 x i32> %r
}

declare <24 x i32> @llvm.masked.gather.v24i32.v24p1i32(<24 x i32 addrspace(1)*>, i32, <24 x i1>, <24 x i32>)
declare <4 x double> @llvm.masked.gather.v4f64.v4p0f64(<4 x double*>, i32, <4 x i1>, <4 x double>)
declare <4 x double> @llvm.masked.gather.v4f64.v4p2f64(<4 x double addrspace(2)*>, i32, <4 x i1>, <4 x double>)
declare <4 x i8 addrspace(3)*> @llvm.masked.gather.v4p3i8.v4p3p3i8(<4 x i8 addrspace(3)* addrspace(3)*>, i32, <4 x i1>, <4 x i8 addrspace(3)*>)
declare <4 x bfloat> @llvm.masked.gather.v4bf16.v4p1bf16(<4 x bfloat addrspace(1)*>, i32, <4 x i1>, <4 x bfloat>)
declare <4 x i64> @llvm.masked.gather.v4i64.v4p1i64(<4 x i64 addrspace(1)*>, i32, <4 x i1>, <4 x i64>)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*>, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.store.v4i32.p1v4i32(<4 x i32>, <4 x i32> addrspace(1)*, i32, <4 x i1>)
declare <4 x i32> @llvm.masked.expandload.v4i32(i32*, <4 x i1>, <4 x i32>)

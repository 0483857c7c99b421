; A generic pointer keeps its memory through ptrtoint, a sum and inttoptr, as ESIMD writes a gather.
; RUN: %opt -passes='genx-lower<cpu=Xe2;validate>,genx-verify<cpu=Xe2>' -S %s 2>&1 | FileCheck %s --implicit-check-not=inttoptr --implicit-check-not='warning: genx'

; CHECK-LABEL: @global(
; CHECK-NOT: .slm
; CHECK: @llvm.genx.lsc.load.stateless
; CHECK-NOT: .slm
define <2 x i32> @global(i32 addrspace(1)* %p, <2 x i64> %offsets, <2 x i1> %mask) {
  %generic = addrspacecast i32 addrspace(1)* %p to i32 addrspace(4)*
  %base = ptrtoint i32 addrspace(4)* %generic to i64
  %one = insertelement <2 x i64> undef, i64 %base, i64 0
  %all = shufflevector <2 x i64> %one, <2 x i64> undef, <2 x i32> zeroinitializer
  %sum = add <2 x i64> %offsets, %all
  %ps = inttoptr <2 x i64> %sum to <2 x i32 addrspace(4)*>
  %r = call <2 x i32> @llvm.masked.gather.v2i32.v2p4i32(<2 x i32 addrspace(4)*> %ps, i32 4, <2 x i1> %mask, <2 x i32> undef)
  ret <2 x i32> %r
}

; The sum is the address of %q, which may be anywhere.
; CHECK-LABEL: @difference(
; CHECK-DAG: @llvm.genx.lsc.load.slm
; CHECK-DAG: @llvm.genx.lsc.load.stateless
define <1 x i32> @difference(<1 x i32 addrspace(1)*> %p, <1 x i32 addrspace(4)*> %q, <1 x i1> %mask) {
  %base = ptrtoint <1 x i32 addrspace(1)*> %p to <1 x i64>
  %other = ptrtoint <1 x i32 addrspace(4)*> %q to <1 x i64>
  %distance = sub <1 x i64> %other, %base
  %sum = add <1 x i64> %base, %distance
  %ps = inttoptr <1 x i64> %sum to <1 x i32 addrspace(4)*>
  %r = call <1 x i32> @llvm.masked.gather.v1i32.v1p4i32(<1 x i32 addrspace(4)*> %ps, i32 4, <1 x i1> %mask, <1 x i32> undef)
  ret <1 x i32> %r
}

declare <2 x i32> @llvm.masked.gather.v2i32.v2p4i32(<2 x i32 addrspace(4)*>, i32, <2 x i1>, <2 x i32>)
declare <1 x i32> @llvm.masked.gather.v1i32.v1p4i32(<1 x i32 addrspace(4)*>, i32, <1 x i1>, <1 x i32>)

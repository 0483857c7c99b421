; Global pointers of 32 bits, in address space 6 or any other, reach memory through surface 255.
; RUN: %opt -passes='genx-lower<cpu=Gen9;validate>,genx-verify' -S %s 2>&1 | FileCheck %s --check-prefixes=CHECK,LEGACY --implicit-check-not=warning
; RUN: %opt -passes='genx-lower<cpu=Xe2;validate;optimize>,genx-verify<cpu=Xe2>' -S %s 2>&1 | FileCheck %s --check-prefixes=CHECK,LSC --implicit-check-not=warning

target datalayout = "e-p:64:64-p1:32:32-p6:32:32"

; CHECK-LABEL: @gather(
; CHECK-NOT: i64
; LEGACY: @llvm.genx.gather.scaled.v8i32.v8i1.v8i32(<8 x i1> %m, i32 2, i16 0, i32 255,
; LSC:    @llvm.genx.lsc.load.merge.bti.v8i32.v8i1.v8i32(<8 x i1> %m, {{.*}}, i32 255, <8 x i32> %i)
define <8 x i32> @gather(i32 addrspace(1)* %base, <8 x i32> %i, <8 x i1> %m) {
  %p = getelementptr i32, i32 addrspace(1)* %base, <8 x i32> %i
  %r = call <8 x i32> @llvm.masked.gather.v8i32.v8p1i32(<8 x i32 addrspace(1)*> %p, i32 4, <8 x i1> %m, <8 x i32> %i)
  ret <8 x i32> %r
}

; CHECK-LABEL: @store(
; LEGACY: @llvm.genx.scatter.scaled.v8i1.v8i32.v8i32(<8 x i1> %m, i32 2, i16 0, i32 255,
; LSC:    @llvm.genx.lsc.store.bti.v8i1.v8i32.v8i32(<8 x i1> %m, {{.*}}, <8 x i32> %v, i32 255)
define void @store(<8 x i32> addrspace(6)* %p, <8 x i32> %v, <8 x i1> %m) {
  call void @llvm.masked.store.v8i32.p6v8i32(<8 x i32> %v, <8 x i32> addrspace(6)* %p, i32 4, <8 x i1> %m)
  ret void
}

declare <8 x i32> @llvm.masked.gather.v8i32.v8p1i32(<8 x i32 addrspace(1)*>, i32, <8 x i1>, <8 x i32>)
declare void @llvm.masked.store.v8i32.p6v8i32(<8 x i32>, <8 x i32> addrspace(6)*, i32, <8 x i1>)

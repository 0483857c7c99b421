; The widest operations stay within the reach of a region, in their largest forms.
; RUN: %opt -passes='genx-lower<cpu=Gen9>,genx-verify<cpu=Gen9>' -S %s | FileCheck %s
; RUN: %opt -passes='genx-lower<cpu=XeHPG;optimize>,genx-verify<cpu=XeHPG>' -S %s | FileCheck %s
; CHECK-NOT: llvm.masked

define void @widest(i64* %packed, <4096 x i64 addrspace(3)*> %p, <4096 x i1> %m) {
  %v = call <4096 x i64> @llvm.masked.expandload.v4096i64(i64* %packed, <4096 x i1> %m, <4096 x i64> zeroinitializer)
  call void @llvm.masked.scatter.v4096i64.v4096p3i64(<4096 x i64> %v, <4096 x i64 addrspace(3)*> %p, i32 1, <4096 x i1> %m)
  ret void
}

define <4096 x i64> @indexed(i64* %base, <4096 x i16> %i, <4096 x i1> %m) {
  %p = getelementptr i64, i64* %base, <4096 x i16> %i
  %v = call <4096 x i64> @llvm.masked.gather.v4096i64.v4096p0i64(<4096 x i64*> %p, i32 4, <4096 x i1> %m, <4096 x i64> undef)
  ret <4096 x i64> %v
}

declare <4096 x i64> @llvm.masked.expandload.v4096i64(i64*, <4096 x i1>, <4096 x i64>)
declare void @llvm.masked.scatter.v4096i64.v4096p3i64(<4096 x i64>, <4096 x i64 addrspace(3)*>, i32, <4096 x i1>)
declare <4096 x i64> @llvm.masked.gather.v4096i64.v4096p0i64(<4096 x i64*>, i32, <4096 x i1>, <4096 x i64>)

; A copy of a run-time length is a loop of blocks, and a short constant one stays. test/routes/transfers.rs runs them.
; RUN: %opt -passes='genx-lower<cpu=bmg;optimize;validate;kernel=f>' -S %s | FileCheck %s

; CHECK-NOT: call void @llvm.memmove
; CHECK: call <64 x i32> @llvm.genx.lsc.load.stateless.v64i32.{{(v1)?}}i1
; CHECK-NOT: call void @llvm.memmove
; CHECK: call void @llvm.memcpy{{.*}}, i64 128, i1 false)

declare void @llvm.memmove.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)

define void @f(i8 addrspace(1)* %to, i8 addrspace(1)* %from, i8 addrspace(1)* %other, i64 %bytes) {
  call void @llvm.memmove.p1i8.p1i8.i64(i8 addrspace(1)* %to, i8 addrspace(1)* %from, i64 %bytes, i1 false)
  call void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)* %other, i8 addrspace(1)* %from, i64 128, i1 false)
  ret void
}

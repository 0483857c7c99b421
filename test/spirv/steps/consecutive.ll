; A gather of neighbours is a load, unless its index is so narrow that it may wrap between them.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=consecutive>' -S %s | FileCheck %s

; CHECK: add i64 %j, 5
; CHECK: %x = call <2 x i32> @llvm.masked.load.v2i32.p1(
; CHECK: call void @llvm.masked.scatter.v2i32.v2p1(

target triple = "spirv64"

define void @f(ptr addrspace(1) %p, i64 %j, i32 %k, <2 x i32> %flags) {
  %on = icmp ne <2 x i32> %flags, zeroinitializer
  %j0 = insertelement <2 x i64> poison, i64 %j, i32 0
  %js = shufflevector <2 x i64> %j0, <2 x i64> poison, <2 x i32> zeroinitializer
  %wide = add <2 x i64> %js, <i64 5, i64 6>
  %from = getelementptr i32, ptr addrspace(1) %p, <2 x i64> %wide
  %x = call <2 x i32> @llvm.masked.gather.v2i32.v2p1(<2 x ptr addrspace(1)> align 4 %from, <2 x i1> %on, <2 x i32> poison)
  %k0 = insertelement <2 x i32> poison, i32 %k, i32 0
  %ks = shufflevector <2 x i32> %k0, <2 x i32> poison, <2 x i32> zeroinitializer
  %narrow = add <2 x i32> %ks, <i32 0, i32 1>
  %to = getelementptr i32, ptr addrspace(1) %p, <2 x i32> %narrow
  call void @llvm.masked.scatter.v2i32.v2p1(<2 x i32> %x, <2 x ptr addrspace(1)> align 4 %to, <2 x i1> %on)
  ret void
}

; The mask of a row is one comparison, with a length that is zero outside the view.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=prefixes>' -S %s | FileCheck %s

; CHECK: %[[LENGTHS:.*]] = select <16 x i1> {{.*}}, <16 x i32> zeroinitializer
; CHECK: extractelement <16 x i32> %[[LENGTHS]], i32 2
; CHECK: %[[ROW:.*]] = icmp slt <4 x i32> <i32 0, i32 1, i32 2, i32 3>,
; CHECK: @llvm.masked.store.v4i32.p1({{.*}}, <4 x i1> %[[ROW]])

target triple = "spirv64"

define void @f(ptr addrspace(1) %to, i64 %m, i32 %n) {
  %n0 = insertelement <4 x i32> poison, i32 %n, i32 0
  %ns = shufflevector <4 x i32> %n0, <4 x i32> poison, <4 x i32> zeroinitializer
  %columns = icmp sgt <4 x i32> %ns, <i32 0, i32 1, i32 2, i32 3>
  %is_inside = icmp sgt i64 %m, 2
  %row = select i1 %is_inside, <4 x i1> %columns, <4 x i1> zeroinitializer
  call void @llvm.masked.store.v4i32.p1(<4 x i32> splat (i32 7), ptr addrspace(1) align 4 %to, <4 x i1> %row)
  ret void
}

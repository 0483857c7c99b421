; The rounds with whole tiles run first, without a mask, and the loop goes on where they stop.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=whole-tiles>' -S %s | FileCheck %s

; CHECK: icmp slt i64 3,
; CHECK: @llvm.masked.store.v4i32.p1({{.*}}, <4 x i1> splat (i1 true))
; CHECK: %[[LEFT:.*]] = add i32 %{{.*}}, -4
; CHECK: icmp sgt i32 %[[LEFT]], 0
; CHECK: @llvm.masked.store.v4i32.p1({{.*}}, <4 x i1> %on)

target triple = "spirv64"

define void @f(ptr addrspace(1) %p, i64 %n) {
entry:
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %goes_on = icmp slt i64 %i, %n
  br i1 %goes_on, label %body, label %done
body:
  %left = sub i64 %n, %i
  %left0 = insertelement <4 x i64> poison, i64 %left, i32 0
  %lefts = shufflevector <4 x i64> %left0, <4 x i64> poison, <4 x i32> zeroinitializer
  %on = icmp sgt <4 x i64> %lefts, <i64 0, i64 1, i64 2, i64 3>
  %to = getelementptr i32, ptr addrspace(1) %p, i64 %i
  call void @llvm.masked.store.v4i32.p1(<4 x i32> splat (i32 7), ptr addrspace(1) align 4 %to, <4 x i1> %on)
  %next = add i64 %i, 4
  br label %head
done:
  ret void
}

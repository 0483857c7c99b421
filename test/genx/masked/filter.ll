; Under optimize, the collision test of a scatter lies behind a comparison of low words.
; RUN: %opt -passes='genx-masked<cpu=Xe2;optimize;validate>' -S %s 2>&1 | FileCheck %s --implicit-check-not=warning

declare void @llvm.masked.scatter.v16i32.v16p1i32(<16 x i32>, <16 x i32 addrspace(1)*>, i32, <16 x i1>)

; CHECK-LABEL: @scatter(
; CHECK-COUNT-4: icmp eq <32 x i16>
; CHECK-NOT: icmp eq <
; CHECK: br i1
; CHECK-COUNT-15: icmp eq <16 x i32>
; CHECK: [[KEEP:%.*]] = phi <16 x i1> {{.*}} [ %on,
; CHECK: @llvm.genx.lsc.store.stateless.{{.*}}(<16 x i1> [[KEEP]],
define void @scatter(i32 addrspace(1)* %base, <16 x i32> %index, <16 x i32> %data, <16 x i1> %on) {
  %p = getelementptr i32, i32 addrspace(1)* %base, <16 x i32> %index
  call void @llvm.masked.scatter.v16i32.v16p1i32(<16 x i32> %data, <16 x i32 addrspace(1)*> %p, i32 4, <16 x i1> %on)
  ret void
}

declare void @llvm.masked.scatter.v24i32.v24p1i32(<24 x i32>, <24 x i32 addrspace(1)*>, i32, <24 x i1>)

; Lane 0 is always on, and the rewrite is still proved.
; CHECK-LABEL: @up_to(
; CHECK: br i1
define void @up_to(i32 addrspace(1)* %base, <24 x i32> %index, i32 %n) {
  %bound.one = insertelement <24 x i32> undef, i32 %n, i32 0
  %bound = shufflevector <24 x i32> %bound.one, <24 x i32> undef, <24 x i32> zeroinitializer
  %on = icmp ule <24 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>, %bound
  %p = getelementptr i32, i32 addrspace(1)* %base, <24 x i32> %index
  call void @llvm.masked.scatter.v24i32.v24p1i32(<24 x i32> %index, <24 x i32 addrspace(1)*> %p, i32 4, <24 x i1> %on)
  ret void
}

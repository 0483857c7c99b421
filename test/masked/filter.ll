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

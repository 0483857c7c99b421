; RUN: %opt -passes='genx-subview<validate>' -S %s | FileCheck %s --implicit-check-not=addrspacecast --implicit-check-not=@memref

target datalayout = "e-p:64:64-p3:32:32-i64:64"

%global = type { i32 addrspace(1)*, i32 addrspace(1)*, i32, [1 x i32], [1 x i32] }
%local = type { i32 addrspace(3)*, i32 addrspace(3)*, i64, [1 x i64], [1 x i64] }
%scalar = type { i32 addrspace(1)*, i32 addrspace(1)*, i32 }

declare <4 x i32> @memref.gather.global(%global, [1 x <4 x i32>], <4 x i1>, <4 x i32>)
declare <4 x i32> @memref.gather.scalar(%scalar, [0 x <4 x i32>], <4 x i1>, <4 x i32>)
declare void @memref.scatter.local(%local, [1 x <4 x i64>], <4 x i1>, <4 x i32>)
declare <4 x i32> @memref.maskedload.global(%global, [1 x i32], <4 x i1>, <4 x i32>)
declare void @memref.maskedstore.global(%global, [1 x i32], <4 x i1>, <4 x i32>)

; Narrow indices are widened before anything multiplies them.
; CHECK-LABEL: @narrow_indices(
; CHECK: sext <4 x i32> {{.*}} to <4 x i64>
; CHECK: [[SCALED:%.*]] = mul <4 x i64>
; CHECK: [[LANES:%.*]] = getelementptr i32, {{.*}}addrspace(1){{.*}}, <4 x i64> [[SCALED]]
; CHECK: %value = call <4 x i32> @llvm.masked.gather{{.*}} [[LANES]], {{.*}}<4 x i1> %mask, <4 x i32> %old), {{.*}}!nontemporal
define <4 x i32> @narrow_indices(%global %view, [1 x <4 x i32>] %indices, <4 x i1> %mask, <4 x i32> %old) {
  %value = call <4 x i32> @memref.gather.global(%global %view, [1 x <4 x i32>] %indices, <4 x i1> %mask, <4 x i32> %old), !nontemporal !0
  ret <4 x i32> %value
}

; CHECK-LABEL: @narrow_pointers(
; CHECK: trunc <4 x i64> {{.*}} to <4 x i32>
; CHECK: [[SCALED:%.*]] = mul <4 x i32>
; CHECK: getelementptr i32, {{.*}}addrspace(3){{.*}}, <4 x i32> [[SCALED]]
; CHECK: call void @llvm.masked.scatter
define void @narrow_pointers(%local %view, [1 x <4 x i64>] %indices, <4 x i1> %mask, <4 x i32> %value) {
  call void @memref.scatter.local(%local %view, [1 x <4 x i64>] %indices, <4 x i1> %mask, <4 x i32> %value)
  ret void
}

; CHECK-LABEL: @rank_zero(
; CHECK: getelementptr i32, {{.*}}, <4 x i64> zeroinitializer
; CHECK: @llvm.masked.gather
define <4 x i32> @rank_zero(%scalar %view, <4 x i1> %mask, <4 x i32> %old) {
  %value = call <4 x i32> @memref.gather.scalar(%scalar %view, [0 x <4 x i32>] zeroinitializer, <4 x i1> %mask, <4 x i32> %old)
  ret <4 x i32> %value
}

; Both arms have unit stride, so the access is consecutive whichever is chosen.
; CHECK-LABEL: @unit_stride_behind_a_select(
; CHECK-NOT: insertvalue
; CHECK: call <4 x i32> @llvm.masked.load
define <4 x i32> @unit_stride_behind_a_select(i1 %which, %global %a, %global %b, <4 x i1> %mask, <4 x i32> %old) {
  %unit.a = insertvalue %global %a, i32 1, 4, 0
  %unit.b = insertvalue %global %b, i32 1, 4, 0
  %view = select i1 %which, %global %unit.a, %global %unit.b
  %value = call <4 x i32> @memref.maskedload.global(%global %view, [1 x i32] [i32 3], <4 x i1> %mask, <4 x i32> %old)
  ret <4 x i32> %value
}

; CHECK-LABEL: @backwards(
; CHECK: getelementptr i32, {{.*}}, <4 x i64> <i64 0, i64 -2, i64 -4, i64 -6>
; CHECK: call void @llvm.masked.scatter
define void @backwards(%global %source, <4 x i1> %mask, <4 x i32> %value) {
  %view = insertvalue %global %source, i32 -2, 4, 0
  call void @memref.maskedstore.global(%global %view, [1 x i32] [i32 3], <4 x i1> %mask, <4 x i32> %value)
  ret void
}

!0 = !{i32 1}

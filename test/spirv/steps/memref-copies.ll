; The call of MLIR's runtime becomes a loop over the elements.
; RUN: %opt -passes='spirv-lower<stop-after=memref-copies>' -S %s | FileCheck %s

; CHECK-NOT: call void @memrefCopy
; CHECK: phi i64
; CHECK: load
; CHECK: store
; CHECK-NOT: call void @memrefCopy

target triple = "spirv64-unknown-unknown"

%view = type { ptr, ptr, i64, [1 x i64], [1 x i64] }
declare void @memrefCopy(i64, ptr, ptr)

define void @copy(%view %from, %view %to) {
  %from.view = alloca %view
  store %view %from, ptr %from.view
  %from.pair = insertvalue { i64, ptr } { i64 1, ptr poison }, ptr %from.view, 1
  %from.unranked = alloca { i64, ptr }
  store { i64, ptr } %from.pair, ptr %from.unranked
  %to.view = alloca %view
  store %view %to, ptr %to.view
  %to.pair = insertvalue { i64, ptr } { i64 1, ptr poison }, ptr %to.view, 1
  %to.unranked = alloca { i64, ptr }
  store { i64, ptr } %to.pair, ptr %to.unranked
  call void @memrefCopy(i64 4, ptr %from.unranked, ptr %to.unranked)
  ret void
}

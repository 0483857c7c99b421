; Reads of a long vector skip the writes to other elements, and stop at one that they need.
; RUN: %opt -passes='genx-simplify<optimize;validate>' -S %s 2>&1 | FileCheck %s --implicit-check-not=warning

; CHECK-LABEL: @chain(
; CHECK: %untouched = call {{.*}}(<512 x i32> %v0, {{.*}}, i16 1200,
; CHECK: %partly = call {{.*}}(<512 x i32> %v1, {{.*}}, i16 404,
; CHECK: %masked = call {{.*}}(<512 x i32> %v2, {{.*}}, i16 800,
; CHECK: @use(<2 x i32> %untouched, <2 x i32> %a, <2 x i32> %partly, <2 x i32> %masked, <2 x i32> %a, <2 x i32> %b)
define void @chain(<512 x i32> %v0, <2 x i32> %a, <2 x i32> %b, i1 %m) {
  %v1 = call <512 x i32> @llvm.genx.wrregioni(<512 x i32> %v0, <2 x i32> %a, i32 0, i32 2, i32 1, i16 400, i32 undef, i1 true)
  %v2 = call <512 x i32> @llvm.genx.wrregioni(<512 x i32> %v1, <2 x i32> %b, i32 0, i32 2, i32 1, i16 800, i32 undef, i1 %m)
  %first = call <2 x i32> @llvm.genx.rdregioni(<512 x i32> %v2, i32 0, i32 2, i32 1, i16 400, i32 undef)
  %v3 = call <512 x i32> @llvm.genx.wrregioni(<512 x i32> %v2, <2 x i32> %first, i32 0, i32 2, i32 1, i16 0, i32 undef, i1 true)
  %branch = call <512 x i32> @llvm.genx.wrregioni(<512 x i32> %v2, <2 x i32> %b, i32 0, i32 2, i32 1, i16 400, i32 undef, i1 true)
  %overwritten = call <2 x i32> @llvm.genx.rdregioni(<512 x i32> %branch, i32 0, i32 2, i32 1, i16 400, i32 undef)
  %untouched = call <2 x i32> @llvm.genx.rdregioni(<512 x i32> %v3, i32 0, i32 2, i32 1, i16 1200, i32 undef)
  %written = call <2 x i32> @llvm.genx.rdregioni(<512 x i32> %v3, i32 0, i32 2, i32 1, i16 400, i32 undef)
  %partly = call <2 x i32> @llvm.genx.rdregioni(<512 x i32> %v3, i32 0, i32 2, i32 1, i16 404, i32 undef)
  %masked = call <2 x i32> @llvm.genx.rdregioni(<512 x i32> %v3, i32 0, i32 2, i32 1, i16 800, i32 undef)
  %copied = call <2 x i32> @llvm.genx.rdregioni(<512 x i32> %v3, i32 0, i32 2, i32 1, i16 0, i32 undef)
  call void (...) @use(<2 x i32> %untouched, <2 x i32> %written, <2 x i32> %partly, <2 x i32> %masked, <2 x i32> %copied, <2 x i32> %overwritten)
  ret void
}

; CHECK-LABEL: @circle(
define void @circle(<2 x i32> %a) {
  ret void
unreachable:
  %v = call <512 x i32> @llvm.genx.wrregioni(<512 x i32> %w, <2 x i32> %r, i32 0, i32 2, i32 1, i16 0, i32 undef, i1 true)
  %w = call <512 x i32> @llvm.genx.wrregioni(<512 x i32> %v, <2 x i32> %a, i32 0, i32 2, i32 1, i16 8, i32 undef, i1 true)
  %r = call <2 x i32> @llvm.genx.rdregioni(<512 x i32> %w, i32 0, i32 2, i32 1, i16 0, i32 undef)
  %s = call <2 x i32> @llvm.genx.rdregioni(<512 x i32> %v, i32 0, i32 2, i32 1, i16 40, i32 undef)
  call void (...) @use(<2 x i32> %r, <2 x i32> %s)
  ret void
}

declare void @use(...)
declare <2 x i32> @llvm.genx.rdregioni(<512 x i32>, i32, i32, i32, i16, i32)
declare <512 x i32> @llvm.genx.wrregioni(<512 x i32>, <2 x i32>, i32, i32, i32, i16, i32, i1)

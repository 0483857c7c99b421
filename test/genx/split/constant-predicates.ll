; A region of a constant predicate is folded before the pieces take regions of it.
; RUN: not %opt -passes=genx-verify -disable-output %s 2>&1 | FileCheck %s --check-prefix=VERIFY
; RUN: %opt -passes='genx-lower<validate>,genx-verify' -S %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=predregion --implicit-check-not=warning

; VERIFY: the back end aborts on an rdpredregion of a constant of over 32 lanes
; CHECK: call void @llvm.genx.scatter4.scaled{{.*}}(<16 x i1> <i1 true, i1 false, i1 false, i1 true, i1 false,
; CHECK: call void @llvm.genx.scatter4.scaled{{.*}}(<16 x i1> <i1 false, i1 true, i1 false, i1 false, i1 false,
define void @upper_half(<32 x i32> %a) {
  %half = call <32 x i1> @llvm.genx.rdpredregion.v32i1.v64i1(<64 x i1> <i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1, i1 0, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0>, i32 32)
  call void @llvm.genx.scatter4.scaled.v32i1.v32i32.v32i32(<32 x i1> %half, i32 1, i16 0, i32 1, i32 0, <32 x i32> %a, <32 x i32> %a)
  ret void
}

declare <32 x i1> @llvm.genx.rdpredregion.v32i1.v64i1(<64 x i1>, i32)
declare void @llvm.genx.scatter4.scaled.v32i1.v32i32.v32i32(<32 x i1>, i32, i16, i32, i32, <32 x i32>, <32 x i32>)

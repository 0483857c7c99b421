; On a GenX triple, a target-cpu that is not ours gets a warning. On another it names the host's.
; RUN: %opt -mtriple=spir64-unknown-unknown -passes=genx-lower -disable-output %s 2>&1 | FileCheck %s --implicit-check-not='warning: genx-lower'
; RUN: %opt -mtriple=spir64-unknown-unknown -passes='genx-lower<cpu=mtl>' -disable-output %s 2>&1 | FileCheck %s --allow-empty --check-prefix=QUIET
; RUN: %opt -passes=genx-lower -disable-output %s 2>&1 | FileCheck %s --allow-empty --check-prefix=QUIET
; QUIET-NOT: genx-lower

; CHECK: warning: genx-lower: in function "unknown": {{.*}}the target-cpu "Xe9" is unknown, so Gen9 is assumed
define <4 x i32> @unknown(i64 %a) "target-cpu"="Xe9" {
  %r = call <4 x i32> @llvm.genx.svm.block.ld.v4i32.i64(i64 %a)
  ret <4 x i32> %r
}

define <4 x i32> @stepping(i64 %a) "target-cpu"="bmg-g21-b0" {
  %r = call <4 x i32> @llvm.genx.svm.block.ld.v4i32.i64(i64 %a)
  ret <4 x i32> %r
}

declare <4 x i32> @llvm.genx.svm.block.ld.v4i32.i64(i64)

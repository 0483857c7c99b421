; RUN: not %opt -passes=genx-lower -disable-output %s 2>&1 | FileCheck %s
; CHECK: error: {{.*}}llvm.vp.load.ff.v4i32.p0: a GPU cannot suppress a fault

define { <4 x i32>, i32 } @first_fault(ptr %p, <4 x i1> %m) {
  %r = call { <4 x i32>, i32 } @llvm.vp.load.ff(ptr %p, <4 x i1> %m, i32 4)
  ret { <4 x i32>, i32 } %r
}

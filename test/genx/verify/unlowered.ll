; Portable operations must be gone. genx-lower warns only of those that it leaves.
; RUN: not %opt -passes=genx-verify -disable-output %s 2>&1 | FileCheck %s
; RUN: %opt -passes='genx-lower<optimize>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=LEFT --implicit-check-not=warning:

; CHECK: error: {{.*}}"gather": llvm.masked.gather.{{.*}}: Intel's tools need it lowered
define <8 x i32> @gather(<8 x i32 addrspace(1)*> %p, <8 x i1> %m) {
  %r = call <8 x i32> @llvm.masked.gather.v8i32.v8p1i32(<8 x i32 addrspace(1)*> %p, i32 4, <8 x i1> %m, <8 x i32> undef)
  ret <8 x i32> %r
}

; CHECK: error: {{.*}}"view": memref.maskedload.v8: Intel's tools need it lowered
%view = type { i32 addrspace(3)*, i32 addrspace(3)*, i32, [1 x i32], [1 x i32] }
define <8 x i32> @view(%view %v, [1 x i32] %at, <8 x i1> %m) {
  %r = call <8 x i32> @memref.maskedload.v8(%view %v, [1 x i32] %at, <8 x i1> %m, <8 x i32> undef)
  ret <8 x i32> %r
}

; CHECK: error: {{.*}}"ballot": simd.ballot.v8: Intel's tools need it lowered
define <4 x i32> @ballot(<8 x i1> %m) {
  %r = call <4 x i32> @simd.ballot.v8(i32 3, <8 x i1> %m)
  ret <4 x i32> %r
}

; CHECK: error: {{.*}}"novel": llvm.vp.novel.v8i32: Intel's tools need it lowered
; LEFT: warning: {{.*}}"novel": llvm.vp.novel.v8i32: left as it is, although Intel's tools need it lowered
define <8 x i32> @novel(<8 x i32> %a, <8 x i1> %m, i32 %length) {
  %r = call <8 x i32> @llvm.vp.novel.v8i32(<8 x i32> %a, <8 x i1> %m, i32 %length)
  ret <8 x i32> %r
}

; CHECK: error: {{.*}}"total": llvm.vector.reduce.add.v8i32: Intel's tools need it lowered
define i32 @total(<8 x i32> %a) {
  %r = call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %a)
  ret i32 %r
}

; CHECK: error: {{.*}}"sum": llvm.vp.add.v8i32: Intel's tools need it lowered
define <8 x i32> @sum(<8 x i32> %a, <8 x i1> %m, i32 %length) {
  %r = call <8 x i32> @llvm.vp.add.v8i32(<8 x i32> %a, <8 x i32> %a, <8 x i1> %m, i32 %length)
  ret <8 x i32> %r
}

; A message that is dropped breaks no rule.
; CHECK: error: {{.*}}"dropped": {{.*}}a load cannot have the cache hints
define void @dropped(<16 x i64> %a, <16 x i1> %m) "target-cpu"="pvc" {
  call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1> %m, i8 0, i8 3, i8 3, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i64> %a, i32 0)
  ret void
}

declare <8 x i32> @llvm.masked.gather.v8i32.v8p1i32(<8 x i32 addrspace(1)*>, i32, <8 x i1>, <8 x i32>)
declare <8 x i32> @memref.maskedload.v8(%view, [1 x i32], <8 x i1>, <8 x i32>)
declare <4 x i32> @simd.ballot.v8(i32, <8 x i1>)
declare <8 x i32> @llvm.vp.add.v8i32(<8 x i32>, <8 x i32>, <8 x i1>, i32)
declare <16 x i32> @llvm.genx.lsc.load.stateless.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i64>, i32)
declare <8 x i32> @llvm.vp.novel.v8i32(<8 x i32>, <8 x i1>, i32)
declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>)

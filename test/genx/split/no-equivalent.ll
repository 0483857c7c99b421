; RUN: not %opt -passes='genx-lower<cpu=Xe2>' -disable-output %s 2>&1 | FileCheck %s
; RUN: not %opt -passes='genx-lower<cpu=XeLP>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=OLD
; RUN: not %opt -passes='genx-verify<cpu=Xe3>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=NEW
; OLD: in function "lsc": {{.*}}: XeLP has no LSC messages
; NEW: in function "typed_atomic": {{.*}}: Xe3 has no legacy messages

; CHECK: error: {{.*}}in function "typed_atomic": llvm.genx.{{.*}}: Xe2 has no legacy messages, and a typed atomic has no LSC equivalent
define void @typed_atomic(i32 %x) {
  call <8 x i32> @llvm.genx.typed.atomic.inc.v8i32.v8i1.v8i32(<8 x i1> undef, i32 1, <8 x i32> undef, <8 x i32> undef, <8 x i32> undef, <8 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "typed_gap": llvm.genx.{{.*}}: Xe2 has only typed LSC stores, whose channels must be x, xy, xyz or xyzw
; NEW: in function "typed_gap": {{.*}}: Xe3 has only typed LSC stores
define void @typed_gap(<16 x i1> %p, <16 x i32> %u, <32 x i32> %data) {
  call void @llvm.genx.scatter4.typed.v16i1.v16i32.v32i32(i32 5, <16 x i1> %p, i32 1, <16 x i32> %u, <16 x i32> undef, <16 x i32> undef, <32 x i32> %data)
  ret void
}

; CHECK: error: {{.*}}in function "typed_lsc_gap": llvm.genx.{{.*}}: Xe2 has only typed LSC stores
; NEW: in function "typed_lsc_gap": {{.*}}: Xe3 has only typed LSC stores
define void @typed_lsc_gap(<16 x i1> %p, <16 x i32> %u) {
  call void @llvm.genx.lsc.store.quad.typed.bti.v16i1.v16i32.v16i32(<16 x i1> %p, i8 0, i8 0, i8 2, i32 1, <16 x i32> %u, <16 x i32> undef, <16 x i32> undef, <16 x i32> undef, <16 x i32> %u)
  ret void
}

; CHECK: error: {{.*}}in function "unclear_rows": llvm.genx.{{.*}}: the data is longer than its rows
define void @unclear_rows(<8 x i1> %p, <8 x i32> %a) {
  call <32 x i32> @llvm.genx.lsc.load.slm.v32i32.v8i1.v8i32(<8 x i1> %p, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 2, i8 1, i8 0, <8 x i32> %a, i32 0)
  ret void
}

define void @lsc() {
  call <16 x i32> @llvm.genx.lsc.load.slm.v16i32.v16i1.v16i32(<16 x i1> undef, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i32> undef, i32 0)
  ret void
}

declare <8 x i32> @llvm.genx.typed.atomic.inc.v8i32.v8i1.v8i32(<8 x i1>, i32, <8 x i32>, <8 x i32>, <8 x i32>, <8 x i32>)
declare void @llvm.genx.scatter4.typed.v16i1.v16i32.v32i32(i32, <16 x i1>, i32, <16 x i32>, <16 x i32>, <16 x i32>, <32 x i32>)
declare void @llvm.genx.lsc.store.quad.typed.bti.v16i1.v16i32.v16i32(<16 x i1>, i8, i8, i8, i32, <16 x i32>, <16 x i32>, <16 x i32>, <16 x i32>, <16 x i32>)
declare <32 x i32> @llvm.genx.lsc.load.slm.v32i32.v8i1.v8i32(<8 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <8 x i32>, i32)
declare <16 x i32> @llvm.genx.lsc.load.slm.v16i32.v16i1.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, i32)

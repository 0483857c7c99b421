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

; CHECK: error: {{.*}}in function "scale": llvm.genx.{{.*}}: Xe2 has no legacy messages, and a scale other than 0 has no LSC equivalent
define void @scale(i32 %x) {
  call <16 x i32> @llvm.genx.gather4.scaled2.v16i32.v16i32(i32 1, i16 2, i32 254, i32 0, <16 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "stateless_surface": llvm.genx.{{.*}}: Xe2 has no legacy messages, and the 32-bit stateless surface has no LSC equivalent
define void @stateless_surface(i32 %x) {
  call <16 x i32> @llvm.genx.gather4.scaled2.v16i32.v16i32(i32 1, i16 0, i32 255, i32 0, <16 x i32> undef)
  ret void
}

define void @lsc() {
  call <16 x i32> @llvm.genx.lsc.load.slm.v16i32.v16i1.v16i32(<16 x i1> undef, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i32> undef, i32 0)
  ret void
}

declare <8 x i32> @llvm.genx.typed.atomic.inc.v8i32.v8i1.v8i32(<8 x i1>, i32, <8 x i32>, <8 x i32>, <8 x i32>, <8 x i32>)
declare <16 x i32> @llvm.genx.gather4.scaled2.v16i32.v16i32(i32, i16, i32, i32, <16 x i32>)
declare <16 x i32> @llvm.genx.lsc.load.slm.v16i32.v16i1.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, i32)

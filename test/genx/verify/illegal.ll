; What is well formed but that the cpu cannot run. genx-lower mends all of it.
; RUN: not %opt -passes='genx-verify<cpu=XeHPC>' -disable-output %s 2>&1 | FileCheck %s
; RUN: %opt -passes='genx-lower<cpu=XeHPC>,genx-verify<cpu=XeHPC>' -disable-output %s

; CHECK: error: {{.*}}in function "wide": llvm.genx.{{.*}}: illegal width of 32 lanes; XeHPC sends 16
define void @wide(i32 %x) {
  call <32 x i32> @llvm.genx.gather4.scaled2.v32i32.v32i32(i32 1, i16 0, i32 254, i32 0, <32 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "narrow": llvm.genx.{{.*}}: illegal width of 8 lanes; XeHPC sends 16
define void @narrow(i32 %x) {
  call <8 x i32> @llvm.genx.gather4.scaled2.v8i32.v8i32(i32 1, i16 0, i32 254, i32 0, <8 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "block": llvm.genx.{{.*}}: illegal block of 48 bytes; XeHPC sends powers of two from 16 to 128
define void @block(i32 %x) {
  call <12 x i32> @llvm.genx.svm.block.ld.v12i32.i64(i64 0)
  ret void
}

; CHECK: error: {{.*}}in function "payload": llvm.genx.{{.*}}: illegal payload; XeHPC cannot send 8 elements of 8 bytes a lane
define void @payload(i32 %x) {
  call <128 x i64> @llvm.genx.svm.gather.v128i64.v16i1.v16i64(<16 x i1> undef, i32 3, <16 x i64> undef, <128 x i64> undef)
  ret void
}

; CHECK: error: {{.*}}in function "merge": llvm.genx.{{.*}}: on XeHPC the back end loses old lanes of a merging load
define void @merge(i32 %x) {
  call <16 x i32> @llvm.genx.lsc.load.merge.slm.v16i32.v16i1.v16i32(<16 x i1> undef, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <16 x i32> undef, i32 0, <16 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "skipped_channel": llvm.genx.{{.*}}: the channels of an LSC store must be x, xy, xyz or xyzw
define void @skipped_channel(i32 %x) {
  call void @llvm.genx.lsc.store.quad.slm.v16i1.v16i32.v16i32(<16 x i1> undef, i8 6, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 2, <16 x i32> undef, <16 x i32> undef, i32 0)
  ret void
}

; CHECK: error: {{.*}}in function "predicate_offset": llvm.genx.{{.*}}: misaligned predicate region: on XeHPC its offset must be a multiple of 16, not 8
define void @predicate_offset(i32 %x) {
  %part = call <8 x i1> @llvm.genx.rdpredregion.v8i1.v16i1(<16 x i1> undef, i32 8)
  call void @llvm.genx.scatter.scaled.v8i1.v8i32.v8i32(<8 x i1> %part, i32 2, i16 0, i32 254, i32 0, <8 x i32> undef, <8 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "predicate_size": llvm.genx.{{.*}}: a predicate region has 4, 8, 16 or 32 lanes, not 2
define void @predicate_size(i32 %x) {
  call <2 x i1> @llvm.genx.rdpredregion.v2i1.v16i1(<16 x i1> undef, i32 0)
  ret void
}

; CHECK: error: {{.*}}in function "predicate_padding": llvm.genx.{{.*}}: the back end never writes the constant lanes around a wrpredregion
define void @predicate_padding(i32 %x) {
  call <8 x i1> @llvm.genx.wrpredregion.v8i1.v4i1(<8 x i1> zeroinitializer, <4 x i1> undef, i32 0)
  ret void
}

declare <32 x i32> @llvm.genx.gather4.scaled2.v32i32.v32i32(i32, i16, i32, i32, <32 x i32>)
declare <8 x i32> @llvm.genx.gather4.scaled2.v8i32.v8i32(i32, i16, i32, i32, <8 x i32>)
declare <12 x i32> @llvm.genx.svm.block.ld.v12i32.i64(i64)
declare <128 x i64> @llvm.genx.svm.gather.v128i64.v16i1.v16i64(<16 x i1>, i32, <16 x i64>, <128 x i64>)
declare <16 x i32> @llvm.genx.lsc.load.merge.slm.v16i32.v16i1.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, i32, <16 x i32>)
declare void @llvm.genx.lsc.store.quad.slm.v16i1.v16i32.v16i32(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, <16 x i32>, i32)
declare <8 x i1> @llvm.genx.rdpredregion.v8i1.v16i1(<16 x i1>, i32)
declare void @llvm.genx.scatter.scaled.v8i1.v8i32.v8i32(<8 x i1>, i32, i16, i32, i32, <8 x i32>, <8 x i32>)
declare <2 x i1> @llvm.genx.rdpredregion.v2i1.v16i1(<16 x i1>, i32)
declare <8 x i1> @llvm.genx.wrpredregion.v8i1.v4i1(<8 x i1>, <4 x i1>, i32)

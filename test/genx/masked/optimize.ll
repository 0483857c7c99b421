; Blocks, uniform addresses, and the messages' own address fields.
; RUN: %opt -passes='genx-masked<cpu=Gen9;optimize>' -S %s | FileCheck %s --check-prefixes=CHECK,GEN9 --implicit-check-not='call {{.*}}genx.svm'
; RUN: %opt -passes='genx-masked<cpu=Xe2;optimize>' -S %s | FileCheck %s --check-prefixes=CHECK,XE2 --implicit-check-not='call {{.*}}genx.lsc'
; RUN: %opt -passes='genx-masked<cpu=XeLP;optimize>' -S %s | FileCheck %s --check-prefix=XELP
; RUN: %opt -passes='genx-masked<cpu=Gen9;optimize>' -pass-remarks=genx -pass-remarks-missed=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=REMARK

; CHECK-LABEL: @unit_gather(
; GEN9: %r = call <16 x i32> @llvm.genx.svm.block.ld.unaligned.v16i32.i64(
; XE2:  %r = call <16 x i32> @llvm.genx.lsc.load.stateless.v16i32.v1i1.v1i64({{.*}}, i8 3, i8 6, i8 2,
; REMARK: "unit_gather": {{.*}}: consecutive lanes became 1 block message
define <16 x i32> @unit_gather(i32* %base) {
  %p = getelementptr i32, i32* %base, <16 x i32> <i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18>
  %r = call <16 x i32> @llvm.masked.gather.v16i32.v16p0i32(<16 x i32*> %p, i32 4, <16 x i1> <i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1>, <16 x i32> undef)
  ret <16 x i32> %r
}

; Exactly 48 bytes. With LSC, one masked message is cheaper than two blocks.
; CHECK-LABEL: @tail(
; GEN9: call void @llvm.genx.svm.block.st.i64.v8i32(
; GEN9: add i64 {{.*}}, 32
; GEN9: call void @llvm.genx.svm.block.st.i64.v4i32(
; XE2:  call void @llvm.genx.lsc.store.stateless.v16i1.v16i64.v16i32(<16 x i1> <{{(i1 true, ){12}(i1 false, ){3}i1 false}}>,
define void @tail(<16 x i32> %v, <16 x i32>* %p) {
  call void @llvm.masked.store.v16i32.p0v16i32(<16 x i32> %v, <16 x i32>* %p, i32 16, <16 x i1> <i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0>)
  ret void
}

; The first enabled lane is 4 bytes past the alignment that a legacy block store needs.
; CHECK-LABEL: @head(
; GEN9: call void @llvm.genx.svm.scatter4.scaled.
; XE2:  call void @llvm.genx.lsc.store.stateless.v1i1.v1i64.v8i32(
; REMARK: "head": {{.*}}: not a block message: the alignment is 4, and a block needs 16
define void @head(<16 x i32> %v, <16 x i32>* %p) {
  call void @llvm.masked.store.v16i32.p0v16i32(<16 x i32> %v, <16 x i32>* %p, i32 16, <16 x i1> <i1 0, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0>)
  ret void
}

; Gen9 has no block message for local memory.
; CHECK-LABEL: @local_block(
; GEN9: @llvm.genx.gather.scaled.
; XELP: @llvm.genx.oword.ld.unaligned.v16i32(i32 0, i32 254,
; XE2:  call <16 x i32> @llvm.genx.lsc.load.slm.v16i32.v1i1.v1i32(
define <16 x i32> @local_block(<16 x i32> addrspace(3)* %p) {
  %r = call <16 x i32> @llvm.masked.load.v16i32.p3v16i32(<16 x i32> addrspace(3)* %p, i32 16, <16 x i1> <i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1>, <16 x i32> undef)
  ret <16 x i32> %r
}

; Before LSC, a block of local memory needs 16-byte alignment, even in the unaligned form.
; CHECK-LABEL: @local_block_of_dwords(
; GEN9: @llvm.genx.gather.scaled.
; XELP: @llvm.genx.gather.scaled.
; XE2:  call <16 x i32> @llvm.genx.lsc.load.slm.v16i32.v1i1.v1i32(
define <16 x i32> @local_block_of_dwords(<16 x i32> addrspace(3)* %p) {
  %r = call <16 x i32> @llvm.masked.load.v16i32.p3v16i32(<16 x i32> addrspace(3)* %p, i32 4, <16 x i1> <i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1>, <16 x i32> undef)
  ret <16 x i32> %r
}

; The one lane is not sent if the mask is empty.
; CHECK-LABEL: @uniform(
; CHECK: [[ANY:%.*]] = icmp ne <1 x i16>
; GEN9:  call <1 x i32> @llvm.genx.svm.gather.v1i32.v1i1.v1i64(<1 x i1> [[ANY]],
; XE2:   call <1 x i32> @llvm.genx.lsc.load.stateless.v1i32.v1i1.v1i64(<1 x i1> [[ANY]],
; CHECK: [[ALL:%.*]] = call <16 x i32> @llvm.genx.rdregioni.v16i32.v1i32.i16({{.*}}, i32 0, i32 16, i32 0, i16 0,
; CHECK: %r = select <16 x i1> %m, <16 x i32> [[ALL]], <16 x i32> %old
; REMARK: "uniform": {{.*}}: a uniform address became one load and a broadcast
define <16 x i32> @uniform(i32* %one, <16 x i1> %m, <16 x i32> %old) {
  %first = insertelement <16 x i32*> undef, i32* %one, i32 0
  %p = shufflevector <16 x i32*> %first, <16 x i32*> undef, <16 x i32> zeroinitializer
  %r = call <16 x i32> @llvm.masked.gather.v16i32.v16p0i32(<16 x i32*> %p, i32 4, <16 x i1> %m, <16 x i32> %old)
  ret <16 x i32> %r
}

; CHECK-LABEL: @small_index(
; CHECK: [[START:%.*]] = ptrtoint {{.*}} %base to i64
; CHECK: [[OFFSETS:%.*]] = shl <8 x i32>
; GEN9:  [[BASE:%.*]] = add i64 [[START]], 40
; GEN9:  [[WIDE:%.*]] = sext <8 x i32> [[OFFSETS]] to <8 x i64>
; GEN9:  call <8 x i32> @llvm.genx.svm.gather4.scaled.{{.*}}(<8 x i1> %m, i32 1, i16 0, i64 [[BASE]], <8 x i64> [[WIDE]],
; XE2:   call <8 x i32> @llvm.genx.lsc.load.stateless.{{.*}}, i16 1, i32 40, i8 3,
define <8 x i32> @small_index(i32* %base, <8 x i16> %i, <8 x i1> %m) {
  %moved = getelementptr i32, i32* %base, i32 10
  %p = getelementptr i32, i32* %moved, <8 x i16> %i
  %r = call <8 x i32> @llvm.masked.gather.v8i32.v8p0i32(<8 x i32*> %p, i32 4, <8 x i1> %m, <8 x i32> undef)
  ret <8 x i32> %r
}

; Four times any i32 does not fit 32 bits.
; CHECK-LABEL: @large_index(
; CHECK: [[WIDE:%.*]] = sext <8 x i32> %i to <8 x i64>
; CHECK: shl <8 x i64> [[WIDE]],
; GEN9:  call <8 x i32> @llvm.genx.svm.gather4.scaled.
; XE2:   call <8 x i32> @llvm.genx.lsc.load.stateless.
define <8 x i32> @large_index(i32* %base, <8 x i32> %i, <8 x i1> %m) {
  %p = getelementptr i32, i32* %base, <8 x i32> %i
  %r = call <8 x i32> @llvm.masked.gather.v8i32.v8p0i32(<8 x i32*> %p, i32 4, <8 x i1> %m, <8 x i32> undef)
  ret <8 x i32> %r
}

; CHECK-LABEL: @local_offset(
; CHECK: [[OFFSETS:%.*]] = shl <8 x i32> %i,
; GEN9:  @llvm.genx.gather.scaled.{{.*}}, i32 254, i32 64, <8 x i32> [[OFFSETS]],
; XE2:   call <8 x i32> @llvm.genx.lsc.load.slm.{{.*}}, i16 1, i32 64, {{.*}} [[OFFSETS]], i32 0)
define <8 x i32> @local_offset(<8 x i32> %i, <8 x i1> %m) {
  %p = getelementptr i32, i32 addrspace(3)* inttoptr (i32 64 to i32 addrspace(3)*), <8 x i32> %i
  %r = call <8 x i32> @llvm.masked.gather.v8i32.v8p3i32(<8 x i32 addrspace(3)*> %p, i32 4, <8 x i1> %m, <8 x i32> undef)
  ret <8 x i32> %r
}

declare <16 x i32> @llvm.masked.gather.v16i32.v16p0i32(<16 x i32*>, i32, <16 x i1>, <16 x i32>)
declare void @llvm.masked.store.v16i32.p0v16i32(<16 x i32>, <16 x i32>*, i32, <16 x i1>)
declare <16 x i32> @llvm.masked.load.v16i32.p3v16i32(<16 x i32> addrspace(3)*, i32, <16 x i1>, <16 x i32>)
declare <8 x i32> @llvm.masked.gather.v8i32.v8p0i32(<8 x i32*>, i32, <8 x i1>, <8 x i32>)
declare <8 x i32> @llvm.masked.gather.v8i32.v8p3i32(<8 x i32 addrspace(3)*>, i32, <8 x i1>, <8 x i32>)

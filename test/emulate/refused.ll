; RUN: not %opt -passes=genx-emulate -disable-output %s 2>&1 | FileCheck %s

; CHECK: "genx_surface": definition: this hook must be an external function of type ptr (i32)
define i32 @genx_surface(i32 %index) {
  ret i32 0
}

define void @k(i8* %host, i32 %channels) {
  ; CHECK: in function "k": llvm.genx.media.ld.v16i8: this intrinsic is not emulated
  call <16 x i8> @llvm.genx.media.ld.v16i8(i32 0, i32 1, i32 0, i32 4, i32 0, i32 0)
  ; CHECK: llvm.genx.gather4.scaled2: the channel mask must be a constant
  call <2 x i32> @llvm.genx.gather4.scaled2(i32 %channels, i16 0, i32 1, i32 0, <2 x i32> zeroinitializer)
  ; CHECK: llvm.genx.lsc.xatomic.slm: there is no 8-bit float atomic
  call i32 @llvm.genx.lsc.xatomic.slm(i1 true, i8 19, i8 0, i8 0, i16 1, i32 0, i8 5, i8 1, i8 1, i8 0, i32 0, i32 0, i32 0, i32 0, i32 0)
  ; CHECK: __esimd_barrierv: ESIMD's own calls must be lowered first, by `sycl-post-link -lower-esimd`
  call void @_Z15__esimd_barrierv()
  ; CHECK: __spirv_ControlBarrier: the emulator has ids and barriers only as GenX intrinsics; run genx-kernel first
  call void @__spirv_ControlBarrier(i32 2, i32 2, i32 0)
  ; CHECK: llvm.genx.sbarrier: the signal flag must be a constant
  %flag = trunc i32 %channels to i8
  call void @llvm.genx.sbarrier(i8 %flag)
  ; CHECK: llvm.genx.local.id: the types do not fit
  call i32 @llvm.genx.local.id()
  ; CHECK: llvm.genx.lsc.load2d.stateless: the block takes 64 bytes of data, but its type has 16
  call <4 x i32> @llvm.genx.lsc.load2d.stateless(i1 true, i8 0, i8 0, i8 3, i8 1, i8 1, i16 4, i16 4, i8 0, i64 0, i32 63, i32 4, i32 63, i32 0, i32 0)
  ; CHECK: llvm.genx.dpas.nosrc0: {{.*}}matrix B must have 64 dwords, not 8
  call <8 x i32> @llvm.genx.dpas.nosrc0(<8 x i32> zeroinitializer, <8 x i32> zeroinitializer, i32 u0x01080808)
  ; CHECK: addrspacecast: cannot cast address space 0 to 3
  %local = addrspacecast i8* %host to i8 addrspace(3)*
  ret void
}

declare <16 x i8> @llvm.genx.media.ld.v16i8(i32, i32, i32, i32, i32, i32)
declare <2 x i32> @llvm.genx.gather4.scaled2(i32, i16, i32, i32, <2 x i32>)
declare i32 @llvm.genx.lsc.xatomic.slm(i1, i8, i8, i8, i16, i32, i8, i8, i8, i8, i32, i32, i32, i32, i32)
declare void @_Z15__esimd_barrierv()
declare void @__spirv_ControlBarrier(i32, i32, i32)
declare void @llvm.genx.sbarrier(i8)
declare i32 @llvm.genx.local.id()
declare <4 x i32> @llvm.genx.lsc.load2d.stateless(i1, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32)
declare <8 x i32> @llvm.genx.dpas.nosrc0(<8 x i32>, <8 x i32>, i32)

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
  ; CHECK: addrspacecast: cannot cast address space 0 to 3
  %local = addrspacecast i8* %host to i8 addrspace(3)*
  ret void
}

declare <16 x i8> @llvm.genx.media.ld.v16i8(i32, i32, i32, i32, i32, i32)
declare <2 x i32> @llvm.genx.gather4.scaled2(i32, i16, i32, i32, <2 x i32>)
declare i32 @llvm.genx.lsc.xatomic.slm(i1, i8, i8, i8, i16, i32, i8, i8, i8, i8, i32, i32, i32, i32, i32)

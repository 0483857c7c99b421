; Every atomic operation, in its legacy and its LSC form.
; RUN: cat %s %S/Inputs/host.ll | %opt -passes=genx-emulate | %on-hosts | FileCheck %s --match-full-lines

define i32 @main() {
  %base = call i64 @ramp(i32 1)
  %pair = call <2 x i64> @two_addresses(i64 %base, <2 x i64> <i64 32, i64 8>)

  ; inc
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.inc.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>)
  call void @show_at(i32 1, i64 0)
  ; CHECK: 00000006 00000006 fffffffe 0000000d
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 8, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000006 00000006 fffffffe 0000000d

  ; dec
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.dec.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000004 00000004 fffffffc 0000000b
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 9, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000004 00000004 fffffffc 0000000b

  ; xchg
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.xchg.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 fffffff9 00000009 0000000a
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 11, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 fffffff9 00000009 0000000a

  ; add
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.add.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 0000000a fffffffe 00000006 00000016
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 12, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 0000000a fffffffe 00000006 00000016

  ; sub
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.sub.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000000 0000000c fffffff4 00000002
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 13, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000000 0000000c fffffff4 00000002

  ; imin
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.imin.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 fffffff9 fffffffd 0000000a
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 14, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 fffffff9 fffffffd 0000000a

  ; imax
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.imax.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 00000005 00000009 0000000c
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 15, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 00000005 00000009 0000000c

  ; min
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.min.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 00000005 00000009 0000000a
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 16, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 00000005 00000009 0000000a

  ; max
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.max.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 fffffff9 fffffffd 0000000c
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 17, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 fffffff9 fffffffd 0000000c

  ; and
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.and.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 00000001 00000009 00000008
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 24, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 00000001 00000009 00000008

  ; or
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.or.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 fffffffd fffffffd 0000000e
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 25, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 fffffffd fffffffd 0000000e

  ; xor
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.xor.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000000 fffffffc fffffff4 00000006
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 26, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000000 fffffffc fffffff4 00000006

  ; fadd
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.dword.atomic2.fadd.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 41200000 c0000000 40c00000 41b00000
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.lsc.xatomic.bti.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 19, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>, <4 x float> <float 20.0, float 5.0, float -3.0, float 23.0>, i32 1, <4 x float> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 41200000 c0000000 40c00000 41b00000

  ; fsub
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.dword.atomic2.fsub.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000000 41400000 c1400000 40000000
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.lsc.xatomic.bti.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 20, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>, <4 x float> <float 20.0, float 5.0, float -3.0, float 23.0>, i32 1, <4 x float> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000000 41400000 c1400000 40000000

  ; fmin
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.dword.atomic2.fmin.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 40a00000 c0e00000 c0400000 41200000
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.lsc.xatomic.bti.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 21, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>, <4 x float> <float 20.0, float 5.0, float -3.0, float 23.0>, i32 1, <4 x float> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 40a00000 c0e00000 c0400000 41200000

  ; fmax
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.dword.atomic2.fmax.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 40a00000 40a00000 41100000 41400000
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.lsc.xatomic.bti.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 22, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>, <4 x float> <float 20.0, float 5.0, float -3.0, float 23.0>, i32 1, <4 x float> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 40a00000 40a00000 41100000 41400000

  ; fcmpwr compares with its second source, as Intel's back end sends it, and LSC's with its first.
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.dword.atomic2.fcmpwr.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>, <4 x float> <float 20.0, float 5.0, float -3.0, float 23.0>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 40a00000 c0e00000 41100000 41400000
  call void @llvm.genx.oword.st.1(i32 1, i32 0, <4 x float> <float 5.0, float 5.0, float -3.0, float 12.0>)
  call <4 x float> @llvm.genx.lsc.xatomic.bti.v4f32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 23, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x float> <float 5.0, float -7.0, float 9.0, float 10.0>, <4 x float> <float 20.0, float 5.0, float -3.0, float 23.0>, i32 1, <4 x float> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 41a00000 40a00000 c0400000 41400000

  ; cmpxchg compares with its second source, and LSC's with its first.
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.dword.atomic2.cmpxchg.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000005 fffffff9 00000009 0000000c
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 1, i1 1>, i8 18, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 5, i32 -7, i32 9, i32 10>, <4 x i32> <i32 20, i32 5, i32 -3, i32 23>, i32 1, <4 x i32> undef)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000014 00000005 fffffffd 0000000c

  ; Lanes go in order, and each gets the value before it.
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  %r37 = call <4 x i32> @llvm.genx.dword.atomic.add.v4i32(<4 x i1> <i1 1, i1 1, i1 0, i1 1>, i32 1, <4 x i32> <i32 0, i32 0, i32 0, i32 0>, <4 x i32> <i32 16, i32 32, i32 64, i32 128>, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r37)
  ; CHECK-NEXT: 00000005 00000015 00000003 00000035
  call void @llvm.genx.oword.st(i32 1, i32 0, <4 x i32> <i32 5, i32 5, i32 -3, i32 12>)
  %r38 = call <4 x i32> @llvm.genx.typed.atomic.inc.v4i32(<4 x i1> <i1 1, i1 0, i1 1, i1 1>, i32 1, <4 x i32> <i32 0, i32 0, i32 0, i32 0>, <4 x i32> undef, <4 x i32> undef, <4 x i32> undef)
  call void @show(<4 x i32> %r38)
  ; CHECK-NEXT: 00000005 a5a5a5a5 00000006 00000007

  ; A 64-bit add carries, and a 16-bit one does not.
  call i64 @ramp(i32 1)
  %r39 = call <2 x i64> @llvm.genx.svm.atomic.add.v2i64(<2 x i1> <i1 0, i1 1>, <2 x i64> %pair, <2 x i64> <i64 0, i64 u0xFFFFFFFF>, <2 x i64> zeroinitializer)
  %r39.words = bitcast <2 x i64> %r39 to <4 x i32>
  call void @show(<4 x i32> %r39.words)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000000 00000000 0b0a0908 0f0e0d0c
  ; CHECK-NEXT: 03020100 07060504 0b0a0907 0f0e0d0d
  call i64 @ramp(i32 1)
  %r40 = call <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1> <i1 1, i1 1, i1 0, i1 0>, i8 12, i8 0, i8 0, i16 1, i32 0, i8 6, i8 1, i8 1, i8 0, <4 x i32> <i32 0, i32 4, i32 8, i32 12>, <4 x i32> <i32 65535, i32 1, i32 0, i32 0>, <4 x i32> undef, i32 1, <4 x i32> <i32 1, i32 2, i32 3, i32 4>)
  call void @show(<4 x i32> %r40)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 00000100 00000504 00000003 00000004
  ; CHECK-NEXT: 030200ff 07060505 0b0a0908 0f0e0d0c
  ret i32 0
}

declare void @llvm.genx.oword.st(i32, i32, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.inc.v4i32(<4 x i1>, i32, <4 x i32>)
declare <4 x i32> @llvm.genx.lsc.xatomic.bti.v4i32(<4 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <4 x i32>, <4 x i32>, <4 x i32>, i32, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.dec.v4i32(<4 x i1>, i32, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.xchg.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.add.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.sub.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.imin.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.imax.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.min.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.max.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.and.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.or.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic2.xor.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>)
declare void @llvm.genx.oword.st.1(i32, i32, <4 x float>)
declare <4 x float> @llvm.genx.dword.atomic2.fadd.v4f32(<4 x i1>, i32, <4 x i32>, <4 x float>)
declare <4 x float> @llvm.genx.lsc.xatomic.bti.v4f32(<4 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <4 x i32>, <4 x float>, <4 x float>, i32, <4 x float>)
declare <4 x float> @llvm.genx.dword.atomic2.fsub.v4f32(<4 x i1>, i32, <4 x i32>, <4 x float>)
declare <4 x float> @llvm.genx.dword.atomic2.fmin.v4f32(<4 x i1>, i32, <4 x i32>, <4 x float>)
declare <4 x float> @llvm.genx.dword.atomic2.fmax.v4f32(<4 x i1>, i32, <4 x i32>, <4 x float>)
declare <4 x float> @llvm.genx.dword.atomic2.fcmpwr.v4f32(<4 x i1>, i32, <4 x i32>, <4 x float>, <4 x float>)
declare <4 x i32> @llvm.genx.dword.atomic2.cmpxchg.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.dword.atomic.add.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.genx.typed.atomic.inc.v4i32(<4 x i1>, i32, <4 x i32>, <4 x i32>, <4 x i32>, <4 x i32>)
declare <2 x i64> @llvm.genx.svm.atomic.add.v2i64(<2 x i1>, <2 x i64>, <2 x i64>, <2 x i64>)

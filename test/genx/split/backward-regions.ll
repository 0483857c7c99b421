; The back end crashes on a region with a negative stride, so those of the input go run by run.
; RUN: cat %s %root/test/emulate/Inputs/host.ll > %t.ll
; RUN: not %opt -passes=genx-verify -disable-output %t.ll 2>&1 | FileCheck %s --check-prefix=VERIFY
; RUN: %opt -passes='genx-lower<validate>,genx-verify,genx-emulate' %t.ll 2> %t.said | %lli | FileCheck %s --match-full-lines
; RUN: not test -s %t.said

; VERIFY-COUNT-5: error: {{.*}} the back end corrupts its heap on a negative stride
define void @move(<8 x i32> %all, <4 x i32> %four, <4 x i1> %mask, i16 %index, <2 x i16> %rows) {
  %reversed = call <4 x i32> @llvm.genx.rdregioni.v4i32.v8i32.i16(<8 x i32> %all, i32 0, i32 4, i32 -2, i16 28, i32 undef)
  call void @show(<4 x i32> %reversed)
  ; CHECK: 00000008 00000006 00000004 00000002
  %upwards = call <4 x i32> @llvm.genx.rdregioni.v4i32.v8i32.i16(<8 x i32> %all, i32 -3, i32 2, i32 1, i16 %index, i32 undef)
  call void @show(<4 x i32> %upwards)
  ; CHECK-NEXT: 00000004 00000005 00000001 00000002
  %each = call <4 x i32> @llvm.genx.rdregioni.v4i32.v8i32.v2i16(<8 x i32> %all, i32 0, i32 2, i32 -1, <2 x i16> %rows, i32 undef)
  call void @show(<4 x i32> %each)
  ; CHECK-NEXT: 00000002 00000001 00000007 00000006
  %masked = call <4 x i32> @llvm.genx.wrregioni.v4i32.v4i32.i16.v4i1(<4 x i32> %four, <4 x i32> %reversed, i32 0, i32 4, i32 -1, i16 12, i32 undef, <4 x i1> %mask)
  call void @show(<4 x i32> %masked)
  ; CHECK-NEXT: 00000010 00000004 00000030 00000008
  %moved = call <4 x i32> @llvm.genx.wrregioni.v4i32.v4i32.i16.v4i1(<4 x i32> %four, <4 x i32> %reversed, i32 0, i32 4, i32 -1, i16 %index, i32 undef, <4 x i1> %mask)
  call void @show(<4 x i32> %moved)
  ; CHECK-NEXT: 00000010 00000004 00000030 00000008
  ret void
}

define i32 @main() {
  call void @move(<8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>, <4 x i32> <i32 16, i32 32, i32 48, i32 64>,
                  <4 x i1> <i1 1, i1 0, i1 1, i1 0>, i16 12, <2 x i16> <i16 4, i16 24>)
  ret i32 0
}

declare <4 x i32> @llvm.genx.rdregioni.v4i32.v8i32.i16(<8 x i32>, i32, i32, i32, i16, i32)
declare <4 x i32> @llvm.genx.rdregioni.v4i32.v8i32.v2i16(<8 x i32>, i32, i32, i32, <2 x i16>, i32)
declare <4 x i32> @llvm.genx.wrregioni.v4i32.v4i32.i16.v4i1(<4 x i32>, <4 x i32>, i32, i32, i32, i16, i32, <4 x i1>)

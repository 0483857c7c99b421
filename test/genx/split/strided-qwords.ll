; The back end miscompiles a strided write of 64-bit elements, so those of the input go one by one.
; RUN: cat %s %root/test/emulate/Inputs/host.ll > %t.ll
; RUN: not %opt -passes=genx-verify -disable-output %t.ll 2>&1 | FileCheck %s --check-prefix=VERIFY
; RUN: %opt -passes='genx-lower<validate>,genx-verify,genx-emulate' %t.ll 2> %t.said | %lli | FileCheck %s --match-full-lines
; RUN: not test -s %t.said

; VERIFY-COUNT-3: error: {{.*}} the back end miscompiles a strided write of 64-bit elements
define void @write(<4 x i64> %old, <2 x i64> %new, <2 x i1> %mask, i16 %index) {
  %plain = call <4 x i64> @llvm.genx.wrregioni.v4i64.v2i64.i16.i1(<4 x i64> %old, <2 x i64> %new, i32 0, i32 2, i32 2, i16 8, i32 undef, i1 true)
  call void @show_low(<4 x i64> %plain)
  ; CHECK: 00000001 00000008 00000003 00000009
  %masked = call <4 x i64> @llvm.genx.wrregioni.v4i64.v2i64.i16.v2i1(<4 x i64> %old, <2 x i64> %new, i32 3, i32 1, i32 0, i16 0, i32 undef, <2 x i1> %mask)
  call void @show_low(<4 x i64> %masked)
  ; CHECK-NEXT: 00000001 00000002 00000003 00000009
  %moved = call <4 x i64> @llvm.genx.wrregioni.v4i64.v2i64.i16.i1(<4 x i64> %old, <2 x i64> %new, i32 0, i32 2, i32 -2, i16 %index, i32 undef, i1 true)
  call void @show_low(<4 x i64> %moved)
  ; CHECK-NEXT: 00000009 00000002 00000008 00000004
  ret void
}

define void @show_low(<4 x i64> %all) {
  %low = trunc <4 x i64> %all to <4 x i32>
  call void @show(<4 x i32> %low)
  ret void
}

define i32 @main() {
  call void @write(<4 x i64> <i64 1, i64 2, i64 3, i64 4>, <2 x i64> <i64 8, i64 9>, <2 x i1> <i1 0, i1 1>, i16 16)
  ret i32 0
}

declare <4 x i64> @llvm.genx.wrregioni.v4i64.v2i64.i16.i1(<4 x i64>, <2 x i64>, i32, i32, i32, i16, i32, i1)
declare <4 x i64> @llvm.genx.wrregioni.v4i64.v2i64.i16.v2i1(<4 x i64>, <2 x i64>, i32, i32, i32, i16, i32, <2 x i1>)

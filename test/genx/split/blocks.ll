; A block of any size moves exactly its own bytes.
; RUN: cat %s %root/test/emulate/Inputs/host.ll | %opt -passes='genx-emulate' | %lli | FileCheck %s
; RUN: cat %s %root/test/emulate/Inputs/host.ll | %opt -passes='genx-lower<cpu=Gen9>,genx-verify<cpu=Gen9>,genx-emulate' | %lli | FileCheck %s
; RUN: cat %s %root/test/emulate/Inputs/host.ll | %opt -passes='genx-lower<cpu=Xe2>,genx-verify<cpu=Xe2>,genx-emulate' | %lli | FileCheck %s

define i32 @main() {
  %from = call i64 @ramp(i32 1)
  %bytes = call <55 x i8> @llvm.genx.svm.block.ld.v55i8.i64(i64 %from)
  call void @llvm.genx.oword.st.v55i8(i32 2, i32 1, <55 x i8> %bytes)
; CHECK: 03020100 07060504 0b0a0908 0f0e0d0c
  call void @show_at(i32 2, i64 16)
; CHECK-NEXT: 2b2a2928 2f2e2d2c 33323130 00363534
  call void @show_at(i32 2, i64 56)

  %words = call <7 x i32> @llvm.genx.oword.ld.unaligned.v7i32(i32 0, i32 1, i32 4)
  %to = call i64 @ramp(i32 3)
  call void @llvm.genx.svm.block.st.i64.v7i32(i64 %to, <7 x i32> %words)
; CHECK-NEXT: 17161514 1b1a1918 1f1e1d1c 1f1e1d1c
  call void @show_at(i32 3, i64 16)
  ret i32 0
}

declare <55 x i8> @llvm.genx.svm.block.ld.v55i8.i64(i64)
declare void @llvm.genx.oword.st.v55i8(i32, i32, <55 x i8>)
declare <7 x i32> @llvm.genx.oword.ld.unaligned.v7i32(i32, i32, i32)
declare void @llvm.genx.svm.block.st.i64.v7i32(i64, <7 x i32>)

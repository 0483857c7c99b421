; A sum under a mask is a plain one, and a reduction a tree.
; RUN: %opt -passes='spirv-lower<stop-after=expand>' -S %s | FileCheck %s

; CHECK: %sums = add <4 x i32> %x, %x
; CHECK: add <2 x i32>
; CHECK: %all = add i32

target triple = "spirv64-unknown-unknown"

define i32 @f(<4 x i32> %x, <4 x i1> %m) {
  %sums = call <4 x i32> @llvm.vp.add(<4 x i32> %x, <4 x i32> %x, <4 x i1> %m, i32 3)
  %all = call i32 @llvm.vector.reduce.add(<4 x i32> %sums)
  ret i32 %all
}

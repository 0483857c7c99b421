; RUN: not %opt -passes=genx-lower -disable-output %s 2>&1 | FileCheck %s
; RUN: not %opt -passes=genx-masked,genx-split -disable-output %s 2>&1 | FileCheck %s
; RUN: not %opt -passes=genx-split -disable-output %s 2>&1 | FileCheck %s
; RUN: not %opt -passes=genx-verify -disable-output %s 2>&1 | FileCheck %s
; CHECK: error: genx-{{[a-z]+}}: in function "f": llvm.genx.svm.block.ld.v3i16.i64: the data layout must be little-endian
target datalayout = "E"

define <3 x i16> @f(i64 %address) {
  %r = call <3 x i16> @llvm.genx.svm.block.ld.v3i16.i64(i64 %address)
  ret <3 x i16> %r
}

declare <3 x i16> @llvm.genx.svm.block.ld.v3i16.i64(i64)

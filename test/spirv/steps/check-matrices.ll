; MLIR's module does not say how its matrices lie.
; RUN: not %opt -passes='spirv-lower<stop-after=check-matrices>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "f": llvm.matrix.transpose{{.*}} MLIR means a matrix by rows

target triple = "spirv64-unknown-unknown"

source_filename = "LLVMDialectModule"

define <6 x float> @f(<6 x float> %x) {
  %y = call <6 x float> @llvm.matrix.transpose(<6 x float> %x, i32 2, i32 3)
  ret <6 x float> %y
}

; A module from MLIR must say how its matrices lie. The rows of a matrix are the columns of its transpose.
; RUN: %opt -passes='spirv-lower<matrix-layout=row-major;stop-after=matrix-layout>' -S %s | FileCheck %s --check-prefix=ROWS
; RUN: %opt -passes='spirv-lower<matrix-layout=column-major;stop-after=matrix-layout>' -S %s | FileCheck %s --check-prefix=COLUMNS
; RUN: not %opt -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s --check-prefix=UNTOLD
; RUN: not %opt -passes='genx-kernel<cpu=bmg>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=UNTOLD

; ROWS: @llvm.matrix.multiply.{{.*}}(<12 x float> %b, <6 x float> %a, i32 4, i32 3, i32 2)
; COLUMNS: @llvm.matrix.multiply.{{.*}}(<6 x float> %a, <12 x float> %b, i32 2, i32 3, i32 4)
; UNTOLD: error: {{.*}}"run": llvm.matrix.multiply{{.*}}--matrix-layout row-major

source_filename = "LLVMDialectModule"
target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load <6 x float>, ptr addrspace(1) %p
  %b = load <12 x float>, ptr addrspace(1) %q
  %c = call <8 x float> @llvm.matrix.multiply(<6 x float> %a, <12 x float> %b, i32 2, i32 3, i32 4)
  store <8 x float> %c, ptr addrspace(1) %p
  ret void
}

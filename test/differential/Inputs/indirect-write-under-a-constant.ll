; The back end makes an `smov` of it, which has the mask as an immediate.
; device: skl
; llvm: 14
; passes: genx-lower<cpu=Gen9>,genx-verify<cpu=Gen9>
; kernel: k
; result bytes: 128
; arguments: i8 addrspace(1)* = 35180077121536
target datalayout = "e-p:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
define dllexport spir_kernel void @k(i8 addrspace(1)* noalias %results, i8 addrspace(1)* %bytes) "VCFunction" {
  %in = bitcast i8 addrspace(1)* %bytes to <64 x i16> addrspace(1)*
  %old = load <64 x i16>, <64 x i16> addrspace(1)* %in, align 16
  %far = getelementptr i8, i8 addrspace(1)* %bytes, i64 128
  %next = bitcast i8 addrspace(1)* %far to <32 x i32> addrspace(1)*
  %wide = load <32 x i32>, <32 x i32> addrspace(1)* %next, align 16
  %new = trunc <32 x i32> %wide to <32 x i16>
  %first = extractelement <32 x i16> %new, i32 0
  %index = and i16 %first, 62
  %all = call <64 x i16> @llvm.genx.wrregioni.v64i16.v32i16.i16.v32i1(<64 x i16> %old, <32 x i16> %new, i32 0, i32 32, i32 1, i16 %index, i32 undef, <32 x i1> <i1 1, i1 0, i1 0, i1 1, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 1, i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 1, i1 0, i1 0, i1 1, i1 1, i1 0, i1 0, i1 1, i1 0>)
  %out = bitcast i8 addrspace(1)* %results to <64 x i16> addrspace(1)*
  store <64 x i16> %all, <64 x i16> addrspace(1)* %out, align 16
  ret void
}
declare <64 x i16> @llvm.genx.wrregioni.v64i16.v32i16.i16.v32i1(<64 x i16>, <32 x i16>, i32, i32, i32, i16, i32, <32 x i1>)

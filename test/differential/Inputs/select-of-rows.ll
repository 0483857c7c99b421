; Fault::SelectedRows
; device: tgl
; llvm: 14
; passes: genx-lower<cpu=XeLP>,genx-verify<cpu=XeLP>
; kernel: k
; result bytes: 96
; arguments: i8 addrspace(1)* = 35180077121536
target datalayout = "e-p:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
define dllexport spir_kernel void @k(i8 addrspace(1)* noalias %results, i8 addrspace(1)* %bytes) "VCFunction" {
  %in = bitcast i8 addrspace(1)* %bytes to <32 x i64> addrspace(1)*
  %all = load <32 x i64>, <32 x i64> addrspace(1)* %in, align 16
  %rows = call <12 x i64> @llvm.genx.rdregioni.v12i64.v32i64.i16(<32 x i64> %all, i32 8, i32 6, i32 1, i16 0, i32 undef)
  %far = getelementptr i8, i8 addrspace(1)* %bytes, i64 256
  %in2 = bitcast i8 addrspace(1)* %far to <12 x i8> addrspace(1)*
  %flags = load <12 x i8>, <12 x i8> addrspace(1)* %in2, align 16
  %mask = icmp slt <12 x i8> %flags, zeroinitializer
  %chosen = select <12 x i1> %mask, <12 x i64> %rows, <12 x i64> zeroinitializer
  %out = bitcast i8 addrspace(1)* %results to <12 x i64> addrspace(1)*
  store <12 x i64> %chosen, <12 x i64> addrspace(1)* %out, align 16
  ret void
}
declare <12 x i64> @llvm.genx.rdregioni.v12i64.v32i64.i16(<32 x i64>, i32, i32, i32, i16, i32)

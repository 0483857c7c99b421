; The data of a message are bfloats.
; device: ptl
; llvm: 14
; passes: genx-lower<cpu=Xe3>,genx-verify<cpu=Xe3>
; kernel: message7034
; result bytes: 0
; arguments: 
target datalayout = "e-p:64:64-p3:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
@message7034.v1 = addrspace(1) global <39 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 0, i8 1, i8 0, i8 0, i8 1, i8 1, i8 0, i8 1, i8 1, i8 1, i8 0, i8 0, i8 1, i8 0, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>, align 16
@message7034.v4 = addrspace(1) global <16 x i32> <i32 -64, i32 -62, i32 16715019, i32 -58, i32 117725422, i32 203504599, i32 -52, i32 -50, i32 157602491, i32 -46, i32 -44, i32 -42, i32 163377805, i32 220919151, i32 -36, i32 89077937>, align 16
@message7034.v5 = addrspace(1) global i32 64, align 16
@message7034.v6 = addrspace(1) global i32 1, align 16
@message7034.v7 = addrspace(1) global <16 x i16> <i16 -14407, i16 -15442, i16 -9515, i16 -12192, i16 -14540, i16 15680, i16 23730, i16 -16852, i16 -8993, i16 13371, i16 -11717, i16 14135, i16 -9296, i16 19397, i16 24247, i16 -9039>, align 16
define dllexport spir_kernel void @message7034(i8 addrspace(1)* noalias %results) "VCFunction" "VCSLMSize"="32768" {
  %v1 = load <39 x i8>, <39 x i8> addrspace(1)* @message7034.v1, align 16
  %v4 = load <16 x i32>, <16 x i32> addrspace(1)* @message7034.v4, align 16
  %v5 = load i32, i32 addrspace(1)* @message7034.v5, align 16
  %v6 = load i32, i32 addrspace(1)* @message7034.v6, align 16
  %v7 = load <16 x i16>, <16 x i16> addrspace(1)* @message7034.v7, align 16
  %v2 = icmp ne <39 x i8> %v1, zeroinitializer
  %v3 = call <16 x i1> @llvm.genx.rdpredregion.v16i1.v39i1(<39 x i1> %v2, i32 16)
  %v8 = bitcast <16 x i16> %v7 to <16 x bfloat>
  call void @llvm.genx.lsc.store.bti.v16i1.v16i32.v16bf16(<16 x i1> %v3, i8 4, i8 0, i8 0, i16 1, i32 64, i8 2, i8 1, i8 1, i8 0, <16 x i32> %v4, <16 x bfloat> %v8, i32 %v6)
  ret void
}
declare <16 x i1> @llvm.genx.rdpredregion.v16i1.v39i1(<39 x i1>, i32)
declare void @llvm.genx.lsc.store.bti.v16i1.v16i32.v16bf16(<16 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <16 x i32>, <16 x bfloat>, i32)

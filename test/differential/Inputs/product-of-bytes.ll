; The bytes of a product come from loads of 6 bytes, which are cut into blocks.
; device: pvc
; llvm: 14
; passes: genx-lower<cpu=XeHPC;optimize>,genx-verify<cpu=XeHPC>
; kernel: predicated884
; result bytes: 16
; arguments: 
target datalayout = "e-p:64:64-p3:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
@predicated884.v1 = addrspace(1) global <6 x i8> <i8 113, i8 -115, i8 59, i8 51, i8 -63, i8 -55>, align 16
@predicated884.v2 = addrspace(1) global <6 x i8> <i8 40, i8 35, i8 -103, i8 -37, i8 -78, i8 100>, align 16
@predicated884.v3 = addrspace(1) global <6 x i8> <i8 0, i8 0, i8 1, i8 1, i8 1, i8 1>, align 16
@predicated884.v5 = addrspace(1) global <6 x i8> <i8 0, i8 0, i8 -102, i8 -38, i8 -78, i8 0>, align 16
define dllexport spir_kernel void @predicated884(i8 addrspace(1)* noalias %results) "VCFunction" "VCSLMSize"="32768" {
  %v1 = load <6 x i8>, <6 x i8> addrspace(1)* @predicated884.v1, align 16
  %v2 = load <6 x i8>, <6 x i8> addrspace(1)* @predicated884.v2, align 16
  %v3 = load <6 x i8>, <6 x i8> addrspace(1)* @predicated884.v3, align 16
  %v5 = load <6 x i8>, <6 x i8> addrspace(1)* @predicated884.v5, align 16
  %v4 = icmp ne <6 x i8> %v3, zeroinitializer
  %v6 = call <6 x i8> @llvm.vp.mul.v6i8(<6 x i8> %v1, <6 x i8> %v5, <6 x i1> %v4, i32 5)
  %v7 = call <6 x i8> @llvm.vp.merge.v6i8(<6 x i1> %v4, <6 x i8> %v6, <6 x i8> %v1, i32 5)
  %v8 = bitcast <6 x i8> %v7 to <6 x i8>
  %v9 = getelementptr i8, i8 addrspace(1)* %results, i64 0
  %v10 = bitcast i8 addrspace(1)* %v9 to <6 x i8> addrspace(1)*
  store <6 x i8> %v8, <6 x i8> addrspace(1)* %v10, align 16
  ret void
}
declare <6 x i8> @llvm.vp.merge.v6i8(<6 x i1>, <6 x i8>, <6 x i8>, i32)
declare <6 x i8> @llvm.vp.mul.v6i8(<6 x i8>, <6 x i8>, <6 x i1>, i32)

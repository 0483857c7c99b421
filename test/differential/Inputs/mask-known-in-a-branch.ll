; Fault::KnownMask: the scattered stores run only where all 64 lanes are off.
; device: icllp
; llvm: 14
; passes: genx-lower<cpu=Gen11;optimize>,genx-verify<cpu=Gen11>
; kernel: tail2277
; result bytes: 64
; arguments: i8 addrspace(1)* = 35180077121616
target datalayout = "e-p:64:64-p3:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
@tail2277.v1 = addrspace(1) global i8 0, align 16
@tail2277.v5 = addrspace(1) global <64 x i8> <i8 95, i8 87, i8 54, i8 -33, i8 81, i8 -29, i8 -27, i8 -59, i8 54, i8 -39, i8 39, i8 56, i8 -58, i8 -44, i8 63, i8 101, i8 70, i8 -77, i8 81, i8 43, i8 -70, i8 -27, i8 95, i8 99, i8 82, i8 69, i8 74, i8 86, i8 -38, i8 -48, i8 45, i8 -85, i8 -76, i8 52, i8 99, i8 101, i8 -35, i8 -83, i8 101, i8 -66, i8 -31, i8 82, i8 -75, i8 101, i8 52, i8 -40, i8 -33, i8 80, i8 69, i8 59, i8 -55, i8 -55, i8 -66, i8 95, i8 52, i8 -40, i8 75, i8 99, i8 -27, i8 50, i8 91, i8 76, i8 -27, i8 -52>, align 16
define dllexport spir_kernel void @tail2277(i8 addrspace(1)* noalias %results, i8 addrspace(1)*  align 16 %v6) "VCFunction" "VCSLMSize"="32768" {
  %v1 = load i8, i8 addrspace(1)* @tail2277.v1, align 16
  %v5 = load <64 x i8>, <64 x i8> addrspace(1)* @tail2277.v5, align 16
  %v2 = icmp ne i8 %v1, 0
  %v3 = insertelement <64 x i1> undef, i1 %v2, i32 0
  %v4 = shufflevector <64 x i1> %v3, <64 x i1> undef, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v7 = bitcast i8 addrspace(1)* %v6 to <64 x i8> addrspace(1)*
  call void @llvm.masked.store.v64i8.p1v64i8(<64 x i8> %v5, <64 x i8> addrspace(1)* %v7, i32 1, <64 x i1> %v4)
  %v10 = getelementptr i8, i8 addrspace(1)* %results, i64 0
  %v11 = bitcast i8 addrspace(1)* %v10 to <64 x i8> addrspace(1)*
  store <64 x i8> %v5, <64 x i8> addrspace(1)* %v11, align 16
  ret void
}
declare void @llvm.masked.store.v64i8.p1v64i8(<64 x i8>, <64 x i8> addrspace(1)*, i32, <64 x i1>)

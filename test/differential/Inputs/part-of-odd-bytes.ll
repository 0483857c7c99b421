; Fault::RaggedRecast: 64 of 67 bytes are stored as dwords.
; device: icllp
; llvm: 14
; passes: genx-lower<cpu=Gen11;optimize>,genx-verify<cpu=Gen11>
; kernel: tail10195
; result bytes: 80
; arguments: i8 addrspace(1)* = 35180077121649
target datalayout = "e-p:64:64-p3:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
@tail10195.v1 = addrspace(1) global i16 -36, align 16
@tail10195.v4 = addrspace(1) global i16 -33, align 16
@tail10195.v9 = addrspace(1) global i64 700, align 16
@tail10195.v12 = addrspace(1) global i64 700, align 16
@tail10195.v18 = addrspace(1) global <67 x i8> <i8 -40, i8 -87, i8 95, i8 -41, i8 -68, i8 -66, i8 -70, i8 64, i8 -67, i8 52, i8 38, i8 98, i8 90, i8 -35, i8 48, i8 -38, i8 41, i8 -83, i8 86, i8 65, i8 -57, i8 -77, i8 -88, i8 -54, i8 98, i8 53, i8 77, i8 -36, i8 -56, i8 52, i8 -54, i8 -55, i8 71, i8 88, i8 97, i8 93, i8 -82, i8 93, i8 55, i8 -58, i8 43, i8 -57, i8 -85, i8 85, i8 99, i8 69, i8 -31, i8 72, i8 -38, i8 -34, i8 65, i8 -29, i8 -30, i8 45, i8 48, i8 83, i8 -61, i8 -33, i8 -50, i8 56, i8 53, i8 45, i8 55, i8 84, i8 76, i8 84, i8 43>, align 16
@tail10195.v23 = addrspace(1) global i64 16496, align 16
define dllexport spir_kernel void @tail10195(i8 addrspace(1)* noalias %results, i8 addrspace(1)*  %v19) "VCFunction" "VCSLMSize"="32768" {
  %v1 = load i16, i16 addrspace(1)* @tail10195.v1, align 16
  %v4 = load i16, i16 addrspace(1)* @tail10195.v4, align 16
  %v9 = load i64, i64 addrspace(1)* @tail10195.v9, align 16
  %v12 = load i64, i64 addrspace(1)* @tail10195.v12, align 16
  %v18 = load <67 x i8>, <67 x i8> addrspace(1)* @tail10195.v18, align 16
  %v23 = load i64, i64 addrspace(1)* @tail10195.v23, align 16
  %v2 = insertelement <67 x i16> undef, i16 %v1, i32 0
  %v3 = shufflevector <67 x i16> %v2, <67 x i16> undef, <67 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v5 = insertelement <67 x i16> undef, i16 %v4, i32 0
  %v6 = shufflevector <67 x i16> %v5, <67 x i16> undef, <67 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v7 = add <67 x i16> %v6, <i16 0, i16 1, i16 2, i16 3, i16 4, i16 5, i16 6, i16 7, i16 8, i16 9, i16 10, i16 11, i16 12, i16 13, i16 14, i16 15, i16 16, i16 17, i16 18, i16 19, i16 20, i16 21, i16 22, i16 23, i16 24, i16 25, i16 26, i16 27, i16 28, i16 29, i16 30, i16 31, i16 32, i16 33, i16 34, i16 35, i16 36, i16 37, i16 38, i16 39, i16 40, i16 41, i16 42, i16 43, i16 44, i16 45, i16 46, i16 47, i16 48, i16 49, i16 50, i16 51, i16 52, i16 53, i16 54, i16 55, i16 56, i16 57, i16 58, i16 59, i16 60, i16 61, i16 62, i16 63, i16 64, i16 65, i16 66>
  %v8 = icmp sge <67 x i16> %v3, %v7
  %v10 = insertelement <67 x i64> undef, i64 %v9, i32 0
  %v11 = shufflevector <67 x i64> %v10, <67 x i64> undef, <67 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v13 = insertelement <67 x i64> undef, i64 %v12, i32 0
  %v14 = shufflevector <67 x i64> %v13, <67 x i64> undef, <67 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v15 = add <67 x i64> %v14, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15, i64 16, i64 17, i64 18, i64 19, i64 20, i64 21, i64 22, i64 23, i64 24, i64 25, i64 26, i64 27, i64 28, i64 29, i64 30, i64 31, i64 32, i64 33, i64 34, i64 35, i64 36, i64 37, i64 38, i64 39, i64 40, i64 41, i64 42, i64 43, i64 44, i64 45, i64 46, i64 47, i64 48, i64 49, i64 50, i64 51, i64 52, i64 53, i64 54, i64 55, i64 56, i64 57, i64 58, i64 59, i64 60, i64 61, i64 62, i64 63, i64 64, i64 65, i64 66>
  %v16 = icmp slt <67 x i64> %v15, %v11
  %v17 = select <67 x i1> %v8, <67 x i1> %v16, <67 x i1> <i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0>
  %v20 = bitcast i8 addrspace(1)* %v19 to <67 x i8> addrspace(1)*
  call void @llvm.masked.store.v67i8.p1v67i8(<67 x i8> %v18, <67 x i8> addrspace(1)* %v20, i32 1, <67 x i1> %v17)
  %v24 = inttoptr i64 %v23 to i8 addrspace(3)*
  %v25 = bitcast i8 addrspace(3)* %v24 to <67 x i8> addrspace(3)*
  call void @llvm.masked.store.v67i8.p3v67i8(<67 x i8> %v18, <67 x i8> addrspace(3)* %v25, i32 1, <67 x i1> %v17)
  %v28 = getelementptr i8, i8 addrspace(1)* %results, i64 0
  %v29 = bitcast i8 addrspace(1)* %v28 to <67 x i8> addrspace(1)*
  store <67 x i8> %v18, <67 x i8> addrspace(1)* %v29, align 16
  ret void
}
declare void @llvm.masked.store.v67i8.p1v67i8(<67 x i8>, <67 x i8> addrspace(1)*, i32, <67 x i1>)
declare void @llvm.masked.store.v67i8.p3v67i8(<67 x i8>, <67 x i8> addrspace(3)*, i32, <67 x i1>)

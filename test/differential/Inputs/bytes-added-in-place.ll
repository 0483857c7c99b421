; Fault::BytesInPlace: the last sum takes the register of the words that it reads.
; device: skl
; llvm: 14
; passes: genx-lower<cpu=Gen9>,genx-verify<cpu=Gen9>
; kernel: tail13007
; result bytes: 64
; arguments: i8 addrspace(1)* = 35180077121584, i8 addrspace(1)* = 35180077121584
target datalayout = "e-p:64:64-p3:32:32-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
@tail13007.v1 = addrspace(1) global i32 2147483647, align 16
@tail13007.v4 = addrspace(1) global i32 2147483583, align 16
@tail13007.v9 = addrspace(1) global <64 x i8> <i8 -60, i8 -65, i8 89, i8 -79, i8 74, i8 58, i8 -28, i8 -30, i8 -47, i8 75, i8 -81, i8 -88, i8 -85, i8 42, i8 -42, i8 86, i8 -73, i8 39, i8 -51, i8 100, i8 47, i8 -73, i8 51, i8 101, i8 -78, i8 40, i8 -35, i8 -70, i8 -42, i8 100, i8 93, i8 38, i8 -40, i8 -45, i8 44, i8 56, i8 -62, i8 -34, i8 -68, i8 81, i8 81, i8 80, i8 85, i8 -76, i8 40, i8 76, i8 -28, i8 -30, i8 -62, i8 -89, i8 55, i8 -56, i8 -31, i8 65, i8 -37, i8 -62, i8 68, i8 -29, i8 -38, i8 -54, i8 50, i8 54, i8 -55, i8 -65>, align 16
@tail13007.v11 = addrspace(1) global <64 x i8> <i8 64, i8 79, i8 81, i8 -28, i8 -71, i8 -40, i8 54, i8 -87, i8 94, i8 98, i8 66, i8 -61, i8 -87, i8 92, i8 -33, i8 -41, i8 -63, i8 81, i8 65, i8 -76, i8 101, i8 87, i8 -84, i8 -66, i8 58, i8 -76, i8 -66, i8 -30, i8 -40, i8 -59, i8 91, i8 -28, i8 77, i8 -51, i8 -57, i8 40, i8 100, i8 87, i8 80, i8 76, i8 -55, i8 58, i8 43, i8 54, i8 96, i8 -49, i8 -62, i8 -49, i8 75, i8 -74, i8 69, i8 -81, i8 59, i8 101, i8 95, i8 56, i8 44, i8 99, i8 -66, i8 -79, i8 -78, i8 -85, i8 83, i8 -54>, align 16
@tail13007.v23 = addrspace(1) global i64 16464, align 16
@tail13007.v25 = addrspace(1) global <64 x i8> <i8 -63, i8 -62, i8 -46, i8 70, i8 77, i8 84, i8 -37, i8 -52, i8 52, i8 46, i8 68, i8 49, i8 82, i8 -28, i8 93, i8 -35, i8 -42, i8 73, i8 90, i8 -35, i8 65, i8 97, i8 -52, i8 54, i8 52, i8 63, i8 -52, i8 63, i8 95, i8 -31, i8 -81, i8 -66, i8 -58, i8 -70, i8 -64, i8 92, i8 -37, i8 -60, i8 43, i8 -43, i8 48, i8 -64, i8 40, i8 65, i8 -55, i8 -36, i8 88, i8 80, i8 53, i8 67, i8 41, i8 -51, i8 -89, i8 -70, i8 57, i8 63, i8 -90, i8 -49, i8 -45, i8 45, i8 -62, i8 -83, i8 94, i8 -85>, align 16
define dllexport spir_kernel void @tail13007(i8 addrspace(1)* noalias %results, i8 addrspace(1)*  %v10, i8 addrspace(1)*  align 16 %v19) "VCFunction" "VCSLMSize"="32768" {
  %v1 = load i32, i32 addrspace(1)* @tail13007.v1, align 16
  %v4 = load i32, i32 addrspace(1)* @tail13007.v4, align 16
  %v9 = load <64 x i8>, <64 x i8> addrspace(1)* @tail13007.v9, align 16
  %v11 = load <64 x i8>, <64 x i8> addrspace(1)* @tail13007.v11, align 16
  %v23 = load i64, i64 addrspace(1)* @tail13007.v23, align 16
  %v25 = load <64 x i8>, <64 x i8> addrspace(1)* @tail13007.v25, align 16
  %v2 = insertelement <64 x i32> undef, i32 %v1, i32 0
  %v3 = shufflevector <64 x i32> %v2, <64 x i32> undef, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v5 = insertelement <64 x i32> undef, i32 %v4, i32 0
  %v6 = shufflevector <64 x i32> %v5, <64 x i32> undef, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v7 = add <64 x i32> %v6, <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %v8 = icmp ugt <64 x i32> %v3, %v7
  %v12 = bitcast i8 addrspace(1)* %v10 to <64 x i8> addrspace(1)*
  %v13 = call <64 x i8> @llvm.masked.load.v64i8.p1v64i8(<64 x i8> addrspace(1)* %v12, i32 1, <64 x i1> %v8, <64 x i8> %v11)
  %v17 = add <64 x i8> %v9, %v13
  %v18 = select <64 x i1> %v8, <64 x i8> %v17, <64 x i8> %v9
  %v20 = bitcast i8 addrspace(1)* %v19 to <64 x i8> addrspace(1)*
  call void @llvm.masked.store.v64i8.p1v64i8(<64 x i8> %v18, <64 x i8> addrspace(1)* %v20, i32 1, <64 x i1> %v8)
  %v24 = inttoptr i64 %v23 to i8 addrspace(3)*
  %v26 = bitcast i8 addrspace(3)* %v24 to <64 x i8> addrspace(3)*
  %v27 = call <64 x i8> @llvm.masked.load.v64i8.p3v64i8(<64 x i8> addrspace(3)* %v26, i32 1, <64 x i1> %v8, <64 x i8> %v25)
  %v31 = add <64 x i8> %v18, %v27
  %v32 = getelementptr i8, i8 addrspace(1)* %results, i64 0
  %v33 = bitcast i8 addrspace(1)* %v32 to <64 x i8> addrspace(1)*
  store <64 x i8> %v31, <64 x i8> addrspace(1)* %v33, align 16
  ret void
}
declare <64 x i8> @llvm.masked.load.v64i8.p1v64i8(<64 x i8> addrspace(1)*, i32, <64 x i1>, <64 x i8>)
declare <64 x i8> @llvm.masked.load.v64i8.p3v64i8(<64 x i8> addrspace(3)*, i32, <64 x i1>, <64 x i8>)
declare void @llvm.masked.store.v64i8.p1v64i8(<64 x i8>, <64 x i8> addrspace(1)*, i32, <64 x i1>)

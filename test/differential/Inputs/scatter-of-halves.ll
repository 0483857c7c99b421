; Fault::LooseData: the dwords of a scatter.scaled are spelled as halves.
; device: icllp
; llvm: 14
; passes: genx-lower<cpu=Gen11>,genx-verify<cpu=Gen11>
; kernel: chain10736
; result bytes: 64
; arguments: 
target datalayout = "e-p:64:64-p3:32:32-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
@chain10736.v1 = addrspace(1) global <32 x i16> <i16 -14898, i16 -14508, i16 24909, i16 21458, i16 -13986, i16 -15701, i16 -16671, i16 -15146, i16 -22578, i16 16861, i16 -20557, i16 -10818, i16 -11726, i16 22345, i16 -14154, i16 25680, i16 20012, i16 25800, i16 11479, i16 -21162, i16 22444, i16 14404, i16 23368, i16 25316, i16 -17705, i16 17249, i16 23648, i16 -16431, i16 11105, i16 25673, i16 -20165, i16 25641>, align 16
@chain10736.v3 = addrspace(1) global <16 x i32> <i32 28268, i32 12126, i32 4690, i32 19089, i32 10163, i32 1894, i32 31743, i32 15054, i32 23069, i32 170532911, i32 192375399, i32 227040666, i32 225229963, i32 175277207, i32 94867189, i32 47552810>, align 16
@chain10736.v4 = addrspace(1) global i32 0, align 16
@chain10736.v5 = addrspace(1) global <16 x i32> <i32 1396288209, i32 976642239, i32 776917852, i32 -1185689659, i32 -1001695531, i32 1077624274, i32 -1344253617, i32 1705620421, i32 -1096268712, i32 -793158701, i32 -699483313, i32 -860637882, i32 742443183, i32 1664177099, i32 1247331135, i32 1003075638>, align 16
@chain10736.v6 = addrspace(1) global i32 0, align 16
@chain10736.v7 = addrspace(1) global i32 1, align 16
define dllexport spir_kernel void @chain10736(i8 addrspace(1)* noalias %results) "VCFunction" "VCSLMSize"="32768" {
  %v1 = load <32 x i16>, <32 x i16> addrspace(1)* @chain10736.v1, align 16
  %v3 = load <16 x i32>, <16 x i32> addrspace(1)* @chain10736.v3, align 16
  %v4 = load i32, i32 addrspace(1)* @chain10736.v4, align 16
  %v5 = load <16 x i32>, <16 x i32> addrspace(1)* @chain10736.v5, align 16
  %v6 = load i32, i32 addrspace(1)* @chain10736.v6, align 16
  %v7 = load i32, i32 addrspace(1)* @chain10736.v7, align 16
  %v2 = bitcast <32 x i16> %v1 to <32 x half>
  call void @llvm.genx.scatter.scaled.v16i1.v16i32.v32f16(<16 x i1> <i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0>, i32 0, i16 0, i32 1, i32 %v4, <16 x i32> %v3, <32 x half> %v2)
  %v8 = call <16 x i32> @llvm.genx.gather.masked.scaled2.v16i32.v16i32.v16i1(i32 1, i16 0, i32 %v7, i32 %v6, <16 x i32> <i32 4, i32 8, i32 0, i32 2, i32 0, i32 2, i32 2, i32 6, i32 4, i32 178922668, i32 220897495, i32 151291583, i32 133810913, i32 263197582, i32 210976386, i32 179400798>, <16 x i1> <i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0>)
  %v9 = getelementptr i8, i8 addrspace(1)* %results, i64 0
  %v10 = bitcast i8 addrspace(1)* %v9 to <16 x i32> addrspace(1)*
  store <16 x i32> %v8, <16 x i32> addrspace(1)* %v10, align 16
  ret void
}
declare <16 x i32> @llvm.genx.gather.masked.scaled2.v16i32.v16i32.v16i1(i32, i16, i32, i32, <16 x i32>, <16 x i1>)
declare void @llvm.genx.scatter.scaled.v16i1.v16i32.v32f16(<16 x i1>, i32, i16, i32, i32, <16 x i32>, <32 x half>)

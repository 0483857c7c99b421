; Debian compiler, wrong: byte of the results is not
;   byte 0 of the results is 0x3d, not 0xb8
; device: pvc
; llvm: 14
; passes: genx-lower<cpu=XeHPC;distinct-addresses>,genx-verify<cpu=XeHPC>
; kernel: shuffle210
; result bytes: 96
; arguments: 
target datalayout = "e-p:64:64-p3:32:32-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
@shuffle210.v1 = addrspace(1) global <24 x i32> <i32 -1421783369, i32 732934605, i32 -1134632987, i32 1043349573, i32 1138902858, i32 -690431683, i32 782904373, i32 -1062455510, i32 841922405, i32 -1096236733, i32 1345269059, i32 -1194837586, i32 -1143319468, i32 1547059399, i32 708002128, i32 -859985102, i32 -993971528, i32 -440096675, i32 1597889348, i32 925648172, i32 -491739473, i32 1329873834, i32 -893202871, i32 1059610039>, align 16
@shuffle210.v2 = addrspace(1) global <24 x i32> <i32 1178393317, i32 1506422622, i32 -853000120, i32 -490975827, i32 -826199885, i32 -1070584095, i32 -752366403, i32 1547512407, i32 -1322135078, i32 -750503109, i32 1370834360, i32 1281506352, i32 1422221360, i32 -540090575, i32 -810920265, i32 -1272368687, i32 -1136775226, i32 -1093747396, i32 1455076441, i32 842187087, i32 -766355248, i32 -899457214, i32 -986957234, i32 -1303429076>, align 16
define dllexport spir_kernel void @shuffle210(i8 addrspace(1)* noalias %results) "VCFunction" "VCSLMSize"="32768" {
  %v1 = load <24 x i32>, <24 x i32> addrspace(1)* @shuffle210.v1, align 16
  %v2 = load <24 x i32>, <24 x i32> addrspace(1)* @shuffle210.v2, align 16
  %v3 = shufflevector <24 x i32> %v1, <24 x i32> %v2, <24 x i32> <i32 6, i32 34, i32 5, i32 21, i32 44, i32 25, i32 43, i32 35, i32 27, i32 7, i32 39, i32 4, i32 31, i32 28, i32 10, i32 14, i32 31, i32 30, i32 17, i32 9, i32 37, i32 27, i32 3, i32 8>
  %v4 = shufflevector <24 x i32> %v3, <24 x i32> %v3, <24 x i32> <i32 1, i32 undef, i32 3, i32 undef, i32 5, i32 6, i32 7, i32 undef, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 undef, i32 16, i32 17, i32 18, i32 undef, i32 undef, i32 undef, i32 undef, i32 23, i32 24>
  %v5 = select <24 x i1> <i1 1, i1 0, i1 1, i1 0, i1 1, i1 1, i1 1, i1 0, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 0, i1 1, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 1, i1 1>, <24 x i32> %v4, <24 x i32> zeroinitializer
  %v6 = getelementptr i8, i8 addrspace(1)* %results, i64 0
  %v7 = bitcast i8 addrspace(1)* %v6 to <24 x i32> addrspace(1)*
  store <24 x i32> %v5, <24 x i32> addrspace(1)* %v7, align 16
  ret void
}

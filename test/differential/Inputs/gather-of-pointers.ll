; The data of a message are pointers.
; device: skl
; llvm: 14
; passes: genx-lower<cpu=Gen9;optimize>,genx-verify<cpu=Gen9>
; kernel: message3557
; result bytes: 128
; arguments: 
target datalayout = "e-p:64:64-p3:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
@message3557.v1 = addrspace(1) global <8 x i8> <i8 0, i8 1, i8 1, i8 0, i8 1, i8 0, i8 1, i8 0>, align 16
@message3557.v3 = addrspace(1) global <8 x i64> <i64 239549035, i64 35180077137808, i64 35180077137824, i64 217716578, i64 35180077137856, i64 226015721, i64 35180077137888, i64 156584855>, align 16
@message3557.v4 = addrspace(1) global <16 x i64> <i64 5744419660129615560, i64 6260248521579181479, i64 -1965772668441869136, i64 5898978662029386329, i64 6115127600706210740, i64 -5354543344019884498, i64 -5673051901887203785, i64 7041474612035760973, i64 2942591383183320253, i64 5430883540622626879, i64 3401134570992984258, i64 4550572281471650008, i64 -3504674953996217120, i64 5215674933105739689, i64 -6317052321904606245, i64 -2537834672329082025>, align 16
define dllexport spir_kernel void @message3557(i8 addrspace(1)* noalias %results) "VCFunction" "VCSLMSize"="32768" {
  %v1 = load <8 x i8>, <8 x i8> addrspace(1)* @message3557.v1, align 16
  %v3 = load <8 x i64>, <8 x i64> addrspace(1)* @message3557.v3, align 16
  %v4 = load <16 x i64>, <16 x i64> addrspace(1)* @message3557.v4, align 16
  %v2 = icmp ne <8 x i8> %v1, zeroinitializer
  %v5 = inttoptr <16 x i64> %v4 to <16 x i8 addrspace(1)*>
  %v6 = call <16 x i8 addrspace(1)*> @llvm.genx.svm.gather.v16p1i8.v8i1.v8i64(<8 x i1> %v2, i32 1, <8 x i64> %v3, <16 x i8 addrspace(1)*> %v5)
  %v7 = getelementptr i8, i8 addrspace(1)* %results, i64 0
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i8 addrspace(1)*> addrspace(1)*
  store <16 x i8 addrspace(1)*> %v6, <16 x i8 addrspace(1)*> addrspace(1)* %v8, align 16
  ret void
}
declare <16 x i8 addrspace(1)*> @llvm.genx.svm.gather.v16p1i8.v8i1.v8i64(<8 x i1>, i32, <8 x i64>, <16 x i8 addrspace(1)*>)

; An atomic scales addresses of 64 bits, and its lanes fill one piece and a part.
; device: dg2
; llvm: 14
; passes: genx-lower<cpu=XeHPG;optimize>,genx-verify<cpu=XeHPG>
; kernel: message115
; result bytes: 160
; arguments: 
target datalayout = "e-p:64:64-p3:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
@message115.v1 = addrspace(1) global <20 x i8> <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 1, i8 0, i8 0, i8 0, i8 1, i8 0, i8 0, i8 1, i8 1>, align 16
@message115.v3 = addrspace(1) global <20 x i64> <i64 26826846, i64 44339122, i64 161917871, i64 83532120, i64 174952785, i64 204742711, i64 119580512, i64 183185226, i64 235051967, i64 134153488, i64 205303160, i64 17590038557448, i64 79106952, i64 136260120, i64 265657272, i64 17590038553036, i64 15000137, i64 87418199, i64 17590038567580, i64 17590038554256>, align 16
@message115.v5 = addrspace(1) global i64 64, align 16
@message115.v6 = addrspace(1) global <20 x i64> <i64 -4952916920848757414, i64 -4014624997808617883, i64 -4769069733894530382, i64 -2567126746379197214, i64 4521938565675009836, i64 3582951267725565124, i64 -2216560825489309113, i64 -4302720831967698745, i64 6144649106077692509, i64 -2244130515212021177, i64 6143290708333976032, i64 6789976607317318714, i64 -3612393001209801023, i64 5740342591539988660, i64 4596269034380372787, i64 -1962494830796030766, i64 -5785522077813134680, i64 4015345253304450256, i64 -5277875435483801247, i64 6764654310912376897>, align 16
@message115.v7 = addrspace(1) global <20 x i64> <i64 3877943149974117675, i64 6682563685722173115, i64 6503729244541961552, i64 2832567088194273986, i64 4446568248541852742, i64 -4224437214225210566, i64 6721965874765094722, i64 3902844366181456223, i64 4161013636258977364, i64 -5859980629706361378, i64 -2722782977304705722, i64 -6144487815945722810, i64 3118535347305760066, i64 -3983383459482870608, i64 4375575432393632581, i64 4237099102559527339, i64 -4692685526820200375, i64 5784504696455943087, i64 -2971158192142504528, i64 4639642544054386910>, align 16
define dllexport spir_kernel void @message115(i8 addrspace(1)* noalias %results) "VCFunction" "VCSLMSize"="32768" {
  %v1 = load <20 x i8>, <20 x i8> addrspace(1)* @message115.v1, align 16
  %v3 = load <20 x i64>, <20 x i64> addrspace(1)* @message115.v3, align 16
  %v5 = load i64, i64 addrspace(1)* @message115.v5, align 16
  %v6 = load <20 x i64>, <20 x i64> addrspace(1)* @message115.v6, align 16
  %v7 = load <20 x i64>, <20 x i64> addrspace(1)* @message115.v7, align 16
  %v2 = icmp ne <20 x i8> %v1, zeroinitializer
  %v4 = add <20 x i64> %v3, <i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8, i64 8>
  %v8 = call <20 x i64> @llvm.genx.lsc.xatomic.stateless.v20i64.v20i1.v20i64(<20 x i1> %v2, i8 26, i8 0, i8 0, i16 2, i32 64, i8 4, i8 1, i8 1, i8 0, <20 x i64> %v4, <20 x i64> %v6, <20 x i64> %v7, i32 0, <20 x i64> undef)
  %v9 = getelementptr i8, i8 addrspace(1)* %results, i64 0
  %v10 = bitcast i8 addrspace(1)* %v9 to <20 x i64> addrspace(1)*
  store <20 x i64> %v8, <20 x i64> addrspace(1)* %v10, align 16
  ret void
}
declare <20 x i64> @llvm.genx.lsc.xatomic.stateless.v20i64.v20i1.v20i64(<20 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <20 x i64>, <20 x i64>, <20 x i64>, i32, <20 x i64>)

; Reads the red and green channels of 24 pixels of local memory, where the offset is not negative.
; No cpu sends 24 lanes in one message.

target datalayout = "e-p:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"

define dllexport spir_kernel void @k(<24 x i32> addrspace(1)* %in, <48 x i32> addrspace(1)* %out) #0 {
  %offsets = load <24 x i32>, <24 x i32> addrspace(1)* %in, align 16
  %wanted = icmp sge <24 x i32> %offsets, zeroinitializer
  %pixels = call <48 x i32> @llvm.genx.gather4.scaled.v48i32.v24i1.v24i32(<24 x i1> %wanted, i32 3, i16 0, i32 254, i32 0, <24 x i32> %offsets, <48 x i32> zeroinitializer)
  store <48 x i32> %pixels, <48 x i32> addrspace(1)* %out, align 16
  ret void
}

attributes #0 = { "CMGenxMain" "oclrt"="1" }

!genx.kernels = !{!0}
!0 = !{void (<24 x i32> addrspace(1)*, <48 x i32> addrspace(1)*)* @k, !"k", !1, i32 4096, i32 0, !1, !2, i32 0}
!1 = !{i32 0, i32 0}
!2 = !{!"svmptr_t", !"svmptr_t"}

declare <48 x i32> @llvm.genx.gather4.scaled.v48i32.v24i1.v24i32(<24 x i1>, i32, i16, i32, i32, <24 x i32>, <48 x i32>)

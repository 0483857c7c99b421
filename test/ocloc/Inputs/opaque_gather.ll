; For LLVM 19: opaque pointers, which Intel's back end can read only as SPIR-V.
target datalayout = "e-p:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"

define dllexport spir_kernel void @k(ptr addrspace(1) %table, ptr addrspace(1) %data) "VCFunction" {
  %indices = load <32 x i32>, ptr addrspace(1) %data, align 16
  %valid = icmp sge <32 x i32> %indices, zeroinitializer
  %entries = getelementptr i32, ptr addrspace(1) %table, <32 x i32> %indices
  %found = call <32 x i32> @llvm.masked.gather.v32i32.v32p1(<32 x ptr addrspace(1)> %entries, i32 4, <32 x i1> %valid, <32 x i32> %indices)
  store <32 x i32> %found, ptr addrspace(1) %data, align 16
  ret void
}

declare <32 x i32> @llvm.masked.gather.v32i32.v32p1(<32 x ptr addrspace(1)>, i32, <32 x i1>, <32 x i32>)

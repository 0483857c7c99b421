; A fill of 32 bytes is a loop over eight words.
; RUN: %opt -passes='spirv-lower<stop-after=shader-copies>' -S %s | FileCheck %s

; CHECK: icmp ult i32 {{%[0-9]+}}, 8
; CHECK: store i32 16843009
; CHECK-NOT: call void @llvm.memset

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@row = internal addrspace(3) global [8 x i32] undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  call void @llvm.memset(ptr addrspace(3) align 4 @row, i8 1, i32 32, i1 false)
  ret void
}

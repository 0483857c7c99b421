; A variable in local memory gets its place also if only a constant expression names it.
; RUN: %opt -passes='genx-kernel<cpu=Gen9;kernel=f>' -S %s | FileCheck %s --implicit-check-not=@shared

; CHECK: "VCSLMSize"="20"

@shared = internal addrspace(3) global [4 x i32] undef, align 4

define void @f(i32 %value) {
  store volatile i32 %value, i32 addrspace(3)* getelementptr ([4 x i32], [4 x i32] addrspace(3)* @shared, i32 0, i32 2)
  ret void
}

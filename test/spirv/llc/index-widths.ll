; llc asks for 64-bit integers because of a constant index.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=index-widths>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val --target-env vulkan1.2 %t.spv

; STOCK: OpCapability Int64
; CHECK-NOT: i64 2
; CHECK: getelementptr {{.*}}@row, i32 0, i32 2

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@row = internal addrspace(3) global [4 x i32] undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %cell = getelementptr [4 x i32], ptr addrspace(3) @row, i64 0, i64 2
  store i32 1, ptr addrspace(3) %cell
  ret void
}

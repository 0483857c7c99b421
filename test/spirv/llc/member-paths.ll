; llc dies on an access to the first element of a nested array.
; RUN: %if llvm-22 %{ not --crash llc -O0 -filetype=obj -disable-symbolication %s -o %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=member-paths>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val --target-env vulkan1.2 %t.spv

; CHECK: [[FIRST:%[0-9]+]] = getelementptr [2 x [3 x i32]], ptr addrspace(3) @rows, i32 0, i32 0, i32 0
; CHECK-NEXT: load volatile i32, ptr addrspace(3) [[FIRST]]

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@rows = internal addrspace(3) global [2 x [3 x i32]] undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %x = load volatile i32, ptr addrspace(3) @rows
  store volatile i32 %x, ptr addrspace(3) @rows
  ret void
}

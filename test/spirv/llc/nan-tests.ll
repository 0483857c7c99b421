; llc writes OpUnordered, which a shader must not hold.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val --target-env vulkan1.2 %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=nan-tests>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val --target-env vulkan1.2 %t.spv

; CHECK-NOT: fcmp
; CHECK: fcmp ugt float %x, {{0x7FF0000000000000|\+inf}}
; CHECK-NOT: fcmp

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@number = internal addrspace(3) global float undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %x = load float, ptr addrspace(3) @number
  %is_nan = fcmp uno float %x, 0.0
  %y = select i1 %is_nan, float 0.0, float %x
  store float %y, ptr addrspace(3) @number
  ret void
}

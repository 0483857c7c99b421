; llc dies on an atomic of 64 bits in a shader.
; RUN: %if llvm-22 %{ not --crash llc -O0 -filetype=obj -disable-symbolication %s -o %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=long-atomics>' -S %s | FileCheck %s

; CHECK: %[[PLACE:.*]] = load volatile i64, ptr addrspace(3) @count
; CHECK: call i64 @genx.lower.update(i64 %[[PLACE]], i32 234, i32 1, i32 2, i64 5)

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@count = internal addrspace(3) global i64 undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  atomicrmw add ptr addrspace(3) @count, i64 5 acquire
  ret void
}

; An atomic on the bits of a float needs a variable of words.
; RUN: %opt -passes='spirv-lower<stop-after=shared-words>' -S %s | FileCheck %s

; CHECK: addrspace(3) global [2 x i32]

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@pair = internal addrspace(3) global [2 x float] undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %old = atomicrmw or ptr addrspace(3) @pair, i32 1 monotonic
  ret void
}

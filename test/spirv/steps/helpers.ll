; A shader keeps only its entry points, and the variables that those use.
; RUN: %opt -passes='spirv-lower<stop-after=helpers>' -S %s | FileCheck %s

; CHECK-NOT: @unused
; CHECK: @word =
; CHECK-NOT: @clear
; CHECK: define void @run()

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@unused = internal addrspace(3) global i32 undef
@word = internal addrspace(3) global i32 undef

define void @clear(ptr addrspace(3) %p) noinline {
  store i32 0, ptr addrspace(3) %p
  ret void
}

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  call void @clear(ptr addrspace(3) @word)
  ret void
}

; A shader's entry point gets the bodies of all that it calls.
; RUN: %opt -passes='spirv-lower<stop-after=inline>' -S %s | FileCheck %s

; CHECK: define void @run()
; CHECK-NEXT: store i32 0, ptr addrspace(3) @word
; CHECK-NEXT: ret void

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@word = internal addrspace(3) global i32 undef

define void @clear(ptr addrspace(3) %p) noinline {
  store i32 0, ptr addrspace(3) %p
  ret void
}

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  call void @clear(ptr addrspace(3) @word)
  ret void
}

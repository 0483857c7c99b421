; A shader cannot turn a pointer into a number.
; RUN: not %opt -passes='spirv-lower<stop-after=check-pointers>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "run": ptrtoint: a shader has no addresses

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@word = internal addrspace(3) global i32 undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %number = ptrtoint ptr addrspace(3) @word to i32
  store i32 %number, ptr addrspace(3) @word
  ret void
}

; llc dies on a loop with two entries.
; RUN: %if llvm-22 %{ not --crash llc -O0 -filetype=obj -disable-symbolication %s -o %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=nesting>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val --target-env vulkan1.2 %t.spv

; CHECK: irr.guard:

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@word = internal addrspace(3) global i32 undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
entry:
  %x = load volatile i32, ptr addrspace(3) @word
  %a = icmp ugt i32 %x, 1
  br i1 %a, label %left, label %right
left:
  %y = load volatile i32, ptr addrspace(3) @word
  %b = icmp ult i32 %y, 9
  br i1 %b, label %right, label %end
right:
  %z = load volatile i32, ptr addrspace(3) @word
  %c = icmp ult i32 %z, 5
  br i1 %c, label %left, label %end
end:
  ret void
}

; The work-item ends where it traps.
; RUN: %opt -passes='spirv-lower<stop-after=traps>' -S %s | FileCheck %s

; CHECK: stop:
; CHECK-NEXT: ret void
; CHECK-NOT: call void @llvm.trap

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@word = internal addrspace(3) global i32 undef

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %x = load i32, ptr addrspace(3) @word
  %is_zero = icmp eq i32 %x, 0
  br i1 %is_zero, label %stop, label %end
stop:
  call void @llvm.trap()
  unreachable
end:
  store i32 0, ptr addrspace(3) @word
  ret void
}

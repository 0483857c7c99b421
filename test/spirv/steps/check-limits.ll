; No device has this much memory.
; RUN: not %opt -passes='spirv-lower<kernel=f;stop-after=check-limits>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: "f": definition: it has 16000000 bytes of private memory, and no such device takes more than 8388608
; CHECK: "f": definition: it has 400000 bytes of local memory, and no such device takes more than 262144

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@tile = addrspace(3) global [100000 x i32] undef

define void @f() {
  %own = alloca [4000000 x i32]
  store volatile i32 1, ptr %own
  store i32 1, ptr addrspace(3) @tile
  ret void
}

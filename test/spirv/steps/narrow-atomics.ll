; An atomic on 16 bits is a loop on their word.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=narrow-atomics>' -S %s 2>&1 | FileCheck %s

; CHECK: and i32 %{{.*}}, 3
; CHECK: cmpxchg ptr addrspace(1) %{{.*}}, i32
; CHECK-NOT: atomicrmw

target triple = "spirv64-unknown-unknown"

define void @f(ptr addrspace(1) %p) {
  atomicrmw add ptr addrspace(1) %p, i16 1 monotonic
  ret void
}

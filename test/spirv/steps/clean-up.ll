; The load and the store of a piece share one address.
; RUN: %opt -passes='spirv-lower<stop-after=clean-up>' -S %s | FileCheck %s

; CHECK-COUNT-2: getelementptr
; CHECK-NOT: getelementptr

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p) {
  %x = load <21 x float>, ptr addrspace(1) %p, align 4
  %y = fneg <21 x float> %x
  store <21 x float> %y, ptr addrspace(1) %p, align 4
  ret void
}

; 21 lanes are 16, 4 and a scalar.
; RUN: %opt -passes='spirv-lower<stop-after=vectors>' -S %s | FileCheck %s

; CHECK: fneg <16 x float>
; CHECK-NEXT: fneg <4 x float>
; CHECK-NEXT: fneg float

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p) {
  %x = load <21 x float>, ptr addrspace(1) %p, align 4
  %y = fneg <21 x float> %x
  store <21 x float> %y, ptr addrspace(1) %p, align 4
  ret void
}

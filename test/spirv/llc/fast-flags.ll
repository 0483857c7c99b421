; llc writes `reassoc` as Fast, by which a driver may take `x - x` for zero.
; RUN: %if llvm-22 %{ llc -O0 %s -o - | FileCheck %s --check-prefix=LLC %}
; RUN: %opt -passes='spirv-lower<stop-after=fast-flags>' -S %s | FileCheck %s

; LLC: FPFastMathMode NSZ|Fast

; CHECK: fsub nsz float
; CHECK: fadd fast float

target triple = "spirv64"

define spir_kernel void @run(ptr addrspace(1) %out, float %x, float %y) {
  %none = fsub reassoc nsz float %x, %x
  %sum = fadd fast float %none, %y
  store float %sum, ptr addrspace(1) %out
  ret void
}

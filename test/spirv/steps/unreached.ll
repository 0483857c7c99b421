; The kernel needs neither the variable nor the function, which would be refused.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=unreached>' -S %s | FileCheck %s

; CHECK-NOT: @wide
; CHECK-NOT: @unused
; CHECK: define spir_kernel void @f(

target triple = "spirv64-unknown-unknown"

@wide = global fp128 0xL0

define fp128 @unused() {
  %x = load fp128, ptr @wide
  ret fp128 %x
}

define void @f() {
  ret void
}

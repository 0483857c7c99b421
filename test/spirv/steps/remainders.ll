; Only the remainder whose flags allow it is left to Vulkan.
; RUN: %opt -passes='spirv-lower<stop-after=remainders>' -S %s | FileCheck %s

; CHECK-LABEL: @signed(
; CHECK: sdiv i32 %x, %y
; CHECK-LABEL: @exact(
; CHECK-NOT: frem
; CHECK: phi float
; CHECK-NOT: frem
; CHECK-LABEL: @fast(
; CHECK: frem fast float

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define i32 @signed(i32 %x, i32 %y) {
  %r = srem i32 %x, %y
  ret i32 %r
}

define float @exact(float %x, float %y) {
  %r = frem float %x, %y
  ret float %r
}

define float @fast(float %x, float %y) {
  %r = frem fast float %x, %y
  ret float %r
}

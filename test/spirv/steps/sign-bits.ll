; A shader changes the sign of a float on its bits where a NaN's other bits may be seen again.
; RUN: %opt -passes='spirv-lower<stop-after=sign-bits>' -S %s 2>&1 | FileCheck %s

target triple = "spirv1.5-unknown-vulkan1.2-compute"

; CHECK-LABEL: @seen(
; CHECK: %[[SEALED:.*]] = xor i32 %{{.*}}, %
; CHECK: xor i32 %[[SEALED]], -2147483648
; CHECK-NOT: fneg
define i32 @seen(i32 %bits) {
  %x = bitcast i32 %bits to float
  %negated = fneg float %x
  %again = bitcast float %negated to i32
  ret i32 %again
}

; CHECK-LABEL: @computed(
; CHECK-NOT: xor
; CHECK: fneg float %sum
define float @computed(float %x) {
  %sum = fadd float %x, 1.0
  %negated = fneg float %sum
  ret float %negated
}

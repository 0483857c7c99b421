; A shader seals a part of each form that NVIDIA's driver gets wrong, and leaves other arithmetic alone.
; RUN: %opt -passes='spirv-lower<stop-after=guards>' -S %s 2>&1 | FileCheck %s

target triple = "spirv1.5-unknown-vulkan1.2-compute"

; CHECK-LABEL: @swap(
; CHECK: call i32 @llvm.spv.num.workgroups.i32(i32 0)
; CHECK: %[[HIGH:.*]] = xor i16 %high, %
; CHECK: or i16 %low, %[[HIGH]]
define i16 @swap(i16 %x) {
  %high = shl i16 %x, 8
  %low = lshr i16 %x, 8
  %both = or i16 %low, %high
  ret i16 %both
}

; CHECK-LABEL: @saturate(
; CHECK: %[[SUM:.*]] = xor i64 %{{.*}}, %
; CHECK: select i1 %{{.*}}, i64 -1, i64 %[[SUM]]
define i64 @saturate(i64 %x, i64 %y) {
  %sum = call i64 @llvm.uadd.sat(i64 %x, i64 %y)
  ret i64 %sum
}

; CHECK-LABEL: @order(
; CHECK: %[[ABOVE:.*]] = xor i64 %{{.*}}, %
; CHECK: select i1 %{{.*}}, i64 -1, i64 %[[ABOVE]]
define i64 @order(i64 %x, i64 %y) {
  %order = call i64 @llvm.scmp(i64 %x, i64 %y)
  ret i64 %order
}

; CHECK-LABEL: @divide(
; CHECK: %[[WIDE:.*]] = xor i32 %{{.*}}, %
; CHECK: sdiv i32 %[[WIDE]], -3
define i8 @divide(i8 %x) {
  %third = sdiv i8 %x, -3
  ret i8 %third
}

; CHECK-LABEL: @negate(
; CHECK: %[[NEGATED:.*]] = xor i8 %negated, %
; CHECK: sext i8 %[[NEGATED]] to i32
define i32 @negate(i8 %x) {
  %negated = mul i8 %x, -1
  %wide = sext i8 %negated to i32
  ret i32 %wide
}

; CHECK-LABEL: @round(
; CHECK: %[[NEAR:.*]] = fsub half %near, %
; CHECK: fpext half %[[NEAR]] to float
define float @round(float %x) {
  %near = fptrunc float %x to half
  %again = fpext half %near to float
  ret float %again
}

; CHECK-LABEL: @clamp(
; CHECK: %[[ONE:.*]] = fsub float 1.000000e+00, %
; CHECK: @llvm.minnum.f32(float %x, float %[[ONE]])
define float @clamp(float %x) {
  %low = call float @llvm.minnum(float %x, float 1.0)
  %both = call float @llvm.maxnum(float %low, float 0.0)
  ret float %both
}

; CHECK-LABEL: @plain(
; CHECK-NOT: {{xor|fsub|workgroups}}
; CHECK: ret float
define float @plain(float %x, i32 %y) {
  %third = udiv i32 %y, 3
  %real = uitofp i32 %third to float
  %low = call nnan float @llvm.minnum(float %x, float 1.0)
  %sum = fadd float %low, %real
  ret float %sum
}

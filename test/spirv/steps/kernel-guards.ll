; A kernel seals a part of each form that Intel's runtime for CPUs gets wrong, and leaves other arithmetic alone.
; RUN: %opt -passes='spirv-lower<stop-after=kernel-guards>' -S %s 2>&1 | FileCheck %s

target triple = "spirv64"

; CHECK-LABEL: @absorb(
; CHECK: call {{.*}}i32 @_Z12get_work_dimv()
; CHECK: %[[LANES:.*]] = xor <2 x i32> <i32 -1, i32 4>, %
; CHECK: or <2 x i32> %x, %[[LANES]]
define <2 x i32> @absorb(<2 x i32> %x) {
  %both = or <2 x i32> %x, <i32 -1, i32 4>
  ret <2 x i32> %both
}

; CHECK-LABEL: @high_word(
; CHECK: %[[HIGH:.*]] = xor i64 %high, %
; CHECK: trunc i64 %[[HIGH]] to i16
define i16 @high_word(i64 %x, i64 %y) {
  %product = mul i64 %x, %y
  %high = lshr i64 %product, 35
  %word = trunc i64 %high to i16
  ret i16 %word
}

; CHECK-LABEL: @plain(
; CHECK-NOT: {{xor|work_dim}}
; CHECK: ret <2 x i32>
define <2 x i32> @plain(<2 x i64> %x) {
  %high = lshr <2 x i64> %x, <i64 32, i64 32>
  %dwords = trunc <2 x i64> %high to <2 x i32>
  %odd = or <2 x i32> %dwords, <i32 1, i32 1>
  ret <2 x i32> %odd
}

; Which users the joins take over. The differential tests run the same kinds.
; RUN: %opt -passes='genx-split,genx-verify' -S %s | FileCheck %s

; One condition a lane, the same in each channel.
; CHECK-LABEL: @repeated(
; CHECK-NOT: select
; CHECK: ret
define <64 x i32> @repeated(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %c = shufflevector <32 x i1> %q, <32 x i1> undef, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %s = select <64 x i1> %c, <64 x i32> %r, <64 x i32> %other
  ret <64 x i32> %s
}

; The operands are arguments, so the joins can move up.
; CHECK-LABEL: @in_a_later_block(
; CHECK-NOT: select
; CHECK: ret
define <64 x i32> @in_a_later_block(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  br label %later
later:
  %c = shufflevector <32 x i1> %q, <32 x i1> undef, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %s = select <64 x i1> %c, <64 x i32> %r, <64 x i32> %other
  ret <64 x i32> %s
}

; Neighbouring elements share a condition, but are different lanes.
; CHECK-LABEL: @interleaved(
; CHECK: %s = select
define <64 x i32> @interleaved(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %c = shufflevector <32 x i1> %q, <32 x i1> undef, <64 x i32> <i32 0, i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4, i32 4, i32 5, i32 5, i32 6, i32 6, i32 7, i32 7, i32 8, i32 8, i32 9, i32 9, i32 10, i32 10, i32 11, i32 11, i32 12, i32 12, i32 13, i32 13, i32 14, i32 14, i32 15, i32 15, i32 16, i32 16, i32 17, i32 17, i32 18, i32 18, i32 19, i32 19, i32 20, i32 20, i32 21, i32 21, i32 22, i32 22, i32 23, i32 23, i32 24, i32 24, i32 25, i32 25, i32 26, i32 26, i32 27, i32 27, i32 28, i32 28, i32 29, i32 29, i32 30, i32 30, i32 31, i32 31>
  %s = select <64 x i1> %c, <64 x i32> %r, <64 x i32> %other
  ret <64 x i32> %s
}

; Each lane has the condition of another.
; CHECK-LABEL: @reversed(
; CHECK: %s = select
define <64 x i32> @reversed(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %c = shufflevector <32 x i1> %q, <32 x i1> undef, <64 x i32> <i32 31, i32 30, i32 29, i32 28, i32 27, i32 26, i32 25, i32 24, i32 23, i32 22, i32 21, i32 20, i32 19, i32 18, i32 17, i32 16, i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0, i32 31, i32 30, i32 29, i32 28, i32 27, i32 26, i32 25, i32 24, i32 23, i32 22, i32 21, i32 20, i32 19, i32 18, i32 17, i32 16, i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %s = select <64 x i1> %c, <64 x i32> %r, <64 x i32> %other
  ret <64 x i32> %s
}

; Each channel has a condition of its own.
; CHECK-LABEL: @per_channel(
; CHECK: %s = select
define <64 x i32> @per_channel(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %c = shufflevector <32 x i1> %q, <32 x i1> %p, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %s = select <64 x i1> %c, <64 x i32> %r, <64 x i32> %other
  ret <64 x i32> %s
}

; One condition for all.
; CHECK-LABEL: @scalar(
; CHECK: %s = select
define <64 x i32> @scalar(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %s = select i1 %one, <64 x i32> %r, <64 x i32> %other
  ret <64 x i32> %s
}

; The gather is the false value.
; CHECK-LABEL: @inverted(
; CHECK: %s = select
define <64 x i32> @inverted(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %c = shufflevector <32 x i1> %q, <32 x i1> undef, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %s = select <64 x i1> %c, <64 x i32> %other, <64 x i32> %r
  ret <64 x i32> %s
}

; The second user needs the lanes that the select drops.
; CHECK-LABEL: @two_users(
; CHECK: %s = select
define <64 x i32> @two_users(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %c = shufflevector <32 x i1> %q, <32 x i1> undef, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %s = select <64 x i1> %c, <64 x i32> %r, <64 x i32> %other
  %sum = add <64 x i32> %r, %s
  ret <64 x i32> %s
}

; The false value does not exist where the pieces are sent.
; CHECK-LABEL: @late_value(
; CHECK: %s = select
define <64 x i32> @late_value(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %c = shufflevector <32 x i1> %q, <32 x i1> undef, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %late = add <64 x i32> %other, %other
  %s = select <64 x i1> %c, <64 x i32> %r, <64 x i32> %late
  ret <64 x i32> %s
}

; Nor does the condition.
; CHECK-LABEL: @late_condition(
; CHECK: %s = select
define <64 x i32> @late_condition(<32 x i32> %a, <32 x i1> %p, <32 x i1> %q, <64 x i32> %other, i1 %one) {
  %r = call <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32 3, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i1> %p)
  %late = xor <32 x i1> %p, %q
  %c = shufflevector <32 x i1> %late, <32 x i1> undef, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %s = select <64 x i1> %c, <64 x i32> %r, <64 x i32> %other
  ret <64 x i32> %s
}

; The pieces go straight into the destination of a wrregion.
; CHECK-LABEL: @written(
; CHECK: [[FIRST:%.+]] = call <40 x i32> @llvm.genx.wrregioni.v40i32.v16i32.i16.i1(<40 x i32> %into, {{.*}}, i16 16, i32 undef, i1 true)
; CHECK: %s = call <40 x i32> @llvm.genx.wrregioni.v40i32.v16i32.i16.i1(<40 x i32> [[FIRST]], {{.*}}, i16 80, i32 undef, i1 true)
; CHECK-NEXT: ret
define <40 x i32> @written(<32 x i32> %a, <40 x i32> %into) {
  %r = call <32 x i32> @llvm.genx.gather.scaled2.v32i32.v32i32(i32 2, i16 0, i32 254, i32 0, <32 x i32> %a)
  %s = call <40 x i32> @llvm.genx.wrregioni.v40i32.v32i32.i16.i1(<40 x i32> %into, <32 x i32> %r, i32 0, i32 32, i32 1, i16 16, i32 undef, i1 true)
  ret <40 x i32> %s
}

; A gather without a predicate borrows that of its user.
; CHECK-LABEL: @borrowed(
; CHECK: [[P:%.+]] = call <16 x i1> @llvm.genx.rdpredregion.v16i1.v32i1(<32 x i1> %q, i32 0)
; CHECK: @llvm.genx.gather.masked.scaled2.v16i32.v16i32.v16i1({{.*}}, <16 x i1> [[P]])
define <32 x i32> @borrowed(<32 x i32> %a, <32 x i1> %q) {
  %r = call <32 x i32> @llvm.genx.gather.scaled2.v32i32.v32i32(i32 2, i16 0, i32 254, i32 0, <32 x i32> %a)
  %s = select <32 x i1> %q, <32 x i32> %r, <32 x i32> %a
  ret <32 x i32> %s
}

; Not that of a user that stays, since the gather's own result must then stay whole.
; CHECK-LABEL: @not_borrowed(
; CHECK-COUNT-2: call <16 x i32> @llvm.genx.gather.scaled2.v16i32
define <32 x i32> @not_borrowed(<32 x i32> %a, <32 x i1> %q) {
  %r = call <32 x i32> @llvm.genx.gather.scaled2.v32i32.v32i32(i32 2, i16 0, i32 254, i32 0, <32 x i32> %a)
  %late = add <32 x i32> %a, %a
  %s = select <32 x i1> %q, <32 x i32> %r, <32 x i32> %late
  ret <32 x i32> %s
}

declare <64 x i32> @llvm.genx.gather4.masked.scaled2.v64i32.v32i32.v32i1(i32, i16, i32, i32, <32 x i32>, <32 x i1>)
declare <32 x i32> @llvm.genx.gather.scaled2.v32i32.v32i32(i32, i16, i32, i32, <32 x i32>)
declare <40 x i32> @llvm.genx.wrregioni.v40i32.v32i32.i16.i1(<40 x i32>, <32 x i32>, i32, i32, i32, i16, i32, i1)

; RUN: %opt -passes='genx-expand<validate>' -S %s | FileCheck %s --check-prefix=SHAPE --implicit-check-not=@llvm.
; RUN: llvm-link %s %root/test/emulate/Inputs/host.ll -o %t.bc
; RUN: %opt -passes='genx-lower<cpu=Gen9;validate>,genx-verify<cpu=Gen9>,genx-emulate' %t.bc | %lli -O0 | FileCheck %s

; SHAPE-LABEL: @tree(
; SHAPE:      add <2 x i32>
; SHAPE:      add <2 x i32>
; SHAPE:      add i32
; SHAPE-NEXT: ret
define i32 @tree(<6 x i32> %x) {
  %sum = call i32 @llvm.vector.reduce.add.v6i32(<6 x i32> %x)
  ret i32 %sum
}

define i32 @masked(<6 x i32> %x, i32 %length) {
  %least = call i32 @llvm.vp.reduce.umin.v6i32(i32 99, <6 x i32> %x, <6 x i1> <i1 1, i1 0, i1 1, i1 1, i1 1, i1 1>, i32 %length)
  ret i32 %least
}

; Without `reassoc`, the lanes are added in order.
; SHAPE-LABEL: @ordered(
; SHAPE-COUNT-4: fadd float
define i32 @ordered(<4 x float> %x) {
  %sum = call float @llvm.vector.reduce.fadd.v4f32(float 0.0, <4 x float> %x)
  %bits = bitcast float %sum to i32
  ret i32 %bits
}

; SHAPE-LABEL: @greatest(
; SHAPE: call <2 x i32> @llvm.smax.v2i32(
; SHAPE: call i32 @llvm.smax.i32(
define i32 @greatest(<4 x float> %x) {
  %found = call float @llvm.vector.reduce.fmax.v4f32(<4 x float> %x)
  %bits = bitcast float %found to i32
  ret i32 %bits
}

; A disabled lane divides by zero.
define <4 x i32> @quotients(<4 x i32> %x, <4 x i32> %y, i32 %length) {
  %mask = icmp ne <4 x i32> %y, zeroinitializer
  %all = call <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32> %x, <4 x i32> %y, <4 x i1> %mask, i32 %length)
  %kept = call <4 x i32> @llvm.vp.merge.v4i32(<4 x i1> %mask, <4 x i32> %all, <4 x i32> %x, i32 %length)
  ret <4 x i32> %kept
}

declare void @show(<4 x i32>)

define i32 @main() {
  %sum = call i32 @tree(<6 x i32> <i32 1, i32 2, i32 4, i32 8, i32 16, i32 32>)
  %least = call i32 @masked(<6 x i32> <i32 9, i32 1, i32 8, i32 7, i32 2, i32 3>, i32 4)
  ; The first 1 is lost beside 2^30, and the second is not.
  %in_order = call i32 @ordered(<4 x float> <float 1073741824.0, float 1.0, float -1073741824.0, float 1.0>)
  %no_nan = call i32 @greatest(<4 x float> <float -3.0, float 0x7FF8000000000000, float -2.0, float -4.0>)
  %one = insertelement <4 x i32> undef, i32 %sum, i32 0
  %two = insertelement <4 x i32> %one, i32 %least, i32 1
  %three = insertelement <4 x i32> %two, i32 %in_order, i32 2
  %four = insertelement <4 x i32> %three, i32 %no_nan, i32 3
  ; CHECK: 0000003f 00000007 3f800000 c0000000
  call void @show(<4 x i32> %four)
  ; CHECK-NEXT: 00000004 00000009 fffffffe 0000000b
  %quotients = call <4 x i32> @quotients(<4 x i32> <i32 8, i32 9, i32 10, i32 11>, <4 x i32> <i32 2, i32 0, i32 -5, i32 3>, i32 3)
  call void @show(<4 x i32> %quotients)
  ret i32 0
}

; SHAPE-COUNT-2: declare {{.*}} @llvm.smax.
declare i32 @llvm.vector.reduce.add.v6i32(<6 x i32>)
declare i32 @llvm.vp.reduce.umin.v6i32(i32, <6 x i32>, <6 x i1>, i32)
declare float @llvm.vector.reduce.fadd.v4f32(float, <4 x float>)
declare float @llvm.vector.reduce.fmax.v4f32(<4 x float>)
declare <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32>, <4 x i32>, <4 x i1>, i32)
declare <4 x i32> @llvm.vp.merge.v4i32(<4 x i1>, <4 x i32>, <4 x i32>, i32)

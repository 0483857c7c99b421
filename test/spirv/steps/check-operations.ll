; A region needs a constant width.
; RUN: not %opt -passes='spirv-lower<stop-after=check-operations>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "odd_lanes": {{.*}}width

target triple = "spirv64-unknown-unknown"

declare <4 x i32> @llvm.genx.rdregioni.v4i32.v8i32.i16(<8 x i32>, i32, i32, i32, i16, i32)

define <4 x i32> @odd_lanes(<8 x i32> %x, i32 %width) {
  %odd = call <4 x i32> @llvm.genx.rdregioni.v4i32.v8i32.i16(<8 x i32> %x, i32 0, i32 %width, i32 2, i16 4, i32 undef)
  ret <4 x i32> %odd
}

; genx-lower stops only on what it must rewrite. A region of width 0 gets a warning and stays, and
; the message that reads it is still split and proved.
; RUN: %opt -passes='genx-lower<validate;optimize>' -S %s 2>&1 | FileCheck %s --implicit-check-not=warning
; RUN: not %opt -passes=genx-verify -disable-output %s 2>&1 | FileCheck %s --check-prefix=VERIFY

; CHECK: warning: {{.*}} left as it is, although the width must divide the region's 32 elements, but is 0
; CHECK: %a = call <32 x i32> @llvm.genx.rdregioni.v32i32.v64i32.i16(<64 x i32> %x, i32 0, i32 0, i32 1, i16 32,
; CHECK-COUNT-2: call <16 x i32> @llvm.genx.gather.scaled2.
; VERIFY: error: {{.*}} the width must divide
define <32 x i32> @f(<64 x i32> %x) {
  %a = call <32 x i32> @llvm.genx.rdregioni.v32i32.v64i32.i16(<64 x i32> %x, i32 0, i32 0, i32 1, i16 32, i32 undef)
  %r = call <32 x i32> @llvm.genx.gather.scaled2.v32i32.v32i32(i32 2, i16 0, i32 1, i32 0, <32 x i32> %a)
  ret <32 x i32> %r
}

declare <32 x i32> @llvm.genx.rdregioni.v32i32.v64i32.i16(<64 x i32>, i32, i32, i32, i16, i32)
declare <32 x i32> @llvm.genx.gather.scaled2.v32i32.v32i32(i32, i16, i32, i32, <32 x i32>)

; The intrinsics of a processor get one error, with their count and the cure.
; RUN: not %opt -passes='spirv-lower<kernel=f;stop-after=check-targets>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: error: {{.*}}"f": llvm.x86.sse.rcp.ps: this intrinsic belongs to another target, x86; give the front end {{.*}} (3 times in this function, also at llvm.x86.sse.rsqrt.ps)
; CHECK-NOT: error

target triple = "spirv64-unknown-unknown"

define void @f(<4 x float> %x) {
  %a = call <4 x float> @llvm.x86.sse.rcp.ps(<4 x float> %x)
  %b = call <4 x float> @llvm.x86.sse.rsqrt.ps(<4 x float> %a)
  %c = call <4 x float> @llvm.x86.sse.rcp.ps(<4 x float> %b)
  ret void
}

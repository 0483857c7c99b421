; Vulkan has no exponential of a double.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=doubles>' -S %s 2>&1 | FileCheck %s

; CHECK-NOT: call double @llvm.exp
; CHECK: call double @llvm.rint
; CHECK-NOT: call double @llvm.exp

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @f(ptr %out, double %x) {
  %power = call double @llvm.exp.f64(double %x)
  store double %power, ptr %out
  ret void
}

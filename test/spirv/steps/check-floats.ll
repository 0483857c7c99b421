; llc cannot ask for the modes that strict floats need.
; RUN: %opt -passes='spirv-lower<kernel=run;stop-after=check-floats>' -disable-output %s 2>&1 | FileCheck %s
; RUN: %opt -passes='spirv-lower<kernel=run;fast-math>' -disable-output %s 2>&1 | count 0

; CHECK: warning: {{.*}}llc cannot ask a driver to round each float operation and to keep NaNs

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @run(ptr %p) {
  %x = load float, ptr %p
  %none = fsub float %x, %x
  store float %none, ptr %p
  ret void
}

; RUN: not %opt -passes=genx-kernel -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: not %opt -passes=genx-emulate -disable-output %s 2>&1 | FileCheck %s --check-prefix=EMULATED

; CHECK: error: {{.*}}"f": _Z21work_group_reduce_addi: this is code for one lane a work-item
; EMULATED: error: {{.*}}"f": _Z21work_group_reduce_addi: this function of OpenCL C is not emulated{{.*}}also at _Z3dotfi
define spir_kernel void @f(i32 %n, float %x) {
  %sum = call i32 @_Z21work_group_reduce_addi(i32 %n)
  %wave = call float @_Z5sinpif(float %x)
  %mixed = call float @_Z3dotfi(float %x, i32 %n)
  ret void
}

declare i32 @_Z21work_group_reduce_addi(i32)
declare float @_Z5sinpif(float)
declare float @_Z3dotfi(float, i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}

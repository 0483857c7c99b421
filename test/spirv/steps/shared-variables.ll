; All work-items share a variable that is written, which a shader cannot offer.
; RUN: %opt -mtriple=spirv64 -passes='spirv-lower<kernel=run;stop-after=shared-variables>' -S %s | FileCheck %s
; RUN: not %opt -mtriple=spirv1.5-unknown-vulkan1.2-compute -passes='spirv-lower<kernel=run>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=SHADER --implicit-check-not=error:
; RUN: not %opt -mtriple=spirv64 -passes='spirv-lower<kernel=lacking>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=UNDEFINED
; RUN: not %opt -mtriple=spirv1.5-unknown-vulkan1.2-compute -passes='spirv-lower<kernel=lacking>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=UNDEFINED

; CHECK-DAG: @written = addrspace(1) global i32 0
; CHECK-DAG: @only_read = global i32 5
; CHECK-DAG: @own = thread_local global i32 0
; SHADER: error: {{.*}}variable "written": a shader has no variable that all invocations share
; UNDEFINED: error: {{.*}}variable "elsewhere": the module does not define it

@written = global i32 0
@only_read = global i32 5
@own = thread_local global i32 0
@elsewhere = external global i32

define void @run() {
  %five = load i32, ptr @only_read
  store i32 %five, ptr @written
  store i32 %five, ptr @own
  ret void
}

define void @lacking(ptr addrspace(1) %out) {
  %x = load i32, ptr @elsewhere
  store i32 %x, ptr addrspace(1) %out
  ret void
}

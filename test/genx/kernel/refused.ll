; RUN: not %opt -passes=genx-kernel -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: not %opt -passes='genx-kernel<kernel=missing;kernel=takes_long>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=ENTRY
; RUN: not %opt -passes='genx-kernel<kernel=grows>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=GROWS
; RUN: sed 's/define spir_kernel/define/' %s | not %opt -passes='genx-kernel<kernel=again>' -disable-output 2>&1 | FileCheck %s --check-prefix=AGAIN
; RUN: echo 'define void @f() { ret void }' | not %opt -passes=genx-kernel -disable-output 2>&1 | FileCheck %s --check-prefix=NONE
; RUN: not %opt -passes='function(genx-lower<kernel=calls>)' -disable-output %s 2>&1 | FileCheck %s --check-prefix=WHOLE
; NONE: the module has no kernel; name one with --kernel NAME{{.*}}; it defines "f"
; WHOLE: kernel=NAME needs the whole module

; ENTRY: error: {{.*}}the module defines no function "missing"; it defines "takes_long", "grows",
; ENTRY: error: {{.*}}"takes_long": definition: parameter 1: a host cannot pass fp128
define void @takes_long(i32 %x, fp128 %long) {
  ret void
}

; GROWS: error: {{.*}}"grows": alloca: a device has no stack that grows
define void @grows(i32 %n) {
  %array = alloca i32, i32 %n
  ret void
}

@filled = addrspace(3) global i32 7
@elsewhere = external global i32

define spir_kernel void @calls(void ()* %other) {
  ; CHECK-DAG: error: {{.*}}"calls": unknown: the module does not define this function
  call void @unknown()
  ; CHECK-DAG: error: {{.*}}"calls": call: a kernel can call only a function that it names
  call void %other()
  ; CHECK-DAG: error: {{.*}}"calls": _Z22get_sub_group_local_idv: this is code for one lane a work-item
  %lane = call i32 @_Z22get_sub_group_local_idv()
  ; CHECK-DAG: error: {{.*}}"calls": _Z15__esimd_barrierv: {{.*}}sycl-post-link
  call void @_Z15__esimd_barrierv()
  ; CHECK-DAG: error: {{.*}}"calls": load: the variable "filled" is in local memory
  %x = load i32, i32 addrspace(3)* @filled
  ; CHECK-DAG: error: {{.*}}"calls": store: the module does not define the variable "elsewhere"
  store i32 %x, i32* @elsewhere
  ret void
}

; AGAIN: error: {{.*}}"again": again: a kernel cannot be recursive
define void @again() {
  call void @again()
  ret void
}

declare void @unknown()
declare void @_Z15__esimd_barrierv()
declare i32 @_Z22get_sub_group_local_idv()

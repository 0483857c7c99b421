; The address of a variable of a loop is stored.
; RUN: not %opt -passes='spirv-lower<stop-after=check-loop-variables>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "run": alloca: a device has one variable for all the rounds of a loop

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr %list, i1 %again) {
  br label %loop
loop:
  %slot = alloca i32
  store ptr %slot, ptr %list
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

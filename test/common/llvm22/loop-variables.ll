; One variable serves all the rounds of a loop, so no target takes a round that hands its address on.
; RUN: not %opt -passes='genx-kernel<cpu=bmg>' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: not %opt -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error:

target triple = "spirv64-unknown-unknown"

define internal void @keep(ptr %cell, ptr %slot) noinline {
  store ptr %cell, ptr %slot
  ret void
}

define internal void @fill(ptr %cell) noinline {
  store i32 1, ptr %cell
  ret void
}

; CHECK-DAG: error: {{.*}}"stores": alloca: a device has one variable for all the rounds of a loop
define spir_kernel void @stores(i32 %rounds) {
entry:
  %slots = alloca [8 x ptr]
  br label %round
round:
  %i = phi i32 [0, %entry], [%next, %round]
  %cell = alloca i32
  %slot = getelementptr ptr, ptr %slots, i32 %i
  store ptr %cell, ptr %slot
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %rounds
  br i1 %more, label %round, label %exit
exit:
  ret void
}

; CHECK-DAG: error: {{.*}}"lets_a_callee_store": alloca: a device has one variable for all the rounds of a loop
define spir_kernel void @lets_a_callee_store(i32 %rounds) {
entry:
  %slots = alloca [8 x ptr]
  br label %round
round:
  %i = phi i32 [0, %entry], [%next, %round]
  %cell = alloca i32
  %slot = getelementptr ptr, ptr %slots, i32 %i
  call void @keep(ptr %cell, ptr %slot)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %rounds
  br i1 %more, label %round, label %exit
exit:
  ret void
}

define spir_kernel void @only_lends(i32 %rounds) {
entry:
  br label %round
round:
  %i = phi i32 [0, %entry], [%next, %round]
  %cell = alloca i32
  call void @fill(ptr %cell)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %rounds
  br i1 %more, label %round, label %exit
exit:
  ret void
}

; llc and the SPIR-V translator crash on variables that name each other. The emulator takes them.
; RUN: not %opt -mtriple=spirv64 -passes='spirv-lower<kernel=f>' -disable-output %s 2>&1 | FileCheck %s
; RUN: not %opt -passes='genx-lower<cpu=bmg;kernel=f>' -disable-output %s 2>&1 | FileCheck %s
; RUN: %opt -passes='genx-lower<cpu=bmg;kernel=f;emulated>' -disable-output %s

; CHECK: variable "{{one|other}}": SPIR-V has no initializers whose addresses lead in a circle

@one = global { ptr, i32 } { ptr @other, i32 1 }
@other = global { ptr, i32 } { ptr @one, i32 2 }

define void @f(ptr %out) {
  %next = load volatile ptr, ptr @one
  %place = getelementptr i8, ptr %next, i64 8
  %x = load i32, ptr %place
  store i32 %x, ptr %out
  ret void
}

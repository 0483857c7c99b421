; A pointer becomes a global one, and a boolean a byte.
; RUN: %opt -passes='spirv-lower<kernel=f;workgroup=8x2x1;stop-after=entry-points>' -S %s | FileCheck %s

; CHECK: define spir_kernel void @f(ptr addrspace(1) %to, i8 %on) {{.*}}!reqd_work_group_size [[SIZE:![0-9]+]]
; CHECK: trunc i8 %on to i1
; CHECK: [[SIZE]] = !{i32 8, i32 2, i32 1}

target triple = "spirv64-unknown-unknown"

define void @f(ptr %to, i1 %on) {
  %word = zext i1 %on to i32
  store i32 %word, ptr %to
  ret void
}

; A handler that no device can run loses its body, and one that a device can run keeps it.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=runtimes>' -S %s 2>&1 | FileCheck %s

; CHECK: declare {{.*}}void @report(
; CHECK: define internal void @flag(
; CHECK: declare {{.*}}ptr @halide_malloc(

target triple = "spirv64-unknown-unknown"

define internal void @report(ptr %writer) noreturn cold {
  call void %writer()
  unreachable
}

define internal void @flag(ptr %status) noreturn cold {
  store i32 1, ptr %status
  call void @llvm.trap()
  unreachable
}

define weak ptr @halide_malloc(ptr %context, i64 %bytes) {
  ret ptr null
}

define void @f() {
  ret void
}

; A function that never returns and is no panic handler does not lose its body in silence.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=stops>' -S %s 2>&1 | FileCheck %s

; CHECK: warning: {{.*}}"f": serve: no device can run this function

target triple = "spirv64-unknown-unknown"

define void @serve() noreturn {
  call void @serve()
  unreachable
}

define void @f() {
  call void @serve()
  unreachable
}

; Nothing will define the function that reports the failure.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=stops>' -S %s | FileCheck %s

; CHECK: call void @llvm.trap()
; CHECK-NEXT: unreachable

target triple = "spirv64-unknown-unknown"

declare void @fail(i32) noreturn

define void @f(i32 %code) {
  call void @fail(i32 %code)
  unreachable
}

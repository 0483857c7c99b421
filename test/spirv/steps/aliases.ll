; An alias may be the kernel, and a call of one is a call of its function.
; RUN: %opt -passes='spirv-lower<kernel=same>' -mtriple=spirv64 -S %s | FileCheck %s --implicit-check-not='= alias'
; RUN: %opt -passes='spirv-lower<kernel=same>' -mtriple=spirv1.5-unknown-vulkan1.2-compute -S %s | FileCheck %s --implicit-check-not='= alias'

@same = alias void (ptr), ptr @outer
@called = alias void (ptr), ptr @inner

define void @inner(ptr %p) {
  store i32 1, ptr %p
  ret void
}

; CHECK: define {{.*}}void @same(
define void @outer(ptr %p) {
  call void @called(ptr %p)
  ret void
}

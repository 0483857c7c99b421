; A kernel with a private array gets the hint that its work-items run one by one.
; RUN: %opt -passes='spirv-lower<stop-after=private-arrays>' -S %s | FileCheck %s

target triple = "spirv64-unknown-unknown"

; CHECK: @with_array({{.*}} !vec_type_hint
define spir_kernel void @with_array(ptr addrspace(1) %out, i32 %i, i32 %j) {
  %array = alloca [8 x i32]
  %to = getelementptr i32, ptr %array, i32 %i
  store i32 0, ptr %to
  %from = getelementptr i32, ptr %array, i32 %j
  %x = load i32, ptr %from
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; CHECK: @without(
; CHECK-NOT: !vec_type_hint
define spir_kernel void @without(ptr addrspace(1) %out) {
  store i32 0, ptr addrspace(1) %out
  ret void
}

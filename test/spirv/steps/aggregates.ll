; A struct is moved member by member.
; RUN: %opt -passes='spirv-lower<stop-after=aggregates>' -S %s | FileCheck %s

; CHECK-NOT: load {
; CHECK: [[FIRST:%[0-9]+]] = load i32, ptr addrspace(1) %p, align 8
; CHECK: load float, ptr addrspace(1) {{%[0-9]+}}, align 4
; CHECK: store i32 [[FIRST]], ptr addrspace(1) %q
; CHECK-NEXT: store float 1.0

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %pair = load { i32, float }, ptr addrspace(1) %p, align 8
  %changed = insertvalue { i32, float } %pair, float 1.0, 1
  store { i32, float } %changed, ptr addrspace(1) %q
  ret void
}

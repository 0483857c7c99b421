; A pointer that the host has stored is global. One that may be private is generic.
; RUN: %opt -passes='spirv-lower<kernel=f;kernel=mixed;stop-after=flat-pointers>' -S %s 2>&1 | FileCheck %s

; CHECK-LABEL: @f(
; CHECK: %[[DATA:.*]] = load ptr addrspace(1), ptr addrspace(1)
; CHECK: store i32 1, ptr addrspace(1) %[[DATA]]
; CHECK-LABEL: @mixed(
; CHECK: select i1 %{{.*}}, ptr addrspace(4) %{{.*}}, ptr addrspace(4) %

target triple = "spirv64-unknown-unknown"

define void @f(ptr %descriptor) {
  %data = load ptr, ptr %descriptor
  store i32 1, ptr %data
  ret void
}

define void @mixed(ptr %buffer, i1 %is_own) {
  %own = alloca i32
  %either = select i1 %is_own, ptr %own, ptr %buffer
  store volatile i32 1, ptr %either
  ret void
}

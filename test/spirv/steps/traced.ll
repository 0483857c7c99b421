; The function casts between two spaces, so its call is inlined after this step.
; RUN: %opt -passes='spirv-lower<stop-after=traced>' -S %s | FileCheck %s
; RUN: %opt -passes='spirv-lower<stop-after=inline>' -S %s | not grep call

; CHECK: call void @clear(ptr %own)

target triple = "spirv64-unknown-unknown"

define void @clear(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define void @f(ptr addrspace(1) %p) {
  %own = addrspacecast ptr addrspace(1) %p to ptr
  call void @clear(ptr %own)
  ret void
}

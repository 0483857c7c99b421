; Each row starts a pitch after the one before.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=rows>' -S %s | FileCheck %s

; CHECK: %first = getelementptr i32, ptr addrspace(1) %p, i64 %at
; CHECK: %second = getelementptr i32, ptr addrspace(1) %first, i64 %pitch

target triple = "spirv64"

define void @f(ptr addrspace(1) %p, i64 %i, i64 %j, i64 %pitch) {
  %start = mul i64 %i, %pitch
  %at = add i64 %start, %j
  %first = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %at
  store i32 1, ptr addrspace(1) %first
  %next = add i64 %i, 1
  %next.start = mul i64 %next, %pitch
  %next.at = add i64 %next.start, %j
  %second = getelementptr i32, ptr addrspace(1) %p, i64 %next.at
  store i32 2, ptr addrspace(1) %second
  ret void
}

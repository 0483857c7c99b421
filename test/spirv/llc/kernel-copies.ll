; llc stops at an inline copy and at a fill of no bytes, and writes an invalid module for a long fill.
; RUN: %if llvm-22 %{ llvm-extract -func=inline %s | not llc -O0 -filetype=obj -o %t.spv 2>&1 | FileCheck %s --check-prefix=INLINE %}
; RUN: %if llvm-22 %{ llvm-extract -func=empty %s | not llc -O0 -filetype=obj -o %t.spv 2>&1 | FileCheck %s --check-prefix=EMPTY %}
; RUN: %if llvm-22 %{ llvm-extract -func=long %s | llc -O0 -filetype=obj -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=kernel-copies>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj | spirv-val -

target triple = "spirv64-unknown-unknown"

; INLINE: unable to legalize instruction: G_MEMCPY_INLINE
; CHECK-LABEL: @inline(
; CHECK: load i8
; CHECK: store i8
define void @inline(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  call void @llvm.memcpy.inline(ptr addrspace(1) %p, ptr addrspace(1) %q, i64 8, i1 false)
  ret void
}

; EMPTY: Runtime arrays are not allowed
; CHECK-LABEL: @empty(
; CHECK: store i8 1
define void @empty(ptr addrspace(1) %p) {
  call void @llvm.memset(ptr addrspace(1) %p, i8 1, i64 0, i1 false)
  ret void
}

; CHECK-LABEL: @long(
; CHECK: store i8 1
define void @long(ptr addrspace(1) %p) {
  call void @llvm.memset(ptr addrspace(1) %p, i8 1, i64 70000, i1 false)
  ret void
}

; CHECK-LABEL: @short(
; CHECK: call void @llvm.memset
define void @short(ptr addrspace(1) %p) {
  call void @llvm.memset(ptr addrspace(1) %p, i8 1, i64 64, i1 false)
  ret void
}

; llc stops at a prefetch.
; RUN: %if llvm-22 %{ not llc -O0 -filetype=obj %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=hints>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv

; STOCK: unable to legalize instruction: G_PREFETCH

; CHECK: @run(
; CHECK-NEXT: %x = load
; CHECK-NEXT: store i32 %x,
; CHECK-NEXT: ret void

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p) {
  call void @llvm.prefetch(ptr addrspace(1) %p, i32 0, i32 3, i32 1)
  %stack = call ptr @llvm.stacksave()
  %x = load i32, ptr addrspace(1) %p
  %likely = call i32 @llvm.expect(i32 %x, i32 1)
  store i32 %likely, ptr addrspace(1) %p
  call void @llvm.stackrestore(ptr %stack)
  ret void
}

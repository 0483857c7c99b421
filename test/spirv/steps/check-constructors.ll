; No constructor runs on a device, which matters only if a kernel uses what one writes.
; RUN: not %opt -passes='spirv-lower<stop-after=check-constructors>' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: not %opt -passes='genx-kernel<cpu=bmg>' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error:

; CHECK: error: {{.*}}variable "filled": a constructor may write it

target triple = "spirv64-unknown-unknown"

@filled = internal addrspace(1) global i32 0
@unused = internal addrspace(1) global i32 0
@only_read = internal addrspace(1) global i32 5
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @fill, ptr null }]

define internal void @fill() {
  %five = load i32, ptr addrspace(1) @only_read
  store i32 %five, ptr addrspace(1) @filled
  store i32 %five, ptr addrspace(1) @unused
  ret void
}

define spir_kernel void @run(ptr addrspace(1) %out) {
  %x = load i32, ptr addrspace(1) @filled
  %y = load i32, ptr addrspace(1) @only_read
  %sum = add i32 %x, %y
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

; A helper that only reads through its cast, and keeps private addresses apart, leaves its caller's calls alone.
; RUN: %opt -passes='spirv-lower<stop-after=inline>' -S %s | FileCheck %s

; CHECK-LABEL: define spir_kernel void @f(
; CHECK: call {{.*}}@read(

target triple = "spirv64-unknown-unknown"

define i32 @read(ptr addrspace(1) %buffer) noinline {
  %own = alloca i32
  %holder = alloca ptr
  store volatile ptr %own, ptr %holder
  %flat = addrspacecast ptr addrspace(1) %buffer to ptr
  %x = load i32, ptr %flat
  ret i32 %x
}

define spir_kernel void @f(ptr addrspace(1) %buffer) {
  %x = call i32 @read(ptr addrspace(1) %buffer)
  %y = add i32 %x, 1
  store i32 %y, ptr addrspace(1) %buffer
  ret void
}

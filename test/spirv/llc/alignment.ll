; llc reads an alignment of 128 as -128.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=alignment>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=MENDED

; STOCK: OpDecorate %slot Alignment 4294967168

; CHECK: %slot = alloca i32, align 64
; CHECK: load i32, ptr addrspace(1) %p, align 64

; MENDED: OpDecorate %slot Alignment 64

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p) {
  %x = load i32, ptr addrspace(1) %p, align 256
  %slot = alloca i32, align 128
  store volatile i32 %x, ptr %slot, align 128
  ret void
}

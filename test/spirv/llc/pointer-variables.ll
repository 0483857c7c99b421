; llc gives these eight bytes a variable of four.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=pointer-variables>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=MENDED

; STOCK: %slot = OpVariable %_ptr_Function_uint Function

; CHECK: %slot = alloca [8 x i8], align 8

; MENDED: %slot = OpVariable %_ptr_Function__arr_uchar_uint_8 Function

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p, i32 %i) {
  %slot = alloca ptr addrspace(1)
  store volatile i32 %i, ptr %slot
  %rest = getelementptr i8, ptr %slot, i32 4
  store volatile i8 1, ptr %rest
  ret void
}

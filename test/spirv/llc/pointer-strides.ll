; llc gives these 32 bytes a variable of eight.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=pointer-strides>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=MENDED

; STOCK: %bytes = OpVariable %_ptr_Function_ulong Function

; CHECK: [[OFFSET:%[0-9]+]] = mul i64 {{%[0-9]+}}, 8
; CHECK-NEXT: %slot = getelementptr i8, ptr %bytes, i64 [[OFFSET]]

; MENDED: %bytes = OpVariable %_ptr_Function__arr_uchar_uint_32 Function

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(i32 %i) {
  %bytes = alloca [32 x i8], align 8
  %slot = getelementptr ptr addrspace(1), ptr %bytes, i32 %i
  store volatile i64 1, ptr %slot
  %first = load volatile i64, ptr %bytes
  %p = inttoptr i64 %first to ptr addrspace(1)
  store i32 %i, ptr addrspace(1) %p
  ret void
}

; llc gives these 32 bytes a variable that holds one pointer.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=stored-pointers>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=MENDED

; STOCK: %bytes = OpVariable %_ptr_Function__ptr_CrossWorkgroup_uchar Function

; CHECK: [[BITS:%[0-9]+]] = load volatile i64, ptr %bytes
; CHECK-NEXT: %first = inttoptr i64 [[BITS]]

; MENDED: %bytes = OpVariable %_ptr_Function__arr_uchar_uint_32 Function

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(i32 %i) {
  %bytes = alloca [32 x i8], align 8
  %first = load volatile ptr addrspace(1), ptr %bytes
  store i32 %i, ptr addrspace(1) %first
  %rest = getelementptr i8, ptr %bytes, i32 %i
  store volatile i8 1, ptr %rest
  ret void
}

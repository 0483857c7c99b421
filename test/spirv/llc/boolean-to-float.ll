; llc converts 1 where a signed true is -1.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=booleans>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=MENDED

; STOCK: [[INTEGER:%[0-9]+]] = OpSelect %uint {{%[0-9]+}} %uint_1
; STOCK-NEXT: OpConvertSToF %float [[INTEGER]]

; CHECK: [[WIDE:%[0-9]+]] = sext i1 %on to i32
; CHECK-NEXT: %f = sitofp i32 [[WIDE]] to float

; MENDED: OpSelect %uint {{%[0-9]+}} %uint_4294967295

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p, i32 %x) {
  %on = icmp eq i32 %x, 7
  %f = sitofp i1 %on to float
  store float %f, ptr addrspace(1) %p
  ret void
}

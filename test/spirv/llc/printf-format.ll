; llc passes a pointer to the array.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=printf-format>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv

; CHECK: [[FIRST:%[0-9]+]] = getelementptr [3 x i8], ptr addrspace(2) @{{.*}}, i32 0, i32 0
; CHECK-NEXT: @printf(ptr addrspace(2) [[FIRST]],

target triple = "spirv64-unknown-unknown"

@format = private addrspace(2) constant [3 x i8] c"%d\00"
declare spir_func i32 @printf(ptr addrspace(2), ...)

define spir_kernel void @run() {
  call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 1)
  ret void
}

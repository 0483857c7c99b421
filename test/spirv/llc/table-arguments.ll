; llc gives vloadn a pointer to the whole array.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o %t.spv %}
; RUN: %if llvm-22 %{ not spirv-val %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=table-arguments>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj | spirv-val -

; CHECK: [[START:%.*]] = getelementptr i8, ptr addrspace(2) @table
; CHECK: call {{.*}}[[START]])

target triple = "spirv64-unknown-unknown"

@table = addrspace(2) constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]

declare spir_func <2 x i32> @_Z6vload2mPU3AS2Kj(i64, ptr addrspace(2))

define spir_kernel void @run(ptr addrspace(1) %out, i64 %i) {
  %pair = call spir_func <2 x i32> @_Z6vload2mPU3AS2Kj(i64 %i, ptr addrspace(2) @table)
  store <2 x i32> %pair, ptr addrspace(1) %out
  ret void
}

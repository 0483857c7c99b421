; llc takes the scope of the memory for that of the work-items.
; RUN: %opt -passes='spirv-lower<stop-after=built-ins>' -S %s | FileCheck %s
; RUN: llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK

; STOCK: OpControlBarrier %uint_1 %uint_1

; CHECK: call void @_Z22__spirv_ControlBarrieriii(i32 2, i32 1, i32 520)

target triple = "spirv64-unknown-unknown"

declare spir_func void @_Z18work_group_barrierj12memory_scope(i32, i32)

define spir_kernel void @f() {
  call spir_func void @_Z18work_group_barrierj12memory_scope(i32 2, i32 2)
  ret void
}

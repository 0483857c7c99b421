; OpenCL's id becomes the shader's, and the size of the group a constant.
; RUN: %opt -passes='spirv-lower<stop-after=work-items>' -S %s | FileCheck %s

; CHECK: call i32 @llvm.spv.thread.id.in.group.i32(i32 1)
; CHECK: add i64 %id, 4

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@word = internal addrspace(3) global i64 undef
declare i64 @_Z12get_local_idj(i32)
declare i64 @_Z14get_local_sizej(i32)

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %id = call i64 @_Z12get_local_idj(i32 1)
  %size = call i64 @_Z14get_local_sizej(i32 0)
  %sum = add i64 %id, %size
  store i64 %sum, ptr addrspace(3) @word
  ret void
}

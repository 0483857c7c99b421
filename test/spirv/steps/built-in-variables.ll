; The second element of the variable is the id in dimension 1.
; RUN: %opt -passes='spirv-lower<stop-after=built-in-variables>' -S %s | FileCheck %s

; CHECK: %id = call i64 @_Z26__spirv_BuiltInWorkgroupIdi(i32 1)

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@__spirv_BuiltInWorkgroupId = external addrspace(1) constant <3 x i64>

define i64 @f() {
  %id = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupId, i64 8)
  ret i64 %id
}

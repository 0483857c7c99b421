; The second element of the variable is the id in dimension 1, whatever the width of an element.
; RUN: %opt -passes='spirv-lower<stop-after=built-in-variables>' -S %s | FileCheck %s

; CHECK: %id = call i64 @_Z26__spirv_BuiltInWorkgroupIdi(i32 1)
; CHECK: call i64 @_Z28__spirv_BuiltInNumWorkgroupsi(i32 2)

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@__spirv_BuiltInWorkgroupId = external addrspace(1) constant <3 x i64>
@__spirv_BuiltInNumWorkgroups = external addrspace(1) constant <3 x i32>

define i64 @f() {
  %id = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInWorkgroupId, i64 8)
  %count = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInNumWorkgroups, i64 8)
  ret i64 %id
}

; The index is computed in 32 bits, and the number that is stored in 64.
; RUN: %opt -passes='spirv-lower<kernel=f;narrow-indices;stop-after=indices>' -S %s | FileCheck %s

; CHECK: mul i32 {{.*}}, 3
; CHECK: mul i64 %x, 5

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @f(ptr %to, i64 %row, i64 %x) {
  %at = mul i64 %row, 3
  %place = getelementptr i64, ptr %to, i64 %at
  %y = mul i64 %x, 5
  store i64 %y, ptr %place
  ret void
}

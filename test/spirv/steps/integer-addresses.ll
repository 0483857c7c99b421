; A sum with an address is a step from its pointer.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=integer-addresses>' -S %s 2>&1 | FileCheck %s

; CHECK-NOT: ptrtoint
; CHECK: getelementptr i8, ptr %buffer, i64
; CHECK-NOT: inttoptr

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @f(ptr %buffer, i64 %offset) {
  %start = ptrtoint ptr %buffer to i64
  %sum = add i64 %offset, %start
  %place = inttoptr i64 %sum to ptr
  store i32 1, ptr %place
  ret void
}

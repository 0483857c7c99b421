; A variable that needs more alignment than llc gives lies inside a longer one, if its address is seen.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=aligned-variables>' -S %s 2>&1 | FileCheck %s

; CHECK: %[[ROOM:.*]] = alloca [204 x i8], align 64
; CHECK: %unseen = alloca [3 x i32], align 256
; CHECK: %[[SKIPPED:.*]] = and i64 %{{.*}}, 255
; CHECK: getelementptr i8, ptr %[[ROOM]], i64 %[[SKIPPED]]

target triple = "spirv64-unknown-unknown"

define void @f(ptr addrspace(1) %out, i32 %index) {
  %seen = alloca [3 x i32], align 256
  %unseen = alloca [3 x i32], align 256
  %address = ptrtoint ptr %seen to i64
  store i64 %address, ptr addrspace(1) %out
  %place = getelementptr i32, ptr %unseen, i32 %index
  store volatile i32 1, ptr %place
  ret void
}

; A shader gets a loop. A kernel that may still be linked keeps the call.
; RUN: %opt -mtriple=spirv1.5-unknown-vulkan1.2-compute -passes='spirv-lower<stop-after=comparisons>' -S %s | FileCheck %s
; RUN: %opt -mtriple=spirv64 -passes='spirv-lower<stop-after=comparisons>' -S %s | FileCheck %s --check-prefix=KERNEL

; CHECK-NOT: call
; CHECK-COUNT-2: load i8
; CHECK-NOT: call
; KERNEL: call i32 @bcmp

declare i32 @bcmp(ptr, ptr, i64)

define i32 @compare(ptr %left, ptr %right, i64 %length) {
  %differs = call i32 @bcmp(ptr %left, ptr %right, i64 %length)
  ret i32 %differs
}

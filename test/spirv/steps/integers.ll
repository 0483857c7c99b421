; A shader has no saturating sum.
; RUN: %opt -passes='spirv-lower<stop-after=integers>' -S %s | FileCheck %s

; CHECK: [[SUM:%[0-9]+]] = add i32 %x, %y
; CHECK-NEXT: [[WRAPS:%[0-9]+]] = icmp ult i32 [[SUM]], %x
; CHECK-NEXT: %sum = select i1 [[WRAPS]], i32 -1, i32 [[SUM]]

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define i32 @capped(i32 %x, i32 %y) {
  %sum = call i32 @llvm.uadd.sat(i32 %x, i32 %y)
  ret i32 %sum
}

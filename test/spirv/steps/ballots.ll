; A ballot of a subgroup is LLVM's own intrinsic.
; RUN: %opt -passes='spirv-lower<stop-after=ballots>' -S %s | FileCheck %s

; CHECK: [[VOTE:%[0-9]+]] = icmp ne i32 %x, 0
; CHECK-NEXT: %votes = call <4 x i32> @llvm.spv.{{wave|subgroup}}.ballot(i1 [[VOTE]])

target triple = "spirv64-unknown-unknown"

declare <4 x i32> @sub_group_ballot(i32)

define <4 x i32> @vote(i32 %x) {
  %votes = call <4 x i32> @sub_group_ballot(i32 %x)
  ret <4 x i32> %votes
}

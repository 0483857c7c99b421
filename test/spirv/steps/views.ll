; A gather from a view is one from a vector of pointers.
; RUN: %opt -passes='spirv-lower<stop-after=views>' -S %s | FileCheck %s

; CHECK: getelementptr i32, ptr addrspace(1)
; CHECK: call <8 x i32> @llvm.masked.gather
; CHECK-NOT: call {{.*}} @memref

target triple = "spirv64-unknown-unknown"

%Row = type { ptr addrspace(1), ptr addrspace(1), i32, [1 x i32], [1 x i32] }
declare <8 x i32> @memref.gather.row(%Row, [1 x <8 x i32>], <8 x i1>, <8 x i32>)

define <8 x i32> @gather(%Row %row, [1 x <8 x i32>] %at, <8 x i1> %m) {
  %x = call <8 x i32> @memref.gather.row(%Row %row, [1 x <8 x i32>] %at, <8 x i1> %m, <8 x i32> poison)
  ret <8 x i32> %x
}

; One test of a scalar serves both accesses. The address is computed before it.
; RUN: %opt -passes='spirv-lower<stop-after=full-masks>' -S %s | FileCheck %s

; CHECK: %to = getelementptr
; CHECK: [[FULL:%[0-9]+]] = icmp slt i32 7, %n
; CHECK-NEXT: br i1 [[FULL]]
; CHECK-NOT: br i1
; CHECK: @llvm.masked.load{{.*}} splat (i1 true)
; CHECK-NEXT: add <8 x i32>
; CHECK-NEXT: @llvm.masked.store{{.*}} splat (i1 true)
; CHECK-NOT: br i1

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p, i32 %n) {
  %first = insertelement <8 x i32> poison, i32 %n, i32 0
  %ns = shufflevector <8 x i32> %first, <8 x i32> poison, <8 x i32> zeroinitializer
  %m = icmp sgt <8 x i32> %ns, <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %x = call <8 x i32> @llvm.masked.load(ptr addrspace(1) align 4 %p, <8 x i1> %m, <8 x i32> poison)
  %y = add <8 x i32> %x, splat (i32 1)
  %to = getelementptr i32, ptr addrspace(1) %p, i32 8
  call void @llvm.masked.store(<8 x i32> %y, ptr addrspace(1) align 4 %to, <8 x i1> %m)
  ret void
}

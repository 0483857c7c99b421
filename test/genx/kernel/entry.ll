; RUN: %opt -passes='genx-kernel<cpu=Xe2;kernel=f;kernel=odd\3Bname>' -S %s | FileCheck %s --implicit-check-not=define
; RUN: %opt -passes='genx-kernel<cpu=Xe2;kernel=f>,genx-lower<cpu=Xe2>,genx-finish' -S %s -o %t.steps
; RUN: %opt -passes='genx-lower<cpu=Xe2;kernel=f>' -S %s | diff - %t.steps
; RUN: %opt -passes='genx-kernel<cpu=Gen9>' -S %s | FileCheck %s --check-prefix=LEGACY
target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"

; CHECK: target datalayout = "e-i64:64-v16:16
; CHECK: target triple = "spir64-unknown-unknown"
; CHECK-DAG: @table = internal addrspace(2) constant
; CHECK-DAG: @shared = internal addrspace(3) global i32 undef
@table = internal constant [2 x i32] [i32 1, i32 2]
@shared = external addrspace(3) global i32

; CHECK: define {{.*}}dllexport spir_kernel void @"odd;name"(
define void @"odd;name"(i32 addrspace(1)* %p) {
  store i32 1, i32 addrspace(1)* %p
  ret void
}

; CHECK: define {{.*}}dllexport spir_kernel void @marked(
; CHECK: @llvm.genx.local.id.v3i32()
; CHECK: @llvm.genx.lsc.fence.i1(i1 true, i8 3, i8 0, i8 0)
; CHECK-NEXT: @llvm.genx.lsc.fence.i1(i1 true, i8 0, i8 0, i8 0)
; CHECK-NEXT: @llvm.genx.barrier()
; LEGACY: @llvm.genx.fence(i8 33)
; LEGACY-NEXT: @llvm.genx.fence(i8 1)
; LEGACY-NEXT: @llvm.genx.barrier()
define spir_kernel void @marked() {
  %id = call i64 @_Z12get_local_idj(i32 1)
  %low = trunc i64 %id to i32
  store i32 %low, i32 addrspace(3)* @shared
  call void @_Z7barrierj(i32 3)
  ret void
}

; CHECK: define {{.*}}dllexport spir_kernel void @f({{.*}} addrspace(1){{.*}}, i8 {{.*}}) #[[MARK:[0-9]+]]
; CHECK-NOT: call
; CHECK: ret void
; CHECK: attributes #[[MARK]] = { "VCFloatControl"="1216" "VCFunction" }
define void @f(i32* %p, i1 %which) "target-cpu"="x86-64" {
  %x = call i32 @helper(i1 %which)
  store i32 %x, i32* %p
  ret void
}

define i32 @helper(i1 %which) noinline {
  %index = zext i1 %which to i32
  %place = getelementptr [2 x i32], [2 x i32]* @table, i32 0, i32 %index
  %x = load i32, i32* %place
  ret i32 %x
}

define void @unused() {
  call void @unknown()
  ret void
}

declare void @unknown()
declare i64 @_Z12get_local_idj(i32)
declare void @_Z7barrierj(i32)

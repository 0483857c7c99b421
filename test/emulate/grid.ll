; A launch gives each work-item its place in three dimensions, and passes every kind of argument.
; RUN: %opt -passes=genx-emulate %s | %with-host %S/Inputs/grid.c %t
; RUN: %t | FileCheck %s --match-full-lines
; The host alone calls genx_launch, and an optimizer keeps it.
; RUN: %opt -passes='genx-emulate,default<O1>' %s | %with-host %S/Inputs/grid.c %t
; RUN: %t | FileCheck %s --match-full-lines

; CHECK:      720 of 720 work-items are right
; CHECK-NEXT: a plain call is alone
; CHECK-NEXT: the sum is 1233

define spir_kernel void @place([12 x i32]* %records, i32* %next) {
  %number = atomicrmw add i32* %next, i32 1 monotonic
  %local = call <3 x i32> @llvm.genx.local.id.v3i32()
  %x = call i32 @llvm.genx.group.id.x()
  %y = call i32 @llvm.genx.group.id.y()
  %z = call i32 @llvm.genx.group.id.z()
  %size = call <3 x i32> @llvm.genx.local.size.v3i32()
  %count = call <3 x i32> @llvm.genx.group.count.v3i32()
  %with_x = insertelement <3 x i32> undef, i32 %x, i32 0
  %with_y = insertelement <3 x i32> %with_x, i32 %y, i32 1
  %group = insertelement <3 x i32> %with_y, i32 %z, i32 2
  call void @put([12 x i32]* %records, i32 %number, i32 0, <3 x i32> %local)
  call void @put([12 x i32]* %records, i32 %number, i32 3, <3 x i32> %group)
  call void @put([12 x i32]* %records, i32 %number, i32 6, <3 x i32> %size)
  call void @put([12 x i32]* %records, i32 %number, i32 9, <3 x i32> %count)
  ret void
}

define void @put([12 x i32]* %records, i32 %number, i32 %field, <3 x i32> %numbers) {
  %first = getelementptr [12 x i32], [12 x i32]* %records, i32 %number, i32 %field
  %at = bitcast i32* %first to <3 x i32>*
  store <3 x i32> %numbers, <3 x i32>* %at, align 4
  ret void
}

define spir_kernel void @kinds(i32 addrspace(1)* %to, [2 x i32]* byval([2 x i32]) %pair, <2 x i32> %lanes, i8 signext %byte) {
  %first.at = getelementptr [2 x i32], [2 x i32]* %pair, i32 0, i32 0
  %second.at = getelementptr [2 x i32], [2 x i32]* %pair, i32 0, i32 1
  %first = load i32, i32* %first.at
  %second = load i32, i32* %second.at
  %of_pair = add i32 %first, %second
  %of_lanes = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %lanes)
  %wide = sext i8 %byte to i32
  %both = add i32 %of_pair, %of_lanes
  %sum = add i32 %both, %wide
  store i32 %sum, i32 addrspace(1)* %to
  ret void
}

declare <3 x i32> @llvm.genx.local.id.v3i32()
declare <3 x i32> @llvm.genx.local.size.v3i32()
declare <3 x i32> @llvm.genx.group.count.v3i32()
declare i32 @llvm.genx.group.id.x()
declare i32 @llvm.genx.group.id.y()
declare i32 @llvm.genx.group.id.z()
declare i32 @llvm.vector.reduce.add.v2i32(<2 x i32>)

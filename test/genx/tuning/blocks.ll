; The rows of a tile become a 2-D block behind one test, and a near miss says what to change.
; DEFINE: %{kernels} = kernel=masked;kernel=odd_pitch;kernel=narrow;kernel=parted
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;validate;%{kernels};stop-after=blocks>' -S %s 2>&1 | FileCheck %s --implicit-check-not=warning
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;%{kernels}>' -pass-remarks=genx -pass-remarks-missed=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=REMARK
; RUN: %opt -passes='genx-lower<cpu=XeHPG;optimize;%{kernels}>' -S %s | not grep load.2d
; RUN: %opt -passes='genx-lower<cpu=Xe2;%{kernels}>' -S %s | not grep load.2d

; CHECK-LABEL: @masked(
; CHECK: br i1
; CHECK-DAG: call <8 x i32> @llvm.masked.load
; CHECK-DAG: call <16 x i32> @llvm.genx.lsc.load.2d.ugm.desc{{.*}}, i8 1, i16 8, i16 2,
; REMARK: "masked": {{.*}}2 loaded rows of 8 elements are 1 2-D block
define void @masked(i32 addrspace(1)* %p, <8 x i32> addrspace(1)* %out, i32 %n, i64 %pitch) {
  %first = call <8 x i32> @row(i32 addrspace(1)* %p, i64 0, i32 %n)
  %second = call <8 x i32> @row(i32 addrspace(1)* %p, i64 %pitch, i32 %n)
  %sum = add <8 x i32> %first, %second
  store <8 x i32> %sum, <8 x i32> addrspace(1)* %out
  ret void
}

; CHECK-LABEL: @odd_pitch(
; CHECK-NOT: call {{.*}}load.2d
; REMARK: "odd_pitch": {{.*}}could be 2-D blocks, but its pitch must be a multiple of 16 bytes; pad the rows
define void @odd_pitch(i32 addrspace(1)* %p, <8 x i32> addrspace(1)* %out, i32 %n) {
  %first = call <8 x i32> @row(i32 addrspace(1)* %p, i64 0, i32 %n)
  %second = call <8 x i32> @row(i32 addrspace(1)* %p, i64 33, i32 %n)
  %sum = add <8 x i32> %first, %second
  store <8 x i32> %sum, <8 x i32> addrspace(1)* %out
  ret void
}

; REMARK: "narrow": {{.*}}could be 2-D blocks, but a row of its view must have at least 64 bytes
define void @narrow(i32 addrspace(1)* %p, <8 x i32> addrspace(1)* %out) {
  %first = call <8 x i32> @row(i32 addrspace(1)* %p, i64 0, i32 8)
  %second = call <8 x i32> @row(i32 addrspace(1)* %p, i64 12, i32 8)
  %third = call <8 x i32> @row(i32 addrspace(1)* %p, i64 24, i32 8)
  %fourth = call <8 x i32> @row(i32 addrspace(1)* %p, i64 36, i32 8)
  %upper = add <8 x i32> %first, %second
  %lower = add <8 x i32> %third, %fourth
  %sum = add <8 x i32> %upper, %lower
  store <8 x i32> %sum, <8 x i32> addrspace(1)* %out
  ret void
}

; REMARK: "parted": {{.*}}could be 2-D blocks, but another access lies between them
define void @parted(i32 addrspace(1)* %p, <8 x i32> addrspace(1)* %out, i32 %n, i64 %pitch) {
  %first = call <8 x i32> @row(i32 addrspace(1)* %p, i64 0, i32 %n)
  store <8 x i32> %first, <8 x i32> addrspace(1)* %out
  %second = call <8 x i32> @row(i32 addrspace(1)* %p, i64 %pitch, i32 %n)
  store <8 x i32> %second, <8 x i32> addrspace(1)* %out
  ret void
}

define internal <8 x i32> @row(i32 addrspace(1)* %p, i64 %at, i32 %n) alwaysinline {
  %lane = insertelement <8 x i32> poison, i32 %n, i32 0
  %lanes = shufflevector <8 x i32> %lane, <8 x i32> poison, <8 x i32> zeroinitializer
  %on = icmp sgt <8 x i32> %lanes, <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %start = getelementptr i32, i32 addrspace(1)* %p, i64 %at
  %whole = bitcast i32 addrspace(1)* %start to <8 x i32> addrspace(1)*
  %row = call <8 x i32> @llvm.masked.load.v8i32.p1v8i32(<8 x i32> addrspace(1)* %whole, i32 4, <8 x i1> %on, <8 x i32> zeroinitializer)
  ret <8 x i32> %row
}

declare <8 x i32> @llvm.masked.load.v8i32.p1v8i32(<8 x i32> addrspace(1)*, i32, <8 x i1>, <8 x i32>)

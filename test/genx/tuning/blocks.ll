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

; The block after a loop is no row behind a branch.
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;kernel=after_loops;stop-after=blocks>' -S %s | FileCheck %s --check-prefix=LOOPS
; LOOPS-LABEL: @after_loops(
; LOOPS-COUNT-2: load <2 x i32>
define void @after_loops(<2 x i32> addrspace(1)* %p, <2 x i32> addrspace(1)* %q, i32 %n, i1 %is_first) {
entry:
  br i1 %is_first, label %first, label %second
first:
  %i = phi i32 [ 0, %entry ], [ %i.next, %first ]
  %i.next = add i32 %i, 1
  %i.goes_on = icmp slt i32 %i.next, %n
  br i1 %i.goes_on, label %first, label %first.end
first.end:
  %x = load <2 x i32>, <2 x i32> addrspace(1)* %p
  br label %done
second:
  %j = phi i32 [ 0, %entry ], [ %j.next, %second ]
  %j.next = add i32 %j, 2
  %j.goes_on = icmp slt i32 %j.next, %n
  br i1 %j.goes_on, label %second, label %second.end
second.end:
  %y = load <2 x i32>, <2 x i32> addrspace(1)* %q, align 4
  br label %done
done:
  %either = phi <2 x i32> [ %x, %first.end ], [ %y, %second.end ]
  store <2 x i32> %either, <2 x i32> addrspace(1)* %p
  ret void
}

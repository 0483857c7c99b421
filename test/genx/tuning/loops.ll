; Addresses walk, whole tiles get a loop of their own, and each such rewrite is proved.
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;validate;kernel=halves;stop-after=whole-tiles>' -S %s 2>&1 | FileCheck %s --check-prefix=HALVES --implicit-check-not=warning
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;validate;kernel=halves;stop-after=whole-tiles>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=REMARK
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;narrow-indices;kernel=halves;stop-after=indices>' -S %s | FileCheck %s --check-prefix=NARROW
; RUN: %opt -passes='genx-lower<cpu=Xe2;kernel=halves;stop-after=prefixes>' -S %s | FileCheck %s --check-prefix=PLAIN
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;kernel=meeting;stop-after=whole-tiles>' -S %s | FileCheck %s --check-prefix=MEETING
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;kernel=counted;stop-after=indices>' -S %s | FileCheck %s --check-prefix=COUNTED

; The test also asks for the alignment that a block needs, of the start and of the step.
; HALVES: mul i64 %pitch, 16
; HALVES: and i32 %{{.*}}, 3
; HALVES: getelementptr i8,
; HALVES: call void @llvm.masked.store.v8i16.{{.*}}{{align 4|i32 4}}{{.*}}i1 true
; HALVES: call void @llvm.masked.store.v8i16.{{.*}}{{align 2|i32 2}}{{.*}} %on)
; REMARK-COUNT-2: rewrite proved
; REMARK: 1 access has a loop of its own for whole tiles
; The bytes that an address has walked are no index.
; NARROW-DAG: icmp slt i32
; NARROW-DAG: getelementptr i8, {{.*}}, i64 %
; PLAIN: @llvm.masked.store.v8i16.
; PLAIN-NOT: call void @llvm.masked.store
define void @halves(i16 addrspace(1)* %p, i64 %n, i64 %pitch) {
entry:
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %goes_on = icmp slt i64 %i, %n
  br i1 %goes_on, label %body, label %done
body:
  %left = sub i64 %n, %i
  %short = trunc i64 %left to i32
  %first = insertelement <8 x i32> poison, i32 %short, i32 0
  %lefts = shufflevector <8 x i32> %first, <8 x i32> poison, <8 x i32> zeroinitializer
  %on = icmp sgt <8 x i32> %lefts, <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %at = mul i64 %i, %pitch
  %start = getelementptr i16, i16 addrspace(1)* %p, i64 %at
  %to = bitcast i16 addrspace(1)* %start to <8 x i16> addrspace(1)*
  call void @llvm.masked.store.v8i16.p1v8i16(<8 x i16> zeroinitializer, <8 x i16> addrspace(1)* %to, i32 2, <8 x i1> %on)
  %next = add i64 %i, 8
  br label %head
done:
  ret void
}

; Work-items that differ in their rounds must still meet at one barrier.
; MEETING: call void @llvm.genx.barrier()
; MEETING-NOT: call void @llvm.genx.barrier()
define void @meeting(<8 x i16> addrspace(1)* %to, i32 %n) {
entry:
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %left = sub i32 %n, %i
  %first = insertelement <8 x i32> poison, i32 %left, i32 0
  %lefts = shufflevector <8 x i32> %first, <8 x i32> poison, <8 x i32> zeroinitializer
  %on = icmp sgt <8 x i32> %lefts, <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  call void @llvm.masked.store.v8i16.p1v8i16(<8 x i16> zeroinitializer, <8 x i16> addrspace(1)* %to, i32 16, <8 x i1> %on)
  call void @llvm.genx.barrier()
  %next = add i32 %i, 8
  %goes_on = icmp slt i32 %next, %n
  br i1 %goes_on, label %body, label %done
done:
  ret void
}

; The counter fits 32 bits, and its square does not.
; COUNTED-DAG: icmp slt i32 %{{.*}}, 100000
; COUNTED-DAG: icmp slt i64 %square, 5
define void @counted(i1 addrspace(1)* %to) {
entry:
  br label %body
body:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %square = mul i64 %i, %i
  %is_small = icmp slt i64 %square, 5
  store volatile i1 %is_small, i1 addrspace(1)* %to
  %next = add i64 %i, 1
  %goes_on = icmp slt i64 %next, 100000
  br i1 %goes_on, label %body, label %done
done:
  ret void
}

declare void @llvm.masked.store.v8i16.p1v8i16(<8 x i16>, <8 x i16> addrspace(1)*, i32, <8 x i1>)
declare void @llvm.genx.barrier()

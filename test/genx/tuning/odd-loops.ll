; Loops that the steps must leave alone, or must not harm.
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;kernel=tangled;stop-after=whole-tiles>' -S %s | FileCheck %s --check-prefix=TANGLED
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;narrow-indices;kernel=data;stop-after=indices>' -S %s | FileCheck %s --check-prefix=DATA
; RUN: %opt -passes='debugify,genx-lower<cpu=Xe2;optimize;kernel=data;stop-after=indices>,verify' -S %s | FileCheck %s --check-prefix=DATA

; A cycle with two ways in lies inside the loop.
; TANGLED: call void @llvm.masked.store
; TANGLED-NOT: call void @llvm.masked.store
define void @tangled(<2 x i32> addrspace(1)* %to, i32 addrspace(1)* %flag, i32 %n) {
entry:
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %way = load volatile i32, i32 addrspace(1)* %flag
  %is_odd = trunc i32 %way to i1
  br i1 %is_odd, label %one, label %other
one:
  %a = load volatile i32, i32 addrspace(1)* %flag
  %crosses = icmp eq i32 %a, 1
  br i1 %crosses, label %other, label %latch
other:
  %b = load volatile i32, i32 addrspace(1)* %flag
  %returns = icmp eq i32 %b, 2
  br i1 %returns, label %one, label %latch
latch:
  %left = sub i32 %n, %i
  %first = insertelement <2 x i32> poison, i32 %left, i32 0
  %lefts = shufflevector <2 x i32> %first, <2 x i32> poison, <2 x i32> zeroinitializer
  %on = icmp sgt <2 x i32> %lefts, <i32 0, i32 1>
  call void @llvm.masked.store.v2i32.p1v2i32(<2 x i32> zeroinitializer, <2 x i32> addrspace(1)* %to, i32 8, <2 x i1> %on)
  %next = add i32 %i, 2
  %goes_on = icmp slt i32 %next, %n
  br i1 %goes_on, label %body, label %done
done:
  ret void
}

; What a counter divides, shifts or is joined with by `or` is no index. The address walks.
; DATA-DAG: icmp eq i64 %rest, 0
; DATA-DAG: icmp ne i64 %high, 0
; DATA-DAG: icmp ugt i64 %joined, 9
; DATA-DAG: getelementptr i8,
define void @data(i32 addrspace(1)* %to, i64 %number, i64 %bits, i64 %seed) {
entry:
  br label %body
body:
  %i = phi i64 [ 2, %entry ], [ %next, %body ]
  %rest = urem i64 %number, %i
  %divides = icmp eq i64 %rest, 0
  %high = lshr i64 %bits, %i
  %has_high = icmp ne i64 %high, 0
  %joined = or i64 %seed, %i
  %is_large = icmp ugt i64 %joined, 9
  %one = xor i1 %divides, %has_high
  %all = xor i1 %one, %is_large
  %word = zext i1 %all to i32
  %place = getelementptr i32, i32 addrspace(1)* %to, i64 %i
  store i32 %word, i32 addrspace(1)* %place
  %next = add i64 %i, 1
  %goes_on = icmp ult i64 %next, 6
  br i1 %goes_on, label %body, label %done
done:
  ret void
}

declare void @llvm.masked.store.v2i32.p1v2i32(<2 x i32>, <2 x i32> addrspace(1)*, i32, <2 x i1>)

; A short loop that fills a variable with rows is written out, and the variable goes. Another loop stays.
; RUN: %opt -passes='genx-lower<cpu=Gen9;optimize;kernel=rows;stop-after=unroll>' -S %s | FileCheck %s --implicit-check-not=alloca

; CHECK-COUNT-3: = load <8 x i32>
; CHECK-NOT: = load
; CHECK: phi i64
; CHECK: store <8 x i32>
; CHECK-NOT: store
define void @rows(<8 x i32> addrspace(1)* %p, i64 %pitch) {
entry:
  %tile = alloca [3 x <8 x i32>]
  br label %head
head:
  %row = phi i64 [ 0, %entry ], [ %next, %body ]
  %goes_on = icmp slt i64 %row, 3
  br i1 %goes_on, label %body, label %filled
body:
  %at = mul i64 %row, %pitch
  %from = getelementptr <8 x i32>, <8 x i32> addrspace(1)* %p, i64 %at
  %loaded = load <8 x i32>, <8 x i32> addrspace(1)* %from
  %to = getelementptr [3 x <8 x i32>], [3 x <8 x i32>]* %tile, i64 0, i64 %row
  store <8 x i32> %loaded, <8 x i32>* %to
  %next = add i64 %row, 1
  br label %head
filled:
  %all = load [3 x <8 x i32>], [3 x <8 x i32>]* %tile
  %first = extractvalue [3 x <8 x i32>] %all, 0
  %second = extractvalue [3 x <8 x i32>] %all, 1
  %third = extractvalue [3 x <8 x i32>] %all, 2
  %some = add <8 x i32> %first, %second
  %sum = add <8 x i32> %some, %third
  br label %other
other:
  %round = phi i64 [ 0, %filled ], [ %later, %other ]
  %place = getelementptr <8 x i32>, <8 x i32> addrspace(1)* %p, i64 %round
  store <8 x i32> %sum, <8 x i32> addrspace(1)* %place
  %later = add i64 %round, 1
  %repeats = icmp slt i64 %later, 2
  br i1 %repeats, label %other, label %done
done:
  ret void
}

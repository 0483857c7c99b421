; RUN: %opt -passes=genx-descriptors -S %s -o %t
; RUN: FileCheck %s < %t
; RUN: %lli %t | FileCheck %s --check-prefix=RUNS
; RUN: %lli %s | FileCheck %s --check-prefix=RUNS
; RUN: %opt -passes=genx-descriptors -S %t | diff -I ModuleID -I preds - %t

%view = type { i8 addrspace(3)*, i8 addrspace(3)*, i64, [2 x i64], [2 x i64] }

; CHECK-LABEL: define i64 @chain(
; CHECK-NEXT: %sum = add i64 %stride, %offset
; CHECK-NEXT: ret i64 %sum
define i64 @chain(i64 %offset, i64 %stride) {
  %a = insertvalue %view poison, i64 99, 2
  %b = insertvalue %view %a, i64 %stride, 4, 1
  %c = insertvalue %view %b, i64 %offset, 2
  %strides = extractvalue %view %c, 4
  %d = insertvalue %view %c, [2 x i64] %strides, 3
  %x = extractvalue %view %d, 3, 1
  %y = extractvalue %view %d, 2
  %sum = add i64 %x, %y
  ret i64 %sum
}

; Two views trade places in each round. Only the field that differs gets a phi.
; CHECK-LABEL: define i64 @swapping_loop(
; CHECK-NOT: %view
; CHECK-COUNT-2: phi i64
; CHECK-NOT: {{phi i64|%view}}
; CHECK: mul i64 %offset, 10
; CHECK-NEXT: ret
define i64 @swapping_loop(i32 %rounds) {
entry:
  %base = insertvalue %view zeroinitializer, i64 10, 4, 0
  %first = insertvalue %view %base, i64 1, 2
  %second = insertvalue %view %base, i64 2, 2
  br label %loop
loop:
  %front = phi %view [ %first, %entry ], [ %back, %loop ]
  %back = phi %view [ %second, %entry ], [ %front, %loop ]
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %round, 1
  %more = icmp ult i32 %round, %rounds
  br i1 %more, label %loop, label %done
done:
  %offset = extractvalue %view %front, 2
  %stride = extractvalue %view %front, 4, 0
  %product = mul i64 %offset, %stride
  ret i64 %product
}

; Two edges from one block carry one value.
; CHECK-LABEL: define i64 @select_and_switch(
; CHECK-NOT: {{(phi|freeze|insertvalue|,) %view}}
; CHECK: ret
define i64 @select_and_switch(%view %passed, i1 %which, i32 %key) {
entry:
  %own = insertvalue %view undef, i64 5, 3, 1
  %chosen = select i1 %which, %view %passed, %view %own
  %frozen = freeze %view %chosen
  switch i32 %key, label %other [ i32 0, label %done
                                  i32 1, label %done ]
other:
  br label %done
done:
  %merged = phi %view [ %passed, %entry ], [ %passed, %entry ], [ %frozen, %other ]
  %size = extractvalue %view %merged, 3, 1
  ret i64 %size
}

; A frozen field is one value, both where it is read and in the descriptor that is passed on.
; CHECK-LABEL: define i64 @frozen_and_stored(
; CHECK: %size = freeze i64
; CHECK-NEXT: [[AGREED:%.+]] = insertvalue %view %passed, i64 %size, 3, 1
; CHECK-NEXT: %frozen = freeze %view [[AGREED]]
define i64 @frozen_and_stored(%view %passed, %view* %to) {
  %frozen = freeze %view %passed
  store %view %frozen, %view* %to
  %size = extractvalue %view %frozen, 3, 1
  ret i64 %size
}

; MLIR stores the sizes to index them at run time; the descriptor is not needed for that.
; CHECK-LABEL: define void @sizes_are_stored(
; CHECK-NEXT: insertvalue [2 x i64] undef, i64 %rows, 0
; CHECK-NEXT: %sizes = insertvalue [2 x i64] {{.*}}, i64 0, 1
; CHECK-NEXT: store [2 x i64] %sizes
define void @sizes_are_stored(i64 %rows, [2 x i64]* %to) {
  %a = insertvalue %view zeroinitializer, i64 %rows, 3, 0
  %sizes = extractvalue %view %a, 3
  store [2 x i64] %sizes, [2 x i64]* %to
  ret void
}

; CHECK-LABEL: define %view @returned(
; CHECK-NEXT: %a = insertvalue %view zeroinitializer, i64 %size, 3, 1
; CHECK-NEXT: ret %view %a
define %view @returned(i64 %size) {
  %a = insertvalue %view zeroinitializer, i64 %size, 3, 1
  ret %view %a
}

; No field can be read on the edge that an invoke defines the descriptor on.
; CHECK-LABEL: define i64 @invoked(
; CHECK: %merged = phi %view
define i64 @invoked(i1 %which) personality i32 (...)* @personality {
entry:
  br i1 %which, label %call, label %done
call:
  %made = invoke %view @returned(i64 6) to label %done unwind label %failed
done:
  %merged = phi %view [ zeroinitializer, %entry ], [ %made, %call ]
  %size = extractvalue %view %merged, 3, 1
  ret i64 %size
failed:
  landingpad { i8*, i32 } cleanup
  unreachable
}

define i32 @personality(...) {
  ret i32 0
}

; An n-D vector, as nested arrays.
; CHECK-LABEL: define <2 x i64> @rows(
; CHECK-NEXT: %row = select i1 %which, <2 x i64> %x, <2 x i64> zeroinitializer
; CHECK-NEXT: ret <2 x i64> %row
define <2 x i64> @rows(i1 %which, <2 x i64> %x) {
  %plane = insertvalue [3 x <2 x i64>] poison, <2 x i64> %x, 2
  %all = insertvalue [2 x [3 x <2 x i64>]] poison, [3 x <2 x i64>] %plane, 1
  %chosen = select i1 %which, [2 x [3 x <2 x i64>]] %all, [2 x [3 x <2 x i64>]] zeroinitializer
  %part = extractvalue [2 x [3 x <2 x i64>]] %chosen, 1
  %row = extractvalue [3 x <2 x i64>] %part, 2
  ret <2 x i64> %row
}

@format = constant [29 x i8] c"%ld %ld %ld %ld %ld %ld %ld\0A\00"
declare i32 @printf(i8*, ...)

; RUNS: 7 10 20 8 5 8 6
define i32 @main() {
  %a = call i64 @chain(i64 3, i64 4)
  %b = call i64 @swapping_loop(i32 2)
  %c = call i64 @swapping_loop(i32 3)
  %view = call %view @returned(i64 8)
  %d = call i64 @select_and_switch(%view %view, i1 true, i32 2)
  %e = call i64 @select_and_switch(%view %view, i1 false, i32 2)
  %f = call i64 @select_and_switch(%view %view, i1 false, i32 1)
  %g = call i64 @invoked(i1 true)
  call i32 (i8*, ...) @printf(i8* bitcast ([29 x i8]* @format to i8*), i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g)
  ret i32 0
}

; The leaves of a large array are followed through its rows, and each version keeps its own.
; RUN: %opt -passes=genx-descriptors -S %s | FileCheck %s

; CHECK-LABEL: @tile(
; CHECK-DAG: %moved = extractvalue [3 x [40 x i32]] %t0, 1, 7
; CHECK-DAG: %before = extractvalue [3 x [40 x i32]] %t0, 2, 39
; CHECK: @use(i32 %a, i32 %b, i32 %moved, i32 %before, i32 %a)
define void @tile([3 x [40 x i32]] %t0, i32 %a, i32 %b) {
  %t1 = insertvalue [3 x [40 x i32]] %t0, i32 %a, 1, 39
  %row = extractvalue [3 x [40 x i32]] %t1, 1
  %changed = insertvalue [40 x i32] %row, i32 %b, 0
  %t2 = insertvalue [3 x [40 x i32]] %t1, [40 x i32] %changed, 2
  %first = extractvalue [3 x [40 x i32]] %t2, 2, 39
  %second = extractvalue [3 x [40 x i32]] %t2, 2, 0
  %moved = extractvalue [3 x [40 x i32]] %t2, 2, 7
  %before = extractvalue [3 x [40 x i32]] %t1, 2, 39
  %kept = extractvalue [3 x [40 x i32]] %t2, 1, 39
  call void (...) @use(i32 %first, i32 %second, i32 %moved, i32 %before, i32 %kept)
  ret void
}

; CHECK-LABEL: @circle(
define i32 @circle(i32 %a) {
  ret i32 0
unreachable:
  %x = insertvalue [40 x i32] %y, i32 %a, 0
  %y = insertvalue [40 x i32] %x, i32 %a, 1
  %r = extractvalue [40 x i32] %y, 2
  ret i32 %r
}

declare void @use(...)

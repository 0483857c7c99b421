; RUN: %opt -passes='genx-subview<validate>' -S %s | FileCheck %s --implicit-check-not=addrspacecast --implicit-check-not=@memref

target datalayout = "e-p:64:64-p3:32:32-i64:64"

%local0 = type { float addrspace(3)*, float addrspace(3)*, i32 }
%local1 = type { float addrspace(3)*, float addrspace(3)*, i32, [1 x i32], [1 x i32] }
%local2 = type { float addrspace(3)*, float addrspace(3)*, i32, [2 x i32], [2 x i32] }

declare %local0 @memref.subview.0.0(%local0, [0 x i32], [0 x i32], [0 x i32], i32)
declare %local0 @memref.subview.1.0(%local1, [1 x i32], [1 x i32], [1 x i32], i32)
declare %local1 @memref.subview.2.1(%local2, [2 x i32], [2 x i32], [2 x i32], i32)
declare %local2 @memref.subview(%local2, [2 x i32], [2 x i32], [2 x i32], i32)

; A descriptor that is passed and returned keeps its layout, and both pointers are the source's.
; CHECK-LABEL: define %local1 @column(%local2 %source, i32 %j)
; CHECK-NEXT: [[ALLOCATED:%.*]] = extractvalue %local2 %source, 0
; CHECK-NEXT: [[ALIGNED:%.*]] = extractvalue %local2 %source, 1
; CHECK-NEXT: [[OFFSET:%.*]] = extractvalue %local2 %source, 2
; CHECK-NEXT: [[DOWN:%.*]] = extractvalue %local2 %source, 4, 0
; CHECK-NEXT: [[ACROSS:%.*]] = extractvalue %local2 %source, 4, 1
; CHECK-NEXT: [[SKIP:%.*]] = mul i32 %j, [[ACROSS]]
; CHECK-NEXT: [[START:%.*]] = add i32 [[OFFSET]], [[SKIP]]
; CHECK-NEXT: [[STRIDE:%.*]] = mul i32 2, [[DOWN]]
; CHECK-NEXT: insertvalue %local1 undef, {{.*}}addrspace(3){{.?}} [[ALLOCATED]], 0
; CHECK-NEXT: insertvalue {{.*}}addrspace(3){{.?}} [[ALIGNED]], 1
; CHECK-NEXT: insertvalue {{.*}} i32 [[START]], 2
; CHECK-NEXT: insertvalue {{.*}} i32 5, 3, 0
; CHECK-NEXT: %view = insertvalue {{.*}} i32 [[STRIDE]], 4, 0
; CHECK-NEXT: ret %local1 %view
define %local1 @column(%local2 %source, i32 %j) {
  %at = insertvalue [2 x i32] zeroinitializer, i32 %j, 1
  %view = call %local1 @memref.subview.2.1(%local2 %source, [2 x i32] %at, [2 x i32] [i32 5, i32 1], [2 x i32] [i32 2, i32 1], i32 2)
  ret %local1 %view
}

; Rows 9, 7, 5 and columns 2, 5, 8, 11 of 10 x 16; then row 1 of that; then its element 3.
; The blocks are laid out against the order in which they run.
; CHECK-LABEL: define i32 @nested_constants(
; CHECK-NOT: value
; CHECK: ret i32 223
; CHECK-NOT: value
define i32 @nested_constants(float addrspace(3)* %p) {
  %source = insertvalue %local2 { float addrspace(3)* undef, float addrspace(3)* undef, i32 100, [2 x i32] [i32 10, i32 16], [2 x i32] [i32 16, i32 1] }, float addrspace(3)* %p, 1
  br label %first
second:
  %row = call %local1 @memref.subview.2.1(%local2 %tile, [2 x i32] [i32 1, i32 0], [2 x i32] [i32 1, i32 4], [2 x i32] [i32 1, i32 1], i32 1)
  %element = call %local0 @memref.subview.1.0(%local1 %row, [1 x i32] [i32 3], [1 x i32] [i32 1], [1 x i32] [i32 1], i32 1)
  %same = call %local0 @memref.subview.0.0(%local0 %element, [0 x i32] [], [0 x i32] [], [0 x i32] [], i32 0)
  %offset = extractvalue %local0 %same, 2
  ret i32 %offset
first:
  %tile = call %local2 @memref.subview(%local2 %source, [2 x i32] [i32 9, i32 2], [2 x i32] [i32 3, i32 4], [2 x i32] [i32 -2, i32 3], i32 0)
  br label %second
}

; CHECK-LABEL: define i32 @invoked(
; CHECK-NOT: invoke
; CHECK: ret i32 7
define i32 @invoked(%local2 %source) personality i32 (...)* @personality {
  %view = invoke %local2 @memref.subview(%local2 %source, [2 x i32] zeroinitializer, [2 x i32] [i32 7, i32 8], [2 x i32] [i32 1, i32 1], i32 0) to label %done unwind label %failed
done:
  %merged = phi %local2 [ %view, %0 ]
  %size = extractvalue %local2 %merged, 3, 0
  ret i32 %size
failed:
  %pad = landingpad { i8*, i32 } cleanup
  resume { i8*, i32 } %pad
}
declare i32 @personality(...)

; CHECK-LABEL: define i32 @unreachable_cycle(
define i32 @unreachable_cycle() {
  ret i32 0
dead:
  %a = call %local2 @memref.subview(%local2 %b, [2 x i32] [i32 1, i32 1], [2 x i32] %sizes, [2 x i32] [i32 2, i32 1], i32 0)
  %b = insertvalue %local2 %a, i32 %offset, 2
  %sizes = extractvalue %local2 %a, 3
  %offset = extractvalue %local2 %b, 2
  %stride = extractvalue %local2 %b, 4, 0
  %sum = add i32 %offset, %stride
  ret i32 %sum
}

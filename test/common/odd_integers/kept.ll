; A function that must keep one odd integer keeps them all, with a warning.
; RUN: %opt -passes=genx-integers -S %s 2>%t | FileCheck %s
; RUN: FileCheck %s --check-prefix=SAID < %t

; SAID: warning: {{.*}}in function "parameter": add: the function keeps its integers of odd widths, {{.*}}: the type of `i24 %x` cannot change
; CHECK-LABEL: @parameter(
; CHECK-NEXT: add i24 %x, 1
define i32 @parameter(i24 %x) {
  %sum = add i24 %x, 1
  %wide = zext i24 %sum to i32
  ret i32 %wide
}

; SAID: warning: {{.*}}in function "quotient": udiv: {{.*}}128 bits are past this operation's limit of 64
; CHECK-LABEL: @quotient(
; CHECK-NEXT: zext i64 %x to i128
define i64 @quotient(i64 %x) {
  %wide = zext i64 %x to i128
  %third = udiv i128 %wide, 3
  %low = trunc i128 %third to i64
  ret i64 %low
}

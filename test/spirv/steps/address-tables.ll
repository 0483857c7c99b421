; The function fills its own copy of the table.
; RUN: %opt -passes='spirv-lower<stop-after=address-tables>' -S %s | FileCheck %s

; CHECK: [[TABLE:%[a-z0-9.]+]] = alloca { ptr, i64 }
; CHECK: store {{.*}}ptr @numbers
; CHECK: load ptr, ptr [[TABLE]]

target triple = "spirv64-unknown-unknown"

@numbers = private constant [3 x i32] [i32 4, i32 5, i32 6]
@slice = private constant { ptr, i64 } { ptr @numbers, i64 3 }

define i32 @first() {
  %start = load ptr, ptr @slice
  %x = load i32, ptr %start
  ret i32 %x
}

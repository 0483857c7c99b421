; Addresses in an initializer: whole, with an offset, and beside a number and a null.
; in: 1
; out: 30 20
@first = constant [2 x i32] [i32 10, i32 20]
@second = constant [2 x i32] [i32 30, i32 40]
@rows = constant [2 x ptr] [ptr @first, ptr @second]
@slices = constant [2 x { i32, ptr }] [{ i32, ptr } zeroinitializer, { i32, ptr } { i32 1, ptr getelementptr (i8, ptr @first, i64 4) }]

define void @f(ptr %in, ptr %out) {
  %number = load i32, ptr %in
  %row.place = getelementptr ptr, ptr @rows, i32 %number
  %row = load ptr, ptr %row.place
  %x = load i32, ptr %row
  store i32 %x, ptr %out
  %slice.place = getelementptr { i32, ptr }, ptr @slices, i32 %number, i32 1
  %slice = load ptr, ptr %slice.place
  %y = load i32, ptr %slice
  %next = getelementptr i32, ptr %out, i64 1
  store i32 %y, ptr %next
  ret void
}

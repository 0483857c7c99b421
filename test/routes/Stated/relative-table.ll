; For a host, clang makes this of a switch that picks a string, and that call of a thread_local variable.
; in: 2
; out: 116 7
@zero = private unnamed_addr constant [5 x i8] c"zero\00"
@one = private unnamed_addr constant [4 x i8] c"one\00"
@two = private unnamed_addr constant [4 x i8] c"two\00"
@table = private unnamed_addr constant [3 x i32] [
  i32 trunc (i64 sub (i64 ptrtoint (ptr @zero to i64), i64 ptrtoint (ptr @table to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @one to i64), i64 ptrtoint (ptr @table to i64)) to i32),
  i32 trunc (i64 sub (i64 ptrtoint (ptr @two to i64), i64 ptrtoint (ptr @table to i64)) to i32)
]
@count = internal thread_local global i32 5

define void @f(ptr %in, ptr %out) {
  %which = load i32, ptr %in
  %offset = shl i32 %which, 2
  %text = call ptr @llvm.load.relative.i32(ptr @table, i32 %offset)
  %letter = load i8, ptr %text
  %wide = zext i8 %letter to i32
  store i32 %wide, ptr %out
  %own = call ptr @llvm.threadlocal.address.p0(ptr @count)
  %old = load i32, ptr %own
  %new = add i32 %old, %which
  store i32 %new, ptr %own
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %new, ptr %second
  ret void
}

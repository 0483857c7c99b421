; A search through a slice of a buffer or of a table gives an index.
; in: 1 3 5 7 9
; out: 3
@table = internal constant [4 x i32] [i32 9, i32 7, i32 5, i32 3]

define void @f(ptr %in, ptr %out) {
  %choice = load i32, ptr %in
  %is_own = icmp ne i32 %choice, 0
  %start = select i1 %is_own, ptr %in, ptr @table
  br label %each
each:
  %p = phi ptr [%start, %0], [%next, %each]
  %x = load i32, ptr %p
  %next = getelementptr i32, ptr %p, i32 1
  %is_found = icmp eq i32 %x, 7
  br i1 %is_found, label %done, label %each
done:
  %end = ptrtoint ptr %p to i64
  %first = ptrtoint ptr %start to i64
  %bytes = sub i64 %end, %first
  %count = ashr i64 %bytes, 2
  %index = trunc i64 %count to i32
  store i32 %index, ptr %out
  ret void
}

; A pointer to a small number is not null, also after a way through memory.
; in: 0 1 2
; out: 1 0 1
define void @f(ptr %in, ptr %out) {
  %all = alloca [3 x ptr]
  %second = getelementptr ptr, ptr %all, i32 1
  %third = getelementptr ptr, ptr %all, i32 2
  store i64 4, ptr %all
  store ptr null, ptr %second
  store ptr %in, ptr %third
  br label %each
each:
  %i = phi i32 [0, %0], [%next, %each]
  %from = getelementptr i32, ptr %in, i32 %i
  %which = load i32, ptr %from
  %place = getelementptr ptr, ptr %all, i32 %which
  %loaded = load ptr, ptr %place
  %is_last = icmp eq i32 %which, 2
  %pointer = select i1 %is_last, ptr inttoptr (i64 8 to ptr), ptr %loaded
  %is_some = icmp ne ptr %pointer, null
  %bit = zext i1 %is_some to i32
  %to = getelementptr i32, ptr %out, i32 %i
  store i32 %bit, ptr %to
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %each, label %done
done:
  ret void
}

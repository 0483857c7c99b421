; A pointer that is copied byte by byte still leads to its buffer.
; in: 8 0
; out: 8
define void @f(ptr %in, ptr %out) {
  %own = alloca i32
  %from = alloca ptr
  %to = alloca ptr
  store i32 7, ptr %own
  store ptr %in, ptr %from
  store ptr %own, ptr %to
  %count = load i32, ptr %in
  br label %each
each:
  %i = phi i32 [0, %0], [%next, %each]
  %source = getelementptr i8, ptr %from, i32 %i
  %target = getelementptr i8, ptr %to, i32 %i
  %byte = load i8, ptr %source
  store i8 %byte, ptr %target
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %each, label %done
done:
  %copy = load ptr, ptr %to
  %x = load i32, ptr %copy
  store i32 %x, ptr %out
  ret void
}

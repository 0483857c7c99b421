; A null pointer stays null when it is copied from one variable to another.
; in: 0 1 0
; out: 1 0 1
define void @f(ptr %in, ptr %out) {
  %links = alloca [2 x ptr]
  %copies = alloca [2 x ptr]
  %second = getelementptr ptr, ptr %links, i32 1
  store ptr null, ptr %links
  store ptr %in, ptr %second
  br label %each
each:
  %i = phi i32 [0, %0], [%next, %each]
  %from = getelementptr i32, ptr %in, i32 %i
  %which = load i32, ptr %from
  %link = getelementptr ptr, ptr %links, i32 %which
  %copy = getelementptr ptr, ptr %copies, i32 %which
  %pointer = load ptr, ptr %link
  store volatile ptr %pointer, ptr %copy
  %again = load volatile ptr, ptr %copy
  %is_null = icmp eq ptr %again, null
  %bit = zext i1 %is_null to i32
  %to = getelementptr i32, ptr %out, i32 %i
  store i32 %bit, ptr %to
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %each, label %done
done:
  ret void
}

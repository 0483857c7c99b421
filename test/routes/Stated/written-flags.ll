; A store to one i1 must not reach the variable beside it.
; refused by: vulkan
; in: 1
; out: 1 0
@first = global i1 false
@second = global i1 false

define void @f(ptr %in, ptr %out) {
  %number = load i32, ptr %in
  %is = trunc i32 %number to i1
  store volatile i1 %is, ptr @first
  %first = load volatile i1, ptr @first
  %second = load volatile i1, ptr @second
  %x = zext i1 %first to i32
  %y = zext i1 %second to i32
  store i32 %x, ptr %out
  %next = getelementptr i32, ptr %out, i64 1
  store i32 %y, ptr %next
  ret void
}

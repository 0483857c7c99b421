; Each round has variables of its own, and one holds the address of another.
; in: 3
; out: 1 2 3
define internal i32 @read(ptr %holder) noinline {
  %cell = load ptr, ptr %holder
  %x = load i32, ptr %cell
  ret i32 %x
}

define void @f(ptr %in, ptr %out) {
entry:
  %count = load i32, ptr %in
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %cell = alloca i32
  %holder = alloca ptr
  %next = add i32 %i, 1
  store i32 %next, ptr %cell
  store ptr %cell, ptr %holder
  %x = call i32 @read(ptr %holder)
  %place = getelementptr i32, ptr %out, i32 %i
  store i32 %x, ptr %place
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %end
end:
  ret void
}

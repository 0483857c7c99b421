; The handler is defined, and calls itself.
; in: 0
; out: 1
define internal void @panic(i32 %depth) noreturn cold {
  %deeper = add i32 %depth, 1
  call void @panic(i32 %deeper)
  unreachable
}

define void @f(ptr %in, ptr %out) {
  store i32 1, ptr %out
  %n = load i32, ptr %in
  %is_empty = icmp eq i32 %n, 0
  br i1 %is_empty, label %fail, label %go
fail:
  call void @panic(i32 0)
  unreachable
go:
  store i32 2, ptr %out
  ret void
}

; A test bounds the size of a variable.
; in: 5
; out: 5
define void @f(ptr %in, ptr %out) {
  %n = load i32, ptr %in
  %fits = icmp ult i32 %n, 9
  br i1 %fits, label %go, label %done
go:
  %count = add i32 %n, 1
  %own = alloca i32, i32 %count
  %last = getelementptr i32, ptr %own, i32 %n
  store volatile i32 %n, ptr %last
  %back = load volatile i32, ptr %last
  store i32 %back, ptr %out
  br label %done
done:
  ret void
}

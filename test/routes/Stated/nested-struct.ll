; A private struct of structs, filled in a loop and read as words.
; in: 31
; out: 46
define void @f(ptr %in, ptr %out) {
entry:
  %all = alloca { [16 x { [2 x i32] }] }
  %x = load i32, ptr %in
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %place = getelementptr [16 x { [2 x i32] }], ptr %all, i64 0, i32 %i, i32 0, i64 1
  %sum = add i32 %x, %i
  store i32 %sum, ptr %place
  %next = add nuw nsw i32 %i, 1
  %is_last = icmp eq i32 %next, 16
  br i1 %is_last, label %done, label %loop
done:
  %word = getelementptr i32, ptr %all, i32 %x
  %found = load i32, ptr %word
  store i32 %found, ptr %out
  ret void
}

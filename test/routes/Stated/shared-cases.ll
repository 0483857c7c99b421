; Cases without gaps, of which two lead to one block.
; work-items: 5
; in: 10 11 12 13
; out: 10 22 15 -13 10
declare i64 @_Z13get_global_idj(i32)

define void @f(ptr %in, ptr %out) {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %all = load <4 x i32>, ptr %in, align 4
  switch i64 %id, label %never [ i64 0, label %zero  i64 1, label %one  i64 2, label %two  i64 3, label %three  i64 4, label %zero ]
zero:
  %a = load volatile i32, ptr %in
  br label %end
one:
  %b = extractelement <4 x i32> %all, i32 1
  %twice = shl i32 %b, 1
  br label %end
two:
  %c = extractelement <4 x i32> %all, i32 2
  %more = add i32 %c, 3
  br label %end
three:
  %d = extractelement <4 x i32> %all, i32 3
  %negated = sub i32 0, %d
  br label %end
never:
  unreachable
end:
  %x = phi i32 [%a, %zero], [%twice, %one], [%more, %two], [%negated, %three]
  %place = getelementptr i32, ptr %out, i64 %id
  store i32 %x, ptr %place
  ret void
}

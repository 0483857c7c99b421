; A phi of one lane gets the guard of a scalar one.
; in: 1000 3
; out: 37
define void @f(ptr %in, ptr %out) {
entry:
  %start = load <1 x i32>, ptr %in
  %second = getelementptr i32, ptr %in, i64 1
  %divisor = load <1 x i32>, ptr %second
  br label %round

round:
  %number = phi <1 x i32> [ %start, %entry ], [ %quotient, %round ]
  %quotient = udiv <1 x i32> %number, %divisor
  %lane = extractelement <1 x i32> %quotient, i32 0
  %more = icmp ugt i32 %lane, 100
  br i1 %more, label %round, label %done

done:
  store i32 %lane, ptr %out
  ret void
}

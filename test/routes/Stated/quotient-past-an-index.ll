; The quotient needs 33 bits, although its operands and the index beside it fit 32.
; in: -2147483648 -1 0
; out: 1515870810 -2147483648
define void @f(ptr %in, ptr %out) {
  %words = load <3 x i32>, ptr %in, align 4
  %a = extractelement <3 x i32> %words, i64 0
  %b = extractelement <3 x i32> %words, i64 1
  %c = extractelement <3 x i32> %words, i64 2
  %x = sext i32 %a to i64
  %y = sext i32 %b to i64
  %quotient = sdiv i64 %x, %y
  %low = trunc i64 %quotient to i32
  %short = trunc i32 %c to i16
  %row = zext i16 %short to i64
  %at = add i64 %row, 1
  %place = getelementptr i32, ptr %out, i64 %at
  store i32 %low, ptr %place
  ret void
}

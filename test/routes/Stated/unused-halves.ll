; Only the high halves are stored. Loads that feed the low ones still decide an amount and an address.
; in: 1 2 3 4 5 6 7 8 9 9 9 9 9 9 9 9
; out: 1 2 3 4 5 6 7 8
define void @f(ptr %in, ptr %out) {
  %x = load <8 x i32>, ptr %in, align 4
  %second = getelementptr i32, ptr %in, i64 8
  %y = load <8 x i32>, ptr %second, align 4
  %last = getelementptr i32, ptr %in, i64 15
  %nine = load i32, ptr %last, align 4
  %back = sub i32 9, %nine
  %far = mul i32 %back, 1000000
  %place = getelementptr i32, ptr %in, i32 %far
  %z = load <8 x i32>, ptr %place, align 4
  %is_set = icmp ne <8 x i32> %y, zeroinitializer
  %amount = select <8 x i1> %is_set, <8 x i32> splat (i32 3), <8 x i32> splat (i32 32)
  %shifted = lshr <8 x i32> %z, %amount
  %low = zext <8 x i32> %shifted to <8 x i64>
  %wide = zext <8 x i32> %x to <8 x i64>
  %high = shl <8 x i64> %wide, splat (i64 32)
  %both = or <8 x i64> %high, %low
  %down = lshr <8 x i64> %both, splat (i64 32)
  %result = trunc <8 x i64> %down to <8 x i32>
  store <8 x i32> %result, ptr %out, align 4
  ret void
}

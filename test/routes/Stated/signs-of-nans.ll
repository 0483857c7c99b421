; A change of sign keeps every other bit of a signalling NaN.
; in: -8388607 2141192193 -67011583 2080504833 1 -1048576
; out: 2139095041 2141192193 2139095041 -6291455 2080504833 -67011583 1 2146435072 2139095041 2141192193
define void @f(ptr %in, ptr %out) {
  %in1 = getelementptr i64, ptr %in, i32 1
  %in2 = getelementptr i64, ptr %in, i32 2
  %floats = load <2 x float>, ptr %in
  %halves = load <4 x half>, ptr %in1
  %bits = load <2 x i32>, ptr %in2
  %magnitudes = call <2 x float> @llvm.fabs(<2 x float> %floats)
  %negated = fneg <2 x float> %floats
  %negated.halves = fneg <4 x half> %halves
  %cleared = and <2 x i32> %bits, splat (i32 2147483647)
  %copied = call <2 x float> @llvm.copysign(<2 x float> %floats, <2 x float> %magnitudes)
  %out1 = getelementptr i64, ptr %out, i32 1
  %out2 = getelementptr i64, ptr %out, i32 2
  %out3 = getelementptr i64, ptr %out, i32 3
  %out4 = getelementptr i64, ptr %out, i32 4
  store <2 x float> %magnitudes, ptr %out
  store <2 x float> %negated, ptr %out1
  store <4 x half> %negated.halves, ptr %out2
  store <2 x i32> %cleared, ptr %out3
  store <2 x float> %copied, ptr %out4
  ret void
}

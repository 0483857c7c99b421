; A change of sign keeps every other bit of a signalling NaN.
; in: 2139225985 -5914752 -1082114176 -2147483648
; out: 2139193217 2141536128 -8290431 2141536128 -8290431 -5947520
define void @f(ptr %in, ptr %out) {
  %in1 = getelementptr i64, ptr %in, i32 1
  %x = load <4 x bfloat>, ptr %in
  %signs = load <4 x bfloat>, ptr %in1
  %magnitudes = call <4 x bfloat> @llvm.fabs(<4 x bfloat> %x)
  %negated = fneg <4 x bfloat> %x
  %copied = call <4 x bfloat> @llvm.copysign(<4 x bfloat> %x, <4 x bfloat> %signs)
  %out1 = getelementptr i64, ptr %out, i32 1
  %out2 = getelementptr i64, ptr %out, i32 2
  store <4 x bfloat> %magnitudes, ptr %out
  store <4 x bfloat> %negated, ptr %out1
  store <4 x bfloat> %copied, ptr %out2
  ret void
}

; An fma of bfloat rounds once. All are bits: 1.0625 * 1.0625 lies on a tie, which 2^-40 tips up and
; -2^-40 down. The third product is too large for a float, and the fourth too small.
; in: 16264 16264 24448 35456 16264 16264 24448 2688 11136 43904 65280 0
; out: 16273 16272 32512 32768
define void @f(ptr %in, ptr %out) {
  %all = load <12 x i32>, ptr %in, align 4
  %words = trunc <12 x i32> %all to <12 x i16>
  %given = bitcast <12 x i16> %words to <12 x bfloat>
  %x = shufflevector <12 x bfloat> %given, <12 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %y = shufflevector <12 x bfloat> %given, <12 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %z = shufflevector <12 x bfloat> %given, <12 x bfloat> poison, <4 x i32> <i32 8, i32 9, i32 10, i32 11>
  %sum = call <4 x bfloat> @llvm.fma(<4 x bfloat> %x, <4 x bfloat> %y, <4 x bfloat> %z)
  %bits = bitcast <4 x bfloat> %sum to <4 x i16>
  %result = zext <4 x i16> %bits to <4 x i32>
  store <4 x i32> %result, ptr %out, align 4
  ret void
}

; The third number lies just above the middle between two floats, by a bit far below its top 64.
; in: -591751049 1412567294 -591751050 -1073741826 12345 0 64 0 1 0 4096 16 -239075328
; out: -76354973 -16777217 -1 -1 1412552812 -1926098470 -26 -1 -76354977 50331647 0 0 0 0 0 -24 -1 -1 -1 2147483647 1904214017 -25165824
define void @f(ptr %in, ptr %out) {
  %in1 = getelementptr [4 x i32], ptr %in, i32 1
  %in2 = getelementptr [4 x i32], ptr %in, i32 2
  %in3 = getelementptr [4 x i32], ptr %in, i32 3
  %x = load i128, ptr %in, align 4
  %y = load i128, ptr %in1, align 4
  %near.tie = load i128, ptr %in2, align 4
  %real = load float, ptr %in3
  %quotient = sdiv i128 %x, %y
  %remainder = srem i128 %x, %y
  %unsigned = udiv i128 %x, %y
  %whole = fptosi float %real to i128
  %square = fmul float %real, %real
  %saturated = call i128 @llvm.fptosi.sat(float %square)
  %above = uitofp i128 %near.tie to float
  %negative = sitofp i128 %x to float
  %out1 = getelementptr [4 x i32], ptr %out, i32 1
  %out2 = getelementptr [4 x i32], ptr %out, i32 2
  %out3 = getelementptr [4 x i32], ptr %out, i32 3
  %out4 = getelementptr [4 x i32], ptr %out, i32 4
  %out5 = getelementptr [4 x i32], ptr %out, i32 5
  %last = getelementptr float, ptr %out5, i32 1
  store i128 %quotient, ptr %out, align 4
  store i128 %remainder, ptr %out1, align 4
  store i128 %unsigned, ptr %out2, align 4
  store i128 %whole, ptr %out3, align 4
  store i128 %saturated, ptr %out4, align 4
  store float %above, ptr %out5
  store float %negative, ptr %last
  ret void
}

; Each dword of the amount counts, since the width is no power of two.
; in: 20281636 -1985229329 -249346713 324478056 -559038737 -1951535091 253635901 1985229328 -19088744
; out: -1143621667 -1854554623 -534335708 1567588462 162253092 1298034552 1794263518 1469832706 1
define void @f(ptr %in, ptr %out) {
  %in1 = getelementptr [3 x i32], ptr %in, i32 1
  %in2 = getelementptr [3 x i32], ptr %in, i32 2
  %high = load i96, ptr %in, align 4
  %low = load i96, ptr %in1, align 4
  %amount = load i96, ptr %in2, align 4
  %left = call i96 @llvm.fshl(i96 %high, i96 %low, i96 %amount)
  %right = call i96 @llvm.fshr(i96 %high, i96 %low, i96 %amount)
  %high.65 = trunc i96 %high to i65
  %low.65 = trunc i96 %low to i65
  %amount.65 = trunc i96 %amount to i65
  %left.65 = call i65 @llvm.fshl(i65 %high.65, i65 %low.65, i65 %amount.65)
  %short = zext i65 %left.65 to i96
  %out1 = getelementptr [3 x i32], ptr %out, i32 1
  %out2 = getelementptr [3 x i32], ptr %out, i32 2
  store i96 %left, ptr %out, align 4
  store i96 %right, ptr %out1, align 4
  store i96 %short, ptr %out2, align 4
  ret void
}

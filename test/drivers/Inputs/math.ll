; The intrinsics that are written out, at NaNs, zeros of both signs and halves; integers of odd widths.
define void @body(BUFFERS) {
entry:
  %x = load <6 x float>, PTR %float, align 4
  %zeros = call <6 x float> @llvm.copysign(<6 x float> zeroinitializer, <6 x float> %x)
  %bits = load <6 x i32>, PTR %i32, align 4
  %nans = or <6 x i32> %bits, splat (i32 2143289344)
  %nan = bitcast <6 x i32> %nans to <6 x float>
  %left = shufflevector <6 x float> %x, <6 x float> %zeros, <9 x i32> <i32 0, i32 1, i32 2, i32 6, i32 7, i32 8, i32 9, i32 10, i32 3>
  %right = shufflevector <6 x float> %nan, <6 x float> %zeros, <9 x i32> <i32 0, i32 6, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 1>
  %most = call <9 x float> @llvm.maximum(<9 x float> %left, <9 x float> %right)
  %is.nan = fcmp uno <9 x float> %most, zeroinitializer
  %marked = select <9 x i1> %is.nan, <9 x float> splat (float 999.0), <9 x float> %most
  %least = call <9 x float> @llvm.minimumnum(<9 x float> %left, <9 x float> %right)
  %many = load <18 x float>, PTR %float, align 4
  %rounded = call <18 x float> @llvm.round(<18 x float> %many)
  %both = shufflevector <9 x float> %marked, <9 x float> %least, <18 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17>
  store <18 x float> %both, PTR %float, align 4
  store <18 x float> %rounded, PTR %i32, align 4

  %is.negative = fcmp olt <18 x float> %many, zeroinitializer
  %signs = sitofp <18 x i1> %is.negative to <18 x double>
  %after = getelementptr double, PTR %double, i32 1
  store <18 x double> %signs, PTR %after, align 8

  %longs = load <5 x i64>, PTR %i64, align 8
  %swapped = call <5 x i64> @llvm.bswap(<5 x i64> %longs)
  store <5 x i64> %swapped, PTR %i64, align 8
  %order = call <5 x i8> @llvm.scmp(<5 x i64> %longs, <5 x i64> %swapped)
  %bytes = load <5 x i8>, PTR %i8, align 1
  %reversed = call <5 x i8> @llvm.bitreverse(<5 x i8> %bytes)
  %sum = add <5 x i8> %reversed, %order
  store <5 x i8> %sum, PTR %i8, align 1

  %odd = load i48, PTR %i16, align 2
  %short = trunc i48 %odd to i19
  %negative = or i19 %short, -262144
  %third = sdiv i19 %negative, 3
  %as.float = sitofp i19 %third to double
  store double %as.float, PTR %double
  %two = trunc i48 %odd to i2
  switch i2 %two, label %exit [ i2 -1, label %square
                                i2 1, label %square ]
square:
  %squared = mul i48 %odd, %odd
  br label %exit
exit:
  %kept = phi i48 [ %squared, %square ], [ %odd, %entry ]
  %flipped = xor i48 %kept, -1
  store i48 %flipped, PTR %i16, align 2
  ret void
}

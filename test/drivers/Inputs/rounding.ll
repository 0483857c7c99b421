; Doubles at every quarter, of either sign, go to the nearest integer, and a tie to the even one.
define void @body(BUFFERS) {
  %bytes = load <24 x i8>, PTR %i8, align 1
  %whole = sitofp <24 x i8> %bytes to <24 x double>
  %quarters = fmul <24 x double> %whole, splat (double 0.25)
  %narrow = call <24 x i32> @llvm.lrint(<24 x double> %quarters)
  store <24 x i32> %narrow, PTR %i32, align 4
  %wide = call <24 x i64> @llvm.llrint(<24 x double> %quarters)
  store <24 x i64> %wide, PTR %i64, align 8
  ret void
}

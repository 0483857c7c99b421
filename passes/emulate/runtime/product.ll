; Adds A * B to C, for dpas. All hold doubles, row by row.
define linkonce_odr void @genx.emulate.multiply(i8* %c.bytes, i8* %a.bytes, i8* %b.bytes, i64 %rows, i64 %inner,
    i64 %columns) {
entry:
  %a = bitcast i8* %a.bytes to double*
  %b = bitcast i8* %b.bytes to double*
  %c = bitcast i8* %c.bytes to double*
  %sums = mul i64 %rows, %columns
  %steps = mul i64 %sums, %inner
  br label %each
each:
  %step = phi i64 [ 0, %entry ], [ %next, %each ]
  %c.index = udiv i64 %step, %inner
  %k = urem i64 %step, %inner
  %row = udiv i64 %c.index, %columns
  %column = urem i64 %c.index, %columns
  %a.row = mul i64 %row, %inner
  %b.row = mul i64 %k, %columns
  %a.index = add i64 %a.row, %k
  %b.index = add i64 %b.row, %column
  %a.at = getelementptr double, double* %a, i64 %a.index
  %b.at = getelementptr double, double* %b, i64 %b.index
  %c.at = getelementptr double, double* %c, i64 %c.index
  %left = load double, double* %a.at
  %right = load double, double* %b.at
  %before = load double, double* %c.at
  %product = fmul double %left, %right
  %after = fadd double %before, %product
  store double %after, double* %c.at
  %next = add i64 %step, 1
  %more = icmp ult i64 %next, %steps
  br i1 %more, label %each, label %end
end:
  ret void
}

; A loop with a counter of 64 bits, and conversions that become calls of Intel's library.
; in: 5 0 -1 -1 9 0
; out: 5 0 -1 -1 7 0 7 0 -1 -1 9 0 5 0 -1 -1 9 0
define void @f(ptr %in, ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %given = getelementptr i64, ptr %in, i64 %i
  %x = load i64, ptr %given, align 8
  %first = getelementptr i64, ptr %out, i64 %i
  %least = call i64 @llvm.smin.i64(i64 %x, i64 7)
  store i64 %least, ptr %first, align 8
  %i3 = add i64 %i, 3
  %second = getelementptr i64, ptr %out, i64 %i3
  %most = call i64 @llvm.umax.i64(i64 %x, i64 7)
  store i64 %most, ptr %second, align 8
  %i6 = add i64 %i, 6
  %third = getelementptr i64, ptr %out, i64 %i6
  %real = uitofp i64 %x to float
  %back = call i64 @llvm.fptoui.sat.i64.f32(float %real)
  store i64 %back, ptr %third, align 8
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 3
  br i1 %more, label %loop, label %end
end:
  ret void
}

; A loop with its test at the top keeps that shape, and its counter is read after it.
define void @body(BUFFERS) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %step ]
  %at = getelementptr i32, PTR %i32, i32 %i
  %x = load <6 x i32>, PTR %at, align 4
  %small = icmp ult <6 x i32> %x, splat (i32 -50000000)
  %goes_on = call i1 @llvm.vector.reduce.and(<6 x i1> %small)
  br i1 %goes_on, label %step, label %exit
step:
  %next = add i32 %i, 6
  br label %test
exit:
  store i32 %i, PTR %i32
  ret void
}

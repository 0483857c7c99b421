; The loop that ends the kernel calls the back end's library for a division, and has more masks than there are
; flags. The back end then read the counter's low dword for its high one.
; in: 7 3
; out: 24424257 267845648 552734736
define void @f(ptr %in, ptr %out) {
entry:
  %divisor = load i32, ptr %in
  %second = getelementptr i32, ptr %in, i64 1
  %rounds = load i32, ptr %second
  %wide = zext i32 %rounds to i64
  %end = add i64 %wide, 1
  %before = getelementptr i32, ptr %out, i64 -1
  br label %round

round:
  %at = phi i64 [ 1, %entry ], [ %next, %round ]
  %low = trunc i64 %at to i32
  %lane = insertelement <16 x i32> poison, i32 %low, i64 0
  %lanes = shufflevector <16 x i32> %lane, <16 x i32> poison, <16 x i32> zeroinitializer
  %x0 = mul <16 x i32> %lanes, <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16>
  %m0 = icmp ugt <16 x i32> %x0, splat (i32 3)
  %m1 = icmp ugt <16 x i32> %x0, splat (i32 5)
  %m2 = icmp ugt <16 x i32> %x0, splat (i32 7)
  %m3 = icmp ugt <16 x i32> %x0, splat (i32 9)
  %m4 = icmp ugt <16 x i32> %x0, splat (i32 11)
  %y0 = mul <16 x i32> %x0, %x0
  %x1 = select <16 x i1> %m0, <16 x i32> %y0, <16 x i32> %x0
  %y1 = mul <16 x i32> %x1, %x1
  %x2 = select <16 x i1> %m1, <16 x i32> %y1, <16 x i32> %x0
  %y2 = mul <16 x i32> %x2, %x2
  %x3 = select <16 x i1> %m2, <16 x i32> %y2, <16 x i32> %x1
  %y3 = mul <16 x i32> %x3, %x3
  %x4 = select <16 x i1> %m3, <16 x i32> %y3, <16 x i32> %x1
  %y4 = mul <16 x i32> %x4, %x4
  %x5 = select <16 x i1> %m4, <16 x i32> %y4, <16 x i32> %x2
  %y5 = mul <16 x i32> %x5, %x5
  %x6 = select <16 x i1> %m0, <16 x i32> %y5, <16 x i32> %x2
  %y6 = mul <16 x i32> %x6, %x6
  %x7 = select <16 x i1> %m1, <16 x i32> %y6, <16 x i32> %x3
  %y7 = mul <16 x i32> %x7, %x7
  %x8 = select <16 x i1> %m2, <16 x i32> %y7, <16 x i32> %x3
  %y8 = mul <16 x i32> %x8, %x8
  %x9 = select <16 x i1> %m3, <16 x i32> %y8, <16 x i32> %x4
  %y9 = mul <16 x i32> %x9, %x9
  %x10 = select <16 x i1> %m4, <16 x i32> %y9, <16 x i32> %x4
  %sum = call i32 @llvm.vector.reduce.xor(<16 x i32> %x10)
  %quotient = udiv i32 %sum, %divisor
  %place = getelementptr i32, ptr %before, i64 %at
  store i32 %quotient, ptr %place
  %next = add i64 %at, 1
  %more = icmp ne i64 %next, %end
  br i1 %more, label %round, label %done

done:
  ret void
}

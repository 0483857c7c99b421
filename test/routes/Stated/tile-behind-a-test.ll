; The version for whole tiles never takes the masked way, which keeps its own alignment.
; in: 19 67305985 134678021 202050057 269422093 336794129
; out: 67305985 134678021 202050057 269422093 1511199249
define void @f(ptr %in, ptr %out) {
entry:
  %count = load i32, ptr %in
  %n = sext i32 %count to i64
  %bytes = getelementptr i8, ptr %in, i64 4
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %goes_on = icmp slt i64 %i, %n
  br i1 %goes_on, label %body, label %done
body:
  %left = sub i64 %n, %i
  %from = getelementptr i8, ptr %bytes, i64 %i
  %to = getelementptr i8, ptr %out, i64 %i
  %is_whole = icmp sgt i64 %left, 15
  br i1 %is_whole, label %whole, label %part
whole:
  %all = load <16 x i8>, ptr %from, align 1
  store <16 x i8> %all, ptr %to, align 1
  br label %latch
part:
  %first = insertelement <16 x i64> poison, i64 %left, i32 0
  %lefts = shufflevector <16 x i64> %first, <16 x i64> poison, <16 x i32> zeroinitializer
  %on = icmp slt <16 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8, i64 9, i64 10, i64 11, i64 12, i64 13, i64 14, i64 15>, %lefts
  %some = call <16 x i8> @llvm.masked.load(ptr align 1 %from, <16 x i1> %on, <16 x i8> zeroinitializer)
  call void @llvm.masked.store(<16 x i8> %some, ptr align 1 %to, <16 x i1> %on)
  br label %latch
latch:
  %next = add i64 %i, 16
  br label %head
done:
  ret void
}

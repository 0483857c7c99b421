; Two private arrays change places in each round.
; in: 3
; out: 3 3 3 3
define void @f(ptr %in, ptr %out) {
  %one = alloca <4 x i32>
  %other = alloca <4 x i32>
  store <4 x i32> zeroinitializer, ptr %one
  %rounds = load i32, ptr %in
  br label %each
each:
  %i = phi i32 [0, %0], [%next, %each]
  %from = phi ptr [%one, %0], [%to, %each]
  %to = phi ptr [%other, %0], [%from, %each]
  %place = getelementptr i32, ptr %from, i32 %i
  %x = load i32, ptr %place
  %more_by_one = add i32 %x, 1
  %lane = insertelement <4 x i32> poison, i32 %more_by_one, i32 0
  %all = shufflevector <4 x i32> %lane, <4 x i32> poison, <4 x i32> zeroinitializer
  store <4 x i32> %all, ptr %to
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %rounds
  br i1 %more, label %each, label %done
done:
  %last = load <4 x i32>, ptr %to
  store <4 x i32> %last, ptr %out, align 4
  ret void
}

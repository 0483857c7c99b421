; A helper returns zeroed memory, which is aligned by hand; a loop allocates a bounded size in each round.
; in: 3 5
; out: 0 7 6
declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)
declare void @free(ptr)

define internal ptr @zeros() {
  %block = call ptr @calloc(i64 24, i64 4)
  %address = ptrtoint ptr %block to i64
  %raised = add i64 %address, 63
  %excess = urem i64 %raised, 64
  %rounded = sub i64 %raised, %excess
  %aligned = inttoptr i64 %rounded to ptr
  ret ptr %aligned
}

define void @f(ptr %in, ptr %out) {
entry:
  %n = load i32, ptr %in
  %all = call ptr @zeros()
  %own = getelementptr i32, ptr %all, i32 %n
  store i32 7, ptr %own
  %third = getelementptr i32, ptr %all, i32 2
  %pair = load <2 x i32>, ptr %third, align 4
  store <2 x i32> %pair, ptr %out, align 4
  br label %round
round:
  %i = phi i32 [ 1, %entry ], [ %next, %round ]
  %sum = phi i32 [ 0, %entry ], [ %more, %round ]
  %count = call i32 @llvm.smin.i32(i32 %i, i32 8)
  %wide = sext i32 %count to i64
  %bytes = shl i64 %wide, 2
  %row = call ptr @malloc(i64 %bytes)
  %end = getelementptr i32, ptr %row, i64 %wide
  %last = getelementptr i32, ptr %end, i64 -1
  store volatile i32 %i, ptr %last
  %back = load volatile i32, ptr %last
  call void @free(ptr %row)
  %more = add i32 %sum, %back
  %next = add i32 %i, 1
  %again = icmp slt i32 %i, %n
  br i1 %again, label %round, label %done
done:
  %place = getelementptr i32, ptr %out, i32 2
  store i32 %more, ptr %place
  ret void
}

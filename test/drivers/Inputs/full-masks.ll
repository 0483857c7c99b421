; Accesses that share a test for a full mask, under each kind of tail, for counts from -1 to 10.
define void @body(BUFFERS) {
entry:
  br label %loop

loop:
  %round = phi i32 [0, %entry], [%next, %loop]
  %carried = phi <8 x i32> [zeroinitializer, %entry], [%sum, %loop]
  %count = add i32 %round, -1
  %start = mul i32 %round, 64
  %row = getelementptr i32, PTR %i32, i32 %start
  %first = insertelement <8 x i32> poison, i32 %count, i32 0
  %counts = shufflevector <8 x i32> %first, <8 x i32> poison, <8 x i32> zeroinitializer

  ; A plain store between the accesses overwrites a lane that is read again.
  %signed = icmp sgt <8 x i32> %counts, <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %a = call <8 x i32> @llvm.masked.load(PTR align 4 %row, <8 x i1> %signed, <8 x i32> %carried)
  store i32 %round, PTR %row
  %b = call <8 x i32> @llvm.masked.load(PTR align 4 %row, <8 x i1> %signed, <8 x i32> %counts)
  %sum = add <8 x i32> %a, %b
  %kept = select <8 x i1> %signed, <8 x i32> %sum, <8 x i32> splat (i32 9)
  %second = getelementptr i32, PTR %row, i32 8
  store <8 x i32> %kept, PTR %second, align 4
  %third = getelementptr i32, PTR %row, i32 16
  call void @llvm.masked.store(<8 x i32> %sum, PTR align 4 %third, <8 x i1> %signed)

  ; The highest number is not in the last lane, and an address is used after the last access.
  %unsigned = icmp ule <8 x i32> <i32 0, i32 1, i32 9, i32 3, i32 4, i32 5, i32 6, i32 2>, %counts
  %c = call <8 x i32> @llvm.masked.load(PTR align 4 %third, <8 x i1> %unsigned, <8 x i32> %sum)
  %indices = and <8 x i32> %c, splat (i32 31)
  %places = getelementptr i32, PTR %row, <8 x i32> %indices
  %d = call <8 x i32> @llvm.masked.gather(<8 x PTR> align 4 %places, <8 x i1> %unsigned, <8 x i32> %c)
  %active = call <8 x i1> @llvm.get.active.lane.mask(i32 2, i32 %round)
  call void @llvm.masked.scatter(<8 x i32> %d, <8 x PTR> align 4 %places, <8 x i1> %active)

  ; The length is also a number that is stored.
  %length = call i32 @llvm.umin(i32 %round, i32 8)
  %fifth = getelementptr i32, PTR %row, i32 32
  %e = call <8 x i32> @llvm.vp.load(PTR align 4 %second, <8 x i1> splat (i1 true), i32 %length)
  %f = insertelement <8 x i32> %e, i32 %length, i32 1
  call void @llvm.vp.store(<8 x i32> %f, PTR align 4 %fifth, <8 x i1> splat (i1 true), i32 %length)
  %sixth = getelementptr i32, PTR %row, i32 40
  call void @llvm.vp.store(<8 x i32> %d, PTR align 4 %sixth, <8 x i1> %unsigned, i32 %length)

  %next = add i32 %round, 1
  %more = icmp ult i32 %next, 12
  br i1 %more, label %loop, label %exit

exit:
  ret void
}

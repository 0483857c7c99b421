; Pointers that lead into one of several buffers, that may be null, and that step below their start.
define void @body(BUFFERS) {
entry:
  %x = load <6 x i32>, PTR %i32, align 4
  %odd = trunc <6 x i32> %x to <6 x i1>
  %at = and <6 x i32> %x, splat (i32 63)
  %words = getelementptr i32, PTR %i32, <6 x i32> %at
  %floats = getelementptr i32, PTR %float, <6 x i32> %at
  %places = select <6 x i1> %odd, <6 x PTR> %words, <6 x PTR> %floats
  %m = icmp ugt <6 x i32> %at, splat (i32 9)
  %y = call <6 x i32> @llvm.masked.gather(<6 x PTR> align 4 %places, <6 x i1> %m, <6 x i32> %x)
  store <6 x i32> %y, PTR %i64, align 8
  %last = getelementptr i32, PTR %i32, i32 7
  br label %loop
loop:
  %p = phi PTR [ %last, %entry ], [ %below, %loop ]
  %one = phi PTR [ %float, %entry ], [ %other, %loop ]
  %other = phi PTR [ %i16, %entry ], [ %third, %loop ]
  %third = phi PTR [ %i8, %entry ], [ %moved, %loop ]
  %found = phi PTR [ null, %entry ], [ %kept, %loop ]
  %word = load i32, PTR %p
  %is_null = icmp eq PTR %found, null
  %is_start = icmp eq PTR %found, %i32
  %marked = select i1 %is_null, i32 1, i32 %word
  %told = select i1 %is_start, i32 2, i32 %marked
  store i32 %told, PTR %one, align 4
  %moved = getelementptr i32, PTR %one, i32 1
  %is_hit = icmp ugt i32 %word, -1073741824
  %kept = select i1 %is_hit, PTR %i32, PTR %found
  %below = getelementptr i32, PTR %p, i32 -1
  %goes_on = icmp uge PTR %below, %i32
  br i1 %goes_on, label %loop, label %exit
exit:
  ret void
}

; A loop with two entries, one of them from a switch, and a pointer that it advances.
define void @body(BUFFERS) {
entry:
  %first = load i32, PTR %i32
  %way = and i32 %first, 3
  switch i32 %way, label %masked [i32 0, label %plain
                                  i32 2, label %plain]
masked:
  %at = phi PTR [%i32, %entry], [%next, %plain]
  %turn = phi i32 [0, %entry], [%turns, %plain]
  %x = load <9 x i32>, PTR %at, align 4
  %odd = trunc <9 x i32> %x to <9 x i1>
  %y = lshr <9 x i32> %x, splat (i32 3)
  call void @llvm.masked.store(<9 x i32> %y, PTR align 4 %at, <9 x i1> %odd)
  br label %plain
plain:
  %here = phi PTR [%i32, %entry], [%i32, %entry], [%at, %masked]
  %before = phi i32 [1, %entry], [1, %entry], [%turn, %masked]
  store i32 %before, PTR %here
  %next = getelementptr i32, PTR %here, i32 7
  %turns = add i32 %before, 1
  %more = icmp ult i32 %turns, 5
  br i1 %more, label %masked, label %exit
exit:
  ret void
}

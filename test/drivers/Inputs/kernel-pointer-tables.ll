; Variables that hold pointers keep their size, whatever is read from their start.
define void @fill(ptr %to, PTR %first, i32 %count) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %value = getelementptr i32, PTR %first, i32 %i
  %place = getelementptr PTR, ptr %to, i32 %i
  store PTR %value, ptr %place
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

define void @body(BUFFERS) {
  %table = alloca [300 x PTR]
  %record = alloca { PTR, [40 x i64] }
  %walked = alloca [300 x PTR]
  %lone = alloca PTR
  store volatile i8 1, ptr %lone
  call void @fill(ptr %table, PTR %i32, i32 300)
  call void @fill(ptr %record, PTR %float, i32 41)
  call void @fill(ptr %lone, PTR %i64, i32 1)
  %first = load PTR, ptr %table, !nonnull !{}
  %any = load i32, PTR %first
  %number = and i32 %any, 255
  %place = getelementptr PTR, ptr %table, i32 %number
  %chosen = load PTR, ptr %place
  store i32 1, PTR %chosen
  %row = load <5 x PTR>, ptr %place, align 8
  %second = getelementptr PTR, ptr %walked, i32 %number
  store <5 x PTR> %row, ptr %second, align 8
  %index = add i32 %number, 3
  %fourth = getelementptr PTR, ptr %walked, i32 %index
  call void @fill(ptr %table, PTR %i16, i32 300)
  %copied = load PTR, ptr %fourth
  store i32 5, PTR %copied
  %field = load PTR, ptr %record
  store i32 2, PTR %field
  %last = getelementptr i64, ptr %record, i32 40
  %far = atomicrmw xchg ptr %last, PTR %i8 monotonic
  store i32 3, PTR %far
  %only = load PTR, ptr %lone
  store i32 4, PTR %only
  ret void
}

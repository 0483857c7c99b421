; 0-D, 1-D and 2-D broadcasts as MLIR writes them, with the rows carried round a loop.
define void @body(BUFFERS) {
entry:
  %x = load float, PTR %float
  %zero.d = insertelement <1 x float> poison, float %x, i32 0
  %doubled = fadd <1 x float> %zero.d, %zero.d
  %row = shufflevector <1 x float> %doubled, <1 x float> poison, <23 x i32> zeroinitializer
  %first = insertvalue [2 x [1 x <23 x float>]] poison, <23 x float> %row, 0, 0
  %tile = insertvalue [2 x [1 x <23 x float>]] %first, <23 x float> %row, 1, 0
  br label %loop
loop:
  %rows = phi [2 x [1 x <23 x float>]] [ %tile, %entry ], [ %next, %loop ]
  %i = phi i32 [ 0, %entry ], [ %step, %loop ]
  %from = getelementptr <23 x float>, PTR %float, i32 %i
  %added = load <23 x float>, PTR %from, align 4
  %top = extractvalue [2 x [1 x <23 x float>]] %rows, 0
  %bottom = extractvalue [2 x [1 x <23 x float>]] %rows, 1, 0
  %sum = fadd <23 x float> %bottom, %added
  %moved = insertvalue [2 x [1 x <23 x float>]] %rows, [1 x <23 x float>] %top, 1
  %next = insertvalue [2 x [1 x <23 x float>]] %moved, <23 x float> %sum, 0, 0
  %step = add i32 %i, 1
  %more = icmp ult i32 %step, 5
  br i1 %more, label %loop, label %exit
exit:
  store [2 x [1 x <23 x float>]] %next, PTR %float, align 4
  %total = call float @llvm.vector.reduce.fadd(float %x, <23 x float> %sum)
  %any.order = call reassoc float @llvm.vector.reduce.fadd(float %total, <23 x float> %added)
  store float %any.order, PTR %float
  ret void
}

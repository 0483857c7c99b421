; llvm.vp.* accesses under a length that is known only at run time, one with a negative stride.
define void @body(BUFFERS) {
  %any = load i32, PTR %i32
  %low = and i32 %any, 7
  %length = add i32 %low, 9
  %x = load <19 x i16>, PTR %i16, align 2
  %m = icmp sgt <19 x i16> %x, splat (i16 -20000)
  %from = getelementptr i16, PTR %i16, i32 500
  %loaded = call <19 x i16> @llvm.vp.load(PTR align 2 %from, <19 x i1> %m, i32 %length)
  %indices = and <19 x i16> %x, splat (i16 1023)
  %places = getelementptr i16, PTR %from, <19 x i16> %indices
  call void @llvm.vp.scatter(<19 x i16> %loaded, <19 x PTR> align 2 %places, <19 x i1> %m, i32 %length)
  %last = getelementptr i16, PTR %i16, i32 300
  call void @llvm.experimental.vp.strided.store(<19 x i16> %loaded, PTR align 2 %last, i32 -6, <19 x i1> %m, i32 %length)
  ret void
}

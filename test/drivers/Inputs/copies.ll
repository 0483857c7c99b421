; Copies and fills of parts of arrays, between element types, and over themselves in both directions.
define void @body(BUFFERS) {
  %own = alloca [40 x float]
  %any = load i32, PTR %i32
  %count = and i32 %any, 28
  %more = add i32 %count, 4
  %bytes = shl i32 %more, 2
  %filling = load i8, PTR %i8
  call void @llvm.memset(ptr %own, i8 0, i64 160, i1 false)
  %inner = getelementptr float, ptr %own, i32 3
  call void @llvm.memcpy(ptr %inner, PTR %i32, i32 %bytes, i1 false)
  call void @llvm.memcpy(PTR %float, ptr %own, i64 160, i1 false)
  call void @llvm.memcpy(PTR %double, PTR align 8 %i16, i32 %bytes, i1 false)
  call void @llvm.memset(PTR %i64, i8 %filling, i32 %bytes, i1 false)
  call void @llvm.memset(PTR %i8, i8 9, i32 %count, i1 false)
  %above = getelementptr i32, PTR %i32, i32 2
  call void @llvm.memmove(PTR %above, PTR %i32, i32 %bytes, i1 false)
  %low = getelementptr i16, PTR %i16, i32 100
  %high = getelementptr i16, PTR %i16, i32 101
  call void @llvm.memmove(PTR %low, PTR %high, i32 %bytes, i1 false)
  ret void
}

; A descriptor that is passed and returned, and the fills and switches that llc fails on.
define { PTR, PTR, i32 } @narrowed({ PTR, i32 } %view) noinline {
  %start = extractvalue { PTR, i32 } %view, 0
  %size = extractvalue { PTR, i32 } %view, 1
  %inner = getelementptr float, PTR %start, i32 %size
  %one = insertvalue { PTR, PTR, i32 } poison, PTR %start, 0
  %two = insertvalue { PTR, PTR, i32 } %one, PTR %inner, 1
  %all = insertvalue { PTR, PTR, i32 } %two, i32 %size, 2
  ret { PTR, PTR, i32 } %all
}

define void @body(BUFFERS) {
entry:
  %large = alloca [70000 x i8]
  %given = insertvalue { PTR, i32 } { PTR poison, i32 3 }, PTR %i32, 0
  %view = call { PTR, PTR, i32 } @narrowed({ PTR, i32 } %given)
  %inner = extractvalue { PTR, PTR, i32 } %view, 1
  %size = extractvalue { PTR, PTR, i32 } %view, 2
  store i32 %size, PTR %inner
  call void @llvm.memset(ptr %large, i8 7, i64 70000, i1 false)
  %end = getelementptr i8, ptr %large, i32 69990
  call void @llvm.memcpy.inline(PTR %i8, ptr %end, i64 10, i1 false)
  call void @llvm.memset.inline(PTR %i16, i8 1, i64 6, i1 false)
  call void @llvm.memset(PTR %i64, i8 1, i64 0, i1 false)
  %any = load i32, PTR %i32
  %odd = trunc i32 %any to i1
  switch i1 %odd, label %exit [ i1 true, label %store ]
store:
  store i64 1, PTR %i64
  br label %exit
exit:
  ret void
}

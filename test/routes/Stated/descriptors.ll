; One descriptor points to another, and the kernel gives a result.
; in: 0
; out: 7
define i32 @body(ptr noalias %descriptor) {
  %at = getelementptr i8, ptr %descriptor, i64 16
  %data = load ptr, ptr %at
  %after = getelementptr i8, ptr %descriptor, i64 24
  %shape = load ptr, ptr %after
  %extent = load i32, ptr %shape
  store i32 %extent, ptr %data
  ret i32 0
}

define i32 @f(ptr %in, ptr %out) {
  %shape = alloca i32
  %first = alloca { i64, ptr, ptr, ptr }
  %copy = alloca { i64, ptr, ptr, ptr }
  store i32 7, ptr %shape
  call void @llvm.memset.p0.i64(ptr %first, i8 0, i64 16, i1 false)
  %at = getelementptr i8, ptr %first, i64 16
  store ptr %out, ptr %at
  %after = getelementptr i8, ptr %first, i64 24
  store ptr %shape, ptr %after
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %first, i64 32, i1 false)
  %status = call i32 @body(ptr %copy)
  ret i32 %status
}

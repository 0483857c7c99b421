; A fill and a copy of a constant length past 4,096 bytes, which is no multiple of a piece.
; in: 1100
; out: 16843009 16843009 5
define void @f(ptr %in, ptr %out) {
  %first = alloca [1102 x i32]
  %copy = alloca [1102 x i32]
  %n = load i32, ptr %in
  %last = getelementptr i32, ptr %first, i32 %n
  %after = getelementptr i32, ptr %last, i32 1
  store i32 5, ptr %after
  call void @llvm.memset.p0.i64(ptr align 4 %first, i8 1, i64 4404, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %copy, ptr align 4 %first, i64 4408, i1 false)
  %before = sub i32 %n, 1
  %end = getelementptr i32, ptr %copy, i32 %before
  %three = load <3 x i32>, ptr %end, align 4
  store <3 x i32> %three, ptr %out, align 4
  ret void
}

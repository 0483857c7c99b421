; A pointer leads to a buffer or to a table, and another one comes out of an array.
; in: 0 1 2 30
; out: 9 30 1 55 0
@table = internal constant [4 x i32] [i32 3, i32 1, i32 4, i32 9]

define internal void @put(ptr %out, i32 %at, i32 %value) {
  %place = getelementptr i32, ptr %out, i32 %at
  store i32 %value, ptr %place
  ret void
}

define internal i32 @last(ptr %in, i32 %choice) {
  %is_own = icmp sgt i32 %choice, 0
  %row = select i1 %is_own, ptr %in, ptr @table
  %end = getelementptr i32, ptr %row, i32 3
  %value = load i32, ptr %end
  ret i32 %value
}

define void @f(ptr %in, ptr %out) {
  %given = load <3 x i32>, ptr %in, align 4
  %zero = extractelement <3 x i32> %given, i32 0
  %one = extractelement <3 x i32> %given, i32 1
  %two = extractelement <3 x i32> %given, i32 2
  %a = call i32 @last(ptr %in, i32 %zero)
  call void @put(ptr %out, i32 0, i32 %a)
  %b = call i32 @last(ptr %in, i32 %one)
  call void @put(ptr %out, i32 1, i32 %b)

  %own = alloca i32
  store i32 55, ptr %own
  %list = alloca [3 x ptr]
  %second = getelementptr i32, ptr %in, i32 1
  store ptr %second, ptr %list
  %middle = getelementptr ptr, ptr %list, i32 1
  store ptr null, ptr %middle
  %end = getelementptr ptr, ptr %list, i32 2
  store ptr %own, ptr %end
  %at.c = getelementptr ptr, ptr %list, i32 %zero
  %to.c = load ptr, ptr %at.c
  %c = load i32, ptr %to.c
  call void @put(ptr %out, i32 2, i32 %c)
  %at.d = getelementptr ptr, ptr %list, i32 %two
  %to.d = load ptr, ptr %at.d
  %d = load i32, ptr %to.d
  call void @put(ptr %out, i32 3, i32 %d)
  %at.e = getelementptr ptr, ptr %list, i32 %one
  %to.e = load ptr, ptr %at.e
  %is_set = icmp ne ptr %to.e, null
  %e = zext i1 %is_set to i32
  call void @put(ptr %out, i32 4, i32 %e)
  ret void
}

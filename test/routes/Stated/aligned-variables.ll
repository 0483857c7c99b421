; The low bits of the address of a variable are those that its alignment says.
; in: 1
; out: 1 4 7
define void @f(ptr %in, ptr %out) {
  %bytes = alloca [10 x i8], align 256
  %words = alloca [3 x i32], align 1024
  %slots = alloca [2 x ptr]
  call void @llvm.lifetime.start(ptr %words)
  %index = load i32, ptr %in
  %byte = getelementptr i8, ptr %bytes, i32 %index
  %word = getelementptr i32, ptr %words, i32 %index
  %second = getelementptr ptr, ptr %slots, i32 1
  store volatile ptr %byte, ptr %slots
  store volatile ptr %word, ptr %second
  store i32 7, ptr %word
  %one = load volatile ptr, ptr %slots
  %other = load volatile ptr, ptr %second
  %one.address = ptrtoint ptr %one to i64
  %other.address = ptrtoint ptr %other to i64
  %one.low = and i64 %one.address, 255
  %other.low = and i64 %other.address, 1023
  %first.result = trunc i64 %one.low to i32
  %second.result = trunc i64 %other.low to i32
  %third.result = load i32, ptr %other
  %out1 = getelementptr i32, ptr %out, i32 1
  %out2 = getelementptr i32, ptr %out, i32 2
  store i32 %first.result, ptr %out
  store i32 %second.result, ptr %out1
  store i32 %third.result, ptr %out2
  ret void
}

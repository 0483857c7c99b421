; Here the struct has 12 bytes, in a variable, in an alloca, in a copy and as a whole value.
; in: 1 50 0 7 60 0
; out: 7 60 0 3 40 40 60
target datalayout = "e-i64:32"

%pair = type { i32, i64 }

@table = internal constant [2 x %pair] [%pair { i32 1, i64 20 }, %pair { i32 3, i64 40 }]

define internal i32 @second(ptr byval(%pair) %copy) {
  %place = getelementptr i32, ptr %copy, i64 1
  %low = load i32, ptr %place
  ret i32 %low
}

define void @f(ptr %in, ptr %out) {
  %own = alloca [2 x %pair]
  %number = load i32, ptr %in
  %given = getelementptr %pair, ptr %in, i32 %number
  %whole = load %pair, ptr %given, align 4
  store %pair %whole, ptr %out, align 4

  %words = mul i32 %number, 3
  %entry = getelementptr i32, ptr @table, i32 %words
  %both = load <2 x i32>, ptr %entry, align 4
  %out3 = getelementptr i32, ptr %out, i64 3
  store <2 x i32> %both, ptr %out3, align 4
  %fixed = load i32, ptr getelementptr ([2 x %pair], ptr @table, i64 0, i64 1, i32 1)
  %out5 = getelementptr i32, ptr %out, i64 5
  store i32 %fixed, ptr %out5

  %slot = getelementptr %pair, ptr %own, i32 %number
  store %pair %whole, ptr %slot, align 4
  %low = call i32 @second(ptr byval(%pair) %slot)
  %out6 = getelementptr i32, ptr %out, i64 6
  store i32 %low, ptr %out6
  ret void
}

; Addresses are sums of integers, have two roots, and pass through a variable.
; in: 1 20 30 40
; out: 40 30 8 7 30
@table = internal constant [2 x i32] [i32 7, i32 8]

define void @f(ptr %in, ptr %out) {
  %base = ptrtoint ptr %in to i64
  %first = insertelement <4 x i64> poison, i64 %base, i64 0
  %spread = shufflevector <4 x i64> %first, <4 x i64> poison, <4 x i32> zeroinitializer
  %own = add <4 x i64> %spread, <i64 12, i64 8, i64 4, i64 0>
  %start = insertelement <4 x i64> poison, i64 ptrtoint (ptr @table to i64), i64 0
  %starts = shufflevector <4 x i64> %start, <4 x i64> poison, <4 x i32> zeroinitializer
  %listed = add <4 x i64> %starts, <i64 0, i64 0, i64 4, i64 0>
  %given = load <4 x i32>, ptr %in, align 4
  %is_low = icmp slt <4 x i32> %given, splat (i32 25)
  %sums = select <4 x i1> %is_low, <4 x i64> %own, <4 x i64> %listed
  %pointers = inttoptr <4 x i64> %sums to <4 x ptr>
  %found = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %pointers, <4 x i1> splat (i1 true), <4 x i32> poison)
  store <4 x i32> %found, ptr %out, align 4

  %kept = alloca <4 x i64>
  store <4 x i64> %own, ptr %kept
  %lane = extractelement <4 x i32> %given, i32 0
  %slot = getelementptr i64, ptr %kept, i32 %lane
  %address = load volatile i64, ptr %slot
  %pointer = inttoptr i64 %address to ptr
  %x = load i32, ptr %pointer
  %last = getelementptr i32, ptr %out, i32 4
  store i32 %x, ptr %last
  ret void
}

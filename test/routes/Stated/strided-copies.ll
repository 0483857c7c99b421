; MLIR's copy of two rows of 33 elements: between neighbours, and then from every second to every third.
; Each element of the source is its number. The result has the last element of each row, and the gap after it.
; in: 33 1 2 3
; out: 32 -1 132 -1 64 -1 164 -1
%view = type { ptr, ptr, i64, [2 x i64], [2 x i64] }
declare void @memrefCopy(i64, ptr, ptr)

define internal %view @view(ptr %memory, i64 %columns, i64 %stride) {
  %1 = insertvalue %view { ptr poison, ptr poison, i64 0, [2 x i64] [i64 2, i64 0], [2 x i64] [i64 100, i64 0] }, ptr %memory, 1
  %2 = insertvalue %view %1, i64 %columns, 3, 1
  %3 = insertvalue %view %2, i64 %stride, 4, 1
  ret %view %3
}

define internal void @copy(ptr %out, i64 %columns, i64 %from.stride, i64 %to.stride) {
start:
  %source = alloca [200 x i32]
  %target = alloca [200 x i32]
  %from.view = alloca %view
  %to.view = alloca %view
  %from.unranked = alloca { i64, ptr }
  %to.unranked = alloca { i64, ptr }
  br label %fill
fill:
  %at = phi i32 [ 0, %start ], [ %next, %fill ]
  %in.source = getelementptr i32, ptr %source, i32 %at
  %in.target = getelementptr i32, ptr %target, i32 %at
  store i32 %at, ptr %in.source
  store i32 -1, ptr %in.target
  %next = add i32 %at, 1
  %is.done = icmp eq i32 %next, 200
  br i1 %is.done, label %copy, label %fill
copy:
  %from = call %view @view(ptr %source, i64 %columns, i64 %from.stride)
  store %view %from, ptr %from.view
  %from.pair = insertvalue { i64, ptr } { i64 2, ptr poison }, ptr %from.view, 1
  store { i64, ptr } %from.pair, ptr %from.unranked
  %to = call %view @view(ptr %target, i64 %columns, i64 %to.stride)
  store %view %to, ptr %to.view
  %to.pair = insertvalue { i64, ptr } { i64 2, ptr poison }, ptr %to.view, 1
  store { i64, ptr } %to.pair, ptr %to.unranked
  call void @memrefCopy(i64 4, ptr %from.unranked, ptr %to.unranked)

  %last = mul i64 %to.stride, 32
  %first.end = getelementptr i32, ptr %target, i64 %last
  %first.gap = getelementptr i32, ptr %first.end, i64 %to.stride
  %second.end = getelementptr i32, ptr %first.end, i64 100
  %second.gap = getelementptr i32, ptr %first.gap, i64 100
  %a = load i32, ptr %first.end
  %b = load i32, ptr %first.gap
  %c = load i32, ptr %second.end
  %d = load i32, ptr %second.gap
  %with.a = insertelement <4 x i32> poison, i32 %a, i32 0
  %with.b = insertelement <4 x i32> %with.a, i32 %b, i32 1
  %with.c = insertelement <4 x i32> %with.b, i32 %c, i32 2
  %all = insertelement <4 x i32> %with.c, i32 %d, i32 3
  store <4 x i32> %all, ptr %out, align 4
  ret void
}

define void @f(ptr %in, ptr %out) {
  %given = load <4 x i32>, ptr %in, align 4
  %numbers = zext <4 x i32> %given to <4 x i64>
  %columns = extractelement <4 x i64> %numbers, i32 0
  %one = extractelement <4 x i64> %numbers, i32 1
  %two = extractelement <4 x i64> %numbers, i32 2
  %three = extractelement <4 x i64> %numbers, i32 3
  call void @copy(ptr %out, i64 %columns, i64 %one, i64 %one)
  %second = getelementptr i32, ptr %out, i32 4
  call void @copy(ptr %second, i64 %columns, i64 %two, i64 %three)
  ret void
}

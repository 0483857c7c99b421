; Variables whose members differ, have padding, no size or no whole bytes, reached at any offset.
@shared = addrspace(3) global { i32, [4 x float], double } undef
@table = internal constant <{ i32, i32, [14 x i32] }> <{ i32 3, i32 5, [14 x i32] zeroinitializer }>
@empty_first = internal constant { [0 x i32], i32, i32 } { [0 x i32] zeroinitializer, i32 6, i32 7 }
@bits = internal constant { [2 x i1], <12 x i1>, i17 } { [2 x i1] [i1 true, i1 false], <12 x i1> <i1 1, i1 0, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1, i1 0, i1 1>, i17 70000 }

define void @body(BUFFERS) {
  %triples = alloca [4 x <3 x i32>]
  %flags = alloca [4 x i1]
  %union = alloca { i64 }
  %x = load <16 x i32>, PTR %i32, align 4
  %any = extractelement <16 x i32> %x, i32 0
  %j = and i32 %any, 1

  store <16 x i32> %x, ptr %triples, align 16
  %row = getelementptr <3 x i32>, ptr %triples, i32 %j
  %four = load <4 x i32>, ptr %row, align 16
  store <4 x i32> %four, PTR %i64, align 8

  %eight = load <8 x i32>, PTR %i32, align 4
  store <8 x i32> %eight, ptr addrspace(3) @shared, align 8
  %member = getelementptr { i32, [4 x float], double }, ptr addrspace(3) @shared, i32 0, i32 1, i32 %j
  %next = getelementptr i32, ptr addrspace(3) %member, i32 1
  store i32 9, ptr addrspace(3) %next
  %back = load <8 x i32>, ptr addrspace(3) @shared, align 8
  store <8 x i32> %back, PTR %double, align 8

  %entry = getelementptr [16 x i32], ptr @table, i32 0, i32 %j
  %listed = load i32, ptr %entry
  %word = getelementptr i32, ptr @empty_first, i32 %j
  %after_empty = load i32, ptr %word
  %flexible = getelementptr { i32, [0 x i32] }, PTR %i32, i32 0, i32 1, i32 %j
  %sum = add i32 %listed, %after_empty
  store i32 %sum, PTR %flexible

  %own = load i8, PTR %i8
  %on = trunc i8 %own to i1
  store [4 x i1] zeroinitializer, ptr %flags
  %flag = getelementptr i1, ptr %flags, i32 %j
  store i1 %on, ptr %flag
  %first = load i1, ptr %flags
  %fixed = getelementptr i1, ptr @bits, i32 %j
  %constant = load i1, ptr %fixed
  %lanes = load volatile <12 x i1>, ptr getelementptr ({ [2 x i1], <12 x i1>, i17 }, ptr @bits, i32 0, i32 1)
  %odd = load volatile i17, ptr getelementptr ({ [2 x i1], <12 x i1>, i17 }, ptr @bits, i32 0, i32 2)
  %with_first = insertelement <12 x i1> %lanes, i1 %first, i32 4
  %with_both = insertelement <12 x i1> %with_first, i1 %constant, i32 5
  %bytes = zext <12 x i1> %with_both to <12 x i8>
  store <12 x i8> %bytes, PTR %i8, align 1

  %wide = zext i17 %odd to i64
  store i64 %wide, ptr %union
  %half = getelementptr i32, ptr %union, i32 %j
  store i32 %any, ptr %half
  %both = load i64, ptr %union
  store i64 %both, PTR %i16, align 8
  ret void
}

; Vectors of pointers into several buffers and spaces, kept in memory and passed; unaligned lanes.
@weights = internal addrspace(1) global { i8, <5 x i32> } { i8 1, <5 x i32> <i32 2, i32 3, i32 5, i32 7, i32 11> }

define internal <6 x PTR> @advance(<6 x PTR> %pointers, i24 %bytes) noinline {
  %moved = getelementptr i8, <6 x PTR> %pointers, i24 %bytes
  ret <6 x PTR> %moved
}

define void @body(BUFFERS) {
  %slots = alloca [6 x PTR]
  %x = load <6 x i32>, PTR %i32, align 4
  %m = icmp slt <6 x i32> %x, splat (i32 1000000000)
  %odd = trunc <6 x i32> %x to <6 x i1>
  %at = and <6 x i32> %x, splat (i32 63)
  %in.bytes = getelementptr i8, PTR %i8, <6 x i32> %at
  %in.pairs = getelementptr { i16, i32 }, PTR %i16, <6 x i32> %at, i32 1
  %either = select <6 x i1> %odd, <6 x PTR> %in.bytes, <6 x PTR> %in.pairs
  call void @llvm.masked.store(<6 x PTR> %either, ptr align 8 %slots, <6 x i1> %m)
  %back = call <6 x PTR> @llvm.masked.load(ptr align 8 %slots, <6 x i1> %m, <6 x PTR> %in.bytes)
  %moved = call <6 x PTR> @advance(<6 x PTR> %back, i24 3)
  %generic = addrspacecast <6 x PTR> %moved to <6 x ptr addrspace(4)>
  %read = call <6 x i32> @llvm.masked.gather(<6 x ptr addrspace(4)> %generic, <6 x i1> %m, <6 x i32> %at)
  %same = icmp eq <6 x PTR> %back, %in.bytes
  %third = call <2 x i32> @llvm.masked.gather(<2 x PTR> align 4 <PTR getelementptr (i8, PTR @weights, i32 40), PTR null>, <2 x i1> <i1 true, i1 false>, <2 x i32> splat (i32 9))
  %factors = shufflevector <2 x i32> %third, <2 x i32> poison, <6 x i32> <i32 0, i32 1, i32 0, i32 1, i32 0, i32 1>
  %scaled = mul <6 x i32> %read, %factors
  %result = select <6 x i1> %same, <6 x i32> %read, <6 x i32> %scaled
  store <6 x i32> %result, PTR %i32, align 4
  call void @llvm.masked.scatter(<6 x i32> %x, <6 x PTR> %moved, <6 x i1> %m)
  ret void
}

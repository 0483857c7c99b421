; Variables as MLIR makes them: with a count, in a loop, in a scope, and accessed at their start.
@tile = internal addrspace(3) global [4 x [8 x i32]] undef
@counters = internal addrspace(3) global [2 x i32] undef

define void @body(BUFFERS) {
entry:
  %words = alloca i32, i64 8
  %quads = alloca <4 x float>, i64 3
  %x = load <8 x i32>, PTR %i32, align 4
  store <8 x i32> %x, ptr %words, align 4
  store <8 x i32> %x, ptr addrspace(3) @tile, align 4
  store i32 5, ptr addrspace(3) @counters
  %f = load <12 x float>, PTR %float, align 4
  store <12 x float> %f, ptr %quads, align 16
  %fixed = call ptr @llvm.invariant.start.p0(i64 32, ptr %words)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %stack = call ptr @llvm.stacksave()
  %pair = alloca i32, i32 2
  %own = getelementptr i32, ptr %words, i32 %i
  %word = load i32, ptr %own
  %two = insertelement <2 x i32> splat (i32 7), i32 %word, i32 1
  store <2 x i32> %two, ptr %pair, align 4
  %odd = and i32 %word, 1
  %chosen = getelementptr i32, ptr %pair, i32 %odd
  %half = load i32, ptr %chosen
  %shared = getelementptr i32, ptr addrspace(3) @tile, i32 %odd
  %other = load i32, ptr addrspace(3) %shared
  %sum = add i32 %half, %other
  %before = atomicrmw add ptr addrspace(3) @counters, i32 %sum monotonic
  %next = add i32 %i, 1
  %out = getelementptr i32, PTR %i32, i32 %next
  %old = atomicrmw xor PTR %out, i32 %before seq_cst
  %late = getelementptr float, ptr %quads, i32 %next
  %number = load float, ptr %late
  %to = getelementptr float, PTR %float, i32 %i
  store float %number, PTR %to
  call void @llvm.stackrestore(ptr %stack)
  %done = icmp eq i32 %next, 8
  br i1 %done, label %exit, label %loop
exit:
  call void @llvm.invariant.end.p0(ptr %fixed, i64 32, ptr %words)
  %first = load i32, ptr addrspace(3) @tile
  store i32 %first, PTR %i16, align 4
  ret void
}

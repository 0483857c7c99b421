; Variables of wide vectors, pointers that walk through a loop, and a function that is not optimised.
@table = internal addrspace(3) global [2 x <5 x i32>] undef

define void @body(BUFFERS) noinline optnone {
entry:
  %rows = alloca [3 x <64 x float>]
  %saved = alloca PTR
  store PTR %float, ptr %saved
  %start = load PTR, ptr %saved
  %end = getelementptr float, PTR %start, i32 192
  br label %copy
copy:
  %from = phi PTR [ %start, %entry ], [ %next, %copy ]
  %i = phi i32 [ 0, %entry ], [ %step, %copy ]
  %row = load <64 x float>, PTR %from, align 4
  %to = getelementptr [3 x <64 x float>], ptr %rows, i32 0, i32 %i
  store <64 x float> %row, ptr %to
  %next = getelementptr i8, PTR %from, i32 256
  %step = add i32 %i, 1
  %done = icmp eq PTR %next, %end
  br i1 %done, label %exit, label %copy
unreachable:
  %self = add <5 x i32> %self, %self
  br label %unreachable
exit:
  %x = load <5 x i32>, PTR %i32, align 4
  store <5 x i32> %x, ptr addrspace(3) getelementptr ([2 x <5 x i32>], ptr addrspace(3) @table, i32 0, i32 1)
  %any = load i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @table, i32 40)
  %at = and i32 %any, 127
  %inside = getelementptr float, ptr %rows, i32 %at
  %m = fcmp ogt <64 x float> %row, zeroinitializer
  %picked = call <64 x float> @llvm.masked.load(ptr align 4 %inside, <64 x i1> %m, <64 x float> %row)
  %first = call <64 x float> @llvm.masked.load(ptr align 4 %rows, <64 x i1> %m, <64 x float> %picked)
  %sum = fadd <64 x float> %first, %picked
  store <64 x float> %sum, PTR %float, align 4
  ret void
}

; The back end unrolls the loop, and each mask becomes a constant of 20 lanes.
define void @counted(ptr %buffer) {
entry:
  %data = load <20 x i32>, ptr %buffer, align 4
  %index = and <20 x i32> %data, splat (i32 31)
  br label %round
round:
  %done = phi i32 [ 0, %entry ], [ %next, %round ]
  %left = sub i32 43, %done
  %bound.one = insertelement <20 x i32> undef, i32 %left, i32 0
  %bound = shufflevector <20 x i32> %bound.one, <20 x i32> undef, <20 x i32> zeroinitializer
  %on = icmp slt <20 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19>, %bound
  %base = getelementptr i32, ptr %buffer, i32 %done
  %to = getelementptr i32, ptr %base, <20 x i32> %index
  %old = call <20 x i32> @llvm.masked.gather(<20 x ptr> align 4 %to, <20 x i1> %on, <20 x i32> %data)
  %sum = add <20 x i32> %old, %data
  call void @llvm.masked.scatter(<20 x i32> %sum, <20 x ptr> align 4 %to, <20 x i1> %on)
  %next = add i32 %done, 20
  %more = icmp slt i32 %next, 43
  br i1 %more, label %round, label %end
end:
  ret void
}

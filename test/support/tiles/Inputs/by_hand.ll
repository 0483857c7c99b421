; The peers of the masked kernels: the same tiles as 2-D blocks and dpas, written by hand. Each takes the
; descriptors that MLIR does, and relies on views that meet the preconditions.
target triple = "spir64-unknown-unknown"

%surface = type { i64, i32, i32, i32 }

define spir_kernel void @product(ptr addrspace(1) %0, ptr addrspace(1) %a, i64 %1, i64 %m, i64 %k, i64 %a.pitch, i64 %2,
    ptr addrspace(1) %3, ptr addrspace(1) %b, i64 %4, i64 %5, i64 %n, i64 %b.pitch, i64 %6,
    ptr addrspace(1) %7, ptr addrspace(1) %c, i64 %8, i64 %9, i64 %10, i64 %c.pitch, i64 %11) {
entry:
  %left = call %surface @surface(ptr addrspace(1) %a, i64 %m, i64 %k, i64 %a.pitch, i32 2)
  %right = call %surface @surface(ptr addrspace(1) %b, i64 %k, i64 %n, i64 %b.pitch, i32 2)
  %result = call %surface @surface(ptr addrspace(1) %c, i64 %m, i64 %n, i64 %c.pitch, i32 4)
  br label %rows
rows:
  %i = phi i32 [ 0, %entry ], [ %i.next, %rows.end ]
  br label %columns
columns:
  %j = phi i32 [ 0, %rows ], [ %j.next, %columns.end ]
  %old = call <128 x i32> @load(%surface %result, i8 3, i8 1, i16 16, i16 8, i8 0, i32 %j, i32 %i)
  %first = bitcast <128 x i32> %old to <128 x float>
  br label %terms
terms:
  %l = phi i32 [ 0, %columns ], [ %l.next, %terms ]
  %sums = phi <128 x float> [ %first, %columns ], [ %more, %terms ]
  %x = call <64 x i32> @load.left(%surface %left, i32 %l, i32 %i)
  %y = call <128 x i32> @load(%surface %right, i8 2, i8 1, i16 16, i16 16, i8 1, i32 %j, i32 %l)
  %more = call <128 x float> @llvm.genx.dpas2.v128f32.v128f32.v128i32.v64i32(<128 x float> %sums, <128 x i32> %y, <64 x i32> %x, i32 10, i32 10, i32 8, i32 8, i32 0, i32 0)
  %l.next = add i32 %l, 16
  %l.goes.on = call i1 @is.below(i32 %l.next, i64 %k)
  br i1 %l.goes.on, label %terms, label %columns.end
columns.end:
  %new = bitcast <128 x float> %more to <128 x i32>
  call void @store(%surface %result, i32 %j, i32 %i, <128 x i32> %new)
  %j.next = add i32 %j, 16
  %j.goes.on = call i1 @is.below(i32 %j.next, i64 %n)
  br i1 %j.goes.on, label %columns, label %rows.end
rows.end:
  %i.next = add i32 %i, 8
  %i.goes.on = call i1 @is.below(i32 %i.next, i64 %m)
  br i1 %i.goes.on, label %rows, label %done
done:
  ret void
}

define spir_kernel void @copy(ptr addrspace(1) %0, ptr addrspace(1) %a, i64 %1, i64 %2, i64 %3, i64 %a.pitch, i64 %4,
    ptr addrspace(1) %5, ptr addrspace(1) %c, i64 %6, i64 %m, i64 %n, i64 %c.pitch, i64 %7) {
  %from = call %surface @surface(ptr addrspace(1) %a, i64 %m, i64 %n, i64 %a.pitch, i32 4)
  %to = call %surface @surface(ptr addrspace(1) %c, i64 %m, i64 %n, i64 %c.pitch, i32 4)
  call void @move(%surface %from, %surface %to, i64 %m, i64 %n, i1 false)
  ret void
}

define spir_kernel void @transpose(ptr addrspace(1) %0, ptr addrspace(1) %a, i64 %1, i64 %2, i64 %3, i64 %a.pitch, i64 %4,
    ptr addrspace(1) %5, ptr addrspace(1) %c, i64 %6, i64 %m, i64 %n, i64 %c.pitch, i64 %7) {
  %from = call %surface @surface(ptr addrspace(1) %a, i64 %n, i64 %m, i64 %a.pitch, i32 4)
  %to = call %surface @surface(ptr addrspace(1) %c, i64 %m, i64 %n, i64 %c.pitch, i32 4)
  call void @move(%surface %from, %surface %to, i64 %m, i64 %n, i1 true)
  ret void
}

define internal void @move(%surface %from, %surface %to, i64 %m, i64 %n, i1 %transposes) alwaysinline {
entry:
  br label %rows
rows:
  %i = phi i32 [ 0, %entry ], [ %i.next, %rows.end ]
  br label %columns
columns:
  %j = phi i32 [ 0, %rows ], [ %j.next, %columns ]
  %order = select i1 %transposes, i8 2, i8 1
  %width = select i1 %transposes, i16 8, i16 16
  %height = select i1 %transposes, i16 16, i16 8
  %x = select i1 %transposes, i32 %i, i32 %j
  %y = select i1 %transposes, i32 %j, i32 %i
  %tile = call <128 x i32> @load(%surface %from, i8 3, i8 %order, i16 %width, i16 %height, i8 0, i32 %x, i32 %y)
  call void @store(%surface %to, i32 %j, i32 %i, <128 x i32> %tile)
  %j.next = add i32 %j, 16
  %j.goes.on = call i1 @is.below(i32 %j.next, i64 %n)
  br i1 %j.goes.on, label %columns, label %rows.end
rows.end:
  %i.next = add i32 %i, 8
  %i.goes.on = call i1 @is.below(i32 %i.next, i64 %m)
  br i1 %i.goes.on, label %rows, label %done
done:
  ret void
}

define internal i1 @is.below(i32 %index, i64 %size) alwaysinline {
  %short = trunc i64 %size to i32
  %is.below = icmp slt i32 %index, %short
  ret i1 %is.below
}

define internal i32 @last(i64 %count, i32 %unit) alwaysinline {
  %short = trunc i64 %count to i32
  %all = mul i32 %short, %unit
  %last = add i32 %all, -1
  ret i32 %last
}

define internal %surface @surface(ptr addrspace(1) %base, i64 %rows, i64 %columns, i64 %pitch, i32 %bytes) alwaysinline {
  %address = ptrtoint ptr addrspace(1) %base to i64
  %last.byte = call i32 @last(i64 %columns, i32 %bytes)
  %last.row = call i32 @last(i64 %rows, i32 1)
  %last.of.pitch = call i32 @last(i64 %pitch, i32 %bytes)
  %1 = insertvalue %surface poison, i64 %address, 0
  %2 = insertvalue %surface %1, i32 %last.byte, 1
  %3 = insertvalue %surface %2, i32 %last.row, 2
  %4 = insertvalue %surface %3, i32 %last.of.pitch, 3
  ret %surface %4
}

define internal <128 x i32> @load(%surface %of, i8 %size, i8 %order, i16 %width, i16 %height, i8 %vnni, i32 %x, i32 %y) alwaysinline {
  %base = extractvalue %surface %of, 0
  %width.last = extractvalue %surface %of, 1
  %row.last = extractvalue %surface %of, 2
  %pitch.last = extractvalue %surface %of, 3
  %data = call <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32.i1.i64(i1 true, i8 0, i8 0, i8 %size, i8 %order, i8 1, i16 %width, i16 %height, i8 %vnni, i64 %base, i32 %width.last, i32 %row.last, i32 %pitch.last, i32 %x, i32 %y)
  ret <128 x i32> %data
}

define internal <64 x i32> @load.left(%surface %of, i32 %x, i32 %y) alwaysinline {
  %base = extractvalue %surface %of, 0
  %width.last = extractvalue %surface %of, 1
  %row.last = extractvalue %surface %of, 2
  %pitch.last = extractvalue %surface %of, 3
  %data = call <64 x i32> @llvm.genx.lsc.load2d.stateless.v64i32.i1.i64(i1 true, i8 0, i8 0, i8 2, i8 1, i8 1, i16 16, i16 8, i8 0, i64 %base, i32 %width.last, i32 %row.last, i32 %pitch.last, i32 %x, i32 %y)
  ret <64 x i32> %data
}

define internal void @store(%surface %of, i32 %x, i32 %y, <128 x i32> %data) alwaysinline {
  %base = extractvalue %surface %of, 0
  %width.last = extractvalue %surface %of, 1
  %row.last = extractvalue %surface %of, 2
  %pitch.last = extractvalue %surface %of, 3
  call void @llvm.genx.lsc.store2d.stateless.i1.i64.v128i32(i1 true, i8 0, i8 0, i8 3, i8 1, i8 1, i16 16, i16 8, i8 0, i64 %base, i32 %width.last, i32 %row.last, i32 %pitch.last, i32 %x, i32 %y, <128 x i32> %data)
  ret void
}

declare <128 x i32> @llvm.genx.lsc.load2d.stateless.v128i32.i1.i64(i1, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32)
declare <64 x i32> @llvm.genx.lsc.load2d.stateless.v64i32.i1.i64(i1, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32)
declare void @llvm.genx.lsc.store2d.stateless.i1.i64.v128i32(i1, i8, i8, i8, i8, i8, i16, i16, i8, i64, i32, i32, i32, i32, i32, <128 x i32>)
declare <128 x float> @llvm.genx.dpas2.v128f32.v128f32.v128i32.v64i32(<128 x float>, <128 x i32>, <64 x i32>, i32, i32, i32, i32, i32, i32)

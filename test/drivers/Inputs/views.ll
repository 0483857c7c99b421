; A column of a tile in local memory, filled and read through views, and carried by a select.
%Matrix = type { ptr addrspace(3), ptr addrspace(3), i32, [2 x i32], [2 x i32] }
%Column = type { ptr addrspace(3), ptr addrspace(3), i32, [1 x i32], [1 x i32] }
%Row = type { PTR, PTR, i64, [1 x i64], [1 x i64] }
@tile = internal addrspace(3) global [20 x [7 x i32]] undef

declare %Column @memref.subview.column(%Matrix, [2 x i32], [2 x i32], [2 x i32], i32)
declare void @memref.maskedstore.column(%Column, [1 x i32], <20 x i1>, <20 x i32>)
declare <20 x i32> @memref.gather.column(%Column, [1 x <20 x i32>], <20 x i1>, <20 x i32>)
declare <20 x i32> @memref.maskedload.row(%Row, [1 x i64], <20 x i1>, <20 x i32>)
declare void @memref.scatter.row(%Row, [1 x <20 x i64>], <20 x i1>, <20 x i32>)

define void @body(BUFFERS) {
  %x = load <20 x i32>, PTR %i32, align 4
  %m = icmp slt <20 x i32> %x, zeroinitializer
  %r0 = insertvalue %Row { PTR poison, PTR poison, i64 100, [1 x i64] [i64 50], [1 x i64] [i64 -2] }, PTR %i32, 1
  %loaded = call <20 x i32> @memref.maskedload.row(%Row %r0, [1 x i64] [i64 3], <20 x i1> %m, <20 x i32> %x)

  %matrix = insertvalue %Matrix { ptr addrspace(3) @tile, ptr addrspace(3) @tile, i32 0, [2 x i32] [i32 20, i32 7], [2 x i32] [i32 7, i32 1] }, i32 0, 2
  %second = call %Column @memref.subview.column(%Matrix %matrix, [2 x i32] [i32 0, i32 2], [2 x i32] [i32 20, i32 1], [2 x i32] [i32 1, i32 1], i32 2)
  %fifth = call %Column @memref.subview.column(%Matrix %matrix, [2 x i32] [i32 0, i32 5], [2 x i32] [i32 20, i32 1], [2 x i32] [i32 1, i32 1], i32 2)
  %coin = extractelement <20 x i1> %m, i32 0
  %column = select i1 %coin, %Column %second, %Column %fifth
  call void @memref.maskedstore.column(%Column %column, [1 x i32] zeroinitializer, <20 x i1> splat (i1 true), <20 x i32> %loaded)
  %at = urem <20 x i32> %x, splat (i32 20)
  %indices = insertvalue [1 x <20 x i32>] poison, <20 x i32> %at, 0
  %mixed = call <20 x i32> @memref.gather.column(%Column %column, [1 x <20 x i32>] %indices, <20 x i1> %m, <20 x i32> %at)

  %wide = zext <20 x i32> %at to <20 x i64>
  %places = insertvalue [1 x <20 x i64>] poison, <20 x i64> %wide, 0
  call void @memref.scatter.row(%Row %r0, [1 x <20 x i64>] %places, <20 x i1> %m, <20 x i32> %mixed)
  store <20 x i32> %mixed, PTR %i32, align 4
  ret void
}

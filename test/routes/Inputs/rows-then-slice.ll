; bmg: a slice that starts inside a row of a two-dimensional read.
; rows: 16
; result: 8 i64 %r
declare i64 @_Z13get_global_idj(i32)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %x.row = mul i64 %row, 128
  %x.offset = add i64 %x.row, 86016
  %x.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %x.offset
  %x.place = bitcast i8 addrspace(1)* %x.byte to <32 x i32> addrspace(1)*
  %x = load <32 x i32>, <32 x i32> addrspace(1)* %x.place, align 4
  %s = shufflevector <32 x i32> %x, <32 x i32> undef, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 8, i32 9, i32 10, i32 11, i32 16, i32 17, i32 18, i32 19, i32 24, i32 25, i32 26, i32 27>
  %w = zext <16 x i32> %s to <16 x i64>
  %r = shufflevector <16 x i64> %w, <16 x i64> undef, <8 x i32> <i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  %r.row = mul i64 %row, 64
  %r.offset = add i64 %r.row, 0
  %r.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %r.offset
  %r.place = bitcast i8 addrspace(1)* %r.byte to <8 x i64> addrspace(1)*
  store <8 x i64> %r, <8 x i64> addrspace(1)* %r.place, align 8
  ret void
}

; bmg: both halves of a vector get the same uneven constant added.
; rows: 16
; result: 8 i32 %r
declare i64 @_Z13get_global_idj(i32)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %x.row = mul i64 %row, 32
  %x.offset = add i64 %x.row, 86016
  %x.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %x.offset
  %x.place = bitcast i8 addrspace(1)* %x.byte to <8 x i32> addrspace(1)*
  %x = load <8 x i32>, <8 x i32> addrspace(1)* %x.place, align 4
  %lo = shufflevector <8 x i32> %x, <8 x i32> undef, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %hi = shufflevector <8 x i32> %x, <8 x i32> undef, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %a = add <4 x i32> %lo, <i32 1, i32 2, i32 3, i32 4>
  %b = add <4 x i32> %hi, <i32 1, i32 2, i32 3, i32 4>
  %r = shufflevector <4 x i32> %a, <4 x i32> %b, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r.row = mul i64 %row, 32
  %r.offset = add i64 %r.row, 0
  %r.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %r.offset
  %r.place = bitcast i8 addrspace(1)* %r.byte to <8 x i32> addrspace(1)*
  store <8 x i32> %r, <8 x i32> addrspace(1)* %r.place, align 4
  ret void
}

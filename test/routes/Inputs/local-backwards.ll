; bmg: local memory is indexed backwards.
; rows: 16
; result: 1 i32 %r
declare i64 @_Z13get_global_idj(i32)
@table = internal addrspace(3) global [2048 x i8] undef, align 4
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %x.row = mul i64 %row, 4
  %x.offset = add i64 %x.row, 86016
  %x.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %x.offset
  %x.place = bitcast i8 addrspace(1)* %x.byte to i32 addrspace(1)*
  %x = load i32, i32 addrspace(1)* %x.place, align 4
  %own = trunc i64 %row to i32
  %step = shl i32 %own, 2
  %back = sub i32 60, %step
  %to.byte = getelementptr [2048 x i8], [2048 x i8] addrspace(3)* @table, i32 0, i32 %back
  %to = bitcast i8 addrspace(3)* %to.byte to i32 addrspace(3)*
  store volatile i32 %x, i32 addrspace(3)* %to
  %turned = xor i32 %step, 60
  %from.byte = getelementptr [2048 x i8], [2048 x i8] addrspace(3)* @table, i32 0, i32 %turned
  %from = bitcast i8 addrspace(3)* %from.byte to i32 addrspace(3)*
  %r = load volatile i32, i32 addrspace(3)* %from
  %r.row = mul i64 %row, 4
  %r.offset = add i64 %r.row, 0
  %r.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %r.offset
  %r.place = bitcast i8 addrspace(1)* %r.byte to i32 addrspace(1)*
  store i32 %r, i32 addrspace(1)* %r.place, align 4
  ret void
}

; bmg: a phi has both zeros.
; rows: 16
; result: 1 float %r
declare i64 @_Z13get_global_idj(i32)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %i.row = mul i64 %row, 4
  %i.offset = add i64 %i.row, 86016
  %i.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %i.offset
  %i.place = bitcast i8 addrspace(1)* %i.byte to i32 addrspace(1)*
  %i = load i32, i32 addrspace(1)* %i.place, align 4
  %x.row = mul i64 %row, 4
  %x.offset = add i64 %x.row, 184320
  %x.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %x.offset
  %x.place = bitcast i8 addrspace(1)* %x.byte to float addrspace(1)*
  %x = load float, float addrspace(1)* %x.place, align 4
  %spare = getelementptr i8, i8 addrspace(1)* %out, i64 4100
  %negative = icmp slt i32 %i, 0
  br i1 %negative, label %one, label %other
  one:
  store volatile i8 0, i8 addrspace(1)* %spare
  br label %join
  other:
  store volatile i8 0, i8 addrspace(1)* %spare
  %odd = trunc i32 %i to i1
  br i1 %odd, label %third, label %join
  third:
  store volatile i8 0, i8 addrspace(1)* %spare
  br label %join
  join:
  %r = phi float [-0.0, %one], [0.0, %other], [%x, %third]
  %r.row = mul i64 %row, 4
  %r.offset = add i64 %r.row, 0
  %r.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %r.offset
  %r.place = bitcast i8 addrspace(1)* %r.byte to float addrspace(1)*
  store float %r, float addrspace(1)* %r.place, align 4
  ret void
}

; bmg: the top bit of two floats together is cleared.
; rows: 16
; result: 2 float %r
; result: 1 double %q
declare i64 @_Z13get_global_idj(i32)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %x.row = mul i64 %row, 8
  %x.offset = add i64 %x.row, 184320
  %x.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %x.offset
  %x.place = bitcast i8 addrspace(1)* %x.byte to <2 x float> addrspace(1)*
  %x = load <2 x float>, <2 x float> addrspace(1)* %x.place, align 4
  %y.row = mul i64 %row, 8
  %y.offset = add i64 %y.row, 217088
  %y.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %y.offset
  %y.place = bitcast i8 addrspace(1)* %y.byte to double addrspace(1)*
  %y = load double, double addrspace(1)* %y.place, align 8
  %b = bitcast <2 x float> %x to i64
  %c = and i64 %b, 9223372036854775807
  %d = bitcast i64 %c to <2 x float>
  %r = fadd <2 x float> %d, %x
  %e = bitcast double %y to <2 x i32>
  %f = and <2 x i32> %e, <i32 2147483647, i32 2147483647>
  %g = bitcast <2 x i32> %f to double
  %q = fadd double %g, %y
  %r.row = mul i64 %row, 8
  %r.offset = add i64 %r.row, 0
  %r.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %r.offset
  %r.place = bitcast i8 addrspace(1)* %r.byte to <2 x float> addrspace(1)*
  store <2 x float> %r, <2 x float> addrspace(1)* %r.place, align 4
  %q.row = mul i64 %row, 8
  %q.offset = add i64 %q.row, 4096
  %q.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %q.offset
  %q.place = bitcast i8 addrspace(1)* %q.byte to double addrspace(1)*
  store double %q, double addrspace(1)* %q.place, align 8
  ret void
}

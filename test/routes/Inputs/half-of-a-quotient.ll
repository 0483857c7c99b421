; Only one of the two lanes of a quotient is read.
; rows: 64
; result: 1 i64 quotient
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %bytes = getelementptr i8, i8 addrspace(1)* %in, i64 98304
  %pairs = bitcast i8 addrspace(1)* %bytes to <2 x i64> addrspace(1)*
  %first = getelementptr <2 x i64>, <2 x i64> addrspace(1)* %pairs, i64 %row
  %second = getelementptr <2 x i64>, <2 x i64> addrspace(1)* %first, i64 256
  %x = load <2 x i64>, <2 x i64> addrspace(1)* %first, align 8
  %y = load <2 x i64>, <2 x i64> addrspace(1)* %second, align 8
  %is_zero = icmp eq <2 x i64> %y, zeroinitializer
  %dividend = select <2 x i1> %is_zero, <2 x i64> <i64 1, i64 1>, <2 x i64> %x
  %divisor = select <2 x i1> %is_zero, <2 x i64> <i64 1, i64 1>, <2 x i64> %y
  %quotient = udiv <2 x i64> %dividend, %divisor
  %lane = extractelement <2 x i64> %quotient, i32 0
  %sum = add i64 %lane, %row
  %results = bitcast i8 addrspace(1)* %out to i64 addrspace(1)*
  %place = getelementptr i64, i64 addrspace(1)* %results, i64 %row
  store i64 %sum, i64 addrspace(1)* %place, align 8
  ret void
}

; Lane 12 alone is read of a shift by an extended mask, which the back end makes a predicated shift.
; rows: 32
; result: 1 i32 lane
; result: 16 i32 amounts
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %bytes = getelementptr i8, i8 addrspace(1)* %in, i64 65536
  %rows = bitcast i8 addrspace(1)* %bytes to <16 x i32> addrspace(1)*
  %first = getelementptr <16 x i32>, <16 x i32> addrspace(1)* %rows, i64 %row
  %second = getelementptr <16 x i32>, <16 x i32> addrspace(1)* %first, i64 64
  %x = load <16 x i32>, <16 x i32> addrspace(1)* %first, align 4
  %y = load <16 x i32>, <16 x i32> addrspace(1)* %second, align 4
  %mask = icmp slt <16 x i32> %y, %x
  %amounts = zext <16 x i1> %mask to <16 x i32>
  %shifted = shl <16 x i32> %x, %amounts
  %lane = extractelement <16 x i32> %shifted, i32 12
  %lanes = bitcast i8 addrspace(1)* %out to i32 addrspace(1)*
  %place = getelementptr i32, i32 addrspace(1)* %lanes, i64 %row
  store i32 %lane, i32 addrspace(1)* %place, align 4
  %results = bitcast i8 addrspace(1)* %out to <16 x i32> addrspace(1)*
  %own = getelementptr <16 x i32>, <16 x i32> addrspace(1)* %results, i64 %row
  %other = getelementptr <16 x i32>, <16 x i32> addrspace(1)* %own, i64 64
  %negated = sub <16 x i32> zeroinitializer, %amounts
  store <16 x i32> %negated, <16 x i32> addrspace(1)* %other, align 4
  ret void
}

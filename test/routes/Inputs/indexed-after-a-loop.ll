; bmg: element 18 of a load is lost on the way to a later block
; rows: 16
; result: 1 i32 the last lane
; result: 1 i32 the loop's result
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %at = mul i64 %row, 4
  %start = getelementptr i8, i8 addrspace(1)* %in, i64 %at
  %from = getelementptr i8, i8 addrspace(1)* %start, i64 65536
  %whole = bitcast i8 addrspace(1)* %from to <19 x i32> addrspace(1)*
  %vector = load <19 x i32>, <19 x i32> addrspace(1)* %whole, align 4
  %short = trunc i64 %row to i32
  %lane = add i32 %short, 3
  %end = urem i32 1000, %lane
  br label %head
head:
  %power = phi i32 [ 1, %entry ], [ %next, %head ]
  %next = mul i32 %power, 3
  %goes_on = icmp ult i32 %power, %end
  br i1 %goes_on, label %head, label %exit
exit:
  %element = extractelement <19 x i32> %vector, i32 %lane
  %first = getelementptr i8, i8 addrspace(1)* %out, i64 %at
  %one = bitcast i8 addrspace(1)* %first to i32 addrspace(1)*
  store i32 %element, i32 addrspace(1)* %one
  %other = getelementptr i32, i32 addrspace(1)* %one, i64 1024
  store i32 %next, i32 addrspace(1)* %other
  ret void
}

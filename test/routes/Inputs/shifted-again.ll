; bmg: i16 shifted(1) i16 > shifted(1) i16 > shifted(1) i16 > shifted(1) i16: element 0 is 4, not 16
; rows: 512
; result: 1 i16 i16 shifted(1) i16 > shifted(1) i16 > shifted(1) i16 > shifted(1) i16
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 2
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 36864
  %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
  %v5 = load i16, i16 addrspace(1)* %v4, align 2
  %v6 = shl i16 1, %v5
  %v7 = shl i16 1, %v6
  %v8 = shl i16 1, %v7
  %v9 = shl i16 1, %v8
  %v10 = mul i64 %row, 2
  %v11 = getelementptr i8, i8 addrspace(1)* %out, i64 %v10
  %v12 = getelementptr i8, i8 addrspace(1)* %v11, i64 0
  %v13 = bitcast i8 addrspace(1)* %v12 to i16 addrspace(1)*
  store i16 %v9, i16 addrspace(1)* %v13, align 2
  ret void
}

;? ; rows: 512
;? ; result: 1 i16 i16 shifted(1) i16 > shifted(1) i16 > shifted(1) i16 > shifted(1) i16
;? declare i64 @_Z13get_global_idj(i32)
;? 
;? @doubt = global i8 0
;? define void @note(i1 %holds, i8 %doubt) {
;?   %old = load i8, i8* @doubt
;?   %added = select i1 %holds, i8 %doubt, i8 0
;?   %new = or i8 %old, %added
;?   store i8 %new, i8* @doubt
;?   ret void
;? }
;? define void @keep(i8 addrspace(1)* %out, i64 %row, i64 %result) {
;?   %doubt = load i8, i8* @doubt
;?   %start = mul i64 %result, 512
;?   %own = add i64 %start, %row
;?   %offset = add i64 %own, 4096
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 2
;?   %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 36864
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
;?   %v5 = load i16, i16 addrspace(1)* %v4, align 2
;?   %v6 = icmp uge i16 %v5, 16
;?   call void @note(i1 %v6, i8 1)
;?   %v7 = shl i16 1, %v5
;?   %v8 = freeze i16 %v7
;?   %v9 = icmp uge i16 %v8, 16
;?   call void @note(i1 %v9, i8 1)
;?   %v10 = shl i16 1, %v8
;?   %v11 = freeze i16 %v10
;?   %v12 = icmp uge i16 %v11, 16
;?   call void @note(i1 %v12, i8 1)
;?   %v13 = shl i16 1, %v11
;?   %v14 = freeze i16 %v13
;?   %v15 = icmp uge i16 %v14, 16
;?   call void @note(i1 %v15, i8 1)
;?   %v16 = shl i16 1, %v14
;?   %v17 = freeze i16 %v16
;?   %v18 = mul i64 %row, 2
;?   %v19 = getelementptr i8, i8 addrspace(1)* %out, i64 %v18
;?   %v20 = getelementptr i8, i8 addrspace(1)* %v19, i64 0
;?   %v21 = bitcast i8 addrspace(1)* %v20 to i16 addrspace(1)*
;?   store i16 %v17, i16 addrspace(1)* %v21, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

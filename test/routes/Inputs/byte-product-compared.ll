; bmg: i8 mul i8 > icmp slt(0) i1: element 15 is 3, not 7
; rows: 32
; result: 16 i32 i8 mul i8 > icmp slt(0) i1
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 16
  %v2 = add i64 %v1, 0
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i8> addrspace(1)*
  %v5 = load <16 x i8>, <16 x i8> addrspace(1)* %v4, align 1
  %v6 = mul i64 %row, 16
  %v7 = add i64 %v6, 4096
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = bitcast i8 addrspace(1)* %v8 to <16 x i8> addrspace(1)*
  %v10 = load <16 x i8>, <16 x i8> addrspace(1)* %v9, align 1
  %v11 = mul <16 x i8> %v5, %v10
  %v12 = icmp slt <16 x i8> %v11, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
  %v13 = select <16 x i1> %v12, <16 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <16 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v14 = mul i64 %row, 64
  %v15 = add i64 %v14, 0
  %v16 = getelementptr i8, i8 addrspace(1)* %out, i64 %v15
  %v17 = bitcast i8 addrspace(1)* %v16 to <16 x i32> addrspace(1)*
  store <16 x i32> %v13, <16 x i32> addrspace(1)* %v17, align 4
  ret void
}

;? ; rows: 512
;? ; result: 1 i32 i8 mul i8 > icmp slt(0) i1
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
;?   %v1 = mul i64 %row, 1
;?   %v2 = add i64 %v1, 0
;?   %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i8 addrspace(1)*
;?   %v5 = load i8, i8 addrspace(1)* %v4, align 1
;?   %v6 = mul i64 %row, 1
;?   %v7 = add i64 %v6, 4096
;?   %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
;?   %v9 = bitcast i8 addrspace(1)* %v8 to i8 addrspace(1)*
;?   %v10 = load i8, i8 addrspace(1)* %v9, align 1
;?   %v11 = mul i8 %v5, %v10
;?   %v12 = icmp slt i8 %v11, 0
;?   %v13 = select i1 %v12, i32 7, i32 3
;?   %v14 = mul i64 %row, 4
;?   %v15 = add i64 %v14, 0
;?   %v16 = getelementptr i8, i8 addrspace(1)* %out, i64 %v15
;?   %v17 = bitcast i8 addrspace(1)* %v16 to i32 addrspace(1)*
;?   store i32 %v13, i32 addrspace(1)* %v17, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

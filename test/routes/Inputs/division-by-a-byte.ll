; tgl: i8 zext i16 > sdiv#1 i16 > select#1 i16: element 4 is 6527, not 0
; rows: 512
; result: 1 i16 i8 zext i16 > sdiv#1 i16 > select#1 i16
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 1
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to i8 addrspace(1)*
  %v5 = load i8, i8 addrspace(1)* %v4, align 1
  %v6 = zext i8 %v5 to i16
  %v7 = mul i64 %row, 2
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = getelementptr i8, i8 addrspace(1)* %v8, i64 36864
  %v10 = bitcast i8 addrspace(1)* %v9 to i16 addrspace(1)*
  %v11 = load i16, i16 addrspace(1)* %v10, align 2
  %v12 = sdiv i16 %v11, %v6
  %v13 = mul i64 %row, 1
  %v14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13
  %v15 = getelementptr i8, i8 addrspace(1)* %v14, i64 8192
  %v16 = bitcast i8 addrspace(1)* %v15 to i8 addrspace(1)*
  %v17 = load i8, i8 addrspace(1)* %v16, align 1
  %v18 = icmp sgt i8 %v17, 2
  %v19 = mul i64 %row, 2
  %v20 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19
  %v21 = getelementptr i8, i8 addrspace(1)* %v20, i64 45056
  %v22 = bitcast i8 addrspace(1)* %v21 to i16 addrspace(1)*
  %v23 = load i16, i16 addrspace(1)* %v22, align 2
  %v24 = select i1 %v18, i16 %v12, i16 %v23
  %v25 = mul i64 %row, 2
  %v26 = getelementptr i8, i8 addrspace(1)* %out, i64 %v25
  %v27 = getelementptr i8, i8 addrspace(1)* %v26, i64 0
  %v28 = bitcast i8 addrspace(1)* %v27 to i16 addrspace(1)*
  store i16 %v24, i16 addrspace(1)* %v28, align 2
  ret void
}

;? ; rows: 512
;? ; result: 1 i16 i8 zext i16 > sdiv#1 i16 > select#1 i16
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
;?   %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i8 addrspace(1)*
;?   %v5 = load i8, i8 addrspace(1)* %v4, align 1
;?   %v6 = zext i8 %v5 to i16
;?   %v7 = mul i64 %row, 2
;?   %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
;?   %v9 = getelementptr i8, i8 addrspace(1)* %v8, i64 36864
;?   %v10 = bitcast i8 addrspace(1)* %v9 to i16 addrspace(1)*
;?   %v11 = load i16, i16 addrspace(1)* %v10, align 2
;?   %v12 = icmp eq i16 %v6, 0
;?   %v13 = icmp eq i16 %v11, -32768
;?   %v14 = icmp eq i16 %v6, -1
;?   %v15 = and i1 %v13, %v14
;?   %v16 = or i1 %v12, %v15
;?   call void @note(i1 %v16, i8 1)
;?   %v17 = select i1 %v16, i16 1, i16 %v11
;?   %v18 = select i1 %v16, i16 1, i16 %v6
;?   %v19 = sdiv i16 %v17, %v18
;?   %v20 = mul i64 %row, 1
;?   %v21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20
;?   %v22 = getelementptr i8, i8 addrspace(1)* %v21, i64 8192
;?   %v23 = bitcast i8 addrspace(1)* %v22 to i8 addrspace(1)*
;?   %v24 = load i8, i8 addrspace(1)* %v23, align 1
;?   %v25 = icmp sgt i8 %v24, 2
;?   %v26 = mul i64 %row, 2
;?   %v27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26
;?   %v28 = getelementptr i8, i8 addrspace(1)* %v27, i64 45056
;?   %v29 = bitcast i8 addrspace(1)* %v28 to i16 addrspace(1)*
;?   %v30 = load i16, i16 addrspace(1)* %v29, align 2
;?   %v31 = select i1 %v25, i16 %v19, i16 %v30
;?   %v32 = mul i64 %row, 2
;?   %v33 = getelementptr i8, i8 addrspace(1)* %out, i64 %v32
;?   %v34 = getelementptr i8, i8 addrspace(1)* %v33, i64 0
;?   %v35 = bitcast i8 addrspace(1)* %v34 to i16 addrspace(1)*
;?   store i16 %v31, i16 addrspace(1)* %v35, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

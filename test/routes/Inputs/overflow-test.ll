; mtl: ocloc aborts on the high half of a product that is compared with zero
; rows: 512
; result: 1 i32 i32 idiom(zext-mulh) i64 > icmp eq(0) i1
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 4
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 65536
  %v4 = bitcast i8 addrspace(1)* %v3 to i32 addrspace(1)*
  %v5 = load i32, i32 addrspace(1)* %v4, align 4
  %v6 = mul i64 %row, 4
  %v7 = getelementptr i8, i8 addrspace(1)* %in, i64 %v6
  %v8 = getelementptr i8, i8 addrspace(1)* %v7, i64 69632
  %v9 = bitcast i8 addrspace(1)* %v8 to i32 addrspace(1)*
  %v10 = load i32, i32 addrspace(1)* %v9, align 4
  %v11 = zext i32 %v5 to i64
  %v12 = zext i32 %v10 to i64
  %v13 = mul i64 %v11, %v12
  %v14 = lshr i64 %v13, 32
  %v15 = icmp eq i64 %v14, 0
  %v16 = select i1 %v15, i32 7, i32 3
  %v17 = mul i64 %row, 4
  %v18 = getelementptr i8, i8 addrspace(1)* %out, i64 %v17
  %v19 = getelementptr i8, i8 addrspace(1)* %v18, i64 0
  %v20 = bitcast i8 addrspace(1)* %v19 to i32 addrspace(1)*
  store i32 %v16, i32 addrspace(1)* %v20, align 4
  ret void
}

;? ; rows: 512
;? ; result: 1 i32 i32 idiom(zext-mulh) i64 > icmp eq(0) i1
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
;?   %v1 = mul i64 %row, 4
;?   %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 65536
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i32 addrspace(1)*
;?   %v5 = load i32, i32 addrspace(1)* %v4, align 4
;?   %v6 = mul i64 %row, 4
;?   %v7 = getelementptr i8, i8 addrspace(1)* %in, i64 %v6
;?   %v8 = getelementptr i8, i8 addrspace(1)* %v7, i64 69632
;?   %v9 = bitcast i8 addrspace(1)* %v8 to i32 addrspace(1)*
;?   %v10 = load i32, i32 addrspace(1)* %v9, align 4
;?   %v11 = zext i32 %v5 to i64
;?   %v12 = zext i32 %v10 to i64
;?   %v13 = mul i64 %v11, %v12
;?   %v14 = lshr i64 %v13, 32
;?   %v15 = icmp eq i64 %v14, 0
;?   %v16 = select i1 %v15, i32 7, i32 3
;?   %v17 = mul i64 %row, 4
;?   %v18 = getelementptr i8, i8 addrspace(1)* %out, i64 %v17
;?   %v19 = getelementptr i8, i8 addrspace(1)* %v18, i64 0
;?   %v20 = bitcast i8 addrspace(1)* %v19 to i32 addrspace(1)*
;?   store i32 %v16, i32 addrspace(1)* %v20, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; tgl: i64 icmp sge i1 > sext i64 > sext i64 > sub i64 > select i64 > zext i64 > icmp ne i1: element 1 is 7, not 3
; rows: 32
; result: 16 i32 i64 icmp sge i1 > sext i64 > sext i64 > sub i64 > select i64 > zext i64 > icmp ne i1
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 128
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 106496
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i64> addrspace(1)*
  %v5 = load <16 x i64>, <16 x i64> addrspace(1)* %v4, align 128
  %v6 = mul i64 %row, 128
  %v7 = getelementptr i8, i8 addrspace(1)* %in, i64 %v6
  %v8 = getelementptr i8, i8 addrspace(1)* %v7, i64 102400
  %v9 = bitcast i8 addrspace(1)* %v8 to <16 x i64> addrspace(1)*
  %v10 = load <16 x i64>, <16 x i64> addrspace(1)* %v9, align 128
  %v11 = icmp sge <16 x i64> %v5, %v10
  %v12 = sext <16 x i1> %v11 to <16 x i64>
  %v13 = mul i64 %row, 16
  %v14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13
  %v15 = getelementptr i8, i8 addrspace(1)* %v14, i64 4096
  %v16 = bitcast i8 addrspace(1)* %v15 to <16 x i8> addrspace(1)*
  %v17 = load <16 x i8>, <16 x i8> addrspace(1)* %v16, align 16
  %v18 = icmp sgt <16 x i8> %v17, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v19 = sext <16 x i1> %v18 to <16 x i64>
  %v20 = sub <16 x i64> %v12, %v19
  %v21 = select <16 x i1> %v11, <16 x i64> %v12, <16 x i64> %v20
  %v22 = zext <16 x i1> %v11 to <16 x i64>
  %v23 = icmp ne <16 x i64> %v22, %v21
  %v24 = select <16 x i1> %v23, <16 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <16 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v25 = mul i64 %row, 64
  %v26 = getelementptr i8, i8 addrspace(1)* %out, i64 %v25
  %v27 = getelementptr i8, i8 addrspace(1)* %v26, i64 0
  %v28 = bitcast i8 addrspace(1)* %v27 to <16 x i32> addrspace(1)*
  store <16 x i32> %v24, <16 x i32> addrspace(1)* %v28, align 64
  ret void
}

;? ; rows: 512
;? ; result: 1 i32 i64 icmp sge i1 > sext i64 > sext i64 > sub i64 > select i64 > zext i64 > icmp ne i1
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
;?   %v1 = mul i64 %row, 8
;?   %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 106496
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i64 addrspace(1)*
;?   %v5 = load i64, i64 addrspace(1)* %v4, align 8
;?   %v6 = mul i64 %row, 8
;?   %v7 = getelementptr i8, i8 addrspace(1)* %in, i64 %v6
;?   %v8 = getelementptr i8, i8 addrspace(1)* %v7, i64 102400
;?   %v9 = bitcast i8 addrspace(1)* %v8 to i64 addrspace(1)*
;?   %v10 = load i64, i64 addrspace(1)* %v9, align 8
;?   %v11 = icmp sge i64 %v5, %v10
;?   %v12 = sext i1 %v11 to i64
;?   %v13 = mul i64 %row, 1
;?   %v14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13
;?   %v15 = getelementptr i8, i8 addrspace(1)* %v14, i64 4096
;?   %v16 = bitcast i8 addrspace(1)* %v15 to i8 addrspace(1)*
;?   %v17 = load i8, i8 addrspace(1)* %v16, align 1
;?   %v18 = icmp sgt i8 %v17, 2
;?   %v19 = sext i1 %v18 to i64
;?   %v20 = sub i64 %v12, %v19
;?   %v21 = select i1 %v11, i64 %v12, i64 %v20
;?   %v22 = zext i1 %v11 to i64
;?   %v23 = icmp ne i64 %v22, %v21
;?   %v24 = select i1 %v23, i32 7, i32 3
;?   %v25 = mul i64 %row, 4
;?   %v26 = getelementptr i8, i8 addrspace(1)* %out, i64 %v25
;?   %v27 = getelementptr i8, i8 addrspace(1)* %v26, i64 0
;?   %v28 = bitcast i8 addrspace(1)* %v27 to i32 addrspace(1)*
;?   store i32 %v24, i32 addrspace(1)* %v28, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

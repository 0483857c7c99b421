; icllp: i8 sext i32 > and(65535) i32: element 2 is -1, not 65535
; rows: 32
; result: 16 i32 i8 sext i32 > and(65535) i32
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 16
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i8> addrspace(1)*
  %v5 = load <16 x i8>, <16 x i8> addrspace(1)* %v4, align 16
  %v6 = sext <16 x i8> %v5 to <16 x i32>
  %v7 = and <16 x i32> %v6, <i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535>
  %v8 = mul i64 %row, 64
  %v9 = getelementptr i8, i8 addrspace(1)* %out, i64 %v8
  %v10 = getelementptr i8, i8 addrspace(1)* %v9, i64 0
  %v11 = bitcast i8 addrspace(1)* %v10 to <16 x i32> addrspace(1)*
  store <16 x i32> %v7, <16 x i32> addrspace(1)* %v11, align 64
  ret void
}

;? ; rows: 512
;? ; result: 1 i32 i8 sext i32 > and(65535) i32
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
;?   %v6 = sext i8 %v5 to i32
;?   %v7 = and i32 %v6, 65535
;?   %v8 = mul i64 %row, 4
;?   %v9 = getelementptr i8, i8 addrspace(1)* %out, i64 %v8
;?   %v10 = getelementptr i8, i8 addrspace(1)* %v9, i64 0
;?   %v11 = bitcast i8 addrspace(1)* %v10 to i32 addrspace(1)*
;?   store i32 %v7, i32 addrspace(1)* %v11, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

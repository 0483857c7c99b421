; icllp: i32 and(127) i32 > sdiv(-3) i32: element 2 is 0, not -42
; rows: 32
; result: 16 i32 i32 and(127) i32 > sdiv(-3) i32
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = add i64 %v1, 65536
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i32> addrspace(1)*
  %v5 = load <16 x i32>, <16 x i32> addrspace(1)* %v4, align 4
  %v6 = and <16 x i32> %v5, <i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127, i32 127>
  %v7 = sdiv <16 x i32> %v6, <i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3, i32 -3>
  %v8 = mul i64 %row, 64
  %v9 = add i64 %v8, 0
  %v10 = getelementptr i8, i8 addrspace(1)* %out, i64 %v9
  %v11 = bitcast i8 addrspace(1)* %v10 to <16 x i32> addrspace(1)*
  store <16 x i32> %v7, <16 x i32> addrspace(1)* %v11, align 4
  ret void
}

;? ; rows: 512
;? ; result: 1 i32 i32 and(127) i32 > sdiv(-3) i32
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
;?   %v2 = add i64 %v1, 65536
;?   %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i32 addrspace(1)*
;?   %v5 = load i32, i32 addrspace(1)* %v4, align 4
;?   %v6 = and i32 %v5, 127
;?   %v7 = sdiv i32 %v6, -3
;?   %v8 = mul i64 %row, 4
;?   %v9 = add i64 %v8, 0
;?   %v10 = getelementptr i8, i8 addrspace(1)* %out, i64 %v9
;?   %v11 = bitcast i8 addrspace(1)* %v10 to i32 addrspace(1)*
;?   store i32 %v7, i32 addrspace(1)* %v11, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

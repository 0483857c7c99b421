; bmg: i16 add(-1) i16 > uadd.overflows i1: element 1 is 7, not 3
; rows: 512
; result: 1 i32 i16 add(-1) i16 > uadd.overflows i1
declare i64 @_Z13get_global_idj(i32)
declare {i16,i1} @llvm.uadd.with.overflow.i16(i16, i16)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 2
  %v2 = add i64 %v1, 32768
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
  %v5 = load i16, i16 addrspace(1)* %v4, align 2
  %v6 = add i16 %v5, -1
  %v7 = mul i64 %row, 2
  %v8 = add i64 %v7, 36864
  %v9 = getelementptr i8, i8 addrspace(1)* %in, i64 %v8
  %v10 = bitcast i8 addrspace(1)* %v9 to i16 addrspace(1)*
  %v11 = load i16, i16 addrspace(1)* %v10, align 2
  %v12 = call {i16,i1} @llvm.uadd.with.overflow.i16(i16 %v6, i16 %v11)
  %v13 = extractvalue {i16,i1} %v12, 1
  %v14 = select i1 %v13, i32 7, i32 3
  %v15 = mul i64 %row, 4
  %v16 = add i64 %v15, 0
  %v17 = getelementptr i8, i8 addrspace(1)* %out, i64 %v16
  %v18 = bitcast i8 addrspace(1)* %v17 to i32 addrspace(1)*
  store i32 %v14, i32 addrspace(1)* %v18, align 4
  ret void
}

;? ; rows: 512
;? ; result: 1 i32 i16 add(-1) i16 > uadd.overflows i1
;? declare i64 @_Z13get_global_idj(i32)
;? declare {i16,i1} @llvm.uadd.with.overflow.i16(i16, i16)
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
;?   %v2 = add i64 %v1, 32768
;?   %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
;?   %v5 = load i16, i16 addrspace(1)* %v4, align 2
;?   %v6 = add i16 %v5, -1
;?   %v7 = mul i64 %row, 2
;?   %v8 = add i64 %v7, 36864
;?   %v9 = getelementptr i8, i8 addrspace(1)* %in, i64 %v8
;?   %v10 = bitcast i8 addrspace(1)* %v9 to i16 addrspace(1)*
;?   %v11 = load i16, i16 addrspace(1)* %v10, align 2
;?   %v12 = call {i16,i1} @llvm.uadd.with.overflow.i16(i16 %v6, i16 %v11)
;?   %v13 = extractvalue {i16,i1} %v12, 1
;?   %v14 = select i1 %v13, i32 7, i32 3
;?   %v15 = mul i64 %row, 4
;?   %v16 = add i64 %v15, 0
;?   %v17 = getelementptr i8, i8 addrspace(1)* %out, i64 %v16
;?   %v18 = bitcast i8 addrspace(1)* %v17 to i32 addrspace(1)*
;?   store i32 %v14, i32 addrspace(1)* %v18, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

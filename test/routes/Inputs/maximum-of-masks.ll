; bmg: i1 zext i8 > zext i8 > umax i8: error: cannot build the kernel "f": ocloc failed with exit status: 245 | Compilation from IR - skipping loading of FCL | IGC: internal compiler error
; rows: 512
; result: 1 i8 i1 zext i8 > zext i8 > umax i8
declare i64 @_Z13get_global_idj(i32)
declare i8 @llvm.umax.i8(i8, i8)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 1
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 4096
  %v4 = bitcast i8 addrspace(1)* %v3 to i8 addrspace(1)*
  %v5 = load i8, i8 addrspace(1)* %v4, align 1
  %v6 = icmp sgt i8 %v5, 2
  %v7 = zext i1 %v6 to i8
  %v8 = mul i64 %row, 1
  %v9 = getelementptr i8, i8 addrspace(1)* %in, i64 %v8
  %v10 = getelementptr i8, i8 addrspace(1)* %v9, i64 8192
  %v11 = bitcast i8 addrspace(1)* %v10 to i8 addrspace(1)*
  %v12 = load i8, i8 addrspace(1)* %v11, align 1
  %v13 = icmp sgt i8 %v12, 2
  %v14 = zext i1 %v13 to i8
  %v15 = call i8 @llvm.umax.i8(i8 %v7, i8 %v14)
  %v16 = mul i64 %row, 1
  %v17 = getelementptr i8, i8 addrspace(1)* %out, i64 %v16
  %v18 = getelementptr i8, i8 addrspace(1)* %v17, i64 0
  %v19 = bitcast i8 addrspace(1)* %v18 to i8 addrspace(1)*
  store i8 %v15, i8 addrspace(1)* %v19, align 1
  ret void
}

;? ; rows: 512
;? ; result: 1 i8 i1 zext i8 > zext i8 > umax i8
;? declare i64 @_Z13get_global_idj(i32)
;? declare i8 @llvm.umax.i8(i8, i8)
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
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 4096
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i8 addrspace(1)*
;?   %v5 = load i8, i8 addrspace(1)* %v4, align 1
;?   %v6 = icmp sgt i8 %v5, 2
;?   %v7 = zext i1 %v6 to i8
;?   %v8 = mul i64 %row, 1
;?   %v9 = getelementptr i8, i8 addrspace(1)* %in, i64 %v8
;?   %v10 = getelementptr i8, i8 addrspace(1)* %v9, i64 8192
;?   %v11 = bitcast i8 addrspace(1)* %v10 to i8 addrspace(1)*
;?   %v12 = load i8, i8 addrspace(1)* %v11, align 1
;?   %v13 = icmp sgt i8 %v12, 2
;?   %v14 = zext i1 %v13 to i8
;?   %v15 = call i8 @llvm.umax.i8(i8 %v7, i8 %v14)
;?   %v16 = mul i64 %row, 1
;?   %v17 = getelementptr i8, i8 addrspace(1)* %out, i64 %v16
;?   %v18 = getelementptr i8, i8 addrspace(1)* %v17, i64 0
;?   %v19 = bitcast i8 addrspace(1)* %v18 to i8 addrspace(1)*
;?   store i8 %v15, i8 addrspace(1)* %v19, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

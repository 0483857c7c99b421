; pvc: half fptosi i32 > idiom(csel) i32: element 15 is 65535, not -138310
; rows: 512
; result: 1 i32 half fptosi i32 > idiom(csel) i32
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 2
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 131072
  %v4 = bitcast i8 addrspace(1)* %v3 to half addrspace(1)*
  %v5 = load half, half addrspace(1)* %v4, align 2
  %v6 = fptosi half %v5 to i32
  %v7 = mul i64 %row, 4
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = getelementptr i8, i8 addrspace(1)* %v8, i64 69632
  %v10 = bitcast i8 addrspace(1)* %v9 to i32 addrspace(1)*
  %v11 = load i32, i32 addrspace(1)* %v10, align 4
  %v12 = mul i64 %row, 4
  %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
  %v14 = getelementptr i8, i8 addrspace(1)* %v13, i64 73728
  %v15 = bitcast i8 addrspace(1)* %v14 to i32 addrspace(1)*
  %v16 = load i32, i32 addrspace(1)* %v15, align 4
  %v17 = icmp slt i32 %v6, 0
  %v18 = select i1 %v17, i32 %v11, i32 %v16
  %v19 = mul i64 %row, 4
  %v20 = getelementptr i8, i8 addrspace(1)* %out, i64 %v19
  %v21 = getelementptr i8, i8 addrspace(1)* %v20, i64 0
  %v22 = bitcast i8 addrspace(1)* %v21 to i32 addrspace(1)*
  store i32 %v18, i32 addrspace(1)* %v22, align 4
  ret void
}

;? ; rows: 512
;? ; result: 1 i32 half fptosi i32 > idiom(csel) i32
;? declare i64 @_Z13get_global_idj(i32)
;? declare half @llvm.fabs.f16(half)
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
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 131072
;?   %v4 = bitcast i8 addrspace(1)* %v3 to half addrspace(1)*
;?   %v5 = load half, half addrspace(1)* %v4, align 2
;?   %v6 = fcmp ult half %v5, 0xC0EFFC0000000000
;?   %v7 = fcmp oge half %v5, 0x7FF0000000000000
;?   %v8 = or i1 %v6, %v7
;?   call void @note(i1 %v8, i8 1)
;?   %v9 = fptosi half %v5 to i32
;?   %v10 = call half @llvm.fabs.f16(half %v5)
;?   %v11 = fcmp ole half %v10, 0x3F10000000000000
;?   %v12 = fcmp one half %v10, 0x0000000000000000
;?   %v13 = and i1 %v11, %v12
;?   call void @note(i1 %v13, i8 2)
;?   %v14 = freeze i32 %v9
;?   %v15 = mul i64 %row, 4
;?   %v16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15
;?   %v17 = getelementptr i8, i8 addrspace(1)* %v16, i64 69632
;?   %v18 = bitcast i8 addrspace(1)* %v17 to i32 addrspace(1)*
;?   %v19 = load i32, i32 addrspace(1)* %v18, align 4
;?   %v20 = mul i64 %row, 4
;?   %v21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20
;?   %v22 = getelementptr i8, i8 addrspace(1)* %v21, i64 73728
;?   %v23 = bitcast i8 addrspace(1)* %v22 to i32 addrspace(1)*
;?   %v24 = load i32, i32 addrspace(1)* %v23, align 4
;?   %v25 = icmp slt i32 %v14, 0
;?   %v26 = select i1 %v25, i32 %v19, i32 %v24
;?   %v27 = mul i64 %row, 4
;?   %v28 = getelementptr i8, i8 addrspace(1)* %out, i64 %v27
;?   %v29 = getelementptr i8, i8 addrspace(1)* %v28, i64 0
;?   %v30 = bitcast i8 addrspace(1)* %v29 to i32 addrspace(1)*
;?   store i32 %v26, i32 addrspace(1)* %v30, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

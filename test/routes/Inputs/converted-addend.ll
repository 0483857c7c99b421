; tgl: float fptosi i16 > zext-mad#2 i16: element 3 is 20, not 19
; rows: 32
; result: 16 i16 float fptosi i16 > zext-mad#2 i16
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 163840
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x float> addrspace(1)*
  %v5 = load <16 x float>, <16 x float> addrspace(1)* %v4, align 64
  %v6 = fptosi <16 x float> %v5 to <16 x i16>
  %v7 = mul i64 %row, 16
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = getelementptr i8, i8 addrspace(1)* %v8, i64 4096
  %v10 = bitcast i8 addrspace(1)* %v9 to <16 x i8> addrspace(1)*
  %v11 = load <16 x i8>, <16 x i8> addrspace(1)* %v10, align 16
  %v12 = mul i64 %row, 16
  %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
  %v14 = getelementptr i8, i8 addrspace(1)* %v13, i64 8192
  %v15 = bitcast i8 addrspace(1)* %v14 to <16 x i8> addrspace(1)*
  %v16 = load <16 x i8>, <16 x i8> addrspace(1)* %v15, align 16
  %v17 = zext <16 x i8> %v11 to <16 x i16>
  %v18 = zext <16 x i8> %v16 to <16 x i16>
  %v19 = mul <16 x i16> %v17, %v18
  %v20 = add <16 x i16> %v19, %v6
  %v21 = mul i64 %row, 32
  %v22 = getelementptr i8, i8 addrspace(1)* %out, i64 %v21
  %v23 = getelementptr i8, i8 addrspace(1)* %v22, i64 0
  %v24 = bitcast i8 addrspace(1)* %v23 to <16 x i16> addrspace(1)*
  store <16 x i16> %v20, <16 x i16> addrspace(1)* %v24, align 32
  ret void
}

;? ; rows: 512
;? ; result: 1 i16 float fptosi i16 > zext-mad#2 i16
;? declare i64 @_Z13get_global_idj(i32)
;? declare float @llvm.fabs.f32(float)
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
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 163840
;?   %v4 = bitcast i8 addrspace(1)* %v3 to float addrspace(1)*
;?   %v5 = load float, float addrspace(1)* %v4, align 4
;?   %v6 = fcmp ult float %v5, 0xC0E0000000000000
;?   %v7 = fcmp oge float %v5, 0x40E0000000000000
;?   %v8 = or i1 %v6, %v7
;?   call void @note(i1 %v8, i8 1)
;?   %v9 = fptosi float %v5 to i16
;?   %v10 = call float @llvm.fabs.f32(float %v5)
;?   %v11 = fcmp ole float %v10, 0x3810000000000000
;?   %v12 = fcmp one float %v10, 0x0000000000000000
;?   %v13 = and i1 %v11, %v12
;?   call void @note(i1 %v13, i8 2)
;?   %v14 = freeze i16 %v9
;?   %v15 = mul i64 %row, 1
;?   %v16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15
;?   %v17 = getelementptr i8, i8 addrspace(1)* %v16, i64 4096
;?   %v18 = bitcast i8 addrspace(1)* %v17 to i8 addrspace(1)*
;?   %v19 = load i8, i8 addrspace(1)* %v18, align 1
;?   %v20 = mul i64 %row, 1
;?   %v21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20
;?   %v22 = getelementptr i8, i8 addrspace(1)* %v21, i64 8192
;?   %v23 = bitcast i8 addrspace(1)* %v22 to i8 addrspace(1)*
;?   %v24 = load i8, i8 addrspace(1)* %v23, align 1
;?   %v25 = zext i8 %v19 to i16
;?   %v26 = zext i8 %v24 to i16
;?   %v27 = mul i16 %v25, %v26
;?   %v28 = add i16 %v27, %v14
;?   %v29 = mul i64 %row, 2
;?   %v30 = getelementptr i8, i8 addrspace(1)* %out, i64 %v29
;?   %v31 = getelementptr i8, i8 addrspace(1)* %v30, i64 0
;?   %v32 = bitcast i8 addrspace(1)* %v31 to i16 addrspace(1)*
;?   store i16 %v28, i16 addrspace(1)* %v32, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

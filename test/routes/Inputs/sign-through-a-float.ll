; bmg: i16 sitofp float > fptosi i32 > uitofp float: element 2 is -1.0, not 4294967296.0
; rows: 32
; result: 16 float i16 sitofp float > fptosi i32 > uitofp float
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 32768
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i16> addrspace(1)*
  %v5 = load <16 x i16>, <16 x i16> addrspace(1)* %v4, align 32
  %v6 = sitofp <16 x i16> %v5 to <16 x float>
  %v7 = fptosi <16 x float> %v6 to <16 x i32>
  %v8 = uitofp <16 x i32> %v7 to <16 x float>
  %v9 = mul i64 %row, 64
  %v10 = getelementptr i8, i8 addrspace(1)* %out, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 0
  %v12 = bitcast i8 addrspace(1)* %v11 to <16 x float> addrspace(1)*
  store <16 x float> %v8, <16 x float> addrspace(1)* %v12, align 64
  ret void
}

;? ; rows: 512
;? ; result: 1 float i16 sitofp float > fptosi i32 > uitofp float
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
;?   %v1 = mul i64 %row, 2
;?   %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 32768
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
;?   %v5 = load i16, i16 addrspace(1)* %v4, align 2
;?   %v6 = sitofp i16 %v5 to float
;?   %v7 = call float @llvm.fabs.f32(float %v6)
;?   %v8 = fcmp ole float %v7, 0x3810000000000000
;?   %v9 = fcmp one float %v7, 0x0000000000000000
;?   %v10 = and i1 %v8, %v9
;?   call void @note(i1 %v10, i8 2)
;?   %v11 = fcmp ult float %v6, 0xC1E0000000000000
;?   %v12 = fcmp oge float %v6, 0x41E0000000000000
;?   %v13 = or i1 %v11, %v12
;?   call void @note(i1 %v13, i8 1)
;?   %v14 = fptosi float %v6 to i32
;?   %v15 = call float @llvm.fabs.f32(float %v6)
;?   %v16 = fcmp ole float %v15, 0x3810000000000000
;?   %v17 = fcmp one float %v15, 0x0000000000000000
;?   %v18 = and i1 %v16, %v17
;?   call void @note(i1 %v18, i8 2)
;?   %v19 = freeze i32 %v14
;?   %v20 = uitofp i32 %v19 to float
;?   %v21 = call float @llvm.fabs.f32(float %v20)
;?   %v22 = fcmp ole float %v21, 0x3810000000000000
;?   %v23 = fcmp one float %v21, 0x0000000000000000
;?   %v24 = and i1 %v22, %v23
;?   call void @note(i1 %v24, i8 2)
;?   %v25 = mul i64 %row, 4
;?   %v26 = getelementptr i8, i8 addrspace(1)* %out, i64 %v25
;?   %v27 = getelementptr i8, i8 addrspace(1)* %v26, i64 0
;?   %v28 = bitcast i8 addrspace(1)* %v27 to float addrspace(1)*
;?   store float %v20, float addrspace(1)* %v28, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

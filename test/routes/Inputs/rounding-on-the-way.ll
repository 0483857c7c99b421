; bmg: half fptosi i32 > uitofp float > fptosi i64: element 3 is 4294967295, not 4294967296
; rows: 32
; result: 16 i64 half fptosi i32 > uitofp float > fptosi i64
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 131072
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x half> addrspace(1)*
  %v5 = load <16 x half>, <16 x half> addrspace(1)* %v4, align 32
  %v6 = fptosi <16 x half> %v5 to <16 x i32>
  %v7 = uitofp <16 x i32> %v6 to <16 x float>
  %v8 = fptosi <16 x float> %v7 to <16 x i64>
  %v9 = mul i64 %row, 128
  %v10 = getelementptr i8, i8 addrspace(1)* %out, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 0
  %v12 = bitcast i8 addrspace(1)* %v11 to <16 x i64> addrspace(1)*
  store <16 x i64> %v8, <16 x i64> addrspace(1)* %v12, align 128
  ret void
}

;? ; rows: 512
;? ; result: 1 i64 half fptosi i32 > uitofp float > fptosi i64
;? declare i64 @_Z13get_global_idj(i32)
;? declare float @llvm.fabs.f32(float)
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
;?   %v15 = uitofp i32 %v14 to float
;?   %v16 = call float @llvm.fabs.f32(float %v15)
;?   %v17 = fcmp ole float %v16, 0x3810000000000000
;?   %v18 = fcmp one float %v16, 0x0000000000000000
;?   %v19 = and i1 %v17, %v18
;?   call void @note(i1 %v19, i8 2)
;?   %v20 = fcmp ult float %v15, 0xC3E0000000000000
;?   %v21 = fcmp oge float %v15, 0x43E0000000000000
;?   %v22 = or i1 %v20, %v21
;?   call void @note(i1 %v22, i8 1)
;?   %v23 = fptosi float %v15 to i64
;?   %v24 = call float @llvm.fabs.f32(float %v15)
;?   %v25 = fcmp ole float %v24, 0x3810000000000000
;?   %v26 = fcmp one float %v24, 0x0000000000000000
;?   %v27 = and i1 %v25, %v26
;?   call void @note(i1 %v27, i8 2)
;?   %v28 = freeze i64 %v23
;?   %v29 = mul i64 %row, 8
;?   %v30 = getelementptr i8, i8 addrspace(1)* %out, i64 %v29
;?   %v31 = getelementptr i8, i8 addrspace(1)* %v30, i64 0
;?   %v32 = bitcast i8 addrspace(1)* %v31 to i64 addrspace(1)*
;?   store i64 %v28, i64 addrspace(1)* %v32, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

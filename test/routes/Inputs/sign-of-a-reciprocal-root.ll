; icllp: float idiom(rsqrt) float > relu float: element 2 is -inf, not 0.0
; rows: 512
; result: 1 float float idiom(rsqrt) float > relu float
declare i64 @_Z13get_global_idj(i32)
declare float @llvm.sqrt.f32(float)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 4
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 163840
  %v4 = bitcast i8 addrspace(1)* %v3 to float addrspace(1)*
  %v5 = load float, float addrspace(1)* %v4, align 4
  %v6 = call float @llvm.sqrt.f32(float %v5)
  %v7 = fdiv float 0x3FF0000000000000, %v6
  %v8 = fcmp olt float %v7, 0x0000000000000000
  %v9 = select i1 %v8, float 0x0000000000000000, float %v7
  %v10 = mul i64 %row, 4
  %v11 = getelementptr i8, i8 addrspace(1)* %out, i64 %v10
  %v12 = getelementptr i8, i8 addrspace(1)* %v11, i64 0
  %v13 = bitcast i8 addrspace(1)* %v12 to float addrspace(1)*
  store float %v9, float addrspace(1)* %v13, align 4
  ret void
}

;? ; rows: 512
;? ; result: 1 float float idiom(rsqrt) float > relu float
;? declare i64 @_Z13get_global_idj(i32)
;? declare float @llvm.fabs.f32(float)
;? declare float @llvm.sqrt.f32(float)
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
;?   %v6 = call float @llvm.sqrt.f32(float %v5)
;?   %v7 = fdiv float 0x3FF0000000000000, %v6
;?   %v8 = call float @llvm.fabs.f32(float %v5)
;?   %v9 = fcmp ole float %v8, 0x3810000000000000
;?   %v10 = fcmp one float %v8, 0x0000000000000000
;?   %v11 = and i1 %v9, %v10
;?   call void @note(i1 %v11, i8 2)
;?   %v12 = call float @llvm.fabs.f32(float %v7)
;?   %v13 = fcmp ole float %v12, 0x3810000000000000
;?   %v14 = fcmp one float %v12, 0x0000000000000000
;?   %v15 = and i1 %v13, %v14
;?   call void @note(i1 %v15, i8 2)
;?   %v16 = fcmp olt float %v7, 0x0000000000000000
;?   %v17 = select i1 %v16, float 0x0000000000000000, float %v7
;?   %v18 = call float @llvm.fabs.f32(float %v7)
;?   %v19 = fcmp ole float %v18, 0x3810000000000000
;?   %v20 = fcmp one float %v18, 0x0000000000000000
;?   %v21 = and i1 %v19, %v20
;?   call void @note(i1 %v21, i8 2)
;?   %v22 = call float @llvm.fabs.f32(float %v17)
;?   %v23 = fcmp ole float %v22, 0x3810000000000000
;?   %v24 = fcmp one float %v22, 0x0000000000000000
;?   %v25 = and i1 %v23, %v24
;?   call void @note(i1 %v25, i8 2)
;?   %v26 = mul i64 %row, 4
;?   %v27 = getelementptr i8, i8 addrspace(1)* %out, i64 %v26
;?   %v28 = getelementptr i8, i8 addrspace(1)* %v27, i64 0
;?   %v29 = bitcast i8 addrspace(1)* %v28 to float addrspace(1)*
;?   store float %v17, float addrspace(1)* %v29, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; pvc: i64 trunc i32 > bitcast float > fdiv#1 float: element 5 is NaN, not inf
; rows: 32
; result: 16 float i64 trunc i32 > bitcast float > fdiv#1 float
declare i64 @_Z13get_global_idj(i32)


define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 128
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 98304
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i64> addrspace(1)*
  %v5 = load <16 x i64>, <16 x i64> addrspace(1)* %v4, align 128
  %v6 = trunc <16 x i64> %v5 to <16 x i32>
  %v7 = bitcast <16 x i32> %v6 to <16 x float>
  %v8 = mul i64 %row, 64
  %v9 = getelementptr i8, i8 addrspace(1)* %in, i64 %v8
  %v10 = getelementptr i8, i8 addrspace(1)* %v9, i64 167936
  %v11 = bitcast i8 addrspace(1)* %v10 to <16 x float> addrspace(1)*
  %v12 = load <16 x float>, <16 x float> addrspace(1)* %v11, align 64
  %v13 = fdiv <16 x float> %v12, %v7
  %v14 = mul i64 %row, 64
  %v15 = getelementptr i8, i8 addrspace(1)* %out, i64 %v14
  %v16 = getelementptr i8, i8 addrspace(1)* %v15, i64 0
  %v17 = bitcast i8 addrspace(1)* %v16 to <16 x float> addrspace(1)*
  store <16 x float> %v13, <16 x float> addrspace(1)* %v17, align 64
  ret void
}

;? ; rows: 512
;? ; result: 1 float i64 trunc i32 > bitcast float > fdiv#1 float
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
;?   %v1 = mul i64 %row, 8
;?   %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 98304
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i64 addrspace(1)*
;?   %v5 = load i64, i64 addrspace(1)* %v4, align 8
;?   %v6 = trunc i64 %v5 to i32
;?   %v7 = bitcast i32 %v6 to float
;?   %v8 = fcmp uno float %v7, %v7
;?   call void @note(i1 %v8, i8 1)
;?   %v9 = bitcast i32 %v6 to float
;?   %v10 = call float @llvm.fabs.f32(float %v9)
;?   %v11 = fcmp ole float %v10, 0x3810000000000000
;?   %v12 = fcmp one float %v10, 0x0000000000000000
;?   %v13 = and i1 %v11, %v12
;?   call void @note(i1 %v13, i8 2)
;?   %v14 = freeze float %v9
;?   %v15 = mul i64 %row, 4
;?   %v16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15
;?   %v17 = getelementptr i8, i8 addrspace(1)* %v16, i64 167936
;?   %v18 = bitcast i8 addrspace(1)* %v17 to float addrspace(1)*
;?   %v19 = load float, float addrspace(1)* %v18, align 4
;?   %v20 = fdiv float %v19, %v14
;?   %v21 = call float @llvm.fabs.f32(float %v19)
;?   %v22 = fcmp ole float %v21, 0x3810000000000000
;?   %v23 = fcmp one float %v21, 0x0000000000000000
;?   %v24 = and i1 %v22, %v23
;?   call void @note(i1 %v24, i8 2)
;?   %v25 = call float @llvm.fabs.f32(float %v14)
;?   %v26 = fcmp ole float %v25, 0x3810000000000000
;?   %v27 = fcmp one float %v25, 0x0000000000000000
;?   %v28 = and i1 %v26, %v27
;?   call void @note(i1 %v28, i8 2)
;?   %v29 = call float @llvm.fabs.f32(float %v20)
;?   %v30 = fcmp ole float %v29, 0x3810000000000000
;?   %v31 = fcmp one float %v29, 0x0000000000000000
;?   %v32 = and i1 %v30, %v31
;?   call void @note(i1 %v32, i8 2)
;?   %v33 = mul i64 %row, 4
;?   %v34 = getelementptr i8, i8 addrspace(1)* %out, i64 %v33
;?   %v35 = getelementptr i8, i8 addrspace(1)* %v34, i64 0
;?   %v36 = bitcast i8 addrspace(1)* %v35 to float addrspace(1)*
;?   store float %v20, float addrspace(1)* %v36, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

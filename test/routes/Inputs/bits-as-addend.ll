; ptl: i16 sext i32 > bitcast float > fma#2 float: element 3 is 5.396474838256836, not 3.396475076675415
; rows: 32
; result: 16 float i16 sext i32 > bitcast float > fma#2 float
declare i64 @_Z13get_global_idj(i32)
declare <16 x float> @llvm.fma.v16f32(<16 x float>, <16 x float>, <16 x float>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 32768
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i16> addrspace(1)*
  %v5 = load <16 x i16>, <16 x i16> addrspace(1)* %v4, align 32
  %v6 = sext <16 x i16> %v5 to <16 x i32>
  %v7 = bitcast <16 x i32> %v6 to <16 x float>
  %v8 = mul i64 %row, 64
  %v9 = getelementptr i8, i8 addrspace(1)* %in, i64 %v8
  %v10 = getelementptr i8, i8 addrspace(1)* %v9, i64 167936
  %v11 = bitcast i8 addrspace(1)* %v10 to <16 x float> addrspace(1)*
  %v12 = load <16 x float>, <16 x float> addrspace(1)* %v11, align 64
  %v13 = mul i64 %row, 64
  %v14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13
  %v15 = getelementptr i8, i8 addrspace(1)* %v14, i64 172032
  %v16 = bitcast i8 addrspace(1)* %v15 to <16 x float> addrspace(1)*
  %v17 = load <16 x float>, <16 x float> addrspace(1)* %v16, align 64
  %v18 = call <16 x float> @llvm.fma.v16f32(<16 x float> %v12, <16 x float> %v17, <16 x float> %v7)
  %v19 = mul i64 %row, 64
  %v20 = getelementptr i8, i8 addrspace(1)* %out, i64 %v19
  %v21 = getelementptr i8, i8 addrspace(1)* %v20, i64 0
  %v22 = bitcast i8 addrspace(1)* %v21 to <16 x float> addrspace(1)*
  store <16 x float> %v18, <16 x float> addrspace(1)* %v22, align 64
  ret void
}

;? ; rows: 512
;? ; result: 1 float i16 sext i32 > bitcast float > fma#2 float
;? declare i64 @_Z13get_global_idj(i32)
;? declare float @llvm.fabs.f32(float)
;? declare float @llvm.fma.f32(float, float, float)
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
;?   %v6 = sext i16 %v5 to i32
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
;?   %v20 = mul i64 %row, 4
;?   %v21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20
;?   %v22 = getelementptr i8, i8 addrspace(1)* %v21, i64 172032
;?   %v23 = bitcast i8 addrspace(1)* %v22 to float addrspace(1)*
;?   %v24 = load float, float addrspace(1)* %v23, align 4
;?   %v25 = call float @llvm.fma.f32(float %v19, float %v24, float %v14)
;?   %v26 = call float @llvm.fabs.f32(float %v19)
;?   %v27 = fcmp ole float %v26, 0x3810000000000000
;?   %v28 = fcmp one float %v26, 0x0000000000000000
;?   %v29 = and i1 %v27, %v28
;?   call void @note(i1 %v29, i8 2)
;?   %v30 = call float @llvm.fabs.f32(float %v24)
;?   %v31 = fcmp ole float %v30, 0x3810000000000000
;?   %v32 = fcmp one float %v30, 0x0000000000000000
;?   %v33 = and i1 %v31, %v32
;?   call void @note(i1 %v33, i8 2)
;?   %v34 = call float @llvm.fabs.f32(float %v14)
;?   %v35 = fcmp ole float %v34, 0x3810000000000000
;?   %v36 = fcmp one float %v34, 0x0000000000000000
;?   %v37 = and i1 %v35, %v36
;?   call void @note(i1 %v37, i8 2)
;?   %v38 = call float @llvm.fabs.f32(float %v25)
;?   %v39 = fcmp ole float %v38, 0x3810000000000000
;?   %v40 = fcmp one float %v38, 0x0000000000000000
;?   %v41 = and i1 %v39, %v40
;?   call void @note(i1 %v41, i8 2)
;?   %v42 = mul i64 %row, 4
;?   %v43 = getelementptr i8, i8 addrspace(1)* %out, i64 %v42
;?   %v44 = getelementptr i8, i8 addrspace(1)* %v43, i64 0
;?   %v45 = bitcast i8 addrspace(1)* %v44 to float addrspace(1)*
;?   store float %v25, float addrspace(1)* %v45, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; opencl: i1 select float > fma#2 float: element 316 is 0.0, not -0.0
; rows: 128
; result: 4 float i1 select float > fma#2 float
declare i64 @_Z13get_global_idj(i32)
declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 4
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <4 x i8> addrspace(1)*
  %v5 = load <4 x i8>, <4 x i8> addrspace(1)* %v4, align 4
  %v6 = icmp sgt <4 x i8> %v5, <i8 2, i8 2, i8 2, i8 2>
  %v7 = mul i64 %row, 16
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = getelementptr i8, i8 addrspace(1)* %v8, i64 167936
  %v10 = bitcast i8 addrspace(1)* %v9 to <4 x float> addrspace(1)*
  %v11 = load <4 x float>, <4 x float> addrspace(1)* %v10, align 16
  %v12 = mul i64 %row, 16
  %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
  %v14 = getelementptr i8, i8 addrspace(1)* %v13, i64 172032
  %v15 = bitcast i8 addrspace(1)* %v14 to <4 x float> addrspace(1)*
  %v16 = load <4 x float>, <4 x float> addrspace(1)* %v15, align 16
  %v17 = select <4 x i1> %v6, <4 x float> %v11, <4 x float> %v16
  %v18 = mul i64 %row, 16
  %v19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v18
  %v20 = getelementptr i8, i8 addrspace(1)* %v19, i64 176128
  %v21 = bitcast i8 addrspace(1)* %v20 to <4 x float> addrspace(1)*
  %v22 = load <4 x float>, <4 x float> addrspace(1)* %v21, align 16
  %v23 = mul i64 %row, 16
  %v24 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23
  %v25 = getelementptr i8, i8 addrspace(1)* %v24, i64 180224
  %v26 = bitcast i8 addrspace(1)* %v25 to <4 x float> addrspace(1)*
  %v27 = load <4 x float>, <4 x float> addrspace(1)* %v26, align 16
  %v28 = call <4 x float> @llvm.fma.v4f32(<4 x float> %v22, <4 x float> %v27, <4 x float> %v17)
  %v29 = mul i64 %row, 16
  %v30 = getelementptr i8, i8 addrspace(1)* %out, i64 %v29
  %v31 = getelementptr i8, i8 addrspace(1)* %v30, i64 0
  %v32 = bitcast i8 addrspace(1)* %v31 to <4 x float> addrspace(1)*
  store <4 x float> %v28, <4 x float> addrspace(1)* %v32, align 16
  ret void
}

;? ; rows: 512
;? ; result: 1 float i1 select float > fma#2 float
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
;?   %v1 = mul i64 %row, 1
;?   %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i8 addrspace(1)*
;?   %v5 = load i8, i8 addrspace(1)* %v4, align 1
;?   %v6 = icmp sgt i8 %v5, 2
;?   %v7 = mul i64 %row, 4
;?   %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
;?   %v9 = getelementptr i8, i8 addrspace(1)* %v8, i64 167936
;?   %v10 = bitcast i8 addrspace(1)* %v9 to float addrspace(1)*
;?   %v11 = load float, float addrspace(1)* %v10, align 4
;?   %v12 = mul i64 %row, 4
;?   %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
;?   %v14 = getelementptr i8, i8 addrspace(1)* %v13, i64 172032
;?   %v15 = bitcast i8 addrspace(1)* %v14 to float addrspace(1)*
;?   %v16 = load float, float addrspace(1)* %v15, align 4
;?   %v17 = select i1 %v6, float %v11, float %v16
;?   %v18 = call float @llvm.fabs.f32(float %v11)
;?   %v19 = fcmp ole float %v18, 0x3810000000000000
;?   %v20 = fcmp one float %v18, 0x0000000000000000
;?   %v21 = and i1 %v19, %v20
;?   call void @note(i1 %v21, i8 2)
;?   %v22 = call float @llvm.fabs.f32(float %v16)
;?   %v23 = fcmp ole float %v22, 0x3810000000000000
;?   %v24 = fcmp one float %v22, 0x0000000000000000
;?   %v25 = and i1 %v23, %v24
;?   call void @note(i1 %v25, i8 2)
;?   %v26 = call float @llvm.fabs.f32(float %v17)
;?   %v27 = fcmp ole float %v26, 0x3810000000000000
;?   %v28 = fcmp one float %v26, 0x0000000000000000
;?   %v29 = and i1 %v27, %v28
;?   call void @note(i1 %v29, i8 2)
;?   %v30 = mul i64 %row, 4
;?   %v31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v30
;?   %v32 = getelementptr i8, i8 addrspace(1)* %v31, i64 176128
;?   %v33 = bitcast i8 addrspace(1)* %v32 to float addrspace(1)*
;?   %v34 = load float, float addrspace(1)* %v33, align 4
;?   %v35 = mul i64 %row, 4
;?   %v36 = getelementptr i8, i8 addrspace(1)* %in, i64 %v35
;?   %v37 = getelementptr i8, i8 addrspace(1)* %v36, i64 180224
;?   %v38 = bitcast i8 addrspace(1)* %v37 to float addrspace(1)*
;?   %v39 = load float, float addrspace(1)* %v38, align 4
;?   %v40 = call float @llvm.fma.f32(float %v34, float %v39, float %v17)
;?   %v41 = call float @llvm.fabs.f32(float %v34)
;?   %v42 = fcmp ole float %v41, 0x3810000000000000
;?   %v43 = fcmp one float %v41, 0x0000000000000000
;?   %v44 = and i1 %v42, %v43
;?   call void @note(i1 %v44, i8 2)
;?   %v45 = call float @llvm.fabs.f32(float %v39)
;?   %v46 = fcmp ole float %v45, 0x3810000000000000
;?   %v47 = fcmp one float %v45, 0x0000000000000000
;?   %v48 = and i1 %v46, %v47
;?   call void @note(i1 %v48, i8 2)
;?   %v49 = call float @llvm.fabs.f32(float %v17)
;?   %v50 = fcmp ole float %v49, 0x3810000000000000
;?   %v51 = fcmp one float %v49, 0x0000000000000000
;?   %v52 = and i1 %v50, %v51
;?   call void @note(i1 %v52, i8 2)
;?   %v53 = call float @llvm.fabs.f32(float %v40)
;?   %v54 = fcmp ole float %v53, 0x3810000000000000
;?   %v55 = fcmp one float %v53, 0x0000000000000000
;?   %v56 = and i1 %v54, %v55
;?   call void @note(i1 %v56, i8 2)
;?   %v57 = mul i64 %row, 4
;?   %v58 = getelementptr i8, i8 addrspace(1)* %out, i64 %v57
;?   %v59 = getelementptr i8, i8 addrspace(1)* %v58, i64 0
;?   %v60 = bitcast i8 addrspace(1)* %v59 to float addrspace(1)*
;?   store float %v40, float addrspace(1)* %v60, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

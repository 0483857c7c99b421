; dg2: a lane beside the inserted one is junk
; spills forced
; rows: 4
; result: 8 i32 %v28
; result: 16 i32 %v11
; result: 16 i32 %v23
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = add i64 %v1, 86272
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i32> addrspace(1)*
  %v5 = load <16 x i32>, <16 x i32> addrspace(1)* %v4, align 4
  %v6 = mul i64 %row, 4
  %v7 = add i64 %v6, 90624
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = bitcast i8 addrspace(1)* %v8 to i32 addrspace(1)*
  %v10 = load i32, i32 addrspace(1)* %v9, align 4
  %v11 = insertelement <16 x i32> %v5, i32 %v10, i32 0
  %v12 = mul i64 %row, 68
  %v13 = add i64 %v12, 95168
  %v14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13
  %v15 = bitcast i8 addrspace(1)* %v14 to <17 x i32> addrspace(1)*
  %v16 = load <17 x i32>, <17 x i32> addrspace(1)* %v15, align 4
  %v17 = extractelement <17 x i32> %v16, i32 16
  %v18 = mul i64 %row, 64
  %v19 = add i64 %v18, 91072
  %v20 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19
  %v21 = bitcast i8 addrspace(1)* %v20 to <16 x i32> addrspace(1)*
  %v22 = load <16 x i32>, <16 x i32> addrspace(1)* %v21, align 64
  %v23 = insertelement <16 x i32> %v22, i32 %v17, i32 0
  %v24 = mul i64 %row, 32
  %v25 = add i64 %v24, 86400
  %v26 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25
  %v27 = bitcast i8 addrspace(1)* %v26 to <8 x i32> addrspace(1)*
  %v28 = load <8 x i32>, <8 x i32> addrspace(1)* %v27, align 4
  %v29 = mul i64 %row, 32
  %v30 = add i64 %v29, 0
  %v31 = getelementptr i8, i8 addrspace(1)* %out, i64 %v30
  %v32 = bitcast i8 addrspace(1)* %v31 to <8 x i32> addrspace(1)*
  store <8 x i32> %v28, <8 x i32> addrspace(1)* %v32, align 32
  %v33 = mul i64 %row, 64
  %v34 = add i64 %v33, 4096
  %v35 = getelementptr i8, i8 addrspace(1)* %out, i64 %v34
  %v36 = bitcast i8 addrspace(1)* %v35 to <16 x i32> addrspace(1)*
  store <16 x i32> %v11, <16 x i32> addrspace(1)* %v36, align 4
  %v37 = mul i64 %row, 64
  %v38 = add i64 %v37, 8192
  %v39 = getelementptr i8, i8 addrspace(1)* %out, i64 %v38
  %v40 = bitcast i8 addrspace(1)* %v39 to <16 x i32> addrspace(1)*
  store <16 x i32> %v23, <16 x i32> addrspace(1)* %v40, align 64
  ret void
}

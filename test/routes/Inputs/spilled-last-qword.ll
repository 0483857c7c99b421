; dg2: the start of the next spilled vector is junk
; spills forced
; rows: 4
; result: 8 i32 %v5
; result: 72 i8 %v17
; result: 72 i8 %v38
; result: 8 i32 %v26
; result: 72 i8 %v55
; result: 8 i32 %v43
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = add i64 %v1, 86272
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i32> addrspace(1)*
  %v5 = load <8 x i32>, <8 x i32> addrspace(1)* %v4, align 4
  %v6 = mul i64 %row, 72
  %v7 = add i64 %v6, 20512
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = bitcast i8 addrspace(1)* %v8 to <72 x i8> addrspace(1)*
  %v10 = load <72 x i8>, <72 x i8> addrspace(1)* %v9, align 8
  %v11 = mul i64 %row, 1
  %v12 = add i64 %v11, 24768
  %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
  %v14 = bitcast i8 addrspace(1)* %v13 to i8 addrspace(1)*
  %v15 = load i8, i8 addrspace(1)* %v14, align 1
  %v16 = and i8 %v15, 63
  %v17 = insertelement <72 x i8> %v10, i8 %v15, i8 %v16
  %v18 = mul i64 %row, 32
  %v19 = add i64 %v18, 0
  %v20 = getelementptr i8, i8 addrspace(1)* %out, i64 %v19
  %v21 = bitcast i8 addrspace(1)* %v20 to <8 x i32> addrspace(1)*
  store <8 x i32> %v5, <8 x i32> addrspace(1)* %v21, align 32
  %v22 = mul i64 %row, 32
  %v23 = add i64 %v22, 86976
  %v24 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23
  %v25 = bitcast i8 addrspace(1)* %v24 to <8 x i32> addrspace(1)*
  %v26 = load <8 x i32>, <8 x i32> addrspace(1)* %v25, align 32
  %v27 = mul i64 %row, 72
  %v28 = add i64 %v27, 20504
  %v29 = getelementptr i8, i8 addrspace(1)* %in, i64 %v28
  %v30 = bitcast i8 addrspace(1)* %v29 to <72 x i8> addrspace(1)*
  %v31 = load <72 x i8>, <72 x i8> addrspace(1)* %v30, align 8
  %v32 = mul i64 %row, 1
  %v33 = add i64 %v32, 24768
  %v34 = getelementptr i8, i8 addrspace(1)* %in, i64 %v33
  %v35 = bitcast i8 addrspace(1)* %v34 to i8 addrspace(1)*
  %v36 = load i8, i8 addrspace(1)* %v35, align 1
  %v37 = and i8 %v36, 63
  %v38 = insertelement <72 x i8> %v31, i8 %v36, i8 %v37
  %v39 = mul i64 %row, 32
  %v40 = add i64 %v39, 86016
  %v41 = getelementptr i8, i8 addrspace(1)* %in, i64 %v40
  %v42 = bitcast i8 addrspace(1)* %v41 to <8 x i32> addrspace(1)*
  %v43 = load <8 x i32>, <8 x i32> addrspace(1)* %v42, align 32
  %v44 = mul i64 %row, 72
  %v45 = add i64 %v44, 20528
  %v46 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45
  %v47 = bitcast i8 addrspace(1)* %v46 to <72 x i8> addrspace(1)*
  %v48 = load <72 x i8>, <72 x i8> addrspace(1)* %v47, align 8
  %v49 = mul i64 %row, 1
  %v50 = add i64 %v49, 24576
  %v51 = getelementptr i8, i8 addrspace(1)* %in, i64 %v50
  %v52 = bitcast i8 addrspace(1)* %v51 to i8 addrspace(1)*
  %v53 = load i8, i8 addrspace(1)* %v52, align 1
  %v54 = and i8 %v53, 63
  %v55 = insertelement <72 x i8> %v48, i8 %v53, i8 %v54
  %v56 = mul i64 %row, 72
  %v57 = add i64 %v56, 4096
  %v58 = getelementptr i8, i8 addrspace(1)* %out, i64 %v57
  %v59 = bitcast i8 addrspace(1)* %v58 to <72 x i8> addrspace(1)*
  store <72 x i8> %v17, <72 x i8> addrspace(1)* %v59, align 8
  %v60 = mul i64 %row, 72
  %v61 = add i64 %v60, 8192
  %v62 = getelementptr i8, i8 addrspace(1)* %out, i64 %v61
  %v63 = bitcast i8 addrspace(1)* %v62 to <72 x i8> addrspace(1)*
  store <72 x i8> %v38, <72 x i8> addrspace(1)* %v63, align 1
  %v64 = mul i64 %row, 32
  %v65 = add i64 %v64, 12288
  %v66 = getelementptr i8, i8 addrspace(1)* %out, i64 %v65
  %v67 = bitcast i8 addrspace(1)* %v66 to <8 x i32> addrspace(1)*
  store <8 x i32> %v26, <8 x i32> addrspace(1)* %v67, align 4
  %v68 = mul i64 %row, 72
  %v69 = add i64 %v68, 16384
  %v70 = getelementptr i8, i8 addrspace(1)* %out, i64 %v69
  %v71 = bitcast i8 addrspace(1)* %v70 to <72 x i8> addrspace(1)*
  store <72 x i8> %v55, <72 x i8> addrspace(1)* %v71, align 8
  %v72 = mul i64 %row, 32
  %v73 = add i64 %v72, 20480
  %v74 = getelementptr i8, i8 addrspace(1)* %out, i64 %v73
  %v75 = bitcast i8 addrspace(1)* %v74 to <8 x i32> addrspace(1)*
  store <8 x i32> %v43, <8 x i32> addrspace(1)* %v75, align 4
  ret void
}

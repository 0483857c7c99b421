; dg2: %v13: element 0 is 70368744177535, not 4294967167
; rows: 4
; result: 1 i64 %v13
; result: 1 i32 %v12
; result: 1 i64 %v34
; result: 1 i32 %v33
; result: 4 i64 %v55
; result: 4 i32 %v54
; result: 4 i64 %v76
; result: 4 i32 %v75
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 4
  %v2 = add i64 %v1, 73856
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to i32 addrspace(1)*
  %v5 = load i32, i32 addrspace(1)* %v4, align 4
  %v6 = mul i64 %row, 8
  %v7 = add i64 %v6, 103360
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = bitcast i8 addrspace(1)* %v8 to i64 addrspace(1)*
  %v10 = load i64, i64 addrspace(1)* %v9, align 8
  %v11 = sext i32 %v5 to i64
  %v12 = mul i32 %v5, %v5
  %v13 = add i64 %v11, %v10
  %v14 = mul i64 %row, 8
  %v15 = add i64 %v14, 0
  %v16 = getelementptr i8, i8 addrspace(1)* %out, i64 %v15
  %v17 = bitcast i8 addrspace(1)* %v16 to i64 addrspace(1)*
  store i64 %v13, i64 addrspace(1)* %v17, align 8
  %v18 = mul i64 %row, 4
  %v19 = add i64 %v18, 4096
  %v20 = getelementptr i8, i8 addrspace(1)* %out, i64 %v19
  %v21 = bitcast i8 addrspace(1)* %v20 to i32 addrspace(1)*
  store i32 %v12, i32 addrspace(1)* %v21, align 4
  %v22 = mul i64 %row, 4
  %v23 = add i64 %v22, 78016
  %v24 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23
  %v25 = bitcast i8 addrspace(1)* %v24 to i32 addrspace(1)*
  %v26 = load i32, i32 addrspace(1)* %v25, align 4
  %v27 = mul i64 %row, 8
  %v28 = add i64 %v27, 99072
  %v29 = getelementptr i8, i8 addrspace(1)* %in, i64 %v28
  %v30 = bitcast i8 addrspace(1)* %v29 to i64 addrspace(1)*
  %v31 = load i64, i64 addrspace(1)* %v30, align 8
  %v32 = zext i32 %v26 to i64
  %v33 = mul i32 %v26, %v26
  %v34 = sub i64 %v32, %v31
  %v35 = mul i64 %row, 8
  %v36 = add i64 %v35, 8192
  %v37 = getelementptr i8, i8 addrspace(1)* %out, i64 %v36
  %v38 = bitcast i8 addrspace(1)* %v37 to i64 addrspace(1)*
  store i64 %v34, i64 addrspace(1)* %v38, align 8
  %v39 = mul i64 %row, 4
  %v40 = add i64 %v39, 12288
  %v41 = getelementptr i8, i8 addrspace(1)* %out, i64 %v40
  %v42 = bitcast i8 addrspace(1)* %v41 to i32 addrspace(1)*
  store i32 %v33, i32 addrspace(1)* %v42, align 4
  %v43 = mul i64 %row, 16
  %v44 = add i64 %v43, 82368
  %v45 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44
  %v46 = bitcast i8 addrspace(1)* %v45 to <4 x i32> addrspace(1)*
  %v47 = load <4 x i32>, <4 x i32> addrspace(1)* %v46, align 4
  %v48 = mul i64 %row, 32
  %v49 = add i64 %v48, 118784
  %v50 = getelementptr i8, i8 addrspace(1)* %in, i64 %v49
  %v51 = bitcast i8 addrspace(1)* %v50 to <4 x i64> addrspace(1)*
  %v52 = load <4 x i64>, <4 x i64> addrspace(1)* %v51, align 8
  %v53 = sext <4 x i32> %v47 to <4 x i64>
  %v54 = mul <4 x i32> %v47, %v47
  %v55 = add <4 x i64> %v53, %v52
  %v56 = mul i64 %row, 32
  %v57 = add i64 %v56, 16384
  %v58 = getelementptr i8, i8 addrspace(1)* %out, i64 %v57
  %v59 = bitcast i8 addrspace(1)* %v58 to <4 x i64> addrspace(1)*
  store <4 x i64> %v55, <4 x i64> addrspace(1)* %v59, align 8
  %v60 = mul i64 %row, 16
  %v61 = add i64 %v60, 20480
  %v62 = getelementptr i8, i8 addrspace(1)* %out, i64 %v61
  %v63 = bitcast i8 addrspace(1)* %v62 to <4 x i32> addrspace(1)*
  store <4 x i32> %v54, <4 x i32> addrspace(1)* %v63, align 4
  %v64 = mul i64 %row, 16
  %v65 = add i64 %v64, 90496
  %v66 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65
  %v67 = bitcast i8 addrspace(1)* %v66 to <4 x i32> addrspace(1)*
  %v68 = load <4 x i32>, <4 x i32> addrspace(1)* %v67, align 16
  %v69 = mul i64 %row, 32
  %v70 = add i64 %v69, 98752
  %v71 = getelementptr i8, i8 addrspace(1)* %in, i64 %v70
  %v72 = bitcast i8 addrspace(1)* %v71 to <4 x i64> addrspace(1)*
  %v73 = load <4 x i64>, <4 x i64> addrspace(1)* %v72, align 32
  %v74 = zext <4 x i32> %v68 to <4 x i64>
  %v75 = mul <4 x i32> %v68, %v68
  %v76 = sub <4 x i64> %v74, %v73
  %v77 = mul i64 %row, 32
  %v78 = add i64 %v77, 24576
  %v79 = getelementptr i8, i8 addrspace(1)* %out, i64 %v78
  %v80 = bitcast i8 addrspace(1)* %v79 to <4 x i64> addrspace(1)*
  store <4 x i64> %v76, <4 x i64> addrspace(1)* %v80, align 32
  %v81 = mul i64 %row, 16
  %v82 = add i64 %v81, 28672
  %v83 = getelementptr i8, i8 addrspace(1)* %out, i64 %v82
  %v84 = bitcast i8 addrspace(1)* %v83 to <4 x i32> addrspace(1)*
  store <4 x i32> %v75, <4 x i32> addrspace(1)* %v84, align 4
  ret void
}

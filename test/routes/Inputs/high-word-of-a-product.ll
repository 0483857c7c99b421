; opencl: %v15: element 0 is 23130, not 0
; rows: 32
; result: 1 i16 %v15
; result: 1 i16 %v34
; result: 1 i16 %v53
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 2
  %v2 = add i64 %v1, 33536
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
  %v5 = load i16, i16 addrspace(1)* %v4, align 2
  %v6 = sext i16 %v5 to i64
  %v7 = mul i64 %row, 2
  %v8 = add i64 %v7, 36928
  %v9 = getelementptr i8, i8 addrspace(1)* %in, i64 %v8
  %v10 = bitcast i8 addrspace(1)* %v9 to i16 addrspace(1)*
  %v11 = load i16, i16 addrspace(1)* %v10, align 2
  %v12 = sext i16 %v11 to i64
  %v13 = mul i64 %v6, %v12
  %v14 = lshr i64 %v13, 32
  %v15 = trunc i64 %v14 to i16
  %v16 = mul i64 %row, 2
  %v17 = add i64 %v16, 0
  %v18 = getelementptr i8, i8 addrspace(1)* %out, i64 %v17
  %v19 = bitcast i8 addrspace(1)* %v18 to i16 addrspace(1)*
  store i16 %v15, i16 addrspace(1)* %v19, align 2
  %v20 = mul i64 %row, 2
  %v21 = add i64 %v20, 33536
  %v22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v21
  %v23 = bitcast i8 addrspace(1)* %v22 to i16 addrspace(1)*
  %v24 = load i16, i16 addrspace(1)* %v23, align 2
  %v25 = sext i16 %v24 to i64
  %v26 = mul i64 %row, 2
  %v27 = add i64 %v26, 37824
  %v28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v27
  %v29 = bitcast i8 addrspace(1)* %v28 to i16 addrspace(1)*
  %v30 = load i16, i16 addrspace(1)* %v29, align 2
  %v31 = sext i16 %v30 to i64
  %v32 = mul i64 %v25, %v31
  %v33 = ashr i64 %v32, 35
  %v34 = trunc i64 %v33 to i16
  %v35 = mul i64 %row, 2
  %v36 = add i64 %v35, 4096
  %v37 = getelementptr i8, i8 addrspace(1)* %out, i64 %v36
  %v38 = bitcast i8 addrspace(1)* %v37 to i16 addrspace(1)*
  store i16 %v34, i16 addrspace(1)* %v38, align 2
  %v39 = mul i64 %row, 2
  %v40 = add i64 %v39, 33024
  %v41 = getelementptr i8, i8 addrspace(1)* %in, i64 %v40
  %v42 = bitcast i8 addrspace(1)* %v41 to i16 addrspace(1)*
  %v43 = load i16, i16 addrspace(1)* %v42, align 2
  %v44 = sext i16 %v43 to i64
  %v45 = mul i64 %row, 2
  %v46 = add i64 %v45, 37120
  %v47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46
  %v48 = bitcast i8 addrspace(1)* %v47 to i16 addrspace(1)*
  %v49 = load i16, i16 addrspace(1)* %v48, align 2
  %v50 = sext i16 %v49 to i64
  %v51 = mul i64 %v44, %v50
  %v52 = lshr i64 %v51, 50
  %v53 = trunc i64 %v52 to i16
  %v54 = mul i64 %row, 2
  %v55 = add i64 %v54, 8192
  %v56 = getelementptr i8, i8 addrspace(1)* %out, i64 %v55
  %v57 = bitcast i8 addrspace(1)* %v56 to i16 addrspace(1)*
  store i16 %v53, i16 addrspace(1)* %v57, align 2
  ret void
}

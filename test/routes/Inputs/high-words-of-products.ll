; emulator: %v15: element 0 is 23130, not -1
; rows: 32
; result: 8 i16 %v15
; result: 8 i16 %v34
; result: 8 i16 %v53
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 16
  %v2 = add i64 %v1, 33024
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i16> addrspace(1)*
  %v5 = load <8 x i16>, <8 x i16> addrspace(1)* %v4, align 2
  %v6 = sext <8 x i16> %v5 to <8 x i64>
  %v7 = mul i64 %row, 16
  %v8 = add i64 %v7, 37376
  %v9 = getelementptr i8, i8 addrspace(1)* %in, i64 %v8
  %v10 = bitcast i8 addrspace(1)* %v9 to <8 x i16> addrspace(1)*
  %v11 = load <8 x i16>, <8 x i16> addrspace(1)* %v10, align 2
  %v12 = sext <8 x i16> %v11 to <8 x i64>
  %v13 = mul <8 x i64> %v6, %v12
  %v14 = lshr <8 x i64> %v13, <i64 32, i64 32, i64 32, i64 32, i64 32, i64 32, i64 32, i64 32>
  %v15 = trunc <8 x i64> %v14 to <8 x i16>
  %v16 = mul i64 %row, 16
  %v17 = add i64 %v16, 0
  %v18 = getelementptr i8, i8 addrspace(1)* %out, i64 %v17
  %v19 = bitcast i8 addrspace(1)* %v18 to <8 x i16> addrspace(1)*
  store <8 x i16> %v15, <8 x i16> addrspace(1)* %v19, align 16
  %v20 = mul i64 %row, 16
  %v21 = add i64 %v20, 33664
  %v22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v21
  %v23 = bitcast i8 addrspace(1)* %v22 to <8 x i16> addrspace(1)*
  %v24 = load <8 x i16>, <8 x i16> addrspace(1)* %v23, align 16
  %v25 = sext <8 x i16> %v24 to <8 x i64>
  %v26 = mul i64 %row, 16
  %v27 = add i64 %v26, 37632
  %v28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v27
  %v29 = bitcast i8 addrspace(1)* %v28 to <8 x i16> addrspace(1)*
  %v30 = load <8 x i16>, <8 x i16> addrspace(1)* %v29, align 2
  %v31 = sext <8 x i16> %v30 to <8 x i64>
  %v32 = mul <8 x i64> %v25, %v31
  %v33 = ashr <8 x i64> %v32, <i64 35, i64 35, i64 35, i64 35, i64 35, i64 35, i64 35, i64 35>
  %v34 = trunc <8 x i64> %v33 to <8 x i16>
  %v35 = mul i64 %row, 16
  %v36 = add i64 %v35, 4096
  %v37 = getelementptr i8, i8 addrspace(1)* %out, i64 %v36
  %v38 = bitcast i8 addrspace(1)* %v37 to <8 x i16> addrspace(1)*
  store <8 x i16> %v34, <8 x i16> addrspace(1)* %v38, align 2
  %v39 = mul i64 %row, 16
  %v40 = add i64 %v39, 33728
  %v41 = getelementptr i8, i8 addrspace(1)* %in, i64 %v40
  %v42 = bitcast i8 addrspace(1)* %v41 to <8 x i16> addrspace(1)*
  %v43 = load <8 x i16>, <8 x i16> addrspace(1)* %v42, align 2
  %v44 = sext <8 x i16> %v43 to <8 x i64>
  %v45 = mul i64 %row, 16
  %v46 = add i64 %v45, 37632
  %v47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46
  %v48 = bitcast i8 addrspace(1)* %v47 to <8 x i16> addrspace(1)*
  %v49 = load <8 x i16>, <8 x i16> addrspace(1)* %v48, align 16
  %v50 = sext <8 x i16> %v49 to <8 x i64>
  %v51 = mul <8 x i64> %v44, %v50
  %v52 = lshr <8 x i64> %v51, <i64 50, i64 50, i64 50, i64 50, i64 50, i64 50, i64 50, i64 50>
  %v53 = trunc <8 x i64> %v52 to <8 x i16>
  %v54 = mul i64 %row, 16
  %v55 = add i64 %v54, 8192
  %v56 = getelementptr i8, i8 addrspace(1)* %out, i64 %v55
  %v57 = bitcast i8 addrspace(1)* %v56 to <8 x i16> addrspace(1)*
  store <8 x i16> %v53, <8 x i16> addrspace(1)* %v57, align 2
  ret void
}

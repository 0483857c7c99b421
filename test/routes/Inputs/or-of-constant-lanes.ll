; opencl: %v7: element 0 is 0, not -1
; rows: 4
; result: 16 i64 %v7
; result: 16 i32 %v18
; result: 4 i8 %v28
declare <4 x i8> @llvm.bitreverse.v4i8(<4 x i8>)
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 128
  %v2 = add i64 %v1, 106624
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i64> addrspace(1)*
  %v5 = load <16 x i64>, <16 x i64> addrspace(1)* %v4, align 64
  %v6 = shufflevector <16 x i64> %v5, <16 x i64> <i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63>, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v7 = or <16 x i64> %v6, <i64 -1, i64 257, i64 -1, i64 259, i64 -1, i64 261, i64 -1, i64 263, i64 5, i64 265, i64 5, i64 267, i64 5, i64 269, i64 5, i64 271>
  %v8 = mul i64 %row, 128
  %v9 = add i64 %v8, 0
  %v10 = getelementptr i8, i8 addrspace(1)* %out, i64 %v9
  %v11 = bitcast i8 addrspace(1)* %v10 to <16 x i64> addrspace(1)*
  store <16 x i64> %v7, <16 x i64> addrspace(1)* %v11, align 8
  %v12 = mul i64 %row, 64
  %v13 = add i64 %v12, 95104
  %v14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13
  %v15 = bitcast i8 addrspace(1)* %v14 to <16 x i32> addrspace(1)*
  %v16 = load <16 x i32>, <16 x i32> addrspace(1)* %v15, align 64
  %v17 = shufflevector <16 x i32> %v16, <16 x i32> <i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63, i32 63>, <16 x i32> <i32 0, i32 17, i32 2, i32 19, i32 4, i32 21, i32 6, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31>
  %v18 = or <16 x i32> %v17, <i32 -1, i32 257, i32 -1, i32 259, i32 -1, i32 261, i32 -1, i32 263, i32 5, i32 265, i32 5, i32 267, i32 5, i32 269, i32 5, i32 271>
  %v19 = mul i64 %row, 64
  %v20 = add i64 %v19, 4096
  %v21 = getelementptr i8, i8 addrspace(1)* %out, i64 %v20
  %v22 = bitcast i8 addrspace(1)* %v21 to <16 x i32> addrspace(1)*
  store <16 x i32> %v18, <16 x i32> addrspace(1)* %v22, align 64
  %v23 = mul i64 %row, 4
  %v24 = add i64 %v23, 12480
  %v25 = getelementptr i8, i8 addrspace(1)* %in, i64 %v24
  %v26 = bitcast i8 addrspace(1)* %v25 to <4 x i8> addrspace(1)*
  %v27 = load <4 x i8>, <4 x i8> addrspace(1)* %v26, align 4
  %v28 = call <4 x i8> @llvm.bitreverse.v4i8(<4 x i8> %v27)
  %v29 = mul i64 %row, 4
  %v30 = add i64 %v29, 8192
  %v31 = getelementptr i8, i8 addrspace(1)* %out, i64 %v30
  %v32 = bitcast i8 addrspace(1)* %v31 to <4 x i8> addrspace(1)*
  store <4 x i8> %v28, <4 x i8> addrspace(1)* %v32, align 1
  ret void
}

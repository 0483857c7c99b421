; mtl: the extended dwords are extended words
; rows: 1
; result: 1 i64 one dword
; result: 7 i64 the extended dwords
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %v1 = alloca [32 x float], align 64
  %v2 = bitcast [32 x float]* %v1 to i8*
  %v3 = bitcast i8* %v2 to <32 x i32>*
  %v4 = getelementptr i8, i8 addrspace(1)* %in, i64 20480
  %v5 = bitcast i8 addrspace(1)* %v4 to <32 x i32> addrspace(1)*
  %v6 = load <32 x i32>, <32 x i32> addrspace(1)* %v5, align 64
  store <32 x i32> %v6, <32 x i32>* %v3, align 64
  %v7 = getelementptr i8, i8* %v2, i32 6
  %v8 = bitcast i8* %v7 to i16*
  store i16 0, i16* %v8, align 2
  %v9 = getelementptr i8, i8* %v2, i32 4
  %v10 = bitcast i8* %v9 to i32*
  %v11 = load i32, i32* %v10, align 4
  %v12 = zext i32 %v11 to i64
  %v13 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v14 = bitcast i8 addrspace(1)* %v13 to i64 addrspace(1)*
  store i64 %v12, i64 addrspace(1)* %v14, align 64
  %v23 = getelementptr i8, i8* %v2, i32 6
  %v24 = bitcast i8* %v23 to <7 x i32>*
  %v25 = load <7 x i32>, <7 x i32>* %v24, align 2
  %v26 = sext <7 x i32> %v25 to <7 x i64>
  %v27 = getelementptr i8, i8 addrspace(1)* %out, i64 4096
  %v28 = bitcast i8 addrspace(1)* %v27 to <7 x i64> addrspace(1)*
  store <7 x i64> %v26, <7 x i64> addrspace(1)* %v28, align 64
  ret void
}

; dg2: %v21: element 1 is -1394743818, not -5628443
; spills forced
; rows: 4
; result: 2 i32 %v21 2 i32 sdiv
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 4
  %v2 = add i64 %v1, 86784
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to i32 addrspace(1)*
  %v5 = load i32, i32 addrspace(1)* %v4, align 4
  %v6 = mul i64 %row, 4
  %v7 = add i64 %v6, 86144
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = bitcast i8 addrspace(1)* %v8 to i32 addrspace(1)*
  %v10 = load i32, i32 addrspace(1)* %v9, align 4
  %v11 = mul i64 %row, 4
  %v12 = add i64 %v11, 90816
  %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
  %v14 = bitcast i8 addrspace(1)* %v13 to i32 addrspace(1)*
  %v15 = load i32, i32 addrspace(1)* %v14, align 4
  %v16 = and i32 %v15, 15
  %v17 = or i32 %v16, 1
  %v18 = sdiv i32 %v5, %v17
  %v19 = sdiv i32 %v10, %v17
  %v20 = insertelement <2 x i32> undef, i32 %v19, i32 0
  %v21 = insertelement <2 x i32> %v20, i32 %v18, i32 1
  %v22 = mul i64 %row, 8
  %v23 = add i64 %v22, 0
  %v24 = getelementptr i8, i8 addrspace(1)* %out, i64 %v23
  %v25 = bitcast i8 addrspace(1)* %v24 to <2 x i32> addrspace(1)*
  store <2 x i32> %v21, <2 x i32> addrspace(1)* %v25, align 4
  ret void
}

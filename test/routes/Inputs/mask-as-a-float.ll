; mtl: an error in vISA input
; rows: 4
; result: 1 i32 %v9
; result: 1 half %v15
; result: 1 i32 %v28
; result: 1 float %v34
declare float @llvm.maxnum.f32(float, float)
declare half @llvm.maxnum.f16(half, half)
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = add i64 %v1, 73856
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i32> addrspace(1)*
  %v5 = load <16 x i32>, <16 x i32> addrspace(1)* %v4, align 64
  %v6 = icmp slt <16 x i32> %v5, zeroinitializer
  %v7 = bitcast <16 x i1> %v6 to half
  %v8 = fcmp olt half %v7, 1.0
  %v9 = sext i1 %v8 to i32
  %v10 = mul i64 %row, 4
  %v11 = add i64 %v10, 0
  %v12 = getelementptr i8, i8 addrspace(1)* %out, i64 %v11
  %v13 = bitcast i8 addrspace(1)* %v12 to i32 addrspace(1)*
  store i32 %v9, i32 addrspace(1)* %v13, align 4
  %v14 = fadd half %v7, 1.0
  %v15 = call half @llvm.maxnum.f16(half %v14, half 2.0)
  %v16 = mul i64 %row, 2
  %v17 = add i64 %v16, 4096
  %v18 = getelementptr i8, i8 addrspace(1)* %out, i64 %v17
  %v19 = bitcast i8 addrspace(1)* %v18 to half addrspace(1)*
  store half %v15, half addrspace(1)* %v19, align 2
  %v20 = mul i64 %row, 128
  %v21 = add i64 %v20, 95168
  %v22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v21
  %v23 = bitcast i8 addrspace(1)* %v22 to <32 x i32> addrspace(1)*
  %v24 = load <32 x i32>, <32 x i32> addrspace(1)* %v23, align 64
  %v25 = icmp slt <32 x i32> %v24, zeroinitializer
  %v26 = bitcast <32 x i1> %v25 to float
  %v27 = fcmp olt float %v26, 1.0
  %v28 = sext i1 %v27 to i32
  %v29 = mul i64 %row, 4
  %v30 = add i64 %v29, 8192
  %v31 = getelementptr i8, i8 addrspace(1)* %out, i64 %v30
  %v32 = bitcast i8 addrspace(1)* %v31 to i32 addrspace(1)*
  store i32 %v28, i32 addrspace(1)* %v32, align 4
  %v33 = fadd float %v26, 1.0
  %v34 = call float @llvm.maxnum.f32(float %v33, float 2.0)
  %v35 = mul i64 %row, 4
  %v36 = add i64 %v35, 12288
  %v37 = getelementptr i8, i8 addrspace(1)* %out, i64 %v36
  %v38 = bitcast i8 addrspace(1)* %v37 to float addrspace(1)*
  store float %v34, float addrspace(1)* %v38, align 4
  ret void
}

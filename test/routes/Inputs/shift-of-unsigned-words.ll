; mtl: %v159: element 0 is 1095216660480, not 0
; rows: 4
; result: 8 i8 %v170
@cell9 = internal addrspace(3) global [4 x <8 x i16>] undef
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v10 = getelementptr [4 x <8 x i16>], [4 x <8 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
  store <8 x i16> <i16 -1, i16 -2, i16 255, i16 128, i16 15, i16 99, i16 255, i16 -5>, <8 x i16> addrspace(3)* %v10, align 16
  %v11 = mul i64 %row, 8
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 8590
  %v14 = bitcast i8 addrspace(1)* %v13 to <8 x i8> addrspace(1)*
  %v15 = load <8 x i8>, <8 x i8> addrspace(1)* %v14, align 1
  %v31.32 = mul i64 %row, 8
  %v31.33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v31.32
  %v31.34 = getelementptr i8, i8 addrspace(1)* %v31.33, i64 4096
  %v31.35 = bitcast i8 addrspace(1)* %v31.34 to <8 x i8> addrspace(1)*
  %v31.36 = load <8 x i8>, <8 x i8> addrspace(1)* %v31.35, align 1
  %v31 = bitcast <8 x i8> %v31.36 to <8 x i8>
  %v32 = mul i64 %row, 8
  %v33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32
  %v34 = getelementptr i8, i8 addrspace(1)* %v33, i64 427
  %v35 = bitcast i8 addrspace(1)* %v34 to <8 x i8> addrspace(1)*
  %v36 = load <8 x i8>, <8 x i8> addrspace(1)* %v35, align 1
  %v37 = sext <8 x i8> %v36 to <8 x i24>
  %v38 = zext <8 x i8> %v15 to <8 x i24>
  %v39 = sext <8 x i8> %v31 to <8 x i24>
  %v40 = and <8 x i24> %v37, %v38
  %v41 = zext <8 x i8> <i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16> to <8 x i24>
  %v42 = ashr <8 x i24> %v40, %v41
  %v43 = add <8 x i24> %v42, %v39
  %v44 = zext <8 x i8> <i8 3, i8 3, i8 3, i8 3, i8 3, i8 3, i8 3, i8 3> to <8 x i24>
  %v45 = ashr <8 x i24> %v43, %v44
  %v46 = trunc <8 x i24> %v45 to <8 x i8>
  %v160 = zext i8 3 to i32
  %v161 = and i32 %v160, 7
  %v162 = mul i64 %row, 1
  %v163 = getelementptr i8, i8 addrspace(1)* %in, i64 %v162
  %v164 = getelementptr i8, i8 addrspace(1)* %v163, i64 4310
  %v165 = bitcast i8 addrspace(1)* %v164 to i8 addrspace(1)*
  %v166 = load i8, i8 addrspace(1)* %v165, align 1
  %v167 = zext i8 %v166 to i32
  %v168 = and i32 %v167, 7
  %v169 = extractelement <8 x i8> %v46, i32 %v161
  %v170 = insertelement <8 x i8> %v46, i8 %v169, i32 %v168
  %v175 = mul i64 %row, 8
  %v176 = getelementptr i8, i8 addrspace(1)* %out, i64 %v175
  %v177 = getelementptr i8, i8 addrspace(1)* %v176, i64 0
  %v178 = bitcast i8 addrspace(1)* %v177 to <8 x i8> addrspace(1)*
  store <8 x i8> %v170, <8 x i8> addrspace(1)* %v178, align 1
  ret void
}

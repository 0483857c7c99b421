; ptl: %v200: element 49 is -1, not 0
; rows: 4
; result: 16 i64 %v191
; result: 16 i64 %v192
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v172 = mul i64 %row, 128
  %v173 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172
  %v174 = getelementptr i8, i8 addrspace(1)* %v173, i64 116096
  %v175 = bitcast i8 addrspace(1)* %v174 to <16 x i64> addrspace(1)*
  %v176 = load <16 x i64>, <16 x i64> addrspace(1)* %v175, align 128
  %v177 = mul i64 %row, 16
  %v178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177
  %v179 = getelementptr i8, i8 addrspace(1)* %v178, i64 384
  %v180 = bitcast i8 addrspace(1)* %v179 to <16 x i8> addrspace(1)*
  %v181 = load <16 x i8>, <16 x i8> addrspace(1)* %v180, align 16
  %v182 = icmp sgt <16 x i8> %v181, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v184 = sext <16 x i1> %v182 to <16 x i64>
  %v185 = shufflevector <16 x i64> %v176, <16 x i64> %v184, <16 x i32> <i32 14, i32 30, i32 14, i32 30, i32 14, i32 30, i32 14, i32 30, i32 14, i32 30, i32 14, i32 30, i32 14, i32 30, i32 14, i32 30>
  %v186 = mul i64 %row, 128
  %v187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v186
  %v188 = getelementptr i8, i8 addrspace(1)* %v187, i64 119424
  %v189 = bitcast i8 addrspace(1)* %v188 to <16 x i64> addrspace(1)*
  %v190 = load <16 x i64>, <16 x i64> addrspace(1)* %v189, align 128
  %v191 = select <16 x i1> %v182, <16 x i64> %v190, <16 x i64> %v184
  %v192 = shufflevector <16 x i64> %v185, <16 x i64> poison, <16 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5, i32 10, i32 11, i32 8, i32 9, i32 14, i32 15, i32 12, i32 13>
  %v197 = mul i64 %row, 128
  %v198 = getelementptr i8, i8 addrspace(1)* %out, i64 %v197
  %v199 = getelementptr i8, i8 addrspace(1)* %v198, i64 0
  %v200 = bitcast i8 addrspace(1)* %v199 to <16 x i64> addrspace(1)*
  store <16 x i64> %v191, <16 x i64> addrspace(1)* %v200, align 128
  %v201 = mul i64 %row, 128
  %v202 = getelementptr i8, i8 addrspace(1)* %out, i64 %v201
  %v203 = getelementptr i8, i8 addrspace(1)* %v202, i64 4096
  %v204 = bitcast i8 addrspace(1)* %v203 to <16 x i64> addrspace(1)*
  store <16 x i64> %v192, <16 x i64> addrspace(1)* %v204, align 128
  ret void
}

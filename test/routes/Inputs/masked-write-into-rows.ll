; bmg: %v203: element 4 is -1, not -7
; rows: 4
; result: 8 i8 %v203
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v179 = mul i64 %row, 8
  %v180 = getelementptr i8, i8 addrspace(1)* %in, i64 %v179
  %v181 = getelementptr i8, i8 addrspace(1)* %v180, i64 8257
  %v182 = bitcast i8 addrspace(1)* %v181 to <8 x i8> addrspace(1)*
  %v183 = load <8 x i8>, <8 x i8> addrspace(1)* %v182, align 1
  %v191 = mul i64 %row, 8
  %v192 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191
  %v193 = getelementptr i8, i8 addrspace(1)* %v192, i64 12513
  %v194 = bitcast i8 addrspace(1)* %v193 to <8 x i8> addrspace(1)*
  %v195 = load <8 x i8>, <8 x i8> addrspace(1)* %v194, align 1
  %v196 = shufflevector <8 x i8> %v183, <8 x i8> %v195, <8 x i32> <i32 0, i32 1, i32 2, i32 8, i32 1, i32 2, i32 11, i32 4>
  %v197 = mul i64 %row, 8
  %v198 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197
  %v199 = getelementptr i8, i8 addrspace(1)* %v198, i64 334
  %v200 = bitcast i8 addrspace(1)* %v199 to <8 x i8> addrspace(1)*
  %v201 = load <8 x i8>, <8 x i8> addrspace(1)* %v200, align 1
  %v202 = icmp sgt <8 x i8> %v201, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v203 = select <8 x i1> %v202, <8 x i8> %v196, <8 x i8> %v196
  %v208 = mul i64 %row, 8
  %v209 = getelementptr i8, i8 addrspace(1)* %out, i64 %v208
  %v210 = getelementptr i8, i8 addrspace(1)* %v209, i64 0
  %v211 = bitcast i8 addrspace(1)* %v210 to <8 x i8> addrspace(1)*
  store <8 x i8> %v203, <8 x i8> addrspace(1)* %v211, align 1
  ret void
}

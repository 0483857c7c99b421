; mtl: %v299: element 0 is -220491644352011376, not 956
; rows: 4
; result: 6 i64 a cell
; result: 16 half a cell
; result: 8 i64 %v299
; result: 8 i64 %v300
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v286 = mul i64 %row, 32
  %v287 = getelementptr i8, i8 addrspace(1)* %in, i64 %v286
  %v288 = getelementptr i8, i8 addrspace(1)* %v287, i64 124672
  %v289 = bitcast i8 addrspace(1)* %v288 to <4 x i64> addrspace(1)*
  %v290 = load <4 x i64>, <4 x i64> addrspace(1)* %v289, align 32
  %v292 = shufflevector <4 x i64> %v290, <4 x i64> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v293 = mul i64 %row, 32
  %v294 = getelementptr i8, i8 addrspace(1)* %in, i64 %v293
  %v295 = getelementptr i8, i8 addrspace(1)* %v294, i64 110400
  %v296 = bitcast i8 addrspace(1)* %v295 to <4 x i64> addrspace(1)*
  %v297 = load <4 x i64>, <4 x i64> addrspace(1)* %v296, align 32
  %v298 = shufflevector <4 x i64> %v297, <4 x i64> %v292, <8 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6>
  %v299 = shufflevector <4 x i64> %v292, <4 x i64> %v292, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  %v300 = mul <8 x i64> %v298, <i64 3, i64 3, i64 3, i64 3, i64 3, i64 3, i64 3, i64 3>
  %v305 = mul i64 %row, 64
  %v306 = getelementptr i8, i8 addrspace(1)* %out, i64 %v305
  %v307 = getelementptr i8, i8 addrspace(1)* %v306, i64 8192
  %v308 = bitcast i8 addrspace(1)* %v307 to <8 x i64> addrspace(1)*
  store <8 x i64> %v299, <8 x i64> addrspace(1)* %v308, align 64
  %v309 = mul i64 %row, 64
  %v310 = getelementptr i8, i8 addrspace(1)* %out, i64 %v309
  %v311 = getelementptr i8, i8 addrspace(1)* %v310, i64 12288
  %v312 = bitcast i8 addrspace(1)* %v311 to <8 x i64> addrspace(1)*
  store <8 x i64> %v300, <8 x i64> addrspace(1)* %v312, align 64
  ret void
}

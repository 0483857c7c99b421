; skl: %v285: element 5 is 3, not 7
; rows: 4
; result: 12 i32 %v265
declare i64 @_Z13get_global_idj(i32)
declare <12 x double> @llvm.fma.v12f64(<12 x double>, <12 x double>, <12 x double>)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v253 = mul i64 %row, 96
  %v254 = getelementptr i8, i8 addrspace(1)* %in, i64 %v253
  %v255 = getelementptr i8, i8 addrspace(1)* %v254, i64 207736
  %v256 = bitcast i8 addrspace(1)* %v255 to <12 x double> addrspace(1)*
  %v257 = load <12 x double>, <12 x double> addrspace(1)* %v256, align 8
  %v258 = shufflevector <12 x double> %v257, <12 x double> poison, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 8, i32 9, i32 10, i32 11, i32 4, i32 5, i32 6, i32 7>
  %v259 = call <12 x double> @llvm.fma.v12f64(<12 x double> %v257, <12 x double> %v258, <12 x double> %v258)
  %v260 = mul i64 %row, 96
  %v261 = getelementptr i8, i8 addrspace(1)* %in, i64 %v260
  %v262 = getelementptr i8, i8 addrspace(1)* %v261, i64 199776
  %v263 = bitcast i8 addrspace(1)* %v262 to <12 x double> addrspace(1)*
  %v264 = load <12 x double>, <12 x double> addrspace(1)* %v263, align 8
  %v265 = fcmp one <12 x double> %v259, %v264
  %v286 = select <12 x i1> %v265, <12 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <12 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v287 = mul i64 %row, 48
  %v288 = getelementptr i8, i8 addrspace(1)* %out, i64 %v287
  %v289 = getelementptr i8, i8 addrspace(1)* %v288, i64 0
  %v290 = bitcast i8 addrspace(1)* %v289 to <12 x i32> addrspace(1)*
  store <12 x i32> %v286, <12 x i32> addrspace(1)* %v290, align 4
  ret void
}

; bmg: error: cannot build the kernel "f": ocloc failed with exit status: 245 | Compilation from IR - skipping loading of FCL | IGC: internal compiler error
; rows: 16
; result: 16 i64 %v211
declare i64 @_Z13get_global_idj(i32)
@variable231 = internal constant [9 x i64] [i64 8589934592, i64 -2, i64 -128, i64 7, i64 1, i64 0, i64 0, i64 880753656798294141, i64 -4294967296]
declare <10 x i64> @llvm.masked.load.v10i64.p1v10i64(<10 x i64> addrspace(1)*, i32, <10 x i1>, <10 x i64>)
declare <16 x half> @llvm.masked.load.v16f16.p1v16f16(<16 x half> addrspace(1)*, i32, <16 x i1>, <16 x half>)
declare <16 x i8> @llvm.masked.load.v16i8.p1v16i8(<16 x i8> addrspace(1)*, i32, <16 x i1>, <16 x i8>)
declare i64 @llvm.vector.reduce.and.v10i64(<10 x i64>)
declare i64 @llvm.vector.reduce.or.v16i64(<16 x i64>)
define internal {<16 x i64>, <16 x i64>, <16 x i8>} @helper55(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<16 x i64>, <16 x i8>} %given)  {
entry:
  %v56 = extractvalue {<16 x i64>, <16 x i8>} %given, 0
  %v57 = extractvalue {<16 x i64>, <16 x i8>} %given, 1
  %v71.72 = mul i64 %row, 8
  %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
  %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 114688
  %v71.75 = bitcast i8 addrspace(1)* %v71.74 to i64 addrspace(1)*
  %v71.76 = load i64, i64 addrspace(1)* %v71.75, align 8
  %v71 = bitcast i64 %v71.76 to i64
  %v87.88 = mul i64 %row, 32
  %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
  %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 151552
  %v87.91 = bitcast i8 addrspace(1)* %v87.90 to <16 x half> addrspace(1)*
  %v87.92 = load <16 x half>, <16 x half> addrspace(1)* %v87.91, align 2
  %v87 = bitcast <16 x half> %v87.92 to <16 x half>
  %v102.103 = mul i64 %row, 8
  %v102.104 = getelementptr i8, i8 addrspace(1)* %in, i64 %v102.103
  %v102.105 = getelementptr i8, i8 addrspace(1)* %v102.104, i64 122880
  %v102.106 = bitcast i8 addrspace(1)* %v102.105 to i64 addrspace(1)*
  %v102.107 = load i64, i64 addrspace(1)* %v102.106, align 8
  %v102 = bitcast i64 %v102.107 to i64
  %v150.151 = mul i64 %row, 16
  %v150.152 = getelementptr i8, i8 addrspace(1)* %in, i64 %v150.151
  %v150.153 = getelementptr i8, i8 addrspace(1)* %v150.152, i64 28672
  %v150.154 = bitcast i8 addrspace(1)* %v150.153 to <16 x i8> addrspace(1)*
  %v150.155 = load <16 x i8>, <16 x i8> addrspace(1)* %v150.154, align 1
  %v150 = bitcast <16 x i8> %v150.155 to <16 x i8>
  %v177.178 = mul i64 %row, 128
  %v177.179 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177.178
  %v177.180 = getelementptr i8, i8 addrspace(1)* %v177.179, i64 98304
  %v177.181 = bitcast i8 addrspace(1)* %v177.180 to <16 x i64> addrspace(1)*
  %v177.182 = load <16 x i64>, <16 x i64> addrspace(1)* %v177.181, align 8
  %v177 = bitcast <16 x i64> %v177.182 to <16 x i64>
  %v178 = insertvalue {<16 x i64>, <16 x i64>, <16 x i8>} undef, <16 x i64> %v177, 0
  %v179 = insertvalue {<16 x i64>, <16 x i64>, <16 x i8>} %v178, <16 x i64> <i64 1, i64 99, i64 33, i64 -9223372036854775807, i64 3, i64 -9223372036854775807, i64 -4294967296, i64 7, i64 0, i64 33, i64 -4294967296, i64 -5, i64 880753656798294141, i64 -4294967296, i64 255, i64 2>, 1
  %v180 = insertvalue {<16 x i64>, <16 x i64>, <16 x i8>} %v179, <16 x i8> %v150, 2
  ret {<16 x i64>, <16 x i64>, <16 x i8>} %v180
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v29.30 = mul i64 %row, 128
  %v29.31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29.30
  %v29.32 = getelementptr i8, i8 addrspace(1)* %v29.31, i64 98304
  %v29.33 = bitcast i8 addrspace(1)* %v29.32 to <16 x i64> addrspace(1)*
  %v29.34 = load <16 x i64>, <16 x i64> addrspace(1)* %v29.33, align 8
  %v29 = bitcast <16 x i64> %v29.34 to <16 x i64>
  %v197.200 = mul i64 %row, 128
  %v197.201 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.200
  %v197.202 = getelementptr i8, i8 addrspace(1)* %v197.201, i64 102400
  %v197.203 = bitcast i8 addrspace(1)* %v197.202 to <16 x i64> addrspace(1)*
  %v197.204 = load <16 x i64>, <16 x i64> addrspace(1)* %v197.203, align 8
  %v197 = bitcast <16 x i64> %v197.204 to <16 x i64>
  %v198.200 = mul i64 %row, 128
  %v198.201 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.200
  %v198.202 = getelementptr i8, i8 addrspace(1)* %v198.201, i64 106496
  %v198.203 = bitcast i8 addrspace(1)* %v198.202 to <16 x i64> addrspace(1)*
  %v198.204 = load <16 x i64>, <16 x i64> addrspace(1)* %v198.203, align 8
  %v198 = bitcast <16 x i64> %v198.204 to <16 x i64>
  %v199.200 = mul i64 %row, 128
  %v199.201 = getelementptr i8, i8 addrspace(1)* %in, i64 %v199.200
  %v199.202 = getelementptr i8, i8 addrspace(1)* %v199.201, i64 110592
  %v199.203 = bitcast i8 addrspace(1)* %v199.202 to <16 x i64> addrspace(1)*
  %v199.204 = load <16 x i64>, <16 x i64> addrspace(1)* %v199.203, align 8
  %v199 = bitcast <16 x i64> %v199.204 to <16 x i64>
  %v200 = shufflevector <16 x i64> %v198, <16 x i64> %v198, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v201 = icmp uge <8 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592>, <i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64>
  %v202 = select <8 x i1> %v201, <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> %v200
  %v203 = select <8 x i1> %v201, <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592>
  %v204 = shl <8 x i64> %v202, %v203
  %v205 = shufflevector <16 x i64> %v198, <16 x i64> %v198, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v206 = icmp uge <8 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592>, <i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64>
  %v207 = select <8 x i1> %v206, <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> %v205
  %v208 = select <8 x i1> %v206, <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592>
  %v209 = shl <8 x i64> %v207, %v208
  %v210 = shufflevector <8 x i64> %v209, <8 x i64> %v204, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v211 = shl <16 x i64> %v210, <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>
  %v221.222 = mul i64 %row, 80
  %v221.223 = getelementptr i8, i8 addrspace(1)* %in, i64 %v221.222
  %v221.224 = getelementptr i8, i8 addrspace(1)* %v221.223, i64 110592
  %v221.225 = bitcast i8 addrspace(1)* %v221.224 to <10 x i64> addrspace(1)*
  %v221.226 = load <10 x i64>, <10 x i64> addrspace(1)* %v221.225, align 8
  %v221 = bitcast <10 x i64> %v221.226 to <10 x i64>
  %v230.231 = mul i64 %row, 80
  %v230.232 = getelementptr i8, i8 addrspace(1)* %in, i64 %v230.231
  %v230.233 = getelementptr i8, i8 addrspace(1)* %v230.232, i64 114688
  %v230.234 = bitcast i8 addrspace(1)* %v230.233 to <10 x i64> addrspace(1)*
  %v230.235 = load <10 x i64>, <10 x i64> addrspace(1)* %v230.234, align 8
  %v230 = bitcast <10 x i64> %v230.235 to <10 x i64>
  %v240.241 = mul i64 %row, 8
  %v240.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.241
  %v240.243 = getelementptr i8, i8 addrspace(1)* %v240.242, i64 118784
  %v240.244 = bitcast i8 addrspace(1)* %v240.243 to i64 addrspace(1)*
  %v240.245 = load i64, i64 addrspace(1)* %v240.244, align 8
  %v240 = bitcast i64 %v240.245 to i64
  %v276.277 = mul i64 %row, 80
  %v276.278 = getelementptr i8, i8 addrspace(1)* %in, i64 %v276.277
  %v276.279 = getelementptr i8, i8 addrspace(1)* %v276.278, i64 122880
  %v276.280 = bitcast i8 addrspace(1)* %v276.279 to <10 x i64> addrspace(1)*
  %v276.281 = load <10 x i64>, <10 x i64> addrspace(1)* %v276.280, align 8
  %v276 = bitcast <10 x i64> %v276.281 to <10 x i64>
  %v277.278 = mul i64 %row, 8
  %v277.279 = getelementptr i8, i8 addrspace(1)* %in, i64 %v277.278
  %v277.280 = getelementptr i8, i8 addrspace(1)* %v277.279, i64 118784
  %v277.281 = bitcast i8 addrspace(1)* %v277.280 to i64 addrspace(1)*
  %v277.282 = load i64, i64 addrspace(1)* %v277.281, align 8
  %v277 = bitcast i64 %v277.282 to i64
  %v283.284 = mul i64 %row, 32
  %v283.285 = getelementptr i8, i8 addrspace(1)* %in, i64 %v283.284
  %v283.286 = getelementptr i8, i8 addrspace(1)* %v283.285, i64 155648
  %v283.287 = bitcast i8 addrspace(1)* %v283.286 to <16 x half> addrspace(1)*
  %v283.288 = load <16 x half>, <16 x half> addrspace(1)* %v283.287, align 2
  %v283 = bitcast <16 x half> %v283.288 to <16 x half>
  %v284.285 = mul i64 %row, 16
  %v284.286 = getelementptr i8, i8 addrspace(1)* %in, i64 %v284.285
  %v284.287 = getelementptr i8, i8 addrspace(1)* %v284.286, i64 28672
  %v284.288 = bitcast i8 addrspace(1)* %v284.287 to <16 x i8> addrspace(1)*
  %v284.289 = load <16 x i8>, <16 x i8> addrspace(1)* %v284.288, align 1
  %v284.290 = icmp sgt <16 x i8> %v284.289, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v284 = bitcast <16 x i1> %v284.290 to <16 x i1>
  %v293 = mul i64 %row, 128
  %v294 = getelementptr i8, i8 addrspace(1)* %out, i64 %v293
  %v295 = getelementptr i8, i8 addrspace(1)* %v294, i64 0
  %v296 = bitcast i8 addrspace(1)* %v295 to <16 x i64> addrspace(1)*
  store <16 x i64> %v211, <16 x i64> addrspace(1)* %v296, align 8
  ret void
}

;? ; rows: 16
;? ; result: 16 i64 %v211
;? declare i64 @_Z13get_global_idj(i32)
;? @variable231 = internal constant [9 x i64] [i64 8589934592, i64 -2, i64 -128, i64 7, i64 1, i64 0, i64 0, i64 880753656798294141, i64 -4294967296]
;? declare <10 x i64> @llvm.masked.load.v10i64.p1v10i64(<10 x i64> addrspace(1)*, i32, <10 x i1>, <10 x i64>)
;? declare <16 x half> @llvm.fabs.v16f16(<16 x half>)
;? declare <16 x half> @llvm.masked.load.v16f16.p1v16f16(<16 x half> addrspace(1)*, i32, <16 x i1>, <16 x half>)
;? declare <16 x i8> @llvm.masked.load.v16i8.p1v16i8(<16 x i8> addrspace(1)*, i32, <16 x i1>, <16 x i8>)
;? declare half @llvm.fabs.f16(half)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i64 @llvm.vector.reduce.and.v10i64(<10 x i64>)
;? declare i64 @llvm.vector.reduce.or.v16i64(<16 x i64>)
;? define internal {<16 x i64>, <16 x i64>, <16 x i8>} @helper55(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<16 x i64>, <16 x i8>} %given)  {
;? entry:
;?   %v56 = extractvalue {<16 x i64>, <16 x i8>} %given, 0
;?   %v57 = extractvalue {<16 x i64>, <16 x i8>} %given, 1
;?   %v71.72 = mul i64 %row, 8
;?   %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
;?   %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 114688
;?   %v71.75 = bitcast i8 addrspace(1)* %v71.74 to i64 addrspace(1)*
;?   %v71.76 = load i64, i64 addrspace(1)* %v71.75, align 8
;?   %v71 = bitcast i64 %v71.76 to i64
;?   %v87.88 = mul i64 %row, 32
;?   %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
;?   %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 151552
;?   %v87.91 = bitcast i8 addrspace(1)* %v87.90 to <16 x half> addrspace(1)*
;?   %v87.92 = load <16 x half>, <16 x half> addrspace(1)* %v87.91, align 2
;?   %v87 = bitcast <16 x half> %v87.92 to <16 x half>
;?   %v102.103 = mul i64 %row, 8
;?   %v102.104 = getelementptr i8, i8 addrspace(1)* %in, i64 %v102.103
;?   %v102.105 = getelementptr i8, i8 addrspace(1)* %v102.104, i64 122880
;?   %v102.106 = bitcast i8 addrspace(1)* %v102.105 to i64 addrspace(1)*
;?   %v102.107 = load i64, i64 addrspace(1)* %v102.106, align 8
;?   %v102 = bitcast i64 %v102.107 to i64
;?   %v150.151 = mul i64 %row, 16
;?   %v150.152 = getelementptr i8, i8 addrspace(1)* %in, i64 %v150.151
;?   %v150.153 = getelementptr i8, i8 addrspace(1)* %v150.152, i64 28672
;?   %v150.154 = bitcast i8 addrspace(1)* %v150.153 to <16 x i8> addrspace(1)*
;?   %v150.155 = load <16 x i8>, <16 x i8> addrspace(1)* %v150.154, align 1
;?   %v150 = bitcast <16 x i8> %v150.155 to <16 x i8>
;?   %v177.178 = mul i64 %row, 128
;?   %v177.179 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177.178
;?   %v177.180 = getelementptr i8, i8 addrspace(1)* %v177.179, i64 98304
;?   %v177.181 = bitcast i8 addrspace(1)* %v177.180 to <16 x i64> addrspace(1)*
;?   %v177.182 = load <16 x i64>, <16 x i64> addrspace(1)* %v177.181, align 8
;?   %v177 = bitcast <16 x i64> %v177.182 to <16 x i64>
;?   %v178 = insertvalue {<16 x i64>, <16 x i64>, <16 x i8>} undef, <16 x i64> %v177, 0
;?   %v179 = insertvalue {<16 x i64>, <16 x i64>, <16 x i8>} %v178, <16 x i64> <i64 1, i64 99, i64 33, i64 -9223372036854775807, i64 3, i64 -9223372036854775807, i64 -4294967296, i64 7, i64 0, i64 33, i64 -4294967296, i64 -5, i64 880753656798294141, i64 -4294967296, i64 255, i64 2>, 1
;?   %v180 = insertvalue {<16 x i64>, <16 x i64>, <16 x i8>} %v179, <16 x i8> %v150, 2
;?   ret {<16 x i64>, <16 x i64>, <16 x i8>} %v180
;? }
;? @doubt = global i8 0
;? define void @note(i1 %holds, i8 %doubt) {
;?   %old = load i8, i8* @doubt
;?   %added = select i1 %holds, i8 %doubt, i8 0
;?   %new = or i8 %old, %added
;?   store i8 %new, i8* @doubt
;?   ret void
;? }
;? define void @keep(i8 addrspace(1)* %out, i64 %row, i64 %result) {
;?   %doubt = load i8, i8* @doubt
;?   %start = mul i64 %result, 512
;?   %own = add i64 %start, %row
;?   %offset = add i64 %own, 4096
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v29.30 = mul i64 %row, 128
;?   %v29.31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29.30
;?   %v29.32 = getelementptr i8, i8 addrspace(1)* %v29.31, i64 98304
;?   %v29.33 = bitcast i8 addrspace(1)* %v29.32 to <16 x i64> addrspace(1)*
;?   %v29.34 = load <16 x i64>, <16 x i64> addrspace(1)* %v29.33, align 8
;?   %v29 = bitcast <16 x i64> %v29.34 to <16 x i64>
;?   %v197.200 = mul i64 %row, 128
;?   %v197.201 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.200
;?   %v197.202 = getelementptr i8, i8 addrspace(1)* %v197.201, i64 102400
;?   %v197.203 = bitcast i8 addrspace(1)* %v197.202 to <16 x i64> addrspace(1)*
;?   %v197.204 = load <16 x i64>, <16 x i64> addrspace(1)* %v197.203, align 8
;?   %v197 = bitcast <16 x i64> %v197.204 to <16 x i64>
;?   %v198.200 = mul i64 %row, 128
;?   %v198.201 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.200
;?   %v198.202 = getelementptr i8, i8 addrspace(1)* %v198.201, i64 106496
;?   %v198.203 = bitcast i8 addrspace(1)* %v198.202 to <16 x i64> addrspace(1)*
;?   %v198.204 = load <16 x i64>, <16 x i64> addrspace(1)* %v198.203, align 8
;?   %v198 = bitcast <16 x i64> %v198.204 to <16 x i64>
;?   %v199.200 = mul i64 %row, 128
;?   %v199.201 = getelementptr i8, i8 addrspace(1)* %in, i64 %v199.200
;?   %v199.202 = getelementptr i8, i8 addrspace(1)* %v199.201, i64 110592
;?   %v199.203 = bitcast i8 addrspace(1)* %v199.202 to <16 x i64> addrspace(1)*
;?   %v199.204 = load <16 x i64>, <16 x i64> addrspace(1)* %v199.203, align 8
;?   %v199 = bitcast <16 x i64> %v199.204 to <16 x i64>
;?   %v200 = shufflevector <16 x i64> %v198, <16 x i64> %v198, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
;?   %v201 = icmp uge <8 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592>, <i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64>
;?   %v202 = select <8 x i1> %v201, <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> %v200
;?   %v203 = select <8 x i1> %v201, <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592>
;?   %v204 = shl <8 x i64> %v202, %v203
;?   %v205 = shufflevector <16 x i64> %v198, <16 x i64> %v198, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
;?   %v206 = icmp uge <8 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592>, <i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64>
;?   %v207 = select <8 x i1> %v206, <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> %v205
;?   %v208 = select <8 x i1> %v206, <8 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <8 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592>
;?   %v209 = shl <8 x i64> %v207, %v208
;?   %v210 = shufflevector <8 x i64> %v209, <8 x i64> %v204, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
;?   %v211 = shl <16 x i64> %v210, <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>
;?   %v221.222 = mul i64 %row, 80
;?   %v221.223 = getelementptr i8, i8 addrspace(1)* %in, i64 %v221.222
;?   %v221.224 = getelementptr i8, i8 addrspace(1)* %v221.223, i64 110592
;?   %v221.225 = bitcast i8 addrspace(1)* %v221.224 to <10 x i64> addrspace(1)*
;?   %v221.226 = load <10 x i64>, <10 x i64> addrspace(1)* %v221.225, align 8
;?   %v221 = bitcast <10 x i64> %v221.226 to <10 x i64>
;?   %v230.231 = mul i64 %row, 80
;?   %v230.232 = getelementptr i8, i8 addrspace(1)* %in, i64 %v230.231
;?   %v230.233 = getelementptr i8, i8 addrspace(1)* %v230.232, i64 114688
;?   %v230.234 = bitcast i8 addrspace(1)* %v230.233 to <10 x i64> addrspace(1)*
;?   %v230.235 = load <10 x i64>, <10 x i64> addrspace(1)* %v230.234, align 8
;?   %v230 = bitcast <10 x i64> %v230.235 to <10 x i64>
;?   %v240.241 = mul i64 %row, 8
;?   %v240.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.241
;?   %v240.243 = getelementptr i8, i8 addrspace(1)* %v240.242, i64 118784
;?   %v240.244 = bitcast i8 addrspace(1)* %v240.243 to i64 addrspace(1)*
;?   %v240.245 = load i64, i64 addrspace(1)* %v240.244, align 8
;?   %v240 = bitcast i64 %v240.245 to i64
;?   %v288.289 = mul i64 %row, 80
;?   %v288.290 = getelementptr i8, i8 addrspace(1)* %in, i64 %v288.289
;?   %v288.291 = getelementptr i8, i8 addrspace(1)* %v288.290, i64 122880
;?   %v288.292 = bitcast i8 addrspace(1)* %v288.291 to <10 x i64> addrspace(1)*
;?   %v288.293 = load <10 x i64>, <10 x i64> addrspace(1)* %v288.292, align 8
;?   %v288 = bitcast <10 x i64> %v288.293 to <10 x i64>
;?   %v289.290 = mul i64 %row, 8
;?   %v289.291 = getelementptr i8, i8 addrspace(1)* %in, i64 %v289.290
;?   %v289.292 = getelementptr i8, i8 addrspace(1)* %v289.291, i64 118784
;?   %v289.293 = bitcast i8 addrspace(1)* %v289.292 to i64 addrspace(1)*
;?   %v289.294 = load i64, i64 addrspace(1)* %v289.293, align 8
;?   %v289 = bitcast i64 %v289.294 to i64
;?   %v295.301 = mul i64 %row, 32
;?   %v295.302 = getelementptr i8, i8 addrspace(1)* %in, i64 %v295.301
;?   %v295.303 = getelementptr i8, i8 addrspace(1)* %v295.302, i64 155648
;?   %v295.304 = bitcast i8 addrspace(1)* %v295.303 to <16 x half> addrspace(1)*
;?   %v295.305 = load <16 x half>, <16 x half> addrspace(1)* %v295.304, align 2
;?   %v295 = bitcast <16 x half> %v295.305 to <16 x half>
;?   %v301.312 = mul i64 %row, 16
;?   %v301.313 = getelementptr i8, i8 addrspace(1)* %in, i64 %v301.312
;?   %v301.314 = getelementptr i8, i8 addrspace(1)* %v301.313, i64 28672
;?   %v301.315 = bitcast i8 addrspace(1)* %v301.314 to <16 x i8> addrspace(1)*
;?   %v301.316 = load <16 x i8>, <16 x i8> addrspace(1)* %v301.315, align 1
;?   %v301.317 = icmp sgt <16 x i8> %v301.316, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v301 = bitcast <16 x i1> %v301.317 to <16 x i1>
;?   %v320 = mul i64 %row, 128
;?   %v321 = getelementptr i8, i8 addrspace(1)* %out, i64 %v320
;?   %v322 = getelementptr i8, i8 addrspace(1)* %v321, i64 0
;?   %v323 = bitcast i8 addrspace(1)* %v322 to <16 x i64> addrspace(1)*
;?   store <16 x i64> %v211, <16 x i64> addrspace(1)* %v323, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; bmg: fault: an indirect operand is misaligned | at mov (1|M0)               r5.0<1>:q     r[a0.0]<0;1,0>:q | 0 has 229376 bytes at 0x501000000000 | 1 has 276480 bytes at 0x502000000000
; not for shaders
; spills forced
; rows: 4
; result: 1 i64 a cell
; result: 8 i32 a cell
; result: 1 i32 %v18
; result: 8 i16 %v45
; result: 1 i16 %v46
; result: 4 i32 %v52
; result: 1 i32 %v53
; result: 1 i32 %v54
; result: 1 i64 %v155
; result: 5 i64 %v207
; result: 4 i8 %v226
; result: 1 i32 %v233
; result: 1 i8 %v241
; result: 4 i8 %v244
; result: 32 i32 %v250
; result: 4 i64 %v276
; result: 1 i16 %v281
; result: 4 i64 %v310
; result: 4 i32 %v316
; result: 1 i64 %v323
; result: 1 i8 %v835
; result: 16 i32 %v864
; result: 1 half %v873
; result: 1 i32 %v906
@variable242 = internal global [4 x <4 x i8>] [<4 x i8> <i8 0, i8 1, i8 2, i8 3>, <4 x i8> <i8 16, i8 99, i8 -128, i8 -2>, <4 x i8> <i8 0, i8 -3, i8 -6, i8 -9>, <4 x i8> <i8 32, i8 4, i8 -128, i8 16>]
@variable296 = internal constant [3 x <4 x i64>] [<4 x i64> <i64 0, i64 -3, i64 -6, i64 -9>, <4 x i64> <i64 0, i64 -3, i64 -6, i64 -9>, <4 x i64> <i64 7, i64 7, i64 7, i64 7>]
@variable302 = internal constant [3 x <4 x i64>] [<4 x i64> <i64 33, i64 33, i64 33, i64 33>, <4 x i64> <i64 99, i64 4294967295, i64 99, i64 99>, <4 x i64> <i64 63, i64 63, i64 63, i64 63>]
@variable307 = internal constant [4 x <4 x i64>] [<4 x i64> <i64 -4294967296, i64 4294967295, i64 -9223372036854775807, i64 -128>, <4 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384>, <4 x i64> <i64 255, i64 255, i64 255, i64 255>, <4 x i64> <i64 -4294967296, i64 2147483648, i64 63, i64 0>]
@variable320 = internal constant [10 x i64] [i64 4294967295, i64 255, i64 0, i64 3, i64 4, i64 1, i64 0, i64 -5, i64 2, i64 -2]
declare i64 @_Z13get_global_idj(i32)
declare <12 x i32> @llvm.bitreverse.v12i32(<12 x i32>)
declare <24 x i64> @llvm.umax.v24i64(<24 x i64>, <24 x i64>)
declare <4 x i8> @llvm.smin.v4i8(<4 x i8>, <4 x i8>)
declare <8 x i32> @llvm.smax.v8i32(<8 x i32>, <8 x i32>)
declare <8 x i32> @llvm.smin.v8i32(<8 x i32>, <8 x i32>)
declare <8 x i64> @llvm.ctpop.v8i64(<8 x i64>)
declare <8 x i64> @llvm.smax.v8i64(<8 x i64>, <8 x i64>)
declare i16 @llvm.vector.reduce.smin.v8i16(<8 x i16>)
declare i32 @llvm.ucmp.i32.i32(i32, i32)
declare i32 @llvm.vector.reduce.smin.v8i32(<8 x i32>)
declare i32 @llvm.vector.reduce.umax.v8i32(<8 x i32>)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.vector.reduce.mul.v5i64(<5 x i64>)
declare i8 @llvm.fptoui.sat.i8.f16(half)
declare i8 @llvm.umax.i8(i8, i8)
declare void @llvm.memset.p0i8.i64(i8* nocapture writeonly, i8, i64, i1 immarg)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v14 = mul i64 %row, 4
  %v15 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14
  %v16 = getelementptr i8, i8 addrspace(1)* %v15, i64 86904
  %v17 = bitcast i8 addrspace(1)* %v16 to i32 addrspace(1)*
  %v18 = load i32, i32 addrspace(1)* %v17, align 4
  %v45.46 = mul i64 %row, 16
  %v45.47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45.46
  %v45.48 = getelementptr i8, i8 addrspace(1)* %v45.47, i64 45056
  %v45.49 = bitcast i8 addrspace(1)* %v45.48 to <8 x i16> addrspace(1)*
  %v45.50 = load <8 x i16>, <8 x i16> addrspace(1)* %v45.49, align 2
  %v45 = bitcast <8 x i16> %v45.50 to <8 x i16>
  %v46.47 = mul i64 %row, 2
  %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
  %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 49152
  %v46.50 = bitcast i8 addrspace(1)* %v46.49 to i16 addrspace(1)*
  %v46.51 = load i16, i16 addrspace(1)* %v46.50, align 2
  %v46 = bitcast i16 %v46.51 to i16
  %v52.53 = mul i64 %row, 16
  %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
  %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 86016
  %v52.56 = bitcast i8 addrspace(1)* %v52.55 to <4 x i32> addrspace(1)*
  %v52.57 = load <4 x i32>, <4 x i32> addrspace(1)* %v52.56, align 4
  %v52 = bitcast <4 x i32> %v52.57 to <4 x i32>
  %v53.54 = mul i64 %row, 1
  %v53.55 = getelementptr i8, i8 addrspace(1)* %in, i64 %v53.54
  %v53.56 = getelementptr i8, i8 addrspace(1)* %v53.55, i64 24576
  %v53.57 = bitcast i8 addrspace(1)* %v53.56 to i8 addrspace(1)*
  %v53.58 = load i8, i8 addrspace(1)* %v53.57, align 1
  %v53.59 = icmp sgt i8 %v53.58, 2
  %v53 = bitcast i1 %v53.59 to i1
  %v54.55 = mul i64 %row, 4
  %v54.56 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54.55
  %v54.57 = getelementptr i8, i8 addrspace(1)* %v54.56, i64 94208
  %v54.58 = bitcast i8 addrspace(1)* %v54.57 to i32 addrspace(1)*
  %v54.59 = load i32, i32 addrspace(1)* %v54.58, align 4
  %v54 = bitcast i32 %v54.59 to i32
  %v55 = mul i64 %row, 4
  %v56 = getelementptr i8, i8 addrspace(1)* %out, i64 %v55
  %v57 = getelementptr i8, i8 addrspace(1)* %v56, i64 8192
  %v58 = bitcast i8 addrspace(1)* %v57 to i32 addrspace(1)*
  store i32 %v18, i32 addrspace(1)* %v58, align 4
  %v63 = mul i64 %row, 16
  %v64 = getelementptr i8, i8 addrspace(1)* %out, i64 %v63
  %v65 = getelementptr i8, i8 addrspace(1)* %v64, i64 12288
  %v66 = bitcast i8 addrspace(1)* %v65 to <8 x i16> addrspace(1)*
  store <8 x i16> %v45, <8 x i16> addrspace(1)* %v66, align 2
  %v67 = mul i64 %row, 2
  %v68 = getelementptr i8, i8 addrspace(1)* %out, i64 %v67
  %v69 = getelementptr i8, i8 addrspace(1)* %v68, i64 16384
  %v70 = bitcast i8 addrspace(1)* %v69 to i16 addrspace(1)*
  store i16 %v46, i16 addrspace(1)* %v70, align 2
  %v71 = mul i64 %row, 16
  %v72 = getelementptr i8, i8 addrspace(1)* %out, i64 %v71
  %v73 = getelementptr i8, i8 addrspace(1)* %v72, i64 20480
  %v74 = bitcast i8 addrspace(1)* %v73 to <4 x i32> addrspace(1)*
  store <4 x i32> %v52, <4 x i32> addrspace(1)* %v74, align 4
  %v75 = select i1 %v53, i32 7, i32 3
  %v76 = mul i64 %row, 4
  %v77 = getelementptr i8, i8 addrspace(1)* %out, i64 %v76
  %v78 = getelementptr i8, i8 addrspace(1)* %v77, i64 24576
  %v79 = bitcast i8 addrspace(1)* %v78 to i32 addrspace(1)*
  store i32 %v75, i32 addrspace(1)* %v79, align 4
  %v80 = mul i64 %row, 4
  %v81 = getelementptr i8, i8 addrspace(1)* %out, i64 %v80
  %v82 = getelementptr i8, i8 addrspace(1)* %v81, i64 28672
  %v83 = bitcast i8 addrspace(1)* %v82 to i32 addrspace(1)*
  store i32 %v54, i32 addrspace(1)* %v83, align 4
  %v143 = mul i64 %row, 40
  %v144 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143
  %v145 = getelementptr i8, i8 addrspace(1)* %v144, i64 108712
  %v146 = bitcast i8 addrspace(1)* %v145 to <5 x i64> addrspace(1)*
  %v147 = load <5 x i64>, <5 x i64> addrspace(1)* %v146, align 8
  %v155.156 = mul i64 %row, 8
  %v155.157 = getelementptr i8, i8 addrspace(1)* %in, i64 %v155.156
  %v155.158 = getelementptr i8, i8 addrspace(1)* %v155.157, i64 106496
  %v155.159 = bitcast i8 addrspace(1)* %v155.158 to i64 addrspace(1)*
  %v155.160 = load i64, i64 addrspace(1)* %v155.159, align 8
  %v155 = bitcast i64 %v155.160 to i64
  %v156.157 = mul i64 %row, 8
  %v156.158 = getelementptr i8, i8 addrspace(1)* %in, i64 %v156.157
  %v156.159 = getelementptr i8, i8 addrspace(1)* %v156.158, i64 110592
  %v156.160 = bitcast i8 addrspace(1)* %v156.159 to i64 addrspace(1)*
  %v156.161 = load i64, i64 addrspace(1)* %v156.160, align 8
  %v156 = bitcast i64 %v156.161 to i64
  %v157 = trunc i64 %v156 to i32
  %v158 = urem i32 %v157, 5
  %v159 = extractelement <5 x i64> %v147, i32 %v158
  %v160 = alloca { i64, [6 x { [2 x i64] }] }, align 8
  %v161 = getelementptr inbounds { i64, [6 x { [2 x i64] }] }, { i64, [6 x { [2 x i64] }] }* %v160, i64 0, i32 1, i64 0, i32 0, i64 1
  store i64 %v159, i64* %v161, align 4
  %v162 = getelementptr inbounds { i64, [6 x { [2 x i64] }] }, { i64, [6 x { [2 x i64] }] }* %v160, i64 0, i32 1, i64 1, i32 0, i64 1
  store i64 %v156, i64* %v162, align 4
  %v163 = getelementptr inbounds { i64, [6 x { [2 x i64] }] }, { i64, [6 x { [2 x i64] }] }* %v160, i64 0, i32 1, i64 2, i32 0, i64 1
  store i64 %v159, i64* %v163, align 4
  %v164 = getelementptr inbounds { i64, [6 x { [2 x i64] }] }, { i64, [6 x { [2 x i64] }] }* %v160, i64 0, i32 1, i64 3, i32 0, i64 1
  store i64 %v159, i64* %v164, align 4
  %v165 = getelementptr inbounds { i64, [6 x { [2 x i64] }] }, { i64, [6 x { [2 x i64] }] }* %v160, i64 0, i32 1, i64 4, i32 0, i64 1
  store i64 %v159, i64* %v165, align 4
  %v166 = getelementptr inbounds { i64, [6 x { [2 x i64] }] }, { i64, [6 x { [2 x i64] }] }* %v160, i64 0, i32 1, i64 5, i32 0, i64 1
  store i64 %v156, i64* %v166, align 4
  %v167 = trunc i64 %v159 to i32
  %v168 = urem i32 %v167, 6
  %v169 = getelementptr inbounds { i64, [6 x { [2 x i64] }] }, { i64, [6 x { [2 x i64] }] }* %v160, i64 0, i32 1, i32 %v168, i32 0, i64 1
  %v170 = load i64, i64* %v169, align 4
  %v171 = call i64 @llvm.vector.reduce.mul.v5i64(<5 x i64> %v147)
  %v172 = alloca [2 x i64], align 8
  %v173 = bitcast [2 x i64]* %v172 to i8*
  call void @llvm.memset.p0i8.i64(i8* %v173, i8 60, i64 16, i1 false)
  %v174 = and i64 %v171, 1
  %v175 = getelementptr inbounds [2 x i64], [2 x i64]* %v172, i64 0, i64 %v174
  %v176 = mul i64 %row, 8
  %v177 = getelementptr i8, i8 addrspace(1)* %in, i64 %v176
  %v178 = getelementptr i8, i8 addrspace(1)* %v177, i64 119184
  %v179 = bitcast i8 addrspace(1)* %v178 to i64 addrspace(1)*
  %v180 = load i64, i64 addrspace(1)* %v179, align 8
  store i64 %v180, i64* %v175, align 4
  %v181 = and i64 %v170, 1
  %v182 = getelementptr inbounds [2 x i64], [2 x i64]* %v172, i64 0, i64 %v181
  %v183 = load i64, i64* %v182, align 4
  %v184 = alloca [6 x i64], align 8
  %v185 = getelementptr inbounds [6 x i64], [6 x i64]* %v184, i64 0, i64 0
  store i64 %v171, i64* %v185, align 4
  %v186 = getelementptr inbounds [6 x i64], [6 x i64]* %v184, i64 0, i64 1
  store i64 %v171, i64* %v186, align 4
  %v187 = getelementptr inbounds [6 x i64], [6 x i64]* %v184, i64 0, i64 2
  store i64 %v183, i64* %v187, align 4
  %v188 = getelementptr inbounds [6 x i64], [6 x i64]* %v184, i64 0, i64 3
  store i64 %v170, i64* %v188, align 4
  %v189 = getelementptr inbounds [6 x i64], [6 x i64]* %v184, i64 0, i64 4
  store i64 %v170, i64* %v189, align 4
  %v190 = getelementptr inbounds [6 x i64], [6 x i64]* %v184, i64 0, i64 5
  store i64 %v171, i64* %v190, align 4
  %v191 = trunc i64 %v183 to i32
  %v192 = urem i32 %v191, 6
  %v193 = getelementptr inbounds [6 x i64], [6 x i64]* %v184, i64 0, i32 %v192
  %v194 = load i64, i64* %v193, align 4
  %v195 = alloca [7 x <5 x i64>], align 64
  %v196 = getelementptr inbounds [7 x <5 x i64>], [7 x <5 x i64>]* %v195, i64 0, i64 0
  store <5 x i64> %v147, <5 x i64>* %v196, align 64
  %v197 = getelementptr inbounds [7 x <5 x i64>], [7 x <5 x i64>]* %v195, i64 0, i64 1
  store <5 x i64> %v147, <5 x i64>* %v197, align 64
  %v198 = getelementptr inbounds [7 x <5 x i64>], [7 x <5 x i64>]* %v195, i64 0, i64 2
  store <5 x i64> %v147, <5 x i64>* %v198, align 64
  %v199 = getelementptr inbounds [7 x <5 x i64>], [7 x <5 x i64>]* %v195, i64 0, i64 3
  store <5 x i64> %v147, <5 x i64>* %v199, align 64
  %v200 = getelementptr inbounds [7 x <5 x i64>], [7 x <5 x i64>]* %v195, i64 0, i64 4
  store <5 x i64> %v147, <5 x i64>* %v200, align 64
  %v201 = getelementptr inbounds [7 x <5 x i64>], [7 x <5 x i64>]* %v195, i64 0, i64 5
  store <5 x i64> %v147, <5 x i64>* %v201, align 64
  %v202 = getelementptr inbounds [7 x <5 x i64>], [7 x <5 x i64>]* %v195, i64 0, i64 6
  store <5 x i64> %v147, <5 x i64>* %v202, align 64
  %v203 = urem i64 %v194, 7
  %v204 = getelementptr inbounds [7 x <5 x i64>], [7 x <5 x i64>]* %v195, i64 0, i64 %v203
  store <5 x i64> %v147, <5 x i64>* %v204, align 64
  %v205 = urem i64 %v171, 7
  %v206 = getelementptr inbounds [7 x <5 x i64>], [7 x <5 x i64>]* %v195, i64 0, i64 %v205
  %v207 = load <5 x i64>, <5 x i64>* %v206, align 64
  %v208 = mul i64 %row, 8
  %v209 = getelementptr i8, i8 addrspace(1)* %out, i64 %v208
  %v210 = getelementptr i8, i8 addrspace(1)* %v209, i64 32768
  %v211 = bitcast i8 addrspace(1)* %v210 to i64 addrspace(1)*
  store i64 %v155, i64 addrspace(1)* %v211, align 8
  %v212 = mul i64 %row, 40
  %v213 = getelementptr i8, i8 addrspace(1)* %out, i64 %v212
  %v214 = getelementptr i8, i8 addrspace(1)* %v213, i64 36864
  %v215 = bitcast i8 addrspace(1)* %v214 to <5 x i64> addrspace(1)*
  store <5 x i64> %v207, <5 x i64> addrspace(1)* %v215, align 8
  %v216 = mul i64 %row, 4
  %v217 = getelementptr i8, i8 addrspace(1)* %in, i64 %v216
  %v218 = getelementptr i8, i8 addrspace(1)* %v217, i64 16547
  %v219 = bitcast i8 addrspace(1)* %v218 to <4 x i8> addrspace(1)*
  %v220 = load <4 x i8>, <4 x i8> addrspace(1)* %v219, align 1
  %v226.227 = mul i64 %row, 4
  %v226.228 = getelementptr i8, i8 addrspace(1)* %in, i64 %v226.227
  %v226.229 = getelementptr i8, i8 addrspace(1)* %v226.228, i64 16384
  %v226.230 = bitcast i8 addrspace(1)* %v226.229 to <4 x i8> addrspace(1)*
  %v226.231 = load <4 x i8>, <4 x i8> addrspace(1)* %v226.230, align 1
  %v226 = bitcast <4 x i8> %v226.231 to <4 x i8>
  %v233.234 = mul i64 %row, 4
  %v233.235 = getelementptr i8, i8 addrspace(1)* %in, i64 %v233.234
  %v233.236 = getelementptr i8, i8 addrspace(1)* %v233.235, i64 90112
  %v233.237 = bitcast i8 addrspace(1)* %v233.236 to i32 addrspace(1)*
  %v233.238 = load i32, i32 addrspace(1)* %v233.237, align 4
  %v233 = bitcast i32 %v233.238 to i32
  %v241.242 = mul i64 %row, 1
  %v241.243 = getelementptr i8, i8 addrspace(1)* %in, i64 %v241.242
  %v241.244 = getelementptr i8, i8 addrspace(1)* %v241.243, i64 28672
  %v241.245 = bitcast i8 addrspace(1)* %v241.244 to i8 addrspace(1)*
  %v241.246 = load i8, i8 addrspace(1)* %v241.245, align 1
  %v241 = bitcast i8 %v241.246 to i8
  %v243 = getelementptr inbounds [4 x <4 x i8>], [4 x <4 x i8>]* @variable242, i64 0, i64 %row
  %v244 = load <4 x i8>, <4 x i8>* %v243, align 4
  store <4 x i8> %v220, <4 x i8>* %v243, align 4
  %v245 = mul i64 %row, 4
  %v246 = getelementptr i8, i8 addrspace(1)* %in, i64 %v245
  %v247 = getelementptr i8, i8 addrspace(1)* %v246, i64 4231
  %v248 = bitcast i8 addrspace(1)* %v247 to <4 x i8> addrspace(1)*
  %v249 = load <4 x i8>, <4 x i8> addrspace(1)* %v248, align 1
  %v250 = bitcast <4 x i8> %v249 to <32 x i1>
  %v251 = mul i64 %row, 4
  %v252 = getelementptr i8, i8 addrspace(1)* %out, i64 %v251
  %v253 = getelementptr i8, i8 addrspace(1)* %v252, i64 40960
  %v254 = bitcast i8 addrspace(1)* %v253 to <4 x i8> addrspace(1)*
  store <4 x i8> %v226, <4 x i8> addrspace(1)* %v254, align 1
  %v255 = mul i64 %row, 4
  %v256 = getelementptr i8, i8 addrspace(1)* %out, i64 %v255
  %v257 = getelementptr i8, i8 addrspace(1)* %v256, i64 45056
  %v258 = bitcast i8 addrspace(1)* %v257 to i32 addrspace(1)*
  store i32 %v233, i32 addrspace(1)* %v258, align 4
  %v259 = mul i64 %row, 1
  %v260 = getelementptr i8, i8 addrspace(1)* %out, i64 %v259
  %v261 = getelementptr i8, i8 addrspace(1)* %v260, i64 49152
  %v262 = bitcast i8 addrspace(1)* %v261 to i8 addrspace(1)*
  store i8 %v241, i8 addrspace(1)* %v262, align 1
  %v263 = mul i64 %row, 4
  %v264 = getelementptr i8, i8 addrspace(1)* %out, i64 %v263
  %v265 = getelementptr i8, i8 addrspace(1)* %v264, i64 53248
  %v266 = bitcast i8 addrspace(1)* %v265 to <4 x i8> addrspace(1)*
  store <4 x i8> %v244, <4 x i8> addrspace(1)* %v266, align 1
  %v267 = select <32 x i1> %v250, <32 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <32 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v268 = mul i64 %row, 128
  %v269 = getelementptr i8, i8 addrspace(1)* %out, i64 %v268
  %v270 = getelementptr i8, i8 addrspace(1)* %v269, i64 57344
  %v271 = bitcast i8 addrspace(1)* %v270 to <32 x i32> addrspace(1)*
  store <32 x i32> %v267, <32 x i32> addrspace(1)* %v271, align 4
  %v272 = mul i64 %row, 32
  %v273 = getelementptr i8, i8 addrspace(1)* %in, i64 %v272
  %v274 = getelementptr i8, i8 addrspace(1)* %v273, i64 108408
  %v275 = bitcast i8 addrspace(1)* %v274 to <4 x i64> addrspace(1)*
  %v276 = load <4 x i64>, <4 x i64> addrspace(1)* %v275, align 8
  %v277 = mul i64 %row, 2
  %v278 = getelementptr i8, i8 addrspace(1)* %in, i64 %v277
  %v279 = getelementptr i8, i8 addrspace(1)* %v278, i64 57658
  %v280 = bitcast i8 addrspace(1)* %v279 to i16 addrspace(1)*
  %v281 = load i16, i16 addrspace(1)* %v280, align 2
  %v282 = mul i64 %row, 32
  %v283 = getelementptr i8, i8 addrspace(1)* %in, i64 %v282
  %v284 = getelementptr i8, i8 addrspace(1)* %v283, i64 119736
  %v285 = bitcast i8 addrspace(1)* %v284 to <4 x i64> addrspace(1)*
  %v286 = load <4 x i64>, <4 x i64> addrspace(1)* %v285, align 8
  %v287 = mul i64 %row, 8
  %v288 = getelementptr i8, i8 addrspace(1)* %in, i64 %v287
  %v289 = getelementptr i8, i8 addrspace(1)* %v288, i64 102320
  %v290 = bitcast i8 addrspace(1)* %v289 to i64 addrspace(1)*
  %v291 = load i64, i64 addrspace(1)* %v290, align 8
  %v292 = trunc i64 %v291 to i32
  %v293 = and i32 %v292, 3
  %v294 = sub i32 3, %v293
  %v295 = extractelement <4 x i64> %v286, i32 %v294
  %v301 = call i64 @llvm.umin.i64(i64 %v295, i64 %v295)
  %v303 = trunc i64 %v295 to i32
  %v304 = urem i32 %v303, 3
  %v305 = getelementptr inbounds [3 x <4 x i64>], [3 x <4 x i64>]* @variable302, i64 0, i32 %v304
  %v306 = load <4 x i64>, <4 x i64>* %v305, align 32
  %v308 = and i64 %v295, 3
  %v309 = getelementptr inbounds [4 x <4 x i64>], [4 x <4 x i64>]* @variable307, i64 0, i64 %v308
  %v310 = load <4 x i64>, <4 x i64>* %v309, align 32
  %v311 = mul i64 %row, 32
  %v312 = getelementptr i8, i8 addrspace(1)* %in, i64 %v311
  %v313 = getelementptr i8, i8 addrspace(1)* %v312, i64 107840
  %v314 = bitcast i8 addrspace(1)* %v313 to <4 x i64> addrspace(1)*
  %v315 = load <4 x i64>, <4 x i64> addrspace(1)* %v314, align 8
  %v316 = icmp eq <4 x i64> %v306, %v315
  %v321 = urem i64 %v301, 10
  %v322 = getelementptr inbounds [10 x i64], [10 x i64]* @variable320, i64 0, i64 %v321
  %v323 = load i64, i64* %v322, align 4
  %v324 = mul i64 %row, 32
  %v325 = getelementptr i8, i8 addrspace(1)* %out, i64 %v324
  %v326 = getelementptr i8, i8 addrspace(1)* %v325, i64 61440
  %v327 = bitcast i8 addrspace(1)* %v326 to <4 x i64> addrspace(1)*
  store <4 x i64> %v276, <4 x i64> addrspace(1)* %v327, align 8
  %v328 = mul i64 %row, 2
  %v329 = getelementptr i8, i8 addrspace(1)* %out, i64 %v328
  %v330 = getelementptr i8, i8 addrspace(1)* %v329, i64 65536
  %v331 = bitcast i8 addrspace(1)* %v330 to i16 addrspace(1)*
  store i16 %v281, i16 addrspace(1)* %v331, align 2
  %v336 = mul i64 %row, 32
  %v337 = getelementptr i8, i8 addrspace(1)* %out, i64 %v336
  %v338 = getelementptr i8, i8 addrspace(1)* %v337, i64 69632
  %v339 = bitcast i8 addrspace(1)* %v338 to <4 x i64> addrspace(1)*
  store <4 x i64> %v310, <4 x i64> addrspace(1)* %v339, align 8
  %v340 = select <4 x i1> %v316, <4 x i32> <i32 7, i32 7, i32 7, i32 7>, <4 x i32> <i32 3, i32 3, i32 3, i32 3>
  %v341 = mul i64 %row, 16
  %v342 = getelementptr i8, i8 addrspace(1)* %out, i64 %v341
  %v343 = getelementptr i8, i8 addrspace(1)* %v342, i64 73728
  %v344 = bitcast i8 addrspace(1)* %v343 to <4 x i32> addrspace(1)*
  store <4 x i32> %v340, <4 x i32> addrspace(1)* %v344, align 4
  %v349 = mul i64 %row, 8
  %v350 = getelementptr i8, i8 addrspace(1)* %out, i64 %v349
  %v351 = getelementptr i8, i8 addrspace(1)* %v350, i64 77824
  %v352 = bitcast i8 addrspace(1)* %v351 to i64 addrspace(1)*
  store i64 %v323, i64 addrspace(1)* %v352, align 8
  %v835.836 = mul i64 %row, 1
  %v835.837 = getelementptr i8, i8 addrspace(1)* %in, i64 %v835.836
  %v835.838 = getelementptr i8, i8 addrspace(1)* %v835.837, i64 16384
  %v835.839 = bitcast i8 addrspace(1)* %v835.838 to i8 addrspace(1)*
  %v835.840 = load i8, i8 addrspace(1)* %v835.839, align 1
  %v835 = bitcast i8 %v835.840 to i8
  %v864.865 = mul i64 %row, 16
  %v864.866 = getelementptr i8, i8 addrspace(1)* %in, i64 %v864.865
  %v864.867 = getelementptr i8, i8 addrspace(1)* %v864.866, i64 4096
  %v864.868 = bitcast i8 addrspace(1)* %v864.867 to <16 x i8> addrspace(1)*
  %v864.869 = load <16 x i8>, <16 x i8> addrspace(1)* %v864.868, align 1
  %v864.870 = icmp sgt <16 x i8> %v864.869, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v864 = bitcast <16 x i1> %v864.870 to <16 x i1>
  %v873.874 = mul i64 %row, 2
  %v873.875 = getelementptr i8, i8 addrspace(1)* %in, i64 %v873.874
  %v873.876 = getelementptr i8, i8 addrspace(1)* %v873.875, i64 159744
  %v873.877 = bitcast i8 addrspace(1)* %v873.876 to half addrspace(1)*
  %v873.878 = load half, half addrspace(1)* %v873.877, align 2
  %v873 = bitcast half %v873.878 to half
  %v874 = mul i64 %row, 1
  %v875 = getelementptr i8, i8 addrspace(1)* %out, i64 %v874
  %v876 = getelementptr i8, i8 addrspace(1)* %v875, i64 81920
  %v877 = bitcast i8 addrspace(1)* %v876 to i8 addrspace(1)*
  store i8 %v835, i8 addrspace(1)* %v877, align 1
  %v883 = select <16 x i1> %v864, <16 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <16 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v884 = mul i64 %row, 64
  %v885 = getelementptr i8, i8 addrspace(1)* %out, i64 %v884
  %v886 = getelementptr i8, i8 addrspace(1)* %v885, i64 86016
  %v887 = bitcast i8 addrspace(1)* %v886 to <16 x i32> addrspace(1)*
  store <16 x i32> %v883, <16 x i32> addrspace(1)* %v887, align 4
  %v893 = mul i64 %row, 2
  %v894 = getelementptr i8, i8 addrspace(1)* %out, i64 %v893
  %v895 = getelementptr i8, i8 addrspace(1)* %v894, i64 90112
  %v896 = bitcast i8 addrspace(1)* %v895 to half addrspace(1)*
  store half %v873, half addrspace(1)* %v896, align 2
  %v902 = mul i64 %row, 4
  %v903 = getelementptr i8, i8 addrspace(1)* %in, i64 %v902
  %v904 = getelementptr i8, i8 addrspace(1)* %v903, i64 87864
  %v905 = bitcast i8 addrspace(1)* %v904 to i32 addrspace(1)*
  %v906 = load i32, i32 addrspace(1)* %v905, align 4
  %v938 = mul i64 %row, 4
  %v939 = getelementptr i8, i8 addrspace(1)* %out, i64 %v938
  %v940 = getelementptr i8, i8 addrspace(1)* %v939, i64 94208
  %v941 = bitcast i8 addrspace(1)* %v940 to i32 addrspace(1)*
  store i32 %v906, i32 addrspace(1)* %v941, align 4
  ret void
}

; bmg: a cell: element 2 is 539, not 0
; rows: 16
; result: 1 i32 a cell
; result: 8 i32 a cell
declare i64 @_Z13get_global_idj(i32)
declare <8 x float> @llvm.masked.gather.v8f32.v8p1f32(<8 x float addrspace(1)*>, i32, <8 x i1>, <8 x float>)
declare <8 x float> @llvm.masked.load.v8f32.p1v8f32(<8 x float> addrspace(1)*, i32, <8 x i1>, <8 x float>)
declare <8 x float> @llvm.trunc.v8f32(<8 x float>)
declare <8 x i64> @llvm.masked.gather.v8i64.v8p1i64(<8 x i64 addrspace(1)*>, i32, <8 x i1>, <8 x i64>)
declare <8 x i64> @llvm.masked.load.v8i64.p1v8i64(<8 x i64> addrspace(1)*, i32, <8 x i1>, <8 x i64>)
declare i32 @llvm.vector.reduce.and.v8i32(<8 x i32>)
declare i64 @llvm.vector.reduce.smax.v8i64(<8 x i64>)
declare void @llvm.masked.store.v8i32.p1v8i32(<8 x i32>, <8 x i32> addrspace(1)*, i32, <8 x i1>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 4
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to i32 addrspace(1)*
  %v5 = mul i64 %row, 32
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i32> addrspace(1)*
  %v19.20 = mul i64 %row, 64
  %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
  %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 98304
  %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <8 x i64> addrspace(1)*
  %v19.24 = load <8 x i64>, <8 x i64> addrspace(1)* %v19.23, align 8
  %v19 = bitcast <8 x i64> %v19.24 to <8 x i64>
  %v31.32 = mul i64 %row, 64
  %v31.33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v31.32
  %v31.34 = getelementptr i8, i8 addrspace(1)* %v31.33, i64 102400
  %v31.35 = bitcast i8 addrspace(1)* %v31.34 to <8 x i64> addrspace(1)*
  %v31.36 = load <8 x i64>, <8 x i64> addrspace(1)* %v31.35, align 8
  %v31 = bitcast <8 x i64> %v31.36 to <8 x i64>
  %v37.38 = mul i64 %row, 64
  %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
  %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 40960
  %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <32 x i16> addrspace(1)*
  %v37.42 = load <32 x i16>, <32 x i16> addrspace(1)* %v37.41, align 2
  %v37 = bitcast <32 x i16> %v37.42 to <32 x i16>
  %v47.48 = mul i64 %row, 8
  %v47.49 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47.48
  %v47.50 = getelementptr i8, i8 addrspace(1)* %v47.49, i64 114688
  %v47.51 = bitcast i8 addrspace(1)* %v47.50 to i64 addrspace(1)*
  %v47.52 = load i64, i64 addrspace(1)* %v47.51, align 8
  %v47 = bitcast i64 %v47.52 to i64
  %v57.58 = mul i64 %row, 4
  %v57.59 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57.58
  %v57.60 = getelementptr i8, i8 addrspace(1)* %v57.59, i64 86016
  %v57.61 = bitcast i8 addrspace(1)* %v57.60 to i32 addrspace(1)*
  %v57.62 = load i32, i32 addrspace(1)* %v57.61, align 4
  %v57 = bitcast i32 %v57.62 to i32
  %v62.63 = mul i64 %row, 4
  %v62.64 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62.63
  %v62.65 = getelementptr i8, i8 addrspace(1)* %v62.64, i64 90112
  %v62.66 = bitcast i8 addrspace(1)* %v62.65 to i32 addrspace(1)*
  %v62.67 = load i32, i32 addrspace(1)* %v62.66, align 4
  %v62 = bitcast i32 %v62.67 to i32
  %v67.68 = mul i64 %row, 4
  %v67.69 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.68
  %v67.70 = getelementptr i8, i8 addrspace(1)* %v67.69, i64 94208
  %v67.71 = bitcast i8 addrspace(1)* %v67.70 to i32 addrspace(1)*
  %v67.72 = load i32, i32 addrspace(1)* %v67.71, align 4
  %v67 = bitcast i32 %v67.72 to i32
  %v72.73 = mul i64 %row, 32
  %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
  %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 65536
  %v72.76 = bitcast i8 addrspace(1)* %v72.75 to <8 x i32> addrspace(1)*
  %v72.77 = load <8 x i32>, <8 x i32> addrspace(1)* %v72.76, align 4
  %v72 = bitcast <8 x i32> %v72.77 to <8 x i32>
  %v73 = mul i64 %row, 1
  %v74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v73
  %v75 = getelementptr i8, i8 addrspace(1)* %v74, i64 390
  %v76 = bitcast i8 addrspace(1)* %v75 to i8 addrspace(1)*
  %v77 = load i8, i8 addrspace(1)* %v76, align 1
  %v78 = icmp sgt i8 %v77, 2
  br i1 %v78, label %on79, label %off80
off80:
  %v82 = mul i64 %row, 32
  %v83 = getelementptr i8, i8 addrspace(1)* %out, i64 %v82
  %v84 = getelementptr i8, i8 addrspace(1)* %v83, i64 4096
  %v85 = bitcast i8 addrspace(1)* %v84 to <8 x i32> addrspace(1)*
  %v86 = load <8 x i32>, <8 x i32> addrspace(1)* %v85, align 32
  %v87 = mul i64 %row, 32
  %v88 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87
  %v89 = getelementptr i8, i8 addrspace(1)* %v88, i64 90564
  %v90 = bitcast i8 addrspace(1)* %v89 to <8 x i32> addrspace(1)*
  %v91 = load <8 x i32>, <8 x i32> addrspace(1)* %v90, align 4
  %v92 = mul i64 %row, 8
  %v93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92
  %v94 = getelementptr i8, i8 addrspace(1)* %v93, i64 20788
  %v95 = bitcast i8 addrspace(1)* %v94 to <8 x i8> addrspace(1)*
  %v96 = load <8 x i8>, <8 x i8> addrspace(1)* %v95, align 1
  %v97 = icmp sgt <8 x i8> %v96, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  call void @llvm.masked.store.v8i32.p1v8i32(<8 x i32> %v91, <8 x i32> addrspace(1)* %v85, i32 32, <8 x i1> %v97)
  %v117.118 = mul i64 %row, 32
  %v117.119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117.118
  %v117.120 = getelementptr i8, i8 addrspace(1)* %v117.119, i64 176128
  %v117.121 = bitcast i8 addrspace(1)* %v117.120 to <8 x float> addrspace(1)*
  %v117.122 = load <8 x float>, <8 x float> addrspace(1)* %v117.121, align 4
  %v117 = bitcast <8 x float> %v117.122 to <8 x float>
  br label %join81
on79:
  %v137.138 = mul i64 %row, 64
  %v137.139 = getelementptr i8, i8 addrspace(1)* %in, i64 %v137.138
  %v137.140 = getelementptr i8, i8 addrspace(1)* %v137.139, i64 114688
  %v137.141 = bitcast i8 addrspace(1)* %v137.140 to <8 x i64> addrspace(1)*
  %v137.142 = load <8 x i64>, <8 x i64> addrspace(1)* %v137.141, align 8
  %v137 = bitcast <8 x i64> %v137.142 to <8 x i64>
  br label %join81
join81:
  %v138 = phi i32 [0, %off80], [%v62, %on79]
  %v139 = phi i32 [%v62, %off80], [%v62, %on79]
  %v140 = mul i64 %row, 8
  %v141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140
  %v142 = getelementptr i8, i8 addrspace(1)* %v141, i64 118600
  %v143 = bitcast i8 addrspace(1)* %v142 to i64 addrspace(1)*
  %v144 = load i64, i64 addrspace(1)* %v143, align 8
  %v145 = urem i64 %v144, 5
  %v146 = trunc i64 %v145 to i32
  br label %head147
head147:
  %round150 = phi i32 [0, %join81], [%v241, %head147]
  %carried151 = phi i32 [%v139, %join81], [%v240, %head147]
  %v152 = mul i64 %row, 4
  %v153 = getelementptr i8, i8 addrspace(1)* %out, i64 %v152
  %v154 = getelementptr i8, i8 addrspace(1)* %v153, i64 0
  %v155 = bitcast i8 addrspace(1)* %v154 to i32 addrspace(1)*
  %v156 = cmpxchg i32 addrspace(1)* %v155, i32 2, i32 %v139 monotonic monotonic
  %v157 = extractvalue {i32, i1} %v156, 0
  %v173.174 = mul i64 %row, 64
  %v173.175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173.174
  %v173.176 = getelementptr i8, i8 addrspace(1)* %v173.175, i64 126976
  %v173.177 = bitcast i8 addrspace(1)* %v173.176 to <8 x i64> addrspace(1)*
  %v173.178 = load <8 x i64>, <8 x i64> addrspace(1)* %v173.177, align 8
  %v173 = bitcast <8 x i64> %v173.178 to <8 x i64>
  %v178.179 = mul i64 %row, 32
  %v178.180 = getelementptr i8, i8 addrspace(1)* %in, i64 %v178.179
  %v178.181 = getelementptr i8, i8 addrspace(1)* %v178.180, i64 65536
  %v178.182 = bitcast i8 addrspace(1)* %v178.181 to <8 x i32> addrspace(1)*
  %v178.183 = load <8 x i32>, <8 x i32> addrspace(1)* %v178.182, align 4
  %v178 = bitcast <8 x i32> %v178.183 to <8 x i32>
  %v194.195 = mul i64 %row, 64
  %v194.196 = getelementptr i8, i8 addrspace(1)* %in, i64 %v194.195
  %v194.197 = getelementptr i8, i8 addrspace(1)* %v194.196, i64 102400
  %v194.198 = bitcast i8 addrspace(1)* %v194.197 to <8 x i64> addrspace(1)*
  %v194.199 = load <8 x i64>, <8 x i64> addrspace(1)* %v194.198, align 8
  %v194 = bitcast <8 x i64> %v194.199 to <8 x i64>
  %v235.236 = mul i64 %row, 4
  %v235.237 = getelementptr i8, i8 addrspace(1)* %in, i64 %v235.236
  %v235.238 = getelementptr i8, i8 addrspace(1)* %v235.237, i64 180224
  %v235.239 = bitcast i8 addrspace(1)* %v235.238 to float addrspace(1)*
  %v235.240 = load float, float addrspace(1)* %v235.239, align 4
  %v235 = bitcast float %v235.240 to float
  %v236 = mul i64 %row, 4
  %v237 = getelementptr i8, i8 addrspace(1)* %in, i64 %v236
  %v238 = getelementptr i8, i8 addrspace(1)* %v237, i64 95796
  %v239 = bitcast i8 addrspace(1)* %v238 to i32 addrspace(1)*
  %v240 = load i32, i32 addrspace(1)* %v239, align 4
  %v241 = add i32 %round150, 1
  %v242 = icmp ult i32 %round150, %v146
  br i1 %v242, label %head147, label %exit149
exit149:
  %v243 = phi i32 [%v240, %head147]
  %v244.245 = mul i64 %row, 4
  %v244.246 = getelementptr i8, i8 addrspace(1)* %in, i64 %v244.245
  %v244.247 = getelementptr i8, i8 addrspace(1)* %v244.246, i64 86016
  %v244.248 = bitcast i8 addrspace(1)* %v244.247 to i32 addrspace(1)*
  %v244.249 = load i32, i32 addrspace(1)* %v244.248, align 4
  %v244 = bitcast i32 %v244.249 to i32
  %v246.247 = mul i64 %row, 32
  %v246.248 = getelementptr i8, i8 addrspace(1)* %in, i64 %v246.247
  %v246.249 = getelementptr i8, i8 addrspace(1)* %v246.248, i64 90112
  %v246.250 = bitcast i8 addrspace(1)* %v246.249 to <8 x i32> addrspace(1)*
  %v246.251 = load <8 x i32>, <8 x i32> addrspace(1)* %v246.250, align 4
  %v246 = bitcast <8 x i32> %v246.251 to <8 x i32>
  %v262.263 = mul i64 %row, 32
  %v262.264 = getelementptr i8, i8 addrspace(1)* %in, i64 %v262.263
  %v262.265 = getelementptr i8, i8 addrspace(1)* %v262.264, i64 192512
  %v262.266 = bitcast i8 addrspace(1)* %v262.265 to <8 x float> addrspace(1)*
  %v262.267 = load <8 x float>, <8 x float> addrspace(1)* %v262.266, align 4
  %v262 = bitcast <8 x float> %v262.267 to <8 x float>
  %v277.278 = mul i64 %row, 32
  %v277.279 = getelementptr i8, i8 addrspace(1)* %in, i64 %v277.278
  %v277.280 = getelementptr i8, i8 addrspace(1)* %v277.279, i64 167936
  %v277.281 = bitcast i8 addrspace(1)* %v277.280 to <8 x float> addrspace(1)*
  %v277.282 = load <8 x float>, <8 x float> addrspace(1)* %v277.281, align 4
  %v277 = bitcast <8 x float> %v277.282 to <8 x float>
  %v290.291 = mul i64 %row, 32
  %v290.292 = getelementptr i8, i8 addrspace(1)* %in, i64 %v290.291
  %v290.293 = getelementptr i8, i8 addrspace(1)* %v290.292, i64 172032
  %v290.294 = bitcast i8 addrspace(1)* %v290.293 to <8 x float> addrspace(1)*
  %v290.295 = load <8 x float>, <8 x float> addrspace(1)* %v290.294, align 4
  %v290 = bitcast <8 x float> %v290.295 to <8 x float>
  %v291.292 = mul i64 %row, 32
  %v291.293 = getelementptr i8, i8 addrspace(1)* %in, i64 %v291.292
  %v291.294 = getelementptr i8, i8 addrspace(1)* %v291.293, i64 176128
  %v291.295 = bitcast i8 addrspace(1)* %v291.294 to <8 x float> addrspace(1)*
  %v291.296 = load <8 x float>, <8 x float> addrspace(1)* %v291.295, align 4
  %v291 = bitcast <8 x float> %v291.296 to <8 x float>
  %v297.298 = mul i64 %row, 8
  %v297.299 = getelementptr i8, i8 addrspace(1)* %in, i64 %v297.298
  %v297.300 = getelementptr i8, i8 addrspace(1)* %v297.299, i64 16384
  %v297.301 = bitcast i8 addrspace(1)* %v297.300 to <8 x i8> addrspace(1)*
  %v297.302 = load <8 x i8>, <8 x i8> addrspace(1)* %v297.301, align 1
  %v297.303 = icmp sgt <8 x i8> %v297.302, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v297 = bitcast <8 x i1> %v297.303 to <8 x i1>
  %v298 = trunc i64 %v47 to i32
  %v299 = urem i32 %v298, 5
  %v300 = trunc i32 %v299 to i16
  br label %head301
head301:
  %round304 = phi i16 [0, %exit149], [%v353, %head301]
  %carried305 = phi i32 [%v138, %exit149], [%v352, %head301]
  %v333.334 = mul i64 %row, 32
  %v333.335 = getelementptr i8, i8 addrspace(1)* %in, i64 %v333.334
  %v333.336 = getelementptr i8, i8 addrspace(1)* %v333.335, i64 90112
  %v333.337 = bitcast i8 addrspace(1)* %v333.336 to <8 x i32> addrspace(1)*
  %v333.338 = load <8 x i32>, <8 x i32> addrspace(1)* %v333.337, align 4
  %v333 = bitcast <8 x i32> %v333.338 to <8 x i32>
  %v339.340 = mul i64 %row, 16
  %v339.341 = getelementptr i8, i8 addrspace(1)* %in, i64 %v339.340
  %v339.342 = getelementptr i8, i8 addrspace(1)* %v339.341, i64 94208
  %v339.343 = bitcast i8 addrspace(1)* %v339.342 to <4 x i32> addrspace(1)*
  %v339.344 = load <4 x i32>, <4 x i32> addrspace(1)* %v339.343, align 4
  %v339 = bitcast <4 x i32> %v339.344 to <4 x i32>
  %v347.348 = mul i64 %row, 64
  %v347.349 = getelementptr i8, i8 addrspace(1)* %in, i64 %v347.348
  %v347.350 = getelementptr i8, i8 addrspace(1)* %v347.349, i64 98304
  %v347.351 = bitcast i8 addrspace(1)* %v347.350 to <8 x i64> addrspace(1)*
  %v347.352 = load <8 x i64>, <8 x i64> addrspace(1)* %v347.351, align 8
  %v347 = bitcast <8 x i64> %v347.352 to <8 x i64>
  %v348 = mul i64 %row, 4
  %v349 = getelementptr i8, i8 addrspace(1)* %out, i64 %v348
  %v350 = getelementptr i8, i8 addrspace(1)* %v349, i64 0
  %v351 = bitcast i8 addrspace(1)* %v350 to i32 addrspace(1)*
  %v352 = load i32, i32 addrspace(1)* %v351, align 4
  store i32 %carried305, i32 addrspace(1)* %v351, align 4
  %v353 = add i16 %round304, 1
  %v354 = icmp ult i16 %round304, %v300
  br i1 %v354, label %head301, label %exit303
exit303:
  %v355 = phi i32 [%v352, %head301]
  %v375.376 = mul i64 %row, 4
  %v375.377 = getelementptr i8, i8 addrspace(1)* %in, i64 %v375.376
  %v375.378 = getelementptr i8, i8 addrspace(1)* %v375.377, i64 73728
  %v375.379 = bitcast i8 addrspace(1)* %v375.378 to i32 addrspace(1)*
  %v375.380 = load i32, i32 addrspace(1)* %v375.379, align 4
  %v375 = bitcast i32 %v375.380 to i32
  %v376.377 = mul i64 %row, 4
  %v376.378 = getelementptr i8, i8 addrspace(1)* %in, i64 %v376.377
  %v376.379 = getelementptr i8, i8 addrspace(1)* %v376.378, i64 77824
  %v376.380 = bitcast i8 addrspace(1)* %v376.379 to i32 addrspace(1)*
  %v376.381 = load i32, i32 addrspace(1)* %v376.380, align 4
  %v376 = bitcast i32 %v376.381 to i32
  %v380.381 = mul i64 %row, 4
  %v380.382 = getelementptr i8, i8 addrspace(1)* %in, i64 %v380.381
  %v380.383 = getelementptr i8, i8 addrspace(1)* %v380.382, i64 180224
  %v380.384 = bitcast i8 addrspace(1)* %v380.383 to float addrspace(1)*
  %v380.385 = load float, float addrspace(1)* %v380.384, align 4
  %v380 = bitcast float %v380.385 to float
  %v381.382 = mul i64 %row, 4
  %v381.383 = getelementptr i8, i8 addrspace(1)* %in, i64 %v381.382
  %v381.384 = getelementptr i8, i8 addrspace(1)* %v381.383, i64 86016
  %v381.385 = bitcast i8 addrspace(1)* %v381.384 to i32 addrspace(1)*
  %v381.386 = load i32, i32 addrspace(1)* %v381.385, align 4
  %v381 = bitcast i32 %v381.386 to i32
  %v386.387 = mul i64 %row, 32
  %v386.388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v386.387
  %v386.389 = getelementptr i8, i8 addrspace(1)* %v386.388, i64 90112
  %v386.390 = bitcast i8 addrspace(1)* %v386.389 to <8 x i32> addrspace(1)*
  %v386.391 = load <8 x i32>, <8 x i32> addrspace(1)* %v386.390, align 4
  %v386 = bitcast <8 x i32> %v386.391 to <8 x i32>
  %v391.398 = mul i64 %row, 32
  %v391.399 = getelementptr i8, i8 addrspace(1)* %in, i64 %v391.398
  %v391.400 = getelementptr i8, i8 addrspace(1)* %v391.399, i64 94208
  %v391.401 = bitcast i8 addrspace(1)* %v391.400 to <8 x i32> addrspace(1)*
  %v391.402 = load <8 x i32>, <8 x i32> addrspace(1)* %v391.401, align 4
  %v391 = bitcast <8 x i32> %v391.402 to <8 x i32>
  %v408.410 = mul i64 %row, 32
  %v408.411 = getelementptr i8, i8 addrspace(1)* %in, i64 %v408.410
  %v408.412 = getelementptr i8, i8 addrspace(1)* %v408.411, i64 163840
  %v408.413 = bitcast i8 addrspace(1)* %v408.412 to <8 x float> addrspace(1)*
  %v408.414 = load <8 x float>, <8 x float> addrspace(1)* %v408.413, align 4
  %v408 = bitcast <8 x float> %v408.414 to <8 x float>
  %v409.410 = mul i64 %row, 32
  %v409.411 = getelementptr i8, i8 addrspace(1)* %in, i64 %v409.410
  %v409.412 = getelementptr i8, i8 addrspace(1)* %v409.411, i64 69632
  %v409.413 = bitcast i8 addrspace(1)* %v409.412 to <8 x i32> addrspace(1)*
  %v409.414 = load <8 x i32>, <8 x i32> addrspace(1)* %v409.413, align 4
  %v409 = bitcast <8 x i32> %v409.414 to <8 x i32>
  %v410.411 = mul i64 %row, 32
  %v410.412 = getelementptr i8, i8 addrspace(1)* %in, i64 %v410.411
  %v410.413 = getelementptr i8, i8 addrspace(1)* %v410.412, i64 172032
  %v410.414 = bitcast i8 addrspace(1)* %v410.413 to <8 x float> addrspace(1)*
  %v410.415 = load <8 x float>, <8 x float> addrspace(1)* %v410.414, align 4
  %v410 = bitcast <8 x float> %v410.415 to <8 x float>
  ret void
}

;? ; rows: 16
;? ; result: 1 i32 a cell
;? ; result: 8 i32 a cell
;? declare i64 @_Z13get_global_idj(i32)
;? declare <8 x float> @llvm.fabs.v8f32(<8 x float>)
;? declare <8 x float> @llvm.masked.gather.v8f32.v8p1f32(<8 x float addrspace(1)*>, i32, <8 x i1>, <8 x float>)
;? declare <8 x float> @llvm.masked.load.v8f32.p1v8f32(<8 x float> addrspace(1)*, i32, <8 x i1>, <8 x float>)
;? declare <8 x float> @llvm.trunc.v8f32(<8 x float>)
;? declare <8 x i64> @llvm.masked.gather.v8i64.v8p1i64(<8 x i64 addrspace(1)*>, i32, <8 x i1>, <8 x i64>)
;? declare <8 x i64> @llvm.masked.load.v8i64.p1v8i64(<8 x i64> addrspace(1)*, i32, <8 x i1>, <8 x i64>)
;? declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
;? declare i32 @llvm.vector.reduce.and.v8i32(<8 x i32>)
;? declare i64 @llvm.vector.reduce.smax.v8i64(<8 x i64>)
;? declare void @llvm.masked.store.v8i32.p1v8i32(<8 x i32>, <8 x i32> addrspace(1)*, i32, <8 x i1>)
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
;?   %offset = add i64 %own, 8192
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 4
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i32 addrspace(1)*
;?   %v5 = mul i64 %row, 32
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i32> addrspace(1)*
;?   %v19.20 = mul i64 %row, 64
;?   %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
;?   %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 98304
;?   %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <8 x i64> addrspace(1)*
;?   %v19.24 = load <8 x i64>, <8 x i64> addrspace(1)* %v19.23, align 8
;?   %v19 = bitcast <8 x i64> %v19.24 to <8 x i64>
;?   %v31.32 = mul i64 %row, 64
;?   %v31.33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v31.32
;?   %v31.34 = getelementptr i8, i8 addrspace(1)* %v31.33, i64 102400
;?   %v31.35 = bitcast i8 addrspace(1)* %v31.34 to <8 x i64> addrspace(1)*
;?   %v31.36 = load <8 x i64>, <8 x i64> addrspace(1)* %v31.35, align 8
;?   %v31 = bitcast <8 x i64> %v31.36 to <8 x i64>
;?   %v37.38 = mul i64 %row, 64
;?   %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
;?   %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 40960
;?   %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <32 x i16> addrspace(1)*
;?   %v37.42 = load <32 x i16>, <32 x i16> addrspace(1)* %v37.41, align 2
;?   %v37 = bitcast <32 x i16> %v37.42 to <32 x i16>
;?   %v47.48 = mul i64 %row, 8
;?   %v47.49 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47.48
;?   %v47.50 = getelementptr i8, i8 addrspace(1)* %v47.49, i64 114688
;?   %v47.51 = bitcast i8 addrspace(1)* %v47.50 to i64 addrspace(1)*
;?   %v47.52 = load i64, i64 addrspace(1)* %v47.51, align 8
;?   %v47 = bitcast i64 %v47.52 to i64
;?   %v57.58 = mul i64 %row, 4
;?   %v57.59 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57.58
;?   %v57.60 = getelementptr i8, i8 addrspace(1)* %v57.59, i64 86016
;?   %v57.61 = bitcast i8 addrspace(1)* %v57.60 to i32 addrspace(1)*
;?   %v57.62 = load i32, i32 addrspace(1)* %v57.61, align 4
;?   %v57 = bitcast i32 %v57.62 to i32
;?   %v62.63 = mul i64 %row, 4
;?   %v62.64 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62.63
;?   %v62.65 = getelementptr i8, i8 addrspace(1)* %v62.64, i64 90112
;?   %v62.66 = bitcast i8 addrspace(1)* %v62.65 to i32 addrspace(1)*
;?   %v62.67 = load i32, i32 addrspace(1)* %v62.66, align 4
;?   %v62 = bitcast i32 %v62.67 to i32
;?   %v67.68 = mul i64 %row, 4
;?   %v67.69 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.68
;?   %v67.70 = getelementptr i8, i8 addrspace(1)* %v67.69, i64 94208
;?   %v67.71 = bitcast i8 addrspace(1)* %v67.70 to i32 addrspace(1)*
;?   %v67.72 = load i32, i32 addrspace(1)* %v67.71, align 4
;?   %v67 = bitcast i32 %v67.72 to i32
;?   %v72.73 = mul i64 %row, 32
;?   %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
;?   %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 65536
;?   %v72.76 = bitcast i8 addrspace(1)* %v72.75 to <8 x i32> addrspace(1)*
;?   %v72.77 = load <8 x i32>, <8 x i32> addrspace(1)* %v72.76, align 4
;?   %v72 = bitcast <8 x i32> %v72.77 to <8 x i32>
;?   %v73 = mul i64 %row, 1
;?   %v74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v73
;?   %v75 = getelementptr i8, i8 addrspace(1)* %v74, i64 390
;?   %v76 = bitcast i8 addrspace(1)* %v75 to i8 addrspace(1)*
;?   %v77 = load i8, i8 addrspace(1)* %v76, align 1
;?   %v78 = icmp sgt i8 %v77, 2
;?   br i1 %v78, label %on79, label %off80
;? off80:
;?   %v82 = mul i64 %row, 32
;?   %v83 = getelementptr i8, i8 addrspace(1)* %out, i64 %v82
;?   %v84 = getelementptr i8, i8 addrspace(1)* %v83, i64 4096
;?   %v85 = bitcast i8 addrspace(1)* %v84 to <8 x i32> addrspace(1)*
;?   %v86 = load <8 x i32>, <8 x i32> addrspace(1)* %v85, align 32
;?   %v87 = mul i64 %row, 32
;?   %v88 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87
;?   %v89 = getelementptr i8, i8 addrspace(1)* %v88, i64 90564
;?   %v90 = bitcast i8 addrspace(1)* %v89 to <8 x i32> addrspace(1)*
;?   %v91 = load <8 x i32>, <8 x i32> addrspace(1)* %v90, align 4
;?   %v92 = mul i64 %row, 8
;?   %v93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92
;?   %v94 = getelementptr i8, i8 addrspace(1)* %v93, i64 20788
;?   %v95 = bitcast i8 addrspace(1)* %v94 to <8 x i8> addrspace(1)*
;?   %v96 = load <8 x i8>, <8 x i8> addrspace(1)* %v95, align 1
;?   %v97 = icmp sgt <8 x i8> %v96, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   call void @llvm.masked.store.v8i32.p1v8i32(<8 x i32> %v91, <8 x i32> addrspace(1)* %v85, i32 32, <8 x i1> %v97)
;?   %v117.118 = mul i64 %row, 32
;?   %v117.119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117.118
;?   %v117.120 = getelementptr i8, i8 addrspace(1)* %v117.119, i64 176128
;?   %v117.121 = bitcast i8 addrspace(1)* %v117.120 to <8 x float> addrspace(1)*
;?   %v117.122 = load <8 x float>, <8 x float> addrspace(1)* %v117.121, align 4
;?   %v117 = bitcast <8 x float> %v117.122 to <8 x float>
;?   br label %join81
;? on79:
;?   %v137.138 = mul i64 %row, 64
;?   %v137.139 = getelementptr i8, i8 addrspace(1)* %in, i64 %v137.138
;?   %v137.140 = getelementptr i8, i8 addrspace(1)* %v137.139, i64 114688
;?   %v137.141 = bitcast i8 addrspace(1)* %v137.140 to <8 x i64> addrspace(1)*
;?   %v137.142 = load <8 x i64>, <8 x i64> addrspace(1)* %v137.141, align 8
;?   %v137 = bitcast <8 x i64> %v137.142 to <8 x i64>
;?   br label %join81
;? join81:
;?   %v138 = phi i32 [0, %off80], [%v62, %on79]
;?   %v139 = phi i32 [%v62, %off80], [%v62, %on79]
;?   %v140 = mul i64 %row, 8
;?   %v141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140
;?   %v142 = getelementptr i8, i8 addrspace(1)* %v141, i64 118600
;?   %v143 = bitcast i8 addrspace(1)* %v142 to i64 addrspace(1)*
;?   %v144 = load i64, i64 addrspace(1)* %v143, align 8
;?   %v145 = urem i64 %v144, 5
;?   %v146 = trunc i64 %v145 to i32
;?   br label %head147
;? head147:
;?   %round150 = phi i32 [0, %join81], [%v241, %head147]
;?   %carried151 = phi i32 [%v139, %join81], [%v240, %head147]
;?   %v152 = mul i64 %row, 4
;?   %v153 = getelementptr i8, i8 addrspace(1)* %out, i64 %v152
;?   %v154 = getelementptr i8, i8 addrspace(1)* %v153, i64 0
;?   %v155 = bitcast i8 addrspace(1)* %v154 to i32 addrspace(1)*
;?   %v156 = cmpxchg i32 addrspace(1)* %v155, i32 2, i32 %v139 monotonic monotonic
;?   %v157 = extractvalue {i32, i1} %v156, 0
;?   %v173.174 = mul i64 %row, 64
;?   %v173.175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173.174
;?   %v173.176 = getelementptr i8, i8 addrspace(1)* %v173.175, i64 126976
;?   %v173.177 = bitcast i8 addrspace(1)* %v173.176 to <8 x i64> addrspace(1)*
;?   %v173.178 = load <8 x i64>, <8 x i64> addrspace(1)* %v173.177, align 8
;?   %v173 = bitcast <8 x i64> %v173.178 to <8 x i64>
;?   %v178.179 = mul i64 %row, 32
;?   %v178.180 = getelementptr i8, i8 addrspace(1)* %in, i64 %v178.179
;?   %v178.181 = getelementptr i8, i8 addrspace(1)* %v178.180, i64 65536
;?   %v178.182 = bitcast i8 addrspace(1)* %v178.181 to <8 x i32> addrspace(1)*
;?   %v178.183 = load <8 x i32>, <8 x i32> addrspace(1)* %v178.182, align 4
;?   %v178 = bitcast <8 x i32> %v178.183 to <8 x i32>
;?   %v194.195 = mul i64 %row, 64
;?   %v194.196 = getelementptr i8, i8 addrspace(1)* %in, i64 %v194.195
;?   %v194.197 = getelementptr i8, i8 addrspace(1)* %v194.196, i64 102400
;?   %v194.198 = bitcast i8 addrspace(1)* %v194.197 to <8 x i64> addrspace(1)*
;?   %v194.199 = load <8 x i64>, <8 x i64> addrspace(1)* %v194.198, align 8
;?   %v194 = bitcast <8 x i64> %v194.199 to <8 x i64>
;?   %v235.236 = mul i64 %row, 4
;?   %v235.237 = getelementptr i8, i8 addrspace(1)* %in, i64 %v235.236
;?   %v235.238 = getelementptr i8, i8 addrspace(1)* %v235.237, i64 180224
;?   %v235.239 = bitcast i8 addrspace(1)* %v235.238 to float addrspace(1)*
;?   %v235.240 = load float, float addrspace(1)* %v235.239, align 4
;?   %v235 = bitcast float %v235.240 to float
;?   %v236 = mul i64 %row, 4
;?   %v237 = getelementptr i8, i8 addrspace(1)* %in, i64 %v236
;?   %v238 = getelementptr i8, i8 addrspace(1)* %v237, i64 95796
;?   %v239 = bitcast i8 addrspace(1)* %v238 to i32 addrspace(1)*
;?   %v240 = load i32, i32 addrspace(1)* %v239, align 4
;?   %v241 = add i32 %round150, 1
;?   %v242 = icmp ult i32 %round150, %v146
;?   br i1 %v242, label %head147, label %exit149
;? exit149:
;?   %v243 = phi i32 [%v240, %head147]
;?   %v244.245 = mul i64 %row, 4
;?   %v244.246 = getelementptr i8, i8 addrspace(1)* %in, i64 %v244.245
;?   %v244.247 = getelementptr i8, i8 addrspace(1)* %v244.246, i64 86016
;?   %v244.248 = bitcast i8 addrspace(1)* %v244.247 to i32 addrspace(1)*
;?   %v244.249 = load i32, i32 addrspace(1)* %v244.248, align 4
;?   %v244 = bitcast i32 %v244.249 to i32
;?   %v246.247 = mul i64 %row, 32
;?   %v246.248 = getelementptr i8, i8 addrspace(1)* %in, i64 %v246.247
;?   %v246.249 = getelementptr i8, i8 addrspace(1)* %v246.248, i64 90112
;?   %v246.250 = bitcast i8 addrspace(1)* %v246.249 to <8 x i32> addrspace(1)*
;?   %v246.251 = load <8 x i32>, <8 x i32> addrspace(1)* %v246.250, align 4
;?   %v246 = bitcast <8 x i32> %v246.251 to <8 x i32>
;?   %v262.263 = mul i64 %row, 32
;?   %v262.264 = getelementptr i8, i8 addrspace(1)* %in, i64 %v262.263
;?   %v262.265 = getelementptr i8, i8 addrspace(1)* %v262.264, i64 192512
;?   %v262.266 = bitcast i8 addrspace(1)* %v262.265 to <8 x float> addrspace(1)*
;?   %v262.267 = load <8 x float>, <8 x float> addrspace(1)* %v262.266, align 4
;?   %v262 = bitcast <8 x float> %v262.267 to <8 x float>
;?   %v277.278 = mul i64 %row, 32
;?   %v277.279 = getelementptr i8, i8 addrspace(1)* %in, i64 %v277.278
;?   %v277.280 = getelementptr i8, i8 addrspace(1)* %v277.279, i64 167936
;?   %v277.281 = bitcast i8 addrspace(1)* %v277.280 to <8 x float> addrspace(1)*
;?   %v277.282 = load <8 x float>, <8 x float> addrspace(1)* %v277.281, align 4
;?   %v277 = bitcast <8 x float> %v277.282 to <8 x float>
;?   %v290.291 = mul i64 %row, 32
;?   %v290.292 = getelementptr i8, i8 addrspace(1)* %in, i64 %v290.291
;?   %v290.293 = getelementptr i8, i8 addrspace(1)* %v290.292, i64 172032
;?   %v290.294 = bitcast i8 addrspace(1)* %v290.293 to <8 x float> addrspace(1)*
;?   %v290.295 = load <8 x float>, <8 x float> addrspace(1)* %v290.294, align 4
;?   %v290 = bitcast <8 x float> %v290.295 to <8 x float>
;?   %v291.302 = mul i64 %row, 32
;?   %v291.303 = getelementptr i8, i8 addrspace(1)* %in, i64 %v291.302
;?   %v291.304 = getelementptr i8, i8 addrspace(1)* %v291.303, i64 176128
;?   %v291.305 = bitcast i8 addrspace(1)* %v291.304 to <8 x float> addrspace(1)*
;?   %v291.306 = load <8 x float>, <8 x float> addrspace(1)* %v291.305, align 4
;?   %v291 = bitcast <8 x float> %v291.306 to <8 x float>
;?   %v307.308 = mul i64 %row, 8
;?   %v307.309 = getelementptr i8, i8 addrspace(1)* %in, i64 %v307.308
;?   %v307.310 = getelementptr i8, i8 addrspace(1)* %v307.309, i64 16384
;?   %v307.311 = bitcast i8 addrspace(1)* %v307.310 to <8 x i8> addrspace(1)*
;?   %v307.312 = load <8 x i8>, <8 x i8> addrspace(1)* %v307.311, align 1
;?   %v307.313 = icmp sgt <8 x i8> %v307.312, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v307 = bitcast <8 x i1> %v307.313 to <8 x i1>
;?   %v308 = trunc i64 %v47 to i32
;?   %v309 = urem i32 %v308, 5
;?   %v310 = trunc i32 %v309 to i16
;?   br label %head311
;? head311:
;?   %round314 = phi i16 [0, %exit149], [%v363, %head311]
;?   %carried315 = phi i32 [%v138, %exit149], [%v362, %head311]
;?   %v343.344 = mul i64 %row, 32
;?   %v343.345 = getelementptr i8, i8 addrspace(1)* %in, i64 %v343.344
;?   %v343.346 = getelementptr i8, i8 addrspace(1)* %v343.345, i64 90112
;?   %v343.347 = bitcast i8 addrspace(1)* %v343.346 to <8 x i32> addrspace(1)*
;?   %v343.348 = load <8 x i32>, <8 x i32> addrspace(1)* %v343.347, align 4
;?   %v343 = bitcast <8 x i32> %v343.348 to <8 x i32>
;?   %v349.350 = mul i64 %row, 16
;?   %v349.351 = getelementptr i8, i8 addrspace(1)* %in, i64 %v349.350
;?   %v349.352 = getelementptr i8, i8 addrspace(1)* %v349.351, i64 94208
;?   %v349.353 = bitcast i8 addrspace(1)* %v349.352 to <4 x i32> addrspace(1)*
;?   %v349.354 = load <4 x i32>, <4 x i32> addrspace(1)* %v349.353, align 4
;?   %v349 = bitcast <4 x i32> %v349.354 to <4 x i32>
;?   %v357.358 = mul i64 %row, 64
;?   %v357.359 = getelementptr i8, i8 addrspace(1)* %in, i64 %v357.358
;?   %v357.360 = getelementptr i8, i8 addrspace(1)* %v357.359, i64 98304
;?   %v357.361 = bitcast i8 addrspace(1)* %v357.360 to <8 x i64> addrspace(1)*
;?   %v357.362 = load <8 x i64>, <8 x i64> addrspace(1)* %v357.361, align 8
;?   %v357 = bitcast <8 x i64> %v357.362 to <8 x i64>
;?   %v358 = mul i64 %row, 4
;?   %v359 = getelementptr i8, i8 addrspace(1)* %out, i64 %v358
;?   %v360 = getelementptr i8, i8 addrspace(1)* %v359, i64 0
;?   %v361 = bitcast i8 addrspace(1)* %v360 to i32 addrspace(1)*
;?   %v362 = load i32, i32 addrspace(1)* %v361, align 4
;?   store i32 %carried315, i32 addrspace(1)* %v361, align 4
;?   %v363 = add i16 %round314, 1
;?   %v364 = icmp ult i16 %round314, %v310
;?   br i1 %v364, label %head311, label %exit313
;? exit313:
;?   %v365 = phi i32 [%v362, %head311]
;?   %v385.386 = mul i64 %row, 4
;?   %v385.387 = getelementptr i8, i8 addrspace(1)* %in, i64 %v385.386
;?   %v385.388 = getelementptr i8, i8 addrspace(1)* %v385.387, i64 73728
;?   %v385.389 = bitcast i8 addrspace(1)* %v385.388 to i32 addrspace(1)*
;?   %v385.390 = load i32, i32 addrspace(1)* %v385.389, align 4
;?   %v385 = bitcast i32 %v385.390 to i32
;?   %v386.387 = mul i64 %row, 4
;?   %v386.388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v386.387
;?   %v386.389 = getelementptr i8, i8 addrspace(1)* %v386.388, i64 77824
;?   %v386.390 = bitcast i8 addrspace(1)* %v386.389 to i32 addrspace(1)*
;?   %v386.391 = load i32, i32 addrspace(1)* %v386.390, align 4
;?   %v386 = bitcast i32 %v386.391 to i32
;?   %v390.391 = mul i64 %row, 4
;?   %v390.392 = getelementptr i8, i8 addrspace(1)* %in, i64 %v390.391
;?   %v390.393 = getelementptr i8, i8 addrspace(1)* %v390.392, i64 180224
;?   %v390.394 = bitcast i8 addrspace(1)* %v390.393 to float addrspace(1)*
;?   %v390.395 = load float, float addrspace(1)* %v390.394, align 4
;?   %v390 = bitcast float %v390.395 to float
;?   %v391.392 = mul i64 %row, 4
;?   %v391.393 = getelementptr i8, i8 addrspace(1)* %in, i64 %v391.392
;?   %v391.394 = getelementptr i8, i8 addrspace(1)* %v391.393, i64 86016
;?   %v391.395 = bitcast i8 addrspace(1)* %v391.394 to i32 addrspace(1)*
;?   %v391.396 = load i32, i32 addrspace(1)* %v391.395, align 4
;?   %v391 = bitcast i32 %v391.396 to i32
;?   %v396.397 = mul i64 %row, 32
;?   %v396.398 = getelementptr i8, i8 addrspace(1)* %in, i64 %v396.397
;?   %v396.399 = getelementptr i8, i8 addrspace(1)* %v396.398, i64 90112
;?   %v396.400 = bitcast i8 addrspace(1)* %v396.399 to <8 x i32> addrspace(1)*
;?   %v396.401 = load <8 x i32>, <8 x i32> addrspace(1)* %v396.400, align 4
;?   %v396 = bitcast <8 x i32> %v396.401 to <8 x i32>
;?   %v401.408 = mul i64 %row, 32
;?   %v401.409 = getelementptr i8, i8 addrspace(1)* %in, i64 %v401.408
;?   %v401.410 = getelementptr i8, i8 addrspace(1)* %v401.409, i64 94208
;?   %v401.411 = bitcast i8 addrspace(1)* %v401.410 to <8 x i32> addrspace(1)*
;?   %v401.412 = load <8 x i32>, <8 x i32> addrspace(1)* %v401.411, align 4
;?   %v401 = bitcast <8 x i32> %v401.412 to <8 x i32>
;?   %v418.420 = mul i64 %row, 32
;?   %v418.421 = getelementptr i8, i8 addrspace(1)* %in, i64 %v418.420
;?   %v418.422 = getelementptr i8, i8 addrspace(1)* %v418.421, i64 163840
;?   %v418.423 = bitcast i8 addrspace(1)* %v418.422 to <8 x float> addrspace(1)*
;?   %v418.424 = load <8 x float>, <8 x float> addrspace(1)* %v418.423, align 4
;?   %v418 = bitcast <8 x float> %v418.424 to <8 x float>
;?   %v419.420 = mul i64 %row, 32
;?   %v419.421 = getelementptr i8, i8 addrspace(1)* %in, i64 %v419.420
;?   %v419.422 = getelementptr i8, i8 addrspace(1)* %v419.421, i64 69632
;?   %v419.423 = bitcast i8 addrspace(1)* %v419.422 to <8 x i32> addrspace(1)*
;?   %v419.424 = load <8 x i32>, <8 x i32> addrspace(1)* %v419.423, align 4
;?   %v419 = bitcast <8 x i32> %v419.424 to <8 x i32>
;?   %v420.421 = mul i64 %row, 32
;?   %v420.422 = getelementptr i8, i8 addrspace(1)* %in, i64 %v420.421
;?   %v420.423 = getelementptr i8, i8 addrspace(1)* %v420.422, i64 172032
;?   %v420.424 = bitcast i8 addrspace(1)* %v420.423 to <8 x float> addrspace(1)*
;?   %v420.425 = load <8 x float>, <8 x float> addrspace(1)* %v420.424, align 4
;?   %v420 = bitcast <8 x float> %v420.425 to <8 x float>
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

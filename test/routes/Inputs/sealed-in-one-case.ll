; bmg: %v489: element 0 is 2147483647, not 28
; rows: 16
; result: 8 i64 a cell
; result: 1 i32 a cell
; result: 11 float %v406
; result: 11 i32 %v408
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <11 x i16>] undef
@local370 = internal addrspace(3) global [16 x [1 x <8 x i32>]] undef
declare <11 x float> @llvm.fabs.v11f32(<11 x float>)
declare <11 x i32> @llvm.fptosi.sat.v11i32.v11f32(<11 x float>)
declare <8 x float> @llvm.floor.v8f32(<8 x float>)
declare <8 x i32> @llvm.fshr.v8i32(<8 x i32>, <8 x i32>, <8 x i32>)
declare <8 x i64> @llvm.fshl.v8i64(<8 x i64>, <8 x i64>, <8 x i64>)
declare i64 @llvm.vector.reduce.and.v16i64(<16 x i64>)
declare void @llvm.masked.store.v8i64.p1v8i64(<8 x i64>, <8 x i64> addrspace(1)*, i32, <8 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
declare {<8 x i64>,<8 x i1>} @llvm.sadd.with.overflow.v8i64(<8 x i64>, <8 x i64>)
define internal {<11 x float>} @helper95(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <11 x float> %given96)  {
entry:
  %v253.254 = mul i64 %row, 44
  %v253.255 = getelementptr i8, i8 addrspace(1)* %in, i64 %v253.254
  %v253.256 = getelementptr i8, i8 addrspace(1)* %v253.255, i64 167936
  %v253.257 = bitcast i8 addrspace(1)* %v253.256 to <11 x float> addrspace(1)*
  %v253.258 = load <11 x float>, <11 x float> addrspace(1)* %v253.257, align 4
  %v253 = bitcast <11 x float> %v253.258 to <11 x float>
  %v254 = mul i64 %row, 44
  %v255 = getelementptr i8, i8 addrspace(1)* %in, i64 %v254
  %v256 = getelementptr i8, i8 addrspace(1)* %v255, i64 185376
  %v257 = bitcast i8 addrspace(1)* %v256 to <11 x float> addrspace(1)*
  %v258 = load <11 x float>, <11 x float> addrspace(1)* %v257, align 4
  %v259 = insertvalue {<11 x float>} undef, <11 x float> %v258, 0
  ret {<11 x float>} %v259
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i64> addrspace(1)*
  %v5 = mul i64 %row, 4
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to i32 addrspace(1)*
  %v10 = getelementptr [16 x <11 x i16>], [16 x <11 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 22
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 57660
  %v14 = bitcast i8 addrspace(1)* %v13 to <11 x i16> addrspace(1)*
  %v15 = load <11 x i16>, <11 x i16> addrspace(1)* %v14, align 2
  store <11 x i16> %v15, <11 x i16> addrspace(3)* %v10, align 2
  %v26.27 = mul i64 %row, 22
  %v26.28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26.27
  %v26.29 = getelementptr i8, i8 addrspace(1)* %v26.28, i64 32768
  %v26.30 = bitcast i8 addrspace(1)* %v26.29 to <11 x i16> addrspace(1)*
  %v26.31 = load <11 x i16>, <11 x i16> addrspace(1)* %v26.30, align 2
  %v26 = bitcast <11 x i16> %v26.31 to <11 x i16>
  %v31.32 = mul i64 %row, 16
  %v31.33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v31.32
  %v31.34 = getelementptr i8, i8 addrspace(1)* %v31.33, i64 36864
  %v31.35 = bitcast i8 addrspace(1)* %v31.34 to <8 x i16> addrspace(1)*
  %v31.36 = load <8 x i16>, <8 x i16> addrspace(1)* %v31.35, align 2
  %v31 = bitcast <8 x i16> %v31.36 to <8 x i16>
  %v37.38 = mul i64 %row, 88
  %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
  %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 106496
  %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <11 x i64> addrspace(1)*
  %v37.42 = load <11 x i64>, <11 x i64> addrspace(1)* %v37.41, align 8
  %v37 = bitcast <11 x i64> %v37.42 to <11 x i64>
  %v44.45 = mul i64 %row, 88
  %v44.46 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44.45
  %v44.47 = getelementptr i8, i8 addrspace(1)* %v44.46, i64 110592
  %v44.48 = bitcast i8 addrspace(1)* %v44.47 to <11 x i64> addrspace(1)*
  %v44.49 = load <11 x i64>, <11 x i64> addrspace(1)* %v44.48, align 8
  %v44 = bitcast <11 x i64> %v44.49 to <11 x i64>
  %v45.46 = mul i64 %row, 88
  %v45.47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45.46
  %v45.48 = getelementptr i8, i8 addrspace(1)* %v45.47, i64 114688
  %v45.49 = bitcast i8 addrspace(1)* %v45.48 to <11 x i64> addrspace(1)*
  %v45.50 = load <11 x i64>, <11 x i64> addrspace(1)* %v45.49, align 8
  %v45 = bitcast <11 x i64> %v45.50 to <11 x i64>
  %v51.52 = mul i64 %row, 44
  %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
  %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 86016
  %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <11 x i32> addrspace(1)*
  %v51.56 = load <11 x i32>, <11 x i32> addrspace(1)* %v51.55, align 4
  %v51 = bitcast <11 x i32> %v51.56 to <11 x i32>
  %v87.88 = mul i64 %row, 64
  %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
  %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 122880
  %v87.91 = bitcast i8 addrspace(1)* %v87.90 to <8 x i64> addrspace(1)*
  %v87.92 = load <8 x i64>, <8 x i64> addrspace(1)* %v87.91, align 8
  %v87 = bitcast <8 x i64> %v87.92 to <8 x i64>
  %v94.95 = mul i64 %row, 44
  %v94.96 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94.95
  %v94.97 = getelementptr i8, i8 addrspace(1)* %v94.96, i64 192512
  %v94.98 = bitcast i8 addrspace(1)* %v94.97 to <11 x float> addrspace(1)*
  %v94.99 = load <11 x float>, <11 x float> addrspace(1)* %v94.98, align 4
  %v94 = bitcast <11 x float> %v94.99 to <11 x float>
  %v261.262 = mul i64 %row, 44
  %v261.263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261.262
  %v261.264 = getelementptr i8, i8 addrspace(1)* %v261.263, i64 163840
  %v261.265 = bitcast i8 addrspace(1)* %v261.264 to <11 x float> addrspace(1)*
  %v261.266 = load <11 x float>, <11 x float> addrspace(1)* %v261.265, align 4
  %v261 = bitcast <11 x float> %v261.266 to <11 x float>
  %v262 = mul i64 %row, 8
  %v263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v262
  %v264 = getelementptr i8, i8 addrspace(1)* %v263, i64 110904
  %v265 = bitcast i8 addrspace(1)* %v264 to i64 addrspace(1)*
  %v266 = load i64, i64 addrspace(1)* %v265, align 8
  %v267 = and i64 %v266, 3
  switch i64 %v267, label %default272 [ i64 0, label %case268 i64 1, label %case269 i64 2, label %case270 i64 3, label %case271 ]
case268:
  %v315.316 = mul i64 %row, 4
  %v315.317 = getelementptr i8, i8 addrspace(1)* %in, i64 %v315.316
  %v315.318 = getelementptr i8, i8 addrspace(1)* %v315.317, i64 73728
  %v315.319 = bitcast i8 addrspace(1)* %v315.318 to i32 addrspace(1)*
  %v315.320 = load i32, i32 addrspace(1)* %v315.319, align 4
  %v315 = bitcast i32 %v315.320 to i32
  %v316 = fcmp ord <11 x float> %v261, %v261
  %v323.324 = mul i64 %row, 32
  %v323.325 = getelementptr i8, i8 addrspace(1)* %in, i64 %v323.324
  %v323.326 = getelementptr i8, i8 addrspace(1)* %v323.325, i64 180224
  %v323.327 = bitcast i8 addrspace(1)* %v323.326 to <8 x float> addrspace(1)*
  %v323.328 = load <8 x float>, <8 x float> addrspace(1)* %v323.327, align 4
  %v323 = bitcast <8 x float> %v323.328 to <8 x float>
  %v324 = sitofp <11 x i1> %v316 to <11 x float>
  %v330.331 = mul i64 %row, 22
  %v330.332 = getelementptr i8, i8 addrspace(1)* %in, i64 %v330.331
  %v330.333 = getelementptr i8, i8 addrspace(1)* %v330.332, i64 57344
  %v330.334 = bitcast i8 addrspace(1)* %v330.333 to <11 x i16> addrspace(1)*
  %v330.335 = load <11 x i16>, <11 x i16> addrspace(1)* %v330.334, align 2
  %v330 = bitcast <11 x i16> %v330.335 to <11 x i16>
  %v331 = mul i64 %row, 44
  %v332 = getelementptr i8, i8 addrspace(1)* %in, i64 %v331
  %v333 = getelementptr i8, i8 addrspace(1)* %v332, i64 189740
  %v334 = bitcast i8 addrspace(1)* %v333 to <11 x float> addrspace(1)*
  %v335 = load <11 x float>, <11 x float> addrspace(1)* %v334, align 4
  br label %join273
case269:
  %v336.337 = mul i64 %row, 11
  %v336.338 = getelementptr i8, i8 addrspace(1)* %in, i64 %v336.337
  %v336.339 = getelementptr i8, i8 addrspace(1)* %v336.338, i64 28672
  %v336.340 = bitcast i8 addrspace(1)* %v336.339 to <11 x i8> addrspace(1)*
  %v336.341 = load <11 x i8>, <11 x i8> addrspace(1)* %v336.340, align 1
  %v336.342 = icmp sgt <11 x i8> %v336.341, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v336 = bitcast <11 x i1> %v336.342 to <11 x i1>
  %v343.344 = mul i64 %row, 88
  %v343.345 = getelementptr i8, i8 addrspace(1)* %in, i64 %v343.344
  %v343.346 = getelementptr i8, i8 addrspace(1)* %v343.345, i64 98304
  %v343.347 = bitcast i8 addrspace(1)* %v343.346 to <11 x i64> addrspace(1)*
  %v343.348 = load <11 x i64>, <11 x i64> addrspace(1)* %v343.347, align 8
  %v343 = bitcast <11 x i64> %v343.348 to <11 x i64>
  %v345.346 = mul i64 %row, 22
  %v345.347 = getelementptr i8, i8 addrspace(1)* %in, i64 %v345.346
  %v345.348 = getelementptr i8, i8 addrspace(1)* %v345.347, i64 36864
  %v345.349 = bitcast i8 addrspace(1)* %v345.348 to <11 x i16> addrspace(1)*
  %v345.350 = load <11 x i16>, <11 x i16> addrspace(1)* %v345.349, align 2
  %v345 = bitcast <11 x i16> %v345.350 to <11 x i16>
  %v350.351 = mul i64 %row, 16
  %v350.352 = getelementptr i8, i8 addrspace(1)* %in, i64 %v350.351
  %v350.353 = getelementptr i8, i8 addrspace(1)* %v350.352, i64 40960
  %v350.354 = bitcast i8 addrspace(1)* %v350.353 to <8 x i16> addrspace(1)*
  %v350.355 = load <8 x i16>, <8 x i16> addrspace(1)* %v350.354, align 2
  %v350 = bitcast <8 x i16> %v350.355 to <8 x i16>
  %v351.352 = mul i64 %row, 11
  %v351.353 = getelementptr i8, i8 addrspace(1)* %in, i64 %v351.352
  %v351.354 = getelementptr i8, i8 addrspace(1)* %v351.353, i64 12288
  %v351.355 = bitcast i8 addrspace(1)* %v351.354 to <11 x i8> addrspace(1)*
  %v351.356 = load <11 x i8>, <11 x i8> addrspace(1)* %v351.355, align 1
  %v351.357 = icmp sgt <11 x i8> %v351.356, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v351 = bitcast <11 x i1> %v351.357 to <11 x i1>
  %v352 = mul i64 %row, 44
  %v353 = getelementptr i8, i8 addrspace(1)* %in, i64 %v352
  %v354 = getelementptr i8, i8 addrspace(1)* %v353, i64 169120
  %v355 = bitcast i8 addrspace(1)* %v354 to <11 x float> addrspace(1)*
  %v356 = load <11 x float>, <11 x float> addrspace(1)* %v355, align 4
  br label %join273
case270:
  %v357.358 = mul i64 %row, 16
  %v357.359 = getelementptr i8, i8 addrspace(1)* %in, i64 %v357.358
  %v357.360 = getelementptr i8, i8 addrspace(1)* %v357.359, i64 49152
  %v357.361 = bitcast i8 addrspace(1)* %v357.360 to <8 x i16> addrspace(1)*
  %v357.362 = load <8 x i16>, <8 x i16> addrspace(1)* %v357.361, align 2
  %v357 = bitcast <8 x i16> %v357.362 to <8 x i16>
  %v364.365 = mul i64 %row, 4
  %v364.366 = getelementptr i8, i8 addrspace(1)* %in, i64 %v364.365
  %v364.367 = getelementptr i8, i8 addrspace(1)* %v364.366, i64 184320
  %v364.368 = bitcast i8 addrspace(1)* %v364.367 to float addrspace(1)*
  %v364.369 = load float, float addrspace(1)* %v364.368, align 4
  %v364 = bitcast float %v364.369 to float
  %v365 = mul i64 %row, 44
  %v366 = getelementptr i8, i8 addrspace(1)* %in, i64 %v365
  %v367 = getelementptr i8, i8 addrspace(1)* %v366, i64 164256
  %v368 = bitcast i8 addrspace(1)* %v367 to <11 x float> addrspace(1)*
  %v369 = load <11 x float>, <11 x float> addrspace(1)* %v368, align 4
  br label %join273
case271:
  %v385.386 = mul i64 %row, 32
  %v385.387 = getelementptr i8, i8 addrspace(1)* %in, i64 %v385.386
  %v385.388 = getelementptr i8, i8 addrspace(1)* %v385.387, i64 90112
  %v385.389 = bitcast i8 addrspace(1)* %v385.388 to <8 x i32> addrspace(1)*
  %v385.390 = load <8 x i32>, <8 x i32> addrspace(1)* %v385.389, align 4
  %v385 = bitcast <8 x i32> %v385.390 to <8 x i32>
  %v392.393 = mul i64 %row, 32
  %v392.394 = getelementptr i8, i8 addrspace(1)* %in, i64 %v392.393
  %v392.395 = getelementptr i8, i8 addrspace(1)* %v392.394, i64 192512
  %v392.396 = bitcast i8 addrspace(1)* %v392.395 to <8 x float> addrspace(1)*
  %v392.397 = load <8 x float>, <8 x float> addrspace(1)* %v392.396, align 4
  %v392 = bitcast <8 x float> %v392.397 to <8 x float>
  %v393.394 = mul i64 %row, 32
  %v393.395 = getelementptr i8, i8 addrspace(1)* %in, i64 %v393.394
  %v393.396 = getelementptr i8, i8 addrspace(1)* %v393.395, i64 163840
  %v393.397 = bitcast i8 addrspace(1)* %v393.396 to <8 x float> addrspace(1)*
  %v393.398 = load <8 x float>, <8 x float> addrspace(1)* %v393.397, align 4
  %v393 = bitcast <8 x float> %v393.398 to <8 x float>
  %v400.401 = mul i64 %row, 4
  %v400.402 = getelementptr i8, i8 addrspace(1)* %in, i64 %v400.401
  %v400.403 = getelementptr i8, i8 addrspace(1)* %v400.402, i64 167936
  %v400.404 = bitcast i8 addrspace(1)* %v400.403 to float addrspace(1)*
  %v400.405 = load float, float addrspace(1)* %v400.404, align 4
  %v400 = bitcast float %v400.405 to float
  %v401 = mul i64 %row, 44
  %v402 = getelementptr i8, i8 addrspace(1)* %in, i64 %v401
  %v403 = getelementptr i8, i8 addrspace(1)* %v402, i64 193424
  %v404 = bitcast i8 addrspace(1)* %v403 to <11 x float> addrspace(1)*
  %v405 = load <11 x float>, <11 x float> addrspace(1)* %v404, align 4
  br label %join273
default272:
  unreachable
join273:
  %v406 = phi <11 x float> [%v324, %case268], [%v356, %case269], [%v94, %case270], [%v94, %case271]
  %v407 = phi <11 x float> [%v335, %case268], [%v94, %case269], [%v369, %case270], [%v405, %case271]
  %v408 = call <11 x i32> @llvm.fptosi.sat.v11i32.v11f32(<11 x float> %v261)
  %v414.415 = mul i64 %row, 88
  %v414.416 = getelementptr i8, i8 addrspace(1)* %in, i64 %v414.415
  %v414.417 = getelementptr i8, i8 addrspace(1)* %v414.416, i64 110592
  %v414.418 = bitcast i8 addrspace(1)* %v414.417 to <11 x i64> addrspace(1)*
  %v414.419 = load <11 x i64>, <11 x i64> addrspace(1)* %v414.418, align 8
  %v414 = bitcast <11 x i64> %v414.419 to <11 x i64>
  %v419.420 = mul i64 %row, 64
  %v419.421 = getelementptr i8, i8 addrspace(1)* %in, i64 %v419.420
  %v419.422 = getelementptr i8, i8 addrspace(1)* %v419.421, i64 114688
  %v419.423 = bitcast i8 addrspace(1)* %v419.422 to <8 x i64> addrspace(1)*
  %v419.424 = load <8 x i64>, <8 x i64> addrspace(1)* %v419.423, align 8
  %v419 = bitcast <8 x i64> %v419.424 to <8 x i64>
  %v425.426 = mul i64 %row, 64
  %v425.427 = getelementptr i8, i8 addrspace(1)* %in, i64 %v425.426
  %v425.428 = getelementptr i8, i8 addrspace(1)* %v425.427, i64 118784
  %v425.429 = bitcast i8 addrspace(1)* %v425.428 to <8 x i64> addrspace(1)*
  %v425.430 = load <8 x i64>, <8 x i64> addrspace(1)* %v425.429, align 8
  %v425 = bitcast <8 x i64> %v425.430 to <8 x i64>
  %v427.428 = mul i64 %row, 8
  %v427.429 = getelementptr i8, i8 addrspace(1)* %in, i64 %v427.428
  %v427.430 = getelementptr i8, i8 addrspace(1)* %v427.429, i64 24576
  %v427.431 = bitcast i8 addrspace(1)* %v427.430 to <8 x i8> addrspace(1)*
  %v427.432 = load <8 x i8>, <8 x i8> addrspace(1)* %v427.431, align 1
  %v427.433 = icmp sgt <8 x i8> %v427.432, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v427 = bitcast <8 x i1> %v427.433 to <8 x i1>
  %v428.429 = mul i64 %row, 128
  %v428.430 = getelementptr i8, i8 addrspace(1)* %in, i64 %v428.429
  %v428.431 = getelementptr i8, i8 addrspace(1)* %v428.430, i64 126976
  %v428.432 = bitcast i8 addrspace(1)* %v428.431 to <16 x i64> addrspace(1)*
  %v428.433 = load <16 x i64>, <16 x i64> addrspace(1)* %v428.432, align 8
  %v428 = bitcast <16 x i64> %v428.433 to <16 x i64>
  %v439.440 = mul i64 %row, 128
  %v439.441 = getelementptr i8, i8 addrspace(1)* %in, i64 %v439.440
  %v439.442 = getelementptr i8, i8 addrspace(1)* %v439.441, i64 65536
  %v439.443 = bitcast i8 addrspace(1)* %v439.442 to <32 x i32> addrspace(1)*
  %v439.444 = load <32 x i32>, <32 x i32> addrspace(1)* %v439.443, align 4
  %v439 = bitcast <32 x i32> %v439.444 to <32 x i32>
  %v440.441 = mul i64 %row, 8
  %v440.442 = getelementptr i8, i8 addrspace(1)* %in, i64 %v440.441
  %v440.443 = getelementptr i8, i8 addrspace(1)* %v440.442, i64 102400
  %v440.444 = bitcast i8 addrspace(1)* %v440.443 to i64 addrspace(1)*
  %v440.445 = load i64, i64 addrspace(1)* %v440.444, align 8
  %v440 = bitcast i64 %v440.445 to i64
  %v450.451 = mul i64 %row, 32
  %v450.452 = getelementptr i8, i8 addrspace(1)* %in, i64 %v450.451
  %v450.453 = getelementptr i8, i8 addrspace(1)* %v450.452, i64 73728
  %v450.454 = bitcast i8 addrspace(1)* %v450.453 to <8 x i32> addrspace(1)*
  %v450.455 = load <8 x i32>, <8 x i32> addrspace(1)* %v450.454, align 4
  %v450 = bitcast <8 x i32> %v450.455 to <8 x i32>
  %v463.464 = mul i64 %row, 32
  %v463.465 = getelementptr i8, i8 addrspace(1)* %in, i64 %v463.464
  %v463.466 = getelementptr i8, i8 addrspace(1)* %v463.465, i64 77824
  %v463.467 = bitcast i8 addrspace(1)* %v463.466 to <8 x i32> addrspace(1)*
  %v463.468 = load <8 x i32>, <8 x i32> addrspace(1)* %v463.467, align 4
  %v463 = bitcast <8 x i32> %v463.468 to <8 x i32>
  %v464.465 = mul i64 %row, 88
  %v464.466 = getelementptr i8, i8 addrspace(1)* %in, i64 %v464.465
  %v464.467 = getelementptr i8, i8 addrspace(1)* %v464.466, i64 114688
  %v464.468 = bitcast i8 addrspace(1)* %v464.467 to <11 x i64> addrspace(1)*
  %v464.469 = load <11 x i64>, <11 x i64> addrspace(1)* %v464.468, align 8
  %v464 = bitcast <11 x i64> %v464.469 to <11 x i64>
  %v477.478 = mul i64 %row, 4
  %v477.479 = getelementptr i8, i8 addrspace(1)* %in, i64 %v477.478
  %v477.480 = getelementptr i8, i8 addrspace(1)* %v477.479, i64 86016
  %v477.481 = bitcast i8 addrspace(1)* %v477.480 to i32 addrspace(1)*
  %v477.482 = load i32, i32 addrspace(1)* %v477.481, align 4
  %v477 = bitcast i32 %v477.482 to i32
  %v505.506 = mul i64 %row, 32
  %v505.507 = getelementptr i8, i8 addrspace(1)* %in, i64 %v505.506
  %v505.508 = getelementptr i8, i8 addrspace(1)* %v505.507, i64 188416
  %v505.509 = bitcast i8 addrspace(1)* %v505.508 to <8 x float> addrspace(1)*
  %v505.510 = load <8 x float>, <8 x float> addrspace(1)* %v505.509, align 4
  %v505 = bitcast <8 x float> %v505.510 to <8 x float>
  %v513.514 = mul i64 %row, 64
  %v513.515 = getelementptr i8, i8 addrspace(1)* %in, i64 %v513.514
  %v513.516 = getelementptr i8, i8 addrspace(1)* %v513.515, i64 126976
  %v513.517 = bitcast i8 addrspace(1)* %v513.516 to <8 x i64> addrspace(1)*
  %v513.518 = load <8 x i64>, <8 x i64> addrspace(1)* %v513.517, align 8
  %v513 = bitcast <8 x i64> %v513.518 to <8 x i64>
  %v516.517 = mul i64 %row, 32
  %v516.518 = getelementptr i8, i8 addrspace(1)* %in, i64 %v516.517
  %v516.519 = getelementptr i8, i8 addrspace(1)* %v516.518, i64 65536
  %v516.520 = bitcast i8 addrspace(1)* %v516.519 to <8 x i32> addrspace(1)*
  %v516.521 = load <8 x i32>, <8 x i32> addrspace(1)* %v516.520, align 4
  %v516 = bitcast <8 x i32> %v516.521 to <8 x i32>
  %v521.522 = mul i64 %row, 64
  %v521.523 = getelementptr i8, i8 addrspace(1)* %in, i64 %v521.522
  %v521.524 = getelementptr i8, i8 addrspace(1)* %v521.523, i64 102400
  %v521.525 = bitcast i8 addrspace(1)* %v521.524 to <8 x i64> addrspace(1)*
  %v521.526 = load <8 x i64>, <8 x i64> addrspace(1)* %v521.525, align 8
  %v521 = bitcast <8 x i64> %v521.526 to <8 x i64>
  %v527.528 = mul i64 %row, 32
  %v527.529 = getelementptr i8, i8 addrspace(1)* %in, i64 %v527.528
  %v527.530 = getelementptr i8, i8 addrspace(1)* %v527.529, i64 73728
  %v527.531 = bitcast i8 addrspace(1)* %v527.530 to <8 x i32> addrspace(1)*
  %v527.532 = load <8 x i32>, <8 x i32> addrspace(1)* %v527.531, align 4
  %v527 = bitcast <8 x i32> %v527.532 to <8 x i32>
  %v549.550 = mul i64 %row, 32
  %v549.551 = getelementptr i8, i8 addrspace(1)* %in, i64 %v549.550
  %v549.552 = getelementptr i8, i8 addrspace(1)* %v549.551, i64 77824
  %v549.553 = bitcast i8 addrspace(1)* %v549.552 to <8 x i32> addrspace(1)*
  %v549.554 = load <8 x i32>, <8 x i32> addrspace(1)* %v549.553, align 4
  %v549 = bitcast <8 x i32> %v549.554 to <8 x i32>
  %v554 = mul i64 %row, 44
  %v555 = getelementptr i8, i8 addrspace(1)* %out, i64 %v554
  %v556 = getelementptr i8, i8 addrspace(1)* %v555, i64 8192
  %v557 = bitcast i8 addrspace(1)* %v556 to <11 x float> addrspace(1)*
  store <11 x float> %v406, <11 x float> addrspace(1)* %v557, align 4
  %v562 = mul i64 %row, 44
  %v563 = getelementptr i8, i8 addrspace(1)* %out, i64 %v562
  %v564 = getelementptr i8, i8 addrspace(1)* %v563, i64 12288
  %v565 = bitcast i8 addrspace(1)* %v564 to <11 x i32> addrspace(1)*
  store <11 x i32> %v408, <11 x i32> addrspace(1)* %v565, align 4
  ret void
}

;? ; rows: 16
;? ; result: 8 i64 a cell
;? ; result: 1 i32 a cell
;? ; result: 11 float %v487
;? ; result: 11 i32 %v489
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <11 x i16>] undef
;? @local435 = internal addrspace(3) global [16 x [1 x <8 x i32>]] undef
;? declare <11 x float> @llvm.fabs.v11f32(<11 x float>)
;? declare <11 x i32> @llvm.fptosi.sat.v11i32.v11f32(<11 x float>)
;? declare <8 x float> @llvm.fabs.v8f32(<8 x float>)
;? declare <8 x float> @llvm.floor.v8f32(<8 x float>)
;? declare <8 x i32> @llvm.fshr.v8i32(<8 x i32>, <8 x i32>, <8 x i32>)
;? declare <8 x i64> @llvm.fshl.v8i64(<8 x i64>, <8 x i64>, <8 x i64>)
;? declare float @llvm.fabs.f32(float)
;? declare i1 @llvm.vector.reduce.or.v11i1(<11 x i1>)
;? declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
;? declare i64 @llvm.vector.reduce.and.v16i64(<16 x i64>)
;? declare void @llvm.masked.store.v8i64.p1v8i64(<8 x i64>, <8 x i64> addrspace(1)*, i32, <8 x i1>)
;? declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
;? declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
;? declare {<8 x i64>,<8 x i1>} @llvm.sadd.with.overflow.v8i64(<8 x i64>, <8 x i64>)
;? define internal {<11 x float>} @helper95(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <11 x float> %given96)  {
;? entry:
;?   %v293.294 = mul i64 %row, 44
;?   %v293.295 = getelementptr i8, i8 addrspace(1)* %in, i64 %v293.294
;?   %v293.296 = getelementptr i8, i8 addrspace(1)* %v293.295, i64 167936
;?   %v293.297 = bitcast i8 addrspace(1)* %v293.296 to <11 x float> addrspace(1)*
;?   %v293.298 = load <11 x float>, <11 x float> addrspace(1)* %v293.297, align 4
;?   %v293 = bitcast <11 x float> %v293.298 to <11 x float>
;?   %v294 = mul i64 %row, 44
;?   %v295 = getelementptr i8, i8 addrspace(1)* %in, i64 %v294
;?   %v296 = getelementptr i8, i8 addrspace(1)* %v295, i64 185376
;?   %v297 = bitcast i8 addrspace(1)* %v296 to <11 x float> addrspace(1)*
;?   %v298 = load <11 x float>, <11 x float> addrspace(1)* %v297, align 4
;?   %v299 = insertvalue {<11 x float>} undef, <11 x float> %v298, 0
;?   ret {<11 x float>} %v299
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
;?   %offset = add i64 %own, 16384
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 64
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i64> addrspace(1)*
;?   %v5 = mul i64 %row, 4
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to i32 addrspace(1)*
;?   %v10 = getelementptr [16 x <11 x i16>], [16 x <11 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 22
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 57660
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <11 x i16> addrspace(1)*
;?   %v15 = load <11 x i16>, <11 x i16> addrspace(1)* %v14, align 2
;?   store <11 x i16> %v15, <11 x i16> addrspace(3)* %v10, align 2
;?   %v26.27 = mul i64 %row, 22
;?   %v26.28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26.27
;?   %v26.29 = getelementptr i8, i8 addrspace(1)* %v26.28, i64 32768
;?   %v26.30 = bitcast i8 addrspace(1)* %v26.29 to <11 x i16> addrspace(1)*
;?   %v26.31 = load <11 x i16>, <11 x i16> addrspace(1)* %v26.30, align 2
;?   %v26 = bitcast <11 x i16> %v26.31 to <11 x i16>
;?   %v31.32 = mul i64 %row, 16
;?   %v31.33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v31.32
;?   %v31.34 = getelementptr i8, i8 addrspace(1)* %v31.33, i64 36864
;?   %v31.35 = bitcast i8 addrspace(1)* %v31.34 to <8 x i16> addrspace(1)*
;?   %v31.36 = load <8 x i16>, <8 x i16> addrspace(1)* %v31.35, align 2
;?   %v31 = bitcast <8 x i16> %v31.36 to <8 x i16>
;?   %v37.38 = mul i64 %row, 88
;?   %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
;?   %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 106496
;?   %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <11 x i64> addrspace(1)*
;?   %v37.42 = load <11 x i64>, <11 x i64> addrspace(1)* %v37.41, align 8
;?   %v37 = bitcast <11 x i64> %v37.42 to <11 x i64>
;?   %v44.45 = mul i64 %row, 88
;?   %v44.46 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44.45
;?   %v44.47 = getelementptr i8, i8 addrspace(1)* %v44.46, i64 110592
;?   %v44.48 = bitcast i8 addrspace(1)* %v44.47 to <11 x i64> addrspace(1)*
;?   %v44.49 = load <11 x i64>, <11 x i64> addrspace(1)* %v44.48, align 8
;?   %v44 = bitcast <11 x i64> %v44.49 to <11 x i64>
;?   %v45.46 = mul i64 %row, 88
;?   %v45.47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45.46
;?   %v45.48 = getelementptr i8, i8 addrspace(1)* %v45.47, i64 114688
;?   %v45.49 = bitcast i8 addrspace(1)* %v45.48 to <11 x i64> addrspace(1)*
;?   %v45.50 = load <11 x i64>, <11 x i64> addrspace(1)* %v45.49, align 8
;?   %v45 = bitcast <11 x i64> %v45.50 to <11 x i64>
;?   %v51.52 = mul i64 %row, 44
;?   %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
;?   %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 86016
;?   %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <11 x i32> addrspace(1)*
;?   %v51.56 = load <11 x i32>, <11 x i32> addrspace(1)* %v51.55, align 4
;?   %v51 = bitcast <11 x i32> %v51.56 to <11 x i32>
;?   %v87.88 = mul i64 %row, 64
;?   %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
;?   %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 122880
;?   %v87.91 = bitcast i8 addrspace(1)* %v87.90 to <8 x i64> addrspace(1)*
;?   %v87.92 = load <8 x i64>, <8 x i64> addrspace(1)* %v87.91, align 8
;?   %v87 = bitcast <8 x i64> %v87.92 to <8 x i64>
;?   %v94.95 = mul i64 %row, 44
;?   %v94.96 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94.95
;?   %v94.97 = getelementptr i8, i8 addrspace(1)* %v94.96, i64 192512
;?   %v94.98 = bitcast i8 addrspace(1)* %v94.97 to <11 x float> addrspace(1)*
;?   %v94.99 = load <11 x float>, <11 x float> addrspace(1)* %v94.98, align 4
;?   %v94 = bitcast <11 x float> %v94.99 to <11 x float>
;?   %v301.302 = mul i64 %row, 44
;?   %v301.303 = getelementptr i8, i8 addrspace(1)* %in, i64 %v301.302
;?   %v301.304 = getelementptr i8, i8 addrspace(1)* %v301.303, i64 163840
;?   %v301.305 = bitcast i8 addrspace(1)* %v301.304 to <11 x float> addrspace(1)*
;?   %v301.306 = load <11 x float>, <11 x float> addrspace(1)* %v301.305, align 4
;?   %v301 = bitcast <11 x float> %v301.306 to <11 x float>
;?   %v302 = mul i64 %row, 8
;?   %v303 = getelementptr i8, i8 addrspace(1)* %in, i64 %v302
;?   %v304 = getelementptr i8, i8 addrspace(1)* %v303, i64 110904
;?   %v305 = bitcast i8 addrspace(1)* %v304 to i64 addrspace(1)*
;?   %v306 = load i64, i64 addrspace(1)* %v305, align 8
;?   %v307 = and i64 %v306, 3
;?   switch i64 %v307, label %default312 [ i64 0, label %case308 i64 1, label %case309 i64 2, label %case310 i64 3, label %case311 ]
;? case308:
;?   %v355.356 = mul i64 %row, 4
;?   %v355.357 = getelementptr i8, i8 addrspace(1)* %in, i64 %v355.356
;?   %v355.358 = getelementptr i8, i8 addrspace(1)* %v355.357, i64 73728
;?   %v355.359 = bitcast i8 addrspace(1)* %v355.358 to i32 addrspace(1)*
;?   %v355.360 = load i32, i32 addrspace(1)* %v355.359, align 4
;?   %v355 = bitcast i32 %v355.360 to i32
;?   %v356 = fcmp ord <11 x float> %v301, %v301
;?   %v357 = call <11 x float> @llvm.fabs.v11f32(<11 x float> %v301)
;?   %v358 = fcmp ole <11 x float> %v357, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v359 = fcmp one <11 x float> %v357, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v360 = and <11 x i1> %v358, %v359
;?   %v361 = call i1 @llvm.vector.reduce.or.v11i1(<11 x i1> %v360)
;?   call void @note(i1 %v361, i8 2)
;?   %v362 = call <11 x float> @llvm.fabs.v11f32(<11 x float> %v301)
;?   %v363 = fcmp ole <11 x float> %v362, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v364 = fcmp one <11 x float> %v362, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v365 = and <11 x i1> %v363, %v364
;?   %v366 = call i1 @llvm.vector.reduce.or.v11i1(<11 x i1> %v365)
;?   call void @note(i1 %v366, i8 2)
;?   %v373.384 = mul i64 %row, 32
;?   %v373.385 = getelementptr i8, i8 addrspace(1)* %in, i64 %v373.384
;?   %v373.386 = getelementptr i8, i8 addrspace(1)* %v373.385, i64 180224
;?   %v373.387 = bitcast i8 addrspace(1)* %v373.386 to <8 x float> addrspace(1)*
;?   %v373.388 = load <8 x float>, <8 x float> addrspace(1)* %v373.387, align 4
;?   %v373 = bitcast <8 x float> %v373.388 to <8 x float>
;?   %v384 = sitofp <11 x i1> %v356 to <11 x float>
;?   %v385 = call <11 x float> @llvm.fabs.v11f32(<11 x float> %v384)
;?   %v386 = fcmp ole <11 x float> %v385, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v387 = fcmp one <11 x float> %v385, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v388 = and <11 x i1> %v386, %v387
;?   %v389 = call i1 @llvm.vector.reduce.or.v11i1(<11 x i1> %v388)
;?   call void @note(i1 %v389, i8 2)
;?   %v395.396 = mul i64 %row, 22
;?   %v395.397 = getelementptr i8, i8 addrspace(1)* %in, i64 %v395.396
;?   %v395.398 = getelementptr i8, i8 addrspace(1)* %v395.397, i64 57344
;?   %v395.399 = bitcast i8 addrspace(1)* %v395.398 to <11 x i16> addrspace(1)*
;?   %v395.400 = load <11 x i16>, <11 x i16> addrspace(1)* %v395.399, align 2
;?   %v395 = bitcast <11 x i16> %v395.400 to <11 x i16>
;?   %v396 = mul i64 %row, 44
;?   %v397 = getelementptr i8, i8 addrspace(1)* %in, i64 %v396
;?   %v398 = getelementptr i8, i8 addrspace(1)* %v397, i64 189740
;?   %v399 = bitcast i8 addrspace(1)* %v398 to <11 x float> addrspace(1)*
;?   %v400 = load <11 x float>, <11 x float> addrspace(1)* %v399, align 4
;?   br label %join313
;? case309:
;?   %v401.402 = mul i64 %row, 11
;?   %v401.403 = getelementptr i8, i8 addrspace(1)* %in, i64 %v401.402
;?   %v401.404 = getelementptr i8, i8 addrspace(1)* %v401.403, i64 28672
;?   %v401.405 = bitcast i8 addrspace(1)* %v401.404 to <11 x i8> addrspace(1)*
;?   %v401.406 = load <11 x i8>, <11 x i8> addrspace(1)* %v401.405, align 1
;?   %v401.407 = icmp sgt <11 x i8> %v401.406, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v401 = bitcast <11 x i1> %v401.407 to <11 x i1>
;?   %v408.409 = mul i64 %row, 88
;?   %v408.410 = getelementptr i8, i8 addrspace(1)* %in, i64 %v408.409
;?   %v408.411 = getelementptr i8, i8 addrspace(1)* %v408.410, i64 98304
;?   %v408.412 = bitcast i8 addrspace(1)* %v408.411 to <11 x i64> addrspace(1)*
;?   %v408.413 = load <11 x i64>, <11 x i64> addrspace(1)* %v408.412, align 8
;?   %v408 = bitcast <11 x i64> %v408.413 to <11 x i64>
;?   %v410.411 = mul i64 %row, 22
;?   %v410.412 = getelementptr i8, i8 addrspace(1)* %in, i64 %v410.411
;?   %v410.413 = getelementptr i8, i8 addrspace(1)* %v410.412, i64 36864
;?   %v410.414 = bitcast i8 addrspace(1)* %v410.413 to <11 x i16> addrspace(1)*
;?   %v410.415 = load <11 x i16>, <11 x i16> addrspace(1)* %v410.414, align 2
;?   %v410 = bitcast <11 x i16> %v410.415 to <11 x i16>
;?   %v415.416 = mul i64 %row, 16
;?   %v415.417 = getelementptr i8, i8 addrspace(1)* %in, i64 %v415.416
;?   %v415.418 = getelementptr i8, i8 addrspace(1)* %v415.417, i64 40960
;?   %v415.419 = bitcast i8 addrspace(1)* %v415.418 to <8 x i16> addrspace(1)*
;?   %v415.420 = load <8 x i16>, <8 x i16> addrspace(1)* %v415.419, align 2
;?   %v415 = bitcast <8 x i16> %v415.420 to <8 x i16>
;?   %v416.417 = mul i64 %row, 11
;?   %v416.418 = getelementptr i8, i8 addrspace(1)* %in, i64 %v416.417
;?   %v416.419 = getelementptr i8, i8 addrspace(1)* %v416.418, i64 12288
;?   %v416.420 = bitcast i8 addrspace(1)* %v416.419 to <11 x i8> addrspace(1)*
;?   %v416.421 = load <11 x i8>, <11 x i8> addrspace(1)* %v416.420, align 1
;?   %v416.422 = icmp sgt <11 x i8> %v416.421, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v416 = bitcast <11 x i1> %v416.422 to <11 x i1>
;?   %v417 = mul i64 %row, 44
;?   %v418 = getelementptr i8, i8 addrspace(1)* %in, i64 %v417
;?   %v419 = getelementptr i8, i8 addrspace(1)* %v418, i64 169120
;?   %v420 = bitcast i8 addrspace(1)* %v419 to <11 x float> addrspace(1)*
;?   %v421 = load <11 x float>, <11 x float> addrspace(1)* %v420, align 4
;?   br label %join313
;? case310:
;?   %v422.423 = mul i64 %row, 16
;?   %v422.424 = getelementptr i8, i8 addrspace(1)* %in, i64 %v422.423
;?   %v422.425 = getelementptr i8, i8 addrspace(1)* %v422.424, i64 49152
;?   %v422.426 = bitcast i8 addrspace(1)* %v422.425 to <8 x i16> addrspace(1)*
;?   %v422.427 = load <8 x i16>, <8 x i16> addrspace(1)* %v422.426, align 2
;?   %v422 = bitcast <8 x i16> %v422.427 to <8 x i16>
;?   %v429.430 = mul i64 %row, 4
;?   %v429.431 = getelementptr i8, i8 addrspace(1)* %in, i64 %v429.430
;?   %v429.432 = getelementptr i8, i8 addrspace(1)* %v429.431, i64 184320
;?   %v429.433 = bitcast i8 addrspace(1)* %v429.432 to float addrspace(1)*
;?   %v429.434 = load float, float addrspace(1)* %v429.433, align 4
;?   %v429 = bitcast float %v429.434 to float
;?   %v430 = mul i64 %row, 44
;?   %v431 = getelementptr i8, i8 addrspace(1)* %in, i64 %v430
;?   %v432 = getelementptr i8, i8 addrspace(1)* %v431, i64 164256
;?   %v433 = bitcast i8 addrspace(1)* %v432 to <11 x float> addrspace(1)*
;?   %v434 = load <11 x float>, <11 x float> addrspace(1)* %v433, align 4
;?   br label %join313
;? case311:
;?   %v450.451 = mul i64 %row, 32
;?   %v450.452 = getelementptr i8, i8 addrspace(1)* %in, i64 %v450.451
;?   %v450.453 = getelementptr i8, i8 addrspace(1)* %v450.452, i64 90112
;?   %v450.454 = bitcast i8 addrspace(1)* %v450.453 to <8 x i32> addrspace(1)*
;?   %v450.455 = load <8 x i32>, <8 x i32> addrspace(1)* %v450.454, align 4
;?   %v450 = bitcast <8 x i32> %v450.455 to <8 x i32>
;?   %v457.458 = mul i64 %row, 32
;?   %v457.459 = getelementptr i8, i8 addrspace(1)* %in, i64 %v457.458
;?   %v457.460 = getelementptr i8, i8 addrspace(1)* %v457.459, i64 192512
;?   %v457.461 = bitcast i8 addrspace(1)* %v457.460 to <8 x float> addrspace(1)*
;?   %v457.462 = load <8 x float>, <8 x float> addrspace(1)* %v457.461, align 4
;?   %v457 = bitcast <8 x float> %v457.462 to <8 x float>
;?   %v458.459 = mul i64 %row, 32
;?   %v458.460 = getelementptr i8, i8 addrspace(1)* %in, i64 %v458.459
;?   %v458.461 = getelementptr i8, i8 addrspace(1)* %v458.460, i64 163840
;?   %v458.462 = bitcast i8 addrspace(1)* %v458.461 to <8 x float> addrspace(1)*
;?   %v458.463 = load <8 x float>, <8 x float> addrspace(1)* %v458.462, align 4
;?   %v458 = bitcast <8 x float> %v458.463 to <8 x float>
;?   %v465.482 = mul i64 %row, 4
;?   %v465.483 = getelementptr i8, i8 addrspace(1)* %in, i64 %v465.482
;?   %v465.484 = getelementptr i8, i8 addrspace(1)* %v465.483, i64 167936
;?   %v465.485 = bitcast i8 addrspace(1)* %v465.484 to float addrspace(1)*
;?   %v465.486 = load float, float addrspace(1)* %v465.485, align 4
;?   %v465 = bitcast float %v465.486 to float
;?   %v482 = mul i64 %row, 44
;?   %v483 = getelementptr i8, i8 addrspace(1)* %in, i64 %v482
;?   %v484 = getelementptr i8, i8 addrspace(1)* %v483, i64 193424
;?   %v485 = bitcast i8 addrspace(1)* %v484 to <11 x float> addrspace(1)*
;?   %v486 = load <11 x float>, <11 x float> addrspace(1)* %v485, align 4
;?   br label %join313
;? default312:
;?   unreachable
;? join313:
;?   %v487 = phi <11 x float> [%v384, %case308], [%v421, %case309], [%v94, %case310], [%v94, %case311]
;?   %v488 = phi <11 x float> [%v400, %case308], [%v94, %case309], [%v434, %case310], [%v486, %case311]
;?   %v489 = call <11 x i32> @llvm.fptosi.sat.v11i32.v11f32(<11 x float> %v301)
;?   %v490 = call <11 x float> @llvm.fabs.v11f32(<11 x float> %v301)
;?   %v491 = fcmp ole <11 x float> %v490, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v492 = fcmp one <11 x float> %v490, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v493 = and <11 x i1> %v491, %v492
;?   %v494 = call i1 @llvm.vector.reduce.or.v11i1(<11 x i1> %v493)
;?   call void @note(i1 %v494, i8 2)
;?   %v500.501 = mul i64 %row, 88
;?   %v500.502 = getelementptr i8, i8 addrspace(1)* %in, i64 %v500.501
;?   %v500.503 = getelementptr i8, i8 addrspace(1)* %v500.502, i64 110592
;?   %v500.504 = bitcast i8 addrspace(1)* %v500.503 to <11 x i64> addrspace(1)*
;?   %v500.505 = load <11 x i64>, <11 x i64> addrspace(1)* %v500.504, align 8
;?   %v500 = bitcast <11 x i64> %v500.505 to <11 x i64>
;?   %v505.506 = mul i64 %row, 64
;?   %v505.507 = getelementptr i8, i8 addrspace(1)* %in, i64 %v505.506
;?   %v505.508 = getelementptr i8, i8 addrspace(1)* %v505.507, i64 114688
;?   %v505.509 = bitcast i8 addrspace(1)* %v505.508 to <8 x i64> addrspace(1)*
;?   %v505.510 = load <8 x i64>, <8 x i64> addrspace(1)* %v505.509, align 8
;?   %v505 = bitcast <8 x i64> %v505.510 to <8 x i64>
;?   %v511.512 = mul i64 %row, 64
;?   %v511.513 = getelementptr i8, i8 addrspace(1)* %in, i64 %v511.512
;?   %v511.514 = getelementptr i8, i8 addrspace(1)* %v511.513, i64 118784
;?   %v511.515 = bitcast i8 addrspace(1)* %v511.514 to <8 x i64> addrspace(1)*
;?   %v511.516 = load <8 x i64>, <8 x i64> addrspace(1)* %v511.515, align 8
;?   %v511 = bitcast <8 x i64> %v511.516 to <8 x i64>
;?   %v513.514 = mul i64 %row, 8
;?   %v513.515 = getelementptr i8, i8 addrspace(1)* %in, i64 %v513.514
;?   %v513.516 = getelementptr i8, i8 addrspace(1)* %v513.515, i64 24576
;?   %v513.517 = bitcast i8 addrspace(1)* %v513.516 to <8 x i8> addrspace(1)*
;?   %v513.518 = load <8 x i8>, <8 x i8> addrspace(1)* %v513.517, align 1
;?   %v513.519 = icmp sgt <8 x i8> %v513.518, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v513 = bitcast <8 x i1> %v513.519 to <8 x i1>
;?   %v514.515 = mul i64 %row, 128
;?   %v514.516 = getelementptr i8, i8 addrspace(1)* %in, i64 %v514.515
;?   %v514.517 = getelementptr i8, i8 addrspace(1)* %v514.516, i64 126976
;?   %v514.518 = bitcast i8 addrspace(1)* %v514.517 to <16 x i64> addrspace(1)*
;?   %v514.519 = load <16 x i64>, <16 x i64> addrspace(1)* %v514.518, align 8
;?   %v514 = bitcast <16 x i64> %v514.519 to <16 x i64>
;?   %v525.526 = mul i64 %row, 128
;?   %v525.527 = getelementptr i8, i8 addrspace(1)* %in, i64 %v525.526
;?   %v525.528 = getelementptr i8, i8 addrspace(1)* %v525.527, i64 65536
;?   %v525.529 = bitcast i8 addrspace(1)* %v525.528 to <32 x i32> addrspace(1)*
;?   %v525.530 = load <32 x i32>, <32 x i32> addrspace(1)* %v525.529, align 4
;?   %v525 = bitcast <32 x i32> %v525.530 to <32 x i32>
;?   %v526.527 = mul i64 %row, 8
;?   %v526.528 = getelementptr i8, i8 addrspace(1)* %in, i64 %v526.527
;?   %v526.529 = getelementptr i8, i8 addrspace(1)* %v526.528, i64 102400
;?   %v526.530 = bitcast i8 addrspace(1)* %v526.529 to i64 addrspace(1)*
;?   %v526.531 = load i64, i64 addrspace(1)* %v526.530, align 8
;?   %v526 = bitcast i64 %v526.531 to i64
;?   %v536.542 = mul i64 %row, 32
;?   %v536.543 = getelementptr i8, i8 addrspace(1)* %in, i64 %v536.542
;?   %v536.544 = getelementptr i8, i8 addrspace(1)* %v536.543, i64 73728
;?   %v536.545 = bitcast i8 addrspace(1)* %v536.544 to <8 x i32> addrspace(1)*
;?   %v536.546 = load <8 x i32>, <8 x i32> addrspace(1)* %v536.545, align 4
;?   %v536 = bitcast <8 x i32> %v536.546 to <8 x i32>
;?   %v554.555 = mul i64 %row, 32
;?   %v554.556 = getelementptr i8, i8 addrspace(1)* %in, i64 %v554.555
;?   %v554.557 = getelementptr i8, i8 addrspace(1)* %v554.556, i64 77824
;?   %v554.558 = bitcast i8 addrspace(1)* %v554.557 to <8 x i32> addrspace(1)*
;?   %v554.559 = load <8 x i32>, <8 x i32> addrspace(1)* %v554.558, align 4
;?   %v554 = bitcast <8 x i32> %v554.559 to <8 x i32>
;?   %v555.556 = mul i64 %row, 88
;?   %v555.557 = getelementptr i8, i8 addrspace(1)* %in, i64 %v555.556
;?   %v555.558 = getelementptr i8, i8 addrspace(1)* %v555.557, i64 114688
;?   %v555.559 = bitcast i8 addrspace(1)* %v555.558 to <11 x i64> addrspace(1)*
;?   %v555.560 = load <11 x i64>, <11 x i64> addrspace(1)* %v555.559, align 8
;?   %v555 = bitcast <11 x i64> %v555.560 to <11 x i64>
;?   %v568.569 = mul i64 %row, 4
;?   %v568.570 = getelementptr i8, i8 addrspace(1)* %in, i64 %v568.569
;?   %v568.571 = getelementptr i8, i8 addrspace(1)* %v568.570, i64 86016
;?   %v568.572 = bitcast i8 addrspace(1)* %v568.571 to i32 addrspace(1)*
;?   %v568.573 = load i32, i32 addrspace(1)* %v568.572, align 4
;?   %v568 = bitcast i32 %v568.573 to i32
;?   %v596.597 = mul i64 %row, 32
;?   %v596.598 = getelementptr i8, i8 addrspace(1)* %in, i64 %v596.597
;?   %v596.599 = getelementptr i8, i8 addrspace(1)* %v596.598, i64 188416
;?   %v596.600 = bitcast i8 addrspace(1)* %v596.599 to <8 x float> addrspace(1)*
;?   %v596.601 = load <8 x float>, <8 x float> addrspace(1)* %v596.600, align 4
;?   %v596 = bitcast <8 x float> %v596.601 to <8 x float>
;?   %v604.605 = mul i64 %row, 64
;?   %v604.606 = getelementptr i8, i8 addrspace(1)* %in, i64 %v604.605
;?   %v604.607 = getelementptr i8, i8 addrspace(1)* %v604.606, i64 126976
;?   %v604.608 = bitcast i8 addrspace(1)* %v604.607 to <8 x i64> addrspace(1)*
;?   %v604.609 = load <8 x i64>, <8 x i64> addrspace(1)* %v604.608, align 8
;?   %v604 = bitcast <8 x i64> %v604.609 to <8 x i64>
;?   %v607.613 = mul i64 %row, 32
;?   %v607.614 = getelementptr i8, i8 addrspace(1)* %in, i64 %v607.613
;?   %v607.615 = getelementptr i8, i8 addrspace(1)* %v607.614, i64 65536
;?   %v607.616 = bitcast i8 addrspace(1)* %v607.615 to <8 x i32> addrspace(1)*
;?   %v607.617 = load <8 x i32>, <8 x i32> addrspace(1)* %v607.616, align 4
;?   %v607 = bitcast <8 x i32> %v607.617 to <8 x i32>
;?   %v617.618 = mul i64 %row, 64
;?   %v617.619 = getelementptr i8, i8 addrspace(1)* %in, i64 %v617.618
;?   %v617.620 = getelementptr i8, i8 addrspace(1)* %v617.619, i64 102400
;?   %v617.621 = bitcast i8 addrspace(1)* %v617.620 to <8 x i64> addrspace(1)*
;?   %v617.622 = load <8 x i64>, <8 x i64> addrspace(1)* %v617.621, align 8
;?   %v617 = bitcast <8 x i64> %v617.622 to <8 x i64>
;?   %v623.624 = mul i64 %row, 32
;?   %v623.625 = getelementptr i8, i8 addrspace(1)* %in, i64 %v623.624
;?   %v623.626 = getelementptr i8, i8 addrspace(1)* %v623.625, i64 73728
;?   %v623.627 = bitcast i8 addrspace(1)* %v623.626 to <8 x i32> addrspace(1)*
;?   %v623.628 = load <8 x i32>, <8 x i32> addrspace(1)* %v623.627, align 4
;?   %v623 = bitcast <8 x i32> %v623.628 to <8 x i32>
;?   %v645.646 = mul i64 %row, 32
;?   %v645.647 = getelementptr i8, i8 addrspace(1)* %in, i64 %v645.646
;?   %v645.648 = getelementptr i8, i8 addrspace(1)* %v645.647, i64 77824
;?   %v645.649 = bitcast i8 addrspace(1)* %v645.648 to <8 x i32> addrspace(1)*
;?   %v645.650 = load <8 x i32>, <8 x i32> addrspace(1)* %v645.649, align 4
;?   %v645 = bitcast <8 x i32> %v645.650 to <8 x i32>
;?   %v650 = mul i64 %row, 44
;?   %v651 = getelementptr i8, i8 addrspace(1)* %out, i64 %v650
;?   %v652 = getelementptr i8, i8 addrspace(1)* %v651, i64 8192
;?   %v653 = bitcast i8 addrspace(1)* %v652 to <11 x float> addrspace(1)*
;?   store <11 x float> %v487, <11 x float> addrspace(1)* %v653, align 4
;?   %v658 = mul i64 %row, 44
;?   %v659 = getelementptr i8, i8 addrspace(1)* %out, i64 %v658
;?   %v660 = getelementptr i8, i8 addrspace(1)* %v659, i64 12288
;?   %v661 = bitcast i8 addrspace(1)* %v660 to <11 x i32> addrspace(1)*
;?   store <11 x i32> %v489, <11 x i32> addrspace(1)* %v661, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

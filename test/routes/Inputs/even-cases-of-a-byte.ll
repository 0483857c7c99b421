; tgl: error: cannot build the kernel "f": ocloc aborts
; rows: 16
; result: 16 i64 a cell
; result: 1 i64 a cell
; result: 1 i64 %v662
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <16 x i8>] undef
declare <16 x i64> @llvm.umax.v16i64(<16 x i64>, <16 x i64>)
declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.vector.reduce.add.v16i64(<16 x i64>)
declare i64 @llvm.vector.reduce.smin.v16i64(<16 x i64>)
declare i64 @llvm.vector.reduce.umax.v16i64(<16 x i64>)
declare i64 @llvm.vector.reduce.xor.v14i64(<14 x i64>)
declare i64 @llvm.vector.reduce.xor.v16i64(<16 x i64>)
declare i8 @llvm.umax.i8(i8, i8)
declare i8 @llvm.vector.reduce.mul.v16i8(<16 x i8>)
declare i8 @llvm.vector.reduce.or.v14i8(<14 x i8>)
declare i8 @llvm.vector.reduce.or.v16i8(<16 x i8>)
declare i8 @llvm.vector.reduce.umax.v16i8(<16 x i8>)
declare void @llvm.masked.store.v16i64.p1v16i64(<16 x i64>, <16 x i64> addrspace(1)*, i32, <16 x i1>)
define internal {i64, i64} @helper104(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i64, i64} %given)  {
entry:
  %v105 = extractvalue {i64, i64} %given, 0
  %v106 = extractvalue {i64, i64} %given, 1
  %v120.121 = mul i64 %row, 1
  %v120.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v120.121
  %v120.123 = getelementptr i8, i8 addrspace(1)* %v120.122, i64 0
  %v120.124 = bitcast i8 addrspace(1)* %v120.123 to i8 addrspace(1)*
  %v120.125 = load i8, i8 addrspace(1)* %v120.124, align 1
  %v120 = bitcast i8 %v120.125 to i8
  %v126.127 = mul i64 %row, 1
  %v126.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v126.127
  %v126.129 = getelementptr i8, i8 addrspace(1)* %v126.128, i64 4096
  %v126.130 = bitcast i8 addrspace(1)* %v126.129 to i8 addrspace(1)*
  %v126.131 = load i8, i8 addrspace(1)* %v126.130, align 1
  %v126 = bitcast i8 %v126.131 to i8
  %v132.133 = mul i64 %row, 1
  %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
  %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 8192
  %v132.136 = bitcast i8 addrspace(1)* %v132.135 to i8 addrspace(1)*
  %v132.137 = load i8, i8 addrspace(1)* %v132.136, align 1
  %v132 = bitcast i8 %v132.137 to i8
  %v133 = insertvalue {i64, i64} undef, i64 %v105, 0
  %v134 = insertvalue {i64, i64} %v133, i64 %v105, 1
  ret {i64, i64} %v134
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 128
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i64> addrspace(1)*
  %v5 = mul i64 %row, 8
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to i64 addrspace(1)*
  %v10 = getelementptr [16 x <16 x i8>], [16 x <16 x i8>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 16
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 12544
  %v14 = bitcast i8 addrspace(1)* %v13 to <16 x i8> addrspace(1)*
  %v15 = load <16 x i8>, <16 x i8> addrspace(1)* %v14, align 1
  store <16 x i8> %v15, <16 x i8> addrspace(3)* %v10, align 1
  %v16 = mul i64 %row, 14
  %v17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v16
  %v18 = getelementptr i8, i8 addrspace(1)* %v17, i64 16452
  %v19 = bitcast i8 addrspace(1)* %v18 to <14 x i8> addrspace(1)*
  %v20 = load <14 x i8>, <14 x i8> addrspace(1)* %v19, align 1
  %v21 = shufflevector <14 x i8> %v20, <14 x i8> %v20, <7 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6>
  %v22 = and <7 x i8> %v21, <i8 -2, i8 -2, i8 -2, i8 -2, i8 -2, i8 -2, i8 -2>
  %v23 = shufflevector <14 x i8> %v20, <14 x i8> %v20, <7 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %v24 = and <7 x i8> %v23, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
  %v25 = shufflevector <7 x i8> %v24, <7 x i8> %v22, <14 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
  %v26 = mul i64 %row, 1
  %v27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26
  %v28 = getelementptr i8, i8 addrspace(1)* %v27, i64 406
  %v29 = bitcast i8 addrspace(1)* %v28 to i8 addrspace(1)*
  %v30 = load i8, i8 addrspace(1)* %v29, align 1
  %v31 = zext i8 %v30 to i64
  %v32 = urem i64 %v31, 14
  %v33 = sub i64 13, %v32
  %v34 = extractelement <14 x i8> %v25, i64 %v33
  %v35.36 = mul i64 %row, 14
  %v35.37 = getelementptr i8, i8 addrspace(1)* %in, i64 %v35.36
  %v35.38 = getelementptr i8, i8 addrspace(1)* %v35.37, i64 8192
  %v35.39 = bitcast i8 addrspace(1)* %v35.38 to <14 x i8> addrspace(1)*
  %v35.40 = load <14 x i8>, <14 x i8> addrspace(1)* %v35.39, align 1
  %v35 = bitcast <14 x i8> %v35.40 to <14 x i8>
  %v46.47 = mul i64 %row, 1
  %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
  %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 16384
  %v46.50 = bitcast i8 addrspace(1)* %v46.49 to i8 addrspace(1)*
  %v46.51 = load i8, i8 addrspace(1)* %v46.50, align 1
  %v46 = bitcast i8 %v46.51 to i8
  %v51.52 = mul i64 %row, 14
  %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
  %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 20480
  %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <14 x i8> addrspace(1)*
  %v51.56 = load <14 x i8>, <14 x i8> addrspace(1)* %v51.55, align 1
  %v51 = bitcast <14 x i8> %v51.56 to <14 x i8>
  %v54.55 = mul i64 %row, 1
  %v54.56 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54.55
  %v54.57 = getelementptr i8, i8 addrspace(1)* %v54.56, i64 24576
  %v54.58 = bitcast i8 addrspace(1)* %v54.57 to i8 addrspace(1)*
  %v54.59 = load i8, i8 addrspace(1)* %v54.58, align 1
  %v54 = bitcast i8 %v54.59 to i8
  %v65.66 = mul i64 %row, 128
  %v65.67 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65.66
  %v65.68 = getelementptr i8, i8 addrspace(1)* %v65.67, i64 126976
  %v65.69 = bitcast i8 addrspace(1)* %v65.68 to <16 x i64> addrspace(1)*
  %v65.70 = load <16 x i64>, <16 x i64> addrspace(1)* %v65.69, align 8
  %v65 = bitcast <16 x i64> %v65.70 to <16 x i64>
  %v71.72 = mul i64 %row, 128
  %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
  %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 98304
  %v71.75 = bitcast i8 addrspace(1)* %v71.74 to <16 x i64> addrspace(1)*
  %v71.76 = load <16 x i64>, <16 x i64> addrspace(1)* %v71.75, align 8
  %v71 = bitcast <16 x i64> %v71.76 to <16 x i64>
  %v72.73 = mul i64 %row, 128
  %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
  %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 102400
  %v72.76 = bitcast i8 addrspace(1)* %v72.75 to <16 x i64> addrspace(1)*
  %v72.77 = load <16 x i64>, <16 x i64> addrspace(1)* %v72.76, align 8
  %v72 = bitcast <16 x i64> %v72.77 to <16 x i64>
  %v78.79 = mul i64 %row, 1
  %v78.80 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.79
  %v78.81 = getelementptr i8, i8 addrspace(1)* %v78.80, i64 8192
  %v78.82 = bitcast i8 addrspace(1)* %v78.81 to i8 addrspace(1)*
  %v78.83 = load i8, i8 addrspace(1)* %v78.82, align 1
  %v78 = bitcast i8 %v78.83 to i8
  %v83.89 = mul i64 %row, 8
  %v83.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83.89
  %v83.91 = getelementptr i8, i8 addrspace(1)* %v83.90, i64 110592
  %v83.92 = bitcast i8 addrspace(1)* %v83.91 to i64 addrspace(1)*
  %v83.93 = load i64, i64 addrspace(1)* %v83.92, align 8
  %v83 = bitcast i64 %v83.93 to i64
  %v89.90 = mul i64 %row, 8
  %v89.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.90
  %v89.92 = getelementptr i8, i8 addrspace(1)* %v89.91, i64 114688
  %v89.93 = bitcast i8 addrspace(1)* %v89.92 to i64 addrspace(1)*
  %v89.94 = load i64, i64 addrspace(1)* %v89.93, align 8
  %v89 = bitcast i64 %v89.94 to i64
  %v94.95 = mul i64 %row, 8
  %v94.96 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94.95
  %v94.97 = getelementptr i8, i8 addrspace(1)* %v94.96, i64 118784
  %v94.98 = bitcast i8 addrspace(1)* %v94.97 to i64 addrspace(1)*
  %v94.99 = load i64, i64 addrspace(1)* %v94.98, align 8
  %v94 = bitcast i64 %v94.99 to i64
  %v95 = zext i8 %v34 to i64
  %v96 = and i64 %v95, 7
  %v97 = trunc i64 %v96 to i8
  switch i8 %v97, label %default102 [ i8 0, label %case98 i8 1, label %case99 i8 2, label %case100 i8 3, label %case101 i8 4, label %case98 i8 5, label %case99 ]
case98:
  %v138.140 = mul i64 %row, 8
  %v138.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v138.140
  %v138.142 = getelementptr i8, i8 addrspace(1)* %v138.141, i64 126976
  %v138.143 = bitcast i8 addrspace(1)* %v138.142 to i64 addrspace(1)*
  %v138.144 = load i64, i64 addrspace(1)* %v138.143, align 8
  %v138 = bitcast i64 %v138.144 to i64
  %v139.140 = mul i64 %row, 8
  %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
  %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 98304
  %v139.143 = bitcast i8 addrspace(1)* %v139.142 to i64 addrspace(1)*
  %v139.144 = load i64, i64 addrspace(1)* %v139.143, align 8
  %v139 = bitcast i64 %v139.144 to i64
  %v326.327 = mul i64 %row, 8
  %v326.328 = getelementptr i8, i8 addrspace(1)* %in, i64 %v326.327
  %v326.329 = getelementptr i8, i8 addrspace(1)* %v326.328, i64 110592
  %v326.330 = bitcast i8 addrspace(1)* %v326.329 to i64 addrspace(1)*
  %v326.331 = load i64, i64 addrspace(1)* %v326.330, align 8
  %v326 = bitcast i64 %v326.331 to i64
  %v330.331 = mul i64 %row, 1
  %v330.332 = getelementptr i8, i8 addrspace(1)* %in, i64 %v330.331
  %v330.333 = getelementptr i8, i8 addrspace(1)* %v330.332, i64 24576
  %v330.334 = bitcast i8 addrspace(1)* %v330.333 to i8 addrspace(1)*
  %v330.335 = load i8, i8 addrspace(1)* %v330.334, align 1
  %v330 = bitcast i8 %v330.335 to i8
  %v336.337 = mul i64 %row, 112
  %v336.338 = getelementptr i8, i8 addrspace(1)* %in, i64 %v336.337
  %v336.339 = getelementptr i8, i8 addrspace(1)* %v336.338, i64 126976
  %v336.340 = bitcast i8 addrspace(1)* %v336.339 to <14 x i64> addrspace(1)*
  %v336.341 = load <14 x i64>, <14 x i64> addrspace(1)* %v336.340, align 8
  %v336 = bitcast <14 x i64> %v336.341 to <14 x i64>
  %v337.338 = mul i64 %row, 8
  %v337.339 = getelementptr i8, i8 addrspace(1)* %in, i64 %v337.338
  %v337.340 = getelementptr i8, i8 addrspace(1)* %v337.339, i64 98304
  %v337.341 = bitcast i8 addrspace(1)* %v337.340 to i64 addrspace(1)*
  %v337.342 = load i64, i64 addrspace(1)* %v337.341, align 8
  %v337 = bitcast i64 %v337.342 to i64
  %v338 = mul i64 %row, 8
  %v339 = getelementptr i8, i8 addrspace(1)* %in, i64 %v338
  %v340 = getelementptr i8, i8 addrspace(1)* %v339, i64 113304
  %v341 = bitcast i8 addrspace(1)* %v340 to i64 addrspace(1)*
  %v342 = load i64, i64 addrspace(1)* %v341, align 8
  br label %join103
case99:
  %v347.348 = mul i64 %row, 128
  %v347.349 = getelementptr i8, i8 addrspace(1)* %in, i64 %v347.348
  %v347.350 = getelementptr i8, i8 addrspace(1)* %v347.349, i64 102400
  %v347.351 = bitcast i8 addrspace(1)* %v347.350 to <16 x i64> addrspace(1)*
  %v347.352 = load <16 x i64>, <16 x i64> addrspace(1)* %v347.351, align 8
  %v347 = bitcast <16 x i64> %v347.352 to <16 x i64>
  %v351.352 = mul i64 %row, 128
  %v351.353 = getelementptr i8, i8 addrspace(1)* %in, i64 %v351.352
  %v351.354 = getelementptr i8, i8 addrspace(1)* %v351.353, i64 106496
  %v351.355 = bitcast i8 addrspace(1)* %v351.354 to <16 x i64> addrspace(1)*
  %v351.356 = load <16 x i64>, <16 x i64> addrspace(1)* %v351.355, align 8
  %v351 = bitcast <16 x i64> %v351.356 to <16 x i64>
  %v352.353 = mul i64 %row, 8
  %v352.354 = getelementptr i8, i8 addrspace(1)* %in, i64 %v352.353
  %v352.355 = getelementptr i8, i8 addrspace(1)* %v352.354, i64 110592
  %v352.356 = bitcast i8 addrspace(1)* %v352.355 to i64 addrspace(1)*
  %v352.357 = load i64, i64 addrspace(1)* %v352.356, align 8
  %v352 = bitcast i64 %v352.357 to i64
  %v353.354 = mul i64 %row, 8
  %v353.355 = getelementptr i8, i8 addrspace(1)* %in, i64 %v353.354
  %v353.356 = getelementptr i8, i8 addrspace(1)* %v353.355, i64 114688
  %v353.357 = bitcast i8 addrspace(1)* %v353.356 to i64 addrspace(1)*
  %v353.358 = load i64, i64 addrspace(1)* %v353.357, align 8
  %v353 = bitcast i64 %v353.358 to i64
  %v354 = mul i64 %row, 8
  %v355 = getelementptr i8, i8 addrspace(1)* %in, i64 %v354
  %v356 = getelementptr i8, i8 addrspace(1)* %v355, i64 109184
  %v357 = bitcast i8 addrspace(1)* %v356 to i64 addrspace(1)*
  %v358 = load i64, i64 addrspace(1)* %v357, align 8
  br label %join103
case100:
  %v359.360 = mul i64 %row, 8
  %v359.361 = getelementptr i8, i8 addrspace(1)* %in, i64 %v359.360
  %v359.362 = getelementptr i8, i8 addrspace(1)* %v359.361, i64 118784
  %v359.363 = bitcast i8 addrspace(1)* %v359.362 to i64 addrspace(1)*
  %v359.364 = load i64, i64 addrspace(1)* %v359.363, align 8
  %v359 = bitcast i64 %v359.364 to i64
  %v360.361 = mul i64 %row, 8
  %v360.362 = getelementptr i8, i8 addrspace(1)* %in, i64 %v360.361
  %v360.363 = getelementptr i8, i8 addrspace(1)* %v360.362, i64 122880
  %v360.364 = bitcast i8 addrspace(1)* %v360.363 to i64 addrspace(1)*
  %v360.365 = load i64, i64 addrspace(1)* %v360.364, align 8
  %v360 = bitcast i64 %v360.365 to i64
  %v443.444 = mul i64 %row, 8
  %v443.445 = getelementptr i8, i8 addrspace(1)* %in, i64 %v443.444
  %v443.446 = getelementptr i8, i8 addrspace(1)* %v443.445, i64 126976
  %v443.447 = bitcast i8 addrspace(1)* %v443.446 to i64 addrspace(1)*
  %v443.448 = load i64, i64 addrspace(1)* %v443.447, align 8
  %v443 = bitcast i64 %v443.448 to i64
  %v539.540 = mul i64 %row, 128
  %v539.541 = getelementptr i8, i8 addrspace(1)* %in, i64 %v539.540
  %v539.542 = getelementptr i8, i8 addrspace(1)* %v539.541, i64 118784
  %v539.543 = bitcast i8 addrspace(1)* %v539.542 to <16 x i64> addrspace(1)*
  %v539.544 = load <16 x i64>, <16 x i64> addrspace(1)* %v539.543, align 8
  %v539 = bitcast <16 x i64> %v539.544 to <16 x i64>
  %v545.546 = mul i64 %row, 8
  %v545.547 = getelementptr i8, i8 addrspace(1)* %in, i64 %v545.546
  %v545.548 = getelementptr i8, i8 addrspace(1)* %v545.547, i64 122880
  %v545.549 = bitcast i8 addrspace(1)* %v545.548 to i64 addrspace(1)*
  %v545.550 = load i64, i64 addrspace(1)* %v545.549, align 8
  %v545 = bitcast i64 %v545.550 to i64
  br label %join103
case101:
  %v622.625 = mul i64 %row, 128
  %v622.626 = getelementptr i8, i8 addrspace(1)* %in, i64 %v622.625
  %v622.627 = getelementptr i8, i8 addrspace(1)* %v622.626, i64 126976
  %v622.628 = bitcast i8 addrspace(1)* %v622.627 to <16 x i64> addrspace(1)*
  %v622.629 = load <16 x i64>, <16 x i64> addrspace(1)* %v622.628, align 8
  %v622 = bitcast <16 x i64> %v622.629 to <16 x i64>
  %v623.625 = mul i64 %row, 8
  %v623.626 = getelementptr i8, i8 addrspace(1)* %in, i64 %v623.625
  %v623.627 = getelementptr i8, i8 addrspace(1)* %v623.626, i64 98304
  %v623.628 = bitcast i8 addrspace(1)* %v623.627 to i64 addrspace(1)*
  %v623.629 = load i64, i64 addrspace(1)* %v623.628, align 8
  %v623 = bitcast i64 %v623.629 to i64
  %v624.625 = mul i64 %row, 8
  %v624.626 = getelementptr i8, i8 addrspace(1)* %in, i64 %v624.625
  %v624.627 = getelementptr i8, i8 addrspace(1)* %v624.626, i64 102400
  %v624.628 = bitcast i8 addrspace(1)* %v624.627 to i64 addrspace(1)*
  %v624.629 = load i64, i64 addrspace(1)* %v624.628, align 8
  %v624 = bitcast i64 %v624.629 to i64
  %v625.626 = mul i64 %row, 8
  %v625.627 = getelementptr i8, i8 addrspace(1)* %in, i64 %v625.626
  %v625.628 = getelementptr i8, i8 addrspace(1)* %v625.627, i64 122880
  %v625.629 = bitcast i8 addrspace(1)* %v625.628 to i64 addrspace(1)*
  %v625.630 = load i64, i64 addrspace(1)* %v625.629, align 8
  %v625 = bitcast i64 %v625.630 to i64
  br label %join103
default102:
  %v636.637 = mul i64 %row, 8
  %v636.638 = getelementptr i8, i8 addrspace(1)* %in, i64 %v636.637
  %v636.639 = getelementptr i8, i8 addrspace(1)* %v636.638, i64 126976
  %v636.640 = bitcast i8 addrspace(1)* %v636.639 to i64 addrspace(1)*
  %v636.641 = load i64, i64 addrspace(1)* %v636.640, align 8
  %v636 = bitcast i64 %v636.641 to i64
  %v650.651 = mul i64 %row, 16
  %v650.652 = getelementptr i8, i8 addrspace(1)* %in, i64 %v650.651
  %v650.653 = getelementptr i8, i8 addrspace(1)* %v650.652, i64 0
  %v650.654 = bitcast i8 addrspace(1)* %v650.653 to <16 x i8> addrspace(1)*
  %v650.655 = load <16 x i8>, <16 x i8> addrspace(1)* %v650.654, align 1
  %v650 = bitcast <16 x i8> %v650.655 to <16 x i8>
  %v656.657 = mul i64 %row, 1
  %v656.658 = getelementptr i8, i8 addrspace(1)* %in, i64 %v656.657
  %v656.659 = getelementptr i8, i8 addrspace(1)* %v656.658, i64 4096
  %v656.660 = bitcast i8 addrspace(1)* %v656.659 to i8 addrspace(1)*
  %v656.661 = load i8, i8 addrspace(1)* %v656.660, align 1
  %v656 = bitcast i8 %v656.661 to i8
  %v657 = mul i64 %row, 8
  %v658 = getelementptr i8, i8 addrspace(1)* %in, i64 %v657
  %v659 = getelementptr i8, i8 addrspace(1)* %v658, i64 106096
  %v660 = bitcast i8 addrspace(1)* %v659 to i64 addrspace(1)*
  %v661 = load i64, i64 addrspace(1)* %v660, align 8
  br label %join103
join103:
  %v662 = phi i64 [%v326, %case98], [%v358, %case99], [%v545, %case100], [%v625, %case101], [%v636, %default102]
  %v663 = phi i64 [%v337, %case98], [%v353, %case99], [%v545, %case100], [%v624, %case101], [%v661, %default102]
  %v664 = phi i64 [%v342, %case98], [%v94, %case99], [%v545, %case100], [%v625, %case101], [0, %default102]
  %v665.666 = mul i64 %row, 8
  %v665.667 = getelementptr i8, i8 addrspace(1)* %in, i64 %v665.666
  %v665.668 = getelementptr i8, i8 addrspace(1)* %v665.667, i64 106496
  %v665.669 = bitcast i8 addrspace(1)* %v665.668 to i64 addrspace(1)*
  %v665.670 = load i64, i64 addrspace(1)* %v665.669, align 8
  %v665 = bitcast i64 %v665.670 to i64
  %v666.667 = mul i64 %row, 8
  %v666.668 = getelementptr i8, i8 addrspace(1)* %in, i64 %v666.667
  %v666.669 = getelementptr i8, i8 addrspace(1)* %v666.668, i64 110592
  %v666.670 = bitcast i8 addrspace(1)* %v666.669 to i64 addrspace(1)*
  %v666.671 = load i64, i64 addrspace(1)* %v666.670, align 8
  %v666 = bitcast i64 %v666.671 to i64
  %v670.671 = mul i64 %row, 8
  %v670.672 = getelementptr i8, i8 addrspace(1)* %in, i64 %v670.671
  %v670.673 = getelementptr i8, i8 addrspace(1)* %v670.672, i64 114688
  %v670.674 = bitcast i8 addrspace(1)* %v670.673 to i64 addrspace(1)*
  %v670.675 = load i64, i64 addrspace(1)* %v670.674, align 8
  %v670 = bitcast i64 %v670.675 to i64
  %v766.767 = mul i64 %row, 128
  %v766.768 = getelementptr i8, i8 addrspace(1)* %in, i64 %v766.767
  %v766.769 = getelementptr i8, i8 addrspace(1)* %v766.768, i64 118784
  %v766.770 = bitcast i8 addrspace(1)* %v766.769 to <16 x i64> addrspace(1)*
  %v766.771 = load <16 x i64>, <16 x i64> addrspace(1)* %v766.770, align 8
  %v766 = bitcast <16 x i64> %v766.771 to <16 x i64>
  %v775 = mul i64 %row, 8
  %v776 = getelementptr i8, i8 addrspace(1)* %out, i64 %v775
  %v777 = getelementptr i8, i8 addrspace(1)* %v776, i64 8192
  %v778 = bitcast i8 addrspace(1)* %v777 to i64 addrspace(1)*
  store i64 %v662, i64 addrspace(1)* %v778, align 8
  ret void
}

;? ; rows: 16
;? ; result: 16 i64 a cell
;? ; result: 1 i64 a cell
;? ; result: 1 i64 %v662
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <16 x i8>] undef
;? declare <16 x i64> @llvm.umax.v16i64(<16 x i64>, <16 x i64>)
;? declare i64 @llvm.umax.i64(i64, i64)
;? declare i64 @llvm.umin.i64(i64, i64)
;? declare i64 @llvm.vector.reduce.add.v16i64(<16 x i64>)
;? declare i64 @llvm.vector.reduce.smin.v16i64(<16 x i64>)
;? declare i64 @llvm.vector.reduce.umax.v16i64(<16 x i64>)
;? declare i64 @llvm.vector.reduce.xor.v14i64(<14 x i64>)
;? declare i64 @llvm.vector.reduce.xor.v16i64(<16 x i64>)
;? declare i8 @llvm.umax.i8(i8, i8)
;? declare i8 @llvm.vector.reduce.mul.v16i8(<16 x i8>)
;? declare i8 @llvm.vector.reduce.or.v14i8(<14 x i8>)
;? declare i8 @llvm.vector.reduce.or.v16i8(<16 x i8>)
;? declare i8 @llvm.vector.reduce.umax.v16i8(<16 x i8>)
;? declare void @llvm.masked.store.v16i64.p1v16i64(<16 x i64>, <16 x i64> addrspace(1)*, i32, <16 x i1>)
;? define internal {i64, i64} @helper104(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i64, i64} %given)  {
;? entry:
;?   %v105 = extractvalue {i64, i64} %given, 0
;?   %v106 = extractvalue {i64, i64} %given, 1
;?   %v120.121 = mul i64 %row, 1
;?   %v120.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v120.121
;?   %v120.123 = getelementptr i8, i8 addrspace(1)* %v120.122, i64 0
;?   %v120.124 = bitcast i8 addrspace(1)* %v120.123 to i8 addrspace(1)*
;?   %v120.125 = load i8, i8 addrspace(1)* %v120.124, align 1
;?   %v120 = bitcast i8 %v120.125 to i8
;?   %v126.127 = mul i64 %row, 1
;?   %v126.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v126.127
;?   %v126.129 = getelementptr i8, i8 addrspace(1)* %v126.128, i64 4096
;?   %v126.130 = bitcast i8 addrspace(1)* %v126.129 to i8 addrspace(1)*
;?   %v126.131 = load i8, i8 addrspace(1)* %v126.130, align 1
;?   %v126 = bitcast i8 %v126.131 to i8
;?   %v132.133 = mul i64 %row, 1
;?   %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
;?   %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 8192
;?   %v132.136 = bitcast i8 addrspace(1)* %v132.135 to i8 addrspace(1)*
;?   %v132.137 = load i8, i8 addrspace(1)* %v132.136, align 1
;?   %v132 = bitcast i8 %v132.137 to i8
;?   %v133 = insertvalue {i64, i64} undef, i64 %v105, 0
;?   %v134 = insertvalue {i64, i64} %v133, i64 %v105, 1
;?   ret {i64, i64} %v134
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
;?   %offset = add i64 %own, 12288
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 128
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i64> addrspace(1)*
;?   %v5 = mul i64 %row, 8
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to i64 addrspace(1)*
;?   %v10 = getelementptr [16 x <16 x i8>], [16 x <16 x i8>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 16
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 12544
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <16 x i8> addrspace(1)*
;?   %v15 = load <16 x i8>, <16 x i8> addrspace(1)* %v14, align 1
;?   store <16 x i8> %v15, <16 x i8> addrspace(3)* %v10, align 1
;?   %v16 = mul i64 %row, 14
;?   %v17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v16
;?   %v18 = getelementptr i8, i8 addrspace(1)* %v17, i64 16452
;?   %v19 = bitcast i8 addrspace(1)* %v18 to <14 x i8> addrspace(1)*
;?   %v20 = load <14 x i8>, <14 x i8> addrspace(1)* %v19, align 1
;?   %v21 = shufflevector <14 x i8> %v20, <14 x i8> %v20, <7 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6>
;?   %v22 = and <7 x i8> %v21, <i8 -2, i8 -2, i8 -2, i8 -2, i8 -2, i8 -2, i8 -2>
;?   %v23 = shufflevector <14 x i8> %v20, <14 x i8> %v20, <7 x i32> <i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
;?   %v24 = and <7 x i8> %v23, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
;?   %v25 = shufflevector <7 x i8> %v24, <7 x i8> %v22, <14 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13>
;?   %v26 = mul i64 %row, 1
;?   %v27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26
;?   %v28 = getelementptr i8, i8 addrspace(1)* %v27, i64 406
;?   %v29 = bitcast i8 addrspace(1)* %v28 to i8 addrspace(1)*
;?   %v30 = load i8, i8 addrspace(1)* %v29, align 1
;?   %v31 = zext i8 %v30 to i64
;?   %v32 = urem i64 %v31, 14
;?   %v33 = sub i64 13, %v32
;?   %v34 = extractelement <14 x i8> %v25, i64 %v33
;?   %v35.36 = mul i64 %row, 14
;?   %v35.37 = getelementptr i8, i8 addrspace(1)* %in, i64 %v35.36
;?   %v35.38 = getelementptr i8, i8 addrspace(1)* %v35.37, i64 8192
;?   %v35.39 = bitcast i8 addrspace(1)* %v35.38 to <14 x i8> addrspace(1)*
;?   %v35.40 = load <14 x i8>, <14 x i8> addrspace(1)* %v35.39, align 1
;?   %v35 = bitcast <14 x i8> %v35.40 to <14 x i8>
;?   %v46.47 = mul i64 %row, 1
;?   %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
;?   %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 16384
;?   %v46.50 = bitcast i8 addrspace(1)* %v46.49 to i8 addrspace(1)*
;?   %v46.51 = load i8, i8 addrspace(1)* %v46.50, align 1
;?   %v46 = bitcast i8 %v46.51 to i8
;?   %v51.52 = mul i64 %row, 14
;?   %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
;?   %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 20480
;?   %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <14 x i8> addrspace(1)*
;?   %v51.56 = load <14 x i8>, <14 x i8> addrspace(1)* %v51.55, align 1
;?   %v51 = bitcast <14 x i8> %v51.56 to <14 x i8>
;?   %v54.55 = mul i64 %row, 1
;?   %v54.56 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54.55
;?   %v54.57 = getelementptr i8, i8 addrspace(1)* %v54.56, i64 24576
;?   %v54.58 = bitcast i8 addrspace(1)* %v54.57 to i8 addrspace(1)*
;?   %v54.59 = load i8, i8 addrspace(1)* %v54.58, align 1
;?   %v54 = bitcast i8 %v54.59 to i8
;?   %v65.66 = mul i64 %row, 128
;?   %v65.67 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65.66
;?   %v65.68 = getelementptr i8, i8 addrspace(1)* %v65.67, i64 126976
;?   %v65.69 = bitcast i8 addrspace(1)* %v65.68 to <16 x i64> addrspace(1)*
;?   %v65.70 = load <16 x i64>, <16 x i64> addrspace(1)* %v65.69, align 8
;?   %v65 = bitcast <16 x i64> %v65.70 to <16 x i64>
;?   %v71.72 = mul i64 %row, 128
;?   %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
;?   %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 98304
;?   %v71.75 = bitcast i8 addrspace(1)* %v71.74 to <16 x i64> addrspace(1)*
;?   %v71.76 = load <16 x i64>, <16 x i64> addrspace(1)* %v71.75, align 8
;?   %v71 = bitcast <16 x i64> %v71.76 to <16 x i64>
;?   %v72.73 = mul i64 %row, 128
;?   %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
;?   %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 102400
;?   %v72.76 = bitcast i8 addrspace(1)* %v72.75 to <16 x i64> addrspace(1)*
;?   %v72.77 = load <16 x i64>, <16 x i64> addrspace(1)* %v72.76, align 8
;?   %v72 = bitcast <16 x i64> %v72.77 to <16 x i64>
;?   %v78.79 = mul i64 %row, 1
;?   %v78.80 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.79
;?   %v78.81 = getelementptr i8, i8 addrspace(1)* %v78.80, i64 8192
;?   %v78.82 = bitcast i8 addrspace(1)* %v78.81 to i8 addrspace(1)*
;?   %v78.83 = load i8, i8 addrspace(1)* %v78.82, align 1
;?   %v78 = bitcast i8 %v78.83 to i8
;?   %v83.89 = mul i64 %row, 8
;?   %v83.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83.89
;?   %v83.91 = getelementptr i8, i8 addrspace(1)* %v83.90, i64 110592
;?   %v83.92 = bitcast i8 addrspace(1)* %v83.91 to i64 addrspace(1)*
;?   %v83.93 = load i64, i64 addrspace(1)* %v83.92, align 8
;?   %v83 = bitcast i64 %v83.93 to i64
;?   %v89.90 = mul i64 %row, 8
;?   %v89.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.90
;?   %v89.92 = getelementptr i8, i8 addrspace(1)* %v89.91, i64 114688
;?   %v89.93 = bitcast i8 addrspace(1)* %v89.92 to i64 addrspace(1)*
;?   %v89.94 = load i64, i64 addrspace(1)* %v89.93, align 8
;?   %v89 = bitcast i64 %v89.94 to i64
;?   %v94.95 = mul i64 %row, 8
;?   %v94.96 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94.95
;?   %v94.97 = getelementptr i8, i8 addrspace(1)* %v94.96, i64 118784
;?   %v94.98 = bitcast i8 addrspace(1)* %v94.97 to i64 addrspace(1)*
;?   %v94.99 = load i64, i64 addrspace(1)* %v94.98, align 8
;?   %v94 = bitcast i64 %v94.99 to i64
;?   %v95 = zext i8 %v34 to i64
;?   %v96 = and i64 %v95, 7
;?   %v97 = trunc i64 %v96 to i8
;?   switch i8 %v97, label %default102 [ i8 0, label %case98 i8 1, label %case99 i8 2, label %case100 i8 3, label %case101 i8 4, label %case98 i8 5, label %case99 ]
;? case98:
;?   %v138.140 = mul i64 %row, 8
;?   %v138.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v138.140
;?   %v138.142 = getelementptr i8, i8 addrspace(1)* %v138.141, i64 126976
;?   %v138.143 = bitcast i8 addrspace(1)* %v138.142 to i64 addrspace(1)*
;?   %v138.144 = load i64, i64 addrspace(1)* %v138.143, align 8
;?   %v138 = bitcast i64 %v138.144 to i64
;?   %v139.140 = mul i64 %row, 8
;?   %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
;?   %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 98304
;?   %v139.143 = bitcast i8 addrspace(1)* %v139.142 to i64 addrspace(1)*
;?   %v139.144 = load i64, i64 addrspace(1)* %v139.143, align 8
;?   %v139 = bitcast i64 %v139.144 to i64
;?   %v326.327 = mul i64 %row, 8
;?   %v326.328 = getelementptr i8, i8 addrspace(1)* %in, i64 %v326.327
;?   %v326.329 = getelementptr i8, i8 addrspace(1)* %v326.328, i64 110592
;?   %v326.330 = bitcast i8 addrspace(1)* %v326.329 to i64 addrspace(1)*
;?   %v326.331 = load i64, i64 addrspace(1)* %v326.330, align 8
;?   %v326 = bitcast i64 %v326.331 to i64
;?   %v330.331 = mul i64 %row, 1
;?   %v330.332 = getelementptr i8, i8 addrspace(1)* %in, i64 %v330.331
;?   %v330.333 = getelementptr i8, i8 addrspace(1)* %v330.332, i64 24576
;?   %v330.334 = bitcast i8 addrspace(1)* %v330.333 to i8 addrspace(1)*
;?   %v330.335 = load i8, i8 addrspace(1)* %v330.334, align 1
;?   %v330 = bitcast i8 %v330.335 to i8
;?   %v336.337 = mul i64 %row, 112
;?   %v336.338 = getelementptr i8, i8 addrspace(1)* %in, i64 %v336.337
;?   %v336.339 = getelementptr i8, i8 addrspace(1)* %v336.338, i64 126976
;?   %v336.340 = bitcast i8 addrspace(1)* %v336.339 to <14 x i64> addrspace(1)*
;?   %v336.341 = load <14 x i64>, <14 x i64> addrspace(1)* %v336.340, align 8
;?   %v336 = bitcast <14 x i64> %v336.341 to <14 x i64>
;?   %v337.338 = mul i64 %row, 8
;?   %v337.339 = getelementptr i8, i8 addrspace(1)* %in, i64 %v337.338
;?   %v337.340 = getelementptr i8, i8 addrspace(1)* %v337.339, i64 98304
;?   %v337.341 = bitcast i8 addrspace(1)* %v337.340 to i64 addrspace(1)*
;?   %v337.342 = load i64, i64 addrspace(1)* %v337.341, align 8
;?   %v337 = bitcast i64 %v337.342 to i64
;?   %v338 = mul i64 %row, 8
;?   %v339 = getelementptr i8, i8 addrspace(1)* %in, i64 %v338
;?   %v340 = getelementptr i8, i8 addrspace(1)* %v339, i64 113304
;?   %v341 = bitcast i8 addrspace(1)* %v340 to i64 addrspace(1)*
;?   %v342 = load i64, i64 addrspace(1)* %v341, align 8
;?   br label %join103
;? case99:
;?   %v347.348 = mul i64 %row, 128
;?   %v347.349 = getelementptr i8, i8 addrspace(1)* %in, i64 %v347.348
;?   %v347.350 = getelementptr i8, i8 addrspace(1)* %v347.349, i64 102400
;?   %v347.351 = bitcast i8 addrspace(1)* %v347.350 to <16 x i64> addrspace(1)*
;?   %v347.352 = load <16 x i64>, <16 x i64> addrspace(1)* %v347.351, align 8
;?   %v347 = bitcast <16 x i64> %v347.352 to <16 x i64>
;?   %v351.352 = mul i64 %row, 128
;?   %v351.353 = getelementptr i8, i8 addrspace(1)* %in, i64 %v351.352
;?   %v351.354 = getelementptr i8, i8 addrspace(1)* %v351.353, i64 106496
;?   %v351.355 = bitcast i8 addrspace(1)* %v351.354 to <16 x i64> addrspace(1)*
;?   %v351.356 = load <16 x i64>, <16 x i64> addrspace(1)* %v351.355, align 8
;?   %v351 = bitcast <16 x i64> %v351.356 to <16 x i64>
;?   %v352.353 = mul i64 %row, 8
;?   %v352.354 = getelementptr i8, i8 addrspace(1)* %in, i64 %v352.353
;?   %v352.355 = getelementptr i8, i8 addrspace(1)* %v352.354, i64 110592
;?   %v352.356 = bitcast i8 addrspace(1)* %v352.355 to i64 addrspace(1)*
;?   %v352.357 = load i64, i64 addrspace(1)* %v352.356, align 8
;?   %v352 = bitcast i64 %v352.357 to i64
;?   %v353.354 = mul i64 %row, 8
;?   %v353.355 = getelementptr i8, i8 addrspace(1)* %in, i64 %v353.354
;?   %v353.356 = getelementptr i8, i8 addrspace(1)* %v353.355, i64 114688
;?   %v353.357 = bitcast i8 addrspace(1)* %v353.356 to i64 addrspace(1)*
;?   %v353.358 = load i64, i64 addrspace(1)* %v353.357, align 8
;?   %v353 = bitcast i64 %v353.358 to i64
;?   %v354 = mul i64 %row, 8
;?   %v355 = getelementptr i8, i8 addrspace(1)* %in, i64 %v354
;?   %v356 = getelementptr i8, i8 addrspace(1)* %v355, i64 109184
;?   %v357 = bitcast i8 addrspace(1)* %v356 to i64 addrspace(1)*
;?   %v358 = load i64, i64 addrspace(1)* %v357, align 8
;?   br label %join103
;? case100:
;?   %v359.360 = mul i64 %row, 8
;?   %v359.361 = getelementptr i8, i8 addrspace(1)* %in, i64 %v359.360
;?   %v359.362 = getelementptr i8, i8 addrspace(1)* %v359.361, i64 118784
;?   %v359.363 = bitcast i8 addrspace(1)* %v359.362 to i64 addrspace(1)*
;?   %v359.364 = load i64, i64 addrspace(1)* %v359.363, align 8
;?   %v359 = bitcast i64 %v359.364 to i64
;?   %v360.361 = mul i64 %row, 8
;?   %v360.362 = getelementptr i8, i8 addrspace(1)* %in, i64 %v360.361
;?   %v360.363 = getelementptr i8, i8 addrspace(1)* %v360.362, i64 122880
;?   %v360.364 = bitcast i8 addrspace(1)* %v360.363 to i64 addrspace(1)*
;?   %v360.365 = load i64, i64 addrspace(1)* %v360.364, align 8
;?   %v360 = bitcast i64 %v360.365 to i64
;?   %v443.444 = mul i64 %row, 8
;?   %v443.445 = getelementptr i8, i8 addrspace(1)* %in, i64 %v443.444
;?   %v443.446 = getelementptr i8, i8 addrspace(1)* %v443.445, i64 126976
;?   %v443.447 = bitcast i8 addrspace(1)* %v443.446 to i64 addrspace(1)*
;?   %v443.448 = load i64, i64 addrspace(1)* %v443.447, align 8
;?   %v443 = bitcast i64 %v443.448 to i64
;?   %v539.540 = mul i64 %row, 128
;?   %v539.541 = getelementptr i8, i8 addrspace(1)* %in, i64 %v539.540
;?   %v539.542 = getelementptr i8, i8 addrspace(1)* %v539.541, i64 118784
;?   %v539.543 = bitcast i8 addrspace(1)* %v539.542 to <16 x i64> addrspace(1)*
;?   %v539.544 = load <16 x i64>, <16 x i64> addrspace(1)* %v539.543, align 8
;?   %v539 = bitcast <16 x i64> %v539.544 to <16 x i64>
;?   %v545.546 = mul i64 %row, 8
;?   %v545.547 = getelementptr i8, i8 addrspace(1)* %in, i64 %v545.546
;?   %v545.548 = getelementptr i8, i8 addrspace(1)* %v545.547, i64 122880
;?   %v545.549 = bitcast i8 addrspace(1)* %v545.548 to i64 addrspace(1)*
;?   %v545.550 = load i64, i64 addrspace(1)* %v545.549, align 8
;?   %v545 = bitcast i64 %v545.550 to i64
;?   br label %join103
;? case101:
;?   %v622.625 = mul i64 %row, 128
;?   %v622.626 = getelementptr i8, i8 addrspace(1)* %in, i64 %v622.625
;?   %v622.627 = getelementptr i8, i8 addrspace(1)* %v622.626, i64 126976
;?   %v622.628 = bitcast i8 addrspace(1)* %v622.627 to <16 x i64> addrspace(1)*
;?   %v622.629 = load <16 x i64>, <16 x i64> addrspace(1)* %v622.628, align 8
;?   %v622 = bitcast <16 x i64> %v622.629 to <16 x i64>
;?   %v623.625 = mul i64 %row, 8
;?   %v623.626 = getelementptr i8, i8 addrspace(1)* %in, i64 %v623.625
;?   %v623.627 = getelementptr i8, i8 addrspace(1)* %v623.626, i64 98304
;?   %v623.628 = bitcast i8 addrspace(1)* %v623.627 to i64 addrspace(1)*
;?   %v623.629 = load i64, i64 addrspace(1)* %v623.628, align 8
;?   %v623 = bitcast i64 %v623.629 to i64
;?   %v624.625 = mul i64 %row, 8
;?   %v624.626 = getelementptr i8, i8 addrspace(1)* %in, i64 %v624.625
;?   %v624.627 = getelementptr i8, i8 addrspace(1)* %v624.626, i64 102400
;?   %v624.628 = bitcast i8 addrspace(1)* %v624.627 to i64 addrspace(1)*
;?   %v624.629 = load i64, i64 addrspace(1)* %v624.628, align 8
;?   %v624 = bitcast i64 %v624.629 to i64
;?   %v625.626 = mul i64 %row, 8
;?   %v625.627 = getelementptr i8, i8 addrspace(1)* %in, i64 %v625.626
;?   %v625.628 = getelementptr i8, i8 addrspace(1)* %v625.627, i64 122880
;?   %v625.629 = bitcast i8 addrspace(1)* %v625.628 to i64 addrspace(1)*
;?   %v625.630 = load i64, i64 addrspace(1)* %v625.629, align 8
;?   %v625 = bitcast i64 %v625.630 to i64
;?   br label %join103
;? default102:
;?   %v636.637 = mul i64 %row, 8
;?   %v636.638 = getelementptr i8, i8 addrspace(1)* %in, i64 %v636.637
;?   %v636.639 = getelementptr i8, i8 addrspace(1)* %v636.638, i64 126976
;?   %v636.640 = bitcast i8 addrspace(1)* %v636.639 to i64 addrspace(1)*
;?   %v636.641 = load i64, i64 addrspace(1)* %v636.640, align 8
;?   %v636 = bitcast i64 %v636.641 to i64
;?   %v650.651 = mul i64 %row, 16
;?   %v650.652 = getelementptr i8, i8 addrspace(1)* %in, i64 %v650.651
;?   %v650.653 = getelementptr i8, i8 addrspace(1)* %v650.652, i64 0
;?   %v650.654 = bitcast i8 addrspace(1)* %v650.653 to <16 x i8> addrspace(1)*
;?   %v650.655 = load <16 x i8>, <16 x i8> addrspace(1)* %v650.654, align 1
;?   %v650 = bitcast <16 x i8> %v650.655 to <16 x i8>
;?   %v656.657 = mul i64 %row, 1
;?   %v656.658 = getelementptr i8, i8 addrspace(1)* %in, i64 %v656.657
;?   %v656.659 = getelementptr i8, i8 addrspace(1)* %v656.658, i64 4096
;?   %v656.660 = bitcast i8 addrspace(1)* %v656.659 to i8 addrspace(1)*
;?   %v656.661 = load i8, i8 addrspace(1)* %v656.660, align 1
;?   %v656 = bitcast i8 %v656.661 to i8
;?   %v657 = mul i64 %row, 8
;?   %v658 = getelementptr i8, i8 addrspace(1)* %in, i64 %v657
;?   %v659 = getelementptr i8, i8 addrspace(1)* %v658, i64 106096
;?   %v660 = bitcast i8 addrspace(1)* %v659 to i64 addrspace(1)*
;?   %v661 = load i64, i64 addrspace(1)* %v660, align 8
;?   br label %join103
;? join103:
;?   %v662 = phi i64 [%v326, %case98], [%v358, %case99], [%v545, %case100], [%v625, %case101], [%v636, %default102]
;?   %v663 = phi i64 [%v337, %case98], [%v353, %case99], [%v545, %case100], [%v624, %case101], [%v661, %default102]
;?   %v664 = phi i64 [%v342, %case98], [%v94, %case99], [%v545, %case100], [%v625, %case101], [0, %default102]
;?   %v665.666 = mul i64 %row, 8
;?   %v665.667 = getelementptr i8, i8 addrspace(1)* %in, i64 %v665.666
;?   %v665.668 = getelementptr i8, i8 addrspace(1)* %v665.667, i64 106496
;?   %v665.669 = bitcast i8 addrspace(1)* %v665.668 to i64 addrspace(1)*
;?   %v665.670 = load i64, i64 addrspace(1)* %v665.669, align 8
;?   %v665 = bitcast i64 %v665.670 to i64
;?   %v666.667 = mul i64 %row, 8
;?   %v666.668 = getelementptr i8, i8 addrspace(1)* %in, i64 %v666.667
;?   %v666.669 = getelementptr i8, i8 addrspace(1)* %v666.668, i64 110592
;?   %v666.670 = bitcast i8 addrspace(1)* %v666.669 to i64 addrspace(1)*
;?   %v666.671 = load i64, i64 addrspace(1)* %v666.670, align 8
;?   %v666 = bitcast i64 %v666.671 to i64
;?   %v670.671 = mul i64 %row, 8
;?   %v670.672 = getelementptr i8, i8 addrspace(1)* %in, i64 %v670.671
;?   %v670.673 = getelementptr i8, i8 addrspace(1)* %v670.672, i64 114688
;?   %v670.674 = bitcast i8 addrspace(1)* %v670.673 to i64 addrspace(1)*
;?   %v670.675 = load i64, i64 addrspace(1)* %v670.674, align 8
;?   %v670 = bitcast i64 %v670.675 to i64
;?   %v766.767 = mul i64 %row, 128
;?   %v766.768 = getelementptr i8, i8 addrspace(1)* %in, i64 %v766.767
;?   %v766.769 = getelementptr i8, i8 addrspace(1)* %v766.768, i64 118784
;?   %v766.770 = bitcast i8 addrspace(1)* %v766.769 to <16 x i64> addrspace(1)*
;?   %v766.771 = load <16 x i64>, <16 x i64> addrspace(1)* %v766.770, align 8
;?   %v766 = bitcast <16 x i64> %v766.771 to <16 x i64>
;?   %v775 = mul i64 %row, 8
;?   %v776 = getelementptr i8, i8 addrspace(1)* %out, i64 %v775
;?   %v777 = getelementptr i8, i8 addrspace(1)* %v776, i64 8192
;?   %v778 = bitcast i8 addrspace(1)* %v777 to i64 addrspace(1)*
;?   store i64 %v662, i64 addrspace(1)* %v778, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

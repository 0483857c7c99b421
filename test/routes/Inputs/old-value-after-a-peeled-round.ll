; dg2: %v248: element 16 is 2, not 18
; rows: 4
; result: 1 i8 %v22
; result: 1 i8 %v23
; result: 1 i8 %v31
; result: 1 i16 %v24
; result: 1 i16 %v37
; result: 1 i16 %v38
; result: 8 i16 %v84
; result: 8 i16 %v86
; result: 8 i64 %v74
; result: 8 i64 %v76
; result: 8 i64 %v80
; result: 8 i64 %v85
; result: 32 i64 %v157
; result: 32 i64 %v158
; result: 32 i64 %v159
; result: 32 i64 %v162
; result: 32 i32 %v130
; result: 32 i32 %v140
; result: 32 i32 %v163
; result: 32 float %v145
; result: 32 float %v156
; result: 16 i64 %v245
; result: 16 i64 %v250
; result: 16 i32 %v248
; result: 16 i32 %v251
; result: 16 float %v242
; result: 16 float %v246
; result: 1 half %v282
; result: 1 half %v287
; result: 1 half %v319
; result: 1 half %v321
; result: 1 float %v322
; result: 1 float %v324
; result: 1 i16 %v315
; result: 1 i16 %v318
; result: 1 i16 %v320
; result: 2 i8 %v389
; result: 2 i8 %v398
; result: 2 i8 %v403
; result: 2 i8 %v406
; result: 2 i8 %v414
; result: 2 i8 %v416
; result: 2 i32 %v412
; result: 2 i32 %v417
; result: 1 i32 %v479
; result: 1 i32 %v480
; result: 1 i32 %v484
declare <16 x i32> @llvm.ctpop.v16i32(<16 x i32>)
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v250.a = mul i64 %row, 128
  %v250.b = add i64 %v250.a, 106496
  %v250.c = getelementptr i8, i8 addrspace(1)* %in, i64 %v250.b
  %v250.d = bitcast i8 addrspace(1)* %v250.c to <16 x i64> addrspace(1)*
  %v250 = load <16 x i64>, <16 x i64> addrspace(1)* %v250.d, align 8
  %v11 = mul i64 %row, 4
  %v12 = add i64 %v11, 82880
  %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
  %v14 = bitcast i8 addrspace(1)* %v13 to i32 addrspace(1)*
  %v15 = load i32, i32 addrspace(1)* %v14, align 4
  %v16 = and i32 %v15, 3
  br label %L16
L16:
  %v17 = phi i32 [ 0, %entry ], [ %v39, %L16 ]
  %v39 = add i32 %v17, 1
  %v40 = icmp ult i32 %v17, %v16
  br i1 %v40, label %L16, label %L16e
L16e:
  %v200 = mul i64 %row, 128
  %v201 = add i64 %v200, 114816
  %v202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201
  %v203 = bitcast i8 addrspace(1)* %v202 to <16 x i64> addrspace(1)*
  %v204 = load <16 x i64>, <16 x i64> addrspace(1)* %v203, align 8
  %v210 = mul i64 %row, 64
  %v211 = add i64 %v210, 66432
  %v212 = getelementptr i8, i8 addrspace(1)* %in, i64 %v211
  %v213 = bitcast i8 addrspace(1)* %v212 to <16 x i32> addrspace(1)*
  %v214 = load <16 x i32>, <16 x i32> addrspace(1)* %v213, align 4
  %v230 = mul i64 %row, 4
  %v231 = add i64 %v230, 69888
  %v232 = getelementptr i8, i8 addrspace(1)* %in, i64 %v231
  %v233 = bitcast i8 addrspace(1)* %v232 to i32 addrspace(1)*
  %v234 = load i32, i32 addrspace(1)* %v233, align 4
  %v235 = and i32 %v234, 3
  br label %L235
L235:
  %v236 = phi <16 x i64> [ %v204, %L16e ], [ %v250, %L235 ]
  %v237 = phi <16 x i32> [ %v214, %L16e ], [ %v243, %L235 ]
  %v240 = phi i32 [ 0, %L16e ], [ %v252, %L235 ]
  %v243 = call <16 x i32> @llvm.ctpop.v16i32(<16 x i32> %v237)
  %v247 = and <16 x i32> %v237, <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>
  %v252 = add i32 %v240, 1
  %v253 = icmp ult i32 %v240, %v235
  br i1 %v253, label %L235, label %L235e
L235e:
  %v254 = mul i64 %row, 128
  %v255 = add i64 %v254, 86016
  %v256 = getelementptr i8, i8 addrspace(1)* %out, i64 %v255
  %v257 = bitcast i8 addrspace(1)* %v256 to <16 x i64> addrspace(1)*
  store <16 x i64> %v236, <16 x i64> addrspace(1)* %v257, align 64
  %v262 = mul i64 %row, 64
  %v263 = add i64 %v262, 94208
  %v264 = getelementptr i8, i8 addrspace(1)* %out, i64 %v263
  %v265 = bitcast i8 addrspace(1)* %v264 to <16 x i32> addrspace(1)*
  store <16 x i32> %v247, <16 x i32> addrspace(1)* %v265, align 64
  %v266 = mul i64 %row, 64
  %v267 = add i64 %v266, 98304
  %v268 = getelementptr i8, i8 addrspace(1)* %out, i64 %v267
  %v269 = bitcast i8 addrspace(1)* %v268 to <16 x i32> addrspace(1)*
  store <16 x i32> %v243, <16 x i32> addrspace(1)* %v269, align 64
  %v465 = mul i64 %row, 4
  %v466 = add i64 %v465, 66496
  %v467 = getelementptr i8, i8 addrspace(1)* %in, i64 %v466
  %v468 = bitcast i8 addrspace(1)* %v467 to i32 addrspace(1)*
  %v469 = load i32, i32 addrspace(1)* %v468, align 4
  %v470 = and i32 %v469, 3
  br label %L470
L470:
  %v473 = phi i32 [ 0, %L235e ], [ %v485, %L470 ]
  %v485 = add i32 %v473, 1
  %v486 = icmp ult i32 %v473, %v470
  br i1 %v486, label %L470, label %L470e
L470e:
  ret void
}

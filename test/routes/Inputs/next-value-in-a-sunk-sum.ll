; mtl: %v310: element 1 is -111, not -110
; rows: 4
; result: 8 i32 %v24
; result: 8 i32 %v26
; result: 8 i32 %v41
; result: 8 i64 %v22
; result: 8 i64 %v29
; result: 8 i64 %v36
; result: 8 i64 %v37
; result: 8 i64 %v42
; result: 1 i32 %v99
; result: 1 i32 %v100
; result: 1 i32 %v103
; result: 1 i64 %v102
; result: 2 i32 %v160
; result: 2 i32 %v165
; result: 2 i32 %v167
; result: 2 i64 %v151
; result: 2 i64 %v152
; result: 2 i64 %v156
; result: 2 i64 %v166
; result: 16 i32 %v238
; result: 16 i32 %v241
; result: 16 i32 %v243
; result: 16 i64 %v234
; result: 16 i64 %v240
; result: 16 i64 %v246
; result: 8 i16 %v310
; result: 8 i16 %v287
; result: 8 i16 %v315
; result: 8 i16 %v320
; result: 8 i16 %v322
; result: 8 i32 %v321
; result: 4 i32 %v385
; result: 4 i32 %v396
; result: 4 i32 %v401
; result: 4 i32 %v402
; result: 4 i64 %v389
; result: 4 i64 %v392
; result: 4 i64 %v395
; result: 4 i64 %v398
; result: 4 i64 %v403
; result: 2 i8 %v487
; result: 2 i8 %v493
; result: 2 i8 %v495
; result: 2 i16 %v494
; result: 2 i32 %v481
; result: 2 i32 %v491
; result: 2 i64 %v471
; result: 2 i64 %v490
declare <8 x i32> @llvm.ssub.sat.v8i32(<8 x i32>, <8 x i32>)
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v318.a = mul i64 %row, 16
  %v318.b = add i64 %v318.a, 53248
  %v318.c = getelementptr i8, i8 addrspace(1)* %in, i64 %v318.b
  %v318.d = bitcast i8 addrspace(1)* %v318.c to <8 x i16> addrspace(1)*
  %v318 = load <8 x i16>, <8 x i16> addrspace(1)* %v318.d, align 2
  %v322.a = mul i64 %row, 16
  %v322.b = add i64 %v322.a, 36864
  %v322.c = getelementptr i8, i8 addrspace(1)* %in, i64 %v322.b
  %v322.d = bitcast i8 addrspace(1)* %v322.c to <8 x i16> addrspace(1)*
  %v322 = load <8 x i16>, <8 x i16> addrspace(1)* %v322.d, align 2
  %v85 = mul i64 %row, 4
  %v86 = add i64 %v85, 90432
  %v87 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86
  %v88 = bitcast i8 addrspace(1)* %v87 to i32 addrspace(1)*
  %v89 = load i32, i32 addrspace(1)* %v88, align 4
  %v90 = and i32 %v89, 3
  br label %L90
L90:
  %v92 = phi i32 [ 0, %entry ], [ %v104, %L90 ]
  %v104 = add i32 %v92, 1
  %v105 = icmp ult i32 %v92, %v90
  br i1 %v105, label %L90, label %L90e
L90e:
  %v221 = mul i64 %row, 4
  %v222 = add i64 %v221, 82048
  %v223 = getelementptr i8, i8 addrspace(1)* %in, i64 %v222
  %v224 = bitcast i8 addrspace(1)* %v223 to i32 addrspace(1)*
  %v225 = load i32, i32 addrspace(1)* %v224, align 4
  %v226 = and i32 %v225, 3
  br label %L226
L226:
  %v230 = phi i32 [ 0, %L90e ], [ %v247, %L226 ]
  %v247 = add i32 %v230, 1
  %v248 = icmp ult i32 %v230, %v226
  br i1 %v248, label %L226, label %L226e
L226e:
  %v273 = mul i64 %row, 16
  %v274 = add i64 %v273, 37504
  %v275 = getelementptr i8, i8 addrspace(1)* %in, i64 %v274
  %v276 = bitcast i8 addrspace(1)* %v275 to <8 x i16> addrspace(1)*
  %v277 = load <8 x i16>, <8 x i16> addrspace(1)* %v276, align 16
  %v278 = mul i64 %row, 16
  %v279 = add i64 %v278, 41920
  %v280 = getelementptr i8, i8 addrspace(1)* %in, i64 %v279
  %v281 = bitcast i8 addrspace(1)* %v280 to <8 x i16> addrspace(1)*
  %v282 = load <8 x i16>, <8 x i16> addrspace(1)* %v281, align 16
  %v298 = mul i64 %row, 32
  %v299 = add i64 %v298, 94400
  %v300 = getelementptr i8, i8 addrspace(1)* %in, i64 %v299
  %v301 = bitcast i8 addrspace(1)* %v300 to <8 x i32> addrspace(1)*
  %v302 = load <8 x i32>, <8 x i32> addrspace(1)* %v301, align 4
  %v303 = mul i64 %row, 4
  %v304 = add i64 %v303, 74688
  %v305 = getelementptr i8, i8 addrspace(1)* %in, i64 %v304
  %v306 = bitcast i8 addrspace(1)* %v305 to i32 addrspace(1)*
  %v307 = load i32, i32 addrspace(1)* %v306, align 4
  %v308 = and i32 %v307, 3
  br label %L308
L308:
  %v309 = phi <8 x i16> [ %v277, %L226e ], [ %v322, %L308 ]
  %v310 = phi <8 x i16> [ %v282, %L226e ], [ %v317, %L308 ]
  %v313 = phi <8 x i32> [ %v302, %L226e ], [ %v321, %L308 ]
  %v314 = phi i32 [ 0, %L226e ], [ %v323, %L308 ]
  %v317 = trunc <8 x i32> %v313 to <8 x i16>
  %v319 = zext <8 x i16> %v309 to <8 x i32>
  %v320 = add <8 x i16> %v318, %v317
  %v321 = call <8 x i32> @llvm.ssub.sat.v8i32(<8 x i32> %v313, <8 x i32> %v319)
  %v323 = add i32 %v314, 1
  %v324 = icmp ult i32 %v314, %v308
  br i1 %v324, label %L308, label %L308e
L308e:
  %v325 = mul i64 %row, 16
  %v326 = add i64 %v325, 102400
  %v327 = getelementptr i8, i8 addrspace(1)* %out, i64 %v326
  %v328 = bitcast i8 addrspace(1)* %v327 to <8 x i16> addrspace(1)*
  store <8 x i16> %v310, <8 x i16> addrspace(1)* %v328, align 2
  %v337 = mul i64 %row, 16
  %v338 = add i64 %v337, 114688
  %v339 = getelementptr i8, i8 addrspace(1)* %out, i64 %v338
  %v340 = bitcast i8 addrspace(1)* %v339 to <8 x i16> addrspace(1)*
  store <8 x i16> %v320, <8 x i16> addrspace(1)* %v340, align 16
  %v379 = mul i64 %row, 4
  %v380 = add i64 %v379, 90688
  %v381 = getelementptr i8, i8 addrspace(1)* %in, i64 %v380
  %v382 = bitcast i8 addrspace(1)* %v381 to i32 addrspace(1)*
  %v383 = load i32, i32 addrspace(1)* %v382, align 4
  %v384 = and i32 %v383, 3
  br label %L384
L384:
  %v387 = phi i32 [ 0, %L308e ], [ %v404, %L384 ]
  %v404 = add i32 %v387, 1
  %v405 = icmp ult i32 %v387, %v384
  br i1 %v405, label %L384, label %L384e
L384e:
  ret void
}

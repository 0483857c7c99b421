; ptl: error: cannot build the kernel "f": ocloc failed with exit status: 245 | Compilation from IR - skipping loading of FCL | IG
; rows: 4
; result: 24 float %v127
; result: 4 i32 %v715
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v127.128 = mul i64 %row, 96
  %v127.129 = getelementptr i8, i8 addrspace(1)* %in, i64 %v127.128
  %v127.130 = getelementptr i8, i8 addrspace(1)* %v127.129, i64 176128
  %v127.131 = bitcast i8 addrspace(1)* %v127.130 to <24 x float> addrspace(1)*
  %v127.132 = load <24 x float>, <24 x float> addrspace(1)* %v127.131, align 4
  %v127 = bitcast <24 x float> %v127.132 to <24 x float>
  %v128 = mul i64 %row, 96
  %v129 = getelementptr i8, i8 addrspace(1)* %out, i64 %v128
  %v130 = getelementptr i8, i8 addrspace(1)* %v129, i64 0
  %v131 = bitcast i8 addrspace(1)* %v130 to <24 x float> addrspace(1)*
  store <24 x float> %v127, <24 x float> addrspace(1)* %v131, align 4
  %v236 = mul i64 %row, 32
  %v237 = getelementptr i8, i8 addrspace(1)* %in, i64 %v236
  %v238 = getelementptr i8, i8 addrspace(1)* %v237, i64 110104
  %v239 = bitcast i8 addrspace(1)* %v238 to <4 x i64> addrspace(1)*
  %v240 = load <4 x i64>, <4 x i64> addrspace(1)* %v239, align 8
  %v241 = mul i64 %row, 8
  %v242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v241
  %v243 = getelementptr i8, i8 addrspace(1)* %v242, i64 114000
  %v244 = bitcast i8 addrspace(1)* %v243 to i64 addrspace(1)*
  %v245 = load i64, i64 addrspace(1)* %v244, align 8
  %v246 = trunc i64 %v245 to i32
  %v247 = urem i32 %v246, 5
  %v248 = trunc i32 %v247 to i16
  switch i16 %v248, label %default252 [
    i16 0, label %case249
    i16 1, label %case250
    i16 2, label %case251
  ]
case249:
  %v365.366 = mul i64 %row, 32
  %v365.367 = getelementptr i8, i8 addrspace(1)* %in, i64 %v365.366
  %v365.368 = getelementptr i8, i8 addrspace(1)* %v365.367, i64 106496
  %v365.369 = bitcast i8 addrspace(1)* %v365.368 to <4 x i64> addrspace(1)*
  %v365.370 = load <4 x i64>, <4 x i64> addrspace(1)* %v365.369, align 8
  %v365 = bitcast <4 x i64> %v365.370 to <4 x i64>
  br label %join253
case250:
  br label %join253
case251:
  %v368 = mul i64 %row, 8
  %v369 = getelementptr i8, i8 addrspace(1)* %in, i64 %v368
  %v370 = getelementptr i8, i8 addrspace(1)* %v369, i64 121888
  %v371 = bitcast i8 addrspace(1)* %v370 to i64 addrspace(1)*
  %v372 = load i64, i64 addrspace(1)* %v371, align 8
  %v373 = urem i64 %v372, 5
  %v374 = trunc i64 %v373 to i32
  switch i32 %v374, label %default378 [
    i32 0, label %case375
    i32 1, label %case376
    i32 2, label %case377
  ]
case375:
  %v386.387 = mul i64 %row, 32
  %v386.388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v386.387
  %v386.389 = getelementptr i8, i8 addrspace(1)* %v386.388, i64 114688
  %v386.390 = bitcast i8 addrspace(1)* %v386.389 to <4 x i64> addrspace(1)*
  %v386.391 = load <4 x i64>, <4 x i64> addrspace(1)* %v386.390, align 8
  %v386 = bitcast <4 x i64> %v386.391 to <4 x i64>
  br label %join379
case376:
  %v414.415 = mul i64 %row, 32
  %v414.416 = getelementptr i8, i8 addrspace(1)* %in, i64 %v414.415
  %v414.417 = getelementptr i8, i8 addrspace(1)* %v414.416, i64 106496
  %v414.418 = bitcast i8 addrspace(1)* %v414.417 to <4 x i64> addrspace(1)*
  %v414.419 = load <4 x i64>, <4 x i64> addrspace(1)* %v414.418, align 8
  %v414 = bitcast <4 x i64> %v414.419 to <4 x i64>
  br label %join379
case377:
  %v415 = add <4 x i64> %v240, <i64 -1, i64 -1, i64 -1, i64 -1>
  br label %join379
default378:
  %v416 = shufflevector <4 x i64> %v240, <4 x i64> %v240, <4 x i32> <i32 0, i32 1, i32 6, i32 6>
  %v417 = shufflevector <4 x i64> %v240, <4 x i64> %v416, <4 x i32> <i32 4, i32 5, i32 2, i32 3>
  br label %join379
join379:
  %v425 = phi <4 x i64> [ %v386, %case375 ], [ %v414, %case376 ], [ %v415, %case377 ], [ %v417, %default378 ]
  %v426 = mul i64 %row, 8
  %v427 = getelementptr i8, i8 addrspace(1)* %in, i64 %v426
  %v428 = getelementptr i8, i8 addrspace(1)* %v427, i64 99936
  %v429 = bitcast i8 addrspace(1)* %v428 to i64 addrspace(1)*
  %v430 = load i64, i64 addrspace(1)* %v429, align 8
  %v431 = trunc i64 %v430 to i32
  %v432 = urem i32 %v431, 6
  %v433 = trunc i32 %v432 to i16
  switch i16 %v433, label %default438 [
    i16 0, label %case434
    i16 1, label %case435
    i16 2, label %case436
    i16 3, label %case437
    i16 4, label %case434
    i16 5, label %case435
  ]
case434:
  %v452 = mul i64 %row, 32
  %v453 = getelementptr i8, i8 addrspace(1)* %in, i64 %v452
  %v454 = getelementptr i8, i8 addrspace(1)* %v453, i64 113048
  %v455 = bitcast i8 addrspace(1)* %v454 to <4 x i64> addrspace(1)*
  %v456 = load <4 x i64>, <4 x i64> addrspace(1)* %v455, align 8
  br label %join439
case435:
  %v462.463 = mul i64 %row, 32
  %v462.464 = getelementptr i8, i8 addrspace(1)* %in, i64 %v462.463
  %v462.465 = getelementptr i8, i8 addrspace(1)* %v462.464, i64 114688
  %v462.466 = bitcast i8 addrspace(1)* %v462.465 to <4 x i64> addrspace(1)*
  %v462.467 = load <4 x i64>, <4 x i64> addrspace(1)* %v462.466, align 8
  %v462 = bitcast <4 x i64> %v462.467 to <4 x i64>
  br label %join439
case436:
  br label %join439
case437:
  br label %join439
default438:
  unreachable
join439:
  %v495 = phi <4 x i64> [ %v456, %case434 ], [ %v462, %case435 ], [ %v425, %case436 ], [ %v425, %case437 ]
  %v497 = mul i64 %row, 8
  %v498 = getelementptr i8, i8 addrspace(1)* %in, i64 %v497
  %v499 = getelementptr i8, i8 addrspace(1)* %v498, i64 106560
  %v500 = bitcast i8 addrspace(1)* %v499 to i64 addrspace(1)*
  %v501 = load i64, i64 addrspace(1)* %v500, align 8
  %v502 = trunc i64 %v501 to i32
  %v503 = urem i32 %v502, 6
  %v504 = zext i32 %v503 to i64
  switch i64 %v504, label %default509 [
    i64 0, label %case505
    i64 1, label %case506
    i64 2, label %case507
    i64 3, label %case508
  ]
case505:
  br label %join510
case506:
  %v525.526 = mul i64 %row, 32
  %v525.527 = getelementptr i8, i8 addrspace(1)* %in, i64 %v525.526
  %v525.528 = getelementptr i8, i8 addrspace(1)* %v525.527, i64 102400
  %v525.529 = bitcast i8 addrspace(1)* %v525.528 to <4 x i64> addrspace(1)*
  %v525.530 = load <4 x i64>, <4 x i64> addrspace(1)* %v525.529, align 8
  %v525 = bitcast <4 x i64> %v525.530 to <4 x i64>
  br label %join510
case507:
  %v534.535 = mul i64 %row, 32
  %v534.536 = getelementptr i8, i8 addrspace(1)* %in, i64 %v534.535
  %v534.537 = getelementptr i8, i8 addrspace(1)* %v534.536, i64 114688
  %v534.538 = bitcast i8 addrspace(1)* %v534.537 to <4 x i64> addrspace(1)*
  %v534.539 = load <4 x i64>, <4 x i64> addrspace(1)* %v534.538, align 8
  %v534 = bitcast <4 x i64> %v534.539 to <4 x i64>
  br label %join510
case508:
  %v541.542 = mul i64 %row, 32
  %v541.543 = getelementptr i8, i8 addrspace(1)* %in, i64 %v541.542
  %v541.544 = getelementptr i8, i8 addrspace(1)* %v541.543, i64 102400
  %v541.545 = bitcast i8 addrspace(1)* %v541.544 to <4 x i64> addrspace(1)*
  %v541.546 = load <4 x i64>, <4 x i64> addrspace(1)* %v541.545, align 8
  %v541 = bitcast <4 x i64> %v541.546 to <4 x i64>
  br label %join510
default509:
  br label %join510
join510:
  %v548 = phi <4 x i64> [ %v495, %case505 ], [ %v525, %case506 ], [ %v534, %case507 ], [ %v541, %case508 ], [ %v240, %default509 ]
  br label %join253
default252:
  %v710.711 = mul i64 %row, 32
  %v710.712 = getelementptr i8, i8 addrspace(1)* %in, i64 %v710.711
  %v710.713 = getelementptr i8, i8 addrspace(1)* %v710.712, i64 110592
  %v710.714 = bitcast i8 addrspace(1)* %v710.713 to <4 x i64> addrspace(1)*
  %v710.715 = load <4 x i64>, <4 x i64> addrspace(1)* %v710.714, align 8
  %v710 = bitcast <4 x i64> %v710.715 to <4 x i64>
  br label %join253
join253:
  %v713 = phi <4 x i64> [ %v365, %case249 ], [ %v240, %case250 ], [ %v548, %join510 ], [ %v710, %default252 ]
  %v715 = icmp eq <4 x i64> %v713, %v240
  %v719 = select <4 x i1> %v715, <4 x i32> <i32 7, i32 7, i32 7, i32 7>, <4 x i32> <i32 3, i32 3, i32 3, i32 3>
  %v720 = mul i64 %row, 16
  %v721 = getelementptr i8, i8 addrspace(1)* %out, i64 %v720
  %v722 = getelementptr i8, i8 addrspace(1)* %v721, i64 4096
  %v723 = bitcast i8 addrspace(1)* %v722 to <4 x i32> addrspace(1)*
  store <4 x i32> %v719, <4 x i32> addrspace(1)* %v723, align 4
  ret void
}

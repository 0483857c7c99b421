; pvc: a masked write of %carried323: element 8 is -1, not 15
; spills forced
; rows: 4
; result: 16 i32 a cell
; result: 12 i32 a cell
; result: 24 i16 a masked write of %carried323
declare i64 @_Z13get_global_idj(i32)
declare void @llvm.masked.scatter.v24i16.v24p1i16(<24 x i16>, <24 x i16 addrspace(1)*>, i32 immarg, <24 x i1>)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v306 = mul i64 %row, 48
  %v307 = getelementptr i8, i8 addrspace(1)* %in, i64 %v306
  %v308 = getelementptr i8, i8 addrspace(1)* %v307, i64 49760
  %v309 = bitcast i8 addrspace(1)* %v308 to <24 x i16> addrspace(1)*
  %v310 = load <24 x i16>, <24 x i16> addrspace(1)* %v309, align 16
  %v311.312 = mul i64 %row, 48
  %v311.313 = getelementptr i8, i8 addrspace(1)* %in, i64 %v311.312
  %v311.314 = getelementptr i8, i8 addrspace(1)* %v311.313, i64 36864
  %v311.315 = bitcast i8 addrspace(1)* %v311.314 to <24 x i16> addrspace(1)*
  %v311.316 = load <24 x i16>, <24 x i16> addrspace(1)* %v311.315, align 16
  %v311 = bitcast <24 x i16> %v311.316 to <24 x i16>
  %v312 = mul i64 %row, 2
  %v313 = getelementptr i8, i8 addrspace(1)* %in, i64 %v312
  %v314 = getelementptr i8, i8 addrspace(1)* %v313, i64 37800
  %v315 = bitcast i8 addrspace(1)* %v314 to i16 addrspace(1)*
  %v316 = load i16, i16 addrspace(1)* %v315, align 2
  %v317 = zext i16 %v316 to i64
  %v318 = urem i64 %v317, 5
  br label %head319
head319:
  %round322 = phi i64 [ 0, %entry ], [ %v430, %latch320 ]
  %carried323 = phi <24 x i16> [ %v311, %entry ], [ %v429, %latch320 ]
  %carried325 = phi <24 x i16> [ %v310, %entry ], [ %v407, %latch320 ]
  %v341 = shufflevector <24 x i16> %carried323, <24 x i16> zeroinitializer, <24 x i32> <i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23>
  %v342 = mul i64 %row, 48
  %v343 = getelementptr i8, i8 addrspace(1)* %out, i64 %v342
  %v344 = getelementptr i8, i8 addrspace(1)* %v343, i64 8192
  %v345 = bitcast i8 addrspace(1)* %v344 to <24 x i16> addrspace(1)*
  %v346 = zext <24 x i16> %carried325 to <24 x i64>
  %v347 = urem <24 x i64> %v346, <i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24>
  %v348 = sub <24 x i64> <i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23, i64 23>, %v347
  %v349 = bitcast <24 x i16> addrspace(1)* %v345 to i16 addrspace(1)*
  %v350 = getelementptr i16, i16 addrspace(1)* %v349, <24 x i64> %v348
  call void @llvm.masked.scatter.v24i16.v24p1i16(<24 x i16> %carried323, <24 x i16 addrspace(1)*> %v350, i32 2, <24 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>)
  %v383 = mul i64 %row, 1
  %v384 = getelementptr i8, i8 addrspace(1)* %in, i64 %v383
  %v385 = getelementptr i8, i8 addrspace(1)* %v384, i64 4524
  %v386 = bitcast i8 addrspace(1)* %v385 to i8 addrspace(1)*
  %v387 = load i8, i8 addrspace(1)* %v386, align 1
  %v388 = icmp sgt i8 %v387, 2
  br i1 %v388, label %exit321, label %latch320
latch320:
  %v399 = mul i64 %row, 24
  %v400 = getelementptr i8, i8 addrspace(1)* %in, i64 %v399
  %v401 = getelementptr i8, i8 addrspace(1)* %v400, i64 12480
  %v402 = bitcast i8 addrspace(1)* %v401 to <24 x i8> addrspace(1)*
  %v403 = load <24 x i8>, <24 x i8> addrspace(1)* %v402, align 8
  %v404 = icmp sgt <24 x i8> %v403, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v405 = select <24 x i1> %v404, <24 x i16> %v341, <24 x i16> %v341
  %v407 = and <24 x i16> %v405, <i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1, i16 -1>
  %v425 = mul i64 %row, 48
  %v426 = getelementptr i8, i8 addrspace(1)* %in, i64 %v425
  %v427 = getelementptr i8, i8 addrspace(1)* %v426, i64 33360
  %v428 = bitcast i8 addrspace(1)* %v427 to <24 x i16> addrspace(1)*
  %v429 = load <24 x i16>, <24 x i16> addrspace(1)* %v428, align 16
  %v430 = add i64 %round322, 1
  %v431 = icmp ult i64 %round322, %v318
  br i1 %v431, label %head319, label %exit321
exit321:
  ret void
}

; ptl: %v403: element 153 is -5, not 3
; rows: 4
; result: 64 i64 %v403
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v372.373 = mul i64 %row, 512
  %v372.374 = getelementptr i8, i8 addrspace(1)* %in, i64 %v372.373
  %v372.375 = getelementptr i8, i8 addrspace(1)* %v372.374, i64 114688
  %v372.376 = bitcast i8 addrspace(1)* %v372.375 to <64 x i64> addrspace(1)*
  %v372.377 = load <64 x i64>, <64 x i64> addrspace(1)* %v372.376, align 8
  %v372 = bitcast <64 x i64> %v372.377 to <64 x i64>
  br label %head373
head373:
  %round376 = phi i64 [ 0, %entry ], [ %v398, %head373 ]
  %carried378 = phi <64 x i64> [ %v372, %entry ], [ %v397, %head373 ]
  %v379 = mul i64 %row, 512
  %v380 = getelementptr i8, i8 addrspace(1)* %in, i64 %v379
  %v381 = getelementptr i8, i8 addrspace(1)* %v380, i64 99256
  %v382 = bitcast i8 addrspace(1)* %v381 to <64 x i64> addrspace(1)*
  %v383 = load <64 x i64>, <64 x i64> addrspace(1)* %v382, align 8
  %v384 = mul i64 %row, 64
  %v385 = getelementptr i8, i8 addrspace(1)* %in, i64 %v384
  %v386 = getelementptr i8, i8 addrspace(1)* %v385, i64 20626
  %v387 = bitcast i8 addrspace(1)* %v386 to <64 x i8> addrspace(1)*
  %v388 = load <64 x i8>, <64 x i8> addrspace(1)* %v387, align 1
  %v389 = icmp sgt <64 x i8> %v388, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v390 = select <64 x i1> %v389, <64 x i64> %carried378, <64 x i64> %v383
  %v391 = extractelement <64 x i64> %v390, i32 21
  %v392 = mul i64 %row, 512
  %v393 = getelementptr i8, i8 addrspace(1)* %in, i64 %v392
  %v394 = getelementptr i8, i8 addrspace(1)* %v393, i64 110744
  %v395 = bitcast i8 addrspace(1)* %v394 to <64 x i64> addrspace(1)*
  %v396 = load <64 x i64>, <64 x i64> addrspace(1)* %v395, align 8
  %v397 = insertelement <64 x i64> %v396, i64 %v391, i32 25
  %v398 = add i64 %round376, 1
  %v399 = icmp ult i64 %round376, 1
  br i1 %v399, label %head373, label %exit375
exit375:
  %v400 = phi <64 x i64> [ %v390, %head373 ]
  %v402 = bitcast <64 x i64> %v400 to <128 x i32>
  %v403 = bitcast <128 x i32> %v402 to <64 x i64>
  %v416 = mul i64 %row, 512
  %v417 = getelementptr i8, i8 addrspace(1)* %out, i64 %v416
  %v418 = getelementptr i8, i8 addrspace(1)* %v417, i64 0
  %v419 = bitcast i8 addrspace(1)* %v418 to <64 x i64> addrspace(1)*
  store <64 x i64> %v403, <64 x i64> addrspace(1)* %v419, align 8
  ret void
}

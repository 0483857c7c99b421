; mtl: fault: a read of unmapped memory: 16 bytes at 0x5030000150c8 of Flat | at send.ugm (1|M0)          r13      r1      null:0 
; rows: 4
; result: 12 i8 %v335
; result: 96 i8 %v416
; result: 24 i32 %v417
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v335.336 = mul i64 %row, 12
  %v335.337 = getelementptr i8, i8 addrspace(1)* %in, i64 %v335.336
  %v335.338 = getelementptr i8, i8 addrspace(1)* %v335.337, i64 4096
  %v335.339 = bitcast i8 addrspace(1)* %v335.338 to <12 x i8> addrspace(1)*
  %v335.340 = load <12 x i8>, <12 x i8> addrspace(1)* %v335.339, align 1
  %v335 = bitcast <12 x i8> %v335.340 to <12 x i8>
  %v363 = mul i64 %row, 12
  %v364 = getelementptr i8, i8 addrspace(1)* %out, i64 %v363
  %v365 = getelementptr i8, i8 addrspace(1)* %v364, i64 0
  %v366 = bitcast i8 addrspace(1)* %v365 to <12 x i8> addrspace(1)*
  store <12 x i8> %v335, <12 x i8> addrspace(1)* %v366, align 1
  %v401 = mul i64 %row, 96
  %v402 = getelementptr i8, i8 addrspace(1)* %in, i64 %v401
  %v403 = getelementptr i8, i8 addrspace(1)* %v402, i64 82820
  %v404 = bitcast i8 addrspace(1)* %v403 to <24 x i32> addrspace(1)*
  %v405 = load <24 x i32>, <24 x i32> addrspace(1)* %v404, align 4
  %v406 = shufflevector <24 x i32> %v405, <24 x i32> poison, <24 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 0, i32 21, i32 22, i32 23>
  %v407 = mul i64 %row, 24
  %v408 = getelementptr i8, i8 addrspace(1)* %in, i64 %v407
  %v409 = getelementptr i8, i8 addrspace(1)* %v408, i64 4296
  %v410 = bitcast i8 addrspace(1)* %v409 to <24 x i8> addrspace(1)*
  %v411 = load <24 x i8>, <24 x i8> addrspace(1)* %v410, align 1
  %v412 = icmp sgt <24 x i8> %v411, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v413 = select <24 x i1> %v412, <24 x i32> %v405, <24 x i32> %v406
  %v414 = extractelement <24 x i32> %v413, i32 22
  %v415 = insertelement <24 x i32> %v405, i32 %v414, i32 11
  %v416 = bitcast <24 x i32> %v406 to <96 x i8>
  %v417 = icmp slt <24 x i32> %v415, %v406
  %v422 = mul i64 %row, 96
  %v423 = getelementptr i8, i8 addrspace(1)* %out, i64 %v422
  %v424 = getelementptr i8, i8 addrspace(1)* %v423, i64 4096
  %v425 = bitcast i8 addrspace(1)* %v424 to <96 x i8> addrspace(1)*
  store <96 x i8> %v416, <96 x i8> addrspace(1)* %v425, align 1
  %v426 = select <24 x i1> %v417, <24 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <24 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v427 = mul i64 %row, 96
  %v428 = getelementptr i8, i8 addrspace(1)* %out, i64 %v427
  %v429 = getelementptr i8, i8 addrspace(1)* %v428, i64 8192
  %v430 = bitcast i8 addrspace(1)* %v429 to <24 x i32> addrspace(1)*
  store <24 x i32> %v426, <24 x i32> addrspace(1)* %v430, align 4
  ret void
}

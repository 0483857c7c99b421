; tgl: %v462: element 4 is 31, not 255
; rows: 4
; result: 8 i8 a cell
; result: 16 i8 a cell
; result: 1 i64 %v31
; result: 12 i32 %v494
; result: 16 float %v130
; result: 3 i8 %v390
; result: 16 float %v190
; result: 17 i32 %v220
; result: 64 i32 %v361
; result: 96 i16 %v439
; result: 16 i32 %v215
; result: 32 i64 %v37
; result: 32 i16 %v123
; result: 32 i64 %v46
; result: 64 i32 %v462
; result: 64 i32 %v362
@cell9 = internal addrspace(3) global [4 x <8 x i8>] undef
@local21 = internal addrspace(3) global [4 x [1 x i64]] undef
@local403 = internal addrspace(3) global [4 x [1 x <12 x float>]] undef
@variable434 = internal constant [6 x <48 x i16>] [<48 x i16> <i16 4, i16 128, i16 4096, i16 2, i16 64, i16 2048, i16 1, i16 32, i16 1024, i16 -32768, i16 16, i16 512, i16 16384, i16 8, i16 256, i16 8192, i16 4, i16 128, i16 4096, i16 2, i16 64, i16 2048, i16 1, i16 32, i16 1024, i16 -32768, i16 16, i16 512, i16 16384, i16 8, i16 256, i16 8192, i16 4, i16 128, i16 4096, i16 2, i16 64, i16 2048, i16 1, i16 32, i16 1024, i16 -32768, i16 16, i16 512, i16 16384, i16 8, i16 256, i16 8192>, <48 x i16> <i16 8, i16 256, i16 8192, i16 4, i16 128, i16 4096, i16 2, i16 64, i16 2048, i16 1, i16 32, i16 1024, i16 -32768, i16 16, i16 512, i16 16384, i16 8, i16 256, i16 8192, i16 4, i16 128, i16 4096, i16 2, i16 64, i16 2048, i16 1, i16 32, i16 1024, i16 -32768, i16 16, i16 512, i16 16384, i16 8, i16 256, i16 8192, i16 4, i16 128, i16 4096, i16 2, i16 64, i16 2048, i16 1, i16 32, i16 1024, i16 -32768, i16 16, i16 512, i16 16384>, <48 x i16> <i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3>, <48 x i16> <i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9, i16 9>, <48 x i16> <i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 2, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 3, i16 4, i16 4, i16 4, i16 4, i16 4, i16 4, i16 4, i16 4>, <48 x i16> <i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256, i16 256>]
declare i64 @_Z13get_global_idj(i32)
declare <12 x i32> @llvm.masked.load.v12i32.p1v12i32(<12 x i32> addrspace(1)*, i32 immarg, <12 x i1>, <12 x i32>)
declare <32 x i32> @llvm.masked.gather.v32i32.v32p1i32(<32 x i32 addrspace(1)*>, i32 immarg, <32 x i1>, <32 x i32>)
declare <4 x i64> @llvm.smax.v4i64(<4 x i64>, <4 x i64>)
declare i16 @llvm.vector.reduce.or.v48i16(<48 x i16>)
declare void @llvm.masked.scatter.v16f32.v16p1f32(<16 x float>, <16 x float addrspace(1)*>, i32 immarg, <16 x i1>)
declare void @llvm.masked.scatter.v17i32.v17p1i32(<17 x i32>, <17 x i32 addrspace(1)*>, i32 immarg, <17 x i1>)
declare void @llvm.masked.store.v17i32.p1v17i32(<17 x i32>, <17 x i32> addrspace(1)*, i32 immarg, <17 x i1>)
declare void @llvm.masked.store.v3i8.p1v3i8(<3 x i8>, <3 x i8> addrspace(1)*, i32 immarg, <3 x i1>)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v10 = getelementptr [4 x <8 x i8>], [4 x <8 x i8>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 8
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 4216
  %v14 = bitcast i8 addrspace(1)* %v13 to <8 x i8> addrspace(1)*
  %v15 = load <8 x i8>, <8 x i8> addrspace(1)* %v14, align 8
  store <8 x i8> %v15, <8 x i8> addrspace(3)* %v10, align 8
  %v31.32 = mul i64 %row, 8
  %v31.33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v31.32
  %v31.34 = getelementptr i8, i8 addrspace(1)* %v31.33, i64 98304
  %v31.35 = bitcast i8 addrspace(1)* %v31.34 to i64 addrspace(1)*
  %v31.36 = load i64, i64 addrspace(1)* %v31.35, align 8
  %v31 = bitcast i64 %v31.36 to i64
  %v37.38 = mul i64 %row, 256
  %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
  %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 102400
  %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <32 x i64> addrspace(1)*
  %v37.42 = load <32 x i64>, <32 x i64> addrspace(1)* %v37.41, align 128
  %v37 = bitcast <32 x i64> %v37.42 to <32 x i64>
  %v46.47 = mul i64 %row, 256
  %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
  %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 106496
  %v46.50 = bitcast i8 addrspace(1)* %v46.49 to <32 x i64> addrspace(1)*
  %v46.51 = load <32 x i64>, <32 x i64> addrspace(1)* %v46.50, align 128
  %v46 = bitcast <32 x i64> %v46.51 to <32 x i64>
  %v119 = mul i64 %row, 64
  %v120 = getelementptr i8, i8 addrspace(1)* %in, i64 %v119
  %v121 = getelementptr i8, i8 addrspace(1)* %v120, i64 53504
  %v122 = bitcast i8 addrspace(1)* %v121 to <32 x i16> addrspace(1)*
  %v123 = load <32 x i16>, <32 x i16> addrspace(1)* %v122, align 64
  %v130.131 = mul i64 %row, 64
  %v130.132 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.131
  %v130.133 = getelementptr i8, i8 addrspace(1)* %v130.132, i64 184320
  %v130.134 = bitcast i8 addrspace(1)* %v130.133 to <16 x float> addrspace(1)*
  %v130.135 = load <16 x float>, <16 x float> addrspace(1)* %v130.134, align 64
  %v130 = bitcast <16 x float> %v130.135 to <16 x float>
  %v190.191 = mul i64 %row, 64
  %v190.192 = getelementptr i8, i8 addrspace(1)* %in, i64 %v190.191
  %v190.193 = getelementptr i8, i8 addrspace(1)* %v190.192, i64 188416
  %v190.194 = bitcast i8 addrspace(1)* %v190.193 to <16 x float> addrspace(1)*
  %v190.195 = load <16 x float>, <16 x float> addrspace(1)* %v190.194, align 64
  %v190 = bitcast <16 x float> %v190.195 to <16 x float>
  %v215.216 = mul i64 %row, 64
  %v215.217 = getelementptr i8, i8 addrspace(1)* %in, i64 %v215.216
  %v215.218 = getelementptr i8, i8 addrspace(1)* %v215.217, i64 69632
  %v215.219 = bitcast i8 addrspace(1)* %v215.218 to <16 x i32> addrspace(1)*
  %v215.220 = load <16 x i32>, <16 x i32> addrspace(1)* %v215.219, align 64
  %v215 = bitcast <16 x i32> %v215.220 to <16 x i32>
  %v216 = mul i64 %row, 68
  %v217 = getelementptr i8, i8 addrspace(1)* %in, i64 %v216
  %v218 = getelementptr i8, i8 addrspace(1)* %v217, i64 67052
  %v219 = bitcast i8 addrspace(1)* %v218 to <17 x i32> addrspace(1)*
  %v220 = load <17 x i32>, <17 x i32> addrspace(1)* %v219, align 4
  %v357 = mul i64 %row, 256
  %v358 = getelementptr i8, i8 addrspace(1)* %in, i64 %v357
  %v359 = getelementptr i8, i8 addrspace(1)* %v358, i64 90880
  %v360 = bitcast i8 addrspace(1)* %v359 to <64 x i32> addrspace(1)*
  %v361 = load <64 x i32>, <64 x i32> addrspace(1)* %v360, align 128
  %v362 = shufflevector <64 x i32> %v361, <64 x i32> %v361, <64 x i32> <i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46>
  %v390.391 = mul i64 %row, 3
  %v390.392 = getelementptr i8, i8 addrspace(1)* %in, i64 %v390.391
  %v390.393 = getelementptr i8, i8 addrspace(1)* %v390.392, i64 20480
  %v390.394 = bitcast i8 addrspace(1)* %v390.393 to <3 x i8> addrspace(1)*
  %v390.395 = load <3 x i8>, <3 x i8> addrspace(1)* %v390.394, align 1
  %v390 = bitcast <3 x i8> %v390.395 to <3 x i8>
  %v439.440 = mul i64 %row, 192
  %v439.441 = getelementptr i8, i8 addrspace(1)* %in, i64 %v439.440
  %v439.442 = getelementptr i8, i8 addrspace(1)* %v439.441, i64 49152
  %v439.443 = bitcast i8 addrspace(1)* %v439.442 to <96 x i16> addrspace(1)*
  %v439.444 = load <96 x i16>, <96 x i16> addrspace(1)* %v439.443, align 64
  %v439 = bitcast <96 x i16> %v439.444 to <96 x i16>
  %v457 = mul i64 %row, 256
  %v458 = getelementptr i8, i8 addrspace(1)* %in, i64 %v457
  %v459 = getelementptr i8, i8 addrspace(1)* %v458, i64 70528
  %v460 = bitcast i8 addrspace(1)* %v459 to <64 x i32> addrspace(1)*
  %v461 = load <64 x i32>, <64 x i32> addrspace(1)* %v460, align 128
  %v462 = shufflevector <64 x i32> %v361, <64 x i32> %v461, <64 x i32> <i32 127, i32 1, i32 2, i32 3, i32 126, i32 5, i32 6, i32 7, i32 125, i32 9, i32 10, i32 11, i32 124, i32 13, i32 14, i32 15, i32 123, i32 17, i32 18, i32 19, i32 122, i32 21, i32 22, i32 23, i32 121, i32 25, i32 26, i32 27, i32 120, i32 29, i32 30, i32 31, i32 119, i32 33, i32 34, i32 35, i32 118, i32 37, i32 38, i32 39, i32 117, i32 41, i32 42, i32 43, i32 116, i32 45, i32 46, i32 47, i32 115, i32 49, i32 50, i32 51, i32 114, i32 53, i32 54, i32 55, i32 113, i32 57, i32 58, i32 59, i32 112, i32 61, i32 62, i32 63>
  %v494.495 = mul i64 %row, 48
  %v494.496 = getelementptr i8, i8 addrspace(1)* %in, i64 %v494.495
  %v494.497 = getelementptr i8, i8 addrspace(1)* %v494.496, i64 86016
  %v494.498 = bitcast i8 addrspace(1)* %v494.497 to <12 x i32> addrspace(1)*
  %v494.499 = load <12 x i32>, <12 x i32> addrspace(1)* %v494.498, align 16
  %v494 = bitcast <12 x i32> %v494.499 to <12 x i32>
  %v570 = mul i64 %row, 8
  %v571 = getelementptr i8, i8 addrspace(1)* %out, i64 %v570
  %v572 = getelementptr i8, i8 addrspace(1)* %v571, i64 8192
  %v573 = bitcast i8 addrspace(1)* %v572 to i64 addrspace(1)*
  store i64 %v31, i64 addrspace(1)* %v573, align 8
  %v574 = mul i64 %row, 48
  %v575 = getelementptr i8, i8 addrspace(1)* %out, i64 %v574
  %v576 = getelementptr i8, i8 addrspace(1)* %v575, i64 12288
  %v577 = bitcast i8 addrspace(1)* %v576 to <12 x i32> addrspace(1)*
  store <12 x i32> %v494, <12 x i32> addrspace(1)* %v577, align 16
  %v582 = mul i64 %row, 64
  %v583 = getelementptr i8, i8 addrspace(1)* %out, i64 %v582
  %v584 = getelementptr i8, i8 addrspace(1)* %v583, i64 16384
  %v585 = bitcast i8 addrspace(1)* %v584 to <16 x float> addrspace(1)*
  store <16 x float> %v130, <16 x float> addrspace(1)* %v585, align 64
  %v586 = mul i64 %row, 3
  %v587 = getelementptr i8, i8 addrspace(1)* %out, i64 %v586
  %v588 = getelementptr i8, i8 addrspace(1)* %v587, i64 20480
  %v589 = bitcast i8 addrspace(1)* %v588 to <3 x i8> addrspace(1)*
  store <3 x i8> %v390, <3 x i8> addrspace(1)* %v589, align 1
  %v590 = mul i64 %row, 64
  %v591 = getelementptr i8, i8 addrspace(1)* %out, i64 %v590
  %v592 = getelementptr i8, i8 addrspace(1)* %v591, i64 24576
  %v593 = bitcast i8 addrspace(1)* %v592 to <16 x float> addrspace(1)*
  store <16 x float> %v190, <16 x float> addrspace(1)* %v593, align 64
  %v594 = mul i64 %row, 68
  %v595 = getelementptr i8, i8 addrspace(1)* %out, i64 %v594
  %v596 = getelementptr i8, i8 addrspace(1)* %v595, i64 28672
  %v597 = bitcast i8 addrspace(1)* %v596 to <17 x i32> addrspace(1)*
  store <17 x i32> %v220, <17 x i32> addrspace(1)* %v597, align 4
  %v598 = mul i64 %row, 256
  %v599 = getelementptr i8, i8 addrspace(1)* %out, i64 %v598
  %v600 = getelementptr i8, i8 addrspace(1)* %v599, i64 32768
  %v601 = bitcast i8 addrspace(1)* %v600 to <64 x i32> addrspace(1)*
  store <64 x i32> %v361, <64 x i32> addrspace(1)* %v601, align 128
  %v602 = mul i64 %row, 192
  %v603 = getelementptr i8, i8 addrspace(1)* %out, i64 %v602
  %v604 = getelementptr i8, i8 addrspace(1)* %v603, i64 36864
  %v605 = bitcast i8 addrspace(1)* %v604 to <96 x i16> addrspace(1)*
  store <96 x i16> %v439, <96 x i16> addrspace(1)* %v605, align 64
  %v606 = mul i64 %row, 64
  %v607 = getelementptr i8, i8 addrspace(1)* %out, i64 %v606
  %v608 = getelementptr i8, i8 addrspace(1)* %v607, i64 40960
  %v609 = bitcast i8 addrspace(1)* %v608 to <16 x i32> addrspace(1)*
  store <16 x i32> %v215, <16 x i32> addrspace(1)* %v609, align 64
  %v610 = mul i64 %row, 256
  %v611 = getelementptr i8, i8 addrspace(1)* %out, i64 %v610
  %v612 = getelementptr i8, i8 addrspace(1)* %v611, i64 45056
  %v613 = bitcast i8 addrspace(1)* %v612 to <32 x i64> addrspace(1)*
  store <32 x i64> %v37, <32 x i64> addrspace(1)* %v613, align 128
  %v614 = mul i64 %row, 64
  %v615 = getelementptr i8, i8 addrspace(1)* %out, i64 %v614
  %v616 = getelementptr i8, i8 addrspace(1)* %v615, i64 49152
  %v617 = bitcast i8 addrspace(1)* %v616 to <32 x i16> addrspace(1)*
  store <32 x i16> %v123, <32 x i16> addrspace(1)* %v617, align 64
  %v626 = mul i64 %row, 256
  %v627 = getelementptr i8, i8 addrspace(1)* %out, i64 %v626
  %v628 = getelementptr i8, i8 addrspace(1)* %v627, i64 53248
  %v629 = bitcast i8 addrspace(1)* %v628 to <32 x i64> addrspace(1)*
  store <32 x i64> %v46, <32 x i64> addrspace(1)* %v629, align 128
  %v630 = mul i64 %row, 256
  %v631 = getelementptr i8, i8 addrspace(1)* %out, i64 %v630
  %v632 = getelementptr i8, i8 addrspace(1)* %v631, i64 57344
  %v633 = bitcast i8 addrspace(1)* %v632 to <64 x i32> addrspace(1)*
  store <64 x i32> %v462, <64 x i32> addrspace(1)* %v633, align 128
  %v634 = mul i64 %row, 256
  %v635 = getelementptr i8, i8 addrspace(1)* %out, i64 %v634
  %v636 = getelementptr i8, i8 addrspace(1)* %v635, i64 61440
  %v637 = bitcast i8 addrspace(1)* %v636 to <64 x i32> addrspace(1)*
  store <64 x i32> %v362, <64 x i32> addrspace(1)* %v637, align 128
  ret void
}

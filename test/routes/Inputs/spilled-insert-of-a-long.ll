; mtl: %v810: element 85 is -1688825391835250702, not 4294901760
; rows: 4
; result: 64 i64 %v798
; result: 128 i32 %v799
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v342.343 = mul i64 %row, 256
  %v342.344 = getelementptr i8, i8 addrspace(1)* %in, i64 %v342.343
  %v342.345 = getelementptr i8, i8 addrspace(1)* %v342.344, i64 114688
  %v342.346 = bitcast i8 addrspace(1)* %v342.345 to <32 x i64> addrspace(1)*
  %v342.347 = load <32 x i64>, <32 x i64> addrspace(1)* %v342.346, align 8
  %v342 = bitcast <32 x i64> %v342.347 to <32 x i64>
  %v343 = shufflevector <32 x i64> %v342, <32 x i64> poison, <64 x i32> <i32 3, i32 31, i32 2, i32 21, i32 29, i32 7, i32 6, i32 25, i32 3, i32 19, i32 26, i32 12, i32 16, i32 11, i32 16, i32 4, i32 14, i32 31, i32 22, i32 10, i32 14, i32 1, i32 27, i32 19, i32 22, i32 31, i32 12, i32 11, i32 14, i32 16, i32 12, i32 18, i32 9, i32 23, i32 23, i32 20, i32 22, i32 0, i32 17, i32 18, i32 17, i32 0, i32 25, i32 16, i32 2, i32 21, i32 13, i32 19, i32 11, i32 0, i32 30, i32 19, i32 10, i32 28, i32 11, i32 5, i32 13, i32 7, i32 18, i32 25, i32 26, i32 25, i32 29, i32 4>
  %v344 = bitcast <64 x i64> %v343 to <128 x i32>
  %v345 = mul i64 %row, 512
  %v346 = getelementptr i8, i8 addrspace(1)* %in, i64 %v345
  %v347 = getelementptr i8, i8 addrspace(1)* %v346, i64 124144
  %v348 = bitcast i8 addrspace(1)* %v347 to <64 x i64> addrspace(1)*
  %v349 = load <64 x i64>, <64 x i64> addrspace(1)* %v348, align 8
  br label %head350
head350:
  %round353 = phi i8 [ 0, %entry ], [ %v542, %join427 ]
  %carried354 = phi <64 x i64> [ %v349, %entry ], [ %carried354, %join427 ]
  %carried355 = phi <128 x i32> [ %v344, %entry ], [ %v419, %join427 ]
  %carried356 = phi <128 x i32> [ %v344, %entry ], [ %v466, %join427 ]
  %v357 = mul i64 %row, 8
  %v358 = getelementptr i8, i8 addrspace(1)* %in, i64 %v357
  %v359 = getelementptr i8, i8 addrspace(1)* %v358, i64 111736
  %v360 = bitcast i8 addrspace(1)* %v359 to i64 addrspace(1)*
  %v361 = load i64, i64 addrspace(1)* %v360, align 8
  %v362 = trunc i64 %v361 to i32
  %v363 = urem i32 %v362, 6
  %v364 = trunc i32 %v363 to i8
  switch i8 %v364, label %default369 [
    i8 0, label %case365
    i8 1, label %case366
    i8 2, label %case367
    i8 3, label %case368
    i8 4, label %case365
    i8 5, label %case366
  ]
case365:
  br label %join370
case366:
  br label %join370
case367:
  %v411.412 = mul i64 %row, 512
  %v411.413 = getelementptr i8, i8 addrspace(1)* %in, i64 %v411.412
  %v411.414 = getelementptr i8, i8 addrspace(1)* %v411.413, i64 65536
  %v411.415 = bitcast i8 addrspace(1)* %v411.414 to <128 x i32> addrspace(1)*
  %v411.416 = load <128 x i32>, <128 x i32> addrspace(1)* %v411.415, align 4
  %v411 = bitcast <128 x i32> %v411.416 to <128 x i32>
  br label %join370
case368:
  %v413 = mul i64 %row, 512
  %v414 = getelementptr i8, i8 addrspace(1)* %in, i64 %v413
  %v415 = getelementptr i8, i8 addrspace(1)* %v414, i64 90112
  %v416 = bitcast i8 addrspace(1)* %v415 to <128 x i32> addrspace(1)*
  %v417 = load <128 x i32>, <128 x i32> addrspace(1)* %v416, align 4
  br label %join370
default369:
  unreachable
join370:
  %v418 = phi <128 x i32> [ %v344, %case365 ], [ %carried356, %case366 ], [ %v411, %case367 ], [ %carried355, %case368 ]
  %v419 = phi <128 x i32> [ %carried356, %case365 ], [ %v344, %case366 ], [ %v411, %case367 ], [ %v417, %case368 ]
  %v420 = trunc i64 -1 to i32
  %v421 = urem i32 %v420, 3
  %v422 = sub i32 2, %v421
  switch i32 %v422, label %default426 [
    i32 0, label %case423
    i32 1, label %case424
    i32 2, label %case425
  ]
case423:
  br label %join427
case424:
  %v449.450 = mul i64 %row, 512
  %v449.451 = getelementptr i8, i8 addrspace(1)* %in, i64 %v449.450
  %v449.452 = getelementptr i8, i8 addrspace(1)* %v449.451, i64 77824
  %v449.453 = bitcast i8 addrspace(1)* %v449.452 to <128 x i32> addrspace(1)*
  %v449.454 = load <128 x i32>, <128 x i32> addrspace(1)* %v449.453, align 4
  %v449 = bitcast <128 x i32> %v449.454 to <128 x i32>
  br label %join427
case425:
  br label %join427
default426:
  unreachable
join427:
  %v459 = phi <128 x i32> [ %v419, %case423 ], [ %v449, %case424 ], [ %v418, %case425 ]
  %v466 = shufflevector <128 x i32> %v459, <128 x i32> poison, <128 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 0, i32 126, i32 124, i32 122, i32 120, i32 118, i32 116, i32 114, i32 112, i32 110, i32 108, i32 106, i32 104, i32 102, i32 100, i32 98, i32 96, i32 94, i32 92, i32 90, i32 88, i32 86, i32 84, i32 82, i32 80, i32 78, i32 76, i32 74, i32 72, i32 70, i32 68, i32 66, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63, i32 64, i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80, i32 81, i32 82, i32 83, i32 84, i32 85, i32 86, i32 87, i32 88, i32 89, i32 90, i32 91, i32 92, i32 93, i32 94, i32 95, i32 96, i32 97, i32 98, i32 99, i32 100, i32 101, i32 102, i32 103, i32 104, i32 105, i32 106, i32 107, i32 108, i32 109, i32 110, i32 111, i32 112, i32 113, i32 114, i32 115, i32 116, i32 117, i32 118, i32 119, i32 120, i32 121, i32 122, i32 123, i32 124, i32 125, i32 126, i32 127>
  %v542 = add i8 %round353, 1
  %v543 = icmp ult i8 %round353, 2
  br i1 %v543, label %head350, label %exit352
exit352:
  %v544 = phi <64 x i64> [ %carried354, %join427 ]
  %v545 = phi <128 x i32> [ %v419, %join427 ]
  %v546 = phi <128 x i32> [ %v466, %join427 ]
  %v547 = mul i64 %row, 8
  %v548 = getelementptr i8, i8 addrspace(1)* %in, i64 %v547
  %v549 = getelementptr i8, i8 addrspace(1)* %v548, i64 106208
  %v550 = bitcast i8 addrspace(1)* %v549 to i64 addrspace(1)*
  %v551 = load i64, i64 addrspace(1)* %v550, align 8
  %v552 = urem i64 %v551, 5
  switch i64 %v552, label %default556 [
    i64 0, label %case553
    i64 1, label %case554
    i64 2, label %case555
  ]
case553:
  %v558.559 = mul i64 %row, 512
  %v558.560 = getelementptr i8, i8 addrspace(1)* %in, i64 %v558.559
  %v558.561 = getelementptr i8, i8 addrspace(1)* %v558.560, i64 110592
  %v558.562 = bitcast i8 addrspace(1)* %v558.561 to <64 x i64> addrspace(1)*
  %v558.563 = load <64 x i64>, <64 x i64> addrspace(1)* %v558.562, align 8
  %v558 = bitcast <64 x i64> %v558.563 to <64 x i64>
  %v559 = mul i64 %row, 512
  %v560 = getelementptr i8, i8 addrspace(1)* %in, i64 %v559
  %v561 = getelementptr i8, i8 addrspace(1)* %v560, i64 77824
  %v562 = bitcast i8 addrspace(1)* %v561 to <128 x i32> addrspace(1)*
  %v563 = load <128 x i32>, <128 x i32> addrspace(1)* %v562, align 4
  br label %join557
case554:
  %v564 = mul i64 %row, 8
  %v565 = getelementptr i8, i8 addrspace(1)* %in, i64 %v564
  %v566 = getelementptr i8, i8 addrspace(1)* %v565, i64 122608
  %v567 = bitcast i8 addrspace(1)* %v566 to i64 addrspace(1)*
  %v568 = load i64, i64 addrspace(1)* %v567, align 8
  %v569 = insertelement <64 x i64> %v343, i64 %v568, i32 20
  br label %join557
case555:
  %v687.688 = mul i64 %row, 512
  %v687.689 = getelementptr i8, i8 addrspace(1)* %in, i64 %v687.688
  %v687.690 = getelementptr i8, i8 addrspace(1)* %v687.689, i64 114688
  %v687.691 = bitcast i8 addrspace(1)* %v687.690 to <64 x i64> addrspace(1)*
  %v687.692 = load <64 x i64>, <64 x i64> addrspace(1)* %v687.691, align 8
  %v687 = bitcast <64 x i64> %v687.692 to <64 x i64>
  br label %join557
default556:
  %v700 = mul i64 %row, 8
  %v701 = getelementptr i8, i8 addrspace(1)* %in, i64 %v700
  %v702 = getelementptr i8, i8 addrspace(1)* %v701, i64 100008
  %v703 = bitcast i8 addrspace(1)* %v702 to i64 addrspace(1)*
  %v704 = load i64, i64 addrspace(1)* %v703, align 8
  %v705 = and i64 %v704, 3
  switch i64 %v705, label %default708 [
    i64 0, label %case706
    i64 1, label %case707
  ]
case706:
  %v710.711 = mul i64 %row, 512
  %v710.712 = getelementptr i8, i8 addrspace(1)* %in, i64 %v710.711
  %v710.713 = getelementptr i8, i8 addrspace(1)* %v710.712, i64 81920
  %v710.714 = bitcast i8 addrspace(1)* %v710.713 to <128 x i32> addrspace(1)*
  %v710.715 = load <128 x i32>, <128 x i32> addrspace(1)* %v710.714, align 4
  %v710 = bitcast <128 x i32> %v710.715 to <128 x i32>
  br label %join709
case707:
  br label %join709
default708:
  %v717.718 = mul i64 %row, 512
  %v717.719 = getelementptr i8, i8 addrspace(1)* %in, i64 %v717.718
  %v717.720 = getelementptr i8, i8 addrspace(1)* %v717.719, i64 94208
  %v717.721 = bitcast i8 addrspace(1)* %v717.720 to <128 x i32> addrspace(1)*
  %v717.722 = load <128 x i32>, <128 x i32> addrspace(1)* %v717.721, align 4
  %v717 = bitcast <128 x i32> %v717.722 to <128 x i32>
  br label %join709
join709:
  %v719 = phi <64 x i64> [ %v544, %case706 ], [ %v343, %case707 ], [ %v544, %default708 ]
  %v721 = phi <128 x i32> [ %v710, %case706 ], [ %v546, %case707 ], [ %v717, %default708 ]
  %v722 = mul i64 %row, 8
  %v723 = getelementptr i8, i8 addrspace(1)* %in, i64 %v722
  %v724 = getelementptr i8, i8 addrspace(1)* %v723, i64 130216
  %v725 = bitcast i8 addrspace(1)* %v724 to i64 addrspace(1)*
  %v726 = load i64, i64 addrspace(1)* %v725, align 8
  %v727 = urem i64 %v726, 6
  %v728 = trunc i64 %v727 to i16
  switch i16 %v728, label %default733 [
    i16 0, label %case729
    i16 1, label %case730
    i16 2, label %case731
    i16 3, label %case732
    i16 4, label %case729
    i16 5, label %case730
  ]
case729:
  %v736 = mul i64 %row, 512
  %v737 = getelementptr i8, i8 addrspace(1)* %in, i64 %v736
  %v738 = getelementptr i8, i8 addrspace(1)* %v737, i64 111448
  %v739 = bitcast i8 addrspace(1)* %v738 to <64 x i64> addrspace(1)*
  %v740 = load <64 x i64>, <64 x i64> addrspace(1)* %v739, align 8
  %v741 = mul i64 %row, 512
  %v742 = getelementptr i8, i8 addrspace(1)* %in, i64 %v741
  %v743 = getelementptr i8, i8 addrspace(1)* %v742, i64 86016
  %v744 = bitcast i8 addrspace(1)* %v743 to <128 x i32> addrspace(1)*
  %v745 = load <128 x i32>, <128 x i32> addrspace(1)* %v744, align 4
  br label %join734
case730:
  br label %join734
case731:
  %v782 = mul i64 %row, 512
  %v783 = getelementptr i8, i8 addrspace(1)* %in, i64 %v782
  %v784 = getelementptr i8, i8 addrspace(1)* %v783, i64 119848
  %v785 = bitcast i8 addrspace(1)* %v784 to <64 x i64> addrspace(1)*
  %v786 = load <64 x i64>, <64 x i64> addrspace(1)* %v785, align 8
  br label %join734
case732:
  %v793.794 = mul i64 %row, 512
  %v793.795 = getelementptr i8, i8 addrspace(1)* %in, i64 %v793.794
  %v793.796 = getelementptr i8, i8 addrspace(1)* %v793.795, i64 73728
  %v793.797 = bitcast i8 addrspace(1)* %v793.796 to <128 x i32> addrspace(1)*
  %v793.798 = load <128 x i32>, <128 x i32> addrspace(1)* %v793.797, align 4
  %v793 = bitcast <128 x i32> %v793.798 to <128 x i32>
  br label %join734
default733:
  unreachable
join734:
  %v795 = phi <64 x i64> [ %v740, %case729 ], [ <i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864, i64 2147483648, i64 68719476736, i64 2199023255552, i64 70368744177664, i64 2251799813685248, i64 72057594037927936, i64 2305843009213693952, i64 4, i64 128, i64 4096, i64 131072, i64 4194304, i64 134217728, i64 4294967296, i64 137438953472, i64 4398046511104, i64 140737488355328, i64 4503599627370496, i64 144115188075855872, i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592, i64 274877906944, i64 8796093022208, i64 281474976710656, i64 9007199254740992, i64 288230376151711744, i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288, i64 16777216, i64 536870912, i64 17179869184, i64 549755813888, i64 17592186044416, i64 562949953421312, i64 18014398509481984, i64 576460752303423488>, %case730 ], [ %v786, %case731 ], [ %v719, %case732 ]
  %v797 = phi <128 x i32> [ %v745, %case729 ], [ %v721, %case730 ], [ %v546, %case731 ], [ %v793, %case732 ]
  br label %join557
join557:
  %v798 = phi <64 x i64> [ %v558, %case553 ], [ %v569, %case554 ], [ %v687, %case555 ], [ %v795, %join734 ]
  %v799 = phi <128 x i32> [ %v563, %case553 ], [ %v545, %case554 ], [ %v546, %case555 ], [ %v797, %join734 ]
  %v800 = mul i64 %row, 512
  %v801 = getelementptr i8, i8 addrspace(1)* %out, i64 %v800
  %v802 = getelementptr i8, i8 addrspace(1)* %v801, i64 0
  %v803 = bitcast i8 addrspace(1)* %v802 to <64 x i64> addrspace(1)*
  store <64 x i64> %v798, <64 x i64> addrspace(1)* %v803, align 8
  %v804 = mul i64 %row, 512
  %v805 = getelementptr i8, i8 addrspace(1)* %out, i64 %v804
  %v806 = getelementptr i8, i8 addrspace(1)* %v805, i64 4096
  %v807 = bitcast i8 addrspace(1)* %v806 to <128 x i32> addrspace(1)*
  store <128 x i32> %v799, <128 x i32> addrspace(1)* %v807, align 4
  ret void
}

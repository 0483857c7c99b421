; tgl: %v507: element 2 is 2, not -2
; rows: 4
; result: 2 i64 a cell
; result: 2 i64 a cell
; result: 3 i8 %v494
; result: 80 i64 %v842
; result: 17 i16 %v807
; result: 32 float %v119
; result: 3 i8 %v507
; result: 1 i16 %v15
; result: 24 i8 %v67
; result: 32 i64 %v882
; result: 40 i16 %v614
@local777 = internal addrspace(3) global [4 x [3 x <16 x i8>]] undef
declare i64 @_Z13get_global_idj(i32)
declare <12 x i64> @llvm.masked.gather.v12i64.v12p1i64(<12 x i64 addrspace(1)*>, i32 immarg, <12 x i1>, <12 x i64>)
declare <2 x i8> @llvm.ctpop.v2i8(<2 x i8>)
declare <24 x i8> @llvm.masked.load.v24i8.p1v24i8(<24 x i8> addrspace(1)*, i32 immarg, <24 x i1>, <24 x i8>)
declare <40 x i32> @llvm.masked.gather.v40i32.v40p1i32(<40 x i32 addrspace(1)*>, i32 immarg, <40 x i1>, <40 x i32>)
declare <64 x i16> @llvm.masked.load.v64i16.p1v64i16(<64 x i16> addrspace(1)*, i32 immarg, <64 x i1>, <64 x i16>)
declare <8 x i8> @llvm.masked.load.v8i8.p1v8i8(<8 x i8> addrspace(1)*, i32 immarg, <8 x i1>, <8 x i8>)
declare i16 @llvm.vector.reduce.and.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.mul.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.smax.v8i16(<8 x i16>)
declare void @llvm.masked.scatter.v48f16.v48p1f16(<48 x half>, <48 x half addrspace(1)*>, i32 immarg, <48 x i1>)
declare void @llvm.masked.store.v2i64.p1v2i64(<2 x i64>, <2 x i64> addrspace(1)*, i32 immarg, <2 x i1>)
declare void @llvm.masked.store.v48f16.p1v48f16(<48 x half>, <48 x half> addrspace(1)*, i32 immarg, <48 x i1>)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v15.16 = mul i64 %row, 2
  %v15.17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15.16
  %v15.18 = getelementptr i8, i8 addrspace(1)* %v15.17, i64 36864
  %v15.19 = bitcast i8 addrspace(1)* %v15.18 to i16 addrspace(1)*
  %v15.20 = load i16, i16 addrspace(1)* %v15.19, align 2
  %v15 = bitcast i16 %v15.20 to i16
  %v63 = mul i64 %row, 24
  %v64 = getelementptr i8, i8 addrspace(1)* %in, i64 %v63
  %v65 = getelementptr i8, i8 addrspace(1)* %v64, i64 4368
  %v66 = bitcast i8 addrspace(1)* %v65 to <24 x i8> addrspace(1)*
  %v67 = load <24 x i8>, <24 x i8> addrspace(1)* %v66, align 8
  %v119.120 = mul i64 %row, 128
  %v119.121 = getelementptr i8, i8 addrspace(1)* %in, i64 %v119.120
  %v119.122 = getelementptr i8, i8 addrspace(1)* %v119.121, i64 163840
  %v119.123 = bitcast i8 addrspace(1)* %v119.122 to <32 x float> addrspace(1)*
  %v119.124 = load <32 x float>, <32 x float> addrspace(1)* %v119.123, align 128
  %v119 = bitcast <32 x float> %v119.124 to <32 x float>
  %v494.495 = mul i64 %row, 3
  %v494.496 = getelementptr i8, i8 addrspace(1)* %in, i64 %v494.495
  %v494.497 = getelementptr i8, i8 addrspace(1)* %v494.496, i64 4096
  %v494.498 = bitcast i8 addrspace(1)* %v494.497 to <3 x i8> addrspace(1)*
  %v494.499 = load <3 x i8>, <3 x i8> addrspace(1)* %v494.498, align 1
  %v494 = bitcast <3 x i8> %v494.499 to <3 x i8>
  %v495 = mul i64 %row, 1
  %v496 = getelementptr i8, i8 addrspace(1)* %in, i64 %v495
  %v497 = getelementptr i8, i8 addrspace(1)* %v496, i64 29095
  %v498 = bitcast i8 addrspace(1)* %v497 to i8 addrspace(1)*
  %v499 = load i8, i8 addrspace(1)* %v498, align 1
  %v500 = mul i64 %row, 1
  %v501 = getelementptr i8, i8 addrspace(1)* %in, i64 %v500
  %v502 = getelementptr i8, i8 addrspace(1)* %v501, i64 12400
  %v503 = bitcast i8 addrspace(1)* %v502 to i8 addrspace(1)*
  %v504 = load i8, i8 addrspace(1)* %v503, align 1
  %v505 = zext i8 %v504 to i64
  %v506 = urem i64 %v505, 3
  %v507 = insertelement <3 x i8> <i8 0, i8 1, i8 2>, i8 %v499, i64 %v506
  %v610 = mul i64 %row, 80
  %v611 = getelementptr i8, i8 addrspace(1)* %in, i64 %v610
  %v612 = getelementptr i8, i8 addrspace(1)* %v611, i64 32928
  %v613 = bitcast i8 addrspace(1)* %v612 to <40 x i16> addrspace(1)*
  %v614 = load <40 x i16>, <40 x i16> addrspace(1)* %v613, align 16
  %v807.808 = mul i64 %row, 34
  %v807.809 = getelementptr i8, i8 addrspace(1)* %in, i64 %v807.808
  %v807.810 = getelementptr i8, i8 addrspace(1)* %v807.809, i64 57344
  %v807.811 = bitcast i8 addrspace(1)* %v807.810 to <17 x i16> addrspace(1)*
  %v807.812 = load <17 x i16>, <17 x i16> addrspace(1)* %v807.811, align 2
  %v807 = bitcast <17 x i16> %v807.812 to <17 x i16>
  %v837 = mul i64 %row, 320
  %v838 = getelementptr i8, i8 addrspace(1)* %in, i64 %v837
  %v839 = getelementptr i8, i8 addrspace(1)* %v838, i64 120000
  %v840 = bitcast i8 addrspace(1)* %v839 to <40 x i64> addrspace(1)*
  %v841 = load <40 x i64>, <40 x i64> addrspace(1)* %v840, align 64
  %v842 = shufflevector <40 x i64> %v841, <40 x i64> poison, <80 x i32> <i32 0, i32 13, i32 26, i32 1, i32 14, i32 27, i32 2, i32 15, i32 28, i32 3, i32 16, i32 29, i32 4, i32 17, i32 30, i32 5, i32 18, i32 31, i32 6, i32 19, i32 32, i32 7, i32 20, i32 33, i32 8, i32 21, i32 34, i32 9, i32 22, i32 35, i32 10, i32 23, i32 36, i32 11, i32 24, i32 37, i32 12, i32 25, i32 38, i32 13, i32 26, i32 39, i32 14, i32 27, i32 0, i32 15, i32 28, i32 1, i32 16, i32 29, i32 2, i32 17, i32 30, i32 3, i32 18, i32 31, i32 4, i32 19, i32 32, i32 5, i32 20, i32 33, i32 6, i32 21, i32 34, i32 7, i32 22, i32 35, i32 8, i32 23, i32 36, i32 9, i32 24, i32 37, i32 10, i32 25, i32 38, i32 11, i32 26, i32 39>
  br label %head843
head843:
  %round846 = phi i16 [ 0, %entry ], [ %v864, %head843 ]
  %carried847 = phi <80 x i64> [ %v842, %entry ], [ %carried847, %head843 ]
  %v864 = add i16 %round846, 1
  %v865 = icmp ult i16 %round846, 2
  br i1 %v865, label %head843, label %exit845
exit845:
  %v878 = mul i64 %row, 256
  %v879 = getelementptr i8, i8 addrspace(1)* %in, i64 %v878
  %v880 = getelementptr i8, i8 addrspace(1)* %v879, i64 118785
  %v881 = bitcast i8 addrspace(1)* %v880 to <32 x i64> addrspace(1)*
  %v882 = load <32 x i64>, <32 x i64> addrspace(1)* %v881, align 1
  %v888 = mul i64 %row, 3
  %v889 = getelementptr i8, i8 addrspace(1)* %out, i64 %v888
  %v890 = getelementptr i8, i8 addrspace(1)* %v889, i64 8192
  %v891 = bitcast i8 addrspace(1)* %v890 to <3 x i8> addrspace(1)*
  store <3 x i8> %v494, <3 x i8> addrspace(1)* %v891, align 1
  %v897 = mul i64 %row, 640
  %v898 = getelementptr i8, i8 addrspace(1)* %out, i64 %v897
  %v899 = getelementptr i8, i8 addrspace(1)* %v898, i64 12288
  %v900 = bitcast i8 addrspace(1)* %v899 to <80 x i64> addrspace(1)*
  store <80 x i64> %v842, <80 x i64> addrspace(1)* %v900, align 128
  %v901 = mul i64 %row, 34
  %v902 = getelementptr i8, i8 addrspace(1)* %out, i64 %v901
  %v903 = getelementptr i8, i8 addrspace(1)* %v902, i64 16384
  %v904 = bitcast i8 addrspace(1)* %v903 to <17 x i16> addrspace(1)*
  store <17 x i16> %v807, <17 x i16> addrspace(1)* %v904, align 2
  %v905 = mul i64 %row, 128
  %v906 = getelementptr i8, i8 addrspace(1)* %out, i64 %v905
  %v907 = getelementptr i8, i8 addrspace(1)* %v906, i64 20480
  %v908 = bitcast i8 addrspace(1)* %v907 to <32 x float> addrspace(1)*
  store <32 x float> %v119, <32 x float> addrspace(1)* %v908, align 128
  %v1060 = mul i64 %row, 3
  %v1061 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1060
  %v1062 = getelementptr i8, i8 addrspace(1)* %v1061, i64 24576
  %v1063 = bitcast i8 addrspace(1)* %v1062 to <3 x i8> addrspace(1)*
  store <3 x i8> %v507, <3 x i8> addrspace(1)* %v1063, align 1
  %v1069 = mul i64 %row, 2
  %v1070 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1069
  %v1071 = getelementptr i8, i8 addrspace(1)* %v1070, i64 28672
  %v1072 = bitcast i8 addrspace(1)* %v1071 to i16 addrspace(1)*
  store i16 %v15, i16 addrspace(1)* %v1072, align 2
  %v1077 = mul i64 %row, 24
  %v1078 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1077
  %v1079 = getelementptr i8, i8 addrspace(1)* %v1078, i64 32768
  %v1080 = bitcast i8 addrspace(1)* %v1079 to <24 x i8> addrspace(1)*
  store <24 x i8> %v67, <24 x i8> addrspace(1)* %v1080, align 8
  %v1085 = mul i64 %row, 256
  %v1086 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1085
  %v1087 = getelementptr i8, i8 addrspace(1)* %v1086, i64 36864
  %v1088 = bitcast i8 addrspace(1)* %v1087 to <32 x i64> addrspace(1)*
  store <32 x i64> %v882, <32 x i64> addrspace(1)* %v1088, align 128
  %v1093 = mul i64 %row, 80
  %v1094 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1093
  %v1095 = getelementptr i8, i8 addrspace(1)* %v1094, i64 40960
  %v1096 = bitcast i8 addrspace(1)* %v1095 to <40 x i16> addrspace(1)*
  store <40 x i16> %v614, <40 x i16> addrspace(1)* %v1096, align 16
  ret void
}

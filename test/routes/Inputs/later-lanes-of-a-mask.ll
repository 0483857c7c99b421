; pvc: %v915: element 48 is -48, not 0
; rows: 16
; result: 32 i64 a cell
; result: 32 i64 a cell
; result: 16 i16 %v784
; result: 32 i64 %v875
declare i64 @_Z13get_global_idj(i32)
@local218 = internal addrspace(3) global [16 x [3 x <32 x i64>]] undef
@local953 = internal addrspace(3) global [16 x [1 x <32 x i16>]] undef
@variable570 = internal constant [7 x <32 x i64>] [<32 x i64> <i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5>, <32 x i64> <i64 2097152, i64 67108864, i64 2147483648, i64 68719476736, i64 2199023255552, i64 70368744177664, i64 2251799813685248, i64 72057594037927936, i64 2305843009213693952, i64 4, i64 128, i64 4096, i64 131072, i64 4194304, i64 134217728, i64 4294967296, i64 137438953472, i64 4398046511104, i64 140737488355328, i64 4503599627370496, i64 144115188075855872, i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592, i64 274877906944, i64 8796093022208, i64 281474976710656>, <32 x i64> <i64 255, i64 880753656798294141, i64 2, i64 2147483648, i64 1, i64 9223372036854775807, i64 2, i64 2147483648, i64 4294967295, i64 255, i64 -5, i64 2, i64 33, i64 0, i64 -128, i64 33, i64 0, i64 2, i64 9223372036854775807, i64 -4294967296, i64 880753656798294141, i64 33, i64 255, i64 -2, i64 -5, i64 -1, i64 3, i64 4294967296, i64 -128, i64 -9223372036854775808, i64 880753656798294141, i64 -5>, <32 x i64> <i64 -7046029254386353131, i64 -9223372036854775807, i64 255, i64 33, i64 -4294967296, i64 -9223372036854775808, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 99, i64 99, i64 33, i64 -2, i64 3, i64 33, i64 63, i64 255, i64 7, i64 9223372036854775807, i64 4294967295, i64 3, i64 880753656798294141, i64 -1, i64 880753656798294141, i64 -4294967296, i64 -5, i64 1, i64 -5, i64 63, i64 -2, i64 7, i64 1>, <32 x i64> <i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128>, <32 x i64> <i64 0, i64 -128, i64 -128, i64 33, i64 1, i64 1, i64 -5, i64 3, i64 4294967296, i64 4294967295, i64 -1, i64 -9223372036854775808, i64 3, i64 1, i64 1, i64 -7046029254386353131, i64 4294967296, i64 99, i64 -4294967296, i64 2, i64 255, i64 880753656798294141, i64 1, i64 0, i64 0, i64 33, i64 63, i64 -4294967296, i64 4294967296, i64 1, i64 -7046029254386353131, i64 880753656798294141>, <32 x i64> <i64 -128, i64 99, i64 7, i64 99, i64 2, i64 4294967295, i64 -4294967296, i64 880753656798294141, i64 -128, i64 -5, i64 9223372036854775807, i64 7, i64 1, i64 -4294967296, i64 -9223372036854775808, i64 -1, i64 3, i64 -5, i64 880753656798294141, i64 -128, i64 2, i64 4294967295, i64 -1, i64 -9223372036854775807, i64 99, i64 -9223372036854775808, i64 33, i64 0, i64 880753656798294141, i64 255, i64 2147483648, i64 -1>]
declare <12 x i16> @llvm.abs.v12i16(<12 x i16>, i1)
declare <12 x i16> @llvm.masked.gather.v12i16.v12p1i16(<12 x i16 addrspace(1)*>, i32, <12 x i1>, <12 x i16>)
declare <12 x i16> @llvm.umax.v12i16(<12 x i16>, <12 x i16>)
declare <12 x i64> @llvm.masked.load.v12i64.p1v12i64(<12 x i64> addrspace(1)*, i32, <12 x i1>, <12 x i64>)
declare <12 x i64> @llvm.smin.v12i64(<12 x i64>, <12 x i64>)
declare <32 x i16> @llvm.abs.v32i16(<32 x i16>, i1)
declare <32 x i16> @llvm.umin.v32i16(<32 x i16>, <32 x i16>)
declare <32 x i64> @llvm.masked.gather.v32i64.v32p1i64(<32 x i64 addrspace(1)*>, i32, <32 x i1>, <32 x i64>)
declare <32 x i64> @llvm.masked.load.v32i64.p1v32i64(<32 x i64> addrspace(1)*, i32, <32 x i1>, <32 x i64>)
declare float @llvm.trunc.f32(float)
declare i16 @llvm.abs.i16(i16, i1)
declare i16 @llvm.smin.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
declare i16 @llvm.vector.reduce.add.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.mul.v12i16(<12 x i16>)
declare i16 @llvm.vector.reduce.mul.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.or.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.smax.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.smin.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.umax.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.umin.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.xor.v32i16(<32 x i16>)
declare i32 @llvm.vector.reduce.umin.v24i32(<24 x i32>)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.vector.reduce.add.v32i64(<32 x i64>)
declare i64 @llvm.vector.reduce.and.v32i64(<32 x i64>)
declare i64 @llvm.vector.reduce.or.v32i64(<32 x i64>)
declare i64 @llvm.vector.reduce.smin.v12i64(<12 x i64>)
declare i64 @llvm.vector.reduce.umax.v12i64(<12 x i64>)
declare void @llvm.masked.store.v32i16.p1v32i16(<32 x i16>, <32 x i16> addrspace(1)*, i32, <32 x i1>)
declare void @llvm.masked.store.v32i64.p1v32i64(<32 x i64>, <32 x i64> addrspace(1)*, i32, <32 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
define internal {<12 x i64>, <12 x i64>, <12 x i64>} @helper877(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i64, float}* byval({i64, float}) %given) noinline {
entry:
  %v878 = load {i64, float}, {i64, float}* %given
  store {i64, float} zeroinitializer, {i64, float}* %given
  %v879 = extractvalue {i64, float} %v878, 0
  %v880 = extractvalue {i64, float} %v878, 1
  %v886.887 = mul i64 %row, 4
  %v886.888 = getelementptr i8, i8 addrspace(1)* %in, i64 %v886.887
  %v886.889 = getelementptr i8, i8 addrspace(1)* %v886.888, i64 167936
  %v886.890 = bitcast i8 addrspace(1)* %v886.889 to float addrspace(1)*
  %v886.891 = load float, float addrspace(1)* %v886.890, align 4
  %v886 = bitcast float %v886.891 to float
  %v887.888 = mul i64 %row, 4
  %v887.889 = getelementptr i8, i8 addrspace(1)* %in, i64 %v887.888
  %v887.890 = getelementptr i8, i8 addrspace(1)* %v887.889, i64 172032
  %v887.891 = bitcast i8 addrspace(1)* %v887.890 to float addrspace(1)*
  %v887.892 = load float, float addrspace(1)* %v887.891, align 4
  %v887 = bitcast float %v887.892 to float
  %v888 = mul i64 %row, 96
  %v889 = getelementptr i8, i8 addrspace(1)* %in, i64 %v888
  %v890 = getelementptr i8, i8 addrspace(1)* %v889, i64 115976
  %v891 = bitcast i8 addrspace(1)* %v890 to <12 x i64> addrspace(1)*
  %v892 = load <12 x i64>, <12 x i64> addrspace(1)* %v891, align 8
  %v893 = mul i64 %row, 96
  %v894 = getelementptr i8, i8 addrspace(1)* %in, i64 %v893
  %v895 = getelementptr i8, i8 addrspace(1)* %v894, i64 115128
  %v896 = bitcast i8 addrspace(1)* %v895 to <12 x i64> addrspace(1)*
  %v897 = load <12 x i64>, <12 x i64> addrspace(1)* %v896, align 8
  %v898 = mul i64 %row, 96
  %v899 = getelementptr i8, i8 addrspace(1)* %in, i64 %v898
  %v900 = getelementptr i8, i8 addrspace(1)* %v899, i64 104408
  %v901 = bitcast i8 addrspace(1)* %v900 to <12 x i64> addrspace(1)*
  %v902 = load <12 x i64>, <12 x i64> addrspace(1)* %v901, align 8
  %v903 = insertvalue {<12 x i64>, <12 x i64>, <12 x i64>} undef, <12 x i64> %v892, 0
  %v904 = insertvalue {<12 x i64>, <12 x i64>, <12 x i64>} %v903, <12 x i64> %v897, 1
  %v905 = insertvalue {<12 x i64>, <12 x i64>, <12 x i64>} %v904, <12 x i64> %v902, 2
  ret {<12 x i64>, <12 x i64>, <12 x i64>} %v905
}
define internal {<12 x i64>, i16} @helper921(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i8 %given922, <12 x i64> %given923, <12 x i64> %given924)  {
entry:
  %v935.936 = mul i64 %row, 8
  %v935.937 = getelementptr i8, i8 addrspace(1)* %in, i64 %v935.936
  %v935.938 = getelementptr i8, i8 addrspace(1)* %v935.937, i64 118784
  %v935.939 = bitcast i8 addrspace(1)* %v935.938 to i64 addrspace(1)*
  %v935.940 = load i64, i64 addrspace(1)* %v935.939, align 8
  %v935 = bitcast i64 %v935.940 to i64
  %v936.937 = mul i64 %row, 96
  %v936.938 = getelementptr i8, i8 addrspace(1)* %in, i64 %v936.937
  %v936.939 = getelementptr i8, i8 addrspace(1)* %v936.938, i64 90112
  %v936.940 = bitcast i8 addrspace(1)* %v936.939 to <24 x i32> addrspace(1)*
  %v936.941 = load <24 x i32>, <24 x i32> addrspace(1)* %v936.940, align 4
  %v936 = bitcast <24 x i32> %v936.941 to <24 x i32>
  %v937.938 = mul i64 %row, 4
  %v937.939 = getelementptr i8, i8 addrspace(1)* %in, i64 %v937.938
  %v937.940 = getelementptr i8, i8 addrspace(1)* %v937.939, i64 94208
  %v937.941 = bitcast i8 addrspace(1)* %v937.940 to i32 addrspace(1)*
  %v937.942 = load i32, i32 addrspace(1)* %v937.941, align 4
  %v937 = bitcast i32 %v937.942 to i32
  %v938 = insertvalue {<12 x i64>, i16} undef, <12 x i64> %given924, 0
  %v939 = insertvalue {<12 x i64>, i16} %v938, i16 0, 1
  ret {<12 x i64>, i16} %v939
}
define internal {<32 x i16>, i16, i16} @helper21(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i64, i16}* byval({i64, i16}) %given) noinline {
entry:
  %v22 = load {i64, i16}, {i64, i16}* %given
  store {i64, i16} zeroinitializer, {i64, i16}* %given
  %v23 = extractvalue {i64, i16} %v22, 0
  %v24 = extractvalue {i64, i16} %v22, 1
  %v30.31 = mul i64 %row, 2
  %v30.32 = getelementptr i8, i8 addrspace(1)* %in, i64 %v30.31
  %v30.33 = getelementptr i8, i8 addrspace(1)* %v30.32, i64 45056
  %v30.34 = bitcast i8 addrspace(1)* %v30.33 to i16 addrspace(1)*
  %v30.35 = load i16, i16 addrspace(1)* %v30.34, align 2
  %v30 = bitcast i16 %v30.35 to i16
  %v58.60 = mul i64 %row, 2
  %v58.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v58.60
  %v58.62 = getelementptr i8, i8 addrspace(1)* %v58.61, i64 49152
  %v58.63 = bitcast i8 addrspace(1)* %v58.62 to i16 addrspace(1)*
  %v58.64 = load i16, i16 addrspace(1)* %v58.63, align 2
  %v58 = bitcast i16 %v58.64 to i16
  %v59.60 = mul i64 %row, 2
  %v59.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v59.60
  %v59.62 = getelementptr i8, i8 addrspace(1)* %v59.61, i64 53248
  %v59.63 = bitcast i8 addrspace(1)* %v59.62 to i16 addrspace(1)*
  %v59.64 = load i16, i16 addrspace(1)* %v59.63, align 2
  %v59 = bitcast i16 %v59.64 to i16
  %v161.163 = mul i64 %row, 2
  %v161.164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v161.163
  %v161.165 = getelementptr i8, i8 addrspace(1)* %v161.164, i64 36864
  %v161.166 = bitcast i8 addrspace(1)* %v161.165 to i16 addrspace(1)*
  %v161.167 = load i16, i16 addrspace(1)* %v161.166, align 2
  %v161 = bitcast i16 %v161.167 to i16
  %v162.163 = mul i64 %row, 256
  %v162.164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v162.163
  %v162.165 = getelementptr i8, i8 addrspace(1)* %v162.164, i64 106496
  %v162.166 = bitcast i8 addrspace(1)* %v162.165 to <32 x i64> addrspace(1)*
  %v162.167 = load <32 x i64>, <32 x i64> addrspace(1)* %v162.166, align 8
  %v162 = bitcast <32 x i64> %v162.167 to <32 x i64>
  %v163.164 = mul i64 %row, 8
  %v163.165 = getelementptr i8, i8 addrspace(1)* %in, i64 %v163.164
  %v163.166 = getelementptr i8, i8 addrspace(1)* %v163.165, i64 110592
  %v163.167 = bitcast i8 addrspace(1)* %v163.166 to i64 addrspace(1)*
  %v163.168 = load i64, i64 addrspace(1)* %v163.167, align 8
  %v163 = bitcast i64 %v163.168 to i64
  %v164.165 = mul i64 %row, 8
  %v164.166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.165
  %v164.167 = getelementptr i8, i8 addrspace(1)* %v164.166, i64 114688
  %v164.168 = bitcast i8 addrspace(1)* %v164.167 to i64 addrspace(1)*
  %v164.169 = load i64, i64 addrspace(1)* %v164.168, align 8
  %v164 = bitcast i64 %v164.169 to i64
  %v165 = mul i64 %row, 64
  %v166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165
  %v167 = getelementptr i8, i8 addrspace(1)* %v166, i64 53248
  %v168 = bitcast i8 addrspace(1)* %v167 to <32 x i16> addrspace(1)*
  %v169 = load <32 x i16>, <32 x i16> addrspace(1)* %v168, align 2
  %v170 = insertvalue {<32 x i16>, i16, i16} undef, <32 x i16> %v169, 0
  %v171 = insertvalue {<32 x i16>, i16, i16} %v170, i16 255, 1
  %v172 = insertvalue {<32 x i16>, i16, i16} %v171, i16 %v59, 2
  ret {<32 x i16>, i16, i16} %v172
}
define internal {<32 x i16>} @helper848(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<12 x i64>, i16}* byval({<12 x i64>, i16}) %given)  {
entry:
  %v849 = load {<12 x i64>, i16}, {<12 x i64>, i16}* %given
  store {<12 x i64>, i16} zeroinitializer, {<12 x i64>, i16}* %given
  %v850 = extractvalue {<12 x i64>, i16} %v849, 0
  %v851 = extractvalue {<12 x i64>, i16} %v849, 1
  %v858.859 = mul i64 %row, 96
  %v858.860 = getelementptr i8, i8 addrspace(1)* %in, i64 %v858.859
  %v858.861 = getelementptr i8, i8 addrspace(1)* %v858.860, i64 118784
  %v858.862 = bitcast i8 addrspace(1)* %v858.861 to <12 x i64> addrspace(1)*
  %v858.863 = load <12 x i64>, <12 x i64> addrspace(1)* %v858.862, align 8
  %v858 = bitcast <12 x i64> %v858.863 to <12 x i64>
  %v859 = mul i64 %row, 64
  %v860 = getelementptr i8, i8 addrspace(1)* %in, i64 %v859
  %v861 = getelementptr i8, i8 addrspace(1)* %v860, i64 57344
  %v862 = bitcast i8 addrspace(1)* %v861 to <32 x i16> addrspace(1)*
  %v863 = load <32 x i16>, <32 x i16> addrspace(1)* %v862, align 2
  %v864 = insertvalue {<32 x i16>} undef, <32 x i16> %v863, 0
  ret {<32 x i16>} %v864
}
define internal {i16, i16, i16} @helper632(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i16 %given633, i16 %given634)  {
entry:
  %v716.717 = mul i64 %row, 2
  %v716.718 = getelementptr i8, i8 addrspace(1)* %in, i64 %v716.717
  %v716.719 = getelementptr i8, i8 addrspace(1)* %v716.718, i64 61440
  %v716.720 = bitcast i8 addrspace(1)* %v716.719 to i16 addrspace(1)*
  %v716.721 = load i16, i16 addrspace(1)* %v716.720, align 2
  %v716 = bitcast i16 %v716.721 to i16
  %v717 = insertvalue {i16, i16, i16} undef, i16 %given634, 0
  %v718 = insertvalue {i16, i16, i16} %v717, i16 %v716, 1
  %v719 = insertvalue {i16, i16, i16} %v718, i16 %v716, 2
  ret {i16, i16, i16} %v719
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 256
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <32 x i64> addrspace(1)*
  %v5 = mul i64 %row, 256
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <32 x i64> addrspace(1)*
  %v14.15 = mul i64 %row, 2
  %v14.16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.15
  %v14.17 = getelementptr i8, i8 addrspace(1)* %v14.16, i64 32768
  %v14.18 = bitcast i8 addrspace(1)* %v14.17 to i16 addrspace(1)*
  %v14.19 = load i16, i16 addrspace(1)* %v14.18, align 2
  %v14 = bitcast i16 %v14.19 to i16
  %v15.16 = mul i64 %row, 2
  %v15.17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15.16
  %v15.18 = getelementptr i8, i8 addrspace(1)* %v15.17, i64 36864
  %v15.19 = bitcast i8 addrspace(1)* %v15.18 to i16 addrspace(1)*
  %v15.20 = load i16, i16 addrspace(1)* %v15.19, align 2
  %v15 = bitcast i16 %v15.20 to i16
  %v177.183 = mul i64 %row, 64
  %v177.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177.183
  %v177.185 = getelementptr i8, i8 addrspace(1)* %v177.184, i64 40960
  %v177.186 = bitcast i8 addrspace(1)* %v177.185 to <32 x i16> addrspace(1)*
  %v177.187 = load <32 x i16>, <32 x i16> addrspace(1)* %v177.186, align 2
  %v177 = bitcast <32 x i16> %v177.187 to <32 x i16>
  %v178.183 = mul i64 %row, 2
  %v178.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v178.183
  %v178.185 = getelementptr i8, i8 addrspace(1)* %v178.184, i64 45056
  %v178.186 = bitcast i8 addrspace(1)* %v178.185 to i16 addrspace(1)*
  %v178.187 = load i16, i16 addrspace(1)* %v178.186, align 2
  %v178 = bitcast i16 %v178.187 to i16
  %v179.183 = mul i64 %row, 2
  %v179.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v179.183
  %v179.185 = getelementptr i8, i8 addrspace(1)* %v179.184, i64 49152
  %v179.186 = bitcast i8 addrspace(1)* %v179.185 to i16 addrspace(1)*
  %v179.187 = load i16, i16 addrspace(1)* %v179.186, align 2
  %v179 = bitcast i16 %v179.187 to i16
  %v181.183 = mul i64 %row, 8
  %v181.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v181.183
  %v181.185 = getelementptr i8, i8 addrspace(1)* %v181.184, i64 118784
  %v181.186 = bitcast i8 addrspace(1)* %v181.185 to i64 addrspace(1)*
  %v181.187 = load i64, i64 addrspace(1)* %v181.186, align 8
  %v181 = bitcast i64 %v181.187 to i64
  %v436.438 = mul i64 %row, 8
  %v436.439 = getelementptr i8, i8 addrspace(1)* %in, i64 %v436.438
  %v436.440 = getelementptr i8, i8 addrspace(1)* %v436.439, i64 118784
  %v436.441 = bitcast i8 addrspace(1)* %v436.440 to i64 addrspace(1)*
  %v436.442 = load i64, i64 addrspace(1)* %v436.441, align 8
  %v436 = bitcast i64 %v436.442 to i64
  %v437.438 = mul i64 %row, 8
  %v437.439 = getelementptr i8, i8 addrspace(1)* %in, i64 %v437.438
  %v437.440 = getelementptr i8, i8 addrspace(1)* %v437.439, i64 122880
  %v437.441 = bitcast i8 addrspace(1)* %v437.440 to i64 addrspace(1)*
  %v437.442 = load i64, i64 addrspace(1)* %v437.441, align 8
  %v437 = bitcast i64 %v437.442 to i64
  %v438.439 = mul i64 %row, 8
  %v438.440 = getelementptr i8, i8 addrspace(1)* %in, i64 %v438.439
  %v438.441 = getelementptr i8, i8 addrspace(1)* %v438.440, i64 118784
  %v438.442 = bitcast i8 addrspace(1)* %v438.441 to i64 addrspace(1)*
  %v438.443 = load i64, i64 addrspace(1)* %v438.442, align 8
  %v438 = bitcast i64 %v438.443 to i64
  %v439.440 = mul i64 %row, 2
  %v439.441 = getelementptr i8, i8 addrspace(1)* %in, i64 %v439.440
  %v439.442 = getelementptr i8, i8 addrspace(1)* %v439.441, i64 57344
  %v439.443 = bitcast i8 addrspace(1)* %v439.442 to i16 addrspace(1)*
  %v439.444 = load i16, i16 addrspace(1)* %v439.443, align 2
  %v439 = bitcast i16 %v439.444 to i16
  %v440.441 = mul i64 %row, 2
  %v440.442 = getelementptr i8, i8 addrspace(1)* %in, i64 %v440.441
  %v440.443 = getelementptr i8, i8 addrspace(1)* %v440.442, i64 61440
  %v440.444 = bitcast i8 addrspace(1)* %v440.443 to i16 addrspace(1)*
  %v440.445 = load i16, i16 addrspace(1)* %v440.444, align 2
  %v440 = bitcast i16 %v440.445 to i16
  %v631.632 = mul i64 %row, 2
  %v631.633 = getelementptr i8, i8 addrspace(1)* %in, i64 %v631.632
  %v631.634 = getelementptr i8, i8 addrspace(1)* %v631.633, i64 32768
  %v631.635 = bitcast i8 addrspace(1)* %v631.634 to i16 addrspace(1)*
  %v631.636 = load i16, i16 addrspace(1)* %v631.635, align 2
  %v631 = bitcast i16 %v631.636 to i16
  %v721.724 = mul i64 %row, 2
  %v721.725 = getelementptr i8, i8 addrspace(1)* %in, i64 %v721.724
  %v721.726 = getelementptr i8, i8 addrspace(1)* %v721.725, i64 57344
  %v721.727 = bitcast i8 addrspace(1)* %v721.726 to i16 addrspace(1)*
  %v721.728 = load i16, i16 addrspace(1)* %v721.727, align 2
  %v721 = bitcast i16 %v721.728 to i16
  %v722.724 = mul i64 %row, 2
  %v722.725 = getelementptr i8, i8 addrspace(1)* %in, i64 %v722.724
  %v722.726 = getelementptr i8, i8 addrspace(1)* %v722.725, i64 61440
  %v722.727 = bitcast i8 addrspace(1)* %v722.726 to i16 addrspace(1)*
  %v722.728 = load i16, i16 addrspace(1)* %v722.727, align 2
  %v722 = bitcast i16 %v722.728 to i16
  %v723.724 = mul i64 %row, 2
  %v723.725 = getelementptr i8, i8 addrspace(1)* %in, i64 %v723.724
  %v723.726 = getelementptr i8, i8 addrspace(1)* %v723.725, i64 32768
  %v723.727 = bitcast i8 addrspace(1)* %v723.726 to i16 addrspace(1)*
  %v723.728 = load i16, i16 addrspace(1)* %v723.727, align 2
  %v723 = bitcast i16 %v723.728 to i16
  %v729.730 = mul i64 %row, 16
  %v729.731 = getelementptr i8, i8 addrspace(1)* %in, i64 %v729.730
  %v729.732 = getelementptr i8, i8 addrspace(1)* %v729.731, i64 0
  %v729.733 = bitcast i8 addrspace(1)* %v729.732 to <16 x i8> addrspace(1)*
  %v729.734 = load <16 x i8>, <16 x i8> addrspace(1)* %v729.733, align 1
  %v729.735 = icmp sgt <16 x i8> %v729.734, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v729 = bitcast <16 x i1> %v729.735 to <16 x i1>
  %v730 = zext <16 x i1> %v729 to <16 x i16>
  %v731 = extractelement <16 x i16> %v730, i32 4
  %v732 = zext i16 %v731 to i32
  %v733 = urem i32 %v732, 5
  %v734 = zext i32 %v733 to i64
  br label %head735
head735:
  %round738 = phi i64 [0, %entry], [%v782, %exit759]
  %carried739 = phi <16 x i16> [%v730, %entry], [%v730, %exit759]
  %carried740 = phi i16 [%v731, %entry], [%v781, %exit759]
  %v741.742 = mul i64 %row, 2
  %v741.743 = getelementptr i8, i8 addrspace(1)* %in, i64 %v741.742
  %v741.744 = getelementptr i8, i8 addrspace(1)* %v741.743, i64 49152
  %v741.745 = bitcast i8 addrspace(1)* %v741.744 to i16 addrspace(1)*
  %v741.746 = load i16, i16 addrspace(1)* %v741.745, align 2
  %v741 = bitcast i16 %v741.746 to i16
  %v747.748 = mul i64 %row, 2
  %v747.749 = getelementptr i8, i8 addrspace(1)* %in, i64 %v747.748
  %v747.750 = getelementptr i8, i8 addrspace(1)* %v747.749, i64 53248
  %v747.751 = bitcast i8 addrspace(1)* %v747.750 to i16 addrspace(1)*
  %v747.752 = load i16, i16 addrspace(1)* %v747.751, align 2
  %v747 = bitcast i16 %v747.752 to i16
  %v748 = zext i16 %v731 to i64
  %v749 = urem i64 %v748, 5
  %v750 = sub i64 4, %v749
  %v751 = trunc i64 %v750 to i8
  %v752 = mul i64 %row, 2
  %v753 = getelementptr i8, i8 addrspace(1)* %in, i64 %v752
  %v754 = getelementptr i8, i8 addrspace(1)* %v753, i64 53756
  %v755 = bitcast i8 addrspace(1)* %v754 to i16 addrspace(1)*
  %v756 = load i16, i16 addrspace(1)* %v755, align 2
  br label %head757
head757:
  %round760 = phi i8 [0, %head735], [%v779, %head757]
  %carried761 = phi i16 [%v756, %head735], [%v774, %head757]
  %v767.768 = mul i64 %row, 64
  %v767.769 = getelementptr i8, i8 addrspace(1)* %in, i64 %v767.768
  %v767.770 = getelementptr i8, i8 addrspace(1)* %v767.769, i64 61440
  %v767.771 = bitcast i8 addrspace(1)* %v767.770 to <32 x i16> addrspace(1)*
  %v767.772 = load <32 x i16>, <32 x i16> addrspace(1)* %v767.771, align 2
  %v767 = bitcast <32 x i16> %v767.772 to <32 x i16>
  %v768 = mul i64 %row, 2
  %v769 = getelementptr i8, i8 addrspace(1)* %in, i64 %v768
  %v770 = getelementptr i8, i8 addrspace(1)* %v769, i64 45978
  %v771 = bitcast i8 addrspace(1)* %v770 to i16 addrspace(1)*
  %v772 = load i16, i16 addrspace(1)* %v771, align 2
  %v773 = mul i16 %carried761, %v772
  %v774 = add i16 %v773, %carried761
  %v775.776 = mul i64 %row, 2
  %v775.777 = getelementptr i8, i8 addrspace(1)* %in, i64 %v775.776
  %v775.778 = getelementptr i8, i8 addrspace(1)* %v775.777, i64 36864
  %v775.779 = bitcast i8 addrspace(1)* %v775.778 to i16 addrspace(1)*
  %v775.780 = load i16, i16 addrspace(1)* %v775.779, align 2
  %v775 = bitcast i16 %v775.780 to i16
  %v776.777 = mul i64 %row, 2
  %v776.778 = getelementptr i8, i8 addrspace(1)* %in, i64 %v776.777
  %v776.779 = getelementptr i8, i8 addrspace(1)* %v776.778, i64 40960
  %v776.780 = bitcast i8 addrspace(1)* %v776.779 to i16 addrspace(1)*
  %v776.781 = load i16, i16 addrspace(1)* %v776.780, align 2
  %v776 = bitcast i16 %v776.781 to i16
  %v778.779 = mul i64 %row, 2
  %v778.780 = getelementptr i8, i8 addrspace(1)* %in, i64 %v778.779
  %v778.781 = getelementptr i8, i8 addrspace(1)* %v778.780, i64 45056
  %v778.782 = bitcast i8 addrspace(1)* %v778.781 to i16 addrspace(1)*
  %v778.783 = load i16, i16 addrspace(1)* %v778.782, align 2
  %v778 = bitcast i16 %v778.783 to i16
  %v779 = add i8 %round760, 1
  %v780 = icmp ult i8 %round760, %v751
  br i1 %v780, label %head757, label %exit759
exit759:
  %v781 = phi i16 [%v774, %head757]
  %v782 = add i64 %round738, 1
  %v783 = icmp ult i64 %round738, %v734
  br i1 %v783, label %head735, label %exit737
exit737:
  %v784 = phi <16 x i16> [%v730, %exit759]
  %v785 = phi i16 [%v781, %exit759]
  %v791.792 = mul i64 %row, 24
  %v791.793 = getelementptr i8, i8 addrspace(1)* %in, i64 %v791.792
  %v791.794 = getelementptr i8, i8 addrspace(1)* %v791.793, i64 49152
  %v791.795 = bitcast i8 addrspace(1)* %v791.794 to <12 x i16> addrspace(1)*
  %v791.796 = load <12 x i16>, <12 x i16> addrspace(1)* %v791.795, align 2
  %v791 = bitcast <12 x i16> %v791.796 to <12 x i16>
  %v792.793 = mul i64 %row, 64
  %v792.794 = getelementptr i8, i8 addrspace(1)* %in, i64 %v792.793
  %v792.795 = getelementptr i8, i8 addrspace(1)* %v792.794, i64 53248
  %v792.796 = bitcast i8 addrspace(1)* %v792.795 to <32 x i16> addrspace(1)*
  %v792.797 = load <32 x i16>, <32 x i16> addrspace(1)* %v792.796, align 2
  %v792 = bitcast <32 x i16> %v792.797 to <32 x i16>
  %v799.800 = mul i64 %row, 64
  %v799.801 = getelementptr i8, i8 addrspace(1)* %in, i64 %v799.800
  %v799.802 = getelementptr i8, i8 addrspace(1)* %v799.801, i64 57344
  %v799.803 = bitcast i8 addrspace(1)* %v799.802 to <32 x i16> addrspace(1)*
  %v799.804 = load <32 x i16>, <32 x i16> addrspace(1)* %v799.803, align 2
  %v799 = bitcast <32 x i16> %v799.804 to <32 x i16>
  %v811.812 = mul i64 %row, 4
  %v811.813 = getelementptr i8, i8 addrspace(1)* %in, i64 %v811.812
  %v811.814 = getelementptr i8, i8 addrspace(1)* %v811.813, i64 192512
  %v811.815 = bitcast i8 addrspace(1)* %v811.814 to float addrspace(1)*
  %v811.816 = load float, float addrspace(1)* %v811.815, align 4
  %v811 = bitcast float %v811.816 to float
  %v832.833 = mul i64 %row, 24
  %v832.834 = getelementptr i8, i8 addrspace(1)* %in, i64 %v832.833
  %v832.835 = getelementptr i8, i8 addrspace(1)* %v832.834, i64 32768
  %v832.836 = bitcast i8 addrspace(1)* %v832.835 to <12 x i16> addrspace(1)*
  %v832.837 = load <12 x i16>, <12 x i16> addrspace(1)* %v832.836, align 2
  %v832 = bitcast <12 x i16> %v832.837 to <12 x i16>
  %v839.840 = mul i64 %row, 64
  %v839.841 = getelementptr i8, i8 addrspace(1)* %in, i64 %v839.840
  %v839.842 = getelementptr i8, i8 addrspace(1)* %v839.841, i64 36864
  %v839.843 = bitcast i8 addrspace(1)* %v839.842 to <32 x i16> addrspace(1)*
  %v839.844 = load <32 x i16>, <32 x i16> addrspace(1)* %v839.843, align 2
  %v839 = bitcast <32 x i16> %v839.844 to <32 x i16>
  %v841.842 = mul i64 %row, 4
  %v841.843 = getelementptr i8, i8 addrspace(1)* %in, i64 %v841.842
  %v841.844 = getelementptr i8, i8 addrspace(1)* %v841.843, i64 172032
  %v841.845 = bitcast i8 addrspace(1)* %v841.844 to float addrspace(1)*
  %v841.846 = load float, float addrspace(1)* %v841.845, align 4
  %v841 = bitcast float %v841.846 to float
  %v842.843 = mul i64 %row, 64
  %v842.844 = getelementptr i8, i8 addrspace(1)* %in, i64 %v842.843
  %v842.845 = getelementptr i8, i8 addrspace(1)* %v842.844, i64 45056
  %v842.846 = bitcast i8 addrspace(1)* %v842.845 to <32 x i16> addrspace(1)*
  %v842.847 = load <32 x i16>, <32 x i16> addrspace(1)* %v842.846, align 2
  %v842 = bitcast <32 x i16> %v842.847 to <32 x i16>
  %v869.873 = mul i64 %row, 64
  %v869.874 = getelementptr i8, i8 addrspace(1)* %in, i64 %v869.873
  %v869.875 = getelementptr i8, i8 addrspace(1)* %v869.874, i64 49152
  %v869.876 = bitcast i8 addrspace(1)* %v869.875 to <32 x i16> addrspace(1)*
  %v869.877 = load <32 x i16>, <32 x i16> addrspace(1)* %v869.876, align 2
  %v869 = bitcast <32 x i16> %v869.877 to <32 x i16>
  %v871.873 = mul i64 %row, 96
  %v871.874 = getelementptr i8, i8 addrspace(1)* %in, i64 %v871.873
  %v871.875 = getelementptr i8, i8 addrspace(1)* %v871.874, i64 118784
  %v871.876 = bitcast i8 addrspace(1)* %v871.875 to <12 x i64> addrspace(1)*
  %v871.877 = load <12 x i64>, <12 x i64> addrspace(1)* %v871.876, align 8
  %v871 = bitcast <12 x i64> %v871.877 to <12 x i64>
  %v873 = zext i16 %v785 to i32
  %v874 = and i32 %v873, 31
  %v875 = insertelement <32 x i64> <i64 0, i64 -3, i64 -6, i64 -9, i64 -12, i64 -15, i64 -18, i64 -21, i64 -24, i64 -27, i64 -30, i64 -33, i64 -36, i64 -39, i64 -42, i64 -45, i64 -48, i64 -51, i64 -54, i64 -57, i64 -60, i64 -63, i64 -66, i64 -69, i64 -72, i64 -75, i64 -78, i64 -81, i64 -84, i64 -87, i64 -90, i64 -93>, i64 0, i32 %v874
  %v876.877 = mul i64 %row, 96
  %v876.878 = getelementptr i8, i8 addrspace(1)* %in, i64 %v876.877
  %v876.879 = getelementptr i8, i8 addrspace(1)* %v876.878, i64 126976
  %v876.880 = bitcast i8 addrspace(1)* %v876.879 to <12 x i64> addrspace(1)*
  %v876.881 = load <12 x i64>, <12 x i64> addrspace(1)* %v876.880, align 8
  %v876 = bitcast <12 x i64> %v876.881 to <12 x i64>
  %v910.916 = mul i64 %row, 96
  %v910.917 = getelementptr i8, i8 addrspace(1)* %in, i64 %v910.916
  %v910.918 = getelementptr i8, i8 addrspace(1)* %v910.917, i64 98304
  %v910.919 = bitcast i8 addrspace(1)* %v910.918 to <12 x i64> addrspace(1)*
  %v910.920 = load <12 x i64>, <12 x i64> addrspace(1)* %v910.919, align 8
  %v910 = bitcast <12 x i64> %v910.920 to <12 x i64>
  %v911.916 = mul i64 %row, 96
  %v911.917 = getelementptr i8, i8 addrspace(1)* %in, i64 %v911.916
  %v911.918 = getelementptr i8, i8 addrspace(1)* %v911.917, i64 102400
  %v911.919 = bitcast i8 addrspace(1)* %v911.918 to <12 x i64> addrspace(1)*
  %v911.920 = load <12 x i64>, <12 x i64> addrspace(1)* %v911.919, align 8
  %v911 = bitcast <12 x i64> %v911.920 to <12 x i64>
  %v912.916 = mul i64 %row, 96
  %v912.917 = getelementptr i8, i8 addrspace(1)* %in, i64 %v912.916
  %v912.918 = getelementptr i8, i8 addrspace(1)* %v912.917, i64 106496
  %v912.919 = bitcast i8 addrspace(1)* %v912.918 to <12 x i64> addrspace(1)*
  %v912.920 = load <12 x i64>, <12 x i64> addrspace(1)* %v912.919, align 8
  %v912 = bitcast <12 x i64> %v912.920 to <12 x i64>
  %v914.916 = mul i64 %row, 8
  %v914.917 = getelementptr i8, i8 addrspace(1)* %in, i64 %v914.916
  %v914.918 = getelementptr i8, i8 addrspace(1)* %v914.917, i64 110592
  %v914.919 = bitcast i8 addrspace(1)* %v914.918 to i64 addrspace(1)*
  %v914.920 = load i64, i64 addrspace(1)* %v914.919, align 8
  %v914 = bitcast i64 %v914.920 to i64
  %v988.989 = mul i64 %row, 96
  %v988.990 = getelementptr i8, i8 addrspace(1)* %in, i64 %v988.989
  %v988.991 = getelementptr i8, i8 addrspace(1)* %v988.990, i64 110592
  %v988.992 = bitcast i8 addrspace(1)* %v988.991 to <12 x i64> addrspace(1)*
  %v988.993 = load <12 x i64>, <12 x i64> addrspace(1)* %v988.992, align 8
  %v988 = bitcast <12 x i64> %v988.993 to <12 x i64>
  %v1009 = mul i64 %row, 32
  %v1010 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1009
  %v1011 = getelementptr i8, i8 addrspace(1)* %v1010, i64 8192
  %v1012 = bitcast i8 addrspace(1)* %v1011 to <16 x i16> addrspace(1)*
  store <16 x i16> %v784, <16 x i16> addrspace(1)* %v1012, align 2
  %v1025 = mul i64 %row, 256
  %v1026 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1025
  %v1027 = getelementptr i8, i8 addrspace(1)* %v1026, i64 12288
  %v1028 = bitcast i8 addrspace(1)* %v1027 to <32 x i64> addrspace(1)*
  store <32 x i64> %v875, <32 x i64> addrspace(1)* %v1028, align 8
  ret void
}

;? ; rows: 16
;? ; result: 32 i64 a cell
;? ; result: 32 i64 a cell
;? ; result: 16 i16 %v792
;? ; result: 32 i64 %v915
;? declare i64 @_Z13get_global_idj(i32)
;? @local1009 = internal addrspace(3) global [16 x [1 x <32 x i16>]] undef
;? @local218 = internal addrspace(3) global [16 x [3 x <32 x i64>]] undef
;? @variable570 = internal constant [7 x <32 x i64>] [<32 x i64> <i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5>, <32 x i64> <i64 2097152, i64 67108864, i64 2147483648, i64 68719476736, i64 2199023255552, i64 70368744177664, i64 2251799813685248, i64 72057594037927936, i64 2305843009213693952, i64 4, i64 128, i64 4096, i64 131072, i64 4194304, i64 134217728, i64 4294967296, i64 137438953472, i64 4398046511104, i64 140737488355328, i64 4503599627370496, i64 144115188075855872, i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592, i64 274877906944, i64 8796093022208, i64 281474976710656>, <32 x i64> <i64 255, i64 880753656798294141, i64 2, i64 2147483648, i64 1, i64 9223372036854775807, i64 2, i64 2147483648, i64 4294967295, i64 255, i64 -5, i64 2, i64 33, i64 0, i64 -128, i64 33, i64 0, i64 2, i64 9223372036854775807, i64 -4294967296, i64 880753656798294141, i64 33, i64 255, i64 -2, i64 -5, i64 -1, i64 3, i64 4294967296, i64 -128, i64 -9223372036854775808, i64 880753656798294141, i64 -5>, <32 x i64> <i64 -7046029254386353131, i64 -9223372036854775807, i64 255, i64 33, i64 -4294967296, i64 -9223372036854775808, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 99, i64 99, i64 33, i64 -2, i64 3, i64 33, i64 63, i64 255, i64 7, i64 9223372036854775807, i64 4294967295, i64 3, i64 880753656798294141, i64 -1, i64 880753656798294141, i64 -4294967296, i64 -5, i64 1, i64 -5, i64 63, i64 -2, i64 7, i64 1>, <32 x i64> <i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128>, <32 x i64> <i64 0, i64 -128, i64 -128, i64 33, i64 1, i64 1, i64 -5, i64 3, i64 4294967296, i64 4294967295, i64 -1, i64 -9223372036854775808, i64 3, i64 1, i64 1, i64 -7046029254386353131, i64 4294967296, i64 99, i64 -4294967296, i64 2, i64 255, i64 880753656798294141, i64 1, i64 0, i64 0, i64 33, i64 63, i64 -4294967296, i64 4294967296, i64 1, i64 -7046029254386353131, i64 880753656798294141>, <32 x i64> <i64 -128, i64 99, i64 7, i64 99, i64 2, i64 4294967295, i64 -4294967296, i64 880753656798294141, i64 -128, i64 -5, i64 9223372036854775807, i64 7, i64 1, i64 -4294967296, i64 -9223372036854775808, i64 -1, i64 3, i64 -5, i64 880753656798294141, i64 -128, i64 2, i64 4294967295, i64 -1, i64 -9223372036854775807, i64 99, i64 -9223372036854775808, i64 33, i64 0, i64 880753656798294141, i64 255, i64 2147483648, i64 -1>]
;? declare <12 x i16> @llvm.abs.v12i16(<12 x i16>, i1)
;? declare <12 x i16> @llvm.masked.gather.v12i16.v12p1i16(<12 x i16 addrspace(1)*>, i32, <12 x i1>, <12 x i16>)
;? declare <12 x i16> @llvm.umax.v12i16(<12 x i16>, <12 x i16>)
;? declare <12 x i64> @llvm.masked.load.v12i64.p1v12i64(<12 x i64> addrspace(1)*, i32, <12 x i1>, <12 x i64>)
;? declare <12 x i64> @llvm.smin.v12i64(<12 x i64>, <12 x i64>)
;? declare <32 x i16> @llvm.abs.v32i16(<32 x i16>, i1)
;? declare <32 x i16> @llvm.umin.v32i16(<32 x i16>, <32 x i16>)
;? declare <32 x i64> @llvm.masked.gather.v32i64.v32p1i64(<32 x i64 addrspace(1)*>, i32, <32 x i1>, <32 x i64>)
;? declare <32 x i64> @llvm.masked.load.v32i64.p1v32i64(<32 x i64> addrspace(1)*, i32, <32 x i1>, <32 x i64>)
;? declare float @llvm.fabs.f32(float)
;? declare float @llvm.trunc.f32(float)
;? declare i16 @llvm.abs.i16(i16, i1)
;? declare i16 @llvm.smin.i16(i16, i16)
;? declare i16 @llvm.umin.i16(i16, i16)
;? declare i16 @llvm.vector.reduce.add.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.mul.v12i16(<12 x i16>)
;? declare i16 @llvm.vector.reduce.mul.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.or.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.smax.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.smin.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.umax.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.umin.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.xor.v32i16(<32 x i16>)
;? declare i32 @llvm.vector.reduce.umin.v24i32(<24 x i32>)
;? declare i64 @llvm.abs.i64(i64, i1)
;? declare i64 @llvm.smax.i64(i64, i64)
;? declare i64 @llvm.umax.i64(i64, i64)
;? declare i64 @llvm.vector.reduce.add.v32i64(<32 x i64>)
;? declare i64 @llvm.vector.reduce.and.v32i64(<32 x i64>)
;? declare i64 @llvm.vector.reduce.or.v32i64(<32 x i64>)
;? declare i64 @llvm.vector.reduce.smin.v12i64(<12 x i64>)
;? declare i64 @llvm.vector.reduce.umax.v12i64(<12 x i64>)
;? declare void @llvm.masked.store.v32i16.p1v32i16(<32 x i16>, <32 x i16> addrspace(1)*, i32, <32 x i1>)
;? declare void @llvm.masked.store.v32i64.p1v32i64(<32 x i64>, <32 x i64> addrspace(1)*, i32, <32 x i1>)
;? declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
;? define internal {<12 x i64>, <12 x i64>, <12 x i64>} @helper917(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i64, float}* byval({i64, float}) %given) noinline {
;? entry:
;?   %v918 = load {i64, float}, {i64, float}* %given
;?   store {i64, float} zeroinitializer, {i64, float}* %given
;?   %v919 = extractvalue {i64, float} %v918, 0
;?   %v920 = extractvalue {i64, float} %v918, 1
;?   %v926.935 = mul i64 %row, 4
;?   %v926.936 = getelementptr i8, i8 addrspace(1)* %in, i64 %v926.935
;?   %v926.937 = getelementptr i8, i8 addrspace(1)* %v926.936, i64 167936
;?   %v926.938 = bitcast i8 addrspace(1)* %v926.937 to float addrspace(1)*
;?   %v926.939 = load float, float addrspace(1)* %v926.938, align 4
;?   %v926 = bitcast float %v926.939 to float
;?   %v935.944 = mul i64 %row, 4
;?   %v935.945 = getelementptr i8, i8 addrspace(1)* %in, i64 %v935.944
;?   %v935.946 = getelementptr i8, i8 addrspace(1)* %v935.945, i64 172032
;?   %v935.947 = bitcast i8 addrspace(1)* %v935.946 to float addrspace(1)*
;?   %v935.948 = load float, float addrspace(1)* %v935.947, align 4
;?   %v935 = bitcast float %v935.948 to float
;?   %v944 = mul i64 %row, 96
;?   %v945 = getelementptr i8, i8 addrspace(1)* %in, i64 %v944
;?   %v946 = getelementptr i8, i8 addrspace(1)* %v945, i64 115976
;?   %v947 = bitcast i8 addrspace(1)* %v946 to <12 x i64> addrspace(1)*
;?   %v948 = load <12 x i64>, <12 x i64> addrspace(1)* %v947, align 8
;?   %v949 = mul i64 %row, 96
;?   %v950 = getelementptr i8, i8 addrspace(1)* %in, i64 %v949
;?   %v951 = getelementptr i8, i8 addrspace(1)* %v950, i64 115128
;?   %v952 = bitcast i8 addrspace(1)* %v951 to <12 x i64> addrspace(1)*
;?   %v953 = load <12 x i64>, <12 x i64> addrspace(1)* %v952, align 8
;?   %v954 = mul i64 %row, 96
;?   %v955 = getelementptr i8, i8 addrspace(1)* %in, i64 %v954
;?   %v956 = getelementptr i8, i8 addrspace(1)* %v955, i64 104408
;?   %v957 = bitcast i8 addrspace(1)* %v956 to <12 x i64> addrspace(1)*
;?   %v958 = load <12 x i64>, <12 x i64> addrspace(1)* %v957, align 8
;?   %v959 = insertvalue {<12 x i64>, <12 x i64>, <12 x i64>} undef, <12 x i64> %v948, 0
;?   %v960 = insertvalue {<12 x i64>, <12 x i64>, <12 x i64>} %v959, <12 x i64> %v953, 1
;?   %v961 = insertvalue {<12 x i64>, <12 x i64>, <12 x i64>} %v960, <12 x i64> %v958, 2
;?   ret {<12 x i64>, <12 x i64>, <12 x i64>} %v961
;? }
;? define internal {<12 x i64>, i16} @helper977(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i8 %given978, <12 x i64> %given979, <12 x i64> %given980)  {
;? entry:
;?   %v991.992 = mul i64 %row, 8
;?   %v991.993 = getelementptr i8, i8 addrspace(1)* %in, i64 %v991.992
;?   %v991.994 = getelementptr i8, i8 addrspace(1)* %v991.993, i64 118784
;?   %v991.995 = bitcast i8 addrspace(1)* %v991.994 to i64 addrspace(1)*
;?   %v991.996 = load i64, i64 addrspace(1)* %v991.995, align 8
;?   %v991 = bitcast i64 %v991.996 to i64
;?   %v992.993 = mul i64 %row, 96
;?   %v992.994 = getelementptr i8, i8 addrspace(1)* %in, i64 %v992.993
;?   %v992.995 = getelementptr i8, i8 addrspace(1)* %v992.994, i64 90112
;?   %v992.996 = bitcast i8 addrspace(1)* %v992.995 to <24 x i32> addrspace(1)*
;?   %v992.997 = load <24 x i32>, <24 x i32> addrspace(1)* %v992.996, align 4
;?   %v992 = bitcast <24 x i32> %v992.997 to <24 x i32>
;?   %v993.994 = mul i64 %row, 4
;?   %v993.995 = getelementptr i8, i8 addrspace(1)* %in, i64 %v993.994
;?   %v993.996 = getelementptr i8, i8 addrspace(1)* %v993.995, i64 94208
;?   %v993.997 = bitcast i8 addrspace(1)* %v993.996 to i32 addrspace(1)*
;?   %v993.998 = load i32, i32 addrspace(1)* %v993.997, align 4
;?   %v993 = bitcast i32 %v993.998 to i32
;?   %v994 = insertvalue {<12 x i64>, i16} undef, <12 x i64> %given980, 0
;?   %v995 = insertvalue {<12 x i64>, i16} %v994, i16 0, 1
;?   ret {<12 x i64>, i16} %v995
;? }
;? define internal {<32 x i16>, i16, i16} @helper21(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i64, i16}* byval({i64, i16}) %given) noinline {
;? entry:
;?   %v22 = load {i64, i16}, {i64, i16}* %given
;?   store {i64, i16} zeroinitializer, {i64, i16}* %given
;?   %v23 = extractvalue {i64, i16} %v22, 0
;?   %v24 = extractvalue {i64, i16} %v22, 1
;?   %v30.31 = mul i64 %row, 2
;?   %v30.32 = getelementptr i8, i8 addrspace(1)* %in, i64 %v30.31
;?   %v30.33 = getelementptr i8, i8 addrspace(1)* %v30.32, i64 45056
;?   %v30.34 = bitcast i8 addrspace(1)* %v30.33 to i16 addrspace(1)*
;?   %v30.35 = load i16, i16 addrspace(1)* %v30.34, align 2
;?   %v30 = bitcast i16 %v30.35 to i16
;?   %v58.60 = mul i64 %row, 2
;?   %v58.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v58.60
;?   %v58.62 = getelementptr i8, i8 addrspace(1)* %v58.61, i64 49152
;?   %v58.63 = bitcast i8 addrspace(1)* %v58.62 to i16 addrspace(1)*
;?   %v58.64 = load i16, i16 addrspace(1)* %v58.63, align 2
;?   %v58 = bitcast i16 %v58.64 to i16
;?   %v59.60 = mul i64 %row, 2
;?   %v59.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v59.60
;?   %v59.62 = getelementptr i8, i8 addrspace(1)* %v59.61, i64 53248
;?   %v59.63 = bitcast i8 addrspace(1)* %v59.62 to i16 addrspace(1)*
;?   %v59.64 = load i16, i16 addrspace(1)* %v59.63, align 2
;?   %v59 = bitcast i16 %v59.64 to i16
;?   %v161.163 = mul i64 %row, 2
;?   %v161.164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v161.163
;?   %v161.165 = getelementptr i8, i8 addrspace(1)* %v161.164, i64 36864
;?   %v161.166 = bitcast i8 addrspace(1)* %v161.165 to i16 addrspace(1)*
;?   %v161.167 = load i16, i16 addrspace(1)* %v161.166, align 2
;?   %v161 = bitcast i16 %v161.167 to i16
;?   %v162.163 = mul i64 %row, 256
;?   %v162.164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v162.163
;?   %v162.165 = getelementptr i8, i8 addrspace(1)* %v162.164, i64 106496
;?   %v162.166 = bitcast i8 addrspace(1)* %v162.165 to <32 x i64> addrspace(1)*
;?   %v162.167 = load <32 x i64>, <32 x i64> addrspace(1)* %v162.166, align 8
;?   %v162 = bitcast <32 x i64> %v162.167 to <32 x i64>
;?   %v163.164 = mul i64 %row, 8
;?   %v163.165 = getelementptr i8, i8 addrspace(1)* %in, i64 %v163.164
;?   %v163.166 = getelementptr i8, i8 addrspace(1)* %v163.165, i64 110592
;?   %v163.167 = bitcast i8 addrspace(1)* %v163.166 to i64 addrspace(1)*
;?   %v163.168 = load i64, i64 addrspace(1)* %v163.167, align 8
;?   %v163 = bitcast i64 %v163.168 to i64
;?   %v164.165 = mul i64 %row, 8
;?   %v164.166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.165
;?   %v164.167 = getelementptr i8, i8 addrspace(1)* %v164.166, i64 114688
;?   %v164.168 = bitcast i8 addrspace(1)* %v164.167 to i64 addrspace(1)*
;?   %v164.169 = load i64, i64 addrspace(1)* %v164.168, align 8
;?   %v164 = bitcast i64 %v164.169 to i64
;?   %v165 = mul i64 %row, 64
;?   %v166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165
;?   %v167 = getelementptr i8, i8 addrspace(1)* %v166, i64 53248
;?   %v168 = bitcast i8 addrspace(1)* %v167 to <32 x i16> addrspace(1)*
;?   %v169 = load <32 x i16>, <32 x i16> addrspace(1)* %v168, align 2
;?   %v170 = insertvalue {<32 x i16>, i16, i16} undef, <32 x i16> %v169, 0
;?   %v171 = insertvalue {<32 x i16>, i16, i16} %v170, i16 255, 1
;?   %v172 = insertvalue {<32 x i16>, i16, i16} %v171, i16 %v59, 2
;?   ret {<32 x i16>, i16, i16} %v172
;? }
;? define internal {<32 x i16>} @helper888(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<12 x i64>, i16}* byval({<12 x i64>, i16}) %given)  {
;? entry:
;?   %v889 = load {<12 x i64>, i16}, {<12 x i64>, i16}* %given
;?   store {<12 x i64>, i16} zeroinitializer, {<12 x i64>, i16}* %given
;?   %v890 = extractvalue {<12 x i64>, i16} %v889, 0
;?   %v891 = extractvalue {<12 x i64>, i16} %v889, 1
;?   %v898.899 = mul i64 %row, 96
;?   %v898.900 = getelementptr i8, i8 addrspace(1)* %in, i64 %v898.899
;?   %v898.901 = getelementptr i8, i8 addrspace(1)* %v898.900, i64 118784
;?   %v898.902 = bitcast i8 addrspace(1)* %v898.901 to <12 x i64> addrspace(1)*
;?   %v898.903 = load <12 x i64>, <12 x i64> addrspace(1)* %v898.902, align 8
;?   %v898 = bitcast <12 x i64> %v898.903 to <12 x i64>
;?   %v899 = mul i64 %row, 64
;?   %v900 = getelementptr i8, i8 addrspace(1)* %in, i64 %v899
;?   %v901 = getelementptr i8, i8 addrspace(1)* %v900, i64 57344
;?   %v902 = bitcast i8 addrspace(1)* %v901 to <32 x i16> addrspace(1)*
;?   %v903 = load <32 x i16>, <32 x i16> addrspace(1)* %v902, align 2
;?   %v904 = insertvalue {<32 x i16>} undef, <32 x i16> %v903, 0
;?   ret {<32 x i16>} %v904
;? }
;? define internal {i16, i16, i16} @helper632(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i16 %given633, i16 %given634)  {
;? entry:
;?   %v724.725 = mul i64 %row, 2
;?   %v724.726 = getelementptr i8, i8 addrspace(1)* %in, i64 %v724.725
;?   %v724.727 = getelementptr i8, i8 addrspace(1)* %v724.726, i64 61440
;?   %v724.728 = bitcast i8 addrspace(1)* %v724.727 to i16 addrspace(1)*
;?   %v724.729 = load i16, i16 addrspace(1)* %v724.728, align 2
;?   %v724 = bitcast i16 %v724.729 to i16
;?   %v725 = insertvalue {i16, i16, i16} undef, i16 %given634, 0
;?   %v726 = insertvalue {i16, i16, i16} %v725, i16 %v724, 1
;?   %v727 = insertvalue {i16, i16, i16} %v726, i16 %v724, 2
;?   ret {i16, i16, i16} %v727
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
;?   %offset = add i64 %own, 16384
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 256
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <32 x i64> addrspace(1)*
;?   %v5 = mul i64 %row, 256
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <32 x i64> addrspace(1)*
;?   %v14.15 = mul i64 %row, 2
;?   %v14.16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.15
;?   %v14.17 = getelementptr i8, i8 addrspace(1)* %v14.16, i64 32768
;?   %v14.18 = bitcast i8 addrspace(1)* %v14.17 to i16 addrspace(1)*
;?   %v14.19 = load i16, i16 addrspace(1)* %v14.18, align 2
;?   %v14 = bitcast i16 %v14.19 to i16
;?   %v15.16 = mul i64 %row, 2
;?   %v15.17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15.16
;?   %v15.18 = getelementptr i8, i8 addrspace(1)* %v15.17, i64 36864
;?   %v15.19 = bitcast i8 addrspace(1)* %v15.18 to i16 addrspace(1)*
;?   %v15.20 = load i16, i16 addrspace(1)* %v15.19, align 2
;?   %v15 = bitcast i16 %v15.20 to i16
;?   %v177.183 = mul i64 %row, 64
;?   %v177.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177.183
;?   %v177.185 = getelementptr i8, i8 addrspace(1)* %v177.184, i64 40960
;?   %v177.186 = bitcast i8 addrspace(1)* %v177.185 to <32 x i16> addrspace(1)*
;?   %v177.187 = load <32 x i16>, <32 x i16> addrspace(1)* %v177.186, align 2
;?   %v177 = bitcast <32 x i16> %v177.187 to <32 x i16>
;?   %v178.183 = mul i64 %row, 2
;?   %v178.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v178.183
;?   %v178.185 = getelementptr i8, i8 addrspace(1)* %v178.184, i64 45056
;?   %v178.186 = bitcast i8 addrspace(1)* %v178.185 to i16 addrspace(1)*
;?   %v178.187 = load i16, i16 addrspace(1)* %v178.186, align 2
;?   %v178 = bitcast i16 %v178.187 to i16
;?   %v179.183 = mul i64 %row, 2
;?   %v179.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v179.183
;?   %v179.185 = getelementptr i8, i8 addrspace(1)* %v179.184, i64 49152
;?   %v179.186 = bitcast i8 addrspace(1)* %v179.185 to i16 addrspace(1)*
;?   %v179.187 = load i16, i16 addrspace(1)* %v179.186, align 2
;?   %v179 = bitcast i16 %v179.187 to i16
;?   %v181.183 = mul i64 %row, 8
;?   %v181.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v181.183
;?   %v181.185 = getelementptr i8, i8 addrspace(1)* %v181.184, i64 118784
;?   %v181.186 = bitcast i8 addrspace(1)* %v181.185 to i64 addrspace(1)*
;?   %v181.187 = load i64, i64 addrspace(1)* %v181.186, align 8
;?   %v181 = bitcast i64 %v181.187 to i64
;?   %v436.438 = mul i64 %row, 8
;?   %v436.439 = getelementptr i8, i8 addrspace(1)* %in, i64 %v436.438
;?   %v436.440 = getelementptr i8, i8 addrspace(1)* %v436.439, i64 118784
;?   %v436.441 = bitcast i8 addrspace(1)* %v436.440 to i64 addrspace(1)*
;?   %v436.442 = load i64, i64 addrspace(1)* %v436.441, align 8
;?   %v436 = bitcast i64 %v436.442 to i64
;?   %v437.438 = mul i64 %row, 8
;?   %v437.439 = getelementptr i8, i8 addrspace(1)* %in, i64 %v437.438
;?   %v437.440 = getelementptr i8, i8 addrspace(1)* %v437.439, i64 122880
;?   %v437.441 = bitcast i8 addrspace(1)* %v437.440 to i64 addrspace(1)*
;?   %v437.442 = load i64, i64 addrspace(1)* %v437.441, align 8
;?   %v437 = bitcast i64 %v437.442 to i64
;?   %v438.439 = mul i64 %row, 8
;?   %v438.440 = getelementptr i8, i8 addrspace(1)* %in, i64 %v438.439
;?   %v438.441 = getelementptr i8, i8 addrspace(1)* %v438.440, i64 118784
;?   %v438.442 = bitcast i8 addrspace(1)* %v438.441 to i64 addrspace(1)*
;?   %v438.443 = load i64, i64 addrspace(1)* %v438.442, align 8
;?   %v438 = bitcast i64 %v438.443 to i64
;?   %v439.440 = mul i64 %row, 2
;?   %v439.441 = getelementptr i8, i8 addrspace(1)* %in, i64 %v439.440
;?   %v439.442 = getelementptr i8, i8 addrspace(1)* %v439.441, i64 57344
;?   %v439.443 = bitcast i8 addrspace(1)* %v439.442 to i16 addrspace(1)*
;?   %v439.444 = load i16, i16 addrspace(1)* %v439.443, align 2
;?   %v439 = bitcast i16 %v439.444 to i16
;?   %v440.441 = mul i64 %row, 2
;?   %v440.442 = getelementptr i8, i8 addrspace(1)* %in, i64 %v440.441
;?   %v440.443 = getelementptr i8, i8 addrspace(1)* %v440.442, i64 61440
;?   %v440.444 = bitcast i8 addrspace(1)* %v440.443 to i16 addrspace(1)*
;?   %v440.445 = load i16, i16 addrspace(1)* %v440.444, align 2
;?   %v440 = bitcast i16 %v440.445 to i16
;?   %v631.632 = mul i64 %row, 2
;?   %v631.633 = getelementptr i8, i8 addrspace(1)* %in, i64 %v631.632
;?   %v631.634 = getelementptr i8, i8 addrspace(1)* %v631.633, i64 32768
;?   %v631.635 = bitcast i8 addrspace(1)* %v631.634 to i16 addrspace(1)*
;?   %v631.636 = load i16, i16 addrspace(1)* %v631.635, align 2
;?   %v631 = bitcast i16 %v631.636 to i16
;?   %v729.732 = mul i64 %row, 2
;?   %v729.733 = getelementptr i8, i8 addrspace(1)* %in, i64 %v729.732
;?   %v729.734 = getelementptr i8, i8 addrspace(1)* %v729.733, i64 57344
;?   %v729.735 = bitcast i8 addrspace(1)* %v729.734 to i16 addrspace(1)*
;?   %v729.736 = load i16, i16 addrspace(1)* %v729.735, align 2
;?   %v729 = bitcast i16 %v729.736 to i16
;?   %v730.732 = mul i64 %row, 2
;?   %v730.733 = getelementptr i8, i8 addrspace(1)* %in, i64 %v730.732
;?   %v730.734 = getelementptr i8, i8 addrspace(1)* %v730.733, i64 61440
;?   %v730.735 = bitcast i8 addrspace(1)* %v730.734 to i16 addrspace(1)*
;?   %v730.736 = load i16, i16 addrspace(1)* %v730.735, align 2
;?   %v730 = bitcast i16 %v730.736 to i16
;?   %v731.732 = mul i64 %row, 2
;?   %v731.733 = getelementptr i8, i8 addrspace(1)* %in, i64 %v731.732
;?   %v731.734 = getelementptr i8, i8 addrspace(1)* %v731.733, i64 32768
;?   %v731.735 = bitcast i8 addrspace(1)* %v731.734 to i16 addrspace(1)*
;?   %v731.736 = load i16, i16 addrspace(1)* %v731.735, align 2
;?   %v731 = bitcast i16 %v731.736 to i16
;?   %v737.738 = mul i64 %row, 16
;?   %v737.739 = getelementptr i8, i8 addrspace(1)* %in, i64 %v737.738
;?   %v737.740 = getelementptr i8, i8 addrspace(1)* %v737.739, i64 0
;?   %v737.741 = bitcast i8 addrspace(1)* %v737.740 to <16 x i8> addrspace(1)*
;?   %v737.742 = load <16 x i8>, <16 x i8> addrspace(1)* %v737.741, align 1
;?   %v737.743 = icmp sgt <16 x i8> %v737.742, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v737 = bitcast <16 x i1> %v737.743 to <16 x i1>
;?   %v738 = zext <16 x i1> %v737 to <16 x i16>
;?   %v739 = extractelement <16 x i16> %v738, i32 4
;?   %v740 = zext i16 %v739 to i32
;?   %v741 = urem i32 %v740, 5
;?   %v742 = zext i32 %v741 to i64
;?   br label %head743
;? head743:
;?   %round746 = phi i64 [0, %entry], [%v790, %exit767]
;?   %carried747 = phi <16 x i16> [%v738, %entry], [%v738, %exit767]
;?   %carried748 = phi i16 [%v739, %entry], [%v789, %exit767]
;?   %v749.750 = mul i64 %row, 2
;?   %v749.751 = getelementptr i8, i8 addrspace(1)* %in, i64 %v749.750
;?   %v749.752 = getelementptr i8, i8 addrspace(1)* %v749.751, i64 49152
;?   %v749.753 = bitcast i8 addrspace(1)* %v749.752 to i16 addrspace(1)*
;?   %v749.754 = load i16, i16 addrspace(1)* %v749.753, align 2
;?   %v749 = bitcast i16 %v749.754 to i16
;?   %v755.756 = mul i64 %row, 2
;?   %v755.757 = getelementptr i8, i8 addrspace(1)* %in, i64 %v755.756
;?   %v755.758 = getelementptr i8, i8 addrspace(1)* %v755.757, i64 53248
;?   %v755.759 = bitcast i8 addrspace(1)* %v755.758 to i16 addrspace(1)*
;?   %v755.760 = load i16, i16 addrspace(1)* %v755.759, align 2
;?   %v755 = bitcast i16 %v755.760 to i16
;?   %v756 = zext i16 %v739 to i64
;?   %v757 = urem i64 %v756, 5
;?   %v758 = sub i64 4, %v757
;?   %v759 = trunc i64 %v758 to i8
;?   %v760 = mul i64 %row, 2
;?   %v761 = getelementptr i8, i8 addrspace(1)* %in, i64 %v760
;?   %v762 = getelementptr i8, i8 addrspace(1)* %v761, i64 53756
;?   %v763 = bitcast i8 addrspace(1)* %v762 to i16 addrspace(1)*
;?   %v764 = load i16, i16 addrspace(1)* %v763, align 2
;?   br label %head765
;? head765:
;?   %round768 = phi i8 [0, %head743], [%v787, %head765]
;?   %carried769 = phi i16 [%v764, %head743], [%v782, %head765]
;?   %v775.776 = mul i64 %row, 64
;?   %v775.777 = getelementptr i8, i8 addrspace(1)* %in, i64 %v775.776
;?   %v775.778 = getelementptr i8, i8 addrspace(1)* %v775.777, i64 61440
;?   %v775.779 = bitcast i8 addrspace(1)* %v775.778 to <32 x i16> addrspace(1)*
;?   %v775.780 = load <32 x i16>, <32 x i16> addrspace(1)* %v775.779, align 2
;?   %v775 = bitcast <32 x i16> %v775.780 to <32 x i16>
;?   %v776 = mul i64 %row, 2
;?   %v777 = getelementptr i8, i8 addrspace(1)* %in, i64 %v776
;?   %v778 = getelementptr i8, i8 addrspace(1)* %v777, i64 45978
;?   %v779 = bitcast i8 addrspace(1)* %v778 to i16 addrspace(1)*
;?   %v780 = load i16, i16 addrspace(1)* %v779, align 2
;?   %v781 = mul i16 %carried769, %v780
;?   %v782 = add i16 %v781, %carried769
;?   %v783.784 = mul i64 %row, 2
;?   %v783.785 = getelementptr i8, i8 addrspace(1)* %in, i64 %v783.784
;?   %v783.786 = getelementptr i8, i8 addrspace(1)* %v783.785, i64 36864
;?   %v783.787 = bitcast i8 addrspace(1)* %v783.786 to i16 addrspace(1)*
;?   %v783.788 = load i16, i16 addrspace(1)* %v783.787, align 2
;?   %v783 = bitcast i16 %v783.788 to i16
;?   %v784.785 = mul i64 %row, 2
;?   %v784.786 = getelementptr i8, i8 addrspace(1)* %in, i64 %v784.785
;?   %v784.787 = getelementptr i8, i8 addrspace(1)* %v784.786, i64 40960
;?   %v784.788 = bitcast i8 addrspace(1)* %v784.787 to i16 addrspace(1)*
;?   %v784.789 = load i16, i16 addrspace(1)* %v784.788, align 2
;?   %v784 = bitcast i16 %v784.789 to i16
;?   %v786.787 = mul i64 %row, 2
;?   %v786.788 = getelementptr i8, i8 addrspace(1)* %in, i64 %v786.787
;?   %v786.789 = getelementptr i8, i8 addrspace(1)* %v786.788, i64 45056
;?   %v786.790 = bitcast i8 addrspace(1)* %v786.789 to i16 addrspace(1)*
;?   %v786.791 = load i16, i16 addrspace(1)* %v786.790, align 2
;?   %v786 = bitcast i16 %v786.791 to i16
;?   %v787 = add i8 %round768, 1
;?   %v788 = icmp ult i8 %round768, %v759
;?   br i1 %v788, label %head765, label %exit767
;? exit767:
;?   %v789 = phi i16 [%v782, %head765]
;?   %v790 = add i64 %round746, 1
;?   %v791 = icmp ult i64 %round746, %v742
;?   br i1 %v791, label %head743, label %exit745
;? exit745:
;?   %v792 = phi <16 x i16> [%v738, %exit767]
;?   %v793 = phi i16 [%v789, %exit767]
;?   %v799.800 = mul i64 %row, 24
;?   %v799.801 = getelementptr i8, i8 addrspace(1)* %in, i64 %v799.800
;?   %v799.802 = getelementptr i8, i8 addrspace(1)* %v799.801, i64 49152
;?   %v799.803 = bitcast i8 addrspace(1)* %v799.802 to <12 x i16> addrspace(1)*
;?   %v799.804 = load <12 x i16>, <12 x i16> addrspace(1)* %v799.803, align 2
;?   %v799 = bitcast <12 x i16> %v799.804 to <12 x i16>
;?   %v800.801 = mul i64 %row, 64
;?   %v800.802 = getelementptr i8, i8 addrspace(1)* %in, i64 %v800.801
;?   %v800.803 = getelementptr i8, i8 addrspace(1)* %v800.802, i64 53248
;?   %v800.804 = bitcast i8 addrspace(1)* %v800.803 to <32 x i16> addrspace(1)*
;?   %v800.805 = load <32 x i16>, <32 x i16> addrspace(1)* %v800.804, align 2
;?   %v800 = bitcast <32 x i16> %v800.805 to <32 x i16>
;?   %v807.808 = mul i64 %row, 64
;?   %v807.809 = getelementptr i8, i8 addrspace(1)* %in, i64 %v807.808
;?   %v807.810 = getelementptr i8, i8 addrspace(1)* %v807.809, i64 57344
;?   %v807.811 = bitcast i8 addrspace(1)* %v807.810 to <32 x i16> addrspace(1)*
;?   %v807.812 = load <32 x i16>, <32 x i16> addrspace(1)* %v807.811, align 2
;?   %v807 = bitcast <32 x i16> %v807.812 to <32 x i16>
;?   %v819.836 = mul i64 %row, 4
;?   %v819.837 = getelementptr i8, i8 addrspace(1)* %in, i64 %v819.836
;?   %v819.838 = getelementptr i8, i8 addrspace(1)* %v819.837, i64 192512
;?   %v819.839 = bitcast i8 addrspace(1)* %v819.838 to float addrspace(1)*
;?   %v819.840 = load float, float addrspace(1)* %v819.839, align 4
;?   %v819 = bitcast float %v819.840 to float
;?   %v856.857 = mul i64 %row, 24
;?   %v856.858 = getelementptr i8, i8 addrspace(1)* %in, i64 %v856.857
;?   %v856.859 = getelementptr i8, i8 addrspace(1)* %v856.858, i64 32768
;?   %v856.860 = bitcast i8 addrspace(1)* %v856.859 to <12 x i16> addrspace(1)*
;?   %v856.861 = load <12 x i16>, <12 x i16> addrspace(1)* %v856.860, align 2
;?   %v856 = bitcast <12 x i16> %v856.861 to <12 x i16>
;?   %v863.864 = mul i64 %row, 64
;?   %v863.865 = getelementptr i8, i8 addrspace(1)* %in, i64 %v863.864
;?   %v863.866 = getelementptr i8, i8 addrspace(1)* %v863.865, i64 36864
;?   %v863.867 = bitcast i8 addrspace(1)* %v863.866 to <32 x i16> addrspace(1)*
;?   %v863.868 = load <32 x i16>, <32 x i16> addrspace(1)* %v863.867, align 2
;?   %v863 = bitcast <32 x i16> %v863.868 to <32 x i16>
;?   %v865.882 = mul i64 %row, 4
;?   %v865.883 = getelementptr i8, i8 addrspace(1)* %in, i64 %v865.882
;?   %v865.884 = getelementptr i8, i8 addrspace(1)* %v865.883, i64 172032
;?   %v865.885 = bitcast i8 addrspace(1)* %v865.884 to float addrspace(1)*
;?   %v865.886 = load float, float addrspace(1)* %v865.885, align 4
;?   %v865 = bitcast float %v865.886 to float
;?   %v882.883 = mul i64 %row, 64
;?   %v882.884 = getelementptr i8, i8 addrspace(1)* %in, i64 %v882.883
;?   %v882.885 = getelementptr i8, i8 addrspace(1)* %v882.884, i64 45056
;?   %v882.886 = bitcast i8 addrspace(1)* %v882.885 to <32 x i16> addrspace(1)*
;?   %v882.887 = load <32 x i16>, <32 x i16> addrspace(1)* %v882.886, align 2
;?   %v882 = bitcast <32 x i16> %v882.887 to <32 x i16>
;?   %v909.913 = mul i64 %row, 64
;?   %v909.914 = getelementptr i8, i8 addrspace(1)* %in, i64 %v909.913
;?   %v909.915 = getelementptr i8, i8 addrspace(1)* %v909.914, i64 49152
;?   %v909.916 = bitcast i8 addrspace(1)* %v909.915 to <32 x i16> addrspace(1)*
;?   %v909.917 = load <32 x i16>, <32 x i16> addrspace(1)* %v909.916, align 2
;?   %v909 = bitcast <32 x i16> %v909.917 to <32 x i16>
;?   %v911.913 = mul i64 %row, 96
;?   %v911.914 = getelementptr i8, i8 addrspace(1)* %in, i64 %v911.913
;?   %v911.915 = getelementptr i8, i8 addrspace(1)* %v911.914, i64 118784
;?   %v911.916 = bitcast i8 addrspace(1)* %v911.915 to <12 x i64> addrspace(1)*
;?   %v911.917 = load <12 x i64>, <12 x i64> addrspace(1)* %v911.916, align 8
;?   %v911 = bitcast <12 x i64> %v911.917 to <12 x i64>
;?   %v913 = zext i16 %v793 to i32
;?   %v914 = and i32 %v913, 31
;?   %v915 = insertelement <32 x i64> <i64 0, i64 -3, i64 -6, i64 -9, i64 -12, i64 -15, i64 -18, i64 -21, i64 -24, i64 -27, i64 -30, i64 -33, i64 -36, i64 -39, i64 -42, i64 -45, i64 -48, i64 -51, i64 -54, i64 -57, i64 -60, i64 -63, i64 -66, i64 -69, i64 -72, i64 -75, i64 -78, i64 -81, i64 -84, i64 -87, i64 -90, i64 -93>, i64 0, i32 %v914
;?   %v916.917 = mul i64 %row, 96
;?   %v916.918 = getelementptr i8, i8 addrspace(1)* %in, i64 %v916.917
;?   %v916.919 = getelementptr i8, i8 addrspace(1)* %v916.918, i64 126976
;?   %v916.920 = bitcast i8 addrspace(1)* %v916.919 to <12 x i64> addrspace(1)*
;?   %v916.921 = load <12 x i64>, <12 x i64> addrspace(1)* %v916.920, align 8
;?   %v916 = bitcast <12 x i64> %v916.921 to <12 x i64>
;?   %v966.972 = mul i64 %row, 96
;?   %v966.973 = getelementptr i8, i8 addrspace(1)* %in, i64 %v966.972
;?   %v966.974 = getelementptr i8, i8 addrspace(1)* %v966.973, i64 98304
;?   %v966.975 = bitcast i8 addrspace(1)* %v966.974 to <12 x i64> addrspace(1)*
;?   %v966.976 = load <12 x i64>, <12 x i64> addrspace(1)* %v966.975, align 8
;?   %v966 = bitcast <12 x i64> %v966.976 to <12 x i64>
;?   %v967.972 = mul i64 %row, 96
;?   %v967.973 = getelementptr i8, i8 addrspace(1)* %in, i64 %v967.972
;?   %v967.974 = getelementptr i8, i8 addrspace(1)* %v967.973, i64 102400
;?   %v967.975 = bitcast i8 addrspace(1)* %v967.974 to <12 x i64> addrspace(1)*
;?   %v967.976 = load <12 x i64>, <12 x i64> addrspace(1)* %v967.975, align 8
;?   %v967 = bitcast <12 x i64> %v967.976 to <12 x i64>
;?   %v968.972 = mul i64 %row, 96
;?   %v968.973 = getelementptr i8, i8 addrspace(1)* %in, i64 %v968.972
;?   %v968.974 = getelementptr i8, i8 addrspace(1)* %v968.973, i64 106496
;?   %v968.975 = bitcast i8 addrspace(1)* %v968.974 to <12 x i64> addrspace(1)*
;?   %v968.976 = load <12 x i64>, <12 x i64> addrspace(1)* %v968.975, align 8
;?   %v968 = bitcast <12 x i64> %v968.976 to <12 x i64>
;?   %v970.972 = mul i64 %row, 8
;?   %v970.973 = getelementptr i8, i8 addrspace(1)* %in, i64 %v970.972
;?   %v970.974 = getelementptr i8, i8 addrspace(1)* %v970.973, i64 110592
;?   %v970.975 = bitcast i8 addrspace(1)* %v970.974 to i64 addrspace(1)*
;?   %v970.976 = load i64, i64 addrspace(1)* %v970.975, align 8
;?   %v970 = bitcast i64 %v970.976 to i64
;?   %v1044.1045 = mul i64 %row, 96
;?   %v1044.1046 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1044.1045
;?   %v1044.1047 = getelementptr i8, i8 addrspace(1)* %v1044.1046, i64 110592
;?   %v1044.1048 = bitcast i8 addrspace(1)* %v1044.1047 to <12 x i64> addrspace(1)*
;?   %v1044.1049 = load <12 x i64>, <12 x i64> addrspace(1)* %v1044.1048, align 8
;?   %v1044 = bitcast <12 x i64> %v1044.1049 to <12 x i64>
;?   %v1065 = mul i64 %row, 32
;?   %v1066 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1065
;?   %v1067 = getelementptr i8, i8 addrspace(1)* %v1066, i64 8192
;?   %v1068 = bitcast i8 addrspace(1)* %v1067 to <16 x i16> addrspace(1)*
;?   store <16 x i16> %v792, <16 x i16> addrspace(1)* %v1068, align 2
;?   %v1081 = mul i64 %row, 256
;?   %v1082 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1081
;?   %v1083 = getelementptr i8, i8 addrspace(1)* %v1082, i64 12288
;?   %v1084 = bitcast i8 addrspace(1)* %v1083 to <32 x i64> addrspace(1)*
;?   store <32 x i64> %v915, <32 x i64> addrspace(1)* %v1084, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

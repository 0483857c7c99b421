; mtl: %v649: element 458 is 0.0, not 1.0
; rows: 16
; result: 16 double a cell
; result: 16 double a cell
; result: 32 double %v486
; result: 32 i16 %v491
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x i16] undef
@variable16 = internal constant [8 x i16] [i16 0, i16 128, i16 7, i16 -32767, i16 -256, i16 -256, i16 0, i16 1]
@variable207 = internal global [16 x i16] [i16 1, i16 8192, i16 -256, i16 -32768, i16 -2, i16 -20355, i16 -32768, i16 -1, i16 1, i16 512, i16 15, i16 -20355, i16 2048, i16 0, i16 -32768, i16 -256]
@variable319 = internal constant [11 x i32] [i32 99, i32 0, i32 32768, i32 255, i32 2147483647, i32 0, i32 99, i32 0, i32 -65536, i32 65536, i32 2147483647]
@variable465 = internal global [16 x <16 x i32>] [<16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128>, <16 x i32> <i32 -803819395, i32 2135587861, i32 2147483647, i32 7, i32 65535, i32 -2, i32 3, i32 1, i32 31, i32 32768, i32 -2, i32 2135587861, i32 -2147483648, i32 1, i32 3, i32 3>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, <16 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>, <16 x i32> <i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536>, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>, <16 x i32> <i32 0, i32 -3, i32 -6, i32 -9, i32 -12, i32 -15, i32 -18, i32 -21, i32 -24, i32 -27, i32 -30, i32 -33, i32 -36, i32 -39, i32 -42, i32 -45>, <16 x i32> <i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647>, <16 x i32> <i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024>, <16 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456>, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>]
declare <16 x double> @llvm.masked.gather.v16f64.v16p1f64(<16 x double addrspace(1)*>, i32, <16 x i1>, <16 x double>)
declare <16 x double> @llvm.masked.load.v16f64.p1v16f64(<16 x double> addrspace(1)*, i32, <16 x i1>, <16 x double>)
declare <16 x double> @llvm.trunc.v16f64(<16 x double>)
declare <16 x i16> @llvm.masked.gather.v16i16.v16p1i16(<16 x i16 addrspace(1)*>, i32, <16 x i1>, <16 x i16>)
declare <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)*, i32, <16 x i1>, <16 x i32>)
declare <32 x double> @llvm.trunc.v32f64(<32 x double>)
declare <7 x double> @llvm.masked.gather.v7f64.v7p1f64(<7 x double addrspace(1)*>, i32, <7 x i1>, <7 x double>)
declare <7 x double> @llvm.trunc.v7f64(<7 x double>)
declare <7 x i16> @llvm.masked.load.v7i16.p1v7i16(<7 x i16> addrspace(1)*, i32, <7 x i1>, <7 x i16>)
declare double @llvm.trunc.f64(double)
declare double @llvm.vector.reduce.fadd.v16f64(double, <16 x double>)
declare double @llvm.vector.reduce.fadd.v7f64(double, <7 x double>)
define internal {<14 x i16>, <14 x i1>} @helper43(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<16 x double>, double}* byval({<16 x double>, double}) %given) noinline {
entry:
  %v44 = load {<16 x double>, double}, {<16 x double>, double}* %given
  store {<16 x double>, double} zeroinitializer, {<16 x double>, double}* %given
  %v45 = extractvalue {<16 x double>, double} %v44, 0
  %v46 = extractvalue {<16 x double>, double} %v44, 1
  %v96.101 = mul i64 %row, 8
  %v96.102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v96.101
  %v96.103 = getelementptr i8, i8 addrspace(1)* %v96.102, i64 212992
  %v96.104 = bitcast i8 addrspace(1)* %v96.103 to double addrspace(1)*
  %v96.105 = load double, double addrspace(1)* %v96.104, align 8
  %v96 = bitcast double %v96.105 to double
  %v97.101 = mul i64 %row, 128
  %v97.102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v97.101
  %v97.103 = getelementptr i8, i8 addrspace(1)* %v97.102, i64 217088
  %v97.104 = bitcast i8 addrspace(1)* %v97.103 to <16 x double> addrspace(1)*
  %v97.105 = load <16 x double>, <16 x double> addrspace(1)* %v97.104, align 8
  %v97 = bitcast <16 x double> %v97.105 to <16 x double>
  %v99.101 = mul i64 %row, 56
  %v99.102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.101
  %v99.103 = getelementptr i8, i8 addrspace(1)* %v99.102, i64 221184
  %v99.104 = bitcast i8 addrspace(1)* %v99.103 to <7 x double> addrspace(1)*
  %v99.105 = load <7 x double>, <7 x double> addrspace(1)* %v99.104, align 8
  %v99 = bitcast <7 x double> %v99.105 to <7 x double>
  %v101.102 = mul i64 %row, 56
  %v101.103 = getelementptr i8, i8 addrspace(1)* %in, i64 %v101.102
  %v101.104 = getelementptr i8, i8 addrspace(1)* %v101.103, i64 204800
  %v101.105 = bitcast i8 addrspace(1)* %v101.104 to <7 x double> addrspace(1)*
  %v101.106 = load <7 x double>, <7 x double> addrspace(1)* %v101.105, align 8
  %v101 = bitcast <7 x double> %v101.106 to <7 x double>
  %v121.122 = mul i64 %row, 32
  %v121.123 = getelementptr i8, i8 addrspace(1)* %in, i64 %v121.122
  %v121.124 = getelementptr i8, i8 addrspace(1)* %v121.123, i64 45056
  %v121.125 = bitcast i8 addrspace(1)* %v121.124 to <16 x i16> addrspace(1)*
  %v121.126 = load <16 x i16>, <16 x i16> addrspace(1)* %v121.125, align 2
  %v121 = bitcast <16 x i16> %v121.126 to <16 x i16>
  %v122.123 = mul i64 %row, 32
  %v122.124 = getelementptr i8, i8 addrspace(1)* %in, i64 %v122.123
  %v122.125 = getelementptr i8, i8 addrspace(1)* %v122.124, i64 49152
  %v122.126 = bitcast i8 addrspace(1)* %v122.125 to <16 x i16> addrspace(1)*
  %v122.127 = load <16 x i16>, <16 x i16> addrspace(1)* %v122.126, align 2
  %v122 = bitcast <16 x i16> %v122.127 to <16 x i16>
  %v141.142 = mul i64 %row, 64
  %v141.143 = getelementptr i8, i8 addrspace(1)* %in, i64 %v141.142
  %v141.144 = getelementptr i8, i8 addrspace(1)* %v141.143, i64 86016
  %v141.145 = bitcast i8 addrspace(1)* %v141.144 to <16 x i32> addrspace(1)*
  %v141.146 = load <16 x i32>, <16 x i32> addrspace(1)* %v141.145, align 4
  %v141 = bitcast <16 x i32> %v141.146 to <16 x i32>
  %v142 = mul i64 %row, 28
  %v143 = getelementptr i8, i8 addrspace(1)* %in, i64 %v142
  %v144 = getelementptr i8, i8 addrspace(1)* %v143, i64 45296
  %v145 = bitcast i8 addrspace(1)* %v144 to <14 x i16> addrspace(1)*
  %v146 = load <14 x i16>, <14 x i16> addrspace(1)* %v145, align 2
  %v147 = mul i64 %row, 14
  %v148 = getelementptr i8, i8 addrspace(1)* %in, i64 %v147
  %v149 = getelementptr i8, i8 addrspace(1)* %v148, i64 8477
  %v150 = bitcast i8 addrspace(1)* %v149 to <14 x i8> addrspace(1)*
  %v151 = load <14 x i8>, <14 x i8> addrspace(1)* %v150, align 1
  %v152 = icmp sgt <14 x i8> %v151, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v153 = insertvalue {<14 x i16>, <14 x i1>} undef, <14 x i16> %v146, 0
  %v154 = insertvalue {<14 x i16>, <14 x i1>} %v153, <14 x i1> %v152, 1
  ret {<14 x i16>, <14 x i1>} %v154
}
define internal {<16 x double>} @helper170(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<14 x i1>, <14 x i1>} %given) noinline {
entry:
  %v171 = extractvalue {<14 x i1>, <14 x i1>} %given, 0
  %v172 = extractvalue {<14 x i1>, <14 x i1>} %given, 1
  %v182.183 = mul i64 %row, 128
  %v182.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v182.183
  %v182.185 = getelementptr i8, i8 addrspace(1)* %v182.184, i64 225280
  %v182.186 = bitcast i8 addrspace(1)* %v182.185 to <16 x double> addrspace(1)*
  %v182.187 = load <16 x double>, <16 x double> addrspace(1)* %v182.186, align 8
  %v182 = bitcast <16 x double> %v182.187 to <16 x double>
  %v193.195 = mul i64 %row, 14
  %v193.196 = getelementptr i8, i8 addrspace(1)* %in, i64 %v193.195
  %v193.197 = getelementptr i8, i8 addrspace(1)* %v193.196, i64 0
  %v193.198 = bitcast i8 addrspace(1)* %v193.197 to <14 x i8> addrspace(1)*
  %v193.199 = load <14 x i8>, <14 x i8> addrspace(1)* %v193.198, align 1
  %v193.200 = icmp sgt <14 x i8> %v193.199, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v193 = bitcast <14 x i1> %v193.200 to <14 x i1>
  %v194.195 = mul i64 %row, 128
  %v194.196 = getelementptr i8, i8 addrspace(1)* %in, i64 %v194.195
  %v194.197 = getelementptr i8, i8 addrspace(1)* %v194.196, i64 200704
  %v194.198 = bitcast i8 addrspace(1)* %v194.197 to <16 x double> addrspace(1)*
  %v194.199 = load <16 x double>, <16 x double> addrspace(1)* %v194.198, align 8
  %v194 = bitcast <16 x double> %v194.199 to <16 x double>
  %v201.202 = mul i64 %row, 16
  %v201.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201.202
  %v201.204 = getelementptr i8, i8 addrspace(1)* %v201.203, i64 8192
  %v201.205 = bitcast i8 addrspace(1)* %v201.204 to <16 x i8> addrspace(1)*
  %v201.206 = load <16 x i8>, <16 x i8> addrspace(1)* %v201.205, align 1
  %v201.207 = icmp sgt <16 x i8> %v201.206, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v201 = bitcast <16 x i1> %v201.207 to <16 x i1>
  %v206.207 = mul i64 %row, 32
  %v206.208 = getelementptr i8, i8 addrspace(1)* %in, i64 %v206.207
  %v206.209 = getelementptr i8, i8 addrspace(1)* %v206.208, i64 45056
  %v206.210 = bitcast i8 addrspace(1)* %v206.209 to <16 x i16> addrspace(1)*
  %v206.211 = load <16 x i16>, <16 x i16> addrspace(1)* %v206.210, align 2
  %v206 = bitcast <16 x i16> %v206.211 to <16 x i16>
  %v209.215 = mul i64 %row, 2
  %v209.216 = getelementptr i8, i8 addrspace(1)* %in, i64 %v209.215
  %v209.217 = getelementptr i8, i8 addrspace(1)* %v209.216, i64 49152
  %v209.218 = bitcast i8 addrspace(1)* %v209.217 to i16 addrspace(1)*
  %v209.219 = load i16, i16 addrspace(1)* %v209.218, align 2
  %v209 = bitcast i16 %v209.219 to i16
  %v215 = insertvalue {<16 x double>} undef, <16 x double> %v182, 0
  ret {<16 x double>} %v215
}
define internal {double, <16 x double>} @helper52(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<7 x double>, <16 x double>}* byval({<7 x double>, <16 x double>}) %given)  {
entry:
  %v53 = load {<7 x double>, <16 x double>}, {<7 x double>, <16 x double>}* %given
  store {<7 x double>, <16 x double>} zeroinitializer, {<7 x double>, <16 x double>}* %given
  %v54 = extractvalue {<7 x double>, <16 x double>} %v53, 0
  %v55 = extractvalue {<7 x double>, <16 x double>} %v53, 1
  %v56.57 = mul i64 %row, 128
  %v56.58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56.57
  %v56.59 = getelementptr i8, i8 addrspace(1)* %v56.58, i64 217088
  %v56.60 = bitcast i8 addrspace(1)* %v56.59 to <16 x double> addrspace(1)*
  %v56.61 = load <16 x double>, <16 x double> addrspace(1)* %v56.60, align 8
  %v56 = bitcast <16 x double> %v56.61 to <16 x double>
  %v62.63 = mul i64 %row, 8
  %v62.64 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62.63
  %v62.65 = getelementptr i8, i8 addrspace(1)* %v62.64, i64 221184
  %v62.66 = bitcast i8 addrspace(1)* %v62.65 to double addrspace(1)*
  %v62.67 = load double, double addrspace(1)* %v62.66, align 8
  %v62 = bitcast double %v62.67 to double
  %v63.64 = mul i64 %row, 8
  %v63.65 = getelementptr i8, i8 addrspace(1)* %in, i64 %v63.64
  %v63.66 = getelementptr i8, i8 addrspace(1)* %v63.65, i64 225280
  %v63.67 = bitcast i8 addrspace(1)* %v63.66 to double addrspace(1)*
  %v63.68 = load double, double addrspace(1)* %v63.67, align 8
  %v63 = bitcast double %v63.68 to double
  %v83.84 = mul i64 %row, 56
  %v83.85 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83.84
  %v83.86 = getelementptr i8, i8 addrspace(1)* %v83.85, i64 196608
  %v83.87 = bitcast i8 addrspace(1)* %v83.86 to <7 x double> addrspace(1)*
  %v83.88 = load <7 x double>, <7 x double> addrspace(1)* %v83.87, align 8
  %v83 = bitcast <7 x double> %v83.88 to <7 x double>
  %v89.90 = mul i64 %row, 8
  %v89.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.90
  %v89.92 = getelementptr i8, i8 addrspace(1)* %v89.91, i64 200704
  %v89.93 = bitcast i8 addrspace(1)* %v89.92 to double addrspace(1)*
  %v89.94 = load double, double addrspace(1)* %v89.93, align 8
  %v89 = bitcast double %v89.94 to double
  %v90 = insertvalue {double, <16 x double>} undef, double %v89, 0
  %v91 = insertvalue {double, <16 x double>} %v90, <16 x double> %v56, 1
  ret {double, <16 x double>} %v91
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 128
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x double> addrspace(1)*
  %v5 = mul i64 %row, 128
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x double> addrspace(1)*
  %v10 = getelementptr [16 x i16], [16 x i16] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 2
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 53682
  %v14 = bitcast i8 addrspace(1)* %v13 to i16 addrspace(1)*
  %v15 = load i16, i16 addrspace(1)* %v14, align 2
  store i16 %v15, i16 addrspace(3)* %v10, align 2
  %v25.26 = mul i64 %row, 2
  %v25.27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25.26
  %v25.28 = getelementptr i8, i8 addrspace(1)* %v25.27, i64 32768
  %v25.29 = bitcast i8 addrspace(1)* %v25.28 to i16 addrspace(1)*
  %v25.30 = load i16, i16 addrspace(1)* %v25.29, align 2
  %v25 = bitcast i16 %v25.30 to i16
  %v26.27 = mul i64 %row, 28
  %v26.28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26.27
  %v26.29 = getelementptr i8, i8 addrspace(1)* %v26.28, i64 36864
  %v26.30 = bitcast i8 addrspace(1)* %v26.29 to <14 x i16> addrspace(1)*
  %v26.31 = load <14 x i16>, <14 x i16> addrspace(1)* %v26.30, align 2
  %v26 = bitcast <14 x i16> %v26.31 to <14 x i16>
  %v32.33 = mul i64 %row, 14
  %v32.34 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32.33
  %v32.35 = getelementptr i8, i8 addrspace(1)* %v32.34, i64 8192
  %v32.36 = bitcast i8 addrspace(1)* %v32.35 to <14 x i8> addrspace(1)*
  %v32.37 = load <14 x i8>, <14 x i8> addrspace(1)* %v32.36, align 1
  %v32.38 = icmp sgt <14 x i8> %v32.37, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v32 = bitcast <14 x i1> %v32.38 to <14 x i1>
  %v159.164 = mul i64 %row, 28
  %v159.165 = getelementptr i8, i8 addrspace(1)* %in, i64 %v159.164
  %v159.166 = getelementptr i8, i8 addrspace(1)* %v159.165, i64 45056
  %v159.167 = bitcast i8 addrspace(1)* %v159.166 to <14 x i16> addrspace(1)*
  %v159.168 = load <14 x i16>, <14 x i16> addrspace(1)* %v159.167, align 2
  %v159 = bitcast <14 x i16> %v159.168 to <14 x i16>
  %v160.164 = mul i64 %row, 14
  %v160.165 = getelementptr i8, i8 addrspace(1)* %in, i64 %v160.164
  %v160.166 = getelementptr i8, i8 addrspace(1)* %v160.165, i64 16384
  %v160.167 = bitcast i8 addrspace(1)* %v160.166 to <14 x i8> addrspace(1)*
  %v160.168 = load <14 x i8>, <14 x i8> addrspace(1)* %v160.167, align 1
  %v160.169 = icmp sgt <14 x i8> %v160.168, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v160 = bitcast <14 x i1> %v160.169 to <14 x i1>
  %v162.164 = mul i64 %row, 128
  %v162.165 = getelementptr i8, i8 addrspace(1)* %in, i64 %v162.164
  %v162.166 = getelementptr i8, i8 addrspace(1)* %v162.165, i64 217088
  %v162.167 = bitcast i8 addrspace(1)* %v162.166 to <16 x double> addrspace(1)*
  %v162.168 = load <16 x double>, <16 x double> addrspace(1)* %v162.167, align 8
  %v162 = bitcast <16 x double> %v162.168 to <16 x double>
  %v219.220 = mul i64 %row, 128
  %v219.221 = getelementptr i8, i8 addrspace(1)* %in, i64 %v219.220
  %v219.222 = getelementptr i8, i8 addrspace(1)* %v219.221, i64 221184
  %v219.223 = bitcast i8 addrspace(1)* %v219.222 to <16 x double> addrspace(1)*
  %v219.224 = load <16 x double>, <16 x double> addrspace(1)* %v219.223, align 8
  %v219 = bitcast <16 x double> %v219.224 to <16 x double>
  %v220 = shufflevector <16 x double> %v219, <16 x double> poison, <32 x i32> <i32 4, i32 1, i32 11, i32 5, i32 7, i32 3, i32 3, i32 4, i32 14, i32 12, i32 0, i32 7, i32 14, i32 0, i32 13, i32 12, i32 1, i32 7, i32 0, i32 5, i32 6, i32 8, i32 11, i32 1, i32 11, i32 5, i32 15, i32 7, i32 8, i32 0, i32 13, i32 7>
  %v231.232 = mul i64 %row, 14
  %v231.233 = getelementptr i8, i8 addrspace(1)* %in, i64 %v231.232
  %v231.234 = getelementptr i8, i8 addrspace(1)* %v231.233, i64 57344
  %v231.235 = bitcast i8 addrspace(1)* %v231.234 to <7 x i16> addrspace(1)*
  %v231.236 = load <7 x i16>, <7 x i16> addrspace(1)* %v231.235, align 2
  %v231 = bitcast <7 x i16> %v231.236 to <7 x i16>
  %v232.233 = mul i64 %row, 256
  %v232.234 = getelementptr i8, i8 addrspace(1)* %in, i64 %v232.233
  %v232.235 = getelementptr i8, i8 addrspace(1)* %v232.234, i64 225280
  %v232.236 = bitcast i8 addrspace(1)* %v232.235 to <32 x double> addrspace(1)*
  %v232.237 = load <32 x double>, <32 x double> addrspace(1)* %v232.236, align 8
  %v232 = bitcast <32 x double> %v232.237 to <32 x double>
  %v233.234 = mul i64 %row, 128
  %v233.235 = getelementptr i8, i8 addrspace(1)* %in, i64 %v233.234
  %v233.236 = getelementptr i8, i8 addrspace(1)* %v233.235, i64 196608
  %v233.237 = bitcast i8 addrspace(1)* %v233.236 to <16 x double> addrspace(1)*
  %v233.238 = load <16 x double>, <16 x double> addrspace(1)* %v233.237, align 8
  %v233 = bitcast <16 x double> %v233.238 to <16 x double>
  %v253.255 = mul i64 %row, 4
  %v253.256 = getelementptr i8, i8 addrspace(1)* %in, i64 %v253.255
  %v253.257 = getelementptr i8, i8 addrspace(1)* %v253.256, i64 69632
  %v253.258 = bitcast i8 addrspace(1)* %v253.257 to i32 addrspace(1)*
  %v253.259 = load i32, i32 addrspace(1)* %v253.258, align 4
  %v253 = bitcast i32 %v253.259 to i32
  %v254.255 = mul i64 %row, 256
  %v254.256 = getelementptr i8, i8 addrspace(1)* %in, i64 %v254.255
  %v254.257 = getelementptr i8, i8 addrspace(1)* %v254.256, i64 204800
  %v254.258 = bitcast i8 addrspace(1)* %v254.257 to <32 x double> addrspace(1)*
  %v254.259 = load <32 x double>, <32 x double> addrspace(1)* %v254.258, align 8
  %v254 = bitcast <32 x double> %v254.259 to <32 x double>
  %v270.271 = mul i64 %row, 128
  %v270.272 = getelementptr i8, i8 addrspace(1)* %in, i64 %v270.271
  %v270.273 = getelementptr i8, i8 addrspace(1)* %v270.272, i64 208896
  %v270.274 = bitcast i8 addrspace(1)* %v270.273 to <16 x double> addrspace(1)*
  %v270.275 = load <16 x double>, <16 x double> addrspace(1)* %v270.274, align 8
  %v270 = bitcast <16 x double> %v270.275 to <16 x double>
  %v271 = call <32 x double> @llvm.trunc.v32f64(<32 x double> <double 0x0000000000000000, double 0x3FB999999999999A, double 0x3FC999999999999A, double 0x3FD3333333333334, double 0x3FD999999999999A, double 0x3FE0000000000000, double 0x3FE3333333333334, double 0x3FE6666666666667, double 0x3FE999999999999A, double 0x3FECCCCCCCCCCCCD, double 0x3FF0000000000000, double 0x3FF199999999999A, double 0x3FF3333333333334, double 0x3FF4CCCCCCCCCCCD, double 0x3FF6666666666667, double 0x3FF8000000000000, double 0x3FF999999999999A, double 0x3FFB333333333334, double 0x3FFCCCCCCCCCCCCD, double 0x3FFE666666666667, double 0x4000000000000000, double 0x4000CCCCCCCCCCCD, double 0x400199999999999A, double 0x4002666666666667, double 0x4003333333333334, double 0x4004000000000000, double 0x4004CCCCCCCCCCCD, double 0x400599999999999A, double 0x4006666666666667, double 0x4007333333333334, double 0x4008000000000000, double 0x4008CCCCCCCCCCCD>)
  %v272 = shufflevector <32 x double> %v220, <32 x double> %v271, <32 x i32> <i32 32, i32 33, i32 2, i32 35, i32 36, i32 5, i32 6, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 14, i32 47, i32 48, i32 17, i32 18, i32 19, i32 52, i32 21, i32 54, i32 23, i32 24, i32 25, i32 58, i32 27, i32 60, i32 29, i32 62, i32 63>
  %v273 = zext i16 %v25 to i32
  %v274 = urem i32 %v273, 6
  %v275 = zext i32 %v274 to i64
  switch i64 %v275, label %default280 [ i64 0, label %case276 i64 1, label %case277 i64 2, label %case278 i64 3, label %case279 i64 4, label %case276 i64 5, label %case277 ]
case276:
  %v301.302 = mul i64 %row, 56
  %v301.303 = getelementptr i8, i8 addrspace(1)* %in, i64 %v301.302
  %v301.304 = getelementptr i8, i8 addrspace(1)* %v301.303, i64 225280
  %v301.305 = bitcast i8 addrspace(1)* %v301.304 to <7 x double> addrspace(1)*
  %v301.306 = load <7 x double>, <7 x double> addrspace(1)* %v301.305, align 8
  %v301 = bitcast <7 x double> %v301.306 to <7 x double>
  %v343.346 = mul i64 %row, 256
  %v343.347 = getelementptr i8, i8 addrspace(1)* %in, i64 %v343.346
  %v343.348 = getelementptr i8, i8 addrspace(1)* %v343.347, i64 196608
  %v343.349 = bitcast i8 addrspace(1)* %v343.348 to <32 x double> addrspace(1)*
  %v343.350 = load <32 x double>, <32 x double> addrspace(1)* %v343.349, align 8
  %v343 = bitcast <32 x double> %v343.350 to <32 x double>
  %v344.346 = mul i64 %row, 256
  %v344.347 = getelementptr i8, i8 addrspace(1)* %in, i64 %v344.346
  %v344.348 = getelementptr i8, i8 addrspace(1)* %v344.347, i64 200704
  %v344.349 = bitcast i8 addrspace(1)* %v344.348 to <32 x double> addrspace(1)*
  %v344.350 = load <32 x double>, <32 x double> addrspace(1)* %v344.349, align 8
  %v344 = bitcast <32 x double> %v344.350 to <32 x double>
  %v345.346 = mul i64 %row, 256
  %v345.347 = getelementptr i8, i8 addrspace(1)* %in, i64 %v345.346
  %v345.348 = getelementptr i8, i8 addrspace(1)* %v345.347, i64 204800
  %v345.349 = bitcast i8 addrspace(1)* %v345.348 to <32 x double> addrspace(1)*
  %v345.350 = load <32 x double>, <32 x double> addrspace(1)* %v345.349, align 8
  %v345 = bitcast <32 x double> %v345.350 to <32 x double>
  %v346.347 = mul i64 %row, 8
  %v346.348 = getelementptr i8, i8 addrspace(1)* %in, i64 %v346.347
  %v346.349 = getelementptr i8, i8 addrspace(1)* %v346.348, i64 200704
  %v346.350 = bitcast i8 addrspace(1)* %v346.349 to double addrspace(1)*
  %v346.351 = load double, double addrspace(1)* %v346.350, align 8
  %v346 = bitcast double %v346.351 to double
  %v356.357 = mul i64 %row, 128
  %v356.358 = getelementptr i8, i8 addrspace(1)* %in, i64 %v356.357
  %v356.359 = getelementptr i8, i8 addrspace(1)* %v356.358, i64 204800
  %v356.360 = bitcast i8 addrspace(1)* %v356.359 to <16 x double> addrspace(1)*
  %v356.361 = load <16 x double>, <16 x double> addrspace(1)* %v356.360, align 8
  %v356 = bitcast <16 x double> %v356.361 to <16 x double>
  br label %join281
case277:
  %v361.362 = mul i64 %row, 64
  %v361.363 = getelementptr i8, i8 addrspace(1)* %in, i64 %v361.362
  %v361.364 = getelementptr i8, i8 addrspace(1)* %v361.363, i64 77824
  %v361.365 = bitcast i8 addrspace(1)* %v361.364 to <16 x i32> addrspace(1)*
  %v361.366 = load <16 x i32>, <16 x i32> addrspace(1)* %v361.365, align 4
  %v361 = bitcast <16 x i32> %v361.366 to <16 x i32>
  %v365.366 = mul i64 %row, 64
  %v365.367 = getelementptr i8, i8 addrspace(1)* %in, i64 %v365.366
  %v365.368 = getelementptr i8, i8 addrspace(1)* %v365.367, i64 81920
  %v365.369 = bitcast i8 addrspace(1)* %v365.368 to <16 x i32> addrspace(1)*
  %v365.370 = load <16 x i32>, <16 x i32> addrspace(1)* %v365.369, align 4
  %v365 = bitcast <16 x i32> %v365.370 to <16 x i32>
  %v369.370 = mul i64 %row, 64
  %v369.371 = getelementptr i8, i8 addrspace(1)* %in, i64 %v369.370
  %v369.372 = getelementptr i8, i8 addrspace(1)* %v369.371, i64 86016
  %v369.373 = bitcast i8 addrspace(1)* %v369.372 to <16 x i32> addrspace(1)*
  %v369.374 = load <16 x i32>, <16 x i32> addrspace(1)* %v369.373, align 4
  %v369 = bitcast <16 x i32> %v369.374 to <16 x i32>
  %v370.371 = mul i64 %row, 64
  %v370.372 = getelementptr i8, i8 addrspace(1)* %in, i64 %v370.371
  %v370.373 = getelementptr i8, i8 addrspace(1)* %v370.372, i64 90112
  %v370.374 = bitcast i8 addrspace(1)* %v370.373 to <16 x i32> addrspace(1)*
  %v370.375 = load <16 x i32>, <16 x i32> addrspace(1)* %v370.374, align 4
  %v370 = bitcast <16 x i32> %v370.375 to <16 x i32>
  br label %join281
case278:
  %v376.377 = mul i64 %row, 32
  %v376.378 = getelementptr i8, i8 addrspace(1)* %in, i64 %v376.377
  %v376.379 = getelementptr i8, i8 addrspace(1)* %v376.378, i64 28672
  %v376.380 = bitcast i8 addrspace(1)* %v376.379 to <32 x i8> addrspace(1)*
  %v376.381 = load <32 x i8>, <32 x i8> addrspace(1)* %v376.380, align 1
  %v376.382 = icmp sgt <32 x i8> %v376.381, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v376 = bitcast <32 x i1> %v376.382 to <32 x i1>
  %v387.388 = mul i64 %row, 256
  %v387.389 = getelementptr i8, i8 addrspace(1)* %in, i64 %v387.388
  %v387.390 = getelementptr i8, i8 addrspace(1)* %v387.389, i64 196608
  %v387.391 = bitcast i8 addrspace(1)* %v387.390 to <32 x double> addrspace(1)*
  %v387.392 = load <32 x double>, <32 x double> addrspace(1)* %v387.391, align 8
  %v387 = bitcast <32 x double> %v387.392 to <32 x double>
  %v412.414 = mul i64 %row, 256
  %v412.415 = getelementptr i8, i8 addrspace(1)* %in, i64 %v412.414
  %v412.416 = getelementptr i8, i8 addrspace(1)* %v412.415, i64 200704
  %v412.417 = bitcast i8 addrspace(1)* %v412.416 to <32 x double> addrspace(1)*
  %v412.418 = load <32 x double>, <32 x double> addrspace(1)* %v412.417, align 8
  %v412 = bitcast <32 x double> %v412.418 to <32 x double>
  %v413.414 = mul i64 %row, 256
  %v413.415 = getelementptr i8, i8 addrspace(1)* %in, i64 %v413.414
  %v413.416 = getelementptr i8, i8 addrspace(1)* %v413.415, i64 204800
  %v413.417 = bitcast i8 addrspace(1)* %v413.416 to <32 x double> addrspace(1)*
  %v413.418 = load <32 x double>, <32 x double> addrspace(1)* %v413.417, align 8
  %v413 = bitcast <32 x double> %v413.418 to <32 x double>
  %v414 = mul i64 %row, 256
  %v415 = getelementptr i8, i8 addrspace(1)* %in, i64 %v414
  %v416 = getelementptr i8, i8 addrspace(1)* %v415, i64 217088
  %v417 = bitcast i8 addrspace(1)* %v416 to <32 x double> addrspace(1)*
  %v418 = load <32 x double>, <32 x double> addrspace(1)* %v417, align 8
  br label %join281
case279:
  %v419.420 = mul i64 %row, 128
  %v419.421 = getelementptr i8, i8 addrspace(1)* %in, i64 %v419.420
  %v419.422 = getelementptr i8, i8 addrspace(1)* %v419.421, i64 221184
  %v419.423 = bitcast i8 addrspace(1)* %v419.422 to <16 x double> addrspace(1)*
  %v419.424 = load <16 x double>, <16 x double> addrspace(1)* %v419.423, align 8
  %v419 = bitcast <16 x double> %v419.424 to <16 x double>
  %v420.421 = mul i64 %row, 16
  %v420.422 = getelementptr i8, i8 addrspace(1)* %in, i64 %v420.421
  %v420.423 = getelementptr i8, i8 addrspace(1)* %v420.422, i64 28672
  %v420.424 = bitcast i8 addrspace(1)* %v420.423 to <16 x i8> addrspace(1)*
  %v420.425 = load <16 x i8>, <16 x i8> addrspace(1)* %v420.424, align 1
  %v420.426 = icmp sgt <16 x i8> %v420.425, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v420 = bitcast <16 x i1> %v420.426 to <16 x i1>
  %v426.427 = mul i64 %row, 8
  %v426.428 = getelementptr i8, i8 addrspace(1)* %in, i64 %v426.427
  %v426.429 = getelementptr i8, i8 addrspace(1)* %v426.428, i64 196608
  %v426.430 = bitcast i8 addrspace(1)* %v426.429 to double addrspace(1)*
  %v426.431 = load double, double addrspace(1)* %v426.430, align 8
  %v426 = bitcast double %v426.431 to double
  %v427.428 = mul i64 %row, 8
  %v427.429 = getelementptr i8, i8 addrspace(1)* %in, i64 %v427.428
  %v427.430 = getelementptr i8, i8 addrspace(1)* %v427.429, i64 200704
  %v427.431 = bitcast i8 addrspace(1)* %v427.430 to double addrspace(1)*
  %v427.432 = load double, double addrspace(1)* %v427.431, align 8
  %v427 = bitcast double %v427.432 to double
  %v434.435 = mul i64 %row, 16
  %v434.436 = getelementptr i8, i8 addrspace(1)* %in, i64 %v434.435
  %v434.437 = getelementptr i8, i8 addrspace(1)* %v434.436, i64 8192
  %v434.438 = bitcast i8 addrspace(1)* %v434.437 to <16 x i8> addrspace(1)*
  %v434.439 = load <16 x i8>, <16 x i8> addrspace(1)* %v434.438, align 1
  %v434.440 = icmp sgt <16 x i8> %v434.439, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v434 = bitcast <16 x i1> %v434.440 to <16 x i1>
  br label %join281
default280:
  unreachable
join281:
  %v435 = phi <32 x double> [<double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000>, %case276], [%v271, %case277], [%v272, %case278], [%v271, %case279]
  %v436 = phi <32 x double> [%v345, %case276], [%v271, %case277], [%v418, %case278], [<double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>, %case279]
  %v442.443 = mul i64 %row, 256
  %v442.444 = getelementptr i8, i8 addrspace(1)* %in, i64 %v442.443
  %v442.445 = getelementptr i8, i8 addrspace(1)* %v442.444, i64 208896
  %v442.446 = bitcast i8 addrspace(1)* %v442.445 to <32 x double> addrspace(1)*
  %v442.447 = load <32 x double>, <32 x double> addrspace(1)* %v442.446, align 8
  %v442 = bitcast <32 x double> %v442.447 to <32 x double>
  %v443.444 = mul i64 %row, 256
  %v443.445 = getelementptr i8, i8 addrspace(1)* %in, i64 %v443.444
  %v443.446 = getelementptr i8, i8 addrspace(1)* %v443.445, i64 212992
  %v443.447 = bitcast i8 addrspace(1)* %v443.446 to <32 x double> addrspace(1)*
  %v443.448 = load <32 x double>, <32 x double> addrspace(1)* %v443.447, align 8
  %v443 = bitcast <32 x double> %v443.448 to <32 x double>
  %v444 = mul i64 %row, 1
  %v445 = getelementptr i8, i8 addrspace(1)* %in, i64 %v444
  %v446 = getelementptr i8, i8 addrspace(1)* %v445, i64 16590
  %v447 = bitcast i8 addrspace(1)* %v446 to i8 addrspace(1)*
  %v448 = load i8, i8 addrspace(1)* %v447, align 1
  %v449 = icmp sgt i8 %v448, 2
  br i1 %v449, label %on450, label %off451
off451:
  %v453.454 = mul i64 %row, 256
  %v453.455 = getelementptr i8, i8 addrspace(1)* %in, i64 %v453.454
  %v453.456 = getelementptr i8, i8 addrspace(1)* %v453.455, i64 221184
  %v453.457 = bitcast i8 addrspace(1)* %v453.456 to <32 x double> addrspace(1)*
  %v453.458 = load <32 x double>, <32 x double> addrspace(1)* %v453.457, align 8
  %v453 = bitcast <32 x double> %v453.458 to <32 x double>
  %v464.465 = mul i64 %row, 256
  %v464.466 = getelementptr i8, i8 addrspace(1)* %in, i64 %v464.465
  %v464.467 = getelementptr i8, i8 addrspace(1)* %v464.466, i64 225280
  %v464.468 = bitcast i8 addrspace(1)* %v464.467 to <32 x double> addrspace(1)*
  %v464.469 = load <32 x double>, <32 x double> addrspace(1)* %v464.468, align 8
  %v464 = bitcast <32 x double> %v464.469 to <32 x double>
  %v467.473 = mul i64 %row, 64
  %v467.474 = getelementptr i8, i8 addrspace(1)* %in, i64 %v467.473
  %v467.475 = getelementptr i8, i8 addrspace(1)* %v467.474, i64 65536
  %v467.476 = bitcast i8 addrspace(1)* %v467.475 to <16 x i32> addrspace(1)*
  %v467.477 = load <16 x i32>, <16 x i32> addrspace(1)* %v467.476, align 4
  %v467 = bitcast <16 x i32> %v467.477 to <16 x i32>
  %v478.479 = mul i64 %row, 16
  %v478.480 = getelementptr i8, i8 addrspace(1)* %in, i64 %v478.479
  %v478.481 = getelementptr i8, i8 addrspace(1)* %v478.480, i64 4096
  %v478.482 = bitcast i8 addrspace(1)* %v478.481 to <16 x i8> addrspace(1)*
  %v478.483 = load <16 x i8>, <16 x i8> addrspace(1)* %v478.482, align 1
  %v478.484 = icmp sgt <16 x i8> %v478.483, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v478 = bitcast <16 x i1> %v478.484 to <16 x i1>
  br label %join452
on450:
  %v479.480 = mul i64 %row, 1
  %v479.481 = getelementptr i8, i8 addrspace(1)* %in, i64 %v479.480
  %v479.482 = getelementptr i8, i8 addrspace(1)* %v479.481, i64 8192
  %v479.483 = bitcast i8 addrspace(1)* %v479.482 to i8 addrspace(1)*
  %v479.484 = load i8, i8 addrspace(1)* %v479.483, align 1
  %v479.485 = icmp sgt i8 %v479.484, 2
  %v479 = bitcast i1 %v479.485 to i1
  %v485.486 = mul i64 %row, 128
  %v485.487 = getelementptr i8, i8 addrspace(1)* %in, i64 %v485.486
  %v485.488 = getelementptr i8, i8 addrspace(1)* %v485.487, i64 208896
  %v485.489 = bitcast i8 addrspace(1)* %v485.488 to <16 x double> addrspace(1)*
  %v485.490 = load <16 x double>, <16 x double> addrspace(1)* %v485.489, align 8
  %v485 = bitcast <16 x double> %v485.490 to <16 x double>
  br label %join452
join452:
  %v486 = phi <32 x double> [%v464, %off451], [%v435, %on450]
  %v487 = fcmp ult <32 x double> %v436, <double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000>
  %v488 = fcmp oge <32 x double> %v436, <double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000>
  %v489 = or <32 x i1> %v487, %v488
  %v490 = select <32 x i1> %v489, <32 x double> <double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000>, <32 x double> %v436
  %v491 = fptoui <32 x double> %v490 to <32 x i16>
  %v513 = mul i64 %row, 256
  %v514 = getelementptr i8, i8 addrspace(1)* %out, i64 %v513
  %v515 = getelementptr i8, i8 addrspace(1)* %v514, i64 8192
  %v516 = bitcast i8 addrspace(1)* %v515 to <32 x double> addrspace(1)*
  store <32 x double> %v486, <32 x double> addrspace(1)* %v516, align 8
  %v517 = mul i64 %row, 64
  %v518 = getelementptr i8, i8 addrspace(1)* %out, i64 %v517
  %v519 = getelementptr i8, i8 addrspace(1)* %v518, i64 12288
  %v520 = bitcast i8 addrspace(1)* %v519 to <32 x i16> addrspace(1)*
  store <32 x i16> %v491, <32 x i16> addrspace(1)* %v520, align 2
  ret void
}

;? ; rows: 16
;? ; result: 16 double a cell
;? ; result: 16 double a cell
;? ; result: 32 double %v649
;? ; result: 32 i16 %v654
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x i16] undef
;? @variable16 = internal constant [8 x i16] [i16 0, i16 128, i16 7, i16 -32767, i16 -256, i16 -256, i16 0, i16 1]
;? @variable251 = internal global [16 x i16] [i16 1, i16 8192, i16 -256, i16 -32768, i16 -2, i16 -20355, i16 -32768, i16 -1, i16 1, i16 512, i16 15, i16 -20355, i16 2048, i16 0, i16 -32768, i16 -256]
;? @variable393 = internal constant [11 x i32] [i32 99, i32 0, i32 32768, i32 255, i32 2147483647, i32 0, i32 99, i32 0, i32 -65536, i32 65536, i32 2147483647]
;? @variable628 = internal global [16 x <16 x i32>] [<16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128, i32 -128>, <16 x i32> <i32 -803819395, i32 2135587861, i32 2147483647, i32 7, i32 65535, i32 -2, i32 3, i32 1, i32 31, i32 32768, i32 -2, i32 2135587861, i32 -2147483648, i32 1, i32 3, i32 3>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, <16 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>, <16 x i32> <i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536>, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>, <16 x i32> <i32 0, i32 -3, i32 -6, i32 -9, i32 -12, i32 -15, i32 -18, i32 -21, i32 -24, i32 -27, i32 -30, i32 -33, i32 -36, i32 -39, i32 -42, i32 -45>, <16 x i32> <i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647>, <16 x i32> <i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024>, <16 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456>, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>]
;? declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
;? declare <16 x double> @llvm.masked.gather.v16f64.v16p1f64(<16 x double addrspace(1)*>, i32, <16 x i1>, <16 x double>)
;? declare <16 x double> @llvm.masked.load.v16f64.p1v16f64(<16 x double> addrspace(1)*, i32, <16 x i1>, <16 x double>)
;? declare <16 x double> @llvm.trunc.v16f64(<16 x double>)
;? declare <16 x i16> @llvm.masked.gather.v16i16.v16p1i16(<16 x i16 addrspace(1)*>, i32, <16 x i1>, <16 x i16>)
;? declare <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)*, i32, <16 x i1>, <16 x i32>)
;? declare <32 x double> @llvm.fabs.v32f64(<32 x double>)
;? declare <32 x double> @llvm.trunc.v32f64(<32 x double>)
;? declare <7 x double> @llvm.fabs.v7f64(<7 x double>)
;? declare <7 x double> @llvm.masked.gather.v7f64.v7p1f64(<7 x double addrspace(1)*>, i32, <7 x i1>, <7 x double>)
;? declare <7 x double> @llvm.trunc.v7f64(<7 x double>)
;? declare <7 x i16> @llvm.masked.load.v7i16.p1v7i16(<7 x i16> addrspace(1)*, i32, <7 x i1>, <7 x i16>)
;? declare double @llvm.fabs.f64(double)
;? declare double @llvm.trunc.f64(double)
;? declare double @llvm.vector.reduce.fadd.v16f64(double, <16 x double>)
;? declare double @llvm.vector.reduce.fadd.v7f64(double, <7 x double>)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i1 @llvm.vector.reduce.or.v32i1(<32 x i1>)
;? declare i1 @llvm.vector.reduce.or.v7i1(<7 x i1>)
;? define internal {<14 x i16>, <14 x i1>} @helper43(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<16 x double>, double}* byval({<16 x double>, double}) %given) noinline {
;? entry:
;?   %v44 = load {<16 x double>, double}, {<16 x double>, double}* %given
;?   store {<16 x double>, double} zeroinitializer, {<16 x double>, double}* %given
;?   %v45 = extractvalue {<16 x double>, double} %v44, 0
;?   %v46 = extractvalue {<16 x double>, double} %v44, 1
;?   %v130.135 = mul i64 %row, 8
;?   %v130.136 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.135
;?   %v130.137 = getelementptr i8, i8 addrspace(1)* %v130.136, i64 212992
;?   %v130.138 = bitcast i8 addrspace(1)* %v130.137 to double addrspace(1)*
;?   %v130.139 = load double, double addrspace(1)* %v130.138, align 8
;?   %v130 = bitcast double %v130.139 to double
;?   %v131.135 = mul i64 %row, 128
;?   %v131.136 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131.135
;?   %v131.137 = getelementptr i8, i8 addrspace(1)* %v131.136, i64 217088
;?   %v131.138 = bitcast i8 addrspace(1)* %v131.137 to <16 x double> addrspace(1)*
;?   %v131.139 = load <16 x double>, <16 x double> addrspace(1)* %v131.138, align 8
;?   %v131 = bitcast <16 x double> %v131.139 to <16 x double>
;?   %v133.135 = mul i64 %row, 56
;?   %v133.136 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.135
;?   %v133.137 = getelementptr i8, i8 addrspace(1)* %v133.136, i64 221184
;?   %v133.138 = bitcast i8 addrspace(1)* %v133.137 to <7 x double> addrspace(1)*
;?   %v133.139 = load <7 x double>, <7 x double> addrspace(1)* %v133.138, align 8
;?   %v133 = bitcast <7 x double> %v133.139 to <7 x double>
;?   %v135.146 = mul i64 %row, 56
;?   %v135.147 = getelementptr i8, i8 addrspace(1)* %in, i64 %v135.146
;?   %v135.148 = getelementptr i8, i8 addrspace(1)* %v135.147, i64 204800
;?   %v135.149 = bitcast i8 addrspace(1)* %v135.148 to <7 x double> addrspace(1)*
;?   %v135.150 = load <7 x double>, <7 x double> addrspace(1)* %v135.149, align 8
;?   %v135 = bitcast <7 x double> %v135.150 to <7 x double>
;?   %v165.166 = mul i64 %row, 32
;?   %v165.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.166
;?   %v165.168 = getelementptr i8, i8 addrspace(1)* %v165.167, i64 45056
;?   %v165.169 = bitcast i8 addrspace(1)* %v165.168 to <16 x i16> addrspace(1)*
;?   %v165.170 = load <16 x i16>, <16 x i16> addrspace(1)* %v165.169, align 2
;?   %v165 = bitcast <16 x i16> %v165.170 to <16 x i16>
;?   %v166.167 = mul i64 %row, 32
;?   %v166.168 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166.167
;?   %v166.169 = getelementptr i8, i8 addrspace(1)* %v166.168, i64 49152
;?   %v166.170 = bitcast i8 addrspace(1)* %v166.169 to <16 x i16> addrspace(1)*
;?   %v166.171 = load <16 x i16>, <16 x i16> addrspace(1)* %v166.170, align 2
;?   %v166 = bitcast <16 x i16> %v166.171 to <16 x i16>
;?   %v185.186 = mul i64 %row, 64
;?   %v185.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185.186
;?   %v185.188 = getelementptr i8, i8 addrspace(1)* %v185.187, i64 86016
;?   %v185.189 = bitcast i8 addrspace(1)* %v185.188 to <16 x i32> addrspace(1)*
;?   %v185.190 = load <16 x i32>, <16 x i32> addrspace(1)* %v185.189, align 4
;?   %v185 = bitcast <16 x i32> %v185.190 to <16 x i32>
;?   %v186 = mul i64 %row, 28
;?   %v187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v186
;?   %v188 = getelementptr i8, i8 addrspace(1)* %v187, i64 45296
;?   %v189 = bitcast i8 addrspace(1)* %v188 to <14 x i16> addrspace(1)*
;?   %v190 = load <14 x i16>, <14 x i16> addrspace(1)* %v189, align 2
;?   %v191 = mul i64 %row, 14
;?   %v192 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191
;?   %v193 = getelementptr i8, i8 addrspace(1)* %v192, i64 8477
;?   %v194 = bitcast i8 addrspace(1)* %v193 to <14 x i8> addrspace(1)*
;?   %v195 = load <14 x i8>, <14 x i8> addrspace(1)* %v194, align 1
;?   %v196 = icmp sgt <14 x i8> %v195, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v197 = insertvalue {<14 x i16>, <14 x i1>} undef, <14 x i16> %v190, 0
;?   %v198 = insertvalue {<14 x i16>, <14 x i1>} %v197, <14 x i1> %v196, 1
;?   ret {<14 x i16>, <14 x i1>} %v198
;? }
;? define internal {<16 x double>} @helper214(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<14 x i1>, <14 x i1>} %given) noinline {
;? entry:
;?   %v215 = extractvalue {<14 x i1>, <14 x i1>} %given, 0
;?   %v216 = extractvalue {<14 x i1>, <14 x i1>} %given, 1
;?   %v226.227 = mul i64 %row, 128
;?   %v226.228 = getelementptr i8, i8 addrspace(1)* %in, i64 %v226.227
;?   %v226.229 = getelementptr i8, i8 addrspace(1)* %v226.228, i64 225280
;?   %v226.230 = bitcast i8 addrspace(1)* %v226.229 to <16 x double> addrspace(1)*
;?   %v226.231 = load <16 x double>, <16 x double> addrspace(1)* %v226.230, align 8
;?   %v226 = bitcast <16 x double> %v226.231 to <16 x double>
;?   %v237.239 = mul i64 %row, 14
;?   %v237.240 = getelementptr i8, i8 addrspace(1)* %in, i64 %v237.239
;?   %v237.241 = getelementptr i8, i8 addrspace(1)* %v237.240, i64 0
;?   %v237.242 = bitcast i8 addrspace(1)* %v237.241 to <14 x i8> addrspace(1)*
;?   %v237.243 = load <14 x i8>, <14 x i8> addrspace(1)* %v237.242, align 1
;?   %v237.244 = icmp sgt <14 x i8> %v237.243, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v237 = bitcast <14 x i1> %v237.244 to <14 x i1>
;?   %v238.239 = mul i64 %row, 128
;?   %v238.240 = getelementptr i8, i8 addrspace(1)* %in, i64 %v238.239
;?   %v238.241 = getelementptr i8, i8 addrspace(1)* %v238.240, i64 200704
;?   %v238.242 = bitcast i8 addrspace(1)* %v238.241 to <16 x double> addrspace(1)*
;?   %v238.243 = load <16 x double>, <16 x double> addrspace(1)* %v238.242, align 8
;?   %v238 = bitcast <16 x double> %v238.243 to <16 x double>
;?   %v245.246 = mul i64 %row, 16
;?   %v245.247 = getelementptr i8, i8 addrspace(1)* %in, i64 %v245.246
;?   %v245.248 = getelementptr i8, i8 addrspace(1)* %v245.247, i64 8192
;?   %v245.249 = bitcast i8 addrspace(1)* %v245.248 to <16 x i8> addrspace(1)*
;?   %v245.250 = load <16 x i8>, <16 x i8> addrspace(1)* %v245.249, align 1
;?   %v245.251 = icmp sgt <16 x i8> %v245.250, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v245 = bitcast <16 x i1> %v245.251 to <16 x i1>
;?   %v250.251 = mul i64 %row, 32
;?   %v250.252 = getelementptr i8, i8 addrspace(1)* %in, i64 %v250.251
;?   %v250.253 = getelementptr i8, i8 addrspace(1)* %v250.252, i64 45056
;?   %v250.254 = bitcast i8 addrspace(1)* %v250.253 to <16 x i16> addrspace(1)*
;?   %v250.255 = load <16 x i16>, <16 x i16> addrspace(1)* %v250.254, align 2
;?   %v250 = bitcast <16 x i16> %v250.255 to <16 x i16>
;?   %v253.259 = mul i64 %row, 2
;?   %v253.260 = getelementptr i8, i8 addrspace(1)* %in, i64 %v253.259
;?   %v253.261 = getelementptr i8, i8 addrspace(1)* %v253.260, i64 49152
;?   %v253.262 = bitcast i8 addrspace(1)* %v253.261 to i16 addrspace(1)*
;?   %v253.263 = load i16, i16 addrspace(1)* %v253.262, align 2
;?   %v253 = bitcast i16 %v253.263 to i16
;?   %v259 = insertvalue {<16 x double>} undef, <16 x double> %v226, 0
;?   ret {<16 x double>} %v259
;? }
;? define internal {double, <16 x double>} @helper52(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<7 x double>, <16 x double>}* byval({<7 x double>, <16 x double>}) %given)  {
;? entry:
;?   %v53 = load {<7 x double>, <16 x double>}, {<7 x double>, <16 x double>}* %given
;?   store {<7 x double>, <16 x double>} zeroinitializer, {<7 x double>, <16 x double>}* %given
;?   %v54 = extractvalue {<7 x double>, <16 x double>} %v53, 0
;?   %v55 = extractvalue {<7 x double>, <16 x double>} %v53, 1
;?   %v56.67 = mul i64 %row, 128
;?   %v56.68 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56.67
;?   %v56.69 = getelementptr i8, i8 addrspace(1)* %v56.68, i64 217088
;?   %v56.70 = bitcast i8 addrspace(1)* %v56.69 to <16 x double> addrspace(1)*
;?   %v56.71 = load <16 x double>, <16 x double> addrspace(1)* %v56.70, align 8
;?   %v56 = bitcast <16 x double> %v56.71 to <16 x double>
;?   %v72.81 = mul i64 %row, 8
;?   %v72.82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.81
;?   %v72.83 = getelementptr i8, i8 addrspace(1)* %v72.82, i64 221184
;?   %v72.84 = bitcast i8 addrspace(1)* %v72.83 to double addrspace(1)*
;?   %v72.85 = load double, double addrspace(1)* %v72.84, align 8
;?   %v72 = bitcast double %v72.85 to double
;?   %v81.90 = mul i64 %row, 8
;?   %v81.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v81.90
;?   %v81.92 = getelementptr i8, i8 addrspace(1)* %v81.91, i64 225280
;?   %v81.93 = bitcast i8 addrspace(1)* %v81.92 to double addrspace(1)*
;?   %v81.94 = load double, double addrspace(1)* %v81.93, align 8
;?   %v81 = bitcast double %v81.94 to double
;?   %v109.110 = mul i64 %row, 56
;?   %v109.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.110
;?   %v109.112 = getelementptr i8, i8 addrspace(1)* %v109.111, i64 196608
;?   %v109.113 = bitcast i8 addrspace(1)* %v109.112 to <7 x double> addrspace(1)*
;?   %v109.114 = load <7 x double>, <7 x double> addrspace(1)* %v109.113, align 8
;?   %v109 = bitcast <7 x double> %v109.114 to <7 x double>
;?   %v115.124 = mul i64 %row, 8
;?   %v115.125 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.124
;?   %v115.126 = getelementptr i8, i8 addrspace(1)* %v115.125, i64 200704
;?   %v115.127 = bitcast i8 addrspace(1)* %v115.126 to double addrspace(1)*
;?   %v115.128 = load double, double addrspace(1)* %v115.127, align 8
;?   %v115 = bitcast double %v115.128 to double
;?   %v124 = insertvalue {double, <16 x double>} undef, double %v115, 0
;?   %v125 = insertvalue {double, <16 x double>} %v124, <16 x double> %v56, 1
;?   ret {double, <16 x double>} %v125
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
;?   %v1 = mul i64 %row, 128
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <16 x double> addrspace(1)*
;?   %v5 = mul i64 %row, 128
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x double> addrspace(1)*
;?   %v10 = getelementptr [16 x i16], [16 x i16] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 2
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 53682
;?   %v14 = bitcast i8 addrspace(1)* %v13 to i16 addrspace(1)*
;?   %v15 = load i16, i16 addrspace(1)* %v14, align 2
;?   store i16 %v15, i16 addrspace(3)* %v10, align 2
;?   %v25.26 = mul i64 %row, 2
;?   %v25.27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25.26
;?   %v25.28 = getelementptr i8, i8 addrspace(1)* %v25.27, i64 32768
;?   %v25.29 = bitcast i8 addrspace(1)* %v25.28 to i16 addrspace(1)*
;?   %v25.30 = load i16, i16 addrspace(1)* %v25.29, align 2
;?   %v25 = bitcast i16 %v25.30 to i16
;?   %v26.27 = mul i64 %row, 28
;?   %v26.28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26.27
;?   %v26.29 = getelementptr i8, i8 addrspace(1)* %v26.28, i64 36864
;?   %v26.30 = bitcast i8 addrspace(1)* %v26.29 to <14 x i16> addrspace(1)*
;?   %v26.31 = load <14 x i16>, <14 x i16> addrspace(1)* %v26.30, align 2
;?   %v26 = bitcast <14 x i16> %v26.31 to <14 x i16>
;?   %v32.33 = mul i64 %row, 14
;?   %v32.34 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32.33
;?   %v32.35 = getelementptr i8, i8 addrspace(1)* %v32.34, i64 8192
;?   %v32.36 = bitcast i8 addrspace(1)* %v32.35 to <14 x i8> addrspace(1)*
;?   %v32.37 = load <14 x i8>, <14 x i8> addrspace(1)* %v32.36, align 1
;?   %v32.38 = icmp sgt <14 x i8> %v32.37, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v32 = bitcast <14 x i1> %v32.38 to <14 x i1>
;?   %v203.208 = mul i64 %row, 28
;?   %v203.209 = getelementptr i8, i8 addrspace(1)* %in, i64 %v203.208
;?   %v203.210 = getelementptr i8, i8 addrspace(1)* %v203.209, i64 45056
;?   %v203.211 = bitcast i8 addrspace(1)* %v203.210 to <14 x i16> addrspace(1)*
;?   %v203.212 = load <14 x i16>, <14 x i16> addrspace(1)* %v203.211, align 2
;?   %v203 = bitcast <14 x i16> %v203.212 to <14 x i16>
;?   %v204.208 = mul i64 %row, 14
;?   %v204.209 = getelementptr i8, i8 addrspace(1)* %in, i64 %v204.208
;?   %v204.210 = getelementptr i8, i8 addrspace(1)* %v204.209, i64 16384
;?   %v204.211 = bitcast i8 addrspace(1)* %v204.210 to <14 x i8> addrspace(1)*
;?   %v204.212 = load <14 x i8>, <14 x i8> addrspace(1)* %v204.211, align 1
;?   %v204.213 = icmp sgt <14 x i8> %v204.212, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v204 = bitcast <14 x i1> %v204.213 to <14 x i1>
;?   %v206.208 = mul i64 %row, 128
;?   %v206.209 = getelementptr i8, i8 addrspace(1)* %in, i64 %v206.208
;?   %v206.210 = getelementptr i8, i8 addrspace(1)* %v206.209, i64 217088
;?   %v206.211 = bitcast i8 addrspace(1)* %v206.210 to <16 x double> addrspace(1)*
;?   %v206.212 = load <16 x double>, <16 x double> addrspace(1)* %v206.211, align 8
;?   %v206 = bitcast <16 x double> %v206.212 to <16 x double>
;?   %v263.264 = mul i64 %row, 128
;?   %v263.265 = getelementptr i8, i8 addrspace(1)* %in, i64 %v263.264
;?   %v263.266 = getelementptr i8, i8 addrspace(1)* %v263.265, i64 221184
;?   %v263.267 = bitcast i8 addrspace(1)* %v263.266 to <16 x double> addrspace(1)*
;?   %v263.268 = load <16 x double>, <16 x double> addrspace(1)* %v263.267, align 8
;?   %v263 = bitcast <16 x double> %v263.268 to <16 x double>
;?   %v264 = shufflevector <16 x double> %v263, <16 x double> poison, <32 x i32> <i32 4, i32 1, i32 11, i32 5, i32 7, i32 3, i32 3, i32 4, i32 14, i32 12, i32 0, i32 7, i32 14, i32 0, i32 13, i32 12, i32 1, i32 7, i32 0, i32 5, i32 6, i32 8, i32 11, i32 1, i32 11, i32 5, i32 15, i32 7, i32 8, i32 0, i32 13, i32 7>
;?   %v275.276 = mul i64 %row, 14
;?   %v275.277 = getelementptr i8, i8 addrspace(1)* %in, i64 %v275.276
;?   %v275.278 = getelementptr i8, i8 addrspace(1)* %v275.277, i64 57344
;?   %v275.279 = bitcast i8 addrspace(1)* %v275.278 to <7 x i16> addrspace(1)*
;?   %v275.280 = load <7 x i16>, <7 x i16> addrspace(1)* %v275.279, align 2
;?   %v275 = bitcast <7 x i16> %v275.280 to <7 x i16>
;?   %v276.287 = mul i64 %row, 256
;?   %v276.288 = getelementptr i8, i8 addrspace(1)* %in, i64 %v276.287
;?   %v276.289 = getelementptr i8, i8 addrspace(1)* %v276.288, i64 225280
;?   %v276.290 = bitcast i8 addrspace(1)* %v276.289 to <32 x double> addrspace(1)*
;?   %v276.291 = load <32 x double>, <32 x double> addrspace(1)* %v276.290, align 8
;?   %v276 = bitcast <32 x double> %v276.291 to <32 x double>
;?   %v287.298 = mul i64 %row, 128
;?   %v287.299 = getelementptr i8, i8 addrspace(1)* %in, i64 %v287.298
;?   %v287.300 = getelementptr i8, i8 addrspace(1)* %v287.299, i64 196608
;?   %v287.301 = bitcast i8 addrspace(1)* %v287.300 to <16 x double> addrspace(1)*
;?   %v287.302 = load <16 x double>, <16 x double> addrspace(1)* %v287.301, align 8
;?   %v287 = bitcast <16 x double> %v287.302 to <16 x double>
;?   %v317.319 = mul i64 %row, 4
;?   %v317.320 = getelementptr i8, i8 addrspace(1)* %in, i64 %v317.319
;?   %v317.321 = getelementptr i8, i8 addrspace(1)* %v317.320, i64 69632
;?   %v317.322 = bitcast i8 addrspace(1)* %v317.321 to i32 addrspace(1)*
;?   %v317.323 = load i32, i32 addrspace(1)* %v317.322, align 4
;?   %v317 = bitcast i32 %v317.323 to i32
;?   %v318.319 = mul i64 %row, 256
;?   %v318.320 = getelementptr i8, i8 addrspace(1)* %in, i64 %v318.319
;?   %v318.321 = getelementptr i8, i8 addrspace(1)* %v318.320, i64 204800
;?   %v318.322 = bitcast i8 addrspace(1)* %v318.321 to <32 x double> addrspace(1)*
;?   %v318.323 = load <32 x double>, <32 x double> addrspace(1)* %v318.322, align 8
;?   %v318 = bitcast <32 x double> %v318.323 to <32 x double>
;?   %v334.335 = mul i64 %row, 128
;?   %v334.336 = getelementptr i8, i8 addrspace(1)* %in, i64 %v334.335
;?   %v334.337 = getelementptr i8, i8 addrspace(1)* %v334.336, i64 208896
;?   %v334.338 = bitcast i8 addrspace(1)* %v334.337 to <16 x double> addrspace(1)*
;?   %v334.339 = load <16 x double>, <16 x double> addrspace(1)* %v334.338, align 8
;?   %v334 = bitcast <16 x double> %v334.339 to <16 x double>
;?   %v335 = call <32 x double> @llvm.trunc.v32f64(<32 x double> <double 0x0000000000000000, double 0x3FB999999999999A, double 0x3FC999999999999A, double 0x3FD3333333333334, double 0x3FD999999999999A, double 0x3FE0000000000000, double 0x3FE3333333333334, double 0x3FE6666666666667, double 0x3FE999999999999A, double 0x3FECCCCCCCCCCCCD, double 0x3FF0000000000000, double 0x3FF199999999999A, double 0x3FF3333333333334, double 0x3FF4CCCCCCCCCCCD, double 0x3FF6666666666667, double 0x3FF8000000000000, double 0x3FF999999999999A, double 0x3FFB333333333334, double 0x3FFCCCCCCCCCCCCD, double 0x3FFE666666666667, double 0x4000000000000000, double 0x4000CCCCCCCCCCCD, double 0x400199999999999A, double 0x4002666666666667, double 0x4003333333333334, double 0x4004000000000000, double 0x4004CCCCCCCCCCCD, double 0x400599999999999A, double 0x4006666666666667, double 0x4007333333333334, double 0x4008000000000000, double 0x4008CCCCCCCCCCCD>)
;?   %v336 = call <32 x double> @llvm.fabs.v32f64(<32 x double> <double 0x0000000000000000, double 0x3FB999999999999A, double 0x3FC999999999999A, double 0x3FD3333333333334, double 0x3FD999999999999A, double 0x3FE0000000000000, double 0x3FE3333333333334, double 0x3FE6666666666667, double 0x3FE999999999999A, double 0x3FECCCCCCCCCCCCD, double 0x3FF0000000000000, double 0x3FF199999999999A, double 0x3FF3333333333334, double 0x3FF4CCCCCCCCCCCD, double 0x3FF6666666666667, double 0x3FF8000000000000, double 0x3FF999999999999A, double 0x3FFB333333333334, double 0x3FFCCCCCCCCCCCCD, double 0x3FFE666666666667, double 0x4000000000000000, double 0x4000CCCCCCCCCCCD, double 0x400199999999999A, double 0x4002666666666667, double 0x4003333333333334, double 0x4004000000000000, double 0x4004CCCCCCCCCCCD, double 0x400599999999999A, double 0x4006666666666667, double 0x4007333333333334, double 0x4008000000000000, double 0x4008CCCCCCCCCCCD>)
;?   %v337 = fcmp ole <32 x double> %v336, <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>
;?   %v338 = fcmp one <32 x double> %v336, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
;?   %v339 = and <32 x i1> %v337, %v338
;?   %v340 = call i1 @llvm.vector.reduce.or.v32i1(<32 x i1> %v339)
;?   call void @note(i1 %v340, i8 2)
;?   %v341 = call <32 x double> @llvm.fabs.v32f64(<32 x double> %v335)
;?   %v342 = fcmp ole <32 x double> %v341, <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>
;?   %v343 = fcmp one <32 x double> %v341, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
;?   %v344 = and <32 x i1> %v342, %v343
;?   %v345 = call i1 @llvm.vector.reduce.or.v32i1(<32 x i1> %v344)
;?   call void @note(i1 %v345, i8 2)
;?   %v346 = shufflevector <32 x double> %v264, <32 x double> %v335, <32 x i32> <i32 32, i32 33, i32 2, i32 35, i32 36, i32 5, i32 6, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 14, i32 47, i32 48, i32 17, i32 18, i32 19, i32 52, i32 21, i32 54, i32 23, i32 24, i32 25, i32 58, i32 27, i32 60, i32 29, i32 62, i32 63>
;?   %v347 = zext i16 %v25 to i32
;?   %v348 = urem i32 %v347, 6
;?   %v349 = zext i32 %v348 to i64
;?   switch i64 %v349, label %default354 [ i64 0, label %case350 i64 1, label %case351 i64 2, label %case352 i64 3, label %case353 i64 4, label %case350 i64 5, label %case351 ]
;? case350:
;?   %v375.376 = mul i64 %row, 56
;?   %v375.377 = getelementptr i8, i8 addrspace(1)* %in, i64 %v375.376
;?   %v375.378 = getelementptr i8, i8 addrspace(1)* %v375.377, i64 225280
;?   %v375.379 = bitcast i8 addrspace(1)* %v375.378 to <7 x double> addrspace(1)*
;?   %v375.380 = load <7 x double>, <7 x double> addrspace(1)* %v375.379, align 8
;?   %v375 = bitcast <7 x double> %v375.380 to <7 x double>
;?   %v440.443 = mul i64 %row, 256
;?   %v440.444 = getelementptr i8, i8 addrspace(1)* %in, i64 %v440.443
;?   %v440.445 = getelementptr i8, i8 addrspace(1)* %v440.444, i64 196608
;?   %v440.446 = bitcast i8 addrspace(1)* %v440.445 to <32 x double> addrspace(1)*
;?   %v440.447 = load <32 x double>, <32 x double> addrspace(1)* %v440.446, align 8
;?   %v440 = bitcast <32 x double> %v440.447 to <32 x double>
;?   %v441.443 = mul i64 %row, 256
;?   %v441.444 = getelementptr i8, i8 addrspace(1)* %in, i64 %v441.443
;?   %v441.445 = getelementptr i8, i8 addrspace(1)* %v441.444, i64 200704
;?   %v441.446 = bitcast i8 addrspace(1)* %v441.445 to <32 x double> addrspace(1)*
;?   %v441.447 = load <32 x double>, <32 x double> addrspace(1)* %v441.446, align 8
;?   %v441 = bitcast <32 x double> %v441.447 to <32 x double>
;?   %v442.443 = mul i64 %row, 256
;?   %v442.444 = getelementptr i8, i8 addrspace(1)* %in, i64 %v442.443
;?   %v442.445 = getelementptr i8, i8 addrspace(1)* %v442.444, i64 204800
;?   %v442.446 = bitcast i8 addrspace(1)* %v442.445 to <32 x double> addrspace(1)*
;?   %v442.447 = load <32 x double>, <32 x double> addrspace(1)* %v442.446, align 8
;?   %v442 = bitcast <32 x double> %v442.447 to <32 x double>
;?   %v443.444 = mul i64 %row, 8
;?   %v443.445 = getelementptr i8, i8 addrspace(1)* %in, i64 %v443.444
;?   %v443.446 = getelementptr i8, i8 addrspace(1)* %v443.445, i64 200704
;?   %v443.447 = bitcast i8 addrspace(1)* %v443.446 to double addrspace(1)*
;?   %v443.448 = load double, double addrspace(1)* %v443.447, align 8
;?   %v443 = bitcast double %v443.448 to double
;?   %v453.454 = mul i64 %row, 128
;?   %v453.455 = getelementptr i8, i8 addrspace(1)* %in, i64 %v453.454
;?   %v453.456 = getelementptr i8, i8 addrspace(1)* %v453.455, i64 204800
;?   %v453.457 = bitcast i8 addrspace(1)* %v453.456 to <16 x double> addrspace(1)*
;?   %v453.458 = load <16 x double>, <16 x double> addrspace(1)* %v453.457, align 8
;?   %v453 = bitcast <16 x double> %v453.458 to <16 x double>
;?   br label %join355
;? case351:
;?   %v458.459 = mul i64 %row, 64
;?   %v458.460 = getelementptr i8, i8 addrspace(1)* %in, i64 %v458.459
;?   %v458.461 = getelementptr i8, i8 addrspace(1)* %v458.460, i64 77824
;?   %v458.462 = bitcast i8 addrspace(1)* %v458.461 to <16 x i32> addrspace(1)*
;?   %v458.463 = load <16 x i32>, <16 x i32> addrspace(1)* %v458.462, align 4
;?   %v458 = bitcast <16 x i32> %v458.463 to <16 x i32>
;?   %v462.463 = mul i64 %row, 64
;?   %v462.464 = getelementptr i8, i8 addrspace(1)* %in, i64 %v462.463
;?   %v462.465 = getelementptr i8, i8 addrspace(1)* %v462.464, i64 81920
;?   %v462.466 = bitcast i8 addrspace(1)* %v462.465 to <16 x i32> addrspace(1)*
;?   %v462.467 = load <16 x i32>, <16 x i32> addrspace(1)* %v462.466, align 4
;?   %v462 = bitcast <16 x i32> %v462.467 to <16 x i32>
;?   %v466.467 = mul i64 %row, 64
;?   %v466.468 = getelementptr i8, i8 addrspace(1)* %in, i64 %v466.467
;?   %v466.469 = getelementptr i8, i8 addrspace(1)* %v466.468, i64 86016
;?   %v466.470 = bitcast i8 addrspace(1)* %v466.469 to <16 x i32> addrspace(1)*
;?   %v466.471 = load <16 x i32>, <16 x i32> addrspace(1)* %v466.470, align 4
;?   %v466 = bitcast <16 x i32> %v466.471 to <16 x i32>
;?   %v467.468 = mul i64 %row, 64
;?   %v467.469 = getelementptr i8, i8 addrspace(1)* %in, i64 %v467.468
;?   %v467.470 = getelementptr i8, i8 addrspace(1)* %v467.469, i64 90112
;?   %v467.471 = bitcast i8 addrspace(1)* %v467.470 to <16 x i32> addrspace(1)*
;?   %v467.472 = load <16 x i32>, <16 x i32> addrspace(1)* %v467.471, align 4
;?   %v467 = bitcast <16 x i32> %v467.472 to <16 x i32>
;?   br label %join355
;? case352:
;?   %v473.479 = mul i64 %row, 32
;?   %v473.480 = getelementptr i8, i8 addrspace(1)* %in, i64 %v473.479
;?   %v473.481 = getelementptr i8, i8 addrspace(1)* %v473.480, i64 28672
;?   %v473.482 = bitcast i8 addrspace(1)* %v473.481 to <32 x i8> addrspace(1)*
;?   %v473.483 = load <32 x i8>, <32 x i8> addrspace(1)* %v473.482, align 1
;?   %v473.484 = icmp sgt <32 x i8> %v473.483, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v473 = bitcast <32 x i1> %v473.484 to <32 x i1>
;?   %v489.490 = mul i64 %row, 256
;?   %v489.491 = getelementptr i8, i8 addrspace(1)* %in, i64 %v489.490
;?   %v489.492 = getelementptr i8, i8 addrspace(1)* %v489.491, i64 196608
;?   %v489.493 = bitcast i8 addrspace(1)* %v489.492 to <32 x double> addrspace(1)*
;?   %v489.494 = load <32 x double>, <32 x double> addrspace(1)* %v489.493, align 8
;?   %v489 = bitcast <32 x double> %v489.494 to <32 x double>
;?   %v514.516 = mul i64 %row, 256
;?   %v514.517 = getelementptr i8, i8 addrspace(1)* %in, i64 %v514.516
;?   %v514.518 = getelementptr i8, i8 addrspace(1)* %v514.517, i64 200704
;?   %v514.519 = bitcast i8 addrspace(1)* %v514.518 to <32 x double> addrspace(1)*
;?   %v514.520 = load <32 x double>, <32 x double> addrspace(1)* %v514.519, align 8
;?   %v514 = bitcast <32 x double> %v514.520 to <32 x double>
;?   %v515.516 = mul i64 %row, 256
;?   %v515.517 = getelementptr i8, i8 addrspace(1)* %in, i64 %v515.516
;?   %v515.518 = getelementptr i8, i8 addrspace(1)* %v515.517, i64 204800
;?   %v515.519 = bitcast i8 addrspace(1)* %v515.518 to <32 x double> addrspace(1)*
;?   %v515.520 = load <32 x double>, <32 x double> addrspace(1)* %v515.519, align 8
;?   %v515 = bitcast <32 x double> %v515.520 to <32 x double>
;?   %v516 = mul i64 %row, 256
;?   %v517 = getelementptr i8, i8 addrspace(1)* %in, i64 %v516
;?   %v518 = getelementptr i8, i8 addrspace(1)* %v517, i64 217088
;?   %v519 = bitcast i8 addrspace(1)* %v518 to <32 x double> addrspace(1)*
;?   %v520 = load <32 x double>, <32 x double> addrspace(1)* %v519, align 8
;?   br label %join355
;? case353:
;?   %v521.522 = mul i64 %row, 128
;?   %v521.523 = getelementptr i8, i8 addrspace(1)* %in, i64 %v521.522
;?   %v521.524 = getelementptr i8, i8 addrspace(1)* %v521.523, i64 221184
;?   %v521.525 = bitcast i8 addrspace(1)* %v521.524 to <16 x double> addrspace(1)*
;?   %v521.526 = load <16 x double>, <16 x double> addrspace(1)* %v521.525, align 8
;?   %v521 = bitcast <16 x double> %v521.526 to <16 x double>
;?   %v522.533 = mul i64 %row, 16
;?   %v522.534 = getelementptr i8, i8 addrspace(1)* %in, i64 %v522.533
;?   %v522.535 = getelementptr i8, i8 addrspace(1)* %v522.534, i64 28672
;?   %v522.536 = bitcast i8 addrspace(1)* %v522.535 to <16 x i8> addrspace(1)*
;?   %v522.537 = load <16 x i8>, <16 x i8> addrspace(1)* %v522.536, align 1
;?   %v522.538 = icmp sgt <16 x i8> %v522.537, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v522 = bitcast <16 x i1> %v522.538 to <16 x i1>
;?   %v538.552 = mul i64 %row, 8
;?   %v538.553 = getelementptr i8, i8 addrspace(1)* %in, i64 %v538.552
;?   %v538.554 = getelementptr i8, i8 addrspace(1)* %v538.553, i64 196608
;?   %v538.555 = bitcast i8 addrspace(1)* %v538.554 to double addrspace(1)*
;?   %v538.556 = load double, double addrspace(1)* %v538.555, align 8
;?   %v538 = bitcast double %v538.556 to double
;?   %v552.561 = mul i64 %row, 8
;?   %v552.562 = getelementptr i8, i8 addrspace(1)* %in, i64 %v552.561
;?   %v552.563 = getelementptr i8, i8 addrspace(1)* %v552.562, i64 200704
;?   %v552.564 = bitcast i8 addrspace(1)* %v552.563 to double addrspace(1)*
;?   %v552.565 = load double, double addrspace(1)* %v552.564, align 8
;?   %v552 = bitcast double %v552.565 to double
;?   %v567.568 = mul i64 %row, 16
;?   %v567.569 = getelementptr i8, i8 addrspace(1)* %in, i64 %v567.568
;?   %v567.570 = getelementptr i8, i8 addrspace(1)* %v567.569, i64 8192
;?   %v567.571 = bitcast i8 addrspace(1)* %v567.570 to <16 x i8> addrspace(1)*
;?   %v567.572 = load <16 x i8>, <16 x i8> addrspace(1)* %v567.571, align 1
;?   %v567.573 = icmp sgt <16 x i8> %v567.572, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v567 = bitcast <16 x i1> %v567.573 to <16 x i1>
;?   br label %join355
;? default354:
;?   unreachable
;? join355:
;?   %v568 = phi <32 x double> [<double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000, double 0xBFF0000000000000>, %case350], [%v335, %case351], [%v346, %case352], [%v335, %case353]
;?   %v569 = phi <32 x double> [%v442, %case350], [%v335, %case351], [%v520, %case352], [<double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>, %case353]
;?   %v575.586 = mul i64 %row, 256
;?   %v575.587 = getelementptr i8, i8 addrspace(1)* %in, i64 %v575.586
;?   %v575.588 = getelementptr i8, i8 addrspace(1)* %v575.587, i64 208896
;?   %v575.589 = bitcast i8 addrspace(1)* %v575.588 to <32 x double> addrspace(1)*
;?   %v575.590 = load <32 x double>, <32 x double> addrspace(1)* %v575.589, align 8
;?   %v575 = bitcast <32 x double> %v575.590 to <32 x double>
;?   %v586.597 = mul i64 %row, 256
;?   %v586.598 = getelementptr i8, i8 addrspace(1)* %in, i64 %v586.597
;?   %v586.599 = getelementptr i8, i8 addrspace(1)* %v586.598, i64 212992
;?   %v586.600 = bitcast i8 addrspace(1)* %v586.599 to <32 x double> addrspace(1)*
;?   %v586.601 = load <32 x double>, <32 x double> addrspace(1)* %v586.600, align 8
;?   %v586 = bitcast <32 x double> %v586.601 to <32 x double>
;?   %v597 = mul i64 %row, 1
;?   %v598 = getelementptr i8, i8 addrspace(1)* %in, i64 %v597
;?   %v599 = getelementptr i8, i8 addrspace(1)* %v598, i64 16590
;?   %v600 = bitcast i8 addrspace(1)* %v599 to i8 addrspace(1)*
;?   %v601 = load i8, i8 addrspace(1)* %v600, align 1
;?   %v602 = icmp sgt i8 %v601, 2
;?   br i1 %v602, label %on603, label %off604
;? off604:
;?   %v606.617 = mul i64 %row, 256
;?   %v606.618 = getelementptr i8, i8 addrspace(1)* %in, i64 %v606.617
;?   %v606.619 = getelementptr i8, i8 addrspace(1)* %v606.618, i64 221184
;?   %v606.620 = bitcast i8 addrspace(1)* %v606.619 to <32 x double> addrspace(1)*
;?   %v606.621 = load <32 x double>, <32 x double> addrspace(1)* %v606.620, align 8
;?   %v606 = bitcast <32 x double> %v606.621 to <32 x double>
;?   %v627.628 = mul i64 %row, 256
;?   %v627.629 = getelementptr i8, i8 addrspace(1)* %in, i64 %v627.628
;?   %v627.630 = getelementptr i8, i8 addrspace(1)* %v627.629, i64 225280
;?   %v627.631 = bitcast i8 addrspace(1)* %v627.630 to <32 x double> addrspace(1)*
;?   %v627.632 = load <32 x double>, <32 x double> addrspace(1)* %v627.631, align 8
;?   %v627 = bitcast <32 x double> %v627.632 to <32 x double>
;?   %v630.636 = mul i64 %row, 64
;?   %v630.637 = getelementptr i8, i8 addrspace(1)* %in, i64 %v630.636
;?   %v630.638 = getelementptr i8, i8 addrspace(1)* %v630.637, i64 65536
;?   %v630.639 = bitcast i8 addrspace(1)* %v630.638 to <16 x i32> addrspace(1)*
;?   %v630.640 = load <16 x i32>, <16 x i32> addrspace(1)* %v630.639, align 4
;?   %v630 = bitcast <16 x i32> %v630.640 to <16 x i32>
;?   %v641.642 = mul i64 %row, 16
;?   %v641.643 = getelementptr i8, i8 addrspace(1)* %in, i64 %v641.642
;?   %v641.644 = getelementptr i8, i8 addrspace(1)* %v641.643, i64 4096
;?   %v641.645 = bitcast i8 addrspace(1)* %v641.644 to <16 x i8> addrspace(1)*
;?   %v641.646 = load <16 x i8>, <16 x i8> addrspace(1)* %v641.645, align 1
;?   %v641.647 = icmp sgt <16 x i8> %v641.646, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v641 = bitcast <16 x i1> %v641.647 to <16 x i1>
;?   br label %join605
;? on603:
;?   %v642.643 = mul i64 %row, 1
;?   %v642.644 = getelementptr i8, i8 addrspace(1)* %in, i64 %v642.643
;?   %v642.645 = getelementptr i8, i8 addrspace(1)* %v642.644, i64 8192
;?   %v642.646 = bitcast i8 addrspace(1)* %v642.645 to i8 addrspace(1)*
;?   %v642.647 = load i8, i8 addrspace(1)* %v642.646, align 1
;?   %v642.648 = icmp sgt i8 %v642.647, 2
;?   %v642 = bitcast i1 %v642.648 to i1
;?   %v648.649 = mul i64 %row, 128
;?   %v648.650 = getelementptr i8, i8 addrspace(1)* %in, i64 %v648.649
;?   %v648.651 = getelementptr i8, i8 addrspace(1)* %v648.650, i64 208896
;?   %v648.652 = bitcast i8 addrspace(1)* %v648.651 to <16 x double> addrspace(1)*
;?   %v648.653 = load <16 x double>, <16 x double> addrspace(1)* %v648.652, align 8
;?   %v648 = bitcast <16 x double> %v648.653 to <16 x double>
;?   br label %join605
;? join605:
;?   %v649 = phi <32 x double> [%v627, %off604], [%v568, %on603]
;?   %v650 = fcmp ult <32 x double> %v569, <double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000>
;?   %v651 = fcmp oge <32 x double> %v569, <double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000, double 0x40F0000000000000>
;?   %v652 = or <32 x i1> %v650, %v651
;?   %v653 = select <32 x i1> %v652, <32 x double> <double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000>, <32 x double> %v569
;?   %v654 = fptoui <32 x double> %v653 to <32 x i16>
;?   %v655 = call <32 x double> @llvm.fabs.v32f64(<32 x double> %v653)
;?   %v656 = fcmp ole <32 x double> %v655, <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>
;?   %v657 = fcmp one <32 x double> %v655, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
;?   %v658 = and <32 x i1> %v656, %v657
;?   %v659 = call i1 @llvm.vector.reduce.or.v32i1(<32 x i1> %v658)
;?   call void @note(i1 %v659, i8 2)
;?   %v681 = mul i64 %row, 256
;?   %v682 = getelementptr i8, i8 addrspace(1)* %out, i64 %v681
;?   %v683 = getelementptr i8, i8 addrspace(1)* %v682, i64 8192
;?   %v684 = bitcast i8 addrspace(1)* %v683 to <32 x double> addrspace(1)*
;?   store <32 x double> %v649, <32 x double> addrspace(1)* %v684, align 8
;?   %v685 = mul i64 %row, 64
;?   %v686 = getelementptr i8, i8 addrspace(1)* %out, i64 %v685
;?   %v687 = getelementptr i8, i8 addrspace(1)* %v686, i64 12288
;?   %v688 = bitcast i8 addrspace(1)* %v687 to <32 x i16> addrspace(1)*
;?   store <32 x i16> %v654, <32 x i16> addrspace(1)* %v688, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

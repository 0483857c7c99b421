; skl: %v185: element 23 is 0, not 1
; rows: 16
; result: 1 i16 a cell
; result: 8 double a cell
; result: 22 i8 %v148
declare i64 @_Z13get_global_idj(i32)
@variable126 = internal constant [7 x double] [double 0x8000000000000000, double 0x7FF0000000000000, double 0x0000000000000000, double 0x41E0000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x7FF0000000000000]
@variable73 = internal constant [5 x <22 x i8>] [<22 x i8> <i8 0, i8 127, i8 3, i8 -128, i8 7, i8 -128, i8 0, i8 8, i8 125, i8 16, i8 3, i8 2, i8 8, i8 125, i8 21, i8 7, i8 1, i8 -1, i8 5, i8 -1, i8 -128, i8 -128>, <22 x i8> <i8 0, i8 -3, i8 -6, i8 -9, i8 -12, i8 -15, i8 -18, i8 -21, i8 -24, i8 -27, i8 -30, i8 -33, i8 -36, i8 -39, i8 -42, i8 -45, i8 -48, i8 -51, i8 -54, i8 -57, i8 -60, i8 -63>, <22 x i8> <i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5>, <22 x i8> <i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1>, <22 x i8> <i8 1, i8 -128, i8 7, i8 5, i8 -5, i8 -127, i8 -2, i8 15, i8 7, i8 5, i8 -1, i8 -1, i8 -1, i8 1, i8 -1, i8 -1, i8 125, i8 16, i8 7, i8 7, i8 -16, i8 1>]
declare <22 x i32> @llvm.masked.load.v22i32.p1v22i32(<22 x i32> addrspace(1)*, i32, <22 x i1>, <22 x i32>)
declare <22 x i8> @llvm.abs.v22i8(<22 x i8>, i1)
declare <22 x i8> @llvm.fshr.v22i8(<22 x i8>, <22 x i8>, <22 x i8>)
declare <8 x i16> @llvm.masked.gather.v8i16.v8p1i16(<8 x i16 addrspace(1)*>, i32, <8 x i1>, <8 x i16>)
declare <8 x i16> @llvm.smax.v8i16(<8 x i16>, <8 x i16>)
declare <8 x i32> @llvm.fshr.v8i32(<8 x i32>, <8 x i32>, <8 x i32>)
declare <8 x i8> @llvm.umin.v8i8(<8 x i8>, <8 x i8>)
declare double @llvm.floor.f64(double)
declare double @llvm.minnum.f64(double, double)
declare i16 @llvm.vector.reduce.smax.v11i16(<11 x i16>)
declare void @llvm.masked.scatter.v11i8.v11p1i8(<11 x i8>, <11 x i8 addrspace(1)*>, i32, <11 x i1>)
declare void @llvm.masked.scatter.v8i16.v8p1i16(<8 x i16>, <8 x i16 addrspace(1)*>, i32, <8 x i1>)
declare void @llvm.masked.scatter.v8i8.v8p1i8(<8 x i8>, <8 x i8 addrspace(1)*>, i32, <8 x i1>)
define internal {<11 x i16>, <11 x i16>, <11 x i16>} @helper168(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<8 x i8>, <8 x i8>}* byval({<8 x i8>, <8 x i8>}) %given)  {
entry:
  %v169 = load {<8 x i8>, <8 x i8>}, {<8 x i8>, <8 x i8>}* %given
  store {<8 x i8>, <8 x i8>} zeroinitializer, {<8 x i8>, <8 x i8>}* %given
  %v170 = extractvalue {<8 x i8>, <8 x i8>} %v169, 0
  %v171 = extractvalue {<8 x i8>, <8 x i8>} %v169, 1
  %v181.182 = mul i64 %row, 88
  %v181.183 = getelementptr i8, i8 addrspace(1)* %in, i64 %v181.182
  %v181.184 = getelementptr i8, i8 addrspace(1)* %v181.183, i64 94208
  %v181.185 = bitcast i8 addrspace(1)* %v181.184 to <22 x i32> addrspace(1)*
  %v181.186 = load <22 x i32>, <22 x i32> addrspace(1)* %v181.185, align 4
  %v181 = bitcast <22 x i32> %v181.186 to <22 x i32>
  %v184.185 = mul i64 %row, 8
  %v184.186 = getelementptr i8, i8 addrspace(1)* %in, i64 %v184.185
  %v184.187 = getelementptr i8, i8 addrspace(1)* %v184.186, i64 0
  %v184.188 = bitcast i8 addrspace(1)* %v184.187 to <8 x i8> addrspace(1)*
  %v184.189 = load <8 x i8>, <8 x i8> addrspace(1)* %v184.188, align 1
  %v184 = bitcast <8 x i8> %v184.189 to <8 x i8>
  %v195.196 = mul i64 %row, 8
  %v195.197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v195.196
  %v195.198 = getelementptr i8, i8 addrspace(1)* %v195.197, i64 4096
  %v195.199 = bitcast i8 addrspace(1)* %v195.198 to <8 x i8> addrspace(1)*
  %v195.200 = load <8 x i8>, <8 x i8> addrspace(1)* %v195.199, align 1
  %v195 = bitcast <8 x i8> %v195.200 to <8 x i8>
  %v208.209 = mul i64 %row, 8
  %v208.210 = getelementptr i8, i8 addrspace(1)* %in, i64 %v208.209
  %v208.211 = getelementptr i8, i8 addrspace(1)* %v208.210, i64 8192
  %v208.212 = bitcast i8 addrspace(1)* %v208.211 to <8 x i8> addrspace(1)*
  %v208.213 = load <8 x i8>, <8 x i8> addrspace(1)* %v208.212, align 1
  %v208 = bitcast <8 x i8> %v208.213 to <8 x i8>
  %v214.215 = mul i64 %row, 8
  %v214.216 = getelementptr i8, i8 addrspace(1)* %in, i64 %v214.215
  %v214.217 = getelementptr i8, i8 addrspace(1)* %v214.216, i64 110592
  %v214.218 = bitcast i8 addrspace(1)* %v214.217 to i64 addrspace(1)*
  %v214.219 = load i64, i64 addrspace(1)* %v214.218, align 8
  %v214 = bitcast i64 %v214.219 to i64
  %v215 = mul i64 %row, 22
  %v216 = getelementptr i8, i8 addrspace(1)* %in, i64 %v215
  %v217 = getelementptr i8, i8 addrspace(1)* %v216, i64 61720
  %v218 = bitcast i8 addrspace(1)* %v217 to <11 x i16> addrspace(1)*
  %v219 = load <11 x i16>, <11 x i16> addrspace(1)* %v218, align 2
  %v220 = mul i64 %row, 22
  %v221 = getelementptr i8, i8 addrspace(1)* %in, i64 %v220
  %v222 = getelementptr i8, i8 addrspace(1)* %v221, i64 61462
  %v223 = bitcast i8 addrspace(1)* %v222 to <11 x i16> addrspace(1)*
  %v224 = load <11 x i16>, <11 x i16> addrspace(1)* %v223, align 2
  %v225 = mul i64 %row, 22
  %v226 = getelementptr i8, i8 addrspace(1)* %in, i64 %v225
  %v227 = getelementptr i8, i8 addrspace(1)* %v226, i64 32978
  %v228 = bitcast i8 addrspace(1)* %v227 to <11 x i16> addrspace(1)*
  %v229 = load <11 x i16>, <11 x i16> addrspace(1)* %v228, align 2
  %v230 = insertvalue {<11 x i16>, <11 x i16>, <11 x i16>} undef, <11 x i16> %v219, 0
  %v231 = insertvalue {<11 x i16>, <11 x i16>, <11 x i16>} %v230, <11 x i16> %v224, 1
  %v232 = insertvalue {<11 x i16>, <11 x i16>, <11 x i16>} %v231, <11 x i16> %v229, 2
  ret {<11 x i16>, <11 x i16>, <11 x i16>} %v232
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 2
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
  %v5 = mul i64 %row, 64
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <8 x double> addrspace(1)*
  %v14.15 = mul i64 %row, 1
  %v14.16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.15
  %v14.17 = getelementptr i8, i8 addrspace(1)* %v14.16, i64 0
  %v14.18 = bitcast i8 addrspace(1)* %v14.17 to i8 addrspace(1)*
  %v14.19 = load i8, i8 addrspace(1)* %v14.18, align 1
  %v14 = bitcast i8 %v14.19 to i8
  %v49.50 = mul i64 %row, 32
  %v49.51 = getelementptr i8, i8 addrspace(1)* %in, i64 %v49.50
  %v49.52 = getelementptr i8, i8 addrspace(1)* %v49.51, i64 73728
  %v49.53 = bitcast i8 addrspace(1)* %v49.52 to <8 x i32> addrspace(1)*
  %v49.54 = load <8 x i32>, <8 x i32> addrspace(1)* %v49.53, align 4
  %v49 = bitcast <8 x i32> %v49.54 to <8 x i32>
  %v69.70 = mul i64 %row, 8
  %v69.71 = getelementptr i8, i8 addrspace(1)* %in, i64 %v69.70
  %v69.72 = getelementptr i8, i8 addrspace(1)* %v69.71, i64 212992
  %v69.73 = bitcast i8 addrspace(1)* %v69.72 to double addrspace(1)*
  %v69.74 = load double, double addrspace(1)* %v69.73, align 8
  %v69 = bitcast double %v69.74 to double
  %v70.71 = mul i64 %row, 64
  %v70.72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v70.71
  %v70.73 = getelementptr i8, i8 addrspace(1)* %v70.72, i64 217088
  %v70.74 = bitcast i8 addrspace(1)* %v70.73 to <8 x double> addrspace(1)*
  %v70.75 = load <8 x double>, <8 x double> addrspace(1)* %v70.74, align 8
  %v70 = bitcast <8 x double> %v70.75 to <8 x double>
  %v72.73 = mul i64 %row, 64
  %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
  %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 221184
  %v72.76 = bitcast i8 addrspace(1)* %v72.75 to <8 x double> addrspace(1)*
  %v72.77 = load <8 x double>, <8 x double> addrspace(1)* %v72.76, align 8
  %v72 = bitcast <8 x double> %v72.77 to <8 x double>
  %v77.78 = mul i64 %row, 22
  %v77.79 = getelementptr i8, i8 addrspace(1)* %in, i64 %v77.78
  %v77.80 = getelementptr i8, i8 addrspace(1)* %v77.79, i64 28672
  %v77.81 = bitcast i8 addrspace(1)* %v77.80 to <22 x i8> addrspace(1)*
  %v77.82 = load <22 x i8>, <22 x i8> addrspace(1)* %v77.81, align 1
  %v77 = bitcast <22 x i8> %v77.82 to <22 x i8>
  %v78 = sdiv <22 x i8> %v77, <i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3>
  %v79.80 = mul i64 %row, 11
  %v79.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.80
  %v79.82 = getelementptr i8, i8 addrspace(1)* %v79.81, i64 4096
  %v79.83 = bitcast i8 addrspace(1)* %v79.82 to <11 x i8> addrspace(1)*
  %v79.84 = load <11 x i8>, <11 x i8> addrspace(1)* %v79.83, align 1
  %v79 = bitcast <11 x i8> %v79.84 to <11 x i8>
  %v118.119 = mul i64 %row, 2
  %v118.120 = getelementptr i8, i8 addrspace(1)* %in, i64 %v118.119
  %v118.121 = getelementptr i8, i8 addrspace(1)* %v118.120, i64 45056
  %v118.122 = bitcast i8 addrspace(1)* %v118.121 to i16 addrspace(1)*
  %v118.123 = load i16, i16 addrspace(1)* %v118.122, align 2
  %v118 = bitcast i16 %v118.123 to i16
  %v124.125 = mul i64 %row, 8
  %v124.126 = getelementptr i8, i8 addrspace(1)* %in, i64 %v124.125
  %v124.127 = getelementptr i8, i8 addrspace(1)* %v124.126, i64 212992
  %v124.128 = bitcast i8 addrspace(1)* %v124.127 to double addrspace(1)*
  %v124.129 = load double, double addrspace(1)* %v124.128, align 8
  %v124 = bitcast double %v124.129 to double
  %v125.126 = mul i64 %row, 8
  %v125.127 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.126
  %v125.128 = getelementptr i8, i8 addrspace(1)* %v125.127, i64 217088
  %v125.129 = bitcast i8 addrspace(1)* %v125.128 to double addrspace(1)*
  %v125.130 = load double, double addrspace(1)* %v125.129, align 8
  %v125 = bitcast double %v125.130 to double
  %v130.131 = mul i64 %row, 8
  %v130.132 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.131
  %v130.133 = getelementptr i8, i8 addrspace(1)* %v130.132, i64 221184
  %v130.134 = bitcast i8 addrspace(1)* %v130.133 to double addrspace(1)*
  %v130.135 = load double, double addrspace(1)* %v130.134, align 8
  %v130 = bitcast double %v130.135 to double
  %v137.138 = mul i64 %row, 2
  %v137.139 = getelementptr i8, i8 addrspace(1)* %in, i64 %v137.138
  %v137.140 = getelementptr i8, i8 addrspace(1)* %v137.139, i64 61440
  %v137.141 = bitcast i8 addrspace(1)* %v137.140 to i16 addrspace(1)*
  %v137.142 = load i16, i16 addrspace(1)* %v137.141, align 2
  %v137 = bitcast i16 %v137.142 to i16
  %v138 = shufflevector <22 x i8> %v78, <22 x i8> %v78, <11 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10>
  %v139 = icmp eq <11 x i8> <i8 0, i8 -3, i8 -6, i8 -9, i8 -12, i8 -15, i8 -18, i8 -21, i8 -24, i8 -27, i8 -30>, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
  %v140 = select <11 x i1> %v139, <11 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>, <11 x i8> %v138
  %v141 = select <11 x i1> %v139, <11 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>, <11 x i8> <i8 0, i8 -3, i8 -6, i8 -9, i8 -12, i8 -15, i8 -18, i8 -21, i8 -24, i8 -27, i8 -30>
  %v142 = udiv <11 x i8> %v140, %v141
  %v143 = shufflevector <22 x i8> %v78, <22 x i8> %v78, <11 x i32> <i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21>
  %v144 = icmp eq <11 x i8> <i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8>, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
  %v145 = select <11 x i1> %v144, <11 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>, <11 x i8> %v143
  %v146 = select <11 x i1> %v144, <11 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>, <11 x i8> <i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8>
  %v147 = udiv <11 x i8> %v145, %v146
  %v148 = shufflevector <11 x i8> %v147, <11 x i8> %v142, <22 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21>
  %v149.150 = mul i64 %row, 22
  %v149.151 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149.150
  %v149.152 = getelementptr i8, i8 addrspace(1)* %v149.151, i64 4096
  %v149.153 = bitcast i8 addrspace(1)* %v149.152 to <22 x i8> addrspace(1)*
  %v149.154 = load <22 x i8>, <22 x i8> addrspace(1)* %v149.153, align 1
  %v149 = bitcast <22 x i8> %v149.154 to <22 x i8>
  %v150.151 = mul i64 %row, 22
  %v150.152 = getelementptr i8, i8 addrspace(1)* %in, i64 %v150.151
  %v150.153 = getelementptr i8, i8 addrspace(1)* %v150.152, i64 8192
  %v150.154 = bitcast i8 addrspace(1)* %v150.153 to <22 x i8> addrspace(1)*
  %v150.155 = load <22 x i8>, <22 x i8> addrspace(1)* %v150.154, align 1
  %v150 = bitcast <22 x i8> %v150.155 to <22 x i8>
  %v151.152 = mul i64 %row, 22
  %v151.153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v151.152
  %v151.154 = getelementptr i8, i8 addrspace(1)* %v151.153, i64 12288
  %v151.155 = bitcast i8 addrspace(1)* %v151.154 to <22 x i8> addrspace(1)*
  %v151.156 = load <22 x i8>, <22 x i8> addrspace(1)* %v151.155, align 1
  %v151 = bitcast <22 x i8> %v151.156 to <22 x i8>
  %v156.157 = mul i64 %row, 2
  %v156.158 = getelementptr i8, i8 addrspace(1)* %in, i64 %v156.157
  %v156.159 = getelementptr i8, i8 addrspace(1)* %v156.158, i64 49152
  %v156.160 = bitcast i8 addrspace(1)* %v156.159 to i16 addrspace(1)*
  %v156.161 = load i16, i16 addrspace(1)* %v156.160, align 2
  %v156 = bitcast i16 %v156.161 to i16
  %v157.158 = mul i64 %row, 22
  %v157.159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v157.158
  %v157.160 = getelementptr i8, i8 addrspace(1)* %v157.159, i64 53248
  %v157.161 = bitcast i8 addrspace(1)* %v157.160 to <11 x i16> addrspace(1)*
  %v157.162 = load <11 x i16>, <11 x i16> addrspace(1)* %v157.161, align 2
  %v157 = bitcast <11 x i16> %v157.162 to <11 x i16>
  %v237.243 = mul i64 %row, 22
  %v237.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v237.243
  %v237.245 = getelementptr i8, i8 addrspace(1)* %v237.244, i64 57344
  %v237.246 = bitcast i8 addrspace(1)* %v237.245 to <11 x i16> addrspace(1)*
  %v237.247 = load <11 x i16>, <11 x i16> addrspace(1)* %v237.246, align 2
  %v237 = bitcast <11 x i16> %v237.247 to <11 x i16>
  %v238.243 = mul i64 %row, 22
  %v238.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v238.243
  %v238.245 = getelementptr i8, i8 addrspace(1)* %v238.244, i64 61440
  %v238.246 = bitcast i8 addrspace(1)* %v238.245 to <11 x i16> addrspace(1)*
  %v238.247 = load <11 x i16>, <11 x i16> addrspace(1)* %v238.246, align 2
  %v238 = bitcast <11 x i16> %v238.247 to <11 x i16>
  %v239.243 = mul i64 %row, 22
  %v239.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239.243
  %v239.245 = getelementptr i8, i8 addrspace(1)* %v239.244, i64 32768
  %v239.246 = bitcast i8 addrspace(1)* %v239.245 to <11 x i16> addrspace(1)*
  %v239.247 = load <11 x i16>, <11 x i16> addrspace(1)* %v239.246, align 2
  %v239 = bitcast <11 x i16> %v239.247 to <11 x i16>
  %v241.243 = mul i64 %row, 8
  %v241.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v241.243
  %v241.245 = getelementptr i8, i8 addrspace(1)* %v241.244, i64 4096
  %v241.246 = bitcast i8 addrspace(1)* %v241.245 to <8 x i8> addrspace(1)*
  %v241.247 = load <8 x i8>, <8 x i8> addrspace(1)* %v241.246, align 1
  %v241 = bitcast <8 x i8> %v241.247 to <8 x i8>
  %v255.256 = mul i64 %row, 22
  %v255.257 = getelementptr i8, i8 addrspace(1)* %in, i64 %v255.256
  %v255.258 = getelementptr i8, i8 addrspace(1)* %v255.257, i64 49152
  %v255.259 = bitcast i8 addrspace(1)* %v255.258 to <11 x i16> addrspace(1)*
  %v255.260 = load <11 x i16>, <11 x i16> addrspace(1)* %v255.259, align 2
  %v255 = bitcast <11 x i16> %v255.260 to <11 x i16>
  %v256.257 = mul i64 %row, 2
  %v256.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v256.257
  %v256.259 = getelementptr i8, i8 addrspace(1)* %v256.258, i64 53248
  %v256.260 = bitcast i8 addrspace(1)* %v256.259 to i16 addrspace(1)*
  %v256.261 = load i16, i16 addrspace(1)* %v256.260, align 2
  %v256 = bitcast i16 %v256.261 to i16
  %v276.277 = mul i64 %row, 16
  %v276.278 = getelementptr i8, i8 addrspace(1)* %in, i64 %v276.277
  %v276.279 = getelementptr i8, i8 addrspace(1)* %v276.278, i64 57344
  %v276.280 = bitcast i8 addrspace(1)* %v276.279 to <8 x i16> addrspace(1)*
  %v276.281 = load <8 x i16>, <8 x i16> addrspace(1)* %v276.280, align 2
  %v276 = bitcast <8 x i16> %v276.281 to <8 x i16>
  %v282.283 = mul i64 %row, 16
  %v282.284 = getelementptr i8, i8 addrspace(1)* %in, i64 %v282.283
  %v282.285 = getelementptr i8, i8 addrspace(1)* %v282.284, i64 61440
  %v282.286 = bitcast i8 addrspace(1)* %v282.285 to <8 x i16> addrspace(1)*
  %v282.287 = load <8 x i16>, <8 x i16> addrspace(1)* %v282.286, align 2
  %v282 = bitcast <8 x i16> %v282.287 to <8 x i16>
  %v302.303 = mul i64 %row, 16
  %v302.304 = getelementptr i8, i8 addrspace(1)* %in, i64 %v302.303
  %v302.305 = getelementptr i8, i8 addrspace(1)* %v302.304, i64 36864
  %v302.306 = bitcast i8 addrspace(1)* %v302.305 to <8 x i16> addrspace(1)*
  %v302.307 = load <8 x i16>, <8 x i16> addrspace(1)* %v302.306, align 2
  %v302 = bitcast <8 x i16> %v302.307 to <8 x i16>
  %v323 = mul i64 %row, 22
  %v324 = getelementptr i8, i8 addrspace(1)* %out, i64 %v323
  %v325 = getelementptr i8, i8 addrspace(1)* %v324, i64 8192
  %v326 = bitcast i8 addrspace(1)* %v325 to <22 x i8> addrspace(1)*
  store <22 x i8> %v148, <22 x i8> addrspace(1)* %v326, align 1
  ret void
}

;? ; rows: 16
;? ; result: 1 i16 a cell
;? ; result: 8 double a cell
;? ; result: 22 i8 %v185
;? declare i64 @_Z13get_global_idj(i32)
;? @variable163 = internal constant [7 x double] [double 0x8000000000000000, double 0x7FF0000000000000, double 0x0000000000000000, double 0x41E0000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x7FF0000000000000]
;? @variable90 = internal constant [5 x <22 x i8>] [<22 x i8> <i8 0, i8 127, i8 3, i8 -128, i8 7, i8 -128, i8 0, i8 8, i8 125, i8 16, i8 3, i8 2, i8 8, i8 125, i8 21, i8 7, i8 1, i8 -1, i8 5, i8 -1, i8 -128, i8 -128>, <22 x i8> <i8 0, i8 -3, i8 -6, i8 -9, i8 -12, i8 -15, i8 -18, i8 -21, i8 -24, i8 -27, i8 -30, i8 -33, i8 -36, i8 -39, i8 -42, i8 -45, i8 -48, i8 -51, i8 -54, i8 -57, i8 -60, i8 -63>, <22 x i8> <i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5, i8 -5>, <22 x i8> <i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1>, <22 x i8> <i8 1, i8 -128, i8 7, i8 5, i8 -5, i8 -127, i8 -2, i8 15, i8 7, i8 5, i8 -1, i8 -1, i8 -1, i8 1, i8 -1, i8 -1, i8 125, i8 16, i8 7, i8 7, i8 -16, i8 1>]
;? declare <22 x i32> @llvm.masked.load.v22i32.p1v22i32(<22 x i32> addrspace(1)*, i32, <22 x i1>, <22 x i32>)
;? declare <22 x i8> @llvm.abs.v22i8(<22 x i8>, i1)
;? declare <22 x i8> @llvm.fshr.v22i8(<22 x i8>, <22 x i8>, <22 x i8>)
;? declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
;? declare <8 x i16> @llvm.masked.gather.v8i16.v8p1i16(<8 x i16 addrspace(1)*>, i32, <8 x i1>, <8 x i16>)
;? declare <8 x i16> @llvm.smax.v8i16(<8 x i16>, <8 x i16>)
;? declare <8 x i32> @llvm.fshr.v8i32(<8 x i32>, <8 x i32>, <8 x i32>)
;? declare <8 x i8> @llvm.umin.v8i8(<8 x i8>, <8 x i8>)
;? declare double @llvm.fabs.f64(double)
;? declare double @llvm.floor.f64(double)
;? declare double @llvm.minnum.f64(double, double)
;? declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
;? declare i16 @llvm.vector.reduce.smax.v11i16(<11 x i16>)
;? declare void @llvm.masked.scatter.v11i8.v11p1i8(<11 x i8>, <11 x i8 addrspace(1)*>, i32, <11 x i1>)
;? declare void @llvm.masked.scatter.v8i16.v8p1i16(<8 x i16>, <8 x i16 addrspace(1)*>, i32, <8 x i1>)
;? declare void @llvm.masked.scatter.v8i8.v8p1i8(<8 x i8>, <8 x i8 addrspace(1)*>, i32, <8 x i1>)
;? define internal {<11 x i16>, <11 x i16>, <11 x i16>} @helper209(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<8 x i8>, <8 x i8>}* byval({<8 x i8>, <8 x i8>}) %given)  {
;? entry:
;?   %v210 = load {<8 x i8>, <8 x i8>}, {<8 x i8>, <8 x i8>}* %given
;?   store {<8 x i8>, <8 x i8>} zeroinitializer, {<8 x i8>, <8 x i8>}* %given
;?   %v211 = extractvalue {<8 x i8>, <8 x i8>} %v210, 0
;?   %v212 = extractvalue {<8 x i8>, <8 x i8>} %v210, 1
;?   %v222.223 = mul i64 %row, 88
;?   %v222.224 = getelementptr i8, i8 addrspace(1)* %in, i64 %v222.223
;?   %v222.225 = getelementptr i8, i8 addrspace(1)* %v222.224, i64 94208
;?   %v222.226 = bitcast i8 addrspace(1)* %v222.225 to <22 x i32> addrspace(1)*
;?   %v222.227 = load <22 x i32>, <22 x i32> addrspace(1)* %v222.226, align 4
;?   %v222 = bitcast <22 x i32> %v222.227 to <22 x i32>
;?   %v225.226 = mul i64 %row, 8
;?   %v225.227 = getelementptr i8, i8 addrspace(1)* %in, i64 %v225.226
;?   %v225.228 = getelementptr i8, i8 addrspace(1)* %v225.227, i64 0
;?   %v225.229 = bitcast i8 addrspace(1)* %v225.228 to <8 x i8> addrspace(1)*
;?   %v225.230 = load <8 x i8>, <8 x i8> addrspace(1)* %v225.229, align 1
;?   %v225 = bitcast <8 x i8> %v225.230 to <8 x i8>
;?   %v236.237 = mul i64 %row, 8
;?   %v236.238 = getelementptr i8, i8 addrspace(1)* %in, i64 %v236.237
;?   %v236.239 = getelementptr i8, i8 addrspace(1)* %v236.238, i64 4096
;?   %v236.240 = bitcast i8 addrspace(1)* %v236.239 to <8 x i8> addrspace(1)*
;?   %v236.241 = load <8 x i8>, <8 x i8> addrspace(1)* %v236.240, align 1
;?   %v236 = bitcast <8 x i8> %v236.241 to <8 x i8>
;?   %v249.250 = mul i64 %row, 8
;?   %v249.251 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.250
;?   %v249.252 = getelementptr i8, i8 addrspace(1)* %v249.251, i64 8192
;?   %v249.253 = bitcast i8 addrspace(1)* %v249.252 to <8 x i8> addrspace(1)*
;?   %v249.254 = load <8 x i8>, <8 x i8> addrspace(1)* %v249.253, align 1
;?   %v249 = bitcast <8 x i8> %v249.254 to <8 x i8>
;?   %v255.256 = mul i64 %row, 8
;?   %v255.257 = getelementptr i8, i8 addrspace(1)* %in, i64 %v255.256
;?   %v255.258 = getelementptr i8, i8 addrspace(1)* %v255.257, i64 110592
;?   %v255.259 = bitcast i8 addrspace(1)* %v255.258 to i64 addrspace(1)*
;?   %v255.260 = load i64, i64 addrspace(1)* %v255.259, align 8
;?   %v255 = bitcast i64 %v255.260 to i64
;?   %v256 = mul i64 %row, 22
;?   %v257 = getelementptr i8, i8 addrspace(1)* %in, i64 %v256
;?   %v258 = getelementptr i8, i8 addrspace(1)* %v257, i64 61720
;?   %v259 = bitcast i8 addrspace(1)* %v258 to <11 x i16> addrspace(1)*
;?   %v260 = load <11 x i16>, <11 x i16> addrspace(1)* %v259, align 2
;?   %v261 = mul i64 %row, 22
;?   %v262 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261
;?   %v263 = getelementptr i8, i8 addrspace(1)* %v262, i64 61462
;?   %v264 = bitcast i8 addrspace(1)* %v263 to <11 x i16> addrspace(1)*
;?   %v265 = load <11 x i16>, <11 x i16> addrspace(1)* %v264, align 2
;?   %v266 = mul i64 %row, 22
;?   %v267 = getelementptr i8, i8 addrspace(1)* %in, i64 %v266
;?   %v268 = getelementptr i8, i8 addrspace(1)* %v267, i64 32978
;?   %v269 = bitcast i8 addrspace(1)* %v268 to <11 x i16> addrspace(1)*
;?   %v270 = load <11 x i16>, <11 x i16> addrspace(1)* %v269, align 2
;?   %v271 = insertvalue {<11 x i16>, <11 x i16>, <11 x i16>} undef, <11 x i16> %v260, 0
;?   %v272 = insertvalue {<11 x i16>, <11 x i16>, <11 x i16>} %v271, <11 x i16> %v265, 1
;?   %v273 = insertvalue {<11 x i16>, <11 x i16>, <11 x i16>} %v272, <11 x i16> %v270, 2
;?   ret {<11 x i16>, <11 x i16>, <11 x i16>} %v273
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
;?   %offset = add i64 %own, 12288
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 2
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
;?   %v5 = mul i64 %row, 64
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <8 x double> addrspace(1)*
;?   %v14.15 = mul i64 %row, 1
;?   %v14.16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.15
;?   %v14.17 = getelementptr i8, i8 addrspace(1)* %v14.16, i64 0
;?   %v14.18 = bitcast i8 addrspace(1)* %v14.17 to i8 addrspace(1)*
;?   %v14.19 = load i8, i8 addrspace(1)* %v14.18, align 1
;?   %v14 = bitcast i8 %v14.19 to i8
;?   %v49.50 = mul i64 %row, 32
;?   %v49.51 = getelementptr i8, i8 addrspace(1)* %in, i64 %v49.50
;?   %v49.52 = getelementptr i8, i8 addrspace(1)* %v49.51, i64 73728
;?   %v49.53 = bitcast i8 addrspace(1)* %v49.52 to <8 x i32> addrspace(1)*
;?   %v49.54 = load <8 x i32>, <8 x i32> addrspace(1)* %v49.53, align 4
;?   %v49 = bitcast <8 x i32> %v49.54 to <8 x i32>
;?   %v69.82 = mul i64 %row, 8
;?   %v69.83 = getelementptr i8, i8 addrspace(1)* %in, i64 %v69.82
;?   %v69.84 = getelementptr i8, i8 addrspace(1)* %v69.83, i64 212992
;?   %v69.85 = bitcast i8 addrspace(1)* %v69.84 to double addrspace(1)*
;?   %v69.86 = load double, double addrspace(1)* %v69.85, align 8
;?   %v69 = bitcast double %v69.86 to double
;?   %v82.88 = mul i64 %row, 64
;?   %v82.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v82.88
;?   %v82.90 = getelementptr i8, i8 addrspace(1)* %v82.89, i64 217088
;?   %v82.91 = bitcast i8 addrspace(1)* %v82.90 to <8 x double> addrspace(1)*
;?   %v82.92 = load <8 x double>, <8 x double> addrspace(1)* %v82.91, align 8
;?   %v82 = bitcast <8 x double> %v82.92 to <8 x double>
;?   %v89.90 = mul i64 %row, 64
;?   %v89.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.90
;?   %v89.92 = getelementptr i8, i8 addrspace(1)* %v89.91, i64 221184
;?   %v89.93 = bitcast i8 addrspace(1)* %v89.92 to <8 x double> addrspace(1)*
;?   %v89.94 = load <8 x double>, <8 x double> addrspace(1)* %v89.93, align 8
;?   %v89 = bitcast <8 x double> %v89.94 to <8 x double>
;?   %v94.95 = mul i64 %row, 22
;?   %v94.96 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94.95
;?   %v94.97 = getelementptr i8, i8 addrspace(1)* %v94.96, i64 28672
;?   %v94.98 = bitcast i8 addrspace(1)* %v94.97 to <22 x i8> addrspace(1)*
;?   %v94.99 = load <22 x i8>, <22 x i8> addrspace(1)* %v94.98, align 1
;?   %v94 = bitcast <22 x i8> %v94.99 to <22 x i8>
;?   %v95 = sdiv <22 x i8> %v94, <i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3, i8 -3>
;?   %v96.97 = mul i64 %row, 11
;?   %v96.98 = getelementptr i8, i8 addrspace(1)* %in, i64 %v96.97
;?   %v96.99 = getelementptr i8, i8 addrspace(1)* %v96.98, i64 4096
;?   %v96.100 = bitcast i8 addrspace(1)* %v96.99 to <11 x i8> addrspace(1)*
;?   %v96.101 = load <11 x i8>, <11 x i8> addrspace(1)* %v96.100, align 1
;?   %v96 = bitcast <11 x i8> %v96.101 to <11 x i8>
;?   %v135.136 = mul i64 %row, 2
;?   %v135.137 = getelementptr i8, i8 addrspace(1)* %in, i64 %v135.136
;?   %v135.138 = getelementptr i8, i8 addrspace(1)* %v135.137, i64 45056
;?   %v135.139 = bitcast i8 addrspace(1)* %v135.138 to i16 addrspace(1)*
;?   %v135.140 = load i16, i16 addrspace(1)* %v135.139, align 2
;?   %v135 = bitcast i16 %v135.140 to i16
;?   %v141.154 = mul i64 %row, 8
;?   %v141.155 = getelementptr i8, i8 addrspace(1)* %in, i64 %v141.154
;?   %v141.156 = getelementptr i8, i8 addrspace(1)* %v141.155, i64 212992
;?   %v141.157 = bitcast i8 addrspace(1)* %v141.156 to double addrspace(1)*
;?   %v141.158 = load double, double addrspace(1)* %v141.157, align 8
;?   %v141 = bitcast double %v141.158 to double
;?   %v154.163 = mul i64 %row, 8
;?   %v154.164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v154.163
;?   %v154.165 = getelementptr i8, i8 addrspace(1)* %v154.164, i64 217088
;?   %v154.166 = bitcast i8 addrspace(1)* %v154.165 to double addrspace(1)*
;?   %v154.167 = load double, double addrspace(1)* %v154.166, align 8
;?   %v154 = bitcast double %v154.167 to double
;?   %v167.168 = mul i64 %row, 8
;?   %v167.169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v167.168
;?   %v167.170 = getelementptr i8, i8 addrspace(1)* %v167.169, i64 221184
;?   %v167.171 = bitcast i8 addrspace(1)* %v167.170 to double addrspace(1)*
;?   %v167.172 = load double, double addrspace(1)* %v167.171, align 8
;?   %v167 = bitcast double %v167.172 to double
;?   %v174.175 = mul i64 %row, 2
;?   %v174.176 = getelementptr i8, i8 addrspace(1)* %in, i64 %v174.175
;?   %v174.177 = getelementptr i8, i8 addrspace(1)* %v174.176, i64 61440
;?   %v174.178 = bitcast i8 addrspace(1)* %v174.177 to i16 addrspace(1)*
;?   %v174.179 = load i16, i16 addrspace(1)* %v174.178, align 2
;?   %v174 = bitcast i16 %v174.179 to i16
;?   %v175 = shufflevector <22 x i8> %v95, <22 x i8> %v95, <11 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10>
;?   %v176 = icmp eq <11 x i8> <i8 0, i8 -3, i8 -6, i8 -9, i8 -12, i8 -15, i8 -18, i8 -21, i8 -24, i8 -27, i8 -30>, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
;?   %v177 = select <11 x i1> %v176, <11 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>, <11 x i8> %v175
;?   %v178 = select <11 x i1> %v176, <11 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>, <11 x i8> <i8 0, i8 -3, i8 -6, i8 -9, i8 -12, i8 -15, i8 -18, i8 -21, i8 -24, i8 -27, i8 -30>
;?   %v179 = udiv <11 x i8> %v177, %v178
;?   %v180 = shufflevector <22 x i8> %v95, <22 x i8> %v95, <11 x i32> <i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21>
;?   %v181 = icmp eq <11 x i8> <i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8>, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
;?   %v182 = select <11 x i1> %v181, <11 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>, <11 x i8> %v180
;?   %v183 = select <11 x i1> %v181, <11 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1>, <11 x i8> <i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8, i8 8>
;?   %v184 = udiv <11 x i8> %v182, %v183
;?   %v185 = shufflevector <11 x i8> %v184, <11 x i8> %v179, <22 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21>
;?   %v186.187 = mul i64 %row, 22
;?   %v186.188 = getelementptr i8, i8 addrspace(1)* %in, i64 %v186.187
;?   %v186.189 = getelementptr i8, i8 addrspace(1)* %v186.188, i64 4096
;?   %v186.190 = bitcast i8 addrspace(1)* %v186.189 to <22 x i8> addrspace(1)*
;?   %v186.191 = load <22 x i8>, <22 x i8> addrspace(1)* %v186.190, align 1
;?   %v186 = bitcast <22 x i8> %v186.191 to <22 x i8>
;?   %v187.188 = mul i64 %row, 22
;?   %v187.189 = getelementptr i8, i8 addrspace(1)* %in, i64 %v187.188
;?   %v187.190 = getelementptr i8, i8 addrspace(1)* %v187.189, i64 8192
;?   %v187.191 = bitcast i8 addrspace(1)* %v187.190 to <22 x i8> addrspace(1)*
;?   %v187.192 = load <22 x i8>, <22 x i8> addrspace(1)* %v187.191, align 1
;?   %v187 = bitcast <22 x i8> %v187.192 to <22 x i8>
;?   %v188.189 = mul i64 %row, 22
;?   %v188.190 = getelementptr i8, i8 addrspace(1)* %in, i64 %v188.189
;?   %v188.191 = getelementptr i8, i8 addrspace(1)* %v188.190, i64 12288
;?   %v188.192 = bitcast i8 addrspace(1)* %v188.191 to <22 x i8> addrspace(1)*
;?   %v188.193 = load <22 x i8>, <22 x i8> addrspace(1)* %v188.192, align 1
;?   %v188 = bitcast <22 x i8> %v188.193 to <22 x i8>
;?   %v193.198 = mul i64 %row, 2
;?   %v193.199 = getelementptr i8, i8 addrspace(1)* %in, i64 %v193.198
;?   %v193.200 = getelementptr i8, i8 addrspace(1)* %v193.199, i64 49152
;?   %v193.201 = bitcast i8 addrspace(1)* %v193.200 to i16 addrspace(1)*
;?   %v193.202 = load i16, i16 addrspace(1)* %v193.201, align 2
;?   %v193 = bitcast i16 %v193.202 to i16
;?   %v198.199 = mul i64 %row, 22
;?   %v198.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.199
;?   %v198.201 = getelementptr i8, i8 addrspace(1)* %v198.200, i64 53248
;?   %v198.202 = bitcast i8 addrspace(1)* %v198.201 to <11 x i16> addrspace(1)*
;?   %v198.203 = load <11 x i16>, <11 x i16> addrspace(1)* %v198.202, align 2
;?   %v198 = bitcast <11 x i16> %v198.203 to <11 x i16>
;?   %v278.284 = mul i64 %row, 22
;?   %v278.285 = getelementptr i8, i8 addrspace(1)* %in, i64 %v278.284
;?   %v278.286 = getelementptr i8, i8 addrspace(1)* %v278.285, i64 57344
;?   %v278.287 = bitcast i8 addrspace(1)* %v278.286 to <11 x i16> addrspace(1)*
;?   %v278.288 = load <11 x i16>, <11 x i16> addrspace(1)* %v278.287, align 2
;?   %v278 = bitcast <11 x i16> %v278.288 to <11 x i16>
;?   %v279.284 = mul i64 %row, 22
;?   %v279.285 = getelementptr i8, i8 addrspace(1)* %in, i64 %v279.284
;?   %v279.286 = getelementptr i8, i8 addrspace(1)* %v279.285, i64 61440
;?   %v279.287 = bitcast i8 addrspace(1)* %v279.286 to <11 x i16> addrspace(1)*
;?   %v279.288 = load <11 x i16>, <11 x i16> addrspace(1)* %v279.287, align 2
;?   %v279 = bitcast <11 x i16> %v279.288 to <11 x i16>
;?   %v280.284 = mul i64 %row, 22
;?   %v280.285 = getelementptr i8, i8 addrspace(1)* %in, i64 %v280.284
;?   %v280.286 = getelementptr i8, i8 addrspace(1)* %v280.285, i64 32768
;?   %v280.287 = bitcast i8 addrspace(1)* %v280.286 to <11 x i16> addrspace(1)*
;?   %v280.288 = load <11 x i16>, <11 x i16> addrspace(1)* %v280.287, align 2
;?   %v280 = bitcast <11 x i16> %v280.288 to <11 x i16>
;?   %v282.284 = mul i64 %row, 8
;?   %v282.285 = getelementptr i8, i8 addrspace(1)* %in, i64 %v282.284
;?   %v282.286 = getelementptr i8, i8 addrspace(1)* %v282.285, i64 4096
;?   %v282.287 = bitcast i8 addrspace(1)* %v282.286 to <8 x i8> addrspace(1)*
;?   %v282.288 = load <8 x i8>, <8 x i8> addrspace(1)* %v282.287, align 1
;?   %v282 = bitcast <8 x i8> %v282.288 to <8 x i8>
;?   %v296.297 = mul i64 %row, 22
;?   %v296.298 = getelementptr i8, i8 addrspace(1)* %in, i64 %v296.297
;?   %v296.299 = getelementptr i8, i8 addrspace(1)* %v296.298, i64 49152
;?   %v296.300 = bitcast i8 addrspace(1)* %v296.299 to <11 x i16> addrspace(1)*
;?   %v296.301 = load <11 x i16>, <11 x i16> addrspace(1)* %v296.300, align 2
;?   %v296 = bitcast <11 x i16> %v296.301 to <11 x i16>
;?   %v297.298 = mul i64 %row, 2
;?   %v297.299 = getelementptr i8, i8 addrspace(1)* %in, i64 %v297.298
;?   %v297.300 = getelementptr i8, i8 addrspace(1)* %v297.299, i64 53248
;?   %v297.301 = bitcast i8 addrspace(1)* %v297.300 to i16 addrspace(1)*
;?   %v297.302 = load i16, i16 addrspace(1)* %v297.301, align 2
;?   %v297 = bitcast i16 %v297.302 to i16
;?   %v317.318 = mul i64 %row, 16
;?   %v317.319 = getelementptr i8, i8 addrspace(1)* %in, i64 %v317.318
;?   %v317.320 = getelementptr i8, i8 addrspace(1)* %v317.319, i64 57344
;?   %v317.321 = bitcast i8 addrspace(1)* %v317.320 to <8 x i16> addrspace(1)*
;?   %v317.322 = load <8 x i16>, <8 x i16> addrspace(1)* %v317.321, align 2
;?   %v317 = bitcast <8 x i16> %v317.322 to <8 x i16>
;?   %v323.324 = mul i64 %row, 16
;?   %v323.325 = getelementptr i8, i8 addrspace(1)* %in, i64 %v323.324
;?   %v323.326 = getelementptr i8, i8 addrspace(1)* %v323.325, i64 61440
;?   %v323.327 = bitcast i8 addrspace(1)* %v323.326 to <8 x i16> addrspace(1)*
;?   %v323.328 = load <8 x i16>, <8 x i16> addrspace(1)* %v323.327, align 2
;?   %v323 = bitcast <8 x i16> %v323.328 to <8 x i16>
;?   %v343.344 = mul i64 %row, 16
;?   %v343.345 = getelementptr i8, i8 addrspace(1)* %in, i64 %v343.344
;?   %v343.346 = getelementptr i8, i8 addrspace(1)* %v343.345, i64 36864
;?   %v343.347 = bitcast i8 addrspace(1)* %v343.346 to <8 x i16> addrspace(1)*
;?   %v343.348 = load <8 x i16>, <8 x i16> addrspace(1)* %v343.347, align 2
;?   %v343 = bitcast <8 x i16> %v343.348 to <8 x i16>
;?   %v364 = mul i64 %row, 22
;?   %v365 = getelementptr i8, i8 addrspace(1)* %out, i64 %v364
;?   %v366 = getelementptr i8, i8 addrspace(1)* %v365, i64 8192
;?   %v367 = bitcast i8 addrspace(1)* %v366 to <22 x i8> addrspace(1)*
;?   store <22 x i8> %v185, <22 x i8> addrspace(1)* %v367, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

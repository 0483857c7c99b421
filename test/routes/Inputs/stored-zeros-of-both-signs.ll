; bmg: %v545: element 1 is 0.0, not -0.0
; rows: 16
; result: 2 double a cell
; result: 1 float a cell
; result: 1 float %v317
; result: 1 float %v328
declare i64 @_Z13get_global_idj(i32)
@local273 = internal addrspace(3) global [16 x [1 x <2 x i32>]] undef
declare <2 x double> @llvm.fabs.v2f64(<2 x double>)
declare <2 x double> @llvm.masked.gather.v2f64.v2p1f64(<2 x double addrspace(1)*>, i32, <2 x i1>, <2 x double>)
declare <2 x double> @llvm.maxnum.v2f64(<2 x double>, <2 x double>)
declare <2 x double> @llvm.minnum.v2f64(<2 x double>, <2 x double>)
declare <2 x float> @llvm.fabs.v2f32(<2 x float>)
declare <2 x i32> @llvm.masked.gather.v2i32.v2p1i32(<2 x i32 addrspace(1)*>, i32, <2 x i1>, <2 x i32>)
declare <4 x double> @llvm.maxnum.v4f64(<4 x double>, <4 x double>)
declare <4 x double> @llvm.minnum.v4f64(<4 x double>, <4 x double>)
declare <5 x i1> @llvm.is.fpclass.v5f64(<5 x double>, i32)
declare float @llvm.trunc.f32(float)
declare void @llvm.masked.scatter.v2f64.v2p1f64(<2 x double>, <2 x double addrspace(1)*>, i32, <2 x i1>)
declare void @llvm.masked.store.v2f64.p1v2f64(<2 x double>, <2 x double> addrspace(1)*, i32, <2 x i1>)
define internal {double, <2 x float>, <2 x double>} @helper52(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <2 x double> %given53, <4 x double> %given54, <4 x double> %given55) noinline {
entry:
  %v99.101 = mul i64 %row, 4
  %v99.102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.101
  %v99.103 = getelementptr i8, i8 addrspace(1)* %v99.102, i64 94208
  %v99.104 = bitcast i8 addrspace(1)* %v99.103 to i32 addrspace(1)*
  %v99.105 = load i32, i32 addrspace(1)* %v99.104, align 4
  %v99 = bitcast i32 %v99.105 to i32
  %v100.101 = mul i64 %row, 16
  %v100.102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v100.101
  %v100.103 = getelementptr i8, i8 addrspace(1)* %v100.102, i64 196608
  %v100.104 = bitcast i8 addrspace(1)* %v100.103 to <2 x double> addrspace(1)*
  %v100.105 = load <2 x double>, <2 x double> addrspace(1)* %v100.104, align 8
  %v100 = bitcast <2 x double> %v100.105 to <2 x double>
  %v109.110 = mul i64 %row, 32
  %v109.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.110
  %v109.112 = getelementptr i8, i8 addrspace(1)* %v109.111, i64 217088
  %v109.113 = bitcast i8 addrspace(1)* %v109.112 to <4 x double> addrspace(1)*
  %v109.114 = load <4 x double>, <4 x double> addrspace(1)* %v109.113, align 8
  %v109 = bitcast <4 x double> %v109.114 to <4 x double>
  %v120.121 = mul i64 %row, 8
  %v120.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v120.121
  %v120.123 = getelementptr i8, i8 addrspace(1)* %v120.122, i64 57344
  %v120.124 = bitcast i8 addrspace(1)* %v120.123 to <4 x i16> addrspace(1)*
  %v120.125 = load <4 x i16>, <4 x i16> addrspace(1)* %v120.124, align 2
  %v120 = bitcast <4 x i16> %v120.125 to <4 x i16>
  %v121 = mul i64 %row, 8
  %v122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v121
  %v123 = getelementptr i8, i8 addrspace(1)* %v122, i64 209784
  %v124 = bitcast i8 addrspace(1)* %v123 to double addrspace(1)*
  %v125 = load double, double addrspace(1)* %v124, align 8
  %v126 = mul i64 %row, 8
  %v127 = getelementptr i8, i8 addrspace(1)* %in, i64 %v126
  %v128 = getelementptr i8, i8 addrspace(1)* %v127, i64 168636
  %v129 = bitcast i8 addrspace(1)* %v128 to <2 x float> addrspace(1)*
  %v130 = load <2 x float>, <2 x float> addrspace(1)* %v129, align 4
  %v131 = insertvalue {double, <2 x float>, <2 x double>} undef, double %v125, 0
  %v132 = insertvalue {double, <2 x float>, <2 x double>} %v131, <2 x float> %v130, 1
  %v133 = insertvalue {double, <2 x float>, <2 x double>} %v132, <2 x double> %given53, 2
  ret {double, <2 x float>, <2 x double>} %v133
}
define internal {i32, <2 x double>} @helper56(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<2 x double>, <2 x double>} %given) noinline {
entry:
  %v57 = extractvalue {<2 x double>, <2 x double>} %given, 0
  %v58 = extractvalue {<2 x double>, <2 x double>} %given, 1
  %v59.60 = mul i64 %row, 2
  %v59.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v59.60
  %v59.62 = getelementptr i8, i8 addrspace(1)* %v59.61, i64 0
  %v59.63 = bitcast i8 addrspace(1)* %v59.62 to <2 x i8> addrspace(1)*
  %v59.64 = load <2 x i8>, <2 x i8> addrspace(1)* %v59.63, align 1
  %v59.65 = icmp sgt <2 x i8> %v59.64, <i8 2, i8 2>
  %v59 = bitcast <2 x i1> %v59.65 to <2 x i1>
  %v65.66 = mul i64 %row, 2
  %v65.67 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65.66
  %v65.68 = getelementptr i8, i8 addrspace(1)* %v65.67, i64 4096
  %v65.69 = bitcast i8 addrspace(1)* %v65.68 to <2 x i8> addrspace(1)*
  %v65.70 = load <2 x i8>, <2 x i8> addrspace(1)* %v65.69, align 1
  %v65.71 = icmp sgt <2 x i8> %v65.70, <i8 2, i8 2>
  %v65 = bitcast <2 x i1> %v65.71 to <2 x i1>
  %v70.71 = mul i64 %row, 4
  %v70.72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v70.71
  %v70.73 = getelementptr i8, i8 addrspace(1)* %v70.72, i64 172032
  %v70.74 = bitcast i8 addrspace(1)* %v70.73 to float addrspace(1)*
  %v70.75 = load float, float addrspace(1)* %v70.74, align 4
  %v70 = bitcast float %v70.75 to float
  %v94 = insertvalue {i32, <2 x double>} undef, i32 0, 0
  %v95 = insertvalue {i32, <2 x double>} %v94, <2 x double> %v57, 1
  ret {i32, <2 x double>} %v95
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 16
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <2 x double> addrspace(1)*
  %v5 = mul i64 %row, 4
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to float addrspace(1)*
  %v13.19 = mul i64 %row, 4
  %v13.20 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13.19
  %v13.21 = getelementptr i8, i8 addrspace(1)* %v13.20, i64 163840
  %v13.22 = bitcast i8 addrspace(1)* %v13.21 to float addrspace(1)*
  %v13.23 = load float, float addrspace(1)* %v13.22, align 4
  %v13 = bitcast float %v13.23 to float
  %v23.29 = mul i64 %row, 16
  %v23.30 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23.29
  %v23.31 = getelementptr i8, i8 addrspace(1)* %v23.30, i64 200704
  %v23.32 = bitcast i8 addrspace(1)* %v23.31 to <2 x double> addrspace(1)*
  %v23.33 = load <2 x double>, <2 x double> addrspace(1)* %v23.32, align 8
  %v23 = bitcast <2 x double> %v23.33 to <2 x double>
  %v40.41 = mul i64 %row, 8
  %v40.42 = getelementptr i8, i8 addrspace(1)* %in, i64 %v40.41
  %v40.43 = getelementptr i8, i8 addrspace(1)* %v40.42, i64 204800
  %v40.44 = bitcast i8 addrspace(1)* %v40.43 to double addrspace(1)*
  %v40.45 = load double, double addrspace(1)* %v40.44, align 8
  %v40 = bitcast double %v40.45 to double
  %v41.42 = mul i64 %row, 16
  %v41.43 = getelementptr i8, i8 addrspace(1)* %in, i64 %v41.42
  %v41.44 = getelementptr i8, i8 addrspace(1)* %v41.43, i64 208896
  %v41.45 = bitcast i8 addrspace(1)* %v41.44 to <2 x double> addrspace(1)*
  %v41.46 = load <2 x double>, <2 x double> addrspace(1)* %v41.45, align 8
  %v41 = bitcast <2 x double> %v41.46 to <2 x double>
  %v50.51 = mul i64 %row, 16
  %v50.52 = getelementptr i8, i8 addrspace(1)* %in, i64 %v50.51
  %v50.53 = getelementptr i8, i8 addrspace(1)* %v50.52, i64 212992
  %v50.54 = bitcast i8 addrspace(1)* %v50.53 to <2 x double> addrspace(1)*
  %v50.55 = load <2 x double>, <2 x double> addrspace(1)* %v50.54, align 8
  %v50 = bitcast <2 x double> %v50.55 to <2 x double>
  %v51.52 = mul i64 %row, 32
  %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
  %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 217088
  %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <4 x double> addrspace(1)*
  %v51.56 = load <4 x double>, <4 x double> addrspace(1)* %v51.55, align 8
  %v51 = bitcast <4 x double> %v51.56 to <4 x double>
  %v135.138 = mul i64 %row, 8
  %v135.139 = getelementptr i8, i8 addrspace(1)* %in, i64 %v135.138
  %v135.140 = getelementptr i8, i8 addrspace(1)* %v135.139, i64 221184
  %v135.141 = bitcast i8 addrspace(1)* %v135.140 to double addrspace(1)*
  %v135.142 = load double, double addrspace(1)* %v135.141, align 8
  %v135 = bitcast double %v135.142 to double
  %v136.138 = mul i64 %row, 8
  %v136.139 = getelementptr i8, i8 addrspace(1)* %in, i64 %v136.138
  %v136.140 = getelementptr i8, i8 addrspace(1)* %v136.139, i64 192512
  %v136.141 = bitcast i8 addrspace(1)* %v136.140 to <2 x float> addrspace(1)*
  %v136.142 = load <2 x float>, <2 x float> addrspace(1)* %v136.141, align 4
  %v136 = bitcast <2 x float> %v136.142 to <2 x float>
  %v137.138 = mul i64 %row, 16
  %v137.139 = getelementptr i8, i8 addrspace(1)* %in, i64 %v137.138
  %v137.140 = getelementptr i8, i8 addrspace(1)* %v137.139, i64 196608
  %v137.141 = bitcast i8 addrspace(1)* %v137.140 to <2 x double> addrspace(1)*
  %v137.142 = load <2 x double>, <2 x double> addrspace(1)* %v137.141, align 8
  %v137 = bitcast <2 x double> %v137.142 to <2 x double>
  %v138.139 = mul i64 %row, 16
  %v138.140 = getelementptr i8, i8 addrspace(1)* %in, i64 %v138.139
  %v138.141 = getelementptr i8, i8 addrspace(1)* %v138.140, i64 225280
  %v138.142 = bitcast i8 addrspace(1)* %v138.141 to <2 x double> addrspace(1)*
  %v138.143 = load <2 x double>, <2 x double> addrspace(1)* %v138.142, align 8
  %v138 = bitcast <2 x double> %v138.143 to <2 x double>
  %v139.140 = mul i64 %row, 8
  %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
  %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 163840
  %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <2 x float> addrspace(1)*
  %v139.144 = load <2 x float>, <2 x float> addrspace(1)* %v139.143, align 4
  %v139 = bitcast <2 x float> %v139.144 to <2 x float>
  %v151.152 = mul i64 %row, 80
  %v151.153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v151.152
  %v151.154 = getelementptr i8, i8 addrspace(1)* %v151.153, i64 200704
  %v151.155 = bitcast i8 addrspace(1)* %v151.154 to <10 x double> addrspace(1)*
  %v151.156 = load <10 x double>, <10 x double> addrspace(1)* %v151.155, align 8
  %v151 = bitcast <10 x double> %v151.156 to <10 x double>
  %v152.153 = mul i64 %row, 8
  %v152.154 = getelementptr i8, i8 addrspace(1)* %in, i64 %v152.153
  %v152.155 = getelementptr i8, i8 addrspace(1)* %v152.154, i64 172032
  %v152.156 = bitcast i8 addrspace(1)* %v152.155 to <2 x float> addrspace(1)*
  %v152.157 = load <2 x float>, <2 x float> addrspace(1)* %v152.156, align 4
  %v152 = bitcast <2 x float> %v152.157 to <2 x float>
  %v153 = mul i64 %row, 4
  %v154 = getelementptr i8, i8 addrspace(1)* %out, i64 %v153
  %v155 = getelementptr i8, i8 addrspace(1)* %v154, i64 4096
  %v156 = bitcast i8 addrspace(1)* %v155 to float addrspace(1)*
  %v157 = load float, float addrspace(1)* %v156, align 4
  store float 0x0000000000000000, float addrspace(1)* %v156, align 4
  %v162.163 = mul i64 %row, 4
  %v162.164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v162.163
  %v162.165 = getelementptr i8, i8 addrspace(1)* %v162.164, i64 180224
  %v162.166 = bitcast i8 addrspace(1)* %v162.165 to float addrspace(1)*
  %v162.167 = load float, float addrspace(1)* %v162.166, align 4
  %v162 = bitcast float %v162.167 to float
  %v167.168 = mul i64 %row, 16
  %v167.169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v167.168
  %v167.170 = getelementptr i8, i8 addrspace(1)* %v167.169, i64 217088
  %v167.171 = bitcast i8 addrspace(1)* %v167.170 to <2 x double> addrspace(1)*
  %v167.172 = load <2 x double>, <2 x double> addrspace(1)* %v167.171, align 8
  %v167 = bitcast <2 x double> %v167.172 to <2 x double>
  %v172.173 = mul i64 %row, 10
  %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
  %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 24576
  %v172.176 = bitcast i8 addrspace(1)* %v172.175 to <10 x i8> addrspace(1)*
  %v172.177 = load <10 x i8>, <10 x i8> addrspace(1)* %v172.176, align 1
  %v172.178 = icmp sgt <10 x i8> %v172.177, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v172 = bitcast <10 x i1> %v172.178 to <10 x i1>
  %v173.174 = mul i64 %row, 1
  %v173.175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173.174
  %v173.176 = getelementptr i8, i8 addrspace(1)* %v173.175, i64 28672
  %v173.177 = bitcast i8 addrspace(1)* %v173.176 to i8 addrspace(1)*
  %v173.178 = load i8, i8 addrspace(1)* %v173.177, align 1
  %v173.179 = icmp sgt i8 %v173.178, 2
  %v173 = bitcast i1 %v173.179 to i1
  %v198.199 = mul i64 %row, 16
  %v198.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.199
  %v198.201 = getelementptr i8, i8 addrspace(1)* %v198.200, i64 196608
  %v198.202 = bitcast i8 addrspace(1)* %v198.201 to <2 x double> addrspace(1)*
  %v198.203 = load <2 x double>, <2 x double> addrspace(1)* %v198.202, align 8
  %v198 = bitcast <2 x double> %v198.203 to <2 x double>
  %v204.205 = mul i64 %row, 4
  %v204.206 = getelementptr i8, i8 addrspace(1)* %in, i64 %v204.205
  %v204.207 = getelementptr i8, i8 addrspace(1)* %v204.206, i64 167936
  %v204.208 = bitcast i8 addrspace(1)* %v204.207 to float addrspace(1)*
  %v204.209 = load float, float addrspace(1)* %v204.208, align 4
  %v204 = bitcast float %v204.209 to float
  %v209.210 = mul i64 %row, 4
  %v209.211 = getelementptr i8, i8 addrspace(1)* %in, i64 %v209.210
  %v209.212 = getelementptr i8, i8 addrspace(1)* %v209.211, i64 172032
  %v209.213 = bitcast i8 addrspace(1)* %v209.212 to float addrspace(1)*
  %v209.214 = load float, float addrspace(1)* %v209.213, align 4
  %v209 = bitcast float %v209.214 to float
  %v210 = mul i64 %row, 4
  %v211 = getelementptr i8, i8 addrspace(1)* %in, i64 %v210
  %v212 = getelementptr i8, i8 addrspace(1)* %v211, i64 91920
  %v213 = bitcast i8 addrspace(1)* %v212 to i32 addrspace(1)*
  %v214 = load i32, i32 addrspace(1)* %v213, align 4
  %v215 = zext i32 %v214 to i64
  %v216 = urem i64 %v215, 6
  %v217 = trunc i64 %v216 to i16
  switch i16 %v217, label %default222 [ i16 0, label %case218 i16 1, label %case219 i16 2, label %case220 i16 3, label %case221 i16 4, label %case218 i16 5, label %case219 ]
case218:
  %v229.230 = mul i64 %row, 16
  %v229.231 = getelementptr i8, i8 addrspace(1)* %in, i64 %v229.230
  %v229.232 = getelementptr i8, i8 addrspace(1)* %v229.231, i64 212992
  %v229.233 = bitcast i8 addrspace(1)* %v229.232 to <2 x double> addrspace(1)*
  %v229.234 = load <2 x double>, <2 x double> addrspace(1)* %v229.233, align 8
  %v229 = bitcast <2 x double> %v229.234 to <2 x double>
  %v230.231 = mul i64 %row, 8
  %v230.232 = getelementptr i8, i8 addrspace(1)* %in, i64 %v230.231
  %v230.233 = getelementptr i8, i8 addrspace(1)* %v230.232, i64 217088
  %v230.234 = bitcast i8 addrspace(1)* %v230.233 to double addrspace(1)*
  %v230.235 = load double, double addrspace(1)* %v230.234, align 8
  %v230 = bitcast double %v230.235 to double
  %v231 = mul i64 %row, 4
  %v232 = getelementptr i8, i8 addrspace(1)* %in, i64 %v231
  %v233 = getelementptr i8, i8 addrspace(1)* %v232, i64 65672
  %v234 = bitcast i8 addrspace(1)* %v233 to i32 addrspace(1)*
  %v235 = load i32, i32 addrspace(1)* %v234, align 4
  br label %join223
case219:
  %v236.237 = mul i64 %row, 40
  %v236.238 = getelementptr i8, i8 addrspace(1)* %in, i64 %v236.237
  %v236.239 = getelementptr i8, i8 addrspace(1)* %v236.238, i64 188416
  %v236.240 = bitcast i8 addrspace(1)* %v236.239 to <10 x float> addrspace(1)*
  %v236.241 = load <10 x float>, <10 x float> addrspace(1)* %v236.240, align 4
  %v236 = bitcast <10 x float> %v236.241 to <10 x float>
  %v237 = mul i64 %row, 4
  %v238 = getelementptr i8, i8 addrspace(1)* %out, i64 %v237
  %v239 = getelementptr i8, i8 addrspace(1)* %v238, i64 4096
  %v240 = bitcast i8 addrspace(1)* %v239 to float addrspace(1)*
  %v241 = load float, float addrspace(1)* %v240, align 4
  store float 0x8000000000000000, float addrspace(1)* %v240, align 4
  %v242.243 = mul i64 %row, 1
  %v242.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v242.243
  %v242.245 = getelementptr i8, i8 addrspace(1)* %v242.244, i64 0
  %v242.246 = bitcast i8 addrspace(1)* %v242.245 to i8 addrspace(1)*
  %v242.247 = load i8, i8 addrspace(1)* %v242.246, align 1
  %v242.248 = icmp sgt i8 %v242.247, 2
  %v242 = bitcast i1 %v242.248 to i1
  %v243.244 = mul i64 %row, 40
  %v243.245 = getelementptr i8, i8 addrspace(1)* %in, i64 %v243.244
  %v243.246 = getelementptr i8, i8 addrspace(1)* %v243.245, i64 167936
  %v243.247 = bitcast i8 addrspace(1)* %v243.246 to <10 x float> addrspace(1)*
  %v243.248 = load <10 x float>, <10 x float> addrspace(1)* %v243.247, align 4
  %v243 = bitcast <10 x float> %v243.248 to <10 x float>
  %v244 = mul i64 %row, 4
  %v245 = getelementptr i8, i8 addrspace(1)* %in, i64 %v244
  %v246 = getelementptr i8, i8 addrspace(1)* %v245, i64 91668
  %v247 = bitcast i8 addrspace(1)* %v246 to i32 addrspace(1)*
  %v248 = load i32, i32 addrspace(1)* %v247, align 4
  br label %join223
case220:
  %v256.257 = mul i64 %row, 8
  %v256.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v256.257
  %v256.259 = getelementptr i8, i8 addrspace(1)* %v256.258, i64 172032
  %v256.260 = bitcast i8 addrspace(1)* %v256.259 to <2 x float> addrspace(1)*
  %v256.261 = load <2 x float>, <2 x float> addrspace(1)* %v256.260, align 4
  %v256 = bitcast <2 x float> %v256.261 to <2 x float>
  %v257.258 = mul i64 %row, 4
  %v257.259 = getelementptr i8, i8 addrspace(1)* %in, i64 %v257.258
  %v257.260 = getelementptr i8, i8 addrspace(1)* %v257.259, i64 176128
  %v257.261 = bitcast i8 addrspace(1)* %v257.260 to float addrspace(1)*
  %v257.262 = load float, float addrspace(1)* %v257.261, align 4
  %v257 = bitcast float %v257.262 to float
  %v258 = mul i64 %row, 4
  %v259 = getelementptr i8, i8 addrspace(1)* %in, i64 %v258
  %v260 = getelementptr i8, i8 addrspace(1)* %v259, i64 91348
  %v261 = bitcast i8 addrspace(1)* %v260 to i32 addrspace(1)*
  %v262 = load i32, i32 addrspace(1)* %v261, align 4
  br label %join223
case221:
  %v267.268 = mul i64 %row, 16
  %v267.269 = getelementptr i8, i8 addrspace(1)* %in, i64 %v267.268
  %v267.270 = getelementptr i8, i8 addrspace(1)* %v267.269, i64 212992
  %v267.271 = bitcast i8 addrspace(1)* %v267.270 to <2 x double> addrspace(1)*
  %v267.272 = load <2 x double>, <2 x double> addrspace(1)* %v267.271, align 8
  %v267 = bitcast <2 x double> %v267.272 to <2 x double>
  %v268.269 = mul i64 %row, 16
  %v268.270 = getelementptr i8, i8 addrspace(1)* %in, i64 %v268.269
  %v268.271 = getelementptr i8, i8 addrspace(1)* %v268.270, i64 217088
  %v268.272 = bitcast i8 addrspace(1)* %v268.271 to <2 x double> addrspace(1)*
  %v268.273 = load <2 x double>, <2 x double> addrspace(1)* %v268.272, align 8
  %v268 = bitcast <2 x double> %v268.273 to <2 x double>
  %v288.289 = mul i64 %row, 8
  %v288.290 = getelementptr i8, i8 addrspace(1)* %in, i64 %v288.289
  %v288.291 = getelementptr i8, i8 addrspace(1)* %v288.290, i64 94208
  %v288.292 = bitcast i8 addrspace(1)* %v288.291 to <2 x i32> addrspace(1)*
  %v288.293 = load <2 x i32>, <2 x i32> addrspace(1)* %v288.292, align 4
  %v288 = bitcast <2 x i32> %v288.293 to <2 x i32>
  %v298 = mul i64 %row, 4
  %v299 = getelementptr i8, i8 addrspace(1)* %in, i64 %v298
  %v300 = getelementptr i8, i8 addrspace(1)* %v299, i64 67228
  %v301 = bitcast i8 addrspace(1)* %v300 to i32 addrspace(1)*
  %v302 = load i32, i32 addrspace(1)* %v301, align 4
  br label %join223
default222:
  unreachable
join223:
  %v303 = phi float [%v209, %case218], [%v204, %case219], [%v257, %case220], [%v157, %case221]
  %v304 = phi i32 [%v235, %case218], [%v248, %case219], [%v262, %case220], [%v302, %case221]
  %v310.311 = mul i64 %row, 4
  %v310.312 = getelementptr i8, i8 addrspace(1)* %in, i64 %v310.311
  %v310.313 = getelementptr i8, i8 addrspace(1)* %v310.312, i64 167936
  %v310.314 = bitcast i8 addrspace(1)* %v310.313 to float addrspace(1)*
  %v310.315 = load float, float addrspace(1)* %v310.314, align 4
  %v310 = bitcast float %v310.315 to float
  %v311.312 = mul i64 %row, 1
  %v311.313 = getelementptr i8, i8 addrspace(1)* %in, i64 %v311.312
  %v311.314 = getelementptr i8, i8 addrspace(1)* %v311.313, i64 8192
  %v311.315 = bitcast i8 addrspace(1)* %v311.314 to i8 addrspace(1)*
  %v311.316 = load i8, i8 addrspace(1)* %v311.315, align 1
  %v311.317 = icmp sgt i8 %v311.316, 2
  %v311 = bitcast i1 %v311.317 to i1
  %v312.313 = mul i64 %row, 1
  %v312.314 = getelementptr i8, i8 addrspace(1)* %in, i64 %v312.313
  %v312.315 = getelementptr i8, i8 addrspace(1)* %v312.314, i64 12288
  %v312.316 = bitcast i8 addrspace(1)* %v312.315 to i8 addrspace(1)*
  %v312.317 = load i8, i8 addrspace(1)* %v312.316, align 1
  %v312.318 = icmp sgt i8 %v312.317, 2
  %v312 = bitcast i1 %v312.318 to i1
  %v313 = mul i64 %row, 4
  %v314 = getelementptr i8, i8 addrspace(1)* %out, i64 %v313
  %v315 = getelementptr i8, i8 addrspace(1)* %v314, i64 4096
  %v316 = bitcast i8 addrspace(1)* %v315 to float addrspace(1)*
  %v317 = load float, float addrspace(1)* %v316, align 4
  %v318 = mul i64 %row, 4
  %v319 = getelementptr i8, i8 addrspace(1)* %in, i64 %v318
  %v320 = getelementptr i8, i8 addrspace(1)* %v319, i64 192988
  %v321 = bitcast i8 addrspace(1)* %v320 to float addrspace(1)*
  %v322 = load float, float addrspace(1)* %v321, align 4
  store float %v322, float addrspace(1)* %v316, align 4
  %v323.324 = mul i64 %row, 4
  %v323.325 = getelementptr i8, i8 addrspace(1)* %in, i64 %v323.324
  %v323.326 = getelementptr i8, i8 addrspace(1)* %v323.325, i64 184320
  %v323.327 = bitcast i8 addrspace(1)* %v323.326 to float addrspace(1)*
  %v323.328 = load float, float addrspace(1)* %v323.327, align 4
  %v323 = bitcast float %v323.328 to float
  %v328.329 = mul i64 %row, 4
  %v328.330 = getelementptr i8, i8 addrspace(1)* %in, i64 %v328.329
  %v328.331 = getelementptr i8, i8 addrspace(1)* %v328.330, i64 188416
  %v328.332 = bitcast i8 addrspace(1)* %v328.331 to float addrspace(1)*
  %v328.333 = load float, float addrspace(1)* %v328.332, align 4
  %v328 = bitcast float %v328.333 to float
  %v348.349 = mul i64 %row, 8
  %v348.350 = getelementptr i8, i8 addrspace(1)* %in, i64 %v348.349
  %v348.351 = getelementptr i8, i8 addrspace(1)* %v348.350, i64 94208
  %v348.352 = bitcast i8 addrspace(1)* %v348.351 to <2 x i32> addrspace(1)*
  %v348.353 = load <2 x i32>, <2 x i32> addrspace(1)* %v348.352, align 4
  %v348 = bitcast <2 x i32> %v348.353 to <2 x i32>
  %v349.350 = mul i64 %row, 16
  %v349.351 = getelementptr i8, i8 addrspace(1)* %in, i64 %v349.350
  %v349.352 = getelementptr i8, i8 addrspace(1)* %v349.351, i64 196608
  %v349.353 = bitcast i8 addrspace(1)* %v349.352 to <2 x double> addrspace(1)*
  %v349.354 = load <2 x double>, <2 x double> addrspace(1)* %v349.353, align 8
  %v349 = bitcast <2 x double> %v349.354 to <2 x double>
  %v398 = mul i64 %row, 4
  %v399 = getelementptr i8, i8 addrspace(1)* %out, i64 %v398
  %v400 = getelementptr i8, i8 addrspace(1)* %v399, i64 8192
  %v401 = bitcast i8 addrspace(1)* %v400 to float addrspace(1)*
  store float %v317, float addrspace(1)* %v401, align 4
  %v406 = mul i64 %row, 4
  %v407 = getelementptr i8, i8 addrspace(1)* %out, i64 %v406
  %v408 = getelementptr i8, i8 addrspace(1)* %v407, i64 12288
  %v409 = bitcast i8 addrspace(1)* %v408 to float addrspace(1)*
  store float %v328, float addrspace(1)* %v409, align 4
  ret void
}

;? ; rows: 16
;? ; result: 2 double a cell
;? ; result: 1 float a cell
;? ; result: 1 float %v545
;? ; result: 1 float %v564
;? declare i64 @_Z13get_global_idj(i32)
;? @local481 = internal addrspace(3) global [16 x [1 x <2 x i32>]] undef
;? declare <10 x double> @llvm.fabs.v10f64(<10 x double>)
;? declare <10 x float> @llvm.fabs.v10f32(<10 x float>)
;? declare <2 x double> @llvm.fabs.v2f64(<2 x double>)
;? declare <2 x double> @llvm.masked.gather.v2f64.v2p1f64(<2 x double addrspace(1)*>, i32, <2 x i1>, <2 x double>)
;? declare <2 x double> @llvm.maxnum.v2f64(<2 x double>, <2 x double>)
;? declare <2 x double> @llvm.minnum.v2f64(<2 x double>, <2 x double>)
;? declare <2 x float> @llvm.fabs.v2f32(<2 x float>)
;? declare <2 x i32> @llvm.masked.gather.v2i32.v2p1i32(<2 x i32 addrspace(1)*>, i32, <2 x i1>, <2 x i32>)
;? declare <4 x double> @llvm.fabs.v4f64(<4 x double>)
;? declare <4 x double> @llvm.maxnum.v4f64(<4 x double>, <4 x double>)
;? declare <4 x double> @llvm.minnum.v4f64(<4 x double>, <4 x double>)
;? declare <5 x double> @llvm.fabs.v5f64(<5 x double>)
;? declare <5 x i1> @llvm.is.fpclass.v5f64(<5 x double>, i32)
;? declare double @llvm.fabs.f64(double)
;? declare float @llvm.fabs.f32(float)
;? declare float @llvm.trunc.f32(float)
;? declare i1 @llvm.vector.reduce.or.v10i1(<10 x i1>)
;? declare i1 @llvm.vector.reduce.or.v2i1(<2 x i1>)
;? declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>)
;? declare i1 @llvm.vector.reduce.or.v5i1(<5 x i1>)
;? declare void @llvm.masked.scatter.v2f64.v2p1f64(<2 x double>, <2 x double addrspace(1)*>, i32, <2 x i1>)
;? declare void @llvm.masked.store.v2f64.p1v2f64(<2 x double>, <2 x double> addrspace(1)*, i32, <2 x i1>)
;? define internal {double, <2 x float>, <2 x double>} @helper72(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <2 x double> %given73, <4 x double> %given74, <4 x double> %given75) noinline {
;? entry:
;?   %v139.141 = mul i64 %row, 4
;?   %v139.142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.141
;?   %v139.143 = getelementptr i8, i8 addrspace(1)* %v139.142, i64 94208
;?   %v139.144 = bitcast i8 addrspace(1)* %v139.143 to i32 addrspace(1)*
;?   %v139.145 = load i32, i32 addrspace(1)* %v139.144, align 4
;?   %v139 = bitcast i32 %v139.145 to i32
;?   %v140.141 = mul i64 %row, 16
;?   %v140.142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140.141
;?   %v140.143 = getelementptr i8, i8 addrspace(1)* %v140.142, i64 196608
;?   %v140.144 = bitcast i8 addrspace(1)* %v140.143 to <2 x double> addrspace(1)*
;?   %v140.145 = load <2 x double>, <2 x double> addrspace(1)* %v140.144, align 8
;?   %v140 = bitcast <2 x double> %v140.145 to <2 x double>
;?   %v149.160 = mul i64 %row, 32
;?   %v149.161 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149.160
;?   %v149.162 = getelementptr i8, i8 addrspace(1)* %v149.161, i64 217088
;?   %v149.163 = bitcast i8 addrspace(1)* %v149.162 to <4 x double> addrspace(1)*
;?   %v149.164 = load <4 x double>, <4 x double> addrspace(1)* %v149.163, align 8
;?   %v149 = bitcast <4 x double> %v149.164 to <4 x double>
;?   %v170.171 = mul i64 %row, 8
;?   %v170.172 = getelementptr i8, i8 addrspace(1)* %in, i64 %v170.171
;?   %v170.173 = getelementptr i8, i8 addrspace(1)* %v170.172, i64 57344
;?   %v170.174 = bitcast i8 addrspace(1)* %v170.173 to <4 x i16> addrspace(1)*
;?   %v170.175 = load <4 x i16>, <4 x i16> addrspace(1)* %v170.174, align 2
;?   %v170 = bitcast <4 x i16> %v170.175 to <4 x i16>
;?   %v171 = mul i64 %row, 8
;?   %v172 = getelementptr i8, i8 addrspace(1)* %in, i64 %v171
;?   %v173 = getelementptr i8, i8 addrspace(1)* %v172, i64 209784
;?   %v174 = bitcast i8 addrspace(1)* %v173 to double addrspace(1)*
;?   %v175 = load double, double addrspace(1)* %v174, align 8
;?   %v176 = mul i64 %row, 8
;?   %v177 = getelementptr i8, i8 addrspace(1)* %in, i64 %v176
;?   %v178 = getelementptr i8, i8 addrspace(1)* %v177, i64 168636
;?   %v179 = bitcast i8 addrspace(1)* %v178 to <2 x float> addrspace(1)*
;?   %v180 = load <2 x float>, <2 x float> addrspace(1)* %v179, align 4
;?   %v181 = insertvalue {double, <2 x float>, <2 x double>} undef, double %v175, 0
;?   %v182 = insertvalue {double, <2 x float>, <2 x double>} %v181, <2 x float> %v180, 1
;?   %v183 = insertvalue {double, <2 x float>, <2 x double>} %v182, <2 x double> %given73, 2
;?   ret {double, <2 x float>, <2 x double>} %v183
;? }
;? define internal {i32, <2 x double>} @helper76(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<2 x double>, <2 x double>} %given) noinline {
;? entry:
;?   %v77 = extractvalue {<2 x double>, <2 x double>} %given, 0
;?   %v78 = extractvalue {<2 x double>, <2 x double>} %given, 1
;?   %v79.90 = mul i64 %row, 2
;?   %v79.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.90
;?   %v79.92 = getelementptr i8, i8 addrspace(1)* %v79.91, i64 0
;?   %v79.93 = bitcast i8 addrspace(1)* %v79.92 to <2 x i8> addrspace(1)*
;?   %v79.94 = load <2 x i8>, <2 x i8> addrspace(1)* %v79.93, align 1
;?   %v79.95 = icmp sgt <2 x i8> %v79.94, <i8 2, i8 2>
;?   %v79 = bitcast <2 x i1> %v79.95 to <2 x i1>
;?   %v95.106 = mul i64 %row, 2
;?   %v95.107 = getelementptr i8, i8 addrspace(1)* %in, i64 %v95.106
;?   %v95.108 = getelementptr i8, i8 addrspace(1)* %v95.107, i64 4096
;?   %v95.109 = bitcast i8 addrspace(1)* %v95.108 to <2 x i8> addrspace(1)*
;?   %v95.110 = load <2 x i8>, <2 x i8> addrspace(1)* %v95.109, align 1
;?   %v95.111 = icmp sgt <2 x i8> %v95.110, <i8 2, i8 2>
;?   %v95 = bitcast <2 x i1> %v95.111 to <2 x i1>
;?   %v110.111 = mul i64 %row, 4
;?   %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
;?   %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 172032
;?   %v110.114 = bitcast i8 addrspace(1)* %v110.113 to float addrspace(1)*
;?   %v110.115 = load float, float addrspace(1)* %v110.114, align 4
;?   %v110 = bitcast float %v110.115 to float
;?   %v134 = insertvalue {i32, <2 x double>} undef, i32 0, 0
;?   %v135 = insertvalue {i32, <2 x double>} %v134, <2 x double> %v77, 1
;?   ret {i32, <2 x double>} %v135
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
;?   %v1 = mul i64 %row, 16
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <2 x double> addrspace(1)*
;?   %v5 = mul i64 %row, 4
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to float addrspace(1)*
;?   %v13.19 = mul i64 %row, 4
;?   %v13.20 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13.19
;?   %v13.21 = getelementptr i8, i8 addrspace(1)* %v13.20, i64 163840
;?   %v13.22 = bitcast i8 addrspace(1)* %v13.21 to float addrspace(1)*
;?   %v13.23 = load float, float addrspace(1)* %v13.22, align 4
;?   %v13 = bitcast float %v13.23 to float
;?   %v23.29 = mul i64 %row, 16
;?   %v23.30 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23.29
;?   %v23.31 = getelementptr i8, i8 addrspace(1)* %v23.30, i64 200704
;?   %v23.32 = bitcast i8 addrspace(1)* %v23.31 to <2 x double> addrspace(1)*
;?   %v23.33 = load <2 x double>, <2 x double> addrspace(1)* %v23.32, align 8
;?   %v23 = bitcast <2 x double> %v23.33 to <2 x double>
;?   %v40.41 = mul i64 %row, 8
;?   %v40.42 = getelementptr i8, i8 addrspace(1)* %in, i64 %v40.41
;?   %v40.43 = getelementptr i8, i8 addrspace(1)* %v40.42, i64 204800
;?   %v40.44 = bitcast i8 addrspace(1)* %v40.43 to double addrspace(1)*
;?   %v40.45 = load double, double addrspace(1)* %v40.44, align 8
;?   %v40 = bitcast double %v40.45 to double
;?   %v41.52 = mul i64 %row, 16
;?   %v41.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v41.52
;?   %v41.54 = getelementptr i8, i8 addrspace(1)* %v41.53, i64 208896
;?   %v41.55 = bitcast i8 addrspace(1)* %v41.54 to <2 x double> addrspace(1)*
;?   %v41.56 = load <2 x double>, <2 x double> addrspace(1)* %v41.55, align 8
;?   %v41 = bitcast <2 x double> %v41.56 to <2 x double>
;?   %v60.71 = mul i64 %row, 16
;?   %v60.72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.71
;?   %v60.73 = getelementptr i8, i8 addrspace(1)* %v60.72, i64 212992
;?   %v60.74 = bitcast i8 addrspace(1)* %v60.73 to <2 x double> addrspace(1)*
;?   %v60.75 = load <2 x double>, <2 x double> addrspace(1)* %v60.74, align 8
;?   %v60 = bitcast <2 x double> %v60.75 to <2 x double>
;?   %v71.72 = mul i64 %row, 32
;?   %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
;?   %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 217088
;?   %v71.75 = bitcast i8 addrspace(1)* %v71.74 to <4 x double> addrspace(1)*
;?   %v71.76 = load <4 x double>, <4 x double> addrspace(1)* %v71.75, align 8
;?   %v71 = bitcast <4 x double> %v71.76 to <4 x double>
;?   %v185.188 = mul i64 %row, 8
;?   %v185.189 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185.188
;?   %v185.190 = getelementptr i8, i8 addrspace(1)* %v185.189, i64 221184
;?   %v185.191 = bitcast i8 addrspace(1)* %v185.190 to double addrspace(1)*
;?   %v185.192 = load double, double addrspace(1)* %v185.191, align 8
;?   %v185 = bitcast double %v185.192 to double
;?   %v186.188 = mul i64 %row, 8
;?   %v186.189 = getelementptr i8, i8 addrspace(1)* %in, i64 %v186.188
;?   %v186.190 = getelementptr i8, i8 addrspace(1)* %v186.189, i64 192512
;?   %v186.191 = bitcast i8 addrspace(1)* %v186.190 to <2 x float> addrspace(1)*
;?   %v186.192 = load <2 x float>, <2 x float> addrspace(1)* %v186.191, align 4
;?   %v186 = bitcast <2 x float> %v186.192 to <2 x float>
;?   %v187.188 = mul i64 %row, 16
;?   %v187.189 = getelementptr i8, i8 addrspace(1)* %in, i64 %v187.188
;?   %v187.190 = getelementptr i8, i8 addrspace(1)* %v187.189, i64 196608
;?   %v187.191 = bitcast i8 addrspace(1)* %v187.190 to <2 x double> addrspace(1)*
;?   %v187.192 = load <2 x double>, <2 x double> addrspace(1)* %v187.191, align 8
;?   %v187 = bitcast <2 x double> %v187.192 to <2 x double>
;?   %v188.199 = mul i64 %row, 16
;?   %v188.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v188.199
;?   %v188.201 = getelementptr i8, i8 addrspace(1)* %v188.200, i64 225280
;?   %v188.202 = bitcast i8 addrspace(1)* %v188.201 to <2 x double> addrspace(1)*
;?   %v188.203 = load <2 x double>, <2 x double> addrspace(1)* %v188.202, align 8
;?   %v188 = bitcast <2 x double> %v188.203 to <2 x double>
;?   %v199.210 = mul i64 %row, 8
;?   %v199.211 = getelementptr i8, i8 addrspace(1)* %in, i64 %v199.210
;?   %v199.212 = getelementptr i8, i8 addrspace(1)* %v199.211, i64 163840
;?   %v199.213 = bitcast i8 addrspace(1)* %v199.212 to <2 x float> addrspace(1)*
;?   %v199.214 = load <2 x float>, <2 x float> addrspace(1)* %v199.213, align 4
;?   %v199 = bitcast <2 x float> %v199.214 to <2 x float>
;?   %v221.237 = mul i64 %row, 80
;?   %v221.238 = getelementptr i8, i8 addrspace(1)* %in, i64 %v221.237
;?   %v221.239 = getelementptr i8, i8 addrspace(1)* %v221.238, i64 200704
;?   %v221.240 = bitcast i8 addrspace(1)* %v221.239 to <10 x double> addrspace(1)*
;?   %v221.241 = load <10 x double>, <10 x double> addrspace(1)* %v221.240, align 8
;?   %v221 = bitcast <10 x double> %v221.241 to <10 x double>
;?   %v237.248 = mul i64 %row, 8
;?   %v237.249 = getelementptr i8, i8 addrspace(1)* %in, i64 %v237.248
;?   %v237.250 = getelementptr i8, i8 addrspace(1)* %v237.249, i64 172032
;?   %v237.251 = bitcast i8 addrspace(1)* %v237.250 to <2 x float> addrspace(1)*
;?   %v237.252 = load <2 x float>, <2 x float> addrspace(1)* %v237.251, align 4
;?   %v237 = bitcast <2 x float> %v237.252 to <2 x float>
;?   %v248 = mul i64 %row, 4
;?   %v249 = getelementptr i8, i8 addrspace(1)* %out, i64 %v248
;?   %v250 = getelementptr i8, i8 addrspace(1)* %v249, i64 4096
;?   %v251 = bitcast i8 addrspace(1)* %v250 to float addrspace(1)*
;?   %v252 = load float, float addrspace(1)* %v251, align 4
;?   store float 0x0000000000000000, float addrspace(1)* %v251, align 4
;?   %v257.258 = mul i64 %row, 4
;?   %v257.259 = getelementptr i8, i8 addrspace(1)* %in, i64 %v257.258
;?   %v257.260 = getelementptr i8, i8 addrspace(1)* %v257.259, i64 180224
;?   %v257.261 = bitcast i8 addrspace(1)* %v257.260 to float addrspace(1)*
;?   %v257.262 = load float, float addrspace(1)* %v257.261, align 4
;?   %v257 = bitcast float %v257.262 to float
;?   %v262.263 = mul i64 %row, 16
;?   %v262.264 = getelementptr i8, i8 addrspace(1)* %in, i64 %v262.263
;?   %v262.265 = getelementptr i8, i8 addrspace(1)* %v262.264, i64 217088
;?   %v262.266 = bitcast i8 addrspace(1)* %v262.265 to <2 x double> addrspace(1)*
;?   %v262.267 = load <2 x double>, <2 x double> addrspace(1)* %v262.266, align 8
;?   %v262 = bitcast <2 x double> %v262.267 to <2 x double>
;?   %v277.278 = mul i64 %row, 10
;?   %v277.279 = getelementptr i8, i8 addrspace(1)* %in, i64 %v277.278
;?   %v277.280 = getelementptr i8, i8 addrspace(1)* %v277.279, i64 24576
;?   %v277.281 = bitcast i8 addrspace(1)* %v277.280 to <10 x i8> addrspace(1)*
;?   %v277.282 = load <10 x i8>, <10 x i8> addrspace(1)* %v277.281, align 1
;?   %v277.283 = icmp sgt <10 x i8> %v277.282, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v277 = bitcast <10 x i1> %v277.283 to <10 x i1>
;?   %v278.287 = mul i64 %row, 1
;?   %v278.288 = getelementptr i8, i8 addrspace(1)* %in, i64 %v278.287
;?   %v278.289 = getelementptr i8, i8 addrspace(1)* %v278.288, i64 28672
;?   %v278.290 = bitcast i8 addrspace(1)* %v278.289 to i8 addrspace(1)*
;?   %v278.291 = load i8, i8 addrspace(1)* %v278.290, align 1
;?   %v278.292 = icmp sgt i8 %v278.291, 2
;?   %v278 = bitcast i1 %v278.292 to i1
;?   %v311.312 = mul i64 %row, 16
;?   %v311.313 = getelementptr i8, i8 addrspace(1)* %in, i64 %v311.312
;?   %v311.314 = getelementptr i8, i8 addrspace(1)* %v311.313, i64 196608
;?   %v311.315 = bitcast i8 addrspace(1)* %v311.314 to <2 x double> addrspace(1)*
;?   %v311.316 = load <2 x double>, <2 x double> addrspace(1)* %v311.315, align 8
;?   %v311 = bitcast <2 x double> %v311.316 to <2 x double>
;?   %v317.326 = mul i64 %row, 4
;?   %v317.327 = getelementptr i8, i8 addrspace(1)* %in, i64 %v317.326
;?   %v317.328 = getelementptr i8, i8 addrspace(1)* %v317.327, i64 167936
;?   %v317.329 = bitcast i8 addrspace(1)* %v317.328 to float addrspace(1)*
;?   %v317.330 = load float, float addrspace(1)* %v317.329, align 4
;?   %v317 = bitcast float %v317.330 to float
;?   %v330.331 = mul i64 %row, 4
;?   %v330.332 = getelementptr i8, i8 addrspace(1)* %in, i64 %v330.331
;?   %v330.333 = getelementptr i8, i8 addrspace(1)* %v330.332, i64 172032
;?   %v330.334 = bitcast i8 addrspace(1)* %v330.333 to float addrspace(1)*
;?   %v330.335 = load float, float addrspace(1)* %v330.334, align 4
;?   %v330 = bitcast float %v330.335 to float
;?   %v331 = mul i64 %row, 4
;?   %v332 = getelementptr i8, i8 addrspace(1)* %in, i64 %v331
;?   %v333 = getelementptr i8, i8 addrspace(1)* %v332, i64 91920
;?   %v334 = bitcast i8 addrspace(1)* %v333 to i32 addrspace(1)*
;?   %v335 = load i32, i32 addrspace(1)* %v334, align 4
;?   %v336 = zext i32 %v335 to i64
;?   %v337 = urem i64 %v336, 6
;?   %v338 = trunc i64 %v337 to i16
;?   switch i16 %v338, label %default343 [ i16 0, label %case339 i16 1, label %case340 i16 2, label %case341 i16 3, label %case342 i16 4, label %case339 i16 5, label %case340 ]
;? case339:
;?   %v350.366 = mul i64 %row, 16
;?   %v350.367 = getelementptr i8, i8 addrspace(1)* %in, i64 %v350.366
;?   %v350.368 = getelementptr i8, i8 addrspace(1)* %v350.367, i64 212992
;?   %v350.369 = bitcast i8 addrspace(1)* %v350.368 to <2 x double> addrspace(1)*
;?   %v350.370 = load <2 x double>, <2 x double> addrspace(1)* %v350.369, align 8
;?   %v350 = bitcast <2 x double> %v350.370 to <2 x double>
;?   %v366.375 = mul i64 %row, 8
;?   %v366.376 = getelementptr i8, i8 addrspace(1)* %in, i64 %v366.375
;?   %v366.377 = getelementptr i8, i8 addrspace(1)* %v366.376, i64 217088
;?   %v366.378 = bitcast i8 addrspace(1)* %v366.377 to double addrspace(1)*
;?   %v366.379 = load double, double addrspace(1)* %v366.378, align 8
;?   %v366 = bitcast double %v366.379 to double
;?   %v375 = mul i64 %row, 4
;?   %v376 = getelementptr i8, i8 addrspace(1)* %in, i64 %v375
;?   %v377 = getelementptr i8, i8 addrspace(1)* %v376, i64 65672
;?   %v378 = bitcast i8 addrspace(1)* %v377 to i32 addrspace(1)*
;?   %v379 = load i32, i32 addrspace(1)* %v378, align 4
;?   br label %join344
;? case340:
;?   %v380.381 = mul i64 %row, 40
;?   %v380.382 = getelementptr i8, i8 addrspace(1)* %in, i64 %v380.381
;?   %v380.383 = getelementptr i8, i8 addrspace(1)* %v380.382, i64 188416
;?   %v380.384 = bitcast i8 addrspace(1)* %v380.383 to <10 x float> addrspace(1)*
;?   %v380.385 = load <10 x float>, <10 x float> addrspace(1)* %v380.384, align 4
;?   %v380 = bitcast <10 x float> %v380.385 to <10 x float>
;?   %v381 = mul i64 %row, 4
;?   %v382 = getelementptr i8, i8 addrspace(1)* %out, i64 %v381
;?   %v383 = getelementptr i8, i8 addrspace(1)* %v382, i64 4096
;?   %v384 = bitcast i8 addrspace(1)* %v383 to float addrspace(1)*
;?   %v385 = load float, float addrspace(1)* %v384, align 4
;?   store float 0x8000000000000000, float addrspace(1)* %v384, align 4
;?   %v386.395 = mul i64 %row, 1
;?   %v386.396 = getelementptr i8, i8 addrspace(1)* %in, i64 %v386.395
;?   %v386.397 = getelementptr i8, i8 addrspace(1)* %v386.396, i64 0
;?   %v386.398 = bitcast i8 addrspace(1)* %v386.397 to i8 addrspace(1)*
;?   %v386.399 = load i8, i8 addrspace(1)* %v386.398, align 1
;?   %v386.400 = icmp sgt i8 %v386.399, 2
;?   %v386 = bitcast i1 %v386.400 to i1
;?   %v395.406 = mul i64 %row, 40
;?   %v395.407 = getelementptr i8, i8 addrspace(1)* %in, i64 %v395.406
;?   %v395.408 = getelementptr i8, i8 addrspace(1)* %v395.407, i64 167936
;?   %v395.409 = bitcast i8 addrspace(1)* %v395.408 to <10 x float> addrspace(1)*
;?   %v395.410 = load <10 x float>, <10 x float> addrspace(1)* %v395.409, align 4
;?   %v395 = bitcast <10 x float> %v395.410 to <10 x float>
;?   %v406 = mul i64 %row, 4
;?   %v407 = getelementptr i8, i8 addrspace(1)* %in, i64 %v406
;?   %v408 = getelementptr i8, i8 addrspace(1)* %v407, i64 91668
;?   %v409 = bitcast i8 addrspace(1)* %v408 to i32 addrspace(1)*
;?   %v410 = load i32, i32 addrspace(1)* %v409, align 4
;?   br label %join344
;? case341:
;?   %v442.443 = mul i64 %row, 8
;?   %v442.444 = getelementptr i8, i8 addrspace(1)* %in, i64 %v442.443
;?   %v442.445 = getelementptr i8, i8 addrspace(1)* %v442.444, i64 172032
;?   %v442.446 = bitcast i8 addrspace(1)* %v442.445 to <2 x float> addrspace(1)*
;?   %v442.447 = load <2 x float>, <2 x float> addrspace(1)* %v442.446, align 4
;?   %v442 = bitcast <2 x float> %v442.447 to <2 x float>
;?   %v443.456 = mul i64 %row, 4
;?   %v443.457 = getelementptr i8, i8 addrspace(1)* %in, i64 %v443.456
;?   %v443.458 = getelementptr i8, i8 addrspace(1)* %v443.457, i64 176128
;?   %v443.459 = bitcast i8 addrspace(1)* %v443.458 to float addrspace(1)*
;?   %v443.460 = load float, float addrspace(1)* %v443.459, align 4
;?   %v443 = bitcast float %v443.460 to float
;?   %v456 = mul i64 %row, 4
;?   %v457 = getelementptr i8, i8 addrspace(1)* %in, i64 %v456
;?   %v458 = getelementptr i8, i8 addrspace(1)* %v457, i64 91348
;?   %v459 = bitcast i8 addrspace(1)* %v458 to i32 addrspace(1)*
;?   %v460 = load i32, i32 addrspace(1)* %v459, align 4
;?   br label %join344
;? case342:
;?   %v465.466 = mul i64 %row, 16
;?   %v465.467 = getelementptr i8, i8 addrspace(1)* %in, i64 %v465.466
;?   %v465.468 = getelementptr i8, i8 addrspace(1)* %v465.467, i64 212992
;?   %v465.469 = bitcast i8 addrspace(1)* %v465.468 to <2 x double> addrspace(1)*
;?   %v465.470 = load <2 x double>, <2 x double> addrspace(1)* %v465.469, align 8
;?   %v465 = bitcast <2 x double> %v465.470 to <2 x double>
;?   %v466.477 = mul i64 %row, 16
;?   %v466.478 = getelementptr i8, i8 addrspace(1)* %in, i64 %v466.477
;?   %v466.479 = getelementptr i8, i8 addrspace(1)* %v466.478, i64 217088
;?   %v466.480 = bitcast i8 addrspace(1)* %v466.479 to <2 x double> addrspace(1)*
;?   %v466.481 = load <2 x double>, <2 x double> addrspace(1)* %v466.480, align 8
;?   %v466 = bitcast <2 x double> %v466.481 to <2 x double>
;?   %v496.497 = mul i64 %row, 8
;?   %v496.498 = getelementptr i8, i8 addrspace(1)* %in, i64 %v496.497
;?   %v496.499 = getelementptr i8, i8 addrspace(1)* %v496.498, i64 94208
;?   %v496.500 = bitcast i8 addrspace(1)* %v496.499 to <2 x i32> addrspace(1)*
;?   %v496.501 = load <2 x i32>, <2 x i32> addrspace(1)* %v496.500, align 4
;?   %v496 = bitcast <2 x i32> %v496.501 to <2 x i32>
;?   %v506 = mul i64 %row, 4
;?   %v507 = getelementptr i8, i8 addrspace(1)* %in, i64 %v506
;?   %v508 = getelementptr i8, i8 addrspace(1)* %v507, i64 67228
;?   %v509 = bitcast i8 addrspace(1)* %v508 to i32 addrspace(1)*
;?   %v510 = load i32, i32 addrspace(1)* %v509, align 4
;?   br label %join344
;? default343:
;?   unreachable
;? join344:
;?   %v511 = phi float [%v330, %case339], [%v317, %case340], [%v443, %case341], [%v252, %case342]
;?   %v512 = phi i32 [%v379, %case339], [%v410, %case340], [%v460, %case341], [%v510, %case342]
;?   %v518.531 = mul i64 %row, 4
;?   %v518.532 = getelementptr i8, i8 addrspace(1)* %in, i64 %v518.531
;?   %v518.533 = getelementptr i8, i8 addrspace(1)* %v518.532, i64 167936
;?   %v518.534 = bitcast i8 addrspace(1)* %v518.533 to float addrspace(1)*
;?   %v518.535 = load float, float addrspace(1)* %v518.534, align 4
;?   %v518 = bitcast float %v518.535 to float
;?   %v531.532 = mul i64 %row, 1
;?   %v531.533 = getelementptr i8, i8 addrspace(1)* %in, i64 %v531.532
;?   %v531.534 = getelementptr i8, i8 addrspace(1)* %v531.533, i64 8192
;?   %v531.535 = bitcast i8 addrspace(1)* %v531.534 to i8 addrspace(1)*
;?   %v531.536 = load i8, i8 addrspace(1)* %v531.535, align 1
;?   %v531.537 = icmp sgt i8 %v531.536, 2
;?   %v531 = bitcast i1 %v531.537 to i1
;?   %v532.541 = mul i64 %row, 1
;?   %v532.542 = getelementptr i8, i8 addrspace(1)* %in, i64 %v532.541
;?   %v532.543 = getelementptr i8, i8 addrspace(1)* %v532.542, i64 12288
;?   %v532.544 = bitcast i8 addrspace(1)* %v532.543 to i8 addrspace(1)*
;?   %v532.545 = load i8, i8 addrspace(1)* %v532.544, align 1
;?   %v532.546 = icmp sgt i8 %v532.545, 2
;?   %v532 = bitcast i1 %v532.546 to i1
;?   %v541 = mul i64 %row, 4
;?   %v542 = getelementptr i8, i8 addrspace(1)* %out, i64 %v541
;?   %v543 = getelementptr i8, i8 addrspace(1)* %v542, i64 4096
;?   %v544 = bitcast i8 addrspace(1)* %v543 to float addrspace(1)*
;?   %v545 = load float, float addrspace(1)* %v544, align 4
;?   %v546 = mul i64 %row, 4
;?   %v547 = getelementptr i8, i8 addrspace(1)* %in, i64 %v546
;?   %v548 = getelementptr i8, i8 addrspace(1)* %v547, i64 192988
;?   %v549 = bitcast i8 addrspace(1)* %v548 to float addrspace(1)*
;?   %v550 = load float, float addrspace(1)* %v549, align 4
;?   store float %v550, float addrspace(1)* %v544, align 4
;?   %v551.560 = mul i64 %row, 4
;?   %v551.561 = getelementptr i8, i8 addrspace(1)* %in, i64 %v551.560
;?   %v551.562 = getelementptr i8, i8 addrspace(1)* %v551.561, i64 184320
;?   %v551.563 = bitcast i8 addrspace(1)* %v551.562 to float addrspace(1)*
;?   %v551.564 = load float, float addrspace(1)* %v551.563, align 4
;?   %v551 = bitcast float %v551.564 to float
;?   %v564.565 = mul i64 %row, 4
;?   %v564.566 = getelementptr i8, i8 addrspace(1)* %in, i64 %v564.565
;?   %v564.567 = getelementptr i8, i8 addrspace(1)* %v564.566, i64 188416
;?   %v564.568 = bitcast i8 addrspace(1)* %v564.567 to float addrspace(1)*
;?   %v564.569 = load float, float addrspace(1)* %v564.568, align 4
;?   %v564 = bitcast float %v564.569 to float
;?   %v584.585 = mul i64 %row, 8
;?   %v584.586 = getelementptr i8, i8 addrspace(1)* %in, i64 %v584.585
;?   %v584.587 = getelementptr i8, i8 addrspace(1)* %v584.586, i64 94208
;?   %v584.588 = bitcast i8 addrspace(1)* %v584.587 to <2 x i32> addrspace(1)*
;?   %v584.589 = load <2 x i32>, <2 x i32> addrspace(1)* %v584.588, align 4
;?   %v584 = bitcast <2 x i32> %v584.589 to <2 x i32>
;?   %v585.586 = mul i64 %row, 16
;?   %v585.587 = getelementptr i8, i8 addrspace(1)* %in, i64 %v585.586
;?   %v585.588 = getelementptr i8, i8 addrspace(1)* %v585.587, i64 196608
;?   %v585.589 = bitcast i8 addrspace(1)* %v585.588 to <2 x double> addrspace(1)*
;?   %v585.590 = load <2 x double>, <2 x double> addrspace(1)* %v585.589, align 8
;?   %v585 = bitcast <2 x double> %v585.590 to <2 x double>
;?   %v634 = mul i64 %row, 4
;?   %v635 = getelementptr i8, i8 addrspace(1)* %out, i64 %v634
;?   %v636 = getelementptr i8, i8 addrspace(1)* %v635, i64 8192
;?   %v637 = bitcast i8 addrspace(1)* %v636 to float addrspace(1)*
;?   store float %v545, float addrspace(1)* %v637, align 4
;?   %v642 = mul i64 %row, 4
;?   %v643 = getelementptr i8, i8 addrspace(1)* %out, i64 %v642
;?   %v644 = getelementptr i8, i8 addrspace(1)* %v643, i64 12288
;?   %v645 = bitcast i8 addrspace(1)* %v644 to float addrspace(1)*
;?   store float %v564, float addrspace(1)* %v645, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; skl: fault: a misaligned address: 0x50100000f21a is no multiple of 4
; rows: 16
; result: 8 double a cell
; result: 8 i16 a cell
; result: 16 i8 %v125
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <12 x i16>] undef
@local58 = internal addrspace(3) global [16 x [2 x <8 x double>]] undef
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.ssub.sat.v4i32(<4 x i32>, <4 x i32>)
declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
declare void @llvm.masked.store.v12i16.p3v12i16(<12 x i16>, <12 x i16> addrspace(3)*, i32, <12 x i1>)
declare void @llvm.masked.store.v8f64.p1v8f64(<8 x double>, <8 x double> addrspace(1)*, i32, <8 x i1>)
define internal {<4 x i32>, <4 x i32>, <4 x i32>} @helper169(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <4 x i32> %given170, <4 x i32> %given171) noinline {
entry:
  %v173.180 = mul i64 %row, 24
  %v173.181 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173.180
  %v173.182 = getelementptr i8, i8 addrspace(1)* %v173.181, i64 53248
  %v173.183 = bitcast i8 addrspace(1)* %v173.182 to <12 x i16> addrspace(1)*
  %v173.184 = load <12 x i16>, <12 x i16> addrspace(1)* %v173.183, align 2
  %v173 = bitcast <12 x i16> %v173.184 to <12 x i16>
  %v191.192 = mul i64 %row, 24
  %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
  %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 57344
  %v191.195 = bitcast i8 addrspace(1)* %v191.194 to <12 x i16> addrspace(1)*
  %v191.196 = load <12 x i16>, <12 x i16> addrspace(1)* %v191.195, align 2
  %v191 = bitcast <12 x i16> %v191.196 to <12 x i16>
  %v192.193 = mul i64 %row, 16
  %v192.194 = getelementptr i8, i8 addrspace(1)* %in, i64 %v192.193
  %v192.195 = getelementptr i8, i8 addrspace(1)* %v192.194, i64 61440
  %v192.196 = bitcast i8 addrspace(1)* %v192.195 to <8 x i16> addrspace(1)*
  %v192.197 = load <8 x i16>, <8 x i16> addrspace(1)* %v192.196, align 2
  %v192 = bitcast <8 x i16> %v192.197 to <8 x i16>
  %v197.204 = mul i64 %row, 64
  %v197.205 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.204
  %v197.206 = getelementptr i8, i8 addrspace(1)* %v197.205, i64 196608
  %v197.207 = bitcast i8 addrspace(1)* %v197.206 to <8 x double> addrspace(1)*
  %v197.208 = load <8 x double>, <8 x double> addrspace(1)* %v197.207, align 8
  %v197 = bitcast <8 x double> %v197.208 to <8 x double>
  %v204 = insertvalue {<4 x i32>, <4 x i32>, <4 x i32>} undef, <4 x i32> <i32 255, i32 255, i32 255, i32 255>, 0
  %v205 = insertvalue {<4 x i32>, <4 x i32>, <4 x i32>} %v204, <4 x i32> %given171, 1
  %v206 = insertvalue {<4 x i32>, <4 x i32>, <4 x i32>} %v205, <4 x i32> %given171, 2
  ret {<4 x i32>, <4 x i32>, <4 x i32>} %v206
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <8 x double> addrspace(1)*
  %v5 = mul i64 %row, 16
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i16> addrspace(1)*
  %v10 = getelementptr [16 x <12 x i16>], [16 x <12 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 24
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 32960
  %v14 = bitcast i8 addrspace(1)* %v13 to <12 x i16> addrspace(1)*
  %v15 = load <12 x i16>, <12 x i16> addrspace(1)* %v14, align 2
  store <12 x i16> %v15, <12 x i16> addrspace(3)* %v10, align 2
  %v78.81 = mul i64 %row, 64
  %v78.82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.81
  %v78.83 = getelementptr i8, i8 addrspace(1)* %v78.82, i64 196608
  %v78.84 = bitcast i8 addrspace(1)* %v78.83 to <8 x double> addrspace(1)*
  %v78.85 = load <8 x double>, <8 x double> addrspace(1)* %v78.84, align 8
  %v78 = bitcast <8 x double> %v78.85 to <8 x double>
  %v79.81 = mul i64 %row, 64
  %v79.82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.81
  %v79.83 = getelementptr i8, i8 addrspace(1)* %v79.82, i64 200704
  %v79.84 = bitcast i8 addrspace(1)* %v79.83 to <8 x double> addrspace(1)*
  %v79.85 = load <8 x double>, <8 x double> addrspace(1)* %v79.84, align 8
  %v79 = bitcast <8 x double> %v79.85 to <8 x double>
  %v80.81 = mul i64 %row, 2
  %v80.82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80.81
  %v80.83 = getelementptr i8, i8 addrspace(1)* %v80.82, i64 40960
  %v80.84 = bitcast i8 addrspace(1)* %v80.83 to i16 addrspace(1)*
  %v80.85 = load i16, i16 addrspace(1)* %v80.84, align 2
  %v80 = bitcast i16 %v80.85 to i16
  %v81 = mul i64 %row, 16
  %v82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v81
  %v83 = getelementptr i8, i8 addrspace(1)* %v82, i64 49740
  %v84 = bitcast i8 addrspace(1)* %v83 to <8 x i16> addrspace(1)*
  %v85 = load <8 x i16>, <8 x i16> addrspace(1)* %v84, align 2
  %v86 = mul i64 %row, 16
  %v87 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86
  %v88 = getelementptr i8, i8 addrspace(1)* %v87, i64 61978
  %v89 = bitcast i8 addrspace(1)* %v88 to <8 x i16> addrspace(1)*
  %v90 = load <8 x i16>, <8 x i16> addrspace(1)* %v89, align 2
  %v91 = bitcast <8 x i16> %v90 to <16 x i8>
  %v96.97 = mul i64 %row, 64
  %v96.98 = getelementptr i8, i8 addrspace(1)* %in, i64 %v96.97
  %v96.99 = getelementptr i8, i8 addrspace(1)* %v96.98, i64 204800
  %v96.100 = bitcast i8 addrspace(1)* %v96.99 to <8 x double> addrspace(1)*
  %v96.101 = load <8 x double>, <8 x double> addrspace(1)* %v96.100, align 8
  %v96 = bitcast <8 x double> %v96.101 to <8 x double>
  %v102.103 = mul i64 %row, 8
  %v102.104 = getelementptr i8, i8 addrspace(1)* %in, i64 %v102.103
  %v102.105 = getelementptr i8, i8 addrspace(1)* %v102.104, i64 208896
  %v102.106 = bitcast i8 addrspace(1)* %v102.105 to double addrspace(1)*
  %v102.107 = load double, double addrspace(1)* %v102.106, align 8
  %v102 = bitcast double %v102.107 to double
  %v111.117 = mul i64 %row, 8
  %v111.118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.117
  %v111.119 = getelementptr i8, i8 addrspace(1)* %v111.118, i64 212992
  %v111.120 = bitcast i8 addrspace(1)* %v111.119 to double addrspace(1)*
  %v111.121 = load double, double addrspace(1)* %v111.120, align 8
  %v111 = bitcast double %v111.121 to double
  %v117 = bitcast <16 x i8> %v91 to <4 x i32>
  %v118 = mul i64 %row, 16
  %v119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v118
  %v120 = getelementptr i8, i8 addrspace(1)* %v119, i64 78240
  %v121 = bitcast i8 addrspace(1)* %v120 to <4 x i32> addrspace(1)*
  %v122 = load <4 x i32>, <4 x i32> addrspace(1)* %v121, align 4
  %v123 = add <4 x i32> <i32 2147483647, i32 -803819395, i32 -128, i32 65536>, %v117
  %v124 = sub <4 x i32> %v123, %v122
  %v125 = bitcast <4 x i32> %v124 to <16 x i8>
  %v132.133 = mul i64 %row, 16
  %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
  %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 65536
  %v132.136 = bitcast i8 addrspace(1)* %v132.135 to <4 x i32> addrspace(1)*
  %v132.137 = load <4 x i32>, <4 x i32> addrspace(1)* %v132.136, align 4
  %v132 = bitcast <4 x i32> %v132.137 to <4 x i32>
  %v145.146 = mul i64 %row, 16
  %v145.147 = getelementptr i8, i8 addrspace(1)* %in, i64 %v145.146
  %v145.148 = getelementptr i8, i8 addrspace(1)* %v145.147, i64 69632
  %v145.149 = bitcast i8 addrspace(1)* %v145.148 to <4 x i32> addrspace(1)*
  %v145.150 = load <4 x i32>, <4 x i32> addrspace(1)* %v145.149, align 4
  %v145 = bitcast <4 x i32> %v145.150 to <4 x i32>
  %v152.153 = mul i64 %row, 16
  %v152.154 = getelementptr i8, i8 addrspace(1)* %in, i64 %v152.153
  %v152.155 = getelementptr i8, i8 addrspace(1)* %v152.154, i64 73728
  %v152.156 = bitcast i8 addrspace(1)* %v152.155 to <4 x i32> addrspace(1)*
  %v152.157 = load <4 x i32>, <4 x i32> addrspace(1)* %v152.156, align 4
  %v152 = bitcast <4 x i32> %v152.157 to <4 x i32>
  %v163.164 = mul i64 %row, 16
  %v163.165 = getelementptr i8, i8 addrspace(1)* %in, i64 %v163.164
  %v163.166 = getelementptr i8, i8 addrspace(1)* %v163.165, i64 77824
  %v163.167 = bitcast i8 addrspace(1)* %v163.166 to <4 x i32> addrspace(1)*
  %v163.168 = load <4 x i32>, <4 x i32> addrspace(1)* %v163.167, align 4
  %v163 = bitcast <4 x i32> %v163.168 to <4 x i32>
  %v208.211 = mul i64 %row, 16
  %v208.212 = getelementptr i8, i8 addrspace(1)* %in, i64 %v208.211
  %v208.213 = getelementptr i8, i8 addrspace(1)* %v208.212, i64 81920
  %v208.214 = bitcast i8 addrspace(1)* %v208.213 to <4 x i32> addrspace(1)*
  %v208.215 = load <4 x i32>, <4 x i32> addrspace(1)* %v208.214, align 4
  %v208 = bitcast <4 x i32> %v208.215 to <4 x i32>
  %v209.211 = mul i64 %row, 16
  %v209.212 = getelementptr i8, i8 addrspace(1)* %in, i64 %v209.211
  %v209.213 = getelementptr i8, i8 addrspace(1)* %v209.212, i64 86016
  %v209.214 = bitcast i8 addrspace(1)* %v209.213 to <4 x i32> addrspace(1)*
  %v209.215 = load <4 x i32>, <4 x i32> addrspace(1)* %v209.214, align 4
  %v209 = bitcast <4 x i32> %v209.215 to <4 x i32>
  %v210.211 = mul i64 %row, 16
  %v210.212 = getelementptr i8, i8 addrspace(1)* %in, i64 %v210.211
  %v210.213 = getelementptr i8, i8 addrspace(1)* %v210.212, i64 90112
  %v210.214 = bitcast i8 addrspace(1)* %v210.213 to <4 x i32> addrspace(1)*
  %v210.215 = load <4 x i32>, <4 x i32> addrspace(1)* %v210.214, align 4
  %v210 = bitcast <4 x i32> %v210.215 to <4 x i32>
  %v211.212 = mul i64 %row, 16
  %v211.213 = getelementptr i8, i8 addrspace(1)* %in, i64 %v211.212
  %v211.214 = getelementptr i8, i8 addrspace(1)* %v211.213, i64 69632
  %v211.215 = bitcast i8 addrspace(1)* %v211.214 to <4 x i32> addrspace(1)*
  %v211.216 = load <4 x i32>, <4 x i32> addrspace(1)* %v211.215, align 4
  %v211 = bitcast <4 x i32> %v211.216 to <4 x i32>
  %v228 = mul i64 %row, 16
  %v229 = getelementptr i8, i8 addrspace(1)* %out, i64 %v228
  %v230 = getelementptr i8, i8 addrspace(1)* %v229, i64 8192
  %v231 = bitcast i8 addrspace(1)* %v230 to <16 x i8> addrspace(1)*
  store <16 x i8> %v125, <16 x i8> addrspace(1)* %v231, align 1
  ret void
}

;? ; rows: 16
;? ; result: 8 double a cell
;? ; result: 8 i16 a cell
;? ; result: 16 i8 %v153
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <12 x i16>] undef
;? @local68 = internal addrspace(3) global [16 x [2 x <8 x double>]] undef
;? declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>)
;? declare <4 x i32> @llvm.ssub.sat.v4i32(<4 x i32>, <4 x i32>)
;? declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
;? declare double @llvm.fabs.f64(double)
;? declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
;? declare void @llvm.masked.store.v12i16.p3v12i16(<12 x i16>, <12 x i16> addrspace(3)*, i32, <12 x i1>)
;? declare void @llvm.masked.store.v8f64.p1v8f64(<8 x double>, <8 x double> addrspace(1)*, i32, <8 x i1>)
;? define internal {<4 x i32>, <4 x i32>, <4 x i32>} @helper197(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <4 x i32> %given198, <4 x i32> %given199) noinline {
;? entry:
;?   %v201.208 = mul i64 %row, 24
;?   %v201.209 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201.208
;?   %v201.210 = getelementptr i8, i8 addrspace(1)* %v201.209, i64 53248
;?   %v201.211 = bitcast i8 addrspace(1)* %v201.210 to <12 x i16> addrspace(1)*
;?   %v201.212 = load <12 x i16>, <12 x i16> addrspace(1)* %v201.211, align 2
;?   %v201 = bitcast <12 x i16> %v201.212 to <12 x i16>
;?   %v219.220 = mul i64 %row, 24
;?   %v219.221 = getelementptr i8, i8 addrspace(1)* %in, i64 %v219.220
;?   %v219.222 = getelementptr i8, i8 addrspace(1)* %v219.221, i64 57344
;?   %v219.223 = bitcast i8 addrspace(1)* %v219.222 to <12 x i16> addrspace(1)*
;?   %v219.224 = load <12 x i16>, <12 x i16> addrspace(1)* %v219.223, align 2
;?   %v219 = bitcast <12 x i16> %v219.224 to <12 x i16>
;?   %v220.221 = mul i64 %row, 16
;?   %v220.222 = getelementptr i8, i8 addrspace(1)* %in, i64 %v220.221
;?   %v220.223 = getelementptr i8, i8 addrspace(1)* %v220.222, i64 61440
;?   %v220.224 = bitcast i8 addrspace(1)* %v220.223 to <8 x i16> addrspace(1)*
;?   %v220.225 = load <8 x i16>, <8 x i16> addrspace(1)* %v220.224, align 2
;?   %v220 = bitcast <8 x i16> %v220.225 to <8 x i16>
;?   %v225.232 = mul i64 %row, 64
;?   %v225.233 = getelementptr i8, i8 addrspace(1)* %in, i64 %v225.232
;?   %v225.234 = getelementptr i8, i8 addrspace(1)* %v225.233, i64 196608
;?   %v225.235 = bitcast i8 addrspace(1)* %v225.234 to <8 x double> addrspace(1)*
;?   %v225.236 = load <8 x double>, <8 x double> addrspace(1)* %v225.235, align 8
;?   %v225 = bitcast <8 x double> %v225.236 to <8 x double>
;?   %v232 = insertvalue {<4 x i32>, <4 x i32>, <4 x i32>} undef, <4 x i32> <i32 255, i32 255, i32 255, i32 255>, 0
;?   %v233 = insertvalue {<4 x i32>, <4 x i32>, <4 x i32>} %v232, <4 x i32> %given199, 1
;?   %v234 = insertvalue {<4 x i32>, <4 x i32>, <4 x i32>} %v233, <4 x i32> %given199, 2
;?   ret {<4 x i32>, <4 x i32>, <4 x i32>} %v234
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
;?   %v1 = mul i64 %row, 64
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <8 x double> addrspace(1)*
;?   %v5 = mul i64 %row, 16
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i16> addrspace(1)*
;?   %v10 = getelementptr [16 x <12 x i16>], [16 x <12 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 24
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 32960
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <12 x i16> addrspace(1)*
;?   %v15 = load <12 x i16>, <12 x i16> addrspace(1)* %v14, align 2
;?   store <12 x i16> %v15, <12 x i16> addrspace(3)* %v10, align 2
;?   %v88.91 = mul i64 %row, 64
;?   %v88.92 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.91
;?   %v88.93 = getelementptr i8, i8 addrspace(1)* %v88.92, i64 196608
;?   %v88.94 = bitcast i8 addrspace(1)* %v88.93 to <8 x double> addrspace(1)*
;?   %v88.95 = load <8 x double>, <8 x double> addrspace(1)* %v88.94, align 8
;?   %v88 = bitcast <8 x double> %v88.95 to <8 x double>
;?   %v89.91 = mul i64 %row, 64
;?   %v89.92 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.91
;?   %v89.93 = getelementptr i8, i8 addrspace(1)* %v89.92, i64 200704
;?   %v89.94 = bitcast i8 addrspace(1)* %v89.93 to <8 x double> addrspace(1)*
;?   %v89.95 = load <8 x double>, <8 x double> addrspace(1)* %v89.94, align 8
;?   %v89 = bitcast <8 x double> %v89.95 to <8 x double>
;?   %v90.91 = mul i64 %row, 2
;?   %v90.92 = getelementptr i8, i8 addrspace(1)* %in, i64 %v90.91
;?   %v90.93 = getelementptr i8, i8 addrspace(1)* %v90.92, i64 40960
;?   %v90.94 = bitcast i8 addrspace(1)* %v90.93 to i16 addrspace(1)*
;?   %v90.95 = load i16, i16 addrspace(1)* %v90.94, align 2
;?   %v90 = bitcast i16 %v90.95 to i16
;?   %v91 = mul i64 %row, 16
;?   %v92 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91
;?   %v93 = getelementptr i8, i8 addrspace(1)* %v92, i64 49740
;?   %v94 = bitcast i8 addrspace(1)* %v93 to <8 x i16> addrspace(1)*
;?   %v95 = load <8 x i16>, <8 x i16> addrspace(1)* %v94, align 2
;?   %v96 = mul i64 %row, 16
;?   %v97 = getelementptr i8, i8 addrspace(1)* %in, i64 %v96
;?   %v98 = getelementptr i8, i8 addrspace(1)* %v97, i64 61978
;?   %v99 = bitcast i8 addrspace(1)* %v98 to <8 x i16> addrspace(1)*
;?   %v100 = load <8 x i16>, <8 x i16> addrspace(1)* %v99, align 2
;?   %v101 = bitcast <8 x i16> %v100 to <16 x i8>
;?   %v106.117 = mul i64 %row, 64
;?   %v106.118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v106.117
;?   %v106.119 = getelementptr i8, i8 addrspace(1)* %v106.118, i64 204800
;?   %v106.120 = bitcast i8 addrspace(1)* %v106.119 to <8 x double> addrspace(1)*
;?   %v106.121 = load <8 x double>, <8 x double> addrspace(1)* %v106.120, align 8
;?   %v106 = bitcast <8 x double> %v106.121 to <8 x double>
;?   %v122.131 = mul i64 %row, 8
;?   %v122.132 = getelementptr i8, i8 addrspace(1)* %in, i64 %v122.131
;?   %v122.133 = getelementptr i8, i8 addrspace(1)* %v122.132, i64 208896
;?   %v122.134 = bitcast i8 addrspace(1)* %v122.133 to double addrspace(1)*
;?   %v122.135 = load double, double addrspace(1)* %v122.134, align 8
;?   %v122 = bitcast double %v122.135 to double
;?   %v139.145 = mul i64 %row, 8
;?   %v139.146 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.145
;?   %v139.147 = getelementptr i8, i8 addrspace(1)* %v139.146, i64 212992
;?   %v139.148 = bitcast i8 addrspace(1)* %v139.147 to double addrspace(1)*
;?   %v139.149 = load double, double addrspace(1)* %v139.148, align 8
;?   %v139 = bitcast double %v139.149 to double
;?   %v145 = bitcast <16 x i8> %v101 to <4 x i32>
;?   %v146 = mul i64 %row, 16
;?   %v147 = getelementptr i8, i8 addrspace(1)* %in, i64 %v146
;?   %v148 = getelementptr i8, i8 addrspace(1)* %v147, i64 78240
;?   %v149 = bitcast i8 addrspace(1)* %v148 to <4 x i32> addrspace(1)*
;?   %v150 = load <4 x i32>, <4 x i32> addrspace(1)* %v149, align 4
;?   %v151 = add <4 x i32> <i32 2147483647, i32 -803819395, i32 -128, i32 65536>, %v145
;?   %v152 = sub <4 x i32> %v151, %v150
;?   %v153 = bitcast <4 x i32> %v152 to <16 x i8>
;?   %v160.161 = mul i64 %row, 16
;?   %v160.162 = getelementptr i8, i8 addrspace(1)* %in, i64 %v160.161
;?   %v160.163 = getelementptr i8, i8 addrspace(1)* %v160.162, i64 65536
;?   %v160.164 = bitcast i8 addrspace(1)* %v160.163 to <4 x i32> addrspace(1)*
;?   %v160.165 = load <4 x i32>, <4 x i32> addrspace(1)* %v160.164, align 4
;?   %v160 = bitcast <4 x i32> %v160.165 to <4 x i32>
;?   %v173.174 = mul i64 %row, 16
;?   %v173.175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173.174
;?   %v173.176 = getelementptr i8, i8 addrspace(1)* %v173.175, i64 69632
;?   %v173.177 = bitcast i8 addrspace(1)* %v173.176 to <4 x i32> addrspace(1)*
;?   %v173.178 = load <4 x i32>, <4 x i32> addrspace(1)* %v173.177, align 4
;?   %v173 = bitcast <4 x i32> %v173.178 to <4 x i32>
;?   %v180.181 = mul i64 %row, 16
;?   %v180.182 = getelementptr i8, i8 addrspace(1)* %in, i64 %v180.181
;?   %v180.183 = getelementptr i8, i8 addrspace(1)* %v180.182, i64 73728
;?   %v180.184 = bitcast i8 addrspace(1)* %v180.183 to <4 x i32> addrspace(1)*
;?   %v180.185 = load <4 x i32>, <4 x i32> addrspace(1)* %v180.184, align 4
;?   %v180 = bitcast <4 x i32> %v180.185 to <4 x i32>
;?   %v191.192 = mul i64 %row, 16
;?   %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
;?   %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 77824
;?   %v191.195 = bitcast i8 addrspace(1)* %v191.194 to <4 x i32> addrspace(1)*
;?   %v191.196 = load <4 x i32>, <4 x i32> addrspace(1)* %v191.195, align 4
;?   %v191 = bitcast <4 x i32> %v191.196 to <4 x i32>
;?   %v236.239 = mul i64 %row, 16
;?   %v236.240 = getelementptr i8, i8 addrspace(1)* %in, i64 %v236.239
;?   %v236.241 = getelementptr i8, i8 addrspace(1)* %v236.240, i64 81920
;?   %v236.242 = bitcast i8 addrspace(1)* %v236.241 to <4 x i32> addrspace(1)*
;?   %v236.243 = load <4 x i32>, <4 x i32> addrspace(1)* %v236.242, align 4
;?   %v236 = bitcast <4 x i32> %v236.243 to <4 x i32>
;?   %v237.239 = mul i64 %row, 16
;?   %v237.240 = getelementptr i8, i8 addrspace(1)* %in, i64 %v237.239
;?   %v237.241 = getelementptr i8, i8 addrspace(1)* %v237.240, i64 86016
;?   %v237.242 = bitcast i8 addrspace(1)* %v237.241 to <4 x i32> addrspace(1)*
;?   %v237.243 = load <4 x i32>, <4 x i32> addrspace(1)* %v237.242, align 4
;?   %v237 = bitcast <4 x i32> %v237.243 to <4 x i32>
;?   %v238.239 = mul i64 %row, 16
;?   %v238.240 = getelementptr i8, i8 addrspace(1)* %in, i64 %v238.239
;?   %v238.241 = getelementptr i8, i8 addrspace(1)* %v238.240, i64 90112
;?   %v238.242 = bitcast i8 addrspace(1)* %v238.241 to <4 x i32> addrspace(1)*
;?   %v238.243 = load <4 x i32>, <4 x i32> addrspace(1)* %v238.242, align 4
;?   %v238 = bitcast <4 x i32> %v238.243 to <4 x i32>
;?   %v239.240 = mul i64 %row, 16
;?   %v239.241 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239.240
;?   %v239.242 = getelementptr i8, i8 addrspace(1)* %v239.241, i64 69632
;?   %v239.243 = bitcast i8 addrspace(1)* %v239.242 to <4 x i32> addrspace(1)*
;?   %v239.244 = load <4 x i32>, <4 x i32> addrspace(1)* %v239.243, align 4
;?   %v239 = bitcast <4 x i32> %v239.244 to <4 x i32>
;?   %v256 = mul i64 %row, 16
;?   %v257 = getelementptr i8, i8 addrspace(1)* %out, i64 %v256
;?   %v258 = getelementptr i8, i8 addrspace(1)* %v257, i64 8192
;?   %v259 = bitcast i8 addrspace(1)* %v258 to <16 x i8> addrspace(1)*
;?   store <16 x i8> %v153, <16 x i8> addrspace(1)* %v259, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; pvc: %v175: element 9 is 0.0, not -0.0
; rows: 16
; result: 1 i64 a cell
; result: 12 double a cell
; result: 12 double %v135
declare i64 @_Z13get_global_idj(i32)
@local289 = internal addrspace(3) global [16 x [2 x double]] undef
declare <12 x double> @llvm.ceil.v12f64(<12 x double>)
declare <12 x double> @llvm.floor.v12f64(<12 x double>)
declare <12 x double> @llvm.fma.v12f64(<12 x double>, <12 x double>, <12 x double>)
declare <12 x double> @llvm.minnum.v12f64(<12 x double>, <12 x double>)
declare <12 x i64> @llvm.masked.gather.v12i64.v12p1i64(<12 x i64 addrspace(1)*>, i32, <12 x i1>, <12 x i64>)
declare <16 x i64> @llvm.ctpop.v16i64(<16 x i64>)
declare <16 x i64> @llvm.fshr.v16i64(<16 x i64>, <16 x i64>, <16 x i64>)
declare <16 x i64> @llvm.masked.load.v16i64.p1v16i64(<16 x i64> addrspace(1)*, i32, <16 x i1>, <16 x i64>)
declare <16 x i64> @llvm.umax.v16i64(<16 x i64>, <16 x i64>)
declare <4 x i16> @llvm.smin.v4i16(<4 x i16>, <4 x i16>)
declare i16 @llvm.vector.reduce.mul.v4i16(<4 x i16>)
declare void @llvm.masked.scatter.v16i64.v16p1i64(<16 x i64>, <16 x i64 addrspace(1)*>, i32, <16 x i1>)
declare void @llvm.masked.store.v12f64.p1v12f64(<12 x double>, <12 x double> addrspace(1)*, i32, <12 x i1>)
declare void @llvm.masked.store.v16i64.p1v16i64(<16 x i64>, <16 x i64> addrspace(1)*, i32, <16 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 8
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to i64 addrspace(1)*
  %v5 = mul i64 %row, 96
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <12 x double> addrspace(1)*
  %v70.71 = mul i64 %row, 96
  %v70.72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v70.71
  %v70.73 = getelementptr i8, i8 addrspace(1)* %v70.72, i64 196608
  %v70.74 = bitcast i8 addrspace(1)* %v70.73 to <12 x double> addrspace(1)*
  %v70.75 = load <12 x double>, <12 x double> addrspace(1)* %v70.74, align 8
  %v70 = bitcast <12 x double> %v70.75 to <12 x double>
  %v71 = mul i64 %row, 1
  %v72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71
  %v73 = getelementptr i8, i8 addrspace(1)* %v72, i64 8287
  %v74 = bitcast i8 addrspace(1)* %v73 to i8 addrspace(1)*
  %v75 = load i8, i8 addrspace(1)* %v74, align 1
  %v76 = icmp sgt i8 %v75, 2
  br i1 %v76, label %on77, label %join79
on77:
  %v80 = mul i64 %row, 8
  %v81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80
  %v82 = getelementptr i8, i8 addrspace(1)* %v81, i64 130800
  %v83 = bitcast i8 addrspace(1)* %v82 to i64 addrspace(1)*
  %v84 = load i64, i64 addrspace(1)* %v83, align 8
  %v85 = urem i64 %v84, 5
  %v86 = trunc i64 %v85 to i16
  br label %head87
head87:
  %round90 = phi i16 [0, %on77], [%v113, %head87]
  %carried91 = phi <12 x double> [%v70, %on77], [%carried93, %head87]
  %carried92 = phi <12 x double> [%v70, %on77], [%carried93, %head87]
  %carried93 = phi <12 x double> [%v70, %on77], [%carried91, %head87]
  %v109.110 = mul i64 %row, 128
  %v109.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.110
  %v109.112 = getelementptr i8, i8 addrspace(1)* %v109.111, i64 110592
  %v109.113 = bitcast i8 addrspace(1)* %v109.112 to <16 x i64> addrspace(1)*
  %v109.114 = load <16 x i64>, <16 x i64> addrspace(1)* %v109.113, align 8
  %v109 = bitcast <16 x i64> %v109.114 to <16 x i64>
  %v110.111 = mul i64 %row, 128
  %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
  %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 114688
  %v110.114 = bitcast i8 addrspace(1)* %v110.113 to <16 x i64> addrspace(1)*
  %v110.115 = load <16 x i64>, <16 x i64> addrspace(1)* %v110.114, align 8
  %v110 = bitcast <16 x i64> %v110.115 to <16 x i64>
  %v111.112 = mul i64 %row, 128
  %v111.113 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.112
  %v111.114 = getelementptr i8, i8 addrspace(1)* %v111.113, i64 217088
  %v111.115 = bitcast i8 addrspace(1)* %v111.114 to <16 x double> addrspace(1)*
  %v111.116 = load <16 x double>, <16 x double> addrspace(1)* %v111.115, align 8
  %v111 = bitcast <16 x double> %v111.116 to <16 x double>
  %v112.113 = mul i64 %row, 128
  %v112.114 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112.113
  %v112.115 = getelementptr i8, i8 addrspace(1)* %v112.114, i64 122880
  %v112.116 = bitcast i8 addrspace(1)* %v112.115 to <16 x i64> addrspace(1)*
  %v112.117 = load <16 x i64>, <16 x i64> addrspace(1)* %v112.116, align 8
  %v112 = bitcast <16 x i64> %v112.117 to <16 x i64>
  %v113 = add i16 %round90, 1
  %v114 = icmp ult i16 %round90, %v86
  br i1 %v114, label %head87, label %exit89
exit89:
  %v115 = phi <12 x double> [%carried93, %head87]
  %v116 = phi <12 x double> [%carried93, %head87]
  %v117 = phi <12 x double> [%carried91, %head87]
  %v125.126 = mul i64 %row, 96
  %v125.127 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.126
  %v125.128 = getelementptr i8, i8 addrspace(1)* %v125.127, i64 126976
  %v125.129 = bitcast i8 addrspace(1)* %v125.128 to <12 x i64> addrspace(1)*
  %v125.130 = load <12 x i64>, <12 x i64> addrspace(1)* %v125.129, align 8
  %v125 = bitcast <12 x i64> %v125.130 to <12 x i64>
  %v131.132 = mul i64 %row, 96
  %v131.133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131.132
  %v131.134 = getelementptr i8, i8 addrspace(1)* %v131.133, i64 196608
  %v131.135 = bitcast i8 addrspace(1)* %v131.134 to <12 x double> addrspace(1)*
  %v131.136 = load <12 x double>, <12 x double> addrspace(1)* %v131.135, align 8
  %v131 = bitcast <12 x double> %v131.136 to <12 x double>
  br label %join79
join79:
  %v132 = phi <12 x double> [%v70, %entry], [%v117, %exit89]
  %v133.134 = mul i64 %row, 96
  %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
  %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 200704
  %v133.137 = bitcast i8 addrspace(1)* %v133.136 to <12 x double> addrspace(1)*
  %v133.138 = load <12 x double>, <12 x double> addrspace(1)* %v133.137, align 8
  %v133 = bitcast <12 x double> %v133.138 to <12 x double>
  %v134 = fcmp olt <12 x double> %v70, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
  %v135 = select <12 x i1> %v134, <12 x double> <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>, <12 x double> %v70
  %v146.147 = mul i64 %row, 96
  %v146.148 = getelementptr i8, i8 addrspace(1)* %in, i64 %v146.147
  %v146.149 = getelementptr i8, i8 addrspace(1)* %v146.148, i64 208896
  %v146.150 = bitcast i8 addrspace(1)* %v146.149 to <12 x double> addrspace(1)*
  %v146.151 = load <12 x double>, <12 x double> addrspace(1)* %v146.150, align 8
  %v146 = bitcast <12 x double> %v146.151 to <12 x double>
  %v159.160 = mul i64 %row, 8
  %v159.161 = getelementptr i8, i8 addrspace(1)* %in, i64 %v159.160
  %v159.162 = getelementptr i8, i8 addrspace(1)* %v159.161, i64 212992
  %v159.163 = bitcast i8 addrspace(1)* %v159.162 to double addrspace(1)*
  %v159.164 = load double, double addrspace(1)* %v159.163, align 8
  %v159 = bitcast double %v159.164 to double
  %v164.176 = mul i64 %row, 96
  %v164.177 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.176
  %v164.178 = getelementptr i8, i8 addrspace(1)* %v164.177, i64 217088
  %v164.179 = bitcast i8 addrspace(1)* %v164.178 to <12 x double> addrspace(1)*
  %v164.180 = load <12 x double>, <12 x double> addrspace(1)* %v164.179, align 8
  %v164 = bitcast <12 x double> %v164.180 to <12 x double>
  %v186.187 = mul i64 %row, 128
  %v186.188 = getelementptr i8, i8 addrspace(1)* %in, i64 %v186.187
  %v186.189 = getelementptr i8, i8 addrspace(1)* %v186.188, i64 122880
  %v186.190 = bitcast i8 addrspace(1)* %v186.189 to <16 x i64> addrspace(1)*
  %v186.191 = load <16 x i64>, <16 x i64> addrspace(1)* %v186.190, align 8
  %v186 = bitcast <16 x i64> %v186.191 to <16 x i64>
  %v203.204 = mul i64 %row, 128
  %v203.205 = getelementptr i8, i8 addrspace(1)* %in, i64 %v203.204
  %v203.206 = getelementptr i8, i8 addrspace(1)* %v203.205, i64 126976
  %v203.207 = bitcast i8 addrspace(1)* %v203.206 to <16 x i64> addrspace(1)*
  %v203.208 = load <16 x i64>, <16 x i64> addrspace(1)* %v203.207, align 8
  %v203 = bitcast <16 x i64> %v203.208 to <16 x i64>
  %v204.205 = mul i64 %row, 96
  %v204.206 = getelementptr i8, i8 addrspace(1)* %in, i64 %v204.205
  %v204.207 = getelementptr i8, i8 addrspace(1)* %v204.206, i64 196608
  %v204.208 = bitcast i8 addrspace(1)* %v204.207 to <12 x double> addrspace(1)*
  %v204.209 = load <12 x double>, <12 x double> addrspace(1)* %v204.208, align 8
  %v204 = bitcast <12 x double> %v204.209 to <12 x double>
  %v205.206 = mul i64 %row, 96
  %v205.207 = getelementptr i8, i8 addrspace(1)* %in, i64 %v205.206
  %v205.208 = getelementptr i8, i8 addrspace(1)* %v205.207, i64 200704
  %v205.209 = bitcast i8 addrspace(1)* %v205.208 to <12 x double> addrspace(1)*
  %v205.210 = load <12 x double>, <12 x double> addrspace(1)* %v205.209, align 8
  %v205 = bitcast <12 x double> %v205.210 to <12 x double>
  %v228.229 = mul i64 %row, 8
  %v228.230 = getelementptr i8, i8 addrspace(1)* %in, i64 %v228.229
  %v228.231 = getelementptr i8, i8 addrspace(1)* %v228.230, i64 208896
  %v228.232 = bitcast i8 addrspace(1)* %v228.231 to double addrspace(1)*
  %v228.233 = load double, double addrspace(1)* %v228.232, align 8
  %v228 = bitcast double %v228.233 to double
  %v240.241 = mul i64 %row, 128
  %v240.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.241
  %v240.243 = getelementptr i8, i8 addrspace(1)* %v240.242, i64 114688
  %v240.244 = bitcast i8 addrspace(1)* %v240.243 to <16 x i64> addrspace(1)*
  %v240.245 = load <16 x i64>, <16 x i64> addrspace(1)* %v240.244, align 8
  %v240 = bitcast <16 x i64> %v240.245 to <16 x i64>
  %v281.282 = mul i64 %row, 8
  %v281.283 = getelementptr i8, i8 addrspace(1)* %in, i64 %v281.282
  %v281.284 = getelementptr i8, i8 addrspace(1)* %v281.283, i64 61440
  %v281.285 = bitcast i8 addrspace(1)* %v281.284 to <4 x i16> addrspace(1)*
  %v281.286 = load <4 x i16>, <4 x i16> addrspace(1)* %v281.285, align 2
  %v281 = bitcast <4 x i16> %v281.286 to <4 x i16>
  %v282.283 = mul i64 %row, 8
  %v282.284 = getelementptr i8, i8 addrspace(1)* %in, i64 %v282.283
  %v282.285 = getelementptr i8, i8 addrspace(1)* %v282.284, i64 32768
  %v282.286 = bitcast i8 addrspace(1)* %v282.285 to <4 x i16> addrspace(1)*
  %v282.287 = load <4 x i16>, <4 x i16> addrspace(1)* %v282.286, align 2
  %v282 = bitcast <4 x i16> %v282.287 to <4 x i16>
  %v288.289 = mul i64 %row, 2
  %v288.290 = getelementptr i8, i8 addrspace(1)* %in, i64 %v288.289
  %v288.291 = getelementptr i8, i8 addrspace(1)* %v288.290, i64 36864
  %v288.292 = bitcast i8 addrspace(1)* %v288.291 to i16 addrspace(1)*
  %v288.293 = load i16, i16 addrspace(1)* %v288.292, align 2
  %v288 = bitcast i16 %v288.293 to i16
  %v300.301 = mul i64 %row, 8
  %v300.302 = getelementptr i8, i8 addrspace(1)* %in, i64 %v300.301
  %v300.303 = getelementptr i8, i8 addrspace(1)* %v300.302, i64 204800
  %v300.304 = bitcast i8 addrspace(1)* %v300.303 to double addrspace(1)*
  %v300.305 = load double, double addrspace(1)* %v300.304, align 8
  %v300 = bitcast double %v300.305 to double
  %v314.315 = mul i64 %row, 8
  %v314.316 = getelementptr i8, i8 addrspace(1)* %in, i64 %v314.315
  %v314.317 = getelementptr i8, i8 addrspace(1)* %v314.316, i64 45056
  %v314.318 = bitcast i8 addrspace(1)* %v314.317 to <4 x i16> addrspace(1)*
  %v314.319 = load <4 x i16>, <4 x i16> addrspace(1)* %v314.318, align 2
  %v314 = bitcast <4 x i16> %v314.319 to <4 x i16>
  %v334.335 = mul i64 %row, 96
  %v334.336 = getelementptr i8, i8 addrspace(1)* %in, i64 %v334.335
  %v334.337 = getelementptr i8, i8 addrspace(1)* %v334.336, i64 114688
  %v334.338 = bitcast i8 addrspace(1)* %v334.337 to <12 x i64> addrspace(1)*
  %v334.339 = load <12 x i64>, <12 x i64> addrspace(1)* %v334.338, align 8
  %v334 = bitcast <12 x i64> %v334.339 to <12 x i64>
  %v339.340 = mul i64 %row, 128
  %v339.341 = getelementptr i8, i8 addrspace(1)* %in, i64 %v339.340
  %v339.342 = getelementptr i8, i8 addrspace(1)* %v339.341, i64 118784
  %v339.343 = bitcast i8 addrspace(1)* %v339.342 to <16 x i64> addrspace(1)*
  %v339.344 = load <16 x i64>, <16 x i64> addrspace(1)* %v339.343, align 8
  %v339 = bitcast <16 x i64> %v339.344 to <16 x i64>
  %v344 = mul i64 %row, 96
  %v345 = getelementptr i8, i8 addrspace(1)* %out, i64 %v344
  %v346 = getelementptr i8, i8 addrspace(1)* %v345, i64 8192
  %v347 = bitcast i8 addrspace(1)* %v346 to <12 x double> addrspace(1)*
  store <12 x double> %v135, <12 x double> addrspace(1)* %v347, align 8
  ret void
}

;? ; rows: 16
;? ; result: 1 i64 a cell
;? ; result: 12 double a cell
;? ; result: 12 double %v175
;? declare i64 @_Z13get_global_idj(i32)
;? @local374 = internal addrspace(3) global [16 x [2 x double]] undef
;? declare <12 x double> @llvm.ceil.v12f64(<12 x double>)
;? declare <12 x double> @llvm.fabs.v12f64(<12 x double>)
;? declare <12 x double> @llvm.floor.v12f64(<12 x double>)
;? declare <12 x double> @llvm.fma.v12f64(<12 x double>, <12 x double>, <12 x double>)
;? declare <12 x double> @llvm.minnum.v12f64(<12 x double>, <12 x double>)
;? declare <12 x i64> @llvm.masked.gather.v12i64.v12p1i64(<12 x i64 addrspace(1)*>, i32, <12 x i1>, <12 x i64>)
;? declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
;? declare <16 x i64> @llvm.ctpop.v16i64(<16 x i64>)
;? declare <16 x i64> @llvm.fshr.v16i64(<16 x i64>, <16 x i64>, <16 x i64>)
;? declare <16 x i64> @llvm.masked.load.v16i64.p1v16i64(<16 x i64> addrspace(1)*, i32, <16 x i1>, <16 x i64>)
;? declare <16 x i64> @llvm.umax.v16i64(<16 x i64>, <16 x i64>)
;? declare <4 x i16> @llvm.smin.v4i16(<4 x i16>, <4 x i16>)
;? declare i1 @llvm.vector.reduce.or.v12i1(<12 x i1>)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i16 @llvm.vector.reduce.mul.v4i16(<4 x i16>)
;? declare void @llvm.masked.scatter.v16i64.v16p1i64(<16 x i64>, <16 x i64 addrspace(1)*>, i32, <16 x i1>)
;? declare void @llvm.masked.store.v12f64.p1v12f64(<12 x double>, <12 x double> addrspace(1)*, i32, <12 x i1>)
;? declare void @llvm.masked.store.v16i64.p1v16i64(<16 x i64>, <16 x i64> addrspace(1)*, i32, <16 x i1>)
;? declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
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
;?   %v1 = mul i64 %row, 8
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i64 addrspace(1)*
;?   %v5 = mul i64 %row, 96
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <12 x double> addrspace(1)*
;?   %v70.71 = mul i64 %row, 96
;?   %v70.72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v70.71
;?   %v70.73 = getelementptr i8, i8 addrspace(1)* %v70.72, i64 196608
;?   %v70.74 = bitcast i8 addrspace(1)* %v70.73 to <12 x double> addrspace(1)*
;?   %v70.75 = load <12 x double>, <12 x double> addrspace(1)* %v70.74, align 8
;?   %v70 = bitcast <12 x double> %v70.75 to <12 x double>
;?   %v71 = mul i64 %row, 1
;?   %v72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71
;?   %v73 = getelementptr i8, i8 addrspace(1)* %v72, i64 8287
;?   %v74 = bitcast i8 addrspace(1)* %v73 to i8 addrspace(1)*
;?   %v75 = load i8, i8 addrspace(1)* %v74, align 1
;?   %v76 = icmp sgt i8 %v75, 2
;?   br i1 %v76, label %on77, label %join79
;? on77:
;?   %v80 = mul i64 %row, 8
;?   %v81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80
;?   %v82 = getelementptr i8, i8 addrspace(1)* %v81, i64 130800
;?   %v83 = bitcast i8 addrspace(1)* %v82 to i64 addrspace(1)*
;?   %v84 = load i64, i64 addrspace(1)* %v83, align 8
;?   %v85 = urem i64 %v84, 5
;?   %v86 = trunc i64 %v85 to i16
;?   br label %head87
;? head87:
;?   %round90 = phi i16 [0, %on77], [%v118, %head87]
;?   %carried91 = phi <12 x double> [%v70, %on77], [%carried93, %head87]
;?   %carried92 = phi <12 x double> [%v70, %on77], [%carried93, %head87]
;?   %carried93 = phi <12 x double> [%v70, %on77], [%carried91, %head87]
;?   %v109.110 = mul i64 %row, 128
;?   %v109.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.110
;?   %v109.112 = getelementptr i8, i8 addrspace(1)* %v109.111, i64 110592
;?   %v109.113 = bitcast i8 addrspace(1)* %v109.112 to <16 x i64> addrspace(1)*
;?   %v109.114 = load <16 x i64>, <16 x i64> addrspace(1)* %v109.113, align 8
;?   %v109 = bitcast <16 x i64> %v109.114 to <16 x i64>
;?   %v110.111 = mul i64 %row, 128
;?   %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
;?   %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 114688
;?   %v110.114 = bitcast i8 addrspace(1)* %v110.113 to <16 x i64> addrspace(1)*
;?   %v110.115 = load <16 x i64>, <16 x i64> addrspace(1)* %v110.114, align 8
;?   %v110 = bitcast <16 x i64> %v110.115 to <16 x i64>
;?   %v111.117 = mul i64 %row, 128
;?   %v111.118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.117
;?   %v111.119 = getelementptr i8, i8 addrspace(1)* %v111.118, i64 217088
;?   %v111.120 = bitcast i8 addrspace(1)* %v111.119 to <16 x double> addrspace(1)*
;?   %v111.121 = load <16 x double>, <16 x double> addrspace(1)* %v111.120, align 8
;?   %v111 = bitcast <16 x double> %v111.121 to <16 x double>
;?   %v117.118 = mul i64 %row, 128
;?   %v117.119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117.118
;?   %v117.120 = getelementptr i8, i8 addrspace(1)* %v117.119, i64 122880
;?   %v117.121 = bitcast i8 addrspace(1)* %v117.120 to <16 x i64> addrspace(1)*
;?   %v117.122 = load <16 x i64>, <16 x i64> addrspace(1)* %v117.121, align 8
;?   %v117 = bitcast <16 x i64> %v117.122 to <16 x i64>
;?   %v118 = add i16 %round90, 1
;?   %v119 = icmp ult i16 %round90, %v86
;?   br i1 %v119, label %head87, label %exit89
;? exit89:
;?   %v120 = phi <12 x double> [%carried93, %head87]
;?   %v121 = phi <12 x double> [%carried93, %head87]
;?   %v122 = phi <12 x double> [%carried91, %head87]
;?   %v130.136 = mul i64 %row, 96
;?   %v130.137 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.136
;?   %v130.138 = getelementptr i8, i8 addrspace(1)* %v130.137, i64 126976
;?   %v130.139 = bitcast i8 addrspace(1)* %v130.138 to <12 x i64> addrspace(1)*
;?   %v130.140 = load <12 x i64>, <12 x i64> addrspace(1)* %v130.139, align 8
;?   %v130 = bitcast <12 x i64> %v130.140 to <12 x i64>
;?   %v141.162 = mul i64 %row, 96
;?   %v141.163 = getelementptr i8, i8 addrspace(1)* %in, i64 %v141.162
;?   %v141.164 = getelementptr i8, i8 addrspace(1)* %v141.163, i64 196608
;?   %v141.165 = bitcast i8 addrspace(1)* %v141.164 to <12 x double> addrspace(1)*
;?   %v141.166 = load <12 x double>, <12 x double> addrspace(1)* %v141.165, align 8
;?   %v141 = bitcast <12 x double> %v141.166 to <12 x double>
;?   br label %join79
;? join79:
;?   %v162 = phi <12 x double> [%v70, %entry], [%v122, %exit89]
;?   %v163.174 = mul i64 %row, 96
;?   %v163.175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v163.174
;?   %v163.176 = getelementptr i8, i8 addrspace(1)* %v163.175, i64 200704
;?   %v163.177 = bitcast i8 addrspace(1)* %v163.176 to <12 x double> addrspace(1)*
;?   %v163.178 = load <12 x double>, <12 x double> addrspace(1)* %v163.177, align 8
;?   %v163 = bitcast <12 x double> %v163.178 to <12 x double>
;?   %v174 = fcmp olt <12 x double> %v70, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
;?   %v175 = select <12 x i1> %v174, <12 x double> <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>, <12 x double> %v70
;?   %v176 = call <12 x double> @llvm.fabs.v12f64(<12 x double> %v70)
;?   %v177 = fcmp ole <12 x double> %v176, <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>
;?   %v178 = fcmp one <12 x double> %v176, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
;?   %v179 = and <12 x i1> %v177, %v178
;?   %v180 = call i1 @llvm.vector.reduce.or.v12i1(<12 x i1> %v179)
;?   call void @note(i1 %v180, i8 2)
;?   %v181 = call <12 x double> @llvm.fabs.v12f64(<12 x double> %v175)
;?   %v182 = fcmp ole <12 x double> %v181, <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>
;?   %v183 = fcmp one <12 x double> %v181, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
;?   %v184 = and <12 x i1> %v182, %v183
;?   %v185 = call i1 @llvm.vector.reduce.or.v12i1(<12 x i1> %v184)
;?   call void @note(i1 %v185, i8 2)
;?   %v196.212 = mul i64 %row, 96
;?   %v196.213 = getelementptr i8, i8 addrspace(1)* %in, i64 %v196.212
;?   %v196.214 = getelementptr i8, i8 addrspace(1)* %v196.213, i64 208896
;?   %v196.215 = bitcast i8 addrspace(1)* %v196.214 to <12 x double> addrspace(1)*
;?   %v196.216 = load <12 x double>, <12 x double> addrspace(1)* %v196.215, align 8
;?   %v196 = bitcast <12 x double> %v196.216 to <12 x double>
;?   %v224.225 = mul i64 %row, 8
;?   %v224.226 = getelementptr i8, i8 addrspace(1)* %in, i64 %v224.225
;?   %v224.227 = getelementptr i8, i8 addrspace(1)* %v224.226, i64 212992
;?   %v224.228 = bitcast i8 addrspace(1)* %v224.227 to double addrspace(1)*
;?   %v224.229 = load double, double addrspace(1)* %v224.228, align 8
;?   %v224 = bitcast double %v224.229 to double
;?   %v229.241 = mul i64 %row, 96
;?   %v229.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v229.241
;?   %v229.243 = getelementptr i8, i8 addrspace(1)* %v229.242, i64 217088
;?   %v229.244 = bitcast i8 addrspace(1)* %v229.243 to <12 x double> addrspace(1)*
;?   %v229.245 = load <12 x double>, <12 x double> addrspace(1)* %v229.244, align 8
;?   %v229 = bitcast <12 x double> %v229.245 to <12 x double>
;?   %v251.252 = mul i64 %row, 128
;?   %v251.253 = getelementptr i8, i8 addrspace(1)* %in, i64 %v251.252
;?   %v251.254 = getelementptr i8, i8 addrspace(1)* %v251.253, i64 122880
;?   %v251.255 = bitcast i8 addrspace(1)* %v251.254 to <16 x i64> addrspace(1)*
;?   %v251.256 = load <16 x i64>, <16 x i64> addrspace(1)* %v251.255, align 8
;?   %v251 = bitcast <16 x i64> %v251.256 to <16 x i64>
;?   %v268.269 = mul i64 %row, 128
;?   %v268.270 = getelementptr i8, i8 addrspace(1)* %in, i64 %v268.269
;?   %v268.271 = getelementptr i8, i8 addrspace(1)* %v268.270, i64 126976
;?   %v268.272 = bitcast i8 addrspace(1)* %v268.271 to <16 x i64> addrspace(1)*
;?   %v268.273 = load <16 x i64>, <16 x i64> addrspace(1)* %v268.272, align 8
;?   %v268 = bitcast <16 x i64> %v268.273 to <16 x i64>
;?   %v269.280 = mul i64 %row, 96
;?   %v269.281 = getelementptr i8, i8 addrspace(1)* %in, i64 %v269.280
;?   %v269.282 = getelementptr i8, i8 addrspace(1)* %v269.281, i64 196608
;?   %v269.283 = bitcast i8 addrspace(1)* %v269.282 to <12 x double> addrspace(1)*
;?   %v269.284 = load <12 x double>, <12 x double> addrspace(1)* %v269.283, align 8
;?   %v269 = bitcast <12 x double> %v269.284 to <12 x double>
;?   %v280.291 = mul i64 %row, 96
;?   %v280.292 = getelementptr i8, i8 addrspace(1)* %in, i64 %v280.291
;?   %v280.293 = getelementptr i8, i8 addrspace(1)* %v280.292, i64 200704
;?   %v280.294 = bitcast i8 addrspace(1)* %v280.293 to <12 x double> addrspace(1)*
;?   %v280.295 = load <12 x double>, <12 x double> addrspace(1)* %v280.294, align 8
;?   %v280 = bitcast <12 x double> %v280.295 to <12 x double>
;?   %v313.314 = mul i64 %row, 8
;?   %v313.315 = getelementptr i8, i8 addrspace(1)* %in, i64 %v313.314
;?   %v313.316 = getelementptr i8, i8 addrspace(1)* %v313.315, i64 208896
;?   %v313.317 = bitcast i8 addrspace(1)* %v313.316 to double addrspace(1)*
;?   %v313.318 = load double, double addrspace(1)* %v313.317, align 8
;?   %v313 = bitcast double %v313.318 to double
;?   %v325.326 = mul i64 %row, 128
;?   %v325.327 = getelementptr i8, i8 addrspace(1)* %in, i64 %v325.326
;?   %v325.328 = getelementptr i8, i8 addrspace(1)* %v325.327, i64 114688
;?   %v325.329 = bitcast i8 addrspace(1)* %v325.328 to <16 x i64> addrspace(1)*
;?   %v325.330 = load <16 x i64>, <16 x i64> addrspace(1)* %v325.329, align 8
;?   %v325 = bitcast <16 x i64> %v325.330 to <16 x i64>
;?   %v366.367 = mul i64 %row, 8
;?   %v366.368 = getelementptr i8, i8 addrspace(1)* %in, i64 %v366.367
;?   %v366.369 = getelementptr i8, i8 addrspace(1)* %v366.368, i64 61440
;?   %v366.370 = bitcast i8 addrspace(1)* %v366.369 to <4 x i16> addrspace(1)*
;?   %v366.371 = load <4 x i16>, <4 x i16> addrspace(1)* %v366.370, align 2
;?   %v366 = bitcast <4 x i16> %v366.371 to <4 x i16>
;?   %v367.368 = mul i64 %row, 8
;?   %v367.369 = getelementptr i8, i8 addrspace(1)* %in, i64 %v367.368
;?   %v367.370 = getelementptr i8, i8 addrspace(1)* %v367.369, i64 32768
;?   %v367.371 = bitcast i8 addrspace(1)* %v367.370 to <4 x i16> addrspace(1)*
;?   %v367.372 = load <4 x i16>, <4 x i16> addrspace(1)* %v367.371, align 2
;?   %v367 = bitcast <4 x i16> %v367.372 to <4 x i16>
;?   %v373.374 = mul i64 %row, 2
;?   %v373.375 = getelementptr i8, i8 addrspace(1)* %in, i64 %v373.374
;?   %v373.376 = getelementptr i8, i8 addrspace(1)* %v373.375, i64 36864
;?   %v373.377 = bitcast i8 addrspace(1)* %v373.376 to i16 addrspace(1)*
;?   %v373.378 = load i16, i16 addrspace(1)* %v373.377, align 2
;?   %v373 = bitcast i16 %v373.378 to i16
;?   %v385.386 = mul i64 %row, 8
;?   %v385.387 = getelementptr i8, i8 addrspace(1)* %in, i64 %v385.386
;?   %v385.388 = getelementptr i8, i8 addrspace(1)* %v385.387, i64 204800
;?   %v385.389 = bitcast i8 addrspace(1)* %v385.388 to double addrspace(1)*
;?   %v385.390 = load double, double addrspace(1)* %v385.389, align 8
;?   %v385 = bitcast double %v385.390 to double
;?   %v399.400 = mul i64 %row, 8
;?   %v399.401 = getelementptr i8, i8 addrspace(1)* %in, i64 %v399.400
;?   %v399.402 = getelementptr i8, i8 addrspace(1)* %v399.401, i64 45056
;?   %v399.403 = bitcast i8 addrspace(1)* %v399.402 to <4 x i16> addrspace(1)*
;?   %v399.404 = load <4 x i16>, <4 x i16> addrspace(1)* %v399.403, align 2
;?   %v399 = bitcast <4 x i16> %v399.404 to <4 x i16>
;?   %v419.420 = mul i64 %row, 96
;?   %v419.421 = getelementptr i8, i8 addrspace(1)* %in, i64 %v419.420
;?   %v419.422 = getelementptr i8, i8 addrspace(1)* %v419.421, i64 114688
;?   %v419.423 = bitcast i8 addrspace(1)* %v419.422 to <12 x i64> addrspace(1)*
;?   %v419.424 = load <12 x i64>, <12 x i64> addrspace(1)* %v419.423, align 8
;?   %v419 = bitcast <12 x i64> %v419.424 to <12 x i64>
;?   %v424.425 = mul i64 %row, 128
;?   %v424.426 = getelementptr i8, i8 addrspace(1)* %in, i64 %v424.425
;?   %v424.427 = getelementptr i8, i8 addrspace(1)* %v424.426, i64 118784
;?   %v424.428 = bitcast i8 addrspace(1)* %v424.427 to <16 x i64> addrspace(1)*
;?   %v424.429 = load <16 x i64>, <16 x i64> addrspace(1)* %v424.428, align 8
;?   %v424 = bitcast <16 x i64> %v424.429 to <16 x i64>
;?   %v429 = mul i64 %row, 96
;?   %v430 = getelementptr i8, i8 addrspace(1)* %out, i64 %v429
;?   %v431 = getelementptr i8, i8 addrspace(1)* %v430, i64 8192
;?   %v432 = bitcast i8 addrspace(1)* %v431 to <12 x double> addrspace(1)*
;?   store <12 x double> %v175, <12 x double> addrspace(1)* %v432, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

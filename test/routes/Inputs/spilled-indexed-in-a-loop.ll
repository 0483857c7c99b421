; skl: %v137: element 1 is 203, not 7
; spills forced
; rows: 4
; result: 14 double a cell
; result: 1 double a cell
; result: 6 i64 %v24
; result: 24 i64 <i64 -4294967296, i64 63, i64 3, i64 4294967296, i64 -9223372036854775807, i64 7, i64 -2, i64 -5, i64 -1, i64 -128, i64 3, i64 -9223372036854775808, i64 2, i64 9223372036854775807, i64 0, i64 63, i64 880753656798294141, i64 -2, i64 880753656798294141, i64 33, i64 -1, i64 0, i64 4294967296, i64 -1>
; result: 24 i64 %v52
; result: 24 i8 %v58
; result: 4 i8 a copy
; result: 8 i8 a copy
; result: 4 double <double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000>
; result: 4 i64 %v92
; result: 4 i64 %v137
; result: 4 i64 %v138
; result: 8 i64 %v140
; result: 12 half %v207
; result: 12 half %v208
; result: 12 half %v209
; result: 1 half %v218
; result: 6 i32 %v221
; result: 8 i16 %v247
; result: 16 i16 %v254
; result: 12 i8 %v268
; result: 12 i8 %v270
; result: 6 i8 %v285
; result: 2 i8 %v331
; result: 6 double %v352
; result: 6 double %v382
; result: 3 i16 %v383
; result: 12 i32 %v409
; result: 12 i32 %v415
; result: 8 i32 %v434
; result: 8 i32 %v442
; result: 2 i32 %v448
; result: 16 i32 %v480
; result: 16 i32 %v481
; result: 8 i64 %v483
@local295 = internal addrspace(3) global [4 x [2 x i8]] undef
@local323 = internal addrspace(3) global [4 x [3 x <4 x i8>]] undef
declare i64 @_Z13get_global_idj(i32)
declare <24 x i8> @llvm.abs.v24i8(<24 x i8>, i1 immarg)
declare <4 x i8> @llvm.masked.load.v4i8.p1v4i8(<4 x i8> addrspace(1)*, i32 immarg, <4 x i1>, <4 x i8>)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* nocapture writeonly %out) {
entry:
  %row = tail call i64 @_Z13get_global_idj(i32 0)
  %v5 = shl i64 %row, 3
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v9 = mul i64 %row, 96
  %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 112144
  %v12 = bitcast i8 addrspace(1)* %v11 to <12 x i64> addrspace(1)*
  %v13 = load <12 x i64>, <12 x i64> addrspace(1)* %v12, align 8
  %v16 = getelementptr i8, i8 addrspace(1)* %v10, i64 127192
  %v17 = bitcast i8 addrspace(1)* %v16 to <12 x i64> addrspace(1)*
  %v18 = load <12 x i64>, <12 x i64> addrspace(1)* %v17, align 8
  %v24 = shufflevector <12 x i64> %v13, <12 x i64> %v18, <6 x i32> <i32 19, i32 1, i32 2, i32 3, i32 4, i32 5>
  %v25 = mul i64 %row, 48
  %v26 = getelementptr i8, i8 addrspace(1)* %out, i64 %v25
  %v27 = getelementptr i8, i8 addrspace(1)* %v26, i64 8192
  %v28 = bitcast i8 addrspace(1)* %v27 to <6 x i64> addrspace(1)*
  store <6 x i64> %v24, <6 x i64> addrspace(1)* %v28, align 8
  %v29 = mul i64 %row, 192
  %v30 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29
  %v31 = getelementptr i8, i8 addrspace(1)* %v30, i64 109392
  %v32 = bitcast i8 addrspace(1)* %v31 to <24 x i64> addrspace(1)*
  %v33 = load <24 x i64>, <24 x i64> addrspace(1)* %v32, align 8
  %v36 = getelementptr i8, i8 addrspace(1)* %v30, i64 113696
  %v37 = bitcast i8 addrspace(1)* %v36 to <24 x i64> addrspace(1)*
  %v38 = load <24 x i64>, <24 x i64> addrspace(1)* %v37, align 8
  %v39 = mul i64 %row, 24
  %v40 = getelementptr i8, i8 addrspace(1)* %in, i64 %v39
  %v41 = getelementptr i8, i8 addrspace(1)* %v40, i64 4143
  %v42 = bitcast i8 addrspace(1)* %v41 to <24 x i8> addrspace(1)*
  %v43 = load <24 x i8>, <24 x i8> addrspace(1)* %v42, align 1
  %v44 = icmp sgt <24 x i8> %v43, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v45 = select <24 x i1> %v44, <24 x i64> %v38, <24 x i64> %v33
  %v55 = getelementptr i8, i8 addrspace(1)* %v40, i64 16657
  %v56 = bitcast i8 addrspace(1)* %v55 to <24 x i8> addrspace(1)*
  %v57 = load <24 x i8>, <24 x i8> addrspace(1)* %v56, align 1
  %v58 = tail call <24 x i8> @llvm.abs.v24i8(<24 x i8> %v57, i1 false)
  %v60 = getelementptr i8, i8 addrspace(1)* %out, i64 %v29
  %v61 = getelementptr i8, i8 addrspace(1)* %v60, i64 12288
  %v62 = bitcast i8 addrspace(1)* %v61 to <24 x i64> addrspace(1)*
  store <24 x i64> <i64 -4294967296, i64 63, i64 3, i64 4294967296, i64 -9223372036854775807, i64 7, i64 -2, i64 -5, i64 -1, i64 -128, i64 3, i64 -9223372036854775808, i64 2, i64 9223372036854775807, i64 0, i64 63, i64 880753656798294141, i64 -2, i64 880753656798294141, i64 33, i64 -1, i64 0, i64 4294967296, i64 -1>, <24 x i64> addrspace(1)* %v62, align 8
  %v65 = getelementptr i8, i8 addrspace(1)* %v60, i64 16384
  %v66 = bitcast i8 addrspace(1)* %v65 to <24 x i64> addrspace(1)*
  store <24 x i64> %v45, <24 x i64> addrspace(1)* %v66, align 8
  %v68 = getelementptr i8, i8 addrspace(1)* %out, i64 %v39
  %v69 = getelementptr i8, i8 addrspace(1)* %v68, i64 20480
  %v70 = bitcast i8 addrspace(1)* %v69 to <24 x i8> addrspace(1)*
  store <24 x i8> %v58, <24 x i8> addrspace(1)* %v70, align 1
  %v71 = shl i64 %row, 5
  %v72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71
  %v73 = getelementptr i8, i8 addrspace(1)* %v72, i64 199408
  %v74 = bitcast i8 addrspace(1)* %v73 to <4 x double> addrspace(1)*
  %v75 = load <4 x double>, <4 x double> addrspace(1)* %v74, align 8
  %v76 = fcmp uno <4 x double> %v75, zeroinitializer
  %v77 = select <4 x i1> %v76, <4 x double> <double 1.000000e+00, double 1.000000e+00, double 1.000000e+00, double 1.000000e+00>, <4 x double> %v75
  %v78 = bitcast <4 x double> %v77 to <4 x i64>
  %v80 = shl i64 %row, 2
  %v81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80
  %v82 = getelementptr i8, i8 addrspace(1)* %v81, i64 20482
  %v85 = getelementptr i8, i8 addrspace(1)* %out, i64 %v80
  %v86 = getelementptr i8, i8 addrspace(1)* %v85, i64 24576
  %0 = bitcast i8 addrspace(1)* %v82 to i32 addrspace(1)*
  %1 = bitcast i8 addrspace(1)* %v86 to i32 addrspace(1)*
  %2 = load i32, i32 addrspace(1)* %0, align 1
  store i32 %2, i32 addrspace(1)* %1, align 1
  %v94 = getelementptr i8, i8 addrspace(1)* %in, i64 %v5
  %v95 = getelementptr i8, i8 addrspace(1)* %v94, i64 125512
  %v96 = bitcast i8 addrspace(1)* %v95 to i64 addrspace(1)*
  %v97 = load i64, i64 addrspace(1)* %v96, align 8
  %v98 = urem i64 %v97, 5
  %v99 = trunc i64 %v98 to i16
  %v109 = getelementptr i8, i8 addrspace(1)* %v94, i64 20490
  %v113 = getelementptr i8, i8 addrspace(1)* %v6, i64 28672
  %3 = bitcast i8 addrspace(1)* %v109 to i64 addrspace(1)*
  %4 = bitcast i8 addrspace(1)* %v113 to i64 addrspace(1)*
  %v119 = getelementptr i8, i8 addrspace(1)* %v94, i64 111640
  %v120 = bitcast i8 addrspace(1)* %v119 to i64 addrspace(1)*
  %v124 = getelementptr i8, i8 addrspace(1)* %v72, i64 121280
  %v125 = bitcast i8 addrspace(1)* %v124 to <4 x i64> addrspace(1)*
  %v129 = getelementptr i8, i8 addrspace(1)* %v94, i64 103240
  %v130 = bitcast i8 addrspace(1)* %v129 to i64 addrspace(1)*
  %5 = trunc i64 %v97 to i16
  %6 = add i16 %5, 1
  %7 = udiv i64 %v97, 5
  %8 = trunc i64 %7 to i16
  %.neg = mul i16 %8, -5
  %9 = add i16 %.neg, %6
  %xtraiter = and i16 %9, 3
  %10 = icmp ult i16 %v99, 3
  br i1 %10, label %exit102.unr-lcssa, label %entry.new
entry.new:
  %unroll_iter = and i16 %9, -4
  br label %head100
head100:
  %niter = phi i16 [ 0, %entry.new ], [ %niter.next.3, %head100 ]
  %11 = load i64, i64 addrspace(1)* %3, align 1
  store i64 %11, i64 addrspace(1)* %4, align 1
  %12 = load i64, i64 addrspace(1)* %3, align 1
  store i64 %12, i64 addrspace(1)* %4, align 1
  %13 = load i64, i64 addrspace(1)* %3, align 1
  store i64 %13, i64 addrspace(1)* %4, align 1
  %v121.2 = load i64, i64 addrspace(1)* %v120, align 8
  %v126.2 = load <4 x i64>, <4 x i64> addrspace(1)* %v125, align 8
  %v131.2 = load i64, i64 addrspace(1)* %v130, align 8
  %14 = load i64, i64 addrspace(1)* %3, align 1
  store i64 %14, i64 addrspace(1)* %4, align 1
  %niter.next.3 = add i16 %niter, 4
  %niter.ncmp.3.not = icmp eq i16 %niter.next.3, %unroll_iter
  br i1 %niter.ncmp.3.not, label %exit102.unr-lcssa.loopexit, label %head100
exit102.unr-lcssa.loopexit:
  %v121.3.le = load i64, i64 addrspace(1)* %v120, align 8
  %v126.3.le = load <4 x i64>, <4 x i64> addrspace(1)* %v125, align 8
  %v131.3.le = load i64, i64 addrspace(1)* %v130, align 8
  %v132.3.le = and i64 %v131.3.le, 3
  %v133.3.le = insertelement <4 x i64> %v126.3.le, i64 %v121.3.le, i64 %v132.3.le
  %v132.2 = and i64 %v131.2, 3
  %v133.2 = insertelement <4 x i64> %v126.2, i64 %v121.2, i64 %v132.2
  br label %exit102.unr-lcssa
exit102.unr-lcssa:
  %carried106.lcssa.ph = phi <4 x i64> [ undef, %entry ], [ %v133.2, %exit102.unr-lcssa.loopexit ]
  %v133.lcssa.ph = phi <4 x i64> [ undef, %entry ], [ %v133.3.le, %exit102.unr-lcssa.loopexit ]
  %carried106.unr = phi <4 x i64> [ %v78, %entry ], [ %v133.3.le, %exit102.unr-lcssa.loopexit ]
  %lcmp.mod.not = icmp eq i16 %xtraiter, 0
  br i1 %lcmp.mod.not, label %exit102, label %head100.epil
head100.epil:
  %carried106.epil = phi <4 x i64> [ %v133.epil, %head100.epil ], [ %carried106.unr, %exit102.unr-lcssa ]
  %epil.iter = phi i16 [ %epil.iter.next, %head100.epil ], [ 0, %exit102.unr-lcssa ]
  %15 = load i64, i64 addrspace(1)* %3, align 1
  store i64 %15, i64 addrspace(1)* %4, align 1
  %v121.epil = load i64, i64 addrspace(1)* %v120, align 8
  %v126.epil = load <4 x i64>, <4 x i64> addrspace(1)* %v125, align 8
  %v131.epil = load i64, i64 addrspace(1)* %v130, align 8
  %v132.epil = and i64 %v131.epil, 3
  %v133.epil = insertelement <4 x i64> %v126.epil, i64 %v121.epil, i64 %v132.epil
  %epil.iter.next = add i16 %epil.iter, 1
  %epil.iter.cmp.not = icmp eq i16 %epil.iter.next, %xtraiter
  br i1 %epil.iter.cmp.not, label %exit102, label %head100.epil, !llvm.loop !0
exit102:
  %carried106.lcssa = phi <4 x i64> [ %carried106.lcssa.ph, %exit102.unr-lcssa ], [ %carried106.epil, %head100.epil ]
  %v133.lcssa = phi <4 x i64> [ %v133.lcssa.ph, %exit102.unr-lcssa ], [ %v133.epil, %head100.epil ]
  %v92 = shufflevector <4 x i64> %v78, <4 x i64> poison, <4 x i32> <i32 1, i32 1, i32 2, i32 3>
  %v140 = shufflevector <4 x i64> %v133.lcssa, <4 x i64> %v78, <8 x i32> <i32 2, i32 0, i32 6, i32 4, i32 2, i32 0, i32 6, i32 4>
  %v142 = getelementptr i8, i8 addrspace(1)* %out, i64 %v71
  %v143 = getelementptr i8, i8 addrspace(1)* %v142, i64 32768
  %v144 = bitcast i8 addrspace(1)* %v143 to <4 x double> addrspace(1)*
  store <4 x double> <double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000>, <4 x double> addrspace(1)* %v144, align 8
  %v147 = getelementptr i8, i8 addrspace(1)* %v142, i64 36864
  %v148 = bitcast i8 addrspace(1)* %v147 to <4 x i64> addrspace(1)*
  store <4 x i64> %v92, <4 x i64> addrspace(1)* %v148, align 8
  %v151 = getelementptr i8, i8 addrspace(1)* %v142, i64 40960
  %v152 = bitcast i8 addrspace(1)* %v151 to <4 x i64> addrspace(1)*
  store <4 x i64> %carried106.lcssa, <4 x i64> addrspace(1)* %v152, align 8
  %v155 = getelementptr i8, i8 addrspace(1)* %v142, i64 45056
  %v156 = bitcast i8 addrspace(1)* %v155 to <4 x i64> addrspace(1)*
  store <4 x i64> %carried106.lcssa, <4 x i64> addrspace(1)* %v156, align 8
  %v157 = shl i64 %row, 6
  %v158 = getelementptr i8, i8 addrspace(1)* %out, i64 %v157
  %v159 = getelementptr i8, i8 addrspace(1)* %v158, i64 49152
  %v160 = bitcast i8 addrspace(1)* %v159 to <8 x i64> addrspace(1)*
  store <8 x i64> %v140, <8 x i64> addrspace(1)* %v160, align 8
  %v163 = getelementptr i8, i8 addrspace(1)* %v40, i64 131688
  %v164 = bitcast i8 addrspace(1)* %v163 to <12 x half> addrspace(1)*
  %v165 = load <12 x half>, <12 x half> addrspace(1)* %v164, align 2
  %v167 = getelementptr i8, i8 addrspace(1)* %in, i64 %row
  %v168 = getelementptr i8, i8 addrspace(1)* %v167, i64 12350
  %v170 = load i8, i8 addrspace(1)* %v168, align 1
  %v171 = icmp sgt i8 %v170, 2
  br i1 %v171, label %on172, label %off173
off173:
  %v177 = getelementptr i8, i8 addrspace(1)* %v81, i64 94260
  %v178 = bitcast i8 addrspace(1)* %v177 to i32 addrspace(1)*
  %v179 = load i32, i32 addrspace(1)* %v178, align 4
  %16 = urem i32 %v179, 12
  %v181 = zext i32 %16 to i64
  %v182 = extractelement <12 x half> %v165, i64 %v181
  %v183 = insertelement <12 x half> %v165, half %v182, i64 4
  %v185 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25
  %v186 = getelementptr i8, i8 addrspace(1)* %v185, i64 77912
  %v187 = bitcast i8 addrspace(1)* %v186 to <12 x i32> addrspace(1)*
  %v188 = load <12 x i32>, <12 x i32> addrspace(1)* %v187, align 4
  br label %join174
on172:
  %v190 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25
  %v191 = getelementptr i8, i8 addrspace(1)* %v190, i64 90984
  %v192 = bitcast i8 addrspace(1)* %v191 to <12 x i32> addrspace(1)*
  %v193 = load <12 x i32>, <12 x i32> addrspace(1)* %v192, align 4
  %v197 = getelementptr i8, i8 addrspace(1)* %v190, i64 71244
  %v198 = bitcast i8 addrspace(1)* %v197 to <12 x i32> addrspace(1)*
  %v199 = load <12 x i32>, <12 x i32> addrspace(1)* %v198, align 4
  %v200 = shufflevector <12 x i32> %v199, <12 x i32> %v193, <12 x i32> <i32 6, i32 11, i32 23, i32 6, i32 0, i32 15, i32 10, i32 9, i32 4, i32 22, i32 15, i32 1>
  %v203 = getelementptr i8, i8 addrspace(1)* %v40, i64 159868
  %v204 = bitcast i8 addrspace(1)* %v203 to <12 x half> addrspace(1)*
  %v205 = load <12 x half>, <12 x half> addrspace(1)* %v204, align 2
  br label %join174
join174:
  %v206 = phi <12 x i32> [ %v188, %off173 ], [ %v200, %on172 ]
  %v208 = phi <12 x half> [ %v183, %off173 ], [ %v205, %on172 ]
  %v210 = shl i64 %row, 1
  %v211 = getelementptr i8, i8 addrspace(1)* %in, i64 %v210
  %v212 = getelementptr i8, i8 addrspace(1)* %v211, i64 152026
  %v213 = bitcast i8 addrspace(1)* %v212 to half addrspace(1)*
  %v214 = load half, half addrspace(1)* %v213, align 2
  %v215 = fcmp oeq half %v214, 0xH0000
  %v216 = select i1 %v215, half 0xH3C00, half %v214
  %v217 = tail call half @llvm.minnum.f16(half %v216, half 0xH3C00)
  %v218 = tail call half @llvm.maxnum.f16(half %v217, half 0xH0000)
  %v219 = bitcast <12 x i32> %v206 to <6 x i64>
  %v221 = trunc <6 x i64> %v219 to <6 x i32>
  %v224 = getelementptr i8, i8 addrspace(1)* %v68, i64 53248
  %v225 = bitcast i8 addrspace(1)* %v224 to <12 x half> addrspace(1)*
  store <12 x half> %v165, <12 x half> addrspace(1)* %v225, align 2
  %v228 = getelementptr i8, i8 addrspace(1)* %v68, i64 57344
  %v229 = bitcast i8 addrspace(1)* %v228 to <12 x half> addrspace(1)*
  store <12 x half> %v208, <12 x half> addrspace(1)* %v229, align 2
  %v232 = getelementptr i8, i8 addrspace(1)* %v68, i64 61440
  %v233 = bitcast i8 addrspace(1)* %v232 to <12 x half> addrspace(1)*
  store <12 x half> %v165, <12 x half> addrspace(1)* %v233, align 2
  %v235 = getelementptr i8, i8 addrspace(1)* %out, i64 %v210
  %v236 = getelementptr i8, i8 addrspace(1)* %v235, i64 65536
  %v237 = bitcast i8 addrspace(1)* %v236 to half addrspace(1)*
  store half %v218, half addrspace(1)* %v237, align 2
  %v240 = getelementptr i8, i8 addrspace(1)* %v68, i64 69632
  %v241 = bitcast i8 addrspace(1)* %v240 to <6 x i32> addrspace(1)*
  store <6 x i32> %v221, <6 x i32> addrspace(1)* %v241, align 4
  %v242 = shl i64 %row, 4
  %v243 = getelementptr i8, i8 addrspace(1)* %in, i64 %v242
  %v244 = getelementptr i8, i8 addrspace(1)* %v243, i64 49662
  %v245 = bitcast i8 addrspace(1)* %v244 to <8 x i16> addrspace(1)*
  %v246 = load <8 x i16>, <8 x i16> addrspace(1)* %v245, align 2
  %v247 = sdiv <8 x i16> %v246, <i16 4, i16 4, i16 4, i16 4, i16 4, i16 4, i16 4, i16 4>
  %v248 = shufflevector <8 x i16> %v246, <8 x i16> poison, <8 x i32> <i32 0, i32 0, i32 undef, i32 1, i32 2, i32 2, i32 3, i32 3>
  %v251 = getelementptr i8, i8 addrspace(1)* %v243, i64 37344
  %v252 = bitcast i8 addrspace(1)* %v251 to <8 x i16> addrspace(1)*
  %v253 = load <8 x i16>, <8 x i16> addrspace(1)* %v252, align 2
  %v254 = shufflevector <8 x i16> %v248, <8 x i16> %v253, <16 x i32> <i32 0, i32 1, i32 7, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 5, i32 11, i32 12, i32 13, i32 4, i32 15>
  %v256 = getelementptr i8, i8 addrspace(1)* %out, i64 %v242
  %v257 = getelementptr i8, i8 addrspace(1)* %v256, i64 73728
  %v258 = bitcast i8 addrspace(1)* %v257 to <8 x i16> addrspace(1)*
  store <8 x i16> %v247, <8 x i16> addrspace(1)* %v258, align 2
  %v261 = getelementptr i8, i8 addrspace(1)* %v142, i64 77824
  %v262 = bitcast i8 addrspace(1)* %v261 to <16 x i16> addrspace(1)*
  store <16 x i16> %v254, <16 x i16> addrspace(1)* %v262, align 2
  %v263 = mul i64 %row, 12
  %v264 = getelementptr i8, i8 addrspace(1)* %in, i64 %v263
  %v265 = getelementptr i8, i8 addrspace(1)* %v264, i64 8195
  %v266 = bitcast i8 addrspace(1)* %v265 to <12 x i8> addrspace(1)*
  %v267 = load <12 x i8>, <12 x i8> addrspace(1)* %v266, align 1
  %v268 = shufflevector <12 x i8> %v267, <12 x i8> poison, <12 x i32> <i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v270 = tail call <12 x i8> @llvm.fshl.v12i8(<12 x i8> %v267, <12 x i8> <i8 32, i8 4, i8 -128, i8 1, i8 32, i8 4, i8 -128, i8 16, i8 2, i8 64, i8 8, i8 1>, <12 x i8> <i8 0, i8 4, i8 0, i8 7, i8 0, i8 4, i8 0, i8 0, i8 6, i8 0, i8 0, i8 7>)
  %v272 = getelementptr i8, i8 addrspace(1)* %out, i64 %v263
  %v273 = getelementptr i8, i8 addrspace(1)* %v272, i64 81920
  %v274 = bitcast i8 addrspace(1)* %v273 to <12 x i8> addrspace(1)*
  store <12 x i8> %v268, <12 x i8> addrspace(1)* %v274, align 1
  %v277 = getelementptr i8, i8 addrspace(1)* %v272, i64 86016
  %v278 = bitcast i8 addrspace(1)* %v277 to <12 x i8> addrspace(1)*
  store <12 x i8> %v270, <12 x i8> addrspace(1)* %v278, align 1
  %v279 = mul i64 %row, 6
  %v280 = getelementptr i8, i8 addrspace(1)* %in, i64 %v279
  %v281 = getelementptr i8, i8 addrspace(1)* %v280, i64 4524
  %v282 = bitcast i8 addrspace(1)* %v281 to <6 x i8> addrspace(1)*
  %v283 = load <6 x i8>, <6 x i8> addrspace(1)* %v282, align 1
  %v287 = getelementptr i8, i8 addrspace(1)* %out, i64 %v279
  %v288 = getelementptr i8, i8 addrspace(1)* %v287, i64 90112
  %v289 = bitcast i8 addrspace(1)* %v288 to <6 x i8> addrspace(1)*
  store <6 x i8> %v283, <6 x i8> addrspace(1)* %v289, align 1
  %v292 = getelementptr i8, i8 addrspace(1)* %v81, i64 20758
  %v293 = bitcast i8 addrspace(1)* %v292 to <4 x i8> addrspace(1)*
  %v294 = load <4 x i8>, <4 x i8> addrspace(1)* %v293, align 1
  %v296 = getelementptr [4 x [2 x i8]], [4 x [2 x i8]] addrspace(3)* @local295, i64 0, i64 %row, i64 0
  %v299 = getelementptr i8, i8 addrspace(1)* %v167, i64 16740
  %v301 = load i8, i8 addrspace(1)* %v299, align 1
  store volatile i8 %v301, i8 addrspace(3)* %v296, align 1
  %v302 = getelementptr [4 x [2 x i8]], [4 x [2 x i8]] addrspace(3)* @local295, i64 0, i64 %row, i64 1
  store volatile i8 8, i8 addrspace(3)* %v302, align 1
  %v305 = getelementptr i8, i8 addrspace(1)* %v167, i64 12433
  %v307 = load i8, i8 addrspace(1)* %v305, align 1
  %17 = and i8 %v307, 1
  %v309 = zext i8 %17 to i64
  %v310 = getelementptr [4 x [2 x i8]], [4 x [2 x i8]] addrspace(3)* @local295, i64 0, i64 %row, i64 %v309
  %v311 = load volatile i8, i8 addrspace(3)* %v310, align 1
  %v314 = getelementptr i8, i8 addrspace(1)* %v81, i64 28887
  %v315 = bitcast i8 addrspace(1)* %v314 to <4 x i8> addrspace(1)*
  %v316 = load <4 x i8>, <4 x i8> addrspace(1)* %v315, align 1
  %v317 = icmp sgt <4 x i8> %v316, <i8 2, i8 2, i8 2, i8 2>
  %v320 = getelementptr i8, i8 addrspace(1)* %v81, i64 82
  %v321 = bitcast i8 addrspace(1)* %v320 to <4 x i8> addrspace(1)*
  %v322 = tail call <4 x i8> @llvm.masked.load.v4i8.p1v4i8(<4 x i8> addrspace(1)* %v321, i32 1, <4 x i1> %v317, <4 x i8> <i8 16, i8 125, i8 5, i8 21>)
  %v324 = getelementptr [4 x [3 x <4 x i8>]], [4 x [3 x <4 x i8>]] addrspace(3)* @local323, i64 0, i64 %row, i64 0
  store volatile <4 x i8> %v322, <4 x i8> addrspace(3)* %v324, align 4
  %v325 = getelementptr [4 x [3 x <4 x i8>]], [4 x [3 x <4 x i8>]] addrspace(3)* @local323, i64 0, i64 %row, i64 1
  store volatile <4 x i8> %v322, <4 x i8> addrspace(3)* %v325, align 4
  %v326 = getelementptr [4 x [3 x <4 x i8>]], [4 x [3 x <4 x i8>]] addrspace(3)* @local323, i64 0, i64 %row, i64 2
  store volatile <4 x i8> %v294, <4 x i8> addrspace(3)* %v326, align 4
  %18 = urem i8 %v311, 3
  %19 = zext i8 %18 to i64
  %v329 = getelementptr [4 x [3 x <4 x i8>]], [4 x [3 x <4 x i8>]] addrspace(3)* @local323, i64 0, i64 %row, i64 %19
  %v330 = load volatile <4 x i8>, <4 x i8> addrspace(3)* %v329, align 4
  %v331 = shufflevector <4 x i8> %v330, <4 x i8> %v322, <2 x i32> <i32 0, i32 6>
  %v334 = getelementptr i8, i8 addrspace(1)* %v235, i64 94208
  %v335 = bitcast i8 addrspace(1)* %v334 to <2 x i8> addrspace(1)*
  store <2 x i8> %v331, <2 x i8> addrspace(1)* %v335, align 1
  %v337 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25
  %v338 = getelementptr i8, i8 addrspace(1)* %v337, i64 222456
  %v339 = bitcast i8 addrspace(1)* %v338 to <6 x double> addrspace(1)*
  %v340 = load <6 x double>, <6 x double> addrspace(1)* %v339, align 8
  %v348 = getelementptr i8, i8 addrspace(1)* %v280, i64 4394
  %20 = bitcast i8 addrspace(1)* %v348 to <3 x i16> addrspace(1)*
  %v3501 = load <3 x i16>, <3 x i16> addrspace(1)* %20, align 1
  %v355 = getelementptr i8, i8 addrspace(1)* %v167, i64 12426
  %v357 = load i8, i8 addrspace(1)* %v355, align 1
  %21 = urem i8 %v357, 5
  %v360 = zext i8 %21 to i16
  %v376 = getelementptr i8, i8 addrspace(1)* %v337, i64 224992
  %v377 = bitcast i8 addrspace(1)* %v376 to <6 x double> addrspace(1)*
  %v378 = load <6 x double>, <6 x double> addrspace(1)* %v377, align 8
  br label %head361
head361:
  %round364 = phi i16 [ 0, %join174 ], [ %v380, %head361 ]
  %carried365 = phi <6 x double> [ %v340, %join174 ], [ %v379, %head361 ]
  %v373 = shufflevector <6 x double> %carried365, <6 x double> poison, <6 x i32> <i32 0, i32 4, i32 2, i32 0, i32 undef, i32 undef>
  %v379 = shufflevector <6 x double> %v373, <6 x double> %v378, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 10, i32 11>
  %v380 = add i16 %round364, 1
  %v381 = icmp ult i16 %round364, %v360
  br i1 %v381, label %head361, label %exit363
exit363:
  %v386 = getelementptr i8, i8 addrspace(1)* %v26, i64 98304
  %v387 = bitcast i8 addrspace(1)* %v386 to <6 x double> addrspace(1)*
  store <6 x double> <double 2.500000e+00, double 2.500000e+00, double 2.500000e+00, double 2.500000e+00, double 2.500000e+00, double 2.500000e+00>, <6 x double> addrspace(1)* %v387, align 8
  %v390 = getelementptr i8, i8 addrspace(1)* %v26, i64 102400
  %v391 = bitcast i8 addrspace(1)* %v390 to <6 x double> addrspace(1)*
  store <6 x double> %v379, <6 x double> addrspace(1)* %v391, align 8
  %v394 = getelementptr i8, i8 addrspace(1)* %v287, i64 106496
  %v395 = bitcast i8 addrspace(1)* %v394 to <3 x i16> addrspace(1)*
  store <3 x i16> %v3501, <3 x i16> addrspace(1)* %v395, align 2
  %v398 = getelementptr i8, i8 addrspace(1)* %v10, i64 66436
  %v399 = bitcast i8 addrspace(1)* %v398 to <24 x i32> addrspace(1)*
  %v400 = load <24 x i32>, <24 x i32> addrspace(1)* %v399, align 4
  %v401 = shufflevector <24 x i32> %v400, <24 x i32> poison, <12 x i32> <i32 20, i32 21, i32 22, i32 23, i32 4, i32 5, i32 6, i32 7, i32 12, i32 13, i32 14, i32 15>
  %v418 = getelementptr i8, i8 addrspace(1)* %v26, i64 110592
  %v419 = bitcast i8 addrspace(1)* %v418 to <12 x i32> addrspace(1)*
  store <12 x i32> zeroinitializer, <12 x i32> addrspace(1)* %v419, align 4
  %v422 = getelementptr i8, i8 addrspace(1)* %v26, i64 114688
  %v423 = bitcast i8 addrspace(1)* %v422 to <12 x i32> addrspace(1)*
  store <12 x i32> %v401, <12 x i32> addrspace(1)* %v423, align 4
  %v426 = getelementptr i8, i8 addrspace(1)* %v72, i64 95376
  %v427 = bitcast i8 addrspace(1)* %v426 to <8 x i32> addrspace(1)*
  %v428 = load <8 x i32>, <8 x i32> addrspace(1)* %v427, align 4
  %v431 = getelementptr i8, i8 addrspace(1)* %v94, i64 20622
  %v432 = bitcast i8 addrspace(1)* %v431 to <8 x i8> addrspace(1)*
  %v433 = load <8 x i8>, <8 x i8> addrspace(1)* %v432, align 1
  %v434 = icmp sgt <8 x i8> %v433, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v435 = extractelement <8 x i32> %v428, i64 4
  %v438 = getelementptr i8, i8 addrspace(1)* %v81, i64 94692
  %v439 = bitcast i8 addrspace(1)* %v438 to i32 addrspace(1)*
  %v440 = load i32, i32 addrspace(1)* %v439, align 4
  %v441 = and i32 %v440, 7
  %v442 = insertelement <8 x i32> %v428, i32 %v435, i32 %v441
  %v445 = getelementptr i8, i8 addrspace(1)* %v94, i64 112208
  %22 = bitcast i8 addrspace(1)* %v445 to <2 x i32> addrspace(1)*
  %v4473 = load <2 x i32>, <2 x i32> addrspace(1)* %22, align 8
  %v449 = select <8 x i1> %v434, <8 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <8 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v452 = getelementptr i8, i8 addrspace(1)* %v142, i64 118784
  %v453 = bitcast i8 addrspace(1)* %v452 to <8 x i32> addrspace(1)*
  store <8 x i32> %v449, <8 x i32> addrspace(1)* %v453, align 4
  %v456 = getelementptr i8, i8 addrspace(1)* %v142, i64 122880
  %v457 = bitcast i8 addrspace(1)* %v456 to <8 x i32> addrspace(1)*
  store <8 x i32> %v442, <8 x i32> addrspace(1)* %v457, align 4
  %v460 = getelementptr i8, i8 addrspace(1)* %v6, i64 126976
  %v461 = bitcast i8 addrspace(1)* %v460 to <2 x i32> addrspace(1)*
  store <2 x i32> %v4473, <2 x i32> addrspace(1)* %v461, align 4
  %v463 = getelementptr i8, i8 addrspace(1)* %in, i64 %v157
  %v464 = getelementptr i8, i8 addrspace(1)* %v463, i64 69892
  %v465 = bitcast i8 addrspace(1)* %v464 to <16 x i32> addrspace(1)*
  %v466 = load <16 x i32>, <16 x i32> addrspace(1)* %v465, align 4
  %v469 = getelementptr i8, i8 addrspace(1)* %v243, i64 16536
  %v470 = bitcast i8 addrspace(1)* %v469 to <16 x i8> addrspace(1)*
  %v471 = load <16 x i8>, <16 x i8> addrspace(1)* %v470, align 1
  %v472 = icmp sgt <16 x i8> %v471, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v476 = getelementptr i8, i8 addrspace(1)* %v463, i64 95028
  %v477 = bitcast i8 addrspace(1)* %v476 to <16 x i32> addrspace(1)*
  %v478 = load <16 x i32>, <16 x i32> addrspace(1)* %v477, align 4
  %v479 = lshr <16 x i32> %v478, <i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16>
  %v480 = select <16 x i1> %v472, <16 x i32> %v479, <16 x i32> %v466
  %v481 = shufflevector <16 x i32> %v479, <16 x i32> poison, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  %v482 = bitcast <16 x i32> %v479 to <8 x i64>
  %v483 = shufflevector <8 x i64> %v482, <8 x i64> poison, <8 x i32> zeroinitializer
  %v486 = getelementptr i8, i8 addrspace(1)* %v158, i64 131072
  %v487 = bitcast i8 addrspace(1)* %v486 to <16 x i32> addrspace(1)*
  store <16 x i32> %v480, <16 x i32> addrspace(1)* %v487, align 4
  %v490 = getelementptr i8, i8 addrspace(1)* %v158, i64 135168
  %v491 = bitcast i8 addrspace(1)* %v490 to <16 x i32> addrspace(1)*
  store <16 x i32> %v481, <16 x i32> addrspace(1)* %v491, align 4
  %v494 = getelementptr i8, i8 addrspace(1)* %v158, i64 139264
  %v495 = bitcast i8 addrspace(1)* %v494 to <8 x i64> addrspace(1)*
  store <8 x i64> %v483, <8 x i64> addrspace(1)* %v495, align 8
  ret void
}
declare <12 x i8> @llvm.fshl.v12i8(<12 x i8>, <12 x i8>, <12 x i8>)
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}

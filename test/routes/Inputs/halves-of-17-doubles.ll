; skl: error: cannot build the kernel "f": the translator has no llvm.fabs of 17 lanes
; rows: 16
; result: 17 i16 a cell
; result: 16 double a cell
; result: 17 half %v52
declare i64 @_Z13get_global_idj(i32)
@local53 = internal addrspace(3) global [16 x [2 x <16 x double>]] undef

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 34
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <17 x i16> addrspace(1)*
  %v5 = mul i64 %row, 128
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x double> addrspace(1)*
  %v14.15 = mul i64 %row, 136
  %v14.16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.15
  %v14.17 = getelementptr i8, i8 addrspace(1)* %v14.16, i64 196608
  %v14.18 = bitcast i8 addrspace(1)* %v14.17 to <17 x double> addrspace(1)*
  %v14.19 = load <17 x double>, <17 x double> addrspace(1)* %v14.18, align 8
  %v14 = bitcast <17 x double> %v14.19 to <17 x double>
  %v15 = fptrunc <17 x double> %v14 to <17 x half>
  %v26.27 = mul i64 %row, 32
  %v26.28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26.27
  %v26.29 = getelementptr i8, i8 addrspace(1)* %v26.28, i64 73728
  %v26.30 = bitcast i8 addrspace(1)* %v26.29 to <8 x i32> addrspace(1)*
  %v26.31 = load <8 x i32>, <8 x i32> addrspace(1)* %v26.30, align 4
  %v26 = bitcast <8 x i32> %v26.31 to <8 x i32>
  %v51.52 = mul i64 %row, 34
  %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
  %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 45056
  %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <17 x i16> addrspace(1)*
  %v51.56 = load <17 x i16>, <17 x i16> addrspace(1)* %v51.55, align 2
  %v51 = bitcast <17 x i16> %v51.56 to <17 x i16>
  %v52 = fneg <17 x half> %v15
  %v75.76 = mul i64 %row, 128
  %v75.77 = getelementptr i8, i8 addrspace(1)* %in, i64 %v75.76
  %v75.78 = getelementptr i8, i8 addrspace(1)* %v75.77, i64 217088
  %v75.79 = bitcast i8 addrspace(1)* %v75.78 to <16 x double> addrspace(1)*
  %v75.80 = load <16 x double>, <16 x double> addrspace(1)* %v75.79, align 8
  %v75 = bitcast <16 x double> %v75.80 to <16 x double>
  %v81.82 = mul i64 %row, 128
  %v81.83 = getelementptr i8, i8 addrspace(1)* %in, i64 %v81.82
  %v81.84 = getelementptr i8, i8 addrspace(1)* %v81.83, i64 221184
  %v81.85 = bitcast i8 addrspace(1)* %v81.84 to <16 x double> addrspace(1)*
  %v81.86 = load <16 x double>, <16 x double> addrspace(1)* %v81.85, align 8
  %v81 = bitcast <16 x double> %v81.86 to <16 x double>
  %v89.90 = mul i64 %row, 8
  %v89.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.90
  %v89.92 = getelementptr i8, i8 addrspace(1)* %v89.91, i64 225280
  %v89.93 = bitcast i8 addrspace(1)* %v89.92 to double addrspace(1)*
  %v89.94 = load double, double addrspace(1)* %v89.93, align 8
  %v89 = bitcast double %v89.94 to double
  %v94.95 = mul i64 %row, 128
  %v94.96 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94.95
  %v94.97 = getelementptr i8, i8 addrspace(1)* %v94.96, i64 196608
  %v94.98 = bitcast i8 addrspace(1)* %v94.97 to <16 x double> addrspace(1)*
  %v94.99 = load <16 x double>, <16 x double> addrspace(1)* %v94.98, align 8
  %v94 = bitcast <16 x double> %v94.99 to <16 x double>
  %v100.101 = mul i64 %row, 34
  %v100.102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v100.101
  %v100.103 = getelementptr i8, i8 addrspace(1)* %v100.102, i64 135168
  %v100.104 = bitcast i8 addrspace(1)* %v100.103 to <17 x half> addrspace(1)*
  %v100.105 = load <17 x half>, <17 x half> addrspace(1)* %v100.104, align 2
  %v100 = bitcast <17 x half> %v100.105 to <17 x half>
  %v106.107 = mul i64 %row, 32
  %v106.108 = getelementptr i8, i8 addrspace(1)* %in, i64 %v106.107
  %v106.109 = getelementptr i8, i8 addrspace(1)* %v106.108, i64 139264
  %v106.110 = bitcast i8 addrspace(1)* %v106.109 to <16 x half> addrspace(1)*
  %v106.111 = load <16 x half>, <16 x half> addrspace(1)* %v106.110, align 2
  %v106 = bitcast <16 x half> %v106.111 to <16 x half>
  %v107.108 = mul i64 %row, 32
  %v107.109 = getelementptr i8, i8 addrspace(1)* %in, i64 %v107.108
  %v107.110 = getelementptr i8, i8 addrspace(1)* %v107.109, i64 143360
  %v107.111 = bitcast i8 addrspace(1)* %v107.110 to <16 x half> addrspace(1)*
  %v107.112 = load <16 x half>, <16 x half> addrspace(1)* %v107.111, align 2
  %v107 = bitcast <16 x half> %v107.112 to <16 x half>
  %v116 = mul i64 %row, 34
  %v117 = getelementptr i8, i8 addrspace(1)* %out, i64 %v116
  %v118 = getelementptr i8, i8 addrspace(1)* %v117, i64 8192
  %v119 = bitcast i8 addrspace(1)* %v118 to <17 x half> addrspace(1)*
  store <17 x half> %v52, <17 x half> addrspace(1)* %v119, align 2
  ret void
}

;? ; rows: 16
;? ; result: 17 i16 a cell
;? ; result: 16 double a cell
;? ; result: 17 half %v72
;? declare i64 @_Z13get_global_idj(i32)
;? @local83 = internal addrspace(3) global [16 x [2 x <16 x double>]] undef
;? declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
;? declare <16 x half> @llvm.fabs.v16f16(<16 x half>)
;? declare <17 x double> @llvm.fabs.v17f64(<17 x double>)
;? declare <17 x half> @llvm.fabs.v17f16(<17 x half>)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i1 @llvm.vector.reduce.or.v17i1(<17 x i1>)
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
;?   %v1 = mul i64 %row, 34
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <17 x i16> addrspace(1)*
;?   %v5 = mul i64 %row, 128
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x double> addrspace(1)*
;?   %v14.25 = mul i64 %row, 136
;?   %v14.26 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.25
;?   %v14.27 = getelementptr i8, i8 addrspace(1)* %v14.26, i64 196608
;?   %v14.28 = bitcast i8 addrspace(1)* %v14.27 to <17 x double> addrspace(1)*
;?   %v14.29 = load <17 x double>, <17 x double> addrspace(1)* %v14.28, align 8
;?   %v14 = bitcast <17 x double> %v14.29 to <17 x double>
;?   %v25 = fptrunc <17 x double> %v14 to <17 x half>
;?   %v26 = call <17 x double> @llvm.fabs.v17f64(<17 x double> %v14)
;?   %v27 = fcmp ole <17 x double> %v26, <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>
;?   %v28 = fcmp one <17 x double> %v26, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
;?   %v29 = and <17 x i1> %v27, %v28
;?   %v30 = call i1 @llvm.vector.reduce.or.v17i1(<17 x i1> %v29)
;?   call void @note(i1 %v30, i8 2)
;?   %v31 = call <17 x half> @llvm.fabs.v17f16(<17 x half> %v25)
;?   %v32 = fcmp ole <17 x half> %v31, <half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000>
;?   %v33 = fcmp one <17 x half> %v31, <half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000>
;?   %v34 = and <17 x i1> %v32, %v33
;?   %v35 = call i1 @llvm.vector.reduce.or.v17i1(<17 x i1> %v34)
;?   call void @note(i1 %v35, i8 2)
;?   %v46.47 = mul i64 %row, 32
;?   %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
;?   %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 73728
;?   %v46.50 = bitcast i8 addrspace(1)* %v46.49 to <8 x i32> addrspace(1)*
;?   %v46.51 = load <8 x i32>, <8 x i32> addrspace(1)* %v46.50, align 4
;?   %v46 = bitcast <8 x i32> %v46.51 to <8 x i32>
;?   %v71.72 = mul i64 %row, 34
;?   %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
;?   %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 45056
;?   %v71.75 = bitcast i8 addrspace(1)* %v71.74 to <17 x i16> addrspace(1)*
;?   %v71.76 = load <17 x i16>, <17 x i16> addrspace(1)* %v71.75, align 2
;?   %v71 = bitcast <17 x i16> %v71.76 to <17 x i16>
;?   %v72 = fneg <17 x half> %v25
;?   %v73 = call <17 x half> @llvm.fabs.v17f16(<17 x half> %v25)
;?   %v74 = fcmp ole <17 x half> %v73, <half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000>
;?   %v75 = fcmp one <17 x half> %v73, <half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000>
;?   %v76 = and <17 x i1> %v74, %v75
;?   %v77 = call i1 @llvm.vector.reduce.or.v17i1(<17 x i1> %v76)
;?   call void @note(i1 %v77, i8 2)
;?   %v78 = call <17 x half> @llvm.fabs.v17f16(<17 x half> %v72)
;?   %v79 = fcmp ole <17 x half> %v78, <half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000>
;?   %v80 = fcmp one <17 x half> %v78, <half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000>
;?   %v81 = and <17 x i1> %v79, %v80
;?   %v82 = call i1 @llvm.vector.reduce.or.v17i1(<17 x i1> %v81)
;?   call void @note(i1 %v82, i8 2)
;?   %v105.106 = mul i64 %row, 128
;?   %v105.107 = getelementptr i8, i8 addrspace(1)* %in, i64 %v105.106
;?   %v105.108 = getelementptr i8, i8 addrspace(1)* %v105.107, i64 217088
;?   %v105.109 = bitcast i8 addrspace(1)* %v105.108 to <16 x double> addrspace(1)*
;?   %v105.110 = load <16 x double>, <16 x double> addrspace(1)* %v105.109, align 8
;?   %v105 = bitcast <16 x double> %v105.110 to <16 x double>
;?   %v111.127 = mul i64 %row, 128
;?   %v111.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.127
;?   %v111.129 = getelementptr i8, i8 addrspace(1)* %v111.128, i64 221184
;?   %v111.130 = bitcast i8 addrspace(1)* %v111.129 to <16 x double> addrspace(1)*
;?   %v111.131 = load <16 x double>, <16 x double> addrspace(1)* %v111.130, align 8
;?   %v111 = bitcast <16 x double> %v111.131 to <16 x double>
;?   %v134.135 = mul i64 %row, 8
;?   %v134.136 = getelementptr i8, i8 addrspace(1)* %in, i64 %v134.135
;?   %v134.137 = getelementptr i8, i8 addrspace(1)* %v134.136, i64 225280
;?   %v134.138 = bitcast i8 addrspace(1)* %v134.137 to double addrspace(1)*
;?   %v134.139 = load double, double addrspace(1)* %v134.138, align 8
;?   %v134 = bitcast double %v134.139 to double
;?   %v139.140 = mul i64 %row, 128
;?   %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
;?   %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 196608
;?   %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <16 x double> addrspace(1)*
;?   %v139.144 = load <16 x double>, <16 x double> addrspace(1)* %v139.143, align 8
;?   %v139 = bitcast <16 x double> %v139.144 to <16 x double>
;?   %v145.161 = mul i64 %row, 34
;?   %v145.162 = getelementptr i8, i8 addrspace(1)* %in, i64 %v145.161
;?   %v145.163 = getelementptr i8, i8 addrspace(1)* %v145.162, i64 135168
;?   %v145.164 = bitcast i8 addrspace(1)* %v145.163 to <17 x half> addrspace(1)*
;?   %v145.165 = load <17 x half>, <17 x half> addrspace(1)* %v145.164, align 2
;?   %v145 = bitcast <17 x half> %v145.165 to <17 x half>
;?   %v166.177 = mul i64 %row, 32
;?   %v166.178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166.177
;?   %v166.179 = getelementptr i8, i8 addrspace(1)* %v166.178, i64 139264
;?   %v166.180 = bitcast i8 addrspace(1)* %v166.179 to <16 x half> addrspace(1)*
;?   %v166.181 = load <16 x half>, <16 x half> addrspace(1)* %v166.180, align 2
;?   %v166 = bitcast <16 x half> %v166.181 to <16 x half>
;?   %v177.178 = mul i64 %row, 32
;?   %v177.179 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177.178
;?   %v177.180 = getelementptr i8, i8 addrspace(1)* %v177.179, i64 143360
;?   %v177.181 = bitcast i8 addrspace(1)* %v177.180 to <16 x half> addrspace(1)*
;?   %v177.182 = load <16 x half>, <16 x half> addrspace(1)* %v177.181, align 2
;?   %v177 = bitcast <16 x half> %v177.182 to <16 x half>
;?   %v186 = mul i64 %row, 34
;?   %v187 = getelementptr i8, i8 addrspace(1)* %out, i64 %v186
;?   %v188 = getelementptr i8, i8 addrspace(1)* %v187, i64 8192
;?   %v189 = bitcast i8 addrspace(1)* %v188 to <17 x half> addrspace(1)*
;?   store <17 x half> %v72, <17 x half> addrspace(1)* %v189, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

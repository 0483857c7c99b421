; mtl: %v50: element 18 is -886287653, not -2147483647
; rows: 16
; result: 19 i32 a cell
; result: 19 i8 a cell
; result: 19 i32 %v42
; result: 1 i32 %v99
declare i64 @_Z13get_global_idj(i32)
@local66 = internal addrspace(3) global [16 x [3 x <4 x i32>]] undef
@variable9 = internal constant [9 x <19 x i32>] [<19 x i32> <i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861>, <19 x i32> <i32 99, i32 -128, i32 -803819395, i32 -2147483648, i32 -1, i32 2, i32 65535, i32 -2147483647, i32 255, i32 -128, i32 -2147483648, i32 99, i32 31, i32 1, i32 2, i32 -1, i32 17, i32 32768, i32 2147483647>, <19 x i32> <i32 -2, i32 2135587861, i32 255, i32 2, i32 -2147483648, i32 3, i32 -1, i32 3, i32 7, i32 -65536, i32 32768, i32 -128, i32 -803819395, i32 2, i32 2, i32 -2147483648, i32 -803819395, i32 0, i32 2>, <19 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18>, <19 x i32> <i32 3, i32 -2, i32 1, i32 -128, i32 -1, i32 99, i32 2, i32 -2147483648, i32 -5, i32 -2147483647, i32 0, i32 7, i32 3, i32 0, i32 255, i32 -803819395, i32 -128, i32 -128, i32 -2147483647>, <19 x i32> <i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <19 x i32> <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>, <19 x i32> <i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5>, <19 x i32> <i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536>]
declare <19 x i32> @llvm.umin.v19i32(<19 x i32>, <19 x i32>)
declare double @llvm.trunc.f64(double)
declare i8 @llvm.umax.i8(i8, i8)
declare i8 @llvm.umin.i8(i8, i8)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 76
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <19 x i32> addrspace(1)*
  %v5 = mul i64 %row, 19
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <19 x i8> addrspace(1)*
  %v17.18 = mul i64 %row, 76
  %v17.19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v17.18
  %v17.20 = getelementptr i8, i8 addrspace(1)* %v17.19, i64 65536
  %v17.21 = bitcast i8 addrspace(1)* %v17.20 to <19 x i32> addrspace(1)*
  %v17.22 = load <19 x i32>, <19 x i32> addrspace(1)* %v17.21, align 4
  %v17 = bitcast <19 x i32> %v17.22 to <19 x i32>
  %v18 = mul i64 %row, 76
  %v19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v18
  %v20 = getelementptr i8, i8 addrspace(1)* %v19, i64 86192
  %v21 = bitcast i8 addrspace(1)* %v20 to <19 x i32> addrspace(1)*
  %v22 = load <19 x i32>, <19 x i32> addrspace(1)* %v21, align 4
  %v23 = select i1 -1, <19 x i32> %v17, <19 x i32> %v22
  %v24 = call <19 x i32> @llvm.umin.v19i32(<19 x i32> %v23, <19 x i32> %v17)
  %v25.26 = mul i64 %row, 19
  %v25.27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25.26
  %v25.28 = getelementptr i8, i8 addrspace(1)* %v25.27, i64 12288
  %v25.29 = bitcast i8 addrspace(1)* %v25.28 to <19 x i8> addrspace(1)*
  %v25.30 = load <19 x i8>, <19 x i8> addrspace(1)* %v25.29, align 1
  %v25 = bitcast <19 x i8> %v25.30 to <19 x i8>
  %v26 = mul i64 %row, 1
  %v27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26
  %v28 = getelementptr i8, i8 addrspace(1)* %v27, i64 12388
  %v29 = bitcast i8 addrspace(1)* %v28 to i8 addrspace(1)*
  %v30 = load i8, i8 addrspace(1)* %v29, align 1
  %v31 = icmp sgt i8 %v30, 2
  br i1 %v31, label %on32, label %join34
on32:
  %v35.36 = mul i64 %row, 8
  %v35.37 = getelementptr i8, i8 addrspace(1)* %in, i64 %v35.36
  %v35.38 = getelementptr i8, i8 addrspace(1)* %v35.37, i64 217088
  %v35.39 = bitcast i8 addrspace(1)* %v35.38 to double addrspace(1)*
  %v35.40 = load double, double addrspace(1)* %v35.39, align 8
  %v35 = bitcast double %v35.40 to double
  %v36 = mul i64 %row, 76
  %v37 = getelementptr i8, i8 addrspace(1)* %in, i64 %v36
  %v38 = getelementptr i8, i8 addrspace(1)* %v37, i64 65988
  %v39 = bitcast i8 addrspace(1)* %v38 to <19 x i32> addrspace(1)*
  %v40 = load <19 x i32>, <19 x i32> addrspace(1)* %v39, align 4
  br label %join34
join34:
  %v41 = phi <19 x i32> [<i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2>, %entry], [<i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864>, %on32]
  %v42 = phi <19 x i32> [%v23, %entry], [%v24, %on32]
  %v43 = phi <19 x i32> [%v24, %entry], [%v40, %on32]
  %v57.58 = mul i64 %row, 4
  %v57.59 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57.58
  %v57.60 = getelementptr i8, i8 addrspace(1)* %v57.59, i64 90112
  %v57.61 = bitcast i8 addrspace(1)* %v57.60 to i32 addrspace(1)*
  %v57.62 = load i32, i32 addrspace(1)* %v57.61, align 4
  %v57 = bitcast i32 %v57.62 to i32
  %v58 = mul i64 %row, 4
  %v59 = getelementptr i8, i8 addrspace(1)* %in, i64 %v58
  %v60 = getelementptr i8, i8 addrspace(1)* %v59, i64 95236
  %v61 = bitcast i8 addrspace(1)* %v60 to i32 addrspace(1)*
  %v62 = load i32, i32 addrspace(1)* %v61, align 4
  %v63 = urem i32 %v62, 19
  %v64 = sub i32 18, %v63
  %v65 = extractelement <19 x i32> %v43, i32 %v64
  %v93.94 = mul i64 %row, 16
  %v93.95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v93.94
  %v93.96 = getelementptr i8, i8 addrspace(1)* %v93.95, i64 65536
  %v93.97 = bitcast i8 addrspace(1)* %v93.96 to <4 x i32> addrspace(1)*
  %v93.98 = load <4 x i32>, <4 x i32> addrspace(1)* %v93.97, align 4
  %v93 = bitcast <4 x i32> %v93.98 to <4 x i32>
  %v94 = mul i64 %row, 4
  %v95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94
  %v96 = getelementptr i8, i8 addrspace(1)* %v95, i64 86960
  %v97 = bitcast i8 addrspace(1)* %v96 to i32 addrspace(1)*
  %v98 = load i32, i32 addrspace(1)* %v97, align 4
  %v99 = icmp sge i32 %v65, %v98
  %v107.108 = mul i64 %row, 1
  %v107.109 = getelementptr i8, i8 addrspace(1)* %in, i64 %v107.108
  %v107.110 = getelementptr i8, i8 addrspace(1)* %v107.109, i64 8192
  %v107.111 = bitcast i8 addrspace(1)* %v107.110 to i8 addrspace(1)*
  %v107.112 = load i8, i8 addrspace(1)* %v107.111, align 1
  %v107 = bitcast i8 %v107.112 to i8
  %v147.148 = mul i64 %row, 1
  %v147.149 = getelementptr i8, i8 addrspace(1)* %in, i64 %v147.148
  %v147.150 = getelementptr i8, i8 addrspace(1)* %v147.149, i64 12288
  %v147.151 = bitcast i8 addrspace(1)* %v147.150 to i8 addrspace(1)*
  %v147.152 = load i8, i8 addrspace(1)* %v147.151, align 1
  %v147 = bitcast i8 %v147.152 to i8
  %v154.155 = mul i64 %row, 1
  %v154.156 = getelementptr i8, i8 addrspace(1)* %in, i64 %v154.155
  %v154.157 = getelementptr i8, i8 addrspace(1)* %v154.156, i64 12288
  %v154.158 = bitcast i8 addrspace(1)* %v154.157 to i8 addrspace(1)*
  %v154.159 = load i8, i8 addrspace(1)* %v154.158, align 1
  %v154 = bitcast i8 %v154.159 to i8
  %v160.161 = mul i64 %row, 1
  %v160.162 = getelementptr i8, i8 addrspace(1)* %in, i64 %v160.161
  %v160.163 = getelementptr i8, i8 addrspace(1)* %v160.162, i64 16384
  %v160.164 = bitcast i8 addrspace(1)* %v160.163 to i8 addrspace(1)*
  %v160.165 = load i8, i8 addrspace(1)* %v160.164, align 1
  %v160 = bitcast i8 %v160.165 to i8
  %v165.166 = mul i64 %row, 8
  %v165.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.166
  %v165.168 = getelementptr i8, i8 addrspace(1)* %v165.167, i64 53248
  %v165.169 = bitcast i8 addrspace(1)* %v165.168 to <4 x i16> addrspace(1)*
  %v165.170 = load <4 x i16>, <4 x i16> addrspace(1)* %v165.169, align 2
  %v165 = bitcast <4 x i16> %v165.170 to <4 x i16>
  %v170 = mul i64 %row, 76
  %v171 = getelementptr i8, i8 addrspace(1)* %out, i64 %v170
  %v172 = getelementptr i8, i8 addrspace(1)* %v171, i64 8192
  %v173 = bitcast i8 addrspace(1)* %v172 to <19 x i32> addrspace(1)*
  store <19 x i32> %v42, <19 x i32> addrspace(1)* %v173, align 4
  %v178 = select i1 %v99, i32 7, i32 3
  %v179 = mul i64 %row, 4
  %v180 = getelementptr i8, i8 addrspace(1)* %out, i64 %v179
  %v181 = getelementptr i8, i8 addrspace(1)* %v180, i64 12288
  %v182 = bitcast i8 addrspace(1)* %v181 to i32 addrspace(1)*
  store i32 %v178, i32 addrspace(1)* %v182, align 4
  ret void
}

;? ; rows: 16
;? ; result: 19 i32 a cell
;? ; result: 19 i8 a cell
;? ; result: 19 i32 %v50
;? ; result: 1 i32 %v107
;? declare i64 @_Z13get_global_idj(i32)
;? @local74 = internal addrspace(3) global [16 x [3 x <4 x i32>]] undef
;? @variable9 = internal constant [9 x <19 x i32>] [<19 x i32> <i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861>, <19 x i32> <i32 99, i32 -128, i32 -803819395, i32 -2147483648, i32 -1, i32 2, i32 65535, i32 -2147483647, i32 255, i32 -128, i32 -2147483648, i32 99, i32 31, i32 1, i32 2, i32 -1, i32 17, i32 32768, i32 2147483647>, <19 x i32> <i32 -2, i32 2135587861, i32 255, i32 2, i32 -2147483648, i32 3, i32 -1, i32 3, i32 7, i32 -65536, i32 32768, i32 -128, i32 -803819395, i32 2, i32 2, i32 -2147483648, i32 -803819395, i32 0, i32 2>, <19 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18>, <19 x i32> <i32 3, i32 -2, i32 1, i32 -128, i32 -1, i32 99, i32 2, i32 -2147483648, i32 -5, i32 -2147483647, i32 0, i32 7, i32 3, i32 0, i32 255, i32 -803819395, i32 -128, i32 -128, i32 -2147483647>, <19 x i32> <i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <19 x i32> <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>, <19 x i32> <i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5>, <19 x i32> <i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536, i32 -65536>]
;? declare <19 x i32> @llvm.umin.v19i32(<19 x i32>, <19 x i32>)
;? declare double @llvm.fabs.f64(double)
;? declare double @llvm.trunc.f64(double)
;? declare i8 @llvm.umax.i8(i8, i8)
;? declare i8 @llvm.umin.i8(i8, i8)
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
;?   %v1 = mul i64 %row, 76
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <19 x i32> addrspace(1)*
;?   %v5 = mul i64 %row, 19
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <19 x i8> addrspace(1)*
;?   %v17.18 = mul i64 %row, 76
;?   %v17.19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v17.18
;?   %v17.20 = getelementptr i8, i8 addrspace(1)* %v17.19, i64 65536
;?   %v17.21 = bitcast i8 addrspace(1)* %v17.20 to <19 x i32> addrspace(1)*
;?   %v17.22 = load <19 x i32>, <19 x i32> addrspace(1)* %v17.21, align 4
;?   %v17 = bitcast <19 x i32> %v17.22 to <19 x i32>
;?   %v18 = mul i64 %row, 76
;?   %v19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v18
;?   %v20 = getelementptr i8, i8 addrspace(1)* %v19, i64 86192
;?   %v21 = bitcast i8 addrspace(1)* %v20 to <19 x i32> addrspace(1)*
;?   %v22 = load <19 x i32>, <19 x i32> addrspace(1)* %v21, align 4
;?   %v23 = select i1 -1, <19 x i32> %v17, <19 x i32> %v22
;?   %v24 = call <19 x i32> @llvm.umin.v19i32(<19 x i32> %v23, <19 x i32> %v17)
;?   %v25.26 = mul i64 %row, 19
;?   %v25.27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25.26
;?   %v25.28 = getelementptr i8, i8 addrspace(1)* %v25.27, i64 12288
;?   %v25.29 = bitcast i8 addrspace(1)* %v25.28 to <19 x i8> addrspace(1)*
;?   %v25.30 = load <19 x i8>, <19 x i8> addrspace(1)* %v25.29, align 1
;?   %v25 = bitcast <19 x i8> %v25.30 to <19 x i8>
;?   %v26 = mul i64 %row, 1
;?   %v27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26
;?   %v28 = getelementptr i8, i8 addrspace(1)* %v27, i64 12388
;?   %v29 = bitcast i8 addrspace(1)* %v28 to i8 addrspace(1)*
;?   %v30 = load i8, i8 addrspace(1)* %v29, align 1
;?   %v31 = icmp sgt i8 %v30, 2
;?   br i1 %v31, label %on32, label %join34
;? on32:
;?   %v35.44 = mul i64 %row, 8
;?   %v35.45 = getelementptr i8, i8 addrspace(1)* %in, i64 %v35.44
;?   %v35.46 = getelementptr i8, i8 addrspace(1)* %v35.45, i64 217088
;?   %v35.47 = bitcast i8 addrspace(1)* %v35.46 to double addrspace(1)*
;?   %v35.48 = load double, double addrspace(1)* %v35.47, align 8
;?   %v35 = bitcast double %v35.48 to double
;?   %v44 = mul i64 %row, 76
;?   %v45 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44
;?   %v46 = getelementptr i8, i8 addrspace(1)* %v45, i64 65988
;?   %v47 = bitcast i8 addrspace(1)* %v46 to <19 x i32> addrspace(1)*
;?   %v48 = load <19 x i32>, <19 x i32> addrspace(1)* %v47, align 4
;?   br label %join34
;? join34:
;?   %v49 = phi <19 x i32> [<i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2>, %entry], [<i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864>, %on32]
;?   %v50 = phi <19 x i32> [%v23, %entry], [%v24, %on32]
;?   %v51 = phi <19 x i32> [%v24, %entry], [%v48, %on32]
;?   %v65.66 = mul i64 %row, 4
;?   %v65.67 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65.66
;?   %v65.68 = getelementptr i8, i8 addrspace(1)* %v65.67, i64 90112
;?   %v65.69 = bitcast i8 addrspace(1)* %v65.68 to i32 addrspace(1)*
;?   %v65.70 = load i32, i32 addrspace(1)* %v65.69, align 4
;?   %v65 = bitcast i32 %v65.70 to i32
;?   %v66 = mul i64 %row, 4
;?   %v67 = getelementptr i8, i8 addrspace(1)* %in, i64 %v66
;?   %v68 = getelementptr i8, i8 addrspace(1)* %v67, i64 95236
;?   %v69 = bitcast i8 addrspace(1)* %v68 to i32 addrspace(1)*
;?   %v70 = load i32, i32 addrspace(1)* %v69, align 4
;?   %v71 = urem i32 %v70, 19
;?   %v72 = sub i32 18, %v71
;?   %v73 = extractelement <19 x i32> %v51, i32 %v72
;?   %v101.102 = mul i64 %row, 16
;?   %v101.103 = getelementptr i8, i8 addrspace(1)* %in, i64 %v101.102
;?   %v101.104 = getelementptr i8, i8 addrspace(1)* %v101.103, i64 65536
;?   %v101.105 = bitcast i8 addrspace(1)* %v101.104 to <4 x i32> addrspace(1)*
;?   %v101.106 = load <4 x i32>, <4 x i32> addrspace(1)* %v101.105, align 4
;?   %v101 = bitcast <4 x i32> %v101.106 to <4 x i32>
;?   %v102 = mul i64 %row, 4
;?   %v103 = getelementptr i8, i8 addrspace(1)* %in, i64 %v102
;?   %v104 = getelementptr i8, i8 addrspace(1)* %v103, i64 86960
;?   %v105 = bitcast i8 addrspace(1)* %v104 to i32 addrspace(1)*
;?   %v106 = load i32, i32 addrspace(1)* %v105, align 4
;?   %v107 = icmp sge i32 %v73, %v106
;?   %v115.116 = mul i64 %row, 1
;?   %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
;?   %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 8192
;?   %v115.119 = bitcast i8 addrspace(1)* %v115.118 to i8 addrspace(1)*
;?   %v115.120 = load i8, i8 addrspace(1)* %v115.119, align 1
;?   %v115 = bitcast i8 %v115.120 to i8
;?   %v159.160 = mul i64 %row, 1
;?   %v159.161 = getelementptr i8, i8 addrspace(1)* %in, i64 %v159.160
;?   %v159.162 = getelementptr i8, i8 addrspace(1)* %v159.161, i64 12288
;?   %v159.163 = bitcast i8 addrspace(1)* %v159.162 to i8 addrspace(1)*
;?   %v159.164 = load i8, i8 addrspace(1)* %v159.163, align 1
;?   %v159 = bitcast i8 %v159.164 to i8
;?   %v166.167 = mul i64 %row, 1
;?   %v166.168 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166.167
;?   %v166.169 = getelementptr i8, i8 addrspace(1)* %v166.168, i64 12288
;?   %v166.170 = bitcast i8 addrspace(1)* %v166.169 to i8 addrspace(1)*
;?   %v166.171 = load i8, i8 addrspace(1)* %v166.170, align 1
;?   %v166 = bitcast i8 %v166.171 to i8
;?   %v172.173 = mul i64 %row, 1
;?   %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
;?   %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 16384
;?   %v172.176 = bitcast i8 addrspace(1)* %v172.175 to i8 addrspace(1)*
;?   %v172.177 = load i8, i8 addrspace(1)* %v172.176, align 1
;?   %v172 = bitcast i8 %v172.177 to i8
;?   %v177.178 = mul i64 %row, 8
;?   %v177.179 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177.178
;?   %v177.180 = getelementptr i8, i8 addrspace(1)* %v177.179, i64 53248
;?   %v177.181 = bitcast i8 addrspace(1)* %v177.180 to <4 x i16> addrspace(1)*
;?   %v177.182 = load <4 x i16>, <4 x i16> addrspace(1)* %v177.181, align 2
;?   %v177 = bitcast <4 x i16> %v177.182 to <4 x i16>
;?   %v182 = mul i64 %row, 76
;?   %v183 = getelementptr i8, i8 addrspace(1)* %out, i64 %v182
;?   %v184 = getelementptr i8, i8 addrspace(1)* %v183, i64 8192
;?   %v185 = bitcast i8 addrspace(1)* %v184 to <19 x i32> addrspace(1)*
;?   store <19 x i32> %v50, <19 x i32> addrspace(1)* %v185, align 4
;?   %v190 = select i1 %v107, i32 7, i32 3
;?   %v191 = mul i64 %row, 4
;?   %v192 = getelementptr i8, i8 addrspace(1)* %out, i64 %v191
;?   %v193 = getelementptr i8, i8 addrspace(1)* %v192, i64 12288
;?   %v194 = bitcast i8 addrspace(1)* %v193 to i32 addrspace(1)*
;?   store i32 %v190, i32 addrspace(1)* %v194, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

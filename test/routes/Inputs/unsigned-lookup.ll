; pvc: %v243: element 2 is -8, not 0
; rows: 16
; result: 16 i16 %v205
declare i64 @_Z13get_global_idj(i32)
declare <16 x half> @llvm.masked.gather.v16f16.v16p1f16(<16 x half addrspace(1)*>, i32, <16 x i1>, <16 x half>)
declare <16 x half> @llvm.trunc.v16f16(<16 x half>)
declare <16 x i16> @llvm.umin.v16i16(<16 x i16>, <16 x i16>)
declare half @llvm.vector.reduce.fadd.v16f16(half, <16 x half>)
declare i16 @llvm.abs.i16(i16, i1)
declare {i64,i1} @llvm.uadd.with.overflow.i64(i64, i64)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 49372
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i16> addrspace(1)*
  %v5 = load <16 x i16>, <16 x i16> addrspace(1)* %v4, align 2
  %v6 = shufflevector <16 x i16> %v5, <16 x i16> poison, <16 x i32> <i32 3, i32 2, i32 10, i32 0, i32 9, i32 9, i32 13, i32 10, i32 9, i32 5, i32 11, i32 3, i32 12, i32 10, i32 2, i32 2>
  %v12.13 = mul i64 %row, 1
  %v12.14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12.13
  %v12.15 = getelementptr i8, i8 addrspace(1)* %v12.14, i64 4096
  %v12.16 = bitcast i8 addrspace(1)* %v12.15 to i8 addrspace(1)*
  %v12.17 = load i8, i8 addrspace(1)* %v12.16, align 1
  %v12.18 = icmp sgt i8 %v12.17, 2
  %v12 = bitcast i1 %v12.18 to i1
  %v13.14 = mul i64 %row, 1
  %v13.15 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13.14
  %v13.16 = getelementptr i8, i8 addrspace(1)* %v13.15, i64 8192
  %v13.17 = bitcast i8 addrspace(1)* %v13.16 to i8 addrspace(1)*
  %v13.18 = load i8, i8 addrspace(1)* %v13.17, align 1
  %v13.19 = icmp sgt i8 %v13.18, 2
  %v13 = bitcast i1 %v13.19 to i1
  %v19.20 = mul i64 %row, 2
  %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
  %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 45056
  %v19.23 = bitcast i8 addrspace(1)* %v19.22 to i16 addrspace(1)*
  %v19.24 = load i16, i16 addrspace(1)* %v19.23, align 2
  %v19 = bitcast i16 %v19.24 to i16
  %v20.21 = mul i64 %row, 8
  %v20.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20.21
  %v20.23 = getelementptr i8, i8 addrspace(1)* %v20.22, i64 114688
  %v20.24 = bitcast i8 addrspace(1)* %v20.23 to i64 addrspace(1)*
  %v20.25 = load i64, i64 addrspace(1)* %v20.24, align 8
  %v20 = bitcast i64 %v20.25 to i64
  %v73.74 = mul i64 %row, 16
  %v73.75 = getelementptr i8, i8 addrspace(1)* %in, i64 %v73.74
  %v73.76 = getelementptr i8, i8 addrspace(1)* %v73.75, i64 20480
  %v73.77 = bitcast i8 addrspace(1)* %v73.76 to <16 x i8> addrspace(1)*
  %v73.78 = load <16 x i8>, <16 x i8> addrspace(1)* %v73.77, align 1
  %v73.79 = icmp sgt <16 x i8> %v73.78, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v73 = bitcast <16 x i1> %v73.79 to <16 x i1>
  %v74.75 = mul i64 %row, 16
  %v74.76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v74.75
  %v74.77 = getelementptr i8, i8 addrspace(1)* %v74.76, i64 24576
  %v74.78 = bitcast i8 addrspace(1)* %v74.77 to <16 x i8> addrspace(1)*
  %v74.79 = load <16 x i8>, <16 x i8> addrspace(1)* %v74.78, align 1
  %v74.80 = icmp sgt <16 x i8> %v74.79, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v74 = bitcast <16 x i1> %v74.80 to <16 x i1>
  %v75.76 = mul i64 %row, 128
  %v75.77 = getelementptr i8, i8 addrspace(1)* %in, i64 %v75.76
  %v75.78 = getelementptr i8, i8 addrspace(1)* %v75.77, i64 126976
  %v75.79 = bitcast i8 addrspace(1)* %v75.78 to <16 x i64> addrspace(1)*
  %v75.80 = load <16 x i64>, <16 x i64> addrspace(1)* %v75.79, align 8
  %v75 = bitcast <16 x i64> %v75.80 to <16 x i64>
  %v139.140 = mul i64 %row, 16
  %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
  %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 0
  %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <16 x i8> addrspace(1)*
  %v139.144 = load <16 x i8>, <16 x i8> addrspace(1)* %v139.143, align 1
  %v139.145 = icmp sgt <16 x i8> %v139.144, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v139 = bitcast <16 x i1> %v139.145 to <16 x i1>
  %v140.141 = mul i64 %row, 16
  %v140.142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140.141
  %v140.143 = getelementptr i8, i8 addrspace(1)* %v140.142, i64 4096
  %v140.144 = bitcast i8 addrspace(1)* %v140.143 to <16 x i8> addrspace(1)*
  %v140.145 = load <16 x i8>, <16 x i8> addrspace(1)* %v140.144, align 1
  %v140.146 = icmp sgt <16 x i8> %v140.145, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v140 = bitcast <16 x i1> %v140.146 to <16 x i1>
  %v141.142 = mul i64 %row, 128
  %v141.143 = getelementptr i8, i8 addrspace(1)* %in, i64 %v141.142
  %v141.144 = getelementptr i8, i8 addrspace(1)* %v141.143, i64 106496
  %v141.145 = bitcast i8 addrspace(1)* %v141.144 to <16 x i64> addrspace(1)*
  %v141.146 = load <16 x i64>, <16 x i64> addrspace(1)* %v141.145, align 8
  %v141 = bitcast <16 x i64> %v141.146 to <16 x i64>
  %v160.161 = mul i64 %row, 32
  %v160.162 = getelementptr i8, i8 addrspace(1)* %in, i64 %v160.161
  %v160.163 = getelementptr i8, i8 addrspace(1)* %v160.162, i64 143360
  %v160.164 = bitcast i8 addrspace(1)* %v160.163 to <16 x half> addrspace(1)*
  %v160.165 = load <16 x half>, <16 x half> addrspace(1)* %v160.164, align 2
  %v160 = bitcast <16 x half> %v160.165 to <16 x half>
  %v165.166 = mul i64 %row, 128
  %v165.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.166
  %v165.168 = getelementptr i8, i8 addrspace(1)* %v165.167, i64 114688
  %v165.169 = bitcast i8 addrspace(1)* %v165.168 to <16 x i64> addrspace(1)*
  %v165.170 = load <16 x i64>, <16 x i64> addrspace(1)* %v165.169, align 8
  %v165 = bitcast <16 x i64> %v165.170 to <16 x i64>
  %v166.167 = mul i64 %row, 2
  %v166.168 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166.167
  %v166.169 = getelementptr i8, i8 addrspace(1)* %v166.168, i64 53248
  %v166.170 = bitcast i8 addrspace(1)* %v166.169 to i16 addrspace(1)*
  %v166.171 = load i16, i16 addrspace(1)* %v166.170, align 2
  %v166 = bitcast i16 %v166.171 to i16
  %v169.170 = mul i64 %row, 32
  %v169.171 = getelementptr i8, i8 addrspace(1)* %in, i64 %v169.170
  %v169.172 = getelementptr i8, i8 addrspace(1)* %v169.171, i64 155648
  %v169.173 = bitcast i8 addrspace(1)* %v169.172 to <16 x half> addrspace(1)*
  %v169.174 = load <16 x half>, <16 x half> addrspace(1)* %v169.173, align 2
  %v169 = bitcast <16 x half> %v169.174 to <16 x half>
  %v170.171 = mul i64 %row, 2
  %v170.172 = getelementptr i8, i8 addrspace(1)* %in, i64 %v170.171
  %v170.173 = getelementptr i8, i8 addrspace(1)* %v170.172, i64 61440
  %v170.174 = bitcast i8 addrspace(1)* %v170.173 to i16 addrspace(1)*
  %v170.175 = load i16, i16 addrspace(1)* %v170.174, align 2
  %v170 = bitcast i16 %v170.175 to i16
  %v176.177 = mul i64 %row, 1
  %v176.178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v176.177
  %v176.179 = getelementptr i8, i8 addrspace(1)* %v176.178, i64 0
  %v176.180 = bitcast i8 addrspace(1)* %v176.179 to i8 addrspace(1)*
  %v176.181 = load i8, i8 addrspace(1)* %v176.180, align 1
  %v176.182 = icmp sgt i8 %v176.181, 2
  %v176 = bitcast i1 %v176.182 to i1
  %v197.199 = mul i64 %row, 2
  %v197.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.199
  %v197.201 = getelementptr i8, i8 addrspace(1)* %v197.200, i64 36864
  %v197.202 = bitcast i8 addrspace(1)* %v197.201 to i16 addrspace(1)*
  %v197.203 = load i16, i16 addrspace(1)* %v197.202, align 2
  %v197 = bitcast i16 %v197.203 to i16
  %v198.199 = mul i64 %row, 128
  %v198.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.199
  %v198.201 = getelementptr i8, i8 addrspace(1)* %v198.200, i64 106496
  %v198.202 = bitcast i8 addrspace(1)* %v198.201 to <16 x i64> addrspace(1)*
  %v198.203 = load <16 x i64>, <16 x i64> addrspace(1)* %v198.202, align 8
  %v198 = bitcast <16 x i64> %v198.203 to <16 x i64>
  %v199.200 = mul i64 %row, 32
  %v199.201 = getelementptr i8, i8 addrspace(1)* %in, i64 %v199.200
  %v199.202 = getelementptr i8, i8 addrspace(1)* %v199.201, i64 147456
  %v199.203 = bitcast i8 addrspace(1)* %v199.202 to <16 x half> addrspace(1)*
  %v199.204 = load <16 x half>, <16 x half> addrspace(1)* %v199.203, align 2
  %v199 = bitcast <16 x half> %v199.204 to <16 x half>
  %v200 = mul i64 %row, 32
  %v201 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200
  %v202 = getelementptr i8, i8 addrspace(1)* %v201, i64 33028
  %v203 = bitcast i8 addrspace(1)* %v202 to <16 x i16> addrspace(1)*
  %v204 = load <16 x i16>, <16 x i16> addrspace(1)* %v203, align 2
  %v205 = call <16 x i16> @llvm.umin.v16i16(<16 x i16> %v204, <16 x i16> %v6)
  %v240 = mul i64 %row, 32
  %v241 = getelementptr i8, i8 addrspace(1)* %out, i64 %v240
  %v242 = getelementptr i8, i8 addrspace(1)* %v241, i64 0
  %v243 = bitcast i8 addrspace(1)* %v242 to <16 x i16> addrspace(1)*
  store <16 x i16> %v205, <16 x i16> addrspace(1)* %v243, align 2
  ret void
}

;? ; rows: 16
;? ; result: 16 i16 %v243
;? declare i64 @_Z13get_global_idj(i32)
;? declare <16 x half> @llvm.fabs.v16f16(<16 x half>)
;? declare <16 x half> @llvm.masked.gather.v16f16.v16p1f16(<16 x half addrspace(1)*>, i32, <16 x i1>, <16 x half>)
;? declare <16 x half> @llvm.trunc.v16f16(<16 x half>)
;? declare <16 x i16> @llvm.umin.v16i16(<16 x i16>, <16 x i16>)
;? declare half @llvm.fabs.f16(half)
;? declare half @llvm.vector.reduce.fadd.v16f16(half, <16 x half>)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i16 @llvm.abs.i16(i16, i1)
;? declare {i64,i1} @llvm.uadd.with.overflow.i64(i64, i64)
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
;?   %offset = add i64 %own, 4096
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 32
;?   %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 49372
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i16> addrspace(1)*
;?   %v5 = load <16 x i16>, <16 x i16> addrspace(1)* %v4, align 2
;?   %v6 = shufflevector <16 x i16> %v5, <16 x i16> poison, <16 x i32> <i32 3, i32 2, i32 10, i32 0, i32 9, i32 9, i32 13, i32 10, i32 9, i32 5, i32 11, i32 3, i32 12, i32 10, i32 2, i32 2>
;?   %v12.13 = mul i64 %row, 1
;?   %v12.14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12.13
;?   %v12.15 = getelementptr i8, i8 addrspace(1)* %v12.14, i64 4096
;?   %v12.16 = bitcast i8 addrspace(1)* %v12.15 to i8 addrspace(1)*
;?   %v12.17 = load i8, i8 addrspace(1)* %v12.16, align 1
;?   %v12.18 = icmp sgt i8 %v12.17, 2
;?   %v12 = bitcast i1 %v12.18 to i1
;?   %v13.14 = mul i64 %row, 1
;?   %v13.15 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13.14
;?   %v13.16 = getelementptr i8, i8 addrspace(1)* %v13.15, i64 8192
;?   %v13.17 = bitcast i8 addrspace(1)* %v13.16 to i8 addrspace(1)*
;?   %v13.18 = load i8, i8 addrspace(1)* %v13.17, align 1
;?   %v13.19 = icmp sgt i8 %v13.18, 2
;?   %v13 = bitcast i1 %v13.19 to i1
;?   %v19.20 = mul i64 %row, 2
;?   %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
;?   %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 45056
;?   %v19.23 = bitcast i8 addrspace(1)* %v19.22 to i16 addrspace(1)*
;?   %v19.24 = load i16, i16 addrspace(1)* %v19.23, align 2
;?   %v19 = bitcast i16 %v19.24 to i16
;?   %v20.21 = mul i64 %row, 8
;?   %v20.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20.21
;?   %v20.23 = getelementptr i8, i8 addrspace(1)* %v20.22, i64 114688
;?   %v20.24 = bitcast i8 addrspace(1)* %v20.23 to i64 addrspace(1)*
;?   %v20.25 = load i64, i64 addrspace(1)* %v20.24, align 8
;?   %v20 = bitcast i64 %v20.25 to i64
;?   %v73.74 = mul i64 %row, 16
;?   %v73.75 = getelementptr i8, i8 addrspace(1)* %in, i64 %v73.74
;?   %v73.76 = getelementptr i8, i8 addrspace(1)* %v73.75, i64 20480
;?   %v73.77 = bitcast i8 addrspace(1)* %v73.76 to <16 x i8> addrspace(1)*
;?   %v73.78 = load <16 x i8>, <16 x i8> addrspace(1)* %v73.77, align 1
;?   %v73.79 = icmp sgt <16 x i8> %v73.78, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v73 = bitcast <16 x i1> %v73.79 to <16 x i1>
;?   %v74.75 = mul i64 %row, 16
;?   %v74.76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v74.75
;?   %v74.77 = getelementptr i8, i8 addrspace(1)* %v74.76, i64 24576
;?   %v74.78 = bitcast i8 addrspace(1)* %v74.77 to <16 x i8> addrspace(1)*
;?   %v74.79 = load <16 x i8>, <16 x i8> addrspace(1)* %v74.78, align 1
;?   %v74.80 = icmp sgt <16 x i8> %v74.79, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v74 = bitcast <16 x i1> %v74.80 to <16 x i1>
;?   %v75.76 = mul i64 %row, 128
;?   %v75.77 = getelementptr i8, i8 addrspace(1)* %in, i64 %v75.76
;?   %v75.78 = getelementptr i8, i8 addrspace(1)* %v75.77, i64 126976
;?   %v75.79 = bitcast i8 addrspace(1)* %v75.78 to <16 x i64> addrspace(1)*
;?   %v75.80 = load <16 x i64>, <16 x i64> addrspace(1)* %v75.79, align 8
;?   %v75 = bitcast <16 x i64> %v75.80 to <16 x i64>
;?   %v139.140 = mul i64 %row, 16
;?   %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
;?   %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 0
;?   %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <16 x i8> addrspace(1)*
;?   %v139.144 = load <16 x i8>, <16 x i8> addrspace(1)* %v139.143, align 1
;?   %v139.145 = icmp sgt <16 x i8> %v139.144, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v139 = bitcast <16 x i1> %v139.145 to <16 x i1>
;?   %v140.141 = mul i64 %row, 16
;?   %v140.142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140.141
;?   %v140.143 = getelementptr i8, i8 addrspace(1)* %v140.142, i64 4096
;?   %v140.144 = bitcast i8 addrspace(1)* %v140.143 to <16 x i8> addrspace(1)*
;?   %v140.145 = load <16 x i8>, <16 x i8> addrspace(1)* %v140.144, align 1
;?   %v140.146 = icmp sgt <16 x i8> %v140.145, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v140 = bitcast <16 x i1> %v140.146 to <16 x i1>
;?   %v141.142 = mul i64 %row, 128
;?   %v141.143 = getelementptr i8, i8 addrspace(1)* %in, i64 %v141.142
;?   %v141.144 = getelementptr i8, i8 addrspace(1)* %v141.143, i64 106496
;?   %v141.145 = bitcast i8 addrspace(1)* %v141.144 to <16 x i64> addrspace(1)*
;?   %v141.146 = load <16 x i64>, <16 x i64> addrspace(1)* %v141.145, align 8
;?   %v141 = bitcast <16 x i64> %v141.146 to <16 x i64>
;?   %v160.161 = mul i64 %row, 32
;?   %v160.162 = getelementptr i8, i8 addrspace(1)* %in, i64 %v160.161
;?   %v160.163 = getelementptr i8, i8 addrspace(1)* %v160.162, i64 143360
;?   %v160.164 = bitcast i8 addrspace(1)* %v160.163 to <16 x half> addrspace(1)*
;?   %v160.165 = load <16 x half>, <16 x half> addrspace(1)* %v160.164, align 2
;?   %v160 = bitcast <16 x half> %v160.165 to <16 x half>
;?   %v165.171 = mul i64 %row, 128
;?   %v165.172 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.171
;?   %v165.173 = getelementptr i8, i8 addrspace(1)* %v165.172, i64 114688
;?   %v165.174 = bitcast i8 addrspace(1)* %v165.173 to <16 x i64> addrspace(1)*
;?   %v165.175 = load <16 x i64>, <16 x i64> addrspace(1)* %v165.174, align 8
;?   %v165 = bitcast <16 x i64> %v165.175 to <16 x i64>
;?   %v171.172 = mul i64 %row, 2
;?   %v171.173 = getelementptr i8, i8 addrspace(1)* %in, i64 %v171.172
;?   %v171.174 = getelementptr i8, i8 addrspace(1)* %v171.173, i64 53248
;?   %v171.175 = bitcast i8 addrspace(1)* %v171.174 to i16 addrspace(1)*
;?   %v171.176 = load i16, i16 addrspace(1)* %v171.175, align 2
;?   %v171 = bitcast i16 %v171.176 to i16
;?   %v174.185 = mul i64 %row, 32
;?   %v174.186 = getelementptr i8, i8 addrspace(1)* %in, i64 %v174.185
;?   %v174.187 = getelementptr i8, i8 addrspace(1)* %v174.186, i64 155648
;?   %v174.188 = bitcast i8 addrspace(1)* %v174.187 to <16 x half> addrspace(1)*
;?   %v174.189 = load <16 x half>, <16 x half> addrspace(1)* %v174.188, align 2
;?   %v174 = bitcast <16 x half> %v174.189 to <16 x half>
;?   %v185.186 = mul i64 %row, 2
;?   %v185.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185.186
;?   %v185.188 = getelementptr i8, i8 addrspace(1)* %v185.187, i64 61440
;?   %v185.189 = bitcast i8 addrspace(1)* %v185.188 to i16 addrspace(1)*
;?   %v185.190 = load i16, i16 addrspace(1)* %v185.189, align 2
;?   %v185 = bitcast i16 %v185.190 to i16
;?   %v191.192 = mul i64 %row, 1
;?   %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
;?   %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 0
;?   %v191.195 = bitcast i8 addrspace(1)* %v191.194 to i8 addrspace(1)*
;?   %v191.196 = load i8, i8 addrspace(1)* %v191.195, align 1
;?   %v191.197 = icmp sgt i8 %v191.196, 2
;?   %v191 = bitcast i1 %v191.197 to i1
;?   %v225.227 = mul i64 %row, 2
;?   %v225.228 = getelementptr i8, i8 addrspace(1)* %in, i64 %v225.227
;?   %v225.229 = getelementptr i8, i8 addrspace(1)* %v225.228, i64 36864
;?   %v225.230 = bitcast i8 addrspace(1)* %v225.229 to i16 addrspace(1)*
;?   %v225.231 = load i16, i16 addrspace(1)* %v225.230, align 2
;?   %v225 = bitcast i16 %v225.231 to i16
;?   %v226.227 = mul i64 %row, 128
;?   %v226.228 = getelementptr i8, i8 addrspace(1)* %in, i64 %v226.227
;?   %v226.229 = getelementptr i8, i8 addrspace(1)* %v226.228, i64 106496
;?   %v226.230 = bitcast i8 addrspace(1)* %v226.229 to <16 x i64> addrspace(1)*
;?   %v226.231 = load <16 x i64>, <16 x i64> addrspace(1)* %v226.230, align 8
;?   %v226 = bitcast <16 x i64> %v226.231 to <16 x i64>
;?   %v227.238 = mul i64 %row, 32
;?   %v227.239 = getelementptr i8, i8 addrspace(1)* %in, i64 %v227.238
;?   %v227.240 = getelementptr i8, i8 addrspace(1)* %v227.239, i64 147456
;?   %v227.241 = bitcast i8 addrspace(1)* %v227.240 to <16 x half> addrspace(1)*
;?   %v227.242 = load <16 x half>, <16 x half> addrspace(1)* %v227.241, align 2
;?   %v227 = bitcast <16 x half> %v227.242 to <16 x half>
;?   %v238 = mul i64 %row, 32
;?   %v239 = getelementptr i8, i8 addrspace(1)* %in, i64 %v238
;?   %v240 = getelementptr i8, i8 addrspace(1)* %v239, i64 33028
;?   %v241 = bitcast i8 addrspace(1)* %v240 to <16 x i16> addrspace(1)*
;?   %v242 = load <16 x i16>, <16 x i16> addrspace(1)* %v241, align 2
;?   %v243 = call <16 x i16> @llvm.umin.v16i16(<16 x i16> %v242, <16 x i16> %v6)
;?   %v278 = mul i64 %row, 32
;?   %v279 = getelementptr i8, i8 addrspace(1)* %out, i64 %v278
;?   %v280 = getelementptr i8, i8 addrspace(1)* %v279, i64 0
;?   %v281 = bitcast i8 addrspace(1)* %v280 to <16 x i16> addrspace(1)*
;?   store <16 x i16> %v243, <16 x i16> addrspace(1)* %v281, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

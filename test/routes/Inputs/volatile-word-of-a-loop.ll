; skl: fault: a misaligned address: 0x50100000804a is no multiple of 4
; rows: 16
; result: 6 i16 a cell
; result: 6 i8 a cell
; result: 1 i16 %v241
declare i64 @_Z13get_global_idj(i32)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.vector.reduce.and.v4i16(<4 x i16>)
declare i16 @llvm.vector.reduce.or.v3i16(<3 x i16>)
declare i16 @llvm.vector.reduce.smax.v4i16(<4 x i16>)
declare i8 @llvm.vector.reduce.mul.v6i8(<6 x i8>)
declare i8 @llvm.vector.reduce.or.v6i8(<6 x i8>)
declare i8 @llvm.vector.reduce.umax.v6i8(<6 x i8>)
declare void @llvm.masked.scatter.v4i16.v4p1i16(<4 x i16>, <4 x i16 addrspace(1)*>, i32, <4 x i1>)
declare void @llvm.masked.store.v3i16.p1v3i16(<3 x i16>, <3 x i16> addrspace(1)*, i32, <3 x i1>)
declare void @llvm.masked.store.v6i16.p1v6i16(<6 x i16>, <6 x i16> addrspace(1)*, i32, <6 x i1>)
declare void @llvm.masked.store.v6i8.p1v6i8(<6 x i8>, <6 x i8> addrspace(1)*, i32, <6 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 12
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <6 x i16> addrspace(1)*
  %v5 = mul i64 %row, 6
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <6 x i8> addrspace(1)*
  %v28.29 = mul i64 %row, 2
  %v28.30 = getelementptr i8, i8 addrspace(1)* %in, i64 %v28.29
  %v28.31 = getelementptr i8, i8 addrspace(1)* %v28.30, i64 36864
  %v28.32 = bitcast i8 addrspace(1)* %v28.31 to i16 addrspace(1)*
  %v28.33 = load i16, i16 addrspace(1)* %v28.32, align 2
  %v28 = bitcast i16 %v28.33 to i16
  %v39.40 = mul i64 %row, 6
  %v39.41 = getelementptr i8, i8 addrspace(1)* %in, i64 %v39.40
  %v39.42 = getelementptr i8, i8 addrspace(1)* %v39.41, i64 8192
  %v39.43 = bitcast i8 addrspace(1)* %v39.42 to <6 x i8> addrspace(1)*
  %v39.44 = load <6 x i8>, <6 x i8> addrspace(1)* %v39.43, align 1
  %v39 = bitcast <6 x i8> %v39.44 to <6 x i8>
  %v55.56 = mul i64 %row, 2
  %v55.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v55.56
  %v55.58 = getelementptr i8, i8 addrspace(1)* %v55.57, i64 49152
  %v55.59 = bitcast i8 addrspace(1)* %v55.58 to i16 addrspace(1)*
  %v55.60 = load i16, i16 addrspace(1)* %v55.59, align 2
  %v55 = bitcast i16 %v55.60 to i16
  %v56 = mul i64 %row, 6
  %v57 = getelementptr i8, i8 addrspace(1)* %out, i64 %v56
  %v58 = getelementptr i8, i8 addrspace(1)* %v57, i64 4096
  %v59 = bitcast i8 addrspace(1)* %v58 to <6 x i8> addrspace(1)*
  %v60 = load <6 x i8>, <6 x i8> addrspace(1)* %v59, align 2
  %v61 = mul i64 %row, 6
  %v62 = getelementptr i8, i8 addrspace(1)* %in, i64 %v61
  %v63 = getelementptr i8, i8 addrspace(1)* %v62, i64 249
  %v64 = bitcast i8 addrspace(1)* %v63 to <6 x i8> addrspace(1)*
  %v65 = load <6 x i8>, <6 x i8> addrspace(1)* %v64, align 1
  %v66 = icmp sgt <6 x i8> %v65, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  call void @llvm.masked.store.v6i8.p1v6i8(<6 x i8> %v39, <6 x i8> addrspace(1)* %v59, i32 2, <6 x i1> %v66)
  %v67 = zext i16 %v28 to i64
  %v68 = urem i64 %v67, 5
  %v69 = sub i64 4, %v68
  %v70 = trunc i64 %v69 to i16
  %v71 = mul i64 %row, 8
  %v72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71
  %v73 = getelementptr i8, i8 addrspace(1)* %v72, i64 62180
  %v74 = bitcast i8 addrspace(1)* %v73 to <4 x i16> addrspace(1)*
  %v75 = load <4 x i16>, <4 x i16> addrspace(1)* %v74, align 2
  br label %head76
head76:
  %round79 = phi i16 [0, %entry], [%v89, %head76]
  %carried80 = phi <4 x i16> [%v75, %entry], [%carried80, %head76]
  %carried81 = phi i16 [%v28, %entry], [%v88, %head76]
  %v82.83 = mul i64 %row, 2
  %v82.84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v82.83
  %v82.85 = getelementptr i8, i8 addrspace(1)* %v82.84, i64 61440
  %v82.86 = bitcast i8 addrspace(1)* %v82.85 to i16 addrspace(1)*
  %v82.87 = load i16, i16 addrspace(1)* %v82.86, align 2
  %v82 = bitcast i16 %v82.87 to i16
  %v83.84 = mul i64 %row, 12
  %v83.85 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83.84
  %v83.86 = getelementptr i8, i8 addrspace(1)* %v83.85, i64 32768
  %v83.87 = bitcast i8 addrspace(1)* %v83.86 to <6 x i16> addrspace(1)*
  %v83.88 = load <6 x i16>, <6 x i16> addrspace(1)* %v83.87, align 2
  %v83 = bitcast <6 x i16> %v83.88 to <6 x i16>
  %v84 = mul i64 %row, 2
  %v85 = getelementptr i8, i8 addrspace(1)* %in, i64 %v84
  %v86 = getelementptr i8, i8 addrspace(1)* %v85, i64 32842
  %v87 = bitcast i8 addrspace(1)* %v86 to i16 addrspace(1)*
  %v88 = load i16, i16 addrspace(1)* %v87, align 2
  %v89 = add i16 %round79, 1
  %v90 = icmp ult i16 %round79, %v70
  br i1 %v90, label %head76, label %exit78
exit78:
  %v91 = phi <4 x i16> [%carried80, %head76]
  %v92 = phi i16 [%v88, %head76]
  %v93.94 = mul i64 %row, 6
  %v93.95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v93.94
  %v93.96 = getelementptr i8, i8 addrspace(1)* %v93.95, i64 36864
  %v93.97 = bitcast i8 addrspace(1)* %v93.96 to <3 x i16> addrspace(1)*
  %v93.98 = load <3 x i16>, <3 x i16> addrspace(1)* %v93.97, align 2
  %v93 = bitcast <3 x i16> %v93.98 to <3 x i16>
  %v98.105 = mul i64 %row, 6
  %v98.106 = getelementptr i8, i8 addrspace(1)* %in, i64 %v98.105
  %v98.107 = getelementptr i8, i8 addrspace(1)* %v98.106, i64 8192
  %v98.108 = bitcast i8 addrspace(1)* %v98.107 to <6 x i8> addrspace(1)*
  %v98.109 = load <6 x i8>, <6 x i8> addrspace(1)* %v98.108, align 1
  %v98 = bitcast <6 x i8> %v98.109 to <6 x i8>
  %v110.111 = mul i64 %row, 1
  %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
  %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 12288
  %v110.114 = bitcast i8 addrspace(1)* %v110.113 to i8 addrspace(1)*
  %v110.115 = load i8, i8 addrspace(1)* %v110.114, align 1
  %v110 = bitcast i8 %v110.115 to i8
  %v111 = zext i16 %v92 to i64
  %v112 = urem i64 %v111, 5
  br label %head113
head113:
  %round116 = phi i64 [0, %exit78], [%v202, %latch114]
  %carried117 = phi i8 [%v110, %exit78], [%v191, %latch114]
  %v133.134 = mul i64 %row, 1
  %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
  %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 20480
  %v133.137 = bitcast i8 addrspace(1)* %v133.136 to i8 addrspace(1)*
  %v133.138 = load i8, i8 addrspace(1)* %v133.137, align 1
  %v133 = bitcast i8 %v133.138 to i8
  %v164.165 = mul i64 %row, 2
  %v164.166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.165
  %v164.167 = getelementptr i8, i8 addrspace(1)* %v164.166, i64 36864
  %v164.168 = bitcast i8 addrspace(1)* %v164.167 to i16 addrspace(1)*
  %v164.169 = load i16, i16 addrspace(1)* %v164.168, align 2
  %v164 = bitcast i16 %v164.169 to i16
  %v165.166 = mul i64 %row, 1
  %v165.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.166
  %v165.168 = getelementptr i8, i8 addrspace(1)* %v165.167, i64 8192
  %v165.169 = bitcast i8 addrspace(1)* %v165.168 to i8 addrspace(1)*
  %v165.170 = load i8, i8 addrspace(1)* %v165.169, align 1
  %v165 = bitcast i8 %v165.170 to i8
  %v166 = mul i64 %row, 1
  %v167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166
  %v168 = getelementptr i8, i8 addrspace(1)* %v167, i64 14
  %v169 = bitcast i8 addrspace(1)* %v168 to i8 addrspace(1)*
  %v170 = load i8, i8 addrspace(1)* %v169, align 1
  %v171 = icmp sgt i8 %v170, 2
  br i1 %v171, label %exit115, label %latch114
latch114:
  %v190.191 = mul i64 %row, 6
  %v190.192 = getelementptr i8, i8 addrspace(1)* %in, i64 %v190.191
  %v190.193 = getelementptr i8, i8 addrspace(1)* %v190.192, i64 16384
  %v190.194 = bitcast i8 addrspace(1)* %v190.193 to <6 x i8> addrspace(1)*
  %v190.195 = load <6 x i8>, <6 x i8> addrspace(1)* %v190.194, align 1
  %v190 = bitcast <6 x i8> %v190.195 to <6 x i8>
  %v191.192 = mul i64 %row, 1
  %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
  %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 20480
  %v191.195 = bitcast i8 addrspace(1)* %v191.194 to i8 addrspace(1)*
  %v191.196 = load i8, i8 addrspace(1)* %v191.195, align 1
  %v191 = bitcast i8 %v191.196 to i8
  %v197.198 = mul i64 %row, 1
  %v197.199 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.198
  %v197.200 = getelementptr i8, i8 addrspace(1)* %v197.199, i64 24576
  %v197.201 = bitcast i8 addrspace(1)* %v197.200 to i8 addrspace(1)*
  %v197.202 = load i8, i8 addrspace(1)* %v197.201, align 1
  %v197 = bitcast i8 %v197.202 to i8
  %v202 = add i64 %round116, 1
  %v203 = icmp ult i64 %round116, %v112
  br i1 %v203, label %head113, label %exit115
exit115:
  %v204 = phi i8 [%v165, %head113], [%v191, %latch114]
  %v205.206 = mul i64 %row, 2
  %v205.207 = getelementptr i8, i8 addrspace(1)* %in, i64 %v205.206
  %v205.208 = getelementptr i8, i8 addrspace(1)* %v205.207, i64 32768
  %v205.209 = bitcast i8 addrspace(1)* %v205.208 to i16 addrspace(1)*
  %v205.210 = load i16, i16 addrspace(1)* %v205.209, align 2
  %v205 = bitcast i16 %v205.210 to i16
  %v238.241 = mul i64 %row, 2
  %v238.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v238.241
  %v238.243 = getelementptr i8, i8 addrspace(1)* %v238.242, i64 36864
  %v238.244 = bitcast i8 addrspace(1)* %v238.243 to i16 addrspace(1)*
  %v238.245 = load i16, i16 addrspace(1)* %v238.244, align 2
  %v238 = bitcast i16 %v238.245 to i16
  %v239.241 = mul i64 %row, 6
  %v239.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239.241
  %v239.243 = getelementptr i8, i8 addrspace(1)* %v239.242, i64 8192
  %v239.244 = bitcast i8 addrspace(1)* %v239.243 to <6 x i8> addrspace(1)*
  %v239.245 = load <6 x i8>, <6 x i8> addrspace(1)* %v239.244, align 1
  %v239 = bitcast <6 x i8> %v239.245 to <6 x i8>
  %v240.241 = mul i64 %row, 8
  %v240.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.241
  %v240.243 = getelementptr i8, i8 addrspace(1)* %v240.242, i64 45056
  %v240.244 = bitcast i8 addrspace(1)* %v240.243 to <4 x i16> addrspace(1)*
  %v240.245 = load <4 x i16>, <4 x i16> addrspace(1)* %v240.244, align 2
  %v240 = bitcast <4 x i16> %v240.245 to <4 x i16>
  %v241 = shl i16 %v92, 15
  %v242.243 = mul i64 %row, 2
  %v242.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v242.243
  %v242.245 = getelementptr i8, i8 addrspace(1)* %v242.244, i64 61440
  %v242.246 = bitcast i8 addrspace(1)* %v242.245 to i16 addrspace(1)*
  %v242.247 = load i16, i16 addrspace(1)* %v242.246, align 2
  %v242 = bitcast i16 %v242.247 to i16
  %v244.245 = mul i64 %row, 8
  %v244.246 = getelementptr i8, i8 addrspace(1)* %in, i64 %v244.245
  %v244.247 = getelementptr i8, i8 addrspace(1)* %v244.246, i64 32768
  %v244.248 = bitcast i8 addrspace(1)* %v244.247 to <4 x i16> addrspace(1)*
  %v244.249 = load <4 x i16>, <4 x i16> addrspace(1)* %v244.248, align 2
  %v244 = bitcast <4 x i16> %v244.249 to <4 x i16>
  %v245.246 = mul i64 %row, 8
  %v245.247 = getelementptr i8, i8 addrspace(1)* %in, i64 %v245.246
  %v245.248 = getelementptr i8, i8 addrspace(1)* %v245.247, i64 36864
  %v245.249 = bitcast i8 addrspace(1)* %v245.248 to <4 x i16> addrspace(1)*
  %v245.250 = load <4 x i16>, <4 x i16> addrspace(1)* %v245.249, align 2
  %v245 = bitcast <4 x i16> %v245.250 to <4 x i16>
  %v250.257 = mul i64 %row, 6
  %v250.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v250.257
  %v250.259 = getelementptr i8, i8 addrspace(1)* %v250.258, i64 8192
  %v250.260 = bitcast i8 addrspace(1)* %v250.259 to <6 x i8> addrspace(1)*
  %v250.261 = load <6 x i8>, <6 x i8> addrspace(1)* %v250.260, align 1
  %v250 = bitcast <6 x i8> %v250.261 to <6 x i8>
  %v269 = mul i64 %row, 2
  %v270 = getelementptr i8, i8 addrspace(1)* %out, i64 %v269
  %v271 = getelementptr i8, i8 addrspace(1)* %v270, i64 8192
  %v272 = bitcast i8 addrspace(1)* %v271 to i16 addrspace(1)*
  store i16 %v241, i16 addrspace(1)* %v272, align 2
  ret void
}

;? ; rows: 16
;? ; result: 6 i16 a cell
;? ; result: 6 i8 a cell
;? ; result: 1 i16 %v241
;? declare i64 @_Z13get_global_idj(i32)
;? declare i16 @llvm.smax.i16(i16, i16)
;? declare i16 @llvm.vector.reduce.and.v4i16(<4 x i16>)
;? declare i16 @llvm.vector.reduce.or.v3i16(<3 x i16>)
;? declare i16 @llvm.vector.reduce.smax.v4i16(<4 x i16>)
;? declare i8 @llvm.vector.reduce.mul.v6i8(<6 x i8>)
;? declare i8 @llvm.vector.reduce.or.v6i8(<6 x i8>)
;? declare i8 @llvm.vector.reduce.umax.v6i8(<6 x i8>)
;? declare void @llvm.masked.scatter.v4i16.v4p1i16(<4 x i16>, <4 x i16 addrspace(1)*>, i32, <4 x i1>)
;? declare void @llvm.masked.store.v3i16.p1v3i16(<3 x i16>, <3 x i16> addrspace(1)*, i32, <3 x i1>)
;? declare void @llvm.masked.store.v6i16.p1v6i16(<6 x i16>, <6 x i16> addrspace(1)*, i32, <6 x i1>)
;? declare void @llvm.masked.store.v6i8.p1v6i8(<6 x i8>, <6 x i8> addrspace(1)*, i32, <6 x i1>)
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
;?   %v1 = mul i64 %row, 12
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <6 x i16> addrspace(1)*
;?   %v5 = mul i64 %row, 6
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <6 x i8> addrspace(1)*
;?   %v28.29 = mul i64 %row, 2
;?   %v28.30 = getelementptr i8, i8 addrspace(1)* %in, i64 %v28.29
;?   %v28.31 = getelementptr i8, i8 addrspace(1)* %v28.30, i64 36864
;?   %v28.32 = bitcast i8 addrspace(1)* %v28.31 to i16 addrspace(1)*
;?   %v28.33 = load i16, i16 addrspace(1)* %v28.32, align 2
;?   %v28 = bitcast i16 %v28.33 to i16
;?   %v39.40 = mul i64 %row, 6
;?   %v39.41 = getelementptr i8, i8 addrspace(1)* %in, i64 %v39.40
;?   %v39.42 = getelementptr i8, i8 addrspace(1)* %v39.41, i64 8192
;?   %v39.43 = bitcast i8 addrspace(1)* %v39.42 to <6 x i8> addrspace(1)*
;?   %v39.44 = load <6 x i8>, <6 x i8> addrspace(1)* %v39.43, align 1
;?   %v39 = bitcast <6 x i8> %v39.44 to <6 x i8>
;?   %v55.56 = mul i64 %row, 2
;?   %v55.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v55.56
;?   %v55.58 = getelementptr i8, i8 addrspace(1)* %v55.57, i64 49152
;?   %v55.59 = bitcast i8 addrspace(1)* %v55.58 to i16 addrspace(1)*
;?   %v55.60 = load i16, i16 addrspace(1)* %v55.59, align 2
;?   %v55 = bitcast i16 %v55.60 to i16
;?   %v56 = mul i64 %row, 6
;?   %v57 = getelementptr i8, i8 addrspace(1)* %out, i64 %v56
;?   %v58 = getelementptr i8, i8 addrspace(1)* %v57, i64 4096
;?   %v59 = bitcast i8 addrspace(1)* %v58 to <6 x i8> addrspace(1)*
;?   %v60 = load <6 x i8>, <6 x i8> addrspace(1)* %v59, align 2
;?   %v61 = mul i64 %row, 6
;?   %v62 = getelementptr i8, i8 addrspace(1)* %in, i64 %v61
;?   %v63 = getelementptr i8, i8 addrspace(1)* %v62, i64 249
;?   %v64 = bitcast i8 addrspace(1)* %v63 to <6 x i8> addrspace(1)*
;?   %v65 = load <6 x i8>, <6 x i8> addrspace(1)* %v64, align 1
;?   %v66 = icmp sgt <6 x i8> %v65, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   call void @llvm.masked.store.v6i8.p1v6i8(<6 x i8> %v39, <6 x i8> addrspace(1)* %v59, i32 2, <6 x i1> %v66)
;?   %v67 = zext i16 %v28 to i64
;?   %v68 = urem i64 %v67, 5
;?   %v69 = sub i64 4, %v68
;?   %v70 = trunc i64 %v69 to i16
;?   %v71 = mul i64 %row, 8
;?   %v72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71
;?   %v73 = getelementptr i8, i8 addrspace(1)* %v72, i64 62180
;?   %v74 = bitcast i8 addrspace(1)* %v73 to <4 x i16> addrspace(1)*
;?   %v75 = load <4 x i16>, <4 x i16> addrspace(1)* %v74, align 2
;?   br label %head76
;? head76:
;?   %round79 = phi i16 [0, %entry], [%v89, %head76]
;?   %carried80 = phi <4 x i16> [%v75, %entry], [%carried80, %head76]
;?   %carried81 = phi i16 [%v28, %entry], [%v88, %head76]
;?   %v82.83 = mul i64 %row, 2
;?   %v82.84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v82.83
;?   %v82.85 = getelementptr i8, i8 addrspace(1)* %v82.84, i64 61440
;?   %v82.86 = bitcast i8 addrspace(1)* %v82.85 to i16 addrspace(1)*
;?   %v82.87 = load i16, i16 addrspace(1)* %v82.86, align 2
;?   %v82 = bitcast i16 %v82.87 to i16
;?   %v83.84 = mul i64 %row, 12
;?   %v83.85 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83.84
;?   %v83.86 = getelementptr i8, i8 addrspace(1)* %v83.85, i64 32768
;?   %v83.87 = bitcast i8 addrspace(1)* %v83.86 to <6 x i16> addrspace(1)*
;?   %v83.88 = load <6 x i16>, <6 x i16> addrspace(1)* %v83.87, align 2
;?   %v83 = bitcast <6 x i16> %v83.88 to <6 x i16>
;?   %v84 = mul i64 %row, 2
;?   %v85 = getelementptr i8, i8 addrspace(1)* %in, i64 %v84
;?   %v86 = getelementptr i8, i8 addrspace(1)* %v85, i64 32842
;?   %v87 = bitcast i8 addrspace(1)* %v86 to i16 addrspace(1)*
;?   %v88 = load i16, i16 addrspace(1)* %v87, align 2
;?   %v89 = add i16 %round79, 1
;?   %v90 = icmp ult i16 %round79, %v70
;?   br i1 %v90, label %head76, label %exit78
;? exit78:
;?   %v91 = phi <4 x i16> [%carried80, %head76]
;?   %v92 = phi i16 [%v88, %head76]
;?   %v93.94 = mul i64 %row, 6
;?   %v93.95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v93.94
;?   %v93.96 = getelementptr i8, i8 addrspace(1)* %v93.95, i64 36864
;?   %v93.97 = bitcast i8 addrspace(1)* %v93.96 to <3 x i16> addrspace(1)*
;?   %v93.98 = load <3 x i16>, <3 x i16> addrspace(1)* %v93.97, align 2
;?   %v93 = bitcast <3 x i16> %v93.98 to <3 x i16>
;?   %v98.105 = mul i64 %row, 6
;?   %v98.106 = getelementptr i8, i8 addrspace(1)* %in, i64 %v98.105
;?   %v98.107 = getelementptr i8, i8 addrspace(1)* %v98.106, i64 8192
;?   %v98.108 = bitcast i8 addrspace(1)* %v98.107 to <6 x i8> addrspace(1)*
;?   %v98.109 = load <6 x i8>, <6 x i8> addrspace(1)* %v98.108, align 1
;?   %v98 = bitcast <6 x i8> %v98.109 to <6 x i8>
;?   %v110.111 = mul i64 %row, 1
;?   %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
;?   %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 12288
;?   %v110.114 = bitcast i8 addrspace(1)* %v110.113 to i8 addrspace(1)*
;?   %v110.115 = load i8, i8 addrspace(1)* %v110.114, align 1
;?   %v110 = bitcast i8 %v110.115 to i8
;?   %v111 = zext i16 %v92 to i64
;?   %v112 = urem i64 %v111, 5
;?   br label %head113
;? head113:
;?   %round116 = phi i64 [0, %exit78], [%v202, %latch114]
;?   %carried117 = phi i8 [%v110, %exit78], [%v191, %latch114]
;?   %v133.134 = mul i64 %row, 1
;?   %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
;?   %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 20480
;?   %v133.137 = bitcast i8 addrspace(1)* %v133.136 to i8 addrspace(1)*
;?   %v133.138 = load i8, i8 addrspace(1)* %v133.137, align 1
;?   %v133 = bitcast i8 %v133.138 to i8
;?   %v164.165 = mul i64 %row, 2
;?   %v164.166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.165
;?   %v164.167 = getelementptr i8, i8 addrspace(1)* %v164.166, i64 36864
;?   %v164.168 = bitcast i8 addrspace(1)* %v164.167 to i16 addrspace(1)*
;?   %v164.169 = load i16, i16 addrspace(1)* %v164.168, align 2
;?   %v164 = bitcast i16 %v164.169 to i16
;?   %v165.166 = mul i64 %row, 1
;?   %v165.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.166
;?   %v165.168 = getelementptr i8, i8 addrspace(1)* %v165.167, i64 8192
;?   %v165.169 = bitcast i8 addrspace(1)* %v165.168 to i8 addrspace(1)*
;?   %v165.170 = load i8, i8 addrspace(1)* %v165.169, align 1
;?   %v165 = bitcast i8 %v165.170 to i8
;?   %v166 = mul i64 %row, 1
;?   %v167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166
;?   %v168 = getelementptr i8, i8 addrspace(1)* %v167, i64 14
;?   %v169 = bitcast i8 addrspace(1)* %v168 to i8 addrspace(1)*
;?   %v170 = load i8, i8 addrspace(1)* %v169, align 1
;?   %v171 = icmp sgt i8 %v170, 2
;?   br i1 %v171, label %exit115, label %latch114
;? latch114:
;?   %v190.191 = mul i64 %row, 6
;?   %v190.192 = getelementptr i8, i8 addrspace(1)* %in, i64 %v190.191
;?   %v190.193 = getelementptr i8, i8 addrspace(1)* %v190.192, i64 16384
;?   %v190.194 = bitcast i8 addrspace(1)* %v190.193 to <6 x i8> addrspace(1)*
;?   %v190.195 = load <6 x i8>, <6 x i8> addrspace(1)* %v190.194, align 1
;?   %v190 = bitcast <6 x i8> %v190.195 to <6 x i8>
;?   %v191.192 = mul i64 %row, 1
;?   %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
;?   %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 20480
;?   %v191.195 = bitcast i8 addrspace(1)* %v191.194 to i8 addrspace(1)*
;?   %v191.196 = load i8, i8 addrspace(1)* %v191.195, align 1
;?   %v191 = bitcast i8 %v191.196 to i8
;?   %v197.198 = mul i64 %row, 1
;?   %v197.199 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.198
;?   %v197.200 = getelementptr i8, i8 addrspace(1)* %v197.199, i64 24576
;?   %v197.201 = bitcast i8 addrspace(1)* %v197.200 to i8 addrspace(1)*
;?   %v197.202 = load i8, i8 addrspace(1)* %v197.201, align 1
;?   %v197 = bitcast i8 %v197.202 to i8
;?   %v202 = add i64 %round116, 1
;?   %v203 = icmp ult i64 %round116, %v112
;?   br i1 %v203, label %head113, label %exit115
;? exit115:
;?   %v204 = phi i8 [%v165, %head113], [%v191, %latch114]
;?   %v205.206 = mul i64 %row, 2
;?   %v205.207 = getelementptr i8, i8 addrspace(1)* %in, i64 %v205.206
;?   %v205.208 = getelementptr i8, i8 addrspace(1)* %v205.207, i64 32768
;?   %v205.209 = bitcast i8 addrspace(1)* %v205.208 to i16 addrspace(1)*
;?   %v205.210 = load i16, i16 addrspace(1)* %v205.209, align 2
;?   %v205 = bitcast i16 %v205.210 to i16
;?   %v238.241 = mul i64 %row, 2
;?   %v238.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v238.241
;?   %v238.243 = getelementptr i8, i8 addrspace(1)* %v238.242, i64 36864
;?   %v238.244 = bitcast i8 addrspace(1)* %v238.243 to i16 addrspace(1)*
;?   %v238.245 = load i16, i16 addrspace(1)* %v238.244, align 2
;?   %v238 = bitcast i16 %v238.245 to i16
;?   %v239.241 = mul i64 %row, 6
;?   %v239.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239.241
;?   %v239.243 = getelementptr i8, i8 addrspace(1)* %v239.242, i64 8192
;?   %v239.244 = bitcast i8 addrspace(1)* %v239.243 to <6 x i8> addrspace(1)*
;?   %v239.245 = load <6 x i8>, <6 x i8> addrspace(1)* %v239.244, align 1
;?   %v239 = bitcast <6 x i8> %v239.245 to <6 x i8>
;?   %v240.241 = mul i64 %row, 8
;?   %v240.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.241
;?   %v240.243 = getelementptr i8, i8 addrspace(1)* %v240.242, i64 45056
;?   %v240.244 = bitcast i8 addrspace(1)* %v240.243 to <4 x i16> addrspace(1)*
;?   %v240.245 = load <4 x i16>, <4 x i16> addrspace(1)* %v240.244, align 2
;?   %v240 = bitcast <4 x i16> %v240.245 to <4 x i16>
;?   %v241 = shl i16 %v92, 15
;?   %v242.243 = mul i64 %row, 2
;?   %v242.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v242.243
;?   %v242.245 = getelementptr i8, i8 addrspace(1)* %v242.244, i64 61440
;?   %v242.246 = bitcast i8 addrspace(1)* %v242.245 to i16 addrspace(1)*
;?   %v242.247 = load i16, i16 addrspace(1)* %v242.246, align 2
;?   %v242 = bitcast i16 %v242.247 to i16
;?   %v244.245 = mul i64 %row, 8
;?   %v244.246 = getelementptr i8, i8 addrspace(1)* %in, i64 %v244.245
;?   %v244.247 = getelementptr i8, i8 addrspace(1)* %v244.246, i64 32768
;?   %v244.248 = bitcast i8 addrspace(1)* %v244.247 to <4 x i16> addrspace(1)*
;?   %v244.249 = load <4 x i16>, <4 x i16> addrspace(1)* %v244.248, align 2
;?   %v244 = bitcast <4 x i16> %v244.249 to <4 x i16>
;?   %v245.246 = mul i64 %row, 8
;?   %v245.247 = getelementptr i8, i8 addrspace(1)* %in, i64 %v245.246
;?   %v245.248 = getelementptr i8, i8 addrspace(1)* %v245.247, i64 36864
;?   %v245.249 = bitcast i8 addrspace(1)* %v245.248 to <4 x i16> addrspace(1)*
;?   %v245.250 = load <4 x i16>, <4 x i16> addrspace(1)* %v245.249, align 2
;?   %v245 = bitcast <4 x i16> %v245.250 to <4 x i16>
;?   %v250.257 = mul i64 %row, 6
;?   %v250.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v250.257
;?   %v250.259 = getelementptr i8, i8 addrspace(1)* %v250.258, i64 8192
;?   %v250.260 = bitcast i8 addrspace(1)* %v250.259 to <6 x i8> addrspace(1)*
;?   %v250.261 = load <6 x i8>, <6 x i8> addrspace(1)* %v250.260, align 1
;?   %v250 = bitcast <6 x i8> %v250.261 to <6 x i8>
;?   %v269 = mul i64 %row, 2
;?   %v270 = getelementptr i8, i8 addrspace(1)* %out, i64 %v269
;?   %v271 = getelementptr i8, i8 addrspace(1)* %v270, i64 8192
;?   %v272 = bitcast i8 addrspace(1)* %v271 to i16 addrspace(1)*
;?   store i16 %v241, i16 addrspace(1)* %v272, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

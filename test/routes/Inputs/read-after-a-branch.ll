; tgl: %v263: element 50 is 5.721165268864991e18, not -1883509120.0
; rows: 16
; result: 14 float %v158
; result: 14 float %v159
declare i64 @_Z13get_global_idj(i32)
@variable161 = internal constant [4 x i8] [i8 -128, i8 1, i8 0, i8 -128]
declare <14 x float> @llvm.sqrt.v14f32(<14 x float>)
declare <8 x float> @llvm.fma.v8f32(<8 x float>, <8 x float>, <8 x float>)
declare <8 x i8> @llvm.abs.v8i8(<8 x i8>, i1)
declare i32 @llvm.vector.reduce.umax.v15i32(<15 x i32>)
declare i8 @llvm.umax.i8(i8, i8)
declare void @llvm.masked.scatter.v8f32.v8p1f32(<8 x float>, <8 x float addrspace(1)*>, i32, <8 x i1>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v16.17 = mul i64 %row, 32
  %v16.18 = getelementptr i8, i8 addrspace(1)* %in, i64 %v16.17
  %v16.19 = getelementptr i8, i8 addrspace(1)* %v16.18, i64 163840
  %v16.20 = bitcast i8 addrspace(1)* %v16.19 to <8 x float> addrspace(1)*
  %v16.21 = load <8 x float>, <8 x float> addrspace(1)* %v16.20, align 4
  %v16 = bitcast <8 x float> %v16.21 to <8 x float>
  %v17.18 = mul i64 %row, 4
  %v17.19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v17.18
  %v17.20 = getelementptr i8, i8 addrspace(1)* %v17.19, i64 167936
  %v17.21 = bitcast i8 addrspace(1)* %v17.20 to float addrspace(1)*
  %v17.22 = load float, float addrspace(1)* %v17.21, align 4
  %v17 = bitcast float %v17.22 to float
  %v18.19 = mul i64 %row, 1
  %v18.20 = getelementptr i8, i8 addrspace(1)* %in, i64 %v18.19
  %v18.21 = getelementptr i8, i8 addrspace(1)* %v18.20, i64 8192
  %v18.22 = bitcast i8 addrspace(1)* %v18.21 to i8 addrspace(1)*
  %v18.23 = load i8, i8 addrspace(1)* %v18.22, align 1
  %v18.24 = icmp sgt i8 %v18.23, 2
  %v18 = bitcast i1 %v18.24 to i1
  %v19.20 = mul i64 %row, 4
  %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
  %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 176128
  %v19.23 = bitcast i8 addrspace(1)* %v19.22 to float addrspace(1)*
  %v19.24 = load float, float addrspace(1)* %v19.23, align 4
  %v19 = bitcast float %v19.24 to float
  %v20.21 = mul i64 %row, 1
  %v20.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20.21
  %v20.23 = getelementptr i8, i8 addrspace(1)* %v20.22, i64 16384
  %v20.24 = bitcast i8 addrspace(1)* %v20.23 to i8 addrspace(1)*
  %v20.25 = load i8, i8 addrspace(1)* %v20.24, align 1
  %v20 = bitcast i8 %v20.25 to i8
  %v66.69 = mul i64 %row, 60
  %v66.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v66.69
  %v66.71 = getelementptr i8, i8 addrspace(1)* %v66.70, i64 86016
  %v66.72 = bitcast i8 addrspace(1)* %v66.71 to <15 x i32> addrspace(1)*
  %v66.73 = load <15 x i32>, <15 x i32> addrspace(1)* %v66.72, align 4
  %v66 = bitcast <15 x i32> %v66.73 to <15 x i32>
  %v67.69 = mul i64 %row, 1
  %v67.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.69
  %v67.71 = getelementptr i8, i8 addrspace(1)* %v67.70, i64 24576
  %v67.72 = bitcast i8 addrspace(1)* %v67.71 to i8 addrspace(1)*
  %v67.73 = load i8, i8 addrspace(1)* %v67.72, align 1
  %v67 = bitcast i8 %v67.73 to i8
  %v68.69 = mul i64 %row, 1
  %v68.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v68.69
  %v68.71 = getelementptr i8, i8 addrspace(1)* %v68.70, i64 28672
  %v68.72 = bitcast i8 addrspace(1)* %v68.71 to i8 addrspace(1)*
  %v68.73 = load i8, i8 addrspace(1)* %v68.72, align 1
  %v68 = bitcast i8 %v68.73 to i8
  %v75.76 = mul i64 %row, 1
  %v75.77 = getelementptr i8, i8 addrspace(1)* %in, i64 %v75.76
  %v75.78 = getelementptr i8, i8 addrspace(1)* %v75.77, i64 12288
  %v75.79 = bitcast i8 addrspace(1)* %v75.78 to i8 addrspace(1)*
  %v75.80 = load i8, i8 addrspace(1)* %v75.79, align 1
  %v75.81 = icmp sgt i8 %v75.80, 2
  %v75 = bitcast i1 %v75.81 to i1
  %v82.83 = mul i64 %row, 1
  %v82.84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v82.83
  %v82.85 = getelementptr i8, i8 addrspace(1)* %v82.84, i64 16384
  %v82.86 = bitcast i8 addrspace(1)* %v82.85 to i8 addrspace(1)*
  %v82.87 = load i8, i8 addrspace(1)* %v82.86, align 1
  %v82 = bitcast i8 %v82.87 to i8
  %v83.84 = mul i64 %row, 60
  %v83.85 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83.84
  %v83.86 = getelementptr i8, i8 addrspace(1)* %v83.85, i64 53248
  %v83.87 = bitcast i8 addrspace(1)* %v83.86 to <30 x i16> addrspace(1)*
  %v83.88 = load <30 x i16>, <30 x i16> addrspace(1)* %v83.87, align 2
  %v83 = bitcast <30 x i16> %v83.88 to <30 x i16>
  %v92.93 = mul i64 %row, 1
  %v92.94 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92.93
  %v92.95 = getelementptr i8, i8 addrspace(1)* %v92.94, i64 24576
  %v92.96 = bitcast i8 addrspace(1)* %v92.95 to i8 addrspace(1)*
  %v92.97 = load i8, i8 addrspace(1)* %v92.96, align 1
  %v92 = bitcast i8 %v92.97 to i8
  %v99.100 = mul i64 %row, 16
  %v99.101 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.100
  %v99.102 = getelementptr i8, i8 addrspace(1)* %v99.101, i64 61440
  %v99.103 = bitcast i8 addrspace(1)* %v99.102 to <8 x i16> addrspace(1)*
  %v99.104 = load <8 x i16>, <8 x i16> addrspace(1)* %v99.103, align 2
  %v99 = bitcast <8 x i16> %v99.104 to <8 x i16>
  %v107.108 = mul i64 %row, 60
  %v107.109 = getelementptr i8, i8 addrspace(1)* %in, i64 %v107.108
  %v107.110 = getelementptr i8, i8 addrspace(1)* %v107.109, i64 65536
  %v107.111 = bitcast i8 addrspace(1)* %v107.110 to <15 x i32> addrspace(1)*
  %v107.112 = load <15 x i32>, <15 x i32> addrspace(1)* %v107.111, align 4
  %v107 = bitcast <15 x i32> %v107.112 to <15 x i32>
  %v113.114 = mul i64 %row, 4
  %v113.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v113.114
  %v113.116 = getelementptr i8, i8 addrspace(1)* %v113.115, i64 69632
  %v113.117 = bitcast i8 addrspace(1)* %v113.116 to i32 addrspace(1)*
  %v113.118 = load i32, i32 addrspace(1)* %v113.117, align 4
  %v113 = bitcast i32 %v113.118 to i32
  %v119.120 = mul i64 %row, 1
  %v119.121 = getelementptr i8, i8 addrspace(1)* %in, i64 %v119.120
  %v119.122 = getelementptr i8, i8 addrspace(1)* %v119.121, i64 8192
  %v119.123 = bitcast i8 addrspace(1)* %v119.122 to i8 addrspace(1)*
  %v119.124 = load i8, i8 addrspace(1)* %v119.123, align 1
  %v119 = bitcast i8 %v119.124 to i8
  %v124.125 = mul i64 %row, 56
  %v124.126 = getelementptr i8, i8 addrspace(1)* %in, i64 %v124.125
  %v124.127 = getelementptr i8, i8 addrspace(1)* %v124.126, i64 77824
  %v124.128 = bitcast i8 addrspace(1)* %v124.127 to <14 x i32> addrspace(1)*
  %v124.129 = load <14 x i32>, <14 x i32> addrspace(1)* %v124.128, align 4
  %v124 = bitcast <14 x i32> %v124.129 to <14 x i32>
  %v125.126 = mul i64 %row, 4
  %v125.127 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.126
  %v125.128 = getelementptr i8, i8 addrspace(1)* %v125.127, i64 180224
  %v125.129 = bitcast i8 addrspace(1)* %v125.128 to float addrspace(1)*
  %v125.130 = load float, float addrspace(1)* %v125.129, align 4
  %v125 = bitcast float %v125.130 to float
  %v132.133 = mul i64 %row, 56
  %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
  %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 86016
  %v132.136 = bitcast i8 addrspace(1)* %v132.135 to <14 x i32> addrspace(1)*
  %v132.137 = load <14 x i32>, <14 x i32> addrspace(1)* %v132.136, align 4
  %v132 = bitcast <14 x i32> %v132.137 to <14 x i32>
  %v133.134 = mul i64 %row, 56
  %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
  %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 90112
  %v133.137 = bitcast i8 addrspace(1)* %v133.136 to <14 x i32> addrspace(1)*
  %v133.138 = load <14 x i32>, <14 x i32> addrspace(1)* %v133.137, align 4
  %v133 = bitcast <14 x i32> %v133.138 to <14 x i32>
  %v134.135 = mul i64 %row, 56
  %v134.136 = getelementptr i8, i8 addrspace(1)* %in, i64 %v134.135
  %v134.137 = getelementptr i8, i8 addrspace(1)* %v134.136, i64 192512
  %v134.138 = bitcast i8 addrspace(1)* %v134.137 to <14 x float> addrspace(1)*
  %v134.139 = load <14 x float>, <14 x float> addrspace(1)* %v134.138, align 4
  %v134 = bitcast <14 x float> %v134.139 to <14 x float>
  %v135 = mul i64 %row, 14
  %v136 = getelementptr i8, i8 addrspace(1)* %in, i64 %v135
  %v137 = getelementptr i8, i8 addrspace(1)* %v136, i64 242
  %v138 = bitcast i8 addrspace(1)* %v137 to <14 x i8> addrspace(1)*
  %v139 = load <14 x i8>, <14 x i8> addrspace(1)* %v138, align 1
  %v140 = icmp sgt <14 x i8> %v139, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v141 = select <14 x i1> %v140, <14 x float> %v134, <14 x float> %v134
  br i1 %v75, label %on142, label %off143
off143:
  %v145.146 = mul i64 %row, 14
  %v145.147 = getelementptr i8, i8 addrspace(1)* %in, i64 %v145.146
  %v145.148 = getelementptr i8, i8 addrspace(1)* %v145.147, i64 8192
  %v145.149 = bitcast i8 addrspace(1)* %v145.148 to <14 x i8> addrspace(1)*
  %v145.150 = load <14 x i8>, <14 x i8> addrspace(1)* %v145.149, align 1
  %v145.151 = icmp sgt <14 x i8> %v145.150, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v145 = bitcast <14 x i1> %v145.151 to <14 x i1>
  %v146.147 = mul i64 %row, 1
  %v146.148 = getelementptr i8, i8 addrspace(1)* %in, i64 %v146.147
  %v146.149 = getelementptr i8, i8 addrspace(1)* %v146.148, i64 12288
  %v146.150 = bitcast i8 addrspace(1)* %v146.149 to i8 addrspace(1)*
  %v146.151 = load i8, i8 addrspace(1)* %v146.150, align 1
  %v146.152 = icmp sgt i8 %v146.151, 2
  %v146 = bitcast i1 %v146.152 to i1
  %v147 = mul i64 %row, 56
  %v148 = getelementptr i8, i8 addrspace(1)* %in, i64 %v147
  %v149 = getelementptr i8, i8 addrspace(1)* %v148, i64 172720
  %v150 = bitcast i8 addrspace(1)* %v149 to <14 x float> addrspace(1)*
  %v151 = load <14 x float>, <14 x float> addrspace(1)* %v150, align 4
  %v152 = mul i64 %row, 8
  %v153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v152
  %v154 = getelementptr i8, i8 addrspace(1)* %v153, i64 4454
  %v155 = bitcast i8 addrspace(1)* %v154 to <8 x i8> addrspace(1)*
  %v156 = load <8 x i8>, <8 x i8> addrspace(1)* %v155, align 1
  br label %join144
on142:
  %v157 = call <14 x float> @llvm.sqrt.v14f32(<14 x float> %v141)
  br label %join144
join144:
  %v158 = phi <14 x float> [%v151, %off143], [%v157, %on142]
  %v159 = phi <14 x float> [%v141, %off143], [%v134, %on142]
  %v160 = phi <8 x i8> [%v156, %off143], [<i8 -128, i8 -128, i8 -128, i8 -128, i8 -128, i8 -128, i8 -128, i8 -128>, %on142]
  %v164.165 = mul i64 %row, 1
  %v164.166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.165
  %v164.167 = getelementptr i8, i8 addrspace(1)* %v164.166, i64 20480
  %v164.168 = bitcast i8 addrspace(1)* %v164.167 to i8 addrspace(1)*
  %v164.169 = load i8, i8 addrspace(1)* %v164.168, align 1
  %v164 = bitcast i8 %v164.169 to i8
  %v165.166 = mul i64 %row, 8
  %v165.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.166
  %v165.168 = getelementptr i8, i8 addrspace(1)* %v165.167, i64 24576
  %v165.169 = bitcast i8 addrspace(1)* %v165.168 to <8 x i8> addrspace(1)*
  %v165.170 = load <8 x i8>, <8 x i8> addrspace(1)* %v165.169, align 1
  %v165.171 = icmp sgt <8 x i8> %v165.170, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v165 = bitcast <8 x i1> %v165.171 to <8 x i1>
  %v169.170 = mul i64 %row, 8
  %v169.171 = getelementptr i8, i8 addrspace(1)* %in, i64 %v169.170
  %v169.172 = getelementptr i8, i8 addrspace(1)* %v169.171, i64 28672
  %v169.173 = bitcast i8 addrspace(1)* %v169.172 to <8 x i8> addrspace(1)*
  %v169.174 = load <8 x i8>, <8 x i8> addrspace(1)* %v169.173, align 1
  %v169 = bitcast <8 x i8> %v169.174 to <8 x i8>
  %v170.171 = mul i64 %row, 8
  %v170.172 = getelementptr i8, i8 addrspace(1)* %in, i64 %v170.171
  %v170.173 = getelementptr i8, i8 addrspace(1)* %v170.172, i64 0
  %v170.174 = bitcast i8 addrspace(1)* %v170.173 to <8 x i8> addrspace(1)*
  %v170.175 = load <8 x i8>, <8 x i8> addrspace(1)* %v170.174, align 1
  %v170 = bitcast <8 x i8> %v170.175 to <8 x i8>
  %v191 = mul i64 %row, 56
  %v192 = getelementptr i8, i8 addrspace(1)* %out, i64 %v191
  %v193 = getelementptr i8, i8 addrspace(1)* %v192, i64 0
  %v194 = bitcast i8 addrspace(1)* %v193 to <14 x float> addrspace(1)*
  store <14 x float> %v158, <14 x float> addrspace(1)* %v194, align 4
  %v195 = mul i64 %row, 56
  %v196 = getelementptr i8, i8 addrspace(1)* %out, i64 %v195
  %v197 = getelementptr i8, i8 addrspace(1)* %v196, i64 4096
  %v198 = bitcast i8 addrspace(1)* %v197 to <14 x float> addrspace(1)*
  store <14 x float> %v159, <14 x float> addrspace(1)* %v198, align 4
  ret void
}

;? ; rows: 16
;? ; result: 14 float %v262
;? ; result: 14 float %v263
;? declare i64 @_Z13get_global_idj(i32)
;? @variable265 = internal constant [4 x i8] [i8 -128, i8 1, i8 0, i8 -128]
;? declare <14 x float> @llvm.fabs.v14f32(<14 x float>)
;? declare <14 x float> @llvm.sqrt.v14f32(<14 x float>)
;? declare <8 x float> @llvm.fabs.v8f32(<8 x float>)
;? declare <8 x float> @llvm.fma.v8f32(<8 x float>, <8 x float>, <8 x float>)
;? declare <8 x i8> @llvm.abs.v8i8(<8 x i8>, i1)
;? declare float @llvm.fabs.f32(float)
;? declare i1 @llvm.vector.reduce.or.v14i1(<14 x i1>)
;? declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
;? declare i32 @llvm.vector.reduce.umax.v15i32(<15 x i32>)
;? declare i8 @llvm.umax.i8(i8, i8)
;? declare void @llvm.masked.scatter.v8f32.v8p1f32(<8 x float>, <8 x float addrspace(1)*>, i32, <8 x i1>)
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
;?   %offset = add i64 %own, 8192
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v16.37 = mul i64 %row, 32
;?   %v16.38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v16.37
;?   %v16.39 = getelementptr i8, i8 addrspace(1)* %v16.38, i64 163840
;?   %v16.40 = bitcast i8 addrspace(1)* %v16.39 to <8 x float> addrspace(1)*
;?   %v16.41 = load <8 x float>, <8 x float> addrspace(1)* %v16.40, align 4
;?   %v16 = bitcast <8 x float> %v16.41 to <8 x float>
;?   %v37.38 = mul i64 %row, 4
;?   %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
;?   %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 167936
;?   %v37.41 = bitcast i8 addrspace(1)* %v37.40 to float addrspace(1)*
;?   %v37.42 = load float, float addrspace(1)* %v37.41, align 4
;?   %v37 = bitcast float %v37.42 to float
;?   %v38.47 = mul i64 %row, 1
;?   %v38.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v38.47
;?   %v38.49 = getelementptr i8, i8 addrspace(1)* %v38.48, i64 8192
;?   %v38.50 = bitcast i8 addrspace(1)* %v38.49 to i8 addrspace(1)*
;?   %v38.51 = load i8, i8 addrspace(1)* %v38.50, align 1
;?   %v38.52 = icmp sgt i8 %v38.51, 2
;?   %v38 = bitcast i1 %v38.52 to i1
;?   %v47.60 = mul i64 %row, 4
;?   %v47.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47.60
;?   %v47.62 = getelementptr i8, i8 addrspace(1)* %v47.61, i64 176128
;?   %v47.63 = bitcast i8 addrspace(1)* %v47.62 to float addrspace(1)*
;?   %v47.64 = load float, float addrspace(1)* %v47.63, align 4
;?   %v47 = bitcast float %v47.64 to float
;?   %v60.61 = mul i64 %row, 1
;?   %v60.62 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.61
;?   %v60.63 = getelementptr i8, i8 addrspace(1)* %v60.62, i64 16384
;?   %v60.64 = bitcast i8 addrspace(1)* %v60.63 to i8 addrspace(1)*
;?   %v60.65 = load i8, i8 addrspace(1)* %v60.64, align 1
;?   %v60 = bitcast i8 %v60.65 to i8
;?   %v118.121 = mul i64 %row, 60
;?   %v118.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v118.121
;?   %v118.123 = getelementptr i8, i8 addrspace(1)* %v118.122, i64 86016
;?   %v118.124 = bitcast i8 addrspace(1)* %v118.123 to <15 x i32> addrspace(1)*
;?   %v118.125 = load <15 x i32>, <15 x i32> addrspace(1)* %v118.124, align 4
;?   %v118 = bitcast <15 x i32> %v118.125 to <15 x i32>
;?   %v119.121 = mul i64 %row, 1
;?   %v119.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v119.121
;?   %v119.123 = getelementptr i8, i8 addrspace(1)* %v119.122, i64 24576
;?   %v119.124 = bitcast i8 addrspace(1)* %v119.123 to i8 addrspace(1)*
;?   %v119.125 = load i8, i8 addrspace(1)* %v119.124, align 1
;?   %v119 = bitcast i8 %v119.125 to i8
;?   %v120.121 = mul i64 %row, 1
;?   %v120.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v120.121
;?   %v120.123 = getelementptr i8, i8 addrspace(1)* %v120.122, i64 28672
;?   %v120.124 = bitcast i8 addrspace(1)* %v120.123 to i8 addrspace(1)*
;?   %v120.125 = load i8, i8 addrspace(1)* %v120.124, align 1
;?   %v120 = bitcast i8 %v120.125 to i8
;?   %v127.128 = mul i64 %row, 1
;?   %v127.129 = getelementptr i8, i8 addrspace(1)* %in, i64 %v127.128
;?   %v127.130 = getelementptr i8, i8 addrspace(1)* %v127.129, i64 12288
;?   %v127.131 = bitcast i8 addrspace(1)* %v127.130 to i8 addrspace(1)*
;?   %v127.132 = load i8, i8 addrspace(1)* %v127.131, align 1
;?   %v127.133 = icmp sgt i8 %v127.132, 2
;?   %v127 = bitcast i1 %v127.133 to i1
;?   %v134.135 = mul i64 %row, 1
;?   %v134.136 = getelementptr i8, i8 addrspace(1)* %in, i64 %v134.135
;?   %v134.137 = getelementptr i8, i8 addrspace(1)* %v134.136, i64 16384
;?   %v134.138 = bitcast i8 addrspace(1)* %v134.137 to i8 addrspace(1)*
;?   %v134.139 = load i8, i8 addrspace(1)* %v134.138, align 1
;?   %v134 = bitcast i8 %v134.139 to i8
;?   %v135.136 = mul i64 %row, 60
;?   %v135.137 = getelementptr i8, i8 addrspace(1)* %in, i64 %v135.136
;?   %v135.138 = getelementptr i8, i8 addrspace(1)* %v135.137, i64 53248
;?   %v135.139 = bitcast i8 addrspace(1)* %v135.138 to <30 x i16> addrspace(1)*
;?   %v135.140 = load <30 x i16>, <30 x i16> addrspace(1)* %v135.139, align 2
;?   %v135 = bitcast <30 x i16> %v135.140 to <30 x i16>
;?   %v144.145 = mul i64 %row, 1
;?   %v144.146 = getelementptr i8, i8 addrspace(1)* %in, i64 %v144.145
;?   %v144.147 = getelementptr i8, i8 addrspace(1)* %v144.146, i64 24576
;?   %v144.148 = bitcast i8 addrspace(1)* %v144.147 to i8 addrspace(1)*
;?   %v144.149 = load i8, i8 addrspace(1)* %v144.148, align 1
;?   %v144 = bitcast i8 %v144.149 to i8
;?   %v151.152 = mul i64 %row, 16
;?   %v151.153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v151.152
;?   %v151.154 = getelementptr i8, i8 addrspace(1)* %v151.153, i64 61440
;?   %v151.155 = bitcast i8 addrspace(1)* %v151.154 to <8 x i16> addrspace(1)*
;?   %v151.156 = load <8 x i16>, <8 x i16> addrspace(1)* %v151.155, align 2
;?   %v151 = bitcast <8 x i16> %v151.156 to <8 x i16>
;?   %v159.160 = mul i64 %row, 60
;?   %v159.161 = getelementptr i8, i8 addrspace(1)* %in, i64 %v159.160
;?   %v159.162 = getelementptr i8, i8 addrspace(1)* %v159.161, i64 65536
;?   %v159.163 = bitcast i8 addrspace(1)* %v159.162 to <15 x i32> addrspace(1)*
;?   %v159.164 = load <15 x i32>, <15 x i32> addrspace(1)* %v159.163, align 4
;?   %v159 = bitcast <15 x i32> %v159.164 to <15 x i32>
;?   %v165.166 = mul i64 %row, 4
;?   %v165.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.166
;?   %v165.168 = getelementptr i8, i8 addrspace(1)* %v165.167, i64 69632
;?   %v165.169 = bitcast i8 addrspace(1)* %v165.168 to i32 addrspace(1)*
;?   %v165.170 = load i32, i32 addrspace(1)* %v165.169, align 4
;?   %v165 = bitcast i32 %v165.170 to i32
;?   %v171.172 = mul i64 %row, 1
;?   %v171.173 = getelementptr i8, i8 addrspace(1)* %in, i64 %v171.172
;?   %v171.174 = getelementptr i8, i8 addrspace(1)* %v171.173, i64 8192
;?   %v171.175 = bitcast i8 addrspace(1)* %v171.174 to i8 addrspace(1)*
;?   %v171.176 = load i8, i8 addrspace(1)* %v171.175, align 1
;?   %v171 = bitcast i8 %v171.176 to i8
;?   %v176.177 = mul i64 %row, 56
;?   %v176.178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v176.177
;?   %v176.179 = getelementptr i8, i8 addrspace(1)* %v176.178, i64 77824
;?   %v176.180 = bitcast i8 addrspace(1)* %v176.179 to <14 x i32> addrspace(1)*
;?   %v176.181 = load <14 x i32>, <14 x i32> addrspace(1)* %v176.180, align 4
;?   %v176 = bitcast <14 x i32> %v176.181 to <14 x i32>
;?   %v177.182 = mul i64 %row, 4
;?   %v177.183 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177.182
;?   %v177.184 = getelementptr i8, i8 addrspace(1)* %v177.183, i64 180224
;?   %v177.185 = bitcast i8 addrspace(1)* %v177.184 to float addrspace(1)*
;?   %v177.186 = load float, float addrspace(1)* %v177.185, align 4
;?   %v177 = bitcast float %v177.186 to float
;?   %v188.189 = mul i64 %row, 56
;?   %v188.190 = getelementptr i8, i8 addrspace(1)* %in, i64 %v188.189
;?   %v188.191 = getelementptr i8, i8 addrspace(1)* %v188.190, i64 86016
;?   %v188.192 = bitcast i8 addrspace(1)* %v188.191 to <14 x i32> addrspace(1)*
;?   %v188.193 = load <14 x i32>, <14 x i32> addrspace(1)* %v188.192, align 4
;?   %v188 = bitcast <14 x i32> %v188.193 to <14 x i32>
;?   %v189.190 = mul i64 %row, 56
;?   %v189.191 = getelementptr i8, i8 addrspace(1)* %in, i64 %v189.190
;?   %v189.192 = getelementptr i8, i8 addrspace(1)* %v189.191, i64 90112
;?   %v189.193 = bitcast i8 addrspace(1)* %v189.192 to <14 x i32> addrspace(1)*
;?   %v189.194 = load <14 x i32>, <14 x i32> addrspace(1)* %v189.193, align 4
;?   %v189 = bitcast <14 x i32> %v189.194 to <14 x i32>
;?   %v190.196 = mul i64 %row, 56
;?   %v190.197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v190.196
;?   %v190.198 = getelementptr i8, i8 addrspace(1)* %v190.197, i64 192512
;?   %v190.199 = bitcast i8 addrspace(1)* %v190.198 to <14 x float> addrspace(1)*
;?   %v190.200 = load <14 x float>, <14 x float> addrspace(1)* %v190.199, align 4
;?   %v190 = bitcast <14 x float> %v190.200 to <14 x float>
;?   %v196 = mul i64 %row, 14
;?   %v197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v196
;?   %v198 = getelementptr i8, i8 addrspace(1)* %v197, i64 242
;?   %v199 = bitcast i8 addrspace(1)* %v198 to <14 x i8> addrspace(1)*
;?   %v200 = load <14 x i8>, <14 x i8> addrspace(1)* %v199, align 1
;?   %v201 = icmp sgt <14 x i8> %v200, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v202 = select <14 x i1> %v201, <14 x float> %v190, <14 x float> %v190
;?   %v203 = call <14 x float> @llvm.fabs.v14f32(<14 x float> %v190)
;?   %v204 = fcmp ole <14 x float> %v203, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v205 = fcmp one <14 x float> %v203, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v206 = and <14 x i1> %v204, %v205
;?   %v207 = call i1 @llvm.vector.reduce.or.v14i1(<14 x i1> %v206)
;?   call void @note(i1 %v207, i8 2)
;?   %v208 = call <14 x float> @llvm.fabs.v14f32(<14 x float> %v190)
;?   %v209 = fcmp ole <14 x float> %v208, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v210 = fcmp one <14 x float> %v208, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v211 = and <14 x i1> %v209, %v210
;?   %v212 = call i1 @llvm.vector.reduce.or.v14i1(<14 x i1> %v211)
;?   call void @note(i1 %v212, i8 2)
;?   %v213 = call <14 x float> @llvm.fabs.v14f32(<14 x float> %v202)
;?   %v214 = fcmp ole <14 x float> %v213, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v215 = fcmp one <14 x float> %v213, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v216 = and <14 x i1> %v214, %v215
;?   %v217 = call i1 @llvm.vector.reduce.or.v14i1(<14 x i1> %v216)
;?   call void @note(i1 %v217, i8 2)
;?   br i1 %v127, label %on218, label %off219
;? off219:
;?   %v221.232 = mul i64 %row, 14
;?   %v221.233 = getelementptr i8, i8 addrspace(1)* %in, i64 %v221.232
;?   %v221.234 = getelementptr i8, i8 addrspace(1)* %v221.233, i64 8192
;?   %v221.235 = bitcast i8 addrspace(1)* %v221.234 to <14 x i8> addrspace(1)*
;?   %v221.236 = load <14 x i8>, <14 x i8> addrspace(1)* %v221.235, align 1
;?   %v221.237 = icmp sgt <14 x i8> %v221.236, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v221 = bitcast <14 x i1> %v221.237 to <14 x i1>
;?   %v232.241 = mul i64 %row, 1
;?   %v232.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v232.241
;?   %v232.243 = getelementptr i8, i8 addrspace(1)* %v232.242, i64 12288
;?   %v232.244 = bitcast i8 addrspace(1)* %v232.243 to i8 addrspace(1)*
;?   %v232.245 = load i8, i8 addrspace(1)* %v232.244, align 1
;?   %v232.246 = icmp sgt i8 %v232.245, 2
;?   %v232 = bitcast i1 %v232.246 to i1
;?   %v241 = mul i64 %row, 56
;?   %v242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v241
;?   %v243 = getelementptr i8, i8 addrspace(1)* %v242, i64 172720
;?   %v244 = bitcast i8 addrspace(1)* %v243 to <14 x float> addrspace(1)*
;?   %v245 = load <14 x float>, <14 x float> addrspace(1)* %v244, align 4
;?   %v246 = mul i64 %row, 8
;?   %v247 = getelementptr i8, i8 addrspace(1)* %in, i64 %v246
;?   %v248 = getelementptr i8, i8 addrspace(1)* %v247, i64 4454
;?   %v249 = bitcast i8 addrspace(1)* %v248 to <8 x i8> addrspace(1)*
;?   %v250 = load <8 x i8>, <8 x i8> addrspace(1)* %v249, align 1
;?   br label %join220
;? on218:
;?   %v251 = call <14 x float> @llvm.sqrt.v14f32(<14 x float> %v202)
;?   %v252 = call <14 x float> @llvm.fabs.v14f32(<14 x float> %v202)
;?   %v253 = fcmp ole <14 x float> %v252, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v254 = fcmp one <14 x float> %v252, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v255 = and <14 x i1> %v253, %v254
;?   %v256 = call i1 @llvm.vector.reduce.or.v14i1(<14 x i1> %v255)
;?   call void @note(i1 %v256, i8 2)
;?   %v257 = call <14 x float> @llvm.fabs.v14f32(<14 x float> %v251)
;?   %v258 = fcmp ole <14 x float> %v257, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v259 = fcmp one <14 x float> %v257, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v260 = and <14 x i1> %v258, %v259
;?   %v261 = call i1 @llvm.vector.reduce.or.v14i1(<14 x i1> %v260)
;?   call void @note(i1 %v261, i8 2)
;?   br label %join220
;? join220:
;?   %v262 = phi <14 x float> [%v245, %off219], [%v251, %on218]
;?   %v263 = phi <14 x float> [%v202, %off219], [%v190, %on218]
;?   %v264 = phi <8 x i8> [%v250, %off219], [<i8 -128, i8 -128, i8 -128, i8 -128, i8 -128, i8 -128, i8 -128, i8 -128>, %on218]
;?   %v268.269 = mul i64 %row, 1
;?   %v268.270 = getelementptr i8, i8 addrspace(1)* %in, i64 %v268.269
;?   %v268.271 = getelementptr i8, i8 addrspace(1)* %v268.270, i64 20480
;?   %v268.272 = bitcast i8 addrspace(1)* %v268.271 to i8 addrspace(1)*
;?   %v268.273 = load i8, i8 addrspace(1)* %v268.272, align 1
;?   %v268 = bitcast i8 %v268.273 to i8
;?   %v269.270 = mul i64 %row, 8
;?   %v269.271 = getelementptr i8, i8 addrspace(1)* %in, i64 %v269.270
;?   %v269.272 = getelementptr i8, i8 addrspace(1)* %v269.271, i64 24576
;?   %v269.273 = bitcast i8 addrspace(1)* %v269.272 to <8 x i8> addrspace(1)*
;?   %v269.274 = load <8 x i8>, <8 x i8> addrspace(1)* %v269.273, align 1
;?   %v269.275 = icmp sgt <8 x i8> %v269.274, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v269 = bitcast <8 x i1> %v269.275 to <8 x i1>
;?   %v273.274 = mul i64 %row, 8
;?   %v273.275 = getelementptr i8, i8 addrspace(1)* %in, i64 %v273.274
;?   %v273.276 = getelementptr i8, i8 addrspace(1)* %v273.275, i64 28672
;?   %v273.277 = bitcast i8 addrspace(1)* %v273.276 to <8 x i8> addrspace(1)*
;?   %v273.278 = load <8 x i8>, <8 x i8> addrspace(1)* %v273.277, align 1
;?   %v273 = bitcast <8 x i8> %v273.278 to <8 x i8>
;?   %v274.275 = mul i64 %row, 8
;?   %v274.276 = getelementptr i8, i8 addrspace(1)* %in, i64 %v274.275
;?   %v274.277 = getelementptr i8, i8 addrspace(1)* %v274.276, i64 0
;?   %v274.278 = bitcast i8 addrspace(1)* %v274.277 to <8 x i8> addrspace(1)*
;?   %v274.279 = load <8 x i8>, <8 x i8> addrspace(1)* %v274.278, align 1
;?   %v274 = bitcast <8 x i8> %v274.279 to <8 x i8>
;?   %v295 = mul i64 %row, 56
;?   %v296 = getelementptr i8, i8 addrspace(1)* %out, i64 %v295
;?   %v297 = getelementptr i8, i8 addrspace(1)* %v296, i64 0
;?   %v298 = bitcast i8 addrspace(1)* %v297 to <14 x float> addrspace(1)*
;?   store <14 x float> %v262, <14 x float> addrspace(1)* %v298, align 4
;?   %v299 = mul i64 %row, 56
;?   %v300 = getelementptr i8, i8 addrspace(1)* %out, i64 %v299
;?   %v301 = getelementptr i8, i8 addrspace(1)* %v300, i64 4096
;?   %v302 = bitcast i8 addrspace(1)* %v301 to <14 x float> addrspace(1)*
;?   store <14 x float> %v263, <14 x float> addrspace(1)* %v302, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

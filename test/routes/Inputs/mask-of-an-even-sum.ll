; tgl: error: cannot build the kernel "f": ocloc aborts
; rows: 16
; result: 23 i64 a cell
; result: 8 i32 a cell
; result: 23 i64 a masked write of %v156
declare i64 @_Z13get_global_idj(i32)
@local168 = internal addrspace(3) global [16 x [2 x <8 x i32>]] undef
@local20 = internal addrspace(3) global [16 x [1 x <8 x i64>]] undef
declare <23 x i32> @llvm.abs.v23i32(<23 x i32>, i1)
declare <23 x i32> @llvm.umax.v23i32(<23 x i32>, <23 x i32>)
declare <23 x i64> @llvm.abs.v23i64(<23 x i64>, i1)
declare <23 x i64> @llvm.smax.v23i64(<23 x i64>, <23 x i64>)
declare <23 x i64> @llvm.smin.v23i64(<23 x i64>, <23 x i64>)
declare <23 x i64> @llvm.ssub.sat.v23i64(<23 x i64>, <23 x i64>)
declare <23 x i64> @llvm.umin.v23i64(<23 x i64>, <23 x i64>)
declare i32 @llvm.vector.reduce.smax.v8i32(<8 x i32>)
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.vector.reduce.or.v23i64(<23 x i64>)
declare void @llvm.masked.scatter.v23i64.v23p1i64(<23 x i64>, <23 x i64 addrspace(1)*>, i32, <23 x i1>)
declare void @llvm.masked.store.v23i32.p1v23i32(<23 x i32>, <23 x i32> addrspace(1)*, i32, <23 x i1>)
declare void @llvm.masked.store.v23i64.p1v23i64(<23 x i64>, <23 x i64> addrspace(1)*, i32, <23 x i1>)
declare void @llvm.masked.store.v8i32.p1v8i32(<8 x i32>, <8 x i32> addrspace(1)*, i32, <8 x i1>)
define internal {<8 x i64>, <8 x i64>} @helper56(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i32, i32}* byval({i32, i32}) %given)  {
entry:
  %v57 = load {i32, i32}, {i32, i32}* %given
  store {i32, i32} zeroinitializer, {i32, i32}* %given
  %v58 = extractvalue {i32, i32} %v57, 0
  %v59 = extractvalue {i32, i32} %v57, 1
  %v108.110 = mul i64 %row, 4
  %v108.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v108.110
  %v108.112 = getelementptr i8, i8 addrspace(1)* %v108.111, i64 90112
  %v108.113 = bitcast i8 addrspace(1)* %v108.112 to i32 addrspace(1)*
  %v108.114 = load i32, i32 addrspace(1)* %v108.113, align 4
  %v108 = bitcast i32 %v108.114 to i32
  %v109.110 = mul i64 %row, 64
  %v109.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.110
  %v109.112 = getelementptr i8, i8 addrspace(1)* %v109.111, i64 126976
  %v109.113 = bitcast i8 addrspace(1)* %v109.112 to <8 x i64> addrspace(1)*
  %v109.114 = load <8 x i64>, <8 x i64> addrspace(1)* %v109.113, align 8
  %v109 = bitcast <8 x i64> %v109.114 to <8 x i64>
  %v115.116 = mul i64 %row, 32
  %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
  %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 81920
  %v115.119 = bitcast i8 addrspace(1)* %v115.118 to <8 x i32> addrspace(1)*
  %v115.120 = load <8 x i32>, <8 x i32> addrspace(1)* %v115.119, align 4
  %v115 = bitcast <8 x i32> %v115.120 to <8 x i32>
  %v116.117 = mul i64 %row, 1
  %v116.118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v116.117
  %v116.119 = getelementptr i8, i8 addrspace(1)* %v116.118, i64 20480
  %v116.120 = bitcast i8 addrspace(1)* %v116.119 to i8 addrspace(1)*
  %v116.121 = load i8, i8 addrspace(1)* %v116.120, align 1
  %v116.122 = icmp sgt i8 %v116.121, 2
  %v116 = bitcast i1 %v116.122 to i1
  %v117.118 = mul i64 %row, 4
  %v117.119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117.118
  %v117.120 = getelementptr i8, i8 addrspace(1)* %v117.119, i64 90112
  %v117.121 = bitcast i8 addrspace(1)* %v117.120 to i32 addrspace(1)*
  %v117.122 = load i32, i32 addrspace(1)* %v117.121, align 4
  %v117 = bitcast i32 %v117.122 to i32
  %v118 = insertvalue {<8 x i64>, <8 x i64>} undef, <8 x i64> %v109, 0
  %v119 = insertvalue {<8 x i64>, <8 x i64>} %v118, <8 x i64> %v109, 1
  ret {<8 x i64>, <8 x i64>} %v119
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 184
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <23 x i64> addrspace(1)*
  %v5 = mul i64 %row, 32
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i32> addrspace(1)*
  %v19.20 = mul i64 %row, 32
  %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
  %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 65536
  %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <8 x i32> addrspace(1)*
  %v19.24 = load <8 x i32>, <8 x i32> addrspace(1)* %v19.23, align 4
  %v19 = bitcast <8 x i32> %v19.24 to <8 x i32>
  %v29.30 = mul i64 %row, 64
  %v29.31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29.30
  %v29.32 = getelementptr i8, i8 addrspace(1)* %v29.31, i64 102400
  %v29.33 = bitcast i8 addrspace(1)* %v29.32 to <8 x i64> addrspace(1)*
  %v29.34 = load <8 x i64>, <8 x i64> addrspace(1)* %v29.33, align 8
  %v29 = bitcast <8 x i64> %v29.34 to <8 x i64>
  %v45.46 = mul i64 %row, 32
  %v45.47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45.46
  %v45.48 = getelementptr i8, i8 addrspace(1)* %v45.47, i64 77824
  %v45.49 = bitcast i8 addrspace(1)* %v45.48 to <8 x i32> addrspace(1)*
  %v45.50 = load <8 x i32>, <8 x i32> addrspace(1)* %v45.49, align 4
  %v45 = bitcast <8 x i32> %v45.50 to <8 x i32>
  %v124.129 = mul i64 %row, 64
  %v124.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v124.129
  %v124.131 = getelementptr i8, i8 addrspace(1)* %v124.130, i64 114688
  %v124.132 = bitcast i8 addrspace(1)* %v124.131 to <8 x i64> addrspace(1)*
  %v124.133 = load <8 x i64>, <8 x i64> addrspace(1)* %v124.132, align 8
  %v124 = bitcast <8 x i64> %v124.133 to <8 x i64>
  %v125.129 = mul i64 %row, 64
  %v125.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.129
  %v125.131 = getelementptr i8, i8 addrspace(1)* %v125.130, i64 118784
  %v125.132 = bitcast i8 addrspace(1)* %v125.131 to <8 x i64> addrspace(1)*
  %v125.133 = load <8 x i64>, <8 x i64> addrspace(1)* %v125.132, align 8
  %v125 = bitcast <8 x i64> %v125.133 to <8 x i64>
  %v127.129 = mul i64 %row, 4
  %v127.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v127.129
  %v127.131 = getelementptr i8, i8 addrspace(1)* %v127.130, i64 90112
  %v127.132 = bitcast i8 addrspace(1)* %v127.131 to i32 addrspace(1)*
  %v127.133 = load i32, i32 addrspace(1)* %v127.132, align 4
  %v127 = bitcast i32 %v127.133 to i32
  %v133.139 = mul i64 %row, 184
  %v133.140 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.139
  %v133.141 = getelementptr i8, i8 addrspace(1)* %v133.140, i64 126976
  %v133.142 = bitcast i8 addrspace(1)* %v133.141 to <23 x i64> addrspace(1)*
  %v133.143 = load <23 x i64>, <23 x i64> addrspace(1)* %v133.142, align 8
  %v133 = bitcast <23 x i64> %v133.143 to <23 x i64>
  %v143.144 = mul i64 %row, 23
  %v143.145 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143.144
  %v143.146 = getelementptr i8, i8 addrspace(1)* %v143.145, i64 4096
  %v143.147 = bitcast i8 addrspace(1)* %v143.146 to <23 x i8> addrspace(1)*
  %v143.148 = load <23 x i8>, <23 x i8> addrspace(1)* %v143.147, align 1
  %v143.149 = icmp sgt <23 x i8> %v143.148, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v143 = bitcast <23 x i1> %v143.149 to <23 x i1>
  %v149.150 = mul i64 %row, 92
  %v149.151 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149.150
  %v149.152 = getelementptr i8, i8 addrspace(1)* %v149.151, i64 73728
  %v149.153 = bitcast i8 addrspace(1)* %v149.152 to <23 x i32> addrspace(1)*
  %v149.154 = load <23 x i32>, <23 x i32> addrspace(1)* %v149.153, align 4
  %v149 = bitcast <23 x i32> %v149.154 to <23 x i32>
  %v150.151 = mul i64 %row, 184
  %v150.152 = getelementptr i8, i8 addrspace(1)* %in, i64 %v150.151
  %v150.153 = getelementptr i8, i8 addrspace(1)* %v150.152, i64 110592
  %v150.154 = bitcast i8 addrspace(1)* %v150.153 to <23 x i64> addrspace(1)*
  %v150.155 = load <23 x i64>, <23 x i64> addrspace(1)* %v150.154, align 8
  %v150 = bitcast <23 x i64> %v150.155 to <23 x i64>
  %v156.157 = mul i64 %row, 184
  %v156.158 = getelementptr i8, i8 addrspace(1)* %in, i64 %v156.157
  %v156.159 = getelementptr i8, i8 addrspace(1)* %v156.158, i64 114688
  %v156.160 = bitcast i8 addrspace(1)* %v156.159 to <23 x i64> addrspace(1)*
  %v156.161 = load <23 x i64>, <23 x i64> addrspace(1)* %v156.160, align 8
  %v156 = bitcast <23 x i64> %v156.161 to <23 x i64>
  %v157.158 = mul i64 %row, 184
  %v157.159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v157.158
  %v157.160 = getelementptr i8, i8 addrspace(1)* %v157.159, i64 118784
  %v157.161 = bitcast i8 addrspace(1)* %v157.160 to <23 x i64> addrspace(1)*
  %v157.162 = load <23 x i64>, <23 x i64> addrspace(1)* %v157.161, align 8
  %v157 = bitcast <23 x i64> %v157.162 to <23 x i64>
  %v158 = zext i32 %v127 to i64
  %v159 = urem i64 %v158, 5
  %v160 = trunc i64 %v159 to i16
  switch i16 %v160, label %default165 [ i16 0, label %case161 i16 1, label %case162 i16 2, label %case163 i16 3, label %case164 i16 4, label %case161 ]
case161:
  %v167.168 = mul i64 %row, 184
  %v167.169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v167.168
  %v167.170 = getelementptr i8, i8 addrspace(1)* %v167.169, i64 126976
  %v167.171 = bitcast i8 addrspace(1)* %v167.170 to <23 x i64> addrspace(1)*
  %v167.172 = load <23 x i64>, <23 x i64> addrspace(1)* %v167.171, align 8
  %v167 = bitcast <23 x i64> %v167.172 to <23 x i64>
  %v174.175 = mul i64 %row, 32
  %v174.176 = getelementptr i8, i8 addrspace(1)* %in, i64 %v174.175
  %v174.177 = getelementptr i8, i8 addrspace(1)* %v174.176, i64 65536
  %v174.178 = bitcast i8 addrspace(1)* %v174.177 to <8 x i32> addrspace(1)*
  %v174.179 = load <8 x i32>, <8 x i32> addrspace(1)* %v174.178, align 4
  %v174 = bitcast <8 x i32> %v174.179 to <8 x i32>
  %v180.181 = mul i64 %row, 184
  %v180.182 = getelementptr i8, i8 addrspace(1)* %in, i64 %v180.181
  %v180.183 = getelementptr i8, i8 addrspace(1)* %v180.182, i64 102400
  %v180.184 = bitcast i8 addrspace(1)* %v180.183 to <23 x i64> addrspace(1)*
  %v180.185 = load <23 x i64>, <23 x i64> addrspace(1)* %v180.184, align 8
  %v180 = bitcast <23 x i64> %v180.185 to <23 x i64>
  %v201.202 = mul i64 %row, 32
  %v201.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201.202
  %v201.204 = getelementptr i8, i8 addrspace(1)* %v201.203, i64 73728
  %v201.205 = bitcast i8 addrspace(1)* %v201.204 to <8 x i32> addrspace(1)*
  %v201.206 = load <8 x i32>, <8 x i32> addrspace(1)* %v201.205, align 4
  %v201 = bitcast <8 x i32> %v201.206 to <8 x i32>
  %v202.203 = mul i64 %row, 8
  %v202.204 = getelementptr i8, i8 addrspace(1)* %in, i64 %v202.203
  %v202.205 = getelementptr i8, i8 addrspace(1)* %v202.204, i64 98304
  %v202.206 = bitcast i8 addrspace(1)* %v202.205 to i64 addrspace(1)*
  %v202.207 = load i64, i64 addrspace(1)* %v202.206, align 8
  %v202 = bitcast i64 %v202.207 to i64
  %v203 = mul i64 %row, 184
  %v204 = getelementptr i8, i8 addrspace(1)* %in, i64 %v203
  %v205 = getelementptr i8, i8 addrspace(1)* %v204, i64 111296
  %v206 = bitcast i8 addrspace(1)* %v205 to <23 x i64> addrspace(1)*
  %v207 = load <23 x i64>, <23 x i64> addrspace(1)* %v206, align 8
  br label %join166
case162:
  %v233.234 = mul i64 %row, 184
  %v233.235 = getelementptr i8, i8 addrspace(1)* %in, i64 %v233.234
  %v233.236 = getelementptr i8, i8 addrspace(1)* %v233.235, i64 102400
  %v233.237 = bitcast i8 addrspace(1)* %v233.236 to <23 x i64> addrspace(1)*
  %v233.238 = load <23 x i64>, <23 x i64> addrspace(1)* %v233.237, align 8
  %v233 = bitcast <23 x i64> %v233.238 to <23 x i64>
  br label %join166
case163:
  %v239.240 = mul i64 %row, 184
  %v239.241 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239.240
  %v239.242 = getelementptr i8, i8 addrspace(1)* %v239.241, i64 98304
  %v239.243 = bitcast i8 addrspace(1)* %v239.242 to <23 x i64> addrspace(1)*
  %v239.244 = load <23 x i64>, <23 x i64> addrspace(1)* %v239.243, align 8
  %v239 = bitcast <23 x i64> %v239.244 to <23 x i64>
  %v240.241 = mul i64 %row, 184
  %v240.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.241
  %v240.243 = getelementptr i8, i8 addrspace(1)* %v240.242, i64 102400
  %v240.244 = bitcast i8 addrspace(1)* %v240.243 to <23 x i64> addrspace(1)*
  %v240.245 = load <23 x i64>, <23 x i64> addrspace(1)* %v240.244, align 8
  %v240 = bitcast <23 x i64> %v240.245 to <23 x i64>
  %v241 = mul i64 %row, 184
  %v242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v241
  %v243 = getelementptr i8, i8 addrspace(1)* %v242, i64 115344
  %v244 = bitcast i8 addrspace(1)* %v243 to <23 x i64> addrspace(1)*
  %v245 = load <23 x i64>, <23 x i64> addrspace(1)* %v244, align 8
  br label %join166
case164:
  %v246 = add <23 x i32> %v149, %v149
  %v247 = mul i64 %row, 1
  %v248 = getelementptr i8, i8 addrspace(1)* %in, i64 %v247
  %v249 = getelementptr i8, i8 addrspace(1)* %v248, i64 24967
  %v250 = bitcast i8 addrspace(1)* %v249 to i8 addrspace(1)*
  %v251 = load i8, i8 addrspace(1)* %v250, align 1
  %v252 = icmp sgt i8 %v251, 2
  br i1 %v252, label %on253, label %off254
off254:
  %v256.257 = mul i64 %row, 92
  %v256.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v256.257
  %v256.259 = getelementptr i8, i8 addrspace(1)* %v256.258, i64 81920
  %v256.260 = bitcast i8 addrspace(1)* %v256.259 to <23 x i32> addrspace(1)*
  %v256.261 = load <23 x i32>, <23 x i32> addrspace(1)* %v256.260, align 4
  %v256 = bitcast <23 x i32> %v256.261 to <23 x i32>
  %v275.276 = mul i64 %row, 92
  %v275.277 = getelementptr i8, i8 addrspace(1)* %in, i64 %v275.276
  %v275.278 = getelementptr i8, i8 addrspace(1)* %v275.277, i64 94208
  %v275.279 = bitcast i8 addrspace(1)* %v275.278 to <23 x i32> addrspace(1)*
  %v275.280 = load <23 x i32>, <23 x i32> addrspace(1)* %v275.279, align 4
  %v275 = bitcast <23 x i32> %v275.280 to <23 x i32>
  %v276.277 = mul i64 %row, 23
  %v276.278 = getelementptr i8, i8 addrspace(1)* %in, i64 %v276.277
  %v276.279 = getelementptr i8, i8 addrspace(1)* %v276.278, i64 0
  %v276.280 = bitcast i8 addrspace(1)* %v276.279 to <23 x i8> addrspace(1)*
  %v276.281 = load <23 x i8>, <23 x i8> addrspace(1)* %v276.280, align 1
  %v276.282 = icmp sgt <23 x i8> %v276.281, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v276 = bitcast <23 x i1> %v276.282 to <23 x i1>
  br label %join255
on253:
  %v277 = trunc <23 x i32> %v246 to <23 x i1>
  %v278.279 = mul i64 %row, 184
  %v278.280 = getelementptr i8, i8 addrspace(1)* %in, i64 %v278.279
  %v278.281 = getelementptr i8, i8 addrspace(1)* %v278.280, i64 106496
  %v278.282 = bitcast i8 addrspace(1)* %v278.281 to <23 x i64> addrspace(1)*
  %v278.283 = load <23 x i64>, <23 x i64> addrspace(1)* %v278.282, align 8
  %v278 = bitcast <23 x i64> %v278.283 to <23 x i64>
  %v279 = mul i64 %row, 184
  %v280 = getelementptr i8, i8 addrspace(1)* %out, i64 %v279
  %v281 = getelementptr i8, i8 addrspace(1)* %v280, i64 8192
  %v282 = bitcast i8 addrspace(1)* %v281 to <23 x i64> addrspace(1)*
  call void @llvm.masked.store.v23i64.p1v23i64(<23 x i64> %v156, <23 x i64> addrspace(1)* %v282, i32 8, <23 x i1> %v277)
  %v288.289 = mul i64 %row, 184
  %v288.290 = getelementptr i8, i8 addrspace(1)* %in, i64 %v288.289
  %v288.291 = getelementptr i8, i8 addrspace(1)* %v288.290, i64 114688
  %v288.292 = bitcast i8 addrspace(1)* %v288.291 to <23 x i64> addrspace(1)*
  %v288.293 = load <23 x i64>, <23 x i64> addrspace(1)* %v288.292, align 8
  %v288 = bitcast <23 x i64> %v288.293 to <23 x i64>
  br label %join255
join255:
  %v289 = phi <23 x i32> [%v275, %off254], [%v149, %on253]
  %v290.291 = mul i64 %row, 92
  %v290.292 = getelementptr i8, i8 addrspace(1)* %in, i64 %v290.291
  %v290.293 = getelementptr i8, i8 addrspace(1)* %v290.292, i64 86016
  %v290.294 = bitcast i8 addrspace(1)* %v290.293 to <23 x i32> addrspace(1)*
  %v290.295 = load <23 x i32>, <23 x i32> addrspace(1)* %v290.294, align 4
  %v290 = bitcast <23 x i32> %v290.295 to <23 x i32>
  %v297.298 = mul i64 %row, 184
  %v297.299 = getelementptr i8, i8 addrspace(1)* %in, i64 %v297.298
  %v297.300 = getelementptr i8, i8 addrspace(1)* %v297.299, i64 122880
  %v297.301 = bitcast i8 addrspace(1)* %v297.300 to <23 x i64> addrspace(1)*
  %v297.302 = load <23 x i64>, <23 x i64> addrspace(1)* %v297.301, align 8
  %v297 = bitcast <23 x i64> %v297.302 to <23 x i64>
  br label %join166
default165:
  unreachable
join166:
  %v298 = phi <23 x i64> [%v207, %case161], [%v233, %case162], [%v245, %case163], [%v297, %join255]
  ret void
}

;? ; rows: 16
;? ; result: 23 i64 a cell
;? ; result: 8 i32 a cell
;? ; result: 23 i64 a masked write of %v156
;? declare i64 @_Z13get_global_idj(i32)
;? @local168 = internal addrspace(3) global [16 x [2 x <8 x i32>]] undef
;? @local20 = internal addrspace(3) global [16 x [1 x <8 x i64>]] undef
;? declare <23 x i32> @llvm.abs.v23i32(<23 x i32>, i1)
;? declare <23 x i32> @llvm.umax.v23i32(<23 x i32>, <23 x i32>)
;? declare <23 x i64> @llvm.abs.v23i64(<23 x i64>, i1)
;? declare <23 x i64> @llvm.smax.v23i64(<23 x i64>, <23 x i64>)
;? declare <23 x i64> @llvm.smin.v23i64(<23 x i64>, <23 x i64>)
;? declare <23 x i64> @llvm.ssub.sat.v23i64(<23 x i64>, <23 x i64>)
;? declare <23 x i64> @llvm.umin.v23i64(<23 x i64>, <23 x i64>)
;? declare i32 @llvm.vector.reduce.smax.v8i32(<8 x i32>)
;? declare i64 @llvm.umin.i64(i64, i64)
;? declare i64 @llvm.vector.reduce.or.v23i64(<23 x i64>)
;? declare void @llvm.masked.scatter.v23i64.v23p1i64(<23 x i64>, <23 x i64 addrspace(1)*>, i32, <23 x i1>)
;? declare void @llvm.masked.store.v23i32.p1v23i32(<23 x i32>, <23 x i32> addrspace(1)*, i32, <23 x i1>)
;? declare void @llvm.masked.store.v23i64.p1v23i64(<23 x i64>, <23 x i64> addrspace(1)*, i32, <23 x i1>)
;? declare void @llvm.masked.store.v8i32.p1v8i32(<8 x i32>, <8 x i32> addrspace(1)*, i32, <8 x i1>)
;? define internal {<8 x i64>, <8 x i64>} @helper56(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i32, i32}* byval({i32, i32}) %given)  {
;? entry:
;?   %v57 = load {i32, i32}, {i32, i32}* %given
;?   store {i32, i32} zeroinitializer, {i32, i32}* %given
;?   %v58 = extractvalue {i32, i32} %v57, 0
;?   %v59 = extractvalue {i32, i32} %v57, 1
;?   %v108.110 = mul i64 %row, 4
;?   %v108.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v108.110
;?   %v108.112 = getelementptr i8, i8 addrspace(1)* %v108.111, i64 90112
;?   %v108.113 = bitcast i8 addrspace(1)* %v108.112 to i32 addrspace(1)*
;?   %v108.114 = load i32, i32 addrspace(1)* %v108.113, align 4
;?   %v108 = bitcast i32 %v108.114 to i32
;?   %v109.110 = mul i64 %row, 64
;?   %v109.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.110
;?   %v109.112 = getelementptr i8, i8 addrspace(1)* %v109.111, i64 126976
;?   %v109.113 = bitcast i8 addrspace(1)* %v109.112 to <8 x i64> addrspace(1)*
;?   %v109.114 = load <8 x i64>, <8 x i64> addrspace(1)* %v109.113, align 8
;?   %v109 = bitcast <8 x i64> %v109.114 to <8 x i64>
;?   %v115.116 = mul i64 %row, 32
;?   %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
;?   %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 81920
;?   %v115.119 = bitcast i8 addrspace(1)* %v115.118 to <8 x i32> addrspace(1)*
;?   %v115.120 = load <8 x i32>, <8 x i32> addrspace(1)* %v115.119, align 4
;?   %v115 = bitcast <8 x i32> %v115.120 to <8 x i32>
;?   %v116.117 = mul i64 %row, 1
;?   %v116.118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v116.117
;?   %v116.119 = getelementptr i8, i8 addrspace(1)* %v116.118, i64 20480
;?   %v116.120 = bitcast i8 addrspace(1)* %v116.119 to i8 addrspace(1)*
;?   %v116.121 = load i8, i8 addrspace(1)* %v116.120, align 1
;?   %v116.122 = icmp sgt i8 %v116.121, 2
;?   %v116 = bitcast i1 %v116.122 to i1
;?   %v117.118 = mul i64 %row, 4
;?   %v117.119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117.118
;?   %v117.120 = getelementptr i8, i8 addrspace(1)* %v117.119, i64 90112
;?   %v117.121 = bitcast i8 addrspace(1)* %v117.120 to i32 addrspace(1)*
;?   %v117.122 = load i32, i32 addrspace(1)* %v117.121, align 4
;?   %v117 = bitcast i32 %v117.122 to i32
;?   %v118 = insertvalue {<8 x i64>, <8 x i64>} undef, <8 x i64> %v109, 0
;?   %v119 = insertvalue {<8 x i64>, <8 x i64>} %v118, <8 x i64> %v109, 1
;?   ret {<8 x i64>, <8 x i64>} %v119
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
;?   %v1 = mul i64 %row, 184
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <23 x i64> addrspace(1)*
;?   %v5 = mul i64 %row, 32
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i32> addrspace(1)*
;?   %v19.20 = mul i64 %row, 32
;?   %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
;?   %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 65536
;?   %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <8 x i32> addrspace(1)*
;?   %v19.24 = load <8 x i32>, <8 x i32> addrspace(1)* %v19.23, align 4
;?   %v19 = bitcast <8 x i32> %v19.24 to <8 x i32>
;?   %v29.30 = mul i64 %row, 64
;?   %v29.31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29.30
;?   %v29.32 = getelementptr i8, i8 addrspace(1)* %v29.31, i64 102400
;?   %v29.33 = bitcast i8 addrspace(1)* %v29.32 to <8 x i64> addrspace(1)*
;?   %v29.34 = load <8 x i64>, <8 x i64> addrspace(1)* %v29.33, align 8
;?   %v29 = bitcast <8 x i64> %v29.34 to <8 x i64>
;?   %v45.46 = mul i64 %row, 32
;?   %v45.47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45.46
;?   %v45.48 = getelementptr i8, i8 addrspace(1)* %v45.47, i64 77824
;?   %v45.49 = bitcast i8 addrspace(1)* %v45.48 to <8 x i32> addrspace(1)*
;?   %v45.50 = load <8 x i32>, <8 x i32> addrspace(1)* %v45.49, align 4
;?   %v45 = bitcast <8 x i32> %v45.50 to <8 x i32>
;?   %v124.129 = mul i64 %row, 64
;?   %v124.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v124.129
;?   %v124.131 = getelementptr i8, i8 addrspace(1)* %v124.130, i64 114688
;?   %v124.132 = bitcast i8 addrspace(1)* %v124.131 to <8 x i64> addrspace(1)*
;?   %v124.133 = load <8 x i64>, <8 x i64> addrspace(1)* %v124.132, align 8
;?   %v124 = bitcast <8 x i64> %v124.133 to <8 x i64>
;?   %v125.129 = mul i64 %row, 64
;?   %v125.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.129
;?   %v125.131 = getelementptr i8, i8 addrspace(1)* %v125.130, i64 118784
;?   %v125.132 = bitcast i8 addrspace(1)* %v125.131 to <8 x i64> addrspace(1)*
;?   %v125.133 = load <8 x i64>, <8 x i64> addrspace(1)* %v125.132, align 8
;?   %v125 = bitcast <8 x i64> %v125.133 to <8 x i64>
;?   %v127.129 = mul i64 %row, 4
;?   %v127.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v127.129
;?   %v127.131 = getelementptr i8, i8 addrspace(1)* %v127.130, i64 90112
;?   %v127.132 = bitcast i8 addrspace(1)* %v127.131 to i32 addrspace(1)*
;?   %v127.133 = load i32, i32 addrspace(1)* %v127.132, align 4
;?   %v127 = bitcast i32 %v127.133 to i32
;?   %v133.139 = mul i64 %row, 184
;?   %v133.140 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.139
;?   %v133.141 = getelementptr i8, i8 addrspace(1)* %v133.140, i64 126976
;?   %v133.142 = bitcast i8 addrspace(1)* %v133.141 to <23 x i64> addrspace(1)*
;?   %v133.143 = load <23 x i64>, <23 x i64> addrspace(1)* %v133.142, align 8
;?   %v133 = bitcast <23 x i64> %v133.143 to <23 x i64>
;?   %v143.144 = mul i64 %row, 23
;?   %v143.145 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143.144
;?   %v143.146 = getelementptr i8, i8 addrspace(1)* %v143.145, i64 4096
;?   %v143.147 = bitcast i8 addrspace(1)* %v143.146 to <23 x i8> addrspace(1)*
;?   %v143.148 = load <23 x i8>, <23 x i8> addrspace(1)* %v143.147, align 1
;?   %v143.149 = icmp sgt <23 x i8> %v143.148, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v143 = bitcast <23 x i1> %v143.149 to <23 x i1>
;?   %v149.150 = mul i64 %row, 92
;?   %v149.151 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149.150
;?   %v149.152 = getelementptr i8, i8 addrspace(1)* %v149.151, i64 73728
;?   %v149.153 = bitcast i8 addrspace(1)* %v149.152 to <23 x i32> addrspace(1)*
;?   %v149.154 = load <23 x i32>, <23 x i32> addrspace(1)* %v149.153, align 4
;?   %v149 = bitcast <23 x i32> %v149.154 to <23 x i32>
;?   %v150.151 = mul i64 %row, 184
;?   %v150.152 = getelementptr i8, i8 addrspace(1)* %in, i64 %v150.151
;?   %v150.153 = getelementptr i8, i8 addrspace(1)* %v150.152, i64 110592
;?   %v150.154 = bitcast i8 addrspace(1)* %v150.153 to <23 x i64> addrspace(1)*
;?   %v150.155 = load <23 x i64>, <23 x i64> addrspace(1)* %v150.154, align 8
;?   %v150 = bitcast <23 x i64> %v150.155 to <23 x i64>
;?   %v156.157 = mul i64 %row, 184
;?   %v156.158 = getelementptr i8, i8 addrspace(1)* %in, i64 %v156.157
;?   %v156.159 = getelementptr i8, i8 addrspace(1)* %v156.158, i64 114688
;?   %v156.160 = bitcast i8 addrspace(1)* %v156.159 to <23 x i64> addrspace(1)*
;?   %v156.161 = load <23 x i64>, <23 x i64> addrspace(1)* %v156.160, align 8
;?   %v156 = bitcast <23 x i64> %v156.161 to <23 x i64>
;?   %v157.158 = mul i64 %row, 184
;?   %v157.159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v157.158
;?   %v157.160 = getelementptr i8, i8 addrspace(1)* %v157.159, i64 118784
;?   %v157.161 = bitcast i8 addrspace(1)* %v157.160 to <23 x i64> addrspace(1)*
;?   %v157.162 = load <23 x i64>, <23 x i64> addrspace(1)* %v157.161, align 8
;?   %v157 = bitcast <23 x i64> %v157.162 to <23 x i64>
;?   %v158 = zext i32 %v127 to i64
;?   %v159 = urem i64 %v158, 5
;?   %v160 = trunc i64 %v159 to i16
;?   switch i16 %v160, label %default165 [ i16 0, label %case161 i16 1, label %case162 i16 2, label %case163 i16 3, label %case164 i16 4, label %case161 ]
;? case161:
;?   %v167.168 = mul i64 %row, 184
;?   %v167.169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v167.168
;?   %v167.170 = getelementptr i8, i8 addrspace(1)* %v167.169, i64 126976
;?   %v167.171 = bitcast i8 addrspace(1)* %v167.170 to <23 x i64> addrspace(1)*
;?   %v167.172 = load <23 x i64>, <23 x i64> addrspace(1)* %v167.171, align 8
;?   %v167 = bitcast <23 x i64> %v167.172 to <23 x i64>
;?   %v174.175 = mul i64 %row, 32
;?   %v174.176 = getelementptr i8, i8 addrspace(1)* %in, i64 %v174.175
;?   %v174.177 = getelementptr i8, i8 addrspace(1)* %v174.176, i64 65536
;?   %v174.178 = bitcast i8 addrspace(1)* %v174.177 to <8 x i32> addrspace(1)*
;?   %v174.179 = load <8 x i32>, <8 x i32> addrspace(1)* %v174.178, align 4
;?   %v174 = bitcast <8 x i32> %v174.179 to <8 x i32>
;?   %v180.181 = mul i64 %row, 184
;?   %v180.182 = getelementptr i8, i8 addrspace(1)* %in, i64 %v180.181
;?   %v180.183 = getelementptr i8, i8 addrspace(1)* %v180.182, i64 102400
;?   %v180.184 = bitcast i8 addrspace(1)* %v180.183 to <23 x i64> addrspace(1)*
;?   %v180.185 = load <23 x i64>, <23 x i64> addrspace(1)* %v180.184, align 8
;?   %v180 = bitcast <23 x i64> %v180.185 to <23 x i64>
;?   %v201.202 = mul i64 %row, 32
;?   %v201.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201.202
;?   %v201.204 = getelementptr i8, i8 addrspace(1)* %v201.203, i64 73728
;?   %v201.205 = bitcast i8 addrspace(1)* %v201.204 to <8 x i32> addrspace(1)*
;?   %v201.206 = load <8 x i32>, <8 x i32> addrspace(1)* %v201.205, align 4
;?   %v201 = bitcast <8 x i32> %v201.206 to <8 x i32>
;?   %v202.203 = mul i64 %row, 8
;?   %v202.204 = getelementptr i8, i8 addrspace(1)* %in, i64 %v202.203
;?   %v202.205 = getelementptr i8, i8 addrspace(1)* %v202.204, i64 98304
;?   %v202.206 = bitcast i8 addrspace(1)* %v202.205 to i64 addrspace(1)*
;?   %v202.207 = load i64, i64 addrspace(1)* %v202.206, align 8
;?   %v202 = bitcast i64 %v202.207 to i64
;?   %v203 = mul i64 %row, 184
;?   %v204 = getelementptr i8, i8 addrspace(1)* %in, i64 %v203
;?   %v205 = getelementptr i8, i8 addrspace(1)* %v204, i64 111296
;?   %v206 = bitcast i8 addrspace(1)* %v205 to <23 x i64> addrspace(1)*
;?   %v207 = load <23 x i64>, <23 x i64> addrspace(1)* %v206, align 8
;?   br label %join166
;? case162:
;?   %v233.234 = mul i64 %row, 184
;?   %v233.235 = getelementptr i8, i8 addrspace(1)* %in, i64 %v233.234
;?   %v233.236 = getelementptr i8, i8 addrspace(1)* %v233.235, i64 102400
;?   %v233.237 = bitcast i8 addrspace(1)* %v233.236 to <23 x i64> addrspace(1)*
;?   %v233.238 = load <23 x i64>, <23 x i64> addrspace(1)* %v233.237, align 8
;?   %v233 = bitcast <23 x i64> %v233.238 to <23 x i64>
;?   br label %join166
;? case163:
;?   %v239.240 = mul i64 %row, 184
;?   %v239.241 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239.240
;?   %v239.242 = getelementptr i8, i8 addrspace(1)* %v239.241, i64 98304
;?   %v239.243 = bitcast i8 addrspace(1)* %v239.242 to <23 x i64> addrspace(1)*
;?   %v239.244 = load <23 x i64>, <23 x i64> addrspace(1)* %v239.243, align 8
;?   %v239 = bitcast <23 x i64> %v239.244 to <23 x i64>
;?   %v240.241 = mul i64 %row, 184
;?   %v240.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.241
;?   %v240.243 = getelementptr i8, i8 addrspace(1)* %v240.242, i64 102400
;?   %v240.244 = bitcast i8 addrspace(1)* %v240.243 to <23 x i64> addrspace(1)*
;?   %v240.245 = load <23 x i64>, <23 x i64> addrspace(1)* %v240.244, align 8
;?   %v240 = bitcast <23 x i64> %v240.245 to <23 x i64>
;?   %v241 = mul i64 %row, 184
;?   %v242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v241
;?   %v243 = getelementptr i8, i8 addrspace(1)* %v242, i64 115344
;?   %v244 = bitcast i8 addrspace(1)* %v243 to <23 x i64> addrspace(1)*
;?   %v245 = load <23 x i64>, <23 x i64> addrspace(1)* %v244, align 8
;?   br label %join166
;? case164:
;?   %v246 = add <23 x i32> %v149, %v149
;?   %v247 = mul i64 %row, 1
;?   %v248 = getelementptr i8, i8 addrspace(1)* %in, i64 %v247
;?   %v249 = getelementptr i8, i8 addrspace(1)* %v248, i64 24967
;?   %v250 = bitcast i8 addrspace(1)* %v249 to i8 addrspace(1)*
;?   %v251 = load i8, i8 addrspace(1)* %v250, align 1
;?   %v252 = icmp sgt i8 %v251, 2
;?   br i1 %v252, label %on253, label %off254
;? off254:
;?   %v256.257 = mul i64 %row, 92
;?   %v256.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v256.257
;?   %v256.259 = getelementptr i8, i8 addrspace(1)* %v256.258, i64 81920
;?   %v256.260 = bitcast i8 addrspace(1)* %v256.259 to <23 x i32> addrspace(1)*
;?   %v256.261 = load <23 x i32>, <23 x i32> addrspace(1)* %v256.260, align 4
;?   %v256 = bitcast <23 x i32> %v256.261 to <23 x i32>
;?   %v275.276 = mul i64 %row, 92
;?   %v275.277 = getelementptr i8, i8 addrspace(1)* %in, i64 %v275.276
;?   %v275.278 = getelementptr i8, i8 addrspace(1)* %v275.277, i64 94208
;?   %v275.279 = bitcast i8 addrspace(1)* %v275.278 to <23 x i32> addrspace(1)*
;?   %v275.280 = load <23 x i32>, <23 x i32> addrspace(1)* %v275.279, align 4
;?   %v275 = bitcast <23 x i32> %v275.280 to <23 x i32>
;?   %v276.277 = mul i64 %row, 23
;?   %v276.278 = getelementptr i8, i8 addrspace(1)* %in, i64 %v276.277
;?   %v276.279 = getelementptr i8, i8 addrspace(1)* %v276.278, i64 0
;?   %v276.280 = bitcast i8 addrspace(1)* %v276.279 to <23 x i8> addrspace(1)*
;?   %v276.281 = load <23 x i8>, <23 x i8> addrspace(1)* %v276.280, align 1
;?   %v276.282 = icmp sgt <23 x i8> %v276.281, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v276 = bitcast <23 x i1> %v276.282 to <23 x i1>
;?   br label %join255
;? on253:
;?   %v277 = trunc <23 x i32> %v246 to <23 x i1>
;?   %v278.279 = mul i64 %row, 184
;?   %v278.280 = getelementptr i8, i8 addrspace(1)* %in, i64 %v278.279
;?   %v278.281 = getelementptr i8, i8 addrspace(1)* %v278.280, i64 106496
;?   %v278.282 = bitcast i8 addrspace(1)* %v278.281 to <23 x i64> addrspace(1)*
;?   %v278.283 = load <23 x i64>, <23 x i64> addrspace(1)* %v278.282, align 8
;?   %v278 = bitcast <23 x i64> %v278.283 to <23 x i64>
;?   %v279 = mul i64 %row, 184
;?   %v280 = getelementptr i8, i8 addrspace(1)* %out, i64 %v279
;?   %v281 = getelementptr i8, i8 addrspace(1)* %v280, i64 8192
;?   %v282 = bitcast i8 addrspace(1)* %v281 to <23 x i64> addrspace(1)*
;?   call void @llvm.masked.store.v23i64.p1v23i64(<23 x i64> %v156, <23 x i64> addrspace(1)* %v282, i32 8, <23 x i1> %v277)
;?   %v288.289 = mul i64 %row, 184
;?   %v288.290 = getelementptr i8, i8 addrspace(1)* %in, i64 %v288.289
;?   %v288.291 = getelementptr i8, i8 addrspace(1)* %v288.290, i64 114688
;?   %v288.292 = bitcast i8 addrspace(1)* %v288.291 to <23 x i64> addrspace(1)*
;?   %v288.293 = load <23 x i64>, <23 x i64> addrspace(1)* %v288.292, align 8
;?   %v288 = bitcast <23 x i64> %v288.293 to <23 x i64>
;?   br label %join255
;? join255:
;?   %v289 = phi <23 x i32> [%v275, %off254], [%v149, %on253]
;?   %v290.291 = mul i64 %row, 92
;?   %v290.292 = getelementptr i8, i8 addrspace(1)* %in, i64 %v290.291
;?   %v290.293 = getelementptr i8, i8 addrspace(1)* %v290.292, i64 86016
;?   %v290.294 = bitcast i8 addrspace(1)* %v290.293 to <23 x i32> addrspace(1)*
;?   %v290.295 = load <23 x i32>, <23 x i32> addrspace(1)* %v290.294, align 4
;?   %v290 = bitcast <23 x i32> %v290.295 to <23 x i32>
;?   %v297.298 = mul i64 %row, 184
;?   %v297.299 = getelementptr i8, i8 addrspace(1)* %in, i64 %v297.298
;?   %v297.300 = getelementptr i8, i8 addrspace(1)* %v297.299, i64 122880
;?   %v297.301 = bitcast i8 addrspace(1)* %v297.300 to <23 x i64> addrspace(1)*
;?   %v297.302 = load <23 x i64>, <23 x i64> addrspace(1)* %v297.301, align 8
;?   %v297 = bitcast <23 x i64> %v297.302 to <23 x i64>
;?   br label %join166
;? default165:
;?   unreachable
;? join166:
;?   %v298 = phi <23 x i64> [%v207, %case161], [%v233, %case162], [%v245, %case163], [%v297, %join255]
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

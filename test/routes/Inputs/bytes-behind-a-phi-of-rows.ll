; vulkan: exit status: 1: error: in function "f": store: a shader writes whole elements here, and <16 x i8> does not fit those of type i16 (6 times in this function)
; optimized first
; rows: 4
; result: 1 i8 a cell
; result: 8 i8 a cell
; result: 16 i32 %v100
; result: 16 i8 %v200
; result: 32 i8 %v207
; result: 6 i8 %v398
declare i64 @_Z13get_global_idj(i32)
declare <16 x i32> @llvm.ctpop.v16i32(<16 x i32>)
declare <16 x i32> @llvm.umax.v16i32(<16 x i32>, <16 x i32>)
declare <32 x i64> @llvm.ctlz.v32i64(<32 x i64>, i1)
declare <64 x i32> @llvm.umax.v64i32(<64 x i32>, <64 x i32>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 1
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to i8 addrspace(1)*
  %v5 = mul i64 %row, 8
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i8> addrspace(1)*
  %v9 = mul i64 %row, 64
  %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 66656
  %v12 = bitcast i8 addrspace(1)* %v11 to <16 x i32> addrspace(1)*
  %v13 = load <16 x i32>, <16 x i32> addrspace(1)* %v12, align 4
  %v14 = call <16 x i32> @llvm.ctpop.v16i32(<16 x i32> %v13)
  %v78.80 = mul i64 %row, 64
  %v78.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.80
  %v78.82 = getelementptr i8, i8 addrspace(1)* %v78.81, i64 65536
  %v78.83 = bitcast i8 addrspace(1)* %v78.82 to <16 x i32> addrspace(1)*
  %v78.84 = load <16 x i32>, <16 x i32> addrspace(1)* %v78.83, align 4
  %v78 = bitcast <16 x i32> %v78.84 to <16 x i32>
  %v79.80 = mul i64 %row, 64
  %v79.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.80
  %v79.82 = getelementptr i8, i8 addrspace(1)* %v79.81, i64 69632
  %v79.83 = bitcast i8 addrspace(1)* %v79.82 to <16 x i32> addrspace(1)*
  %v79.84 = load <16 x i32>, <16 x i32> addrspace(1)* %v79.83, align 4
  %v79 = bitcast <16 x i32> %v79.84 to <16 x i32>
  %v80 = mul i64 %row, 1
  %v81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80
  %v82 = getelementptr i8, i8 addrspace(1)* %v81, i64 24648
  %v83 = bitcast i8 addrspace(1)* %v82 to i8 addrspace(1)*
  %v84 = load i8, i8 addrspace(1)* %v83, align 1
  %v85 = icmp sgt i8 %v84, 2
  br i1 %v85, label %on86, label %off87
off87:
  %v89.90 = mul i64 %row, 64
  %v89.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.90
  %v89.92 = getelementptr i8, i8 addrspace(1)* %v89.91, i64 73728
  %v89.93 = bitcast i8 addrspace(1)* %v89.92 to <16 x i32> addrspace(1)*
  %v89.94 = load <16 x i32>, <16 x i32> addrspace(1)* %v89.93, align 4
  %v89 = bitcast <16 x i32> %v89.94 to <16 x i32>
  br label %join88
on86:
  %v94 = mul i64 %row, 16
  %v95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94
  %v96 = getelementptr i8, i8 addrspace(1)* %v95, i64 8622
  %v97 = bitcast i8 addrspace(1)* %v96 to <16 x i8> addrspace(1)*
  %v98 = load <16 x i8>, <16 x i8> addrspace(1)* %v97, align 1
  %v99 = icmp sgt <16 x i8> %v98, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v100 = select <16 x i1> %v99, <16 x i32> %v14, <16 x i32> %v78
  %v106.107 = mul i64 %row, 64
  %v106.108 = getelementptr i8, i8 addrspace(1)* %in, i64 %v106.107
  %v106.109 = getelementptr i8, i8 addrspace(1)* %v106.108, i64 20480
  %v106.110 = bitcast i8 addrspace(1)* %v106.109 to <64 x i8> addrspace(1)*
  %v106.111 = load <64 x i8>, <64 x i8> addrspace(1)* %v106.110, align 1
  %v106 = bitcast <64 x i8> %v106.111 to <64 x i8>
  %v107 = mul i64 %row, 64
  %v108 = getelementptr i8, i8 addrspace(1)* %out, i64 %v107
  %v109 = getelementptr i8, i8 addrspace(1)* %v108, i64 8192
  %v110 = bitcast i8 addrspace(1)* %v109 to <16 x i32> addrspace(1)*
  store <16 x i32> %v100, <16 x i32> addrspace(1)* %v110, align 4
  br label %join88
join88:
  %v115.116 = mul i64 %row, 16
  %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
  %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 0
  %v115.119 = bitcast i8 addrspace(1)* %v115.118 to <16 x i8> addrspace(1)*
  %v115.120 = load <16 x i8>, <16 x i8> addrspace(1)* %v115.119, align 1
  %v115 = bitcast <16 x i8> %v115.120 to <16 x i8>
  %v121.122 = mul i64 %row, 64
  %v121.123 = getelementptr i8, i8 addrspace(1)* %in, i64 %v121.122
  %v121.124 = getelementptr i8, i8 addrspace(1)* %v121.123, i64 69632
  %v121.125 = bitcast i8 addrspace(1)* %v121.124 to <16 x i32> addrspace(1)*
  %v121.126 = load <16 x i32>, <16 x i32> addrspace(1)* %v121.125, align 4
  %v121 = bitcast <16 x i32> %v121.126 to <16 x i32>
  %v134 = mul i64 %row, 16
  %v135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v134
  %v136 = getelementptr i8, i8 addrspace(1)* %v135, i64 35
  %v137 = bitcast i8 addrspace(1)* %v136 to <16 x i8> addrspace(1)*
  %v138 = load <16 x i8>, <16 x i8> addrspace(1)* %v137, align 1
  %v139.140 = mul i64 %row, 32
  %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
  %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 20480
  %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <32 x i8> addrspace(1)*
  %v139.144 = load <32 x i8>, <32 x i8> addrspace(1)* %v139.143, align 1
  %v139 = bitcast <32 x i8> %v139.144 to <32 x i8>
  %v145.146 = mul i64 %row, 32
  %v145.147 = getelementptr i8, i8 addrspace(1)* %in, i64 %v145.146
  %v145.148 = getelementptr i8, i8 addrspace(1)* %v145.147, i64 24576
  %v145.149 = bitcast i8 addrspace(1)* %v145.148 to <32 x i8> addrspace(1)*
  %v145.150 = load <32 x i8>, <32 x i8> addrspace(1)* %v145.149, align 1
  %v145 = bitcast <32 x i8> %v145.150 to <32 x i8>
  %v180 = mul i64 %row, 1
  %v181 = getelementptr i8, i8 addrspace(1)* %in, i64 %v180
  %v182 = getelementptr i8, i8 addrspace(1)* %v181, i64 394
  %v183 = bitcast i8 addrspace(1)* %v182 to i8 addrspace(1)*
  %v184 = load i8, i8 addrspace(1)* %v183, align 1
  %v185 = zext i8 %v184 to i64
  %v186 = urem i64 %v185, 5
  br label %head187
head187:
  %round190 = phi i64 [0, %join88], [%v221, %join199]
  %v191 = mul i64 %row, 1
  %v192 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191
  %v193 = getelementptr i8, i8 addrspace(1)* %v192, i64 29040
  %v194 = bitcast i8 addrspace(1)* %v193 to i8 addrspace(1)*
  %v195 = load i8, i8 addrspace(1)* %v194, align 1
  %v196 = icmp sgt i8 %v195, 2
  br i1 %v196, label %on197, label %join199
on197:
  %v200.201 = mul i64 %row, 16
  %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
  %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 0
  %v200.204 = bitcast i8 addrspace(1)* %v200.203 to <16 x i8> addrspace(1)*
  %v200.205 = load <16 x i8>, <16 x i8> addrspace(1)* %v200.204, align 1
  %v200 = bitcast <16 x i8> %v200.205 to <16 x i8>
  %v207.208 = mul i64 %row, 32
  %v207.209 = getelementptr i8, i8 addrspace(1)* %in, i64 %v207.208
  %v207.210 = getelementptr i8, i8 addrspace(1)* %v207.209, i64 4096
  %v207.211 = bitcast i8 addrspace(1)* %v207.210 to <32 x i8> addrspace(1)*
  %v207.212 = load <32 x i8>, <32 x i8> addrspace(1)* %v207.211, align 1
  %v207 = bitcast <32 x i8> %v207.212 to <32 x i8>
  %v208 = mul i64 %row, 16
  %v209 = getelementptr i8, i8 addrspace(1)* %out, i64 %v208
  %v210 = getelementptr i8, i8 addrspace(1)* %v209, i64 12288
  %v211 = bitcast i8 addrspace(1)* %v210 to <16 x i8> addrspace(1)*
  store <16 x i8> %v200, <16 x i8> addrspace(1)* %v211, align 1
  %v212 = mul i64 %row, 32
  %v213 = getelementptr i8, i8 addrspace(1)* %out, i64 %v212
  %v214 = getelementptr i8, i8 addrspace(1)* %v213, i64 16384
  %v215 = bitcast i8 addrspace(1)* %v214 to <32 x i8> addrspace(1)*
  store <32 x i8> %v207, <32 x i8> addrspace(1)* %v215, align 1
  br label %join199
join199:
  %v216.217 = mul i64 %row, 32
  %v216.218 = getelementptr i8, i8 addrspace(1)* %in, i64 %v216.217
  %v216.219 = getelementptr i8, i8 addrspace(1)* %v216.218, i64 16384
  %v216.220 = bitcast i8 addrspace(1)* %v216.219 to <32 x i8> addrspace(1)*
  %v216.221 = load <32 x i8>, <32 x i8> addrspace(1)* %v216.220, align 1
  %v216 = bitcast <32 x i8> %v216.221 to <32 x i8>
  %v221 = add i64 %round190, 1
  %v222 = icmp ult i64 %round190, %v186
  br i1 %v222, label %head187, label %exit189
exit189:
  %v238.239 = mul i64 %row, 32
  %v238.240 = getelementptr i8, i8 addrspace(1)* %in, i64 %v238.239
  %v238.241 = getelementptr i8, i8 addrspace(1)* %v238.240, i64 24576
  %v238.242 = bitcast i8 addrspace(1)* %v238.241 to <32 x i8> addrspace(1)*
  %v238.243 = load <32 x i8>, <32 x i8> addrspace(1)* %v238.242, align 1
  %v238 = bitcast <32 x i8> %v238.243 to <32 x i8>
  %v243 = mul i64 %row, 64
  %v244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v243
  %v245 = getelementptr i8, i8 addrspace(1)* %v244, i64 100400
  %v246 = bitcast i8 addrspace(1)* %v245 to <8 x i64> addrspace(1)*
  %v247 = load <8 x i64>, <8 x i64> addrspace(1)* %v246, align 8
  %v248.249 = mul i64 %row, 8
  %v248.250 = getelementptr i8, i8 addrspace(1)* %in, i64 %v248.249
  %v248.251 = getelementptr i8, i8 addrspace(1)* %v248.250, i64 0
  %v248.252 = bitcast i8 addrspace(1)* %v248.251 to <8 x i8> addrspace(1)*
  %v248.253 = load <8 x i8>, <8 x i8> addrspace(1)* %v248.252, align 1
  %v248.254 = icmp sgt <8 x i8> %v248.253, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v248 = bitcast <8 x i1> %v248.254 to <8 x i1>
  %v249.250 = mul i64 %row, 8
  %v249.251 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.250
  %v249.252 = getelementptr i8, i8 addrspace(1)* %v249.251, i64 4096
  %v249.253 = bitcast i8 addrspace(1)* %v249.252 to <8 x i8> addrspace(1)*
  %v249.254 = load <8 x i8>, <8 x i8> addrspace(1)* %v249.253, align 1
  %v249.255 = icmp sgt <8 x i8> %v249.254, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v249 = bitcast <8 x i1> %v249.255 to <8 x i1>
  %v294.295 = mul i64 %row, 8
  %v294.296 = getelementptr i8, i8 addrspace(1)* %in, i64 %v294.295
  %v294.297 = getelementptr i8, i8 addrspace(1)* %v294.296, i64 8192
  %v294.298 = bitcast i8 addrspace(1)* %v294.297 to <8 x i8> addrspace(1)*
  %v294.299 = load <8 x i8>, <8 x i8> addrspace(1)* %v294.298, align 1
  %v294.300 = icmp sgt <8 x i8> %v294.299, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v294 = bitcast <8 x i1> %v294.300 to <8 x i1>
  %v295.296 = mul i64 %row, 64
  %v295.297 = getelementptr i8, i8 addrspace(1)* %in, i64 %v295.296
  %v295.298 = getelementptr i8, i8 addrspace(1)* %v295.297, i64 118784
  %v295.299 = bitcast i8 addrspace(1)* %v295.298 to <8 x i64> addrspace(1)*
  %v295.300 = load <8 x i64>, <8 x i64> addrspace(1)* %v295.299, align 8
  %v295 = bitcast <8 x i64> %v295.300 to <8 x i64>
  %v310 = mul i64 %row, 256
  %v311 = getelementptr i8, i8 addrspace(1)* %in, i64 %v310
  %v312 = getelementptr i8, i8 addrspace(1)* %v311, i64 74608
  %v313 = bitcast i8 addrspace(1)* %v312 to <64 x i32> addrspace(1)*
  %v314 = load <64 x i32>, <64 x i32> addrspace(1)* %v313, align 4
  %v315.316 = mul i64 %row, 256
  %v315.317 = getelementptr i8, i8 addrspace(1)* %in, i64 %v315.316
  %v315.318 = getelementptr i8, i8 addrspace(1)* %v315.317, i64 102400
  %v315.319 = bitcast i8 addrspace(1)* %v315.318 to <32 x i64> addrspace(1)*
  %v315.320 = load <32 x i64>, <32 x i64> addrspace(1)* %v315.319, align 8
  %v315 = bitcast <32 x i64> %v315.320 to <32 x i64>
  %v354.355 = mul i64 %row, 256
  %v354.356 = getelementptr i8, i8 addrspace(1)* %in, i64 %v354.355
  %v354.357 = getelementptr i8, i8 addrspace(1)* %v354.356, i64 106496
  %v354.358 = bitcast i8 addrspace(1)* %v354.357 to <32 x i64> addrspace(1)*
  %v354.359 = load <32 x i64>, <32 x i64> addrspace(1)* %v354.358, align 8
  %v354 = bitcast <32 x i64> %v354.359 to <32 x i64>
  %v359 = mul i64 %row, 48
  %v360 = getelementptr i8, i8 addrspace(1)* %in, i64 %v359
  %v361 = getelementptr i8, i8 addrspace(1)* %v360, i64 41224
  %v362 = bitcast i8 addrspace(1)* %v361 to <24 x i16> addrspace(1)*
  %v363 = load <24 x i16>, <24 x i16> addrspace(1)* %v362, align 2
  %v382.383 = mul i64 %row, 48
  %v382.384 = getelementptr i8, i8 addrspace(1)* %in, i64 %v382.383
  %v382.385 = getelementptr i8, i8 addrspace(1)* %v382.384, i64 32768
  %v382.386 = bitcast i8 addrspace(1)* %v382.385 to <24 x i16> addrspace(1)*
  %v382.387 = load <24 x i16>, <24 x i16> addrspace(1)* %v382.386, align 2
  %v382 = bitcast <24 x i16> %v382.387 to <24 x i16>
  %v387 = mul i64 %row, 24
  %v388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v387
  %v389 = getelementptr i8, i8 addrspace(1)* %v388, i64 69644
  %v390 = bitcast i8 addrspace(1)* %v389 to <6 x i32> addrspace(1)*
  %v391 = load <6 x i32>, <6 x i32> addrspace(1)* %v390, align 4
  %v392.393 = mul i64 %row, 6
  %v392.394 = getelementptr i8, i8 addrspace(1)* %in, i64 %v392.393
  %v392.395 = getelementptr i8, i8 addrspace(1)* %v392.394, i64 8192
  %v392.396 = bitcast i8 addrspace(1)* %v392.395 to <6 x i8> addrspace(1)*
  %v392.397 = load <6 x i8>, <6 x i8> addrspace(1)* %v392.396, align 1
  %v392 = bitcast <6 x i8> %v392.397 to <6 x i8>
  br label %head393
head393:
  %round396 = phi i16 [0, %exit189], [%v424, %head393]
  %carried397 = phi <6 x i32> [%v391, %exit189], [%v391, %head393]
  %v398.399 = mul i64 %row, 6
  %v398.400 = getelementptr i8, i8 addrspace(1)* %in, i64 %v398.399
  %v398.401 = getelementptr i8, i8 addrspace(1)* %v398.400, i64 16384
  %v398.402 = bitcast i8 addrspace(1)* %v398.401 to <6 x i8> addrspace(1)*
  %v398.403 = load <6 x i8>, <6 x i8> addrspace(1)* %v398.402, align 1
  %v398 = bitcast <6 x i8> %v398.403 to <6 x i8>
  %v402.403 = mul i64 %row, 24
  %v402.404 = getelementptr i8, i8 addrspace(1)* %in, i64 %v402.403
  %v402.405 = getelementptr i8, i8 addrspace(1)* %v402.404, i64 86016
  %v402.406 = bitcast i8 addrspace(1)* %v402.405 to <6 x i32> addrspace(1)*
  %v402.407 = load <6 x i32>, <6 x i32> addrspace(1)* %v402.406, align 4
  %v402 = bitcast <6 x i32> %v402.407 to <6 x i32>
  %v411.412 = mul i64 %row, 6
  %v411.413 = getelementptr i8, i8 addrspace(1)* %in, i64 %v411.412
  %v411.414 = getelementptr i8, i8 addrspace(1)* %v411.413, i64 24576
  %v411.415 = bitcast i8 addrspace(1)* %v411.414 to <6 x i8> addrspace(1)*
  %v411.416 = load <6 x i8>, <6 x i8> addrspace(1)* %v411.415, align 1
  %v411 = bitcast <6 x i8> %v411.416 to <6 x i8>
  %v412 = mul i64 %row, 6
  %v413 = getelementptr i8, i8 addrspace(1)* %out, i64 %v412
  %v414 = getelementptr i8, i8 addrspace(1)* %v413, i64 20480
  %v415 = bitcast i8 addrspace(1)* %v414 to <6 x i8> addrspace(1)*
  store <6 x i8> %v398, <6 x i8> addrspace(1)* %v415, align 1
  %v424 = add i16 %round396, 1
  %v425 = icmp ult i16 %round396, 2
  br i1 %v425, label %head393, label %exit395
exit395:
  %v426 = phi <6 x i32> [%v391, %head393]
  %v493.494 = mul i64 %row, 48
  %v493.495 = getelementptr i8, i8 addrspace(1)* %in, i64 %v493.494
  %v493.496 = getelementptr i8, i8 addrspace(1)* %v493.495, i64 69632
  %v493.497 = bitcast i8 addrspace(1)* %v493.496 to <12 x i32> addrspace(1)*
  %v493.498 = load <12 x i32>, <12 x i32> addrspace(1)* %v493.497, align 4
  %v493 = bitcast <12 x i32> %v493.498 to <12 x i32>
  %v498 = mul i64 %row, 96
  %v499 = getelementptr i8, i8 addrspace(1)* %in, i64 %v498
  %v500 = getelementptr i8, i8 addrspace(1)* %v499, i64 227912
  %v501 = bitcast i8 addrspace(1)* %v500 to <12 x double> addrspace(1)*
  %v502 = load <12 x double>, <12 x double> addrspace(1)* %v501, align 8
  %v503 = mul i64 %row, 12
  %v504 = getelementptr i8, i8 addrspace(1)* %in, i64 %v503
  %v505 = getelementptr i8, i8 addrspace(1)* %v504, i64 29132
  %v506 = bitcast i8 addrspace(1)* %v505 to <12 x i8> addrspace(1)*
  %v507 = load <12 x i8>, <12 x i8> addrspace(1)* %v506, align 1
  %v508 = icmp sgt <12 x i8> %v507, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v566.567 = mul i64 %row, 96
  %v566.568 = getelementptr i8, i8 addrspace(1)* %in, i64 %v566.567
  %v566.569 = getelementptr i8, i8 addrspace(1)* %v566.568, i64 196608
  %v566.570 = bitcast i8 addrspace(1)* %v566.569 to <12 x double> addrspace(1)*
  %v566.571 = load <12 x double>, <12 x double> addrspace(1)* %v566.570, align 8
  %v566 = bitcast <12 x double> %v566.571 to <12 x double>
  %v660.661 = mul i64 %row, 96
  %v660.662 = getelementptr i8, i8 addrspace(1)* %in, i64 %v660.661
  %v660.663 = getelementptr i8, i8 addrspace(1)* %v660.662, i64 118784
  %v660.664 = bitcast i8 addrspace(1)* %v660.663 to <12 x i64> addrspace(1)*
  %v660.665 = load <12 x i64>, <12 x i64> addrspace(1)* %v660.664, align 8
  %v660 = bitcast <12 x i64> %v660.665 to <12 x i64>
  %v669 = mul i64 %row, 384
  %v670 = getelementptr i8, i8 addrspace(1)* %in, i64 %v669
  %v671 = getelementptr i8, i8 addrspace(1)* %v670, i64 98384
  %v672 = bitcast i8 addrspace(1)* %v671 to <48 x i64> addrspace(1)*
  %v673 = load <48 x i64>, <48 x i64> addrspace(1)* %v672, align 8
  %v682.683 = mul i64 %row, 384
  %v682.684 = getelementptr i8, i8 addrspace(1)* %in, i64 %v682.683
  %v682.685 = getelementptr i8, i8 addrspace(1)* %v682.684, i64 98304
  %v682.686 = bitcast i8 addrspace(1)* %v682.685 to <48 x i64> addrspace(1)*
  %v682.687 = load <48 x i64>, <48 x i64> addrspace(1)* %v682.686, align 8
  %v682 = bitcast <48 x i64> %v682.687 to <48 x i64>
  %v761.762 = mul i64 %row, 384
  %v761.763 = getelementptr i8, i8 addrspace(1)* %in, i64 %v761.762
  %v761.764 = getelementptr i8, i8 addrspace(1)* %v761.763, i64 118784
  %v761.765 = bitcast i8 addrspace(1)* %v761.764 to <48 x i64> addrspace(1)*
  %v761.766 = load <48 x i64>, <48 x i64> addrspace(1)* %v761.765, align 8
  %v761 = bitcast <48 x i64> %v761.766 to <48 x i64>
  ret void
}

;? ; rows: 4
;? ; result: 1 i8 a cell
;? ; result: 8 i8 a cell
;? ; result: 16 i32 %v100
;? ; result: 16 i8 %v200
;? ; result: 32 i8 %v207
;? ; result: 6 i8 %v398
;? declare i64 @_Z13get_global_idj(i32)
;? declare <12 x double> @llvm.fabs.v12f64(<12 x double>)
;? declare <16 x i32> @llvm.ctpop.v16i32(<16 x i32>)
;? declare <16 x i32> @llvm.umax.v16i32(<16 x i32>, <16 x i32>)
;? declare <32 x i64> @llvm.ctlz.v32i64(<32 x i64>, i1)
;? declare <64 x i32> @llvm.umax.v64i32(<64 x i32>, <64 x i32>)
;? declare i1 @llvm.vector.reduce.or.v12i1(<12 x i1>)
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
;?   %offset = add i64 %own, 24576
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 1
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i8 addrspace(1)*
;?   %v5 = mul i64 %row, 8
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i8> addrspace(1)*
;?   %v9 = mul i64 %row, 64
;?   %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
;?   %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 66656
;?   %v12 = bitcast i8 addrspace(1)* %v11 to <16 x i32> addrspace(1)*
;?   %v13 = load <16 x i32>, <16 x i32> addrspace(1)* %v12, align 4
;?   %v14 = call <16 x i32> @llvm.ctpop.v16i32(<16 x i32> %v13)
;?   %v78.80 = mul i64 %row, 64
;?   %v78.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.80
;?   %v78.82 = getelementptr i8, i8 addrspace(1)* %v78.81, i64 65536
;?   %v78.83 = bitcast i8 addrspace(1)* %v78.82 to <16 x i32> addrspace(1)*
;?   %v78.84 = load <16 x i32>, <16 x i32> addrspace(1)* %v78.83, align 4
;?   %v78 = bitcast <16 x i32> %v78.84 to <16 x i32>
;?   %v79.80 = mul i64 %row, 64
;?   %v79.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.80
;?   %v79.82 = getelementptr i8, i8 addrspace(1)* %v79.81, i64 69632
;?   %v79.83 = bitcast i8 addrspace(1)* %v79.82 to <16 x i32> addrspace(1)*
;?   %v79.84 = load <16 x i32>, <16 x i32> addrspace(1)* %v79.83, align 4
;?   %v79 = bitcast <16 x i32> %v79.84 to <16 x i32>
;?   %v80 = mul i64 %row, 1
;?   %v81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80
;?   %v82 = getelementptr i8, i8 addrspace(1)* %v81, i64 24648
;?   %v83 = bitcast i8 addrspace(1)* %v82 to i8 addrspace(1)*
;?   %v84 = load i8, i8 addrspace(1)* %v83, align 1
;?   %v85 = icmp sgt i8 %v84, 2
;?   br i1 %v85, label %on86, label %off87
;? off87:
;?   %v89.90 = mul i64 %row, 64
;?   %v89.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.90
;?   %v89.92 = getelementptr i8, i8 addrspace(1)* %v89.91, i64 73728
;?   %v89.93 = bitcast i8 addrspace(1)* %v89.92 to <16 x i32> addrspace(1)*
;?   %v89.94 = load <16 x i32>, <16 x i32> addrspace(1)* %v89.93, align 4
;?   %v89 = bitcast <16 x i32> %v89.94 to <16 x i32>
;?   br label %join88
;? on86:
;?   %v94 = mul i64 %row, 16
;?   %v95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94
;?   %v96 = getelementptr i8, i8 addrspace(1)* %v95, i64 8622
;?   %v97 = bitcast i8 addrspace(1)* %v96 to <16 x i8> addrspace(1)*
;?   %v98 = load <16 x i8>, <16 x i8> addrspace(1)* %v97, align 1
;?   %v99 = icmp sgt <16 x i8> %v98, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v100 = select <16 x i1> %v99, <16 x i32> %v14, <16 x i32> %v78
;?   %v106.107 = mul i64 %row, 64
;?   %v106.108 = getelementptr i8, i8 addrspace(1)* %in, i64 %v106.107
;?   %v106.109 = getelementptr i8, i8 addrspace(1)* %v106.108, i64 20480
;?   %v106.110 = bitcast i8 addrspace(1)* %v106.109 to <64 x i8> addrspace(1)*
;?   %v106.111 = load <64 x i8>, <64 x i8> addrspace(1)* %v106.110, align 1
;?   %v106 = bitcast <64 x i8> %v106.111 to <64 x i8>
;?   %v107 = mul i64 %row, 64
;?   %v108 = getelementptr i8, i8 addrspace(1)* %out, i64 %v107
;?   %v109 = getelementptr i8, i8 addrspace(1)* %v108, i64 8192
;?   %v110 = bitcast i8 addrspace(1)* %v109 to <16 x i32> addrspace(1)*
;?   store <16 x i32> %v100, <16 x i32> addrspace(1)* %v110, align 4
;?   br label %join88
;? join88:
;?   %v115.116 = mul i64 %row, 16
;?   %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
;?   %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 0
;?   %v115.119 = bitcast i8 addrspace(1)* %v115.118 to <16 x i8> addrspace(1)*
;?   %v115.120 = load <16 x i8>, <16 x i8> addrspace(1)* %v115.119, align 1
;?   %v115 = bitcast <16 x i8> %v115.120 to <16 x i8>
;?   %v121.122 = mul i64 %row, 64
;?   %v121.123 = getelementptr i8, i8 addrspace(1)* %in, i64 %v121.122
;?   %v121.124 = getelementptr i8, i8 addrspace(1)* %v121.123, i64 69632
;?   %v121.125 = bitcast i8 addrspace(1)* %v121.124 to <16 x i32> addrspace(1)*
;?   %v121.126 = load <16 x i32>, <16 x i32> addrspace(1)* %v121.125, align 4
;?   %v121 = bitcast <16 x i32> %v121.126 to <16 x i32>
;?   %v134 = mul i64 %row, 16
;?   %v135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v134
;?   %v136 = getelementptr i8, i8 addrspace(1)* %v135, i64 35
;?   %v137 = bitcast i8 addrspace(1)* %v136 to <16 x i8> addrspace(1)*
;?   %v138 = load <16 x i8>, <16 x i8> addrspace(1)* %v137, align 1
;?   %v139.140 = mul i64 %row, 32
;?   %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
;?   %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 20480
;?   %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <32 x i8> addrspace(1)*
;?   %v139.144 = load <32 x i8>, <32 x i8> addrspace(1)* %v139.143, align 1
;?   %v139 = bitcast <32 x i8> %v139.144 to <32 x i8>
;?   %v145.146 = mul i64 %row, 32
;?   %v145.147 = getelementptr i8, i8 addrspace(1)* %in, i64 %v145.146
;?   %v145.148 = getelementptr i8, i8 addrspace(1)* %v145.147, i64 24576
;?   %v145.149 = bitcast i8 addrspace(1)* %v145.148 to <32 x i8> addrspace(1)*
;?   %v145.150 = load <32 x i8>, <32 x i8> addrspace(1)* %v145.149, align 1
;?   %v145 = bitcast <32 x i8> %v145.150 to <32 x i8>
;?   %v180 = mul i64 %row, 1
;?   %v181 = getelementptr i8, i8 addrspace(1)* %in, i64 %v180
;?   %v182 = getelementptr i8, i8 addrspace(1)* %v181, i64 394
;?   %v183 = bitcast i8 addrspace(1)* %v182 to i8 addrspace(1)*
;?   %v184 = load i8, i8 addrspace(1)* %v183, align 1
;?   %v185 = zext i8 %v184 to i64
;?   %v186 = urem i64 %v185, 5
;?   br label %head187
;? head187:
;?   %round190 = phi i64 [0, %join88], [%v221, %join199]
;?   %v191 = mul i64 %row, 1
;?   %v192 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191
;?   %v193 = getelementptr i8, i8 addrspace(1)* %v192, i64 29040
;?   %v194 = bitcast i8 addrspace(1)* %v193 to i8 addrspace(1)*
;?   %v195 = load i8, i8 addrspace(1)* %v194, align 1
;?   %v196 = icmp sgt i8 %v195, 2
;?   br i1 %v196, label %on197, label %join199
;? on197:
;?   %v200.201 = mul i64 %row, 16
;?   %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
;?   %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 0
;?   %v200.204 = bitcast i8 addrspace(1)* %v200.203 to <16 x i8> addrspace(1)*
;?   %v200.205 = load <16 x i8>, <16 x i8> addrspace(1)* %v200.204, align 1
;?   %v200 = bitcast <16 x i8> %v200.205 to <16 x i8>
;?   %v207.208 = mul i64 %row, 32
;?   %v207.209 = getelementptr i8, i8 addrspace(1)* %in, i64 %v207.208
;?   %v207.210 = getelementptr i8, i8 addrspace(1)* %v207.209, i64 4096
;?   %v207.211 = bitcast i8 addrspace(1)* %v207.210 to <32 x i8> addrspace(1)*
;?   %v207.212 = load <32 x i8>, <32 x i8> addrspace(1)* %v207.211, align 1
;?   %v207 = bitcast <32 x i8> %v207.212 to <32 x i8>
;?   %v208 = mul i64 %row, 16
;?   %v209 = getelementptr i8, i8 addrspace(1)* %out, i64 %v208
;?   %v210 = getelementptr i8, i8 addrspace(1)* %v209, i64 12288
;?   %v211 = bitcast i8 addrspace(1)* %v210 to <16 x i8> addrspace(1)*
;?   store <16 x i8> %v200, <16 x i8> addrspace(1)* %v211, align 1
;?   %v212 = mul i64 %row, 32
;?   %v213 = getelementptr i8, i8 addrspace(1)* %out, i64 %v212
;?   %v214 = getelementptr i8, i8 addrspace(1)* %v213, i64 16384
;?   %v215 = bitcast i8 addrspace(1)* %v214 to <32 x i8> addrspace(1)*
;?   store <32 x i8> %v207, <32 x i8> addrspace(1)* %v215, align 1
;?   br label %join199
;? join199:
;?   %v216.217 = mul i64 %row, 32
;?   %v216.218 = getelementptr i8, i8 addrspace(1)* %in, i64 %v216.217
;?   %v216.219 = getelementptr i8, i8 addrspace(1)* %v216.218, i64 16384
;?   %v216.220 = bitcast i8 addrspace(1)* %v216.219 to <32 x i8> addrspace(1)*
;?   %v216.221 = load <32 x i8>, <32 x i8> addrspace(1)* %v216.220, align 1
;?   %v216 = bitcast <32 x i8> %v216.221 to <32 x i8>
;?   %v221 = add i64 %round190, 1
;?   %v222 = icmp ult i64 %round190, %v186
;?   br i1 %v222, label %head187, label %exit189
;? exit189:
;?   %v238.239 = mul i64 %row, 32
;?   %v238.240 = getelementptr i8, i8 addrspace(1)* %in, i64 %v238.239
;?   %v238.241 = getelementptr i8, i8 addrspace(1)* %v238.240, i64 24576
;?   %v238.242 = bitcast i8 addrspace(1)* %v238.241 to <32 x i8> addrspace(1)*
;?   %v238.243 = load <32 x i8>, <32 x i8> addrspace(1)* %v238.242, align 1
;?   %v238 = bitcast <32 x i8> %v238.243 to <32 x i8>
;?   %v243 = mul i64 %row, 64
;?   %v244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v243
;?   %v245 = getelementptr i8, i8 addrspace(1)* %v244, i64 100400
;?   %v246 = bitcast i8 addrspace(1)* %v245 to <8 x i64> addrspace(1)*
;?   %v247 = load <8 x i64>, <8 x i64> addrspace(1)* %v246, align 8
;?   %v248.249 = mul i64 %row, 8
;?   %v248.250 = getelementptr i8, i8 addrspace(1)* %in, i64 %v248.249
;?   %v248.251 = getelementptr i8, i8 addrspace(1)* %v248.250, i64 0
;?   %v248.252 = bitcast i8 addrspace(1)* %v248.251 to <8 x i8> addrspace(1)*
;?   %v248.253 = load <8 x i8>, <8 x i8> addrspace(1)* %v248.252, align 1
;?   %v248.254 = icmp sgt <8 x i8> %v248.253, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v248 = bitcast <8 x i1> %v248.254 to <8 x i1>
;?   %v249.250 = mul i64 %row, 8
;?   %v249.251 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.250
;?   %v249.252 = getelementptr i8, i8 addrspace(1)* %v249.251, i64 4096
;?   %v249.253 = bitcast i8 addrspace(1)* %v249.252 to <8 x i8> addrspace(1)*
;?   %v249.254 = load <8 x i8>, <8 x i8> addrspace(1)* %v249.253, align 1
;?   %v249.255 = icmp sgt <8 x i8> %v249.254, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v249 = bitcast <8 x i1> %v249.255 to <8 x i1>
;?   %v294.295 = mul i64 %row, 8
;?   %v294.296 = getelementptr i8, i8 addrspace(1)* %in, i64 %v294.295
;?   %v294.297 = getelementptr i8, i8 addrspace(1)* %v294.296, i64 8192
;?   %v294.298 = bitcast i8 addrspace(1)* %v294.297 to <8 x i8> addrspace(1)*
;?   %v294.299 = load <8 x i8>, <8 x i8> addrspace(1)* %v294.298, align 1
;?   %v294.300 = icmp sgt <8 x i8> %v294.299, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v294 = bitcast <8 x i1> %v294.300 to <8 x i1>
;?   %v295.296 = mul i64 %row, 64
;?   %v295.297 = getelementptr i8, i8 addrspace(1)* %in, i64 %v295.296
;?   %v295.298 = getelementptr i8, i8 addrspace(1)* %v295.297, i64 118784
;?   %v295.299 = bitcast i8 addrspace(1)* %v295.298 to <8 x i64> addrspace(1)*
;?   %v295.300 = load <8 x i64>, <8 x i64> addrspace(1)* %v295.299, align 8
;?   %v295 = bitcast <8 x i64> %v295.300 to <8 x i64>
;?   %v310 = mul i64 %row, 256
;?   %v311 = getelementptr i8, i8 addrspace(1)* %in, i64 %v310
;?   %v312 = getelementptr i8, i8 addrspace(1)* %v311, i64 74608
;?   %v313 = bitcast i8 addrspace(1)* %v312 to <64 x i32> addrspace(1)*
;?   %v314 = load <64 x i32>, <64 x i32> addrspace(1)* %v313, align 4
;?   %v315.316 = mul i64 %row, 256
;?   %v315.317 = getelementptr i8, i8 addrspace(1)* %in, i64 %v315.316
;?   %v315.318 = getelementptr i8, i8 addrspace(1)* %v315.317, i64 102400
;?   %v315.319 = bitcast i8 addrspace(1)* %v315.318 to <32 x i64> addrspace(1)*
;?   %v315.320 = load <32 x i64>, <32 x i64> addrspace(1)* %v315.319, align 8
;?   %v315 = bitcast <32 x i64> %v315.320 to <32 x i64>
;?   %v354.355 = mul i64 %row, 256
;?   %v354.356 = getelementptr i8, i8 addrspace(1)* %in, i64 %v354.355
;?   %v354.357 = getelementptr i8, i8 addrspace(1)* %v354.356, i64 106496
;?   %v354.358 = bitcast i8 addrspace(1)* %v354.357 to <32 x i64> addrspace(1)*
;?   %v354.359 = load <32 x i64>, <32 x i64> addrspace(1)* %v354.358, align 8
;?   %v354 = bitcast <32 x i64> %v354.359 to <32 x i64>
;?   %v359 = mul i64 %row, 48
;?   %v360 = getelementptr i8, i8 addrspace(1)* %in, i64 %v359
;?   %v361 = getelementptr i8, i8 addrspace(1)* %v360, i64 41224
;?   %v362 = bitcast i8 addrspace(1)* %v361 to <24 x i16> addrspace(1)*
;?   %v363 = load <24 x i16>, <24 x i16> addrspace(1)* %v362, align 2
;?   %v382.383 = mul i64 %row, 48
;?   %v382.384 = getelementptr i8, i8 addrspace(1)* %in, i64 %v382.383
;?   %v382.385 = getelementptr i8, i8 addrspace(1)* %v382.384, i64 32768
;?   %v382.386 = bitcast i8 addrspace(1)* %v382.385 to <24 x i16> addrspace(1)*
;?   %v382.387 = load <24 x i16>, <24 x i16> addrspace(1)* %v382.386, align 2
;?   %v382 = bitcast <24 x i16> %v382.387 to <24 x i16>
;?   %v387 = mul i64 %row, 24
;?   %v388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v387
;?   %v389 = getelementptr i8, i8 addrspace(1)* %v388, i64 69644
;?   %v390 = bitcast i8 addrspace(1)* %v389 to <6 x i32> addrspace(1)*
;?   %v391 = load <6 x i32>, <6 x i32> addrspace(1)* %v390, align 4
;?   %v392.393 = mul i64 %row, 6
;?   %v392.394 = getelementptr i8, i8 addrspace(1)* %in, i64 %v392.393
;?   %v392.395 = getelementptr i8, i8 addrspace(1)* %v392.394, i64 8192
;?   %v392.396 = bitcast i8 addrspace(1)* %v392.395 to <6 x i8> addrspace(1)*
;?   %v392.397 = load <6 x i8>, <6 x i8> addrspace(1)* %v392.396, align 1
;?   %v392 = bitcast <6 x i8> %v392.397 to <6 x i8>
;?   br label %head393
;? head393:
;?   %round396 = phi i16 [0, %exit189], [%v424, %head393]
;?   %carried397 = phi <6 x i32> [%v391, %exit189], [%v391, %head393]
;?   %v398.399 = mul i64 %row, 6
;?   %v398.400 = getelementptr i8, i8 addrspace(1)* %in, i64 %v398.399
;?   %v398.401 = getelementptr i8, i8 addrspace(1)* %v398.400, i64 16384
;?   %v398.402 = bitcast i8 addrspace(1)* %v398.401 to <6 x i8> addrspace(1)*
;?   %v398.403 = load <6 x i8>, <6 x i8> addrspace(1)* %v398.402, align 1
;?   %v398 = bitcast <6 x i8> %v398.403 to <6 x i8>
;?   %v402.403 = mul i64 %row, 24
;?   %v402.404 = getelementptr i8, i8 addrspace(1)* %in, i64 %v402.403
;?   %v402.405 = getelementptr i8, i8 addrspace(1)* %v402.404, i64 86016
;?   %v402.406 = bitcast i8 addrspace(1)* %v402.405 to <6 x i32> addrspace(1)*
;?   %v402.407 = load <6 x i32>, <6 x i32> addrspace(1)* %v402.406, align 4
;?   %v402 = bitcast <6 x i32> %v402.407 to <6 x i32>
;?   %v411.412 = mul i64 %row, 6
;?   %v411.413 = getelementptr i8, i8 addrspace(1)* %in, i64 %v411.412
;?   %v411.414 = getelementptr i8, i8 addrspace(1)* %v411.413, i64 24576
;?   %v411.415 = bitcast i8 addrspace(1)* %v411.414 to <6 x i8> addrspace(1)*
;?   %v411.416 = load <6 x i8>, <6 x i8> addrspace(1)* %v411.415, align 1
;?   %v411 = bitcast <6 x i8> %v411.416 to <6 x i8>
;?   %v412 = mul i64 %row, 6
;?   %v413 = getelementptr i8, i8 addrspace(1)* %out, i64 %v412
;?   %v414 = getelementptr i8, i8 addrspace(1)* %v413, i64 20480
;?   %v415 = bitcast i8 addrspace(1)* %v414 to <6 x i8> addrspace(1)*
;?   store <6 x i8> %v398, <6 x i8> addrspace(1)* %v415, align 1
;?   %v424 = add i16 %round396, 1
;?   %v425 = icmp ult i16 %round396, 2
;?   br i1 %v425, label %head393, label %exit395
;? exit395:
;?   %v426 = phi <6 x i32> [%v391, %head393]
;?   %v493.494 = mul i64 %row, 48
;?   %v493.495 = getelementptr i8, i8 addrspace(1)* %in, i64 %v493.494
;?   %v493.496 = getelementptr i8, i8 addrspace(1)* %v493.495, i64 69632
;?   %v493.497 = bitcast i8 addrspace(1)* %v493.496 to <12 x i32> addrspace(1)*
;?   %v493.498 = load <12 x i32>, <12 x i32> addrspace(1)* %v493.497, align 4
;?   %v493 = bitcast <12 x i32> %v493.498 to <12 x i32>
;?   %v498 = mul i64 %row, 96
;?   %v499 = getelementptr i8, i8 addrspace(1)* %in, i64 %v498
;?   %v500 = getelementptr i8, i8 addrspace(1)* %v499, i64 227912
;?   %v501 = bitcast i8 addrspace(1)* %v500 to <12 x double> addrspace(1)*
;?   %v502 = load <12 x double>, <12 x double> addrspace(1)* %v501, align 8
;?   %v503 = mul i64 %row, 12
;?   %v504 = getelementptr i8, i8 addrspace(1)* %in, i64 %v503
;?   %v505 = getelementptr i8, i8 addrspace(1)* %v504, i64 29132
;?   %v506 = bitcast i8 addrspace(1)* %v505 to <12 x i8> addrspace(1)*
;?   %v507 = load <12 x i8>, <12 x i8> addrspace(1)* %v506, align 1
;?   %v508 = icmp sgt <12 x i8> %v507, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v566.567 = mul i64 %row, 96
;?   %v566.568 = getelementptr i8, i8 addrspace(1)* %in, i64 %v566.567
;?   %v566.569 = getelementptr i8, i8 addrspace(1)* %v566.568, i64 196608
;?   %v566.570 = bitcast i8 addrspace(1)* %v566.569 to <12 x double> addrspace(1)*
;?   %v566.571 = load <12 x double>, <12 x double> addrspace(1)* %v566.570, align 8
;?   %v566 = bitcast <12 x double> %v566.571 to <12 x double>
;?   %v670.671 = mul i64 %row, 96
;?   %v670.672 = getelementptr i8, i8 addrspace(1)* %in, i64 %v670.671
;?   %v670.673 = getelementptr i8, i8 addrspace(1)* %v670.672, i64 118784
;?   %v670.674 = bitcast i8 addrspace(1)* %v670.673 to <12 x i64> addrspace(1)*
;?   %v670.675 = load <12 x i64>, <12 x i64> addrspace(1)* %v670.674, align 8
;?   %v670 = bitcast <12 x i64> %v670.675 to <12 x i64>
;?   %v679 = mul i64 %row, 384
;?   %v680 = getelementptr i8, i8 addrspace(1)* %in, i64 %v679
;?   %v681 = getelementptr i8, i8 addrspace(1)* %v680, i64 98384
;?   %v682 = bitcast i8 addrspace(1)* %v681 to <48 x i64> addrspace(1)*
;?   %v683 = load <48 x i64>, <48 x i64> addrspace(1)* %v682, align 8
;?   %v692.693 = mul i64 %row, 384
;?   %v692.694 = getelementptr i8, i8 addrspace(1)* %in, i64 %v692.693
;?   %v692.695 = getelementptr i8, i8 addrspace(1)* %v692.694, i64 98304
;?   %v692.696 = bitcast i8 addrspace(1)* %v692.695 to <48 x i64> addrspace(1)*
;?   %v692.697 = load <48 x i64>, <48 x i64> addrspace(1)* %v692.696, align 8
;?   %v692 = bitcast <48 x i64> %v692.697 to <48 x i64>
;?   %v771.772 = mul i64 %row, 384
;?   %v771.773 = getelementptr i8, i8 addrspace(1)* %in, i64 %v771.772
;?   %v771.774 = getelementptr i8, i8 addrspace(1)* %v771.773, i64 118784
;?   %v771.775 = bitcast i8 addrspace(1)* %v771.774 to <48 x i64> addrspace(1)*
;?   %v771.776 = load <48 x i64>, <48 x i64> addrspace(1)* %v771.775, align 8
;?   %v771 = bitcast <48 x i64> %v771.776 to <48 x i64>
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 4)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 5)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

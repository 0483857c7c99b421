; icllp: %v335: element 0 is 5.960464477539063e-8, not 1.0009765625
; rows: 16
; result: 21 i8 a cell
; result: 1 i8 a cell
; result: 2 half %v246
declare i64 @_Z13get_global_idj(i32)
@local208 = internal addrspace(3) global [16 x [3 x <2 x float>]] undef
@local234 = internal addrspace(3) global [16 x [1 x <2 x half>]] undef
@local262 = internal addrspace(3) global [16 x [2 x i8]] undef
declare <2 x float> @llvm.rint.v2f32(<2 x float>)
declare <2 x half> @llvm.masked.load.v2f16.p1v2f16(<2 x half> addrspace(1)*, i32, <2 x i1>, <2 x half>)
declare <2 x i16> @llvm.uadd.sat.v2i16(<2 x i16>, <2 x i16>)
declare <21 x i16> @llvm.bitreverse.v21i16(<21 x i16>)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.minnum.f16(half, half)
declare i16 @llvm.vector.reduce.mul.v2i16(<2 x i16>)
declare void @llvm.masked.store.v2i8.p1v2i8(<2 x i8>, <2 x i8> addrspace(1)*, i32, <2 x i1>)
declare {i16,i1} @llvm.usub.with.overflow.i16(i16, i16)
define internal {half, half} @helper80(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<2 x float>, <2 x half>}* byval({<2 x float>, <2 x half>}) %given) noinline {
entry:
  %v81 = load {<2 x float>, <2 x half>}, {<2 x float>, <2 x half>}* %given
  store {<2 x float>, <2 x half>} zeroinitializer, {<2 x float>, <2 x half>}* %given
  %v82 = extractvalue {<2 x float>, <2 x half>} %v81, 0
  %v83 = extractvalue {<2 x float>, <2 x half>} %v81, 1
  %v99.100 = mul i64 %row, 4
  %v99.101 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.100
  %v99.102 = getelementptr i8, i8 addrspace(1)* %v99.101, i64 131072
  %v99.103 = bitcast i8 addrspace(1)* %v99.102 to <2 x half> addrspace(1)*
  %v99.104 = load <2 x half>, <2 x half> addrspace(1)* %v99.103, align 2
  %v99 = bitcast <2 x half> %v99.104 to <2 x half>
  %v106.107 = mul i64 %row, 4
  %v106.108 = getelementptr i8, i8 addrspace(1)* %in, i64 %v106.107
  %v106.109 = getelementptr i8, i8 addrspace(1)* %v106.108, i64 135168
  %v106.110 = bitcast i8 addrspace(1)* %v106.109 to <2 x half> addrspace(1)*
  %v106.111 = load <2 x half>, <2 x half> addrspace(1)* %v106.110, align 2
  %v106 = bitcast <2 x half> %v106.111 to <2 x half>
  %v107 = mul i64 %row, 2
  %v108 = getelementptr i8, i8 addrspace(1)* %in, i64 %v107
  %v109 = getelementptr i8, i8 addrspace(1)* %v108, i64 131998
  %v110 = bitcast i8 addrspace(1)* %v109 to half addrspace(1)*
  %v111 = load half, half addrspace(1)* %v110, align 2
  %v112 = mul i64 %row, 2
  %v113 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112
  %v114 = getelementptr i8, i8 addrspace(1)* %v113, i64 151708
  %v115 = bitcast i8 addrspace(1)* %v114 to half addrspace(1)*
  %v116 = load half, half addrspace(1)* %v115, align 2
  %v117 = insertvalue {half, half} undef, half %v111, 0
  %v118 = insertvalue {half, half} %v117, half %v116, 1
  ret {half, half} %v118
}
define internal {i64, <2 x i8>, i64} @helper297(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <2 x i16> %given298, <2 x i16> %given299, i8 %given300)  {
entry:
  %v306.307 = mul i64 %row, 4
  %v306.308 = getelementptr i8, i8 addrspace(1)* %in, i64 %v306.307
  %v306.309 = getelementptr i8, i8 addrspace(1)* %v306.308, i64 180224
  %v306.310 = bitcast i8 addrspace(1)* %v306.309 to float addrspace(1)*
  %v306.311 = load float, float addrspace(1)* %v306.310, align 4
  %v306 = bitcast float %v306.311 to float
  %v307 = mul i64 %row, 8
  %v308 = getelementptr i8, i8 addrspace(1)* %in, i64 %v307
  %v309 = getelementptr i8, i8 addrspace(1)* %v308, i64 125520
  %v310 = bitcast i8 addrspace(1)* %v309 to i64 addrspace(1)*
  %v311 = load i64, i64 addrspace(1)* %v310, align 8
  %v312 = mul i64 %row, 2
  %v313 = getelementptr i8, i8 addrspace(1)* %in, i64 %v312
  %v314 = getelementptr i8, i8 addrspace(1)* %v313, i64 16835
  %v315 = bitcast i8 addrspace(1)* %v314 to <2 x i8> addrspace(1)*
  %v316 = load <2 x i8>, <2 x i8> addrspace(1)* %v315, align 1
  %v317 = mul i64 %row, 8
  %v318 = getelementptr i8, i8 addrspace(1)* %in, i64 %v317
  %v319 = getelementptr i8, i8 addrspace(1)* %v318, i64 130696
  %v320 = bitcast i8 addrspace(1)* %v319 to i64 addrspace(1)*
  %v321 = load i64, i64 addrspace(1)* %v320, align 8
  %v322 = insertvalue {i64, <2 x i8>, i64} undef, i64 %v311, 0
  %v323 = insertvalue {i64, <2 x i8>, i64} %v322, <2 x i8> %v316, 1
  %v324 = insertvalue {i64, <2 x i8>, i64} %v323, i64 %v321, 2
  ret {i64, <2 x i8>, i64} %v324
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 21
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <21 x i8> addrspace(1)*
  %v5 = mul i64 %row, 1
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to i8 addrspace(1)*
  %v31.32 = mul i64 %row, 1
  %v31.33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v31.32
  %v31.34 = getelementptr i8, i8 addrspace(1)* %v31.33, i64 4096
  %v31.35 = bitcast i8 addrspace(1)* %v31.34 to i8 addrspace(1)*
  %v31.36 = load i8, i8 addrspace(1)* %v31.35, align 1
  %v31 = bitcast i8 %v31.36 to i8
  %v42.43 = mul i64 %row, 2
  %v42.44 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42.43
  %v42.45 = getelementptr i8, i8 addrspace(1)* %v42.44, i64 8192
  %v42.46 = bitcast i8 addrspace(1)* %v42.45 to <2 x i8> addrspace(1)*
  %v42.47 = load <2 x i8>, <2 x i8> addrspace(1)* %v42.46, align 1
  %v42 = bitcast <2 x i8> %v42.47 to <2 x i8>
  %v48.49 = mul i64 %row, 2
  %v48.50 = getelementptr i8, i8 addrspace(1)* %in, i64 %v48.49
  %v48.51 = getelementptr i8, i8 addrspace(1)* %v48.50, i64 12288
  %v48.52 = bitcast i8 addrspace(1)* %v48.51 to <2 x i8> addrspace(1)*
  %v48.53 = load <2 x i8>, <2 x i8> addrspace(1)* %v48.52, align 1
  %v48 = bitcast <2 x i8> %v48.53 to <2 x i8>
  %v54.55 = mul i64 %row, 42
  %v54.56 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54.55
  %v54.57 = getelementptr i8, i8 addrspace(1)* %v54.56, i64 49152
  %v54.58 = bitcast i8 addrspace(1)* %v54.57 to <21 x i16> addrspace(1)*
  %v54.59 = load <21 x i16>, <21 x i16> addrspace(1)* %v54.58, align 2
  %v54 = bitcast <21 x i16> %v54.59 to <21 x i16>
  %v55.56 = mul i64 %row, 42
  %v55.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v55.56
  %v55.58 = getelementptr i8, i8 addrspace(1)* %v55.57, i64 53248
  %v55.59 = bitcast i8 addrspace(1)* %v55.58 to <21 x i16> addrspace(1)*
  %v55.60 = load <21 x i16>, <21 x i16> addrspace(1)* %v55.59, align 2
  %v55 = bitcast <21 x i16> %v55.60 to <21 x i16>
  %v166.168 = mul i64 %row, 2
  %v166.169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166.168
  %v166.170 = getelementptr i8, i8 addrspace(1)* %v166.169, i64 24576
  %v166.171 = bitcast i8 addrspace(1)* %v166.170 to <2 x i8> addrspace(1)*
  %v166.172 = load <2 x i8>, <2 x i8> addrspace(1)* %v166.171, align 1
  %v166 = bitcast <2 x i8> %v166.172 to <2 x i8>
  %v167.168 = mul i64 %row, 2
  %v167.169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v167.168
  %v167.170 = getelementptr i8, i8 addrspace(1)* %v167.169, i64 159744
  %v167.171 = bitcast i8 addrspace(1)* %v167.170 to half addrspace(1)*
  %v167.172 = load half, half addrspace(1)* %v167.171, align 2
  %v167 = bitcast half %v167.172 to half
  %v172.173 = mul i64 %row, 1
  %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
  %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 24576
  %v172.176 = bitcast i8 addrspace(1)* %v172.175 to i8 addrspace(1)*
  %v172.177 = load i8, i8 addrspace(1)* %v172.176, align 1
  %v172 = bitcast i8 %v172.177 to i8
  %v173.174 = mul i64 %row, 2
  %v173.175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173.174
  %v173.176 = getelementptr i8, i8 addrspace(1)* %v173.175, i64 159744
  %v173.177 = bitcast i8 addrspace(1)* %v173.176 to half addrspace(1)*
  %v173.178 = load half, half addrspace(1)* %v173.177, align 2
  %v173 = bitcast half %v173.178 to half
  %v177.178 = mul i64 %row, 2
  %v177.179 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177.178
  %v177.180 = getelementptr i8, i8 addrspace(1)* %v177.179, i64 131072
  %v177.181 = bitcast i8 addrspace(1)* %v177.180 to half addrspace(1)*
  %v177.182 = load half, half addrspace(1)* %v177.181, align 2
  %v177 = bitcast half %v177.182 to half
  %v183.184 = mul i64 %row, 2
  %v183.185 = getelementptr i8, i8 addrspace(1)* %in, i64 %v183.184
  %v183.186 = getelementptr i8, i8 addrspace(1)* %v183.185, i64 135168
  %v183.187 = bitcast i8 addrspace(1)* %v183.186 to half addrspace(1)*
  %v183.188 = load half, half addrspace(1)* %v183.187, align 2
  %v183 = bitcast half %v183.188 to half
  %v184.185 = mul i64 %row, 42
  %v184.186 = getelementptr i8, i8 addrspace(1)* %in, i64 %v184.185
  %v184.187 = getelementptr i8, i8 addrspace(1)* %v184.186, i64 40960
  %v184.188 = bitcast i8 addrspace(1)* %v184.187 to <21 x i16> addrspace(1)*
  %v184.189 = load <21 x i16>, <21 x i16> addrspace(1)* %v184.188, align 2
  %v184 = bitcast <21 x i16> %v184.189 to <21 x i16>
  %v189.190 = mul i64 %row, 1
  %v189.191 = getelementptr i8, i8 addrspace(1)* %in, i64 %v189.190
  %v189.192 = getelementptr i8, i8 addrspace(1)* %v189.191, i64 12288
  %v189.193 = bitcast i8 addrspace(1)* %v189.192 to i8 addrspace(1)*
  %v189.194 = load i8, i8 addrspace(1)* %v189.193, align 1
  %v189 = bitcast i8 %v189.194 to i8
  %v195.196 = mul i64 %row, 42
  %v195.197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v195.196
  %v195.198 = getelementptr i8, i8 addrspace(1)* %v195.197, i64 49152
  %v195.199 = bitcast i8 addrspace(1)* %v195.198 to <21 x i16> addrspace(1)*
  %v195.200 = load <21 x i16>, <21 x i16> addrspace(1)* %v195.199, align 2
  %v195 = bitcast <21 x i16> %v195.200 to <21 x i16>
  %v233.234 = mul i64 %row, 42
  %v233.235 = getelementptr i8, i8 addrspace(1)* %in, i64 %v233.234
  %v233.236 = getelementptr i8, i8 addrspace(1)* %v233.235, i64 53248
  %v233.237 = bitcast i8 addrspace(1)* %v233.236 to <21 x i16> addrspace(1)*
  %v233.238 = load <21 x i16>, <21 x i16> addrspace(1)* %v233.237, align 2
  %v233 = bitcast <21 x i16> %v233.238 to <21 x i16>
  %v235 = sub i64 15, %row
  %v236 = getelementptr [16 x [1 x <2 x half>]], [16 x [1 x <2 x half>]] addrspace(3)* @local234, i64 0, i64 %v235, i64 0
  %v237 = mul i64 %row, 4
  %v238 = getelementptr i8, i8 addrspace(1)* %in, i64 %v237
  %v239 = getelementptr i8, i8 addrspace(1)* %v238, i64 139612
  %v240 = bitcast i8 addrspace(1)* %v239 to <2 x half> addrspace(1)*
  %v241 = load <2 x half>, <2 x half> addrspace(1)* %v240, align 2
  store volatile <2 x half> %v241, <2 x half> addrspace(3)* %v236
  %v242 = zext i8 %v189 to i64
  %v243 = and i64 %v242, 0
  %v244 = getelementptr [16 x [1 x <2 x half>]], [16 x [1 x <2 x half>]] addrspace(3)* @local234, i64 0, i64 %v235, i64 %v243
  %v245 = load volatile <2 x half>, <2 x half> addrspace(3)* %v244
  %v246 = shufflevector <2 x half> %v245, <2 x half> poison, <2 x i32> <i32 0, i32 1>
  %v261.262 = mul i64 %row, 4
  %v261.263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261.262
  %v261.264 = getelementptr i8, i8 addrspace(1)* %v261.263, i64 57344
  %v261.265 = bitcast i8 addrspace(1)* %v261.264 to <2 x i16> addrspace(1)*
  %v261.266 = load <2 x i16>, <2 x i16> addrspace(1)* %v261.265, align 2
  %v261 = bitcast <2 x i16> %v261.266 to <2 x i16>
  %v269.270 = mul i64 %row, 1
  %v269.271 = getelementptr i8, i8 addrspace(1)* %in, i64 %v269.270
  %v269.272 = getelementptr i8, i8 addrspace(1)* %v269.271, i64 28672
  %v269.273 = bitcast i8 addrspace(1)* %v269.272 to i8 addrspace(1)*
  %v269.274 = load i8, i8 addrspace(1)* %v269.273, align 1
  %v269 = bitcast i8 %v269.274 to i8
  %v277.278 = mul i64 %row, 4
  %v277.279 = getelementptr i8, i8 addrspace(1)* %in, i64 %v277.278
  %v277.280 = getelementptr i8, i8 addrspace(1)* %v277.279, i64 32768
  %v277.281 = bitcast i8 addrspace(1)* %v277.280 to <2 x i16> addrspace(1)*
  %v277.282 = load <2 x i16>, <2 x i16> addrspace(1)* %v277.281, align 2
  %v277 = bitcast <2 x i16> %v277.282 to <2 x i16>
  %v284.285 = mul i64 %row, 4
  %v284.286 = getelementptr i8, i8 addrspace(1)* %in, i64 %v284.285
  %v284.287 = getelementptr i8, i8 addrspace(1)* %v284.286, i64 36864
  %v284.288 = bitcast i8 addrspace(1)* %v284.287 to <2 x i16> addrspace(1)*
  %v284.289 = load <2 x i16>, <2 x i16> addrspace(1)* %v284.288, align 2
  %v284 = bitcast <2 x i16> %v284.289 to <2 x i16>
  %v373.374 = mul i64 %row, 4
  %v373.375 = getelementptr i8, i8 addrspace(1)* %in, i64 %v373.374
  %v373.376 = getelementptr i8, i8 addrspace(1)* %v373.375, i64 40960
  %v373.377 = bitcast i8 addrspace(1)* %v373.376 to <2 x i16> addrspace(1)*
  %v373.378 = load <2 x i16>, <2 x i16> addrspace(1)* %v373.377, align 2
  %v373 = bitcast <2 x i16> %v373.378 to <2 x i16>
  %v379.380 = mul i64 %row, 4
  %v379.381 = getelementptr i8, i8 addrspace(1)* %in, i64 %v379.380
  %v379.382 = getelementptr i8, i8 addrspace(1)* %v379.381, i64 32768
  %v379.383 = bitcast i8 addrspace(1)* %v379.382 to <2 x i16> addrspace(1)*
  %v379.384 = load <2 x i16>, <2 x i16> addrspace(1)* %v379.383, align 2
  %v379 = bitcast <2 x i16> %v379.384 to <2 x i16>
  %v393.394 = mul i64 %row, 4
  %v393.395 = getelementptr i8, i8 addrspace(1)* %in, i64 %v393.394
  %v393.396 = getelementptr i8, i8 addrspace(1)* %v393.395, i64 36864
  %v393.397 = bitcast i8 addrspace(1)* %v393.396 to <2 x i16> addrspace(1)*
  %v393.398 = load <2 x i16>, <2 x i16> addrspace(1)* %v393.397, align 2
  %v393 = bitcast <2 x i16> %v393.398 to <2 x i16>
  %v407.408 = mul i64 %row, 4
  %v407.409 = getelementptr i8, i8 addrspace(1)* %in, i64 %v407.408
  %v407.410 = getelementptr i8, i8 addrspace(1)* %v407.409, i64 45056
  %v407.411 = bitcast i8 addrspace(1)* %v407.410 to <2 x i16> addrspace(1)*
  %v407.412 = load <2 x i16>, <2 x i16> addrspace(1)* %v407.411, align 2
  %v407 = bitcast <2 x i16> %v407.412 to <2 x i16>
  %v408.409 = mul i64 %row, 2
  %v408.410 = getelementptr i8, i8 addrspace(1)* %in, i64 %v408.409
  %v408.411 = getelementptr i8, i8 addrspace(1)* %v408.410, i64 49152
  %v408.412 = bitcast i8 addrspace(1)* %v408.411 to i16 addrspace(1)*
  %v408.413 = load i16, i16 addrspace(1)* %v408.412, align 2
  %v408 = bitcast i16 %v408.413 to i16
  %v410.411 = mul i64 %row, 1
  %v410.412 = getelementptr i8, i8 addrspace(1)* %in, i64 %v410.411
  %v410.413 = getelementptr i8, i8 addrspace(1)* %v410.412, i64 20480
  %v410.414 = bitcast i8 addrspace(1)* %v410.413 to i8 addrspace(1)*
  %v410.415 = load i8, i8 addrspace(1)* %v410.414, align 1
  %v410.416 = icmp sgt i8 %v410.415, 2
  %v410 = bitcast i1 %v410.416 to i1
  %v416.417 = mul i64 %row, 4
  %v416.418 = getelementptr i8, i8 addrspace(1)* %in, i64 %v416.417
  %v416.419 = getelementptr i8, i8 addrspace(1)* %v416.418, i64 57344
  %v416.420 = bitcast i8 addrspace(1)* %v416.419 to <2 x i16> addrspace(1)*
  %v416.421 = load <2 x i16>, <2 x i16> addrspace(1)* %v416.420, align 2
  %v416 = bitcast <2 x i16> %v416.421 to <2 x i16>
  %v433 = mul i64 %row, 4
  %v434 = getelementptr i8, i8 addrspace(1)* %out, i64 %v433
  %v435 = getelementptr i8, i8 addrspace(1)* %v434, i64 8192
  %v436 = bitcast i8 addrspace(1)* %v435 to <2 x half> addrspace(1)*
  store <2 x half> %v246, <2 x half> addrspace(1)* %v436, align 2
  ret void
}

;? ; rows: 16
;? ; result: 21 i8 a cell
;? ; result: 1 i8 a cell
;? ; result: 2 half %v335
;? declare i64 @_Z13get_global_idj(i32)
;? @local297 = internal addrspace(3) global [16 x [3 x <2 x float>]] undef
;? @local323 = internal addrspace(3) global [16 x [1 x <2 x half>]] undef
;? @local351 = internal addrspace(3) global [16 x [2 x i8]] undef
;? declare <2 x float> @llvm.fabs.v2f32(<2 x float>)
;? declare <2 x float> @llvm.rint.v2f32(<2 x float>)
;? declare <2 x half> @llvm.fabs.v2f16(<2 x half>)
;? declare <2 x half> @llvm.masked.load.v2f16.p1v2f16(<2 x half> addrspace(1)*, i32, <2 x i1>, <2 x half>)
;? declare <2 x i16> @llvm.uadd.sat.v2i16(<2 x i16>, <2 x i16>)
;? declare <21 x float> @llvm.fabs.v21f32(<21 x float>)
;? declare <21 x i16> @llvm.bitreverse.v21i16(<21 x i16>)
;? declare float @llvm.fabs.f32(float)
;? declare half @llvm.fabs.f16(half)
;? declare half @llvm.maxnum.f16(half, half)
;? declare half @llvm.minnum.f16(half, half)
;? declare i1 @llvm.vector.reduce.or.v21i1(<21 x i1>)
;? declare i1 @llvm.vector.reduce.or.v2i1(<2 x i1>)
;? declare i16 @llvm.vector.reduce.mul.v2i16(<2 x i16>)
;? declare void @llvm.masked.store.v2i8.p1v2i8(<2 x i8>, <2 x i8> addrspace(1)*, i32, <2 x i1>)
;? declare {i16,i1} @llvm.usub.with.overflow.i16(i16, i16)
;? define internal {half, half} @helper80(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<2 x float>, <2 x half>}* byval({<2 x float>, <2 x half>}) %given) noinline {
;? entry:
;?   %v81 = load {<2 x float>, <2 x half>}, {<2 x float>, <2 x half>}* %given
;?   store {<2 x float>, <2 x half>} zeroinitializer, {<2 x float>, <2 x half>}* %given
;?   %v82 = extractvalue {<2 x float>, <2 x half>} %v81, 0
;?   %v83 = extractvalue {<2 x float>, <2 x half>} %v81, 1
;?   %v99.100 = mul i64 %row, 4
;?   %v99.101 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.100
;?   %v99.102 = getelementptr i8, i8 addrspace(1)* %v99.101, i64 131072
;?   %v99.103 = bitcast i8 addrspace(1)* %v99.102 to <2 x half> addrspace(1)*
;?   %v99.104 = load <2 x half>, <2 x half> addrspace(1)* %v99.103, align 2
;?   %v99 = bitcast <2 x half> %v99.104 to <2 x half>
;?   %v106.122 = mul i64 %row, 4
;?   %v106.123 = getelementptr i8, i8 addrspace(1)* %in, i64 %v106.122
;?   %v106.124 = getelementptr i8, i8 addrspace(1)* %v106.123, i64 135168
;?   %v106.125 = bitcast i8 addrspace(1)* %v106.124 to <2 x half> addrspace(1)*
;?   %v106.126 = load <2 x half>, <2 x half> addrspace(1)* %v106.125, align 2
;?   %v106 = bitcast <2 x half> %v106.126 to <2 x half>
;?   %v122 = mul i64 %row, 2
;?   %v123 = getelementptr i8, i8 addrspace(1)* %in, i64 %v122
;?   %v124 = getelementptr i8, i8 addrspace(1)* %v123, i64 131998
;?   %v125 = bitcast i8 addrspace(1)* %v124 to half addrspace(1)*
;?   %v126 = load half, half addrspace(1)* %v125, align 2
;?   %v127 = mul i64 %row, 2
;?   %v128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v127
;?   %v129 = getelementptr i8, i8 addrspace(1)* %v128, i64 151708
;?   %v130 = bitcast i8 addrspace(1)* %v129 to half addrspace(1)*
;?   %v131 = load half, half addrspace(1)* %v130, align 2
;?   %v132 = insertvalue {half, half} undef, half %v126, 0
;?   %v133 = insertvalue {half, half} %v132, half %v131, 1
;?   ret {half, half} %v133
;? }
;? define internal {i64, <2 x i8>, i64} @helper386(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <2 x i16> %given387, <2 x i16> %given388, i8 %given389)  {
;? entry:
;?   %v395.400 = mul i64 %row, 4
;?   %v395.401 = getelementptr i8, i8 addrspace(1)* %in, i64 %v395.400
;?   %v395.402 = getelementptr i8, i8 addrspace(1)* %v395.401, i64 180224
;?   %v395.403 = bitcast i8 addrspace(1)* %v395.402 to float addrspace(1)*
;?   %v395.404 = load float, float addrspace(1)* %v395.403, align 4
;?   %v395 = bitcast float %v395.404 to float
;?   %v400 = mul i64 %row, 8
;?   %v401 = getelementptr i8, i8 addrspace(1)* %in, i64 %v400
;?   %v402 = getelementptr i8, i8 addrspace(1)* %v401, i64 125520
;?   %v403 = bitcast i8 addrspace(1)* %v402 to i64 addrspace(1)*
;?   %v404 = load i64, i64 addrspace(1)* %v403, align 8
;?   %v405 = mul i64 %row, 2
;?   %v406 = getelementptr i8, i8 addrspace(1)* %in, i64 %v405
;?   %v407 = getelementptr i8, i8 addrspace(1)* %v406, i64 16835
;?   %v408 = bitcast i8 addrspace(1)* %v407 to <2 x i8> addrspace(1)*
;?   %v409 = load <2 x i8>, <2 x i8> addrspace(1)* %v408, align 1
;?   %v410 = mul i64 %row, 8
;?   %v411 = getelementptr i8, i8 addrspace(1)* %in, i64 %v410
;?   %v412 = getelementptr i8, i8 addrspace(1)* %v411, i64 130696
;?   %v413 = bitcast i8 addrspace(1)* %v412 to i64 addrspace(1)*
;?   %v414 = load i64, i64 addrspace(1)* %v413, align 8
;?   %v415 = insertvalue {i64, <2 x i8>, i64} undef, i64 %v404, 0
;?   %v416 = insertvalue {i64, <2 x i8>, i64} %v415, <2 x i8> %v409, 1
;?   %v417 = insertvalue {i64, <2 x i8>, i64} %v416, i64 %v414, 2
;?   ret {i64, <2 x i8>, i64} %v417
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
;?   %v1 = mul i64 %row, 21
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <21 x i8> addrspace(1)*
;?   %v5 = mul i64 %row, 1
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to i8 addrspace(1)*
;?   %v31.32 = mul i64 %row, 1
;?   %v31.33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v31.32
;?   %v31.34 = getelementptr i8, i8 addrspace(1)* %v31.33, i64 4096
;?   %v31.35 = bitcast i8 addrspace(1)* %v31.34 to i8 addrspace(1)*
;?   %v31.36 = load i8, i8 addrspace(1)* %v31.35, align 1
;?   %v31 = bitcast i8 %v31.36 to i8
;?   %v42.43 = mul i64 %row, 2
;?   %v42.44 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42.43
;?   %v42.45 = getelementptr i8, i8 addrspace(1)* %v42.44, i64 8192
;?   %v42.46 = bitcast i8 addrspace(1)* %v42.45 to <2 x i8> addrspace(1)*
;?   %v42.47 = load <2 x i8>, <2 x i8> addrspace(1)* %v42.46, align 1
;?   %v42 = bitcast <2 x i8> %v42.47 to <2 x i8>
;?   %v48.49 = mul i64 %row, 2
;?   %v48.50 = getelementptr i8, i8 addrspace(1)* %in, i64 %v48.49
;?   %v48.51 = getelementptr i8, i8 addrspace(1)* %v48.50, i64 12288
;?   %v48.52 = bitcast i8 addrspace(1)* %v48.51 to <2 x i8> addrspace(1)*
;?   %v48.53 = load <2 x i8>, <2 x i8> addrspace(1)* %v48.52, align 1
;?   %v48 = bitcast <2 x i8> %v48.53 to <2 x i8>
;?   %v54.55 = mul i64 %row, 42
;?   %v54.56 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54.55
;?   %v54.57 = getelementptr i8, i8 addrspace(1)* %v54.56, i64 49152
;?   %v54.58 = bitcast i8 addrspace(1)* %v54.57 to <21 x i16> addrspace(1)*
;?   %v54.59 = load <21 x i16>, <21 x i16> addrspace(1)* %v54.58, align 2
;?   %v54 = bitcast <21 x i16> %v54.59 to <21 x i16>
;?   %v55.56 = mul i64 %row, 42
;?   %v55.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v55.56
;?   %v55.58 = getelementptr i8, i8 addrspace(1)* %v55.57, i64 53248
;?   %v55.59 = bitcast i8 addrspace(1)* %v55.58 to <21 x i16> addrspace(1)*
;?   %v55.60 = load <21 x i16>, <21 x i16> addrspace(1)* %v55.59, align 2
;?   %v55 = bitcast <21 x i16> %v55.60 to <21 x i16>
;?   %v223.225 = mul i64 %row, 2
;?   %v223.226 = getelementptr i8, i8 addrspace(1)* %in, i64 %v223.225
;?   %v223.227 = getelementptr i8, i8 addrspace(1)* %v223.226, i64 24576
;?   %v223.228 = bitcast i8 addrspace(1)* %v223.227 to <2 x i8> addrspace(1)*
;?   %v223.229 = load <2 x i8>, <2 x i8> addrspace(1)* %v223.228, align 1
;?   %v223 = bitcast <2 x i8> %v223.229 to <2 x i8>
;?   %v224.225 = mul i64 %row, 2
;?   %v224.226 = getelementptr i8, i8 addrspace(1)* %in, i64 %v224.225
;?   %v224.227 = getelementptr i8, i8 addrspace(1)* %v224.226, i64 159744
;?   %v224.228 = bitcast i8 addrspace(1)* %v224.227 to half addrspace(1)*
;?   %v224.229 = load half, half addrspace(1)* %v224.228, align 2
;?   %v224 = bitcast half %v224.229 to half
;?   %v229.234 = mul i64 %row, 1
;?   %v229.235 = getelementptr i8, i8 addrspace(1)* %in, i64 %v229.234
;?   %v229.236 = getelementptr i8, i8 addrspace(1)* %v229.235, i64 24576
;?   %v229.237 = bitcast i8 addrspace(1)* %v229.236 to i8 addrspace(1)*
;?   %v229.238 = load i8, i8 addrspace(1)* %v229.237, align 1
;?   %v229 = bitcast i8 %v229.238 to i8
;?   %v234.243 = mul i64 %row, 2
;?   %v234.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v234.243
;?   %v234.245 = getelementptr i8, i8 addrspace(1)* %v234.244, i64 159744
;?   %v234.246 = bitcast i8 addrspace(1)* %v234.245 to half addrspace(1)*
;?   %v234.247 = load half, half addrspace(1)* %v234.246, align 2
;?   %v234 = bitcast half %v234.247 to half
;?   %v246.255 = mul i64 %row, 2
;?   %v246.256 = getelementptr i8, i8 addrspace(1)* %in, i64 %v246.255
;?   %v246.257 = getelementptr i8, i8 addrspace(1)* %v246.256, i64 131072
;?   %v246.258 = bitcast i8 addrspace(1)* %v246.257 to half addrspace(1)*
;?   %v246.259 = load half, half addrspace(1)* %v246.258, align 2
;?   %v246 = bitcast half %v246.259 to half
;?   %v260.273 = mul i64 %row, 2
;?   %v260.274 = getelementptr i8, i8 addrspace(1)* %in, i64 %v260.273
;?   %v260.275 = getelementptr i8, i8 addrspace(1)* %v260.274, i64 135168
;?   %v260.276 = bitcast i8 addrspace(1)* %v260.275 to half addrspace(1)*
;?   %v260.277 = load half, half addrspace(1)* %v260.276, align 2
;?   %v260 = bitcast half %v260.277 to half
;?   %v273.274 = mul i64 %row, 42
;?   %v273.275 = getelementptr i8, i8 addrspace(1)* %in, i64 %v273.274
;?   %v273.276 = getelementptr i8, i8 addrspace(1)* %v273.275, i64 40960
;?   %v273.277 = bitcast i8 addrspace(1)* %v273.276 to <21 x i16> addrspace(1)*
;?   %v273.278 = load <21 x i16>, <21 x i16> addrspace(1)* %v273.277, align 2
;?   %v273 = bitcast <21 x i16> %v273.278 to <21 x i16>
;?   %v278.279 = mul i64 %row, 1
;?   %v278.280 = getelementptr i8, i8 addrspace(1)* %in, i64 %v278.279
;?   %v278.281 = getelementptr i8, i8 addrspace(1)* %v278.280, i64 12288
;?   %v278.282 = bitcast i8 addrspace(1)* %v278.281 to i8 addrspace(1)*
;?   %v278.283 = load i8, i8 addrspace(1)* %v278.282, align 1
;?   %v278 = bitcast i8 %v278.283 to i8
;?   %v284.285 = mul i64 %row, 42
;?   %v284.286 = getelementptr i8, i8 addrspace(1)* %in, i64 %v284.285
;?   %v284.287 = getelementptr i8, i8 addrspace(1)* %v284.286, i64 49152
;?   %v284.288 = bitcast i8 addrspace(1)* %v284.287 to <21 x i16> addrspace(1)*
;?   %v284.289 = load <21 x i16>, <21 x i16> addrspace(1)* %v284.288, align 2
;?   %v284 = bitcast <21 x i16> %v284.289 to <21 x i16>
;?   %v322.323 = mul i64 %row, 42
;?   %v322.324 = getelementptr i8, i8 addrspace(1)* %in, i64 %v322.323
;?   %v322.325 = getelementptr i8, i8 addrspace(1)* %v322.324, i64 53248
;?   %v322.326 = bitcast i8 addrspace(1)* %v322.325 to <21 x i16> addrspace(1)*
;?   %v322.327 = load <21 x i16>, <21 x i16> addrspace(1)* %v322.326, align 2
;?   %v322 = bitcast <21 x i16> %v322.327 to <21 x i16>
;?   %v324 = sub i64 15, %row
;?   %v325 = getelementptr [16 x [1 x <2 x half>]], [16 x [1 x <2 x half>]] addrspace(3)* @local323, i64 0, i64 %v324, i64 0
;?   %v326 = mul i64 %row, 4
;?   %v327 = getelementptr i8, i8 addrspace(1)* %in, i64 %v326
;?   %v328 = getelementptr i8, i8 addrspace(1)* %v327, i64 139612
;?   %v329 = bitcast i8 addrspace(1)* %v328 to <2 x half> addrspace(1)*
;?   %v330 = load <2 x half>, <2 x half> addrspace(1)* %v329, align 2
;?   store volatile <2 x half> %v330, <2 x half> addrspace(3)* %v325
;?   %v331 = zext i8 %v278 to i64
;?   %v332 = and i64 %v331, 0
;?   %v333 = getelementptr [16 x [1 x <2 x half>]], [16 x [1 x <2 x half>]] addrspace(3)* @local323, i64 0, i64 %v324, i64 %v332
;?   %v334 = load volatile <2 x half>, <2 x half> addrspace(3)* %v333
;?   %v335 = shufflevector <2 x half> %v334, <2 x half> poison, <2 x i32> <i32 0, i32 1>
;?   %v350.351 = mul i64 %row, 4
;?   %v350.352 = getelementptr i8, i8 addrspace(1)* %in, i64 %v350.351
;?   %v350.353 = getelementptr i8, i8 addrspace(1)* %v350.352, i64 57344
;?   %v350.354 = bitcast i8 addrspace(1)* %v350.353 to <2 x i16> addrspace(1)*
;?   %v350.355 = load <2 x i16>, <2 x i16> addrspace(1)* %v350.354, align 2
;?   %v350 = bitcast <2 x i16> %v350.355 to <2 x i16>
;?   %v358.359 = mul i64 %row, 1
;?   %v358.360 = getelementptr i8, i8 addrspace(1)* %in, i64 %v358.359
;?   %v358.361 = getelementptr i8, i8 addrspace(1)* %v358.360, i64 28672
;?   %v358.362 = bitcast i8 addrspace(1)* %v358.361 to i8 addrspace(1)*
;?   %v358.363 = load i8, i8 addrspace(1)* %v358.362, align 1
;?   %v358 = bitcast i8 %v358.363 to i8
;?   %v366.367 = mul i64 %row, 4
;?   %v366.368 = getelementptr i8, i8 addrspace(1)* %in, i64 %v366.367
;?   %v366.369 = getelementptr i8, i8 addrspace(1)* %v366.368, i64 32768
;?   %v366.370 = bitcast i8 addrspace(1)* %v366.369 to <2 x i16> addrspace(1)*
;?   %v366.371 = load <2 x i16>, <2 x i16> addrspace(1)* %v366.370, align 2
;?   %v366 = bitcast <2 x i16> %v366.371 to <2 x i16>
;?   %v373.374 = mul i64 %row, 4
;?   %v373.375 = getelementptr i8, i8 addrspace(1)* %in, i64 %v373.374
;?   %v373.376 = getelementptr i8, i8 addrspace(1)* %v373.375, i64 36864
;?   %v373.377 = bitcast i8 addrspace(1)* %v373.376 to <2 x i16> addrspace(1)*
;?   %v373.378 = load <2 x i16>, <2 x i16> addrspace(1)* %v373.377, align 2
;?   %v373 = bitcast <2 x i16> %v373.378 to <2 x i16>
;?   %v481.482 = mul i64 %row, 4
;?   %v481.483 = getelementptr i8, i8 addrspace(1)* %in, i64 %v481.482
;?   %v481.484 = getelementptr i8, i8 addrspace(1)* %v481.483, i64 40960
;?   %v481.485 = bitcast i8 addrspace(1)* %v481.484 to <2 x i16> addrspace(1)*
;?   %v481.486 = load <2 x i16>, <2 x i16> addrspace(1)* %v481.485, align 2
;?   %v481 = bitcast <2 x i16> %v481.486 to <2 x i16>
;?   %v487.488 = mul i64 %row, 4
;?   %v487.489 = getelementptr i8, i8 addrspace(1)* %in, i64 %v487.488
;?   %v487.490 = getelementptr i8, i8 addrspace(1)* %v487.489, i64 32768
;?   %v487.491 = bitcast i8 addrspace(1)* %v487.490 to <2 x i16> addrspace(1)*
;?   %v487.492 = load <2 x i16>, <2 x i16> addrspace(1)* %v487.491, align 2
;?   %v487 = bitcast <2 x i16> %v487.492 to <2 x i16>
;?   %v501.502 = mul i64 %row, 4
;?   %v501.503 = getelementptr i8, i8 addrspace(1)* %in, i64 %v501.502
;?   %v501.504 = getelementptr i8, i8 addrspace(1)* %v501.503, i64 36864
;?   %v501.505 = bitcast i8 addrspace(1)* %v501.504 to <2 x i16> addrspace(1)*
;?   %v501.506 = load <2 x i16>, <2 x i16> addrspace(1)* %v501.505, align 2
;?   %v501 = bitcast <2 x i16> %v501.506 to <2 x i16>
;?   %v515.516 = mul i64 %row, 4
;?   %v515.517 = getelementptr i8, i8 addrspace(1)* %in, i64 %v515.516
;?   %v515.518 = getelementptr i8, i8 addrspace(1)* %v515.517, i64 45056
;?   %v515.519 = bitcast i8 addrspace(1)* %v515.518 to <2 x i16> addrspace(1)*
;?   %v515.520 = load <2 x i16>, <2 x i16> addrspace(1)* %v515.519, align 2
;?   %v515 = bitcast <2 x i16> %v515.520 to <2 x i16>
;?   %v516.517 = mul i64 %row, 2
;?   %v516.518 = getelementptr i8, i8 addrspace(1)* %in, i64 %v516.517
;?   %v516.519 = getelementptr i8, i8 addrspace(1)* %v516.518, i64 49152
;?   %v516.520 = bitcast i8 addrspace(1)* %v516.519 to i16 addrspace(1)*
;?   %v516.521 = load i16, i16 addrspace(1)* %v516.520, align 2
;?   %v516 = bitcast i16 %v516.521 to i16
;?   %v518.519 = mul i64 %row, 1
;?   %v518.520 = getelementptr i8, i8 addrspace(1)* %in, i64 %v518.519
;?   %v518.521 = getelementptr i8, i8 addrspace(1)* %v518.520, i64 20480
;?   %v518.522 = bitcast i8 addrspace(1)* %v518.521 to i8 addrspace(1)*
;?   %v518.523 = load i8, i8 addrspace(1)* %v518.522, align 1
;?   %v518.524 = icmp sgt i8 %v518.523, 2
;?   %v518 = bitcast i1 %v518.524 to i1
;?   %v524.525 = mul i64 %row, 4
;?   %v524.526 = getelementptr i8, i8 addrspace(1)* %in, i64 %v524.525
;?   %v524.527 = getelementptr i8, i8 addrspace(1)* %v524.526, i64 57344
;?   %v524.528 = bitcast i8 addrspace(1)* %v524.527 to <2 x i16> addrspace(1)*
;?   %v524.529 = load <2 x i16>, <2 x i16> addrspace(1)* %v524.528, align 2
;?   %v524 = bitcast <2 x i16> %v524.529 to <2 x i16>
;?   %v541 = mul i64 %row, 4
;?   %v542 = getelementptr i8, i8 addrspace(1)* %out, i64 %v541
;?   %v543 = getelementptr i8, i8 addrspace(1)* %v542, i64 8192
;?   %v544 = bitcast i8 addrspace(1)* %v543 to <2 x half> addrspace(1)*
;?   store <2 x half> %v335, <2 x half> addrspace(1)* %v544, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

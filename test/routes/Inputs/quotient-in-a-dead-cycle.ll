; bmg: error: cannot build the kernel "f": ocloc aborts
; rows: 16
; result: 32 i8 a cell
; result: 32 i32 a cell
declare i64 @_Z13get_global_idj(i32)
@variable451 = internal global [16 x <32 x i32>] [<32 x i32> <i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824>, <32 x i32> <i32 -5, i32 -803819395, i32 2135587861, i32 7, i32 65535, i32 31, i32 255, i32 7, i32 31, i32 -2147483648, i32 -803819395, i32 7, i32 -5, i32 -803819395, i32 1, i32 -2, i32 31, i32 1, i32 65535, i32 255, i32 -803819395, i32 65536, i32 -65536, i32 99, i32 1, i32 32768, i32 7, i32 65535, i32 7, i32 2147483647, i32 -5, i32 2147483647>, <32 x i32> <i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304>, <32 x i32> <i32 17, i32 31, i32 2, i32 17, i32 255, i32 3, i32 -65536, i32 99, i32 -128, i32 0, i32 2, i32 32768, i32 3, i32 99, i32 32768, i32 2, i32 255, i32 65536, i32 65535, i32 0, i32 -128, i32 0, i32 32768, i32 -2147483648, i32 -128, i32 255, i32 3, i32 -803819395, i32 65535, i32 2135587861, i32 -5, i32 3>, <32 x i32> <i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216>, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 3, i32 3>, <32 x i32> <i32 32768, i32 -1, i32 -2147483647, i32 7, i32 17, i32 -2, i32 3, i32 2135587861, i32 65535, i32 -803819395, i32 99, i32 0, i32 2, i32 17, i32 2, i32 31, i32 -2, i32 -2, i32 -803819395, i32 3, i32 1, i32 -803819395, i32 -803819395, i32 1, i32 7, i32 -2, i32 2, i32 -2147483647, i32 -2, i32 31, i32 -128, i32 -128>, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 3, i32 3>, <32 x i32> <i32 2147483647, i32 0, i32 17, i32 -2, i32 -5, i32 -2147483647, i32 1, i32 17, i32 65536, i32 -128, i32 7, i32 -5, i32 -2147483648, i32 -5, i32 3, i32 0, i32 255, i32 -5, i32 0, i32 -2147483648, i32 32768, i32 31, i32 0, i32 -65536, i32 3, i32 32768, i32 2147483647, i32 1, i32 17, i32 17, i32 17, i32 2147483647>, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>, <32 x i32> <i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096>, <32 x i32> <i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456>, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 3, i32 3>, <32 x i32> <i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535>, <32 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728>, <32 x i32> <i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216>]
declare <32 x i32> @llvm.masked.gather.v32i32.v32p1i32(<32 x i32 addrspace(1)*>, i32, <32 x i1>, <32 x i32>)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.sadd.sat.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i8 @llvm.abs.i8(i8, i1)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
declare {<32 x i8>,<32 x i1>} @llvm.usub.with.overflow.v32i8(<32 x i8>, <32 x i8>)
declare {i32,i1} @llvm.ssub.with.overflow.i32(i32, i32)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <32 x i8> addrspace(1)*
  %v5 = mul i64 %row, 128
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <32 x i32> addrspace(1)*
  %v19.20 = mul i64 %row, 32
  %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
  %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 0
  %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <32 x i8> addrspace(1)*
  %v19.24 = load <32 x i8>, <32 x i8> addrspace(1)* %v19.23, align 1
  %v19 = bitcast <32 x i8> %v19.24 to <32 x i8>
  %v20.21 = mul i64 %row, 32
  %v20.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20.21
  %v20.23 = getelementptr i8, i8 addrspace(1)* %v20.22, i64 4096
  %v20.24 = bitcast i8 addrspace(1)* %v20.23 to <32 x i8> addrspace(1)*
  %v20.25 = load <32 x i8>, <32 x i8> addrspace(1)* %v20.24, align 1
  %v20 = bitcast <32 x i8> %v20.25 to <32 x i8>
  %v34.35 = mul i64 %row, 4
  %v34.36 = getelementptr i8, i8 addrspace(1)* %in, i64 %v34.35
  %v34.37 = getelementptr i8, i8 addrspace(1)* %v34.36, i64 73728
  %v34.38 = bitcast i8 addrspace(1)* %v34.37 to i32 addrspace(1)*
  %v34.39 = load i32, i32 addrspace(1)* %v34.38, align 4
  %v34 = bitcast i32 %v34.39 to i32
  %v156.158 = mul i64 %row, 4
  %v156.159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v156.158
  %v156.160 = getelementptr i8, i8 addrspace(1)* %v156.159, i64 77824
  %v156.161 = bitcast i8 addrspace(1)* %v156.160 to i32 addrspace(1)*
  %v156.162 = load i32, i32 addrspace(1)* %v156.161, align 4
  %v156 = bitcast i32 %v156.162 to i32
  %v157.158 = mul i64 %row, 32
  %v157.159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v157.158
  %v157.160 = getelementptr i8, i8 addrspace(1)* %v157.159, i64 16384
  %v157.161 = bitcast i8 addrspace(1)* %v157.160 to <32 x i8> addrspace(1)*
  %v157.162 = load <32 x i8>, <32 x i8> addrspace(1)* %v157.161, align 1
  %v157 = bitcast <32 x i8> %v157.162 to <32 x i8>
  %v158 = mul i64 %row, 1
  %v159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v158
  %v160 = getelementptr i8, i8 addrspace(1)* %v159, i64 28754
  %v161 = bitcast i8 addrspace(1)* %v160 to i8 addrspace(1)*
  %v162 = load i8, i8 addrspace(1)* %v161, align 1
  %v163 = icmp sgt i8 %v162, 2
  br i1 %v163, label %on164, label %off165
off165:
  %v172.173 = mul i64 %row, 32
  %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
  %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 20480
  %v172.176 = bitcast i8 addrspace(1)* %v172.175 to <32 x i8> addrspace(1)*
  %v172.177 = load <32 x i8>, <32 x i8> addrspace(1)* %v172.176, align 1
  %v172 = bitcast <32 x i8> %v172.177 to <32 x i8>
  %v173.174 = mul i64 %row, 32
  %v173.175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173.174
  %v173.176 = getelementptr i8, i8 addrspace(1)* %v173.175, i64 24576
  %v173.177 = bitcast i8 addrspace(1)* %v173.176 to <32 x i8> addrspace(1)*
  %v173.178 = load <32 x i8>, <32 x i8> addrspace(1)* %v173.177, align 1
  %v173 = bitcast <32 x i8> %v173.178 to <32 x i8>
  %v177 = mul i64 %row, 32
  %v178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177
  %v179 = getelementptr i8, i8 addrspace(1)* %v178, i64 28672
  %v180 = bitcast i8 addrspace(1)* %v179 to <32 x i8> addrspace(1)*
  %v181 = load <32 x i8>, <32 x i8> addrspace(1)* %v180, align 1
  %v182 = mul i64 %row, 32
  %v183 = getelementptr i8, i8 addrspace(1)* %in, i64 %v182
  %v184 = getelementptr i8, i8 addrspace(1)* %v183, i64 16384
  %v185 = bitcast i8 addrspace(1)* %v184 to <32 x i8> addrspace(1)*
  %v186 = load <32 x i8>, <32 x i8> addrspace(1)* %v185, align 1
  br i1 -1, label %on174, label %join176
on174:
  %v198.199 = mul i64 %row, 32
  %v198.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.199
  %v198.201 = getelementptr i8, i8 addrspace(1)* %v198.200, i64 0
  %v198.202 = bitcast i8 addrspace(1)* %v198.201 to <32 x i8> addrspace(1)*
  %v198.203 = load <32 x i8>, <32 x i8> addrspace(1)* %v198.202, align 1
  %v198 = bitcast <32 x i8> %v198.203 to <32 x i8>
  %v205.206 = mul i64 %row, 32
  %v205.207 = getelementptr i8, i8 addrspace(1)* %in, i64 %v205.206
  %v205.208 = getelementptr i8, i8 addrspace(1)* %v205.207, i64 4096
  %v205.209 = bitcast i8 addrspace(1)* %v205.208 to <32 x i8> addrspace(1)*
  %v205.210 = load <32 x i8>, <32 x i8> addrspace(1)* %v205.209, align 1
  %v205 = bitcast <32 x i8> %v205.210 to <32 x i8>
  %v217.218 = mul i64 %row, 32
  %v217.219 = getelementptr i8, i8 addrspace(1)* %in, i64 %v217.218
  %v217.220 = getelementptr i8, i8 addrspace(1)* %v217.219, i64 8192
  %v217.221 = bitcast i8 addrspace(1)* %v217.220 to <32 x i8> addrspace(1)*
  %v217.222 = load <32 x i8>, <32 x i8> addrspace(1)* %v217.221, align 1
  %v217 = bitcast <32 x i8> %v217.222 to <32 x i8>
  %v218.219 = mul i64 %row, 128
  %v218.220 = getelementptr i8, i8 addrspace(1)* %in, i64 %v218.219
  %v218.221 = getelementptr i8, i8 addrspace(1)* %v218.220, i64 77824
  %v218.222 = bitcast i8 addrspace(1)* %v218.221 to <32 x i32> addrspace(1)*
  %v218.223 = load <32 x i32>, <32 x i32> addrspace(1)* %v218.222, align 4
  %v218 = bitcast <32 x i32> %v218.223 to <32 x i32>
  %v219 = mul i64 %row, 32
  %v220 = getelementptr i8, i8 addrspace(1)* %in, i64 %v219
  %v221 = getelementptr i8, i8 addrspace(1)* %v220, i64 12288
  %v222 = bitcast i8 addrspace(1)* %v221 to <32 x i8> addrspace(1)*
  %v223 = load <32 x i8>, <32 x i8> addrspace(1)* %v222, align 1
  %v224 = mul i64 %row, 32
  %v225 = getelementptr i8, i8 addrspace(1)* %in, i64 %v224
  %v226 = getelementptr i8, i8 addrspace(1)* %v225, i64 16384
  %v227 = bitcast i8 addrspace(1)* %v226 to <32 x i8> addrspace(1)*
  %v228 = load <32 x i8>, <32 x i8> addrspace(1)* %v227, align 1
  %v229 = icmp slt <32 x i8> %v172, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
  %v230 = select <32 x i1> %v229, <32 x i8> %v223, <32 x i8> %v228
  %v231 = mul i64 %row, 32
  %v232 = getelementptr i8, i8 addrspace(1)* %in, i64 %v231
  %v233 = getelementptr i8, i8 addrspace(1)* %v232, i64 20480
  %v234 = bitcast i8 addrspace(1)* %v233 to <32 x i8> addrspace(1)*
  %v235 = load <32 x i8>, <32 x i8> addrspace(1)* %v234, align 1
  br label %join176
join176:
  %v236 = phi <32 x i8> [%v181, %off165], [%v230, %on174]
  %v237 = phi i32 [%v156, %off165], [%v34, %on174]
  %v238 = phi <32 x i8> [%v186, %off165], [%v235, %on174]
  %v239 = udiv <32 x i8> %v236, <i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7, i8 7>
  %v240 = mul i64 %row, 32
  %v241 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240
  %v242 = getelementptr i8, i8 addrspace(1)* %v241, i64 0
  %v243 = bitcast i8 addrspace(1)* %v242 to <32 x i8> addrspace(1)*
  %v244 = load <32 x i8>, <32 x i8> addrspace(1)* %v243, align 1
  br label %join166
on164:
  %v246.247 = mul i64 %row, 128
  %v246.248 = getelementptr i8, i8 addrspace(1)* %in, i64 %v246.247
  %v246.249 = getelementptr i8, i8 addrspace(1)* %v246.248, i64 90112
  %v246.250 = bitcast i8 addrspace(1)* %v246.249 to <32 x i32> addrspace(1)*
  %v246.251 = load <32 x i32>, <32 x i32> addrspace(1)* %v246.250, align 4
  %v246 = bitcast <32 x i32> %v246.251 to <32 x i32>
  %v253.254 = mul i64 %row, 1
  %v253.255 = getelementptr i8, i8 addrspace(1)* %in, i64 %v253.254
  %v253.256 = getelementptr i8, i8 addrspace(1)* %v253.255, i64 28672
  %v253.257 = bitcast i8 addrspace(1)* %v253.256 to i8 addrspace(1)*
  %v253.258 = load i8, i8 addrspace(1)* %v253.257, align 1
  %v253.259 = icmp sgt i8 %v253.258, 2
  %v253 = bitcast i1 %v253.259 to i1
  %v254 = mul i64 %row, 32
  %v255 = getelementptr i8, i8 addrspace(1)* %in, i64 %v254
  %v256 = getelementptr i8, i8 addrspace(1)* %v255, i64 8192
  %v257 = bitcast i8 addrspace(1)* %v256 to <32 x i8> addrspace(1)*
  %v258 = load <32 x i8>, <32 x i8> addrspace(1)* %v257, align 1
  br label %join166
join166:
  %v259 = phi <32 x i8> [%v244, %join176], [%v258, %on164]
  %v260 = phi <32 x i8> [%v239, %join176], [%v157, %on164]
  %v261 = phi i32 [%v156, %join176], [%v156, %on164]
  %v274.275 = mul i64 %row, 128
  %v274.276 = getelementptr i8, i8 addrspace(1)* %in, i64 %v274.275
  %v274.277 = getelementptr i8, i8 addrspace(1)* %v274.276, i64 65536
  %v274.278 = bitcast i8 addrspace(1)* %v274.277 to <32 x i32> addrspace(1)*
  %v274.279 = load <32 x i32>, <32 x i32> addrspace(1)* %v274.278, align 4
  %v274 = bitcast <32 x i32> %v274.279 to <32 x i32>
  %v283.284 = mul i64 %row, 4
  %v283.285 = getelementptr i8, i8 addrspace(1)* %in, i64 %v283.284
  %v283.286 = getelementptr i8, i8 addrspace(1)* %v283.285, i64 69632
  %v283.287 = bitcast i8 addrspace(1)* %v283.286 to i32 addrspace(1)*
  %v283.288 = load i32, i32 addrspace(1)* %v283.287, align 4
  %v283 = bitcast i32 %v283.288 to i32
  %v370.372 = mul i64 %row, 4
  %v370.373 = getelementptr i8, i8 addrspace(1)* %in, i64 %v370.372
  %v370.374 = getelementptr i8, i8 addrspace(1)* %v370.373, i64 73728
  %v370.375 = bitcast i8 addrspace(1)* %v370.374 to i32 addrspace(1)*
  %v370.376 = load i32, i32 addrspace(1)* %v370.375, align 4
  %v370 = bitcast i32 %v370.376 to i32
  %v371.372 = mul i64 %row, 4
  %v371.373 = getelementptr i8, i8 addrspace(1)* %in, i64 %v371.372
  %v371.374 = getelementptr i8, i8 addrspace(1)* %v371.373, i64 77824
  %v371.375 = bitcast i8 addrspace(1)* %v371.374 to i32 addrspace(1)*
  %v371.376 = load i32, i32 addrspace(1)* %v371.375, align 4
  %v371 = bitcast i32 %v371.376 to i32
  br label %head372
head372:
  %round375 = phi i8 [0, %join166], [%v548, %exit433]
  %carried376 = phi i32 [%v261, %join166], [%v547, %exit433]
  %v377.378 = mul i64 %row, 128
  %v377.379 = getelementptr i8, i8 addrspace(1)* %in, i64 %v377.378
  %v377.380 = getelementptr i8, i8 addrspace(1)* %v377.379, i64 69632
  %v377.381 = bitcast i8 addrspace(1)* %v377.380 to <32 x i32> addrspace(1)*
  %v377.382 = load <32 x i32>, <32 x i32> addrspace(1)* %v377.381, align 4
  %v377 = bitcast <32 x i32> %v377.382 to <32 x i32>
  %v405.407 = mul i64 %row, 4
  %v405.408 = getelementptr i8, i8 addrspace(1)* %in, i64 %v405.407
  %v405.409 = getelementptr i8, i8 addrspace(1)* %v405.408, i64 73728
  %v405.410 = bitcast i8 addrspace(1)* %v405.409 to i32 addrspace(1)*
  %v405.411 = load i32, i32 addrspace(1)* %v405.410, align 4
  %v405 = bitcast i32 %v405.411 to i32
  %v406.407 = mul i64 %row, 128
  %v406.408 = getelementptr i8, i8 addrspace(1)* %in, i64 %v406.407
  %v406.409 = getelementptr i8, i8 addrspace(1)* %v406.408, i64 77824
  %v406.410 = bitcast i8 addrspace(1)* %v406.409 to <32 x i32> addrspace(1)*
  %v406.411 = load <32 x i32>, <32 x i32> addrspace(1)* %v406.410, align 4
  %v406 = bitcast <32 x i32> %v406.411 to <32 x i32>
  %v423.424 = mul i64 %row, 128
  %v423.425 = getelementptr i8, i8 addrspace(1)* %in, i64 %v423.424
  %v423.426 = getelementptr i8, i8 addrspace(1)* %v423.425, i64 65536
  %v423.427 = bitcast i8 addrspace(1)* %v423.426 to <32 x i32> addrspace(1)*
  %v423.428 = load <32 x i32>, <32 x i32> addrspace(1)* %v423.427, align 4
  %v423 = bitcast <32 x i32> %v423.428 to <32 x i32>
  %v424 = mul i64 %row, 1
  %v425 = getelementptr i8, i8 addrspace(1)* %in, i64 %v424
  %v426 = getelementptr i8, i8 addrspace(1)* %v425, i64 28980
  %v427 = bitcast i8 addrspace(1)* %v426 to i8 addrspace(1)*
  %v428 = load i8, i8 addrspace(1)* %v427, align 1
  %v429 = icmp sgt i8 %v428, 2
  br i1 %v429, label %exit374, label %latch373
latch373:
  %v430.431 = mul i64 %row, 4
  %v430.432 = getelementptr i8, i8 addrspace(1)* %in, i64 %v430.431
  %v430.433 = getelementptr i8, i8 addrspace(1)* %v430.432, i64 69632
  %v430.434 = bitcast i8 addrspace(1)* %v430.433 to i32 addrspace(1)*
  %v430.435 = load i32, i32 addrspace(1)* %v430.434, align 4
  %v430 = bitcast i32 %v430.435 to i32
  br label %head431
head431:
  %round434 = phi i32 [0, %latch373], [%v467, %head431]
  %carried435 = phi <32 x i8> [%v260, %latch373], [%v449, %head431]
  %carried436 = phi i32 [%v430, %latch373], [%v459, %head431]
  %carried437 = phi i32 [%carried376, %latch373], [%round434, %head431]
  %v438 = mul i64 %row, 32
  %v439 = getelementptr i8, i8 addrspace(1)* %in, i64 %v438
  %v440 = getelementptr i8, i8 addrspace(1)* %v439, i64 20480
  %v441 = bitcast i8 addrspace(1)* %v440 to <32 x i8> addrspace(1)*
  %v442 = load <32 x i8>, <32 x i8> addrspace(1)* %v441, align 1
  %v443 = mul i64 %row, 1
  %v444 = getelementptr i8, i8 addrspace(1)* %in, i64 %v443
  %v445 = getelementptr i8, i8 addrspace(1)* %v444, i64 8406
  %v446 = bitcast i8 addrspace(1)* %v445 to i8 addrspace(1)*
  %v447 = load i8, i8 addrspace(1)* %v446, align 1
  %v448 = icmp sgt i8 %v447, 2
  %v449 = select i1 %v448, <32 x i8> %v442, <32 x i8> %carried435
  %v450.451 = mul i64 %row, 1
  %v450.452 = getelementptr i8, i8 addrspace(1)* %in, i64 %v450.451
  %v450.453 = getelementptr i8, i8 addrspace(1)* %v450.452, i64 16384
  %v450.454 = bitcast i8 addrspace(1)* %v450.453 to i8 addrspace(1)*
  %v450.455 = load i8, i8 addrspace(1)* %v450.454, align 1
  %v450 = bitcast i8 %v450.455 to i8
  %v453.454 = mul i64 %row, 128
  %v453.455 = getelementptr i8, i8 addrspace(1)* %in, i64 %v453.454
  %v453.456 = getelementptr i8, i8 addrspace(1)* %v453.455, i64 86016
  %v453.457 = bitcast i8 addrspace(1)* %v453.456 to <32 x i32> addrspace(1)*
  %v453.458 = load <32 x i32>, <32 x i32> addrspace(1)* %v453.457, align 4
  %v453 = bitcast <32 x i32> %v453.458 to <32 x i32>
  %v459.460 = mul i64 %row, 4
  %v459.461 = getelementptr i8, i8 addrspace(1)* %in, i64 %v459.460
  %v459.462 = getelementptr i8, i8 addrspace(1)* %v459.461, i64 90112
  %v459.463 = bitcast i8 addrspace(1)* %v459.462 to i32 addrspace(1)*
  %v459.464 = load i32, i32 addrspace(1)* %v459.463, align 4
  %v459 = bitcast i32 %v459.464 to i32
  %v466.467 = mul i64 %row, 128
  %v466.468 = getelementptr i8, i8 addrspace(1)* %in, i64 %v466.467
  %v466.469 = getelementptr i8, i8 addrspace(1)* %v466.468, i64 94208
  %v466.470 = bitcast i8 addrspace(1)* %v466.469 to <32 x i32> addrspace(1)*
  %v466.471 = load <32 x i32>, <32 x i32> addrspace(1)* %v466.470, align 4
  %v466 = bitcast <32 x i32> %v466.471 to <32 x i32>
  %v467 = add i32 %round434, 1
  %v468 = icmp ult i32 %round434, 5
  br i1 %v468, label %head431, label %exit433
exit433:
  %v469 = phi <32 x i8> [%v449, %head431]
  %v470 = phi i32 [%v459, %head431]
  %v471 = phi i32 [%round434, %head431]
  %v472.473 = mul i64 %row, 4
  %v472.474 = getelementptr i8, i8 addrspace(1)* %in, i64 %v472.473
  %v472.475 = getelementptr i8, i8 addrspace(1)* %v472.474, i64 65536
  %v472.476 = bitcast i8 addrspace(1)* %v472.475 to i32 addrspace(1)*
  %v472.477 = load i32, i32 addrspace(1)* %v472.476, align 4
  %v472 = bitcast i32 %v472.477 to i32
  %v545.548 = mul i64 %row, 4
  %v545.549 = getelementptr i8, i8 addrspace(1)* %in, i64 %v545.548
  %v545.550 = getelementptr i8, i8 addrspace(1)* %v545.549, i64 69632
  %v545.551 = bitcast i8 addrspace(1)* %v545.550 to i32 addrspace(1)*
  %v545.552 = load i32, i32 addrspace(1)* %v545.551, align 4
  %v545 = bitcast i32 %v545.552 to i32
  %v546.548 = mul i64 %row, 4
  %v546.549 = getelementptr i8, i8 addrspace(1)* %in, i64 %v546.548
  %v546.550 = getelementptr i8, i8 addrspace(1)* %v546.549, i64 73728
  %v546.551 = bitcast i8 addrspace(1)* %v546.550 to i32 addrspace(1)*
  %v546.552 = load i32, i32 addrspace(1)* %v546.551, align 4
  %v546 = bitcast i32 %v546.552 to i32
  %v547.548 = mul i64 %row, 4
  %v547.549 = getelementptr i8, i8 addrspace(1)* %in, i64 %v547.548
  %v547.550 = getelementptr i8, i8 addrspace(1)* %v547.549, i64 77824
  %v547.551 = bitcast i8 addrspace(1)* %v547.550 to i32 addrspace(1)*
  %v547.552 = load i32, i32 addrspace(1)* %v547.551, align 4
  %v547 = bitcast i32 %v547.552 to i32
  %v548 = add i8 %round375, 1
  %v549 = icmp ult i8 %round375, 2
  br i1 %v549, label %head372, label %exit374
exit374:
  %v550 = phi i32 [%carried376, %head372], [%v547, %exit433]
  %v556.557 = mul i64 %row, 13
  %v556.558 = getelementptr i8, i8 addrspace(1)* %in, i64 %v556.557
  %v556.559 = getelementptr i8, i8 addrspace(1)* %v556.558, i64 8192
  %v556.560 = bitcast i8 addrspace(1)* %v556.559 to <13 x i8> addrspace(1)*
  %v556.561 = load <13 x i8>, <13 x i8> addrspace(1)* %v556.560, align 1
  %v556 = bitcast <13 x i8> %v556.561 to <13 x i8>
  ret void
}


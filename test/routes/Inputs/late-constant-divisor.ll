; skl: %v541: element 176 is 0, not 166
; rows: 16
; result: 32 i64 a cell
; result: 1 i64 a cell
; result: 16 i64 %v441
declare i64 @_Z13get_global_idj(i32)
@local200 = internal addrspace(3) global [16 x [2 x <32 x float>]] undef
@local247 = internal addrspace(3) global [16 x [3 x <16 x i16>]] undef
@local262 = internal addrspace(3) global [16 x [2 x float]] undef
@local355 = internal addrspace(3) global [16 x [2 x <16 x i16>]] undef
@local365 = internal addrspace(3) global [16 x [3 x i16]] undef
@local387 = internal addrspace(3) global [16 x [1 x <32 x i64>]] undef
@local39 = internal addrspace(3) global [16 x [1 x float]] undef
@local87 = internal addrspace(3) global [16 x [1 x <32 x i16>]] undef
declare <32 x float> @llvm.fabs.v32f32(<32 x float>)
declare float @llvm.fabs.f32(float)
declare float @llvm.trunc.f32(float)
declare i16 @llvm.vector.reduce.umax.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.xor.v32i16(<32 x i16>)
declare i64 @llvm.vector.reduce.umin.v32i64(<32 x i64>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
define internal {<32 x float>, <32 x float>} @helper115(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i64>, <16 x i16>}* byval({<32 x i64>, <16 x i16>}) %given)  {
entry:
  %v116 = load {<32 x i64>, <16 x i16>}, {<32 x i64>, <16 x i16>}* %given
  store {<32 x i64>, <16 x i16>} zeroinitializer, {<32 x i64>, <16 x i16>}* %given
  %v117 = extractvalue {<32 x i64>, <16 x i16>} %v116, 0
  %v118 = extractvalue {<32 x i64>, <16 x i16>} %v116, 1
  %v124.125 = mul i64 %row, 32
  %v124.126 = getelementptr i8, i8 addrspace(1)* %in, i64 %v124.125
  %v124.127 = getelementptr i8, i8 addrspace(1)* %v124.126, i64 36864
  %v124.128 = bitcast i8 addrspace(1)* %v124.127 to <16 x i16> addrspace(1)*
  %v124.129 = load <16 x i16>, <16 x i16> addrspace(1)* %v124.128, align 2
  %v124 = bitcast <16 x i16> %v124.129 to <16 x i16>
  %v125.126 = mul i64 %row, 32
  %v125.127 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.126
  %v125.128 = getelementptr i8, i8 addrspace(1)* %v125.127, i64 8192
  %v125.129 = bitcast i8 addrspace(1)* %v125.128 to <32 x i8> addrspace(1)*
  %v125.130 = load <32 x i8>, <32 x i8> addrspace(1)* %v125.129, align 1
  %v125.131 = icmp sgt <32 x i8> %v125.130, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v125 = bitcast <32 x i1> %v125.131 to <32 x i1>
  %v133.134 = mul i64 %row, 32
  %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
  %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 12288
  %v133.137 = bitcast i8 addrspace(1)* %v133.136 to <32 x i8> addrspace(1)*
  %v133.138 = load <32 x i8>, <32 x i8> addrspace(1)* %v133.137, align 1
  %v133.139 = icmp sgt <32 x i8> %v133.138, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v133 = bitcast <32 x i1> %v133.139 to <32 x i1>
  %v134 = mul i64 %row, 128
  %v135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v134
  %v136 = getelementptr i8, i8 addrspace(1)* %v135, i64 188416
  %v137 = bitcast i8 addrspace(1)* %v136 to <32 x float> addrspace(1)*
  %v138 = load <32 x float>, <32 x float> addrspace(1)* %v137, align 4
  %v139 = mul i64 %row, 128
  %v140 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139
  %v141 = getelementptr i8, i8 addrspace(1)* %v140, i64 184320
  %v142 = bitcast i8 addrspace(1)* %v141 to <32 x float> addrspace(1)*
  %v143 = load <32 x float>, <32 x float> addrspace(1)* %v142, align 4
  %v144 = insertvalue {<32 x float>, <32 x float>} undef, <32 x float> %v138, 0
  %v145 = insertvalue {<32 x float>, <32 x float>} %v144, <32 x float> %v143, 1
  ret {<32 x float>, <32 x float>} %v145
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 256
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <32 x i64> addrspace(1)*
  %v5 = mul i64 %row, 8
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to i64 addrspace(1)*
  %v9 = mul i64 %row, 64
  %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 57344
  %v12 = bitcast i8 addrspace(1)* %v11 to <32 x i16> addrspace(1)*
  %v13 = load <32 x i16>, <32 x i16> addrspace(1)* %v12, align 2
  br label %head14
head14:
  %round17 = phi i64 [0, %entry], [%v73, %latch15]
  %carried18 = phi <32 x i16> [%v13, %entry], [%carried18, %latch15]
  %carried19 = phi <32 x i64> [<i64 9223372036854775807, i64 1, i64 63, i64 -2, i64 -9223372036854775808, i64 -4294967296, i64 880753656798294141, i64 -4294967296, i64 4294967296, i64 -5, i64 2, i64 -5, i64 0, i64 -1, i64 63, i64 2, i64 33, i64 99, i64 4294967295, i64 -1, i64 63, i64 2, i64 9223372036854775807, i64 1, i64 -1, i64 4294967295, i64 99, i64 3, i64 -9223372036854775807, i64 -2, i64 -4294967296, i64 4294967295>, %entry], [%carried19, %latch15]
  %v37.38 = mul i64 %row, 256
  %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
  %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 102400
  %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <32 x i64> addrspace(1)*
  %v37.42 = load <32 x i64>, <32 x i64> addrspace(1)* %v37.41, align 8
  %v37 = bitcast <32 x i64> %v37.42 to <32 x i64>
  %v38.39 = mul i64 %row, 32
  %v38.40 = getelementptr i8, i8 addrspace(1)* %in, i64 %v38.39
  %v38.41 = getelementptr i8, i8 addrspace(1)* %v38.40, i64 20480
  %v38.42 = bitcast i8 addrspace(1)* %v38.41 to <32 x i8> addrspace(1)*
  %v38.43 = load <32 x i8>, <32 x i8> addrspace(1)* %v38.42, align 1
  %v38.44 = icmp sgt <32 x i8> %v38.43, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v38 = bitcast <32 x i1> %v38.44 to <32 x i1>
  %v55.56 = mul i64 %row, 4
  %v55.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v55.56
  %v55.58 = getelementptr i8, i8 addrspace(1)* %v55.57, i64 188416
  %v55.59 = bitcast i8 addrspace(1)* %v55.58 to float addrspace(1)*
  %v55.60 = load float, float addrspace(1)* %v55.59, align 4
  %v55 = bitcast float %v55.60 to float
  %v62.63 = mul i64 %row, 256
  %v62.64 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62.63
  %v62.65 = getelementptr i8, i8 addrspace(1)* %v62.64, i64 126976
  %v62.66 = bitcast i8 addrspace(1)* %v62.65 to <32 x i64> addrspace(1)*
  %v62.67 = load <32 x i64>, <32 x i64> addrspace(1)* %v62.66, align 8
  %v62 = bitcast <32 x i64> %v62.67 to <32 x i64>
  br i1 0, label %exit16, label %latch15
latch15:
  %v63.64 = mul i64 %row, 8
  %v63.65 = getelementptr i8, i8 addrspace(1)* %in, i64 %v63.64
  %v63.66 = getelementptr i8, i8 addrspace(1)* %v63.65, i64 98304
  %v63.67 = bitcast i8 addrspace(1)* %v63.66 to i64 addrspace(1)*
  %v63.68 = load i64, i64 addrspace(1)* %v63.67, align 8
  %v63 = bitcast i64 %v63.68 to i64
  %v70.71 = mul i64 %row, 128
  %v70.72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v70.71
  %v70.73 = getelementptr i8, i8 addrspace(1)* %v70.72, i64 167936
  %v70.74 = bitcast i8 addrspace(1)* %v70.73 to <32 x float> addrspace(1)*
  %v70.75 = load <32 x float>, <32 x float> addrspace(1)* %v70.74, align 4
  %v70 = bitcast <32 x float> %v70.75 to <32 x float>
  %v71.72 = mul i64 %row, 64
  %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
  %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 40960
  %v71.75 = bitcast i8 addrspace(1)* %v71.74 to <32 x i16> addrspace(1)*
  %v71.76 = load <32 x i16>, <32 x i16> addrspace(1)* %v71.75, align 2
  %v71 = bitcast <32 x i16> %v71.76 to <32 x i16>
  %v72.73 = mul i64 %row, 2
  %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
  %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 45056
  %v72.76 = bitcast i8 addrspace(1)* %v72.75 to i16 addrspace(1)*
  %v72.77 = load i16, i16 addrspace(1)* %v72.76, align 2
  %v72 = bitcast i16 %v72.77 to i16
  %v73 = add i64 %round17, 1
  %v74 = icmp ult i64 %round17, 40
  br i1 %v74, label %head14, label %exit16
exit16:
  %v75 = phi <32 x i16> [%carried18, %head14], [%carried18, %latch15]
  %v76 = phi <32 x i64> [%carried19, %head14], [%carried19, %latch15]
  %v77.78 = mul i64 %row, 2
  %v77.79 = getelementptr i8, i8 addrspace(1)* %in, i64 %v77.78
  %v77.80 = getelementptr i8, i8 addrspace(1)* %v77.79, i64 49152
  %v77.81 = bitcast i8 addrspace(1)* %v77.80 to i16 addrspace(1)*
  %v77.82 = load i16, i16 addrspace(1)* %v77.81, align 2
  %v77 = bitcast i16 %v77.82 to i16
  %v181.184 = mul i64 %row, 256
  %v181.185 = getelementptr i8, i8 addrspace(1)* %in, i64 %v181.184
  %v181.186 = getelementptr i8, i8 addrspace(1)* %v181.185, i64 118784
  %v181.187 = bitcast i8 addrspace(1)* %v181.186 to <32 x i64> addrspace(1)*
  %v181.188 = load <32 x i64>, <32 x i64> addrspace(1)* %v181.187, align 8
  %v181 = bitcast <32 x i64> %v181.188 to <32 x i64>
  %v182.184 = mul i64 %row, 8
  %v182.185 = getelementptr i8, i8 addrspace(1)* %in, i64 %v182.184
  %v182.186 = getelementptr i8, i8 addrspace(1)* %v182.185, i64 122880
  %v182.187 = bitcast i8 addrspace(1)* %v182.186 to i64 addrspace(1)*
  %v182.188 = load i64, i64 addrspace(1)* %v182.187, align 8
  %v182 = bitcast i64 %v182.188 to i64
  %v183.184 = mul i64 %row, 64
  %v183.185 = getelementptr i8, i8 addrspace(1)* %in, i64 %v183.184
  %v183.186 = getelementptr i8, i8 addrspace(1)* %v183.185, i64 61440
  %v183.187 = bitcast i8 addrspace(1)* %v183.186 to <32 x i16> addrspace(1)*
  %v183.188 = load <32 x i16>, <32 x i16> addrspace(1)* %v183.187, align 2
  %v183 = bitcast <32 x i16> %v183.188 to <32 x i16>
  %v188.189 = mul i64 %row, 32
  %v188.190 = getelementptr i8, i8 addrspace(1)* %in, i64 %v188.189
  %v188.191 = getelementptr i8, i8 addrspace(1)* %v188.190, i64 61440
  %v188.192 = bitcast i8 addrspace(1)* %v188.191 to <16 x i16> addrspace(1)*
  %v188.193 = load <16 x i16>, <16 x i16> addrspace(1)* %v188.192, align 2
  %v188 = bitcast <16 x i16> %v188.193 to <16 x i16>
  %v197.198 = mul i64 %row, 64
  %v197.199 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.198
  %v197.200 = getelementptr i8, i8 addrspace(1)* %v197.199, i64 32768
  %v197.201 = bitcast i8 addrspace(1)* %v197.200 to <32 x i16> addrspace(1)*
  %v197.202 = load <32 x i16>, <32 x i16> addrspace(1)* %v197.201, align 2
  %v197 = bitcast <32 x i16> %v197.202 to <32 x i16>
  %v199.200 = mul i64 %row, 64
  %v199.201 = getelementptr i8, i8 addrspace(1)* %in, i64 %v199.200
  %v199.202 = getelementptr i8, i8 addrspace(1)* %v199.201, i64 36864
  %v199.203 = bitcast i8 addrspace(1)* %v199.202 to <32 x i16> addrspace(1)*
  %v199.204 = load <32 x i16>, <32 x i16> addrspace(1)* %v199.203, align 2
  %v199 = bitcast <32 x i16> %v199.204 to <32 x i16>
  %v216.217 = mul i64 %row, 128
  %v216.218 = getelementptr i8, i8 addrspace(1)* %in, i64 %v216.217
  %v216.219 = getelementptr i8, i8 addrspace(1)* %v216.218, i64 172032
  %v216.220 = bitcast i8 addrspace(1)* %v216.219 to <32 x float> addrspace(1)*
  %v216.221 = load <32 x float>, <32 x float> addrspace(1)* %v216.220, align 4
  %v216 = bitcast <32 x float> %v216.221 to <32 x float>
  %v218.219 = mul i64 %row, 128
  %v218.220 = getelementptr i8, i8 addrspace(1)* %in, i64 %v218.219
  %v218.221 = getelementptr i8, i8 addrspace(1)* %v218.220, i64 176128
  %v218.222 = bitcast i8 addrspace(1)* %v218.221 to <32 x float> addrspace(1)*
  %v218.223 = load <32 x float>, <32 x float> addrspace(1)* %v218.222, align 4
  %v218 = bitcast <32 x float> %v218.223 to <32 x float>
  %v229.230 = mul i64 %row, 128
  %v229.231 = getelementptr i8, i8 addrspace(1)* %in, i64 %v229.230
  %v229.232 = getelementptr i8, i8 addrspace(1)* %v229.231, i64 180224
  %v229.233 = bitcast i8 addrspace(1)* %v229.232 to <32 x float> addrspace(1)*
  %v229.234 = load <32 x float>, <32 x float> addrspace(1)* %v229.233, align 4
  %v229 = bitcast <32 x float> %v229.234 to <32 x float>
  %v299.302 = mul i64 %row, 128
  %v299.303 = getelementptr i8, i8 addrspace(1)* %in, i64 %v299.302
  %v299.304 = getelementptr i8, i8 addrspace(1)* %v299.303, i64 184320
  %v299.305 = bitcast i8 addrspace(1)* %v299.304 to <32 x float> addrspace(1)*
  %v299.306 = load <32 x float>, <32 x float> addrspace(1)* %v299.305, align 4
  %v299 = bitcast <32 x float> %v299.306 to <32 x float>
  %v300.302 = mul i64 %row, 128
  %v300.303 = getelementptr i8, i8 addrspace(1)* %in, i64 %v300.302
  %v300.304 = getelementptr i8, i8 addrspace(1)* %v300.303, i64 188416
  %v300.305 = bitcast i8 addrspace(1)* %v300.304 to <32 x float> addrspace(1)*
  %v300.306 = load <32 x float>, <32 x float> addrspace(1)* %v300.305, align 4
  %v300 = bitcast <32 x float> %v300.306 to <32 x float>
  %v301.302 = mul i64 %row, 128
  %v301.303 = getelementptr i8, i8 addrspace(1)* %in, i64 %v301.302
  %v301.304 = getelementptr i8, i8 addrspace(1)* %v301.303, i64 192512
  %v301.305 = bitcast i8 addrspace(1)* %v301.304 to <32 x float> addrspace(1)*
  %v301.306 = load <32 x float>, <32 x float> addrspace(1)* %v301.305, align 4
  %v301 = bitcast <32 x float> %v301.306 to <32 x float>
  %v308.309 = mul i64 %row, 128
  %v308.310 = getelementptr i8, i8 addrspace(1)* %in, i64 %v308.309
  %v308.311 = getelementptr i8, i8 addrspace(1)* %v308.310, i64 176128
  %v308.312 = bitcast i8 addrspace(1)* %v308.311 to <32 x float> addrspace(1)*
  %v308.313 = load <32 x float>, <32 x float> addrspace(1)* %v308.312, align 4
  %v308 = bitcast <32 x float> %v308.313 to <32 x float>
  %v309.310 = mul i64 %row, 32
  %v309.311 = getelementptr i8, i8 addrspace(1)* %in, i64 %v309.310
  %v309.312 = getelementptr i8, i8 addrspace(1)* %v309.311, i64 16384
  %v309.313 = bitcast i8 addrspace(1)* %v309.312 to <32 x i8> addrspace(1)*
  %v309.314 = load <32 x i8>, <32 x i8> addrspace(1)* %v309.313, align 1
  %v309.315 = icmp sgt <32 x i8> %v309.314, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v309 = bitcast <32 x i1> %v309.315 to <32 x i1>
  %v318.319 = mul i64 %row, 4
  %v318.320 = getelementptr i8, i8 addrspace(1)* %in, i64 %v318.319
  %v318.321 = getelementptr i8, i8 addrspace(1)* %v318.320, i64 184320
  %v318.322 = bitcast i8 addrspace(1)* %v318.321 to float addrspace(1)*
  %v318.323 = load float, float addrspace(1)* %v318.322, align 4
  %v318 = bitcast float %v318.323 to float
  %v319.320 = mul i64 %row, 4
  %v319.321 = getelementptr i8, i8 addrspace(1)* %in, i64 %v319.320
  %v319.322 = getelementptr i8, i8 addrspace(1)* %v319.321, i64 188416
  %v319.323 = bitcast i8 addrspace(1)* %v319.322 to float addrspace(1)*
  %v319.324 = load float, float addrspace(1)* %v319.323, align 4
  %v319 = bitcast float %v319.324 to float
  %v384.387 = mul i64 %row, 256
  %v384.388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v384.387
  %v384.389 = getelementptr i8, i8 addrspace(1)* %v384.388, i64 126976
  %v384.390 = bitcast i8 addrspace(1)* %v384.389 to <32 x i64> addrspace(1)*
  %v384.391 = load <32 x i64>, <32 x i64> addrspace(1)* %v384.390, align 8
  %v384 = bitcast <32 x i64> %v384.391 to <32 x i64>
  %v385.387 = mul i64 %row, 32
  %v385.388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v385.387
  %v385.389 = getelementptr i8, i8 addrspace(1)* %v385.388, i64 0
  %v385.390 = bitcast i8 addrspace(1)* %v385.389 to <32 x i8> addrspace(1)*
  %v385.391 = load <32 x i8>, <32 x i8> addrspace(1)* %v385.390, align 1
  %v385.392 = icmp sgt <32 x i8> %v385.391, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v385 = bitcast <32 x i1> %v385.392 to <32 x i1>
  %v386.387 = mul i64 %row, 4
  %v386.388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v386.387
  %v386.389 = getelementptr i8, i8 addrspace(1)* %v386.388, i64 167936
  %v386.390 = bitcast i8 addrspace(1)* %v386.389 to float addrspace(1)*
  %v386.391 = load float, float addrspace(1)* %v386.390, align 4
  %v386 = bitcast float %v386.391 to float
  %v393.394 = mul i64 %row, 256
  %v393.395 = getelementptr i8, i8 addrspace(1)* %in, i64 %v393.394
  %v393.396 = getelementptr i8, i8 addrspace(1)* %v393.395, i64 102400
  %v393.397 = bitcast i8 addrspace(1)* %v393.396 to <32 x i64> addrspace(1)*
  %v393.398 = load <32 x i64>, <32 x i64> addrspace(1)* %v393.397, align 8
  %v393 = bitcast <32 x i64> %v393.398 to <32 x i64>
  %v394 = mul i64 %row, 1
  %v395 = getelementptr i8, i8 addrspace(1)* %in, i64 %v394
  %v396 = getelementptr i8, i8 addrspace(1)* %v395, i64 16483
  %v397 = bitcast i8 addrspace(1)* %v396 to i8 addrspace(1)*
  %v398 = load i8, i8 addrspace(1)* %v397, align 1
  %v399 = icmp sgt i8 %v398, 2
  %v400 = select i1 %v399, <32 x i64> %v76, <32 x i64> %v76
  %v401.402 = mul i64 %row, 256
  %v401.403 = getelementptr i8, i8 addrspace(1)* %in, i64 %v401.402
  %v401.404 = getelementptr i8, i8 addrspace(1)* %v401.403, i64 110592
  %v401.405 = bitcast i8 addrspace(1)* %v401.404 to <32 x i64> addrspace(1)*
  %v401.406 = load <32 x i64>, <32 x i64> addrspace(1)* %v401.405, align 8
  %v401 = bitcast <32 x i64> %v401.406 to <32 x i64>
  %v402 = mul i64 %row, 256
  %v403 = getelementptr i8, i8 addrspace(1)* %in, i64 %v402
  %v404 = getelementptr i8, i8 addrspace(1)* %v403, i64 122880
  %v405 = bitcast i8 addrspace(1)* %v404 to <32 x i64> addrspace(1)*
  %v406 = load <32 x i64>, <32 x i64> addrspace(1)* %v405, align 8
  %v407 = icmp eq <32 x i64> %v400, <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>
  %v408 = icmp eq <32 x i64> %v406, <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>
  %v409 = icmp eq <32 x i64> %v400, <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>
  %v410 = and <32 x i1> %v408, %v409
  %v411 = or <32 x i1> %v407, %v410
  %v412 = select <32 x i1> %v411, <32 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <32 x i64> %v406
  %v413 = select <32 x i1> %v411, <32 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <32 x i64> %v400
  %v414 = sdiv <32 x i64> %v412, %v413
  %v415 = icmp uge <32 x i64> %v414, <i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64>
  %v416 = select <32 x i1> %v415, <32 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <32 x i64> %v401
  %v417 = select <32 x i1> %v415, <32 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <32 x i64> %v414
  %v418 = lshr <32 x i64> %v416, %v417
  %v419 = mul i64 %row, 256
  %v420 = getelementptr i8, i8 addrspace(1)* %in, i64 %v419
  %v421 = getelementptr i8, i8 addrspace(1)* %v420, i64 110592
  %v422 = bitcast i8 addrspace(1)* %v421 to <32 x i64> addrspace(1)*
  %v423 = load <32 x i64>, <32 x i64> addrspace(1)* %v422, align 8
  %v424 = mul i64 %row, 1
  %v425 = getelementptr i8, i8 addrspace(1)* %in, i64 %v424
  %v426 = getelementptr i8, i8 addrspace(1)* %v425, i64 8313
  %v427 = bitcast i8 addrspace(1)* %v426 to i8 addrspace(1)*
  %v428 = load i8, i8 addrspace(1)* %v427, align 1
  %v429 = icmp sgt i8 %v428, 2
  %v430 = select i1 %v429, <32 x i64> %v423, <32 x i64> %v418
  %v441 = shufflevector <32 x i64> %v430, <32 x i64> poison, <16 x i32> <i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17>
  %v442.443 = mul i64 %row, 256
  %v442.444 = getelementptr i8, i8 addrspace(1)* %in, i64 %v442.443
  %v442.445 = getelementptr i8, i8 addrspace(1)* %v442.444, i64 102400
  %v442.446 = bitcast i8 addrspace(1)* %v442.445 to <32 x i64> addrspace(1)*
  %v442.447 = load <32 x i64>, <32 x i64> addrspace(1)* %v442.446, align 8
  %v442 = bitcast <32 x i64> %v442.447 to <32 x i64>
  %v443.444 = mul i64 %row, 256
  %v443.445 = getelementptr i8, i8 addrspace(1)* %in, i64 %v443.444
  %v443.446 = getelementptr i8, i8 addrspace(1)* %v443.445, i64 106496
  %v443.447 = bitcast i8 addrspace(1)* %v443.446 to <32 x i64> addrspace(1)*
  %v443.448 = load <32 x i64>, <32 x i64> addrspace(1)* %v443.447, align 8
  %v443 = bitcast <32 x i64> %v443.448 to <32 x i64>
  %v446.447 = mul i64 %row, 256
  %v446.448 = getelementptr i8, i8 addrspace(1)* %in, i64 %v446.447
  %v446.449 = getelementptr i8, i8 addrspace(1)* %v446.448, i64 110592
  %v446.450 = bitcast i8 addrspace(1)* %v446.449 to <32 x i64> addrspace(1)*
  %v446.451 = load <32 x i64>, <32 x i64> addrspace(1)* %v446.450, align 8
  %v446 = bitcast <32 x i64> %v446.451 to <32 x i64>
  %v450.451 = mul i64 %row, 256
  %v450.452 = getelementptr i8, i8 addrspace(1)* %in, i64 %v450.451
  %v450.453 = getelementptr i8, i8 addrspace(1)* %v450.452, i64 114688
  %v450.454 = bitcast i8 addrspace(1)* %v450.453 to <32 x i64> addrspace(1)*
  %v450.455 = load <32 x i64>, <32 x i64> addrspace(1)* %v450.454, align 8
  %v450 = bitcast <32 x i64> %v450.455 to <32 x i64>
  %v484 = mul i64 %row, 128
  %v485 = getelementptr i8, i8 addrspace(1)* %out, i64 %v484
  %v486 = getelementptr i8, i8 addrspace(1)* %v485, i64 8192
  %v487 = bitcast i8 addrspace(1)* %v486 to <16 x i64> addrspace(1)*
  store <16 x i64> %v441, <16 x i64> addrspace(1)* %v487, align 8
  ret void
}

;? ; rows: 16
;? ; result: 32 i64 a cell
;? ; result: 1 i64 a cell
;? ; result: 16 i64 %v541
;? declare i64 @_Z13get_global_idj(i32)
;? @local220 = internal addrspace(3) global [16 x [2 x <32 x float>]] undef
;? @local282 = internal addrspace(3) global [16 x [3 x <16 x i16>]] undef
;? @local297 = internal addrspace(3) global [16 x [2 x float]] undef
;? @local39 = internal addrspace(3) global [16 x [1 x float]] undef
;? @local437 = internal addrspace(3) global [16 x [2 x <16 x i16>]] undef
;? @local465 = internal addrspace(3) global [16 x [3 x i16]] undef
;? @local487 = internal addrspace(3) global [16 x [1 x <32 x i64>]] undef
;? @local87 = internal addrspace(3) global [16 x [1 x <32 x i16>]] undef
;? declare <32 x float> @llvm.fabs.v32f32(<32 x float>)
;? declare float @llvm.fabs.f32(float)
;? declare float @llvm.trunc.f32(float)
;? declare i1 @llvm.vector.reduce.or.v32i1(<32 x i1>)
;? declare i16 @llvm.vector.reduce.umax.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.xor.v32i16(<32 x i16>)
;? declare i64 @llvm.vector.reduce.umin.v32i64(<32 x i64>)
;? declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
;? define internal {<32 x float>, <32 x float>} @helper125(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i64>, <16 x i16>}* byval({<32 x i64>, <16 x i16>}) %given)  {
;? entry:
;?   %v126 = load {<32 x i64>, <16 x i16>}, {<32 x i64>, <16 x i16>}* %given
;?   store {<32 x i64>, <16 x i16>} zeroinitializer, {<32 x i64>, <16 x i16>}* %given
;?   %v127 = extractvalue {<32 x i64>, <16 x i16>} %v126, 0
;?   %v128 = extractvalue {<32 x i64>, <16 x i16>} %v126, 1
;?   %v134.135 = mul i64 %row, 32
;?   %v134.136 = getelementptr i8, i8 addrspace(1)* %in, i64 %v134.135
;?   %v134.137 = getelementptr i8, i8 addrspace(1)* %v134.136, i64 36864
;?   %v134.138 = bitcast i8 addrspace(1)* %v134.137 to <16 x i16> addrspace(1)*
;?   %v134.139 = load <16 x i16>, <16 x i16> addrspace(1)* %v134.138, align 2
;?   %v134 = bitcast <16 x i16> %v134.139 to <16 x i16>
;?   %v135.136 = mul i64 %row, 32
;?   %v135.137 = getelementptr i8, i8 addrspace(1)* %in, i64 %v135.136
;?   %v135.138 = getelementptr i8, i8 addrspace(1)* %v135.137, i64 8192
;?   %v135.139 = bitcast i8 addrspace(1)* %v135.138 to <32 x i8> addrspace(1)*
;?   %v135.140 = load <32 x i8>, <32 x i8> addrspace(1)* %v135.139, align 1
;?   %v135.141 = icmp sgt <32 x i8> %v135.140, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v135 = bitcast <32 x i1> %v135.141 to <32 x i1>
;?   %v143.144 = mul i64 %row, 32
;?   %v143.145 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143.144
;?   %v143.146 = getelementptr i8, i8 addrspace(1)* %v143.145, i64 12288
;?   %v143.147 = bitcast i8 addrspace(1)* %v143.146 to <32 x i8> addrspace(1)*
;?   %v143.148 = load <32 x i8>, <32 x i8> addrspace(1)* %v143.147, align 1
;?   %v143.149 = icmp sgt <32 x i8> %v143.148, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v143 = bitcast <32 x i1> %v143.149 to <32 x i1>
;?   %v144 = mul i64 %row, 128
;?   %v145 = getelementptr i8, i8 addrspace(1)* %in, i64 %v144
;?   %v146 = getelementptr i8, i8 addrspace(1)* %v145, i64 188416
;?   %v147 = bitcast i8 addrspace(1)* %v146 to <32 x float> addrspace(1)*
;?   %v148 = load <32 x float>, <32 x float> addrspace(1)* %v147, align 4
;?   %v149 = mul i64 %row, 128
;?   %v150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149
;?   %v151 = getelementptr i8, i8 addrspace(1)* %v150, i64 184320
;?   %v152 = bitcast i8 addrspace(1)* %v151 to <32 x float> addrspace(1)*
;?   %v153 = load <32 x float>, <32 x float> addrspace(1)* %v152, align 4
;?   %v154 = insertvalue {<32 x float>, <32 x float>} undef, <32 x float> %v148, 0
;?   %v155 = insertvalue {<32 x float>, <32 x float>} %v154, <32 x float> %v153, 1
;?   ret {<32 x float>, <32 x float>} %v155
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
;?   %v1 = mul i64 %row, 256
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <32 x i64> addrspace(1)*
;?   %v5 = mul i64 %row, 8
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to i64 addrspace(1)*
;?   %v9 = mul i64 %row, 64
;?   %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
;?   %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 57344
;?   %v12 = bitcast i8 addrspace(1)* %v11 to <32 x i16> addrspace(1)*
;?   %v13 = load <32 x i16>, <32 x i16> addrspace(1)* %v12, align 2
;?   br label %head14
;? head14:
;?   %round17 = phi i64 [0, %entry], [%v73, %latch15]
;?   %carried18 = phi <32 x i16> [%v13, %entry], [%carried18, %latch15]
;?   %carried19 = phi <32 x i64> [<i64 9223372036854775807, i64 1, i64 63, i64 -2, i64 -9223372036854775808, i64 -4294967296, i64 880753656798294141, i64 -4294967296, i64 4294967296, i64 -5, i64 2, i64 -5, i64 0, i64 -1, i64 63, i64 2, i64 33, i64 99, i64 4294967295, i64 -1, i64 63, i64 2, i64 9223372036854775807, i64 1, i64 -1, i64 4294967295, i64 99, i64 3, i64 -9223372036854775807, i64 -2, i64 -4294967296, i64 4294967295>, %entry], [%carried19, %latch15]
;?   %v37.38 = mul i64 %row, 256
;?   %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
;?   %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 102400
;?   %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <32 x i64> addrspace(1)*
;?   %v37.42 = load <32 x i64>, <32 x i64> addrspace(1)* %v37.41, align 8
;?   %v37 = bitcast <32 x i64> %v37.42 to <32 x i64>
;?   %v38.39 = mul i64 %row, 32
;?   %v38.40 = getelementptr i8, i8 addrspace(1)* %in, i64 %v38.39
;?   %v38.41 = getelementptr i8, i8 addrspace(1)* %v38.40, i64 20480
;?   %v38.42 = bitcast i8 addrspace(1)* %v38.41 to <32 x i8> addrspace(1)*
;?   %v38.43 = load <32 x i8>, <32 x i8> addrspace(1)* %v38.42, align 1
;?   %v38.44 = icmp sgt <32 x i8> %v38.43, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v38 = bitcast <32 x i1> %v38.44 to <32 x i1>
;?   %v55.56 = mul i64 %row, 4
;?   %v55.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v55.56
;?   %v55.58 = getelementptr i8, i8 addrspace(1)* %v55.57, i64 188416
;?   %v55.59 = bitcast i8 addrspace(1)* %v55.58 to float addrspace(1)*
;?   %v55.60 = load float, float addrspace(1)* %v55.59, align 4
;?   %v55 = bitcast float %v55.60 to float
;?   %v62.63 = mul i64 %row, 256
;?   %v62.64 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62.63
;?   %v62.65 = getelementptr i8, i8 addrspace(1)* %v62.64, i64 126976
;?   %v62.66 = bitcast i8 addrspace(1)* %v62.65 to <32 x i64> addrspace(1)*
;?   %v62.67 = load <32 x i64>, <32 x i64> addrspace(1)* %v62.66, align 8
;?   %v62 = bitcast <32 x i64> %v62.67 to <32 x i64>
;?   br i1 0, label %exit16, label %latch15
;? latch15:
;?   %v63.64 = mul i64 %row, 8
;?   %v63.65 = getelementptr i8, i8 addrspace(1)* %in, i64 %v63.64
;?   %v63.66 = getelementptr i8, i8 addrspace(1)* %v63.65, i64 98304
;?   %v63.67 = bitcast i8 addrspace(1)* %v63.66 to i64 addrspace(1)*
;?   %v63.68 = load i64, i64 addrspace(1)* %v63.67, align 8
;?   %v63 = bitcast i64 %v63.68 to i64
;?   %v70.71 = mul i64 %row, 128
;?   %v70.72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v70.71
;?   %v70.73 = getelementptr i8, i8 addrspace(1)* %v70.72, i64 167936
;?   %v70.74 = bitcast i8 addrspace(1)* %v70.73 to <32 x float> addrspace(1)*
;?   %v70.75 = load <32 x float>, <32 x float> addrspace(1)* %v70.74, align 4
;?   %v70 = bitcast <32 x float> %v70.75 to <32 x float>
;?   %v71.72 = mul i64 %row, 64
;?   %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
;?   %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 40960
;?   %v71.75 = bitcast i8 addrspace(1)* %v71.74 to <32 x i16> addrspace(1)*
;?   %v71.76 = load <32 x i16>, <32 x i16> addrspace(1)* %v71.75, align 2
;?   %v71 = bitcast <32 x i16> %v71.76 to <32 x i16>
;?   %v72.73 = mul i64 %row, 2
;?   %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
;?   %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 45056
;?   %v72.76 = bitcast i8 addrspace(1)* %v72.75 to i16 addrspace(1)*
;?   %v72.77 = load i16, i16 addrspace(1)* %v72.76, align 2
;?   %v72 = bitcast i16 %v72.77 to i16
;?   %v73 = add i64 %round17, 1
;?   %v74 = icmp ult i64 %round17, 40
;?   br i1 %v74, label %head14, label %exit16
;? exit16:
;?   %v75 = phi <32 x i16> [%carried18, %head14], [%carried18, %latch15]
;?   %v76 = phi <32 x i64> [%carried19, %head14], [%carried19, %latch15]
;?   %v77.78 = mul i64 %row, 2
;?   %v77.79 = getelementptr i8, i8 addrspace(1)* %in, i64 %v77.78
;?   %v77.80 = getelementptr i8, i8 addrspace(1)* %v77.79, i64 49152
;?   %v77.81 = bitcast i8 addrspace(1)* %v77.80 to i16 addrspace(1)*
;?   %v77.82 = load i16, i16 addrspace(1)* %v77.81, align 2
;?   %v77 = bitcast i16 %v77.82 to i16
;?   %v201.204 = mul i64 %row, 256
;?   %v201.205 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201.204
;?   %v201.206 = getelementptr i8, i8 addrspace(1)* %v201.205, i64 118784
;?   %v201.207 = bitcast i8 addrspace(1)* %v201.206 to <32 x i64> addrspace(1)*
;?   %v201.208 = load <32 x i64>, <32 x i64> addrspace(1)* %v201.207, align 8
;?   %v201 = bitcast <32 x i64> %v201.208 to <32 x i64>
;?   %v202.204 = mul i64 %row, 8
;?   %v202.205 = getelementptr i8, i8 addrspace(1)* %in, i64 %v202.204
;?   %v202.206 = getelementptr i8, i8 addrspace(1)* %v202.205, i64 122880
;?   %v202.207 = bitcast i8 addrspace(1)* %v202.206 to i64 addrspace(1)*
;?   %v202.208 = load i64, i64 addrspace(1)* %v202.207, align 8
;?   %v202 = bitcast i64 %v202.208 to i64
;?   %v203.204 = mul i64 %row, 64
;?   %v203.205 = getelementptr i8, i8 addrspace(1)* %in, i64 %v203.204
;?   %v203.206 = getelementptr i8, i8 addrspace(1)* %v203.205, i64 61440
;?   %v203.207 = bitcast i8 addrspace(1)* %v203.206 to <32 x i16> addrspace(1)*
;?   %v203.208 = load <32 x i16>, <32 x i16> addrspace(1)* %v203.207, align 2
;?   %v203 = bitcast <32 x i16> %v203.208 to <32 x i16>
;?   %v208.209 = mul i64 %row, 32
;?   %v208.210 = getelementptr i8, i8 addrspace(1)* %in, i64 %v208.209
;?   %v208.211 = getelementptr i8, i8 addrspace(1)* %v208.210, i64 61440
;?   %v208.212 = bitcast i8 addrspace(1)* %v208.211 to <16 x i16> addrspace(1)*
;?   %v208.213 = load <16 x i16>, <16 x i16> addrspace(1)* %v208.212, align 2
;?   %v208 = bitcast <16 x i16> %v208.213 to <16 x i16>
;?   %v217.218 = mul i64 %row, 64
;?   %v217.219 = getelementptr i8, i8 addrspace(1)* %in, i64 %v217.218
;?   %v217.220 = getelementptr i8, i8 addrspace(1)* %v217.219, i64 32768
;?   %v217.221 = bitcast i8 addrspace(1)* %v217.220 to <32 x i16> addrspace(1)*
;?   %v217.222 = load <32 x i16>, <32 x i16> addrspace(1)* %v217.221, align 2
;?   %v217 = bitcast <32 x i16> %v217.222 to <32 x i16>
;?   %v219.220 = mul i64 %row, 64
;?   %v219.221 = getelementptr i8, i8 addrspace(1)* %in, i64 %v219.220
;?   %v219.222 = getelementptr i8, i8 addrspace(1)* %v219.221, i64 36864
;?   %v219.223 = bitcast i8 addrspace(1)* %v219.222 to <32 x i16> addrspace(1)*
;?   %v219.224 = load <32 x i16>, <32 x i16> addrspace(1)* %v219.223, align 2
;?   %v219 = bitcast <32 x i16> %v219.224 to <32 x i16>
;?   %v236.237 = mul i64 %row, 128
;?   %v236.238 = getelementptr i8, i8 addrspace(1)* %in, i64 %v236.237
;?   %v236.239 = getelementptr i8, i8 addrspace(1)* %v236.238, i64 172032
;?   %v236.240 = bitcast i8 addrspace(1)* %v236.239 to <32 x float> addrspace(1)*
;?   %v236.241 = load <32 x float>, <32 x float> addrspace(1)* %v236.240, align 4
;?   %v236 = bitcast <32 x float> %v236.241 to <32 x float>
;?   %v238.239 = mul i64 %row, 128
;?   %v238.240 = getelementptr i8, i8 addrspace(1)* %in, i64 %v238.239
;?   %v238.241 = getelementptr i8, i8 addrspace(1)* %v238.240, i64 176128
;?   %v238.242 = bitcast i8 addrspace(1)* %v238.241 to <32 x float> addrspace(1)*
;?   %v238.243 = load <32 x float>, <32 x float> addrspace(1)* %v238.242, align 4
;?   %v238 = bitcast <32 x float> %v238.243 to <32 x float>
;?   %v249.265 = mul i64 %row, 128
;?   %v249.266 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.265
;?   %v249.267 = getelementptr i8, i8 addrspace(1)* %v249.266, i64 180224
;?   %v249.268 = bitcast i8 addrspace(1)* %v249.267 to <32 x float> addrspace(1)*
;?   %v249.269 = load <32 x float>, <32 x float> addrspace(1)* %v249.268, align 4
;?   %v249 = bitcast <32 x float> %v249.269 to <32 x float>
;?   %v356.359 = mul i64 %row, 128
;?   %v356.360 = getelementptr i8, i8 addrspace(1)* %in, i64 %v356.359
;?   %v356.361 = getelementptr i8, i8 addrspace(1)* %v356.360, i64 184320
;?   %v356.362 = bitcast i8 addrspace(1)* %v356.361 to <32 x float> addrspace(1)*
;?   %v356.363 = load <32 x float>, <32 x float> addrspace(1)* %v356.362, align 4
;?   %v356 = bitcast <32 x float> %v356.363 to <32 x float>
;?   %v357.359 = mul i64 %row, 128
;?   %v357.360 = getelementptr i8, i8 addrspace(1)* %in, i64 %v357.359
;?   %v357.361 = getelementptr i8, i8 addrspace(1)* %v357.360, i64 188416
;?   %v357.362 = bitcast i8 addrspace(1)* %v357.361 to <32 x float> addrspace(1)*
;?   %v357.363 = load <32 x float>, <32 x float> addrspace(1)* %v357.362, align 4
;?   %v357 = bitcast <32 x float> %v357.363 to <32 x float>
;?   %v358.359 = mul i64 %row, 128
;?   %v358.360 = getelementptr i8, i8 addrspace(1)* %in, i64 %v358.359
;?   %v358.361 = getelementptr i8, i8 addrspace(1)* %v358.360, i64 192512
;?   %v358.362 = bitcast i8 addrspace(1)* %v358.361 to <32 x float> addrspace(1)*
;?   %v358.363 = load <32 x float>, <32 x float> addrspace(1)* %v358.362, align 4
;?   %v358 = bitcast <32 x float> %v358.363 to <32 x float>
;?   %v365.366 = mul i64 %row, 128
;?   %v365.367 = getelementptr i8, i8 addrspace(1)* %in, i64 %v365.366
;?   %v365.368 = getelementptr i8, i8 addrspace(1)* %v365.367, i64 176128
;?   %v365.369 = bitcast i8 addrspace(1)* %v365.368 to <32 x float> addrspace(1)*
;?   %v365.370 = load <32 x float>, <32 x float> addrspace(1)* %v365.369, align 4
;?   %v365 = bitcast <32 x float> %v365.370 to <32 x float>
;?   %v366.372 = mul i64 %row, 32
;?   %v366.373 = getelementptr i8, i8 addrspace(1)* %in, i64 %v366.372
;?   %v366.374 = getelementptr i8, i8 addrspace(1)* %v366.373, i64 16384
;?   %v366.375 = bitcast i8 addrspace(1)* %v366.374 to <32 x i8> addrspace(1)*
;?   %v366.376 = load <32 x i8>, <32 x i8> addrspace(1)* %v366.375, align 1
;?   %v366.377 = icmp sgt <32 x i8> %v366.376, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v366 = bitcast <32 x i1> %v366.377 to <32 x i1>
;?   %v380.381 = mul i64 %row, 4
;?   %v380.382 = getelementptr i8, i8 addrspace(1)* %in, i64 %v380.381
;?   %v380.383 = getelementptr i8, i8 addrspace(1)* %v380.382, i64 184320
;?   %v380.384 = bitcast i8 addrspace(1)* %v380.383 to float addrspace(1)*
;?   %v380.385 = load float, float addrspace(1)* %v380.384, align 4
;?   %v380 = bitcast float %v380.385 to float
;?   %v381.394 = mul i64 %row, 4
;?   %v381.395 = getelementptr i8, i8 addrspace(1)* %in, i64 %v381.394
;?   %v381.396 = getelementptr i8, i8 addrspace(1)* %v381.395, i64 188416
;?   %v381.397 = bitcast i8 addrspace(1)* %v381.396 to float addrspace(1)*
;?   %v381.398 = load float, float addrspace(1)* %v381.397, align 4
;?   %v381 = bitcast float %v381.398 to float
;?   %v484.487 = mul i64 %row, 256
;?   %v484.488 = getelementptr i8, i8 addrspace(1)* %in, i64 %v484.487
;?   %v484.489 = getelementptr i8, i8 addrspace(1)* %v484.488, i64 126976
;?   %v484.490 = bitcast i8 addrspace(1)* %v484.489 to <32 x i64> addrspace(1)*
;?   %v484.491 = load <32 x i64>, <32 x i64> addrspace(1)* %v484.490, align 8
;?   %v484 = bitcast <32 x i64> %v484.491 to <32 x i64>
;?   %v485.487 = mul i64 %row, 32
;?   %v485.488 = getelementptr i8, i8 addrspace(1)* %in, i64 %v485.487
;?   %v485.489 = getelementptr i8, i8 addrspace(1)* %v485.488, i64 0
;?   %v485.490 = bitcast i8 addrspace(1)* %v485.489 to <32 x i8> addrspace(1)*
;?   %v485.491 = load <32 x i8>, <32 x i8> addrspace(1)* %v485.490, align 1
;?   %v485.492 = icmp sgt <32 x i8> %v485.491, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v485 = bitcast <32 x i1> %v485.492 to <32 x i1>
;?   %v486.487 = mul i64 %row, 4
;?   %v486.488 = getelementptr i8, i8 addrspace(1)* %in, i64 %v486.487
;?   %v486.489 = getelementptr i8, i8 addrspace(1)* %v486.488, i64 167936
;?   %v486.490 = bitcast i8 addrspace(1)* %v486.489 to float addrspace(1)*
;?   %v486.491 = load float, float addrspace(1)* %v486.490, align 4
;?   %v486 = bitcast float %v486.491 to float
;?   %v493.494 = mul i64 %row, 256
;?   %v493.495 = getelementptr i8, i8 addrspace(1)* %in, i64 %v493.494
;?   %v493.496 = getelementptr i8, i8 addrspace(1)* %v493.495, i64 102400
;?   %v493.497 = bitcast i8 addrspace(1)* %v493.496 to <32 x i64> addrspace(1)*
;?   %v493.498 = load <32 x i64>, <32 x i64> addrspace(1)* %v493.497, align 8
;?   %v493 = bitcast <32 x i64> %v493.498 to <32 x i64>
;?   %v494 = mul i64 %row, 1
;?   %v495 = getelementptr i8, i8 addrspace(1)* %in, i64 %v494
;?   %v496 = getelementptr i8, i8 addrspace(1)* %v495, i64 16483
;?   %v497 = bitcast i8 addrspace(1)* %v496 to i8 addrspace(1)*
;?   %v498 = load i8, i8 addrspace(1)* %v497, align 1
;?   %v499 = icmp sgt i8 %v498, 2
;?   %v500 = select i1 %v499, <32 x i64> %v76, <32 x i64> %v76
;?   %v501.502 = mul i64 %row, 256
;?   %v501.503 = getelementptr i8, i8 addrspace(1)* %in, i64 %v501.502
;?   %v501.504 = getelementptr i8, i8 addrspace(1)* %v501.503, i64 110592
;?   %v501.505 = bitcast i8 addrspace(1)* %v501.504 to <32 x i64> addrspace(1)*
;?   %v501.506 = load <32 x i64>, <32 x i64> addrspace(1)* %v501.505, align 8
;?   %v501 = bitcast <32 x i64> %v501.506 to <32 x i64>
;?   %v502 = mul i64 %row, 256
;?   %v503 = getelementptr i8, i8 addrspace(1)* %in, i64 %v502
;?   %v504 = getelementptr i8, i8 addrspace(1)* %v503, i64 122880
;?   %v505 = bitcast i8 addrspace(1)* %v504 to <32 x i64> addrspace(1)*
;?   %v506 = load <32 x i64>, <32 x i64> addrspace(1)* %v505, align 8
;?   %v507 = icmp eq <32 x i64> %v500, <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>
;?   %v508 = icmp eq <32 x i64> %v506, <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>
;?   %v509 = icmp eq <32 x i64> %v500, <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>
;?   %v510 = and <32 x i1> %v508, %v509
;?   %v511 = or <32 x i1> %v507, %v510
;?   %v512 = select <32 x i1> %v511, <32 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <32 x i64> %v506
;?   %v513 = select <32 x i1> %v511, <32 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <32 x i64> %v500
;?   %v514 = sdiv <32 x i64> %v512, %v513
;?   %v515 = icmp uge <32 x i64> %v514, <i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64, i64 64>
;?   %v516 = select <32 x i1> %v515, <32 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <32 x i64> %v501
;?   %v517 = select <32 x i1> %v515, <32 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <32 x i64> %v514
;?   %v518 = lshr <32 x i64> %v516, %v517
;?   %v519 = mul i64 %row, 256
;?   %v520 = getelementptr i8, i8 addrspace(1)* %in, i64 %v519
;?   %v521 = getelementptr i8, i8 addrspace(1)* %v520, i64 110592
;?   %v522 = bitcast i8 addrspace(1)* %v521 to <32 x i64> addrspace(1)*
;?   %v523 = load <32 x i64>, <32 x i64> addrspace(1)* %v522, align 8
;?   %v524 = mul i64 %row, 1
;?   %v525 = getelementptr i8, i8 addrspace(1)* %in, i64 %v524
;?   %v526 = getelementptr i8, i8 addrspace(1)* %v525, i64 8313
;?   %v527 = bitcast i8 addrspace(1)* %v526 to i8 addrspace(1)*
;?   %v528 = load i8, i8 addrspace(1)* %v527, align 1
;?   %v529 = icmp sgt i8 %v528, 2
;?   %v530 = select i1 %v529, <32 x i64> %v523, <32 x i64> %v518
;?   %v541 = shufflevector <32 x i64> %v530, <32 x i64> poison, <16 x i32> <i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17, i32 17>
;?   %v542.543 = mul i64 %row, 256
;?   %v542.544 = getelementptr i8, i8 addrspace(1)* %in, i64 %v542.543
;?   %v542.545 = getelementptr i8, i8 addrspace(1)* %v542.544, i64 102400
;?   %v542.546 = bitcast i8 addrspace(1)* %v542.545 to <32 x i64> addrspace(1)*
;?   %v542.547 = load <32 x i64>, <32 x i64> addrspace(1)* %v542.546, align 8
;?   %v542 = bitcast <32 x i64> %v542.547 to <32 x i64>
;?   %v543.544 = mul i64 %row, 256
;?   %v543.545 = getelementptr i8, i8 addrspace(1)* %in, i64 %v543.544
;?   %v543.546 = getelementptr i8, i8 addrspace(1)* %v543.545, i64 106496
;?   %v543.547 = bitcast i8 addrspace(1)* %v543.546 to <32 x i64> addrspace(1)*
;?   %v543.548 = load <32 x i64>, <32 x i64> addrspace(1)* %v543.547, align 8
;?   %v543 = bitcast <32 x i64> %v543.548 to <32 x i64>
;?   %v546.547 = mul i64 %row, 256
;?   %v546.548 = getelementptr i8, i8 addrspace(1)* %in, i64 %v546.547
;?   %v546.549 = getelementptr i8, i8 addrspace(1)* %v546.548, i64 110592
;?   %v546.550 = bitcast i8 addrspace(1)* %v546.549 to <32 x i64> addrspace(1)*
;?   %v546.551 = load <32 x i64>, <32 x i64> addrspace(1)* %v546.550, align 8
;?   %v546 = bitcast <32 x i64> %v546.551 to <32 x i64>
;?   %v550.551 = mul i64 %row, 256
;?   %v550.552 = getelementptr i8, i8 addrspace(1)* %in, i64 %v550.551
;?   %v550.553 = getelementptr i8, i8 addrspace(1)* %v550.552, i64 114688
;?   %v550.554 = bitcast i8 addrspace(1)* %v550.553 to <32 x i64> addrspace(1)*
;?   %v550.555 = load <32 x i64>, <32 x i64> addrspace(1)* %v550.554, align 8
;?   %v550 = bitcast <32 x i64> %v550.555 to <32 x i64>
;?   %v584 = mul i64 %row, 128
;?   %v585 = getelementptr i8, i8 addrspace(1)* %out, i64 %v584
;?   %v586 = getelementptr i8, i8 addrspace(1)* %v585, i64 8192
;?   %v587 = bitcast i8 addrspace(1)* %v586 to <16 x i64> addrspace(1)*
;?   store <16 x i64> %v541, <16 x i64> addrspace(1)* %v587, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; skl: %v178: element 2 is 3, not 7
; optimized first
; rows: 16
; result: 2 i16 a cell
; result: 2 i8 a cell
; result: 18 i16 a masked write of %v94
; result: 9 i32 %v178
declare i64 @_Z13get_global_idj(i32)
@local27 = internal addrspace(3) global [16 x [3 x <2 x i16>]] undef
declare i16 @llvm.vector.reduce.or.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.smax.v18i16(<18 x i16>)
declare i16 @llvm.vector.reduce.smax.v9i16(<9 x i16>)
declare void @llvm.masked.scatter.v18i16.v18p1i16(<18 x i16>, <18 x i16 addrspace(1)*>, i32, <18 x i1>)
declare void @llvm.masked.store.v2i8.p1v2i8(<2 x i8>, <2 x i8> addrspace(1)*, i32, <2 x i1>)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
define internal {i32, i32, i32} @helper24(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<2 x i16>, i32} %given) noinline {
entry:
  %v25 = extractvalue {<2 x i16>, i32} %given, 0
  %v26 = extractvalue {<2 x i16>, i32} %given, 1
  %v46.47 = mul i64 %row, 4
  %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
  %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 36864
  %v46.50 = bitcast i8 addrspace(1)* %v46.49 to <2 x i16> addrspace(1)*
  %v46.51 = load <2 x i16>, <2 x i16> addrspace(1)* %v46.50, align 2
  %v46 = bitcast <2 x i16> %v46.51 to <2 x i16>
  %v51.52 = mul i64 %row, 4
  %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
  %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 40960
  %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <2 x i16> addrspace(1)*
  %v51.56 = load <2 x i16>, <2 x i16> addrspace(1)* %v51.55, align 2
  %v51 = bitcast <2 x i16> %v51.56 to <2 x i16>
  %v52.53 = mul i64 %row, 4
  %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
  %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 45056
  %v52.56 = bitcast i8 addrspace(1)* %v52.55 to <2 x i16> addrspace(1)*
  %v52.57 = load <2 x i16>, <2 x i16> addrspace(1)* %v52.56, align 2
  %v52 = bitcast <2 x i16> %v52.57 to <2 x i16>
  %v58.59 = mul i64 %row, 4
  %v58.60 = getelementptr i8, i8 addrspace(1)* %in, i64 %v58.59
  %v58.61 = getelementptr i8, i8 addrspace(1)* %v58.60, i64 49152
  %v58.62 = bitcast i8 addrspace(1)* %v58.61 to <2 x i16> addrspace(1)*
  %v58.63 = load <2 x i16>, <2 x i16> addrspace(1)* %v58.62, align 2
  %v58 = bitcast <2 x i16> %v58.63 to <2 x i16>
  %v59.60 = mul i64 %row, 4
  %v59.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v59.60
  %v59.62 = getelementptr i8, i8 addrspace(1)* %v59.61, i64 53248
  %v59.63 = bitcast i8 addrspace(1)* %v59.62 to <2 x i16> addrspace(1)*
  %v59.64 = load <2 x i16>, <2 x i16> addrspace(1)* %v59.63, align 2
  %v59 = bitcast <2 x i16> %v59.64 to <2 x i16>
  %v60 = insertvalue {i32, i32, i32} undef, i32 %v26, 0
  %v61 = insertvalue {i32, i32, i32} %v60, i32 %v26, 1
  %v62 = insertvalue {i32, i32, i32} %v61, i32 %v26, 2
  ret {i32, i32, i32} %v62
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 4
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <2 x i16> addrspace(1)*
  %v5 = mul i64 %row, 2
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <2 x i8> addrspace(1)*
  %v9 = mul i64 %row, 2
  %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 53766
  %v12 = bitcast i8 addrspace(1)* %v11 to i16 addrspace(1)*
  %v13 = load i16, i16 addrspace(1)* %v12, align 2
  %v14 = zext i16 %v13 to i64
  %v15 = urem i64 %v14, 3
  %v16 = sub i64 2, %v15
  %v17 = trunc i64 %v16 to i32
  %v18 = add i32 %v17, 4
  br label %last
last:
  %last.round = phi i32 [4, %entry], [%v338, %last]
  %v66.69 = mul i64 %row, 4
  %v66.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v66.69
  %v66.71 = getelementptr i8, i8 addrspace(1)* %v66.70, i64 65536
  %v66.72 = bitcast i8 addrspace(1)* %v66.71 to i32 addrspace(1)*
  %v66.73 = load i32, i32 addrspace(1)* %v66.72, align 4
  %v66 = bitcast i32 %v66.73 to i32
  %v67.69 = mul i64 %row, 4
  %v67.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.69
  %v67.71 = getelementptr i8, i8 addrspace(1)* %v67.70, i64 69632
  %v67.72 = bitcast i8 addrspace(1)* %v67.71 to i32 addrspace(1)*
  %v67.73 = load i32, i32 addrspace(1)* %v67.72, align 4
  %v67 = bitcast i32 %v67.73 to i32
  %v68.69 = mul i64 %row, 4
  %v68.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v68.69
  %v68.71 = getelementptr i8, i8 addrspace(1)* %v68.70, i64 73728
  %v68.72 = bitcast i8 addrspace(1)* %v68.71 to i32 addrspace(1)*
  %v68.73 = load i32, i32 addrspace(1)* %v68.72, align 4
  %v68 = bitcast i32 %v68.73 to i32
  %v74.75 = mul i64 %row, 2
  %v74.76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v74.75
  %v74.77 = getelementptr i8, i8 addrspace(1)* %v74.76, i64 57344
  %v74.78 = bitcast i8 addrspace(1)* %v74.77 to i16 addrspace(1)*
  %v74.79 = load i16, i16 addrspace(1)* %v74.78, align 2
  %v74 = bitcast i16 %v74.79 to i16
  %v75.76 = mul i64 %row, 1
  %v75.77 = getelementptr i8, i8 addrspace(1)* %in, i64 %v75.76
  %v75.78 = getelementptr i8, i8 addrspace(1)* %v75.77, i64 28672
  %v75.79 = bitcast i8 addrspace(1)* %v75.78 to i8 addrspace(1)*
  %v75.80 = load i8, i8 addrspace(1)* %v75.79, align 1
  %v75 = bitcast i8 %v75.80 to i8
  %v86.87 = mul i64 %row, 36
  %v86.88 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86.87
  %v86.89 = getelementptr i8, i8 addrspace(1)* %v86.88, i64 32768
  %v86.90 = bitcast i8 addrspace(1)* %v86.89 to <18 x i16> addrspace(1)*
  %v86.91 = load <18 x i16>, <18 x i16> addrspace(1)* %v86.90, align 2
  %v86 = bitcast <18 x i16> %v86.91 to <18 x i16>
  %v87.88 = mul i64 %row, 2
  %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
  %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 36864
  %v87.91 = bitcast i8 addrspace(1)* %v87.90 to i16 addrspace(1)*
  %v87.92 = load i16, i16 addrspace(1)* %v87.91, align 2
  %v87 = bitcast i16 %v87.92 to i16
  %v88.89 = mul i64 %row, 2
  %v88.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.89
  %v88.91 = getelementptr i8, i8 addrspace(1)* %v88.90, i64 40960
  %v88.92 = bitcast i8 addrspace(1)* %v88.91 to i16 addrspace(1)*
  %v88.93 = load i16, i16 addrspace(1)* %v88.92, align 2
  %v88 = bitcast i16 %v88.93 to i16
  %v89.90 = mul i64 %row, 1
  %v89.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.90
  %v89.92 = getelementptr i8, i8 addrspace(1)* %v89.91, i64 12288
  %v89.93 = bitcast i8 addrspace(1)* %v89.92 to i8 addrspace(1)*
  %v89.94 = load i8, i8 addrspace(1)* %v89.93, align 1
  %v89 = bitcast i8 %v89.94 to i8
  %v90 = mul i64 %row, 36
  %v91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v90
  %v92 = getelementptr i8, i8 addrspace(1)* %v91, i64 32840
  %v93 = bitcast i8 addrspace(1)* %v92 to <18 x i16> addrspace(1)*
  %v94 = load <18 x i16>, <18 x i16> addrspace(1)* %v93, align 2
  %v95 = mul i64 %row, 18
  %v96 = getelementptr i8, i8 addrspace(1)* %in, i64 %v95
  %v97 = getelementptr i8, i8 addrspace(1)* %v96, i64 16553
  %v98 = bitcast i8 addrspace(1)* %v97 to <18 x i8> addrspace(1)*
  %v99 = load <18 x i8>, <18 x i8> addrspace(1)* %v98, align 1
  %v100 = icmp sgt <18 x i8> %v99, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v101 = mul i64 %row, 36
  %v102 = getelementptr i8, i8 addrspace(1)* %out, i64 %v101
  %v103 = getelementptr i8, i8 addrspace(1)* %v102, i64 8192
  %v104 = bitcast i8 addrspace(1)* %v103 to <18 x i16> addrspace(1)*
  %v105 = zext <18 x i16> %v86 to <18 x i32>
  %v106 = urem <18 x i32> %v105, <i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18>
  %v107 = bitcast <18 x i16> addrspace(1)* %v104 to i16 addrspace(1)*
  %v108 = getelementptr i16, i16 addrspace(1)* %v107, <18 x i32> %v106
  call void @llvm.masked.scatter.v18i16.v18p1i16(<18 x i16> %v94, <18 x i16 addrspace(1)*> %v108, i32 2, <18 x i1> %v100)
  %v114.115 = mul i64 %row, 9
  %v114.116 = getelementptr i8, i8 addrspace(1)* %in, i64 %v114.115
  %v114.117 = getelementptr i8, i8 addrspace(1)* %v114.116, i64 20480
  %v114.118 = bitcast i8 addrspace(1)* %v114.117 to <9 x i8> addrspace(1)*
  %v114.119 = load <9 x i8>, <9 x i8> addrspace(1)* %v114.118, align 1
  %v114 = bitcast <9 x i8> %v114.119 to <9 x i8>
  %v115.116 = mul i64 %row, 2
  %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
  %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 57344
  %v115.119 = bitcast i8 addrspace(1)* %v115.118 to i16 addrspace(1)*
  %v115.120 = load i16, i16 addrspace(1)* %v115.119, align 2
  %v115 = bitcast i16 %v115.120 to i16
  %v116.117 = mul i64 %row, 18
  %v116.118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v116.117
  %v116.119 = getelementptr i8, i8 addrspace(1)* %v116.118, i64 61440
  %v116.120 = bitcast i8 addrspace(1)* %v116.119 to <9 x i16> addrspace(1)*
  %v116.121 = load <9 x i16>, <9 x i16> addrspace(1)* %v116.120, align 2
  %v116 = bitcast <9 x i16> %v116.121 to <9 x i16>
  %v172.173 = mul i64 %row, 2
  %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
  %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 0
  %v172.176 = bitcast i8 addrspace(1)* %v172.175 to <2 x i8> addrspace(1)*
  %v172.177 = load <2 x i8>, <2 x i8> addrspace(1)* %v172.176, align 1
  %v172 = bitcast <2 x i8> %v172.177 to <2 x i8>
  %v173 = mul i64 %row, 18
  %v174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173
  %v175 = getelementptr i8, i8 addrspace(1)* %v174, i64 49794
  %v176 = bitcast i8 addrspace(1)* %v175 to <9 x i16> addrspace(1)*
  %v177 = load <9 x i16>, <9 x i16> addrspace(1)* %v176, align 2
  %v178 = icmp sge <9 x i16> %v177, <i16 0, i16 1, i16 2, i16 3, i16 4, i16 5, i16 6, i16 7, i16 8>
  %v188.189 = mul i64 %row, 2
  %v188.190 = getelementptr i8, i8 addrspace(1)* %in, i64 %v188.189
  %v188.191 = getelementptr i8, i8 addrspace(1)* %v188.190, i64 40960
  %v188.192 = bitcast i8 addrspace(1)* %v188.191 to i16 addrspace(1)*
  %v188.193 = load i16, i16 addrspace(1)* %v188.192, align 2
  %v188 = bitcast i16 %v188.193 to i16
  %v194.195 = mul i64 %row, 4
  %v194.196 = getelementptr i8, i8 addrspace(1)* %in, i64 %v194.195
  %v194.197 = getelementptr i8, i8 addrspace(1)* %v194.196, i64 45056
  %v194.198 = bitcast i8 addrspace(1)* %v194.197 to <2 x i16> addrspace(1)*
  %v194.199 = load <2 x i16>, <2 x i16> addrspace(1)* %v194.198, align 2
  %v194 = bitcast <2 x i16> %v194.199 to <2 x i16>
  %v195.196 = mul i64 %row, 8
  %v195.197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v195.196
  %v195.198 = getelementptr i8, i8 addrspace(1)* %v195.197, i64 49152
  %v195.199 = bitcast i8 addrspace(1)* %v195.198 to <4 x i16> addrspace(1)*
  %v195.200 = load <4 x i16>, <4 x i16> addrspace(1)* %v195.199, align 2
  %v195 = bitcast <4 x i16> %v195.200 to <4 x i16>
  %v200.201 = mul i64 %row, 2
  %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
  %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 20480
  %v200.204 = bitcast i8 addrspace(1)* %v200.203 to <2 x i8> addrspace(1)*
  %v200.205 = load <2 x i8>, <2 x i8> addrspace(1)* %v200.204, align 1
  %v200 = bitcast <2 x i8> %v200.205 to <2 x i8>
  %v210.211 = mul i64 %row, 4
  %v210.212 = getelementptr i8, i8 addrspace(1)* %in, i64 %v210.211
  %v210.213 = getelementptr i8, i8 addrspace(1)* %v210.212, i64 57344
  %v210.214 = bitcast i8 addrspace(1)* %v210.213 to <2 x i16> addrspace(1)*
  %v210.215 = load <2 x i16>, <2 x i16> addrspace(1)* %v210.214, align 2
  %v210 = bitcast <2 x i16> %v210.215 to <2 x i16>
  %v239.242 = mul i64 %row, 2
  %v239.243 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239.242
  %v239.244 = getelementptr i8, i8 addrspace(1)* %v239.243, i64 28672
  %v239.245 = bitcast i8 addrspace(1)* %v239.244 to <2 x i8> addrspace(1)*
  %v239.246 = load <2 x i8>, <2 x i8> addrspace(1)* %v239.245, align 1
  %v239 = bitcast <2 x i8> %v239.246 to <2 x i8>
  %v240.242 = mul i64 %row, 4
  %v240.243 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.242
  %v240.244 = getelementptr i8, i8 addrspace(1)* %v240.243, i64 32768
  %v240.245 = bitcast i8 addrspace(1)* %v240.244 to <2 x i16> addrspace(1)*
  %v240.246 = load <2 x i16>, <2 x i16> addrspace(1)* %v240.245, align 2
  %v240 = bitcast <2 x i16> %v240.246 to <2 x i16>
  %v241.242 = mul i64 %row, 2
  %v241.243 = getelementptr i8, i8 addrspace(1)* %in, i64 %v241.242
  %v241.244 = getelementptr i8, i8 addrspace(1)* %v241.243, i64 4096
  %v241.245 = bitcast i8 addrspace(1)* %v241.244 to <2 x i8> addrspace(1)*
  %v241.246 = load <2 x i8>, <2 x i8> addrspace(1)* %v241.245, align 1
  %v241 = bitcast <2 x i8> %v241.246 to <2 x i8>
  %v247.248 = mul i64 %row, 2
  %v247.249 = getelementptr i8, i8 addrspace(1)* %in, i64 %v247.248
  %v247.250 = getelementptr i8, i8 addrspace(1)* %v247.249, i64 16384
  %v247.251 = bitcast i8 addrspace(1)* %v247.250 to <2 x i8> addrspace(1)*
  %v247.252 = load <2 x i8>, <2 x i8> addrspace(1)* %v247.251, align 1
  %v247.253 = icmp sgt <2 x i8> %v247.252, <i8 2, i8 2>
  %v247 = bitcast <2 x i1> %v247.253 to <2 x i1>
  %v253.254 = mul i64 %row, 16
  %v253.255 = getelementptr i8, i8 addrspace(1)* %in, i64 %v253.254
  %v253.256 = getelementptr i8, i8 addrspace(1)* %v253.255, i64 20480
  %v253.257 = bitcast i8 addrspace(1)* %v253.256 to <16 x i8> addrspace(1)*
  %v253.258 = load <16 x i8>, <16 x i8> addrspace(1)* %v253.257, align 1
  %v253.259 = icmp sgt <16 x i8> %v253.258, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v253 = bitcast <16 x i1> %v253.259 to <16 x i1>
  %v266.267 = mul i64 %row, 18
  %v266.268 = getelementptr i8, i8 addrspace(1)* %in, i64 %v266.267
  %v266.269 = getelementptr i8, i8 addrspace(1)* %v266.268, i64 57344
  %v266.270 = bitcast i8 addrspace(1)* %v266.269 to <9 x i16> addrspace(1)*
  %v266.271 = load <9 x i16>, <9 x i16> addrspace(1)* %v266.270, align 2
  %v266 = bitcast <9 x i16> %v266.271 to <9 x i16>
  %v268.269 = mul i64 %row, 18
  %v268.270 = getelementptr i8, i8 addrspace(1)* %in, i64 %v268.269
  %v268.271 = getelementptr i8, i8 addrspace(1)* %v268.270, i64 61440
  %v268.272 = bitcast i8 addrspace(1)* %v268.271 to <9 x i16> addrspace(1)*
  %v268.273 = load <9 x i16>, <9 x i16> addrspace(1)* %v268.272, align 2
  %v268 = bitcast <9 x i16> %v268.273 to <9 x i16>
  %v269.270 = mul i64 %row, 18
  %v269.271 = getelementptr i8, i8 addrspace(1)* %in, i64 %v269.270
  %v269.272 = getelementptr i8, i8 addrspace(1)* %v269.271, i64 32768
  %v269.273 = bitcast i8 addrspace(1)* %v269.272 to <9 x i16> addrspace(1)*
  %v269.274 = load <9 x i16>, <9 x i16> addrspace(1)* %v269.273, align 2
  %v269 = bitcast <9 x i16> %v269.274 to <9 x i16>
  %v270.271 = mul i64 %row, 18
  %v270.272 = getelementptr i8, i8 addrspace(1)* %in, i64 %v270.271
  %v270.273 = getelementptr i8, i8 addrspace(1)* %v270.272, i64 36864
  %v270.274 = bitcast i8 addrspace(1)* %v270.273 to <9 x i16> addrspace(1)*
  %v270.275 = load <9 x i16>, <9 x i16> addrspace(1)* %v270.274, align 2
  %v270 = bitcast <9 x i16> %v270.275 to <9 x i16>
  %v271.272 = mul i64 %row, 2
  %v271.273 = getelementptr i8, i8 addrspace(1)* %in, i64 %v271.272
  %v271.274 = getelementptr i8, i8 addrspace(1)* %v271.273, i64 40960
  %v271.275 = bitcast i8 addrspace(1)* %v271.274 to i16 addrspace(1)*
  %v271.276 = load i16, i16 addrspace(1)* %v271.275, align 2
  %v271 = bitcast i16 %v271.276 to i16
  %v276.283 = mul i64 %row, 2
  %v276.284 = getelementptr i8, i8 addrspace(1)* %in, i64 %v276.283
  %v276.285 = getelementptr i8, i8 addrspace(1)* %v276.284, i64 12288
  %v276.286 = bitcast i8 addrspace(1)* %v276.285 to <2 x i8> addrspace(1)*
  %v276.287 = load <2 x i8>, <2 x i8> addrspace(1)* %v276.286, align 1
  %v276 = bitcast <2 x i8> %v276.287 to <2 x i8>
  %v295 = select <9 x i1> %v178, <9 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <9 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v296 = mul i64 %row, 36
  %v297 = getelementptr i8, i8 addrspace(1)* %out, i64 %v296
  %v298 = getelementptr i8, i8 addrspace(1)* %v297, i64 12288
  %v299 = bitcast i8 addrspace(1)* %v298 to <9 x i32> addrspace(1)*
  store <9 x i32> %v295, <9 x i32> addrspace(1)* %v299, align 4
  %v338 = add nuw nsw i32 %last.round, 1
  %v339 = icmp ule i32 %v338, %v18
  br i1 %v339, label %last, label %end
end:
  ret void
}

;? ; rows: 16
;? ; result: 2 i16 a cell
;? ; result: 2 i8 a cell
;? ; result: 18 i16 a masked write of %v94
;? ; result: 9 i32 %v178
;? declare i64 @_Z13get_global_idj(i32)
;? @local27 = internal addrspace(3) global [16 x [3 x <2 x i16>]] undef
;? declare i16 @llvm.vector.reduce.or.v2i16(<2 x i16>)
;? declare i16 @llvm.vector.reduce.smax.v18i16(<18 x i16>)
;? declare i16 @llvm.vector.reduce.smax.v9i16(<9 x i16>)
;? declare void @llvm.masked.scatter.v18i16.v18p1i16(<18 x i16>, <18 x i16 addrspace(1)*>, i32, <18 x i1>)
;? declare void @llvm.masked.store.v2i8.p1v2i8(<2 x i8>, <2 x i8> addrspace(1)*, i32, <2 x i1>)
;? declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
;? define internal {i32, i32, i32} @helper24(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<2 x i16>, i32} %given) noinline {
;? entry:
;?   %v25 = extractvalue {<2 x i16>, i32} %given, 0
;?   %v26 = extractvalue {<2 x i16>, i32} %given, 1
;?   %v46.47 = mul i64 %row, 4
;?   %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
;?   %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 36864
;?   %v46.50 = bitcast i8 addrspace(1)* %v46.49 to <2 x i16> addrspace(1)*
;?   %v46.51 = load <2 x i16>, <2 x i16> addrspace(1)* %v46.50, align 2
;?   %v46 = bitcast <2 x i16> %v46.51 to <2 x i16>
;?   %v51.52 = mul i64 %row, 4
;?   %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
;?   %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 40960
;?   %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <2 x i16> addrspace(1)*
;?   %v51.56 = load <2 x i16>, <2 x i16> addrspace(1)* %v51.55, align 2
;?   %v51 = bitcast <2 x i16> %v51.56 to <2 x i16>
;?   %v52.53 = mul i64 %row, 4
;?   %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
;?   %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 45056
;?   %v52.56 = bitcast i8 addrspace(1)* %v52.55 to <2 x i16> addrspace(1)*
;?   %v52.57 = load <2 x i16>, <2 x i16> addrspace(1)* %v52.56, align 2
;?   %v52 = bitcast <2 x i16> %v52.57 to <2 x i16>
;?   %v58.59 = mul i64 %row, 4
;?   %v58.60 = getelementptr i8, i8 addrspace(1)* %in, i64 %v58.59
;?   %v58.61 = getelementptr i8, i8 addrspace(1)* %v58.60, i64 49152
;?   %v58.62 = bitcast i8 addrspace(1)* %v58.61 to <2 x i16> addrspace(1)*
;?   %v58.63 = load <2 x i16>, <2 x i16> addrspace(1)* %v58.62, align 2
;?   %v58 = bitcast <2 x i16> %v58.63 to <2 x i16>
;?   %v59.60 = mul i64 %row, 4
;?   %v59.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v59.60
;?   %v59.62 = getelementptr i8, i8 addrspace(1)* %v59.61, i64 53248
;?   %v59.63 = bitcast i8 addrspace(1)* %v59.62 to <2 x i16> addrspace(1)*
;?   %v59.64 = load <2 x i16>, <2 x i16> addrspace(1)* %v59.63, align 2
;?   %v59 = bitcast <2 x i16> %v59.64 to <2 x i16>
;?   %v60 = insertvalue {i32, i32, i32} undef, i32 %v26, 0
;?   %v61 = insertvalue {i32, i32, i32} %v60, i32 %v26, 1
;?   %v62 = insertvalue {i32, i32, i32} %v61, i32 %v26, 2
;?   ret {i32, i32, i32} %v62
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
;?   %offset = add i64 %own, 16384
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 4
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <2 x i16> addrspace(1)*
;?   %v5 = mul i64 %row, 2
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <2 x i8> addrspace(1)*
;?   %v9 = mul i64 %row, 2
;?   %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
;?   %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 53766
;?   %v12 = bitcast i8 addrspace(1)* %v11 to i16 addrspace(1)*
;?   %v13 = load i16, i16 addrspace(1)* %v12, align 2
;?   %v14 = zext i16 %v13 to i64
;?   %v15 = urem i64 %v14, 3
;?   %v16 = sub i64 2, %v15
;?   %v17 = trunc i64 %v16 to i32
;?   %v18 = add i32 %v17, 4
;?   br label %last
;? last:
;?   %last.round = phi i32 [4, %entry], [%v338, %last]
;?   %v66.69 = mul i64 %row, 4
;?   %v66.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v66.69
;?   %v66.71 = getelementptr i8, i8 addrspace(1)* %v66.70, i64 65536
;?   %v66.72 = bitcast i8 addrspace(1)* %v66.71 to i32 addrspace(1)*
;?   %v66.73 = load i32, i32 addrspace(1)* %v66.72, align 4
;?   %v66 = bitcast i32 %v66.73 to i32
;?   %v67.69 = mul i64 %row, 4
;?   %v67.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.69
;?   %v67.71 = getelementptr i8, i8 addrspace(1)* %v67.70, i64 69632
;?   %v67.72 = bitcast i8 addrspace(1)* %v67.71 to i32 addrspace(1)*
;?   %v67.73 = load i32, i32 addrspace(1)* %v67.72, align 4
;?   %v67 = bitcast i32 %v67.73 to i32
;?   %v68.69 = mul i64 %row, 4
;?   %v68.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v68.69
;?   %v68.71 = getelementptr i8, i8 addrspace(1)* %v68.70, i64 73728
;?   %v68.72 = bitcast i8 addrspace(1)* %v68.71 to i32 addrspace(1)*
;?   %v68.73 = load i32, i32 addrspace(1)* %v68.72, align 4
;?   %v68 = bitcast i32 %v68.73 to i32
;?   %v74.75 = mul i64 %row, 2
;?   %v74.76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v74.75
;?   %v74.77 = getelementptr i8, i8 addrspace(1)* %v74.76, i64 57344
;?   %v74.78 = bitcast i8 addrspace(1)* %v74.77 to i16 addrspace(1)*
;?   %v74.79 = load i16, i16 addrspace(1)* %v74.78, align 2
;?   %v74 = bitcast i16 %v74.79 to i16
;?   %v75.76 = mul i64 %row, 1
;?   %v75.77 = getelementptr i8, i8 addrspace(1)* %in, i64 %v75.76
;?   %v75.78 = getelementptr i8, i8 addrspace(1)* %v75.77, i64 28672
;?   %v75.79 = bitcast i8 addrspace(1)* %v75.78 to i8 addrspace(1)*
;?   %v75.80 = load i8, i8 addrspace(1)* %v75.79, align 1
;?   %v75 = bitcast i8 %v75.80 to i8
;?   %v86.87 = mul i64 %row, 36
;?   %v86.88 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86.87
;?   %v86.89 = getelementptr i8, i8 addrspace(1)* %v86.88, i64 32768
;?   %v86.90 = bitcast i8 addrspace(1)* %v86.89 to <18 x i16> addrspace(1)*
;?   %v86.91 = load <18 x i16>, <18 x i16> addrspace(1)* %v86.90, align 2
;?   %v86 = bitcast <18 x i16> %v86.91 to <18 x i16>
;?   %v87.88 = mul i64 %row, 2
;?   %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
;?   %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 36864
;?   %v87.91 = bitcast i8 addrspace(1)* %v87.90 to i16 addrspace(1)*
;?   %v87.92 = load i16, i16 addrspace(1)* %v87.91, align 2
;?   %v87 = bitcast i16 %v87.92 to i16
;?   %v88.89 = mul i64 %row, 2
;?   %v88.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.89
;?   %v88.91 = getelementptr i8, i8 addrspace(1)* %v88.90, i64 40960
;?   %v88.92 = bitcast i8 addrspace(1)* %v88.91 to i16 addrspace(1)*
;?   %v88.93 = load i16, i16 addrspace(1)* %v88.92, align 2
;?   %v88 = bitcast i16 %v88.93 to i16
;?   %v89.90 = mul i64 %row, 1
;?   %v89.91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.90
;?   %v89.92 = getelementptr i8, i8 addrspace(1)* %v89.91, i64 12288
;?   %v89.93 = bitcast i8 addrspace(1)* %v89.92 to i8 addrspace(1)*
;?   %v89.94 = load i8, i8 addrspace(1)* %v89.93, align 1
;?   %v89 = bitcast i8 %v89.94 to i8
;?   %v90 = mul i64 %row, 36
;?   %v91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v90
;?   %v92 = getelementptr i8, i8 addrspace(1)* %v91, i64 32840
;?   %v93 = bitcast i8 addrspace(1)* %v92 to <18 x i16> addrspace(1)*
;?   %v94 = load <18 x i16>, <18 x i16> addrspace(1)* %v93, align 2
;?   %v95 = mul i64 %row, 18
;?   %v96 = getelementptr i8, i8 addrspace(1)* %in, i64 %v95
;?   %v97 = getelementptr i8, i8 addrspace(1)* %v96, i64 16553
;?   %v98 = bitcast i8 addrspace(1)* %v97 to <18 x i8> addrspace(1)*
;?   %v99 = load <18 x i8>, <18 x i8> addrspace(1)* %v98, align 1
;?   %v100 = icmp sgt <18 x i8> %v99, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v101 = mul i64 %row, 36
;?   %v102 = getelementptr i8, i8 addrspace(1)* %out, i64 %v101
;?   %v103 = getelementptr i8, i8 addrspace(1)* %v102, i64 8192
;?   %v104 = bitcast i8 addrspace(1)* %v103 to <18 x i16> addrspace(1)*
;?   %v105 = zext <18 x i16> %v86 to <18 x i32>
;?   %v106 = urem <18 x i32> %v105, <i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18, i32 18>
;?   %v107 = bitcast <18 x i16> addrspace(1)* %v104 to i16 addrspace(1)*
;?   %v108 = getelementptr i16, i16 addrspace(1)* %v107, <18 x i32> %v106
;?   call void @llvm.masked.scatter.v18i16.v18p1i16(<18 x i16> %v94, <18 x i16 addrspace(1)*> %v108, i32 2, <18 x i1> %v100)
;?   %v114.115 = mul i64 %row, 9
;?   %v114.116 = getelementptr i8, i8 addrspace(1)* %in, i64 %v114.115
;?   %v114.117 = getelementptr i8, i8 addrspace(1)* %v114.116, i64 20480
;?   %v114.118 = bitcast i8 addrspace(1)* %v114.117 to <9 x i8> addrspace(1)*
;?   %v114.119 = load <9 x i8>, <9 x i8> addrspace(1)* %v114.118, align 1
;?   %v114 = bitcast <9 x i8> %v114.119 to <9 x i8>
;?   %v115.116 = mul i64 %row, 2
;?   %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
;?   %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 57344
;?   %v115.119 = bitcast i8 addrspace(1)* %v115.118 to i16 addrspace(1)*
;?   %v115.120 = load i16, i16 addrspace(1)* %v115.119, align 2
;?   %v115 = bitcast i16 %v115.120 to i16
;?   %v116.117 = mul i64 %row, 18
;?   %v116.118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v116.117
;?   %v116.119 = getelementptr i8, i8 addrspace(1)* %v116.118, i64 61440
;?   %v116.120 = bitcast i8 addrspace(1)* %v116.119 to <9 x i16> addrspace(1)*
;?   %v116.121 = load <9 x i16>, <9 x i16> addrspace(1)* %v116.120, align 2
;?   %v116 = bitcast <9 x i16> %v116.121 to <9 x i16>
;?   %v172.173 = mul i64 %row, 2
;?   %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
;?   %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 0
;?   %v172.176 = bitcast i8 addrspace(1)* %v172.175 to <2 x i8> addrspace(1)*
;?   %v172.177 = load <2 x i8>, <2 x i8> addrspace(1)* %v172.176, align 1
;?   %v172 = bitcast <2 x i8> %v172.177 to <2 x i8>
;?   %v173 = mul i64 %row, 18
;?   %v174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173
;?   %v175 = getelementptr i8, i8 addrspace(1)* %v174, i64 49794
;?   %v176 = bitcast i8 addrspace(1)* %v175 to <9 x i16> addrspace(1)*
;?   %v177 = load <9 x i16>, <9 x i16> addrspace(1)* %v176, align 2
;?   %v178 = icmp sge <9 x i16> %v177, <i16 0, i16 1, i16 2, i16 3, i16 4, i16 5, i16 6, i16 7, i16 8>
;?   %v188.189 = mul i64 %row, 2
;?   %v188.190 = getelementptr i8, i8 addrspace(1)* %in, i64 %v188.189
;?   %v188.191 = getelementptr i8, i8 addrspace(1)* %v188.190, i64 40960
;?   %v188.192 = bitcast i8 addrspace(1)* %v188.191 to i16 addrspace(1)*
;?   %v188.193 = load i16, i16 addrspace(1)* %v188.192, align 2
;?   %v188 = bitcast i16 %v188.193 to i16
;?   %v194.195 = mul i64 %row, 4
;?   %v194.196 = getelementptr i8, i8 addrspace(1)* %in, i64 %v194.195
;?   %v194.197 = getelementptr i8, i8 addrspace(1)* %v194.196, i64 45056
;?   %v194.198 = bitcast i8 addrspace(1)* %v194.197 to <2 x i16> addrspace(1)*
;?   %v194.199 = load <2 x i16>, <2 x i16> addrspace(1)* %v194.198, align 2
;?   %v194 = bitcast <2 x i16> %v194.199 to <2 x i16>
;?   %v195.196 = mul i64 %row, 8
;?   %v195.197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v195.196
;?   %v195.198 = getelementptr i8, i8 addrspace(1)* %v195.197, i64 49152
;?   %v195.199 = bitcast i8 addrspace(1)* %v195.198 to <4 x i16> addrspace(1)*
;?   %v195.200 = load <4 x i16>, <4 x i16> addrspace(1)* %v195.199, align 2
;?   %v195 = bitcast <4 x i16> %v195.200 to <4 x i16>
;?   %v200.201 = mul i64 %row, 2
;?   %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
;?   %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 20480
;?   %v200.204 = bitcast i8 addrspace(1)* %v200.203 to <2 x i8> addrspace(1)*
;?   %v200.205 = load <2 x i8>, <2 x i8> addrspace(1)* %v200.204, align 1
;?   %v200 = bitcast <2 x i8> %v200.205 to <2 x i8>
;?   %v210.211 = mul i64 %row, 4
;?   %v210.212 = getelementptr i8, i8 addrspace(1)* %in, i64 %v210.211
;?   %v210.213 = getelementptr i8, i8 addrspace(1)* %v210.212, i64 57344
;?   %v210.214 = bitcast i8 addrspace(1)* %v210.213 to <2 x i16> addrspace(1)*
;?   %v210.215 = load <2 x i16>, <2 x i16> addrspace(1)* %v210.214, align 2
;?   %v210 = bitcast <2 x i16> %v210.215 to <2 x i16>
;?   %v239.242 = mul i64 %row, 2
;?   %v239.243 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239.242
;?   %v239.244 = getelementptr i8, i8 addrspace(1)* %v239.243, i64 28672
;?   %v239.245 = bitcast i8 addrspace(1)* %v239.244 to <2 x i8> addrspace(1)*
;?   %v239.246 = load <2 x i8>, <2 x i8> addrspace(1)* %v239.245, align 1
;?   %v239 = bitcast <2 x i8> %v239.246 to <2 x i8>
;?   %v240.242 = mul i64 %row, 4
;?   %v240.243 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.242
;?   %v240.244 = getelementptr i8, i8 addrspace(1)* %v240.243, i64 32768
;?   %v240.245 = bitcast i8 addrspace(1)* %v240.244 to <2 x i16> addrspace(1)*
;?   %v240.246 = load <2 x i16>, <2 x i16> addrspace(1)* %v240.245, align 2
;?   %v240 = bitcast <2 x i16> %v240.246 to <2 x i16>
;?   %v241.242 = mul i64 %row, 2
;?   %v241.243 = getelementptr i8, i8 addrspace(1)* %in, i64 %v241.242
;?   %v241.244 = getelementptr i8, i8 addrspace(1)* %v241.243, i64 4096
;?   %v241.245 = bitcast i8 addrspace(1)* %v241.244 to <2 x i8> addrspace(1)*
;?   %v241.246 = load <2 x i8>, <2 x i8> addrspace(1)* %v241.245, align 1
;?   %v241 = bitcast <2 x i8> %v241.246 to <2 x i8>
;?   %v247.248 = mul i64 %row, 2
;?   %v247.249 = getelementptr i8, i8 addrspace(1)* %in, i64 %v247.248
;?   %v247.250 = getelementptr i8, i8 addrspace(1)* %v247.249, i64 16384
;?   %v247.251 = bitcast i8 addrspace(1)* %v247.250 to <2 x i8> addrspace(1)*
;?   %v247.252 = load <2 x i8>, <2 x i8> addrspace(1)* %v247.251, align 1
;?   %v247.253 = icmp sgt <2 x i8> %v247.252, <i8 2, i8 2>
;?   %v247 = bitcast <2 x i1> %v247.253 to <2 x i1>
;?   %v253.254 = mul i64 %row, 16
;?   %v253.255 = getelementptr i8, i8 addrspace(1)* %in, i64 %v253.254
;?   %v253.256 = getelementptr i8, i8 addrspace(1)* %v253.255, i64 20480
;?   %v253.257 = bitcast i8 addrspace(1)* %v253.256 to <16 x i8> addrspace(1)*
;?   %v253.258 = load <16 x i8>, <16 x i8> addrspace(1)* %v253.257, align 1
;?   %v253.259 = icmp sgt <16 x i8> %v253.258, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v253 = bitcast <16 x i1> %v253.259 to <16 x i1>
;?   %v266.267 = mul i64 %row, 18
;?   %v266.268 = getelementptr i8, i8 addrspace(1)* %in, i64 %v266.267
;?   %v266.269 = getelementptr i8, i8 addrspace(1)* %v266.268, i64 57344
;?   %v266.270 = bitcast i8 addrspace(1)* %v266.269 to <9 x i16> addrspace(1)*
;?   %v266.271 = load <9 x i16>, <9 x i16> addrspace(1)* %v266.270, align 2
;?   %v266 = bitcast <9 x i16> %v266.271 to <9 x i16>
;?   %v268.269 = mul i64 %row, 18
;?   %v268.270 = getelementptr i8, i8 addrspace(1)* %in, i64 %v268.269
;?   %v268.271 = getelementptr i8, i8 addrspace(1)* %v268.270, i64 61440
;?   %v268.272 = bitcast i8 addrspace(1)* %v268.271 to <9 x i16> addrspace(1)*
;?   %v268.273 = load <9 x i16>, <9 x i16> addrspace(1)* %v268.272, align 2
;?   %v268 = bitcast <9 x i16> %v268.273 to <9 x i16>
;?   %v269.270 = mul i64 %row, 18
;?   %v269.271 = getelementptr i8, i8 addrspace(1)* %in, i64 %v269.270
;?   %v269.272 = getelementptr i8, i8 addrspace(1)* %v269.271, i64 32768
;?   %v269.273 = bitcast i8 addrspace(1)* %v269.272 to <9 x i16> addrspace(1)*
;?   %v269.274 = load <9 x i16>, <9 x i16> addrspace(1)* %v269.273, align 2
;?   %v269 = bitcast <9 x i16> %v269.274 to <9 x i16>
;?   %v270.271 = mul i64 %row, 18
;?   %v270.272 = getelementptr i8, i8 addrspace(1)* %in, i64 %v270.271
;?   %v270.273 = getelementptr i8, i8 addrspace(1)* %v270.272, i64 36864
;?   %v270.274 = bitcast i8 addrspace(1)* %v270.273 to <9 x i16> addrspace(1)*
;?   %v270.275 = load <9 x i16>, <9 x i16> addrspace(1)* %v270.274, align 2
;?   %v270 = bitcast <9 x i16> %v270.275 to <9 x i16>
;?   %v271.272 = mul i64 %row, 2
;?   %v271.273 = getelementptr i8, i8 addrspace(1)* %in, i64 %v271.272
;?   %v271.274 = getelementptr i8, i8 addrspace(1)* %v271.273, i64 40960
;?   %v271.275 = bitcast i8 addrspace(1)* %v271.274 to i16 addrspace(1)*
;?   %v271.276 = load i16, i16 addrspace(1)* %v271.275, align 2
;?   %v271 = bitcast i16 %v271.276 to i16
;?   %v276.283 = mul i64 %row, 2
;?   %v276.284 = getelementptr i8, i8 addrspace(1)* %in, i64 %v276.283
;?   %v276.285 = getelementptr i8, i8 addrspace(1)* %v276.284, i64 12288
;?   %v276.286 = bitcast i8 addrspace(1)* %v276.285 to <2 x i8> addrspace(1)*
;?   %v276.287 = load <2 x i8>, <2 x i8> addrspace(1)* %v276.286, align 1
;?   %v276 = bitcast <2 x i8> %v276.287 to <2 x i8>
;?   %v295 = select <9 x i1> %v178, <9 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <9 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
;?   %v296 = mul i64 %row, 36
;?   %v297 = getelementptr i8, i8 addrspace(1)* %out, i64 %v296
;?   %v298 = getelementptr i8, i8 addrspace(1)* %v297, i64 12288
;?   %v299 = bitcast i8 addrspace(1)* %v298 to <9 x i32> addrspace(1)*
;?   store <9 x i32> %v295, <9 x i32> addrspace(1)* %v299, align 4
;?   %v338 = add nuw nsw i32 %last.round, 1
;?   %v339 = icmp ule i32 %v338, %v18
;?   br i1 %v339, label %last, label %end
;? end:
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

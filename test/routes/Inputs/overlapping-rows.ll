; tgl: error: cannot build the kernel "f": ocloc failed with signal: 11 (SIGSEGV)
; rows: 16
; result: 8 float a cell
; result: 4 i64 a cell
; result: 8 i64 %v58
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <4 x i64>] undef
@variable66 = internal global [16 x i64] [i64 0, i64 1, i64 -2, i64 0, i64 255, i64 33, i64 1, i64 0, i64 0, i64 4294967296, i64 7, i64 0, i64 4294967295, i64 2, i64 -9223372036854775808, i64 880753656798294141]
declare <4 x i32> @llvm.abs.v4i32(<4 x i32>, i1)
declare <4 x i64> @llvm.abs.v4i64(<4 x i64>, i1)
declare <4 x i64> @llvm.smax.v4i64(<4 x i64>, <4 x i64>)
declare <4 x i64> @llvm.smin.v4i64(<4 x i64>, <4 x i64>)
declare <8 x i64> @llvm.smin.v8i64(<8 x i64>, <8 x i64>)
declare {<16 x i16>,<16 x i1>} @llvm.umul.with.overflow.v16i16(<16 x i16>, <16 x i16>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <8 x float> addrspace(1)*
  %v5 = mul i64 %row, 32
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <4 x i64> addrspace(1)*
  %v10 = getelementptr [16 x <4 x i64>], [16 x <4 x i64>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 32
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 107568
  %v14 = bitcast i8 addrspace(1)* %v13 to <4 x i64> addrspace(1)*
  %v15 = load <4 x i64>, <4 x i64> addrspace(1)* %v14, align 8
  store <4 x i64> %v15, <4 x i64> addrspace(3)* %v10, align 32
  %v26.27 = mul i64 %row, 32
  %v26.28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26.27
  %v26.29 = getelementptr i8, i8 addrspace(1)* %v26.28, i64 32768
  %v26.30 = bitcast i8 addrspace(1)* %v26.29 to <16 x i16> addrspace(1)*
  %v26.31 = load <16 x i16>, <16 x i16> addrspace(1)* %v26.30, align 2
  %v26 = bitcast <16 x i16> %v26.31 to <16 x i16>
  %v33.34 = mul i64 %row, 32
  %v33.35 = getelementptr i8, i8 addrspace(1)* %in, i64 %v33.34
  %v33.36 = getelementptr i8, i8 addrspace(1)* %v33.35, i64 102400
  %v33.37 = bitcast i8 addrspace(1)* %v33.36 to <4 x i64> addrspace(1)*
  %v33.38 = load <4 x i64>, <4 x i64> addrspace(1)* %v33.37, align 8
  %v33 = bitcast <4 x i64> %v33.38 to <4 x i64>
  %v39.40 = mul i64 %row, 32
  %v39.41 = getelementptr i8, i8 addrspace(1)* %in, i64 %v39.40
  %v39.42 = getelementptr i8, i8 addrspace(1)* %v39.41, i64 106496
  %v39.43 = bitcast i8 addrspace(1)* %v39.42 to <4 x i64> addrspace(1)*
  %v39.44 = load <4 x i64>, <4 x i64> addrspace(1)* %v39.43, align 8
  %v39 = bitcast <4 x i64> %v39.44 to <4 x i64>
  %v40.41 = mul i64 %row, 64
  %v40.42 = getelementptr i8, i8 addrspace(1)* %in, i64 %v40.41
  %v40.43 = getelementptr i8, i8 addrspace(1)* %v40.42, i64 110592
  %v40.44 = bitcast i8 addrspace(1)* %v40.43 to <8 x i64> addrspace(1)*
  %v40.45 = load <8 x i64>, <8 x i64> addrspace(1)* %v40.44, align 8
  %v40 = bitcast <8 x i64> %v40.45 to <8 x i64>
  %v41 = mul i64 %row, 64
  %v42 = getelementptr i8, i8 addrspace(1)* %in, i64 %v41
  %v43 = getelementptr i8, i8 addrspace(1)* %v42, i64 119216
  %v44 = bitcast i8 addrspace(1)* %v43 to <8 x i64> addrspace(1)*
  %v45 = load <8 x i64>, <8 x i64> addrspace(1)* %v44, align 8
  %v46 = shufflevector <8 x i64> %v40, <8 x i64> %v45, <8 x i32> <i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4>
  %v50.51 = mul i64 %row, 64
  %v50.52 = getelementptr i8, i8 addrspace(1)* %in, i64 %v50.51
  %v50.53 = getelementptr i8, i8 addrspace(1)* %v50.52, i64 118784
  %v50.54 = bitcast i8 addrspace(1)* %v50.53 to <8 x i64> addrspace(1)*
  %v50.55 = load <8 x i64>, <8 x i64> addrspace(1)* %v50.54, align 8
  %v50 = bitcast <8 x i64> %v50.55 to <8 x i64>
  %v51.52 = mul i64 %row, 64
  %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
  %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 122880
  %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <8 x i64> addrspace(1)*
  %v51.56 = load <8 x i64>, <8 x i64> addrspace(1)* %v51.55, align 8
  %v51 = bitcast <8 x i64> %v51.56 to <8 x i64>
  %v52 = mul i64 %row, 1
  %v53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52
  %v54 = getelementptr i8, i8 addrspace(1)* %v53, i64 12359
  %v55 = bitcast i8 addrspace(1)* %v54 to i8 addrspace(1)*
  %v56 = load i8, i8 addrspace(1)* %v55, align 1
  %v57 = icmp sgt i8 %v56, 2
  %v58 = select i1 %v57, <8 x i64> %v51, <8 x i64> %v46
  %v65.66 = mul i64 %row, 16
  %v65.67 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65.66
  %v65.68 = getelementptr i8, i8 addrspace(1)* %v65.67, i64 0
  %v65.69 = bitcast i8 addrspace(1)* %v65.68 to <16 x i8> addrspace(1)*
  %v65.70 = load <16 x i8>, <16 x i8> addrspace(1)* %v65.69, align 1
  %v65.71 = icmp sgt <16 x i8> %v65.70, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v65 = bitcast <16 x i1> %v65.71 to <16 x i1>
  %v68.74 = mul i64 %row, 8
  %v68.75 = getelementptr i8, i8 addrspace(1)* %in, i64 %v68.74
  %v68.76 = getelementptr i8, i8 addrspace(1)* %v68.75, i64 102400
  %v68.77 = bitcast i8 addrspace(1)* %v68.76 to i64 addrspace(1)*
  %v68.78 = load i64, i64 addrspace(1)* %v68.77, align 8
  %v68 = bitcast i64 %v68.78 to i64
  %v78.79 = mul i64 %row, 16
  %v78.80 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.79
  %v78.81 = getelementptr i8, i8 addrspace(1)* %v78.80, i64 73728
  %v78.82 = bitcast i8 addrspace(1)* %v78.81 to <4 x i32> addrspace(1)*
  %v78.83 = load <4 x i32>, <4 x i32> addrspace(1)* %v78.82, align 4
  %v78 = bitcast <4 x i32> %v78.83 to <4 x i32>
  %v79.80 = mul i64 %row, 64
  %v79.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.80
  %v79.82 = getelementptr i8, i8 addrspace(1)* %v79.81, i64 176128
  %v79.83 = bitcast i8 addrspace(1)* %v79.82 to <16 x float> addrspace(1)*
  %v79.84 = load <16 x float>, <16 x float> addrspace(1)* %v79.83, align 4
  %v79 = bitcast <16 x float> %v79.84 to <16 x float>
  %v80.81 = mul i64 %row, 16
  %v80.82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80.81
  %v80.83 = getelementptr i8, i8 addrspace(1)* %v80.82, i64 16384
  %v80.84 = bitcast i8 addrspace(1)* %v80.83 to <16 x i8> addrspace(1)*
  %v80.85 = load <16 x i8>, <16 x i8> addrspace(1)* %v80.84, align 1
  %v80.86 = icmp sgt <16 x i8> %v80.85, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v80 = bitcast <16 x i1> %v80.86 to <16 x i1>
  %v82.83 = mul i64 %row, 16
  %v82.84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v82.83
  %v82.85 = getelementptr i8, i8 addrspace(1)* %v82.84, i64 86016
  %v82.86 = bitcast i8 addrspace(1)* %v82.85 to <4 x i32> addrspace(1)*
  %v82.87 = load <4 x i32>, <4 x i32> addrspace(1)* %v82.86, align 4
  %v82 = bitcast <4 x i32> %v82.87 to <4 x i32>
  %v88.89 = mul i64 %row, 32
  %v88.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.89
  %v88.91 = getelementptr i8, i8 addrspace(1)* %v88.90, i64 122880
  %v88.92 = bitcast i8 addrspace(1)* %v88.91 to <4 x i64> addrspace(1)*
  %v88.93 = load <4 x i64>, <4 x i64> addrspace(1)* %v88.92, align 8
  %v88 = bitcast <4 x i64> %v88.93 to <4 x i64>
  %v100.101 = mul i64 %row, 32
  %v100.102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v100.101
  %v100.103 = getelementptr i8, i8 addrspace(1)* %v100.102, i64 126976
  %v100.104 = bitcast i8 addrspace(1)* %v100.103 to <4 x i64> addrspace(1)*
  %v100.105 = load <4 x i64>, <4 x i64> addrspace(1)* %v100.104, align 8
  %v100 = bitcast <4 x i64> %v100.105 to <4 x i64>
  %v112.113 = mul i64 %row, 16
  %v112.114 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112.113
  %v112.115 = getelementptr i8, i8 addrspace(1)* %v112.114, i64 65536
  %v112.116 = bitcast i8 addrspace(1)* %v112.115 to <4 x i32> addrspace(1)*
  %v112.117 = load <4 x i32>, <4 x i32> addrspace(1)* %v112.116, align 4
  %v112 = bitcast <4 x i32> %v112.117 to <4 x i32>
  %v113.114 = mul i64 %row, 32
  %v113.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v113.114
  %v113.116 = getelementptr i8, i8 addrspace(1)* %v113.115, i64 102400
  %v113.117 = bitcast i8 addrspace(1)* %v113.116 to <4 x i64> addrspace(1)*
  %v113.118 = load <4 x i64>, <4 x i64> addrspace(1)* %v113.117, align 8
  %v113 = bitcast <4 x i64> %v113.118 to <4 x i64>
  %v114.115 = mul i64 %row, 32
  %v114.116 = getelementptr i8, i8 addrspace(1)* %in, i64 %v114.115
  %v114.117 = getelementptr i8, i8 addrspace(1)* %v114.116, i64 106496
  %v114.118 = bitcast i8 addrspace(1)* %v114.117 to <4 x i64> addrspace(1)*
  %v114.119 = load <4 x i64>, <4 x i64> addrspace(1)* %v114.118, align 8
  %v114 = bitcast <4 x i64> %v114.119 to <4 x i64>
  %v115.116 = mul i64 %row, 32
  %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
  %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 110592
  %v115.119 = bitcast i8 addrspace(1)* %v115.118 to <4 x i64> addrspace(1)*
  %v115.120 = load <4 x i64>, <4 x i64> addrspace(1)* %v115.119, align 8
  %v115 = bitcast <4 x i64> %v115.120 to <4 x i64>
  %v116.117 = mul i64 %row, 16
  %v116.118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v116.117
  %v116.119 = getelementptr i8, i8 addrspace(1)* %v116.118, i64 81920
  %v116.120 = bitcast i8 addrspace(1)* %v116.119 to <4 x i32> addrspace(1)*
  %v116.121 = load <4 x i32>, <4 x i32> addrspace(1)* %v116.120, align 4
  %v116 = bitcast <4 x i32> %v116.121 to <4 x i32>
  %v117.118 = mul i64 %row, 32
  %v117.119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117.118
  %v117.120 = getelementptr i8, i8 addrspace(1)* %v117.119, i64 118784
  %v117.121 = bitcast i8 addrspace(1)* %v117.120 to <4 x i64> addrspace(1)*
  %v117.122 = load <4 x i64>, <4 x i64> addrspace(1)* %v117.121, align 8
  %v117 = bitcast <4 x i64> %v117.122 to <4 x i64>
  %v118.119 = mul i64 %row, 32
  %v118.120 = getelementptr i8, i8 addrspace(1)* %in, i64 %v118.119
  %v118.121 = getelementptr i8, i8 addrspace(1)* %v118.120, i64 122880
  %v118.122 = bitcast i8 addrspace(1)* %v118.121 to <4 x i64> addrspace(1)*
  %v118.123 = load <4 x i64>, <4 x i64> addrspace(1)* %v118.122, align 8
  %v118 = bitcast <4 x i64> %v118.123 to <4 x i64>
  %v127.128 = mul i64 %row, 8
  %v127.129 = getelementptr i8, i8 addrspace(1)* %in, i64 %v127.128
  %v127.130 = getelementptr i8, i8 addrspace(1)* %v127.129, i64 126976
  %v127.131 = bitcast i8 addrspace(1)* %v127.130 to i64 addrspace(1)*
  %v127.132 = load i64, i64 addrspace(1)* %v127.131, align 8
  %v127 = bitcast i64 %v127.132 to i64
  %v133.134 = mul i64 %row, 16
  %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
  %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 98304
  %v133.137 = bitcast i8 addrspace(1)* %v133.136 to <2 x i64> addrspace(1)*
  %v133.138 = load <2 x i64>, <2 x i64> addrspace(1)* %v133.137, align 8
  %v133 = bitcast <2 x i64> %v133.138 to <2 x i64>
  %v138 = mul i64 %row, 64
  %v139 = getelementptr i8, i8 addrspace(1)* %out, i64 %v138
  %v140 = getelementptr i8, i8 addrspace(1)* %v139, i64 8192
  %v141 = bitcast i8 addrspace(1)* %v140 to <8 x i64> addrspace(1)*
  store <8 x i64> %v58, <8 x i64> addrspace(1)* %v141, align 8
  ret void
}

;? ; rows: 16
;? ; result: 8 float a cell
;? ; result: 4 i64 a cell
;? ; result: 8 i64 %v58
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <4 x i64>] undef
;? @variable66 = internal global [16 x i64] [i64 0, i64 1, i64 -2, i64 0, i64 255, i64 33, i64 1, i64 0, i64 0, i64 4294967296, i64 7, i64 0, i64 4294967295, i64 2, i64 -9223372036854775808, i64 880753656798294141]
;? declare <16 x float> @llvm.fabs.v16f32(<16 x float>)
;? declare <4 x i32> @llvm.abs.v4i32(<4 x i32>, i1)
;? declare <4 x i64> @llvm.abs.v4i64(<4 x i64>, i1)
;? declare <4 x i64> @llvm.smax.v4i64(<4 x i64>, <4 x i64>)
;? declare <4 x i64> @llvm.smin.v4i64(<4 x i64>, <4 x i64>)
;? declare <8 x i64> @llvm.smin.v8i64(<8 x i64>, <8 x i64>)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare {<16 x i16>,<16 x i1>} @llvm.umul.with.overflow.v16i16(<16 x i16>, <16 x i16>)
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
;?   %v1 = mul i64 %row, 32
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <8 x float> addrspace(1)*
;?   %v5 = mul i64 %row, 32
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <4 x i64> addrspace(1)*
;?   %v10 = getelementptr [16 x <4 x i64>], [16 x <4 x i64>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 32
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 107568
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <4 x i64> addrspace(1)*
;?   %v15 = load <4 x i64>, <4 x i64> addrspace(1)* %v14, align 8
;?   store <4 x i64> %v15, <4 x i64> addrspace(3)* %v10, align 32
;?   %v26.27 = mul i64 %row, 32
;?   %v26.28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26.27
;?   %v26.29 = getelementptr i8, i8 addrspace(1)* %v26.28, i64 32768
;?   %v26.30 = bitcast i8 addrspace(1)* %v26.29 to <16 x i16> addrspace(1)*
;?   %v26.31 = load <16 x i16>, <16 x i16> addrspace(1)* %v26.30, align 2
;?   %v26 = bitcast <16 x i16> %v26.31 to <16 x i16>
;?   %v33.34 = mul i64 %row, 32
;?   %v33.35 = getelementptr i8, i8 addrspace(1)* %in, i64 %v33.34
;?   %v33.36 = getelementptr i8, i8 addrspace(1)* %v33.35, i64 102400
;?   %v33.37 = bitcast i8 addrspace(1)* %v33.36 to <4 x i64> addrspace(1)*
;?   %v33.38 = load <4 x i64>, <4 x i64> addrspace(1)* %v33.37, align 8
;?   %v33 = bitcast <4 x i64> %v33.38 to <4 x i64>
;?   %v39.40 = mul i64 %row, 32
;?   %v39.41 = getelementptr i8, i8 addrspace(1)* %in, i64 %v39.40
;?   %v39.42 = getelementptr i8, i8 addrspace(1)* %v39.41, i64 106496
;?   %v39.43 = bitcast i8 addrspace(1)* %v39.42 to <4 x i64> addrspace(1)*
;?   %v39.44 = load <4 x i64>, <4 x i64> addrspace(1)* %v39.43, align 8
;?   %v39 = bitcast <4 x i64> %v39.44 to <4 x i64>
;?   %v40.41 = mul i64 %row, 64
;?   %v40.42 = getelementptr i8, i8 addrspace(1)* %in, i64 %v40.41
;?   %v40.43 = getelementptr i8, i8 addrspace(1)* %v40.42, i64 110592
;?   %v40.44 = bitcast i8 addrspace(1)* %v40.43 to <8 x i64> addrspace(1)*
;?   %v40.45 = load <8 x i64>, <8 x i64> addrspace(1)* %v40.44, align 8
;?   %v40 = bitcast <8 x i64> %v40.45 to <8 x i64>
;?   %v41 = mul i64 %row, 64
;?   %v42 = getelementptr i8, i8 addrspace(1)* %in, i64 %v41
;?   %v43 = getelementptr i8, i8 addrspace(1)* %v42, i64 119216
;?   %v44 = bitcast i8 addrspace(1)* %v43 to <8 x i64> addrspace(1)*
;?   %v45 = load <8 x i64>, <8 x i64> addrspace(1)* %v44, align 8
;?   %v46 = shufflevector <8 x i64> %v40, <8 x i64> %v45, <8 x i32> <i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4>
;?   %v50.51 = mul i64 %row, 64
;?   %v50.52 = getelementptr i8, i8 addrspace(1)* %in, i64 %v50.51
;?   %v50.53 = getelementptr i8, i8 addrspace(1)* %v50.52, i64 118784
;?   %v50.54 = bitcast i8 addrspace(1)* %v50.53 to <8 x i64> addrspace(1)*
;?   %v50.55 = load <8 x i64>, <8 x i64> addrspace(1)* %v50.54, align 8
;?   %v50 = bitcast <8 x i64> %v50.55 to <8 x i64>
;?   %v51.52 = mul i64 %row, 64
;?   %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
;?   %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 122880
;?   %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <8 x i64> addrspace(1)*
;?   %v51.56 = load <8 x i64>, <8 x i64> addrspace(1)* %v51.55, align 8
;?   %v51 = bitcast <8 x i64> %v51.56 to <8 x i64>
;?   %v52 = mul i64 %row, 1
;?   %v53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52
;?   %v54 = getelementptr i8, i8 addrspace(1)* %v53, i64 12359
;?   %v55 = bitcast i8 addrspace(1)* %v54 to i8 addrspace(1)*
;?   %v56 = load i8, i8 addrspace(1)* %v55, align 1
;?   %v57 = icmp sgt i8 %v56, 2
;?   %v58 = select i1 %v57, <8 x i64> %v51, <8 x i64> %v46
;?   %v65.66 = mul i64 %row, 16
;?   %v65.67 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65.66
;?   %v65.68 = getelementptr i8, i8 addrspace(1)* %v65.67, i64 0
;?   %v65.69 = bitcast i8 addrspace(1)* %v65.68 to <16 x i8> addrspace(1)*
;?   %v65.70 = load <16 x i8>, <16 x i8> addrspace(1)* %v65.69, align 1
;?   %v65.71 = icmp sgt <16 x i8> %v65.70, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v65 = bitcast <16 x i1> %v65.71 to <16 x i1>
;?   %v68.74 = mul i64 %row, 8
;?   %v68.75 = getelementptr i8, i8 addrspace(1)* %in, i64 %v68.74
;?   %v68.76 = getelementptr i8, i8 addrspace(1)* %v68.75, i64 102400
;?   %v68.77 = bitcast i8 addrspace(1)* %v68.76 to i64 addrspace(1)*
;?   %v68.78 = load i64, i64 addrspace(1)* %v68.77, align 8
;?   %v68 = bitcast i64 %v68.78 to i64
;?   %v78.79 = mul i64 %row, 16
;?   %v78.80 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.79
;?   %v78.81 = getelementptr i8, i8 addrspace(1)* %v78.80, i64 73728
;?   %v78.82 = bitcast i8 addrspace(1)* %v78.81 to <4 x i32> addrspace(1)*
;?   %v78.83 = load <4 x i32>, <4 x i32> addrspace(1)* %v78.82, align 4
;?   %v78 = bitcast <4 x i32> %v78.83 to <4 x i32>
;?   %v79.85 = mul i64 %row, 64
;?   %v79.86 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.85
;?   %v79.87 = getelementptr i8, i8 addrspace(1)* %v79.86, i64 176128
;?   %v79.88 = bitcast i8 addrspace(1)* %v79.87 to <16 x float> addrspace(1)*
;?   %v79.89 = load <16 x float>, <16 x float> addrspace(1)* %v79.88, align 4
;?   %v79 = bitcast <16 x float> %v79.89 to <16 x float>
;?   %v85.96 = mul i64 %row, 16
;?   %v85.97 = getelementptr i8, i8 addrspace(1)* %in, i64 %v85.96
;?   %v85.98 = getelementptr i8, i8 addrspace(1)* %v85.97, i64 16384
;?   %v85.99 = bitcast i8 addrspace(1)* %v85.98 to <16 x i8> addrspace(1)*
;?   %v85.100 = load <16 x i8>, <16 x i8> addrspace(1)* %v85.99, align 1
;?   %v85.101 = icmp sgt <16 x i8> %v85.100, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v85 = bitcast <16 x i1> %v85.101 to <16 x i1>
;?   %v97.98 = mul i64 %row, 16
;?   %v97.99 = getelementptr i8, i8 addrspace(1)* %in, i64 %v97.98
;?   %v97.100 = getelementptr i8, i8 addrspace(1)* %v97.99, i64 86016
;?   %v97.101 = bitcast i8 addrspace(1)* %v97.100 to <4 x i32> addrspace(1)*
;?   %v97.102 = load <4 x i32>, <4 x i32> addrspace(1)* %v97.101, align 4
;?   %v97 = bitcast <4 x i32> %v97.102 to <4 x i32>
;?   %v103.104 = mul i64 %row, 32
;?   %v103.105 = getelementptr i8, i8 addrspace(1)* %in, i64 %v103.104
;?   %v103.106 = getelementptr i8, i8 addrspace(1)* %v103.105, i64 122880
;?   %v103.107 = bitcast i8 addrspace(1)* %v103.106 to <4 x i64> addrspace(1)*
;?   %v103.108 = load <4 x i64>, <4 x i64> addrspace(1)* %v103.107, align 8
;?   %v103 = bitcast <4 x i64> %v103.108 to <4 x i64>
;?   %v115.116 = mul i64 %row, 32
;?   %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
;?   %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 126976
;?   %v115.119 = bitcast i8 addrspace(1)* %v115.118 to <4 x i64> addrspace(1)*
;?   %v115.120 = load <4 x i64>, <4 x i64> addrspace(1)* %v115.119, align 8
;?   %v115 = bitcast <4 x i64> %v115.120 to <4 x i64>
;?   %v127.128 = mul i64 %row, 16
;?   %v127.129 = getelementptr i8, i8 addrspace(1)* %in, i64 %v127.128
;?   %v127.130 = getelementptr i8, i8 addrspace(1)* %v127.129, i64 65536
;?   %v127.131 = bitcast i8 addrspace(1)* %v127.130 to <4 x i32> addrspace(1)*
;?   %v127.132 = load <4 x i32>, <4 x i32> addrspace(1)* %v127.131, align 4
;?   %v127 = bitcast <4 x i32> %v127.132 to <4 x i32>
;?   %v128.129 = mul i64 %row, 32
;?   %v128.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v128.129
;?   %v128.131 = getelementptr i8, i8 addrspace(1)* %v128.130, i64 102400
;?   %v128.132 = bitcast i8 addrspace(1)* %v128.131 to <4 x i64> addrspace(1)*
;?   %v128.133 = load <4 x i64>, <4 x i64> addrspace(1)* %v128.132, align 8
;?   %v128 = bitcast <4 x i64> %v128.133 to <4 x i64>
;?   %v129.130 = mul i64 %row, 32
;?   %v129.131 = getelementptr i8, i8 addrspace(1)* %in, i64 %v129.130
;?   %v129.132 = getelementptr i8, i8 addrspace(1)* %v129.131, i64 106496
;?   %v129.133 = bitcast i8 addrspace(1)* %v129.132 to <4 x i64> addrspace(1)*
;?   %v129.134 = load <4 x i64>, <4 x i64> addrspace(1)* %v129.133, align 8
;?   %v129 = bitcast <4 x i64> %v129.134 to <4 x i64>
;?   %v130.131 = mul i64 %row, 32
;?   %v130.132 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.131
;?   %v130.133 = getelementptr i8, i8 addrspace(1)* %v130.132, i64 110592
;?   %v130.134 = bitcast i8 addrspace(1)* %v130.133 to <4 x i64> addrspace(1)*
;?   %v130.135 = load <4 x i64>, <4 x i64> addrspace(1)* %v130.134, align 8
;?   %v130 = bitcast <4 x i64> %v130.135 to <4 x i64>
;?   %v131.132 = mul i64 %row, 16
;?   %v131.133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131.132
;?   %v131.134 = getelementptr i8, i8 addrspace(1)* %v131.133, i64 81920
;?   %v131.135 = bitcast i8 addrspace(1)* %v131.134 to <4 x i32> addrspace(1)*
;?   %v131.136 = load <4 x i32>, <4 x i32> addrspace(1)* %v131.135, align 4
;?   %v131 = bitcast <4 x i32> %v131.136 to <4 x i32>
;?   %v132.133 = mul i64 %row, 32
;?   %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
;?   %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 118784
;?   %v132.136 = bitcast i8 addrspace(1)* %v132.135 to <4 x i64> addrspace(1)*
;?   %v132.137 = load <4 x i64>, <4 x i64> addrspace(1)* %v132.136, align 8
;?   %v132 = bitcast <4 x i64> %v132.137 to <4 x i64>
;?   %v133.134 = mul i64 %row, 32
;?   %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
;?   %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 122880
;?   %v133.137 = bitcast i8 addrspace(1)* %v133.136 to <4 x i64> addrspace(1)*
;?   %v133.138 = load <4 x i64>, <4 x i64> addrspace(1)* %v133.137, align 8
;?   %v133 = bitcast <4 x i64> %v133.138 to <4 x i64>
;?   %v142.143 = mul i64 %row, 8
;?   %v142.144 = getelementptr i8, i8 addrspace(1)* %in, i64 %v142.143
;?   %v142.145 = getelementptr i8, i8 addrspace(1)* %v142.144, i64 126976
;?   %v142.146 = bitcast i8 addrspace(1)* %v142.145 to i64 addrspace(1)*
;?   %v142.147 = load i64, i64 addrspace(1)* %v142.146, align 8
;?   %v142 = bitcast i64 %v142.147 to i64
;?   %v148.149 = mul i64 %row, 16
;?   %v148.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v148.149
;?   %v148.151 = getelementptr i8, i8 addrspace(1)* %v148.150, i64 98304
;?   %v148.152 = bitcast i8 addrspace(1)* %v148.151 to <2 x i64> addrspace(1)*
;?   %v148.153 = load <2 x i64>, <2 x i64> addrspace(1)* %v148.152, align 8
;?   %v148 = bitcast <2 x i64> %v148.153 to <2 x i64>
;?   %v153 = mul i64 %row, 64
;?   %v154 = getelementptr i8, i8 addrspace(1)* %out, i64 %v153
;?   %v155 = getelementptr i8, i8 addrspace(1)* %v154, i64 8192
;?   %v156 = bitcast i8 addrspace(1)* %v155 to <8 x i64> addrspace(1)*
;?   store <8 x i64> %v58, <8 x i64> addrspace(1)* %v156, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

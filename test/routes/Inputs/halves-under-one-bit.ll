; dg2: %v81: element 41 is 31.53125, not -6920.0
; rows: 16
; result: 22 i8 a cell
; result: 1 i8 a cell
; result: 8 half %v56
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <4 x half>] undef
@local85 = internal addrspace(3) global [16 x [2 x <4 x i8>]] undef
declare <4 x half> @llvm.masked.load.v4f16.p1v4f16(<4 x half> addrspace(1)*, i32, <4 x i1>, <4 x half>)
declare <4 x half> @llvm.maxnum.v4f16(<4 x half>, <4 x half>)
declare <4 x half> @llvm.minnum.v4f16(<4 x half>, <4 x half>)
declare <4 x i8> @llvm.masked.load.v4i8.p1v4i8(<4 x i8> addrspace(1)*, i32, <4 x i1>, <4 x i8>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 22
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <22 x i8> addrspace(1)*
  %v5 = mul i64 %row, 1
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to i8 addrspace(1)*
  %v10 = getelementptr [16 x <4 x half>], [16 x <4 x half>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 8
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 139406
  %v14 = bitcast i8 addrspace(1)* %v13 to <4 x half> addrspace(1)*
  %v15 = load <4 x half>, <4 x half> addrspace(1)* %v14, align 2
  store <4 x half> %v15, <4 x half> addrspace(3)* %v10, align 2
  %v16 = mul i64 %row, 8
  %v17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v16
  %v18 = getelementptr i8, i8 addrspace(1)* %v17, i64 155792
  %v19 = bitcast i8 addrspace(1)* %v18 to <4 x half> addrspace(1)*
  %v20 = load <4 x half>, <4 x half> addrspace(1)* %v19, align 2
  %v21 = mul i64 %row, 8
  %v22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v21
  %v23 = getelementptr i8, i8 addrspace(1)* %v22, i64 131928
  %v24 = bitcast i8 addrspace(1)* %v23 to <4 x half> addrspace(1)*
  %v25 = load <4 x half>, <4 x half> addrspace(1)* %v24, align 2
  %v26 = fadd <4 x half> %v20, %v25
  %v27 = mul i64 %row, 8
  %v28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v27
  %v29 = getelementptr i8, i8 addrspace(1)* %v28, i64 151916
  %v30 = bitcast i8 addrspace(1)* %v29 to <4 x half> addrspace(1)*
  %v31 = load <4 x half>, <4 x half> addrspace(1)* %v30, align 2
  %v32 = mul i64 %row, 1
  %v33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32
  %v34 = getelementptr i8, i8 addrspace(1)* %v33, i64 12609
  %v35 = bitcast i8 addrspace(1)* %v34 to i8 addrspace(1)*
  %v36 = load i8, i8 addrspace(1)* %v35, align 1
  %v37 = icmp sgt i8 %v36, 2
  %v38 = select i1 %v37, <4 x half> %v31, <4 x half> %v26
  %v39.40 = mul i64 %row, 4
  %v39.41 = getelementptr i8, i8 addrspace(1)* %in, i64 %v39.40
  %v39.42 = getelementptr i8, i8 addrspace(1)* %v39.41, i64 8192
  %v39.43 = bitcast i8 addrspace(1)* %v39.42 to <4 x i8> addrspace(1)*
  %v39.44 = load <4 x i8>, <4 x i8> addrspace(1)* %v39.43, align 1
  %v39.45 = icmp sgt <4 x i8> %v39.44, <i8 2, i8 2, i8 2, i8 2>
  %v39 = bitcast <4 x i1> %v39.45 to <4 x i1>
  %v50.51 = mul i64 %row, 4
  %v50.52 = getelementptr i8, i8 addrspace(1)* %in, i64 %v50.51
  %v50.53 = getelementptr i8, i8 addrspace(1)* %v50.52, i64 77824
  %v50.54 = bitcast i8 addrspace(1)* %v50.53 to i32 addrspace(1)*
  %v50.55 = load i32, i32 addrspace(1)* %v50.54, align 4
  %v50 = bitcast i32 %v50.55 to i32
  %v51 = mul i64 %row, 8
  %v52 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51
  %v53 = getelementptr i8, i8 addrspace(1)* %v52, i64 140028
  %v54 = bitcast i8 addrspace(1)* %v53 to <4 x half> addrspace(1)*
  %v55 = load <4 x half>, <4 x half> addrspace(1)* %v54, align 2
  %v56 = shufflevector <4 x half> %v38, <4 x half> %v55, <8 x i32> <i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4>
  %v62.63 = mul i64 %row, 8
  %v62.64 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62.63
  %v62.65 = getelementptr i8, i8 addrspace(1)* %v62.64, i64 20480
  %v62.66 = bitcast i8 addrspace(1)* %v62.65 to <8 x i8> addrspace(1)*
  %v62.67 = load <8 x i8>, <8 x i8> addrspace(1)* %v62.66, align 1
  %v62.68 = icmp sgt <8 x i8> %v62.67, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v62 = bitcast <8 x i1> %v62.68 to <8 x i1>
  %v101.102 = mul i64 %row, 4
  %v101.103 = getelementptr i8, i8 addrspace(1)* %in, i64 %v101.102
  %v101.104 = getelementptr i8, i8 addrspace(1)* %v101.103, i64 24576
  %v101.105 = bitcast i8 addrspace(1)* %v101.104 to <4 x i8> addrspace(1)*
  %v101.106 = load <4 x i8>, <4 x i8> addrspace(1)* %v101.105, align 1
  %v101 = bitcast <4 x i8> %v101.106 to <4 x i8>
  %v107.108 = mul i64 %row, 8
  %v107.109 = getelementptr i8, i8 addrspace(1)* %in, i64 %v107.108
  %v107.110 = getelementptr i8, i8 addrspace(1)* %v107.109, i64 16384
  %v107.111 = bitcast i8 addrspace(1)* %v107.110 to <8 x i8> addrspace(1)*
  %v107.112 = load <8 x i8>, <8 x i8> addrspace(1)* %v107.111, align 1
  %v107.113 = icmp sgt <8 x i8> %v107.112, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v107 = bitcast <8 x i1> %v107.113 to <8 x i1>
  %v108.109 = mul i64 %row, 8
  %v108.110 = getelementptr i8, i8 addrspace(1)* %in, i64 %v108.109
  %v108.111 = getelementptr i8, i8 addrspace(1)* %v108.110, i64 20480
  %v108.112 = bitcast i8 addrspace(1)* %v108.111 to <8 x i8> addrspace(1)*
  %v108.113 = load <8 x i8>, <8 x i8> addrspace(1)* %v108.112, align 1
  %v108.114 = icmp sgt <8 x i8> %v108.113, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v108 = bitcast <8 x i1> %v108.114 to <8 x i1>
  %v109.110 = mul i64 %row, 16
  %v109.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.110
  %v109.112 = getelementptr i8, i8 addrspace(1)* %v109.111, i64 155648
  %v109.113 = bitcast i8 addrspace(1)* %v109.112 to <8 x half> addrspace(1)*
  %v109.114 = load <8 x half>, <8 x half> addrspace(1)* %v109.113, align 2
  %v109 = bitcast <8 x half> %v109.114 to <8 x half>
  %v120.121 = mul i64 %row, 16
  %v120.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v120.121
  %v120.123 = getelementptr i8, i8 addrspace(1)* %v120.122, i64 159744
  %v120.124 = bitcast i8 addrspace(1)* %v120.123 to <8 x half> addrspace(1)*
  %v120.125 = load <8 x half>, <8 x half> addrspace(1)* %v120.124, align 2
  %v120 = bitcast <8 x half> %v120.125 to <8 x half>
  %v121.122 = mul i64 %row, 4
  %v121.123 = getelementptr i8, i8 addrspace(1)* %in, i64 %v121.122
  %v121.124 = getelementptr i8, i8 addrspace(1)* %v121.123, i64 0
  %v121.125 = bitcast i8 addrspace(1)* %v121.124 to <4 x i8> addrspace(1)*
  %v121.126 = load <4 x i8>, <4 x i8> addrspace(1)* %v121.125, align 1
  %v121 = bitcast <4 x i8> %v121.126 to <4 x i8>
  %v128.129 = mul i64 %row, 8
  %v128.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v128.129
  %v128.131 = getelementptr i8, i8 addrspace(1)* %v128.130, i64 135168
  %v128.132 = bitcast i8 addrspace(1)* %v128.131 to <4 x half> addrspace(1)*
  %v128.133 = load <4 x half>, <4 x half> addrspace(1)* %v128.132, align 2
  %v128 = bitcast <4 x half> %v128.133 to <4 x half>
  %v130.131 = mul i64 %row, 8
  %v130.132 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.131
  %v130.133 = getelementptr i8, i8 addrspace(1)* %v130.132, i64 139264
  %v130.134 = bitcast i8 addrspace(1)* %v130.133 to <4 x half> addrspace(1)*
  %v130.135 = load <4 x half>, <4 x half> addrspace(1)* %v130.134, align 2
  %v130 = bitcast <4 x half> %v130.135 to <4 x half>
  %v137.138 = mul i64 %row, 8
  %v137.139 = getelementptr i8, i8 addrspace(1)* %in, i64 %v137.138
  %v137.140 = getelementptr i8, i8 addrspace(1)* %v137.139, i64 143360
  %v137.141 = bitcast i8 addrspace(1)* %v137.140 to <4 x half> addrspace(1)*
  %v137.142 = load <4 x half>, <4 x half> addrspace(1)* %v137.141, align 2
  %v137 = bitcast <4 x half> %v137.142 to <4 x half>
  %v146.147 = mul i64 %row, 8
  %v146.148 = getelementptr i8, i8 addrspace(1)* %in, i64 %v146.147
  %v146.149 = getelementptr i8, i8 addrspace(1)* %v146.148, i64 147456
  %v146.150 = bitcast i8 addrspace(1)* %v146.149 to <4 x half> addrspace(1)*
  %v146.151 = load <4 x half>, <4 x half> addrspace(1)* %v146.150, align 2
  %v146 = bitcast <4 x half> %v146.151 to <4 x half>
  %v147.148 = mul i64 %row, 4
  %v147.149 = getelementptr i8, i8 addrspace(1)* %in, i64 %v147.148
  %v147.150 = getelementptr i8, i8 addrspace(1)* %v147.149, i64 20480
  %v147.151 = bitcast i8 addrspace(1)* %v147.150 to <4 x i8> addrspace(1)*
  %v147.152 = load <4 x i8>, <4 x i8> addrspace(1)* %v147.151, align 1
  %v147.153 = icmp sgt <4 x i8> %v147.152, <i8 2, i8 2, i8 2, i8 2>
  %v147 = bitcast <4 x i1> %v147.153 to <4 x i1>
  %v148.149 = mul i64 %row, 4
  %v148.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v148.149
  %v148.151 = getelementptr i8, i8 addrspace(1)* %v148.150, i64 24576
  %v148.152 = bitcast i8 addrspace(1)* %v148.151 to <4 x i8> addrspace(1)*
  %v148.153 = load <4 x i8>, <4 x i8> addrspace(1)* %v148.152, align 1
  %v148 = bitcast <4 x i8> %v148.153 to <4 x i8>
  %v149.150 = mul i64 %row, 4
  %v149.151 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149.150
  %v149.152 = getelementptr i8, i8 addrspace(1)* %v149.151, i64 28672
  %v149.153 = bitcast i8 addrspace(1)* %v149.152 to <4 x i8> addrspace(1)*
  %v149.154 = load <4 x i8>, <4 x i8> addrspace(1)* %v149.153, align 1
  %v149.155 = icmp sgt <4 x i8> %v149.154, <i8 2, i8 2, i8 2, i8 2>
  %v149 = bitcast <4 x i1> %v149.155 to <4 x i1>
  %v154 = mul i64 %row, 16
  %v155 = getelementptr i8, i8 addrspace(1)* %out, i64 %v154
  %v156 = getelementptr i8, i8 addrspace(1)* %v155, i64 8192
  %v157 = bitcast i8 addrspace(1)* %v156 to <8 x half> addrspace(1)*
  store <8 x half> %v56, <8 x half> addrspace(1)* %v157, align 2
  ret void
}

;? ; rows: 16
;? ; result: 22 i8 a cell
;? ; result: 1 i8 a cell
;? ; result: 8 half %v81
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <4 x half>] undef
;? @local110 = internal addrspace(3) global [16 x [2 x <4 x i8>]] undef
;? declare <4 x half> @llvm.fabs.v4f16(<4 x half>)
;? declare <4 x half> @llvm.masked.load.v4f16.p1v4f16(<4 x half> addrspace(1)*, i32, <4 x i1>, <4 x half>)
;? declare <4 x half> @llvm.maxnum.v4f16(<4 x half>, <4 x half>)
;? declare <4 x half> @llvm.minnum.v4f16(<4 x half>, <4 x half>)
;? declare <4 x i8> @llvm.masked.load.v4i8.p1v4i8(<4 x i8> addrspace(1)*, i32, <4 x i1>, <4 x i8>)
;? declare <8 x half> @llvm.fabs.v8f16(<8 x half>)
;? declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>)
;? declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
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
;?   %v1 = mul i64 %row, 22
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <22 x i8> addrspace(1)*
;?   %v5 = mul i64 %row, 1
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to i8 addrspace(1)*
;?   %v10 = getelementptr [16 x <4 x half>], [16 x <4 x half>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 8
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 139406
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <4 x half> addrspace(1)*
;?   %v15 = load <4 x half>, <4 x half> addrspace(1)* %v14, align 2
;?   store <4 x half> %v15, <4 x half> addrspace(3)* %v10, align 2
;?   %v16 = mul i64 %row, 8
;?   %v17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v16
;?   %v18 = getelementptr i8, i8 addrspace(1)* %v17, i64 155792
;?   %v19 = bitcast i8 addrspace(1)* %v18 to <4 x half> addrspace(1)*
;?   %v20 = load <4 x half>, <4 x half> addrspace(1)* %v19, align 2
;?   %v21 = mul i64 %row, 8
;?   %v22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v21
;?   %v23 = getelementptr i8, i8 addrspace(1)* %v22, i64 131928
;?   %v24 = bitcast i8 addrspace(1)* %v23 to <4 x half> addrspace(1)*
;?   %v25 = load <4 x half>, <4 x half> addrspace(1)* %v24, align 2
;?   %v26 = fadd <4 x half> %v20, %v25
;?   %v27 = call <4 x half> @llvm.fabs.v4f16(<4 x half> %v20)
;?   %v28 = fcmp ole <4 x half> %v27, <half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000>
;?   %v29 = fcmp one <4 x half> %v27, <half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000>
;?   %v30 = and <4 x i1> %v28, %v29
;?   %v31 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %v30)
;?   call void @note(i1 %v31, i8 2)
;?   %v32 = call <4 x half> @llvm.fabs.v4f16(<4 x half> %v25)
;?   %v33 = fcmp ole <4 x half> %v32, <half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000>
;?   %v34 = fcmp one <4 x half> %v32, <half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000>
;?   %v35 = and <4 x i1> %v33, %v34
;?   %v36 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %v35)
;?   call void @note(i1 %v36, i8 2)
;?   %v37 = call <4 x half> @llvm.fabs.v4f16(<4 x half> %v26)
;?   %v38 = fcmp ole <4 x half> %v37, <half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000>
;?   %v39 = fcmp one <4 x half> %v37, <half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000, half 0x0000000000000000>
;?   %v40 = and <4 x i1> %v38, %v39
;?   %v41 = call i1 @llvm.vector.reduce.or.v4i1(<4 x i1> %v40)
;?   call void @note(i1 %v41, i8 2)
;?   %v42 = mul i64 %row, 8
;?   %v43 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42
;?   %v44 = getelementptr i8, i8 addrspace(1)* %v43, i64 151916
;?   %v45 = bitcast i8 addrspace(1)* %v44 to <4 x half> addrspace(1)*
;?   %v46 = load <4 x half>, <4 x half> addrspace(1)* %v45, align 2
;?   %v47 = mul i64 %row, 1
;?   %v48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47
;?   %v49 = getelementptr i8, i8 addrspace(1)* %v48, i64 12609
;?   %v50 = bitcast i8 addrspace(1)* %v49 to i8 addrspace(1)*
;?   %v51 = load i8, i8 addrspace(1)* %v50, align 1
;?   %v52 = icmp sgt i8 %v51, 2
;?   %v53 = select i1 %v52, <4 x half> %v46, <4 x half> %v26
;?   %v54.65 = mul i64 %row, 4
;?   %v54.66 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54.65
;?   %v54.67 = getelementptr i8, i8 addrspace(1)* %v54.66, i64 8192
;?   %v54.68 = bitcast i8 addrspace(1)* %v54.67 to <4 x i8> addrspace(1)*
;?   %v54.69 = load <4 x i8>, <4 x i8> addrspace(1)* %v54.68, align 1
;?   %v54.70 = icmp sgt <4 x i8> %v54.69, <i8 2, i8 2, i8 2, i8 2>
;?   %v54 = bitcast <4 x i1> %v54.70 to <4 x i1>
;?   %v75.76 = mul i64 %row, 4
;?   %v75.77 = getelementptr i8, i8 addrspace(1)* %in, i64 %v75.76
;?   %v75.78 = getelementptr i8, i8 addrspace(1)* %v75.77, i64 77824
;?   %v75.79 = bitcast i8 addrspace(1)* %v75.78 to i32 addrspace(1)*
;?   %v75.80 = load i32, i32 addrspace(1)* %v75.79, align 4
;?   %v75 = bitcast i32 %v75.80 to i32
;?   %v76 = mul i64 %row, 8
;?   %v77 = getelementptr i8, i8 addrspace(1)* %in, i64 %v76
;?   %v78 = getelementptr i8, i8 addrspace(1)* %v77, i64 140028
;?   %v79 = bitcast i8 addrspace(1)* %v78 to <4 x half> addrspace(1)*
;?   %v80 = load <4 x half>, <4 x half> addrspace(1)* %v79, align 2
;?   %v81 = shufflevector <4 x half> %v53, <4 x half> %v80, <8 x i32> <i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4>
;?   %v87.88 = mul i64 %row, 8
;?   %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
;?   %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 20480
;?   %v87.91 = bitcast i8 addrspace(1)* %v87.90 to <8 x i8> addrspace(1)*
;?   %v87.92 = load <8 x i8>, <8 x i8> addrspace(1)* %v87.91, align 1
;?   %v87.93 = icmp sgt <8 x i8> %v87.92, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v87 = bitcast <8 x i1> %v87.93 to <8 x i1>
;?   %v126.127 = mul i64 %row, 4
;?   %v126.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v126.127
;?   %v126.129 = getelementptr i8, i8 addrspace(1)* %v126.128, i64 24576
;?   %v126.130 = bitcast i8 addrspace(1)* %v126.129 to <4 x i8> addrspace(1)*
;?   %v126.131 = load <4 x i8>, <4 x i8> addrspace(1)* %v126.130, align 1
;?   %v126 = bitcast <4 x i8> %v126.131 to <4 x i8>
;?   %v132.133 = mul i64 %row, 8
;?   %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
;?   %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 16384
;?   %v132.136 = bitcast i8 addrspace(1)* %v132.135 to <8 x i8> addrspace(1)*
;?   %v132.137 = load <8 x i8>, <8 x i8> addrspace(1)* %v132.136, align 1
;?   %v132.138 = icmp sgt <8 x i8> %v132.137, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v132 = bitcast <8 x i1> %v132.138 to <8 x i1>
;?   %v133.134 = mul i64 %row, 8
;?   %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
;?   %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 20480
;?   %v133.137 = bitcast i8 addrspace(1)* %v133.136 to <8 x i8> addrspace(1)*
;?   %v133.138 = load <8 x i8>, <8 x i8> addrspace(1)* %v133.137, align 1
;?   %v133.139 = icmp sgt <8 x i8> %v133.138, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v133 = bitcast <8 x i1> %v133.139 to <8 x i1>
;?   %v134.140 = mul i64 %row, 16
;?   %v134.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v134.140
;?   %v134.142 = getelementptr i8, i8 addrspace(1)* %v134.141, i64 155648
;?   %v134.143 = bitcast i8 addrspace(1)* %v134.142 to <8 x half> addrspace(1)*
;?   %v134.144 = load <8 x half>, <8 x half> addrspace(1)* %v134.143, align 2
;?   %v134 = bitcast <8 x half> %v134.144 to <8 x half>
;?   %v150.166 = mul i64 %row, 16
;?   %v150.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v150.166
;?   %v150.168 = getelementptr i8, i8 addrspace(1)* %v150.167, i64 159744
;?   %v150.169 = bitcast i8 addrspace(1)* %v150.168 to <8 x half> addrspace(1)*
;?   %v150.170 = load <8 x half>, <8 x half> addrspace(1)* %v150.169, align 2
;?   %v150 = bitcast <8 x half> %v150.170 to <8 x half>
;?   %v166.167 = mul i64 %row, 4
;?   %v166.168 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166.167
;?   %v166.169 = getelementptr i8, i8 addrspace(1)* %v166.168, i64 0
;?   %v166.170 = bitcast i8 addrspace(1)* %v166.169 to <4 x i8> addrspace(1)*
;?   %v166.171 = load <4 x i8>, <4 x i8> addrspace(1)* %v166.170, align 1
;?   %v166 = bitcast <4 x i8> %v166.171 to <4 x i8>
;?   %v173.174 = mul i64 %row, 8
;?   %v173.175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173.174
;?   %v173.176 = getelementptr i8, i8 addrspace(1)* %v173.175, i64 135168
;?   %v173.177 = bitcast i8 addrspace(1)* %v173.176 to <4 x half> addrspace(1)*
;?   %v173.178 = load <4 x half>, <4 x half> addrspace(1)* %v173.177, align 2
;?   %v173 = bitcast <4 x half> %v173.178 to <4 x half>
;?   %v175.176 = mul i64 %row, 8
;?   %v175.177 = getelementptr i8, i8 addrspace(1)* %in, i64 %v175.176
;?   %v175.178 = getelementptr i8, i8 addrspace(1)* %v175.177, i64 139264
;?   %v175.179 = bitcast i8 addrspace(1)* %v175.178 to <4 x half> addrspace(1)*
;?   %v175.180 = load <4 x half>, <4 x half> addrspace(1)* %v175.179, align 2
;?   %v175 = bitcast <4 x half> %v175.180 to <4 x half>
;?   %v182.183 = mul i64 %row, 8
;?   %v182.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v182.183
;?   %v182.185 = getelementptr i8, i8 addrspace(1)* %v182.184, i64 143360
;?   %v182.186 = bitcast i8 addrspace(1)* %v182.185 to <4 x half> addrspace(1)*
;?   %v182.187 = load <4 x half>, <4 x half> addrspace(1)* %v182.186, align 2
;?   %v182 = bitcast <4 x half> %v182.187 to <4 x half>
;?   %v191.202 = mul i64 %row, 8
;?   %v191.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.202
;?   %v191.204 = getelementptr i8, i8 addrspace(1)* %v191.203, i64 147456
;?   %v191.205 = bitcast i8 addrspace(1)* %v191.204 to <4 x half> addrspace(1)*
;?   %v191.206 = load <4 x half>, <4 x half> addrspace(1)* %v191.205, align 2
;?   %v191 = bitcast <4 x half> %v191.206 to <4 x half>
;?   %v202.213 = mul i64 %row, 4
;?   %v202.214 = getelementptr i8, i8 addrspace(1)* %in, i64 %v202.213
;?   %v202.215 = getelementptr i8, i8 addrspace(1)* %v202.214, i64 20480
;?   %v202.216 = bitcast i8 addrspace(1)* %v202.215 to <4 x i8> addrspace(1)*
;?   %v202.217 = load <4 x i8>, <4 x i8> addrspace(1)* %v202.216, align 1
;?   %v202.218 = icmp sgt <4 x i8> %v202.217, <i8 2, i8 2, i8 2, i8 2>
;?   %v202 = bitcast <4 x i1> %v202.218 to <4 x i1>
;?   %v213.214 = mul i64 %row, 4
;?   %v213.215 = getelementptr i8, i8 addrspace(1)* %in, i64 %v213.214
;?   %v213.216 = getelementptr i8, i8 addrspace(1)* %v213.215, i64 24576
;?   %v213.217 = bitcast i8 addrspace(1)* %v213.216 to <4 x i8> addrspace(1)*
;?   %v213.218 = load <4 x i8>, <4 x i8> addrspace(1)* %v213.217, align 1
;?   %v213 = bitcast <4 x i8> %v213.218 to <4 x i8>
;?   %v214.215 = mul i64 %row, 4
;?   %v214.216 = getelementptr i8, i8 addrspace(1)* %in, i64 %v214.215
;?   %v214.217 = getelementptr i8, i8 addrspace(1)* %v214.216, i64 28672
;?   %v214.218 = bitcast i8 addrspace(1)* %v214.217 to <4 x i8> addrspace(1)*
;?   %v214.219 = load <4 x i8>, <4 x i8> addrspace(1)* %v214.218, align 1
;?   %v214.220 = icmp sgt <4 x i8> %v214.219, <i8 2, i8 2, i8 2, i8 2>
;?   %v214 = bitcast <4 x i1> %v214.220 to <4 x i1>
;?   %v219 = mul i64 %row, 16
;?   %v220 = getelementptr i8, i8 addrspace(1)* %out, i64 %v219
;?   %v221 = getelementptr i8, i8 addrspace(1)* %v220, i64 8192
;?   %v222 = bitcast i8 addrspace(1)* %v221 to <8 x half> addrspace(1)*
;?   store <8 x half> %v81, <8 x half> addrspace(1)* %v222, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

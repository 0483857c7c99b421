; mtl: error: cannot build the kernel "f": ocloc aborts
; rows: 16
; result: 8 i64 a cell
; result: 1 i64 a cell
; result: 32 i16 %v149
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <8 x i16>] undef
@variable89 = internal constant [9 x <8 x i64>] [<8 x i64> <i64 33, i64 99, i64 2147483648, i64 -7046029254386353131, i64 2147483648, i64 99, i64 2147483648, i64 4294967295>, <8 x i64> <i64 1, i64 880753656798294141, i64 -7046029254386353131, i64 -5, i64 -4294967296, i64 -128, i64 -1, i64 63>, <8 x i64> <i64 -5, i64 2, i64 3, i64 880753656798294141, i64 99, i64 1, i64 9223372036854775807, i64 4294967296>, <8 x i64> <i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141>, <8 x i64> <i64 576460752303423488, i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824>, <8 x i64> <i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128>, <8 x i64> <i64 880753656798294141, i64 2, i64 -2, i64 -2, i64 99, i64 -2, i64 4294967296, i64 4294967296>, <8 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>, <8 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>]
declare <8 x i16> @llvm.ssub.sat.v8i16(<8 x i16>, <8 x i16>)
declare <9 x i64> @llvm.umax.v9i64(<9 x i64>, <9 x i64>)
declare i1 @llvm.smin.i1(i1, i1)
declare i16 @llvm.smin.i16(i16, i16)
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.vector.reduce.add.v8i64(<8 x i64>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i64> addrspace(1)*
  %v5 = mul i64 %row, 8
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to i64 addrspace(1)*
  %v10 = getelementptr [16 x <8 x i16>], [16 x <8 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 16
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 62014
  %v14 = bitcast i8 addrspace(1)* %v13 to <8 x i16> addrspace(1)*
  %v15 = load <8 x i16>, <8 x i16> addrspace(1)* %v14, align 2
  store <8 x i16> %v15, <8 x i16> addrspace(3)* %v10, align 16
  %v21.22 = mul i64 %row, 2
  %v21.23 = getelementptr i8, i8 addrspace(1)* %in, i64 %v21.22
  %v21.24 = getelementptr i8, i8 addrspace(1)* %v21.23, i64 32768
  %v21.25 = bitcast i8 addrspace(1)* %v21.24 to i16 addrspace(1)*
  %v21.26 = load i16, i16 addrspace(1)* %v21.25, align 2
  %v21 = bitcast i16 %v21.26 to i16
  %v22.23 = mul i64 %row, 2
  %v22.24 = getelementptr i8, i8 addrspace(1)* %in, i64 %v22.23
  %v22.25 = getelementptr i8, i8 addrspace(1)* %v22.24, i64 36864
  %v22.26 = bitcast i8 addrspace(1)* %v22.25 to i16 addrspace(1)*
  %v22.27 = load i16, i16 addrspace(1)* %v22.26, align 2
  %v22 = bitcast i16 %v22.27 to i16
  %v33.34 = mul i64 %row, 8
  %v33.35 = getelementptr i8, i8 addrspace(1)* %in, i64 %v33.34
  %v33.36 = getelementptr i8, i8 addrspace(1)* %v33.35, i64 106496
  %v33.37 = bitcast i8 addrspace(1)* %v33.36 to i64 addrspace(1)*
  %v33.38 = load i64, i64 addrspace(1)* %v33.37, align 8
  %v33 = bitcast i64 %v33.38 to i64
  %v85.88 = mul i64 %row, 16
  %v85.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v85.88
  %v85.90 = getelementptr i8, i8 addrspace(1)* %v85.89, i64 45056
  %v85.91 = bitcast i8 addrspace(1)* %v85.90 to <8 x i16> addrspace(1)*
  %v85.92 = load <8 x i16>, <8 x i16> addrspace(1)* %v85.91, align 2
  %v85 = bitcast <8 x i16> %v85.92 to <8 x i16>
  %v86.88 = mul i64 %row, 8
  %v86.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86.88
  %v86.90 = getelementptr i8, i8 addrspace(1)* %v86.89, i64 114688
  %v86.91 = bitcast i8 addrspace(1)* %v86.90 to i64 addrspace(1)*
  %v86.92 = load i64, i64 addrspace(1)* %v86.91, align 8
  %v86 = bitcast i64 %v86.92 to i64
  %v87.88 = mul i64 %row, 2
  %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
  %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 53248
  %v87.91 = bitcast i8 addrspace(1)* %v87.90 to i16 addrspace(1)*
  %v87.92 = load i16, i16 addrspace(1)* %v87.91, align 2
  %v87 = bitcast i16 %v87.92 to i16
  %v88.89 = mul i64 %row, 8
  %v88.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.89
  %v88.91 = getelementptr i8, i8 addrspace(1)* %v88.90, i64 12288
  %v88.92 = bitcast i8 addrspace(1)* %v88.91 to <8 x i8> addrspace(1)*
  %v88.93 = load <8 x i8>, <8 x i8> addrspace(1)* %v88.92, align 1
  %v88 = bitcast <8 x i8> %v88.93 to <8 x i8>
  %v93.94 = mul i64 %row, 64
  %v93.95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v93.94
  %v93.96 = getelementptr i8, i8 addrspace(1)* %v93.95, i64 114688
  %v93.97 = bitcast i8 addrspace(1)* %v93.96 to <8 x i64> addrspace(1)*
  %v93.98 = load <8 x i64>, <8 x i64> addrspace(1)* %v93.97, align 8
  %v93 = bitcast <8 x i64> %v93.98 to <8 x i64>
  %v101.102 = mul i64 %row, 8
  %v101.103 = getelementptr i8, i8 addrspace(1)* %in, i64 %v101.102
  %v101.104 = getelementptr i8, i8 addrspace(1)* %v101.103, i64 118784
  %v101.105 = bitcast i8 addrspace(1)* %v101.104 to i64 addrspace(1)*
  %v101.106 = load i64, i64 addrspace(1)* %v101.105, align 8
  %v101 = bitcast i64 %v101.106 to i64
  %v118.119 = mul i64 %row, 64
  %v118.120 = getelementptr i8, i8 addrspace(1)* %in, i64 %v118.119
  %v118.121 = getelementptr i8, i8 addrspace(1)* %v118.120, i64 122880
  %v118.122 = bitcast i8 addrspace(1)* %v118.121 to <8 x i64> addrspace(1)*
  %v118.123 = load <8 x i64>, <8 x i64> addrspace(1)* %v118.122, align 8
  %v118 = bitcast <8 x i64> %v118.123 to <8 x i64>
  %v119.120 = mul i64 %row, 8
  %v119.121 = getelementptr i8, i8 addrspace(1)* %in, i64 %v119.120
  %v119.122 = getelementptr i8, i8 addrspace(1)* %v119.121, i64 126976
  %v119.123 = bitcast i8 addrspace(1)* %v119.122 to i64 addrspace(1)*
  %v119.124 = load i64, i64 addrspace(1)* %v119.123, align 8
  %v119 = bitcast i64 %v119.124 to i64
  %v120.121 = mul i64 %row, 8
  %v120.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v120.121
  %v120.123 = getelementptr i8, i8 addrspace(1)* %v120.122, i64 98304
  %v120.124 = bitcast i8 addrspace(1)* %v120.123 to i64 addrspace(1)*
  %v120.125 = load i64, i64 addrspace(1)* %v120.124, align 8
  %v120 = bitcast i64 %v120.125 to i64
  %v143.145 = mul i64 %row, 8
  %v143.146 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143.145
  %v143.147 = getelementptr i8, i8 addrspace(1)* %v143.146, i64 102400
  %v143.148 = bitcast i8 addrspace(1)* %v143.147 to i64 addrspace(1)*
  %v143.149 = load i64, i64 addrspace(1)* %v143.148, align 8
  %v143 = bitcast i64 %v143.149 to i64
  %v144.145 = mul i64 %row, 8
  %v144.146 = getelementptr i8, i8 addrspace(1)* %in, i64 %v144.145
  %v144.147 = getelementptr i8, i8 addrspace(1)* %v144.146, i64 106496
  %v144.148 = bitcast i8 addrspace(1)* %v144.147 to i64 addrspace(1)*
  %v144.149 = load i64, i64 addrspace(1)* %v144.148, align 8
  %v144 = bitcast i64 %v144.149 to i64
  %v145.146 = mul i64 %row, 1
  %v145.147 = getelementptr i8, i8 addrspace(1)* %in, i64 %v145.146
  %v145.148 = getelementptr i8, i8 addrspace(1)* %v145.147, i64 28672
  %v145.149 = bitcast i8 addrspace(1)* %v145.148 to i8 addrspace(1)*
  %v145.150 = load i8, i8 addrspace(1)* %v145.149, align 1
  %v145.151 = icmp sgt i8 %v145.150, 2
  %v145 = bitcast i1 %v145.151 to i1
  %v146 = shufflevector <8 x i64> %v93, <8 x i64> %v93, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v147.148 = mul i64 %row, 8
  %v147.149 = getelementptr i8, i8 addrspace(1)* %in, i64 %v147.148
  %v147.150 = getelementptr i8, i8 addrspace(1)* %v147.149, i64 4096
  %v147.151 = bitcast i8 addrspace(1)* %v147.150 to <8 x i8> addrspace(1)*
  %v147.152 = load <8 x i8>, <8 x i8> addrspace(1)* %v147.151, align 1
  %v147.153 = icmp sgt <8 x i8> %v147.152, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v147 = bitcast <8 x i1> %v147.153 to <8 x i1>
  %v148.149 = mul i64 %row, 16
  %v148.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v148.149
  %v148.151 = getelementptr i8, i8 addrspace(1)* %v148.150, i64 40960
  %v148.152 = bitcast i8 addrspace(1)* %v148.151 to <8 x i16> addrspace(1)*
  %v148.153 = load <8 x i16>, <8 x i16> addrspace(1)* %v148.152, align 2
  %v148 = bitcast <8 x i16> %v148.153 to <8 x i16>
  %v149 = bitcast <8 x i64> %v146 to <32 x i16>
  %v184 = mul i64 %row, 64
  %v185 = getelementptr i8, i8 addrspace(1)* %out, i64 %v184
  %v186 = getelementptr i8, i8 addrspace(1)* %v185, i64 8192
  %v187 = bitcast i8 addrspace(1)* %v186 to <32 x i16> addrspace(1)*
  store <32 x i16> %v149, <32 x i16> addrspace(1)* %v187, align 2
  ret void
}

;? ; rows: 16
;? ; result: 8 i64 a cell
;? ; result: 1 i64 a cell
;? ; result: 32 i16 %v149
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <8 x i16>] undef
;? @variable89 = internal constant [9 x <8 x i64>] [<8 x i64> <i64 33, i64 99, i64 2147483648, i64 -7046029254386353131, i64 2147483648, i64 99, i64 2147483648, i64 4294967295>, <8 x i64> <i64 1, i64 880753656798294141, i64 -7046029254386353131, i64 -5, i64 -4294967296, i64 -128, i64 -1, i64 63>, <8 x i64> <i64 -5, i64 2, i64 3, i64 880753656798294141, i64 99, i64 1, i64 9223372036854775807, i64 4294967296>, <8 x i64> <i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141>, <8 x i64> <i64 576460752303423488, i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824>, <8 x i64> <i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128>, <8 x i64> <i64 880753656798294141, i64 2, i64 -2, i64 -2, i64 99, i64 -2, i64 4294967296, i64 4294967296>, <8 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>, <8 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>]
;? declare <8 x i16> @llvm.ssub.sat.v8i16(<8 x i16>, <8 x i16>)
;? declare <9 x i64> @llvm.umax.v9i64(<9 x i64>, <9 x i64>)
;? declare i1 @llvm.smin.i1(i1, i1)
;? declare i16 @llvm.smin.i16(i16, i16)
;? declare i64 @llvm.umin.i64(i64, i64)
;? declare i64 @llvm.vector.reduce.add.v8i64(<8 x i64>)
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
;?   %v1 = mul i64 %row, 64
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i64> addrspace(1)*
;?   %v5 = mul i64 %row, 8
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to i64 addrspace(1)*
;?   %v10 = getelementptr [16 x <8 x i16>], [16 x <8 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 16
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 62014
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <8 x i16> addrspace(1)*
;?   %v15 = load <8 x i16>, <8 x i16> addrspace(1)* %v14, align 2
;?   store <8 x i16> %v15, <8 x i16> addrspace(3)* %v10, align 16
;?   %v21.22 = mul i64 %row, 2
;?   %v21.23 = getelementptr i8, i8 addrspace(1)* %in, i64 %v21.22
;?   %v21.24 = getelementptr i8, i8 addrspace(1)* %v21.23, i64 32768
;?   %v21.25 = bitcast i8 addrspace(1)* %v21.24 to i16 addrspace(1)*
;?   %v21.26 = load i16, i16 addrspace(1)* %v21.25, align 2
;?   %v21 = bitcast i16 %v21.26 to i16
;?   %v22.23 = mul i64 %row, 2
;?   %v22.24 = getelementptr i8, i8 addrspace(1)* %in, i64 %v22.23
;?   %v22.25 = getelementptr i8, i8 addrspace(1)* %v22.24, i64 36864
;?   %v22.26 = bitcast i8 addrspace(1)* %v22.25 to i16 addrspace(1)*
;?   %v22.27 = load i16, i16 addrspace(1)* %v22.26, align 2
;?   %v22 = bitcast i16 %v22.27 to i16
;?   %v33.34 = mul i64 %row, 8
;?   %v33.35 = getelementptr i8, i8 addrspace(1)* %in, i64 %v33.34
;?   %v33.36 = getelementptr i8, i8 addrspace(1)* %v33.35, i64 106496
;?   %v33.37 = bitcast i8 addrspace(1)* %v33.36 to i64 addrspace(1)*
;?   %v33.38 = load i64, i64 addrspace(1)* %v33.37, align 8
;?   %v33 = bitcast i64 %v33.38 to i64
;?   %v85.88 = mul i64 %row, 16
;?   %v85.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v85.88
;?   %v85.90 = getelementptr i8, i8 addrspace(1)* %v85.89, i64 45056
;?   %v85.91 = bitcast i8 addrspace(1)* %v85.90 to <8 x i16> addrspace(1)*
;?   %v85.92 = load <8 x i16>, <8 x i16> addrspace(1)* %v85.91, align 2
;?   %v85 = bitcast <8 x i16> %v85.92 to <8 x i16>
;?   %v86.88 = mul i64 %row, 8
;?   %v86.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86.88
;?   %v86.90 = getelementptr i8, i8 addrspace(1)* %v86.89, i64 114688
;?   %v86.91 = bitcast i8 addrspace(1)* %v86.90 to i64 addrspace(1)*
;?   %v86.92 = load i64, i64 addrspace(1)* %v86.91, align 8
;?   %v86 = bitcast i64 %v86.92 to i64
;?   %v87.88 = mul i64 %row, 2
;?   %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
;?   %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 53248
;?   %v87.91 = bitcast i8 addrspace(1)* %v87.90 to i16 addrspace(1)*
;?   %v87.92 = load i16, i16 addrspace(1)* %v87.91, align 2
;?   %v87 = bitcast i16 %v87.92 to i16
;?   %v88.89 = mul i64 %row, 8
;?   %v88.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.89
;?   %v88.91 = getelementptr i8, i8 addrspace(1)* %v88.90, i64 12288
;?   %v88.92 = bitcast i8 addrspace(1)* %v88.91 to <8 x i8> addrspace(1)*
;?   %v88.93 = load <8 x i8>, <8 x i8> addrspace(1)* %v88.92, align 1
;?   %v88 = bitcast <8 x i8> %v88.93 to <8 x i8>
;?   %v93.94 = mul i64 %row, 64
;?   %v93.95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v93.94
;?   %v93.96 = getelementptr i8, i8 addrspace(1)* %v93.95, i64 114688
;?   %v93.97 = bitcast i8 addrspace(1)* %v93.96 to <8 x i64> addrspace(1)*
;?   %v93.98 = load <8 x i64>, <8 x i64> addrspace(1)* %v93.97, align 8
;?   %v93 = bitcast <8 x i64> %v93.98 to <8 x i64>
;?   %v101.102 = mul i64 %row, 8
;?   %v101.103 = getelementptr i8, i8 addrspace(1)* %in, i64 %v101.102
;?   %v101.104 = getelementptr i8, i8 addrspace(1)* %v101.103, i64 118784
;?   %v101.105 = bitcast i8 addrspace(1)* %v101.104 to i64 addrspace(1)*
;?   %v101.106 = load i64, i64 addrspace(1)* %v101.105, align 8
;?   %v101 = bitcast i64 %v101.106 to i64
;?   %v118.119 = mul i64 %row, 64
;?   %v118.120 = getelementptr i8, i8 addrspace(1)* %in, i64 %v118.119
;?   %v118.121 = getelementptr i8, i8 addrspace(1)* %v118.120, i64 122880
;?   %v118.122 = bitcast i8 addrspace(1)* %v118.121 to <8 x i64> addrspace(1)*
;?   %v118.123 = load <8 x i64>, <8 x i64> addrspace(1)* %v118.122, align 8
;?   %v118 = bitcast <8 x i64> %v118.123 to <8 x i64>
;?   %v119.120 = mul i64 %row, 8
;?   %v119.121 = getelementptr i8, i8 addrspace(1)* %in, i64 %v119.120
;?   %v119.122 = getelementptr i8, i8 addrspace(1)* %v119.121, i64 126976
;?   %v119.123 = bitcast i8 addrspace(1)* %v119.122 to i64 addrspace(1)*
;?   %v119.124 = load i64, i64 addrspace(1)* %v119.123, align 8
;?   %v119 = bitcast i64 %v119.124 to i64
;?   %v120.121 = mul i64 %row, 8
;?   %v120.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v120.121
;?   %v120.123 = getelementptr i8, i8 addrspace(1)* %v120.122, i64 98304
;?   %v120.124 = bitcast i8 addrspace(1)* %v120.123 to i64 addrspace(1)*
;?   %v120.125 = load i64, i64 addrspace(1)* %v120.124, align 8
;?   %v120 = bitcast i64 %v120.125 to i64
;?   %v143.145 = mul i64 %row, 8
;?   %v143.146 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143.145
;?   %v143.147 = getelementptr i8, i8 addrspace(1)* %v143.146, i64 102400
;?   %v143.148 = bitcast i8 addrspace(1)* %v143.147 to i64 addrspace(1)*
;?   %v143.149 = load i64, i64 addrspace(1)* %v143.148, align 8
;?   %v143 = bitcast i64 %v143.149 to i64
;?   %v144.145 = mul i64 %row, 8
;?   %v144.146 = getelementptr i8, i8 addrspace(1)* %in, i64 %v144.145
;?   %v144.147 = getelementptr i8, i8 addrspace(1)* %v144.146, i64 106496
;?   %v144.148 = bitcast i8 addrspace(1)* %v144.147 to i64 addrspace(1)*
;?   %v144.149 = load i64, i64 addrspace(1)* %v144.148, align 8
;?   %v144 = bitcast i64 %v144.149 to i64
;?   %v145.146 = mul i64 %row, 1
;?   %v145.147 = getelementptr i8, i8 addrspace(1)* %in, i64 %v145.146
;?   %v145.148 = getelementptr i8, i8 addrspace(1)* %v145.147, i64 28672
;?   %v145.149 = bitcast i8 addrspace(1)* %v145.148 to i8 addrspace(1)*
;?   %v145.150 = load i8, i8 addrspace(1)* %v145.149, align 1
;?   %v145.151 = icmp sgt i8 %v145.150, 2
;?   %v145 = bitcast i1 %v145.151 to i1
;?   %v146 = shufflevector <8 x i64> %v93, <8 x i64> %v93, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
;?   %v147.148 = mul i64 %row, 8
;?   %v147.149 = getelementptr i8, i8 addrspace(1)* %in, i64 %v147.148
;?   %v147.150 = getelementptr i8, i8 addrspace(1)* %v147.149, i64 4096
;?   %v147.151 = bitcast i8 addrspace(1)* %v147.150 to <8 x i8> addrspace(1)*
;?   %v147.152 = load <8 x i8>, <8 x i8> addrspace(1)* %v147.151, align 1
;?   %v147.153 = icmp sgt <8 x i8> %v147.152, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v147 = bitcast <8 x i1> %v147.153 to <8 x i1>
;?   %v148.149 = mul i64 %row, 16
;?   %v148.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v148.149
;?   %v148.151 = getelementptr i8, i8 addrspace(1)* %v148.150, i64 40960
;?   %v148.152 = bitcast i8 addrspace(1)* %v148.151 to <8 x i16> addrspace(1)*
;?   %v148.153 = load <8 x i16>, <8 x i16> addrspace(1)* %v148.152, align 2
;?   %v148 = bitcast <8 x i16> %v148.153 to <8 x i16>
;?   %v149 = bitcast <8 x i64> %v146 to <32 x i16>
;?   %v184 = mul i64 %row, 64
;?   %v185 = getelementptr i8, i8 addrspace(1)* %out, i64 %v184
;?   %v186 = getelementptr i8, i8 addrspace(1)* %v185, i64 8192
;?   %v187 = bitcast i8 addrspace(1)* %v186 to <32 x i16> addrspace(1)*
;?   store <32 x i16> %v149, <32 x i16> addrspace(1)* %v187, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

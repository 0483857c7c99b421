; dg2: %v175: element 0 is 2, not -27134
; rows: 16
; result: 16 i32 a cell
; result: 16 i16 a cell
; result: 8 i64 %v175
declare i64 @_Z13get_global_idj(i32)
declare <16 x i16> @llvm.bswap.v16i16(<16 x i16>)
declare <16 x i16> @llvm.masked.gather.v16i16.v16p1i16(<16 x i16 addrspace(1)*>, i32, <16 x i1>, <16 x i16>)
declare <16 x i16> @llvm.masked.load.v16i16.p1v16i16(<16 x i16> addrspace(1)*, i32, <16 x i1>, <16 x i16>)
declare <16 x i32> @llvm.masked.gather.v16i32.v16p1i32(<16 x i32 addrspace(1)*>, i32, <16 x i1>, <16 x i32>)
declare <6 x i64> @llvm.masked.gather.v6i64.v6p1i64(<6 x i64 addrspace(1)*>, i32, <6 x i1>, <6 x i64>)
declare i16 @llvm.vector.reduce.and.v6i16(<6 x i16>)
declare i16 @llvm.vector.reduce.or.v16i16(<16 x i16>)
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.vector.reduce.smax.v6i64(<6 x i64>)
define internal {<6 x i16>, <16 x i16>} @helper20(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i32, <6 x i16>}* byval({i32, <6 x i16>}) %given)  {
entry:
  %v21 = load {i32, <6 x i16>}, {i32, <6 x i16>}* %given
  store {i32, <6 x i16>} zeroinitializer, {i32, <6 x i16>}* %given
  %v22 = extractvalue {i32, <6 x i16>} %v21, 0
  %v23 = extractvalue {i32, <6 x i16>} %v21, 1
  %v49.50 = mul i64 %row, 32
  %v49.51 = getelementptr i8, i8 addrspace(1)* %in, i64 %v49.50
  %v49.52 = getelementptr i8, i8 addrspace(1)* %v49.51, i64 40960
  %v49.53 = bitcast i8 addrspace(1)* %v49.52 to <16 x i16> addrspace(1)*
  %v49.54 = load <16 x i16>, <16 x i16> addrspace(1)* %v49.53, align 2
  %v49 = bitcast <16 x i16> %v49.54 to <16 x i16>
  %v50.51 = mul i64 %row, 12
  %v50.52 = getelementptr i8, i8 addrspace(1)* %in, i64 %v50.51
  %v50.53 = getelementptr i8, i8 addrspace(1)* %v50.52, i64 45056
  %v50.54 = bitcast i8 addrspace(1)* %v50.53 to <6 x i16> addrspace(1)*
  %v50.55 = load <6 x i16>, <6 x i16> addrspace(1)* %v50.54, align 2
  %v50 = bitcast <6 x i16> %v50.55 to <6 x i16>
  %v56.57 = mul i64 %row, 12
  %v56.58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56.57
  %v56.59 = getelementptr i8, i8 addrspace(1)* %v56.58, i64 81920
  %v56.60 = bitcast i8 addrspace(1)* %v56.59 to <3 x i32> addrspace(1)*
  %v56.61 = load <3 x i32>, <3 x i32> addrspace(1)* %v56.60, align 4
  %v56 = bitcast <3 x i32> %v56.61 to <3 x i32>
  %v57.58 = mul i64 %row, 2
  %v57.59 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57.58
  %v57.60 = getelementptr i8, i8 addrspace(1)* %v57.59, i64 53248
  %v57.61 = bitcast i8 addrspace(1)* %v57.60 to i16 addrspace(1)*
  %v57.62 = load i16, i16 addrspace(1)* %v57.61, align 2
  %v57 = bitcast i16 %v57.62 to i16
  %v58 = insertvalue {<6 x i16>, <16 x i16>} undef, <6 x i16> %v23, 0
  %v59 = insertvalue {<6 x i16>, <16 x i16>} %v58, <16 x i16> %v49, 1
  ret {<6 x i16>, <16 x i16>} %v59
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i32> addrspace(1)*
  %v5 = mul i64 %row, 32
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
  %v14.15 = mul i64 %row, 12
  %v14.16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.15
  %v14.17 = getelementptr i8, i8 addrspace(1)* %v14.16, i64 32768
  %v14.18 = bitcast i8 addrspace(1)* %v14.17 to <6 x i16> addrspace(1)*
  %v14.19 = load <6 x i16>, <6 x i16> addrspace(1)* %v14.18, align 2
  %v14 = bitcast <6 x i16> %v14.19 to <6 x i16>
  %v64.69 = mul i64 %row, 12
  %v64.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v64.69
  %v64.71 = getelementptr i8, i8 addrspace(1)* %v64.70, i64 36864
  %v64.72 = bitcast i8 addrspace(1)* %v64.71 to <6 x i16> addrspace(1)*
  %v64.73 = load <6 x i16>, <6 x i16> addrspace(1)* %v64.72, align 2
  %v64 = bitcast <6 x i16> %v64.73 to <6 x i16>
  %v65.69 = mul i64 %row, 32
  %v65.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65.69
  %v65.71 = getelementptr i8, i8 addrspace(1)* %v65.70, i64 40960
  %v65.72 = bitcast i8 addrspace(1)* %v65.71 to <16 x i16> addrspace(1)*
  %v65.73 = load <16 x i16>, <16 x i16> addrspace(1)* %v65.72, align 2
  %v65 = bitcast <16 x i16> %v65.73 to <16 x i16>
  %v67.69 = mul i64 %row, 4
  %v67.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.69
  %v67.71 = getelementptr i8, i8 addrspace(1)* %v67.70, i64 77824
  %v67.72 = bitcast i8 addrspace(1)* %v67.71 to i32 addrspace(1)*
  %v67.73 = load i32, i32 addrspace(1)* %v67.72, align 4
  %v67 = bitcast i32 %v67.73 to i32
  %v69.70 = mul i64 %row, 2
  %v69.71 = getelementptr i8, i8 addrspace(1)* %in, i64 %v69.70
  %v69.72 = getelementptr i8, i8 addrspace(1)* %v69.71, i64 57344
  %v69.73 = bitcast i8 addrspace(1)* %v69.72 to i16 addrspace(1)*
  %v69.74 = load i16, i16 addrspace(1)* %v69.73, align 2
  %v69 = bitcast i16 %v69.74 to i16
  %v80.81 = mul i64 %row, 32
  %v80.82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80.81
  %v80.83 = getelementptr i8, i8 addrspace(1)* %v80.82, i64 61440
  %v80.84 = bitcast i8 addrspace(1)* %v80.83 to <16 x i16> addrspace(1)*
  %v80.85 = load <16 x i16>, <16 x i16> addrspace(1)* %v80.84, align 2
  %v80 = bitcast <16 x i16> %v80.85 to <16 x i16>
  %v87.88 = mul i64 %row, 32
  %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
  %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 32768
  %v87.91 = bitcast i8 addrspace(1)* %v87.90 to <16 x i16> addrspace(1)*
  %v87.92 = load <16 x i16>, <16 x i16> addrspace(1)* %v87.91, align 2
  %v87 = bitcast <16 x i16> %v87.92 to <16 x i16>
  %v88.89 = mul i64 %row, 32
  %v88.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.89
  %v88.91 = getelementptr i8, i8 addrspace(1)* %v88.90, i64 36864
  %v88.92 = bitcast i8 addrspace(1)* %v88.91 to <16 x i16> addrspace(1)*
  %v88.93 = load <16 x i16>, <16 x i16> addrspace(1)* %v88.92, align 2
  %v88 = bitcast <16 x i16> %v88.93 to <16 x i16>
  %v89 = call <16 x i16> @llvm.bswap.v16i16(<16 x i16> %v88)
  %v90.91 = mul i64 %row, 2
  %v90.92 = getelementptr i8, i8 addrspace(1)* %in, i64 %v90.91
  %v90.93 = getelementptr i8, i8 addrspace(1)* %v90.92, i64 45056
  %v90.94 = bitcast i8 addrspace(1)* %v90.93 to i16 addrspace(1)*
  %v90.95 = load i16, i16 addrspace(1)* %v90.94, align 2
  %v90 = bitcast i16 %v90.95 to i16
  %v91.92 = mul i64 %row, 2
  %v91.93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91.92
  %v91.94 = getelementptr i8, i8 addrspace(1)* %v91.93, i64 49152
  %v91.95 = bitcast i8 addrspace(1)* %v91.94 to i16 addrspace(1)*
  %v91.96 = load i16, i16 addrspace(1)* %v91.95, align 2
  %v91 = bitcast i16 %v91.96 to i16
  %v111.112 = mul i64 %row, 32
  %v111.113 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.112
  %v111.114 = getelementptr i8, i8 addrspace(1)* %v111.113, i64 53248
  %v111.115 = bitcast i8 addrspace(1)* %v111.114 to <16 x i16> addrspace(1)*
  %v111.116 = load <16 x i16>, <16 x i16> addrspace(1)* %v111.115, align 2
  %v111 = bitcast <16 x i16> %v111.116 to <16 x i16>
  %v112.113 = mul i64 %row, 32
  %v112.114 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112.113
  %v112.115 = getelementptr i8, i8 addrspace(1)* %v112.114, i64 57344
  %v112.116 = bitcast i8 addrspace(1)* %v112.115 to <16 x i16> addrspace(1)*
  %v112.117 = load <16 x i16>, <16 x i16> addrspace(1)* %v112.116, align 2
  %v112 = bitcast <16 x i16> %v112.117 to <16 x i16>
  %v123.124 = mul i64 %row, 32
  %v123.125 = getelementptr i8, i8 addrspace(1)* %in, i64 %v123.124
  %v123.126 = getelementptr i8, i8 addrspace(1)* %v123.125, i64 61440
  %v123.127 = bitcast i8 addrspace(1)* %v123.126 to <16 x i16> addrspace(1)*
  %v123.128 = load <16 x i16>, <16 x i16> addrspace(1)* %v123.127, align 2
  %v123 = bitcast <16 x i16> %v123.128 to <16 x i16>
  %v143.144 = mul i64 %row, 64
  %v143.145 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143.144
  %v143.146 = getelementptr i8, i8 addrspace(1)* %v143.145, i64 65536
  %v143.147 = bitcast i8 addrspace(1)* %v143.146 to <16 x i32> addrspace(1)*
  %v143.148 = load <16 x i32>, <16 x i32> addrspace(1)* %v143.147, align 4
  %v143 = bitcast <16 x i32> %v143.148 to <16 x i32>
  %v144 = sext <16 x i16> %v89 to <16 x i64>
  %v147.148 = mul i64 %row, 8
  %v147.149 = getelementptr i8, i8 addrspace(1)* %in, i64 %v147.148
  %v147.150 = getelementptr i8, i8 addrspace(1)* %v147.149, i64 106496
  %v147.151 = bitcast i8 addrspace(1)* %v147.150 to i64 addrspace(1)*
  %v147.152 = load i64, i64 addrspace(1)* %v147.151, align 8
  %v147 = bitcast i64 %v147.152 to i64
  %v153.154 = mul i64 %row, 8
  %v153.155 = getelementptr i8, i8 addrspace(1)* %in, i64 %v153.154
  %v153.156 = getelementptr i8, i8 addrspace(1)* %v153.155, i64 110592
  %v153.157 = bitcast i8 addrspace(1)* %v153.156 to i64 addrspace(1)*
  %v153.158 = load i64, i64 addrspace(1)* %v153.157, align 8
  %v153 = bitcast i64 %v153.158 to i64
  %v174.175 = mul i64 %row, 48
  %v174.176 = getelementptr i8, i8 addrspace(1)* %in, i64 %v174.175
  %v174.177 = getelementptr i8, i8 addrspace(1)* %v174.176, i64 114688
  %v174.178 = bitcast i8 addrspace(1)* %v174.177 to <6 x i64> addrspace(1)*
  %v174.179 = load <6 x i64>, <6 x i64> addrspace(1)* %v174.178, align 8
  %v174 = bitcast <6 x i64> %v174.179 to <6 x i64>
  %v175 = shufflevector <16 x i64> %v144, <16 x i64> %v144, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v176.177 = mul i64 %row, 8
  %v176.178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v176.177
  %v176.179 = getelementptr i8, i8 addrspace(1)* %v176.178, i64 122880
  %v176.180 = bitcast i8 addrspace(1)* %v176.179 to i64 addrspace(1)*
  %v176.181 = load i64, i64 addrspace(1)* %v176.180, align 8
  %v176 = bitcast i64 %v176.181 to i64
  %v205 = mul i64 %row, 64
  %v206 = getelementptr i8, i8 addrspace(1)* %out, i64 %v205
  %v207 = getelementptr i8, i8 addrspace(1)* %v206, i64 8192
  %v208 = bitcast i8 addrspace(1)* %v207 to <8 x i64> addrspace(1)*
  store <8 x i64> %v175, <8 x i64> addrspace(1)* %v208, align 8
  ret void
}

;? ; rows: 16
;? ; result: 16 i32 a cell
;? ; result: 16 i16 a cell
;? ; result: 8 i64 %v175
;? declare i64 @_Z13get_global_idj(i32)
;? declare <16 x i16> @llvm.bswap.v16i16(<16 x i16>)
;? declare <16 x i16> @llvm.masked.gather.v16i16.v16p1i16(<16 x i16 addrspace(1)*>, i32, <16 x i1>, <16 x i16>)
;? declare <16 x i16> @llvm.masked.load.v16i16.p1v16i16(<16 x i16> addrspace(1)*, i32, <16 x i1>, <16 x i16>)
;? declare <16 x i32> @llvm.masked.gather.v16i32.v16p1i32(<16 x i32 addrspace(1)*>, i32, <16 x i1>, <16 x i32>)
;? declare <6 x i64> @llvm.masked.gather.v6i64.v6p1i64(<6 x i64 addrspace(1)*>, i32, <6 x i1>, <6 x i64>)
;? declare i16 @llvm.vector.reduce.and.v6i16(<6 x i16>)
;? declare i16 @llvm.vector.reduce.or.v16i16(<16 x i16>)
;? declare i64 @llvm.umin.i64(i64, i64)
;? declare i64 @llvm.vector.reduce.smax.v6i64(<6 x i64>)
;? define internal {<6 x i16>, <16 x i16>} @helper20(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i32, <6 x i16>}* byval({i32, <6 x i16>}) %given)  {
;? entry:
;?   %v21 = load {i32, <6 x i16>}, {i32, <6 x i16>}* %given
;?   store {i32, <6 x i16>} zeroinitializer, {i32, <6 x i16>}* %given
;?   %v22 = extractvalue {i32, <6 x i16>} %v21, 0
;?   %v23 = extractvalue {i32, <6 x i16>} %v21, 1
;?   %v49.50 = mul i64 %row, 32
;?   %v49.51 = getelementptr i8, i8 addrspace(1)* %in, i64 %v49.50
;?   %v49.52 = getelementptr i8, i8 addrspace(1)* %v49.51, i64 40960
;?   %v49.53 = bitcast i8 addrspace(1)* %v49.52 to <16 x i16> addrspace(1)*
;?   %v49.54 = load <16 x i16>, <16 x i16> addrspace(1)* %v49.53, align 2
;?   %v49 = bitcast <16 x i16> %v49.54 to <16 x i16>
;?   %v50.51 = mul i64 %row, 12
;?   %v50.52 = getelementptr i8, i8 addrspace(1)* %in, i64 %v50.51
;?   %v50.53 = getelementptr i8, i8 addrspace(1)* %v50.52, i64 45056
;?   %v50.54 = bitcast i8 addrspace(1)* %v50.53 to <6 x i16> addrspace(1)*
;?   %v50.55 = load <6 x i16>, <6 x i16> addrspace(1)* %v50.54, align 2
;?   %v50 = bitcast <6 x i16> %v50.55 to <6 x i16>
;?   %v56.57 = mul i64 %row, 12
;?   %v56.58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56.57
;?   %v56.59 = getelementptr i8, i8 addrspace(1)* %v56.58, i64 81920
;?   %v56.60 = bitcast i8 addrspace(1)* %v56.59 to <3 x i32> addrspace(1)*
;?   %v56.61 = load <3 x i32>, <3 x i32> addrspace(1)* %v56.60, align 4
;?   %v56 = bitcast <3 x i32> %v56.61 to <3 x i32>
;?   %v57.58 = mul i64 %row, 2
;?   %v57.59 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57.58
;?   %v57.60 = getelementptr i8, i8 addrspace(1)* %v57.59, i64 53248
;?   %v57.61 = bitcast i8 addrspace(1)* %v57.60 to i16 addrspace(1)*
;?   %v57.62 = load i16, i16 addrspace(1)* %v57.61, align 2
;?   %v57 = bitcast i16 %v57.62 to i16
;?   %v58 = insertvalue {<6 x i16>, <16 x i16>} undef, <6 x i16> %v23, 0
;?   %v59 = insertvalue {<6 x i16>, <16 x i16>} %v58, <16 x i16> %v49, 1
;?   ret {<6 x i16>, <16 x i16>} %v59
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
;?   %v1 = mul i64 %row, 64
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i32> addrspace(1)*
;?   %v5 = mul i64 %row, 32
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
;?   %v14.15 = mul i64 %row, 12
;?   %v14.16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.15
;?   %v14.17 = getelementptr i8, i8 addrspace(1)* %v14.16, i64 32768
;?   %v14.18 = bitcast i8 addrspace(1)* %v14.17 to <6 x i16> addrspace(1)*
;?   %v14.19 = load <6 x i16>, <6 x i16> addrspace(1)* %v14.18, align 2
;?   %v14 = bitcast <6 x i16> %v14.19 to <6 x i16>
;?   %v64.69 = mul i64 %row, 12
;?   %v64.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v64.69
;?   %v64.71 = getelementptr i8, i8 addrspace(1)* %v64.70, i64 36864
;?   %v64.72 = bitcast i8 addrspace(1)* %v64.71 to <6 x i16> addrspace(1)*
;?   %v64.73 = load <6 x i16>, <6 x i16> addrspace(1)* %v64.72, align 2
;?   %v64 = bitcast <6 x i16> %v64.73 to <6 x i16>
;?   %v65.69 = mul i64 %row, 32
;?   %v65.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65.69
;?   %v65.71 = getelementptr i8, i8 addrspace(1)* %v65.70, i64 40960
;?   %v65.72 = bitcast i8 addrspace(1)* %v65.71 to <16 x i16> addrspace(1)*
;?   %v65.73 = load <16 x i16>, <16 x i16> addrspace(1)* %v65.72, align 2
;?   %v65 = bitcast <16 x i16> %v65.73 to <16 x i16>
;?   %v67.69 = mul i64 %row, 4
;?   %v67.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.69
;?   %v67.71 = getelementptr i8, i8 addrspace(1)* %v67.70, i64 77824
;?   %v67.72 = bitcast i8 addrspace(1)* %v67.71 to i32 addrspace(1)*
;?   %v67.73 = load i32, i32 addrspace(1)* %v67.72, align 4
;?   %v67 = bitcast i32 %v67.73 to i32
;?   %v69.70 = mul i64 %row, 2
;?   %v69.71 = getelementptr i8, i8 addrspace(1)* %in, i64 %v69.70
;?   %v69.72 = getelementptr i8, i8 addrspace(1)* %v69.71, i64 57344
;?   %v69.73 = bitcast i8 addrspace(1)* %v69.72 to i16 addrspace(1)*
;?   %v69.74 = load i16, i16 addrspace(1)* %v69.73, align 2
;?   %v69 = bitcast i16 %v69.74 to i16
;?   %v80.81 = mul i64 %row, 32
;?   %v80.82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80.81
;?   %v80.83 = getelementptr i8, i8 addrspace(1)* %v80.82, i64 61440
;?   %v80.84 = bitcast i8 addrspace(1)* %v80.83 to <16 x i16> addrspace(1)*
;?   %v80.85 = load <16 x i16>, <16 x i16> addrspace(1)* %v80.84, align 2
;?   %v80 = bitcast <16 x i16> %v80.85 to <16 x i16>
;?   %v87.88 = mul i64 %row, 32
;?   %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
;?   %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 32768
;?   %v87.91 = bitcast i8 addrspace(1)* %v87.90 to <16 x i16> addrspace(1)*
;?   %v87.92 = load <16 x i16>, <16 x i16> addrspace(1)* %v87.91, align 2
;?   %v87 = bitcast <16 x i16> %v87.92 to <16 x i16>
;?   %v88.89 = mul i64 %row, 32
;?   %v88.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.89
;?   %v88.91 = getelementptr i8, i8 addrspace(1)* %v88.90, i64 36864
;?   %v88.92 = bitcast i8 addrspace(1)* %v88.91 to <16 x i16> addrspace(1)*
;?   %v88.93 = load <16 x i16>, <16 x i16> addrspace(1)* %v88.92, align 2
;?   %v88 = bitcast <16 x i16> %v88.93 to <16 x i16>
;?   %v89 = call <16 x i16> @llvm.bswap.v16i16(<16 x i16> %v88)
;?   %v90.91 = mul i64 %row, 2
;?   %v90.92 = getelementptr i8, i8 addrspace(1)* %in, i64 %v90.91
;?   %v90.93 = getelementptr i8, i8 addrspace(1)* %v90.92, i64 45056
;?   %v90.94 = bitcast i8 addrspace(1)* %v90.93 to i16 addrspace(1)*
;?   %v90.95 = load i16, i16 addrspace(1)* %v90.94, align 2
;?   %v90 = bitcast i16 %v90.95 to i16
;?   %v91.92 = mul i64 %row, 2
;?   %v91.93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91.92
;?   %v91.94 = getelementptr i8, i8 addrspace(1)* %v91.93, i64 49152
;?   %v91.95 = bitcast i8 addrspace(1)* %v91.94 to i16 addrspace(1)*
;?   %v91.96 = load i16, i16 addrspace(1)* %v91.95, align 2
;?   %v91 = bitcast i16 %v91.96 to i16
;?   %v111.112 = mul i64 %row, 32
;?   %v111.113 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.112
;?   %v111.114 = getelementptr i8, i8 addrspace(1)* %v111.113, i64 53248
;?   %v111.115 = bitcast i8 addrspace(1)* %v111.114 to <16 x i16> addrspace(1)*
;?   %v111.116 = load <16 x i16>, <16 x i16> addrspace(1)* %v111.115, align 2
;?   %v111 = bitcast <16 x i16> %v111.116 to <16 x i16>
;?   %v112.113 = mul i64 %row, 32
;?   %v112.114 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112.113
;?   %v112.115 = getelementptr i8, i8 addrspace(1)* %v112.114, i64 57344
;?   %v112.116 = bitcast i8 addrspace(1)* %v112.115 to <16 x i16> addrspace(1)*
;?   %v112.117 = load <16 x i16>, <16 x i16> addrspace(1)* %v112.116, align 2
;?   %v112 = bitcast <16 x i16> %v112.117 to <16 x i16>
;?   %v123.124 = mul i64 %row, 32
;?   %v123.125 = getelementptr i8, i8 addrspace(1)* %in, i64 %v123.124
;?   %v123.126 = getelementptr i8, i8 addrspace(1)* %v123.125, i64 61440
;?   %v123.127 = bitcast i8 addrspace(1)* %v123.126 to <16 x i16> addrspace(1)*
;?   %v123.128 = load <16 x i16>, <16 x i16> addrspace(1)* %v123.127, align 2
;?   %v123 = bitcast <16 x i16> %v123.128 to <16 x i16>
;?   %v143.144 = mul i64 %row, 64
;?   %v143.145 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143.144
;?   %v143.146 = getelementptr i8, i8 addrspace(1)* %v143.145, i64 65536
;?   %v143.147 = bitcast i8 addrspace(1)* %v143.146 to <16 x i32> addrspace(1)*
;?   %v143.148 = load <16 x i32>, <16 x i32> addrspace(1)* %v143.147, align 4
;?   %v143 = bitcast <16 x i32> %v143.148 to <16 x i32>
;?   %v144 = sext <16 x i16> %v89 to <16 x i64>
;?   %v147.148 = mul i64 %row, 8
;?   %v147.149 = getelementptr i8, i8 addrspace(1)* %in, i64 %v147.148
;?   %v147.150 = getelementptr i8, i8 addrspace(1)* %v147.149, i64 106496
;?   %v147.151 = bitcast i8 addrspace(1)* %v147.150 to i64 addrspace(1)*
;?   %v147.152 = load i64, i64 addrspace(1)* %v147.151, align 8
;?   %v147 = bitcast i64 %v147.152 to i64
;?   %v153.154 = mul i64 %row, 8
;?   %v153.155 = getelementptr i8, i8 addrspace(1)* %in, i64 %v153.154
;?   %v153.156 = getelementptr i8, i8 addrspace(1)* %v153.155, i64 110592
;?   %v153.157 = bitcast i8 addrspace(1)* %v153.156 to i64 addrspace(1)*
;?   %v153.158 = load i64, i64 addrspace(1)* %v153.157, align 8
;?   %v153 = bitcast i64 %v153.158 to i64
;?   %v174.175 = mul i64 %row, 48
;?   %v174.176 = getelementptr i8, i8 addrspace(1)* %in, i64 %v174.175
;?   %v174.177 = getelementptr i8, i8 addrspace(1)* %v174.176, i64 114688
;?   %v174.178 = bitcast i8 addrspace(1)* %v174.177 to <6 x i64> addrspace(1)*
;?   %v174.179 = load <6 x i64>, <6 x i64> addrspace(1)* %v174.178, align 8
;?   %v174 = bitcast <6 x i64> %v174.179 to <6 x i64>
;?   %v175 = shufflevector <16 x i64> %v144, <16 x i64> %v144, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
;?   %v176.177 = mul i64 %row, 8
;?   %v176.178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v176.177
;?   %v176.179 = getelementptr i8, i8 addrspace(1)* %v176.178, i64 122880
;?   %v176.180 = bitcast i8 addrspace(1)* %v176.179 to i64 addrspace(1)*
;?   %v176.181 = load i64, i64 addrspace(1)* %v176.180, align 8
;?   %v176 = bitcast i64 %v176.181 to i64
;?   %v205 = mul i64 %row, 64
;?   %v206 = getelementptr i8, i8 addrspace(1)* %out, i64 %v205
;?   %v207 = getelementptr i8, i8 addrspace(1)* %v206, i64 8192
;?   %v208 = bitcast i8 addrspace(1)* %v207 to <8 x i64> addrspace(1)*
;?   store <8 x i64> %v175, <8 x i64> addrspace(1)* %v208, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

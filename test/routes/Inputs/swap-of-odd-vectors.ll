; dg2: %v154: element 18 is 5, not 319
; rows: 16
; result: 7 i64 a cell
; result: 4 i64 a cell
; result: 7 i64 %v144
; result: 7 i64 %v145
declare i64 @_Z13get_global_idj(i32)
@local152 = internal addrspace(3) global [16 x [2 x <4 x i64>]] undef
@variable36 = internal global [16 x <4 x float>] [<4 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000>, <4 x float> <float 0x41E0000000000000, float 0x4008000000000000, float 0x7FF0000000000000, float 0x43E158E460000000>, <4 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000>, <4 x float> <float 0x4044800000000000, float 0x3FF0000020000000, float 0x3FF0000020000000, float 0x41E0000000000000>, <4 x float> <float 0x4008000000000000, float 0x0000000000000000, float 0x47EFFFFFE0000000, float 0x41E0000000000000>, <4 x float> <float 0x4004000000000000, float 0x3FB99999A0000000, float 0x7FF0000000000000, float 0x7FF8000000000000>, <4 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000>, <4 x float> <float 0x41E0000000000000, float 0x41E0000000000000, float 0x41E0000000000000, float 0x41E0000000000000>, <4 x float> <float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000>, <4 x float> <float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000>, <4 x float> <float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xB7E0000000000000>, <4 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000>, <4 x float> <float 0x3FF0000000000000, float 0x41E0000000000000, float 0xFFF0000000000000, float 0x4044800000000000>, <4 x float> <float 0x4044800000000000, float 0x4044800000000000, float 0x4044800000000000, float 0x4044800000000000>, <4 x float> <float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000>, <4 x float> <float 0x0000000000000000, float 0x3FB99999A0000000, float 0x3FC99999A0000000, float 0x3FD3333340000000>]
@variable44 = internal global [16 x i64] [i64 -5, i64 1, i64 9223372036854775807, i64 2, i64 0, i64 -7046029254386353131, i64 255, i64 -9223372036854775808, i64 4611686018427387904, i64 0, i64 0, i64 0, i64 0, i64 -128, i64 2147483648, i64 2]
declare <4 x i64> @llvm.smax.v4i64(<4 x i64>, <4 x i64>)
declare i64 @llvm.vector.reduce.smin.v7i64(<7 x i64>)
declare void @llvm.masked.scatter.v7i64.v7p1i64(<7 x i64>, <7 x i64 addrspace(1)*>, i32, <7 x i1>)
define internal {i8, <7 x i64>} @helper94(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<4 x i64>, <7 x i64>} %given)  {
entry:
  %v95 = extractvalue {<4 x i64>, <7 x i64>} %given, 0
  %v96 = extractvalue {<4 x i64>, <7 x i64>} %given, 1
  %v97.98 = mul i64 %row, 32
  %v97.99 = getelementptr i8, i8 addrspace(1)* %in, i64 %v97.98
  %v97.100 = getelementptr i8, i8 addrspace(1)* %v97.99, i64 118784
  %v97.101 = bitcast i8 addrspace(1)* %v97.100 to <4 x i64> addrspace(1)*
  %v97.102 = load <4 x i64>, <4 x i64> addrspace(1)* %v97.101, align 8
  %v97 = bitcast <4 x i64> %v97.102 to <4 x i64>
  %v98.99 = mul i64 %row, 32
  %v98.100 = getelementptr i8, i8 addrspace(1)* %in, i64 %v98.99
  %v98.101 = getelementptr i8, i8 addrspace(1)* %v98.100, i64 122880
  %v98.102 = bitcast i8 addrspace(1)* %v98.101 to <4 x i64> addrspace(1)*
  %v98.103 = load <4 x i64>, <4 x i64> addrspace(1)* %v98.102, align 8
  %v98 = bitcast <4 x i64> %v98.103 to <4 x i64>
  %v99 = mul i64 %row, 1
  %v100 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99
  %v101 = getelementptr i8, i8 addrspace(1)* %v100, i64 236
  %v102 = bitcast i8 addrspace(1)* %v101 to i8 addrspace(1)*
  %v103 = load i8, i8 addrspace(1)* %v102, align 1
  %v104 = insertvalue {i8, <7 x i64>} undef, i8 %v103, 0
  %v105 = insertvalue {i8, <7 x i64>} %v104, <7 x i64> %v96, 1
  ret {i8, <7 x i64>} %v105
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 56
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <7 x i64> addrspace(1)*
  %v5 = mul i64 %row, 32
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <4 x i64> addrspace(1)*
  %v19.20 = mul i64 %row, 56
  %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
  %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 98304
  %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <7 x i64> addrspace(1)*
  %v19.24 = load <7 x i64>, <7 x i64> addrspace(1)* %v19.23, align 8
  %v19 = bitcast <7 x i64> %v19.24 to <7 x i64>
  %v52.53 = mul i64 %row, 56
  %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
  %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 106496
  %v52.56 = bitcast i8 addrspace(1)* %v52.55 to <7 x i64> addrspace(1)*
  %v52.57 = load <7 x i64>, <7 x i64> addrspace(1)* %v52.56, align 8
  %v52 = bitcast <7 x i64> %v52.57 to <7 x i64>
  %v53.54 = mul i64 %row, 56
  %v53.55 = getelementptr i8, i8 addrspace(1)* %in, i64 %v53.54
  %v53.56 = getelementptr i8, i8 addrspace(1)* %v53.55, i64 118784
  %v53.57 = bitcast i8 addrspace(1)* %v53.56 to <7 x i64> addrspace(1)*
  %v53.58 = load <7 x i64>, <7 x i64> addrspace(1)* %v53.57, align 8
  %v53 = bitcast <7 x i64> %v53.58 to <7 x i64>
  %v60.61 = mul i64 %row, 56
  %v60.62 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.61
  %v60.63 = getelementptr i8, i8 addrspace(1)* %v60.62, i64 122880
  %v60.64 = bitcast i8 addrspace(1)* %v60.63 to <7 x i64> addrspace(1)*
  %v60.65 = load <7 x i64>, <7 x i64> addrspace(1)* %v60.64, align 8
  %v60 = bitcast <7 x i64> %v60.65 to <7 x i64>
  %v71.72 = mul i64 %row, 32
  %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
  %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 126976
  %v71.75 = bitcast i8 addrspace(1)* %v71.74 to <4 x i64> addrspace(1)*
  %v71.76 = load <4 x i64>, <4 x i64> addrspace(1)* %v71.75, align 8
  %v71 = bitcast <4 x i64> %v71.76 to <4 x i64>
  %v72.73 = mul i64 %row, 8
  %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
  %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 98304
  %v72.76 = bitcast i8 addrspace(1)* %v72.75 to i64 addrspace(1)*
  %v72.77 = load i64, i64 addrspace(1)* %v72.76, align 8
  %v72 = bitcast i64 %v72.77 to i64
  %v78.79 = mul i64 %row, 8
  %v78.80 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.79
  %v78.81 = getelementptr i8, i8 addrspace(1)* %v78.80, i64 102400
  %v78.82 = bitcast i8 addrspace(1)* %v78.81 to i64 addrspace(1)*
  %v78.83 = load i64, i64 addrspace(1)* %v78.82, align 8
  %v78 = bitcast i64 %v78.83 to i64
  %v79.80 = mul i64 %row, 56
  %v79.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.80
  %v79.82 = getelementptr i8, i8 addrspace(1)* %v79.81, i64 106496
  %v79.83 = bitcast i8 addrspace(1)* %v79.82 to <7 x i64> addrspace(1)*
  %v79.84 = load <7 x i64>, <7 x i64> addrspace(1)* %v79.83, align 8
  %v79 = bitcast <7 x i64> %v79.84 to <7 x i64>
  %v80 = urem i64 %v72, 5
  %v81 = trunc i64 %v80 to i8
  br label %head82
head82:
  %round85 = phi i8 [0, %entry], [%v141, %latch83]
  %carried86 = phi i64 [%v72, %entry], [%carried86, %latch83]
  %carried87 = phi <7 x i64> [%v79, %entry], [%v130, %latch83]
  %carried88 = phi <7 x i64> [%v79, %entry], [%v116, %latch83]
  %v109.111 = mul i64 %row, 1
  %v109.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.111
  %v109.113 = getelementptr i8, i8 addrspace(1)* %v109.112, i64 16384
  %v109.114 = bitcast i8 addrspace(1)* %v109.113 to i8 addrspace(1)*
  %v109.115 = load i8, i8 addrspace(1)* %v109.114, align 1
  %v109 = bitcast i8 %v109.115 to i8
  %v110.111 = mul i64 %row, 56
  %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
  %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 118784
  %v110.114 = bitcast i8 addrspace(1)* %v110.113 to <7 x i64> addrspace(1)*
  %v110.115 = load <7 x i64>, <7 x i64> addrspace(1)* %v110.114, align 8
  %v110 = bitcast <7 x i64> %v110.115 to <7 x i64>
  %v111 = mul i64 %row, 56
  %v112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111
  %v113 = getelementptr i8, i8 addrspace(1)* %v112, i64 110632
  %v114 = bitcast i8 addrspace(1)* %v113 to <7 x i64> addrspace(1)*
  %v115 = load <7 x i64>, <7 x i64> addrspace(1)* %v114, align 8
  %v116 = or <7 x i64> %carried87, %v115
  %v122.123 = mul i64 %row, 28
  %v122.124 = getelementptr i8, i8 addrspace(1)* %in, i64 %v122.123
  %v122.125 = getelementptr i8, i8 addrspace(1)* %v122.124, i64 163840
  %v122.126 = bitcast i8 addrspace(1)* %v122.125 to <7 x float> addrspace(1)*
  %v122.127 = load <7 x float>, <7 x float> addrspace(1)* %v122.126, align 4
  %v122 = bitcast <7 x float> %v122.127 to <7 x float>
  %v123 = icmp eq <7 x i64> %carried87, <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>
  %v124 = icmp eq <7 x i64> %v116, <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>
  %v125 = icmp eq <7 x i64> %carried87, <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>
  %v126 = and <7 x i1> %v124, %v125
  %v127 = or <7 x i1> %v123, %v126
  %v128 = select <7 x i1> %v127, <7 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <7 x i64> %v116
  %v129 = select <7 x i1> %v127, <7 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <7 x i64> %carried87
  %v130 = sdiv <7 x i64> %v128, %v129
  %v131 = mul i64 %row, 1
  %v132 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131
  %v133 = getelementptr i8, i8 addrspace(1)* %v132, i64 28905
  %v134 = bitcast i8 addrspace(1)* %v133 to i8 addrspace(1)*
  %v135 = load i8, i8 addrspace(1)* %v134, align 1
  %v136 = icmp sgt i8 %v135, 2
  br i1 %v136, label %exit84, label %latch83
latch83:
  %v138.139 = mul i64 %row, 32
  %v138.140 = getelementptr i8, i8 addrspace(1)* %in, i64 %v138.139
  %v138.141 = getelementptr i8, i8 addrspace(1)* %v138.140, i64 106496
  %v138.142 = bitcast i8 addrspace(1)* %v138.141 to <4 x i64> addrspace(1)*
  %v138.143 = load <4 x i64>, <4 x i64> addrspace(1)* %v138.142, align 8
  %v138 = bitcast <4 x i64> %v138.143 to <4 x i64>
  %v139.140 = mul i64 %row, 56
  %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
  %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 110592
  %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <7 x i64> addrspace(1)*
  %v139.144 = load <7 x i64>, <7 x i64> addrspace(1)* %v139.143, align 8
  %v139 = bitcast <7 x i64> %v139.144 to <7 x i64>
  %v140.141 = mul i64 %row, 112
  %v140.142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140.141
  %v140.143 = getelementptr i8, i8 addrspace(1)* %v140.142, i64 114688
  %v140.144 = bitcast i8 addrspace(1)* %v140.143 to <14 x i64> addrspace(1)*
  %v140.145 = load <14 x i64>, <14 x i64> addrspace(1)* %v140.144, align 8
  %v140 = bitcast <14 x i64> %v140.145 to <14 x i64>
  %v141 = add i8 %round85, 1
  %v142 = icmp ult i8 %round85, %v81
  br i1 %v142, label %head82, label %exit84
exit84:
  %v143 = phi i64 [%carried86, %head82], [%carried86, %latch83]
  %v144 = phi <7 x i64> [%v116, %head82], [%v130, %latch83]
  %v145 = phi <7 x i64> [%v130, %head82], [%v116, %latch83]
  %v151.152 = mul i64 %row, 56
  %v151.153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v151.152
  %v151.154 = getelementptr i8, i8 addrspace(1)* %v151.153, i64 118784
  %v151.155 = bitcast i8 addrspace(1)* %v151.154 to <7 x i64> addrspace(1)*
  %v151.156 = load <7 x i64>, <7 x i64> addrspace(1)* %v151.155, align 8
  %v151 = bitcast <7 x i64> %v151.156 to <7 x i64>
  %v162.163 = mul i64 %row, 32
  %v162.164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v162.163
  %v162.165 = getelementptr i8, i8 addrspace(1)* %v162.164, i64 122880
  %v162.166 = bitcast i8 addrspace(1)* %v162.165 to <4 x i64> addrspace(1)*
  %v162.167 = load <4 x i64>, <4 x i64> addrspace(1)* %v162.166, align 8
  %v162 = bitcast <4 x i64> %v162.167 to <4 x i64>
  %v164.165 = mul i64 %row, 32
  %v164.166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.165
  %v164.167 = getelementptr i8, i8 addrspace(1)* %v164.166, i64 126976
  %v164.168 = bitcast i8 addrspace(1)* %v164.167 to <4 x i64> addrspace(1)*
  %v164.169 = load <4 x i64>, <4 x i64> addrspace(1)* %v164.168, align 8
  %v164 = bitcast <4 x i64> %v164.169 to <4 x i64>
  %v165.166 = mul i64 %row, 32
  %v165.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.166
  %v165.168 = getelementptr i8, i8 addrspace(1)* %v165.167, i64 98304
  %v165.169 = bitcast i8 addrspace(1)* %v165.168 to <4 x i64> addrspace(1)*
  %v165.170 = load <4 x i64>, <4 x i64> addrspace(1)* %v165.169, align 8
  %v165 = bitcast <4 x i64> %v165.170 to <4 x i64>
  %v166.167 = mul i64 %row, 8
  %v166.168 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166.167
  %v166.169 = getelementptr i8, i8 addrspace(1)* %v166.168, i64 102400
  %v166.170 = bitcast i8 addrspace(1)* %v166.169 to i64 addrspace(1)*
  %v166.171 = load i64, i64 addrspace(1)* %v166.170, align 8
  %v166 = bitcast i64 %v166.171 to i64
  %v189.192 = mul i64 %row, 8
  %v189.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v189.192
  %v189.194 = getelementptr i8, i8 addrspace(1)* %v189.193, i64 106496
  %v189.195 = bitcast i8 addrspace(1)* %v189.194 to i64 addrspace(1)*
  %v189.196 = load i64, i64 addrspace(1)* %v189.195, align 8
  %v189 = bitcast i64 %v189.196 to i64
  %v190.192 = mul i64 %row, 8
  %v190.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v190.192
  %v190.194 = getelementptr i8, i8 addrspace(1)* %v190.193, i64 110592
  %v190.195 = bitcast i8 addrspace(1)* %v190.194 to i64 addrspace(1)*
  %v190.196 = load i64, i64 addrspace(1)* %v190.195, align 8
  %v190 = bitcast i64 %v190.196 to i64
  %v191.192 = mul i64 %row, 8
  %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
  %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 49152
  %v191.195 = bitcast i8 addrspace(1)* %v191.194 to <4 x i16> addrspace(1)*
  %v191.196 = load <4 x i16>, <4 x i16> addrspace(1)* %v191.195, align 2
  %v191 = bitcast <4 x i16> %v191.196 to <4 x i16>
  %v197.198 = mul i64 %row, 8
  %v197.199 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.198
  %v197.200 = getelementptr i8, i8 addrspace(1)* %v197.199, i64 49152
  %v197.201 = bitcast i8 addrspace(1)* %v197.200 to <4 x i16> addrspace(1)*
  %v197.202 = load <4 x i16>, <4 x i16> addrspace(1)* %v197.201, align 2
  %v197 = bitcast <4 x i16> %v197.202 to <4 x i16>
  %v217.218 = mul i64 %row, 8
  %v217.219 = getelementptr i8, i8 addrspace(1)* %in, i64 %v217.218
  %v217.220 = getelementptr i8, i8 addrspace(1)* %v217.219, i64 57344
  %v217.221 = bitcast i8 addrspace(1)* %v217.220 to <4 x i16> addrspace(1)*
  %v217.222 = load <4 x i16>, <4 x i16> addrspace(1)* %v217.221, align 2
  %v217 = bitcast <4 x i16> %v217.222 to <4 x i16>
  %v218.219 = mul i64 %row, 4
  %v218.220 = getelementptr i8, i8 addrspace(1)* %in, i64 %v218.219
  %v218.221 = getelementptr i8, i8 addrspace(1)* %v218.220, i64 61440
  %v218.222 = bitcast i8 addrspace(1)* %v218.221 to <2 x i16> addrspace(1)*
  %v218.223 = load <2 x i16>, <2 x i16> addrspace(1)* %v218.222, align 2
  %v218 = bitcast <2 x i16> %v218.223 to <2 x i16>
  %v225.226 = mul i64 %row, 4
  %v225.227 = getelementptr i8, i8 addrspace(1)* %in, i64 %v225.226
  %v225.228 = getelementptr i8, i8 addrspace(1)* %v225.227, i64 32768
  %v225.229 = bitcast i8 addrspace(1)* %v225.228 to <2 x i16> addrspace(1)*
  %v225.230 = load <2 x i16>, <2 x i16> addrspace(1)* %v225.229, align 2
  %v225 = bitcast <2 x i16> %v225.230 to <2 x i16>
  %v230 = mul i64 %row, 56
  %v231 = getelementptr i8, i8 addrspace(1)* %out, i64 %v230
  %v232 = getelementptr i8, i8 addrspace(1)* %v231, i64 8192
  %v233 = bitcast i8 addrspace(1)* %v232 to <7 x i64> addrspace(1)*
  store <7 x i64> %v144, <7 x i64> addrspace(1)* %v233, align 8
  %v234 = mul i64 %row, 56
  %v235 = getelementptr i8, i8 addrspace(1)* %out, i64 %v234
  %v236 = getelementptr i8, i8 addrspace(1)* %v235, i64 12288
  %v237 = bitcast i8 addrspace(1)* %v236 to <7 x i64> addrspace(1)*
  store <7 x i64> %v145, <7 x i64> addrspace(1)* %v237, align 8
  ret void
}

;? ; rows: 16
;? ; result: 7 i64 a cell
;? ; result: 4 i64 a cell
;? ; result: 7 i64 %v154
;? ; result: 7 i64 %v155
;? declare i64 @_Z13get_global_idj(i32)
;? @local162 = internal addrspace(3) global [16 x [2 x <4 x i64>]] undef
;? @variable36 = internal global [16 x <4 x float>] [<4 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000>, <4 x float> <float 0x41E0000000000000, float 0x4008000000000000, float 0x7FF0000000000000, float 0x43E158E460000000>, <4 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000>, <4 x float> <float 0x4044800000000000, float 0x3FF0000020000000, float 0x3FF0000020000000, float 0x41E0000000000000>, <4 x float> <float 0x4008000000000000, float 0x0000000000000000, float 0x47EFFFFFE0000000, float 0x41E0000000000000>, <4 x float> <float 0x4004000000000000, float 0x3FB99999A0000000, float 0x7FF0000000000000, float 0x7FF8000000000000>, <4 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000>, <4 x float> <float 0x41E0000000000000, float 0x41E0000000000000, float 0x41E0000000000000, float 0x41E0000000000000>, <4 x float> <float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000>, <4 x float> <float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000>, <4 x float> <float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xB7E0000000000000>, <4 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000>, <4 x float> <float 0x3FF0000000000000, float 0x41E0000000000000, float 0xFFF0000000000000, float 0x4044800000000000>, <4 x float> <float 0x4044800000000000, float 0x4044800000000000, float 0x4044800000000000, float 0x4044800000000000>, <4 x float> <float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000>, <4 x float> <float 0x0000000000000000, float 0x3FB99999A0000000, float 0x3FC99999A0000000, float 0x3FD3333340000000>]
;? @variable44 = internal global [16 x i64] [i64 -5, i64 1, i64 9223372036854775807, i64 2, i64 0, i64 -7046029254386353131, i64 255, i64 -9223372036854775808, i64 4611686018427387904, i64 0, i64 0, i64 0, i64 0, i64 -128, i64 2147483648, i64 2]
;? declare <4 x i64> @llvm.smax.v4i64(<4 x i64>, <4 x i64>)
;? declare <7 x float> @llvm.fabs.v7f32(<7 x float>)
;? declare i1 @llvm.vector.reduce.or.v7i1(<7 x i1>)
;? declare i64 @llvm.vector.reduce.smin.v7i64(<7 x i64>)
;? declare void @llvm.masked.scatter.v7i64.v7p1i64(<7 x i64>, <7 x i64 addrspace(1)*>, i32, <7 x i1>)
;? define internal {i8, <7 x i64>} @helper94(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<4 x i64>, <7 x i64>} %given)  {
;? entry:
;?   %v95 = extractvalue {<4 x i64>, <7 x i64>} %given, 0
;?   %v96 = extractvalue {<4 x i64>, <7 x i64>} %given, 1
;?   %v97.98 = mul i64 %row, 32
;?   %v97.99 = getelementptr i8, i8 addrspace(1)* %in, i64 %v97.98
;?   %v97.100 = getelementptr i8, i8 addrspace(1)* %v97.99, i64 118784
;?   %v97.101 = bitcast i8 addrspace(1)* %v97.100 to <4 x i64> addrspace(1)*
;?   %v97.102 = load <4 x i64>, <4 x i64> addrspace(1)* %v97.101, align 8
;?   %v97 = bitcast <4 x i64> %v97.102 to <4 x i64>
;?   %v98.99 = mul i64 %row, 32
;?   %v98.100 = getelementptr i8, i8 addrspace(1)* %in, i64 %v98.99
;?   %v98.101 = getelementptr i8, i8 addrspace(1)* %v98.100, i64 122880
;?   %v98.102 = bitcast i8 addrspace(1)* %v98.101 to <4 x i64> addrspace(1)*
;?   %v98.103 = load <4 x i64>, <4 x i64> addrspace(1)* %v98.102, align 8
;?   %v98 = bitcast <4 x i64> %v98.103 to <4 x i64>
;?   %v99 = mul i64 %row, 1
;?   %v100 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99
;?   %v101 = getelementptr i8, i8 addrspace(1)* %v100, i64 236
;?   %v102 = bitcast i8 addrspace(1)* %v101 to i8 addrspace(1)*
;?   %v103 = load i8, i8 addrspace(1)* %v102, align 1
;?   %v104 = insertvalue {i8, <7 x i64>} undef, i8 %v103, 0
;?   %v105 = insertvalue {i8, <7 x i64>} %v104, <7 x i64> %v96, 1
;?   ret {i8, <7 x i64>} %v105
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
;?   %v1 = mul i64 %row, 56
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <7 x i64> addrspace(1)*
;?   %v5 = mul i64 %row, 32
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <4 x i64> addrspace(1)*
;?   %v19.20 = mul i64 %row, 56
;?   %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
;?   %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 98304
;?   %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <7 x i64> addrspace(1)*
;?   %v19.24 = load <7 x i64>, <7 x i64> addrspace(1)* %v19.23, align 8
;?   %v19 = bitcast <7 x i64> %v19.24 to <7 x i64>
;?   %v52.53 = mul i64 %row, 56
;?   %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
;?   %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 106496
;?   %v52.56 = bitcast i8 addrspace(1)* %v52.55 to <7 x i64> addrspace(1)*
;?   %v52.57 = load <7 x i64>, <7 x i64> addrspace(1)* %v52.56, align 8
;?   %v52 = bitcast <7 x i64> %v52.57 to <7 x i64>
;?   %v53.54 = mul i64 %row, 56
;?   %v53.55 = getelementptr i8, i8 addrspace(1)* %in, i64 %v53.54
;?   %v53.56 = getelementptr i8, i8 addrspace(1)* %v53.55, i64 118784
;?   %v53.57 = bitcast i8 addrspace(1)* %v53.56 to <7 x i64> addrspace(1)*
;?   %v53.58 = load <7 x i64>, <7 x i64> addrspace(1)* %v53.57, align 8
;?   %v53 = bitcast <7 x i64> %v53.58 to <7 x i64>
;?   %v60.61 = mul i64 %row, 56
;?   %v60.62 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.61
;?   %v60.63 = getelementptr i8, i8 addrspace(1)* %v60.62, i64 122880
;?   %v60.64 = bitcast i8 addrspace(1)* %v60.63 to <7 x i64> addrspace(1)*
;?   %v60.65 = load <7 x i64>, <7 x i64> addrspace(1)* %v60.64, align 8
;?   %v60 = bitcast <7 x i64> %v60.65 to <7 x i64>
;?   %v71.72 = mul i64 %row, 32
;?   %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
;?   %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 126976
;?   %v71.75 = bitcast i8 addrspace(1)* %v71.74 to <4 x i64> addrspace(1)*
;?   %v71.76 = load <4 x i64>, <4 x i64> addrspace(1)* %v71.75, align 8
;?   %v71 = bitcast <4 x i64> %v71.76 to <4 x i64>
;?   %v72.73 = mul i64 %row, 8
;?   %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
;?   %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 98304
;?   %v72.76 = bitcast i8 addrspace(1)* %v72.75 to i64 addrspace(1)*
;?   %v72.77 = load i64, i64 addrspace(1)* %v72.76, align 8
;?   %v72 = bitcast i64 %v72.77 to i64
;?   %v78.79 = mul i64 %row, 8
;?   %v78.80 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.79
;?   %v78.81 = getelementptr i8, i8 addrspace(1)* %v78.80, i64 102400
;?   %v78.82 = bitcast i8 addrspace(1)* %v78.81 to i64 addrspace(1)*
;?   %v78.83 = load i64, i64 addrspace(1)* %v78.82, align 8
;?   %v78 = bitcast i64 %v78.83 to i64
;?   %v79.80 = mul i64 %row, 56
;?   %v79.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.80
;?   %v79.82 = getelementptr i8, i8 addrspace(1)* %v79.81, i64 106496
;?   %v79.83 = bitcast i8 addrspace(1)* %v79.82 to <7 x i64> addrspace(1)*
;?   %v79.84 = load <7 x i64>, <7 x i64> addrspace(1)* %v79.83, align 8
;?   %v79 = bitcast <7 x i64> %v79.84 to <7 x i64>
;?   %v80 = urem i64 %v72, 5
;?   %v81 = trunc i64 %v80 to i8
;?   br label %head82
;? head82:
;?   %round85 = phi i8 [0, %entry], [%v151, %latch83]
;?   %carried86 = phi i64 [%v72, %entry], [%carried86, %latch83]
;?   %carried87 = phi <7 x i64> [%v79, %entry], [%v140, %latch83]
;?   %carried88 = phi <7 x i64> [%v79, %entry], [%v116, %latch83]
;?   %v109.111 = mul i64 %row, 1
;?   %v109.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.111
;?   %v109.113 = getelementptr i8, i8 addrspace(1)* %v109.112, i64 16384
;?   %v109.114 = bitcast i8 addrspace(1)* %v109.113 to i8 addrspace(1)*
;?   %v109.115 = load i8, i8 addrspace(1)* %v109.114, align 1
;?   %v109 = bitcast i8 %v109.115 to i8
;?   %v110.111 = mul i64 %row, 56
;?   %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
;?   %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 118784
;?   %v110.114 = bitcast i8 addrspace(1)* %v110.113 to <7 x i64> addrspace(1)*
;?   %v110.115 = load <7 x i64>, <7 x i64> addrspace(1)* %v110.114, align 8
;?   %v110 = bitcast <7 x i64> %v110.115 to <7 x i64>
;?   %v111 = mul i64 %row, 56
;?   %v112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111
;?   %v113 = getelementptr i8, i8 addrspace(1)* %v112, i64 110632
;?   %v114 = bitcast i8 addrspace(1)* %v113 to <7 x i64> addrspace(1)*
;?   %v115 = load <7 x i64>, <7 x i64> addrspace(1)* %v114, align 8
;?   %v116 = or <7 x i64> %carried87, %v115
;?   %v122.133 = mul i64 %row, 28
;?   %v122.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v122.133
;?   %v122.135 = getelementptr i8, i8 addrspace(1)* %v122.134, i64 163840
;?   %v122.136 = bitcast i8 addrspace(1)* %v122.135 to <7 x float> addrspace(1)*
;?   %v122.137 = load <7 x float>, <7 x float> addrspace(1)* %v122.136, align 4
;?   %v122 = bitcast <7 x float> %v122.137 to <7 x float>
;?   %v133 = icmp eq <7 x i64> %carried87, <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>
;?   %v134 = icmp eq <7 x i64> %v116, <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>
;?   %v135 = icmp eq <7 x i64> %carried87, <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>
;?   %v136 = and <7 x i1> %v134, %v135
;?   %v137 = or <7 x i1> %v133, %v136
;?   %v138 = select <7 x i1> %v137, <7 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <7 x i64> %v116
;?   %v139 = select <7 x i1> %v137, <7 x i64> <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>, <7 x i64> %carried87
;?   %v140 = sdiv <7 x i64> %v138, %v139
;?   %v141 = mul i64 %row, 1
;?   %v142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v141
;?   %v143 = getelementptr i8, i8 addrspace(1)* %v142, i64 28905
;?   %v144 = bitcast i8 addrspace(1)* %v143 to i8 addrspace(1)*
;?   %v145 = load i8, i8 addrspace(1)* %v144, align 1
;?   %v146 = icmp sgt i8 %v145, 2
;?   br i1 %v146, label %exit84, label %latch83
;? latch83:
;?   %v148.149 = mul i64 %row, 32
;?   %v148.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v148.149
;?   %v148.151 = getelementptr i8, i8 addrspace(1)* %v148.150, i64 106496
;?   %v148.152 = bitcast i8 addrspace(1)* %v148.151 to <4 x i64> addrspace(1)*
;?   %v148.153 = load <4 x i64>, <4 x i64> addrspace(1)* %v148.152, align 8
;?   %v148 = bitcast <4 x i64> %v148.153 to <4 x i64>
;?   %v149.150 = mul i64 %row, 56
;?   %v149.151 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149.150
;?   %v149.152 = getelementptr i8, i8 addrspace(1)* %v149.151, i64 110592
;?   %v149.153 = bitcast i8 addrspace(1)* %v149.152 to <7 x i64> addrspace(1)*
;?   %v149.154 = load <7 x i64>, <7 x i64> addrspace(1)* %v149.153, align 8
;?   %v149 = bitcast <7 x i64> %v149.154 to <7 x i64>
;?   %v150.151 = mul i64 %row, 112
;?   %v150.152 = getelementptr i8, i8 addrspace(1)* %in, i64 %v150.151
;?   %v150.153 = getelementptr i8, i8 addrspace(1)* %v150.152, i64 114688
;?   %v150.154 = bitcast i8 addrspace(1)* %v150.153 to <14 x i64> addrspace(1)*
;?   %v150.155 = load <14 x i64>, <14 x i64> addrspace(1)* %v150.154, align 8
;?   %v150 = bitcast <14 x i64> %v150.155 to <14 x i64>
;?   %v151 = add i8 %round85, 1
;?   %v152 = icmp ult i8 %round85, %v81
;?   br i1 %v152, label %head82, label %exit84
;? exit84:
;?   %v153 = phi i64 [%carried86, %head82], [%carried86, %latch83]
;?   %v154 = phi <7 x i64> [%v116, %head82], [%v140, %latch83]
;?   %v155 = phi <7 x i64> [%v140, %head82], [%v116, %latch83]
;?   %v161.162 = mul i64 %row, 56
;?   %v161.163 = getelementptr i8, i8 addrspace(1)* %in, i64 %v161.162
;?   %v161.164 = getelementptr i8, i8 addrspace(1)* %v161.163, i64 118784
;?   %v161.165 = bitcast i8 addrspace(1)* %v161.164 to <7 x i64> addrspace(1)*
;?   %v161.166 = load <7 x i64>, <7 x i64> addrspace(1)* %v161.165, align 8
;?   %v161 = bitcast <7 x i64> %v161.166 to <7 x i64>
;?   %v172.173 = mul i64 %row, 32
;?   %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
;?   %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 122880
;?   %v172.176 = bitcast i8 addrspace(1)* %v172.175 to <4 x i64> addrspace(1)*
;?   %v172.177 = load <4 x i64>, <4 x i64> addrspace(1)* %v172.176, align 8
;?   %v172 = bitcast <4 x i64> %v172.177 to <4 x i64>
;?   %v174.175 = mul i64 %row, 32
;?   %v174.176 = getelementptr i8, i8 addrspace(1)* %in, i64 %v174.175
;?   %v174.177 = getelementptr i8, i8 addrspace(1)* %v174.176, i64 126976
;?   %v174.178 = bitcast i8 addrspace(1)* %v174.177 to <4 x i64> addrspace(1)*
;?   %v174.179 = load <4 x i64>, <4 x i64> addrspace(1)* %v174.178, align 8
;?   %v174 = bitcast <4 x i64> %v174.179 to <4 x i64>
;?   %v175.176 = mul i64 %row, 32
;?   %v175.177 = getelementptr i8, i8 addrspace(1)* %in, i64 %v175.176
;?   %v175.178 = getelementptr i8, i8 addrspace(1)* %v175.177, i64 98304
;?   %v175.179 = bitcast i8 addrspace(1)* %v175.178 to <4 x i64> addrspace(1)*
;?   %v175.180 = load <4 x i64>, <4 x i64> addrspace(1)* %v175.179, align 8
;?   %v175 = bitcast <4 x i64> %v175.180 to <4 x i64>
;?   %v176.177 = mul i64 %row, 8
;?   %v176.178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v176.177
;?   %v176.179 = getelementptr i8, i8 addrspace(1)* %v176.178, i64 102400
;?   %v176.180 = bitcast i8 addrspace(1)* %v176.179 to i64 addrspace(1)*
;?   %v176.181 = load i64, i64 addrspace(1)* %v176.180, align 8
;?   %v176 = bitcast i64 %v176.181 to i64
;?   %v199.202 = mul i64 %row, 8
;?   %v199.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v199.202
;?   %v199.204 = getelementptr i8, i8 addrspace(1)* %v199.203, i64 106496
;?   %v199.205 = bitcast i8 addrspace(1)* %v199.204 to i64 addrspace(1)*
;?   %v199.206 = load i64, i64 addrspace(1)* %v199.205, align 8
;?   %v199 = bitcast i64 %v199.206 to i64
;?   %v200.202 = mul i64 %row, 8
;?   %v200.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.202
;?   %v200.204 = getelementptr i8, i8 addrspace(1)* %v200.203, i64 110592
;?   %v200.205 = bitcast i8 addrspace(1)* %v200.204 to i64 addrspace(1)*
;?   %v200.206 = load i64, i64 addrspace(1)* %v200.205, align 8
;?   %v200 = bitcast i64 %v200.206 to i64
;?   %v201.202 = mul i64 %row, 8
;?   %v201.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201.202
;?   %v201.204 = getelementptr i8, i8 addrspace(1)* %v201.203, i64 49152
;?   %v201.205 = bitcast i8 addrspace(1)* %v201.204 to <4 x i16> addrspace(1)*
;?   %v201.206 = load <4 x i16>, <4 x i16> addrspace(1)* %v201.205, align 2
;?   %v201 = bitcast <4 x i16> %v201.206 to <4 x i16>
;?   %v207.208 = mul i64 %row, 8
;?   %v207.209 = getelementptr i8, i8 addrspace(1)* %in, i64 %v207.208
;?   %v207.210 = getelementptr i8, i8 addrspace(1)* %v207.209, i64 49152
;?   %v207.211 = bitcast i8 addrspace(1)* %v207.210 to <4 x i16> addrspace(1)*
;?   %v207.212 = load <4 x i16>, <4 x i16> addrspace(1)* %v207.211, align 2
;?   %v207 = bitcast <4 x i16> %v207.212 to <4 x i16>
;?   %v227.228 = mul i64 %row, 8
;?   %v227.229 = getelementptr i8, i8 addrspace(1)* %in, i64 %v227.228
;?   %v227.230 = getelementptr i8, i8 addrspace(1)* %v227.229, i64 57344
;?   %v227.231 = bitcast i8 addrspace(1)* %v227.230 to <4 x i16> addrspace(1)*
;?   %v227.232 = load <4 x i16>, <4 x i16> addrspace(1)* %v227.231, align 2
;?   %v227 = bitcast <4 x i16> %v227.232 to <4 x i16>
;?   %v228.229 = mul i64 %row, 4
;?   %v228.230 = getelementptr i8, i8 addrspace(1)* %in, i64 %v228.229
;?   %v228.231 = getelementptr i8, i8 addrspace(1)* %v228.230, i64 61440
;?   %v228.232 = bitcast i8 addrspace(1)* %v228.231 to <2 x i16> addrspace(1)*
;?   %v228.233 = load <2 x i16>, <2 x i16> addrspace(1)* %v228.232, align 2
;?   %v228 = bitcast <2 x i16> %v228.233 to <2 x i16>
;?   %v235.236 = mul i64 %row, 4
;?   %v235.237 = getelementptr i8, i8 addrspace(1)* %in, i64 %v235.236
;?   %v235.238 = getelementptr i8, i8 addrspace(1)* %v235.237, i64 32768
;?   %v235.239 = bitcast i8 addrspace(1)* %v235.238 to <2 x i16> addrspace(1)*
;?   %v235.240 = load <2 x i16>, <2 x i16> addrspace(1)* %v235.239, align 2
;?   %v235 = bitcast <2 x i16> %v235.240 to <2 x i16>
;?   %v240 = mul i64 %row, 56
;?   %v241 = getelementptr i8, i8 addrspace(1)* %out, i64 %v240
;?   %v242 = getelementptr i8, i8 addrspace(1)* %v241, i64 8192
;?   %v243 = bitcast i8 addrspace(1)* %v242 to <7 x i64> addrspace(1)*
;?   store <7 x i64> %v154, <7 x i64> addrspace(1)* %v243, align 8
;?   %v244 = mul i64 %row, 56
;?   %v245 = getelementptr i8, i8 addrspace(1)* %out, i64 %v244
;?   %v246 = getelementptr i8, i8 addrspace(1)* %v245, i64 12288
;?   %v247 = bitcast i8 addrspace(1)* %v246 to <7 x i64> addrspace(1)*
;?   store <7 x i64> %v155, <7 x i64> addrspace(1)* %v247, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; ptl: %v208: element 6 is -1, not -2
; rows: 16
; result: 32 i16 a cell
; result: 32 i16 a cell
; result: 16 i16 %v208
declare i64 @_Z13get_global_idj(i32)
@local62 = internal addrspace(3) global [16 x [1 x <32 x i16>]] undef
@variable190 = internal constant [10 x <32 x i64>] [<32 x i64> <i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864, i64 2147483648, i64 68719476736, i64 2199023255552, i64 70368744177664, i64 2251799813685248, i64 72057594037927936, i64 2305843009213693952, i64 4, i64 128, i64 4096, i64 131072, i64 4194304, i64 134217728>, <32 x i64> <i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131>, <32 x i64> <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>, <32 x i64> <i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864, i64 2147483648, i64 68719476736, i64 2199023255552, i64 70368744177664, i64 2251799813685248, i64 72057594037927936, i64 2305843009213693952, i64 4, i64 128, i64 4096, i64 131072, i64 4194304, i64 134217728>, <32 x i64> <i64 576460752303423488, i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864, i64 2147483648, i64 68719476736, i64 2199023255552, i64 70368744177664, i64 2251799813685248, i64 72057594037927936, i64 2305843009213693952, i64 4, i64 128, i64 4096, i64 131072, i64 4194304>, <32 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288, i64 16777216, i64 536870912, i64 17179869184, i64 549755813888, i64 17592186044416, i64 562949953421312, i64 18014398509481984, i64 576460752303423488, i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864>, <32 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288, i64 16777216, i64 536870912, i64 17179869184, i64 549755813888, i64 17592186044416, i64 562949953421312, i64 18014398509481984, i64 576460752303423488, i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864>, <32 x i64> <i64 2, i64 880753656798294141, i64 -7046029254386353131, i64 -9223372036854775808, i64 -1, i64 2, i64 -4294967296, i64 99, i64 255, i64 7, i64 -2, i64 7, i64 63, i64 -1, i64 33, i64 -7046029254386353131, i64 7, i64 7, i64 880753656798294141, i64 4294967295, i64 -5, i64 2, i64 33, i64 -5, i64 33, i64 -4294967296, i64 4294967295, i64 -1, i64 2, i64 1, i64 -4294967296, i64 -1>, <32 x i64> <i64 -2, i64 4294967296, i64 -4294967296, i64 3, i64 -7046029254386353131, i64 -128, i64 -9223372036854775808, i64 -9223372036854775808, i64 1, i64 -128, i64 255, i64 -7046029254386353131, i64 -2, i64 33, i64 -1, i64 -9223372036854775807, i64 2, i64 880753656798294141, i64 7, i64 -128, i64 9223372036854775807, i64 63, i64 -7046029254386353131, i64 -4294967296, i64 -128, i64 7, i64 63, i64 2147483648, i64 255, i64 7, i64 7, i64 1>, <32 x i64> <i64 0, i64 -3, i64 -6, i64 -9, i64 -12, i64 -15, i64 -18, i64 -21, i64 -24, i64 -27, i64 -30, i64 -33, i64 -36, i64 -39, i64 -42, i64 -45, i64 -48, i64 -51, i64 -54, i64 -57, i64 -60, i64 -63, i64 -66, i64 -69, i64 -72, i64 -75, i64 -78, i64 -81, i64 -84, i64 -87, i64 -90, i64 -93>]
declare <14 x i32> @llvm.masked.gather.v14i32.v14p1i32(<14 x i32 addrspace(1)*>, i32, <14 x i1>, <14 x i32>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <32 x i16> addrspace(1)*
  %v5 = mul i64 %row, 64
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <32 x i16> addrspace(1)*
  %v28.29 = mul i64 %row, 256
  %v28.30 = getelementptr i8, i8 addrspace(1)* %in, i64 %v28.29
  %v28.31 = getelementptr i8, i8 addrspace(1)* %v28.30, i64 102400
  %v28.32 = bitcast i8 addrspace(1)* %v28.31 to <32 x i64> addrspace(1)*
  %v28.33 = load <32 x i64>, <32 x i64> addrspace(1)* %v28.32, align 8
  %v28 = bitcast <32 x i64> %v28.33 to <32 x i64>
  %v98.99 = mul i64 %row, 256
  %v98.100 = getelementptr i8, i8 addrspace(1)* %in, i64 %v98.99
  %v98.101 = getelementptr i8, i8 addrspace(1)* %v98.100, i64 106496
  %v98.102 = bitcast i8 addrspace(1)* %v98.101 to <32 x i64> addrspace(1)*
  %v98.103 = load <32 x i64>, <32 x i64> addrspace(1)* %v98.102, align 8
  %v98 = bitcast <32 x i64> %v98.103 to <32 x i64>
  %v104.105 = mul i64 %row, 256
  %v104.106 = getelementptr i8, i8 addrspace(1)* %in, i64 %v104.105
  %v104.107 = getelementptr i8, i8 addrspace(1)* %v104.106, i64 126976
  %v104.108 = bitcast i8 addrspace(1)* %v104.107 to <32 x i64> addrspace(1)*
  %v104.109 = load <32 x i64>, <32 x i64> addrspace(1)* %v104.108, align 8
  %v104 = bitcast <32 x i64> %v104.109 to <32 x i64>
  %v110.111 = mul i64 %row, 256
  %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
  %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 98304
  %v110.114 = bitcast i8 addrspace(1)* %v110.113 to <32 x i64> addrspace(1)*
  %v110.115 = load <32 x i64>, <32 x i64> addrspace(1)* %v110.114, align 8
  %v110 = bitcast <32 x i64> %v110.115 to <32 x i64>
  %v124.125 = mul i64 %row, 256
  %v124.126 = getelementptr i8, i8 addrspace(1)* %in, i64 %v124.125
  %v124.127 = getelementptr i8, i8 addrspace(1)* %v124.126, i64 102400
  %v124.128 = bitcast i8 addrspace(1)* %v124.127 to <32 x i64> addrspace(1)*
  %v124.129 = load <32 x i64>, <32 x i64> addrspace(1)* %v124.128, align 8
  %v124 = bitcast <32 x i64> %v124.129 to <32 x i64>
  %v125.126 = mul i64 %row, 256
  %v125.127 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.126
  %v125.128 = getelementptr i8, i8 addrspace(1)* %v125.127, i64 106496
  %v125.129 = bitcast i8 addrspace(1)* %v125.128 to <32 x i64> addrspace(1)*
  %v125.130 = load <32 x i64>, <32 x i64> addrspace(1)* %v125.129, align 8
  %v125 = bitcast <32 x i64> %v125.130 to <32 x i64>
  %v129.130 = mul i64 %row, 256
  %v129.131 = getelementptr i8, i8 addrspace(1)* %in, i64 %v129.130
  %v129.132 = getelementptr i8, i8 addrspace(1)* %v129.131, i64 110592
  %v129.133 = bitcast i8 addrspace(1)* %v129.132 to <32 x i64> addrspace(1)*
  %v129.134 = load <32 x i64>, <32 x i64> addrspace(1)* %v129.133, align 8
  %v129 = bitcast <32 x i64> %v129.134 to <32 x i64>
  %v130.131 = mul i64 %row, 256
  %v130.132 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.131
  %v130.133 = getelementptr i8, i8 addrspace(1)* %v130.132, i64 114688
  %v130.134 = bitcast i8 addrspace(1)* %v130.133 to <32 x i64> addrspace(1)*
  %v130.135 = load <32 x i64>, <32 x i64> addrspace(1)* %v130.134, align 8
  %v130 = bitcast <32 x i64> %v130.135 to <32 x i64>
  %v131.132 = mul i64 %row, 256
  %v131.133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131.132
  %v131.134 = getelementptr i8, i8 addrspace(1)* %v131.133, i64 118784
  %v131.135 = bitcast i8 addrspace(1)* %v131.134 to <32 x i64> addrspace(1)*
  %v131.136 = load <32 x i64>, <32 x i64> addrspace(1)* %v131.135, align 8
  %v131 = bitcast <32 x i64> %v131.136 to <32 x i64>
  %v132.133 = mul i64 %row, 32
  %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
  %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 24576
  %v132.136 = bitcast i8 addrspace(1)* %v132.135 to <32 x i8> addrspace(1)*
  %v132.137 = load <32 x i8>, <32 x i8> addrspace(1)* %v132.136, align 1
  %v132.138 = icmp sgt <32 x i8> %v132.137, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v132 = bitcast <32 x i1> %v132.138 to <32 x i1>
  %v133.134 = mul i64 %row, 256
  %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
  %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 126976
  %v133.137 = bitcast i8 addrspace(1)* %v133.136 to <32 x i64> addrspace(1)*
  %v133.138 = load <32 x i64>, <32 x i64> addrspace(1)* %v133.137, align 8
  %v133 = bitcast <32 x i64> %v133.138 to <32 x i64>
  %v137.138 = mul i64 %row, 256
  %v137.139 = getelementptr i8, i8 addrspace(1)* %in, i64 %v137.138
  %v137.140 = getelementptr i8, i8 addrspace(1)* %v137.139, i64 98304
  %v137.141 = bitcast i8 addrspace(1)* %v137.140 to <32 x i64> addrspace(1)*
  %v137.142 = load <32 x i64>, <32 x i64> addrspace(1)* %v137.141, align 8
  %v137 = bitcast <32 x i64> %v137.142 to <32 x i64>
  %v157.158 = mul i64 %row, 56
  %v157.159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v157.158
  %v157.160 = getelementptr i8, i8 addrspace(1)* %v157.159, i64 69632
  %v157.161 = bitcast i8 addrspace(1)* %v157.160 to <14 x i32> addrspace(1)*
  %v157.162 = load <14 x i32>, <14 x i32> addrspace(1)* %v157.161, align 4
  %v157 = bitcast <14 x i32> %v157.162 to <14 x i32>
  %v162.163 = mul i64 %row, 64
  %v162.164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v162.163
  %v162.165 = getelementptr i8, i8 addrspace(1)* %v162.164, i64 40960
  %v162.166 = bitcast i8 addrspace(1)* %v162.165 to <32 x i16> addrspace(1)*
  %v162.167 = load <32 x i16>, <32 x i16> addrspace(1)* %v162.166, align 2
  %v162 = bitcast <32 x i16> %v162.167 to <32 x i16>
  %v168.169 = mul i64 %row, 64
  %v168.170 = getelementptr i8, i8 addrspace(1)* %in, i64 %v168.169
  %v168.171 = getelementptr i8, i8 addrspace(1)* %v168.170, i64 45056
  %v168.172 = bitcast i8 addrspace(1)* %v168.171 to <32 x i16> addrspace(1)*
  %v168.173 = load <32 x i16>, <32 x i16> addrspace(1)* %v168.172, align 2
  %v168 = bitcast <32 x i16> %v168.173 to <32 x i16>
  %v175.176 = mul i64 %row, 64
  %v175.177 = getelementptr i8, i8 addrspace(1)* %in, i64 %v175.176
  %v175.178 = getelementptr i8, i8 addrspace(1)* %v175.177, i64 49152
  %v175.179 = bitcast i8 addrspace(1)* %v175.178 to <32 x i16> addrspace(1)*
  %v175.180 = load <32 x i16>, <32 x i16> addrspace(1)* %v175.179, align 2
  %v175 = bitcast <32 x i16> %v175.180 to <32 x i16>
  %v180.186 = mul i64 %row, 64
  %v180.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v180.186
  %v180.188 = getelementptr i8, i8 addrspace(1)* %v180.187, i64 53248
  %v180.189 = bitcast i8 addrspace(1)* %v180.188 to <32 x i16> addrspace(1)*
  %v180.190 = load <32 x i16>, <32 x i16> addrspace(1)* %v180.189, align 2
  %v180 = bitcast <32 x i16> %v180.190 to <32 x i16>
  %v186 = icmp uge <32 x i16> %v180, <i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16>
  %v187 = select <32 x i1> %v186, <32 x i16> <i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1>, <32 x i16> %v180
  %v188 = select <32 x i1> %v186, <32 x i16> <i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1>, <32 x i16> %v180
  %v189 = shl <32 x i16> %v187, %v188
  %v198.199 = mul i64 %row, 256
  %v198.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.199
  %v198.201 = getelementptr i8, i8 addrspace(1)* %v198.200, i64 126976
  %v198.202 = bitcast i8 addrspace(1)* %v198.201 to <32 x i64> addrspace(1)*
  %v198.203 = load <32 x i64>, <32 x i64> addrspace(1)* %v198.202, align 8
  %v198 = bitcast <32 x i64> %v198.203 to <32 x i64>
  %v199 = shufflevector <32 x i16> %v189, <32 x i16> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 4, i32 4, i32 4, i32 4, i32 8, i32 8, i32 8, i32 8, i32 12, i32 12, i32 12, i32 12>
  %v200.201 = mul i64 %row, 256
  %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
  %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 102400
  %v200.204 = bitcast i8 addrspace(1)* %v200.203 to <32 x i64> addrspace(1)*
  %v200.205 = load <32 x i64>, <32 x i64> addrspace(1)* %v200.204, align 8
  %v200 = bitcast <32 x i64> %v200.205 to <32 x i64>
  %v201.202 = mul i64 %row, 32
  %v201.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201.202
  %v201.204 = getelementptr i8, i8 addrspace(1)* %v201.203, i64 40960
  %v201.205 = bitcast i8 addrspace(1)* %v201.204 to <16 x i16> addrspace(1)*
  %v201.206 = load <16 x i16>, <16 x i16> addrspace(1)* %v201.205, align 2
  %v201 = bitcast <16 x i16> %v201.206 to <16 x i16>
  %v202 = mul i64 %row, 32
  %v203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v202
  %v204 = getelementptr i8, i8 addrspace(1)* %v203, i64 45436
  %v205 = bitcast i8 addrspace(1)* %v204 to <16 x i16> addrspace(1)*
  %v206 = load <16 x i16>, <16 x i16> addrspace(1)* %v205, align 2
  %v207 = or <16 x i16> %v206, %v201
  %v208 = or <16 x i16> %v207, %v199
  %v250 = mul i64 %row, 32
  %v251 = getelementptr i8, i8 addrspace(1)* %out, i64 %v250
  %v252 = getelementptr i8, i8 addrspace(1)* %v251, i64 8192
  %v253 = bitcast i8 addrspace(1)* %v252 to <16 x i16> addrspace(1)*
  store <16 x i16> %v208, <16 x i16> addrspace(1)* %v253, align 2
  ret void
}

;? ; rows: 16
;? ; result: 32 i16 a cell
;? ; result: 32 i16 a cell
;? ; result: 16 i16 %v208
;? declare i64 @_Z13get_global_idj(i32)
;? @local62 = internal addrspace(3) global [16 x [1 x <32 x i16>]] undef
;? @variable190 = internal constant [10 x <32 x i64>] [<32 x i64> <i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864, i64 2147483648, i64 68719476736, i64 2199023255552, i64 70368744177664, i64 2251799813685248, i64 72057594037927936, i64 2305843009213693952, i64 4, i64 128, i64 4096, i64 131072, i64 4194304, i64 134217728>, <32 x i64> <i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131, i64 -7046029254386353131>, <32 x i64> <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>, <32 x i64> <i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864, i64 2147483648, i64 68719476736, i64 2199023255552, i64 70368744177664, i64 2251799813685248, i64 72057594037927936, i64 2305843009213693952, i64 4, i64 128, i64 4096, i64 131072, i64 4194304, i64 134217728>, <32 x i64> <i64 576460752303423488, i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864, i64 2147483648, i64 68719476736, i64 2199023255552, i64 70368744177664, i64 2251799813685248, i64 72057594037927936, i64 2305843009213693952, i64 4, i64 128, i64 4096, i64 131072, i64 4194304>, <32 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288, i64 16777216, i64 536870912, i64 17179869184, i64 549755813888, i64 17592186044416, i64 562949953421312, i64 18014398509481984, i64 576460752303423488, i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864>, <32 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288, i64 16777216, i64 536870912, i64 17179869184, i64 549755813888, i64 17592186044416, i64 562949953421312, i64 18014398509481984, i64 576460752303423488, i64 1, i64 32, i64 1024, i64 32768, i64 1048576, i64 33554432, i64 1073741824, i64 34359738368, i64 1099511627776, i64 35184372088832, i64 1125899906842624, i64 36028797018963968, i64 1152921504606846976, i64 2, i64 64, i64 2048, i64 65536, i64 2097152, i64 67108864>, <32 x i64> <i64 2, i64 880753656798294141, i64 -7046029254386353131, i64 -9223372036854775808, i64 -1, i64 2, i64 -4294967296, i64 99, i64 255, i64 7, i64 -2, i64 7, i64 63, i64 -1, i64 33, i64 -7046029254386353131, i64 7, i64 7, i64 880753656798294141, i64 4294967295, i64 -5, i64 2, i64 33, i64 -5, i64 33, i64 -4294967296, i64 4294967295, i64 -1, i64 2, i64 1, i64 -4294967296, i64 -1>, <32 x i64> <i64 -2, i64 4294967296, i64 -4294967296, i64 3, i64 -7046029254386353131, i64 -128, i64 -9223372036854775808, i64 -9223372036854775808, i64 1, i64 -128, i64 255, i64 -7046029254386353131, i64 -2, i64 33, i64 -1, i64 -9223372036854775807, i64 2, i64 880753656798294141, i64 7, i64 -128, i64 9223372036854775807, i64 63, i64 -7046029254386353131, i64 -4294967296, i64 -128, i64 7, i64 63, i64 2147483648, i64 255, i64 7, i64 7, i64 1>, <32 x i64> <i64 0, i64 -3, i64 -6, i64 -9, i64 -12, i64 -15, i64 -18, i64 -21, i64 -24, i64 -27, i64 -30, i64 -33, i64 -36, i64 -39, i64 -42, i64 -45, i64 -48, i64 -51, i64 -54, i64 -57, i64 -60, i64 -63, i64 -66, i64 -69, i64 -72, i64 -75, i64 -78, i64 -81, i64 -84, i64 -87, i64 -90, i64 -93>]
;? declare <14 x i32> @llvm.masked.gather.v14i32.v14p1i32(<14 x i32 addrspace(1)*>, i32, <14 x i1>, <14 x i32>)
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
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <32 x i16> addrspace(1)*
;?   %v5 = mul i64 %row, 64
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <32 x i16> addrspace(1)*
;?   %v28.29 = mul i64 %row, 256
;?   %v28.30 = getelementptr i8, i8 addrspace(1)* %in, i64 %v28.29
;?   %v28.31 = getelementptr i8, i8 addrspace(1)* %v28.30, i64 102400
;?   %v28.32 = bitcast i8 addrspace(1)* %v28.31 to <32 x i64> addrspace(1)*
;?   %v28.33 = load <32 x i64>, <32 x i64> addrspace(1)* %v28.32, align 8
;?   %v28 = bitcast <32 x i64> %v28.33 to <32 x i64>
;?   %v98.99 = mul i64 %row, 256
;?   %v98.100 = getelementptr i8, i8 addrspace(1)* %in, i64 %v98.99
;?   %v98.101 = getelementptr i8, i8 addrspace(1)* %v98.100, i64 106496
;?   %v98.102 = bitcast i8 addrspace(1)* %v98.101 to <32 x i64> addrspace(1)*
;?   %v98.103 = load <32 x i64>, <32 x i64> addrspace(1)* %v98.102, align 8
;?   %v98 = bitcast <32 x i64> %v98.103 to <32 x i64>
;?   %v104.105 = mul i64 %row, 256
;?   %v104.106 = getelementptr i8, i8 addrspace(1)* %in, i64 %v104.105
;?   %v104.107 = getelementptr i8, i8 addrspace(1)* %v104.106, i64 126976
;?   %v104.108 = bitcast i8 addrspace(1)* %v104.107 to <32 x i64> addrspace(1)*
;?   %v104.109 = load <32 x i64>, <32 x i64> addrspace(1)* %v104.108, align 8
;?   %v104 = bitcast <32 x i64> %v104.109 to <32 x i64>
;?   %v110.111 = mul i64 %row, 256
;?   %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
;?   %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 98304
;?   %v110.114 = bitcast i8 addrspace(1)* %v110.113 to <32 x i64> addrspace(1)*
;?   %v110.115 = load <32 x i64>, <32 x i64> addrspace(1)* %v110.114, align 8
;?   %v110 = bitcast <32 x i64> %v110.115 to <32 x i64>
;?   %v124.125 = mul i64 %row, 256
;?   %v124.126 = getelementptr i8, i8 addrspace(1)* %in, i64 %v124.125
;?   %v124.127 = getelementptr i8, i8 addrspace(1)* %v124.126, i64 102400
;?   %v124.128 = bitcast i8 addrspace(1)* %v124.127 to <32 x i64> addrspace(1)*
;?   %v124.129 = load <32 x i64>, <32 x i64> addrspace(1)* %v124.128, align 8
;?   %v124 = bitcast <32 x i64> %v124.129 to <32 x i64>
;?   %v125.126 = mul i64 %row, 256
;?   %v125.127 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.126
;?   %v125.128 = getelementptr i8, i8 addrspace(1)* %v125.127, i64 106496
;?   %v125.129 = bitcast i8 addrspace(1)* %v125.128 to <32 x i64> addrspace(1)*
;?   %v125.130 = load <32 x i64>, <32 x i64> addrspace(1)* %v125.129, align 8
;?   %v125 = bitcast <32 x i64> %v125.130 to <32 x i64>
;?   %v129.130 = mul i64 %row, 256
;?   %v129.131 = getelementptr i8, i8 addrspace(1)* %in, i64 %v129.130
;?   %v129.132 = getelementptr i8, i8 addrspace(1)* %v129.131, i64 110592
;?   %v129.133 = bitcast i8 addrspace(1)* %v129.132 to <32 x i64> addrspace(1)*
;?   %v129.134 = load <32 x i64>, <32 x i64> addrspace(1)* %v129.133, align 8
;?   %v129 = bitcast <32 x i64> %v129.134 to <32 x i64>
;?   %v130.131 = mul i64 %row, 256
;?   %v130.132 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.131
;?   %v130.133 = getelementptr i8, i8 addrspace(1)* %v130.132, i64 114688
;?   %v130.134 = bitcast i8 addrspace(1)* %v130.133 to <32 x i64> addrspace(1)*
;?   %v130.135 = load <32 x i64>, <32 x i64> addrspace(1)* %v130.134, align 8
;?   %v130 = bitcast <32 x i64> %v130.135 to <32 x i64>
;?   %v131.132 = mul i64 %row, 256
;?   %v131.133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131.132
;?   %v131.134 = getelementptr i8, i8 addrspace(1)* %v131.133, i64 118784
;?   %v131.135 = bitcast i8 addrspace(1)* %v131.134 to <32 x i64> addrspace(1)*
;?   %v131.136 = load <32 x i64>, <32 x i64> addrspace(1)* %v131.135, align 8
;?   %v131 = bitcast <32 x i64> %v131.136 to <32 x i64>
;?   %v132.133 = mul i64 %row, 32
;?   %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
;?   %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 24576
;?   %v132.136 = bitcast i8 addrspace(1)* %v132.135 to <32 x i8> addrspace(1)*
;?   %v132.137 = load <32 x i8>, <32 x i8> addrspace(1)* %v132.136, align 1
;?   %v132.138 = icmp sgt <32 x i8> %v132.137, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v132 = bitcast <32 x i1> %v132.138 to <32 x i1>
;?   %v133.134 = mul i64 %row, 256
;?   %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
;?   %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 126976
;?   %v133.137 = bitcast i8 addrspace(1)* %v133.136 to <32 x i64> addrspace(1)*
;?   %v133.138 = load <32 x i64>, <32 x i64> addrspace(1)* %v133.137, align 8
;?   %v133 = bitcast <32 x i64> %v133.138 to <32 x i64>
;?   %v137.138 = mul i64 %row, 256
;?   %v137.139 = getelementptr i8, i8 addrspace(1)* %in, i64 %v137.138
;?   %v137.140 = getelementptr i8, i8 addrspace(1)* %v137.139, i64 98304
;?   %v137.141 = bitcast i8 addrspace(1)* %v137.140 to <32 x i64> addrspace(1)*
;?   %v137.142 = load <32 x i64>, <32 x i64> addrspace(1)* %v137.141, align 8
;?   %v137 = bitcast <32 x i64> %v137.142 to <32 x i64>
;?   %v157.158 = mul i64 %row, 56
;?   %v157.159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v157.158
;?   %v157.160 = getelementptr i8, i8 addrspace(1)* %v157.159, i64 69632
;?   %v157.161 = bitcast i8 addrspace(1)* %v157.160 to <14 x i32> addrspace(1)*
;?   %v157.162 = load <14 x i32>, <14 x i32> addrspace(1)* %v157.161, align 4
;?   %v157 = bitcast <14 x i32> %v157.162 to <14 x i32>
;?   %v162.163 = mul i64 %row, 64
;?   %v162.164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v162.163
;?   %v162.165 = getelementptr i8, i8 addrspace(1)* %v162.164, i64 40960
;?   %v162.166 = bitcast i8 addrspace(1)* %v162.165 to <32 x i16> addrspace(1)*
;?   %v162.167 = load <32 x i16>, <32 x i16> addrspace(1)* %v162.166, align 2
;?   %v162 = bitcast <32 x i16> %v162.167 to <32 x i16>
;?   %v168.169 = mul i64 %row, 64
;?   %v168.170 = getelementptr i8, i8 addrspace(1)* %in, i64 %v168.169
;?   %v168.171 = getelementptr i8, i8 addrspace(1)* %v168.170, i64 45056
;?   %v168.172 = bitcast i8 addrspace(1)* %v168.171 to <32 x i16> addrspace(1)*
;?   %v168.173 = load <32 x i16>, <32 x i16> addrspace(1)* %v168.172, align 2
;?   %v168 = bitcast <32 x i16> %v168.173 to <32 x i16>
;?   %v175.176 = mul i64 %row, 64
;?   %v175.177 = getelementptr i8, i8 addrspace(1)* %in, i64 %v175.176
;?   %v175.178 = getelementptr i8, i8 addrspace(1)* %v175.177, i64 49152
;?   %v175.179 = bitcast i8 addrspace(1)* %v175.178 to <32 x i16> addrspace(1)*
;?   %v175.180 = load <32 x i16>, <32 x i16> addrspace(1)* %v175.179, align 2
;?   %v175 = bitcast <32 x i16> %v175.180 to <32 x i16>
;?   %v180.186 = mul i64 %row, 64
;?   %v180.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v180.186
;?   %v180.188 = getelementptr i8, i8 addrspace(1)* %v180.187, i64 53248
;?   %v180.189 = bitcast i8 addrspace(1)* %v180.188 to <32 x i16> addrspace(1)*
;?   %v180.190 = load <32 x i16>, <32 x i16> addrspace(1)* %v180.189, align 2
;?   %v180 = bitcast <32 x i16> %v180.190 to <32 x i16>
;?   %v186 = icmp uge <32 x i16> %v180, <i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16, i16 16>
;?   %v187 = select <32 x i1> %v186, <32 x i16> <i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1>, <32 x i16> %v180
;?   %v188 = select <32 x i1> %v186, <32 x i16> <i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1, i16 1>, <32 x i16> %v180
;?   %v189 = shl <32 x i16> %v187, %v188
;?   %v198.199 = mul i64 %row, 256
;?   %v198.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.199
;?   %v198.201 = getelementptr i8, i8 addrspace(1)* %v198.200, i64 126976
;?   %v198.202 = bitcast i8 addrspace(1)* %v198.201 to <32 x i64> addrspace(1)*
;?   %v198.203 = load <32 x i64>, <32 x i64> addrspace(1)* %v198.202, align 8
;?   %v198 = bitcast <32 x i64> %v198.203 to <32 x i64>
;?   %v199 = shufflevector <32 x i16> %v189, <32 x i16> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 4, i32 4, i32 4, i32 4, i32 8, i32 8, i32 8, i32 8, i32 12, i32 12, i32 12, i32 12>
;?   %v200.201 = mul i64 %row, 256
;?   %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
;?   %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 102400
;?   %v200.204 = bitcast i8 addrspace(1)* %v200.203 to <32 x i64> addrspace(1)*
;?   %v200.205 = load <32 x i64>, <32 x i64> addrspace(1)* %v200.204, align 8
;?   %v200 = bitcast <32 x i64> %v200.205 to <32 x i64>
;?   %v201.202 = mul i64 %row, 32
;?   %v201.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201.202
;?   %v201.204 = getelementptr i8, i8 addrspace(1)* %v201.203, i64 40960
;?   %v201.205 = bitcast i8 addrspace(1)* %v201.204 to <16 x i16> addrspace(1)*
;?   %v201.206 = load <16 x i16>, <16 x i16> addrspace(1)* %v201.205, align 2
;?   %v201 = bitcast <16 x i16> %v201.206 to <16 x i16>
;?   %v202 = mul i64 %row, 32
;?   %v203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v202
;?   %v204 = getelementptr i8, i8 addrspace(1)* %v203, i64 45436
;?   %v205 = bitcast i8 addrspace(1)* %v204 to <16 x i16> addrspace(1)*
;?   %v206 = load <16 x i16>, <16 x i16> addrspace(1)* %v205, align 2
;?   %v207 = or <16 x i16> %v206, %v201
;?   %v208 = or <16 x i16> %v207, %v199
;?   %v250 = mul i64 %row, 32
;?   %v251 = getelementptr i8, i8 addrspace(1)* %out, i64 %v250
;?   %v252 = getelementptr i8, i8 addrspace(1)* %v251, i64 8192
;?   %v253 = bitcast i8 addrspace(1)* %v252 to <16 x i16> addrspace(1)*
;?   store <16 x i16> %v208, <16 x i16> addrspace(1)* %v253, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

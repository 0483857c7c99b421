; ptl: %v284: element 4 is -inf, not -128.0
; rows: 16
; result: 16 i16 a cell
; result: 16 i16 a cell
; result: 1 float %v122
; result: 1 float %v239
; result: 1 float %v240
; result: 7 i16 %v244
declare i64 @_Z13get_global_idj(i32)
declare void @llvm.masked.store.v16i16.p1v16i16(<16 x i16>, <16 x i16> addrspace(1)*, i32, <16 x i1>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i16> addrspace(1)*
  %v5 = mul i64 %row, 32
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
  %v51.52 = mul i64 %row, 4
  %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
  %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 163840
  %v51.55 = bitcast i8 addrspace(1)* %v51.54 to float addrspace(1)*
  %v51.56 = load float, float addrspace(1)* %v51.55, align 4
  %v51 = bitcast float %v51.56 to float
  %v77.78 = mul i64 %row, 64
  %v77.79 = getelementptr i8, i8 addrspace(1)* %in, i64 %v77.78
  %v77.80 = getelementptr i8, i8 addrspace(1)* %v77.79, i64 172032
  %v77.81 = bitcast i8 addrspace(1)* %v77.80 to <16 x float> addrspace(1)*
  %v77.82 = load <16 x float>, <16 x float> addrspace(1)* %v77.81, align 4
  %v77 = bitcast <16 x float> %v77.82 to <16 x float>
  %v109.110 = mul i64 %row, 32
  %v109.111 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109.110
  %v109.112 = getelementptr i8, i8 addrspace(1)* %v109.111, i64 49152
  %v109.113 = bitcast i8 addrspace(1)* %v109.112 to <16 x i16> addrspace(1)*
  %v109.114 = load <16 x i16>, <16 x i16> addrspace(1)* %v109.113, align 2
  %v109 = bitcast <16 x i16> %v109.114 to <16 x i16>
  %v110.111 = mul i64 %row, 4
  %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
  %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 184320
  %v110.114 = bitcast i8 addrspace(1)* %v110.113 to float addrspace(1)*
  %v110.115 = load float, float addrspace(1)* %v110.114, align 4
  %v110 = bitcast float %v110.115 to float
  %v115.116 = mul i64 %row, 32
  %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
  %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 57344
  %v115.119 = bitcast i8 addrspace(1)* %v115.118 to <16 x i16> addrspace(1)*
  %v115.120 = load <16 x i16>, <16 x i16> addrspace(1)* %v115.119, align 2
  %v115 = bitcast <16 x i16> %v115.120 to <16 x i16>
  %v116 = mul i64 %row, 4
  %v117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v116
  %v118 = getelementptr i8, i8 addrspace(1)* %v117, i64 172584
  %v119 = bitcast i8 addrspace(1)* %v118 to float addrspace(1)*
  %v120 = load float, float addrspace(1)* %v119, align 4
  %v121 = fmul float %v120, %v51
  %v122 = fadd float %v121, %v110
  %v123 = mul i64 %row, 2
  %v124 = getelementptr i8, i8 addrspace(1)* %in, i64 %v123
  %v125 = getelementptr i8, i8 addrspace(1)* %v124, i64 45784
  %v126 = bitcast i8 addrspace(1)* %v125 to i16 addrspace(1)*
  %v127 = load i16, i16 addrspace(1)* %v126, align 2
  %v128 = zext i16 %v127 to i32
  %v129 = urem i32 %v128, 5
  %v130 = zext i32 %v129 to i64
  %v131 = mul i64 %row, 4
  %v132 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131
  %v133 = getelementptr i8, i8 addrspace(1)* %v132, i64 189252
  %v134 = bitcast i8 addrspace(1)* %v133 to float addrspace(1)*
  %v135 = load float, float addrspace(1)* %v134, align 4
  %v136 = mul i64 %row, 32
  %v137 = getelementptr i8, i8 addrspace(1)* %in, i64 %v136
  %v138 = getelementptr i8, i8 addrspace(1)* %v137, i64 45214
  %v139 = bitcast i8 addrspace(1)* %v138 to <16 x i16> addrspace(1)*
  %v140 = load <16 x i16>, <16 x i16> addrspace(1)* %v139, align 2
  br label %head141
head141:
  %round144 = phi i64 [0, %entry], [%v237, %latch142]
  %carried145 = phi float [%v135, %entry], [%carried146, %latch142]
  %carried146 = phi float [%v110, %entry], [%v220, %latch142]
  %carried147 = phi <16 x i16> [%v140, %entry], [%v115, %latch142]
  %v154.155 = mul i64 %row, 32
  %v154.156 = getelementptr i8, i8 addrspace(1)* %in, i64 %v154.155
  %v154.157 = getelementptr i8, i8 addrspace(1)* %v154.156, i64 36864
  %v154.158 = bitcast i8 addrspace(1)* %v154.157 to <16 x i16> addrspace(1)*
  %v154.159 = load <16 x i16>, <16 x i16> addrspace(1)* %v154.158, align 2
  %v154 = bitcast <16 x i16> %v154.159 to <16 x i16>
  %v203.204 = mul i64 %row, 64
  %v203.205 = getelementptr i8, i8 addrspace(1)* %in, i64 %v203.204
  %v203.206 = getelementptr i8, i8 addrspace(1)* %v203.205, i64 172032
  %v203.207 = bitcast i8 addrspace(1)* %v203.206 to <16 x float> addrspace(1)*
  %v203.208 = load <16 x float>, <16 x float> addrspace(1)* %v203.207, align 4
  %v203 = bitcast <16 x float> %v203.208 to <16 x float>
  %v204 = mul i64 %row, 1
  %v205 = getelementptr i8, i8 addrspace(1)* %in, i64 %v204
  %v206 = getelementptr i8, i8 addrspace(1)* %v205, i64 28874
  %v207 = bitcast i8 addrspace(1)* %v206 to i8 addrspace(1)*
  %v208 = load i8, i8 addrspace(1)* %v207, align 1
  %v209 = icmp sgt i8 %v208, 2
  %v210 = select i1 %v209, <16 x i16> %v154, <16 x i16> %carried147
  %v211 = mul i64 %row, 32
  %v212 = getelementptr i8, i8 addrspace(1)* %out, i64 %v211
  %v213 = getelementptr i8, i8 addrspace(1)* %v212, i64 0
  %v214 = bitcast i8 addrspace(1)* %v213 to <16 x i16> addrspace(1)*
  store <16 x i16> %v115, <16 x i16> addrspace(1)* %v214, align 2
  %v215 = shufflevector <16 x i16> %v210, <16 x i16> %v210, <16 x i32> <i32 13, i32 14, i32 14, i32 15, i32 15, i32 16, i32 16, i32 17, i32 17, i32 18, i32 18, i32 19, i32 19, i32 20, i32 20, i32 21>
  %v216 = mul i64 %row, 4
  %v217 = getelementptr i8, i8 addrspace(1)* %in, i64 %v216
  %v218 = getelementptr i8, i8 addrspace(1)* %v217, i64 168504
  %v219 = bitcast i8 addrspace(1)* %v218 to float addrspace(1)*
  %v220 = load float, float addrspace(1)* %v219, align 4
  %v221 = mul i64 %row, 1
  %v222 = getelementptr i8, i8 addrspace(1)* %in, i64 %v221
  %v223 = getelementptr i8, i8 addrspace(1)* %v222, i64 438
  %v224 = bitcast i8 addrspace(1)* %v223 to i8 addrspace(1)*
  %v225 = load i8, i8 addrspace(1)* %v224, align 1
  %v226 = icmp sgt i8 %v225, 2
  br i1 %v226, label %exit143, label %latch142
latch142:
  %v237 = add i64 %round144, 1
  %v238 = icmp ult i64 %round144, %v130
  br i1 %v238, label %head141, label %exit143
exit143:
  %v239 = phi float [%v220, %head141], [%carried146, %latch142]
  %v240 = phi float [%carried146, %head141], [%v220, %latch142]
  %v241 = phi <16 x i16> [%v215, %head141], [%v115, %latch142]
  %v242 = mul <16 x i16> %v241, %v115
  %v243 = add <16 x i16> %v242, %v109
  %v244 = shufflevector <16 x i16> %v243, <16 x i16> poison, <7 x i32> <i32 11, i32 11, i32 12, i32 12, i32 13, i32 13, i32 14>
  %v249.250 = mul i64 %row, 32
  %v249.251 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.250
  %v249.252 = getelementptr i8, i8 addrspace(1)* %v249.251, i64 36864
  %v249.253 = bitcast i8 addrspace(1)* %v249.252 to <16 x i16> addrspace(1)*
  %v249.254 = load <16 x i16>, <16 x i16> addrspace(1)* %v249.253, align 2
  %v249 = bitcast <16 x i16> %v249.254 to <16 x i16>
  %v250.251 = mul i64 %row, 32
  %v250.252 = getelementptr i8, i8 addrspace(1)* %in, i64 %v250.251
  %v250.253 = getelementptr i8, i8 addrspace(1)* %v250.252, i64 40960
  %v250.254 = bitcast i8 addrspace(1)* %v250.253 to <16 x i16> addrspace(1)*
  %v250.255 = load <16 x i16>, <16 x i16> addrspace(1)* %v250.254, align 2
  %v250 = bitcast <16 x i16> %v250.255 to <16 x i16>
  %v260.261 = mul i64 %row, 2
  %v260.262 = getelementptr i8, i8 addrspace(1)* %in, i64 %v260.261
  %v260.263 = getelementptr i8, i8 addrspace(1)* %v260.262, i64 45056
  %v260.264 = bitcast i8 addrspace(1)* %v260.263 to i16 addrspace(1)*
  %v260.265 = load i16, i16 addrspace(1)* %v260.264, align 2
  %v260 = bitcast i16 %v260.265 to i16
  %v261.262 = mul i64 %row, 4
  %v261.263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261.262
  %v261.264 = getelementptr i8, i8 addrspace(1)* %v261.263, i64 180224
  %v261.265 = bitcast i8 addrspace(1)* %v261.264 to float addrspace(1)*
  %v261.266 = load float, float addrspace(1)* %v261.265, align 4
  %v261 = bitcast float %v261.266 to float
  %v262 = mul i64 %row, 4
  %v263 = getelementptr i8, i8 addrspace(1)* %out, i64 %v262
  %v264 = getelementptr i8, i8 addrspace(1)* %v263, i64 8192
  %v265 = bitcast i8 addrspace(1)* %v264 to float addrspace(1)*
  store float %v122, float addrspace(1)* %v265, align 4
  %v266 = mul i64 %row, 4
  %v267 = getelementptr i8, i8 addrspace(1)* %out, i64 %v266
  %v268 = getelementptr i8, i8 addrspace(1)* %v267, i64 12288
  %v269 = bitcast i8 addrspace(1)* %v268 to float addrspace(1)*
  store float %v239, float addrspace(1)* %v269, align 4
  %v270 = mul i64 %row, 4
  %v271 = getelementptr i8, i8 addrspace(1)* %out, i64 %v270
  %v272 = getelementptr i8, i8 addrspace(1)* %v271, i64 16384
  %v273 = bitcast i8 addrspace(1)* %v272 to float addrspace(1)*
  store float %v240, float addrspace(1)* %v273, align 4
  %v274 = mul i64 %row, 14
  %v275 = getelementptr i8, i8 addrspace(1)* %out, i64 %v274
  %v276 = getelementptr i8, i8 addrspace(1)* %v275, i64 20480
  %v277 = bitcast i8 addrspace(1)* %v276 to <7 x i16> addrspace(1)*
  store <7 x i16> %v244, <7 x i16> addrspace(1)* %v277, align 2
  ret void
}

;? ; rows: 16
;? ; result: 16 i16 a cell
;? ; result: 16 i16 a cell
;? ; result: 1 float %v150
;? ; result: 1 float %v283
;? ; result: 1 float %v284
;? ; result: 7 i16 %v288
;? declare i64 @_Z13get_global_idj(i32)
;? declare <16 x float> @llvm.fabs.v16f32(<16 x float>)
;? declare float @llvm.fabs.f32(float)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare void @llvm.masked.store.v16i16.p1v16i16(<16 x i16>, <16 x i16> addrspace(1)*, i32, <16 x i1>)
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
;?   %offset = add i64 %own, 24576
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
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i16> addrspace(1)*
;?   %v5 = mul i64 %row, 32
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
;?   %v51.52 = mul i64 %row, 4
;?   %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
;?   %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 163840
;?   %v51.55 = bitcast i8 addrspace(1)* %v51.54 to float addrspace(1)*
;?   %v51.56 = load float, float addrspace(1)* %v51.55, align 4
;?   %v51 = bitcast float %v51.56 to float
;?   %v77.98 = mul i64 %row, 64
;?   %v77.99 = getelementptr i8, i8 addrspace(1)* %in, i64 %v77.98
;?   %v77.100 = getelementptr i8, i8 addrspace(1)* %v77.99, i64 172032
;?   %v77.101 = bitcast i8 addrspace(1)* %v77.100 to <16 x float> addrspace(1)*
;?   %v77.102 = load <16 x float>, <16 x float> addrspace(1)* %v77.101, align 4
;?   %v77 = bitcast <16 x float> %v77.102 to <16 x float>
;?   %v129.130 = mul i64 %row, 32
;?   %v129.131 = getelementptr i8, i8 addrspace(1)* %in, i64 %v129.130
;?   %v129.132 = getelementptr i8, i8 addrspace(1)* %v129.131, i64 49152
;?   %v129.133 = bitcast i8 addrspace(1)* %v129.132 to <16 x i16> addrspace(1)*
;?   %v129.134 = load <16 x i16>, <16 x i16> addrspace(1)* %v129.133, align 2
;?   %v129 = bitcast <16 x i16> %v129.134 to <16 x i16>
;?   %v130.139 = mul i64 %row, 4
;?   %v130.140 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.139
;?   %v130.141 = getelementptr i8, i8 addrspace(1)* %v130.140, i64 184320
;?   %v130.142 = bitcast i8 addrspace(1)* %v130.141 to float addrspace(1)*
;?   %v130.143 = load float, float addrspace(1)* %v130.142, align 4
;?   %v130 = bitcast float %v130.143 to float
;?   %v143.144 = mul i64 %row, 32
;?   %v143.145 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143.144
;?   %v143.146 = getelementptr i8, i8 addrspace(1)* %v143.145, i64 57344
;?   %v143.147 = bitcast i8 addrspace(1)* %v143.146 to <16 x i16> addrspace(1)*
;?   %v143.148 = load <16 x i16>, <16 x i16> addrspace(1)* %v143.147, align 2
;?   %v143 = bitcast <16 x i16> %v143.148 to <16 x i16>
;?   %v144 = mul i64 %row, 4
;?   %v145 = getelementptr i8, i8 addrspace(1)* %in, i64 %v144
;?   %v146 = getelementptr i8, i8 addrspace(1)* %v145, i64 172584
;?   %v147 = bitcast i8 addrspace(1)* %v146 to float addrspace(1)*
;?   %v148 = load float, float addrspace(1)* %v147, align 4
;?   %v149 = fmul float %v148, %v51
;?   %v150 = fadd float %v149, %v130
;?   %v151 = call float @llvm.fabs.f32(float %v148)
;?   %v152 = fcmp ole float %v151, 0x3810000000000000
;?   %v153 = fcmp one float %v151, 0x0000000000000000
;?   %v154 = and i1 %v152, %v153
;?   call void @note(i1 %v154, i8 2)
;?   %v155 = call float @llvm.fabs.f32(float %v51)
;?   %v156 = fcmp ole float %v155, 0x3810000000000000
;?   %v157 = fcmp one float %v155, 0x0000000000000000
;?   %v158 = and i1 %v156, %v157
;?   call void @note(i1 %v158, i8 2)
;?   %v159 = call float @llvm.fabs.f32(float %v130)
;?   %v160 = fcmp ole float %v159, 0x3810000000000000
;?   %v161 = fcmp one float %v159, 0x0000000000000000
;?   %v162 = and i1 %v160, %v161
;?   call void @note(i1 %v162, i8 2)
;?   %v163 = call float @llvm.fabs.f32(float %v150)
;?   %v164 = fcmp ole float %v163, 0x3810000000000000
;?   %v165 = fcmp one float %v163, 0x0000000000000000
;?   %v166 = and i1 %v164, %v165
;?   call void @note(i1 %v166, i8 2)
;?   %v167 = mul i64 %row, 2
;?   %v168 = getelementptr i8, i8 addrspace(1)* %in, i64 %v167
;?   %v169 = getelementptr i8, i8 addrspace(1)* %v168, i64 45784
;?   %v170 = bitcast i8 addrspace(1)* %v169 to i16 addrspace(1)*
;?   %v171 = load i16, i16 addrspace(1)* %v170, align 2
;?   %v172 = zext i16 %v171 to i32
;?   %v173 = urem i32 %v172, 5
;?   %v174 = zext i32 %v173 to i64
;?   %v175 = mul i64 %row, 4
;?   %v176 = getelementptr i8, i8 addrspace(1)* %in, i64 %v175
;?   %v177 = getelementptr i8, i8 addrspace(1)* %v176, i64 189252
;?   %v178 = bitcast i8 addrspace(1)* %v177 to float addrspace(1)*
;?   %v179 = load float, float addrspace(1)* %v178, align 4
;?   %v180 = mul i64 %row, 32
;?   %v181 = getelementptr i8, i8 addrspace(1)* %in, i64 %v180
;?   %v182 = getelementptr i8, i8 addrspace(1)* %v181, i64 45214
;?   %v183 = bitcast i8 addrspace(1)* %v182 to <16 x i16> addrspace(1)*
;?   %v184 = load <16 x i16>, <16 x i16> addrspace(1)* %v183, align 2
;?   br label %head185
;? head185:
;?   %round188 = phi i64 [0, %entry], [%v281, %latch186]
;?   %carried189 = phi float [%v179, %entry], [%carried190, %latch186]
;?   %carried190 = phi float [%v130, %entry], [%v264, %latch186]
;?   %carried191 = phi <16 x i16> [%v184, %entry], [%v143, %latch186]
;?   %v198.199 = mul i64 %row, 32
;?   %v198.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.199
;?   %v198.201 = getelementptr i8, i8 addrspace(1)* %v198.200, i64 36864
;?   %v198.202 = bitcast i8 addrspace(1)* %v198.201 to <16 x i16> addrspace(1)*
;?   %v198.203 = load <16 x i16>, <16 x i16> addrspace(1)* %v198.202, align 2
;?   %v198 = bitcast <16 x i16> %v198.203 to <16 x i16>
;?   %v247.248 = mul i64 %row, 64
;?   %v247.249 = getelementptr i8, i8 addrspace(1)* %in, i64 %v247.248
;?   %v247.250 = getelementptr i8, i8 addrspace(1)* %v247.249, i64 172032
;?   %v247.251 = bitcast i8 addrspace(1)* %v247.250 to <16 x float> addrspace(1)*
;?   %v247.252 = load <16 x float>, <16 x float> addrspace(1)* %v247.251, align 4
;?   %v247 = bitcast <16 x float> %v247.252 to <16 x float>
;?   %v248 = mul i64 %row, 1
;?   %v249 = getelementptr i8, i8 addrspace(1)* %in, i64 %v248
;?   %v250 = getelementptr i8, i8 addrspace(1)* %v249, i64 28874
;?   %v251 = bitcast i8 addrspace(1)* %v250 to i8 addrspace(1)*
;?   %v252 = load i8, i8 addrspace(1)* %v251, align 1
;?   %v253 = icmp sgt i8 %v252, 2
;?   %v254 = select i1 %v253, <16 x i16> %v198, <16 x i16> %carried191
;?   %v255 = mul i64 %row, 32
;?   %v256 = getelementptr i8, i8 addrspace(1)* %out, i64 %v255
;?   %v257 = getelementptr i8, i8 addrspace(1)* %v256, i64 0
;?   %v258 = bitcast i8 addrspace(1)* %v257 to <16 x i16> addrspace(1)*
;?   store <16 x i16> %v143, <16 x i16> addrspace(1)* %v258, align 2
;?   %v259 = shufflevector <16 x i16> %v254, <16 x i16> %v254, <16 x i32> <i32 13, i32 14, i32 14, i32 15, i32 15, i32 16, i32 16, i32 17, i32 17, i32 18, i32 18, i32 19, i32 19, i32 20, i32 20, i32 21>
;?   %v260 = mul i64 %row, 4
;?   %v261 = getelementptr i8, i8 addrspace(1)* %in, i64 %v260
;?   %v262 = getelementptr i8, i8 addrspace(1)* %v261, i64 168504
;?   %v263 = bitcast i8 addrspace(1)* %v262 to float addrspace(1)*
;?   %v264 = load float, float addrspace(1)* %v263, align 4
;?   %v265 = mul i64 %row, 1
;?   %v266 = getelementptr i8, i8 addrspace(1)* %in, i64 %v265
;?   %v267 = getelementptr i8, i8 addrspace(1)* %v266, i64 438
;?   %v268 = bitcast i8 addrspace(1)* %v267 to i8 addrspace(1)*
;?   %v269 = load i8, i8 addrspace(1)* %v268, align 1
;?   %v270 = icmp sgt i8 %v269, 2
;?   br i1 %v270, label %exit187, label %latch186
;? latch186:
;?   %v281 = add i64 %round188, 1
;?   %v282 = icmp ult i64 %round188, %v174
;?   br i1 %v282, label %head185, label %exit187
;? exit187:
;?   %v283 = phi float [%v264, %head185], [%carried190, %latch186]
;?   %v284 = phi float [%carried190, %head185], [%v264, %latch186]
;?   %v285 = phi <16 x i16> [%v259, %head185], [%v143, %latch186]
;?   %v286 = mul <16 x i16> %v285, %v143
;?   %v287 = add <16 x i16> %v286, %v129
;?   %v288 = shufflevector <16 x i16> %v287, <16 x i16> poison, <7 x i32> <i32 11, i32 11, i32 12, i32 12, i32 13, i32 13, i32 14>
;?   %v293.294 = mul i64 %row, 32
;?   %v293.295 = getelementptr i8, i8 addrspace(1)* %in, i64 %v293.294
;?   %v293.296 = getelementptr i8, i8 addrspace(1)* %v293.295, i64 36864
;?   %v293.297 = bitcast i8 addrspace(1)* %v293.296 to <16 x i16> addrspace(1)*
;?   %v293.298 = load <16 x i16>, <16 x i16> addrspace(1)* %v293.297, align 2
;?   %v293 = bitcast <16 x i16> %v293.298 to <16 x i16>
;?   %v294.295 = mul i64 %row, 32
;?   %v294.296 = getelementptr i8, i8 addrspace(1)* %in, i64 %v294.295
;?   %v294.297 = getelementptr i8, i8 addrspace(1)* %v294.296, i64 40960
;?   %v294.298 = bitcast i8 addrspace(1)* %v294.297 to <16 x i16> addrspace(1)*
;?   %v294.299 = load <16 x i16>, <16 x i16> addrspace(1)* %v294.298, align 2
;?   %v294 = bitcast <16 x i16> %v294.299 to <16 x i16>
;?   %v304.305 = mul i64 %row, 2
;?   %v304.306 = getelementptr i8, i8 addrspace(1)* %in, i64 %v304.305
;?   %v304.307 = getelementptr i8, i8 addrspace(1)* %v304.306, i64 45056
;?   %v304.308 = bitcast i8 addrspace(1)* %v304.307 to i16 addrspace(1)*
;?   %v304.309 = load i16, i16 addrspace(1)* %v304.308, align 2
;?   %v304 = bitcast i16 %v304.309 to i16
;?   %v305.314 = mul i64 %row, 4
;?   %v305.315 = getelementptr i8, i8 addrspace(1)* %in, i64 %v305.314
;?   %v305.316 = getelementptr i8, i8 addrspace(1)* %v305.315, i64 180224
;?   %v305.317 = bitcast i8 addrspace(1)* %v305.316 to float addrspace(1)*
;?   %v305.318 = load float, float addrspace(1)* %v305.317, align 4
;?   %v305 = bitcast float %v305.318 to float
;?   %v314 = mul i64 %row, 4
;?   %v315 = getelementptr i8, i8 addrspace(1)* %out, i64 %v314
;?   %v316 = getelementptr i8, i8 addrspace(1)* %v315, i64 8192
;?   %v317 = bitcast i8 addrspace(1)* %v316 to float addrspace(1)*
;?   store float %v150, float addrspace(1)* %v317, align 4
;?   %v318 = mul i64 %row, 4
;?   %v319 = getelementptr i8, i8 addrspace(1)* %out, i64 %v318
;?   %v320 = getelementptr i8, i8 addrspace(1)* %v319, i64 12288
;?   %v321 = bitcast i8 addrspace(1)* %v320 to float addrspace(1)*
;?   store float %v283, float addrspace(1)* %v321, align 4
;?   %v322 = mul i64 %row, 4
;?   %v323 = getelementptr i8, i8 addrspace(1)* %out, i64 %v322
;?   %v324 = getelementptr i8, i8 addrspace(1)* %v323, i64 16384
;?   %v325 = bitcast i8 addrspace(1)* %v324 to float addrspace(1)*
;?   store float %v284, float addrspace(1)* %v325, align 4
;?   %v326 = mul i64 %row, 14
;?   %v327 = getelementptr i8, i8 addrspace(1)* %out, i64 %v326
;?   %v328 = getelementptr i8, i8 addrspace(1)* %v327, i64 20480
;?   %v329 = bitcast i8 addrspace(1)* %v328 to <7 x i16> addrspace(1)*
;?   store <7 x i16> %v288, <7 x i16> addrspace(1)* %v329, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 4)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 5)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

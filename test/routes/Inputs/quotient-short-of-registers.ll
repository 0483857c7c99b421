; bmg: %v79: element 3 is -1.4924269933151878e100, not -0.010271557622197636
; not for shaders
; rows: 4
; result: 32 double %v59
; result: 16 double %v89
; result: 32 double %v54
; result: 64 i64 %v49
; result: 16 double %v37
; result: 64 i64 %v135
; result: 64 i64 %v119
; result: 4 double %v124
; result: 64 i64 %v84
; result: 64 i64 %v102
; result: 16 float %v5
; result: 16 double %v94
; result: 32 float %v27
; result: 32 double %v107
; result: 64 double %v79
; result: 16 float %v10
; result: 64 i64 %v67
; result: 64 i64 %v16
; result: 64 i64 %v32
; result: 16 float %v11
; result: 64 double %v77
; result: 16 double %v42
; result: 32 float %v21
; result: 64 double %v72
; result: 4 double %v129
; result: 16 double %v97
; result: 16 double %v44
; result: 32 double %v114
; result: 32 double %v62
; result: 32 double %v112
; result: 32 float %v26
; result: 4 double %v130
declare <16 x float> @llvm.sqrt.v16f32(<16 x float>)
declare <32 x double> @llvm.sqrt.v32f64(<32 x double>)
declare <32 x float> @llvm.sqrt.v32f32(<32 x float>)
declare <4 x double> @llvm.sqrt.v4f64(<4 x double>)
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = add i64 %v1, 180608
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x float> addrspace(1)*
  %v5 = load <16 x float>, <16 x float> addrspace(1)* %v4, align 4
  %v6 = mul i64 %row, 64
  %v7 = add i64 %v6, 168448
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = bitcast i8 addrspace(1)* %v8 to <16 x float> addrspace(1)*
  %v10 = load <16 x float>, <16 x float> addrspace(1)* %v9, align 64
  %v11 = call <16 x float> @llvm.sqrt.v16f32(<16 x float> %v5)
  %v12 = mul i64 %row, 512
  %v13 = add i64 %v12, 111552
  %v14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13
  %v15 = bitcast i8 addrspace(1)* %v14 to <64 x i64> addrspace(1)*
  %v16 = load <64 x i64>, <64 x i64> addrspace(1)* %v15, align 8
  %v17 = mul i64 %row, 128
  %v18 = add i64 %v17, 168768
  %v19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v18
  %v20 = bitcast i8 addrspace(1)* %v19 to <32 x float> addrspace(1)*
  %v21 = load <32 x float>, <32 x float> addrspace(1)* %v20, align 64
  %v22 = mul i64 %row, 128
  %v23 = add i64 %v22, 164736
  %v24 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23
  %v25 = bitcast i8 addrspace(1)* %v24 to <32 x float> addrspace(1)*
  %v26 = load <32 x float>, <32 x float> addrspace(1)* %v25, align 64
  %v27 = call <32 x float> @llvm.sqrt.v32f32(<32 x float> %v21)
  %v28 = mul i64 %row, 512
  %v29 = add i64 %v28, 119232
  %v30 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29
  %v31 = bitcast i8 addrspace(1)* %v30 to <64 x i64> addrspace(1)*
  %v32 = load <64 x i64>, <64 x i64> addrspace(1)* %v31, align 8
  %v33 = mul i64 %row, 128
  %v34 = add i64 %v33, 213056
  %v35 = getelementptr i8, i8 addrspace(1)* %in, i64 %v34
  %v36 = bitcast i8 addrspace(1)* %v35 to <16 x double> addrspace(1)*
  %v37 = load <16 x double>, <16 x double> addrspace(1)* %v36, align 8
  %v38 = mul i64 %row, 128
  %v39 = add i64 %v38, 205696
  %v40 = getelementptr i8, i8 addrspace(1)* %in, i64 %v39
  %v41 = bitcast i8 addrspace(1)* %v40 to <16 x double> addrspace(1)*
  %v42 = load <16 x double>, <16 x double> addrspace(1)* %v41, align 8
  %v43 = fneg <16 x double> %v37
  %v44 = fdiv <16 x double> %v43, %v42
  %v45 = mul i64 %row, 512
  %v46 = add i64 %v45, 99200
  %v47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46
  %v48 = bitcast i8 addrspace(1)* %v47 to <64 x i64> addrspace(1)*
  %v49 = load <64 x i64>, <64 x i64> addrspace(1)* %v48, align 8
  %v50 = mul i64 %row, 256
  %v51 = add i64 %v50, 221312
  %v52 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51
  %v53 = bitcast i8 addrspace(1)* %v52 to <32 x double> addrspace(1)*
  %v54 = load <32 x double>, <32 x double> addrspace(1)* %v53, align 64
  %v55 = mul i64 %row, 256
  %v56 = add i64 %v55, 226176
  %v57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56
  %v58 = bitcast i8 addrspace(1)* %v57 to <32 x double> addrspace(1)*
  %v59 = load <32 x double>, <32 x double> addrspace(1)* %v58, align 64
  %v60 = shufflevector <32 x double> %v54, <32 x double> %v59, <32 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47>
  %v61 = fneg <32 x double> %v60
  %v62 = call <32 x double> @llvm.sqrt.v32f64(<32 x double> %v61)
  %v63 = mul i64 %row, 512
  %v64 = add i64 %v63, 98752
  %v65 = getelementptr i8, i8 addrspace(1)* %in, i64 %v64
  %v66 = bitcast i8 addrspace(1)* %v65 to <64 x i64> addrspace(1)*
  %v67 = load <64 x i64>, <64 x i64> addrspace(1)* %v66, align 8
  %v68 = mul i64 %row, 512
  %v69 = add i64 %v68, 225408
  %v70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v69
  %v71 = bitcast i8 addrspace(1)* %v70 to <64 x double> addrspace(1)*
  %v72 = load <64 x double>, <64 x double> addrspace(1)* %v71, align 64
  %v73 = mul i64 %row, 512
  %v74 = add i64 %v73, 217152
  %v75 = getelementptr i8, i8 addrspace(1)* %in, i64 %v74
  %v76 = bitcast i8 addrspace(1)* %v75 to <64 x double> addrspace(1)*
  %v77 = load <64 x double>, <64 x double> addrspace(1)* %v76, align 64
  %v78 = shufflevector <64 x double> %v72, <64 x double> %v77, <64 x i32> <i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63, i32 64, i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80, i32 81, i32 82, i32 83, i32 84, i32 85, i32 86, i32 87, i32 88, i32 89, i32 90, i32 91, i32 92, i32 93, i32 94, i32 95>
  %v79 = fdiv <64 x double> %v78, %v77
  %v80 = mul i64 %row, 512
  %v81 = add i64 %v80, 102976
  %v82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v81
  %v83 = bitcast i8 addrspace(1)* %v82 to <64 x i64> addrspace(1)*
  %v84 = load <64 x i64>, <64 x i64> addrspace(1)* %v83, align 64
  %v85 = mul i64 %row, 128
  %v86 = add i64 %v85, 200704
  %v87 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86
  %v88 = bitcast i8 addrspace(1)* %v87 to <16 x double> addrspace(1)*
  %v89 = load <16 x double>, <16 x double> addrspace(1)* %v88, align 64
  %v90 = mul i64 %row, 128
  %v91 = add i64 %v90, 209856
  %v92 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91
  %v93 = bitcast i8 addrspace(1)* %v92 to <16 x double> addrspace(1)*
  %v94 = load <16 x double>, <16 x double> addrspace(1)* %v93, align 8
  %v95 = shufflevector <16 x double> %v89, <16 x double> %v94, <16 x i32> <i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21>
  %v96 = fneg <16 x double> %v95
  %v97 = fdiv <16 x double> %v96, %v94
  %v98 = mul i64 %row, 512
  %v99 = add i64 %v98, 102464
  %v100 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99
  %v101 = bitcast i8 addrspace(1)* %v100 to <64 x i64> addrspace(1)*
  %v102 = load <64 x i64>, <64 x i64> addrspace(1)* %v101, align 64
  %v103 = mul i64 %row, 256
  %v104 = add i64 %v103, 225280
  %v105 = getelementptr i8, i8 addrspace(1)* %in, i64 %v104
  %v106 = bitcast i8 addrspace(1)* %v105 to <32 x double> addrspace(1)*
  %v107 = load <32 x double>, <32 x double> addrspace(1)* %v106, align 8
  %v108 = mul i64 %row, 256
  %v109 = add i64 %v108, 217088
  %v110 = getelementptr i8, i8 addrspace(1)* %in, i64 %v109
  %v111 = bitcast i8 addrspace(1)* %v110 to <32 x double> addrspace(1)*
  %v112 = load <32 x double>, <32 x double> addrspace(1)* %v111, align 8
  %v113 = shufflevector <32 x double> %v107, <32 x double> %v112, <32 x i32> <i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52>
  %v114 = fdiv <32 x double> %v113, %v112
  %v115 = mul i64 %row, 512
  %v116 = add i64 %v115, 103104
  %v117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v116
  %v118 = bitcast i8 addrspace(1)* %v117 to <64 x i64> addrspace(1)*
  %v119 = load <64 x i64>, <64 x i64> addrspace(1)* %v118, align 8
  %v120 = mul i64 %row, 32
  %v121 = add i64 %v120, 201280
  %v122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v121
  %v123 = bitcast i8 addrspace(1)* %v122 to <4 x double> addrspace(1)*
  %v124 = load <4 x double>, <4 x double> addrspace(1)* %v123, align 8
  %v125 = mul i64 %row, 32
  %v126 = add i64 %v125, 205696
  %v127 = getelementptr i8, i8 addrspace(1)* %in, i64 %v126
  %v128 = bitcast i8 addrspace(1)* %v127 to <4 x double> addrspace(1)*
  %v129 = load <4 x double>, <4 x double> addrspace(1)* %v128, align 32
  %v130 = call <4 x double> @llvm.sqrt.v4f64(<4 x double> %v124)
  %v131 = mul i64 %row, 512
  %v132 = add i64 %v131, 127296
  %v133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132
  %v134 = bitcast i8 addrspace(1)* %v133 to <64 x i64> addrspace(1)*
  %v135 = load <64 x i64>, <64 x i64> addrspace(1)* %v134, align 64
  %v136 = mul i64 %row, 256
  %v137 = add i64 %v136, 0
  %v138 = getelementptr i8, i8 addrspace(1)* %out, i64 %v137
  %v139 = bitcast i8 addrspace(1)* %v138 to <32 x double> addrspace(1)*
  store <32 x double> %v59, <32 x double> addrspace(1)* %v139, align 8
  %v140 = mul i64 %row, 128
  %v141 = add i64 %v140, 4096
  %v142 = getelementptr i8, i8 addrspace(1)* %out, i64 %v141
  %v143 = bitcast i8 addrspace(1)* %v142 to <16 x double> addrspace(1)*
  store <16 x double> %v89, <16 x double> addrspace(1)* %v143, align 64
  %v144 = mul i64 %row, 256
  %v145 = add i64 %v144, 8192
  %v146 = getelementptr i8, i8 addrspace(1)* %out, i64 %v145
  %v147 = bitcast i8 addrspace(1)* %v146 to <32 x double> addrspace(1)*
  store <32 x double> %v54, <32 x double> addrspace(1)* %v147, align 8
  %v148 = mul i64 %row, 512
  %v149 = add i64 %v148, 12288
  %v150 = getelementptr i8, i8 addrspace(1)* %out, i64 %v149
  %v151 = bitcast i8 addrspace(1)* %v150 to <64 x i64> addrspace(1)*
  store <64 x i64> %v49, <64 x i64> addrspace(1)* %v151, align 64
  %v152 = mul i64 %row, 128
  %v153 = add i64 %v152, 16384
  %v154 = getelementptr i8, i8 addrspace(1)* %out, i64 %v153
  %v155 = bitcast i8 addrspace(1)* %v154 to <16 x double> addrspace(1)*
  store <16 x double> %v37, <16 x double> addrspace(1)* %v155, align 8
  %v156 = mul i64 %row, 512
  %v157 = add i64 %v156, 20480
  %v158 = getelementptr i8, i8 addrspace(1)* %out, i64 %v157
  %v159 = bitcast i8 addrspace(1)* %v158 to <64 x i64> addrspace(1)*
  store <64 x i64> %v135, <64 x i64> addrspace(1)* %v159, align 8
  %v160 = mul i64 %row, 512
  %v161 = add i64 %v160, 24576
  %v162 = getelementptr i8, i8 addrspace(1)* %out, i64 %v161
  %v163 = bitcast i8 addrspace(1)* %v162 to <64 x i64> addrspace(1)*
  store <64 x i64> %v119, <64 x i64> addrspace(1)* %v163, align 64
  %v164 = mul i64 %row, 32
  %v165 = add i64 %v164, 28672
  %v166 = getelementptr i8, i8 addrspace(1)* %out, i64 %v165
  %v167 = bitcast i8 addrspace(1)* %v166 to <4 x double> addrspace(1)*
  store <4 x double> %v124, <4 x double> addrspace(1)* %v167, align 8
  %v168 = mul i64 %row, 512
  %v169 = add i64 %v168, 32768
  %v170 = getelementptr i8, i8 addrspace(1)* %out, i64 %v169
  %v171 = bitcast i8 addrspace(1)* %v170 to <64 x i64> addrspace(1)*
  store <64 x i64> %v84, <64 x i64> addrspace(1)* %v171, align 8
  %v172 = mul i64 %row, 512
  %v173 = add i64 %v172, 36864
  %v174 = getelementptr i8, i8 addrspace(1)* %out, i64 %v173
  %v175 = bitcast i8 addrspace(1)* %v174 to <64 x i64> addrspace(1)*
  store <64 x i64> %v102, <64 x i64> addrspace(1)* %v175, align 64
  %v176 = mul i64 %row, 64
  %v177 = add i64 %v176, 40960
  %v178 = getelementptr i8, i8 addrspace(1)* %out, i64 %v177
  %v179 = bitcast i8 addrspace(1)* %v178 to <16 x float> addrspace(1)*
  store <16 x float> %v5, <16 x float> addrspace(1)* %v179, align 64
  %v180 = mul i64 %row, 128
  %v181 = add i64 %v180, 45056
  %v182 = getelementptr i8, i8 addrspace(1)* %out, i64 %v181
  %v183 = bitcast i8 addrspace(1)* %v182 to <16 x double> addrspace(1)*
  store <16 x double> %v94, <16 x double> addrspace(1)* %v183, align 64
  %v184 = mul i64 %row, 128
  %v185 = add i64 %v184, 49152
  %v186 = getelementptr i8, i8 addrspace(1)* %out, i64 %v185
  %v187 = bitcast i8 addrspace(1)* %v186 to <32 x float> addrspace(1)*
  store <32 x float> %v27, <32 x float> addrspace(1)* %v187, align 4
  %v188 = mul i64 %row, 256
  %v189 = add i64 %v188, 53248
  %v190 = getelementptr i8, i8 addrspace(1)* %out, i64 %v189
  %v191 = bitcast i8 addrspace(1)* %v190 to <32 x double> addrspace(1)*
  store <32 x double> %v107, <32 x double> addrspace(1)* %v191, align 64
  %v192 = mul i64 %row, 512
  %v193 = add i64 %v192, 57344
  %v194 = getelementptr i8, i8 addrspace(1)* %out, i64 %v193
  %v195 = bitcast i8 addrspace(1)* %v194 to <64 x double> addrspace(1)*
  store <64 x double> %v79, <64 x double> addrspace(1)* %v195, align 8
  %v196 = mul i64 %row, 64
  %v197 = add i64 %v196, 61440
  %v198 = getelementptr i8, i8 addrspace(1)* %out, i64 %v197
  %v199 = bitcast i8 addrspace(1)* %v198 to <16 x float> addrspace(1)*
  store <16 x float> %v10, <16 x float> addrspace(1)* %v199, align 4
  %v200 = mul i64 %row, 512
  %v201 = add i64 %v200, 65536
  %v202 = getelementptr i8, i8 addrspace(1)* %out, i64 %v201
  %v203 = bitcast i8 addrspace(1)* %v202 to <64 x i64> addrspace(1)*
  store <64 x i64> %v67, <64 x i64> addrspace(1)* %v203, align 8
  %v204 = mul i64 %row, 512
  %v205 = add i64 %v204, 69632
  %v206 = getelementptr i8, i8 addrspace(1)* %out, i64 %v205
  %v207 = bitcast i8 addrspace(1)* %v206 to <64 x i64> addrspace(1)*
  store <64 x i64> %v16, <64 x i64> addrspace(1)* %v207, align 64
  %v208 = mul i64 %row, 512
  %v209 = add i64 %v208, 73728
  %v210 = getelementptr i8, i8 addrspace(1)* %out, i64 %v209
  %v211 = bitcast i8 addrspace(1)* %v210 to <64 x i64> addrspace(1)*
  store <64 x i64> %v32, <64 x i64> addrspace(1)* %v211, align 8
  %v212 = mul i64 %row, 64
  %v213 = add i64 %v212, 77824
  %v214 = getelementptr i8, i8 addrspace(1)* %out, i64 %v213
  %v215 = bitcast i8 addrspace(1)* %v214 to <16 x float> addrspace(1)*
  store <16 x float> %v11, <16 x float> addrspace(1)* %v215, align 4
  %v216 = mul i64 %row, 512
  %v217 = add i64 %v216, 81920
  %v218 = getelementptr i8, i8 addrspace(1)* %out, i64 %v217
  %v219 = bitcast i8 addrspace(1)* %v218 to <64 x double> addrspace(1)*
  store <64 x double> %v77, <64 x double> addrspace(1)* %v219, align 64
  %v220 = mul i64 %row, 128
  %v221 = add i64 %v220, 86016
  %v222 = getelementptr i8, i8 addrspace(1)* %out, i64 %v221
  %v223 = bitcast i8 addrspace(1)* %v222 to <16 x double> addrspace(1)*
  store <16 x double> %v42, <16 x double> addrspace(1)* %v223, align 64
  %v224 = mul i64 %row, 128
  %v225 = add i64 %v224, 90112
  %v226 = getelementptr i8, i8 addrspace(1)* %out, i64 %v225
  %v227 = bitcast i8 addrspace(1)* %v226 to <32 x float> addrspace(1)*
  store <32 x float> %v21, <32 x float> addrspace(1)* %v227, align 64
  %v228 = mul i64 %row, 512
  %v229 = add i64 %v228, 94208
  %v230 = getelementptr i8, i8 addrspace(1)* %out, i64 %v229
  %v231 = bitcast i8 addrspace(1)* %v230 to <64 x double> addrspace(1)*
  store <64 x double> %v72, <64 x double> addrspace(1)* %v231, align 64
  %v232 = mul i64 %row, 32
  %v233 = add i64 %v232, 98304
  %v234 = getelementptr i8, i8 addrspace(1)* %out, i64 %v233
  %v235 = bitcast i8 addrspace(1)* %v234 to <4 x double> addrspace(1)*
  store <4 x double> %v129, <4 x double> addrspace(1)* %v235, align 8
  %v236 = mul i64 %row, 128
  %v237 = add i64 %v236, 102400
  %v238 = getelementptr i8, i8 addrspace(1)* %out, i64 %v237
  %v239 = bitcast i8 addrspace(1)* %v238 to <16 x double> addrspace(1)*
  store <16 x double> %v97, <16 x double> addrspace(1)* %v239, align 8
  %v240 = mul i64 %row, 128
  %v241 = add i64 %v240, 106496
  %v242 = getelementptr i8, i8 addrspace(1)* %out, i64 %v241
  %v243 = bitcast i8 addrspace(1)* %v242 to <16 x double> addrspace(1)*
  store <16 x double> %v44, <16 x double> addrspace(1)* %v243, align 8
  %v244 = mul i64 %row, 256
  %v245 = add i64 %v244, 110592
  %v246 = getelementptr i8, i8 addrspace(1)* %out, i64 %v245
  %v247 = bitcast i8 addrspace(1)* %v246 to <32 x double> addrspace(1)*
  store <32 x double> %v114, <32 x double> addrspace(1)* %v247, align 8
  %v248 = mul i64 %row, 256
  %v249 = add i64 %v248, 114688
  %v250 = getelementptr i8, i8 addrspace(1)* %out, i64 %v249
  %v251 = bitcast i8 addrspace(1)* %v250 to <32 x double> addrspace(1)*
  store <32 x double> %v62, <32 x double> addrspace(1)* %v251, align 8
  %v252 = mul i64 %row, 256
  %v253 = add i64 %v252, 118784
  %v254 = getelementptr i8, i8 addrspace(1)* %out, i64 %v253
  %v255 = bitcast i8 addrspace(1)* %v254 to <32 x double> addrspace(1)*
  store <32 x double> %v112, <32 x double> addrspace(1)* %v255, align 8
  %v256 = mul i64 %row, 128
  %v257 = add i64 %v256, 122880
  %v258 = getelementptr i8, i8 addrspace(1)* %out, i64 %v257
  %v259 = bitcast i8 addrspace(1)* %v258 to <32 x float> addrspace(1)*
  store <32 x float> %v26, <32 x float> addrspace(1)* %v259, align 64
  %v260 = mul i64 %row, 32
  %v261 = add i64 %v260, 126976
  %v262 = getelementptr i8, i8 addrspace(1)* %out, i64 %v261
  %v263 = bitcast i8 addrspace(1)* %v262 to <4 x double> addrspace(1)*
  store <4 x double> %v130, <4 x double> addrspace(1)* %v263, align 8
  ret void
}

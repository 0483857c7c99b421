; mtl: %v82: element 30 is 1.6124891677980757e-14, not 9.301991516287271e19
; not for shaders
; rows: 4
; result: 32 double %v13
; result: 8 double %v30
; result: 64 i64 %v103
; result: 64 i64 %v52
; result: 32 double %v97
; result: 64 i64 %v70
; result: 32 double %v40
; result: 8 double %v28
; result: 32 double %v45
; result: 16 float %v57
; result: 64 i64 %v18
; result: 32 double %v10
; result: 64 float %v80
; result: 64 i64 %v35
; result: 64 i64 %v87
; result: 64 float %v82
; result: 64 float %v75
; result: 16 float %v65
; result: 16 float %v62
; result: 32 double %v47
; result: 32 double %v98
; result: 32 double %v5
declare <32 x double> @llvm.sqrt.v32f64(<32 x double>)
declare <8 x double> @llvm.sqrt.v8f64(<8 x double>)
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 256
  %v2 = add i64 %v1, 225920
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <32 x double> addrspace(1)*
  %v5 = load <32 x double>, <32 x double> addrspace(1)* %v4, align 8
  %v6 = mul i64 %row, 256
  %v7 = add i64 %v6, 209856
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = bitcast i8 addrspace(1)* %v8 to <32 x double> addrspace(1)*
  %v10 = load <32 x double>, <32 x double> addrspace(1)* %v9, align 64
  %v11 = shufflevector <32 x double> %v5, <32 x double> %v10, <32 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47>
  %v12 = fneg <32 x double> %v11
  %v13 = fdiv <32 x double> %v12, %v10
  %v14 = mul i64 %row, 512
  %v15 = add i64 %v14, 103040
  %v16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15
  %v17 = bitcast i8 addrspace(1)* %v16 to <64 x i64> addrspace(1)*
  %v18 = load <64 x i64>, <64 x i64> addrspace(1)* %v17, align 8
  %v19 = mul i64 %row, 64
  %v20 = add i64 %v19, 209280
  %v21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20
  %v22 = bitcast i8 addrspace(1)* %v21 to <8 x double> addrspace(1)*
  %v23 = load <8 x double>, <8 x double> addrspace(1)* %v22, align 64
  %v24 = mul i64 %row, 64
  %v25 = add i64 %v24, 209856
  %v26 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25
  %v27 = bitcast i8 addrspace(1)* %v26 to <8 x double> addrspace(1)*
  %v28 = load <8 x double>, <8 x double> addrspace(1)* %v27, align 8
  %v29 = shufflevector <8 x double> %v23, <8 x double> %v28, <8 x i32> <i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12>
  %v30 = call <8 x double> @llvm.sqrt.v8f64(<8 x double> %v29)
  %v31 = mul i64 %row, 512
  %v32 = add i64 %v31, 123584
  %v33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32
  %v34 = bitcast i8 addrspace(1)* %v33 to <64 x i64> addrspace(1)*
  %v35 = load <64 x i64>, <64 x i64> addrspace(1)* %v34, align 64
  %v36 = mul i64 %row, 256
  %v37 = add i64 %v36, 213184
  %v38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37
  %v39 = bitcast i8 addrspace(1)* %v38 to <32 x double> addrspace(1)*
  %v40 = load <32 x double>, <32 x double> addrspace(1)* %v39, align 64
  %v41 = mul i64 %row, 256
  %v42 = add i64 %v41, 225536
  %v43 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42
  %v44 = bitcast i8 addrspace(1)* %v43 to <32 x double> addrspace(1)*
  %v45 = load <32 x double>, <32 x double> addrspace(1)* %v44, align 64
  %v46 = fneg <32 x double> %v40
  %v47 = call <32 x double> @llvm.sqrt.v32f64(<32 x double> %v46)
  %v48 = mul i64 %row, 512
  %v49 = add i64 %v48, 123136
  %v50 = getelementptr i8, i8 addrspace(1)* %in, i64 %v49
  %v51 = bitcast i8 addrspace(1)* %v50 to <64 x i64> addrspace(1)*
  %v52 = load <64 x i64>, <64 x i64> addrspace(1)* %v51, align 64
  %v53 = mul i64 %row, 64
  %v54 = add i64 %v53, 168320
  %v55 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54
  %v56 = bitcast i8 addrspace(1)* %v55 to <16 x float> addrspace(1)*
  %v57 = load <16 x float>, <16 x float> addrspace(1)* %v56, align 64
  %v58 = mul i64 %row, 64
  %v59 = add i64 %v58, 185280
  %v60 = getelementptr i8, i8 addrspace(1)* %in, i64 %v59
  %v61 = bitcast i8 addrspace(1)* %v60 to <16 x float> addrspace(1)*
  %v62 = load <16 x float>, <16 x float> addrspace(1)* %v61, align 4
  %v63 = shufflevector <16 x float> %v57, <16 x float> %v62, <16 x i32> <i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30>
  %v64 = fneg <16 x float> %v63
  %v65 = fdiv <16 x float> %v64, %v62
  %v66 = mul i64 %row, 512
  %v67 = add i64 %v66, 119168
  %v68 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67
  %v69 = bitcast i8 addrspace(1)* %v68 to <64 x i64> addrspace(1)*
  %v70 = load <64 x i64>, <64 x i64> addrspace(1)* %v69, align 64
  %v71 = mul i64 %row, 256
  %v72 = add i64 %v71, 164096
  %v73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72
  %v74 = bitcast i8 addrspace(1)* %v73 to <64 x float> addrspace(1)*
  %v75 = load <64 x float>, <64 x float> addrspace(1)* %v74, align 4
  %v76 = mul i64 %row, 256
  %v77 = add i64 %v76, 193280
  %v78 = getelementptr i8, i8 addrspace(1)* %in, i64 %v77
  %v79 = bitcast i8 addrspace(1)* %v78 to <64 x float> addrspace(1)*
  %v80 = load <64 x float>, <64 x float> addrspace(1)* %v79, align 64
  %v81 = shufflevector <64 x float> %v75, <64 x float> %v80, <64 x i32> <i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63, i32 64, i32 65, i32 66, i32 67, i32 68, i32 69, i32 70, i32 71, i32 72, i32 73, i32 74, i32 75, i32 76, i32 77, i32 78, i32 79, i32 80, i32 81, i32 82, i32 83, i32 84, i32 85, i32 86, i32 87, i32 88, i32 89, i32 90, i32 91, i32 92, i32 93, i32 94, i32 95, i32 96, i32 97>
  %v82 = fdiv <64 x float> %v81, %v80
  %v83 = mul i64 %row, 512
  %v84 = add i64 %v83, 119040
  %v85 = getelementptr i8, i8 addrspace(1)* %in, i64 %v84
  %v86 = bitcast i8 addrspace(1)* %v85 to <64 x i64> addrspace(1)*
  %v87 = load <64 x i64>, <64 x i64> addrspace(1)* %v86, align 64
  %v88 = mul i64 %row, 256
  %v89 = add i64 %v88, 213248
  %v90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89
  %v91 = bitcast i8 addrspace(1)* %v90 to <32 x double> addrspace(1)*
  %v92 = load <32 x double>, <32 x double> addrspace(1)* %v91, align 64
  %v93 = mul i64 %row, 256
  %v94 = add i64 %v93, 197440
  %v95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94
  %v96 = bitcast i8 addrspace(1)* %v95 to <32 x double> addrspace(1)*
  %v97 = load <32 x double>, <32 x double> addrspace(1)* %v96, align 8
  %v98 = fdiv <32 x double> %v92, %v97
  %v99 = mul i64 %row, 512
  %v100 = add i64 %v99, 99200
  %v101 = getelementptr i8, i8 addrspace(1)* %in, i64 %v100
  %v102 = bitcast i8 addrspace(1)* %v101 to <64 x i64> addrspace(1)*
  %v103 = load <64 x i64>, <64 x i64> addrspace(1)* %v102, align 8
  %v104 = mul i64 %row, 256
  %v105 = add i64 %v104, 0
  %v106 = getelementptr i8, i8 addrspace(1)* %out, i64 %v105
  %v107 = bitcast i8 addrspace(1)* %v106 to <32 x double> addrspace(1)*
  store <32 x double> %v13, <32 x double> addrspace(1)* %v107, align 64
  %v108 = mul i64 %row, 64
  %v109 = add i64 %v108, 4096
  %v110 = getelementptr i8, i8 addrspace(1)* %out, i64 %v109
  %v111 = bitcast i8 addrspace(1)* %v110 to <8 x double> addrspace(1)*
  store <8 x double> %v30, <8 x double> addrspace(1)* %v111, align 8
  %v112 = mul i64 %row, 512
  %v113 = add i64 %v112, 8192
  %v114 = getelementptr i8, i8 addrspace(1)* %out, i64 %v113
  %v115 = bitcast i8 addrspace(1)* %v114 to <64 x i64> addrspace(1)*
  store <64 x i64> %v103, <64 x i64> addrspace(1)* %v115, align 8
  %v116 = mul i64 %row, 512
  %v117 = add i64 %v116, 12288
  %v118 = getelementptr i8, i8 addrspace(1)* %out, i64 %v117
  %v119 = bitcast i8 addrspace(1)* %v118 to <64 x i64> addrspace(1)*
  store <64 x i64> %v52, <64 x i64> addrspace(1)* %v119, align 8
  %v120 = mul i64 %row, 256
  %v121 = add i64 %v120, 16384
  %v122 = getelementptr i8, i8 addrspace(1)* %out, i64 %v121
  %v123 = bitcast i8 addrspace(1)* %v122 to <32 x double> addrspace(1)*
  store <32 x double> %v97, <32 x double> addrspace(1)* %v123, align 64
  %v124 = mul i64 %row, 512
  %v125 = add i64 %v124, 20480
  %v126 = getelementptr i8, i8 addrspace(1)* %out, i64 %v125
  %v127 = bitcast i8 addrspace(1)* %v126 to <64 x i64> addrspace(1)*
  store <64 x i64> %v70, <64 x i64> addrspace(1)* %v127, align 8
  %v128 = mul i64 %row, 256
  %v129 = add i64 %v128, 24576
  %v130 = getelementptr i8, i8 addrspace(1)* %out, i64 %v129
  %v131 = bitcast i8 addrspace(1)* %v130 to <32 x double> addrspace(1)*
  store <32 x double> %v40, <32 x double> addrspace(1)* %v131, align 8
  %v132 = mul i64 %row, 64
  %v133 = add i64 %v132, 28672
  %v134 = getelementptr i8, i8 addrspace(1)* %out, i64 %v133
  %v135 = bitcast i8 addrspace(1)* %v134 to <8 x double> addrspace(1)*
  store <8 x double> %v28, <8 x double> addrspace(1)* %v135, align 8
  %v136 = mul i64 %row, 256
  %v137 = add i64 %v136, 32768
  %v138 = getelementptr i8, i8 addrspace(1)* %out, i64 %v137
  %v139 = bitcast i8 addrspace(1)* %v138 to <32 x double> addrspace(1)*
  store <32 x double> %v45, <32 x double> addrspace(1)* %v139, align 8
  %v140 = mul i64 %row, 64
  %v141 = add i64 %v140, 36864
  %v142 = getelementptr i8, i8 addrspace(1)* %out, i64 %v141
  %v143 = bitcast i8 addrspace(1)* %v142 to <16 x float> addrspace(1)*
  store <16 x float> %v57, <16 x float> addrspace(1)* %v143, align 64
  %v144 = mul i64 %row, 512
  %v145 = add i64 %v144, 40960
  %v146 = getelementptr i8, i8 addrspace(1)* %out, i64 %v145
  %v147 = bitcast i8 addrspace(1)* %v146 to <64 x i64> addrspace(1)*
  store <64 x i64> %v18, <64 x i64> addrspace(1)* %v147, align 8
  %v148 = mul i64 %row, 256
  %v149 = add i64 %v148, 45056
  %v150 = getelementptr i8, i8 addrspace(1)* %out, i64 %v149
  %v151 = bitcast i8 addrspace(1)* %v150 to <32 x double> addrspace(1)*
  store <32 x double> %v10, <32 x double> addrspace(1)* %v151, align 64
  %v152 = mul i64 %row, 256
  %v153 = add i64 %v152, 49152
  %v154 = getelementptr i8, i8 addrspace(1)* %out, i64 %v153
  %v155 = bitcast i8 addrspace(1)* %v154 to <64 x float> addrspace(1)*
  store <64 x float> %v80, <64 x float> addrspace(1)* %v155, align 4
  %v156 = mul i64 %row, 512
  %v157 = add i64 %v156, 53248
  %v158 = getelementptr i8, i8 addrspace(1)* %out, i64 %v157
  %v159 = bitcast i8 addrspace(1)* %v158 to <64 x i64> addrspace(1)*
  store <64 x i64> %v35, <64 x i64> addrspace(1)* %v159, align 64
  %v160 = mul i64 %row, 512
  %v161 = add i64 %v160, 57344
  %v162 = getelementptr i8, i8 addrspace(1)* %out, i64 %v161
  %v163 = bitcast i8 addrspace(1)* %v162 to <64 x i64> addrspace(1)*
  store <64 x i64> %v87, <64 x i64> addrspace(1)* %v163, align 64
  %v164 = mul i64 %row, 256
  %v165 = add i64 %v164, 61440
  %v166 = getelementptr i8, i8 addrspace(1)* %out, i64 %v165
  %v167 = bitcast i8 addrspace(1)* %v166 to <64 x float> addrspace(1)*
  store <64 x float> %v82, <64 x float> addrspace(1)* %v167, align 4
  %v168 = mul i64 %row, 256
  %v169 = add i64 %v168, 65536
  %v170 = getelementptr i8, i8 addrspace(1)* %out, i64 %v169
  %v171 = bitcast i8 addrspace(1)* %v170 to <64 x float> addrspace(1)*
  store <64 x float> %v75, <64 x float> addrspace(1)* %v171, align 64
  %v172 = mul i64 %row, 64
  %v173 = add i64 %v172, 69632
  %v174 = getelementptr i8, i8 addrspace(1)* %out, i64 %v173
  %v175 = bitcast i8 addrspace(1)* %v174 to <16 x float> addrspace(1)*
  store <16 x float> %v65, <16 x float> addrspace(1)* %v175, align 64
  %v176 = mul i64 %row, 64
  %v177 = add i64 %v176, 73728
  %v178 = getelementptr i8, i8 addrspace(1)* %out, i64 %v177
  %v179 = bitcast i8 addrspace(1)* %v178 to <16 x float> addrspace(1)*
  store <16 x float> %v62, <16 x float> addrspace(1)* %v179, align 4
  %v180 = mul i64 %row, 256
  %v181 = add i64 %v180, 77824
  %v182 = getelementptr i8, i8 addrspace(1)* %out, i64 %v181
  %v183 = bitcast i8 addrspace(1)* %v182 to <32 x double> addrspace(1)*
  store <32 x double> %v47, <32 x double> addrspace(1)* %v183, align 64
  %v184 = mul i64 %row, 256
  %v185 = add i64 %v184, 81920
  %v186 = getelementptr i8, i8 addrspace(1)* %out, i64 %v185
  %v187 = bitcast i8 addrspace(1)* %v186 to <32 x double> addrspace(1)*
  store <32 x double> %v98, <32 x double> addrspace(1)* %v187, align 64
  %v188 = mul i64 %row, 256
  %v189 = add i64 %v188, 86016
  %v190 = getelementptr i8, i8 addrspace(1)* %out, i64 %v189
  %v191 = bitcast i8 addrspace(1)* %v190 to <32 x double> addrspace(1)*
  store <32 x double> %v5, <32 x double> addrspace(1)* %v191, align 64
  ret void
}

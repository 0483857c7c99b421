; bmg: %v137: element 0 is NaN, not 0.0
; not for shaders
; rows: 4
; result: 16 float %v102
; result: 16 float %v112
; result: 16 float %v122
; result: 16 float %v132
; result: 16 float %v137
; result: 64 i64 %v5
; result: 64 i64 %v10
; result: 64 i64 %v15
; result: 64 i64 %v20
; result: 64 i64 %v25
; result: 64 i64 %v30
; result: 64 i64 %v35
; result: 64 i64 %v40
; result: 64 i64 %v45
; result: 64 i64 %v50
; result: 64 i64 %v55
; result: 64 i64 %v60
; result: 64 i64 %v65
; result: 64 i64 %v70
; result: 64 i64 %v75
; result: 64 i64 %v80
; result: 64 i64 %v85
; result: 64 i64 %v90
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 512
  %v2 = add i64 %v1, 115392
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <64 x i64> addrspace(1)*
  %v5 = load <64 x i64>, <64 x i64> addrspace(1)* %v4, align 8
  %v6 = mul i64 %row, 512
  %v7 = add i64 %v6, 127424
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = bitcast i8 addrspace(1)* %v8 to <64 x i64> addrspace(1)*
  %v10 = load <64 x i64>, <64 x i64> addrspace(1)* %v9, align 8
  %v11 = mul i64 %row, 512
  %v12 = add i64 %v11, 106688
  %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
  %v14 = bitcast i8 addrspace(1)* %v13 to <64 x i64> addrspace(1)*
  %v15 = load <64 x i64>, <64 x i64> addrspace(1)* %v14, align 64
  %v16 = mul i64 %row, 512
  %v17 = add i64 %v16, 127424
  %v18 = getelementptr i8, i8 addrspace(1)* %in, i64 %v17
  %v19 = bitcast i8 addrspace(1)* %v18 to <64 x i64> addrspace(1)*
  %v20 = load <64 x i64>, <64 x i64> addrspace(1)* %v19, align 64
  %v21 = mul i64 %row, 512
  %v22 = add i64 %v21, 102848
  %v23 = getelementptr i8, i8 addrspace(1)* %in, i64 %v22
  %v24 = bitcast i8 addrspace(1)* %v23 to <64 x i64> addrspace(1)*
  %v25 = load <64 x i64>, <64 x i64> addrspace(1)* %v24, align 8
  %v26 = mul i64 %row, 512
  %v27 = add i64 %v26, 111424
  %v28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v27
  %v29 = bitcast i8 addrspace(1)* %v28 to <64 x i64> addrspace(1)*
  %v30 = load <64 x i64>, <64 x i64> addrspace(1)* %v29, align 64
  %v31 = mul i64 %row, 512
  %v32 = add i64 %v31, 107264
  %v33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32
  %v34 = bitcast i8 addrspace(1)* %v33 to <64 x i64> addrspace(1)*
  %v35 = load <64 x i64>, <64 x i64> addrspace(1)* %v34, align 8
  %v36 = mul i64 %row, 512
  %v37 = add i64 %v36, 102656
  %v38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37
  %v39 = bitcast i8 addrspace(1)* %v38 to <64 x i64> addrspace(1)*
  %v40 = load <64 x i64>, <64 x i64> addrspace(1)* %v39, align 64
  %v41 = mul i64 %row, 512
  %v42 = add i64 %v41, 106752
  %v43 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42
  %v44 = bitcast i8 addrspace(1)* %v43 to <64 x i64> addrspace(1)*
  %v45 = load <64 x i64>, <64 x i64> addrspace(1)* %v44, align 8
  %v46 = mul i64 %row, 512
  %v47 = add i64 %v46, 98688
  %v48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47
  %v49 = bitcast i8 addrspace(1)* %v48 to <64 x i64> addrspace(1)*
  %v50 = load <64 x i64>, <64 x i64> addrspace(1)* %v49, align 8
  %v51 = mul i64 %row, 512
  %v52 = add i64 %v51, 106816
  %v53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52
  %v54 = bitcast i8 addrspace(1)* %v53 to <64 x i64> addrspace(1)*
  %v55 = load <64 x i64>, <64 x i64> addrspace(1)* %v54, align 64
  %v56 = mul i64 %row, 512
  %v57 = add i64 %v56, 119168
  %v58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57
  %v59 = bitcast i8 addrspace(1)* %v58 to <64 x i64> addrspace(1)*
  %v60 = load <64 x i64>, <64 x i64> addrspace(1)* %v59, align 8
  %v61 = mul i64 %row, 512
  %v62 = add i64 %v61, 106880
  %v63 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62
  %v64 = bitcast i8 addrspace(1)* %v63 to <64 x i64> addrspace(1)*
  %v65 = load <64 x i64>, <64 x i64> addrspace(1)* %v64, align 64
  %v66 = mul i64 %row, 512
  %v67 = add i64 %v66, 114688
  %v68 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67
  %v69 = bitcast i8 addrspace(1)* %v68 to <64 x i64> addrspace(1)*
  %v70 = load <64 x i64>, <64 x i64> addrspace(1)* %v69, align 64
  %v71 = mul i64 %row, 512
  %v72 = add i64 %v71, 123200
  %v73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72
  %v74 = bitcast i8 addrspace(1)* %v73 to <64 x i64> addrspace(1)*
  %v75 = load <64 x i64>, <64 x i64> addrspace(1)* %v74, align 8
  %v76 = mul i64 %row, 512
  %v77 = add i64 %v76, 114816
  %v78 = getelementptr i8, i8 addrspace(1)* %in, i64 %v77
  %v79 = bitcast i8 addrspace(1)* %v78 to <64 x i64> addrspace(1)*
  %v80 = load <64 x i64>, <64 x i64> addrspace(1)* %v79, align 64
  %v81 = mul i64 %row, 512
  %v82 = add i64 %v81, 114688
  %v83 = getelementptr i8, i8 addrspace(1)* %in, i64 %v82
  %v84 = bitcast i8 addrspace(1)* %v83 to <64 x i64> addrspace(1)*
  %v85 = load <64 x i64>, <64 x i64> addrspace(1)* %v84, align 64
  %v86 = mul i64 %row, 512
  %v87 = add i64 %v86, 102976
  %v88 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87
  %v89 = bitcast i8 addrspace(1)* %v88 to <64 x i64> addrspace(1)*
  %v90 = load <64 x i64>, <64 x i64> addrspace(1)* %v89, align 64
  %v91 = mul i64 %row, 4
  %v92 = add i64 %v91, 90688
  %v93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92
  %v94 = bitcast i8 addrspace(1)* %v93 to i32 addrspace(1)*
  %v95 = load i32, i32 addrspace(1)* %v94, align 4
  %v96 = icmp sgt i32 %v95, 0
  br i1 %v96, label %a, label %b
  a:
  %v97 = mul i64 %row, 16
  %v98 = add i64 %v97, 20800
  %v99 = getelementptr i8, i8 addrspace(1)* %in, i64 %v98
  %v100 = bitcast i8 addrspace(1)* %v99 to <16 x i8> addrspace(1)*
  %v101 = load <16 x i8>, <16 x i8> addrspace(1)* %v100, align 16
  %v102 = sitofp <16 x i8> %v101 to <16 x float>
  %v103 = mul i64 %row, 64
  %v104 = add i64 %v103, 0
  %v105 = getelementptr i8, i8 addrspace(1)* %out, i64 %v104
  %v106 = bitcast i8 addrspace(1)* %v105 to <16 x float> addrspace(1)*
  store <16 x float> %v102, <16 x float> addrspace(1)* %v106, align 64
  %v107 = mul i64 %row, 64
  %v108 = add i64 %v107, 168256
  %v109 = getelementptr i8, i8 addrspace(1)* %in, i64 %v108
  %v110 = bitcast i8 addrspace(1)* %v109 to <16 x float> addrspace(1)*
  %v111 = load <16 x float>, <16 x float> addrspace(1)* %v110, align 4
  %v112 = fmul <16 x float> %v102, %v111
  %v113 = mul i64 %row, 64
  %v114 = add i64 %v113, 4096
  %v115 = getelementptr i8, i8 addrspace(1)* %out, i64 %v114
  %v116 = bitcast i8 addrspace(1)* %v115 to <16 x float> addrspace(1)*
  store <16 x float> %v112, <16 x float> addrspace(1)* %v116, align 64
  br label %j
  b:
  %v117 = mul i64 %row, 16
  %v118 = add i64 %v117, 21184
  %v119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v118
  %v120 = bitcast i8 addrspace(1)* %v119 to <16 x i8> addrspace(1)*
  %v121 = load <16 x i8>, <16 x i8> addrspace(1)* %v120, align 16
  %v122 = uitofp <16 x i8> %v121 to <16 x float>
  %v123 = mul i64 %row, 64
  %v124 = add i64 %v123, 8192
  %v125 = getelementptr i8, i8 addrspace(1)* %out, i64 %v124
  %v126 = bitcast i8 addrspace(1)* %v125 to <16 x float> addrspace(1)*
  store <16 x float> %v122, <16 x float> addrspace(1)* %v126, align 4
  %v127 = mul i64 %row, 64
  %v128 = add i64 %v127, 168768
  %v129 = getelementptr i8, i8 addrspace(1)* %in, i64 %v128
  %v130 = bitcast i8 addrspace(1)* %v129 to <16 x float> addrspace(1)*
  %v131 = load <16 x float>, <16 x float> addrspace(1)* %v130, align 64
  %v132 = fmul <16 x float> %v122, %v131
  %v133 = mul i64 %row, 64
  %v134 = add i64 %v133, 12288
  %v135 = getelementptr i8, i8 addrspace(1)* %out, i64 %v134
  %v136 = bitcast i8 addrspace(1)* %v135 to <16 x float> addrspace(1)*
  store <16 x float> %v132, <16 x float> addrspace(1)* %v136, align 64
  br label %j
  j:
  %v137 = phi <16 x float> [%v102, %a], [%v122, %b]
  %v138 = mul i64 %row, 64
  %v139 = add i64 %v138, 16384
  %v140 = getelementptr i8, i8 addrspace(1)* %out, i64 %v139
  %v141 = bitcast i8 addrspace(1)* %v140 to <16 x float> addrspace(1)*
  store <16 x float> %v137, <16 x float> addrspace(1)* %v141, align 4
  %v142 = mul i64 %row, 512
  %v143 = add i64 %v142, 20480
  %v144 = getelementptr i8, i8 addrspace(1)* %out, i64 %v143
  %v145 = bitcast i8 addrspace(1)* %v144 to <64 x i64> addrspace(1)*
  store <64 x i64> %v5, <64 x i64> addrspace(1)* %v145, align 64
  %v146 = mul i64 %row, 512
  %v147 = add i64 %v146, 24576
  %v148 = getelementptr i8, i8 addrspace(1)* %out, i64 %v147
  %v149 = bitcast i8 addrspace(1)* %v148 to <64 x i64> addrspace(1)*
  store <64 x i64> %v10, <64 x i64> addrspace(1)* %v149, align 8
  %v150 = mul i64 %row, 512
  %v151 = add i64 %v150, 28672
  %v152 = getelementptr i8, i8 addrspace(1)* %out, i64 %v151
  %v153 = bitcast i8 addrspace(1)* %v152 to <64 x i64> addrspace(1)*
  store <64 x i64> %v15, <64 x i64> addrspace(1)* %v153, align 8
  %v154 = mul i64 %row, 512
  %v155 = add i64 %v154, 32768
  %v156 = getelementptr i8, i8 addrspace(1)* %out, i64 %v155
  %v157 = bitcast i8 addrspace(1)* %v156 to <64 x i64> addrspace(1)*
  store <64 x i64> %v20, <64 x i64> addrspace(1)* %v157, align 8
  %v158 = mul i64 %row, 512
  %v159 = add i64 %v158, 36864
  %v160 = getelementptr i8, i8 addrspace(1)* %out, i64 %v159
  %v161 = bitcast i8 addrspace(1)* %v160 to <64 x i64> addrspace(1)*
  store <64 x i64> %v25, <64 x i64> addrspace(1)* %v161, align 8
  %v162 = mul i64 %row, 512
  %v163 = add i64 %v162, 40960
  %v164 = getelementptr i8, i8 addrspace(1)* %out, i64 %v163
  %v165 = bitcast i8 addrspace(1)* %v164 to <64 x i64> addrspace(1)*
  store <64 x i64> %v30, <64 x i64> addrspace(1)* %v165, align 8
  %v166 = mul i64 %row, 512
  %v167 = add i64 %v166, 45056
  %v168 = getelementptr i8, i8 addrspace(1)* %out, i64 %v167
  %v169 = bitcast i8 addrspace(1)* %v168 to <64 x i64> addrspace(1)*
  store <64 x i64> %v35, <64 x i64> addrspace(1)* %v169, align 64
  %v170 = mul i64 %row, 512
  %v171 = add i64 %v170, 49152
  %v172 = getelementptr i8, i8 addrspace(1)* %out, i64 %v171
  %v173 = bitcast i8 addrspace(1)* %v172 to <64 x i64> addrspace(1)*
  store <64 x i64> %v40, <64 x i64> addrspace(1)* %v173, align 64
  %v174 = mul i64 %row, 512
  %v175 = add i64 %v174, 53248
  %v176 = getelementptr i8, i8 addrspace(1)* %out, i64 %v175
  %v177 = bitcast i8 addrspace(1)* %v176 to <64 x i64> addrspace(1)*
  store <64 x i64> %v45, <64 x i64> addrspace(1)* %v177, align 64
  %v178 = mul i64 %row, 512
  %v179 = add i64 %v178, 57344
  %v180 = getelementptr i8, i8 addrspace(1)* %out, i64 %v179
  %v181 = bitcast i8 addrspace(1)* %v180 to <64 x i64> addrspace(1)*
  store <64 x i64> %v50, <64 x i64> addrspace(1)* %v181, align 64
  %v182 = mul i64 %row, 512
  %v183 = add i64 %v182, 61440
  %v184 = getelementptr i8, i8 addrspace(1)* %out, i64 %v183
  %v185 = bitcast i8 addrspace(1)* %v184 to <64 x i64> addrspace(1)*
  store <64 x i64> %v55, <64 x i64> addrspace(1)* %v185, align 64
  %v186 = mul i64 %row, 512
  %v187 = add i64 %v186, 65536
  %v188 = getelementptr i8, i8 addrspace(1)* %out, i64 %v187
  %v189 = bitcast i8 addrspace(1)* %v188 to <64 x i64> addrspace(1)*
  store <64 x i64> %v60, <64 x i64> addrspace(1)* %v189, align 8
  %v190 = mul i64 %row, 512
  %v191 = add i64 %v190, 69632
  %v192 = getelementptr i8, i8 addrspace(1)* %out, i64 %v191
  %v193 = bitcast i8 addrspace(1)* %v192 to <64 x i64> addrspace(1)*
  store <64 x i64> %v65, <64 x i64> addrspace(1)* %v193, align 64
  %v194 = mul i64 %row, 512
  %v195 = add i64 %v194, 73728
  %v196 = getelementptr i8, i8 addrspace(1)* %out, i64 %v195
  %v197 = bitcast i8 addrspace(1)* %v196 to <64 x i64> addrspace(1)*
  store <64 x i64> %v70, <64 x i64> addrspace(1)* %v197, align 64
  %v198 = mul i64 %row, 512
  %v199 = add i64 %v198, 77824
  %v200 = getelementptr i8, i8 addrspace(1)* %out, i64 %v199
  %v201 = bitcast i8 addrspace(1)* %v200 to <64 x i64> addrspace(1)*
  store <64 x i64> %v75, <64 x i64> addrspace(1)* %v201, align 8
  %v202 = mul i64 %row, 512
  %v203 = add i64 %v202, 81920
  %v204 = getelementptr i8, i8 addrspace(1)* %out, i64 %v203
  %v205 = bitcast i8 addrspace(1)* %v204 to <64 x i64> addrspace(1)*
  store <64 x i64> %v80, <64 x i64> addrspace(1)* %v205, align 64
  %v206 = mul i64 %row, 512
  %v207 = add i64 %v206, 86016
  %v208 = getelementptr i8, i8 addrspace(1)* %out, i64 %v207
  %v209 = bitcast i8 addrspace(1)* %v208 to <64 x i64> addrspace(1)*
  store <64 x i64> %v85, <64 x i64> addrspace(1)* %v209, align 8
  %v210 = mul i64 %row, 512
  %v211 = add i64 %v210, 90112
  %v212 = getelementptr i8, i8 addrspace(1)* %out, i64 %v211
  %v213 = bitcast i8 addrspace(1)* %v212 to <64 x i64> addrspace(1)*
  store <64 x i64> %v90, <64 x i64> addrspace(1)* %v213, align 8
  ret void
}

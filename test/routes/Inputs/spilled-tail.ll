; tgl: the last lanes of a store hold its addresses
; rows: 4
; result: 4 i32 <i32 77, i32 77, i32 77, i32 77>
; result: 6 i8 <i8 77, i8 77, i8 77, i8 77, i8 77, i8 77>
; result: 1 i16 77
; result: 2 i32 %v40
; result: 6 i32 <i32 5, i32 5, i32 5, i32 5, i32 5, i32 5>
; result: 6 i64 %v45
; result: 3 i8 <i8 5, i8 5, i8 5>
; result: 1 i8 5
; result: 6 i8 <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>
; result: 3 i64 <i64 5, i64 5, i64 5>
; result: 2 i64 %v50
; result: 6 i8 %v55
; result: 3 i8 %v60
; result: 5 i16 %v65
; result: 64 i64 %v5
; result: 64 i64 %v10
; result: 64 i64 %v15
; result: 64 i64 %v20
; result: 64 i64 %v25
; result: 64 i64 %v30
; result: 64 i64 %v35
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 512
  %v2 = add i64 %v1, 119616
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to <64 x i64> addrspace(1)*
  %v5 = load <64 x i64>, <64 x i64> addrspace(1)* %v4, align 8
  %v6 = mul i64 %row, 512
  %v7 = add i64 %v6, 118848
  %v8 = getelementptr i8, i8 addrspace(1)* %in, i64 %v7
  %v9 = bitcast i8 addrspace(1)* %v8 to <64 x i64> addrspace(1)*
  %v10 = load <64 x i64>, <64 x i64> addrspace(1)* %v9, align 8
  %v11 = mul i64 %row, 512
  %v12 = add i64 %v11, 114944
  %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
  %v14 = bitcast i8 addrspace(1)* %v13 to <64 x i64> addrspace(1)*
  %v15 = load <64 x i64>, <64 x i64> addrspace(1)* %v14, align 64
  %v16 = mul i64 %row, 512
  %v17 = add i64 %v16, 98752
  %v18 = getelementptr i8, i8 addrspace(1)* %in, i64 %v17
  %v19 = bitcast i8 addrspace(1)* %v18 to <64 x i64> addrspace(1)*
  %v20 = load <64 x i64>, <64 x i64> addrspace(1)* %v19, align 64
  %v21 = mul i64 %row, 512
  %v22 = add i64 %v21, 119552
  %v23 = getelementptr i8, i8 addrspace(1)* %in, i64 %v22
  %v24 = bitcast i8 addrspace(1)* %v23 to <64 x i64> addrspace(1)*
  %v25 = load <64 x i64>, <64 x i64> addrspace(1)* %v24, align 8
  %v26 = mul i64 %row, 512
  %v27 = add i64 %v26, 110848
  %v28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v27
  %v29 = bitcast i8 addrspace(1)* %v28 to <64 x i64> addrspace(1)*
  %v30 = load <64 x i64>, <64 x i64> addrspace(1)* %v29, align 8
  %v31 = mul i64 %row, 512
  %v32 = add i64 %v31, 123648
  %v33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32
  %v34 = bitcast i8 addrspace(1)* %v33 to <64 x i64> addrspace(1)*
  %v35 = load <64 x i64>, <64 x i64> addrspace(1)* %v34, align 64
  %v36 = mul i64 %row, 8
  %v37 = add i64 %v36, 86464
  %v38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37
  %v39 = bitcast i8 addrspace(1)* %v38 to <2 x i32> addrspace(1)*
  %v40 = load <2 x i32>, <2 x i32> addrspace(1)* %v39, align 8
  %v41 = mul i64 %row, 48
  %v42 = add i64 %v41, 118784
  %v43 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42
  %v44 = bitcast i8 addrspace(1)* %v43 to <6 x i64> addrspace(1)*
  %v45 = load <6 x i64>, <6 x i64> addrspace(1)* %v44, align 8
  %v46 = mul i64 %row, 16
  %v47 = add i64 %v46, 119424
  %v48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47
  %v49 = bitcast i8 addrspace(1)* %v48 to <2 x i64> addrspace(1)*
  %v50 = load <2 x i64>, <2 x i64> addrspace(1)* %v49, align 8
  %v51 = mul i64 %row, 6
  %v52 = add i64 %v51, 21376
  %v53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52
  %v54 = bitcast i8 addrspace(1)* %v53 to <6 x i8> addrspace(1)*
  %v55 = load <6 x i8>, <6 x i8> addrspace(1)* %v54, align 1
  %v56 = mul i64 %row, 3
  %v57 = add i64 %v56, 21120
  %v58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57
  %v59 = bitcast i8 addrspace(1)* %v58 to <3 x i8> addrspace(1)*
  %v60 = load <3 x i8>, <3 x i8> addrspace(1)* %v59, align 1
  %v61 = mul i64 %row, 10
  %v62 = add i64 %v61, 53440
  %v63 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62
  %v64 = bitcast i8 addrspace(1)* %v63 to <5 x i16> addrspace(1)*
  %v65 = load <5 x i16>, <5 x i16> addrspace(1)* %v64, align 2
  %v66 = mul i64 %row, 4
  %v67 = add i64 %v66, 90432
  %v68 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67
  %v69 = bitcast i8 addrspace(1)* %v68 to i32 addrspace(1)*
  %v70 = load i32, i32 addrspace(1)* %v69, align 4
  %v71 = and i32 %v70, 3
  br label %h
  h:
  %i = phi i32 [0, %entry], [%n, %l]
  %v72 = mul i64 %row, 16
  %v73 = add i64 %v72, 0
  %v74 = getelementptr i8, i8 addrspace(1)* %out, i64 %v73
  %v75 = bitcast i8 addrspace(1)* %v74 to <4 x i32> addrspace(1)*
  store <4 x i32> <i32 77, i32 77, i32 77, i32 77>, <4 x i32> addrspace(1)* %v75, align 16
  %v76 = mul i64 %row, 6
  %v77 = add i64 %v76, 4096
  %v78 = getelementptr i8, i8 addrspace(1)* %out, i64 %v77
  %v79 = bitcast i8 addrspace(1)* %v78 to <6 x i8> addrspace(1)*
  store <6 x i8> <i8 77, i8 77, i8 77, i8 77, i8 77, i8 77>, <6 x i8> addrspace(1)* %v79, align 1
  %v80 = mul i64 %row, 2
  %v81 = add i64 %v80, 8192
  %v82 = getelementptr i8, i8 addrspace(1)* %out, i64 %v81
  %v83 = bitcast i8 addrspace(1)* %v82 to i16 addrspace(1)*
  store i16 77, i16 addrspace(1)* %v83, align 2
  %v84 = mul i64 %row, 8
  %v85 = add i64 %v84, 12288
  %v86 = getelementptr i8, i8 addrspace(1)* %out, i64 %v85
  %v87 = bitcast i8 addrspace(1)* %v86 to <2 x i32> addrspace(1)*
  store <2 x i32> %v40, <2 x i32> addrspace(1)* %v87, align 8
  %v88 = mul i64 %row, 24
  %v89 = add i64 %v88, 16384
  %v90 = getelementptr i8, i8 addrspace(1)* %out, i64 %v89
  %v91 = bitcast i8 addrspace(1)* %v90 to <6 x i32> addrspace(1)*
  store <6 x i32> <i32 5, i32 5, i32 5, i32 5, i32 5, i32 5>, <6 x i32> addrspace(1)* %v91, align 4
  %v92 = mul i64 %row, 48
  %v93 = add i64 %v92, 20480
  %v94 = getelementptr i8, i8 addrspace(1)* %out, i64 %v93
  %v95 = bitcast i8 addrspace(1)* %v94 to <6 x i64> addrspace(1)*
  store <6 x i64> %v45, <6 x i64> addrspace(1)* %v95, align 16
  %v96 = mul i64 %row, 3
  %v97 = add i64 %v96, 24576
  %v98 = getelementptr i8, i8 addrspace(1)* %out, i64 %v97
  %v99 = bitcast i8 addrspace(1)* %v98 to <3 x i8> addrspace(1)*
  store <3 x i8> <i8 5, i8 5, i8 5>, <3 x i8> addrspace(1)* %v99, align 1
  %v100 = mul i64 %row, 1
  %v101 = add i64 %v100, 25472
  %v102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v101
  %v103 = bitcast i8 addrspace(1)* %v102 to i8 addrspace(1)*
  %v104 = load i8, i8 addrspace(1)* %v103, align 1
  %v105 = icmp sgt i8 %v104, 2
  br i1 %v105, label %x, label %l
  l:
  %v106 = mul i64 %row, 1
  %v107 = add i64 %v106, 28672
  %v108 = getelementptr i8, i8 addrspace(1)* %out, i64 %v107
  %v109 = bitcast i8 addrspace(1)* %v108 to i8 addrspace(1)*
  store i8 5, i8 addrspace(1)* %v109, align 1
  %v110 = mul i64 %row, 6
  %v111 = add i64 %v110, 32768
  %v112 = getelementptr i8, i8 addrspace(1)* %out, i64 %v111
  %v113 = bitcast i8 addrspace(1)* %v112 to <6 x i8> addrspace(1)*
  store <6 x i8> <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0>, <6 x i8> addrspace(1)* %v113, align 1
  %v114 = mul i64 %row, 24
  %v115 = add i64 %v114, 36864
  %v116 = getelementptr i8, i8 addrspace(1)* %out, i64 %v115
  %v117 = bitcast i8 addrspace(1)* %v116 to <3 x i64> addrspace(1)*
  store <3 x i64> <i64 5, i64 5, i64 5>, <3 x i64> addrspace(1)* %v117, align 8
  %v118 = mul i64 %row, 16
  %v119 = add i64 %v118, 40960
  %v120 = getelementptr i8, i8 addrspace(1)* %out, i64 %v119
  %v121 = bitcast i8 addrspace(1)* %v120 to <2 x i64> addrspace(1)*
  store <2 x i64> %v50, <2 x i64> addrspace(1)* %v121, align 8
  %v122 = mul i64 %row, 6
  %v123 = add i64 %v122, 45056
  %v124 = getelementptr i8, i8 addrspace(1)* %out, i64 %v123
  %v125 = bitcast i8 addrspace(1)* %v124 to <6 x i8> addrspace(1)*
  store <6 x i8> %v55, <6 x i8> addrspace(1)* %v125, align 2
  %v126 = mul i64 %row, 3
  %v127 = add i64 %v126, 49152
  %v128 = getelementptr i8, i8 addrspace(1)* %out, i64 %v127
  %v129 = bitcast i8 addrspace(1)* %v128 to <3 x i8> addrspace(1)*
  store <3 x i8> %v60, <3 x i8> addrspace(1)* %v129, align 1
  %v130 = mul i64 %row, 10
  %v131 = add i64 %v130, 53248
  %v132 = getelementptr i8, i8 addrspace(1)* %out, i64 %v131
  %v133 = bitcast i8 addrspace(1)* %v132 to <5 x i16> addrspace(1)*
  store <5 x i16> %v65, <5 x i16> addrspace(1)* %v133, align 2
  %n = add i32 %i, 1
  %m = icmp ult i32 %i, %v71
  br i1 %m, label %h, label %x
  x:
  %v134 = mul i64 %row, 512
  %v135 = add i64 %v134, 57344
  %v136 = getelementptr i8, i8 addrspace(1)* %out, i64 %v135
  %v137 = bitcast i8 addrspace(1)* %v136 to <64 x i64> addrspace(1)*
  store <64 x i64> %v5, <64 x i64> addrspace(1)* %v137, align 8
  %v138 = mul i64 %row, 512
  %v139 = add i64 %v138, 61440
  %v140 = getelementptr i8, i8 addrspace(1)* %out, i64 %v139
  %v141 = bitcast i8 addrspace(1)* %v140 to <64 x i64> addrspace(1)*
  store <64 x i64> %v10, <64 x i64> addrspace(1)* %v141, align 8
  %v142 = mul i64 %row, 512
  %v143 = add i64 %v142, 65536
  %v144 = getelementptr i8, i8 addrspace(1)* %out, i64 %v143
  %v145 = bitcast i8 addrspace(1)* %v144 to <64 x i64> addrspace(1)*
  store <64 x i64> %v15, <64 x i64> addrspace(1)* %v145, align 8
  %v146 = mul i64 %row, 512
  %v147 = add i64 %v146, 69632
  %v148 = getelementptr i8, i8 addrspace(1)* %out, i64 %v147
  %v149 = bitcast i8 addrspace(1)* %v148 to <64 x i64> addrspace(1)*
  store <64 x i64> %v20, <64 x i64> addrspace(1)* %v149, align 8
  %v150 = mul i64 %row, 512
  %v151 = add i64 %v150, 73728
  %v152 = getelementptr i8, i8 addrspace(1)* %out, i64 %v151
  %v153 = bitcast i8 addrspace(1)* %v152 to <64 x i64> addrspace(1)*
  store <64 x i64> %v25, <64 x i64> addrspace(1)* %v153, align 64
  %v154 = mul i64 %row, 512
  %v155 = add i64 %v154, 77824
  %v156 = getelementptr i8, i8 addrspace(1)* %out, i64 %v155
  %v157 = bitcast i8 addrspace(1)* %v156 to <64 x i64> addrspace(1)*
  store <64 x i64> %v30, <64 x i64> addrspace(1)* %v157, align 8
  %v158 = mul i64 %row, 512
  %v159 = add i64 %v158, 81920
  %v160 = getelementptr i8, i8 addrspace(1)* %out, i64 %v159
  %v161 = bitcast i8 addrspace(1)* %v160 to <64 x i64> addrspace(1)*
  store <64 x i64> %v35, <64 x i64> addrspace(1)* %v161, align 64
  ret void
}

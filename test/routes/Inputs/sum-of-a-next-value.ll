; dg2: %v46: element 0 is -880753656798294147, not 880753656798294136
; rows: 4
; result: 1 i32 %v33
; result: 1 i32 %v51
; result: 1 i64 %v46
; result: 1 i64 %v47
; result: 16 i16 %v121
; result: 16 i16 %v124
; result: 16 i16 %v125
; result: 16 i32 %v127
; result: 1 i8 %v182
; result: 1 i8 %v183
; result: 1 i8 %v190
; result: 1 i32 %v158
; result: 1 i32 %v167
; result: 1 i32 %v185
; result: 1 i32 %v200
; result: 1 i32 %v205
; result: 2 i8 %v242
; result: 2 i8 %v247
; result: 2 i16 %v257
; result: 2 i16 %v262
; result: 2 i16 %v281
; result: 2 i32 %v272
; result: 2 i32 %v279
; result: 2 i32 %v282
; result: 2 i64 %v277
; result: 16 i32 %v336
; result: 16 i32 %v337
; result: 16 i32 %v339
; result: 16 i32 %v343
; result: 32 i64 %v382
; result: 32 i64 %v383
; result: 32 i64 %v384
; result: 4 i16 %v462
; result: 4 i16 %v463
; result: 4 i16 %v464
; result: 4 i64 %v421
; result: 4 i64 %v461
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v35.a = mul i64 %row, 4
  %v35.b = add i64 %v35.a, 94208
  %v35.c = getelementptr i8, i8 addrspace(1)* %in, i64 %v35.b
  %v35.d = bitcast i8 addrspace(1)* %v35.c to i32 addrspace(1)*
  %v35 = load i32, i32 addrspace(1)* %v35.d, align 4
  %v1 = mul i64 %row, 4
  %v2 = add i64 %v1, 70464
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = bitcast i8 addrspace(1)* %v3 to i32 addrspace(1)*
  %v5 = load i32, i32 addrspace(1)* %v4, align 4
  %v16 = mul i64 %row, 8
  %v17 = add i64 %v16, 106688
  %v18 = getelementptr i8, i8 addrspace(1)* %in, i64 %v17
  %v19 = bitcast i8 addrspace(1)* %v18 to i64 addrspace(1)*
  %v20 = load i64, i64 addrspace(1)* %v19, align 8
  %v27 = mul i64 %row, 4
  %v28 = add i64 %v27, 66432
  %v29 = getelementptr i8, i8 addrspace(1)* %in, i64 %v28
  %v30 = bitcast i8 addrspace(1)* %v29 to i32 addrspace(1)*
  %v31 = load i32, i32 addrspace(1)* %v30, align 4
  %v32 = and i32 %v31, 3
  br label %L32
L32:
  %v33 = phi i32 [ %v5, %entry ], [ %v35, %L32b ]
  %v37 = phi i64 [ %v20, %entry ], [ %v40, %L32b ]
  %v39 = phi i32 [ 0, %entry ], [ %v45, %L32b ]
  %v40 = xor i64 %v37, -1
  %v42 = icmp ult i32 %v39, %v32
  br i1 %v42, label %L32b, label %L32e
L32b:
  %v45 = add i32 %v39, 1
  br label %L32
L32e:
  %v46 = add i64 %v40, -5
  %v52 = mul i64 %row, 4
  %v53 = add i64 %v52, 0
  %v54 = getelementptr i8, i8 addrspace(1)* %out, i64 %v53
  %v55 = bitcast i8 addrspace(1)* %v54 to i32 addrspace(1)*
  store i32 %v33, i32 addrspace(1)* %v55, align 4
  %v60 = mul i64 %row, 8
  %v61 = add i64 %v60, 8192
  %v62 = getelementptr i8, i8 addrspace(1)* %out, i64 %v61
  %v63 = bitcast i8 addrspace(1)* %v62 to i64 addrspace(1)*
  store i64 %v46, i64 addrspace(1)* %v63, align 8
  %v64 = mul i64 %row, 8
  %v65 = add i64 %v64, 12288
  %v66 = getelementptr i8, i8 addrspace(1)* %out, i64 %v65
  %v67 = bitcast i8 addrspace(1)* %v66 to i64 addrspace(1)*
  store i64 %v40, i64 addrspace(1)* %v67, align 8
  %v176 = mul i64 %row, 4
  %v177 = add i64 %v176, 82688
  %v178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v177
  %v179 = bitcast i8 addrspace(1)* %v178 to i32 addrspace(1)*
  %v180 = load i32, i32 addrspace(1)* %v179, align 4
  %v181 = and i32 %v180, 3
  br label %L181
L181:
  %v187 = phi i32 [ 0, %L32e ], [ %v198, %L181b ]
  %v191 = icmp ult i32 %v187, %v181
  br i1 %v191, label %L181b, label %L419
L181b:
  %v198 = add i32 %v187, 1
  br label %L181
L419:
  ret void
}

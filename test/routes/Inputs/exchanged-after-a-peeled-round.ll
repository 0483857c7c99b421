; dg2: %v62: element 40 is 0, not -32768
; rows: 4
; result: 16 i8 %v88
; result: 16 i16 %v15
; result: 16 i16 %v61
; result: 16 i16 %v62
; result: 16 i16 %v83
; result: 16 i32 %v64
; result: 16 i32 %v70
; result: 16 i64 %v66
; result: 16 i64 %v53
; result: 16 i32 %v164
; result: 16 i32 %v170
; result: 16 i32 %v174
; result: 16 i32 %v191
; result: 16 i64 %v186
; result: 16 i64 %v189
; result: 16 i64 %v193
; result: 1 i32 %v251
; result: 1 i32 %v252
; result: 1 i64 %v241
; result: 1 i64 %v246
; result: 1 i64 %v254
; result: 1 i64 %v255
; result: 1 i64 %v257
; result: 16 i8 %v290
; result: 16 i8 %v355
; result: 16 i8 %v364
; result: 16 i16 %v357
; result: 16 i32 %v361
; result: 16 i64 %v338
; result: 32 i8 %v431
; result: 32 i16 %v421
; result: 8 i64 %v530
; result: 8 i64 %v533
; result: 8 i32 %v479
; result: 8 i32 %v483
; result: 8 i32 %v535
; result: 8 i32 %v537
; result: 8 float %v467
; result: 8 float %v527
; result: 8 float %v528
; result: 8 float %v531
; result: 16 i32 %v616
; result: 16 i32 %v618
; result: 16 i32 %v623
; result: 16 i64 %v617
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v51.a = mul i64 %row, 32
  %v51.b = add i64 %v51.a, 36864
  %v51.c = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.b
  %v51.d = bitcast i8 addrspace(1)* %v51.c to <16 x i16> addrspace(1)*
  %v51 = load <16 x i16>, <16 x i16> addrspace(1)* %v51.d, align 2
  %v53.a = mul i64 %row, 128
  %v53.b = add i64 %v53.a, 126976
  %v53.c = getelementptr i8, i8 addrspace(1)* %in, i64 %v53.b
  %v53.d = bitcast i8 addrspace(1)* %v53.c to <16 x i64> addrspace(1)*
  %v53 = load <16 x i64>, <16 x i64> addrspace(1)* %v53.d, align 8
  %v71.a = mul i64 %row, 32
  %v71.b = add i64 %v71.a, 40960
  %v71.c = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.b
  %v71.d = bitcast i8 addrspace(1)* %v71.c to <16 x i16> addrspace(1)*
  %v71 = load <16 x i16>, <16 x i16> addrspace(1)* %v71.d, align 2
  %v36 = mul i64 %row, 128
  %v37 = add i64 %v36, 115328
  %v38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37
  %v39 = bitcast i8 addrspace(1)* %v38 to <16 x i64> addrspace(1)*
  %v40 = load <16 x i64>, <16 x i64> addrspace(1)* %v39, align 64
  %v41 = mul i64 %row, 128
  %v42 = add i64 %v41, 99264
  %v43 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42
  %v44 = bitcast i8 addrspace(1)* %v43 to <16 x i64> addrspace(1)*
  %v45 = load <16 x i64>, <16 x i64> addrspace(1)* %v44, align 64
  %v46 = mul i64 %row, 128
  %v47 = add i64 %v46, 123200
  %v48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47
  %v49 = bitcast i8 addrspace(1)* %v48 to <16 x i64> addrspace(1)*
  %v50 = load <16 x i64>, <16 x i64> addrspace(1)* %v49, align 64
  %v52 = trunc <16 x i64> %v40 to <16 x i16>
  %v54 = mul i64 %row, 4
  %v55 = add i64 %v54, 69632
  %v56 = getelementptr i8, i8 addrspace(1)* %in, i64 %v55
  %v57 = bitcast i8 addrspace(1)* %v56 to i32 addrspace(1)*
  %v58 = load i32, i32 addrspace(1)* %v57, align 4
  %v59 = and i32 %v58, 7
  br label %L59
L59:
  %v62 = phi <16 x i16> [ %v51, %entry ], [ %v74, %L59 ]
  %v63 = phi <16 x i16> [ %v52, %entry ], [ %v75, %L59 ]
  %v66 = phi <16 x i64> [ %v45, %entry ], [ %v67, %L59 ]
  %v67 = phi <16 x i64> [ %v50, %entry ], [ %v53, %L59 ]
  %v68 = phi i32 [ 0, %entry ], [ %v77, %L59 ]
  %v73 = extractelement <16 x i16> %v63, i32 13
  %v74 = insertelement <16 x i16> %v63, i16 %v73, i32 8
  %v75 = shufflevector <16 x i16> %v62, <16 x i16> %v71, <16 x i32> <i32 0, i32 16, i32 1, i32 17, i32 2, i32 18, i32 3, i32 19, i32 4, i32 20, i32 5, i32 21, i32 6, i32 22, i32 7, i32 23>
  %v77 = add i32 %v68, 1
  %v78 = icmp ult i32 %v68, %v59
  br i1 %v78, label %L59, label %L59e
L59e:
  %v80 = zext <16 x i16> %v75 to <16 x i32>
  %v83 = trunc <16 x i32> %v80 to <16 x i16>
  %v101 = mul i64 %row, 32
  %v102 = add i64 %v101, 12288
  %v103 = getelementptr i8, i8 addrspace(1)* %out, i64 %v102
  %v104 = bitcast i8 addrspace(1)* %v103 to <16 x i16> addrspace(1)*
  store <16 x i16> %v62, <16 x i16> addrspace(1)* %v104, align 32
  %v105 = mul i64 %row, 32
  %v106 = add i64 %v105, 16384
  %v107 = getelementptr i8, i8 addrspace(1)* %out, i64 %v106
  %v108 = bitcast i8 addrspace(1)* %v107 to <16 x i16> addrspace(1)*
  store <16 x i16> %v83, <16 x i16> addrspace(1)* %v108, align 2
  %v117 = mul i64 %row, 128
  %v118 = add i64 %v117, 28672
  %v119 = getelementptr i8, i8 addrspace(1)* %out, i64 %v118
  %v120 = bitcast i8 addrspace(1)* %v119 to <16 x i64> addrspace(1)*
  store <16 x i64> %v66, <16 x i64> addrspace(1)* %v120, align 64
  br label %B348e
L162b:
  br label %B348e
B348e:
  %v423 = mul i64 %row, 4
  %v424 = add i64 %v423, 78144
  %v425 = getelementptr i8, i8 addrspace(1)* %in, i64 %v424
  %v426 = bitcast i8 addrspace(1)* %v425 to i32 addrspace(1)*
  %v427 = load i32, i32 addrspace(1)* %v426, align 4
  %v428 = and i32 %v427, 7
  br label %L428
L428:
  %v434 = phi i32 [ 0, %B348e ], [ %v439, %L428b ]
  %v435 = icmp ult i32 %v434, %v428
  br i1 %v435, label %L428b, label %B609e
L428b:
  %v439 = add i32 %v434, 1
  br label %L428
B609e:
  ret void
}

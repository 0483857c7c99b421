; bmg: %v147: element 33 is 2, not 0
; rows: 4
; result: 48 i16 %v147
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v52.53 = mul i64 %row, 96
  %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
  %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 65536
  %v52.56 = bitcast i8 addrspace(1)* %v52.55 to <24 x i32> addrspace(1)*
  %v52.57 = load <24 x i32>, <24 x i32> addrspace(1)* %v52.56, align 4
  %v52 = bitcast <24 x i32> %v52.57 to <24 x i32>
  %v53 = bitcast <24 x i32> %v52 to <48 x i16>
  %v91 = mul i64 %row, 1
  %v92 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91
  %v93 = getelementptr i8, i8 addrspace(1)* %v92, i64 24860
  %v94 = bitcast i8 addrspace(1)* %v93 to i8 addrspace(1)*
  %v95 = load i8, i8 addrspace(1)* %v94, align 1
  %v96 = icmp sgt i8 %v95, 2
  br i1 %v96, label %on97, label %join99
on97:
  br label %join99
join99:
  %v112 = phi <48 x i16> [ %v53, %entry ], [ %v53, %on97 ]
  %v113 = mul i64 %row, 1
  %v114 = getelementptr i8, i8 addrspace(1)* %in, i64 %v113
  %v115 = getelementptr i8, i8 addrspace(1)* %v114, i64 20578
  %v116 = bitcast i8 addrspace(1)* %v115 to i8 addrspace(1)*
  %v117 = load i8, i8 addrspace(1)* %v116, align 1
  %v118 = icmp sgt i8 %v117, 2
  br i1 %v118, label %on119, label %off120
off120:
  br label %join121
on119:
  %v147 = shufflevector <48 x i16> %v112, <48 x i16> %v53, <48 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 3, i32 2, i32 1, i32 0, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47>
  %v150 = mul i64 %row, 96
  %v151 = getelementptr i8, i8 addrspace(1)* %out, i64 %v150
  %v152 = getelementptr i8, i8 addrspace(1)* %v151, i64 0
  %v153 = bitcast i8 addrspace(1)* %v152 to <48 x i16> addrspace(1)*
  store <48 x i16> %v147, <48 x i16> addrspace(1)* %v153, align 2
  br label %join121
join121:
  ret void
}

; bmg: %v135: element 0 is 665214823, not -2135588376
; optimized first
; rows: 4
; result: 24 i32 %v95
; result: 24 i32 %v101
; result: 24 i32 %v80
; result: 24 i32 %v135
@cell9 = internal addrspace(3) global [4 x <8 x half>] undef
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v10 = getelementptr [4 x <8 x half>], [4 x <8 x half>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 16
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 152444
  %v14 = bitcast i8 addrspace(1)* %v13 to <8 x half> addrspace(1)*
  %v15 = load <8 x half>, <8 x half> addrspace(1)* %v14, align 2
  store <8 x half> %v15, <8 x half> addrspace(3)* %v10, align 2
  %v22 = mul i64 %row, 1
  %v23 = getelementptr i8, i8 addrspace(1)* %in, i64 %v22
  %v24 = getelementptr i8, i8 addrspace(1)* %v23, i64 29175
  %v25 = bitcast i8 addrspace(1)* %v24 to i8 addrspace(1)*
  %v26 = load i8, i8 addrspace(1)* %v25, align 1
  %v27 = icmp sgt i8 %v26, 2
  br i1 %v27, label %on28, label %off29
off29:
  br label %join30
on28:
  %v66 = mul i64 %row, 4
  %v67 = getelementptr i8, i8 addrspace(1)* %in, i64 %v66
  %v68 = getelementptr i8, i8 addrspace(1)* %v67, i64 79608
  %v69 = bitcast i8 addrspace(1)* %v68 to i32 addrspace(1)*
  %v70 = load i32, i32 addrspace(1)* %v69, align 4
  %v71 = urem i32 %v70, 24
  %v72 = mul i64 %row, 4
  %v73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72
  %v74 = getelementptr i8, i8 addrspace(1)* %v73, i64 70532
  %v75 = bitcast i8 addrspace(1)* %v74 to i32 addrspace(1)*
  %v76 = load i32, i32 addrspace(1)* %v75, align 4
  %v77 = zext i32 %v76 to i64
  %v78 = urem i64 %v77, 24
  %v79 = extractelement <24 x i32> <i32 2135587861, i32 -2147483648, i32 65536, i32 65536, i32 -65536, i32 2147483647, i32 -5, i32 2147483647, i32 3, i32 -128, i32 2135587861, i32 7, i32 -2147483647, i32 -5, i32 0, i32 -128, i32 -128, i32 3, i32 255, i32 1, i32 -1, i32 65535, i32 -65536, i32 -2>, i32 %v71
  %v80 = insertelement <24 x i32> <i32 2135587861, i32 -2147483648, i32 65536, i32 65536, i32 -65536, i32 2147483647, i32 -5, i32 2147483647, i32 3, i32 -128, i32 2135587861, i32 7, i32 -2147483647, i32 -5, i32 0, i32 -128, i32 -128, i32 3, i32 255, i32 1, i32 -1, i32 65535, i32 -65536, i32 -2>, i32 %v79, i64 %v78
  %v81 = mul i64 %row, 1
  %v82 = getelementptr i8, i8 addrspace(1)* %in, i64 %v81
  %v83 = getelementptr i8, i8 addrspace(1)* %v82, i64 28856
  %v84 = bitcast i8 addrspace(1)* %v83 to i8 addrspace(1)*
  %v85 = load i8, i8 addrspace(1)* %v84, align 1
  %v86 = icmp sgt i8 %v85, 2
  br i1 %v86, label %on87, label %off88
off88:
  %v90 = mul i64 %row, 96
  %v91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v90
  %v92 = getelementptr i8, i8 addrspace(1)* %v91, i64 82948
  %v93 = bitcast i8 addrspace(1)* %v92 to <24 x i32> addrspace(1)*
  %v94 = load <24 x i32>, <24 x i32> addrspace(1)* %v93, align 4
  %v95 = mul <24 x i32> <i32 2135587861, i32 -2147483648, i32 65536, i32 65536, i32 -65536, i32 2147483647, i32 -5, i32 2147483647, i32 3, i32 -128, i32 2135587861, i32 7, i32 -2147483647, i32 -5, i32 0, i32 -128, i32 -128, i32 3, i32 255, i32 1, i32 -1, i32 65535, i32 -65536, i32 -2>, %v94
  %v96 = mul i64 %row, 96
  %v97 = getelementptr i8, i8 addrspace(1)* %in, i64 %v96
  %v98 = getelementptr i8, i8 addrspace(1)* %v97, i64 91372
  %v99 = bitcast i8 addrspace(1)* %v98 to <24 x i32> addrspace(1)*
  %v100 = load <24 x i32>, <24 x i32> addrspace(1)* %v99, align 4
  %v101 = and <24 x i32> <i32 2135587861, i32 -2147483648, i32 65536, i32 65536, i32 -65536, i32 2147483647, i32 -5, i32 2147483647, i32 3, i32 -128, i32 2135587861, i32 7, i32 -2147483647, i32 -5, i32 0, i32 -128, i32 -128, i32 3, i32 255, i32 1, i32 -1, i32 65535, i32 -65536, i32 -2>, %v100
  %v102 = mul i64 %row, 96
  %v103 = getelementptr i8, i8 addrspace(1)* %out, i64 %v102
  %v104 = getelementptr i8, i8 addrspace(1)* %v103, i64 0
  %v105 = bitcast i8 addrspace(1)* %v104 to <24 x i32> addrspace(1)*
  store <24 x i32> %v95, <24 x i32> addrspace(1)* %v105, align 4
  %v106 = mul i64 %row, 96
  %v107 = getelementptr i8, i8 addrspace(1)* %out, i64 %v106
  %v108 = getelementptr i8, i8 addrspace(1)* %v107, i64 4096
  %v109 = bitcast i8 addrspace(1)* %v108 to <24 x i32> addrspace(1)*
  store <24 x i32> %v101, <24 x i32> addrspace(1)* %v109, align 4
  br label %join89
on87:
  br label %join89
join89:
  %v120 = mul i64 %row, 96
  %v121 = getelementptr i8, i8 addrspace(1)* %out, i64 %v120
  %v122 = getelementptr i8, i8 addrspace(1)* %v121, i64 8192
  %v123 = bitcast i8 addrspace(1)* %v122 to <24 x i32> addrspace(1)*
  store <24 x i32> %v80, <24 x i32> addrspace(1)* %v123, align 4
  br label %join30
join30:
  %v130 = mul i64 %row, 96
  %v131 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130
  %v132 = getelementptr i8, i8 addrspace(1)* %v131, i64 86560
  %v133 = bitcast i8 addrspace(1)* %v132 to <24 x i32> addrspace(1)*
  %v134 = load <24 x i32>, <24 x i32> addrspace(1)* %v133, align 4
  %v135 = xor <24 x i32> <i32 2135587861, i32 -2147483648, i32 65536, i32 65536, i32 -65536, i32 2147483647, i32 -5, i32 2147483647, i32 3, i32 -128, i32 2135587861, i32 7, i32 -2147483647, i32 -5, i32 0, i32 -128, i32 -128, i32 3, i32 255, i32 1, i32 -1, i32 65535, i32 -65536, i32 -2>, %v134
  %v140 = mul i64 %row, 96
  %v141 = getelementptr i8, i8 addrspace(1)* %out, i64 %v140
  %v142 = getelementptr i8, i8 addrspace(1)* %v141, i64 12288
  %v143 = bitcast i8 addrspace(1)* %v142 to <24 x i32> addrspace(1)*
  store <24 x i32> %v135, <24 x i32> addrspace(1)* %v143, align 4
  ret void
}

; pvc: %v884: element 1 is -27, not 0
; rows: 4
; result: 64 i32 %v92
; result: 64 i32 %v136
; result: 1 i8 %v867
; result: 1 i8 %v869
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v56 = mul i64 %row, 64
  %v57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56
  %v58 = getelementptr i8, i8 addrspace(1)* %v57, i64 16583
  %v59 = bitcast i8 addrspace(1)* %v58 to <64 x i8> addrspace(1)*
  %v60 = load <64 x i8>, <64 x i8> addrspace(1)* %v59, align 1
  %v61 = icmp sgt <64 x i8> %v60, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v62 = mul i64 %row, 1
  %v63 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62
  %v64 = getelementptr i8, i8 addrspace(1)* %v63, i64 12494
  %v65 = bitcast i8 addrspace(1)* %v64 to i8 addrspace(1)*
  %v66 = load i8, i8 addrspace(1)* %v65, align 1
  %v67 = icmp sgt i8 %v66, 2
  br i1 %v67, label %on68, label %off69
off69:
  br label %join70
on68:
  br label %join70
join70:
  %v92 = phi <64 x i1> [ %v61, %off69 ], [ %v61, %on68 ]
  br label %head102
head102:
  %round105 = phi i8 [ 0, %join70 ], [ %v133, %latch103 ]
  %v117 = mul i64 %row, 1
  %v118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117
  %v119 = getelementptr i8, i8 addrspace(1)* %v118, i64 16418
  %v120 = bitcast i8 addrspace(1)* %v119 to i8 addrspace(1)*
  %v121 = load i8, i8 addrspace(1)* %v120, align 1
  %v122 = icmp sgt i8 %v121, 2
  br i1 %v122, label %exit104, label %latch103
latch103:
  %v127 = mul i64 %row, 64
  %v128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v127
  %v129 = getelementptr i8, i8 addrspace(1)* %v128, i64 16631
  %v130 = bitcast i8 addrspace(1)* %v129 to <64 x i8> addrspace(1)*
  %v131 = load <64 x i8>, <64 x i8> addrspace(1)* %v130, align 1
  %v132 = icmp sgt <64 x i8> %v131, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v133 = add i8 %round105, 1
  %v134 = icmp ult i8 %round105, 5
  br i1 %v134, label %head102, label %exit104
exit104:
  %v136 = phi <64 x i1> [ %v61, %head102 ], [ %v132, %latch103 ]
  %v143 = select <64 x i1> %v92, <64 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <64 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v144 = mul i64 %row, 256
  %v145 = getelementptr i8, i8 addrspace(1)* %out, i64 %v144
  %v146 = getelementptr i8, i8 addrspace(1)* %v145, i64 0
  %v147 = bitcast i8 addrspace(1)* %v146 to <64 x i32> addrspace(1)*
  store <64 x i32> %v143, <64 x i32> addrspace(1)* %v147, align 4
  %v148 = select <64 x i1> %v136, <64 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <64 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v149 = mul i64 %row, 256
  %v150 = getelementptr i8, i8 addrspace(1)* %out, i64 %v149
  %v151 = getelementptr i8, i8 addrspace(1)* %v150, i64 4096
  %v152 = bitcast i8 addrspace(1)* %v151 to <64 x i32> addrspace(1)*
  store <64 x i32> %v148, <64 x i32> addrspace(1)* %v152, align 4
  %v789.790 = mul i64 %row, 1
  %v789.791 = getelementptr i8, i8 addrspace(1)* %in, i64 %v789.790
  %v789.792 = getelementptr i8, i8 addrspace(1)* %v789.791, i64 0
  %v789.793 = bitcast i8 addrspace(1)* %v789.792 to i8 addrspace(1)*
  %v789.794 = load i8, i8 addrspace(1)* %v789.793, align 1
  %v789 = bitcast i8 %v789.794 to i8
  br label %head795
head795:
  %round798 = phi i16 [ 0, %exit104 ], [ %v865, %exit841 ]
  %carried801 = phi i8 [ %v789, %exit104 ], [ %v822, %exit841 ]
  %v802 = zext i8 %carried801 to i32
  %v803 = urem i32 %v802, 5
  %v804 = trunc i32 %v803 to i8
  br label %head805
head805:
  %round808 = phi i8 [ 0, %head795 ], [ %v819, %head805 ]
  %v819 = add i8 %round808, 1
  %v820 = icmp ult i8 %round808, %v804
  br i1 %v820, label %head805, label %exit807
exit807:
  %v822 = phi i8 [ %round808, %head805 ]
  %v829 = mul i64 %row, 1
  %v830 = getelementptr i8, i8 addrspace(1)* %in, i64 %v829
  %v831 = getelementptr i8, i8 addrspace(1)* %v830, i64 29103
  %v832 = bitcast i8 addrspace(1)* %v831 to i8 addrspace(1)*
  %v833 = load i8, i8 addrspace(1)* %v832, align 1
  %v834 = icmp sgt i8 %v833, 2
  br i1 %v834, label %exit797, label %latch796
latch796:
  %v835 = zext i8 %v822 to i32
  %v836 = urem i32 %v835, 5
  %v837 = sub i32 4, %v836
  %v838 = zext i32 %v837 to i64
  br label %head839
head839:
  %round842 = phi i64 [ 0, %latch796 ], [ %v856, %head839 ]
  %v856 = add i64 %round842, 1
  %v857 = icmp ult i64 %round842, %v838
  br i1 %v857, label %head839, label %exit841
exit841:
  %v860 = mul i64 %row, 1
  %v861 = getelementptr i8, i8 addrspace(1)* %in, i64 %v860
  %v862 = getelementptr i8, i8 addrspace(1)* %v861, i64 20843
  %v863 = bitcast i8 addrspace(1)* %v862 to i8 addrspace(1)*
  %v864 = load i8, i8 addrspace(1)* %v863, align 1
  %v865 = add i16 %round798, 1
  %v866 = icmp ult i16 %round798, 2
  br i1 %v866, label %head795, label %exit797
exit797:
  %v867 = phi i8 [ %v822, %exit807 ], [ %v864, %exit841 ]
  %v869 = phi i8 [ %v822, %exit807 ], [ %v822, %exit841 ]
  %v874 = mul i64 %row, 1
  %v875 = getelementptr i8, i8 addrspace(1)* %out, i64 %v874
  %v876 = getelementptr i8, i8 addrspace(1)* %v875, i64 8192
  %v877 = bitcast i8 addrspace(1)* %v876 to i8 addrspace(1)*
  store i8 %v867, i8 addrspace(1)* %v877, align 1
  %v882 = mul i64 %row, 1
  %v883 = getelementptr i8, i8 addrspace(1)* %out, i64 %v882
  %v884 = getelementptr i8, i8 addrspace(1)* %v883, i64 12288
  %v885 = bitcast i8 addrspace(1)* %v884 to i8 addrspace(1)*
  store i8 %v869, i8 addrspace(1)* %v885, align 1
  ret void
}

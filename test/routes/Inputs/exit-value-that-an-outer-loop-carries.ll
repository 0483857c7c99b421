; pvc: %v860: element 128 is -322685069, not -1
; rows: 4
; result: 64 i32 %v836
; result: 64 i32 %v837
@cell9 = internal addrspace(3) global [4 x <8 x i32>] undef
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v10 = getelementptr [4 x <8 x i32>], [4 x <8 x i32>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 32
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 78816
  %v14 = bitcast i8 addrspace(1)* %v13 to <8 x i32> addrspace(1)*
  %v15 = load <8 x i32>, <8 x i32> addrspace(1)* %v14, align 4
  store <8 x i32> %v15, <8 x i32> addrspace(3)* %v10, align 32
  %v600.602 = mul i64 %row, 4
  %v600.603 = getelementptr i8, i8 addrspace(1)* %in, i64 %v600.602
  %v600.604 = getelementptr i8, i8 addrspace(1)* %v600.603, i64 65536
  %v600.605 = bitcast i8 addrspace(1)* %v600.604 to i32 addrspace(1)*
  %v600.606 = load i32, i32 addrspace(1)* %v600.605, align 4
  %v600 = bitcast i32 %v600.606 to i32
  %v706.708 = mul i64 %row, 256
  %v706.709 = getelementptr i8, i8 addrspace(1)* %in, i64 %v706.708
  %v706.710 = getelementptr i8, i8 addrspace(1)* %v706.709, i64 77824
  %v706.711 = bitcast i8 addrspace(1)* %v706.710 to <64 x i32> addrspace(1)*
  %v706.712 = load <64 x i32>, <64 x i32> addrspace(1)* %v706.711, align 4
  %v706 = bitcast <64 x i32> %v706.712 to <64 x i32>
  %v709 = zext i32 %v600 to i64
  %v710 = urem i64 %v709, 5
  %v711 = trunc i64 %v710 to i32
  br label %head717
head717:
  %round720 = phi i32 [ 0, %entry ], [ %v833, %exit811 ]
  %carried722 = phi <64 x i32> [ %v706, %entry ], [ %v832, %exit811 ]
  %v724 = shufflevector <64 x i32> %carried722, <64 x i32> poison, <64 x i32> <i32 59, i32 23, i32 0, i32 5, i32 4, i32 44, i32 15, i32 55, i32 51, i32 58, i32 39, i32 42, i32 9, i32 58, i32 28, i32 39, i32 19, i32 62, i32 1, i32 20, i32 44, i32 0, i32 15, i32 63, i32 55, i32 41, i32 56, i32 48, i32 21, i32 11, i32 43, i32 45, i32 56, i32 5, i32 23, i32 0, i32 51, i32 54, i32 9, i32 30, i32 38, i32 32, i32 3, i32 22, i32 45, i32 29, i32 2, i32 46, i32 44, i32 30, i32 13, i32 41, i32 4, i32 10, i32 59, i32 36, i32 52, i32 36, i32 14, i32 0, i32 62, i32 17, i32 29, i32 7>
  %v772 = zext i32 %v600 to i64
  %v773 = urem i64 %v772, 5
  %v774 = sub i64 4, %v773
  br label %head775
head775:
  %round778 = phi i64 [ 0, %head717 ], [ %v800, %latch776 ]
  %carried781 = phi <64 x i32> [ %v724, %head717 ], [ %v787, %latch776 ]
  %v787 = shufflevector <64 x i32> %carried781, <64 x i32> poison, <64 x i32> <i32 40, i32 40, i32 41, i32 41, i32 42, i32 42, i32 43, i32 43, i32 44, i32 44, i32 45, i32 45, i32 46, i32 46, i32 47, i32 47, i32 48, i32 48, i32 49, i32 49, i32 50, i32 50, i32 51, i32 51, i32 52, i32 52, i32 53, i32 53, i32 54, i32 54, i32 55, i32 55, i32 56, i32 56, i32 57, i32 57, i32 58, i32 58, i32 59, i32 59, i32 60, i32 60, i32 61, i32 61, i32 62, i32 62, i32 63, i32 63, i32 0, i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3, i32 4, i32 4, i32 5, i32 5, i32 6, i32 6, i32 7, i32 7>
  %v788 = mul i64 %row, 1
  %v789 = getelementptr i8, i8 addrspace(1)* %in, i64 %v788
  %v790 = getelementptr i8, i8 addrspace(1)* %v789, i64 466
  %v791 = bitcast i8 addrspace(1)* %v790 to i8 addrspace(1)*
  %v792 = load i8, i8 addrspace(1)* %v791, align 1
  %v793 = icmp sgt i8 %v792, 2
  br i1 %v793, label %exit777, label %latch776
latch776:
  %v794 = select <64 x i1> <i1 false, i1 false, i1 true, i1 true, i1 false, i1 true, i1 false, i1 true, i1 true, i1 false, i1 true, i1 true, i1 true, i1 false, i1 true, i1 true, i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 true, i1 false, i1 false, i1 true, i1 true, i1 true, i1 true, i1 true, i1 false, i1 false, i1 false, i1 false, i1 true, i1 false, i1 false, i1 true, i1 false, i1 true, i1 false, i1 true, i1 true, i1 false, i1 true, i1 true, i1 true, i1 false, i1 false, i1 true, i1 true, i1 true, i1 false, i1 false, i1 false, i1 false, i1 false, i1 true, i1 false, i1 true, i1 false, i1 true, i1 false, i1 false>, <64 x i32> %v787, <64 x i32> %v787
  %v795 = mul i64 %row, 256
  %v796 = getelementptr i8, i8 addrspace(1)* %in, i64 %v795
  %v797 = getelementptr i8, i8 addrspace(1)* %v796, i64 74372
  %v798 = bitcast i8 addrspace(1)* %v797 to <64 x i32> addrspace(1)*
  %v799 = load <64 x i32>, <64 x i32> addrspace(1)* %v798, align 4
  %v800 = add i64 %round778, 1
  %v801 = icmp ult i64 %round778, %v774
  br i1 %v801, label %head775, label %exit777
exit777:
  %v802 = phi <64 x i32> [ %v787, %head775 ], [ %v799, %latch776 ]
  %v803 = phi <64 x i32> [ %v787, %head775 ], [ %v794, %latch776 ]
  %v805 = zext i32 %v600 to i64
  %v806 = urem i64 %v805, 5
  %v807 = sub i64 4, %v806
  %v808 = trunc i64 %v807 to i16
  br label %head809
head809:
  %round812 = phi i16 [ 0, %exit777 ], [ %v830, %head809 ]
  %v830 = add i16 %round812, 1
  %v831 = icmp ult i16 %round812, %v808
  br i1 %v831, label %head809, label %exit811
exit811:
  %v832 = phi <64 x i32> [ %v803, %head809 ]
  %v833 = add i32 %round720, 1
  %v834 = icmp ult i32 %round720, %v711
  br i1 %v834, label %head717, label %exit719
exit719:
  %v836 = phi <64 x i32> [ %v832, %exit811 ]
  %v837 = phi <64 x i32> [ %v802, %exit811 ]
  %v846 = mul i64 %row, 256
  %v847 = getelementptr i8, i8 addrspace(1)* %out, i64 %v846
  %v848 = getelementptr i8, i8 addrspace(1)* %v847, i64 0
  %v849 = bitcast i8 addrspace(1)* %v848 to <64 x i32> addrspace(1)*
  store <64 x i32> %v836, <64 x i32> addrspace(1)* %v849, align 4
  %v850 = mul i64 %row, 256
  %v851 = getelementptr i8, i8 addrspace(1)* %out, i64 %v850
  %v852 = getelementptr i8, i8 addrspace(1)* %v851, i64 4096
  %v853 = bitcast i8 addrspace(1)* %v852 to <64 x i32> addrspace(1)*
  store <64 x i32> %v837, <64 x i32> addrspace(1)* %v853, align 4
  ret void
}

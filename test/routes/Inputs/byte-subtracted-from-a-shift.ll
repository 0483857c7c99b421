; mtl: %v799: element 1 is 2, not 1
; rows: 16
; result: 1 i8 %v799
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v775 = mul i64 %row, 1
  %v776 = getelementptr i8, i8 addrspace(1)* %in, i64 %v775
  %v777 = getelementptr i8, i8 addrspace(1)* %v776, i64 8559
  %v778 = bitcast i8 addrspace(1)* %v777 to i8 addrspace(1)*
  %v779 = load i8, i8 addrspace(1)* %v778, align 1
  %v780 = zext i8 %v779 to i24
  %v781 = mul i64 %row, 1
  %v782 = getelementptr i8, i8 addrspace(1)* %in, i64 %v781
  %v783 = getelementptr i8, i8 addrspace(1)* %v782, i64 24590
  %v784 = bitcast i8 addrspace(1)* %v783 to i8 addrspace(1)*
  %v785 = load i8, i8 addrspace(1)* %v784, align 1
  %v786 = zext i8 %v785 to i24
  %v787 = mul i64 %row, 1
  %v788 = getelementptr i8, i8 addrspace(1)* %in, i64 %v787
  %v789 = getelementptr i8, i8 addrspace(1)* %v788, i64 12746
  %v790 = bitcast i8 addrspace(1)* %v789 to i8 addrspace(1)*
  %v791 = load i8, i8 addrspace(1)* %v790, align 1
  %v792 = zext i8 %v791 to i24
  %v793 = xor i24 %v780, %v786
  %v794 = zext i8 12 to i24
  %v795 = shl i24 %v793, %v794
  %v796 = sub i24 %v795, %v792
  %v797 = zext i8 19 to i24
  %v798 = lshr i24 %v796, %v797
  %v799 = trunc i24 %v798 to i8
  %v892 = mul i64 %row, 1
  %v893 = getelementptr i8, i8 addrspace(1)* %out, i64 %v892
  %v894 = getelementptr i8, i8 addrspace(1)* %v893, i64 0
  %v895 = bitcast i8 addrspace(1)* %v894 to i8 addrspace(1)*
  store i8 %v799, i8 addrspace(1)* %v895, align 1
  ret void
}

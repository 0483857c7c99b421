; tgl: %v711: element 0 is 7, not 31765
; rows: 4
; result: 6 i16 %v686
; result: 6 i16 %v692
; result: 6 i16 %v711
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v667 = mul i64 %row, 12
  %v668 = getelementptr i8, i8 addrspace(1)* %in, i64 %v667
  %v669 = getelementptr i8, i8 addrspace(1)* %v668, i64 37156
  %v670 = bitcast i8 addrspace(1)* %v669 to <6 x i16> addrspace(1)*
  %v671 = load <6 x i16>, <6 x i16> addrspace(1)* %v670, align 4
  %v672 = mul i64 %row, 1
  %v673 = getelementptr i8, i8 addrspace(1)* %in, i64 %v672
  %v674 = getelementptr i8, i8 addrspace(1)* %v673, i64 12489
  %v675 = bitcast i8 addrspace(1)* %v674 to i8 addrspace(1)*
  %v676 = load i8, i8 addrspace(1)* %v675, align 1
  %v677 = icmp sgt i8 %v676, 2
  br i1 %v677, label %on678, label %join680
on678:
  %v681 = mul i64 %row, 12
  %v682 = getelementptr i8, i8 addrspace(1)* %in, i64 %v681
  %v683 = getelementptr i8, i8 addrspace(1)* %v682, i64 53412
  %v684 = bitcast i8 addrspace(1)* %v683 to <6 x i16> addrspace(1)*
  %v685 = load <6 x i16>, <6 x i16> addrspace(1)* %v684, align 4
  %v686 = and <6 x i16> %v671, %v685
  %v687 = mul i64 %row, 12
  %v688 = getelementptr i8, i8 addrspace(1)* %in, i64 %v687
  %v689 = getelementptr i8, i8 addrspace(1)* %v688, i64 58068
  %v690 = bitcast i8 addrspace(1)* %v689 to <6 x i16> addrspace(1)*
  %v691 = load <6 x i16>, <6 x i16> addrspace(1)* %v690, align 4
  %v692 = mul <6 x i16> %v671, %v691
  %v699 = mul i64 %row, 12
  %v700 = getelementptr i8, i8 addrspace(1)* %out, i64 %v699
  %v701 = getelementptr i8, i8 addrspace(1)* %v700, i64 0
  %v702 = bitcast i8 addrspace(1)* %v701 to <6 x i16> addrspace(1)*
  store <6 x i16> %v686, <6 x i16> addrspace(1)* %v702, align 4
  %v703 = mul i64 %row, 12
  %v704 = getelementptr i8, i8 addrspace(1)* %out, i64 %v703
  %v705 = getelementptr i8, i8 addrspace(1)* %v704, i64 4096
  %v706 = bitcast i8 addrspace(1)* %v705 to <6 x i16> addrspace(1)*
  store <6 x i16> %v692, <6 x i16> addrspace(1)* %v706, align 4
  br label %join680
join680:
  %v711 = xor <6 x i16> %v671, zeroinitializer
  %v712 = mul i64 %row, 12
  %v713 = getelementptr i8, i8 addrspace(1)* %out, i64 %v712
  %v714 = getelementptr i8, i8 addrspace(1)* %v713, i64 8192
  %v715 = bitcast i8 addrspace(1)* %v714 to <6 x i16> addrspace(1)*
  store <6 x i16> %v711, <6 x i16> addrspace(1)* %v715, align 4
  ret void
}

; ptl: %v742: element 13 is 188978561064, not -11818074772
; rows: 4
; result: 16 i64 %v742
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v729 = mul i64 %row, 64
  %v730 = getelementptr i8, i8 addrspace(1)* %in, i64 %v729
  %v731 = getelementptr i8, i8 addrspace(1)* %v730, i64 128448
  %v732 = bitcast i8 addrspace(1)* %v731 to <8 x i64> addrspace(1)*
  %v733 = load <8 x i64>, <8 x i64> addrspace(1)* %v732, align 8
  %v735.736 = mul i64 %row, 64
  %v735.737 = getelementptr i8, i8 addrspace(1)* %in, i64 %v735.736
  %v735.738 = getelementptr i8, i8 addrspace(1)* %v735.737, i64 126976
  %v735.739 = bitcast i8 addrspace(1)* %v735.738 to <8 x i64> addrspace(1)*
  %v735.740 = load <8 x i64>, <8 x i64> addrspace(1)* %v735.739, align 8
  %v735 = bitcast <8 x i64> %v735.740 to <8 x i64>
  %v736 = shufflevector <8 x i64> %v735, <8 x i64> %v733, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 2, i32 3>
  %v737 = mul i64 %row, 64
  %v738 = getelementptr i8, i8 addrspace(1)* %in, i64 %v737
  %v739 = getelementptr i8, i8 addrspace(1)* %v738, i64 117616
  %v740 = bitcast i8 addrspace(1)* %v739 to <8 x i64> addrspace(1)*
  %v741 = load <8 x i64>, <8 x i64> addrspace(1)* %v740, align 8
  %v742 = shufflevector <8 x i64> %v741, <8 x i64> %v736, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 3, i32 3, i32 12, i32 3, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v744 = mul i64 %row, 128
  %v745 = getelementptr i8, i8 addrspace(1)* %out, i64 %v744
  %v746 = getelementptr i8, i8 addrspace(1)* %v745, i64 0
  %v747 = bitcast i8 addrspace(1)* %v746 to <16 x i64> addrspace(1)*
  store <16 x i64> %v742, <16 x i64> addrspace(1)* %v747, align 8
  ret void
}

; bmg: store 0: element 0 is 162006031572410, not 173426484388041
; rows: 1
; result: 512 i64 store 0
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s5
s5:
  %v5_10g = getelementptr i8, i8 addrspace(1)* %in, i64 119424
  %v5_10p = bitcast i8 addrspace(1)* %v5_10g to <16 x i16> addrspace(1)*
  %v5_10 = load <16 x i16>, <16 x i16> addrspace(1)* %v5_10p, align 64
  %v5_11g = getelementptr i8, i8 addrspace(1)* %in, i64 119488
  %v5_11p = bitcast i8 addrspace(1)* %v5_11g to <16 x i16> addrspace(1)*
  %v5_11 = load <16 x i16>, <16 x i16> addrspace(1)* %v5_11p, align 64
  %v5_12 = shufflevector <16 x i16> %v5_10, <16 x i16> %v5_11, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v5_13 = bitcast <16 x i16> %v5_12 to <4 x i64>
  %v5_14 = trunc <4 x i64> %v5_13 to <4 x i16>
  %v5_15 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v5_16 = bitcast i8 addrspace(1)* %v5_15 to <4 x i16> addrspace(1)*
  store <4 x i16> %v5_14, <4 x i16> addrspace(1)* %v5_16, align 64
  ret void
}

; tgl: store 0: element 0 is 126226437991545, not 165920525741177
; rows: 1
; result: 512 i64 store 0
; result: 512 i64 store 1
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s7
s7:
  %v7_1 = getelementptr i8, i8 addrspace(1)* %in, i64 121344
  %v7_2 = bitcast i8 addrspace(1)* %v7_1 to <16 x i16> addrspace(1)*
  %v7_3 = load <16 x i16>, <16 x i16> addrspace(1)* %v7_2, align 64
  %v7_4 = shufflevector <16 x i16> %v7_3, <16 x i16> undef, <16 x i32> <i32 1, i32 15, i32 13, i32 11, i32 9, i32 7, i32 5, i32 3, i32 1, i32 15, i32 13, i32 11, i32 9, i32 7, i32 5, i32 3>
  %v7_5 = icmp ugt <16 x i16> %v7_3, %v7_3
  %v7_6 = select <16 x i1> %v7_5, <16 x i16> %v7_4, <16 x i16> %v7_4
  %v7_7 = bitcast <16 x i16> %v7_6 to <8 x i32>
  %v7_8 = trunc <8 x i32> %v7_7 to <8 x i16>
  %v7_9 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v7_10 = bitcast i8 addrspace(1)* %v7_9 to <8 x i16> addrspace(1)*
  store <8 x i16> %v7_8, <8 x i16> addrspace(1)* %v7_10, align 64
  %v7_11 = zext <16 x i1> %v7_5 to <16 x i16>
  %v7_12 = getelementptr i8, i8 addrspace(1)* %out, i64 4096
  %v7_13 = bitcast i8 addrspace(1)* %v7_12 to <16 x i16> addrspace(1)*
  store <16 x i16> %v7_11, <16 x i16> addrspace(1)* %v7_13, align 64
  ret void
}

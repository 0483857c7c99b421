; mtl: fault: a read of unmapped memory: 64 bytes
; rows: 1
; result: 512 i64 store 0
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s1
s1:
  %v1_4 = getelementptr i8, i8 addrspace(1)* %in, i64 119808
  %v1_5 = bitcast i8 addrspace(1)* %v1_4 to <32 x i16> addrspace(1)*
  %v1_6 = load <32 x i16>, <32 x i16> addrspace(1)* %v1_5, align 2
  %v1_7 = shufflevector <32 x i16> %v1_6, <32 x i16> undef, <32 x i32> <i32 28, i32 7, i32 24, i32 7, i32 12, i32 24, i32 22, i32 14, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v1_8 = shufflevector <32 x i16> %v1_7, <32 x i16> undef, <32 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30, i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v1_9 = bitcast <32 x i16> %v1_8 to <8 x i64>
  %v1_10 = shl <8 x i64> %v1_9, <i64 32, i64 32, i64 32, i64 32, i64 32, i64 32, i64 32, i64 32>
  %v1_11 = trunc <8 x i64> %v1_10 to <8 x i16>
  %v1_12 = add <8 x i16> %v1_11, %v1_11
  %v1_13 = bitcast <8 x i16> %v1_12 to <2 x i64>
  %v1_14 = shl <2 x i64> %v1_13, <i64 32, i64 32>
  %v1_15 = shufflevector <2 x i64> %v1_14, <2 x i64> %v1_14, <2 x i32> zeroinitializer
  %v1_16 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v1_17 = bitcast i8 addrspace(1)* %v1_16 to <2 x i64> addrspace(1)*
  store <2 x i64> %v1_15, <2 x i64> addrspace(1)* %v1_17, align 64
  br label %s10
s10:
  %v10_1 = getelementptr i8, i8 addrspace(1)* %in, i64 122496
  %v10_2 = bitcast i8 addrspace(1)* %v10_1 to <8 x i32> addrspace(1)*
  %v10_3 = load <8 x i32>, <8 x i32> addrspace(1)* %v10_2, align 64
  %v10_4 = getelementptr i8, i8 addrspace(1)* %in, i64 121984
  %v10_5 = bitcast i8 addrspace(1)* %v10_4 to <8 x i32> addrspace(1)*
  %v10_6 = load <8 x i32>, <8 x i32> addrspace(1)* %v10_5, align 4
  %v10_7 = getelementptr i8, i8 addrspace(1)* %in, i64 121640
  %v10_8 = bitcast i8 addrspace(1)* %v10_7 to i32 addrspace(1)*
  %v10_9 = load i32, i32 addrspace(1)* %v10_8, align 4
  %v10_10 = urem i32 %v10_9, 3
  %v10_11 = add i32 %v10_10, 1
  br label %h10
h10:
  %i10 = phi i32 [ 0, %s10 ], [ %j10, %h10 ]
  %v10_12 = phi <8 x i32> [ %v10_3, %s10 ], [ %v10_21, %h10 ]
  %v10_13 = phi <8 x i32> [ %v10_6, %s10 ], [ %v10_14, %h10 ]
  %v10_14 = shufflevector <8 x i32> %v10_13, <8 x i32> undef, <8 x i32> <i32 0, i32 7, i32 6, i32 2, i32 1, i32 0, i32 4, i32 3>
  %v10_15 = shufflevector <8 x i32> %v10_12, <8 x i32> undef, <8 x i32> <i32 3, i32 3, i32 0, i32 5, i32 7, i32 7, i32 6, i32 2>
  %v10_16 = getelementptr i8, i8 addrspace(1)* %in, i64 119964
  %v10_17 = bitcast i8 addrspace(1)* %v10_16 to i32 addrspace(1)*
  %v10_18 = load i32, i32 addrspace(1)* %v10_17, align 4
  %v10_19 = urem i32 %v10_18, 2
  %v10_20 = icmp eq i32 %v10_19, 0
  %v10_21 = select i1 %v10_20, <8 x i32> %v10_14, <8 x i32> %v10_15
  %j10 = add i32 %i10, 1
  %v10_27 = icmp ule i32 %j10, %v10_11
  br i1 %v10_27, label %h10, label %e10
e10:
  ret void
}

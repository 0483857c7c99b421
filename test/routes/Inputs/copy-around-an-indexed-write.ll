; tgl: store 1: element 0 is 12867723946348, not 119520351840620
; rows: 1
; result: 512 i64 store 0
; result: 512 i64 store 1
; result: 512 i64 store 2
; result: 512 i64 store 3
; result: 512 i64 store 4
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s0
s0:
  %v0_1 = getelementptr i8, i8 addrspace(1)* %in, i64 124224
  %v0_2 = bitcast i8 addrspace(1)* %v0_1 to <16 x i16> addrspace(1)*
  %v0_3 = load <16 x i16>, <16 x i16> addrspace(1)* %v0_2, align 64
  %v0_4 = getelementptr i8, i8 addrspace(1)* %in, i64 122500
  %v0_5 = bitcast i8 addrspace(1)* %v0_4 to i32 addrspace(1)*
  %v0_6 = load i32, i32 addrspace(1)* %v0_5, align 4
  %v0_7 = urem i32 %v0_6, 3
  %v0_8 = add i32 %v0_7, 1
  br label %h0
h0:
  %i0 = phi i32 [ 0, %s0 ], [ %j0, %h0 ]
  %v0_9 = phi <16 x i16> [ %v0_3, %s0 ], [ %v0_9, %h0 ]
  %j0 = add i32 %i0, 1
  %v0_16 = icmp ule i32 %j0, %v0_8
  br i1 %v0_16, label %h0, label %e0
e0:
  %v0_17g = getelementptr i8, i8 addrspace(1)* %in, i64 120064
  %v0_17p = bitcast i8 addrspace(1)* %v0_17g to <4 x i32> addrspace(1)*
  %v0_17 = load <4 x i32>, <4 x i32> addrspace(1)* %v0_17p, align 64
  %v0_18 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v0_19 = bitcast i8 addrspace(1)* %v0_18 to <4 x i32> addrspace(1)*
  store <4 x i32> %v0_17, <4 x i32> addrspace(1)* %v0_19, align 4
  br label %s1
s1:
  %v1_4g = getelementptr i8, i8 addrspace(1)* %in, i64 119040
  %v1_4p = bitcast i8 addrspace(1)* %v1_4g to <12 x i8> addrspace(1)*
  %v1_4 = load <12 x i8>, <12 x i8> addrspace(1)* %v1_4p, align 64
  %v1_5 = shufflevector <12 x i8> %v1_4, <12 x i8> %v1_4, <12 x i32> <i32 0, i32 1, i32 2, i32 18, i32 4, i32 5, i32 6, i32 6, i32 8, i32 9, i32 10, i32 19>
  %v1_6 = getelementptr i8, i8 addrspace(1)* %in, i64 122408
  %v1_7 = bitcast i8 addrspace(1)* %v1_6 to i32 addrspace(1)*
  %v1_8 = load i32, i32 addrspace(1)* %v1_7, align 4
  %v1_9 = urem i32 %v1_8, 12
  %v1_10 = extractelement <12 x i8> %v1_4, i32 %v1_9
  %v1_11 = getelementptr i8, i8 addrspace(1)* %in, i64 119960
  %v1_12 = bitcast i8 addrspace(1)* %v1_11 to i32 addrspace(1)*
  %v1_13 = load i32, i32 addrspace(1)* %v1_12, align 4
  %v1_14 = urem i32 %v1_13, 12
  %v1_15 = insertelement <12 x i8> %v1_5, i8 %v1_10, i32 %v1_14
  %v1_16 = getelementptr i8, i8 addrspace(1)* %out, i64 4096
  %v1_17 = bitcast i8 addrspace(1)* %v1_16 to <12 x i8> addrspace(1)*
  store <12 x i8> %v1_15, <12 x i8> addrspace(1)* %v1_17, align 1
  %v1_18 = getelementptr i8, i8 addrspace(1)* %out, i64 8192
  %v1_19 = bitcast i8 addrspace(1)* %v1_18 to <12 x i8> addrspace(1)*
  store <12 x i8> %v1_15, <12 x i8> addrspace(1)* %v1_19, align 64
  %v1_20 = getelementptr i8, i8 addrspace(1)* %out, i64 12288
  %v1_21 = bitcast i8 addrspace(1)* %v1_20 to <12 x i8> addrspace(1)*
  store <12 x i8> %v1_5, <12 x i8> addrspace(1)* %v1_21, align 64
  br label %s2
s2:
  %v2_1 = getelementptr i8, i8 addrspace(1)* %in, i64 124544
  %v2_2 = bitcast i8 addrspace(1)* %v2_1 to <32 x i16> addrspace(1)*
  %v2_3 = load <32 x i16>, <32 x i16> addrspace(1)* %v2_2, align 2
  %v2_4 = shufflevector <32 x i16> %v2_3, <32 x i16> undef, <32 x i32> <i32 31, i32 30, i32 29, i32 28, i32 27, i32 26, i32 25, i32 24, i32 23, i32 22, i32 21, i32 20, i32 19, i32 18, i32 17, i32 16, i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v2_12 = bitcast <32 x i16> %v2_4 to <16 x i32>
  %v2_13 = mul <16 x i32> %v2_12, %v2_12
  %v2_14 = add <16 x i32> %v2_13, %v2_12
  %v2_15 = getelementptr i8, i8 addrspace(1)* %out, i64 16384
  %v2_16 = bitcast i8 addrspace(1)* %v2_15 to <16 x i32> addrspace(1)*
  store <16 x i32> %v2_14, <16 x i32> addrspace(1)* %v2_16, align 4
  ret void
}

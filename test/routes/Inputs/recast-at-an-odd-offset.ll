; icllp: store 0: element 4 is 5662150665137908736, not 188956106935489609
; rows: 1
; result: 512 i64 store 0
; result: 512 i64 store 1
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s10
s10:
  %v10_1 = getelementptr i8, i8 addrspace(1)* %in, i64 122944
  %v10_2 = bitcast i8 addrspace(1)* %v10_1 to <24 x i16> addrspace(1)*
  %v10_3 = load <24 x i16>, <24 x i16> addrspace(1)* %v10_2, align 64
  %v10_4 = getelementptr i8, i8 addrspace(1)* %in, i64 120852
  %v10_5 = bitcast i8 addrspace(1)* %v10_4 to i32 addrspace(1)*
  %v10_6 = load i32, i32 addrspace(1)* %v10_5, align 4
  %v10_7 = urem i32 %v10_6, 3
  %v10_8 = add i32 %v10_7, 1
  br label %h10
h10:
  %i10 = phi i32 [ 0, %s10 ], [ %j10, %h10 ]
  %v10_9 = phi <24 x i16> [ %v10_3, %s10 ], [ %v10_10, %h10 ]
  %v10_10 = shufflevector <24 x i16> %v10_9, <24 x i16> undef, <24 x i32> <i32 19, i32 20, i32 21, i32 22, i32 23, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18>
  %j10 = add i32 %i10, 1
  %v10_11 = icmp ule i32 %j10, %v10_8
  br i1 %v10_11, label %h10, label %e10
e10:
  %v10_14 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v10_15 = bitcast i8 addrspace(1)* %v10_14 to <24 x i16> addrspace(1)*
  store <24 x i16> %v10_10, <24 x i16> addrspace(1)* %v10_15, align 2
  br label %s11
s11:
  %v11_5g = getelementptr i8, i8 addrspace(1)* %in, i64 119104
  %v11_5p = bitcast i8 addrspace(1)* %v11_5g to <32 x half> addrspace(1)*
  %v11_5 = load <32 x half>, <32 x half> addrspace(1)* %v11_5p, align 64
  %v11_8 = getelementptr i8, i8 addrspace(1)* %out, i64 4096
  %v11_9 = bitcast i8 addrspace(1)* %v11_8 to <32 x half> addrspace(1)*
  store <32 x half> %v11_5, <32 x half> addrspace(1)* %v11_9, align 2
  ret void
}

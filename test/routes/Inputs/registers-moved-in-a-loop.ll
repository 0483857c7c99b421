; icllp: store 0: element 0 is -8836252700627348325, not -2713
; rows: 1
; result: 512 i64 store 0
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s11
s11:
  %v11_1 = getelementptr i8, i8 addrspace(1)* %in, i64 120768
  %v11_2 = bitcast i8 addrspace(1)* %v11_1 to <6 x i64> addrspace(1)*
  %v11_3 = load <6 x i64>, <6 x i64> addrspace(1)* %v11_2, align 8
  %v11_4 = getelementptr i8, i8 addrspace(1)* %in, i64 121856
  %v11_5 = bitcast i8 addrspace(1)* %v11_4 to i32 addrspace(1)*
  %v11_6 = load i32, i32 addrspace(1)* %v11_5, align 4
  %v11_7 = urem i32 %v11_6, 3
  %v11_8 = add i32 %v11_7, 1
  br label %h11
h11:
  %i11 = phi i32 [ 0, %s11 ], [ %j11, %h11 ]
  %v11_9 = phi <6 x i64> [ %v11_3, %s11 ], [ %v11_11, %h11 ]
  %v11_10 = shufflevector <6 x i64> %v11_9, <6 x i64> %v11_9, <6 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1>
  %v11_11 = shufflevector <6 x i64> %v11_10, <6 x i64> undef, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %j11 = add i32 %i11, 1
  %v11_12 = icmp ule i32 %j11, %v11_8
  br i1 %v11_12, label %h11, label %e11
e11:
  %v11_13 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v11_14 = bitcast i8 addrspace(1)* %v11_13 to <6 x i64> addrspace(1)*
  store <6 x i64> %v11_11, <6 x i64> addrspace(1)* %v11_14, align 8
  ret void
}

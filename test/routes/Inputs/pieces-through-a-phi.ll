; pvc: store 0: element 0 is 1759199459297270784, not -7572872508987597824
; rows: 1
; result: 512 i64 store 0
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s9
s9:
  %v9_1 = getelementptr i8, i8 addrspace(1)* %in, i64 122880
  %v9_2 = bitcast i8 addrspace(1)* %v9_1 to <8 x i32> addrspace(1)*
  %v9_3 = load <8 x i32>, <8 x i32> addrspace(1)* %v9_2, align 4
  %v9_4 = getelementptr i8, i8 addrspace(1)* %in, i64 121344
  %v9_5 = bitcast i8 addrspace(1)* %v9_4 to <8 x i32> addrspace(1)*
  %v9_6 = load <8 x i32>, <8 x i32> addrspace(1)* %v9_5, align 64
  %v9_7 = getelementptr i8, i8 addrspace(1)* %in, i64 120664
  %v9_8 = bitcast i8 addrspace(1)* %v9_7 to i32 addrspace(1)*
  %v9_9 = load i32, i32 addrspace(1)* %v9_8, align 4
  %v9_10 = urem i32 %v9_9, 3
  %v9_11 = add i32 %v9_10, 1
  br label %h9
h9:
  %i9 = phi i32 [ 0, %s9 ], [ %j9, %h9 ]
  %v9_12 = phi <8 x i32> [ %v9_3, %s9 ], [ %v9_14, %h9 ]
  %v9_13 = phi <8 x i32> [ %v9_6, %s9 ], [ %v9_13, %h9 ]
  %v9_14 = shufflevector <8 x i32> %v9_13, <8 x i32> undef, <8 x i32> <i32 0, i32 6, i32 4, i32 2, i32 0, i32 6, i32 4, i32 2>
  %v9_15 = bitcast <8 x i32> %v9_12 to <4 x i64>
  %v9_16 = trunc <4 x i64> %v9_15 to <4 x i32>
  %j9 = add i32 %i9, 1
  %v9_17 = icmp ule i32 %j9, %v9_11
  br i1 %v9_17, label %h9, label %e9
e9:
  %v9_18 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v9_19 = bitcast i8 addrspace(1)* %v9_18 to <4 x i32> addrspace(1)*
  store <4 x i32> %v9_16, <4 x i32> addrspace(1)* %v9_19, align 64
  ret void
}

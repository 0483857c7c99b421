; pvc: lanes that only the reversal reads were cleared
; rows: 1
; result: 512 i64 store 0
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s3
s3:
  %v3_1 = getelementptr i8, i8 addrspace(1)* %in, i64 119232
  %v3_2 = bitcast i8 addrspace(1)* %v3_1 to <8 x i32> addrspace(1)*
  %v3_3 = load <8 x i32>, <8 x i32> addrspace(1)* %v3_2, align 64
  %v3_4 = shufflevector <8 x i32> %v3_3, <8 x i32> undef, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %v3_5 = bitcast <8 x i32> %v3_4 to <4 x i64>
  %v3_6 = and <4 x i64> %v3_5, <i64 4294967295, i64 4294967295, i64 4294967295, i64 4294967295>
  %v3_7 = trunc <4 x i64> %v3_6 to <4 x i32>
  %v3_8 = bitcast <4 x i32> %v3_7 to <2 x i64>
  %v3_9 = ashr <2 x i64> %v3_8, <i64 32, i64 32>
  %v3_10 = shufflevector <2 x i64> %v3_9, <2 x i64> %v3_9, <2 x i32> <i32 0, i32 2>
  %v3_11 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v3_12 = bitcast i8 addrspace(1)* %v3_11 to <2 x i64> addrspace(1)*
  store <2 x i64> %v3_10, <2 x i64> addrspace(1)* %v3_12, align 64
  ret void
}

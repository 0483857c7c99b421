; dg2: store 0: element 0 is -5640350829216006145, not -1
; rows: 1
; result: 512 i64 store 0
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s7
s7:
  %v7_4 = getelementptr i8, i8 addrspace(1)* %in, i64 119808
  %v7_5 = bitcast i8 addrspace(1)* %v7_4 to <8 x i32> addrspace(1)*
  %v7_6 = load <8 x i32>, <8 x i32> addrspace(1)* %v7_5, align 64
  %v7_7 = shufflevector <8 x i32> %v7_6, <8 x i32> undef, <8 x i32> <i32 1, i32 7, i32 5, i32 3, i32 1, i32 7, i32 5, i32 3>
  %v7_8 = bitcast <8 x i32> %v7_7 to <4 x i64>
  %v7_9 = trunc <4 x i64> %v7_8 to <4 x i32>
  %v7_10 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v7_11 = bitcast i8 addrspace(1)* %v7_10 to <4 x i32> addrspace(1)*
  store <4 x i32> %v7_9, <4 x i32> addrspace(1)* %v7_11, align 64
  ret void
}

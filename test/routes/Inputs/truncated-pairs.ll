; dg2: store 0: element 0 is -217226560980370, not -217226560929793
; rows: 1
; result: 512 i64 store 0
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s9
s9:
  %v9_1 = getelementptr i8, i8 addrspace(1)* %in, i64 123968
  %v9_2 = bitcast i8 addrspace(1)* %v9_1 to <4 x i32> addrspace(1)*
  %v9_3 = load <4 x i32>, <4 x i32> addrspace(1)* %v9_2, align 64
  %v9_4 = shufflevector <4 x i32> %v9_3, <4 x i32> %v9_3, <4 x i32> <i32 0, i32 7, i32 2, i32 6>
  %v9_5 = bitcast <4 x i32> %v9_4 to <2 x i64>
  %v9_6 = ashr <2 x i64> %v9_5, <i64 32, i64 32>
  %v9_7 = trunc <2 x i64> %v9_6 to <2 x i32>
  %v9_8 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v9_9 = bitcast i8 addrspace(1)* %v9_8 to <2 x i32> addrspace(1)*
  store <2 x i32> %v9_7, <2 x i32> addrspace(1)* %v9_9, align 64
  ret void
}

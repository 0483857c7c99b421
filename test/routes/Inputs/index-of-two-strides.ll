; dg2: store 0: element 1 is -8497326191361621505, not 5508587174783910399
; rows: 1
; result: 512 i64 store 0
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s9
s9:
  %v9_1 = getelementptr i8, i8 addrspace(1)* %in, i64 124032
  %v9_2 = bitcast i8 addrspace(1)* %v9_1 to <16 x i32> addrspace(1)*
  %v9_3 = load <16 x i32>, <16 x i32> addrspace(1)* %v9_2, align 4
  %v9_4 = trunc <16 x i32> %v9_3 to <16 x i16>
  %v9_5 = bitcast <16 x i16> %v9_4 to <8 x i32>
  %v9_6 = and <8 x i32> %v9_5, <i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535>
  %v9_7 = trunc <8 x i32> %v9_6 to <8 x i16>
  %v9_8 = getelementptr i8, i8 addrspace(1)* %in, i64 122516
  %v9_9 = bitcast i8 addrspace(1)* %v9_8 to i32 addrspace(1)*
  %v9_10 = load i32, i32 addrspace(1)* %v9_9, align 4
  %v9_11 = urem i32 %v9_10, 8
  %v9_12 = extractelement <8 x i16> %v9_7, i32 %v9_11
  %v9_13 = getelementptr i8, i8 addrspace(1)* %in, i64 120212
  %v9_14 = bitcast i8 addrspace(1)* %v9_13 to i32 addrspace(1)*
  %v9_15 = load i32, i32 addrspace(1)* %v9_14, align 4
  %v9_16 = urem i32 %v9_15, 8
  %v9_17 = insertelement <8 x i16> %v9_7, i16 %v9_12, i32 %v9_16
  %v9_18 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v9_19 = bitcast i8 addrspace(1)* %v9_18 to <8 x i16> addrspace(1)*
  store <8 x i16> %v9_17, <8 x i16> addrspace(1)* %v9_19, align 2
  ret void
}

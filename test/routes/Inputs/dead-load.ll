; dg2: fault: a read of unmapped memory: 64 bytes
; rows: 1
; result: 512 i64 store 0
; result: 512 i64 store 1
; result: 512 i64 store 2
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  br label %s0
s0:
  %v0_1 = getelementptr i8, i8 addrspace(1)* %in, i64 122816
  %v0_2 = bitcast i8 addrspace(1)* %v0_1 to <32 x i16> addrspace(1)*
  %v0_3 = load <32 x i16>, <32 x i16> addrspace(1)* %v0_2, align 2
  %v0_4 = shufflevector <32 x i16> %v0_3, <32 x i16> %v0_3, <16 x i32> <i32 32, i32 0, i32 33, i32 1, i32 34, i32 2, i32 35, i32 3, i32 36, i32 4, i32 37, i32 5, i32 38, i32 6, i32 39, i32 7>
  %v0_5 = bitcast <16 x i16> %v0_4 to <4 x i64>
  %v0_6 = shl <4 x i64> %v0_5, <i64 32, i64 32, i64 32, i64 32>
  %v0_7 = trunc <4 x i64> %v0_6 to <4 x i16>
  %v0_9g = getelementptr i8, i8 addrspace(1)* %in, i64 119360
  %v0_9p = bitcast i8 addrspace(1)* %v0_9g to <4 x i16> addrspace(1)*
  %v0_9 = load <4 x i16>, <4 x i16> addrspace(1)* %v0_9p, align 64
  %v0_10 = shufflevector <4 x i16> %v0_9, <4 x i16> %v0_7, <4 x i32> <i32 5, i32 5, i32 5, i32 5>
  %v0_16g = getelementptr i8, i8 addrspace(1)* %in, i64 119808
  %v0_16p = bitcast i8 addrspace(1)* %v0_16g to <4 x i16> addrspace(1)*
  %v0_16 = load <4 x i16>, <4 x i16> addrspace(1)* %v0_16p, align 64
  %v0_17 = getelementptr i8, i8 addrspace(1)* %in, i64 119552
  %v0_18 = bitcast i8 addrspace(1)* %v0_17 to <4 x i16> addrspace(1)*
  %v0_19 = load <4 x i16>, <4 x i16> addrspace(1)* %v0_18, align 2
  %v0_20 = icmp ugt <4 x i16> %v0_10, %v0_16
  %v0_21 = select <4 x i1> %v0_20, <4 x i16> %v0_16, <4 x i16> %v0_19
  %v0_22 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %v0_23 = bitcast i8 addrspace(1)* %v0_22 to <4 x i16> addrspace(1)*
  store <4 x i16> %v0_21, <4 x i16> addrspace(1)* %v0_23, align 64
  br label %s14
s14:
  %v14_7g = getelementptr i8, i8 addrspace(1)* %in, i64 119232
  %v14_7p = bitcast i8 addrspace(1)* %v14_7g to <32 x i16> addrspace(1)*
  %v14_7 = load <32 x i16>, <32 x i16> addrspace(1)* %v14_7p, align 64
  %v14_9 = icmp ugt <32 x i16> %v14_7, %v14_7
  %v14_14 = zext <32 x i1> %v14_9 to <32 x i16>
  %v14_15 = getelementptr i8, i8 addrspace(1)* %out, i64 4096
  %v14_16 = bitcast i8 addrspace(1)* %v14_15 to <32 x i16> addrspace(1)*
  store <32 x i16> %v14_14, <32 x i16> addrspace(1)* %v14_16, align 2
  %v14_17 = zext <32 x i1> %v14_9 to <32 x i16>
  %v14_18 = getelementptr i8, i8 addrspace(1)* %out, i64 8192
  %v14_19 = bitcast i8 addrspace(1)* %v14_18 to <32 x i16> addrspace(1)*
  store <32 x i16> %v14_17, <32 x i16> addrspace(1)* %v14_19, align 2
  ret void
}

; mtl: %v318: element 1 is 0, not 1
; rows: 4
; result: 24 i16 %v308
@variable14 = internal global [4 x <32 x i8>] [<32 x i8> <i8 99, i8 7, i8 5, i8 -1, i8 8, i8 99, i8 -1, i8 99, i8 125, i8 -5, i8 -2, i8 1, i8 -1, i8 8, i8 127, i8 3, i8 125, i8 -16, i8 7, i8 7, i8 127, i8 -128, i8 5, i8 3, i8 21, i8 21, i8 -5, i8 -1, i8 2, i8 -127, i8 2, i8 127>, <32 x i8> <i8 0, i8 1, i8 2, i8 3, i8 4, i8 5, i8 6, i8 7, i8 8, i8 9, i8 10, i8 11, i8 12, i8 13, i8 14, i8 15, i8 16, i8 17, i8 18, i8 19, i8 20, i8 21, i8 22, i8 23, i8 24, i8 25, i8 26, i8 27, i8 28, i8 29, i8 30, i8 31>, <32 x i8> <i8 -127, i8 1, i8 -128, i8 7, i8 7, i8 -5, i8 -1, i8 5, i8 125, i8 21, i8 7, i8 125, i8 3, i8 99, i8 3, i8 2, i8 3, i8 3, i8 -127, i8 3, i8 -5, i8 127, i8 7, i8 5, i8 -127, i8 -1, i8 -2, i8 127, i8 125, i8 7, i8 125, i8 -127>, <32 x i8> <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>]
@variable20 = internal global [4 x <32 x i32>] [<32 x i32> <i32 0, i32 -3, i32 -6, i32 -9, i32 -12, i32 -15, i32 -18, i32 -21, i32 -24, i32 -27, i32 -30, i32 -33, i32 -36, i32 -39, i32 -42, i32 -45, i32 -48, i32 -51, i32 -54, i32 -57, i32 -60, i32 -63, i32 -66, i32 -69, i32 -72, i32 -75, i32 -78, i32 -81, i32 -84, i32 -87, i32 -90, i32 -93>, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 3, i32 3>, <32 x i32> <i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456>, <32 x i32> <i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456>]
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v9 = mul i64 %row, 32
  %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 20638
  %v12 = bitcast i8 addrspace(1)* %v11 to <32 x i8> addrspace(1)*
  %v13 = load <32 x i8>, <32 x i8> addrspace(1)* %v12, align 1
  %v15 = getelementptr inbounds [4 x <32 x i8>], [4 x <32 x i8>]* @variable14, i64 0, i64 %row
  store <32 x i8> %v13, <32 x i8>* %v15, align 32
  %v21 = getelementptr inbounds [4 x <32 x i32>], [4 x <32 x i32>]* @variable20, i64 0, i64 %row
  %v23 = mul i64 %row, 128
  %v24 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23
  %v25 = getelementptr i8, i8 addrspace(1)* %v24, i64 94468
  %v26 = bitcast i8 addrspace(1)* %v25 to <32 x i32> addrspace(1)*
  %v27 = load <32 x i32>, <32 x i32> addrspace(1)* %v26, align 4
  store <32 x i32> %v27, <32 x i32>* %v21, align 128
  %v267 = zext i16 -128 to i64
  %v268 = urem i64 %v267, 5
  br label %head269
head269:
  %round272 = phi i64 [ 0, %entry ], [ %v287, %head269 ]
  %v287 = add i64 %round272, 1
  %v288 = icmp ult i64 %round272, %v268
  br i1 %v288, label %head269, label %exit271
exit271:
  %v291 = alloca [3 x <24 x i16>], align 64
  %v300 = mul i64 %row, 2
  %v301 = getelementptr i8, i8 addrspace(1)* %in, i64 %v300
  %v302 = getelementptr i8, i8 addrspace(1)* %v301, i64 49448
  %v303 = bitcast i8 addrspace(1)* %v302 to i16 addrspace(1)*
  %v304 = load i16, i16 addrspace(1)* %v303, align 2
  %v305 = zext i16 %v304 to i64
  %v306 = urem i64 %v305, 3
  %v307 = getelementptr inbounds [3 x <24 x i16>], [3 x <24 x i16>]* %v291, i64 0, i64 %v306
  %v308 = load <24 x i16>, <24 x i16>* %v307, align 64
  %v309 = mul i64 %row, 48
  %v310 = getelementptr i8, i8 addrspace(1)* %out, i64 %v309
  %v311 = getelementptr i8, i8 addrspace(1)* %v310, i64 0
  %v312 = bitcast i8 addrspace(1)* %v311 to <24 x i16> addrspace(1)*
  store <24 x i16> %v308, <24 x i16> addrspace(1)* %v312, align 2
  ret void
}

; pvc: %v1000: element 8 is 0, not -695
; rows: 4
; result: 12 i16 %v951
; result: 12 i16 %v953
@variable942 = internal constant [6 x <12 x i16>] [<12 x i16> <i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128, i16 -128>, <12 x i16> <i16 -20355, i16 -2, i16 31765, i16 -2, i16 -32768, i16 2, i16 3, i16 -32767, i16 256, i16 -256, i16 99, i16 32767>, <12 x i16> <i16 -32767, i16 -32768, i16 -256, i16 31765, i16 3, i16 -5, i16 -32767, i16 255, i16 -32767, i16 7, i16 -32767, i16 -256>, <12 x i16> <i16 31765, i16 255, i16 256, i16 9, i16 15, i16 2, i16 128, i16 256, i16 255, i16 31765, i16 31765, i16 99>, <12 x i16> <i16 1, i16 32, i16 1024, i16 -32768, i16 16, i16 512, i16 16384, i16 8, i16 256, i16 8192, i16 4, i16 128>, <12 x i16> <i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 1, i16 1>]
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v918 = mul i64 %row, 24
  %v919 = getelementptr i8, i8 addrspace(1)* %in, i64 %v918
  %v920 = getelementptr i8, i8 addrspace(1)* %v919, i64 61448
  %v921 = bitcast i8 addrspace(1)* %v920 to <12 x i16> addrspace(1)*
  %v922 = load <12 x i16>, <12 x i16> addrspace(1)* %v921, align 8
  %v943 = mul i64 %row, 2
  %v944 = getelementptr i8, i8 addrspace(1)* %in, i64 %v943
  %v945 = getelementptr i8, i8 addrspace(1)* %v944, i64 32864
  %v946 = bitcast i8 addrspace(1)* %v945 to i16 addrspace(1)*
  %v947 = load i16, i16 addrspace(1)* %v946, align 2
  %v948 = zext i16 %v947 to i32
  %v949 = urem i32 %v948, 6
  %v950 = getelementptr inbounds [6 x <12 x i16>], [6 x <12 x i16>]* @variable942, i64 0, i32 %v949
  %v951 = load <12 x i16>, <12 x i16>* %v950, align 32
  %v953 = shufflevector <12 x i16> %v922, <12 x i16> poison, <12 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6, i32 9, i32 8, i32 11, i32 10>
  %v963 = mul i64 %row, 24
  %v964 = getelementptr i8, i8 addrspace(1)* %out, i64 %v963
  %v965 = getelementptr i8, i8 addrspace(1)* %v964, i64 0
  %v966 = bitcast i8 addrspace(1)* %v965 to <12 x i16> addrspace(1)*
  store <12 x i16> %v951, <12 x i16> addrspace(1)* %v966, align 8
  %v971 = mul i64 %row, 24
  %v972 = getelementptr i8, i8 addrspace(1)* %out, i64 %v971
  %v973 = getelementptr i8, i8 addrspace(1)* %v972, i64 4096
  %v974 = bitcast i8 addrspace(1)* %v973 to <12 x i16> addrspace(1)*
  store <12 x i16> %v953, <12 x i16> addrspace(1)* %v974, align 8
  ret void
}

; mtl: %v445: element 0 is 255, not 4351
; rows: 4
; result: 32 i16 %v425
@cell9 = internal addrspace(3) global [4 x <16 x i8>] undef
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v10 = getelementptr [4 x <16 x i8>], [4 x <16 x i8>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 16
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 4298
  %v14 = bitcast i8 addrspace(1)* %v13 to <16 x i8> addrspace(1)*
  %v15 = load <16 x i8>, <16 x i8> addrspace(1)* %v14, align 1
  store <16 x i8> %v15, <16 x i8> addrspace(3)* %v10, align 1
  %v418 = mul i64 %row, 64
  %v419 = getelementptr i8, i8 addrspace(1)* %in, i64 %v418
  %v420 = getelementptr i8, i8 addrspace(1)* %v419, i64 101
  %v421 = bitcast i8 addrspace(1)* %v420 to <64 x i8> addrspace(1)*
  %v422 = load <64 x i8>, <64 x i8> addrspace(1)* %v421, align 1
  %v423 = bitcast <64 x i8> %v422 to <8 x i64>
  %v425 = bitcast <8 x i64> %v423 to <32 x i16>
  %v436 = mul i64 %row, 64
  %v437 = getelementptr i8, i8 addrspace(1)* %out, i64 %v436
  %v438 = getelementptr i8, i8 addrspace(1)* %v437, i64 0
  %v439 = bitcast i8 addrspace(1)* %v438 to <32 x i16> addrspace(1)*
  store <32 x i16> %v425, <32 x i16> addrspace(1)* %v439, align 2
  ret void
}

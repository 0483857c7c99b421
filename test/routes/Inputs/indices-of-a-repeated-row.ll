; dg2: error: cannot build the kernel "f": ocloc failed with exit status: 245 | Found a total of 4 errors in vISA input. | Please 
; rows: 4
; result: 16 i16 %v455
; result: 24 i8 %v492
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v452.453 = mul i64 %row, 64
  %v452.454 = getelementptr i8, i8 addrspace(1)* %in, i64 %v452.453
  %v452.455 = getelementptr i8, i8 addrspace(1)* %v452.454, i64 45056
  %v452.456 = bitcast i8 addrspace(1)* %v452.455 to <32 x i16> addrspace(1)*
  %v452.457 = load <32 x i16>, <32 x i16> addrspace(1)* %v452.456, align 2
  %v452 = bitcast <32 x i16> %v452.457 to <32 x i16>
  %v453 = bitcast <32 x i16> %v452 to <16 x i32>
  %v454 = and <16 x i32> %v453, <i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535>
  %v455 = trunc <16 x i32> %v454 to <16 x i16>
  %v457 = mul i64 %row, 32
  %v458 = getelementptr i8, i8 addrspace(1)* %out, i64 %v457
  %v459 = getelementptr i8, i8 addrspace(1)* %v458, i64 0
  %v460 = bitcast i8 addrspace(1)* %v459 to <16 x i16> addrspace(1)*
  store <16 x i16> %v455, <16 x i16> addrspace(1)* %v460, align 2
  %v487 = mul i64 %row, 12
  %v488 = getelementptr i8, i8 addrspace(1)* %in, i64 %v487
  %v489 = getelementptr i8, i8 addrspace(1)* %v488, i64 4379
  %v490 = bitcast i8 addrspace(1)* %v489 to <12 x i8> addrspace(1)*
  %v491 = load <12 x i8>, <12 x i8> addrspace(1)* %v490, align 1
  %v492 = shufflevector <12 x i8> %v491, <12 x i8> %v491, <24 x i32> <i32 0, i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21, i32 0, i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21, i32 0, i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21>
  %v561 = mul i64 %row, 24
  %v562 = getelementptr i8, i8 addrspace(1)* %out, i64 %v561
  %v563 = getelementptr i8, i8 addrspace(1)* %v562, i64 4096
  %v564 = bitcast i8 addrspace(1)* %v563 to <24 x i8> addrspace(1)*
  store <24 x i8> %v492, <24 x i8> addrspace(1)* %v564, align 1
  ret void
}

; tgl: %v583: element 0 is -0.300048828125, not 124.0
; rows: 4
; result: 12 half %v573
; result: 12 half %v613
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v484 = mul i64 %row, 24
  %v485 = getelementptr i8, i8 addrspace(1)* %in, i64 %v484
  %v486 = getelementptr i8, i8 addrspace(1)* %v485, i64 144248
  %v487 = bitcast i8 addrspace(1)* %v486 to <12 x half> addrspace(1)*
  %v488 = load <12 x half>, <12 x half> addrspace(1)* %v487, align 8
  %v553 = mul i64 %row, 1
  %v554 = getelementptr i8, i8 addrspace(1)* %in, i64 %v553
  %v555 = getelementptr i8, i8 addrspace(1)* %v554, i64 16811
  %v556 = bitcast i8 addrspace(1)* %v555 to i8 addrspace(1)*
  %v557 = load i8, i8 addrspace(1)* %v556, align 1
  %v558 = icmp sgt i8 %v557, 2
  br i1 %v558, label %on559, label %off560
off560:
  %v573 = shufflevector <12 x half> %v488, <12 x half> <half 0xH2E66, half 0xH0400, half 0xH7C00, half 0xH3C00, half 0xH3800, half 0xH8000, half 0xHD800, half 0xHBE00, half 0xHB4CD, half 0xH7E00, half 0xH0400, half 0xHB4CD>, <12 x i32> <i32 0, i32 23, i32 22, i32 21, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %v578 = mul i64 %row, 24
  %v579 = getelementptr i8, i8 addrspace(1)* %out, i64 %v578
  %v580 = getelementptr i8, i8 addrspace(1)* %v579, i64 0
  %v581 = bitcast i8 addrspace(1)* %v580 to <12 x half> addrspace(1)*
  store <12 x half> %v573, <12 x half> addrspace(1)* %v581, align 8
  br label %join561
on559:
  br label %join561
join561:
  %v613 = phi <12 x half> [ %v488, %off560 ], [ %v488, %on559 ]
  %v621 = mul i64 %row, 24
  %v622 = getelementptr i8, i8 addrspace(1)* %out, i64 %v621
  %v623 = getelementptr i8, i8 addrspace(1)* %v622, i64 4096
  %v624 = bitcast i8 addrspace(1)* %v623 to <12 x half> addrspace(1)*
  store <12 x half> %v613, <12 x half> addrspace(1)* %v624, align 8
  ret void
}

; tgl: %v536: element 0 is 40, not 39
; rows: 4
; result: 6 i32 %v535
; result: 6 i32 %v536
@cell9 = internal addrspace(3) global [4 x <18 x i16>] undef
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v10 = getelementptr [4 x <18 x i16>], [4 x <18 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
  store <18 x i16> <i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255, i16 255>, <18 x i16> addrspace(3)* %v10, align 2
  %v483 = mul i64 %row, 24
  %v484 = getelementptr i8, i8 addrspace(1)* %in, i64 %v483
  %v485 = getelementptr i8, i8 addrspace(1)* %v484, i64 86176
  %v486 = bitcast i8 addrspace(1)* %v485 to <6 x i32> addrspace(1)*
  %v487 = load <6 x i32>, <6 x i32> addrspace(1)* %v486, align 4
  br label %head488
head488:
  %round491 = phi i32 [ 0, %entry ], [ %v533, %exit523 ]
  %carried492 = phi <6 x i32> [ %v487, %entry ], [ %v532, %exit523 ]
  %v506 = insertelement <6 x i32> poison, i32 %round491, i32 0
  %v507 = shufflevector <6 x i32> %v506, <6 x i32> poison, <6 x i32> zeroinitializer
  %v508 = mul i64 %row, 1
  %v509 = getelementptr i8, i8 addrspace(1)* %in, i64 %v508
  %v510 = getelementptr i8, i8 addrspace(1)* %v509, i64 20524
  %v511 = bitcast i8 addrspace(1)* %v510 to i8 addrspace(1)*
  %v512 = load i8, i8 addrspace(1)* %v511, align 1
  %v513 = icmp sgt i8 %v512, 2
  br i1 %v513, label %exit490, label %latch489
latch489:
  %v514 = urem i32 17, 5
  %v515 = zext i32 %v514 to i64
  br label %head521
head521:
  %round524 = phi i64 [ 0, %latch489 ], [ %v529, %head521 ]
  %v527 = insertelement <6 x i32> poison, i32 %round491, i32 0
  %v528 = shufflevector <6 x i32> %v527, <6 x i32> poison, <6 x i32> zeroinitializer
  %v529 = add i64 %round524, 1
  %v530 = icmp ult i64 %round524, %v515
  br i1 %v530, label %head521, label %exit523
exit523:
  %v532 = phi <6 x i32> [ %v528, %head521 ]
  %v533 = add i32 %round491, 1
  %v534 = icmp ult i32 %round491, 40
  br i1 %v534, label %head488, label %exit490
exit490:
  %v535 = phi <6 x i32> [ %v507, %head488 ], [ %v532, %exit523 ]
  %v536 = phi <6 x i32> [ %carried492, %head488 ], [ %carried492, %exit523 ]
  %v544 = mul i64 %row, 24
  %v545 = getelementptr i8, i8 addrspace(1)* %out, i64 %v544
  %v546 = getelementptr i8, i8 addrspace(1)* %v545, i64 0
  %v547 = bitcast i8 addrspace(1)* %v546 to <6 x i32> addrspace(1)*
  store <6 x i32> %v535, <6 x i32> addrspace(1)* %v547, align 4
  %v548 = mul i64 %row, 24
  %v549 = getelementptr i8, i8 addrspace(1)* %out, i64 %v548
  %v550 = getelementptr i8, i8 addrspace(1)* %v549, i64 4096
  %v551 = bitcast i8 addrspace(1)* %v550 to <6 x i32> addrspace(1)*
  store <6 x i32> %v536, <6 x i32> addrspace(1)* %v551, align 4
  ret void
}

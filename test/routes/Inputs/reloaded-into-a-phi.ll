; ptl: %v107: element 16 is 0.1, not -0.3
; optimized first
; rows: 16
; result: 16 double a cell
; result: 16 double %v87
declare i64 @_Z13get_global_idj(i32)
declare void @llvm.masked.store.v16f64.p1v16f64(<16 x double>, <16 x double> addrspace(1)*, i32 immarg, <16 x i1>)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v9 = mul i64 %row, 4
  %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 71424
  %v12 = bitcast i8 addrspace(1)* %v11 to i32 addrspace(1)*
  %v13 = load i32, i32 addrspace(1)* %v12, align 4
  %v14 = urem i32 %v13, 3
  %v15 = sub i32 2, %v14
  %v16 = zext i32 %v15 to i64
  %v17 = add i64 %v16, 4
  br label %last
last:
  %last.round = phi i64 [ 4, %entry ], [ %v426, %exit32 ]
  %v19.20 = mul i64 %row, 64
  %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
  %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 69632
  %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <16 x i32> addrspace(1)*
  %v19.24 = load <16 x i32>, <16 x i32> addrspace(1)* %v19.23, align 4
  %v19 = bitcast <16 x i32> %v19.24 to <16 x i32>
  %v20 = mul i64 %row, 128
  %v21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20
  %v22 = getelementptr i8, i8 addrspace(1)* %v21, i64 209704
  %v23 = bitcast i8 addrspace(1)* %v22 to <16 x double> addrspace(1)*
  %v24 = load <16 x double>, <16 x double> addrspace(1)* %v23, align 8
  %v25 = mul i64 %row, 128
  %v26 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25
  %v27 = getelementptr i8, i8 addrspace(1)* %v26, i64 206264
  %v28 = bitcast i8 addrspace(1)* %v27 to <16 x double> addrspace(1)*
  %v29 = load <16 x double>, <16 x double> addrspace(1)* %v28, align 8
  br label %head30
head30:
  %round33 = phi i16 [ 0, %last ], [ %v85, %join45 ]
  %carried34 = phi <16 x double> [ %v24, %last ], [ %v71, %join45 ]
  %carried35 = phi <16 x double> [ %v29, %last ], [ %v84, %join45 ]
  %v37 = mul i64 %row, 1
  %v38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37
  %v39 = getelementptr i8, i8 addrspace(1)* %v38, i64 299
  %v40 = bitcast i8 addrspace(1)* %v39 to i8 addrspace(1)*
  %v41 = load i8, i8 addrspace(1)* %v40, align 1
  %v42 = icmp sgt i8 %v41, 2
  br i1 %v42, label %on43, label %off44
off44:
  %v52 = icmp sgt <16 x i32> %v19, <i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2>
  %v53 = mul i64 %row, 128
  %v54 = getelementptr i8, i8 addrspace(1)* %out, i64 %v53
  %v55 = getelementptr i8, i8 addrspace(1)* %v54, i64 0
  %v56 = bitcast i8 addrspace(1)* %v55 to <16 x double> addrspace(1)*
  call void @llvm.masked.store.v16f64.p1v16f64(<16 x double> %carried34, <16 x double> addrspace(1)* %v56, i32 128, <16 x i1> %v52)
  br label %join45
on43:
  %v69 = shufflevector <16 x double> %carried35, <16 x double> poison, <16 x i32> <i32 12, i32 12, i32 13, i32 13, i32 14, i32 14, i32 15, i32 15, i32 0, i32 0, i32 1, i32 1, i32 2, i32 2, i32 3, i32 3>
  br label %join45
join45:
  %v71 = phi <16 x double> [ %carried35, %off44 ], [ %v69, %on43 ]
  %v80 = mul i64 %row, 128
  %v81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80
  %v82 = getelementptr i8, i8 addrspace(1)* %v81, i64 205960
  %v83 = bitcast i8 addrspace(1)* %v82 to <16 x double> addrspace(1)*
  %v84 = load <16 x double>, <16 x double> addrspace(1)* %v83, align 8
  %v85 = add i16 %round33, 1
  %v86 = icmp ult i16 %round33, 40
  br i1 %v86, label %head30, label %exit32
exit32:
  %v87 = phi <16 x double> [ %v71, %join45 ]
  %v368 = mul i64 %row, 128
  %v369 = getelementptr i8, i8 addrspace(1)* %out, i64 %v368
  %v370 = getelementptr i8, i8 addrspace(1)* %v369, i64 4096
  %v371 = bitcast i8 addrspace(1)* %v370 to <16 x double> addrspace(1)*
  store <16 x double> %v87, <16 x double> addrspace(1)* %v371, align 8
  %v426 = add nuw nsw i64 %last.round, 1
  %v427 = icmp ule i64 %v426, %v17
  br i1 %v427, label %last, label %end
end:
  ret void
}

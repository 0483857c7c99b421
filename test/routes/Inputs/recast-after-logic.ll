; tgl: fault: a misaligned address: 0x501000008142 is no multiple of 4
; rows: 16
; result: 8 i8 a cell
; result: 8 i16 a cell
; result: 2 i64 %v78
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x i16] undef
@local34 = internal addrspace(3) global [16 x [3 x <8 x i16>]] undef
declare void @llvm.masked.scatter.v8i64.v8p1i64(<8 x i64>, <8 x i64 addrspace(1)*>, i32, <8 x i1>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 8
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i8> addrspace(1)*
  %v5 = mul i64 %row, 16
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i16> addrspace(1)*
  %v10 = getelementptr [16 x i16], [16 x i16] addrspace(3)* @cell9, i64 0, i64 %row
  store i16 0, i16 addrspace(3)* %v10, align 2
  %v15.21 = mul i64 %row, 8
  %v15.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15.21
  %v15.23 = getelementptr i8, i8 addrspace(1)* %v15.22, i64 0
  %v15.24 = bitcast i8 addrspace(1)* %v15.23 to <8 x i8> addrspace(1)*
  %v15.25 = load <8 x i8>, <8 x i8> addrspace(1)* %v15.24, align 1
  %v15 = bitcast <8 x i8> %v15.25 to <8 x i8>
  %v26.27 = mul i64 %row, 8
  %v26.28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26.27
  %v26.29 = getelementptr i8, i8 addrspace(1)* %v26.28, i64 102400
  %v26.30 = bitcast i8 addrspace(1)* %v26.29 to i64 addrspace(1)*
  %v26.31 = load i64, i64 addrspace(1)* %v26.30, align 8
  %v26 = bitcast i64 %v26.31 to i64
  %v27.28 = mul i64 %row, 8
  %v27.29 = getelementptr i8, i8 addrspace(1)* %in, i64 %v27.28
  %v27.30 = getelementptr i8, i8 addrspace(1)* %v27.29, i64 106496
  %v27.31 = bitcast i8 addrspace(1)* %v27.30 to i64 addrspace(1)*
  %v27.32 = load i64, i64 addrspace(1)* %v27.31, align 8
  %v27 = bitcast i64 %v27.32 to i64
  %v32.33 = mul i64 %row, 8
  %v32.34 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32.33
  %v32.35 = getelementptr i8, i8 addrspace(1)* %v32.34, i64 12288
  %v32.36 = bitcast i8 addrspace(1)* %v32.35 to <8 x i8> addrspace(1)*
  %v32.37 = load <8 x i8>, <8 x i8> addrspace(1)* %v32.36, align 1
  %v32 = bitcast <8 x i8> %v32.37 to <8 x i8>
  %v33.34 = mul i64 %row, 16
  %v33.35 = getelementptr i8, i8 addrspace(1)* %in, i64 %v33.34
  %v33.36 = getelementptr i8, i8 addrspace(1)* %v33.35, i64 49152
  %v33.37 = bitcast i8 addrspace(1)* %v33.36 to <8 x i16> addrspace(1)*
  %v33.38 = load <8 x i16>, <8 x i16> addrspace(1)* %v33.37, align 2
  %v33 = bitcast <8 x i16> %v33.38 to <8 x i16>
  %v46.47 = mul i64 %row, 16
  %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
  %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 53248
  %v46.50 = bitcast i8 addrspace(1)* %v46.49 to <8 x i16> addrspace(1)*
  %v46.51 = load <8 x i16>, <8 x i16> addrspace(1)* %v46.50, align 2
  %v46 = bitcast <8 x i16> %v46.51 to <8 x i16>
  %v47 = mul i64 %row, 16
  %v48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47
  %v49 = getelementptr i8, i8 addrspace(1)* %v48, i64 33090
  %v50 = bitcast i8 addrspace(1)* %v49 to <8 x i16> addrspace(1)*
  %v51 = load <8 x i16>, <8 x i16> addrspace(1)* %v50, align 2
  %v52 = and <8 x i16> %v51, <i16 128, i16 9, i16 -256, i16 -20355, i16 31765, i16 -2, i16 0, i16 15>
  %v53.54 = mul i64 %row, 8
  %v53.55 = getelementptr i8, i8 addrspace(1)* %in, i64 %v53.54
  %v53.56 = getelementptr i8, i8 addrspace(1)* %v53.55, i64 126976
  %v53.57 = bitcast i8 addrspace(1)* %v53.56 to i64 addrspace(1)*
  %v53.58 = load i64, i64 addrspace(1)* %v53.57, align 8
  %v53 = bitcast i64 %v53.58 to i64
  %v54 = bitcast <8 x i16> %v52 to <4 x i32>
  %v55 = bitcast <4 x i32> %v54 to <2 x i64>
  %v56 = mul i64 %row, 16
  %v57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56
  %v58 = getelementptr i8, i8 addrspace(1)* %v57, i64 45308
  %v59 = bitcast i8 addrspace(1)* %v58 to <8 x i16> addrspace(1)*
  %v60 = load <8 x i16>, <8 x i16> addrspace(1)* %v59, align 2
  br label %head61
head61:
  %round64 = phi i64 [0, %entry], [%v75, %head61]
  %carried65 = phi <8 x i16> [%v60, %entry], [%v33, %head61]
  %carried66 = phi <2 x i64> [%v55, %entry], [%v74, %head61]
  %carried67 = phi <8 x i64> [<i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99>, %entry], [%carried67, %head61]
  %v68.69 = mul i64 %row, 8
  %v68.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v68.69
  %v68.71 = getelementptr i8, i8 addrspace(1)* %v68.70, i64 12288
  %v68.72 = bitcast i8 addrspace(1)* %v68.71 to <8 x i8> addrspace(1)*
  %v68.73 = load <8 x i8>, <8 x i8> addrspace(1)* %v68.72, align 1
  %v68.74 = icmp sgt <8 x i8> %v68.73, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v68 = bitcast <8 x i1> %v68.74 to <8 x i1>
  %v69 = mul i64 %row, 16
  %v70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v69
  %v71 = getelementptr i8, i8 addrspace(1)* %v70, i64 107256
  %v72 = bitcast i8 addrspace(1)* %v71 to <2 x i64> addrspace(1)*
  %v73 = load <2 x i64>, <2 x i64> addrspace(1)* %v72, align 8
  %v74 = or <2 x i64> %v73, %carried66
  %v75 = add i64 %round64, 1
  %v76 = icmp ult i64 %round64, 40
  br i1 %v76, label %head61, label %exit63
exit63:
  %v77 = phi <8 x i16> [%v33, %head61]
  %v78 = phi <2 x i64> [%v74, %head61]
  %v79 = phi <8 x i64> [%carried67, %head61]
  %v115 = mul i64 %row, 16
  %v116 = getelementptr i8, i8 addrspace(1)* %out, i64 %v115
  %v117 = getelementptr i8, i8 addrspace(1)* %v116, i64 8192
  %v118 = bitcast i8 addrspace(1)* %v117 to <2 x i64> addrspace(1)*
  store <2 x i64> %v78, <2 x i64> addrspace(1)* %v118, align 8
  ret void
}

;? ; rows: 16
;? ; result: 8 i8 a cell
;? ; result: 8 i16 a cell
;? ; result: 2 i64 %v78
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x i16] undef
;? @local34 = internal addrspace(3) global [16 x [3 x <8 x i16>]] undef
;? declare void @llvm.masked.scatter.v8i64.v8p1i64(<8 x i64>, <8 x i64 addrspace(1)*>, i32, <8 x i1>)
;? @doubt = global i8 0
;? define void @note(i1 %holds, i8 %doubt) {
;?   %old = load i8, i8* @doubt
;?   %added = select i1 %holds, i8 %doubt, i8 0
;?   %new = or i8 %old, %added
;?   store i8 %new, i8* @doubt
;?   ret void
;? }
;? define void @keep(i8 addrspace(1)* %out, i64 %row, i64 %result) {
;?   %doubt = load i8, i8* @doubt
;?   %start = mul i64 %result, 512
;?   %own = add i64 %start, %row
;?   %offset = add i64 %own, 12288
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 8
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i8> addrspace(1)*
;?   %v5 = mul i64 %row, 16
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i16> addrspace(1)*
;?   %v10 = getelementptr [16 x i16], [16 x i16] addrspace(3)* @cell9, i64 0, i64 %row
;?   store i16 0, i16 addrspace(3)* %v10, align 2
;?   %v15.21 = mul i64 %row, 8
;?   %v15.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15.21
;?   %v15.23 = getelementptr i8, i8 addrspace(1)* %v15.22, i64 0
;?   %v15.24 = bitcast i8 addrspace(1)* %v15.23 to <8 x i8> addrspace(1)*
;?   %v15.25 = load <8 x i8>, <8 x i8> addrspace(1)* %v15.24, align 1
;?   %v15 = bitcast <8 x i8> %v15.25 to <8 x i8>
;?   %v26.27 = mul i64 %row, 8
;?   %v26.28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v26.27
;?   %v26.29 = getelementptr i8, i8 addrspace(1)* %v26.28, i64 102400
;?   %v26.30 = bitcast i8 addrspace(1)* %v26.29 to i64 addrspace(1)*
;?   %v26.31 = load i64, i64 addrspace(1)* %v26.30, align 8
;?   %v26 = bitcast i64 %v26.31 to i64
;?   %v27.28 = mul i64 %row, 8
;?   %v27.29 = getelementptr i8, i8 addrspace(1)* %in, i64 %v27.28
;?   %v27.30 = getelementptr i8, i8 addrspace(1)* %v27.29, i64 106496
;?   %v27.31 = bitcast i8 addrspace(1)* %v27.30 to i64 addrspace(1)*
;?   %v27.32 = load i64, i64 addrspace(1)* %v27.31, align 8
;?   %v27 = bitcast i64 %v27.32 to i64
;?   %v32.33 = mul i64 %row, 8
;?   %v32.34 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32.33
;?   %v32.35 = getelementptr i8, i8 addrspace(1)* %v32.34, i64 12288
;?   %v32.36 = bitcast i8 addrspace(1)* %v32.35 to <8 x i8> addrspace(1)*
;?   %v32.37 = load <8 x i8>, <8 x i8> addrspace(1)* %v32.36, align 1
;?   %v32 = bitcast <8 x i8> %v32.37 to <8 x i8>
;?   %v33.34 = mul i64 %row, 16
;?   %v33.35 = getelementptr i8, i8 addrspace(1)* %in, i64 %v33.34
;?   %v33.36 = getelementptr i8, i8 addrspace(1)* %v33.35, i64 49152
;?   %v33.37 = bitcast i8 addrspace(1)* %v33.36 to <8 x i16> addrspace(1)*
;?   %v33.38 = load <8 x i16>, <8 x i16> addrspace(1)* %v33.37, align 2
;?   %v33 = bitcast <8 x i16> %v33.38 to <8 x i16>
;?   %v46.47 = mul i64 %row, 16
;?   %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
;?   %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 53248
;?   %v46.50 = bitcast i8 addrspace(1)* %v46.49 to <8 x i16> addrspace(1)*
;?   %v46.51 = load <8 x i16>, <8 x i16> addrspace(1)* %v46.50, align 2
;?   %v46 = bitcast <8 x i16> %v46.51 to <8 x i16>
;?   %v47 = mul i64 %row, 16
;?   %v48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47
;?   %v49 = getelementptr i8, i8 addrspace(1)* %v48, i64 33090
;?   %v50 = bitcast i8 addrspace(1)* %v49 to <8 x i16> addrspace(1)*
;?   %v51 = load <8 x i16>, <8 x i16> addrspace(1)* %v50, align 2
;?   %v52 = and <8 x i16> %v51, <i16 128, i16 9, i16 -256, i16 -20355, i16 31765, i16 -2, i16 0, i16 15>
;?   %v53.54 = mul i64 %row, 8
;?   %v53.55 = getelementptr i8, i8 addrspace(1)* %in, i64 %v53.54
;?   %v53.56 = getelementptr i8, i8 addrspace(1)* %v53.55, i64 126976
;?   %v53.57 = bitcast i8 addrspace(1)* %v53.56 to i64 addrspace(1)*
;?   %v53.58 = load i64, i64 addrspace(1)* %v53.57, align 8
;?   %v53 = bitcast i64 %v53.58 to i64
;?   %v54 = bitcast <8 x i16> %v52 to <4 x i32>
;?   %v55 = bitcast <4 x i32> %v54 to <2 x i64>
;?   %v56 = mul i64 %row, 16
;?   %v57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56
;?   %v58 = getelementptr i8, i8 addrspace(1)* %v57, i64 45308
;?   %v59 = bitcast i8 addrspace(1)* %v58 to <8 x i16> addrspace(1)*
;?   %v60 = load <8 x i16>, <8 x i16> addrspace(1)* %v59, align 2
;?   br label %head61
;? head61:
;?   %round64 = phi i64 [0, %entry], [%v75, %head61]
;?   %carried65 = phi <8 x i16> [%v60, %entry], [%v33, %head61]
;?   %carried66 = phi <2 x i64> [%v55, %entry], [%v74, %head61]
;?   %carried67 = phi <8 x i64> [<i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99>, %entry], [%carried67, %head61]
;?   %v68.69 = mul i64 %row, 8
;?   %v68.70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v68.69
;?   %v68.71 = getelementptr i8, i8 addrspace(1)* %v68.70, i64 12288
;?   %v68.72 = bitcast i8 addrspace(1)* %v68.71 to <8 x i8> addrspace(1)*
;?   %v68.73 = load <8 x i8>, <8 x i8> addrspace(1)* %v68.72, align 1
;?   %v68.74 = icmp sgt <8 x i8> %v68.73, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v68 = bitcast <8 x i1> %v68.74 to <8 x i1>
;?   %v69 = mul i64 %row, 16
;?   %v70 = getelementptr i8, i8 addrspace(1)* %in, i64 %v69
;?   %v71 = getelementptr i8, i8 addrspace(1)* %v70, i64 107256
;?   %v72 = bitcast i8 addrspace(1)* %v71 to <2 x i64> addrspace(1)*
;?   %v73 = load <2 x i64>, <2 x i64> addrspace(1)* %v72, align 8
;?   %v74 = or <2 x i64> %v73, %carried66
;?   %v75 = add i64 %round64, 1
;?   %v76 = icmp ult i64 %round64, 40
;?   br i1 %v76, label %head61, label %exit63
;? exit63:
;?   %v77 = phi <8 x i16> [%v33, %head61]
;?   %v78 = phi <2 x i64> [%v74, %head61]
;?   %v79 = phi <8 x i64> [%carried67, %head61]
;?   %v115 = mul i64 %row, 16
;?   %v116 = getelementptr i8, i8 addrspace(1)* %out, i64 %v115
;?   %v117 = getelementptr i8, i8 addrspace(1)* %v116, i64 8192
;?   %v118 = bitcast i8 addrspace(1)* %v117 to <2 x i64> addrspace(1)*
;?   store <2 x i64> %v78, <2 x i64> addrspace(1)* %v118, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; pvc: %v355: element 25 is 1, not -22
; rows: 16
; result: 11 i16 a cell
; result: 11 i16 a cell
; result: 32 i16 %v327
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x i16] undef
@local540 = internal addrspace(3) global [16 x [1 x <32 x i16>]] undef
@local552 = internal addrspace(3) global [16 x [2 x i16]] undef
@local574 = internal addrspace(3) global [16 x [2 x i16]] undef
@local586 = internal addrspace(3) global [16 x [2 x <11 x double>]] undef
@local654 = internal addrspace(3) global [16 x [1 x <32 x double>]] undef
@local89 = internal addrspace(3) global [16 x [1 x <32 x double>]] undef
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
define internal {<11 x double>, <32 x i16>} @helper21(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {double} %given)  {
entry:
  %v22 = extractvalue {double} %given, 0
  %v24.25 = mul i64 %row, 8
  %v24.26 = getelementptr i8, i8 addrspace(1)* %in, i64 %v24.25
  %v24.27 = getelementptr i8, i8 addrspace(1)* %v24.26, i64 200704
  %v24.28 = bitcast i8 addrspace(1)* %v24.27 to double addrspace(1)*
  %v24.29 = load double, double addrspace(1)* %v24.28, align 8
  %v24 = bitcast double %v24.29 to double
  %v30.31 = mul i64 %row, 64
  %v30.32 = getelementptr i8, i8 addrspace(1)* %in, i64 %v30.31
  %v30.33 = getelementptr i8, i8 addrspace(1)* %v30.32, i64 40960
  %v30.34 = bitcast i8 addrspace(1)* %v30.33 to <32 x i16> addrspace(1)*
  %v30.35 = load <32 x i16>, <32 x i16> addrspace(1)* %v30.34, align 2
  %v30 = bitcast <32 x i16> %v30.35 to <32 x i16>
  %v41.42 = mul i64 %row, 1
  %v41.43 = getelementptr i8, i8 addrspace(1)* %in, i64 %v41.42
  %v41.44 = getelementptr i8, i8 addrspace(1)* %v41.43, i64 12288
  %v41.45 = bitcast i8 addrspace(1)* %v41.44 to i8 addrspace(1)*
  %v41.46 = load i8, i8 addrspace(1)* %v41.45, align 1
  %v41.47 = icmp sgt i8 %v41.46, 2
  %v41 = bitcast i1 %v41.47 to i1
  %v42.43 = mul i64 %row, 1
  %v42.44 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42.43
  %v42.45 = getelementptr i8, i8 addrspace(1)* %v42.44, i64 16384
  %v42.46 = bitcast i8 addrspace(1)* %v42.45 to i8 addrspace(1)*
  %v42.47 = load i8, i8 addrspace(1)* %v42.46, align 1
  %v42.48 = icmp sgt i8 %v42.47, 2
  %v42 = bitcast i1 %v42.48 to i1
  %v43 = mul i64 %row, 88
  %v44 = getelementptr i8, i8 addrspace(1)* %in, i64 %v43
  %v45 = getelementptr i8, i8 addrspace(1)* %v44, i64 213936
  %v46 = bitcast i8 addrspace(1)* %v45 to <11 x double> addrspace(1)*
  %v47 = load <11 x double>, <11 x double> addrspace(1)* %v46, align 8
  %v48 = mul i64 %row, 64
  %v49 = getelementptr i8, i8 addrspace(1)* %in, i64 %v48
  %v50 = getelementptr i8, i8 addrspace(1)* %v49, i64 32768
  %v51 = bitcast i8 addrspace(1)* %v50 to <32 x i16> addrspace(1)*
  %v52 = load <32 x i16>, <32 x i16> addrspace(1)* %v51, align 2
  %v53 = insertvalue {<11 x double>, <32 x i16>} undef, <11 x double> %v47, 0
  %v54 = insertvalue {<11 x double>, <32 x i16>} %v53, <32 x i16> %v52, 1
  ret {<11 x double>, <32 x i16>} %v54
}
define internal {<32 x i16>, <32 x i16>, <32 x i16>} @helper120(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i16 %given121, i64 %given122)  {
entry:
  %v128.129 = mul i64 %row, 64
  %v128.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v128.129
  %v128.131 = getelementptr i8, i8 addrspace(1)* %v128.130, i64 114688
  %v128.132 = bitcast i8 addrspace(1)* %v128.131 to <8 x i64> addrspace(1)*
  %v128.133 = load <8 x i64>, <8 x i64> addrspace(1)* %v128.132, align 8
  %v128 = bitcast <8 x i64> %v128.133 to <8 x i64>
  %v188.189 = mul i64 %row, 64
  %v188.190 = getelementptr i8, i8 addrspace(1)* %in, i64 %v188.189
  %v188.191 = getelementptr i8, i8 addrspace(1)* %v188.190, i64 53248
  %v188.192 = bitcast i8 addrspace(1)* %v188.191 to <32 x i16> addrspace(1)*
  %v188.193 = load <32 x i16>, <32 x i16> addrspace(1)* %v188.192, align 2
  %v188 = bitcast <32 x i16> %v188.193 to <32 x i16>
  %v216.217 = mul i64 %row, 256
  %v216.218 = getelementptr i8, i8 addrspace(1)* %in, i64 %v216.217
  %v216.219 = getelementptr i8, i8 addrspace(1)* %v216.218, i64 221184
  %v216.220 = bitcast i8 addrspace(1)* %v216.219 to <32 x double> addrspace(1)*
  %v216.221 = load <32 x double>, <32 x double> addrspace(1)* %v216.220, align 8
  %v216 = bitcast <32 x double> %v216.221 to <32 x double>
  %v256.257 = mul i64 %row, 8
  %v256.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v256.257
  %v256.259 = getelementptr i8, i8 addrspace(1)* %v256.258, i64 225280
  %v256.260 = bitcast i8 addrspace(1)* %v256.259 to double addrspace(1)*
  %v256.261 = load double, double addrspace(1)* %v256.260, align 8
  %v256 = bitcast double %v256.261 to double
  %v287.288 = mul i64 %row, 2
  %v287.289 = getelementptr i8, i8 addrspace(1)* %in, i64 %v287.288
  %v287.290 = getelementptr i8, i8 addrspace(1)* %v287.289, i64 32768
  %v287.291 = bitcast i8 addrspace(1)* %v287.290 to i16 addrspace(1)*
  %v287.292 = load i16, i16 addrspace(1)* %v287.291, align 2
  %v287 = bitcast i16 %v287.292 to i16
  %v288 = insertvalue {<32 x i16>, <32 x i16>, <32 x i16>} undef, <32 x i16> %v188, 0
  %v289 = insertvalue {<32 x i16>, <32 x i16>, <32 x i16>} %v288, <32 x i16> %v188, 1
  %v290 = insertvalue {<32 x i16>, <32 x i16>, <32 x i16>} %v289, <32 x i16> %v188, 2
  ret {<32 x i16>, <32 x i16>, <32 x i16>} %v290
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 22
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <11 x i16> addrspace(1)*
  %v5 = mul i64 %row, 22
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <11 x i16> addrspace(1)*
  %v10 = getelementptr [16 x i16], [16 x i16] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 2
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 53326
  %v14 = bitcast i8 addrspace(1)* %v13 to i16 addrspace(1)*
  %v15 = load i16, i16 addrspace(1)* %v14, align 2
  store i16 %v15, i16 addrspace(3)* %v10, align 2
  %v57.59 = mul i64 %row, 88
  %v57.60 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57.59
  %v57.61 = getelementptr i8, i8 addrspace(1)* %v57.60, i64 196608
  %v57.62 = bitcast i8 addrspace(1)* %v57.61 to <11 x double> addrspace(1)*
  %v57.63 = load <11 x double>, <11 x double> addrspace(1)* %v57.62, align 8
  %v57 = bitcast <11 x double> %v57.63 to <11 x double>
  %v58.59 = mul i64 %row, 64
  %v58.60 = getelementptr i8, i8 addrspace(1)* %in, i64 %v58.59
  %v58.61 = getelementptr i8, i8 addrspace(1)* %v58.60, i64 36864
  %v58.62 = bitcast i8 addrspace(1)* %v58.61 to <32 x i16> addrspace(1)*
  %v58.63 = load <32 x i16>, <32 x i16> addrspace(1)* %v58.62, align 2
  %v58 = bitcast <32 x i16> %v58.63 to <32 x i16>
  %v59 = mul i64 %row, 64
  %v60 = getelementptr i8, i8 addrspace(1)* %in, i64 %v59
  %v61 = getelementptr i8, i8 addrspace(1)* %v60, i64 32768
  %v62 = bitcast i8 addrspace(1)* %v61 to <32 x i16> addrspace(1)*
  %v63 = load <32 x i16>, <32 x i16> addrspace(1)* %v62, align 2
  %v64 = mul i64 %row, 64
  %v65 = getelementptr i8, i8 addrspace(1)* %in, i64 %v64
  %v66 = getelementptr i8, i8 addrspace(1)* %v65, i64 53248
  %v67 = bitcast i8 addrspace(1)* %v66 to <32 x i16> addrspace(1)*
  %v68 = load <32 x i16>, <32 x i16> addrspace(1)* %v67, align 2
  br label %head69
head69:
  %round72 = phi i16 [0, %entry], [%v100, %head69]
  %carried73 = phi <32 x i16> [%v63, %entry], [%v58, %head69]
  %carried74 = phi <32 x i16> [%v68, %entry], [%v88, %head69]
  %v87.88 = mul i64 %row, 88
  %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
  %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 221184
  %v87.91 = bitcast i8 addrspace(1)* %v87.90 to <11 x double> addrspace(1)*
  %v87.92 = load <11 x double>, <11 x double> addrspace(1)* %v87.91, align 8
  %v87 = bitcast <11 x double> %v87.92 to <11 x double>
  %v88 = shufflevector <32 x i16> %carried74, <32 x i16> %carried74, <32 x i32> <i32 2, i32 2, i32 3, i32 3, i32 4, i32 4, i32 5, i32 5, i32 6, i32 6, i32 7, i32 7, i32 8, i32 8, i32 9, i32 9, i32 10, i32 10, i32 11, i32 11, i32 12, i32 12, i32 13, i32 13, i32 14, i32 14, i32 15, i32 15, i32 16, i32 16, i32 17, i32 17>
  %v99.100 = mul i64 %row, 256
  %v99.101 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.100
  %v99.102 = getelementptr i8, i8 addrspace(1)* %v99.101, i64 196608
  %v99.103 = bitcast i8 addrspace(1)* %v99.102 to <32 x double> addrspace(1)*
  %v99.104 = load <32 x double>, <32 x double> addrspace(1)* %v99.103, align 8
  %v99 = bitcast <32 x double> %v99.104 to <32 x double>
  %v100 = add i16 %round72, 1
  %v101 = icmp ult i16 %round72, 2
  br i1 %v101, label %head69, label %exit71
exit71:
  %v102 = phi <32 x i16> [%v58, %head69]
  %v103 = phi <32 x i16> [%v88, %head69]
  %v297.298 = mul i64 %row, 8
  %v297.299 = getelementptr i8, i8 addrspace(1)* %in, i64 %v297.298
  %v297.300 = getelementptr i8, i8 addrspace(1)* %v297.299, i64 200704
  %v297.301 = bitcast i8 addrspace(1)* %v297.300 to double addrspace(1)*
  %v297.302 = load double, double addrspace(1)* %v297.301, align 8
  %v297 = bitcast double %v297.302 to double
  %v325.327 = mul i64 %row, 8
  %v325.328 = getelementptr i8, i8 addrspace(1)* %in, i64 %v325.327
  %v325.329 = getelementptr i8, i8 addrspace(1)* %v325.328, i64 200704
  %v325.330 = bitcast i8 addrspace(1)* %v325.329 to double addrspace(1)*
  %v325.331 = load double, double addrspace(1)* %v325.330, align 8
  %v325 = bitcast double %v325.331 to double
  %v326.327 = mul i64 %row, 8
  %v326.328 = getelementptr i8, i8 addrspace(1)* %in, i64 %v326.327
  %v326.329 = getelementptr i8, i8 addrspace(1)* %v326.328, i64 204800
  %v326.330 = bitcast i8 addrspace(1)* %v326.329 to double addrspace(1)*
  %v326.331 = load double, double addrspace(1)* %v326.330, align 8
  %v326 = bitcast double %v326.331 to double
  %v327 = shufflevector <32 x i16> %v103, <32 x i16> poison, <32 x i32> <i32 29, i32 31, i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 31, i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17>
  %v333.334 = mul i64 %row, 32
  %v333.335 = getelementptr i8, i8 addrspace(1)* %in, i64 %v333.334
  %v333.336 = getelementptr i8, i8 addrspace(1)* %v333.335, i64 16384
  %v333.337 = bitcast i8 addrspace(1)* %v333.336 to <32 x i8> addrspace(1)*
  %v333.338 = load <32 x i8>, <32 x i8> addrspace(1)* %v333.337, align 1
  %v333.339 = icmp sgt <32 x i8> %v333.338, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v333 = bitcast <32 x i1> %v333.339 to <32 x i1>
  %v374.375 = mul i64 %row, 2
  %v374.376 = getelementptr i8, i8 addrspace(1)* %in, i64 %v374.375
  %v374.377 = getelementptr i8, i8 addrspace(1)* %v374.376, i64 53248
  %v374.378 = bitcast i8 addrspace(1)* %v374.377 to i16 addrspace(1)*
  %v374.379 = load i16, i16 addrspace(1)* %v374.378, align 2
  %v374 = bitcast i16 %v374.379 to i16
  %v404.405 = mul i64 %row, 8
  %v404.406 = getelementptr i8, i8 addrspace(1)* %in, i64 %v404.405
  %v404.407 = getelementptr i8, i8 addrspace(1)* %v404.406, i64 221184
  %v404.408 = bitcast i8 addrspace(1)* %v404.407 to double addrspace(1)*
  %v404.409 = load double, double addrspace(1)* %v404.408, align 8
  %v404 = bitcast double %v404.409 to double
  %v405.406 = mul i64 %row, 2
  %v405.407 = getelementptr i8, i8 addrspace(1)* %in, i64 %v405.406
  %v405.408 = getelementptr i8, i8 addrspace(1)* %v405.407, i64 61440
  %v405.409 = bitcast i8 addrspace(1)* %v405.408 to i16 addrspace(1)*
  %v405.410 = load i16, i16 addrspace(1)* %v405.409, align 2
  %v405 = bitcast i16 %v405.410 to i16
  %v651.654 = mul i64 %row, 2
  %v651.655 = getelementptr i8, i8 addrspace(1)* %in, i64 %v651.654
  %v651.656 = getelementptr i8, i8 addrspace(1)* %v651.655, i64 32768
  %v651.657 = bitcast i8 addrspace(1)* %v651.656 to i16 addrspace(1)*
  %v651.658 = load i16, i16 addrspace(1)* %v651.657, align 2
  %v651 = bitcast i16 %v651.658 to i16
  %v652.654 = mul i64 %row, 2
  %v652.655 = getelementptr i8, i8 addrspace(1)* %in, i64 %v652.654
  %v652.656 = getelementptr i8, i8 addrspace(1)* %v652.655, i64 36864
  %v652.657 = bitcast i8 addrspace(1)* %v652.656 to i16 addrspace(1)*
  %v652.658 = load i16, i16 addrspace(1)* %v652.657, align 2
  %v652 = bitcast i16 %v652.658 to i16
  %v653.654 = mul i64 %row, 2
  %v653.655 = getelementptr i8, i8 addrspace(1)* %in, i64 %v653.654
  %v653.656 = getelementptr i8, i8 addrspace(1)* %v653.655, i64 40960
  %v653.657 = bitcast i8 addrspace(1)* %v653.656 to i16 addrspace(1)*
  %v653.658 = load i16, i16 addrspace(1)* %v653.657, align 2
  %v653 = bitcast i16 %v653.658 to i16
  %v659.660 = mul i64 %row, 256
  %v659.661 = getelementptr i8, i8 addrspace(1)* %in, i64 %v659.660
  %v659.662 = getelementptr i8, i8 addrspace(1)* %v659.661, i64 200704
  %v659.663 = bitcast i8 addrspace(1)* %v659.662 to <32 x double> addrspace(1)*
  %v659.664 = load <32 x double>, <32 x double> addrspace(1)* %v659.663, align 8
  %v659 = bitcast <32 x double> %v659.664 to <32 x double>
  %v664 = mul i64 %row, 64
  %v665 = getelementptr i8, i8 addrspace(1)* %out, i64 %v664
  %v666 = getelementptr i8, i8 addrspace(1)* %v665, i64 8192
  %v667 = bitcast i8 addrspace(1)* %v666 to <32 x i16> addrspace(1)*
  store <32 x i16> %v327, <32 x i16> addrspace(1)* %v667, align 2
  ret void
}

;? ; rows: 16
;? ; result: 11 i16 a cell
;? ; result: 11 i16 a cell
;? ; result: 32 i16 %v355
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x i16] undef
;? @local117 = internal addrspace(3) global [16 x [1 x <32 x double>]] undef
;? @local580 = internal addrspace(3) global [16 x [1 x <32 x i16>]] undef
;? @local592 = internal addrspace(3) global [16 x [2 x i16]] undef
;? @local614 = internal addrspace(3) global [16 x [2 x i16]] undef
;? @local626 = internal addrspace(3) global [16 x [2 x <11 x double>]] undef
;? @local717 = internal addrspace(3) global [16 x [1 x <32 x double>]] undef
;? declare <11 x double> @llvm.fabs.v11f64(<11 x double>)
;? declare double @llvm.fabs.f64(double)
;? declare i1 @llvm.vector.reduce.or.v11i1(<11 x i1>)
;? declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
;? define internal {<11 x double>, <32 x i16>} @helper21(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {double} %given)  {
;? entry:
;?   %v22 = extractvalue {double} %given, 0
;?   %v24.37 = mul i64 %row, 8
;?   %v24.38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v24.37
;?   %v24.39 = getelementptr i8, i8 addrspace(1)* %v24.38, i64 200704
;?   %v24.40 = bitcast i8 addrspace(1)* %v24.39 to double addrspace(1)*
;?   %v24.41 = load double, double addrspace(1)* %v24.40, align 8
;?   %v24 = bitcast double %v24.41 to double
;?   %v42.43 = mul i64 %row, 64
;?   %v42.44 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42.43
;?   %v42.45 = getelementptr i8, i8 addrspace(1)* %v42.44, i64 40960
;?   %v42.46 = bitcast i8 addrspace(1)* %v42.45 to <32 x i16> addrspace(1)*
;?   %v42.47 = load <32 x i16>, <32 x i16> addrspace(1)* %v42.46, align 2
;?   %v42 = bitcast <32 x i16> %v42.47 to <32 x i16>
;?   %v53.62 = mul i64 %row, 1
;?   %v53.63 = getelementptr i8, i8 addrspace(1)* %in, i64 %v53.62
;?   %v53.64 = getelementptr i8, i8 addrspace(1)* %v53.63, i64 12288
;?   %v53.65 = bitcast i8 addrspace(1)* %v53.64 to i8 addrspace(1)*
;?   %v53.66 = load i8, i8 addrspace(1)* %v53.65, align 1
;?   %v53.67 = icmp sgt i8 %v53.66, 2
;?   %v53 = bitcast i1 %v53.67 to i1
;?   %v62.71 = mul i64 %row, 1
;?   %v62.72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62.71
;?   %v62.73 = getelementptr i8, i8 addrspace(1)* %v62.72, i64 16384
;?   %v62.74 = bitcast i8 addrspace(1)* %v62.73 to i8 addrspace(1)*
;?   %v62.75 = load i8, i8 addrspace(1)* %v62.74, align 1
;?   %v62.76 = icmp sgt i8 %v62.75, 2
;?   %v62 = bitcast i1 %v62.76 to i1
;?   %v71 = mul i64 %row, 88
;?   %v72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71
;?   %v73 = getelementptr i8, i8 addrspace(1)* %v72, i64 213936
;?   %v74 = bitcast i8 addrspace(1)* %v73 to <11 x double> addrspace(1)*
;?   %v75 = load <11 x double>, <11 x double> addrspace(1)* %v74, align 8
;?   %v76 = mul i64 %row, 64
;?   %v77 = getelementptr i8, i8 addrspace(1)* %in, i64 %v76
;?   %v78 = getelementptr i8, i8 addrspace(1)* %v77, i64 32768
;?   %v79 = bitcast i8 addrspace(1)* %v78 to <32 x i16> addrspace(1)*
;?   %v80 = load <32 x i16>, <32 x i16> addrspace(1)* %v79, align 2
;?   %v81 = insertvalue {<11 x double>, <32 x i16>} undef, <11 x double> %v75, 0
;?   %v82 = insertvalue {<11 x double>, <32 x i16>} %v81, <32 x i16> %v80, 1
;?   ret {<11 x double>, <32 x i16>} %v82
;? }
;? define internal {<32 x i16>, <32 x i16>, <32 x i16>} @helper148(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i16 %given149, i64 %given150)  {
;? entry:
;?   %v156.157 = mul i64 %row, 64
;?   %v156.158 = getelementptr i8, i8 addrspace(1)* %in, i64 %v156.157
;?   %v156.159 = getelementptr i8, i8 addrspace(1)* %v156.158, i64 114688
;?   %v156.160 = bitcast i8 addrspace(1)* %v156.159 to <8 x i64> addrspace(1)*
;?   %v156.161 = load <8 x i64>, <8 x i64> addrspace(1)* %v156.160, align 8
;?   %v156 = bitcast <8 x i64> %v156.161 to <8 x i64>
;?   %v216.217 = mul i64 %row, 64
;?   %v216.218 = getelementptr i8, i8 addrspace(1)* %in, i64 %v216.217
;?   %v216.219 = getelementptr i8, i8 addrspace(1)* %v216.218, i64 53248
;?   %v216.220 = bitcast i8 addrspace(1)* %v216.219 to <32 x i16> addrspace(1)*
;?   %v216.221 = load <32 x i16>, <32 x i16> addrspace(1)* %v216.220, align 2
;?   %v216 = bitcast <32 x i16> %v216.221 to <32 x i16>
;?   %v244.245 = mul i64 %row, 256
;?   %v244.246 = getelementptr i8, i8 addrspace(1)* %in, i64 %v244.245
;?   %v244.247 = getelementptr i8, i8 addrspace(1)* %v244.246, i64 221184
;?   %v244.248 = bitcast i8 addrspace(1)* %v244.247 to <32 x double> addrspace(1)*
;?   %v244.249 = load <32 x double>, <32 x double> addrspace(1)* %v244.248, align 8
;?   %v244 = bitcast <32 x double> %v244.249 to <32 x double>
;?   %v284.285 = mul i64 %row, 8
;?   %v284.286 = getelementptr i8, i8 addrspace(1)* %in, i64 %v284.285
;?   %v284.287 = getelementptr i8, i8 addrspace(1)* %v284.286, i64 225280
;?   %v284.288 = bitcast i8 addrspace(1)* %v284.287 to double addrspace(1)*
;?   %v284.289 = load double, double addrspace(1)* %v284.288, align 8
;?   %v284 = bitcast double %v284.289 to double
;?   %v315.316 = mul i64 %row, 2
;?   %v315.317 = getelementptr i8, i8 addrspace(1)* %in, i64 %v315.316
;?   %v315.318 = getelementptr i8, i8 addrspace(1)* %v315.317, i64 32768
;?   %v315.319 = bitcast i8 addrspace(1)* %v315.318 to i16 addrspace(1)*
;?   %v315.320 = load i16, i16 addrspace(1)* %v315.319, align 2
;?   %v315 = bitcast i16 %v315.320 to i16
;?   %v316 = insertvalue {<32 x i16>, <32 x i16>, <32 x i16>} undef, <32 x i16> %v216, 0
;?   %v317 = insertvalue {<32 x i16>, <32 x i16>, <32 x i16>} %v316, <32 x i16> %v216, 1
;?   %v318 = insertvalue {<32 x i16>, <32 x i16>, <32 x i16>} %v317, <32 x i16> %v216, 2
;?   ret {<32 x i16>, <32 x i16>, <32 x i16>} %v318
;? }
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
;?   %v1 = mul i64 %row, 22
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <11 x i16> addrspace(1)*
;?   %v5 = mul i64 %row, 22
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <11 x i16> addrspace(1)*
;?   %v10 = getelementptr [16 x i16], [16 x i16] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 2
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 53326
;?   %v14 = bitcast i8 addrspace(1)* %v13 to i16 addrspace(1)*
;?   %v15 = load i16, i16 addrspace(1)* %v14, align 2
;?   store i16 %v15, i16 addrspace(3)* %v10, align 2
;?   %v85.87 = mul i64 %row, 88
;?   %v85.88 = getelementptr i8, i8 addrspace(1)* %in, i64 %v85.87
;?   %v85.89 = getelementptr i8, i8 addrspace(1)* %v85.88, i64 196608
;?   %v85.90 = bitcast i8 addrspace(1)* %v85.89 to <11 x double> addrspace(1)*
;?   %v85.91 = load <11 x double>, <11 x double> addrspace(1)* %v85.90, align 8
;?   %v85 = bitcast <11 x double> %v85.91 to <11 x double>
;?   %v86.87 = mul i64 %row, 64
;?   %v86.88 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86.87
;?   %v86.89 = getelementptr i8, i8 addrspace(1)* %v86.88, i64 36864
;?   %v86.90 = bitcast i8 addrspace(1)* %v86.89 to <32 x i16> addrspace(1)*
;?   %v86.91 = load <32 x i16>, <32 x i16> addrspace(1)* %v86.90, align 2
;?   %v86 = bitcast <32 x i16> %v86.91 to <32 x i16>
;?   %v87 = mul i64 %row, 64
;?   %v88 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87
;?   %v89 = getelementptr i8, i8 addrspace(1)* %v88, i64 32768
;?   %v90 = bitcast i8 addrspace(1)* %v89 to <32 x i16> addrspace(1)*
;?   %v91 = load <32 x i16>, <32 x i16> addrspace(1)* %v90, align 2
;?   %v92 = mul i64 %row, 64
;?   %v93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92
;?   %v94 = getelementptr i8, i8 addrspace(1)* %v93, i64 53248
;?   %v95 = bitcast i8 addrspace(1)* %v94 to <32 x i16> addrspace(1)*
;?   %v96 = load <32 x i16>, <32 x i16> addrspace(1)* %v95, align 2
;?   br label %head97
;? head97:
;?   %round100 = phi i16 [0, %entry], [%v128, %head97]
;?   %carried101 = phi <32 x i16> [%v91, %entry], [%v86, %head97]
;?   %carried102 = phi <32 x i16> [%v96, %entry], [%v116, %head97]
;?   %v115.116 = mul i64 %row, 88
;?   %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
;?   %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 221184
;?   %v115.119 = bitcast i8 addrspace(1)* %v115.118 to <11 x double> addrspace(1)*
;?   %v115.120 = load <11 x double>, <11 x double> addrspace(1)* %v115.119, align 8
;?   %v115 = bitcast <11 x double> %v115.120 to <11 x double>
;?   %v116 = shufflevector <32 x i16> %carried102, <32 x i16> %carried102, <32 x i32> <i32 2, i32 2, i32 3, i32 3, i32 4, i32 4, i32 5, i32 5, i32 6, i32 6, i32 7, i32 7, i32 8, i32 8, i32 9, i32 9, i32 10, i32 10, i32 11, i32 11, i32 12, i32 12, i32 13, i32 13, i32 14, i32 14, i32 15, i32 15, i32 16, i32 16, i32 17, i32 17>
;?   %v127.128 = mul i64 %row, 256
;?   %v127.129 = getelementptr i8, i8 addrspace(1)* %in, i64 %v127.128
;?   %v127.130 = getelementptr i8, i8 addrspace(1)* %v127.129, i64 196608
;?   %v127.131 = bitcast i8 addrspace(1)* %v127.130 to <32 x double> addrspace(1)*
;?   %v127.132 = load <32 x double>, <32 x double> addrspace(1)* %v127.131, align 8
;?   %v127 = bitcast <32 x double> %v127.132 to <32 x double>
;?   %v128 = add i16 %round100, 1
;?   %v129 = icmp ult i16 %round100, 2
;?   br i1 %v129, label %head97, label %exit99
;? exit99:
;?   %v130 = phi <32 x i16> [%v86, %head97]
;?   %v131 = phi <32 x i16> [%v116, %head97]
;?   %v325.326 = mul i64 %row, 8
;?   %v325.327 = getelementptr i8, i8 addrspace(1)* %in, i64 %v325.326
;?   %v325.328 = getelementptr i8, i8 addrspace(1)* %v325.327, i64 200704
;?   %v325.329 = bitcast i8 addrspace(1)* %v325.328 to double addrspace(1)*
;?   %v325.330 = load double, double addrspace(1)* %v325.329, align 8
;?   %v325 = bitcast double %v325.330 to double
;?   %v353.355 = mul i64 %row, 8
;?   %v353.356 = getelementptr i8, i8 addrspace(1)* %in, i64 %v353.355
;?   %v353.357 = getelementptr i8, i8 addrspace(1)* %v353.356, i64 200704
;?   %v353.358 = bitcast i8 addrspace(1)* %v353.357 to double addrspace(1)*
;?   %v353.359 = load double, double addrspace(1)* %v353.358, align 8
;?   %v353 = bitcast double %v353.359 to double
;?   %v354.355 = mul i64 %row, 8
;?   %v354.356 = getelementptr i8, i8 addrspace(1)* %in, i64 %v354.355
;?   %v354.357 = getelementptr i8, i8 addrspace(1)* %v354.356, i64 204800
;?   %v354.358 = bitcast i8 addrspace(1)* %v354.357 to double addrspace(1)*
;?   %v354.359 = load double, double addrspace(1)* %v354.358, align 8
;?   %v354 = bitcast double %v354.359 to double
;?   %v355 = shufflevector <32 x i16> %v131, <32 x i16> poison, <32 x i32> <i32 29, i32 31, i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 31, i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17>
;?   %v361.362 = mul i64 %row, 32
;?   %v361.363 = getelementptr i8, i8 addrspace(1)* %in, i64 %v361.362
;?   %v361.364 = getelementptr i8, i8 addrspace(1)* %v361.363, i64 16384
;?   %v361.365 = bitcast i8 addrspace(1)* %v361.364 to <32 x i8> addrspace(1)*
;?   %v361.366 = load <32 x i8>, <32 x i8> addrspace(1)* %v361.365, align 1
;?   %v361.367 = icmp sgt <32 x i8> %v361.366, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v361 = bitcast <32 x i1> %v361.367 to <32 x i1>
;?   %v402.403 = mul i64 %row, 2
;?   %v402.404 = getelementptr i8, i8 addrspace(1)* %in, i64 %v402.403
;?   %v402.405 = getelementptr i8, i8 addrspace(1)* %v402.404, i64 53248
;?   %v402.406 = bitcast i8 addrspace(1)* %v402.405 to i16 addrspace(1)*
;?   %v402.407 = load i16, i16 addrspace(1)* %v402.406, align 2
;?   %v402 = bitcast i16 %v402.407 to i16
;?   %v432.433 = mul i64 %row, 8
;?   %v432.434 = getelementptr i8, i8 addrspace(1)* %in, i64 %v432.433
;?   %v432.435 = getelementptr i8, i8 addrspace(1)* %v432.434, i64 221184
;?   %v432.436 = bitcast i8 addrspace(1)* %v432.435 to double addrspace(1)*
;?   %v432.437 = load double, double addrspace(1)* %v432.436, align 8
;?   %v432 = bitcast double %v432.437 to double
;?   %v433.434 = mul i64 %row, 2
;?   %v433.435 = getelementptr i8, i8 addrspace(1)* %in, i64 %v433.434
;?   %v433.436 = getelementptr i8, i8 addrspace(1)* %v433.435, i64 61440
;?   %v433.437 = bitcast i8 addrspace(1)* %v433.436 to i16 addrspace(1)*
;?   %v433.438 = load i16, i16 addrspace(1)* %v433.437, align 2
;?   %v433 = bitcast i16 %v433.438 to i16
;?   %v714.717 = mul i64 %row, 2
;?   %v714.718 = getelementptr i8, i8 addrspace(1)* %in, i64 %v714.717
;?   %v714.719 = getelementptr i8, i8 addrspace(1)* %v714.718, i64 32768
;?   %v714.720 = bitcast i8 addrspace(1)* %v714.719 to i16 addrspace(1)*
;?   %v714.721 = load i16, i16 addrspace(1)* %v714.720, align 2
;?   %v714 = bitcast i16 %v714.721 to i16
;?   %v715.717 = mul i64 %row, 2
;?   %v715.718 = getelementptr i8, i8 addrspace(1)* %in, i64 %v715.717
;?   %v715.719 = getelementptr i8, i8 addrspace(1)* %v715.718, i64 36864
;?   %v715.720 = bitcast i8 addrspace(1)* %v715.719 to i16 addrspace(1)*
;?   %v715.721 = load i16, i16 addrspace(1)* %v715.720, align 2
;?   %v715 = bitcast i16 %v715.721 to i16
;?   %v716.717 = mul i64 %row, 2
;?   %v716.718 = getelementptr i8, i8 addrspace(1)* %in, i64 %v716.717
;?   %v716.719 = getelementptr i8, i8 addrspace(1)* %v716.718, i64 40960
;?   %v716.720 = bitcast i8 addrspace(1)* %v716.719 to i16 addrspace(1)*
;?   %v716.721 = load i16, i16 addrspace(1)* %v716.720, align 2
;?   %v716 = bitcast i16 %v716.721 to i16
;?   %v722.723 = mul i64 %row, 256
;?   %v722.724 = getelementptr i8, i8 addrspace(1)* %in, i64 %v722.723
;?   %v722.725 = getelementptr i8, i8 addrspace(1)* %v722.724, i64 200704
;?   %v722.726 = bitcast i8 addrspace(1)* %v722.725 to <32 x double> addrspace(1)*
;?   %v722.727 = load <32 x double>, <32 x double> addrspace(1)* %v722.726, align 8
;?   %v722 = bitcast <32 x double> %v722.727 to <32 x double>
;?   %v727 = mul i64 %row, 64
;?   %v728 = getelementptr i8, i8 addrspace(1)* %out, i64 %v727
;?   %v729 = getelementptr i8, i8 addrspace(1)* %v728, i64 8192
;?   %v730 = bitcast i8 addrspace(1)* %v729 to <32 x i16> addrspace(1)*
;?   store <32 x i16> %v355, <32 x i16> addrspace(1)* %v730, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; bmg: %v112: element 3 is 0, not -1
; rows: 16
; result: 16 i32 a cell
; result: 16 i16 a cell
; result: 16 i32 %v72
; result: 16 i32 %v105
declare i64 @_Z13get_global_idj(i32)
declare <16 x double> @llvm.trunc.v16f64(<16 x double>)
declare <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)*, i32, <16 x i1>, <16 x i32>)
declare <8 x i32> @llvm.masked.load.v8i32.p1v8i32(<8 x i32> addrspace(1)*, i32, <8 x i1>, <8 x i32>)
define internal {<16 x double>, <16 x i32>, <16 x double>} @helper33(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<16 x double>, <16 x i32>} %given)  {
entry:
  %v34 = extractvalue {<16 x double>, <16 x i32>} %given, 0
  %v35 = extractvalue {<16 x double>, <16 x i32>} %given, 1
  %v45.46 = mul i64 %row, 32
  %v45.47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45.46
  %v45.48 = getelementptr i8, i8 addrspace(1)* %v45.47, i64 90112
  %v45.49 = bitcast i8 addrspace(1)* %v45.48 to <8 x i32> addrspace(1)*
  %v45.50 = load <8 x i32>, <8 x i32> addrspace(1)* %v45.49, align 4
  %v45 = bitcast <8 x i32> %v45.50 to <8 x i32>
  %v46.47 = mul i64 %row, 128
  %v46.48 = getelementptr i8, i8 addrspace(1)* %in, i64 %v46.47
  %v46.49 = getelementptr i8, i8 addrspace(1)* %v46.48, i64 225280
  %v46.50 = bitcast i8 addrspace(1)* %v46.49 to <16 x double> addrspace(1)*
  %v46.51 = load <16 x double>, <16 x double> addrspace(1)* %v46.50, align 8
  %v46 = bitcast <16 x double> %v46.51 to <16 x double>
  %v47.48 = mul i64 %row, 64
  %v47.49 = getelementptr i8, i8 addrspace(1)* %in, i64 %v47.48
  %v47.50 = getelementptr i8, i8 addrspace(1)* %v47.49, i64 196608
  %v47.51 = bitcast i8 addrspace(1)* %v47.50 to <8 x double> addrspace(1)*
  %v47.52 = load <8 x double>, <8 x double> addrspace(1)* %v47.51, align 8
  %v47 = bitcast <8 x double> %v47.52 to <8 x double>
  %v52.53 = mul i64 %row, 8
  %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
  %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 4096
  %v52.56 = bitcast i8 addrspace(1)* %v52.55 to <8 x i8> addrspace(1)*
  %v52.57 = load <8 x i8>, <8 x i8> addrspace(1)* %v52.56, align 1
  %v52 = bitcast <8 x i8> %v52.57 to <8 x i8>
  %v53 = insertvalue {<16 x double>, <16 x i32>, <16 x double>} undef, <16 x double> %v46, 0
  %v54 = insertvalue {<16 x double>, <16 x i32>, <16 x double>} %v53, <16 x i32> %v35, 1
  %v55 = insertvalue {<16 x double>, <16 x i32>, <16 x double>} %v54, <16 x double> %v46, 2
  ret {<16 x double>, <16 x i32>, <16 x double>} %v55
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 64
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i32> addrspace(1)*
  %v5 = mul i64 %row, 32
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
  %v15.16 = mul i64 %row, 128
  %v15.17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15.16
  %v15.18 = getelementptr i8, i8 addrspace(1)* %v15.17, i64 196608
  %v15.19 = bitcast i8 addrspace(1)* %v15.18 to <16 x double> addrspace(1)*
  %v15.20 = load <16 x double>, <16 x double> addrspace(1)* %v15.19, align 8
  %v15 = bitcast <16 x double> %v15.20 to <16 x double>
  %v25.26 = mul i64 %row, 64
  %v25.27 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25.26
  %v25.28 = getelementptr i8, i8 addrspace(1)* %v25.27, i64 69632
  %v25.29 = bitcast i8 addrspace(1)* %v25.28 to <16 x i32> addrspace(1)*
  %v25.30 = load <16 x i32>, <16 x i32> addrspace(1)* %v25.29, align 4
  %v25 = bitcast <16 x i32> %v25.30 to <16 x i32>
  %v30.31 = mul i64 %row, 32
  %v30.32 = getelementptr i8, i8 addrspace(1)* %in, i64 %v30.31
  %v30.33 = getelementptr i8, i8 addrspace(1)* %v30.32, i64 40960
  %v30.34 = bitcast i8 addrspace(1)* %v30.33 to <16 x i16> addrspace(1)*
  %v30.35 = load <16 x i16>, <16 x i16> addrspace(1)* %v30.34, align 2
  %v30 = bitcast <16 x i16> %v30.35 to <16 x i16>
  %v31.32 = mul i64 %row, 16
  %v31.33 = getelementptr i8, i8 addrspace(1)* %in, i64 %v31.32
  %v31.34 = getelementptr i8, i8 addrspace(1)* %v31.33, i64 12288
  %v31.35 = bitcast i8 addrspace(1)* %v31.34 to <16 x i8> addrspace(1)*
  %v31.36 = load <16 x i8>, <16 x i8> addrspace(1)* %v31.35, align 1
  %v31.37 = icmp sgt <16 x i8> %v31.36, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v31 = bitcast <16 x i1> %v31.37 to <16 x i1>
  %v32.33 = mul i64 %row, 128
  %v32.34 = getelementptr i8, i8 addrspace(1)* %in, i64 %v32.33
  %v32.35 = getelementptr i8, i8 addrspace(1)* %v32.34, i64 212992
  %v32.36 = bitcast i8 addrspace(1)* %v32.35 to <16 x double> addrspace(1)*
  %v32.37 = load <16 x double>, <16 x double> addrspace(1)* %v32.36, align 8
  %v32 = bitcast <16 x double> %v32.37 to <16 x double>
  %v59.62 = mul i64 %row, 128
  %v59.63 = getelementptr i8, i8 addrspace(1)* %in, i64 %v59.62
  %v59.64 = getelementptr i8, i8 addrspace(1)* %v59.63, i64 217088
  %v59.65 = bitcast i8 addrspace(1)* %v59.64 to <16 x double> addrspace(1)*
  %v59.66 = load <16 x double>, <16 x double> addrspace(1)* %v59.65, align 8
  %v59 = bitcast <16 x double> %v59.66 to <16 x double>
  %v60.62 = mul i64 %row, 64
  %v60.63 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.62
  %v60.64 = getelementptr i8, i8 addrspace(1)* %v60.63, i64 90112
  %v60.65 = bitcast i8 addrspace(1)* %v60.64 to <16 x i32> addrspace(1)*
  %v60.66 = load <16 x i32>, <16 x i32> addrspace(1)* %v60.65, align 4
  %v60 = bitcast <16 x i32> %v60.66 to <16 x i32>
  %v61.62 = mul i64 %row, 128
  %v61.63 = getelementptr i8, i8 addrspace(1)* %in, i64 %v61.62
  %v61.64 = getelementptr i8, i8 addrspace(1)* %v61.63, i64 225280
  %v61.65 = bitcast i8 addrspace(1)* %v61.64 to <16 x double> addrspace(1)*
  %v61.66 = load <16 x double>, <16 x double> addrspace(1)* %v61.65, align 8
  %v61 = bitcast <16 x double> %v61.66 to <16 x double>
  %v67.68 = mul i64 %row, 128
  %v67.69 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.68
  %v67.70 = getelementptr i8, i8 addrspace(1)* %v67.69, i64 204800
  %v67.71 = bitcast i8 addrspace(1)* %v67.70 to <16 x double> addrspace(1)*
  %v67.72 = load <16 x double>, <16 x double> addrspace(1)* %v67.71, align 8
  %v67 = bitcast <16 x double> %v67.72 to <16 x double>
  %v68 = fcmp ult <16 x double> %v67, <double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000>
  %v69 = fcmp oge <16 x double> %v67, <double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000>
  %v70 = or <16 x i1> %v68, %v69
  %v71 = select <16 x i1> %v70, <16 x double> <double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000>, <16 x double> %v67
  %v72 = fptosi <16 x double> %v71 to <16 x i32>
  %v73 = fcmp ult <16 x double> %v67, <double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000>
  %v74 = fcmp oge <16 x double> %v67, <double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000>
  %v75 = or <16 x i1> %v73, %v74
  %v76 = select <16 x i1> %v75, <16 x double> <double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000>, <16 x double> %v67
  %v77 = fptoui <16 x double> %v76 to <16 x i32>
  %v82.83 = mul i64 %row, 128
  %v82.84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v82.83
  %v82.85 = getelementptr i8, i8 addrspace(1)* %v82.84, i64 118784
  %v82.86 = bitcast i8 addrspace(1)* %v82.85 to <16 x i64> addrspace(1)*
  %v82.87 = load <16 x i64>, <16 x i64> addrspace(1)* %v82.86, align 8
  %v82 = bitcast <16 x i64> %v82.87 to <16 x i64>
  %v83 = mul i64 %row, 16
  %v84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83
  %v85 = getelementptr i8, i8 addrspace(1)* %v84, i64 139
  %v86 = bitcast i8 addrspace(1)* %v85 to <16 x i8> addrspace(1)*
  %v87 = load <16 x i8>, <16 x i8> addrspace(1)* %v86, align 1
  %v88 = icmp sgt <16 x i8> %v87, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v89 = mul i64 %row, 64
  %v90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89
  %v91 = getelementptr i8, i8 addrspace(1)* %v90, i64 73744
  %v92 = bitcast i8 addrspace(1)* %v91 to <16 x i32> addrspace(1)*
  %v93 = call <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)* %v92, i32 4, <16 x i1> %v88, <16 x i32> %v77)
  %v94.95 = mul i64 %row, 16
  %v94.96 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94.95
  %v94.97 = getelementptr i8, i8 addrspace(1)* %v94.96, i64 28672
  %v94.98 = bitcast i8 addrspace(1)* %v94.97 to <16 x i8> addrspace(1)*
  %v94.99 = load <16 x i8>, <16 x i8> addrspace(1)* %v94.98, align 1
  %v94.100 = icmp sgt <16 x i8> %v94.99, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v94 = bitcast <16 x i1> %v94.100 to <16 x i1>
  %v99.100 = mul i64 %row, 32
  %v99.101 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.100
  %v99.102 = getelementptr i8, i8 addrspace(1)* %v99.101, i64 32768
  %v99.103 = bitcast i8 addrspace(1)* %v99.102 to <16 x i16> addrspace(1)*
  %v99.104 = load <16 x i16>, <16 x i16> addrspace(1)* %v99.103, align 2
  %v99 = bitcast <16 x i16> %v99.104 to <16 x i16>
  %v104.105 = mul i64 %row, 16
  %v104.106 = getelementptr i8, i8 addrspace(1)* %in, i64 %v104.105
  %v104.107 = getelementptr i8, i8 addrspace(1)* %v104.106, i64 36864
  %v104.108 = bitcast i8 addrspace(1)* %v104.107 to <8 x i16> addrspace(1)*
  %v104.109 = load <8 x i16>, <8 x i16> addrspace(1)* %v104.108, align 2
  %v104 = bitcast <8 x i16> %v104.109 to <8 x i16>
  %v105 = insertelement <16 x i32> %v93, i32 -803819395, i32 9
  %v115.116 = mul i64 %row, 32
  %v115.117 = getelementptr i8, i8 addrspace(1)* %in, i64 %v115.116
  %v115.118 = getelementptr i8, i8 addrspace(1)* %v115.117, i64 45056
  %v115.119 = bitcast i8 addrspace(1)* %v115.118 to <16 x i16> addrspace(1)*
  %v115.120 = load <16 x i16>, <16 x i16> addrspace(1)* %v115.119, align 2
  %v115 = bitcast <16 x i16> %v115.120 to <16 x i16>
  %v132 = mul i64 %row, 64
  %v133 = getelementptr i8, i8 addrspace(1)* %out, i64 %v132
  %v134 = getelementptr i8, i8 addrspace(1)* %v133, i64 8192
  %v135 = bitcast i8 addrspace(1)* %v134 to <16 x i32> addrspace(1)*
  store <16 x i32> %v72, <16 x i32> addrspace(1)* %v135, align 4
  %v153 = mul i64 %row, 64
  %v154 = getelementptr i8, i8 addrspace(1)* %out, i64 %v153
  %v155 = getelementptr i8, i8 addrspace(1)* %v154, i64 12288
  %v156 = bitcast i8 addrspace(1)* %v155 to <16 x i32> addrspace(1)*
  store <16 x i32> %v105, <16 x i32> addrspace(1)* %v156, align 4
  ret void
}

;? ; rows: 16
;? ; result: 16 i32 a cell
;? ; result: 16 i16 a cell
;? ; result: 16 i32 %v112
;? ; result: 16 i32 %v155
;? declare i64 @_Z13get_global_idj(i32)
;? declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
;? declare <16 x double> @llvm.trunc.v16f64(<16 x double>)
;? declare <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)*, i32, <16 x i1>, <16 x i32>)
;? declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
;? declare <8 x i32> @llvm.masked.load.v8i32.p1v8i32(<8 x i32> addrspace(1)*, i32, <8 x i1>, <8 x i32>)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
;? define internal {<16 x double>, <16 x i32>, <16 x double>} @helper48(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<16 x double>, <16 x i32>} %given)  {
;? entry:
;?   %v49 = extractvalue {<16 x double>, <16 x i32>} %given, 0
;?   %v50 = extractvalue {<16 x double>, <16 x i32>} %given, 1
;?   %v60.61 = mul i64 %row, 32
;?   %v60.62 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.61
;?   %v60.63 = getelementptr i8, i8 addrspace(1)* %v60.62, i64 90112
;?   %v60.64 = bitcast i8 addrspace(1)* %v60.63 to <8 x i32> addrspace(1)*
;?   %v60.65 = load <8 x i32>, <8 x i32> addrspace(1)* %v60.64, align 4
;?   %v60 = bitcast <8 x i32> %v60.65 to <8 x i32>
;?   %v61.67 = mul i64 %row, 128
;?   %v61.68 = getelementptr i8, i8 addrspace(1)* %in, i64 %v61.67
;?   %v61.69 = getelementptr i8, i8 addrspace(1)* %v61.68, i64 225280
;?   %v61.70 = bitcast i8 addrspace(1)* %v61.69 to <16 x double> addrspace(1)*
;?   %v61.71 = load <16 x double>, <16 x double> addrspace(1)* %v61.70, align 8
;?   %v61 = bitcast <16 x double> %v61.71 to <16 x double>
;?   %v67.73 = mul i64 %row, 64
;?   %v67.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.73
;?   %v67.75 = getelementptr i8, i8 addrspace(1)* %v67.74, i64 196608
;?   %v67.76 = bitcast i8 addrspace(1)* %v67.75 to <8 x double> addrspace(1)*
;?   %v67.77 = load <8 x double>, <8 x double> addrspace(1)* %v67.76, align 8
;?   %v67 = bitcast <8 x double> %v67.77 to <8 x double>
;?   %v77.83 = mul i64 %row, 8
;?   %v77.84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v77.83
;?   %v77.85 = getelementptr i8, i8 addrspace(1)* %v77.84, i64 4096
;?   %v77.86 = bitcast i8 addrspace(1)* %v77.85 to <8 x i8> addrspace(1)*
;?   %v77.87 = load <8 x i8>, <8 x i8> addrspace(1)* %v77.86, align 1
;?   %v77 = bitcast <8 x i8> %v77.87 to <8 x i8>
;?   %v83 = insertvalue {<16 x double>, <16 x i32>, <16 x double>} undef, <16 x double> %v61, 0
;?   %v84 = insertvalue {<16 x double>, <16 x i32>, <16 x double>} %v83, <16 x i32> %v50, 1
;?   %v85 = insertvalue {<16 x double>, <16 x i32>, <16 x double>} %v84, <16 x double> %v61, 2
;?   ret {<16 x double>, <16 x i32>, <16 x double>} %v85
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
;?   %offset = add i64 %own, 16384
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 64
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i32> addrspace(1)*
;?   %v5 = mul i64 %row, 32
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
;?   %v15.16 = mul i64 %row, 128
;?   %v15.17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v15.16
;?   %v15.18 = getelementptr i8, i8 addrspace(1)* %v15.17, i64 196608
;?   %v15.19 = bitcast i8 addrspace(1)* %v15.18 to <16 x double> addrspace(1)*
;?   %v15.20 = load <16 x double>, <16 x double> addrspace(1)* %v15.19, align 8
;?   %v15 = bitcast <16 x double> %v15.20 to <16 x double>
;?   %v25.31 = mul i64 %row, 64
;?   %v25.32 = getelementptr i8, i8 addrspace(1)* %in, i64 %v25.31
;?   %v25.33 = getelementptr i8, i8 addrspace(1)* %v25.32, i64 69632
;?   %v25.34 = bitcast i8 addrspace(1)* %v25.33 to <16 x i32> addrspace(1)*
;?   %v25.35 = load <16 x i32>, <16 x i32> addrspace(1)* %v25.34, align 4
;?   %v25 = bitcast <16 x i32> %v25.35 to <16 x i32>
;?   %v35.41 = mul i64 %row, 32
;?   %v35.42 = getelementptr i8, i8 addrspace(1)* %in, i64 %v35.41
;?   %v35.43 = getelementptr i8, i8 addrspace(1)* %v35.42, i64 40960
;?   %v35.44 = bitcast i8 addrspace(1)* %v35.43 to <16 x i16> addrspace(1)*
;?   %v35.45 = load <16 x i16>, <16 x i16> addrspace(1)* %v35.44, align 2
;?   %v35 = bitcast <16 x i16> %v35.45 to <16 x i16>
;?   %v41.42 = mul i64 %row, 16
;?   %v41.43 = getelementptr i8, i8 addrspace(1)* %in, i64 %v41.42
;?   %v41.44 = getelementptr i8, i8 addrspace(1)* %v41.43, i64 12288
;?   %v41.45 = bitcast i8 addrspace(1)* %v41.44 to <16 x i8> addrspace(1)*
;?   %v41.46 = load <16 x i8>, <16 x i8> addrspace(1)* %v41.45, align 1
;?   %v41.47 = icmp sgt <16 x i8> %v41.46, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v41 = bitcast <16 x i1> %v41.47 to <16 x i1>
;?   %v42.48 = mul i64 %row, 128
;?   %v42.49 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42.48
;?   %v42.50 = getelementptr i8, i8 addrspace(1)* %v42.49, i64 212992
;?   %v42.51 = bitcast i8 addrspace(1)* %v42.50 to <16 x double> addrspace(1)*
;?   %v42.52 = load <16 x double>, <16 x double> addrspace(1)* %v42.51, align 8
;?   %v42 = bitcast <16 x double> %v42.52 to <16 x double>
;?   %v89.92 = mul i64 %row, 128
;?   %v89.93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v89.92
;?   %v89.94 = getelementptr i8, i8 addrspace(1)* %v89.93, i64 217088
;?   %v89.95 = bitcast i8 addrspace(1)* %v89.94 to <16 x double> addrspace(1)*
;?   %v89.96 = load <16 x double>, <16 x double> addrspace(1)* %v89.95, align 8
;?   %v89 = bitcast <16 x double> %v89.96 to <16 x double>
;?   %v90.92 = mul i64 %row, 64
;?   %v90.93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v90.92
;?   %v90.94 = getelementptr i8, i8 addrspace(1)* %v90.93, i64 90112
;?   %v90.95 = bitcast i8 addrspace(1)* %v90.94 to <16 x i32> addrspace(1)*
;?   %v90.96 = load <16 x i32>, <16 x i32> addrspace(1)* %v90.95, align 4
;?   %v90 = bitcast <16 x i32> %v90.96 to <16 x i32>
;?   %v91.92 = mul i64 %row, 128
;?   %v91.93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91.92
;?   %v91.94 = getelementptr i8, i8 addrspace(1)* %v91.93, i64 225280
;?   %v91.95 = bitcast i8 addrspace(1)* %v91.94 to <16 x double> addrspace(1)*
;?   %v91.96 = load <16 x double>, <16 x double> addrspace(1)* %v91.95, align 8
;?   %v91 = bitcast <16 x double> %v91.96 to <16 x double>
;?   %v97.108 = mul i64 %row, 128
;?   %v97.109 = getelementptr i8, i8 addrspace(1)* %in, i64 %v97.108
;?   %v97.110 = getelementptr i8, i8 addrspace(1)* %v97.109, i64 204800
;?   %v97.111 = bitcast i8 addrspace(1)* %v97.110 to <16 x double> addrspace(1)*
;?   %v97.112 = load <16 x double>, <16 x double> addrspace(1)* %v97.111, align 8
;?   %v97 = bitcast <16 x double> %v97.112 to <16 x double>
;?   %v108 = fcmp ult <16 x double> %v97, <double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000, double 0xC1E0000000000000>
;?   %v109 = fcmp oge <16 x double> %v97, <double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x41E0000000000000>
;?   %v110 = or <16 x i1> %v108, %v109
;?   %v111 = select <16 x i1> %v110, <16 x double> <double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000>, <16 x double> %v97
;?   %v112 = fptosi <16 x double> %v111 to <16 x i32>
;?   %v113 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v111)
;?   %v114 = fcmp ole <16 x double> %v113, <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>
;?   %v115 = fcmp one <16 x double> %v113, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
;?   %v116 = and <16 x i1> %v114, %v115
;?   %v117 = call i1 @llvm.vector.reduce.or.v16i1(<16 x i1> %v116)
;?   call void @note(i1 %v117, i8 2)
;?   %v118 = fcmp ult <16 x double> %v97, <double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000, double 0xBFE0000000000000>
;?   %v119 = fcmp oge <16 x double> %v97, <double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000, double 0x41F0000000000000>
;?   %v120 = or <16 x i1> %v118, %v119
;?   %v121 = select <16 x i1> %v120, <16 x double> <double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000>, <16 x double> %v97
;?   %v122 = fptoui <16 x double> %v121 to <16 x i32>
;?   %v123 = call <16 x double> @llvm.fabs.v16f64(<16 x double> %v121)
;?   %v124 = fcmp ole <16 x double> %v123, <double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000, double 0x0010000000000000>
;?   %v125 = fcmp one <16 x double> %v123, <double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x0000000000000000>
;?   %v126 = and <16 x i1> %v124, %v125
;?   %v127 = call i1 @llvm.vector.reduce.or.v16i1(<16 x i1> %v126)
;?   call void @note(i1 %v127, i8 2)
;?   %v132.133 = mul i64 %row, 128
;?   %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
;?   %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 118784
;?   %v132.136 = bitcast i8 addrspace(1)* %v132.135 to <16 x i64> addrspace(1)*
;?   %v132.137 = load <16 x i64>, <16 x i64> addrspace(1)* %v132.136, align 8
;?   %v132 = bitcast <16 x i64> %v132.137 to <16 x i64>
;?   %v133 = mul i64 %row, 16
;?   %v134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133
;?   %v135 = getelementptr i8, i8 addrspace(1)* %v134, i64 139
;?   %v136 = bitcast i8 addrspace(1)* %v135 to <16 x i8> addrspace(1)*
;?   %v137 = load <16 x i8>, <16 x i8> addrspace(1)* %v136, align 1
;?   %v138 = icmp sgt <16 x i8> %v137, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v139 = mul i64 %row, 64
;?   %v140 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139
;?   %v141 = getelementptr i8, i8 addrspace(1)* %v140, i64 73744
;?   %v142 = bitcast i8 addrspace(1)* %v141 to <16 x i32> addrspace(1)*
;?   %v143 = call <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)* %v142, i32 4, <16 x i1> %v138, <16 x i32> %v122)
;?   %v144.145 = mul i64 %row, 16
;?   %v144.146 = getelementptr i8, i8 addrspace(1)* %in, i64 %v144.145
;?   %v144.147 = getelementptr i8, i8 addrspace(1)* %v144.146, i64 28672
;?   %v144.148 = bitcast i8 addrspace(1)* %v144.147 to <16 x i8> addrspace(1)*
;?   %v144.149 = load <16 x i8>, <16 x i8> addrspace(1)* %v144.148, align 1
;?   %v144.150 = icmp sgt <16 x i8> %v144.149, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v144 = bitcast <16 x i1> %v144.150 to <16 x i1>
;?   %v149.150 = mul i64 %row, 32
;?   %v149.151 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149.150
;?   %v149.152 = getelementptr i8, i8 addrspace(1)* %v149.151, i64 32768
;?   %v149.153 = bitcast i8 addrspace(1)* %v149.152 to <16 x i16> addrspace(1)*
;?   %v149.154 = load <16 x i16>, <16 x i16> addrspace(1)* %v149.153, align 2
;?   %v149 = bitcast <16 x i16> %v149.154 to <16 x i16>
;?   %v154.155 = mul i64 %row, 16
;?   %v154.156 = getelementptr i8, i8 addrspace(1)* %in, i64 %v154.155
;?   %v154.157 = getelementptr i8, i8 addrspace(1)* %v154.156, i64 36864
;?   %v154.158 = bitcast i8 addrspace(1)* %v154.157 to <8 x i16> addrspace(1)*
;?   %v154.159 = load <8 x i16>, <8 x i16> addrspace(1)* %v154.158, align 2
;?   %v154 = bitcast <8 x i16> %v154.159 to <8 x i16>
;?   %v155 = insertelement <16 x i32> %v143, i32 -803819395, i32 9
;?   %v165.171 = mul i64 %row, 32
;?   %v165.172 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.171
;?   %v165.173 = getelementptr i8, i8 addrspace(1)* %v165.172, i64 45056
;?   %v165.174 = bitcast i8 addrspace(1)* %v165.173 to <16 x i16> addrspace(1)*
;?   %v165.175 = load <16 x i16>, <16 x i16> addrspace(1)* %v165.174, align 2
;?   %v165 = bitcast <16 x i16> %v165.175 to <16 x i16>
;?   %v187 = mul i64 %row, 64
;?   %v188 = getelementptr i8, i8 addrspace(1)* %out, i64 %v187
;?   %v189 = getelementptr i8, i8 addrspace(1)* %v188, i64 8192
;?   %v190 = bitcast i8 addrspace(1)* %v189 to <16 x i32> addrspace(1)*
;?   store <16 x i32> %v112, <16 x i32> addrspace(1)* %v190, align 4
;?   %v208 = mul i64 %row, 64
;?   %v209 = getelementptr i8, i8 addrspace(1)* %out, i64 %v208
;?   %v210 = getelementptr i8, i8 addrspace(1)* %v209, i64 12288
;?   %v211 = bitcast i8 addrspace(1)* %v210 to <16 x i32> addrspace(1)*
;?   store <16 x i32> %v155, <16 x i32> addrspace(1)* %v211, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; pvc: %v99: element 26 is 2.6000000000000005, not 2.6
; rows: 16
; result: 21 double a cell
; result: 32 double a cell
; result: 32 double %v84
declare i64 @_Z13get_global_idj(i32)
declare <32 x double> @llvm.masked.gather.v32f64.v32p1f64(<32 x double addrspace(1)*>, i32, <32 x i1>, <32 x double>)
declare <32 x double> @llvm.masked.load.v32f64.p1v32f64(<32 x double> addrspace(1)*, i32, <32 x i1>, <32 x double>)
declare <32 x i16> @llvm.abs.v32i16(<32 x i16>, i1)
declare <32 x i16> @llvm.masked.gather.v32i16.v32p1i16(<32 x i16 addrspace(1)*>, i32, <32 x i1>, <32 x i16>)
declare <32 x i16> @llvm.masked.load.v32i16.p1v32i16(<32 x i16> addrspace(1)*, i32, <32 x i1>, <32 x i16>)
declare i1 @llvm.vector.reduce.xor.v32i1(<32 x i1>)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.vector.reduce.and.v32i16(<32 x i16>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 168
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <21 x double> addrspace(1)*
  %v5 = mul i64 %row, 256
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <32 x double> addrspace(1)*
  %v14.15 = mul i64 %row, 2
  %v14.16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.15
  %v14.17 = getelementptr i8, i8 addrspace(1)* %v14.16, i64 32768
  %v14.18 = bitcast i8 addrspace(1)* %v14.17 to i16 addrspace(1)*
  %v14.19 = load i16, i16 addrspace(1)* %v14.18, align 2
  %v14 = bitcast i16 %v14.19 to i16
  %v20.21 = mul i64 %row, 2
  %v20.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20.21
  %v20.23 = getelementptr i8, i8 addrspace(1)* %v20.22, i64 36864
  %v20.24 = bitcast i8 addrspace(1)* %v20.23 to i16 addrspace(1)*
  %v20.25 = load i16, i16 addrspace(1)* %v20.24, align 2
  %v20 = bitcast i16 %v20.25 to i16
  %v21.22 = mul i64 %row, 1
  %v21.23 = getelementptr i8, i8 addrspace(1)* %in, i64 %v21.22
  %v21.24 = getelementptr i8, i8 addrspace(1)* %v21.23, i64 8192
  %v21.25 = bitcast i8 addrspace(1)* %v21.24 to i8 addrspace(1)*
  %v21.26 = load i8, i8 addrspace(1)* %v21.25, align 1
  %v21.27 = icmp sgt i8 %v21.26, 2
  %v21 = bitcast i1 %v21.27 to i1
  %v37.38 = mul i64 %row, 256
  %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
  %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 208896
  %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <32 x double> addrspace(1)*
  %v37.42 = load <32 x double>, <32 x double> addrspace(1)* %v37.41, align 8
  %v37 = bitcast <32 x double> %v37.42 to <32 x double>
  %v44.45 = mul i64 %row, 256
  %v44.46 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44.45
  %v44.47 = getelementptr i8, i8 addrspace(1)* %v44.46, i64 212992
  %v44.48 = bitcast i8 addrspace(1)* %v44.47 to <32 x double> addrspace(1)*
  %v44.49 = load <32 x double>, <32 x double> addrspace(1)* %v44.48, align 8
  %v44 = bitcast <32 x double> %v44.49 to <32 x double>
  %v45.46 = mul i64 %row, 2
  %v45.47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45.46
  %v45.48 = getelementptr i8, i8 addrspace(1)* %v45.47, i64 53248
  %v45.49 = bitcast i8 addrspace(1)* %v45.48 to i16 addrspace(1)*
  %v45.50 = load i16, i16 addrspace(1)* %v45.49, align 2
  %v45 = bitcast i16 %v45.50 to i16
  %v64.65 = mul i64 %row, 64
  %v64.66 = getelementptr i8, i8 addrspace(1)* %in, i64 %v64.65
  %v64.67 = getelementptr i8, i8 addrspace(1)* %v64.66, i64 57344
  %v64.68 = bitcast i8 addrspace(1)* %v64.67 to <32 x i16> addrspace(1)*
  %v64.69 = load <32 x i16>, <32 x i16> addrspace(1)* %v64.68, align 2
  %v64 = bitcast <32 x i16> %v64.69 to <32 x i16>
  %v65 = mul i64 %row, 32
  %v66 = getelementptr i8, i8 addrspace(1)* %in, i64 %v65
  %v67 = getelementptr i8, i8 addrspace(1)* %v66, i64 16384
  %v68 = bitcast i8 addrspace(1)* %v67 to <32 x i8> addrspace(1)*
  %v69 = load <32 x i8>, <32 x i8> addrspace(1)* %v68, align 1
  %v70 = icmp sgt <32 x i8> %v69, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v71 = mul i64 %row, 256
  %v72 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71
  %v73 = getelementptr i8, i8 addrspace(1)* %v72, i64 217088
  %v74 = bitcast i8 addrspace(1)* %v73 to <32 x double> addrspace(1)*
  %v75 = mul i64 %row, 64
  %v76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v75
  %v77 = getelementptr i8, i8 addrspace(1)* %v76, i64 53248
  %v78 = bitcast i8 addrspace(1)* %v77 to <32 x i16> addrspace(1)*
  %v79 = load <32 x i16>, <32 x i16> addrspace(1)* %v78, align 2
  %v80 = zext <32 x i16> %v79 to <32 x i32>
  %v81 = and <32 x i32> %v80, <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>
  %v82 = bitcast <32 x double> addrspace(1)* %v74 to double addrspace(1)*
  %v83 = getelementptr double, double addrspace(1)* %v82, <32 x i32> %v81
  %v84 = call <32 x double> @llvm.masked.gather.v32f64.v32p1f64(<32 x double addrspace(1)*> %v83, i32 8, <32 x i1> %v70, <32 x double> <double 0x0000000000000000, double 0x3FB999999999999A, double 0x3FC999999999999A, double 0x3FD3333333333334, double 0x3FD999999999999A, double 0x3FE0000000000000, double 0x3FE3333333333334, double 0x3FE6666666666667, double 0x3FE999999999999A, double 0x3FECCCCCCCCCCCCD, double 0x3FF0000000000000, double 0x3FF199999999999A, double 0x3FF3333333333334, double 0x3FF4CCCCCCCCCCCD, double 0x3FF6666666666667, double 0x3FF8000000000000, double 0x3FF999999999999A, double 0x3FFB333333333334, double 0x3FFCCCCCCCCCCCCD, double 0x3FFE666666666667, double 0x4000000000000000, double 0x4000CCCCCCCCCCCD, double 0x400199999999999A, double 0x4002666666666667, double 0x4003333333333334, double 0x4004000000000000, double 0x4004CCCCCCCCCCCD, double 0x400599999999999A, double 0x4006666666666667, double 0x4007333333333334, double 0x4008000000000000, double 0x4008CCCCCCCCCCCD>)
  %v95.96 = mul i64 %row, 64
  %v95.97 = getelementptr i8, i8 addrspace(1)* %in, i64 %v95.96
  %v95.98 = getelementptr i8, i8 addrspace(1)* %v95.97, i64 32768
  %v95.99 = bitcast i8 addrspace(1)* %v95.98 to <32 x i16> addrspace(1)*
  %v95.100 = load <32 x i16>, <32 x i16> addrspace(1)* %v95.99, align 2
  %v95 = bitcast <32 x i16> %v95.100 to <32 x i16>
  %v96.97 = mul i64 %row, 64
  %v96.98 = getelementptr i8, i8 addrspace(1)* %in, i64 %v96.97
  %v96.99 = getelementptr i8, i8 addrspace(1)* %v96.98, i64 36864
  %v96.100 = bitcast i8 addrspace(1)* %v96.99 to <32 x i16> addrspace(1)*
  %v96.101 = load <32 x i16>, <32 x i16> addrspace(1)* %v96.100, align 2
  %v96 = bitcast <32 x i16> %v96.101 to <32 x i16>
  %v97.98 = mul i64 %row, 64
  %v97.99 = getelementptr i8, i8 addrspace(1)* %in, i64 %v97.98
  %v97.100 = getelementptr i8, i8 addrspace(1)* %v97.99, i64 40960
  %v97.101 = bitcast i8 addrspace(1)* %v97.100 to <32 x i16> addrspace(1)*
  %v97.102 = load <32 x i16>, <32 x i16> addrspace(1)* %v97.101, align 2
  %v97 = bitcast <32 x i16> %v97.102 to <32 x i16>
  %v98.99 = mul i64 %row, 32
  %v98.100 = getelementptr i8, i8 addrspace(1)* %in, i64 %v98.99
  %v98.101 = getelementptr i8, i8 addrspace(1)* %v98.100, i64 12288
  %v98.102 = bitcast i8 addrspace(1)* %v98.101 to <32 x i8> addrspace(1)*
  %v98.103 = load <32 x i8>, <32 x i8> addrspace(1)* %v98.102, align 1
  %v98.104 = icmp sgt <32 x i8> %v98.103, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v98 = bitcast <32 x i1> %v98.104 to <32 x i1>
  %v99.100 = mul i64 %row, 1
  %v99.101 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.100
  %v99.102 = getelementptr i8, i8 addrspace(1)* %v99.101, i64 16384
  %v99.103 = bitcast i8 addrspace(1)* %v99.102 to i8 addrspace(1)*
  %v99.104 = load i8, i8 addrspace(1)* %v99.103, align 1
  %v99.105 = icmp sgt i8 %v99.104, 2
  %v99 = bitcast i1 %v99.105 to i1
  %v108 = mul i64 %row, 256
  %v109 = getelementptr i8, i8 addrspace(1)* %out, i64 %v108
  %v110 = getelementptr i8, i8 addrspace(1)* %v109, i64 8192
  %v111 = bitcast i8 addrspace(1)* %v110 to <32 x double> addrspace(1)*
  store <32 x double> %v84, <32 x double> addrspace(1)* %v111, align 8
  ret void
}

;? ; rows: 16
;? ; result: 21 double a cell
;? ; result: 32 double a cell
;? ; result: 32 double %v99
;? declare i64 @_Z13get_global_idj(i32)
;? declare <32 x double> @llvm.fabs.v32f64(<32 x double>)
;? declare <32 x double> @llvm.masked.gather.v32f64.v32p1f64(<32 x double addrspace(1)*>, i32, <32 x i1>, <32 x double>)
;? declare <32 x double> @llvm.masked.load.v32f64.p1v32f64(<32 x double> addrspace(1)*, i32, <32 x i1>, <32 x double>)
;? declare <32 x i16> @llvm.abs.v32i16(<32 x i16>, i1)
;? declare <32 x i16> @llvm.masked.gather.v32i16.v32p1i16(<32 x i16 addrspace(1)*>, i32, <32 x i1>, <32 x i16>)
;? declare <32 x i16> @llvm.masked.load.v32i16.p1v32i16(<32 x i16> addrspace(1)*, i32, <32 x i1>, <32 x i16>)
;? declare i1 @llvm.vector.reduce.or.v32i1(<32 x i1>)
;? declare i1 @llvm.vector.reduce.xor.v32i1(<32 x i1>)
;? declare i16 @llvm.smax.i16(i16, i16)
;? declare i16 @llvm.vector.reduce.and.v32i16(<32 x i16>)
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
;?   %v1 = mul i64 %row, 168
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <21 x double> addrspace(1)*
;?   %v5 = mul i64 %row, 256
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <32 x double> addrspace(1)*
;?   %v14.15 = mul i64 %row, 2
;?   %v14.16 = getelementptr i8, i8 addrspace(1)* %in, i64 %v14.15
;?   %v14.17 = getelementptr i8, i8 addrspace(1)* %v14.16, i64 32768
;?   %v14.18 = bitcast i8 addrspace(1)* %v14.17 to i16 addrspace(1)*
;?   %v14.19 = load i16, i16 addrspace(1)* %v14.18, align 2
;?   %v14 = bitcast i16 %v14.19 to i16
;?   %v20.21 = mul i64 %row, 2
;?   %v20.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20.21
;?   %v20.23 = getelementptr i8, i8 addrspace(1)* %v20.22, i64 36864
;?   %v20.24 = bitcast i8 addrspace(1)* %v20.23 to i16 addrspace(1)*
;?   %v20.25 = load i16, i16 addrspace(1)* %v20.24, align 2
;?   %v20 = bitcast i16 %v20.25 to i16
;?   %v21.22 = mul i64 %row, 1
;?   %v21.23 = getelementptr i8, i8 addrspace(1)* %in, i64 %v21.22
;?   %v21.24 = getelementptr i8, i8 addrspace(1)* %v21.23, i64 8192
;?   %v21.25 = bitcast i8 addrspace(1)* %v21.24 to i8 addrspace(1)*
;?   %v21.26 = load i8, i8 addrspace(1)* %v21.25, align 1
;?   %v21.27 = icmp sgt i8 %v21.26, 2
;?   %v21 = bitcast i1 %v21.27 to i1
;?   %v37.38 = mul i64 %row, 256
;?   %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
;?   %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 208896
;?   %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <32 x double> addrspace(1)*
;?   %v37.42 = load <32 x double>, <32 x double> addrspace(1)* %v37.41, align 8
;?   %v37 = bitcast <32 x double> %v37.42 to <32 x double>
;?   %v44.60 = mul i64 %row, 256
;?   %v44.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44.60
;?   %v44.62 = getelementptr i8, i8 addrspace(1)* %v44.61, i64 212992
;?   %v44.63 = bitcast i8 addrspace(1)* %v44.62 to <32 x double> addrspace(1)*
;?   %v44.64 = load <32 x double>, <32 x double> addrspace(1)* %v44.63, align 8
;?   %v44 = bitcast <32 x double> %v44.64 to <32 x double>
;?   %v60.61 = mul i64 %row, 2
;?   %v60.62 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.61
;?   %v60.63 = getelementptr i8, i8 addrspace(1)* %v60.62, i64 53248
;?   %v60.64 = bitcast i8 addrspace(1)* %v60.63 to i16 addrspace(1)*
;?   %v60.65 = load i16, i16 addrspace(1)* %v60.64, align 2
;?   %v60 = bitcast i16 %v60.65 to i16
;?   %v79.80 = mul i64 %row, 64
;?   %v79.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.80
;?   %v79.82 = getelementptr i8, i8 addrspace(1)* %v79.81, i64 57344
;?   %v79.83 = bitcast i8 addrspace(1)* %v79.82 to <32 x i16> addrspace(1)*
;?   %v79.84 = load <32 x i16>, <32 x i16> addrspace(1)* %v79.83, align 2
;?   %v79 = bitcast <32 x i16> %v79.84 to <32 x i16>
;?   %v80 = mul i64 %row, 32
;?   %v81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80
;?   %v82 = getelementptr i8, i8 addrspace(1)* %v81, i64 16384
;?   %v83 = bitcast i8 addrspace(1)* %v82 to <32 x i8> addrspace(1)*
;?   %v84 = load <32 x i8>, <32 x i8> addrspace(1)* %v83, align 1
;?   %v85 = icmp sgt <32 x i8> %v84, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v86 = mul i64 %row, 256
;?   %v87 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86
;?   %v88 = getelementptr i8, i8 addrspace(1)* %v87, i64 217088
;?   %v89 = bitcast i8 addrspace(1)* %v88 to <32 x double> addrspace(1)*
;?   %v90 = mul i64 %row, 64
;?   %v91 = getelementptr i8, i8 addrspace(1)* %in, i64 %v90
;?   %v92 = getelementptr i8, i8 addrspace(1)* %v91, i64 53248
;?   %v93 = bitcast i8 addrspace(1)* %v92 to <32 x i16> addrspace(1)*
;?   %v94 = load <32 x i16>, <32 x i16> addrspace(1)* %v93, align 2
;?   %v95 = zext <32 x i16> %v94 to <32 x i32>
;?   %v96 = and <32 x i32> %v95, <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>
;?   %v97 = bitcast <32 x double> addrspace(1)* %v89 to double addrspace(1)*
;?   %v98 = getelementptr double, double addrspace(1)* %v97, <32 x i32> %v96
;?   %v99 = call <32 x double> @llvm.masked.gather.v32f64.v32p1f64(<32 x double addrspace(1)*> %v98, i32 8, <32 x i1> %v85, <32 x double> <double 0x0000000000000000, double 0x3FB999999999999A, double 0x3FC999999999999A, double 0x3FD3333333333334, double 0x3FD999999999999A, double 0x3FE0000000000000, double 0x3FE3333333333334, double 0x3FE6666666666667, double 0x3FE999999999999A, double 0x3FECCCCCCCCCCCCD, double 0x3FF0000000000000, double 0x3FF199999999999A, double 0x3FF3333333333334, double 0x3FF4CCCCCCCCCCCD, double 0x3FF6666666666667, double 0x3FF8000000000000, double 0x3FF999999999999A, double 0x3FFB333333333334, double 0x3FFCCCCCCCCCCCCD, double 0x3FFE666666666667, double 0x4000000000000000, double 0x4000CCCCCCCCCCCD, double 0x400199999999999A, double 0x4002666666666667, double 0x4003333333333334, double 0x4004000000000000, double 0x4004CCCCCCCCCCCD, double 0x400599999999999A, double 0x4006666666666667, double 0x4007333333333334, double 0x4008000000000000, double 0x4008CCCCCCCCCCCD>)
;?   %v110.111 = mul i64 %row, 64
;?   %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
;?   %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 32768
;?   %v110.114 = bitcast i8 addrspace(1)* %v110.113 to <32 x i16> addrspace(1)*
;?   %v110.115 = load <32 x i16>, <32 x i16> addrspace(1)* %v110.114, align 2
;?   %v110 = bitcast <32 x i16> %v110.115 to <32 x i16>
;?   %v111.112 = mul i64 %row, 64
;?   %v111.113 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.112
;?   %v111.114 = getelementptr i8, i8 addrspace(1)* %v111.113, i64 36864
;?   %v111.115 = bitcast i8 addrspace(1)* %v111.114 to <32 x i16> addrspace(1)*
;?   %v111.116 = load <32 x i16>, <32 x i16> addrspace(1)* %v111.115, align 2
;?   %v111 = bitcast <32 x i16> %v111.116 to <32 x i16>
;?   %v112.113 = mul i64 %row, 64
;?   %v112.114 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112.113
;?   %v112.115 = getelementptr i8, i8 addrspace(1)* %v112.114, i64 40960
;?   %v112.116 = bitcast i8 addrspace(1)* %v112.115 to <32 x i16> addrspace(1)*
;?   %v112.117 = load <32 x i16>, <32 x i16> addrspace(1)* %v112.116, align 2
;?   %v112 = bitcast <32 x i16> %v112.117 to <32 x i16>
;?   %v113.114 = mul i64 %row, 32
;?   %v113.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v113.114
;?   %v113.116 = getelementptr i8, i8 addrspace(1)* %v113.115, i64 12288
;?   %v113.117 = bitcast i8 addrspace(1)* %v113.116 to <32 x i8> addrspace(1)*
;?   %v113.118 = load <32 x i8>, <32 x i8> addrspace(1)* %v113.117, align 1
;?   %v113.119 = icmp sgt <32 x i8> %v113.118, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v113 = bitcast <32 x i1> %v113.119 to <32 x i1>
;?   %v114.115 = mul i64 %row, 1
;?   %v114.116 = getelementptr i8, i8 addrspace(1)* %in, i64 %v114.115
;?   %v114.117 = getelementptr i8, i8 addrspace(1)* %v114.116, i64 16384
;?   %v114.118 = bitcast i8 addrspace(1)* %v114.117 to i8 addrspace(1)*
;?   %v114.119 = load i8, i8 addrspace(1)* %v114.118, align 1
;?   %v114.120 = icmp sgt i8 %v114.119, 2
;?   %v114 = bitcast i1 %v114.120 to i1
;?   %v123 = mul i64 %row, 256
;?   %v124 = getelementptr i8, i8 addrspace(1)* %out, i64 %v123
;?   %v125 = getelementptr i8, i8 addrspace(1)* %v124, i64 8192
;?   %v126 = bitcast i8 addrspace(1)* %v125 to <32 x double> addrspace(1)*
;?   store <32 x double> %v99, <32 x double> addrspace(1)* %v126, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

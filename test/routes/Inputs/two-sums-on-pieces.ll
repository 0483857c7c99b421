; ptl: error: cannot build the kernel "f": ocloc aborts
; rows: 16
; result: 16 i8 a cell
; result: 16 i8 a cell
; result: 32 i8 %v1018
declare i64 @_Z13get_global_idj(i32)
@local422 = internal addrspace(3) global [16 x [1 x <10 x i32>]] undef
declare <10 x double> @llvm.masked.gather.v10f64.v10p1f64(<10 x double addrspace(1)*>, i32, <10 x i1>, <10 x double>)
declare <10 x i32> @llvm.fshr.v10i32(<10 x i32>, <10 x i32>, <10 x i32>)
declare <10 x i8> @llvm.masked.load.v10i8.p1v10i8(<10 x i8> addrspace(1)*, i32, <10 x i1>, <10 x i8>)
declare <16 x double> @llvm.minnum.v16f64(<16 x double>, <16 x double>)
declare <16 x double> @llvm.sqrt.v16f64(<16 x double>)
declare <16 x i32> @llvm.umin.v16i32(<16 x i32>, <16 x i32>)
declare <16 x i64> @llvm.usub.sat.v16i64(<16 x i64>, <16 x i64>)
declare <16 x i8> @llvm.smax.v16i8(<16 x i8>, <16 x i8>)
declare <16 x i8> @llvm.umin.v16i8(<16 x i8>, <16 x i8>)
declare <32 x double> @llvm.ceil.v32f64(<32 x double>)
declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
declare <8 x double> @llvm.minimumnum.v8f64(<8 x double>, <8 x double>)
declare <8 x double> @llvm.sqrt.v8f64(<8 x double>)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i8 @llvm.ctpop.i8(i8)
declare i8 @llvm.smin.i8(i8, i8)
declare void @llvm.masked.scatter.v16i8.v16p1i8(<16 x i8>, <16 x i8 addrspace(1)*>, i32, <16 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
declare {<16 x i8>,<16 x i1>} @llvm.sadd.with.overflow.v16i8(<16 x i8>, <16 x i8>)
declare {i16,i1} @llvm.uadd.with.overflow.i16(i16, i16)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 16
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i8> addrspace(1)*
  %v5 = mul i64 %row, 16
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i8> addrspace(1)*
  %v19.20 = mul i64 %row, 32
  %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
  %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 0
  %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <32 x i8> addrspace(1)*
  %v19.24 = load <32 x i8>, <32 x i8> addrspace(1)* %v19.23, align 1
  %v19 = bitcast <32 x i8> %v19.24 to <32 x i8>
  %v20.21 = mul i64 %row, 32
  %v20.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20.21
  %v20.23 = getelementptr i8, i8 addrspace(1)* %v20.22, i64 4096
  %v20.24 = bitcast i8 addrspace(1)* %v20.23 to <32 x i8> addrspace(1)*
  %v20.25 = load <32 x i8>, <32 x i8> addrspace(1)* %v20.24, align 1
  %v20 = bitcast <32 x i8> %v20.25 to <32 x i8>
  %v36.37 = mul i64 %row, 128
  %v36.38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v36.37
  %v36.39 = getelementptr i8, i8 addrspace(1)* %v36.38, i64 204800
  %v36.40 = bitcast i8 addrspace(1)* %v36.39 to <16 x double> addrspace(1)*
  %v36.41 = load <16 x double>, <16 x double> addrspace(1)* %v36.40, align 8
  %v36 = bitcast <16 x double> %v36.41 to <16 x double>
  %v37.38 = mul i64 %row, 16
  %v37.39 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37.38
  %v37.40 = getelementptr i8, i8 addrspace(1)* %v37.39, i64 12288
  %v37.41 = bitcast i8 addrspace(1)* %v37.40 to <16 x i8> addrspace(1)*
  %v37.42 = load <16 x i8>, <16 x i8> addrspace(1)* %v37.41, align 1
  %v37 = bitcast <16 x i8> %v37.42 to <16 x i8>
  %v43.44 = mul i64 %row, 128
  %v43.45 = getelementptr i8, i8 addrspace(1)* %in, i64 %v43.44
  %v43.46 = getelementptr i8, i8 addrspace(1)* %v43.45, i64 212992
  %v43.47 = bitcast i8 addrspace(1)* %v43.46 to <16 x double> addrspace(1)*
  %v43.48 = load <16 x double>, <16 x double> addrspace(1)* %v43.47, align 8
  %v43 = bitcast <16 x double> %v43.48 to <16 x double>
  %v49.50 = mul i64 %row, 64
  %v49.51 = getelementptr i8, i8 addrspace(1)* %in, i64 %v49.50
  %v49.52 = getelementptr i8, i8 addrspace(1)* %v49.51, i64 217088
  %v49.53 = bitcast i8 addrspace(1)* %v49.52 to <8 x double> addrspace(1)*
  %v49.54 = load <8 x double>, <8 x double> addrspace(1)* %v49.53, align 8
  %v49 = bitcast <8 x double> %v49.54 to <8 x double>
  %v54.55 = mul i64 %row, 80
  %v54.56 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54.55
  %v54.57 = getelementptr i8, i8 addrspace(1)* %v54.56, i64 122880
  %v54.58 = bitcast i8 addrspace(1)* %v54.57 to <10 x i64> addrspace(1)*
  %v54.59 = load <10 x i64>, <10 x i64> addrspace(1)* %v54.58, align 8
  %v54 = bitcast <10 x i64> %v54.59 to <10 x i64>
  %v254.257 = mul i64 %row, 80
  %v254.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v254.257
  %v254.259 = getelementptr i8, i8 addrspace(1)* %v254.258, i64 126976
  %v254.260 = bitcast i8 addrspace(1)* %v254.259 to <10 x i64> addrspace(1)*
  %v254.261 = load <10 x i64>, <10 x i64> addrspace(1)* %v254.260, align 8
  %v254 = bitcast <10 x i64> %v254.261 to <10 x i64>
  %v255.257 = mul i64 %row, 80
  %v255.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v255.257
  %v255.259 = getelementptr i8, i8 addrspace(1)* %v255.258, i64 98304
  %v255.260 = bitcast i8 addrspace(1)* %v255.259 to <10 x i64> addrspace(1)*
  %v255.261 = load <10 x i64>, <10 x i64> addrspace(1)* %v255.260, align 8
  %v255 = bitcast <10 x i64> %v255.261 to <10 x i64>
  %v256.257 = mul i64 %row, 128
  %v256.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v256.257
  %v256.259 = getelementptr i8, i8 addrspace(1)* %v256.258, i64 200704
  %v256.260 = bitcast i8 addrspace(1)* %v256.259 to <16 x double> addrspace(1)*
  %v256.261 = load <16 x double>, <16 x double> addrspace(1)* %v256.260, align 8
  %v256 = bitcast <16 x double> %v256.261 to <16 x double>
  %v257.258 = mul i64 %row, 64
  %v257.259 = getelementptr i8, i8 addrspace(1)* %in, i64 %v257.258
  %v257.260 = getelementptr i8, i8 addrspace(1)* %v257.259, i64 208896
  %v257.261 = bitcast i8 addrspace(1)* %v257.260 to <8 x double> addrspace(1)*
  %v257.262 = load <8 x double>, <8 x double> addrspace(1)* %v257.261, align 8
  %v257 = bitcast <8 x double> %v257.262 to <8 x double>
  %v261.262 = mul i64 %row, 64
  %v261.263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261.262
  %v261.264 = getelementptr i8, i8 addrspace(1)* %v261.263, i64 81920
  %v261.265 = bitcast i8 addrspace(1)* %v261.264 to <16 x i32> addrspace(1)*
  %v261.266 = load <16 x i32>, <16 x i32> addrspace(1)* %v261.265, align 4
  %v261 = bitcast <16 x i32> %v261.266 to <16 x i32>
  %v262.263 = mul i64 %row, 64
  %v262.264 = getelementptr i8, i8 addrspace(1)* %in, i64 %v262.263
  %v262.265 = getelementptr i8, i8 addrspace(1)* %v262.264, i64 86016
  %v262.266 = bitcast i8 addrspace(1)* %v262.265 to <16 x i32> addrspace(1)*
  %v262.267 = load <16 x i32>, <16 x i32> addrspace(1)* %v262.266, align 4
  %v262 = bitcast <16 x i32> %v262.267 to <16 x i32>
  %v274.275 = mul i64 %row, 64
  %v274.276 = getelementptr i8, i8 addrspace(1)* %in, i64 %v274.275
  %v274.277 = getelementptr i8, i8 addrspace(1)* %v274.276, i64 221184
  %v274.278 = bitcast i8 addrspace(1)* %v274.277 to <8 x double> addrspace(1)*
  %v274.279 = load <8 x double>, <8 x double> addrspace(1)* %v274.278, align 8
  %v274 = bitcast <8 x double> %v274.279 to <8 x double>
  %v275.276 = mul i64 %row, 64
  %v275.277 = getelementptr i8, i8 addrspace(1)* %in, i64 %v275.276
  %v275.278 = getelementptr i8, i8 addrspace(1)* %v275.277, i64 225280
  %v275.279 = bitcast i8 addrspace(1)* %v275.278 to <8 x double> addrspace(1)*
  %v275.280 = load <8 x double>, <8 x double> addrspace(1)* %v275.279, align 8
  %v275 = bitcast <8 x double> %v275.280 to <8 x double>
  %v573.575 = mul i64 %row, 64
  %v573.576 = getelementptr i8, i8 addrspace(1)* %in, i64 %v573.575
  %v573.577 = getelementptr i8, i8 addrspace(1)* %v573.576, i64 196608
  %v573.578 = bitcast i8 addrspace(1)* %v573.577 to <8 x double> addrspace(1)*
  %v573.579 = load <8 x double>, <8 x double> addrspace(1)* %v573.578, align 8
  %v573 = bitcast <8 x double> %v573.579 to <8 x double>
  %v574.575 = mul i64 %row, 64
  %v574.576 = getelementptr i8, i8 addrspace(1)* %in, i64 %v574.575
  %v574.577 = getelementptr i8, i8 addrspace(1)* %v574.576, i64 200704
  %v574.578 = bitcast i8 addrspace(1)* %v574.577 to <8 x double> addrspace(1)*
  %v574.579 = load <8 x double>, <8 x double> addrspace(1)* %v574.578, align 8
  %v574 = bitcast <8 x double> %v574.579 to <8 x double>
  %v575.576 = mul i64 %row, 64
  %v575.577 = getelementptr i8, i8 addrspace(1)* %in, i64 %v575.576
  %v575.578 = getelementptr i8, i8 addrspace(1)* %v575.577, i64 200704
  %v575.579 = bitcast i8 addrspace(1)* %v575.578 to <8 x double> addrspace(1)*
  %v575.580 = load <8 x double>, <8 x double> addrspace(1)* %v575.579, align 8
  %v575 = bitcast <8 x double> %v575.580 to <8 x double>
  %v576.577 = mul i64 %row, 16
  %v576.578 = getelementptr i8, i8 addrspace(1)* %in, i64 %v576.577
  %v576.579 = getelementptr i8, i8 addrspace(1)* %v576.578, i64 8192
  %v576.580 = bitcast i8 addrspace(1)* %v576.579 to <16 x i8> addrspace(1)*
  %v576.581 = load <16 x i8>, <16 x i8> addrspace(1)* %v576.580, align 1
  %v576 = bitcast <16 x i8> %v576.581 to <16 x i8>
  %v577.578 = mul i64 %row, 16
  %v577.579 = getelementptr i8, i8 addrspace(1)* %in, i64 %v577.578
  %v577.580 = getelementptr i8, i8 addrspace(1)* %v577.579, i64 12288
  %v577.581 = bitcast i8 addrspace(1)* %v577.580 to <16 x i8> addrspace(1)*
  %v577.582 = load <16 x i8>, <16 x i8> addrspace(1)* %v577.581, align 1
  %v577 = bitcast <16 x i8> %v577.582 to <16 x i8>
  %v583.584 = mul i64 %row, 16
  %v583.585 = getelementptr i8, i8 addrspace(1)* %in, i64 %v583.584
  %v583.586 = getelementptr i8, i8 addrspace(1)* %v583.585, i64 16384
  %v583.587 = bitcast i8 addrspace(1)* %v583.586 to <16 x i8> addrspace(1)*
  %v583.588 = load <16 x i8>, <16 x i8> addrspace(1)* %v583.587, align 1
  %v583 = bitcast <16 x i8> %v583.588 to <16 x i8>
  %v584.585 = mul i64 %row, 32
  %v584.586 = getelementptr i8, i8 addrspace(1)* %in, i64 %v584.585
  %v584.587 = getelementptr i8, i8 addrspace(1)* %v584.586, i64 20480
  %v584.588 = bitcast i8 addrspace(1)* %v584.587 to <32 x i8> addrspace(1)*
  %v584.589 = load <32 x i8>, <32 x i8> addrspace(1)* %v584.588, align 1
  %v584 = bitcast <32 x i8> %v584.589 to <32 x i8>
  %v821.822 = mul i64 %row, 32
  %v821.823 = getelementptr i8, i8 addrspace(1)* %in, i64 %v821.822
  %v821.824 = getelementptr i8, i8 addrspace(1)* %v821.823, i64 28672
  %v821.825 = bitcast i8 addrspace(1)* %v821.824 to <32 x i8> addrspace(1)*
  %v821.826 = load <32 x i8>, <32 x i8> addrspace(1)* %v821.825, align 1
  %v821 = bitcast <32 x i8> %v821.826 to <32 x i8>
  %v1010.1011 = mul i64 %row, 32
  %v1010.1012 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1010.1011
  %v1010.1013 = getelementptr i8, i8 addrspace(1)* %v1010.1012, i64 0
  %v1010.1014 = bitcast i8 addrspace(1)* %v1010.1013 to <32 x i8> addrspace(1)*
  %v1010.1015 = load <32 x i8>, <32 x i8> addrspace(1)* %v1010.1014, align 1
  %v1010 = bitcast <32 x i8> %v1010.1015 to <32 x i8>
  %v1011 = and <32 x i8> %v1010, <i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127>
  %v1012 = shufflevector <32 x i8> %v1011, <32 x i8> %v1011, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v1013 = add <16 x i8> %v1012, <i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1>
  %v1014 = sub <16 x i8> %v1013, <i8 1, i8 32, i8 4, i8 -128, i8 16, i8 2, i8 64, i8 8, i8 1, i8 32, i8 4, i8 -128, i8 16, i8 2, i8 64, i8 8>
  %v1015 = shufflevector <32 x i8> %v1011, <32 x i8> %v1011, <16 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v1016 = add <16 x i8> %v1015, <i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1>
  %v1017 = sub <16 x i8> %v1016, <i8 1, i8 32, i8 4, i8 -128, i8 16, i8 2, i8 64, i8 8, i8 1, i8 32, i8 4, i8 -128, i8 16, i8 2, i8 64, i8 8>
  %v1018 = shufflevector <16 x i8> %v1014, <16 x i8> %v1017, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v1035 = mul i64 %row, 32
  %v1036 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1035
  %v1037 = getelementptr i8, i8 addrspace(1)* %v1036, i64 8192
  %v1038 = bitcast i8 addrspace(1)* %v1037 to <32 x i8> addrspace(1)*
  store <32 x i8> %v1018, <32 x i8> addrspace(1)* %v1038, align 1
  ret void
}

;? ; rows: 16
;? ; result: 16 i8 a cell
;? ; result: 16 i8 a cell
;? ; result: 32 i8 %v1307
;? declare i64 @_Z13get_global_idj(i32)
;? @local616 = internal addrspace(3) global [16 x [1 x <10 x i32>]] undef
;? declare <10 x double> @llvm.fabs.v10f64(<10 x double>)
;? declare <10 x double> @llvm.masked.gather.v10f64.v10p1f64(<10 x double addrspace(1)*>, i32, <10 x i1>, <10 x double>)
;? declare <10 x i32> @llvm.fshr.v10i32(<10 x i32>, <10 x i32>, <10 x i32>)
;? declare <10 x i8> @llvm.masked.load.v10i8.p1v10i8(<10 x i8> addrspace(1)*, i32, <10 x i1>, <10 x i8>)
;? declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
;? declare <16 x double> @llvm.minnum.v16f64(<16 x double>, <16 x double>)
;? declare <16 x double> @llvm.sqrt.v16f64(<16 x double>)
;? declare <16 x i32> @llvm.umin.v16i32(<16 x i32>, <16 x i32>)
;? declare <16 x i64> @llvm.usub.sat.v16i64(<16 x i64>, <16 x i64>)
;? declare <16 x i8> @llvm.smax.v16i8(<16 x i8>, <16 x i8>)
;? declare <16 x i8> @llvm.umin.v16i8(<16 x i8>, <16 x i8>)
;? declare <32 x double> @llvm.ceil.v32f64(<32 x double>)
;? declare <32 x double> @llvm.fabs.v32f64(<32 x double>)
;? declare <8 x double> @llvm.fabs.v8f64(<8 x double>)
;? declare <8 x double> @llvm.minimumnum.v8f64(<8 x double>, <8 x double>)
;? declare <8 x double> @llvm.sqrt.v8f64(<8 x double>)
;? declare double @llvm.fabs.f64(double)
;? declare i1 @llvm.vector.reduce.or.v10i1(<10 x i1>)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i1 @llvm.vector.reduce.or.v32i1(<32 x i1>)
;? declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
;? declare i32 @llvm.fshl.i32(i32, i32, i32)
;? declare i64 @llvm.smax.i64(i64, i64)
;? declare i64 @llvm.smin.i64(i64, i64)
;? declare i8 @llvm.ctpop.i8(i8)
;? declare i8 @llvm.smin.i8(i8, i8)
;? declare void @llvm.masked.scatter.v16i8.v16p1i8(<16 x i8>, <16 x i8 addrspace(1)*>, i32, <16 x i1>)
;? declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
;? declare {<16 x i8>,<16 x i1>} @llvm.sadd.with.overflow.v16i8(<16 x i8>, <16 x i8>)
;? declare {i16,i1} @llvm.uadd.with.overflow.i16(i16, i16)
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
;?   %v1 = mul i64 %row, 16
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i8> addrspace(1)*
;?   %v5 = mul i64 %row, 16
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i8> addrspace(1)*
;?   %v19.20 = mul i64 %row, 32
;?   %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
;?   %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 0
;?   %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <32 x i8> addrspace(1)*
;?   %v19.24 = load <32 x i8>, <32 x i8> addrspace(1)* %v19.23, align 1
;?   %v19 = bitcast <32 x i8> %v19.24 to <32 x i8>
;?   %v20.21 = mul i64 %row, 32
;?   %v20.22 = getelementptr i8, i8 addrspace(1)* %in, i64 %v20.21
;?   %v20.23 = getelementptr i8, i8 addrspace(1)* %v20.22, i64 4096
;?   %v20.24 = bitcast i8 addrspace(1)* %v20.23 to <32 x i8> addrspace(1)*
;?   %v20.25 = load <32 x i8>, <32 x i8> addrspace(1)* %v20.24, align 1
;?   %v20 = bitcast <32 x i8> %v20.25 to <32 x i8>
;?   %v36.52 = mul i64 %row, 128
;?   %v36.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v36.52
;?   %v36.54 = getelementptr i8, i8 addrspace(1)* %v36.53, i64 204800
;?   %v36.55 = bitcast i8 addrspace(1)* %v36.54 to <16 x double> addrspace(1)*
;?   %v36.56 = load <16 x double>, <16 x double> addrspace(1)* %v36.55, align 8
;?   %v36 = bitcast <16 x double> %v36.56 to <16 x double>
;?   %v52.53 = mul i64 %row, 16
;?   %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
;?   %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 12288
;?   %v52.56 = bitcast i8 addrspace(1)* %v52.55 to <16 x i8> addrspace(1)*
;?   %v52.57 = load <16 x i8>, <16 x i8> addrspace(1)* %v52.56, align 1
;?   %v52 = bitcast <16 x i8> %v52.57 to <16 x i8>
;?   %v58.74 = mul i64 %row, 128
;?   %v58.75 = getelementptr i8, i8 addrspace(1)* %in, i64 %v58.74
;?   %v58.76 = getelementptr i8, i8 addrspace(1)* %v58.75, i64 212992
;?   %v58.77 = bitcast i8 addrspace(1)* %v58.76 to <16 x double> addrspace(1)*
;?   %v58.78 = load <16 x double>, <16 x double> addrspace(1)* %v58.77, align 8
;?   %v58 = bitcast <16 x double> %v58.78 to <16 x double>
;?   %v79.80 = mul i64 %row, 64
;?   %v79.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79.80
;?   %v79.82 = getelementptr i8, i8 addrspace(1)* %v79.81, i64 217088
;?   %v79.83 = bitcast i8 addrspace(1)* %v79.82 to <8 x double> addrspace(1)*
;?   %v79.84 = load <8 x double>, <8 x double> addrspace(1)* %v79.83, align 8
;?   %v79 = bitcast <8 x double> %v79.84 to <8 x double>
;?   %v84.85 = mul i64 %row, 80
;?   %v84.86 = getelementptr i8, i8 addrspace(1)* %in, i64 %v84.85
;?   %v84.87 = getelementptr i8, i8 addrspace(1)* %v84.86, i64 122880
;?   %v84.88 = bitcast i8 addrspace(1)* %v84.87 to <10 x i64> addrspace(1)*
;?   %v84.89 = load <10 x i64>, <10 x i64> addrspace(1)* %v84.88, align 8
;?   %v84 = bitcast <10 x i64> %v84.89 to <10 x i64>
;?   %v358.361 = mul i64 %row, 80
;?   %v358.362 = getelementptr i8, i8 addrspace(1)* %in, i64 %v358.361
;?   %v358.363 = getelementptr i8, i8 addrspace(1)* %v358.362, i64 126976
;?   %v358.364 = bitcast i8 addrspace(1)* %v358.363 to <10 x i64> addrspace(1)*
;?   %v358.365 = load <10 x i64>, <10 x i64> addrspace(1)* %v358.364, align 8
;?   %v358 = bitcast <10 x i64> %v358.365 to <10 x i64>
;?   %v359.361 = mul i64 %row, 80
;?   %v359.362 = getelementptr i8, i8 addrspace(1)* %in, i64 %v359.361
;?   %v359.363 = getelementptr i8, i8 addrspace(1)* %v359.362, i64 98304
;?   %v359.364 = bitcast i8 addrspace(1)* %v359.363 to <10 x i64> addrspace(1)*
;?   %v359.365 = load <10 x i64>, <10 x i64> addrspace(1)* %v359.364, align 8
;?   %v359 = bitcast <10 x i64> %v359.365 to <10 x i64>
;?   %v360.361 = mul i64 %row, 128
;?   %v360.362 = getelementptr i8, i8 addrspace(1)* %in, i64 %v360.361
;?   %v360.363 = getelementptr i8, i8 addrspace(1)* %v360.362, i64 200704
;?   %v360.364 = bitcast i8 addrspace(1)* %v360.363 to <16 x double> addrspace(1)*
;?   %v360.365 = load <16 x double>, <16 x double> addrspace(1)* %v360.364, align 8
;?   %v360 = bitcast <16 x double> %v360.365 to <16 x double>
;?   %v361.362 = mul i64 %row, 64
;?   %v361.363 = getelementptr i8, i8 addrspace(1)* %in, i64 %v361.362
;?   %v361.364 = getelementptr i8, i8 addrspace(1)* %v361.363, i64 208896
;?   %v361.365 = bitcast i8 addrspace(1)* %v361.364 to <8 x double> addrspace(1)*
;?   %v361.366 = load <8 x double>, <8 x double> addrspace(1)* %v361.365, align 8
;?   %v361 = bitcast <8 x double> %v361.366 to <8 x double>
;?   %v365.366 = mul i64 %row, 64
;?   %v365.367 = getelementptr i8, i8 addrspace(1)* %in, i64 %v365.366
;?   %v365.368 = getelementptr i8, i8 addrspace(1)* %v365.367, i64 81920
;?   %v365.369 = bitcast i8 addrspace(1)* %v365.368 to <16 x i32> addrspace(1)*
;?   %v365.370 = load <16 x i32>, <16 x i32> addrspace(1)* %v365.369, align 4
;?   %v365 = bitcast <16 x i32> %v365.370 to <16 x i32>
;?   %v366.367 = mul i64 %row, 64
;?   %v366.368 = getelementptr i8, i8 addrspace(1)* %in, i64 %v366.367
;?   %v366.369 = getelementptr i8, i8 addrspace(1)* %v366.368, i64 86016
;?   %v366.370 = bitcast i8 addrspace(1)* %v366.369 to <16 x i32> addrspace(1)*
;?   %v366.371 = load <16 x i32>, <16 x i32> addrspace(1)* %v366.370, align 4
;?   %v366 = bitcast <16 x i32> %v366.371 to <16 x i32>
;?   %v378.379 = mul i64 %row, 64
;?   %v378.380 = getelementptr i8, i8 addrspace(1)* %in, i64 %v378.379
;?   %v378.381 = getelementptr i8, i8 addrspace(1)* %v378.380, i64 221184
;?   %v378.382 = bitcast i8 addrspace(1)* %v378.381 to <8 x double> addrspace(1)*
;?   %v378.383 = load <8 x double>, <8 x double> addrspace(1)* %v378.382, align 8
;?   %v378 = bitcast <8 x double> %v378.383 to <8 x double>
;?   %v379.390 = mul i64 %row, 64
;?   %v379.391 = getelementptr i8, i8 addrspace(1)* %in, i64 %v379.390
;?   %v379.392 = getelementptr i8, i8 addrspace(1)* %v379.391, i64 225280
;?   %v379.393 = bitcast i8 addrspace(1)* %v379.392 to <8 x double> addrspace(1)*
;?   %v379.394 = load <8 x double>, <8 x double> addrspace(1)* %v379.393, align 8
;?   %v379 = bitcast <8 x double> %v379.394 to <8 x double>
;?   %v792.794 = mul i64 %row, 64
;?   %v792.795 = getelementptr i8, i8 addrspace(1)* %in, i64 %v792.794
;?   %v792.796 = getelementptr i8, i8 addrspace(1)* %v792.795, i64 196608
;?   %v792.797 = bitcast i8 addrspace(1)* %v792.796 to <8 x double> addrspace(1)*
;?   %v792.798 = load <8 x double>, <8 x double> addrspace(1)* %v792.797, align 8
;?   %v792 = bitcast <8 x double> %v792.798 to <8 x double>
;?   %v793.794 = mul i64 %row, 64
;?   %v793.795 = getelementptr i8, i8 addrspace(1)* %in, i64 %v793.794
;?   %v793.796 = getelementptr i8, i8 addrspace(1)* %v793.795, i64 200704
;?   %v793.797 = bitcast i8 addrspace(1)* %v793.796 to <8 x double> addrspace(1)*
;?   %v793.798 = load <8 x double>, <8 x double> addrspace(1)* %v793.797, align 8
;?   %v793 = bitcast <8 x double> %v793.798 to <8 x double>
;?   %v794.805 = mul i64 %row, 64
;?   %v794.806 = getelementptr i8, i8 addrspace(1)* %in, i64 %v794.805
;?   %v794.807 = getelementptr i8, i8 addrspace(1)* %v794.806, i64 200704
;?   %v794.808 = bitcast i8 addrspace(1)* %v794.807 to <8 x double> addrspace(1)*
;?   %v794.809 = load <8 x double>, <8 x double> addrspace(1)* %v794.808, align 8
;?   %v794 = bitcast <8 x double> %v794.809 to <8 x double>
;?   %v805.806 = mul i64 %row, 16
;?   %v805.807 = getelementptr i8, i8 addrspace(1)* %in, i64 %v805.806
;?   %v805.808 = getelementptr i8, i8 addrspace(1)* %v805.807, i64 8192
;?   %v805.809 = bitcast i8 addrspace(1)* %v805.808 to <16 x i8> addrspace(1)*
;?   %v805.810 = load <16 x i8>, <16 x i8> addrspace(1)* %v805.809, align 1
;?   %v805 = bitcast <16 x i8> %v805.810 to <16 x i8>
;?   %v806.807 = mul i64 %row, 16
;?   %v806.808 = getelementptr i8, i8 addrspace(1)* %in, i64 %v806.807
;?   %v806.809 = getelementptr i8, i8 addrspace(1)* %v806.808, i64 12288
;?   %v806.810 = bitcast i8 addrspace(1)* %v806.809 to <16 x i8> addrspace(1)*
;?   %v806.811 = load <16 x i8>, <16 x i8> addrspace(1)* %v806.810, align 1
;?   %v806 = bitcast <16 x i8> %v806.811 to <16 x i8>
;?   %v812.813 = mul i64 %row, 16
;?   %v812.814 = getelementptr i8, i8 addrspace(1)* %in, i64 %v812.813
;?   %v812.815 = getelementptr i8, i8 addrspace(1)* %v812.814, i64 16384
;?   %v812.816 = bitcast i8 addrspace(1)* %v812.815 to <16 x i8> addrspace(1)*
;?   %v812.817 = load <16 x i8>, <16 x i8> addrspace(1)* %v812.816, align 1
;?   %v812 = bitcast <16 x i8> %v812.817 to <16 x i8>
;?   %v813.814 = mul i64 %row, 32
;?   %v813.815 = getelementptr i8, i8 addrspace(1)* %in, i64 %v813.814
;?   %v813.816 = getelementptr i8, i8 addrspace(1)* %v813.815, i64 20480
;?   %v813.817 = bitcast i8 addrspace(1)* %v813.816 to <32 x i8> addrspace(1)*
;?   %v813.818 = load <32 x i8>, <32 x i8> addrspace(1)* %v813.817, align 1
;?   %v813 = bitcast <32 x i8> %v813.818 to <32 x i8>
;?   %v1050.1051 = mul i64 %row, 32
;?   %v1050.1052 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1050.1051
;?   %v1050.1053 = getelementptr i8, i8 addrspace(1)* %v1050.1052, i64 28672
;?   %v1050.1054 = bitcast i8 addrspace(1)* %v1050.1053 to <32 x i8> addrspace(1)*
;?   %v1050.1055 = load <32 x i8>, <32 x i8> addrspace(1)* %v1050.1054, align 1
;?   %v1050 = bitcast <32 x i8> %v1050.1055 to <32 x i8>
;?   %v1299.1300 = mul i64 %row, 32
;?   %v1299.1301 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1299.1300
;?   %v1299.1302 = getelementptr i8, i8 addrspace(1)* %v1299.1301, i64 0
;?   %v1299.1303 = bitcast i8 addrspace(1)* %v1299.1302 to <32 x i8> addrspace(1)*
;?   %v1299.1304 = load <32 x i8>, <32 x i8> addrspace(1)* %v1299.1303, align 1
;?   %v1299 = bitcast <32 x i8> %v1299.1304 to <32 x i8>
;?   %v1300 = and <32 x i8> %v1299, <i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127>
;?   %v1301 = shufflevector <32 x i8> %v1300, <32 x i8> %v1300, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
;?   %v1302 = add <16 x i8> %v1301, <i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1>
;?   %v1303 = sub <16 x i8> %v1302, <i8 1, i8 32, i8 4, i8 -128, i8 16, i8 2, i8 64, i8 8, i8 1, i8 32, i8 4, i8 -128, i8 16, i8 2, i8 64, i8 8>
;?   %v1304 = shufflevector <32 x i8> %v1300, <32 x i8> %v1300, <16 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
;?   %v1305 = add <16 x i8> %v1304, <i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1>
;?   %v1306 = sub <16 x i8> %v1305, <i8 1, i8 32, i8 4, i8 -128, i8 16, i8 2, i8 64, i8 8, i8 1, i8 32, i8 4, i8 -128, i8 16, i8 2, i8 64, i8 8>
;?   %v1307 = shufflevector <16 x i8> %v1303, <16 x i8> %v1306, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
;?   %v1324 = mul i64 %row, 32
;?   %v1325 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1324
;?   %v1326 = getelementptr i8, i8 addrspace(1)* %v1325, i64 8192
;?   %v1327 = bitcast i8 addrspace(1)* %v1326 to <32 x i8> addrspace(1)*
;?   store <32 x i8> %v1307, <32 x i8> addrspace(1)* %v1327, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

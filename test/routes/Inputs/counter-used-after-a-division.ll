; bmg: %v627: element 0 is -17179869188, not -4
; rows: 16
; result: 1 double a cell
; result: 16 i16 a cell
; result: 32 i64 a masked write of %v61
; result: 1 i64 %v528
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <32 x i64>] undef
declare <32 x double> @llvm.trunc.v32f64(<32 x double>)
declare <32 x i16> @llvm.abs.v32i16(<32 x i16>, i1)
declare <32 x i16> @llvm.masked.gather.v32i16.v32p1i16(<32 x i16 addrspace(1)*>, i32, <32 x i1>, <32 x i16>)
declare <32 x i64> @llvm.bitreverse.v32i64(<32 x i64>)
declare double @llvm.fabs.f64(double)
declare double @llvm.vector.reduce.fadd.v32f64(double, <32 x double>)
declare i16 @llvm.ctpop.i16(i16)
declare i16 @llvm.vector.reduce.add.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.smin.v32i16(<32 x i16>)
declare i16 @llvm.vector.reduce.umin.v32i16(<32 x i16>)
declare i64 @llvm.vector.reduce.and.v32i64(<32 x i64>)
declare void @llvm.masked.scatter.v32f64.v32p1f64(<32 x double>, <32 x double addrspace(1)*>, i32, <32 x i1>)
declare void @llvm.masked.scatter.v32i64.v32p1i64(<32 x i64>, <32 x i64 addrspace(1)*>, i32, <32 x i1>)
declare void @llvm.masked.store.v32f64.p1v32f64(<32 x double>, <32 x double> addrspace(1)*, i32, <32 x i1>)
declare void @llvm.masked.store.v32i64.p1v32i64(<32 x i64>, <32 x i64> addrspace(1)*, i32, <32 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
declare {<32 x i16>,<32 x i1>} @llvm.sadd.with.overflow.v32i16(<32 x i16>, <32 x i16>)
define internal {<32 x double>, <32 x i16>} @helper402(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i16 %given403, <32 x double> %given404)  {
entry:
  %v416.417 = mul i64 %row, 256
  %v416.418 = getelementptr i8, i8 addrspace(1)* %in, i64 %v416.417
  %v416.419 = getelementptr i8, i8 addrspace(1)* %v416.418, i64 196608
  %v416.420 = bitcast i8 addrspace(1)* %v416.419 to <32 x double> addrspace(1)*
  %v416.421 = load <32 x double>, <32 x double> addrspace(1)* %v416.420, align 8
  %v416 = bitcast <32 x double> %v416.421 to <32 x double>
  %v417.418 = mul i64 %row, 256
  %v417.419 = getelementptr i8, i8 addrspace(1)* %in, i64 %v417.418
  %v417.420 = getelementptr i8, i8 addrspace(1)* %v417.419, i64 200704
  %v417.421 = bitcast i8 addrspace(1)* %v417.420 to <32 x double> addrspace(1)*
  %v417.422 = load <32 x double>, <32 x double> addrspace(1)* %v417.421, align 8
  %v417 = bitcast <32 x double> %v417.422 to <32 x double>
  %v418.419 = mul i64 %row, 256
  %v418.420 = getelementptr i8, i8 addrspace(1)* %in, i64 %v418.419
  %v418.421 = getelementptr i8, i8 addrspace(1)* %v418.420, i64 204800
  %v418.422 = bitcast i8 addrspace(1)* %v418.421 to <32 x double> addrspace(1)*
  %v418.423 = load <32 x double>, <32 x double> addrspace(1)* %v418.422, align 8
  %v418 = bitcast <32 x double> %v418.423 to <32 x double>
  %v425.426 = mul i64 %row, 256
  %v425.427 = getelementptr i8, i8 addrspace(1)* %in, i64 %v425.426
  %v425.428 = getelementptr i8, i8 addrspace(1)* %v425.427, i64 208896
  %v425.429 = bitcast i8 addrspace(1)* %v425.428 to <32 x double> addrspace(1)*
  %v425.430 = load <32 x double>, <32 x double> addrspace(1)* %v425.429, align 8
  %v425 = bitcast <32 x double> %v425.430 to <32 x double>
  %v426 = insertvalue {<32 x double>, <32 x i16>} undef, <32 x double> %v425, 0
  %v427 = insertvalue {<32 x double>, <32 x i16>} %v426, <32 x i16> <i16 -32768, i16 256, i16 -256, i16 3, i16 -5, i16 255, i16 -2, i16 32767, i16 -32767, i16 256, i16 31765, i16 1, i16 9, i16 3, i16 -1, i16 -32767, i16 32767, i16 32767, i16 -20355, i16 2, i16 31765, i16 9, i16 2, i16 -20355, i16 -256, i16 -20355, i16 -5, i16 255, i16 1, i16 9, i16 2, i16 -32767>, 1
  ret {<32 x double>, <32 x i16>} %v427
}
define internal {<32 x double>} @helper565(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i16>, double}* byval({<32 x i16>, double}) %given) noinline {
entry:
  %v566 = load {<32 x i16>, double}, {<32 x i16>, double}* %given
  store {<32 x i16>, double} zeroinitializer, {<32 x i16>, double}* %given
  %v567 = extractvalue {<32 x i16>, double} %v566, 0
  %v568 = extractvalue {<32 x i16>, double} %v566, 1
  %v589.590 = mul i64 %row, 64
  %v589.591 = getelementptr i8, i8 addrspace(1)* %in, i64 %v589.590
  %v589.592 = getelementptr i8, i8 addrspace(1)* %v589.591, i64 49152
  %v589.593 = bitcast i8 addrspace(1)* %v589.592 to <32 x i16> addrspace(1)*
  %v589.594 = load <32 x i16>, <32 x i16> addrspace(1)* %v589.593, align 2
  %v589 = bitcast <32 x i16> %v589.594 to <32 x i16>
  %v596.597 = mul i64 %row, 32
  %v596.598 = getelementptr i8, i8 addrspace(1)* %in, i64 %v596.597
  %v596.599 = getelementptr i8, i8 addrspace(1)* %v596.598, i64 20480
  %v596.600 = bitcast i8 addrspace(1)* %v596.599 to <32 x i8> addrspace(1)*
  %v596.601 = load <32 x i8>, <32 x i8> addrspace(1)* %v596.600, align 1
  %v596.602 = icmp sgt <32 x i8> %v596.601, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v596 = bitcast <32 x i1> %v596.602 to <32 x i1>
  %v637.638 = mul i64 %row, 64
  %v637.639 = getelementptr i8, i8 addrspace(1)* %in, i64 %v637.638
  %v637.640 = getelementptr i8, i8 addrspace(1)* %v637.639, i64 57344
  %v637.641 = bitcast i8 addrspace(1)* %v637.640 to <32 x i16> addrspace(1)*
  %v637.642 = load <32 x i16>, <32 x i16> addrspace(1)* %v637.641, align 2
  %v637 = bitcast <32 x i16> %v637.642 to <32 x i16>
  %v638.639 = mul i64 %row, 64
  %v638.640 = getelementptr i8, i8 addrspace(1)* %in, i64 %v638.639
  %v638.641 = getelementptr i8, i8 addrspace(1)* %v638.640, i64 45056
  %v638.642 = bitcast i8 addrspace(1)* %v638.641 to <32 x i16> addrspace(1)*
  %v638.643 = load <32 x i16>, <32 x i16> addrspace(1)* %v638.642, align 2
  %v638 = bitcast <32 x i16> %v638.643 to <32 x i16>
  %v639 = mul i64 %row, 256
  %v640 = getelementptr i8, i8 addrspace(1)* %in, i64 %v639
  %v641 = getelementptr i8, i8 addrspace(1)* %v640, i64 217088
  %v642 = bitcast i8 addrspace(1)* %v641 to <32 x double> addrspace(1)*
  %v643 = load <32 x double>, <32 x double> addrspace(1)* %v642, align 8
  %v644 = insertvalue {<32 x double>} undef, <32 x double> %v643, 0
  ret {<32 x double>} %v644
}
define internal {<32 x i16>, <32 x double>, <32 x double>} @helper431(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i64>, <32 x i16>}* byval({<32 x i64>, <32 x i16>}) %given)  {
entry:
  %v432 = load {<32 x i64>, <32 x i16>}, {<32 x i64>, <32 x i16>}* %given
  store {<32 x i64>, <32 x i16>} zeroinitializer, {<32 x i64>, <32 x i16>}* %given
  %v433 = extractvalue {<32 x i64>, <32 x i16>} %v432, 0
  %v434 = extractvalue {<32 x i64>, <32 x i16>} %v432, 1
  %v449.450 = mul i64 %row, 64
  %v449.451 = getelementptr i8, i8 addrspace(1)* %in, i64 %v449.450
  %v449.452 = getelementptr i8, i8 addrspace(1)* %v449.451, i64 53248
  %v449.453 = bitcast i8 addrspace(1)* %v449.452 to <32 x i16> addrspace(1)*
  %v449.454 = load <32 x i16>, <32 x i16> addrspace(1)* %v449.453, align 2
  %v449 = bitcast <32 x i16> %v449.454 to <32 x i16>
  %v450.451 = mul i64 %row, 8
  %v450.452 = getelementptr i8, i8 addrspace(1)* %in, i64 %v450.451
  %v450.453 = getelementptr i8, i8 addrspace(1)* %v450.452, i64 122880
  %v450.454 = bitcast i8 addrspace(1)* %v450.453 to i64 addrspace(1)*
  %v450.455 = load i64, i64 addrspace(1)* %v450.454, align 8
  %v450 = bitcast i64 %v450.455 to i64
  %v451 = mul i64 %row, 256
  %v452 = getelementptr i8, i8 addrspace(1)* %in, i64 %v451
  %v453 = getelementptr i8, i8 addrspace(1)* %v452, i64 221184
  %v454 = bitcast i8 addrspace(1)* %v453 to <32 x double> addrspace(1)*
  %v455 = load <32 x double>, <32 x double> addrspace(1)* %v454, align 8
  %v456 = insertvalue {<32 x i16>, <32 x double>, <32 x double>} undef, <32 x i16> %v434, 0
  %v457 = insertvalue {<32 x i16>, <32 x double>, <32 x double>} %v456, <32 x double> %v455, 1
  %v458 = insertvalue {<32 x i16>, <32 x double>, <32 x double>} %v457, <32 x double> <double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A>, 2
  ret {<32 x i16>, <32 x double>, <32 x double>} %v458
}
define internal {<32 x i64>, <32 x i64>, <32 x i64>} @helper86(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i16, <32 x i64>}* byval({i16, <32 x i64>}) %given) noinline {
entry:
  %v87 = load {i16, <32 x i64>}, {i16, <32 x i64>}* %given
  store {i16, <32 x i64>} zeroinitializer, {i16, <32 x i64>}* %given
  %v88 = extractvalue {i16, <32 x i64>} %v87, 0
  %v89 = extractvalue {i16, <32 x i64>} %v87, 1
  %v95.96 = mul i64 %row, 256
  %v95.97 = getelementptr i8, i8 addrspace(1)* %in, i64 %v95.96
  %v95.98 = getelementptr i8, i8 addrspace(1)* %v95.97, i64 122880
  %v95.99 = bitcast i8 addrspace(1)* %v95.98 to <32 x i64> addrspace(1)*
  %v95.100 = load <32 x i64>, <32 x i64> addrspace(1)* %v95.99, align 8
  %v95 = bitcast <32 x i64> %v95.100 to <32 x i64>
  %v112.113 = mul i64 %row, 256
  %v112.114 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112.113
  %v112.115 = getelementptr i8, i8 addrspace(1)* %v112.114, i64 98304
  %v112.116 = bitcast i8 addrspace(1)* %v112.115 to <32 x i64> addrspace(1)*
  %v112.117 = load <32 x i64>, <32 x i64> addrspace(1)* %v112.116, align 8
  %v112 = bitcast <32 x i64> %v112.117 to <32 x i64>
  %v113.114 = mul i64 %row, 256
  %v113.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v113.114
  %v113.116 = getelementptr i8, i8 addrspace(1)* %v113.115, i64 102400
  %v113.117 = bitcast i8 addrspace(1)* %v113.116 to <32 x i64> addrspace(1)*
  %v113.118 = load <32 x i64>, <32 x i64> addrspace(1)* %v113.117, align 8
  %v113 = bitcast <32 x i64> %v113.118 to <32 x i64>
  %v114 = insertvalue {<32 x i64>, <32 x i64>, <32 x i64>} undef, <32 x i64> %v113, 0
  %v115 = insertvalue {<32 x i64>, <32 x i64>, <32 x i64>} %v114, <32 x i64> %v95, 1
  %v116 = insertvalue {<32 x i64>, <32 x i64>, <32 x i64>} %v115, <32 x i64> %v113, 2
  ret {<32 x i64>, <32 x i64>, <32 x i64>} %v116
}
define internal {double} @helper197(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, double %given198) noinline {
entry:
  %v215.216 = mul i64 %row, 32
  %v215.217 = getelementptr i8, i8 addrspace(1)* %in, i64 %v215.216
  %v215.218 = getelementptr i8, i8 addrspace(1)* %v215.217, i64 53248
  %v215.219 = bitcast i8 addrspace(1)* %v215.218 to <16 x i16> addrspace(1)*
  %v215.220 = load <16 x i16>, <16 x i16> addrspace(1)* %v215.219, align 2
  %v215 = bitcast <16 x i16> %v215.220 to <16 x i16>
  %v216 = insertvalue {double} undef, double %given198, 0
  ret {double} %v216
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 8
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to double addrspace(1)*
  %v5 = mul i64 %row, 32
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
  %v10 = getelementptr [16 x <32 x i64>], [16 x <32 x i64>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 256
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 98304
  %v14 = bitcast i8 addrspace(1)* %v13 to <32 x i64> addrspace(1)*
  %v15 = load <32 x i64>, <32 x i64> addrspace(1)* %v14, align 8
  store <32 x i64> %v15, <32 x i64> addrspace(3)* %v10, align 8
  %v16 = zext i16 0 to i64
  %v17 = urem i64 %v16, 3
  %v18 = add i64 %v17, 4
  br label %last
last:
  %last.round = phi i64 [4, %entry], [%v709, %exit494]
  %v24.25 = mul i64 %row, 256
  %v24.26 = getelementptr i8, i8 addrspace(1)* %in, i64 %v24.25
  %v24.27 = getelementptr i8, i8 addrspace(1)* %v24.26, i64 98304
  %v24.28 = bitcast i8 addrspace(1)* %v24.27 to <32 x i64> addrspace(1)*
  %v24.29 = load <32 x i64>, <32 x i64> addrspace(1)* %v24.28, align 8
  %v24 = bitcast <32 x i64> %v24.29 to <32 x i64>
  %v36.37 = mul i64 %row, 256
  %v36.38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v36.37
  %v36.39 = getelementptr i8, i8 addrspace(1)* %v36.38, i64 102400
  %v36.40 = bitcast i8 addrspace(1)* %v36.39 to <32 x i64> addrspace(1)*
  %v36.41 = load <32 x i64>, <32 x i64> addrspace(1)* %v36.40, align 8
  %v36 = bitcast <32 x i64> %v36.41 to <32 x i64>
  %v37 = mul i64 %row, 2
  %v38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37
  %v39 = getelementptr i8, i8 addrspace(1)* %v38, i64 37346
  %v40 = bitcast i8 addrspace(1)* %v39 to i16 addrspace(1)*
  %v41 = load i16, i16 addrspace(1)* %v40, align 2
  %v42 = zext i16 %v41 to i32
  %v43 = urem i32 %v42, 5
  %v44 = sub i32 4, %v43
  %v45 = mul i64 %row, 256
  %v46 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45
  %v47 = getelementptr i8, i8 addrspace(1)* %v46, i64 208896
  %v48 = bitcast i8 addrspace(1)* %v47 to <32 x double> addrspace(1)*
  %v49 = load <32 x double>, <32 x double> addrspace(1)* %v48, align 8
  br label %head50
head50:
  %round53 = phi i32 [0, %last], [%v173, %latch51]
  %carried54 = phi <32 x double> [%v49, %last], [%carried54, %latch51]
  %carried55 = phi <32 x i64> [%v36, %last], [%v172, %latch51]
  %v56.57 = mul i64 %row, 256
  %v56.58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56.57
  %v56.59 = getelementptr i8, i8 addrspace(1)* %v56.58, i64 110592
  %v56.60 = bitcast i8 addrspace(1)* %v56.59 to <32 x i64> addrspace(1)*
  %v56.61 = load <32 x i64>, <32 x i64> addrspace(1)* %v56.60, align 8
  %v56 = bitcast <32 x i64> %v56.61 to <32 x i64>
  %v57 = mul i64 %row, 256
  %v58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57
  %v59 = getelementptr i8, i8 addrspace(1)* %v58, i64 126976
  %v60 = bitcast i8 addrspace(1)* %v59 to <32 x i64> addrspace(1)*
  %v61 = load <32 x i64>, <32 x i64> addrspace(1)* %v60, align 8
  %v62 = mul i64 %row, 32
  %v63 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62
  %v64 = getelementptr i8, i8 addrspace(1)* %v63, i64 16384
  %v65 = bitcast i8 addrspace(1)* %v64 to <32 x i8> addrspace(1)*
  %v66 = load <32 x i8>, <32 x i8> addrspace(1)* %v65, align 1
  %v67 = icmp sgt <32 x i8> %v66, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v68 = mul i64 %row, 256
  %v69 = getelementptr i8, i8 addrspace(1)* %out, i64 %v68
  %v70 = getelementptr i8, i8 addrspace(1)* %v69, i64 8192
  %v71 = bitcast i8 addrspace(1)* %v70 to <32 x i64> addrspace(1)*
  %v72 = mul i64 %row, 64
  %v73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72
  %v74 = getelementptr i8, i8 addrspace(1)* %v73, i64 40960
  %v75 = bitcast i8 addrspace(1)* %v74 to <32 x i16> addrspace(1)*
  %v76 = load <32 x i16>, <32 x i16> addrspace(1)* %v75, align 2
  %v77 = zext <32 x i16> %v76 to <32 x i32>
  %v78 = and <32 x i32> %v77, <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>
  %v79 = bitcast <32 x i64> addrspace(1)* %v71 to i64 addrspace(1)*
  %v80 = getelementptr i64, i64 addrspace(1)* %v79, <32 x i32> %v78
  call void @llvm.masked.scatter.v32i64.v32p1i64(<32 x i64> %v61, <32 x i64 addrspace(1)*> %v80, i32 8, <32 x i1> %v67)
  %v121.127 = mul i64 %row, 256
  %v121.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v121.127
  %v121.129 = getelementptr i8, i8 addrspace(1)* %v121.128, i64 118784
  %v121.130 = bitcast i8 addrspace(1)* %v121.129 to <32 x i64> addrspace(1)*
  %v121.131 = load <32 x i64>, <32 x i64> addrspace(1)* %v121.130, align 8
  %v121 = bitcast <32 x i64> %v121.131 to <32 x i64>
  %v122.127 = mul i64 %row, 256
  %v122.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v122.127
  %v122.129 = getelementptr i8, i8 addrspace(1)* %v122.128, i64 122880
  %v122.130 = bitcast i8 addrspace(1)* %v122.129 to <32 x i64> addrspace(1)*
  %v122.131 = load <32 x i64>, <32 x i64> addrspace(1)* %v122.130, align 8
  %v122 = bitcast <32 x i64> %v122.131 to <32 x i64>
  %v123.127 = mul i64 %row, 256
  %v123.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v123.127
  %v123.129 = getelementptr i8, i8 addrspace(1)* %v123.128, i64 126976
  %v123.130 = bitcast i8 addrspace(1)* %v123.129 to <32 x i64> addrspace(1)*
  %v123.131 = load <32 x i64>, <32 x i64> addrspace(1)* %v123.130, align 8
  %v123 = bitcast <32 x i64> %v123.131 to <32 x i64>
  %v125.127 = mul i64 %row, 2
  %v125.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.127
  %v125.129 = getelementptr i8, i8 addrspace(1)* %v125.128, i64 32768
  %v125.130 = bitcast i8 addrspace(1)* %v125.129 to i16 addrspace(1)*
  %v125.131 = load i16, i16 addrspace(1)* %v125.130, align 2
  %v125 = bitcast i16 %v125.131 to i16
  %v151.152 = mul i64 %row, 64
  %v151.153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v151.152
  %v151.154 = getelementptr i8, i8 addrspace(1)* %v151.153, i64 40960
  %v151.155 = bitcast i8 addrspace(1)* %v151.154 to <32 x i16> addrspace(1)*
  %v151.156 = load <32 x i16>, <32 x i16> addrspace(1)* %v151.155, align 2
  %v151 = bitcast <32 x i16> %v151.156 to <32 x i16>
  %v152 = mul i64 %row, 1
  %v153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v152
  %v154 = getelementptr i8, i8 addrspace(1)* %v153, i64 8261
  %v155 = bitcast i8 addrspace(1)* %v154 to i8 addrspace(1)*
  %v156 = load i8, i8 addrspace(1)* %v155, align 1
  %v157 = icmp sgt i8 %v156, 2
  br i1 %v157, label %exit52, label %latch51
latch51:
  %v159.160 = mul i64 %row, 256
  %v159.161 = getelementptr i8, i8 addrspace(1)* %in, i64 %v159.160
  %v159.162 = getelementptr i8, i8 addrspace(1)* %v159.161, i64 110592
  %v159.163 = bitcast i8 addrspace(1)* %v159.162 to <32 x i64> addrspace(1)*
  %v159.164 = load <32 x i64>, <32 x i64> addrspace(1)* %v159.163, align 8
  %v159 = bitcast <32 x i64> %v159.164 to <32 x i64>
  %v160.161 = mul i64 %row, 256
  %v160.162 = getelementptr i8, i8 addrspace(1)* %in, i64 %v160.161
  %v160.163 = getelementptr i8, i8 addrspace(1)* %v160.162, i64 114688
  %v160.164 = bitcast i8 addrspace(1)* %v160.163 to <32 x i64> addrspace(1)*
  %v160.165 = load <32 x i64>, <32 x i64> addrspace(1)* %v160.164, align 8
  %v160 = bitcast <32 x i64> %v160.165 to <32 x i64>
  %v161.162 = mul i64 %row, 256
  %v161.163 = getelementptr i8, i8 addrspace(1)* %in, i64 %v161.162
  %v161.164 = getelementptr i8, i8 addrspace(1)* %v161.163, i64 118784
  %v161.165 = bitcast i8 addrspace(1)* %v161.164 to <32 x i64> addrspace(1)*
  %v161.166 = load <32 x i64>, <32 x i64> addrspace(1)* %v161.165, align 8
  %v161 = bitcast <32 x i64> %v161.166 to <32 x i64>
  %v167.168 = mul i64 %row, 8
  %v167.169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v167.168
  %v167.170 = getelementptr i8, i8 addrspace(1)* %v167.169, i64 122880
  %v167.171 = bitcast i8 addrspace(1)* %v167.170 to i64 addrspace(1)*
  %v167.172 = load i64, i64 addrspace(1)* %v167.171, align 8
  %v167 = bitcast i64 %v167.172 to i64
  %v168 = mul i64 %row, 256
  %v169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v168
  %v170 = getelementptr i8, i8 addrspace(1)* %v169, i64 118784
  %v171 = bitcast i8 addrspace(1)* %v170 to <32 x i64> addrspace(1)*
  %v172 = load <32 x i64>, <32 x i64> addrspace(1)* %v171, align 8
  %v173 = add i32 %round53, 1
  %v174 = icmp ult i32 %round53, %v44
  br i1 %v174, label %head50, label %exit52
exit52:
  %v175 = phi <32 x double> [%carried54, %head50], [%carried54, %latch51]
  %v176 = phi <32 x i64> [%v123, %head50], [%v172, %latch51]
  %v187.188 = mul i64 %row, 8
  %v187.189 = getelementptr i8, i8 addrspace(1)* %in, i64 %v187.188
  %v187.190 = getelementptr i8, i8 addrspace(1)* %v187.189, i64 225280
  %v187.191 = bitcast i8 addrspace(1)* %v187.190 to double addrspace(1)*
  %v187.192 = load double, double addrspace(1)* %v187.191, align 8
  %v187 = bitcast double %v187.192 to double
  %v188.189 = mul i64 %row, 8
  %v188.190 = getelementptr i8, i8 addrspace(1)* %in, i64 %v188.189
  %v188.191 = getelementptr i8, i8 addrspace(1)* %v188.190, i64 98304
  %v188.192 = bitcast i8 addrspace(1)* %v188.191 to i64 addrspace(1)*
  %v188.193 = load i64, i64 addrspace(1)* %v188.192, align 8
  %v188 = bitcast i64 %v188.193 to i64
  %v189.190 = mul i64 %row, 256
  %v189.191 = getelementptr i8, i8 addrspace(1)* %in, i64 %v189.190
  %v189.192 = getelementptr i8, i8 addrspace(1)* %v189.191, i64 200704
  %v189.193 = bitcast i8 addrspace(1)* %v189.192 to <32 x double> addrspace(1)*
  %v189.194 = load <32 x double>, <32 x double> addrspace(1)* %v189.193, align 8
  %v189 = bitcast <32 x double> %v189.194 to <32 x double>
  %v195.196 = mul i64 %row, 8
  %v195.197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v195.196
  %v195.198 = getelementptr i8, i8 addrspace(1)* %v195.197, i64 204800
  %v195.199 = bitcast i8 addrspace(1)* %v195.198 to double addrspace(1)*
  %v195.200 = load double, double addrspace(1)* %v195.199, align 8
  %v195 = bitcast double %v195.200 to double
  %v196.197 = mul i64 %row, 256
  %v196.198 = getelementptr i8, i8 addrspace(1)* %in, i64 %v196.197
  %v196.199 = getelementptr i8, i8 addrspace(1)* %v196.198, i64 110592
  %v196.200 = bitcast i8 addrspace(1)* %v196.199 to <32 x i64> addrspace(1)*
  %v196.201 = load <32 x i64>, <32 x i64> addrspace(1)* %v196.200, align 8
  %v196 = bitcast <32 x i64> %v196.201 to <32 x i64>
  %v218.219 = mul i64 %row, 8
  %v218.220 = getelementptr i8, i8 addrspace(1)* %in, i64 %v218.219
  %v218.221 = getelementptr i8, i8 addrspace(1)* %v218.220, i64 212992
  %v218.222 = bitcast i8 addrspace(1)* %v218.221 to double addrspace(1)*
  %v218.223 = load double, double addrspace(1)* %v218.222, align 8
  %v218 = bitcast double %v218.223 to double
  %v225.226 = mul i64 %row, 256
  %v225.227 = getelementptr i8, i8 addrspace(1)* %in, i64 %v225.226
  %v225.228 = getelementptr i8, i8 addrspace(1)* %v225.227, i64 221184
  %v225.229 = bitcast i8 addrspace(1)* %v225.228 to <32 x double> addrspace(1)*
  %v225.230 = load <32 x double>, <32 x double> addrspace(1)* %v225.229, align 8
  %v225 = bitcast <32 x double> %v225.230 to <32 x double>
  %v373.375 = mul i64 %row, 256
  %v373.376 = getelementptr i8, i8 addrspace(1)* %in, i64 %v373.375
  %v373.377 = getelementptr i8, i8 addrspace(1)* %v373.376, i64 225280
  %v373.378 = bitcast i8 addrspace(1)* %v373.377 to <32 x double> addrspace(1)*
  %v373.379 = load <32 x double>, <32 x double> addrspace(1)* %v373.378, align 8
  %v373 = bitcast <32 x double> %v373.379 to <32 x double>
  %v374.375 = mul i64 %row, 8
  %v374.376 = getelementptr i8, i8 addrspace(1)* %in, i64 %v374.375
  %v374.377 = getelementptr i8, i8 addrspace(1)* %v374.376, i64 196608
  %v374.378 = bitcast i8 addrspace(1)* %v374.377 to double addrspace(1)*
  %v374.379 = load double, double addrspace(1)* %v374.378, align 8
  %v374 = bitcast double %v374.379 to double
  %v399.400 = mul i64 %row, 2
  %v399.401 = getelementptr i8, i8 addrspace(1)* %in, i64 %v399.400
  %v399.402 = getelementptr i8, i8 addrspace(1)* %v399.401, i64 53248
  %v399.403 = bitcast i8 addrspace(1)* %v399.402 to i16 addrspace(1)*
  %v399.404 = load i16, i16 addrspace(1)* %v399.403, align 2
  %v399 = bitcast i16 %v399.404 to i16
  %v401.402 = mul i64 %row, 2
  %v401.403 = getelementptr i8, i8 addrspace(1)* %in, i64 %v401.402
  %v401.404 = getelementptr i8, i8 addrspace(1)* %v401.403, i64 57344
  %v401.405 = bitcast i8 addrspace(1)* %v401.404 to i16 addrspace(1)*
  %v401.406 = load i16, i16 addrspace(1)* %v401.405, align 2
  %v401 = bitcast i16 %v401.406 to i16
  %v429.431 = mul i64 %row, 256
  %v429.432 = getelementptr i8, i8 addrspace(1)* %in, i64 %v429.431
  %v429.433 = getelementptr i8, i8 addrspace(1)* %v429.432, i64 225280
  %v429.434 = bitcast i8 addrspace(1)* %v429.433 to <32 x double> addrspace(1)*
  %v429.435 = load <32 x double>, <32 x double> addrspace(1)* %v429.434, align 8
  %v429 = bitcast <32 x double> %v429.435 to <32 x double>
  %v430.431 = mul i64 %row, 64
  %v430.432 = getelementptr i8, i8 addrspace(1)* %in, i64 %v430.431
  %v430.433 = getelementptr i8, i8 addrspace(1)* %v430.432, i64 32768
  %v430.434 = bitcast i8 addrspace(1)* %v430.433 to <32 x i16> addrspace(1)*
  %v430.435 = load <32 x i16>, <32 x i16> addrspace(1)* %v430.434, align 2
  %v430 = bitcast <32 x i16> %v430.435 to <32 x i16>
  %v463.469 = mul i64 %row, 64
  %v463.470 = getelementptr i8, i8 addrspace(1)* %in, i64 %v463.469
  %v463.471 = getelementptr i8, i8 addrspace(1)* %v463.470, i64 49152
  %v463.472 = bitcast i8 addrspace(1)* %v463.471 to <32 x i16> addrspace(1)*
  %v463.473 = load <32 x i16>, <32 x i16> addrspace(1)* %v463.472, align 2
  %v463 = bitcast <32 x i16> %v463.473 to <32 x i16>
  %v464.469 = mul i64 %row, 256
  %v464.470 = getelementptr i8, i8 addrspace(1)* %in, i64 %v464.469
  %v464.471 = getelementptr i8, i8 addrspace(1)* %v464.470, i64 217088
  %v464.472 = bitcast i8 addrspace(1)* %v464.471 to <32 x double> addrspace(1)*
  %v464.473 = load <32 x double>, <32 x double> addrspace(1)* %v464.472, align 8
  %v464 = bitcast <32 x double> %v464.473 to <32 x double>
  %v465.469 = mul i64 %row, 256
  %v465.470 = getelementptr i8, i8 addrspace(1)* %in, i64 %v465.469
  %v465.471 = getelementptr i8, i8 addrspace(1)* %v465.470, i64 221184
  %v465.472 = bitcast i8 addrspace(1)* %v465.471 to <32 x double> addrspace(1)*
  %v465.473 = load <32 x double>, <32 x double> addrspace(1)* %v465.472, align 8
  %v465 = bitcast <32 x double> %v465.473 to <32 x double>
  %v467.469 = mul i64 %row, 256
  %v467.470 = getelementptr i8, i8 addrspace(1)* %in, i64 %v467.469
  %v467.471 = getelementptr i8, i8 addrspace(1)* %v467.470, i64 126976
  %v467.472 = bitcast i8 addrspace(1)* %v467.471 to <32 x i64> addrspace(1)*
  %v467.473 = load <32 x i64>, <32 x i64> addrspace(1)* %v467.472, align 8
  %v467 = bitcast <32 x i64> %v467.473 to <32 x i64>
  %v469.470 = mul i64 %row, 8
  %v469.471 = getelementptr i8, i8 addrspace(1)* %in, i64 %v469.470
  %v469.472 = getelementptr i8, i8 addrspace(1)* %v469.471, i64 126976
  %v469.473 = bitcast i8 addrspace(1)* %v469.472 to i64 addrspace(1)*
  %v469.474 = load i64, i64 addrspace(1)* %v469.473, align 8
  %v469 = bitcast i64 %v469.474 to i64
  %v470 = mul i64 %last.round, -1
  %v476.477 = mul i64 %row, 8
  %v476.478 = getelementptr i8, i8 addrspace(1)* %in, i64 %v476.477
  %v476.479 = getelementptr i8, i8 addrspace(1)* %v476.478, i64 200704
  %v476.480 = bitcast i8 addrspace(1)* %v476.479 to double addrspace(1)*
  %v476.481 = load double, double addrspace(1)* %v476.480, align 8
  %v476 = bitcast double %v476.481 to double
  %v477 = mul i64 %row, 8
  %v478 = getelementptr i8, i8 addrspace(1)* %in, i64 %v477
  %v479 = getelementptr i8, i8 addrspace(1)* %v478, i64 208984
  %v480 = bitcast i8 addrspace(1)* %v479 to double addrspace(1)*
  %v481 = load double, double addrspace(1)* %v480, align 8
  %v482 = mul i64 %row, 8
  %v483 = getelementptr i8, i8 addrspace(1)* %in, i64 %v482
  %v484 = getelementptr i8, i8 addrspace(1)* %v483, i64 120160
  %v485 = bitcast i8 addrspace(1)* %v484 to i64 addrspace(1)*
  %v486 = load i64, i64 addrspace(1)* %v485, align 8
  %v487 = mul i64 %row, 8
  %v488 = getelementptr i8, i8 addrspace(1)* %in, i64 %v487
  %v489 = getelementptr i8, i8 addrspace(1)* %v488, i64 197872
  %v490 = bitcast i8 addrspace(1)* %v489 to double addrspace(1)*
  %v491 = load double, double addrspace(1)* %v490, align 8
  br label %head492
head492:
  %round495 = phi i16 [0, %exit52], [%v525, %head492]
  %carried496 = phi double [%v481, %exit52], [%carried498, %head492]
  %carried497 = phi i64 [%v486, %exit52], [%v470, %head492]
  %carried498 = phi double [%v491, %exit52], [%v374, %head492]
  %v504.505 = mul i64 %row, 8
  %v504.506 = getelementptr i8, i8 addrspace(1)* %in, i64 %v504.505
  %v504.507 = getelementptr i8, i8 addrspace(1)* %v504.506, i64 110592
  %v504.508 = bitcast i8 addrspace(1)* %v504.507 to i64 addrspace(1)*
  %v504.509 = load i64, i64 addrspace(1)* %v504.508, align 8
  %v504 = bitcast i64 %v504.509 to i64
  %v511.512 = mul i64 %row, 256
  %v511.513 = getelementptr i8, i8 addrspace(1)* %in, i64 %v511.512
  %v511.514 = getelementptr i8, i8 addrspace(1)* %v511.513, i64 212992
  %v511.515 = bitcast i8 addrspace(1)* %v511.514 to <32 x double> addrspace(1)*
  %v511.516 = load <32 x double>, <32 x double> addrspace(1)* %v511.515, align 8
  %v511 = bitcast <32 x double> %v511.516 to <32 x double>
  %v525 = add i16 %round495, 1
  %v526 = icmp ult i16 %round495, 1
  br i1 %v526, label %head492, label %exit494
exit494:
  %v527 = phi double [%carried498, %head492]
  %v528 = phi i64 [%v470, %head492]
  %v529 = phi double [%v374, %head492]
  %v551.552 = mul i64 %row, 256
  %v551.553 = getelementptr i8, i8 addrspace(1)* %in, i64 %v551.552
  %v551.554 = getelementptr i8, i8 addrspace(1)* %v551.553, i64 225280
  %v551.555 = bitcast i8 addrspace(1)* %v551.554 to <32 x double> addrspace(1)*
  %v551.556 = load <32 x double>, <32 x double> addrspace(1)* %v551.555, align 8
  %v551 = bitcast <32 x double> %v551.556 to <32 x double>
  %v557.558 = mul i64 %row, 8
  %v557.559 = getelementptr i8, i8 addrspace(1)* %in, i64 %v557.558
  %v557.560 = getelementptr i8, i8 addrspace(1)* %v557.559, i64 196608
  %v557.561 = bitcast i8 addrspace(1)* %v557.560 to double addrspace(1)*
  %v557.562 = load double, double addrspace(1)* %v557.561, align 8
  %v557 = bitcast double %v557.562 to double
  %v563.564 = mul i64 %row, 32
  %v563.565 = getelementptr i8, i8 addrspace(1)* %in, i64 %v563.564
  %v563.566 = getelementptr i8, i8 addrspace(1)* %v563.565, i64 36864
  %v563.567 = bitcast i8 addrspace(1)* %v563.566 to <16 x i16> addrspace(1)*
  %v563.568 = load <16 x i16>, <16 x i16> addrspace(1)* %v563.567, align 2
  %v563 = bitcast <16 x i16> %v563.568 to <16 x i16>
  %v564.565 = mul i64 %row, 256
  %v564.566 = getelementptr i8, i8 addrspace(1)* %in, i64 %v564.565
  %v564.567 = getelementptr i8, i8 addrspace(1)* %v564.566, i64 204800
  %v564.568 = bitcast i8 addrspace(1)* %v564.567 to <32 x double> addrspace(1)*
  %v564.569 = load <32 x double>, <32 x double> addrspace(1)* %v564.568, align 8
  %v564 = bitcast <32 x double> %v564.569 to <32 x double>
  %v649.653 = mul i64 %row, 256
  %v649.654 = getelementptr i8, i8 addrspace(1)* %in, i64 %v649.653
  %v649.655 = getelementptr i8, i8 addrspace(1)* %v649.654, i64 208896
  %v649.656 = bitcast i8 addrspace(1)* %v649.655 to <32 x double> addrspace(1)*
  %v649.657 = load <32 x double>, <32 x double> addrspace(1)* %v649.656, align 8
  %v649 = bitcast <32 x double> %v649.657 to <32 x double>
  %v651.653 = mul i64 %row, 64
  %v651.654 = getelementptr i8, i8 addrspace(1)* %in, i64 %v651.653
  %v651.655 = getelementptr i8, i8 addrspace(1)* %v651.654, i64 49152
  %v651.656 = bitcast i8 addrspace(1)* %v651.655 to <32 x i16> addrspace(1)*
  %v651.657 = load <32 x i16>, <32 x i16> addrspace(1)* %v651.656, align 2
  %v651 = bitcast <32 x i16> %v651.657 to <32 x i16>
  %v653.654 = mul i64 %row, 64
  %v653.655 = getelementptr i8, i8 addrspace(1)* %in, i64 %v653.654
  %v653.656 = getelementptr i8, i8 addrspace(1)* %v653.655, i64 49152
  %v653.657 = bitcast i8 addrspace(1)* %v653.656 to <32 x i16> addrspace(1)*
  %v653.658 = load <32 x i16>, <32 x i16> addrspace(1)* %v653.657, align 2
  %v653 = bitcast <32 x i16> %v653.658 to <32 x i16>
  %v654.655 = mul i64 %row, 1
  %v654.656 = getelementptr i8, i8 addrspace(1)* %in, i64 %v654.655
  %v654.657 = getelementptr i8, i8 addrspace(1)* %v654.656, i64 20480
  %v654.658 = bitcast i8 addrspace(1)* %v654.657 to i8 addrspace(1)*
  %v654.659 = load i8, i8 addrspace(1)* %v654.658, align 1
  %v654.660 = icmp sgt i8 %v654.659, 2
  %v654 = bitcast i1 %v654.660 to i1
  %v655.656 = mul i64 %row, 2
  %v655.657 = getelementptr i8, i8 addrspace(1)* %in, i64 %v655.656
  %v655.658 = getelementptr i8, i8 addrspace(1)* %v655.657, i64 57344
  %v655.659 = bitcast i8 addrspace(1)* %v655.658 to i16 addrspace(1)*
  %v655.660 = load i16, i16 addrspace(1)* %v655.659, align 2
  %v655 = bitcast i16 %v655.660 to i16
  %v684 = mul i64 %row, 8
  %v685 = getelementptr i8, i8 addrspace(1)* %out, i64 %v684
  %v686 = getelementptr i8, i8 addrspace(1)* %v685, i64 12288
  %v687 = bitcast i8 addrspace(1)* %v686 to i64 addrspace(1)*
  store i64 %v528, i64 addrspace(1)* %v687, align 8
  %v709 = add nuw nsw i64 %last.round, 1
  %v710 = icmp ule i64 %v709, %v18
  br i1 %v710, label %last, label %end
end:
  ret void
}

;? ; rows: 16
;? ; result: 1 double a cell
;? ; result: 16 i16 a cell
;? ; result: 32 i64 a masked write of %v61
;? ; result: 1 i64 %v627
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <32 x i64>] undef
;? declare <32 x double> @llvm.fabs.v32f64(<32 x double>)
;? declare <32 x double> @llvm.trunc.v32f64(<32 x double>)
;? declare <32 x i16> @llvm.abs.v32i16(<32 x i16>, i1)
;? declare <32 x i16> @llvm.masked.gather.v32i16.v32p1i16(<32 x i16 addrspace(1)*>, i32, <32 x i1>, <32 x i16>)
;? declare <32 x i64> @llvm.bitreverse.v32i64(<32 x i64>)
;? declare double @llvm.fabs.f64(double)
;? declare double @llvm.vector.reduce.fadd.v32f64(double, <32 x double>)
;? declare i1 @llvm.vector.reduce.or.v32i1(<32 x i1>)
;? declare i16 @llvm.ctpop.i16(i16)
;? declare i16 @llvm.vector.reduce.add.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.smin.v32i16(<32 x i16>)
;? declare i16 @llvm.vector.reduce.umin.v32i16(<32 x i16>)
;? declare i64 @llvm.vector.reduce.and.v32i64(<32 x i64>)
;? declare void @llvm.masked.scatter.v32f64.v32p1f64(<32 x double>, <32 x double addrspace(1)*>, i32, <32 x i1>)
;? declare void @llvm.masked.scatter.v32i64.v32p1i64(<32 x i64>, <32 x i64 addrspace(1)*>, i32, <32 x i1>)
;? declare void @llvm.masked.store.v32f64.p1v32f64(<32 x double>, <32 x double> addrspace(1)*, i32, <32 x i1>)
;? declare void @llvm.masked.store.v32i64.p1v32i64(<32 x i64>, <32 x i64> addrspace(1)*, i32, <32 x i1>)
;? declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
;? declare {<32 x i16>,<32 x i1>} @llvm.sadd.with.overflow.v32i16(<32 x i16>, <32 x i16>)
;? define internal {<32 x double>, <32 x i16>} @helper469(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i16 %given470, <32 x double> %given471)  {
;? entry:
;?   %v483.484 = mul i64 %row, 256
;?   %v483.485 = getelementptr i8, i8 addrspace(1)* %in, i64 %v483.484
;?   %v483.486 = getelementptr i8, i8 addrspace(1)* %v483.485, i64 196608
;?   %v483.487 = bitcast i8 addrspace(1)* %v483.486 to <32 x double> addrspace(1)*
;?   %v483.488 = load <32 x double>, <32 x double> addrspace(1)* %v483.487, align 8
;?   %v483 = bitcast <32 x double> %v483.488 to <32 x double>
;?   %v484.495 = mul i64 %row, 256
;?   %v484.496 = getelementptr i8, i8 addrspace(1)* %in, i64 %v484.495
;?   %v484.497 = getelementptr i8, i8 addrspace(1)* %v484.496, i64 200704
;?   %v484.498 = bitcast i8 addrspace(1)* %v484.497 to <32 x double> addrspace(1)*
;?   %v484.499 = load <32 x double>, <32 x double> addrspace(1)* %v484.498, align 8
;?   %v484 = bitcast <32 x double> %v484.499 to <32 x double>
;?   %v495.506 = mul i64 %row, 256
;?   %v495.507 = getelementptr i8, i8 addrspace(1)* %in, i64 %v495.506
;?   %v495.508 = getelementptr i8, i8 addrspace(1)* %v495.507, i64 204800
;?   %v495.509 = bitcast i8 addrspace(1)* %v495.508 to <32 x double> addrspace(1)*
;?   %v495.510 = load <32 x double>, <32 x double> addrspace(1)* %v495.509, align 8
;?   %v495 = bitcast <32 x double> %v495.510 to <32 x double>
;?   %v512.513 = mul i64 %row, 256
;?   %v512.514 = getelementptr i8, i8 addrspace(1)* %in, i64 %v512.513
;?   %v512.515 = getelementptr i8, i8 addrspace(1)* %v512.514, i64 208896
;?   %v512.516 = bitcast i8 addrspace(1)* %v512.515 to <32 x double> addrspace(1)*
;?   %v512.517 = load <32 x double>, <32 x double> addrspace(1)* %v512.516, align 8
;?   %v512 = bitcast <32 x double> %v512.517 to <32 x double>
;?   %v513 = insertvalue {<32 x double>, <32 x i16>} undef, <32 x double> %v512, 0
;?   %v514 = insertvalue {<32 x double>, <32 x i16>} %v513, <32 x i16> <i16 -32768, i16 256, i16 -256, i16 3, i16 -5, i16 255, i16 -2, i16 32767, i16 -32767, i16 256, i16 31765, i16 1, i16 9, i16 3, i16 -1, i16 -32767, i16 32767, i16 32767, i16 -20355, i16 2, i16 31765, i16 9, i16 2, i16 -20355, i16 -256, i16 -20355, i16 -5, i16 255, i16 1, i16 9, i16 2, i16 -32767>, 1
;?   ret {<32 x double>, <32 x i16>} %v514
;? }
;? define internal {<32 x double>} @helper692(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i16>, double}* byval({<32 x i16>, double}) %given) noinline {
;? entry:
;?   %v693 = load {<32 x i16>, double}, {<32 x i16>, double}* %given
;?   store {<32 x i16>, double} zeroinitializer, {<32 x i16>, double}* %given
;?   %v694 = extractvalue {<32 x i16>, double} %v693, 0
;?   %v695 = extractvalue {<32 x i16>, double} %v693, 1
;?   %v716.717 = mul i64 %row, 64
;?   %v716.718 = getelementptr i8, i8 addrspace(1)* %in, i64 %v716.717
;?   %v716.719 = getelementptr i8, i8 addrspace(1)* %v716.718, i64 49152
;?   %v716.720 = bitcast i8 addrspace(1)* %v716.719 to <32 x i16> addrspace(1)*
;?   %v716.721 = load <32 x i16>, <32 x i16> addrspace(1)* %v716.720, align 2
;?   %v716 = bitcast <32 x i16> %v716.721 to <32 x i16>
;?   %v723.724 = mul i64 %row, 32
;?   %v723.725 = getelementptr i8, i8 addrspace(1)* %in, i64 %v723.724
;?   %v723.726 = getelementptr i8, i8 addrspace(1)* %v723.725, i64 20480
;?   %v723.727 = bitcast i8 addrspace(1)* %v723.726 to <32 x i8> addrspace(1)*
;?   %v723.728 = load <32 x i8>, <32 x i8> addrspace(1)* %v723.727, align 1
;?   %v723.729 = icmp sgt <32 x i8> %v723.728, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v723 = bitcast <32 x i1> %v723.729 to <32 x i1>
;?   %v764.765 = mul i64 %row, 64
;?   %v764.766 = getelementptr i8, i8 addrspace(1)* %in, i64 %v764.765
;?   %v764.767 = getelementptr i8, i8 addrspace(1)* %v764.766, i64 57344
;?   %v764.768 = bitcast i8 addrspace(1)* %v764.767 to <32 x i16> addrspace(1)*
;?   %v764.769 = load <32 x i16>, <32 x i16> addrspace(1)* %v764.768, align 2
;?   %v764 = bitcast <32 x i16> %v764.769 to <32 x i16>
;?   %v765.766 = mul i64 %row, 64
;?   %v765.767 = getelementptr i8, i8 addrspace(1)* %in, i64 %v765.766
;?   %v765.768 = getelementptr i8, i8 addrspace(1)* %v765.767, i64 45056
;?   %v765.769 = bitcast i8 addrspace(1)* %v765.768 to <32 x i16> addrspace(1)*
;?   %v765.770 = load <32 x i16>, <32 x i16> addrspace(1)* %v765.769, align 2
;?   %v765 = bitcast <32 x i16> %v765.770 to <32 x i16>
;?   %v766 = mul i64 %row, 256
;?   %v767 = getelementptr i8, i8 addrspace(1)* %in, i64 %v766
;?   %v768 = getelementptr i8, i8 addrspace(1)* %v767, i64 217088
;?   %v769 = bitcast i8 addrspace(1)* %v768 to <32 x double> addrspace(1)*
;?   %v770 = load <32 x double>, <32 x double> addrspace(1)* %v769, align 8
;?   %v771 = insertvalue {<32 x double>} undef, <32 x double> %v770, 0
;?   ret {<32 x double>} %v771
;? }
;? define internal {<32 x i16>, <32 x double>, <32 x double>} @helper518(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i64>, <32 x i16>}* byval({<32 x i64>, <32 x i16>}) %given)  {
;? entry:
;?   %v519 = load {<32 x i64>, <32 x i16>}, {<32 x i64>, <32 x i16>}* %given
;?   store {<32 x i64>, <32 x i16>} zeroinitializer, {<32 x i64>, <32 x i16>}* %given
;?   %v520 = extractvalue {<32 x i64>, <32 x i16>} %v519, 0
;?   %v521 = extractvalue {<32 x i64>, <32 x i16>} %v519, 1
;?   %v536.537 = mul i64 %row, 64
;?   %v536.538 = getelementptr i8, i8 addrspace(1)* %in, i64 %v536.537
;?   %v536.539 = getelementptr i8, i8 addrspace(1)* %v536.538, i64 53248
;?   %v536.540 = bitcast i8 addrspace(1)* %v536.539 to <32 x i16> addrspace(1)*
;?   %v536.541 = load <32 x i16>, <32 x i16> addrspace(1)* %v536.540, align 2
;?   %v536 = bitcast <32 x i16> %v536.541 to <32 x i16>
;?   %v537.538 = mul i64 %row, 8
;?   %v537.539 = getelementptr i8, i8 addrspace(1)* %in, i64 %v537.538
;?   %v537.540 = getelementptr i8, i8 addrspace(1)* %v537.539, i64 122880
;?   %v537.541 = bitcast i8 addrspace(1)* %v537.540 to i64 addrspace(1)*
;?   %v537.542 = load i64, i64 addrspace(1)* %v537.541, align 8
;?   %v537 = bitcast i64 %v537.542 to i64
;?   %v538 = mul i64 %row, 256
;?   %v539 = getelementptr i8, i8 addrspace(1)* %in, i64 %v538
;?   %v540 = getelementptr i8, i8 addrspace(1)* %v539, i64 221184
;?   %v541 = bitcast i8 addrspace(1)* %v540 to <32 x double> addrspace(1)*
;?   %v542 = load <32 x double>, <32 x double> addrspace(1)* %v541, align 8
;?   %v543 = insertvalue {<32 x i16>, <32 x double>, <32 x double>} undef, <32 x i16> %v521, 0
;?   %v544 = insertvalue {<32 x i16>, <32 x double>, <32 x double>} %v543, <32 x double> %v542, 1
;?   %v545 = insertvalue {<32 x i16>, <32 x double>, <32 x double>} %v544, <32 x double> <double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A>, 2
;?   ret {<32 x i16>, <32 x double>, <32 x double>} %v545
;? }
;? define internal {<32 x i64>, <32 x i64>, <32 x i64>} @helper86(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i16, <32 x i64>}* byval({i16, <32 x i64>}) %given) noinline {
;? entry:
;?   %v87 = load {i16, <32 x i64>}, {i16, <32 x i64>}* %given
;?   store {i16, <32 x i64>} zeroinitializer, {i16, <32 x i64>}* %given
;?   %v88 = extractvalue {i16, <32 x i64>} %v87, 0
;?   %v89 = extractvalue {i16, <32 x i64>} %v87, 1
;?   %v95.96 = mul i64 %row, 256
;?   %v95.97 = getelementptr i8, i8 addrspace(1)* %in, i64 %v95.96
;?   %v95.98 = getelementptr i8, i8 addrspace(1)* %v95.97, i64 122880
;?   %v95.99 = bitcast i8 addrspace(1)* %v95.98 to <32 x i64> addrspace(1)*
;?   %v95.100 = load <32 x i64>, <32 x i64> addrspace(1)* %v95.99, align 8
;?   %v95 = bitcast <32 x i64> %v95.100 to <32 x i64>
;?   %v112.113 = mul i64 %row, 256
;?   %v112.114 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112.113
;?   %v112.115 = getelementptr i8, i8 addrspace(1)* %v112.114, i64 98304
;?   %v112.116 = bitcast i8 addrspace(1)* %v112.115 to <32 x i64> addrspace(1)*
;?   %v112.117 = load <32 x i64>, <32 x i64> addrspace(1)* %v112.116, align 8
;?   %v112 = bitcast <32 x i64> %v112.117 to <32 x i64>
;?   %v113.114 = mul i64 %row, 256
;?   %v113.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v113.114
;?   %v113.116 = getelementptr i8, i8 addrspace(1)* %v113.115, i64 102400
;?   %v113.117 = bitcast i8 addrspace(1)* %v113.116 to <32 x i64> addrspace(1)*
;?   %v113.118 = load <32 x i64>, <32 x i64> addrspace(1)* %v113.117, align 8
;?   %v113 = bitcast <32 x i64> %v113.118 to <32 x i64>
;?   %v114 = insertvalue {<32 x i64>, <32 x i64>, <32 x i64>} undef, <32 x i64> %v113, 0
;?   %v115 = insertvalue {<32 x i64>, <32 x i64>, <32 x i64>} %v114, <32 x i64> %v95, 1
;?   %v116 = insertvalue {<32 x i64>, <32 x i64>, <32 x i64>} %v115, <32 x i64> %v113, 2
;?   ret {<32 x i64>, <32 x i64>, <32 x i64>} %v116
;? }
;? define internal {double} @helper228(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, double %given229) noinline {
;? entry:
;?   %v246.247 = mul i64 %row, 32
;?   %v246.248 = getelementptr i8, i8 addrspace(1)* %in, i64 %v246.247
;?   %v246.249 = getelementptr i8, i8 addrspace(1)* %v246.248, i64 53248
;?   %v246.250 = bitcast i8 addrspace(1)* %v246.249 to <16 x i16> addrspace(1)*
;?   %v246.251 = load <16 x i16>, <16 x i16> addrspace(1)* %v246.250, align 2
;?   %v246 = bitcast <16 x i16> %v246.251 to <16 x i16>
;?   %v247 = insertvalue {double} undef, double %given229, 0
;?   ret {double} %v247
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
;?   %v1 = mul i64 %row, 8
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to double addrspace(1)*
;?   %v5 = mul i64 %row, 32
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
;?   %v10 = getelementptr [16 x <32 x i64>], [16 x <32 x i64>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 256
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 98304
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <32 x i64> addrspace(1)*
;?   %v15 = load <32 x i64>, <32 x i64> addrspace(1)* %v14, align 8
;?   store <32 x i64> %v15, <32 x i64> addrspace(3)* %v10, align 8
;?   %v16 = zext i16 0 to i64
;?   %v17 = urem i64 %v16, 3
;?   %v18 = add i64 %v17, 4
;?   br label %last
;? last:
;?   %last.round = phi i64 [4, %entry], [%v840, %exit593]
;?   %v24.25 = mul i64 %row, 256
;?   %v24.26 = getelementptr i8, i8 addrspace(1)* %in, i64 %v24.25
;?   %v24.27 = getelementptr i8, i8 addrspace(1)* %v24.26, i64 98304
;?   %v24.28 = bitcast i8 addrspace(1)* %v24.27 to <32 x i64> addrspace(1)*
;?   %v24.29 = load <32 x i64>, <32 x i64> addrspace(1)* %v24.28, align 8
;?   %v24 = bitcast <32 x i64> %v24.29 to <32 x i64>
;?   %v36.37 = mul i64 %row, 256
;?   %v36.38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v36.37
;?   %v36.39 = getelementptr i8, i8 addrspace(1)* %v36.38, i64 102400
;?   %v36.40 = bitcast i8 addrspace(1)* %v36.39 to <32 x i64> addrspace(1)*
;?   %v36.41 = load <32 x i64>, <32 x i64> addrspace(1)* %v36.40, align 8
;?   %v36 = bitcast <32 x i64> %v36.41 to <32 x i64>
;?   %v37 = mul i64 %row, 2
;?   %v38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37
;?   %v39 = getelementptr i8, i8 addrspace(1)* %v38, i64 37346
;?   %v40 = bitcast i8 addrspace(1)* %v39 to i16 addrspace(1)*
;?   %v41 = load i16, i16 addrspace(1)* %v40, align 2
;?   %v42 = zext i16 %v41 to i32
;?   %v43 = urem i32 %v42, 5
;?   %v44 = sub i32 4, %v43
;?   %v45 = mul i64 %row, 256
;?   %v46 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45
;?   %v47 = getelementptr i8, i8 addrspace(1)* %v46, i64 208896
;?   %v48 = bitcast i8 addrspace(1)* %v47 to <32 x double> addrspace(1)*
;?   %v49 = load <32 x double>, <32 x double> addrspace(1)* %v48, align 8
;?   br label %head50
;? head50:
;?   %round53 = phi i32 [0, %last], [%v173, %latch51]
;?   %carried54 = phi <32 x double> [%v49, %last], [%carried54, %latch51]
;?   %carried55 = phi <32 x i64> [%v36, %last], [%v172, %latch51]
;?   %v56.57 = mul i64 %row, 256
;?   %v56.58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56.57
;?   %v56.59 = getelementptr i8, i8 addrspace(1)* %v56.58, i64 110592
;?   %v56.60 = bitcast i8 addrspace(1)* %v56.59 to <32 x i64> addrspace(1)*
;?   %v56.61 = load <32 x i64>, <32 x i64> addrspace(1)* %v56.60, align 8
;?   %v56 = bitcast <32 x i64> %v56.61 to <32 x i64>
;?   %v57 = mul i64 %row, 256
;?   %v58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57
;?   %v59 = getelementptr i8, i8 addrspace(1)* %v58, i64 126976
;?   %v60 = bitcast i8 addrspace(1)* %v59 to <32 x i64> addrspace(1)*
;?   %v61 = load <32 x i64>, <32 x i64> addrspace(1)* %v60, align 8
;?   %v62 = mul i64 %row, 32
;?   %v63 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62
;?   %v64 = getelementptr i8, i8 addrspace(1)* %v63, i64 16384
;?   %v65 = bitcast i8 addrspace(1)* %v64 to <32 x i8> addrspace(1)*
;?   %v66 = load <32 x i8>, <32 x i8> addrspace(1)* %v65, align 1
;?   %v67 = icmp sgt <32 x i8> %v66, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v68 = mul i64 %row, 256
;?   %v69 = getelementptr i8, i8 addrspace(1)* %out, i64 %v68
;?   %v70 = getelementptr i8, i8 addrspace(1)* %v69, i64 8192
;?   %v71 = bitcast i8 addrspace(1)* %v70 to <32 x i64> addrspace(1)*
;?   %v72 = mul i64 %row, 64
;?   %v73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72
;?   %v74 = getelementptr i8, i8 addrspace(1)* %v73, i64 40960
;?   %v75 = bitcast i8 addrspace(1)* %v74 to <32 x i16> addrspace(1)*
;?   %v76 = load <32 x i16>, <32 x i16> addrspace(1)* %v75, align 2
;?   %v77 = zext <32 x i16> %v76 to <32 x i32>
;?   %v78 = and <32 x i32> %v77, <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>
;?   %v79 = bitcast <32 x i64> addrspace(1)* %v71 to i64 addrspace(1)*
;?   %v80 = getelementptr i64, i64 addrspace(1)* %v79, <32 x i32> %v78
;?   call void @llvm.masked.scatter.v32i64.v32p1i64(<32 x i64> %v61, <32 x i64 addrspace(1)*> %v80, i32 8, <32 x i1> %v67)
;?   %v121.127 = mul i64 %row, 256
;?   %v121.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v121.127
;?   %v121.129 = getelementptr i8, i8 addrspace(1)* %v121.128, i64 118784
;?   %v121.130 = bitcast i8 addrspace(1)* %v121.129 to <32 x i64> addrspace(1)*
;?   %v121.131 = load <32 x i64>, <32 x i64> addrspace(1)* %v121.130, align 8
;?   %v121 = bitcast <32 x i64> %v121.131 to <32 x i64>
;?   %v122.127 = mul i64 %row, 256
;?   %v122.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v122.127
;?   %v122.129 = getelementptr i8, i8 addrspace(1)* %v122.128, i64 122880
;?   %v122.130 = bitcast i8 addrspace(1)* %v122.129 to <32 x i64> addrspace(1)*
;?   %v122.131 = load <32 x i64>, <32 x i64> addrspace(1)* %v122.130, align 8
;?   %v122 = bitcast <32 x i64> %v122.131 to <32 x i64>
;?   %v123.127 = mul i64 %row, 256
;?   %v123.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v123.127
;?   %v123.129 = getelementptr i8, i8 addrspace(1)* %v123.128, i64 126976
;?   %v123.130 = bitcast i8 addrspace(1)* %v123.129 to <32 x i64> addrspace(1)*
;?   %v123.131 = load <32 x i64>, <32 x i64> addrspace(1)* %v123.130, align 8
;?   %v123 = bitcast <32 x i64> %v123.131 to <32 x i64>
;?   %v125.127 = mul i64 %row, 2
;?   %v125.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v125.127
;?   %v125.129 = getelementptr i8, i8 addrspace(1)* %v125.128, i64 32768
;?   %v125.130 = bitcast i8 addrspace(1)* %v125.129 to i16 addrspace(1)*
;?   %v125.131 = load i16, i16 addrspace(1)* %v125.130, align 2
;?   %v125 = bitcast i16 %v125.131 to i16
;?   %v151.152 = mul i64 %row, 64
;?   %v151.153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v151.152
;?   %v151.154 = getelementptr i8, i8 addrspace(1)* %v151.153, i64 40960
;?   %v151.155 = bitcast i8 addrspace(1)* %v151.154 to <32 x i16> addrspace(1)*
;?   %v151.156 = load <32 x i16>, <32 x i16> addrspace(1)* %v151.155, align 2
;?   %v151 = bitcast <32 x i16> %v151.156 to <32 x i16>
;?   %v152 = mul i64 %row, 1
;?   %v153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v152
;?   %v154 = getelementptr i8, i8 addrspace(1)* %v153, i64 8261
;?   %v155 = bitcast i8 addrspace(1)* %v154 to i8 addrspace(1)*
;?   %v156 = load i8, i8 addrspace(1)* %v155, align 1
;?   %v157 = icmp sgt i8 %v156, 2
;?   br i1 %v157, label %exit52, label %latch51
;? latch51:
;?   %v159.160 = mul i64 %row, 256
;?   %v159.161 = getelementptr i8, i8 addrspace(1)* %in, i64 %v159.160
;?   %v159.162 = getelementptr i8, i8 addrspace(1)* %v159.161, i64 110592
;?   %v159.163 = bitcast i8 addrspace(1)* %v159.162 to <32 x i64> addrspace(1)*
;?   %v159.164 = load <32 x i64>, <32 x i64> addrspace(1)* %v159.163, align 8
;?   %v159 = bitcast <32 x i64> %v159.164 to <32 x i64>
;?   %v160.161 = mul i64 %row, 256
;?   %v160.162 = getelementptr i8, i8 addrspace(1)* %in, i64 %v160.161
;?   %v160.163 = getelementptr i8, i8 addrspace(1)* %v160.162, i64 114688
;?   %v160.164 = bitcast i8 addrspace(1)* %v160.163 to <32 x i64> addrspace(1)*
;?   %v160.165 = load <32 x i64>, <32 x i64> addrspace(1)* %v160.164, align 8
;?   %v160 = bitcast <32 x i64> %v160.165 to <32 x i64>
;?   %v161.162 = mul i64 %row, 256
;?   %v161.163 = getelementptr i8, i8 addrspace(1)* %in, i64 %v161.162
;?   %v161.164 = getelementptr i8, i8 addrspace(1)* %v161.163, i64 118784
;?   %v161.165 = bitcast i8 addrspace(1)* %v161.164 to <32 x i64> addrspace(1)*
;?   %v161.166 = load <32 x i64>, <32 x i64> addrspace(1)* %v161.165, align 8
;?   %v161 = bitcast <32 x i64> %v161.166 to <32 x i64>
;?   %v167.168 = mul i64 %row, 8
;?   %v167.169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v167.168
;?   %v167.170 = getelementptr i8, i8 addrspace(1)* %v167.169, i64 122880
;?   %v167.171 = bitcast i8 addrspace(1)* %v167.170 to i64 addrspace(1)*
;?   %v167.172 = load i64, i64 addrspace(1)* %v167.171, align 8
;?   %v167 = bitcast i64 %v167.172 to i64
;?   %v168 = mul i64 %row, 256
;?   %v169 = getelementptr i8, i8 addrspace(1)* %in, i64 %v168
;?   %v170 = getelementptr i8, i8 addrspace(1)* %v169, i64 118784
;?   %v171 = bitcast i8 addrspace(1)* %v170 to <32 x i64> addrspace(1)*
;?   %v172 = load <32 x i64>, <32 x i64> addrspace(1)* %v171, align 8
;?   %v173 = add i32 %round53, 1
;?   %v174 = icmp ult i32 %round53, %v44
;?   br i1 %v174, label %head50, label %exit52
;? exit52:
;?   %v175 = phi <32 x double> [%carried54, %head50], [%carried54, %latch51]
;?   %v176 = phi <32 x i64> [%v123, %head50], [%v172, %latch51]
;?   %v187.201 = mul i64 %row, 8
;?   %v187.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v187.201
;?   %v187.203 = getelementptr i8, i8 addrspace(1)* %v187.202, i64 225280
;?   %v187.204 = bitcast i8 addrspace(1)* %v187.203 to double addrspace(1)*
;?   %v187.205 = load double, double addrspace(1)* %v187.204, align 8
;?   %v187 = bitcast double %v187.205 to double
;?   %v201.202 = mul i64 %row, 8
;?   %v201.203 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201.202
;?   %v201.204 = getelementptr i8, i8 addrspace(1)* %v201.203, i64 98304
;?   %v201.205 = bitcast i8 addrspace(1)* %v201.204 to i64 addrspace(1)*
;?   %v201.206 = load i64, i64 addrspace(1)* %v201.205, align 8
;?   %v201 = bitcast i64 %v201.206 to i64
;?   %v202.213 = mul i64 %row, 256
;?   %v202.214 = getelementptr i8, i8 addrspace(1)* %in, i64 %v202.213
;?   %v202.215 = getelementptr i8, i8 addrspace(1)* %v202.214, i64 200704
;?   %v202.216 = bitcast i8 addrspace(1)* %v202.215 to <32 x double> addrspace(1)*
;?   %v202.217 = load <32 x double>, <32 x double> addrspace(1)* %v202.216, align 8
;?   %v202 = bitcast <32 x double> %v202.217 to <32 x double>
;?   %v218.227 = mul i64 %row, 8
;?   %v218.228 = getelementptr i8, i8 addrspace(1)* %in, i64 %v218.227
;?   %v218.229 = getelementptr i8, i8 addrspace(1)* %v218.228, i64 204800
;?   %v218.230 = bitcast i8 addrspace(1)* %v218.229 to double addrspace(1)*
;?   %v218.231 = load double, double addrspace(1)* %v218.230, align 8
;?   %v218 = bitcast double %v218.231 to double
;?   %v227.228 = mul i64 %row, 256
;?   %v227.229 = getelementptr i8, i8 addrspace(1)* %in, i64 %v227.228
;?   %v227.230 = getelementptr i8, i8 addrspace(1)* %v227.229, i64 110592
;?   %v227.231 = bitcast i8 addrspace(1)* %v227.230 to <32 x i64> addrspace(1)*
;?   %v227.232 = load <32 x i64>, <32 x i64> addrspace(1)* %v227.231, align 8
;?   %v227 = bitcast <32 x i64> %v227.232 to <32 x i64>
;?   %v249.250 = mul i64 %row, 8
;?   %v249.251 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.250
;?   %v249.252 = getelementptr i8, i8 addrspace(1)* %v249.251, i64 212992
;?   %v249.253 = bitcast i8 addrspace(1)* %v249.252 to double addrspace(1)*
;?   %v249.254 = load double, double addrspace(1)* %v249.253, align 8
;?   %v249 = bitcast double %v249.254 to double
;?   %v256.257 = mul i64 %row, 256
;?   %v256.258 = getelementptr i8, i8 addrspace(1)* %in, i64 %v256.257
;?   %v256.259 = getelementptr i8, i8 addrspace(1)* %v256.258, i64 221184
;?   %v256.260 = bitcast i8 addrspace(1)* %v256.259 to <32 x double> addrspace(1)*
;?   %v256.261 = load <32 x double>, <32 x double> addrspace(1)* %v256.260, align 8
;?   %v256 = bitcast <32 x double> %v256.261 to <32 x double>
;?   %v440.442 = mul i64 %row, 256
;?   %v440.443 = getelementptr i8, i8 addrspace(1)* %in, i64 %v440.442
;?   %v440.444 = getelementptr i8, i8 addrspace(1)* %v440.443, i64 225280
;?   %v440.445 = bitcast i8 addrspace(1)* %v440.444 to <32 x double> addrspace(1)*
;?   %v440.446 = load <32 x double>, <32 x double> addrspace(1)* %v440.445, align 8
;?   %v440 = bitcast <32 x double> %v440.446 to <32 x double>
;?   %v441.442 = mul i64 %row, 8
;?   %v441.443 = getelementptr i8, i8 addrspace(1)* %in, i64 %v441.442
;?   %v441.444 = getelementptr i8, i8 addrspace(1)* %v441.443, i64 196608
;?   %v441.445 = bitcast i8 addrspace(1)* %v441.444 to double addrspace(1)*
;?   %v441.446 = load double, double addrspace(1)* %v441.445, align 8
;?   %v441 = bitcast double %v441.446 to double
;?   %v466.467 = mul i64 %row, 2
;?   %v466.468 = getelementptr i8, i8 addrspace(1)* %in, i64 %v466.467
;?   %v466.469 = getelementptr i8, i8 addrspace(1)* %v466.468, i64 53248
;?   %v466.470 = bitcast i8 addrspace(1)* %v466.469 to i16 addrspace(1)*
;?   %v466.471 = load i16, i16 addrspace(1)* %v466.470, align 2
;?   %v466 = bitcast i16 %v466.471 to i16
;?   %v468.469 = mul i64 %row, 2
;?   %v468.470 = getelementptr i8, i8 addrspace(1)* %in, i64 %v468.469
;?   %v468.471 = getelementptr i8, i8 addrspace(1)* %v468.470, i64 57344
;?   %v468.472 = bitcast i8 addrspace(1)* %v468.471 to i16 addrspace(1)*
;?   %v468.473 = load i16, i16 addrspace(1)* %v468.472, align 2
;?   %v468 = bitcast i16 %v468.473 to i16
;?   %v516.518 = mul i64 %row, 256
;?   %v516.519 = getelementptr i8, i8 addrspace(1)* %in, i64 %v516.518
;?   %v516.520 = getelementptr i8, i8 addrspace(1)* %v516.519, i64 225280
;?   %v516.521 = bitcast i8 addrspace(1)* %v516.520 to <32 x double> addrspace(1)*
;?   %v516.522 = load <32 x double>, <32 x double> addrspace(1)* %v516.521, align 8
;?   %v516 = bitcast <32 x double> %v516.522 to <32 x double>
;?   %v517.518 = mul i64 %row, 64
;?   %v517.519 = getelementptr i8, i8 addrspace(1)* %in, i64 %v517.518
;?   %v517.520 = getelementptr i8, i8 addrspace(1)* %v517.519, i64 32768
;?   %v517.521 = bitcast i8 addrspace(1)* %v517.520 to <32 x i16> addrspace(1)*
;?   %v517.522 = load <32 x i16>, <32 x i16> addrspace(1)* %v517.521, align 2
;?   %v517 = bitcast <32 x i16> %v517.522 to <32 x i16>
;?   %v550.556 = mul i64 %row, 64
;?   %v550.557 = getelementptr i8, i8 addrspace(1)* %in, i64 %v550.556
;?   %v550.558 = getelementptr i8, i8 addrspace(1)* %v550.557, i64 49152
;?   %v550.559 = bitcast i8 addrspace(1)* %v550.558 to <32 x i16> addrspace(1)*
;?   %v550.560 = load <32 x i16>, <32 x i16> addrspace(1)* %v550.559, align 2
;?   %v550 = bitcast <32 x i16> %v550.560 to <32 x i16>
;?   %v551.556 = mul i64 %row, 256
;?   %v551.557 = getelementptr i8, i8 addrspace(1)* %in, i64 %v551.556
;?   %v551.558 = getelementptr i8, i8 addrspace(1)* %v551.557, i64 217088
;?   %v551.559 = bitcast i8 addrspace(1)* %v551.558 to <32 x double> addrspace(1)*
;?   %v551.560 = load <32 x double>, <32 x double> addrspace(1)* %v551.559, align 8
;?   %v551 = bitcast <32 x double> %v551.560 to <32 x double>
;?   %v552.556 = mul i64 %row, 256
;?   %v552.557 = getelementptr i8, i8 addrspace(1)* %in, i64 %v552.556
;?   %v552.558 = getelementptr i8, i8 addrspace(1)* %v552.557, i64 221184
;?   %v552.559 = bitcast i8 addrspace(1)* %v552.558 to <32 x double> addrspace(1)*
;?   %v552.560 = load <32 x double>, <32 x double> addrspace(1)* %v552.559, align 8
;?   %v552 = bitcast <32 x double> %v552.560 to <32 x double>
;?   %v554.556 = mul i64 %row, 256
;?   %v554.557 = getelementptr i8, i8 addrspace(1)* %in, i64 %v554.556
;?   %v554.558 = getelementptr i8, i8 addrspace(1)* %v554.557, i64 126976
;?   %v554.559 = bitcast i8 addrspace(1)* %v554.558 to <32 x i64> addrspace(1)*
;?   %v554.560 = load <32 x i64>, <32 x i64> addrspace(1)* %v554.559, align 8
;?   %v554 = bitcast <32 x i64> %v554.560 to <32 x i64>
;?   %v556.557 = mul i64 %row, 8
;?   %v556.558 = getelementptr i8, i8 addrspace(1)* %in, i64 %v556.557
;?   %v556.559 = getelementptr i8, i8 addrspace(1)* %v556.558, i64 126976
;?   %v556.560 = bitcast i8 addrspace(1)* %v556.559 to i64 addrspace(1)*
;?   %v556.561 = load i64, i64 addrspace(1)* %v556.560, align 8
;?   %v556 = bitcast i64 %v556.561 to i64
;?   %v557 = mul i64 %last.round, -1
;?   %v563.576 = mul i64 %row, 8
;?   %v563.577 = getelementptr i8, i8 addrspace(1)* %in, i64 %v563.576
;?   %v563.578 = getelementptr i8, i8 addrspace(1)* %v563.577, i64 200704
;?   %v563.579 = bitcast i8 addrspace(1)* %v563.578 to double addrspace(1)*
;?   %v563.580 = load double, double addrspace(1)* %v563.579, align 8
;?   %v563 = bitcast double %v563.580 to double
;?   %v576 = mul i64 %row, 8
;?   %v577 = getelementptr i8, i8 addrspace(1)* %in, i64 %v576
;?   %v578 = getelementptr i8, i8 addrspace(1)* %v577, i64 208984
;?   %v579 = bitcast i8 addrspace(1)* %v578 to double addrspace(1)*
;?   %v580 = load double, double addrspace(1)* %v579, align 8
;?   %v581 = mul i64 %row, 8
;?   %v582 = getelementptr i8, i8 addrspace(1)* %in, i64 %v581
;?   %v583 = getelementptr i8, i8 addrspace(1)* %v582, i64 120160
;?   %v584 = bitcast i8 addrspace(1)* %v583 to i64 addrspace(1)*
;?   %v585 = load i64, i64 addrspace(1)* %v584, align 8
;?   %v586 = mul i64 %row, 8
;?   %v587 = getelementptr i8, i8 addrspace(1)* %in, i64 %v586
;?   %v588 = getelementptr i8, i8 addrspace(1)* %v587, i64 197872
;?   %v589 = bitcast i8 addrspace(1)* %v588 to double addrspace(1)*
;?   %v590 = load double, double addrspace(1)* %v589, align 8
;?   br label %head591
;? head591:
;?   %round594 = phi i16 [0, %exit52], [%v624, %head591]
;?   %carried595 = phi double [%v580, %exit52], [%carried597, %head591]
;?   %carried596 = phi i64 [%v585, %exit52], [%v557, %head591]
;?   %carried597 = phi double [%v590, %exit52], [%v441, %head591]
;?   %v603.604 = mul i64 %row, 8
;?   %v603.605 = getelementptr i8, i8 addrspace(1)* %in, i64 %v603.604
;?   %v603.606 = getelementptr i8, i8 addrspace(1)* %v603.605, i64 110592
;?   %v603.607 = bitcast i8 addrspace(1)* %v603.606 to i64 addrspace(1)*
;?   %v603.608 = load i64, i64 addrspace(1)* %v603.607, align 8
;?   %v603 = bitcast i64 %v603.608 to i64
;?   %v610.611 = mul i64 %row, 256
;?   %v610.612 = getelementptr i8, i8 addrspace(1)* %in, i64 %v610.611
;?   %v610.613 = getelementptr i8, i8 addrspace(1)* %v610.612, i64 212992
;?   %v610.614 = bitcast i8 addrspace(1)* %v610.613 to <32 x double> addrspace(1)*
;?   %v610.615 = load <32 x double>, <32 x double> addrspace(1)* %v610.614, align 8
;?   %v610 = bitcast <32 x double> %v610.615 to <32 x double>
;?   %v624 = add i16 %round594, 1
;?   %v625 = icmp ult i16 %round594, 1
;?   br i1 %v625, label %head591, label %exit593
;? exit593:
;?   %v626 = phi double [%carried597, %head591]
;?   %v627 = phi i64 [%v557, %head591]
;?   %v628 = phi double [%v441, %head591]
;?   %v650.651 = mul i64 %row, 256
;?   %v650.652 = getelementptr i8, i8 addrspace(1)* %in, i64 %v650.651
;?   %v650.653 = getelementptr i8, i8 addrspace(1)* %v650.652, i64 225280
;?   %v650.654 = bitcast i8 addrspace(1)* %v650.653 to <32 x double> addrspace(1)*
;?   %v650.655 = load <32 x double>, <32 x double> addrspace(1)* %v650.654, align 8
;?   %v650 = bitcast <32 x double> %v650.655 to <32 x double>
;?   %v656.670 = mul i64 %row, 8
;?   %v656.671 = getelementptr i8, i8 addrspace(1)* %in, i64 %v656.670
;?   %v656.672 = getelementptr i8, i8 addrspace(1)* %v656.671, i64 196608
;?   %v656.673 = bitcast i8 addrspace(1)* %v656.672 to double addrspace(1)*
;?   %v656.674 = load double, double addrspace(1)* %v656.673, align 8
;?   %v656 = bitcast double %v656.674 to double
;?   %v675.676 = mul i64 %row, 32
;?   %v675.677 = getelementptr i8, i8 addrspace(1)* %in, i64 %v675.676
;?   %v675.678 = getelementptr i8, i8 addrspace(1)* %v675.677, i64 36864
;?   %v675.679 = bitcast i8 addrspace(1)* %v675.678 to <16 x i16> addrspace(1)*
;?   %v675.680 = load <16 x i16>, <16 x i16> addrspace(1)* %v675.679, align 2
;?   %v675 = bitcast <16 x i16> %v675.680 to <16 x i16>
;?   %v676.692 = mul i64 %row, 256
;?   %v676.693 = getelementptr i8, i8 addrspace(1)* %in, i64 %v676.692
;?   %v676.694 = getelementptr i8, i8 addrspace(1)* %v676.693, i64 204800
;?   %v676.695 = bitcast i8 addrspace(1)* %v676.694 to <32 x double> addrspace(1)*
;?   %v676.696 = load <32 x double>, <32 x double> addrspace(1)* %v676.695, align 8
;?   %v676 = bitcast <32 x double> %v676.696 to <32 x double>
;?   %v776.780 = mul i64 %row, 256
;?   %v776.781 = getelementptr i8, i8 addrspace(1)* %in, i64 %v776.780
;?   %v776.782 = getelementptr i8, i8 addrspace(1)* %v776.781, i64 208896
;?   %v776.783 = bitcast i8 addrspace(1)* %v776.782 to <32 x double> addrspace(1)*
;?   %v776.784 = load <32 x double>, <32 x double> addrspace(1)* %v776.783, align 8
;?   %v776 = bitcast <32 x double> %v776.784 to <32 x double>
;?   %v778.780 = mul i64 %row, 64
;?   %v778.781 = getelementptr i8, i8 addrspace(1)* %in, i64 %v778.780
;?   %v778.782 = getelementptr i8, i8 addrspace(1)* %v778.781, i64 49152
;?   %v778.783 = bitcast i8 addrspace(1)* %v778.782 to <32 x i16> addrspace(1)*
;?   %v778.784 = load <32 x i16>, <32 x i16> addrspace(1)* %v778.783, align 2
;?   %v778 = bitcast <32 x i16> %v778.784 to <32 x i16>
;?   %v780.781 = mul i64 %row, 64
;?   %v780.782 = getelementptr i8, i8 addrspace(1)* %in, i64 %v780.781
;?   %v780.783 = getelementptr i8, i8 addrspace(1)* %v780.782, i64 49152
;?   %v780.784 = bitcast i8 addrspace(1)* %v780.783 to <32 x i16> addrspace(1)*
;?   %v780.785 = load <32 x i16>, <32 x i16> addrspace(1)* %v780.784, align 2
;?   %v780 = bitcast <32 x i16> %v780.785 to <32 x i16>
;?   %v781.786 = mul i64 %row, 1
;?   %v781.787 = getelementptr i8, i8 addrspace(1)* %in, i64 %v781.786
;?   %v781.788 = getelementptr i8, i8 addrspace(1)* %v781.787, i64 20480
;?   %v781.789 = bitcast i8 addrspace(1)* %v781.788 to i8 addrspace(1)*
;?   %v781.790 = load i8, i8 addrspace(1)* %v781.789, align 1
;?   %v781.791 = icmp sgt i8 %v781.790, 2
;?   %v781 = bitcast i1 %v781.791 to i1
;?   %v786.787 = mul i64 %row, 2
;?   %v786.788 = getelementptr i8, i8 addrspace(1)* %in, i64 %v786.787
;?   %v786.789 = getelementptr i8, i8 addrspace(1)* %v786.788, i64 57344
;?   %v786.790 = bitcast i8 addrspace(1)* %v786.789 to i16 addrspace(1)*
;?   %v786.791 = load i16, i16 addrspace(1)* %v786.790, align 2
;?   %v786 = bitcast i16 %v786.791 to i16
;?   %v815 = mul i64 %row, 8
;?   %v816 = getelementptr i8, i8 addrspace(1)* %out, i64 %v815
;?   %v817 = getelementptr i8, i8 addrspace(1)* %v816, i64 12288
;?   %v818 = bitcast i8 addrspace(1)* %v817 to i64 addrspace(1)*
;?   store i64 %v627, i64 addrspace(1)* %v818, align 8
;?   %v840 = add nuw nsw i64 %last.round, 1
;?   %v841 = icmp ule i64 %v840, %v18
;?   br i1 %v841, label %last, label %end
;? end:
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

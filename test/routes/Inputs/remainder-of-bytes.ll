; vulkan: a masked write of %v48: element 91 is 1.7838867517321418e127, not 3.0, on NVIDIA's driver
; optimized first
; rows: 16
; result: 11 i8 a cell
; result: 16 i8 a cell
; result: 11 double a masked write of %v43
declare i64 @_Z13get_global_idj(i32)
@variable19 = internal constant [6 x i8] [i8 0, i8 7, i8 -128, i8 0, i8 -1, i8 21]
@variable39 = internal constant [5 x <11 x double>] [<11 x double> <double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000>, <11 x double> <double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000>, <11 x double> <double 0x0010000000000000, double 0x7FF8000000000000, double 0x406FF00000000000, double 0xBFF0000000000000, double 0x3FF0000000000001, double 0x41E0000000000000, double 0x4004000000000000, double 0x7FEFFFFFFFFFFFFF, double 0x7FF8000000000000, double 0x8002000000000000, double 0xBFD3333333333333>, <11 x double> <double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000>, <11 x double> <double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000>]
declare i8 @llvm.ssub.sat.i8(i8, i8)
declare void @llvm.masked.scatter.v11f64.v11p1f64(<11 x double>, <11 x double addrspace(1)*>, i32, <11 x i1>)
declare void @llvm.masked.scatter.v11i32.v11p1i32(<11 x i32>, <11 x i32 addrspace(1)*>, i32, <11 x i1>)
declare void @llvm.masked.scatter.v16i8.v16p1i8(<16 x i8>, <16 x i8 addrspace(1)*>, i32, <16 x i1>)
declare void @llvm.masked.store.v11i32.p1v11i32(<11 x i32>, <11 x i32> addrspace(1)*, i32, <11 x i1>)
declare void @llvm.masked.store.v16i8.p1v16i8(<16 x i8>, <16 x i8> addrspace(1)*, i32, <16 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 11
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <11 x i8> addrspace(1)*
  %v5 = mul i64 %row, 16
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i8> addrspace(1)*
  %v18.19 = mul i64 %row, 16
  %v18.20 = getelementptr i8, i8 addrspace(1)* %in, i64 %v18.19
  %v18.21 = getelementptr i8, i8 addrspace(1)* %v18.20, i64 0
  %v18.22 = bitcast i8 addrspace(1)* %v18.21 to <16 x i8> addrspace(1)*
  %v18.23 = load <16 x i8>, <16 x i8> addrspace(1)* %v18.22, align 1
  %v18 = bitcast <16 x i8> %v18.23 to <16 x i8>
  %v28.29 = mul i64 %row, 1
  %v28.30 = getelementptr i8, i8 addrspace(1)* %in, i64 %v28.29
  %v28.31 = getelementptr i8, i8 addrspace(1)* %v28.30, i64 4096
  %v28.32 = bitcast i8 addrspace(1)* %v28.31 to i8 addrspace(1)*
  %v28.33 = load i8, i8 addrspace(1)* %v28.32, align 1
  %v28 = bitcast i8 %v28.33 to i8
  %v43.44 = mul i64 %row, 88
  %v43.45 = getelementptr i8, i8 addrspace(1)* %in, i64 %v43.44
  %v43.46 = getelementptr i8, i8 addrspace(1)* %v43.45, i64 208896
  %v43.47 = bitcast i8 addrspace(1)* %v43.46 to <11 x double> addrspace(1)*
  %v43.48 = load <11 x double>, <11 x double> addrspace(1)* %v43.47, align 8
  %v43 = bitcast <11 x double> %v43.48 to <11 x double>
  %v49.50 = mul i64 %row, 1
  %v49.51 = getelementptr i8, i8 addrspace(1)* %in, i64 %v49.50
  %v49.52 = getelementptr i8, i8 addrspace(1)* %v49.51, i64 16384
  %v49.53 = bitcast i8 addrspace(1)* %v49.52 to i8 addrspace(1)*
  %v49.54 = load i8, i8 addrspace(1)* %v49.53, align 1
  %v49 = bitcast i8 %v49.54 to i8
  %v83.84 = mul i64 %row, 8
  %v83.85 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83.84
  %v83.86 = getelementptr i8, i8 addrspace(1)* %v83.85, i64 217088
  %v83.87 = bitcast i8 addrspace(1)* %v83.86 to double addrspace(1)*
  %v83.88 = load double, double addrspace(1)* %v83.87, align 8
  %v83 = bitcast double %v83.88 to double
  %v92 = mul i64 %row, 11
  %v93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92
  %v94 = getelementptr i8, i8 addrspace(1)* %v93, i64 20803
  %v95 = bitcast i8 addrspace(1)* %v94 to <11 x i8> addrspace(1)*
  %v96 = load <11 x i8>, <11 x i8> addrspace(1)* %v95, align 1
  %v97 = icmp sgt <11 x i8> %v96, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v98 = mul i64 %row, 88
  %v99 = getelementptr i8, i8 addrspace(1)* %out, i64 %v98
  %v100 = getelementptr i8, i8 addrspace(1)* %v99, i64 8192
  %v101 = bitcast i8 addrspace(1)* %v100 to <11 x double> addrspace(1)*
  %v102 = mul i64 %row, 11
  %v103 = getelementptr i8, i8 addrspace(1)* %in, i64 %v102
  %v104 = getelementptr i8, i8 addrspace(1)* %v103, i64 4334
  %v105 = bitcast i8 addrspace(1)* %v104 to <11 x i8> addrspace(1)*
  %v106 = load <11 x i8>, <11 x i8> addrspace(1)* %v105, align 1
  %v107 = zext <11 x i8> %v106 to <11 x i64>
  %v108 = urem <11 x i64> %v107, <i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11>
  %v109 = bitcast <11 x double> addrspace(1)* %v101 to double addrspace(1)*
  %v110 = getelementptr double, double addrspace(1)* %v109, <11 x i64> %v108
  call void @llvm.masked.scatter.v11f64.v11p1f64(<11 x double> %v43, <11 x double addrspace(1)*> %v110, i32 8, <11 x i1> %v97)
  %v131.132 = mul i64 %row, 88
  %v131.133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131.132
  %v131.134 = getelementptr i8, i8 addrspace(1)* %v131.133, i64 200704
  %v131.135 = bitcast i8 addrspace(1)* %v131.134 to <11 x double> addrspace(1)*
  %v131.136 = load <11 x double>, <11 x double> addrspace(1)* %v131.135, align 8
  %v131 = bitcast <11 x double> %v131.136 to <11 x double>
  %v136.137 = mul i64 %row, 80
  %v136.138 = getelementptr i8, i8 addrspace(1)* %in, i64 %v136.137
  %v136.139 = getelementptr i8, i8 addrspace(1)* %v136.138, i64 204800
  %v136.140 = bitcast i8 addrspace(1)* %v136.139 to <10 x double> addrspace(1)*
  %v136.141 = load <10 x double>, <10 x double> addrspace(1)* %v136.140, align 8
  %v136 = bitcast <10 x double> %v136.141 to <10 x double>
  %v142.143 = mul i64 %row, 16
  %v142.144 = getelementptr i8, i8 addrspace(1)* %in, i64 %v142.143
  %v142.145 = getelementptr i8, i8 addrspace(1)* %v142.144, i64 12288
  %v142.146 = bitcast i8 addrspace(1)* %v142.145 to <16 x i8> addrspace(1)*
  %v142.147 = load <16 x i8>, <16 x i8> addrspace(1)* %v142.146, align 1
  %v142 = bitcast <16 x i8> %v142.147 to <16 x i8>
  %v154.155 = mul i64 %row, 80
  %v154.156 = getelementptr i8, i8 addrspace(1)* %in, i64 %v154.155
  %v154.157 = getelementptr i8, i8 addrspace(1)* %v154.156, i64 212992
  %v154.158 = bitcast i8 addrspace(1)* %v154.157 to <10 x double> addrspace(1)*
  %v154.159 = load <10 x double>, <10 x double> addrspace(1)* %v154.158, align 8
  %v154 = bitcast <10 x double> %v154.159 to <10 x double>
  %v166.167 = mul i64 %row, 80
  %v166.168 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166.167
  %v166.169 = getelementptr i8, i8 addrspace(1)* %v166.168, i64 217088
  %v166.170 = bitcast i8 addrspace(1)* %v166.169 to <10 x double> addrspace(1)*
  %v166.171 = load <10 x double>, <10 x double> addrspace(1)* %v166.170, align 8
  %v166 = bitcast <10 x double> %v166.171 to <10 x double>
  %v181.182 = mul i64 %row, 1
  %v181.183 = getelementptr i8, i8 addrspace(1)* %in, i64 %v181.182
  %v181.184 = getelementptr i8, i8 addrspace(1)* %v181.183, i64 28672
  %v181.185 = bitcast i8 addrspace(1)* %v181.184 to i8 addrspace(1)*
  %v181.186 = load i8, i8 addrspace(1)* %v181.185, align 1
  %v181 = bitcast i8 %v181.186 to i8
  %v209.210 = mul i64 %row, 8
  %v209.211 = getelementptr i8, i8 addrspace(1)* %in, i64 %v209.210
  %v209.212 = getelementptr i8, i8 addrspace(1)* %v209.211, i64 196608
  %v209.213 = bitcast i8 addrspace(1)* %v209.212 to double addrspace(1)*
  %v209.214 = load double, double addrspace(1)* %v209.213, align 8
  %v209 = bitcast double %v209.214 to double
  %v214.215 = mul i64 %row, 44
  %v214.216 = getelementptr i8, i8 addrspace(1)* %in, i64 %v214.215
  %v214.217 = getelementptr i8, i8 addrspace(1)* %v214.216, i64 69632
  %v214.218 = bitcast i8 addrspace(1)* %v214.217 to <11 x i32> addrspace(1)*
  %v214.219 = load <11 x i32>, <11 x i32> addrspace(1)* %v214.218, align 4
  %v214 = bitcast <11 x i32> %v214.219 to <11 x i32>
  %v226.227 = mul i64 %row, 44
  %v226.228 = getelementptr i8, i8 addrspace(1)* %in, i64 %v226.227
  %v226.229 = getelementptr i8, i8 addrspace(1)* %v226.228, i64 73728
  %v226.230 = bitcast i8 addrspace(1)* %v226.229 to <11 x i32> addrspace(1)*
  %v226.231 = load <11 x i32>, <11 x i32> addrspace(1)* %v226.230, align 4
  %v226 = bitcast <11 x i32> %v226.231 to <11 x i32>
  %v231.232 = mul i64 %row, 1
  %v231.233 = getelementptr i8, i8 addrspace(1)* %in, i64 %v231.232
  %v231.234 = getelementptr i8, i8 addrspace(1)* %v231.233, i64 12288
  %v231.235 = bitcast i8 addrspace(1)* %v231.234 to i8 addrspace(1)*
  %v231.236 = load i8, i8 addrspace(1)* %v231.235, align 1
  %v231 = bitcast i8 %v231.236 to i8
  %v275.276 = mul i64 %row, 1
  %v275.277 = getelementptr i8, i8 addrspace(1)* %in, i64 %v275.276
  %v275.278 = getelementptr i8, i8 addrspace(1)* %v275.277, i64 28672
  %v275.279 = bitcast i8 addrspace(1)* %v275.278 to i8 addrspace(1)*
  %v275.280 = load i8, i8 addrspace(1)* %v275.279, align 1
  %v275 = bitcast i8 %v275.280 to i8
  ret void
}

;? ; rows: 16
;? ; result: 11 i8 a cell
;? ; result: 16 i8 a cell
;? ; result: 11 double a masked write of %v48
;? declare i64 @_Z13get_global_idj(i32)
;? @variable24 = internal constant [6 x i8] [i8 0, i8 7, i8 -128, i8 0, i8 -1, i8 21]
;? @variable44 = internal constant [5 x <11 x double>] [<11 x double> <double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000, double 0x4008000000000000>, <11 x double> <double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000, double 0x3FF0000000000000>, <11 x double> <double 0x0010000000000000, double 0x7FF8000000000000, double 0x406FF00000000000, double 0xBFF0000000000000, double 0x3FF0000000000001, double 0x41E0000000000000, double 0x4004000000000000, double 0x7FEFFFFFFFFFFFFF, double 0x7FF8000000000000, double 0x8002000000000000, double 0xBFD3333333333333>, <11 x double> <double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000>, <11 x double> <double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000, double 0x4044800000000000>]
;? declare <10 x double> @llvm.fabs.v10f64(<10 x double>)
;? declare <11 x double> @llvm.fabs.v11f64(<11 x double>)
;? declare <16 x double> @llvm.fabs.v16f64(<16 x double>)
;? declare <5 x double> @llvm.fabs.v5f64(<5 x double>)
;? declare double @llvm.fabs.f64(double)
;? declare i1 @llvm.vector.reduce.or.v10i1(<10 x i1>)
;? declare i1 @llvm.vector.reduce.or.v11i1(<11 x i1>)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i1 @llvm.vector.reduce.or.v5i1(<5 x i1>)
;? declare i8 @llvm.ssub.sat.i8(i8, i8)
;? declare void @llvm.masked.scatter.v11f64.v11p1f64(<11 x double>, <11 x double addrspace(1)*>, i32, <11 x i1>)
;? declare void @llvm.masked.scatter.v11i32.v11p1i32(<11 x i32>, <11 x i32 addrspace(1)*>, i32, <11 x i1>)
;? declare void @llvm.masked.scatter.v16i8.v16p1i8(<16 x i8>, <16 x i8 addrspace(1)*>, i32, <16 x i1>)
;? declare void @llvm.masked.store.v11i32.p1v11i32(<11 x i32>, <11 x i32> addrspace(1)*, i32, <11 x i1>)
;? declare void @llvm.masked.store.v16i8.p1v16i8(<16 x i8>, <16 x i8> addrspace(1)*, i32, <16 x i1>)
;? declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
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
;?   %v1 = mul i64 %row, 11
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <11 x i8> addrspace(1)*
;?   %v5 = mul i64 %row, 16
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i8> addrspace(1)*
;?   %v18.24 = mul i64 %row, 16
;?   %v18.25 = getelementptr i8, i8 addrspace(1)* %in, i64 %v18.24
;?   %v18.26 = getelementptr i8, i8 addrspace(1)* %v18.25, i64 0
;?   %v18.27 = bitcast i8 addrspace(1)* %v18.26 to <16 x i8> addrspace(1)*
;?   %v18.28 = load <16 x i8>, <16 x i8> addrspace(1)* %v18.27, align 1
;?   %v18 = bitcast <16 x i8> %v18.28 to <16 x i8>
;?   %v33.34 = mul i64 %row, 1
;?   %v33.35 = getelementptr i8, i8 addrspace(1)* %in, i64 %v33.34
;?   %v33.36 = getelementptr i8, i8 addrspace(1)* %v33.35, i64 4096
;?   %v33.37 = bitcast i8 addrspace(1)* %v33.36 to i8 addrspace(1)*
;?   %v33.38 = load i8, i8 addrspace(1)* %v33.37, align 1
;?   %v33 = bitcast i8 %v33.38 to i8
;?   %v48.49 = mul i64 %row, 88
;?   %v48.50 = getelementptr i8, i8 addrspace(1)* %in, i64 %v48.49
;?   %v48.51 = getelementptr i8, i8 addrspace(1)* %v48.50, i64 208896
;?   %v48.52 = bitcast i8 addrspace(1)* %v48.51 to <11 x double> addrspace(1)*
;?   %v48.53 = load <11 x double>, <11 x double> addrspace(1)* %v48.52, align 8
;?   %v48 = bitcast <11 x double> %v48.53 to <11 x double>
;?   %v54.55 = mul i64 %row, 1
;?   %v54.56 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54.55
;?   %v54.57 = getelementptr i8, i8 addrspace(1)* %v54.56, i64 16384
;?   %v54.58 = bitcast i8 addrspace(1)* %v54.57 to i8 addrspace(1)*
;?   %v54.59 = load i8, i8 addrspace(1)* %v54.58, align 1
;?   %v54 = bitcast i8 %v54.59 to i8
;?   %v88.89 = mul i64 %row, 8
;?   %v88.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.89
;?   %v88.91 = getelementptr i8, i8 addrspace(1)* %v88.90, i64 217088
;?   %v88.92 = bitcast i8 addrspace(1)* %v88.91 to double addrspace(1)*
;?   %v88.93 = load double, double addrspace(1)* %v88.92, align 8
;?   %v88 = bitcast double %v88.93 to double
;?   %v97 = mul i64 %row, 11
;?   %v98 = getelementptr i8, i8 addrspace(1)* %in, i64 %v97
;?   %v99 = getelementptr i8, i8 addrspace(1)* %v98, i64 20803
;?   %v100 = bitcast i8 addrspace(1)* %v99 to <11 x i8> addrspace(1)*
;?   %v101 = load <11 x i8>, <11 x i8> addrspace(1)* %v100, align 1
;?   %v102 = icmp sgt <11 x i8> %v101, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v103 = mul i64 %row, 88
;?   %v104 = getelementptr i8, i8 addrspace(1)* %out, i64 %v103
;?   %v105 = getelementptr i8, i8 addrspace(1)* %v104, i64 8192
;?   %v106 = bitcast i8 addrspace(1)* %v105 to <11 x double> addrspace(1)*
;?   %v107 = mul i64 %row, 11
;?   %v108 = getelementptr i8, i8 addrspace(1)* %in, i64 %v107
;?   %v109 = getelementptr i8, i8 addrspace(1)* %v108, i64 4334
;?   %v110 = bitcast i8 addrspace(1)* %v109 to <11 x i8> addrspace(1)*
;?   %v111 = load <11 x i8>, <11 x i8> addrspace(1)* %v110, align 1
;?   %v112 = zext <11 x i8> %v111 to <11 x i64>
;?   %v113 = urem <11 x i64> %v112, <i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11, i64 11>
;?   %v114 = bitcast <11 x double> addrspace(1)* %v106 to double addrspace(1)*
;?   %v115 = getelementptr double, double addrspace(1)* %v114, <11 x i64> %v113
;?   call void @llvm.masked.scatter.v11f64.v11p1f64(<11 x double> %v48, <11 x double addrspace(1)*> %v115, i32 8, <11 x i1> %v102)
;?   %v136.152 = mul i64 %row, 88
;?   %v136.153 = getelementptr i8, i8 addrspace(1)* %in, i64 %v136.152
;?   %v136.154 = getelementptr i8, i8 addrspace(1)* %v136.153, i64 200704
;?   %v136.155 = bitcast i8 addrspace(1)* %v136.154 to <11 x double> addrspace(1)*
;?   %v136.156 = load <11 x double>, <11 x double> addrspace(1)* %v136.155, align 8
;?   %v136 = bitcast <11 x double> %v136.156 to <11 x double>
;?   %v186.187 = mul i64 %row, 80
;?   %v186.188 = getelementptr i8, i8 addrspace(1)* %in, i64 %v186.187
;?   %v186.189 = getelementptr i8, i8 addrspace(1)* %v186.188, i64 204800
;?   %v186.190 = bitcast i8 addrspace(1)* %v186.189 to <10 x double> addrspace(1)*
;?   %v186.191 = load <10 x double>, <10 x double> addrspace(1)* %v186.190, align 8
;?   %v186 = bitcast <10 x double> %v186.191 to <10 x double>
;?   %v192.193 = mul i64 %row, 16
;?   %v192.194 = getelementptr i8, i8 addrspace(1)* %in, i64 %v192.193
;?   %v192.195 = getelementptr i8, i8 addrspace(1)* %v192.194, i64 12288
;?   %v192.196 = bitcast i8 addrspace(1)* %v192.195 to <16 x i8> addrspace(1)*
;?   %v192.197 = load <16 x i8>, <16 x i8> addrspace(1)* %v192.196, align 1
;?   %v192 = bitcast <16 x i8> %v192.197 to <16 x i8>
;?   %v204.220 = mul i64 %row, 80
;?   %v204.221 = getelementptr i8, i8 addrspace(1)* %in, i64 %v204.220
;?   %v204.222 = getelementptr i8, i8 addrspace(1)* %v204.221, i64 212992
;?   %v204.223 = bitcast i8 addrspace(1)* %v204.222 to <10 x double> addrspace(1)*
;?   %v204.224 = load <10 x double>, <10 x double> addrspace(1)* %v204.223, align 8
;?   %v204 = bitcast <10 x double> %v204.224 to <10 x double>
;?   %v231.247 = mul i64 %row, 80
;?   %v231.248 = getelementptr i8, i8 addrspace(1)* %in, i64 %v231.247
;?   %v231.249 = getelementptr i8, i8 addrspace(1)* %v231.248, i64 217088
;?   %v231.250 = bitcast i8 addrspace(1)* %v231.249 to <10 x double> addrspace(1)*
;?   %v231.251 = load <10 x double>, <10 x double> addrspace(1)* %v231.250, align 8
;?   %v231 = bitcast <10 x double> %v231.251 to <10 x double>
;?   %v261.266 = mul i64 %row, 1
;?   %v261.267 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261.266
;?   %v261.268 = getelementptr i8, i8 addrspace(1)* %v261.267, i64 28672
;?   %v261.269 = bitcast i8 addrspace(1)* %v261.268 to i8 addrspace(1)*
;?   %v261.270 = load i8, i8 addrspace(1)* %v261.269, align 1
;?   %v261 = bitcast i8 %v261.270 to i8
;?   %v293.294 = mul i64 %row, 8
;?   %v293.295 = getelementptr i8, i8 addrspace(1)* %in, i64 %v293.294
;?   %v293.296 = getelementptr i8, i8 addrspace(1)* %v293.295, i64 196608
;?   %v293.297 = bitcast i8 addrspace(1)* %v293.296 to double addrspace(1)*
;?   %v293.298 = load double, double addrspace(1)* %v293.297, align 8
;?   %v293 = bitcast double %v293.298 to double
;?   %v298.299 = mul i64 %row, 44
;?   %v298.300 = getelementptr i8, i8 addrspace(1)* %in, i64 %v298.299
;?   %v298.301 = getelementptr i8, i8 addrspace(1)* %v298.300, i64 69632
;?   %v298.302 = bitcast i8 addrspace(1)* %v298.301 to <11 x i32> addrspace(1)*
;?   %v298.303 = load <11 x i32>, <11 x i32> addrspace(1)* %v298.302, align 4
;?   %v298 = bitcast <11 x i32> %v298.303 to <11 x i32>
;?   %v310.311 = mul i64 %row, 44
;?   %v310.312 = getelementptr i8, i8 addrspace(1)* %in, i64 %v310.311
;?   %v310.313 = getelementptr i8, i8 addrspace(1)* %v310.312, i64 73728
;?   %v310.314 = bitcast i8 addrspace(1)* %v310.313 to <11 x i32> addrspace(1)*
;?   %v310.315 = load <11 x i32>, <11 x i32> addrspace(1)* %v310.314, align 4
;?   %v310 = bitcast <11 x i32> %v310.315 to <11 x i32>
;?   %v315.320 = mul i64 %row, 1
;?   %v315.321 = getelementptr i8, i8 addrspace(1)* %in, i64 %v315.320
;?   %v315.322 = getelementptr i8, i8 addrspace(1)* %v315.321, i64 12288
;?   %v315.323 = bitcast i8 addrspace(1)* %v315.322 to i8 addrspace(1)*
;?   %v315.324 = load i8, i8 addrspace(1)* %v315.323, align 1
;?   %v315 = bitcast i8 %v315.324 to i8
;?   %v363.368 = mul i64 %row, 1
;?   %v363.369 = getelementptr i8, i8 addrspace(1)* %in, i64 %v363.368
;?   %v363.370 = getelementptr i8, i8 addrspace(1)* %v363.369, i64 28672
;?   %v363.371 = bitcast i8 addrspace(1)* %v363.370 to i8 addrspace(1)*
;?   %v363.372 = load i8, i8 addrspace(1)* %v363.371, align 1
;?   %v363 = bitcast i8 %v363.372 to i8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

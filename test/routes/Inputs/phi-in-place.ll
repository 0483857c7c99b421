; mtl: %v74: element 32 is 12868948683116, not 0
; rows: 16
; result: 32 i64 %v64
; result: 32 i64 %v65
declare i64 @_Z13get_global_idj(i32)
@variable511 = internal constant [5 x <3 x double>] [<3 x double> <double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF>, <3 x double> <double 0x8000000000000000, double 0xC008000000000000, double 0xC018000000000000>, <3 x double> <double 0x8000000000000000, double 0xC008000000000000, double 0xC018000000000000>, <3 x double> <double 0x0000000000000000, double 0x3FB999999999999A, double 0x3FC999999999999A>, <3 x double> <double 0x3FF0000000000001, double 0x3FF0000000000001, double 0x3FF0000000000001>]
declare <2 x double> @llvm.maxnum.v2f64(<2 x double>, <2 x double>)
declare <2 x double> @llvm.minimumnum.v2f64(<2 x double>, <2 x double>)
declare <2 x i64> @llvm.fptosi.sat.v2i64.v2f64(<2 x double>)
declare <3 x i64> @llvm.smax.v3i64(<3 x i64>, <3 x i64>)
declare <32 x double> @llvm.masked.gather.v32f64.v32p1f64(<32 x double addrspace(1)*>, i32, <32 x i1>, <32 x double>)
declare <32 x double> @llvm.sqrt.v32f64(<32 x double>)
declare <32 x i64> @llvm.fshl.v32i64(<32 x i64>, <32 x i64>, <32 x i64>)
declare <32 x i64> @llvm.masked.gather.v32i64.v32p1i64(<32 x i64 addrspace(1)*>, i32, <32 x i1>, <32 x i64>)
declare <32 x i64> @llvm.masked.load.v32i64.p1v32i64(<32 x i64> addrspace(1)*, i32, <32 x i1>, <32 x i64>)
declare <32 x i64> @llvm.smax.v32i64(<32 x i64>, <32 x i64>)
declare double @llvm.maximum.f64(double, double)
declare double @llvm.vector.reduce.fadd.v32f64(double, <32 x double>)
declare double @llvm.vector.reduce.fadd.v3f64(double, <3 x double>)
declare void @llvm.masked.store.v3f64.p1v3f64(<3 x double>, <3 x double> addrspace(1)*, i32, <3 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1.2 = mul i64 %row, 32
  %v1.3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1.2
  %v1.4 = getelementptr i8, i8 addrspace(1)* %v1.3, i64 0
  %v1.5 = bitcast i8 addrspace(1)* %v1.4 to <32 x i8> addrspace(1)*
  %v1.6 = load <32 x i8>, <32 x i8> addrspace(1)* %v1.5, align 1
  %v1.7 = icmp sgt <32 x i8> %v1.6, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v1 = bitcast <32 x i1> %v1.7 to <32 x i1>
  %v2 = mul i64 %row, 32
  %v3 = getelementptr i8, i8 addrspace(1)* %in, i64 %v2
  %v4 = getelementptr i8, i8 addrspace(1)* %v3, i64 4096
  %v5 = bitcast i8 addrspace(1)* %v4 to <32 x i8> addrspace(1)*
  %v6 = load <32 x i8>, <32 x i8> addrspace(1)* %v5, align 1
  %v7 = icmp sgt <32 x i8> %v6, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v8 = mul i64 %row, 256
  %v9 = getelementptr i8, i8 addrspace(1)* %in, i64 %v8
  %v10 = getelementptr i8, i8 addrspace(1)* %v9, i64 102400
  %v11 = bitcast i8 addrspace(1)* %v10 to <32 x i64> addrspace(1)*
  %v12 = load <32 x i64>, <32 x i64> addrspace(1)* %v11, align 8
  %v13 = mul i64 %row, 256
  %v14 = getelementptr i8, i8 addrspace(1)* %in, i64 %v13
  %v15 = getelementptr i8, i8 addrspace(1)* %v14, i64 98304
  %v16 = bitcast i8 addrspace(1)* %v15 to <32 x i64> addrspace(1)*
  %v17 = mul i64 %row, 256
  %v18 = getelementptr i8, i8 addrspace(1)* %in, i64 %v17
  %v19 = getelementptr i8, i8 addrspace(1)* %v18, i64 118784
  %v20 = bitcast i8 addrspace(1)* %v19 to <32 x i64> addrspace(1)*
  %v21 = load <32 x i64>, <32 x i64> addrspace(1)* %v20, align 8
  %v22 = trunc <32 x i64> %v21 to <32 x i32>
  %v23 = and <32 x i32> %v22, <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>
  %v24 = bitcast <32 x i64> addrspace(1)* %v16 to i64 addrspace(1)*
  %v25 = getelementptr i64, i64 addrspace(1)* %v24, <32 x i32> %v23
  %v26 = call <32 x i64> @llvm.masked.gather.v32i64.v32p1i64(<32 x i64 addrspace(1)*> %v25, i32 8, <32 x i1> %v7, <32 x i64> %v12)
  %v27 = mul i64 %row, 8
  %v28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v27
  %v29 = getelementptr i8, i8 addrspace(1)* %v28, i64 105792
  %v30 = bitcast i8 addrspace(1)* %v29 to i64 addrspace(1)*
  %v31 = load i64, i64 addrspace(1)* %v30, align 8
  %v32 = urem i64 %v31, 5
  %v33 = trunc i64 %v32 to i8
  br label %head34
head34:
  %round37 = phi i8 [0, %entry], [%v62, %head34]
  %carried38 = phi <32 x i64> [%v26, %entry], [%carried39, %head34]
  %carried39 = phi <32 x i64> [%v26, %entry], [%carried40, %head34]
  %carried40 = phi <32 x i64> [%v26, %entry], [%v61, %head34]
  %v45.46 = mul i64 %row, 32
  %v45.47 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45.46
  %v45.48 = getelementptr i8, i8 addrspace(1)* %v45.47, i64 12288
  %v45.49 = bitcast i8 addrspace(1)* %v45.48 to <32 x i8> addrspace(1)*
  %v45.50 = load <32 x i8>, <32 x i8> addrspace(1)* %v45.49, align 1
  %v45.51 = icmp sgt <32 x i8> %v45.50, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v45 = bitcast <32 x i1> %v45.51 to <32 x i1>
  %v56.57 = mul i64 %row, 24
  %v56.58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v56.57
  %v56.59 = getelementptr i8, i8 addrspace(1)* %v56.58, i64 114688
  %v56.60 = bitcast i8 addrspace(1)* %v56.59 to <3 x i64> addrspace(1)*
  %v56.61 = load <3 x i64>, <3 x i64> addrspace(1)* %v56.60, align 8
  %v56 = bitcast <3 x i64> %v56.61 to <3 x i64>
  %v57 = mul i64 %row, 256
  %v58 = getelementptr i8, i8 addrspace(1)* %in, i64 %v57
  %v59 = getelementptr i8, i8 addrspace(1)* %v58, i64 118784
  %v60 = bitcast i8 addrspace(1)* %v59 to <32 x i64> addrspace(1)*
  %v61 = load <32 x i64>, <32 x i64> addrspace(1)* %v60, align 8
  %v62 = add i8 %round37, 1
  %v63 = icmp ult i8 %round37, %v33
  br i1 %v63, label %head34, label %exit36
exit36:
  %v64 = phi <32 x i64> [%carried39, %head34]
  %v65 = phi <32 x i64> [%carried40, %head34]
  %v66 = phi <32 x i64> [%v61, %head34]
  %v67.68 = mul i64 %row, 256
  %v67.69 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67.68
  %v67.70 = getelementptr i8, i8 addrspace(1)* %v67.69, i64 118784
  %v67.71 = bitcast i8 addrspace(1)* %v67.70 to <32 x i64> addrspace(1)*
  %v67.72 = load <32 x i64>, <32 x i64> addrspace(1)* %v67.71, align 8
  %v67 = bitcast <32 x i64> %v67.72 to <32 x i64>
  %v101.104 = mul i64 %row, 256
  %v101.105 = getelementptr i8, i8 addrspace(1)* %in, i64 %v101.104
  %v101.106 = getelementptr i8, i8 addrspace(1)* %v101.105, i64 122880
  %v101.107 = bitcast i8 addrspace(1)* %v101.106 to <32 x i64> addrspace(1)*
  %v101.108 = load <32 x i64>, <32 x i64> addrspace(1)* %v101.107, align 8
  %v101 = bitcast <32 x i64> %v101.108 to <32 x i64>
  %v102.104 = mul i64 %row, 256
  %v102.105 = getelementptr i8, i8 addrspace(1)* %in, i64 %v102.104
  %v102.106 = getelementptr i8, i8 addrspace(1)* %v102.105, i64 225280
  %v102.107 = bitcast i8 addrspace(1)* %v102.106 to <32 x double> addrspace(1)*
  %v102.108 = load <32 x double>, <32 x double> addrspace(1)* %v102.107, align 8
  %v102 = bitcast <32 x double> %v102.108 to <32 x double>
  %v103.104 = mul i64 %row, 256
  %v103.105 = getelementptr i8, i8 addrspace(1)* %in, i64 %v103.104
  %v103.106 = getelementptr i8, i8 addrspace(1)* %v103.105, i64 98304
  %v103.107 = bitcast i8 addrspace(1)* %v103.106 to <32 x i64> addrspace(1)*
  %v103.108 = load <32 x i64>, <32 x i64> addrspace(1)* %v103.107, align 8
  %v103 = bitcast <32 x i64> %v103.108 to <32 x i64>
  %v111.112 = mul i64 %row, 256
  %v111.113 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.112
  %v111.114 = getelementptr i8, i8 addrspace(1)* %v111.113, i64 208896
  %v111.115 = bitcast i8 addrspace(1)* %v111.114 to <32 x double> addrspace(1)*
  %v111.116 = load <32 x double>, <32 x double> addrspace(1)* %v111.115, align 8
  %v111 = bitcast <32 x double> %v111.116 to <32 x double>
  %v130.132 = mul i64 %row, 256
  %v130.133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.132
  %v130.134 = getelementptr i8, i8 addrspace(1)* %v130.133, i64 212992
  %v130.135 = bitcast i8 addrspace(1)* %v130.134 to <32 x double> addrspace(1)*
  %v130.136 = load <32 x double>, <32 x double> addrspace(1)* %v130.135, align 8
  %v130 = bitcast <32 x double> %v130.136 to <32 x double>
  %v131.132 = mul i64 %row, 24
  %v131.133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131.132
  %v131.134 = getelementptr i8, i8 addrspace(1)* %v131.133, i64 217088
  %v131.135 = bitcast i8 addrspace(1)* %v131.134 to <3 x double> addrspace(1)*
  %v131.136 = load <3 x double>, <3 x double> addrspace(1)* %v131.135, align 8
  %v131 = bitcast <3 x double> %v131.136 to <3 x double>
  %v132.133 = mul i64 %row, 256
  %v132.134 = getelementptr i8, i8 addrspace(1)* %in, i64 %v132.133
  %v132.135 = getelementptr i8, i8 addrspace(1)* %v132.134, i64 221184
  %v132.136 = bitcast i8 addrspace(1)* %v132.135 to <32 x double> addrspace(1)*
  %v132.137 = load <32 x double>, <32 x double> addrspace(1)* %v132.136, align 8
  %v132 = bitcast <32 x double> %v132.137 to <32 x double>
  %v139.140 = mul i64 %row, 256
  %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
  %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 225280
  %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <32 x double> addrspace(1)*
  %v139.144 = load <32 x double>, <32 x double> addrspace(1)* %v139.143, align 8
  %v139 = bitcast <32 x double> %v139.144 to <32 x double>
  %v140.141 = mul i64 %row, 32
  %v140.142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140.141
  %v140.143 = getelementptr i8, i8 addrspace(1)* %v140.142, i64 0
  %v140.144 = bitcast i8 addrspace(1)* %v140.143 to <32 x i8> addrspace(1)*
  %v140.145 = load <32 x i8>, <32 x i8> addrspace(1)* %v140.144, align 1
  %v140.146 = icmp sgt <32 x i8> %v140.145, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v140 = bitcast <32 x i1> %v140.146 to <32 x i1>
  %v194.196 = mul i64 %row, 32
  %v194.197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v194.196
  %v194.198 = getelementptr i8, i8 addrspace(1)* %v194.197, i64 4096
  %v194.199 = bitcast i8 addrspace(1)* %v194.198 to <32 x i8> addrspace(1)*
  %v194.200 = load <32 x i8>, <32 x i8> addrspace(1)* %v194.199, align 1
  %v194.201 = icmp sgt <32 x i8> %v194.200, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v194 = bitcast <32 x i1> %v194.201 to <32 x i1>
  %v195.196 = mul i64 %row, 32
  %v195.197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v195.196
  %v195.198 = getelementptr i8, i8 addrspace(1)* %v195.197, i64 8192
  %v195.199 = bitcast i8 addrspace(1)* %v195.198 to <32 x i8> addrspace(1)*
  %v195.200 = load <32 x i8>, <32 x i8> addrspace(1)* %v195.199, align 1
  %v195.201 = icmp sgt <32 x i8> %v195.200, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v195 = bitcast <32 x i1> %v195.201 to <32 x i1>
  %v208.209 = mul i64 %row, 32
  %v208.210 = getelementptr i8, i8 addrspace(1)* %in, i64 %v208.209
  %v208.211 = getelementptr i8, i8 addrspace(1)* %v208.210, i64 24576
  %v208.212 = bitcast i8 addrspace(1)* %v208.211 to <32 x i8> addrspace(1)*
  %v208.213 = load <32 x i8>, <32 x i8> addrspace(1)* %v208.212, align 1
  %v208.214 = icmp sgt <32 x i8> %v208.213, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v208 = bitcast <32 x i1> %v208.214 to <32 x i1>
  %v209.210 = mul i64 %row, 256
  %v209.211 = getelementptr i8, i8 addrspace(1)* %in, i64 %v209.210
  %v209.212 = getelementptr i8, i8 addrspace(1)* %v209.211, i64 225280
  %v209.213 = bitcast i8 addrspace(1)* %v209.212 to <32 x double> addrspace(1)*
  %v209.214 = load <32 x double>, <32 x double> addrspace(1)* %v209.213, align 8
  %v209 = bitcast <32 x double> %v209.214 to <32 x double>
  %v223.224 = mul i64 %row, 24
  %v223.225 = getelementptr i8, i8 addrspace(1)* %in, i64 %v223.224
  %v223.226 = getelementptr i8, i8 addrspace(1)* %v223.225, i64 200704
  %v223.227 = bitcast i8 addrspace(1)* %v223.226 to <3 x double> addrspace(1)*
  %v223.228 = load <3 x double>, <3 x double> addrspace(1)* %v223.227, align 8
  %v223 = bitcast <3 x double> %v223.228 to <3 x double>
  %v239.240 = mul i64 %row, 24
  %v239.241 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239.240
  %v239.242 = getelementptr i8, i8 addrspace(1)* %v239.241, i64 208896
  %v239.243 = bitcast i8 addrspace(1)* %v239.242 to <3 x double> addrspace(1)*
  %v239.244 = load <3 x double>, <3 x double> addrspace(1)* %v239.243, align 8
  %v239 = bitcast <3 x double> %v239.244 to <3 x double>
  %v240.241 = mul i64 %row, 16
  %v240.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.241
  %v240.243 = getelementptr i8, i8 addrspace(1)* %v240.242, i64 212992
  %v240.244 = bitcast i8 addrspace(1)* %v240.243 to <2 x double> addrspace(1)*
  %v240.245 = load <2 x double>, <2 x double> addrspace(1)* %v240.244, align 8
  %v240 = bitcast <2 x double> %v240.245 to <2 x double>
  %v538.539 = mul i64 %row, 256
  %v538.540 = getelementptr i8, i8 addrspace(1)* %in, i64 %v538.539
  %v538.541 = getelementptr i8, i8 addrspace(1)* %v538.540, i64 217088
  %v538.542 = bitcast i8 addrspace(1)* %v538.541 to <32 x double> addrspace(1)*
  %v538.543 = load <32 x double>, <32 x double> addrspace(1)* %v538.542, align 8
  %v538 = bitcast <32 x double> %v538.543 to <32 x double>
  %v550.551 = mul i64 %row, 256
  %v550.552 = getelementptr i8, i8 addrspace(1)* %in, i64 %v550.551
  %v550.553 = getelementptr i8, i8 addrspace(1)* %v550.552, i64 212992
  %v550.554 = bitcast i8 addrspace(1)* %v550.553 to <32 x double> addrspace(1)*
  %v550.555 = load <32 x double>, <32 x double> addrspace(1)* %v550.554, align 8
  %v550 = bitcast <32 x double> %v550.555 to <32 x double>
  %v557.558 = mul i64 %row, 256
  %v557.559 = getelementptr i8, i8 addrspace(1)* %in, i64 %v557.558
  %v557.560 = getelementptr i8, i8 addrspace(1)* %v557.559, i64 217088
  %v557.561 = bitcast i8 addrspace(1)* %v557.560 to <32 x double> addrspace(1)*
  %v557.562 = load <32 x double>, <32 x double> addrspace(1)* %v557.561, align 8
  %v557 = bitcast <32 x double> %v557.562 to <32 x double>
  %v573.574 = mul i64 %row, 8
  %v573.575 = getelementptr i8, i8 addrspace(1)* %in, i64 %v573.574
  %v573.576 = getelementptr i8, i8 addrspace(1)* %v573.575, i64 225280
  %v573.577 = bitcast i8 addrspace(1)* %v573.576 to double addrspace(1)*
  %v573.578 = load double, double addrspace(1)* %v573.577, align 8
  %v573 = bitcast double %v573.578 to double
  %v574 = mul i64 %row, 256
  %v575 = getelementptr i8, i8 addrspace(1)* %out, i64 %v574
  %v576 = getelementptr i8, i8 addrspace(1)* %v575, i64 0
  %v577 = bitcast i8 addrspace(1)* %v576 to <32 x i64> addrspace(1)*
  store <32 x i64> %v64, <32 x i64> addrspace(1)* %v577, align 8
  %v578 = mul i64 %row, 256
  %v579 = getelementptr i8, i8 addrspace(1)* %out, i64 %v578
  %v580 = getelementptr i8, i8 addrspace(1)* %v579, i64 4096
  %v581 = bitcast i8 addrspace(1)* %v580 to <32 x i64> addrspace(1)*
  store <32 x i64> %v65, <32 x i64> addrspace(1)* %v581, align 8
  ret void
}

;? ; rows: 16
;? ; result: 32 i64 %v74
;? ; result: 32 i64 %v75
;? declare i64 @_Z13get_global_idj(i32)
;? @variable768 = internal constant [5 x <3 x double>] [<3 x double> <double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF>, <3 x double> <double 0x8000000000000000, double 0xC008000000000000, double 0xC018000000000000>, <3 x double> <double 0x8000000000000000, double 0xC008000000000000, double 0xC018000000000000>, <3 x double> <double 0x0000000000000000, double 0x3FB999999999999A, double 0x3FC999999999999A>, <3 x double> <double 0x3FF0000000000001, double 0x3FF0000000000001, double 0x3FF0000000000001>]
;? declare <2 x double> @llvm.fabs.v2f64(<2 x double>)
;? declare <2 x double> @llvm.maxnum.v2f64(<2 x double>, <2 x double>)
;? declare <2 x double> @llvm.minimumnum.v2f64(<2 x double>, <2 x double>)
;? declare <2 x i64> @llvm.fptosi.sat.v2i64.v2f64(<2 x double>)
;? declare <3 x double> @llvm.fabs.v3f64(<3 x double>)
;? declare <3 x i64> @llvm.smax.v3i64(<3 x i64>, <3 x i64>)
;? declare <32 x double> @llvm.fabs.v32f64(<32 x double>)
;? declare <32 x double> @llvm.masked.gather.v32f64.v32p1f64(<32 x double addrspace(1)*>, i32, <32 x i1>, <32 x double>)
;? declare <32 x double> @llvm.sqrt.v32f64(<32 x double>)
;? declare <32 x i64> @llvm.fshl.v32i64(<32 x i64>, <32 x i64>, <32 x i64>)
;? declare <32 x i64> @llvm.masked.gather.v32i64.v32p1i64(<32 x i64 addrspace(1)*>, i32, <32 x i1>, <32 x i64>)
;? declare <32 x i64> @llvm.masked.load.v32i64.p1v32i64(<32 x i64> addrspace(1)*, i32, <32 x i1>, <32 x i64>)
;? declare <32 x i64> @llvm.smax.v32i64(<32 x i64>, <32 x i64>)
;? declare double @llvm.fabs.f64(double)
;? declare double @llvm.maximum.f64(double, double)
;? declare double @llvm.vector.reduce.fadd.v32f64(double, <32 x double>)
;? declare double @llvm.vector.reduce.fadd.v3f64(double, <3 x double>)
;? declare i1 @llvm.vector.reduce.or.v2i1(<2 x i1>)
;? declare i1 @llvm.vector.reduce.or.v32i1(<32 x i1>)
;? declare i1 @llvm.vector.reduce.or.v3i1(<3 x i1>)
;? declare void @llvm.masked.store.v3f64.p1v3f64(<3 x double>, <3 x double> addrspace(1)*, i32, <3 x i1>)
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
;?   %offset = add i64 %own, 8192
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1.12 = mul i64 %row, 32
;?   %v1.13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1.12
;?   %v1.14 = getelementptr i8, i8 addrspace(1)* %v1.13, i64 0
;?   %v1.15 = bitcast i8 addrspace(1)* %v1.14 to <32 x i8> addrspace(1)*
;?   %v1.16 = load <32 x i8>, <32 x i8> addrspace(1)* %v1.15, align 1
;?   %v1.17 = icmp sgt <32 x i8> %v1.16, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v1 = bitcast <32 x i1> %v1.17 to <32 x i1>
;?   %v12 = mul i64 %row, 32
;?   %v13 = getelementptr i8, i8 addrspace(1)* %in, i64 %v12
;?   %v14 = getelementptr i8, i8 addrspace(1)* %v13, i64 4096
;?   %v15 = bitcast i8 addrspace(1)* %v14 to <32 x i8> addrspace(1)*
;?   %v16 = load <32 x i8>, <32 x i8> addrspace(1)* %v15, align 1
;?   %v17 = icmp sgt <32 x i8> %v16, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v18 = mul i64 %row, 256
;?   %v19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v18
;?   %v20 = getelementptr i8, i8 addrspace(1)* %v19, i64 102400
;?   %v21 = bitcast i8 addrspace(1)* %v20 to <32 x i64> addrspace(1)*
;?   %v22 = load <32 x i64>, <32 x i64> addrspace(1)* %v21, align 8
;?   %v23 = mul i64 %row, 256
;?   %v24 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23
;?   %v25 = getelementptr i8, i8 addrspace(1)* %v24, i64 98304
;?   %v26 = bitcast i8 addrspace(1)* %v25 to <32 x i64> addrspace(1)*
;?   %v27 = mul i64 %row, 256
;?   %v28 = getelementptr i8, i8 addrspace(1)* %in, i64 %v27
;?   %v29 = getelementptr i8, i8 addrspace(1)* %v28, i64 118784
;?   %v30 = bitcast i8 addrspace(1)* %v29 to <32 x i64> addrspace(1)*
;?   %v31 = load <32 x i64>, <32 x i64> addrspace(1)* %v30, align 8
;?   %v32 = trunc <32 x i64> %v31 to <32 x i32>
;?   %v33 = and <32 x i32> %v32, <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>
;?   %v34 = bitcast <32 x i64> addrspace(1)* %v26 to i64 addrspace(1)*
;?   %v35 = getelementptr i64, i64 addrspace(1)* %v34, <32 x i32> %v33
;?   %v36 = call <32 x i64> @llvm.masked.gather.v32i64.v32p1i64(<32 x i64 addrspace(1)*> %v35, i32 8, <32 x i1> %v17, <32 x i64> %v22)
;?   %v37 = mul i64 %row, 8
;?   %v38 = getelementptr i8, i8 addrspace(1)* %in, i64 %v37
;?   %v39 = getelementptr i8, i8 addrspace(1)* %v38, i64 105792
;?   %v40 = bitcast i8 addrspace(1)* %v39 to i64 addrspace(1)*
;?   %v41 = load i64, i64 addrspace(1)* %v40, align 8
;?   %v42 = urem i64 %v41, 5
;?   %v43 = trunc i64 %v42 to i8
;?   br label %head44
;? head44:
;?   %round47 = phi i8 [0, %entry], [%v72, %head44]
;?   %carried48 = phi <32 x i64> [%v36, %entry], [%carried49, %head44]
;?   %carried49 = phi <32 x i64> [%v36, %entry], [%carried50, %head44]
;?   %carried50 = phi <32 x i64> [%v36, %entry], [%v71, %head44]
;?   %v55.56 = mul i64 %row, 32
;?   %v55.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v55.56
;?   %v55.58 = getelementptr i8, i8 addrspace(1)* %v55.57, i64 12288
;?   %v55.59 = bitcast i8 addrspace(1)* %v55.58 to <32 x i8> addrspace(1)*
;?   %v55.60 = load <32 x i8>, <32 x i8> addrspace(1)* %v55.59, align 1
;?   %v55.61 = icmp sgt <32 x i8> %v55.60, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v55 = bitcast <32 x i1> %v55.61 to <32 x i1>
;?   %v66.67 = mul i64 %row, 24
;?   %v66.68 = getelementptr i8, i8 addrspace(1)* %in, i64 %v66.67
;?   %v66.69 = getelementptr i8, i8 addrspace(1)* %v66.68, i64 114688
;?   %v66.70 = bitcast i8 addrspace(1)* %v66.69 to <3 x i64> addrspace(1)*
;?   %v66.71 = load <3 x i64>, <3 x i64> addrspace(1)* %v66.70, align 8
;?   %v66 = bitcast <3 x i64> %v66.71 to <3 x i64>
;?   %v67 = mul i64 %row, 256
;?   %v68 = getelementptr i8, i8 addrspace(1)* %in, i64 %v67
;?   %v69 = getelementptr i8, i8 addrspace(1)* %v68, i64 118784
;?   %v70 = bitcast i8 addrspace(1)* %v69 to <32 x i64> addrspace(1)*
;?   %v71 = load <32 x i64>, <32 x i64> addrspace(1)* %v70, align 8
;?   %v72 = add i8 %round47, 1
;?   %v73 = icmp ult i8 %round47, %v43
;?   br i1 %v73, label %head44, label %exit46
;? exit46:
;?   %v74 = phi <32 x i64> [%carried49, %head44]
;?   %v75 = phi <32 x i64> [%carried50, %head44]
;?   %v76 = phi <32 x i64> [%v71, %head44]
;?   %v77.78 = mul i64 %row, 256
;?   %v77.79 = getelementptr i8, i8 addrspace(1)* %in, i64 %v77.78
;?   %v77.80 = getelementptr i8, i8 addrspace(1)* %v77.79, i64 118784
;?   %v77.81 = bitcast i8 addrspace(1)* %v77.80 to <32 x i64> addrspace(1)*
;?   %v77.82 = load <32 x i64>, <32 x i64> addrspace(1)* %v77.81, align 8
;?   %v77 = bitcast <32 x i64> %v77.82 to <32 x i64>
;?   %v111.114 = mul i64 %row, 256
;?   %v111.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.114
;?   %v111.116 = getelementptr i8, i8 addrspace(1)* %v111.115, i64 122880
;?   %v111.117 = bitcast i8 addrspace(1)* %v111.116 to <32 x i64> addrspace(1)*
;?   %v111.118 = load <32 x i64>, <32 x i64> addrspace(1)* %v111.117, align 8
;?   %v111 = bitcast <32 x i64> %v111.118 to <32 x i64>
;?   %v112.114 = mul i64 %row, 256
;?   %v112.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112.114
;?   %v112.116 = getelementptr i8, i8 addrspace(1)* %v112.115, i64 225280
;?   %v112.117 = bitcast i8 addrspace(1)* %v112.116 to <32 x double> addrspace(1)*
;?   %v112.118 = load <32 x double>, <32 x double> addrspace(1)* %v112.117, align 8
;?   %v112 = bitcast <32 x double> %v112.118 to <32 x double>
;?   %v113.114 = mul i64 %row, 256
;?   %v113.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v113.114
;?   %v113.116 = getelementptr i8, i8 addrspace(1)* %v113.115, i64 98304
;?   %v113.117 = bitcast i8 addrspace(1)* %v113.116 to <32 x i64> addrspace(1)*
;?   %v113.118 = load <32 x i64>, <32 x i64> addrspace(1)* %v113.117, align 8
;?   %v113 = bitcast <32 x i64> %v113.118 to <32 x i64>
;?   %v121.122 = mul i64 %row, 256
;?   %v121.123 = getelementptr i8, i8 addrspace(1)* %in, i64 %v121.122
;?   %v121.124 = getelementptr i8, i8 addrspace(1)* %v121.123, i64 208896
;?   %v121.125 = bitcast i8 addrspace(1)* %v121.124 to <32 x double> addrspace(1)*
;?   %v121.126 = load <32 x double>, <32 x double> addrspace(1)* %v121.125, align 8
;?   %v121 = bitcast <32 x double> %v121.126 to <32 x double>
;?   %v140.142 = mul i64 %row, 256
;?   %v140.143 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140.142
;?   %v140.144 = getelementptr i8, i8 addrspace(1)* %v140.143, i64 212992
;?   %v140.145 = bitcast i8 addrspace(1)* %v140.144 to <32 x double> addrspace(1)*
;?   %v140.146 = load <32 x double>, <32 x double> addrspace(1)* %v140.145, align 8
;?   %v140 = bitcast <32 x double> %v140.146 to <32 x double>
;?   %v141.142 = mul i64 %row, 24
;?   %v141.143 = getelementptr i8, i8 addrspace(1)* %in, i64 %v141.142
;?   %v141.144 = getelementptr i8, i8 addrspace(1)* %v141.143, i64 217088
;?   %v141.145 = bitcast i8 addrspace(1)* %v141.144 to <3 x double> addrspace(1)*
;?   %v141.146 = load <3 x double>, <3 x double> addrspace(1)* %v141.145, align 8
;?   %v141 = bitcast <3 x double> %v141.146 to <3 x double>
;?   %v142.158 = mul i64 %row, 256
;?   %v142.159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v142.158
;?   %v142.160 = getelementptr i8, i8 addrspace(1)* %v142.159, i64 221184
;?   %v142.161 = bitcast i8 addrspace(1)* %v142.160 to <32 x double> addrspace(1)*
;?   %v142.162 = load <32 x double>, <32 x double> addrspace(1)* %v142.161, align 8
;?   %v142 = bitcast <32 x double> %v142.162 to <32 x double>
;?   %v164.165 = mul i64 %row, 256
;?   %v164.166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.165
;?   %v164.167 = getelementptr i8, i8 addrspace(1)* %v164.166, i64 225280
;?   %v164.168 = bitcast i8 addrspace(1)* %v164.167 to <32 x double> addrspace(1)*
;?   %v164.169 = load <32 x double>, <32 x double> addrspace(1)* %v164.168, align 8
;?   %v164 = bitcast <32 x double> %v164.169 to <32 x double>
;?   %v165.176 = mul i64 %row, 32
;?   %v165.177 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.176
;?   %v165.178 = getelementptr i8, i8 addrspace(1)* %v165.177, i64 0
;?   %v165.179 = bitcast i8 addrspace(1)* %v165.178 to <32 x i8> addrspace(1)*
;?   %v165.180 = load <32 x i8>, <32 x i8> addrspace(1)* %v165.179, align 1
;?   %v165.181 = icmp sgt <32 x i8> %v165.180, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v165 = bitcast <32 x i1> %v165.181 to <32 x i1>
;?   %v234.236 = mul i64 %row, 32
;?   %v234.237 = getelementptr i8, i8 addrspace(1)* %in, i64 %v234.236
;?   %v234.238 = getelementptr i8, i8 addrspace(1)* %v234.237, i64 4096
;?   %v234.239 = bitcast i8 addrspace(1)* %v234.238 to <32 x i8> addrspace(1)*
;?   %v234.240 = load <32 x i8>, <32 x i8> addrspace(1)* %v234.239, align 1
;?   %v234.241 = icmp sgt <32 x i8> %v234.240, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v234 = bitcast <32 x i1> %v234.241 to <32 x i1>
;?   %v235.236 = mul i64 %row, 32
;?   %v235.237 = getelementptr i8, i8 addrspace(1)* %in, i64 %v235.236
;?   %v235.238 = getelementptr i8, i8 addrspace(1)* %v235.237, i64 8192
;?   %v235.239 = bitcast i8 addrspace(1)* %v235.238 to <32 x i8> addrspace(1)*
;?   %v235.240 = load <32 x i8>, <32 x i8> addrspace(1)* %v235.239, align 1
;?   %v235.241 = icmp sgt <32 x i8> %v235.240, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v235 = bitcast <32 x i1> %v235.241 to <32 x i1>
;?   %v248.249 = mul i64 %row, 32
;?   %v248.250 = getelementptr i8, i8 addrspace(1)* %in, i64 %v248.249
;?   %v248.251 = getelementptr i8, i8 addrspace(1)* %v248.250, i64 24576
;?   %v248.252 = bitcast i8 addrspace(1)* %v248.251 to <32 x i8> addrspace(1)*
;?   %v248.253 = load <32 x i8>, <32 x i8> addrspace(1)* %v248.252, align 1
;?   %v248.254 = icmp sgt <32 x i8> %v248.253, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v248 = bitcast <32 x i1> %v248.254 to <32 x i1>
;?   %v249.255 = mul i64 %row, 256
;?   %v249.256 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.255
;?   %v249.257 = getelementptr i8, i8 addrspace(1)* %v249.256, i64 225280
;?   %v249.258 = bitcast i8 addrspace(1)* %v249.257 to <32 x double> addrspace(1)*
;?   %v249.259 = load <32 x double>, <32 x double> addrspace(1)* %v249.258, align 8
;?   %v249 = bitcast <32 x double> %v249.259 to <32 x double>
;?   %v268.274 = mul i64 %row, 24
;?   %v268.275 = getelementptr i8, i8 addrspace(1)* %in, i64 %v268.274
;?   %v268.276 = getelementptr i8, i8 addrspace(1)* %v268.275, i64 200704
;?   %v268.277 = bitcast i8 addrspace(1)* %v268.276 to <3 x double> addrspace(1)*
;?   %v268.278 = load <3 x double>, <3 x double> addrspace(1)* %v268.277, align 8
;?   %v268 = bitcast <3 x double> %v268.278 to <3 x double>
;?   %v289.290 = mul i64 %row, 24
;?   %v289.291 = getelementptr i8, i8 addrspace(1)* %in, i64 %v289.290
;?   %v289.292 = getelementptr i8, i8 addrspace(1)* %v289.291, i64 208896
;?   %v289.293 = bitcast i8 addrspace(1)* %v289.292 to <3 x double> addrspace(1)*
;?   %v289.294 = load <3 x double>, <3 x double> addrspace(1)* %v289.293, align 8
;?   %v289 = bitcast <3 x double> %v289.294 to <3 x double>
;?   %v290.291 = mul i64 %row, 16
;?   %v290.292 = getelementptr i8, i8 addrspace(1)* %in, i64 %v290.291
;?   %v290.293 = getelementptr i8, i8 addrspace(1)* %v290.292, i64 212992
;?   %v290.294 = bitcast i8 addrspace(1)* %v290.293 to <2 x double> addrspace(1)*
;?   %v290.295 = load <2 x double>, <2 x double> addrspace(1)* %v290.294, align 8
;?   %v290 = bitcast <2 x double> %v290.295 to <2 x double>
;?   %v803.804 = mul i64 %row, 256
;?   %v803.805 = getelementptr i8, i8 addrspace(1)* %in, i64 %v803.804
;?   %v803.806 = getelementptr i8, i8 addrspace(1)* %v803.805, i64 217088
;?   %v803.807 = bitcast i8 addrspace(1)* %v803.806 to <32 x double> addrspace(1)*
;?   %v803.808 = load <32 x double>, <32 x double> addrspace(1)* %v803.807, align 8
;?   %v803 = bitcast <32 x double> %v803.808 to <32 x double>
;?   %v815.816 = mul i64 %row, 256
;?   %v815.817 = getelementptr i8, i8 addrspace(1)* %in, i64 %v815.816
;?   %v815.818 = getelementptr i8, i8 addrspace(1)* %v815.817, i64 212992
;?   %v815.819 = bitcast i8 addrspace(1)* %v815.818 to <32 x double> addrspace(1)*
;?   %v815.820 = load <32 x double>, <32 x double> addrspace(1)* %v815.819, align 8
;?   %v815 = bitcast <32 x double> %v815.820 to <32 x double>
;?   %v822.823 = mul i64 %row, 256
;?   %v822.824 = getelementptr i8, i8 addrspace(1)* %in, i64 %v822.823
;?   %v822.825 = getelementptr i8, i8 addrspace(1)* %v822.824, i64 217088
;?   %v822.826 = bitcast i8 addrspace(1)* %v822.825 to <32 x double> addrspace(1)*
;?   %v822.827 = load <32 x double>, <32 x double> addrspace(1)* %v822.826, align 8
;?   %v822 = bitcast <32 x double> %v822.827 to <32 x double>
;?   %v838.852 = mul i64 %row, 8
;?   %v838.853 = getelementptr i8, i8 addrspace(1)* %in, i64 %v838.852
;?   %v838.854 = getelementptr i8, i8 addrspace(1)* %v838.853, i64 225280
;?   %v838.855 = bitcast i8 addrspace(1)* %v838.854 to double addrspace(1)*
;?   %v838.856 = load double, double addrspace(1)* %v838.855, align 8
;?   %v838 = bitcast double %v838.856 to double
;?   %v852 = mul i64 %row, 256
;?   %v853 = getelementptr i8, i8 addrspace(1)* %out, i64 %v852
;?   %v854 = getelementptr i8, i8 addrspace(1)* %v853, i64 0
;?   %v855 = bitcast i8 addrspace(1)* %v854 to <32 x i64> addrspace(1)*
;?   store <32 x i64> %v74, <32 x i64> addrspace(1)* %v855, align 8
;?   %v856 = mul i64 %row, 256
;?   %v857 = getelementptr i8, i8 addrspace(1)* %out, i64 %v856
;?   %v858 = getelementptr i8, i8 addrspace(1)* %v857, i64 4096
;?   %v859 = bitcast i8 addrspace(1)* %v858 to <32 x i64> addrspace(1)*
;?   store <32 x i64> %v75, <32 x i64> addrspace(1)* %v859, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

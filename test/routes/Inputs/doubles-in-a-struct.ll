; bmg: %v365: element 25 is 2.5000000000000004, not 2.5
; rows: 16
; result: 32 double a cell
; result: 32 double a cell
; result: 32 double %v304
declare i64 @_Z13get_global_idj(i32)
@variable164 = internal constant [2 x <9 x i64>] [<9 x i64> <i64 33, i64 33, i64 33, i64 33, i64 33, i64 33, i64 33, i64 33, i64 33>, <9 x i64> <i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5>]
@variable191 = internal constant [7 x i64] [i64 4294967296, i64 99, i64 -9223372036854775808, i64 33, i64 2, i64 -128, i64 9223372036854775807]
@variable293 = internal constant [5 x <32 x double>] [<32 x double> <double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF>, <32 x double> <double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000>, <32 x double> <double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000>, <32 x double> <double 0x0010000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x7FF0000000000000, double 0x41E0000000000000, double 0x3FF0000000000000, double 0x4004000000000000, double 0x8000000000000000, double 0x3FE0000000000000, double 0xC060000000000000, double 0x43E158E460913D00, double 0x0010000000000000, double 0x3FF0000000000001, double 0x4008000000000000, double 0xBFF0000000000000, double 0x4008000000000000, double 0x3FF0000000000001, double 0xBFF0000000000000, double 0xFFF0000000000000, double 0x8002000000000000, double 0x3FF0000000000001, double 0x3FB999999999999A, double 0xBFF8000000000000, double 0x3FE0000000000000, double 0x8000000000000000, double 0x3FB999999999999A, double 0x3FF0000000000001, double 0x3FE0000000000000, double 0x3FF0000000000001, double 0x41E0000000000000, double 0x4044800000000000, double 0x7FEFFFFFFFFFFFFF>, <32 x double> <double 0x0000000000000000, double 0x3FF0000000000000, double 0x4000000000000000, double 0x4008000000000000, double 0x4010000000000000, double 0x4014000000000000, double 0x4018000000000000, double 0x401C000000000000, double 0x4020000000000000, double 0x4022000000000000, double 0x4024000000000000, double 0x4026000000000000, double 0x4028000000000000, double 0x402A000000000000, double 0x402C000000000000, double 0x402E000000000000, double 0x4030000000000000, double 0x4031000000000000, double 0x4032000000000000, double 0x4033000000000000, double 0x4034000000000000, double 0x4035000000000000, double 0x4036000000000000, double 0x4037000000000000, double 0x4038000000000000, double 0x4039000000000000, double 0x403A000000000000, double 0x403B000000000000, double 0x403C000000000000, double 0x403D000000000000, double 0x403E000000000000, double 0x403F000000000000>]
@variable305 = internal global [16 x double] [double 0xBFF0000000000000, double 0x8002000000000000, double 0x3FE0000000000000, double 0xC060000000000000, double 0x0000000000000000, double 0x8002000000000000, double 0x4044800000000000, double 0x43E158E460913D00, double 0x0000000000000000, double 0x0010000000000000, double 0xBFF0000000000000, double 0x3FE0000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x43E158E460913D00, double 0x406FF00000000000]
@variable72 = internal global [16 x <9 x i64>] [<9 x i64> <i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592, i64 274877906944, i64 8796093022208>, <9 x i64> <i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807>, <9 x i64> <i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128>, <9 x i64> <i64 0, i64 -3, i64 -6, i64 -9, i64 -12, i64 -15, i64 -18, i64 -21, i64 -24>, <9 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8>, <9 x i64> <i64 7, i64 255, i64 -9223372036854775808, i64 9223372036854775807, i64 -1, i64 2147483648, i64 -9223372036854775808, i64 99, i64 7>, <9 x i64> <i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648>, <9 x i64> <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>, <9 x i64> <i64 4294967295, i64 9223372036854775807, i64 2, i64 4294967296, i64 33, i64 -9223372036854775807, i64 -7046029254386353131, i64 -4294967296, i64 -7046029254386353131>, <9 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592, i64 274877906944>, <9 x i64> <i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99>, <9 x i64> <i64 3, i64 3, i64 3, i64 3, i64 3, i64 3, i64 3, i64 3, i64 3>, <9 x i64> <i64 0, i64 -3, i64 -6, i64 -9, i64 -12, i64 -15, i64 -18, i64 -21, i64 -24>, <9 x i64> <i64 3, i64 99, i64 -5, i64 255, i64 2, i64 -9223372036854775807, i64 255, i64 -2, i64 4294967296>, <9 x i64> <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>, <9 x i64> <i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807>]
declare i64 @llvm.vector.reduce.and.v32i64(<32 x i64>)
declare i64 @llvm.vector.reduce.umax.v32i64(<32 x i64>)
declare void @llvm.masked.store.v32f64.p1v32f64(<32 x double>, <32 x double> addrspace(1)*, i32, <32 x i1>)
define internal {<32 x double>, <32 x double>, <9 x double>} @helper189(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<9 x double>} %given)  {
entry:
  %v190 = extractvalue {<9 x double>} %given, 0
  %v200.201 = mul i64 %row, 8
  %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
  %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 98304
  %v200.204 = bitcast i8 addrspace(1)* %v200.203 to i64 addrspace(1)*
  %v200.205 = load i64, i64 addrspace(1)* %v200.204, align 8
  %v200 = bitcast i64 %v200.205 to i64
  %v201 = mul i64 %row, 256
  %v202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201
  %v203 = getelementptr i8, i8 addrspace(1)* %v202, i64 212992
  %v204 = bitcast i8 addrspace(1)* %v203 to <32 x double> addrspace(1)*
  %v205 = load <32 x double>, <32 x double> addrspace(1)* %v204, align 8
  %v206 = mul i64 %row, 256
  %v207 = getelementptr i8, i8 addrspace(1)* %in, i64 %v206
  %v208 = getelementptr i8, i8 addrspace(1)* %v207, i64 212992
  %v209 = bitcast i8 addrspace(1)* %v208 to <32 x double> addrspace(1)*
  %v210 = load <32 x double>, <32 x double> addrspace(1)* %v209, align 8
  %v211 = insertvalue {<32 x double>, <32 x double>, <9 x double>} undef, <32 x double> %v205, 0
  %v212 = insertvalue {<32 x double>, <32 x double>, <9 x double>} %v211, <32 x double> %v210, 1
  %v213 = insertvalue {<32 x double>, <32 x double>, <9 x double>} %v212, <9 x double> %v190, 2
  ret {<32 x double>, <32 x double>, <9 x double>} %v213
}
define internal {<32 x double>, <32 x i1>, <32 x i64>} @helper93(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<9 x i64>} %given)  {
entry:
  %v94 = extractvalue {<9 x i64>} %given, 0
  %v105.106 = mul i64 %row, 1
  %v105.107 = getelementptr i8, i8 addrspace(1)* %in, i64 %v105.106
  %v105.108 = getelementptr i8, i8 addrspace(1)* %v105.107, i64 24576
  %v105.109 = bitcast i8 addrspace(1)* %v105.108 to i8 addrspace(1)*
  %v105.110 = load i8, i8 addrspace(1)* %v105.109, align 1
  %v105.111 = icmp sgt i8 %v105.110, 2
  %v105 = bitcast i1 %v105.111 to i1
  %v150.153 = mul i64 %row, 72
  %v150.154 = getelementptr i8, i8 addrspace(1)* %in, i64 %v150.153
  %v150.155 = getelementptr i8, i8 addrspace(1)* %v150.154, i64 126976
  %v150.156 = bitcast i8 addrspace(1)* %v150.155 to <9 x i64> addrspace(1)*
  %v150.157 = load <9 x i64>, <9 x i64> addrspace(1)* %v150.156, align 8
  %v150 = bitcast <9 x i64> %v150.157 to <9 x i64>
  %v151.153 = mul i64 %row, 1
  %v151.154 = getelementptr i8, i8 addrspace(1)* %in, i64 %v151.153
  %v151.155 = getelementptr i8, i8 addrspace(1)* %v151.154, i64 0
  %v151.156 = bitcast i8 addrspace(1)* %v151.155 to i8 addrspace(1)*
  %v151.157 = load i8, i8 addrspace(1)* %v151.156, align 1
  %v151.158 = icmp sgt i8 %v151.157, 2
  %v151 = bitcast i1 %v151.158 to i1
  %v152.153 = mul i64 %row, 256
  %v152.154 = getelementptr i8, i8 addrspace(1)* %in, i64 %v152.153
  %v152.155 = getelementptr i8, i8 addrspace(1)* %v152.154, i64 102400
  %v152.156 = bitcast i8 addrspace(1)* %v152.155 to <32 x i64> addrspace(1)*
  %v152.157 = load <32 x i64>, <32 x i64> addrspace(1)* %v152.156, align 8
  %v152 = bitcast <32 x i64> %v152.157 to <32 x i64>
  %v163.164 = mul i64 %row, 32
  %v163.165 = getelementptr i8, i8 addrspace(1)* %in, i64 %v163.164
  %v163.166 = getelementptr i8, i8 addrspace(1)* %v163.165, i64 16384
  %v163.167 = bitcast i8 addrspace(1)* %v163.166 to <32 x i8> addrspace(1)*
  %v163.168 = load <32 x i8>, <32 x i8> addrspace(1)* %v163.167, align 1
  %v163.169 = icmp sgt <32 x i8> %v163.168, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v163 = bitcast <32 x i1> %v163.169 to <32 x i1>
  %v172.173 = mul i64 %row, 72
  %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
  %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 118784
  %v172.176 = bitcast i8 addrspace(1)* %v172.175 to <9 x i64> addrspace(1)*
  %v172.177 = load <9 x i64>, <9 x i64> addrspace(1)* %v172.176, align 8
  %v172 = bitcast <9 x i64> %v172.177 to <9 x i64>
  %v173 = insertvalue {<32 x double>, <32 x i1>, <32 x i64>} undef, <32 x double> <double 0x0000000000000000, double 0x3FB999999999999A, double 0x3FC999999999999A, double 0x3FD3333333333334, double 0x3FD999999999999A, double 0x3FE0000000000000, double 0x3FE3333333333334, double 0x3FE6666666666667, double 0x3FE999999999999A, double 0x3FECCCCCCCCCCCCD, double 0x3FF0000000000000, double 0x3FF199999999999A, double 0x3FF3333333333334, double 0x3FF4CCCCCCCCCCCD, double 0x3FF6666666666667, double 0x3FF8000000000000, double 0x3FF999999999999A, double 0x3FFB333333333334, double 0x3FFCCCCCCCCCCCCD, double 0x3FFE666666666667, double 0x4000000000000000, double 0x4000CCCCCCCCCCCD, double 0x400199999999999A, double 0x4002666666666667, double 0x4003333333333334, double 0x4004000000000000, double 0x4004CCCCCCCCCCCD, double 0x400599999999999A, double 0x4006666666666667, double 0x4007333333333334, double 0x4008000000000000, double 0x4008CCCCCCCCCCCD>, 0
  %v174 = insertvalue {<32 x double>, <32 x i1>, <32 x i64>} %v173, <32 x i1> %v163, 1
  %v175 = insertvalue {<32 x double>, <32 x i1>, <32 x i64>} %v174, <32 x i64> %v152, 2
  ret {<32 x double>, <32 x i1>, <32 x i64>} %v175
}
define internal {<9 x double>, <32 x i64>} @helper181(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i1>, <32 x double>} %given)  {
entry:
  %v182 = extractvalue {<32 x i1>, <32 x double>} %given, 0
  %v183 = extractvalue {<32 x i1>, <32 x double>} %given, 1
  %v216.219 = mul i64 %row, 256
  %v216.220 = getelementptr i8, i8 addrspace(1)* %in, i64 %v216.219
  %v216.221 = getelementptr i8, i8 addrspace(1)* %v216.220, i64 225280
  %v216.222 = bitcast i8 addrspace(1)* %v216.221 to <32 x double> addrspace(1)*
  %v216.223 = load <32 x double>, <32 x double> addrspace(1)* %v216.222, align 8
  %v216 = bitcast <32 x double> %v216.223 to <32 x double>
  %v217.219 = mul i64 %row, 256
  %v217.220 = getelementptr i8, i8 addrspace(1)* %in, i64 %v217.219
  %v217.221 = getelementptr i8, i8 addrspace(1)* %v217.220, i64 196608
  %v217.222 = bitcast i8 addrspace(1)* %v217.221 to <32 x double> addrspace(1)*
  %v217.223 = load <32 x double>, <32 x double> addrspace(1)* %v217.222, align 8
  %v217 = bitcast <32 x double> %v217.223 to <32 x double>
  %v218.219 = mul i64 %row, 72
  %v218.220 = getelementptr i8, i8 addrspace(1)* %in, i64 %v218.219
  %v218.221 = getelementptr i8, i8 addrspace(1)* %v218.220, i64 200704
  %v218.222 = bitcast i8 addrspace(1)* %v218.221 to <9 x double> addrspace(1)*
  %v218.223 = load <9 x double>, <9 x double> addrspace(1)* %v218.222, align 8
  %v218 = bitcast <9 x double> %v218.223 to <9 x double>
  %v219.220 = mul i64 %row, 32
  %v219.221 = getelementptr i8, i8 addrspace(1)* %in, i64 %v219.220
  %v219.222 = getelementptr i8, i8 addrspace(1)* %v219.221, i64 200704
  %v219.223 = bitcast i8 addrspace(1)* %v219.222 to <4 x double> addrspace(1)*
  %v219.224 = load <4 x double>, <4 x double> addrspace(1)* %v219.223, align 8
  %v219 = bitcast <4 x double> %v219.224 to <4 x double>
  %v226.227 = mul i64 %row, 72
  %v226.228 = getelementptr i8, i8 addrspace(1)* %in, i64 %v226.227
  %v226.229 = getelementptr i8, i8 addrspace(1)* %v226.228, i64 204800
  %v226.230 = bitcast i8 addrspace(1)* %v226.229 to <9 x double> addrspace(1)*
  %v226.231 = load <9 x double>, <9 x double> addrspace(1)* %v226.230, align 8
  %v226 = bitcast <9 x double> %v226.231 to <9 x double>
  %v232.233 = mul i64 %row, 9
  %v232.234 = getelementptr i8, i8 addrspace(1)* %in, i64 %v232.233
  %v232.235 = getelementptr i8, i8 addrspace(1)* %v232.234, i64 12288
  %v232.236 = bitcast i8 addrspace(1)* %v232.235 to <9 x i8> addrspace(1)*
  %v232.237 = load <9 x i8>, <9 x i8> addrspace(1)* %v232.236, align 1
  %v232.238 = icmp sgt <9 x i8> %v232.237, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v232 = bitcast <9 x i1> %v232.238 to <9 x i1>
  %v240.241 = mul i64 %row, 256
  %v240.242 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240.241
  %v240.243 = getelementptr i8, i8 addrspace(1)* %v240.242, i64 114688
  %v240.244 = bitcast i8 addrspace(1)* %v240.243 to <32 x i64> addrspace(1)*
  %v240.245 = load <32 x i64>, <32 x i64> addrspace(1)* %v240.244, align 8
  %v240 = bitcast <32 x i64> %v240.245 to <32 x i64>
  %v241 = insertvalue {<9 x double>, <32 x i64>} undef, <9 x double> %v218, 0
  %v242 = insertvalue {<9 x double>, <32 x i64>} %v241, <32 x i64> %v240, 1
  ret {<9 x double>, <32 x i64>} %v242
}
define internal {<9 x i64>, <9 x i64>, <9 x i64>} @helper68(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i64>, <32 x double>} %given) noinline {
entry:
  %v69 = extractvalue {<32 x i64>, <32 x double>} %given, 0
  %v70 = extractvalue {<32 x i64>, <32 x double>} %given, 1
  %v71.72 = mul i64 %row, 8
  %v71.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v71.72
  %v71.74 = getelementptr i8, i8 addrspace(1)* %v71.73, i64 102400
  %v71.75 = bitcast i8 addrspace(1)* %v71.74 to i64 addrspace(1)*
  %v71.76 = load i64, i64 addrspace(1)* %v71.75, align 8
  %v71 = bitcast i64 %v71.76 to i64
  %v74.80 = mul i64 %row, 72
  %v74.81 = getelementptr i8, i8 addrspace(1)* %in, i64 %v74.80
  %v74.82 = getelementptr i8, i8 addrspace(1)* %v74.81, i64 106496
  %v74.83 = bitcast i8 addrspace(1)* %v74.82 to <9 x i64> addrspace(1)*
  %v74.84 = load <9 x i64>, <9 x i64> addrspace(1)* %v74.83, align 8
  %v74 = bitcast <9 x i64> %v74.84 to <9 x i64>
  %v80 = insertvalue {<9 x i64>, <9 x i64>, <9 x i64>} undef, <9 x i64> %v74, 0
  %v81 = insertvalue {<9 x i64>, <9 x i64>, <9 x i64>} %v80, <9 x i64> %v74, 1
  %v82 = insertvalue {<9 x i64>, <9 x i64>, <9 x i64>} %v81, <9 x i64> %v74, 2
  ret {<9 x i64>, <9 x i64>, <9 x i64>} %v82
}
define internal {<9 x i64>, i1, <32 x i64>} @helper111(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <32 x double> %given112, <9 x i64> %given113, <9 x i64> %given114) noinline {
entry:
  %v120.121 = mul i64 %row, 72
  %v120.122 = getelementptr i8, i8 addrspace(1)* %in, i64 %v120.121
  %v120.123 = getelementptr i8, i8 addrspace(1)* %v120.122, i64 98304
  %v120.124 = bitcast i8 addrspace(1)* %v120.123 to <9 x i64> addrspace(1)*
  %v120.125 = load <9 x i64>, <9 x i64> addrspace(1)* %v120.124, align 8
  %v120 = bitcast <9 x i64> %v120.125 to <9 x i64>
  %v126.127 = mul i64 %row, 4
  %v126.128 = getelementptr i8, i8 addrspace(1)* %in, i64 %v126.127
  %v126.129 = getelementptr i8, i8 addrspace(1)* %v126.128, i64 4096
  %v126.130 = bitcast i8 addrspace(1)* %v126.129 to <4 x i8> addrspace(1)*
  %v126.131 = load <4 x i8>, <4 x i8> addrspace(1)* %v126.130, align 1
  %v126 = bitcast <4 x i8> %v126.131 to <4 x i8>
  %v133.134 = mul i64 %row, 72
  %v133.135 = getelementptr i8, i8 addrspace(1)* %in, i64 %v133.134
  %v133.136 = getelementptr i8, i8 addrspace(1)* %v133.135, i64 106496
  %v133.137 = bitcast i8 addrspace(1)* %v133.136 to <9 x i64> addrspace(1)*
  %v133.138 = load <9 x i64>, <9 x i64> addrspace(1)* %v133.137, align 8
  %v133 = bitcast <9 x i64> %v133.138 to <9 x i64>
  %v139.140 = mul i64 %row, 256
  %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
  %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 110592
  %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <32 x i64> addrspace(1)*
  %v139.144 = load <32 x i64>, <32 x i64> addrspace(1)* %v139.143, align 8
  %v139 = bitcast <32 x i64> %v139.144 to <32 x i64>
  %v140 = mul i64 %row, 1
  %v141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140
  %v142 = getelementptr i8, i8 addrspace(1)* %v141, i64 16869
  %v143 = bitcast i8 addrspace(1)* %v142 to i8 addrspace(1)*
  %v144 = load i8, i8 addrspace(1)* %v143, align 1
  %v145 = icmp sgt i8 %v144, 2
  %v146 = insertvalue {<9 x i64>, i1, <32 x i64>} undef, <9 x i64> %given113, 0
  %v147 = insertvalue {<9 x i64>, i1, <32 x i64>} %v146, i1 %v145, 1
  %v148 = insertvalue {<9 x i64>, i1, <32 x i64>} %v147, <32 x i64> <i64 880753656798294141, i64 -4294967296, i64 4294967295, i64 -5, i64 2, i64 -7046029254386353131, i64 2, i64 3, i64 33, i64 -1, i64 99, i64 4294967295, i64 -4294967296, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 -4294967296, i64 4294967296, i64 255, i64 4294967295, i64 -4294967296, i64 4294967295, i64 -2, i64 -1, i64 9223372036854775807, i64 -5, i64 2, i64 -7046029254386353131, i64 -5, i64 -5, i64 -7046029254386353131, i64 9223372036854775807>, 2
  ret {<9 x i64>, i1, <32 x i64>} %v148
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 256
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <32 x double> addrspace(1)*
  %v5 = mul i64 %row, 256
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <32 x double> addrspace(1)*
  %v19.20 = mul i64 %row, 32
  %v19.21 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.20
  %v19.22 = getelementptr i8, i8 addrspace(1)* %v19.21, i64 0
  %v19.23 = bitcast i8 addrspace(1)* %v19.22 to <32 x i8> addrspace(1)*
  %v19.24 = load <32 x i8>, <32 x i8> addrspace(1)* %v19.23, align 1
  %v19.25 = icmp sgt <32 x i8> %v19.24, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v19 = bitcast <32 x i1> %v19.25 to <32 x i1>
  %v39.40 = mul i64 %row, 72
  %v39.41 = getelementptr i8, i8 addrspace(1)* %in, i64 %v39.40
  %v39.42 = getelementptr i8, i8 addrspace(1)* %v39.41, i64 73728
  %v39.43 = bitcast i8 addrspace(1)* %v39.42 to <18 x i32> addrspace(1)*
  %v39.44 = load <18 x i32>, <18 x i32> addrspace(1)* %v39.43, align 4
  %v39 = bitcast <18 x i32> %v39.44 to <18 x i32>
  %v40.41 = mul i64 %row, 256
  %v40.42 = getelementptr i8, i8 addrspace(1)* %in, i64 %v40.41
  %v40.43 = getelementptr i8, i8 addrspace(1)* %v40.42, i64 208896
  %v40.44 = bitcast i8 addrspace(1)* %v40.43 to <32 x double> addrspace(1)*
  %v40.45 = load <32 x double>, <32 x double> addrspace(1)* %v40.44, align 8
  %v40 = bitcast <32 x double> %v40.45 to <32 x double>
  %v45.51 = mul i64 %row, 256
  %v45.52 = getelementptr i8, i8 addrspace(1)* %in, i64 %v45.51
  %v45.53 = getelementptr i8, i8 addrspace(1)* %v45.52, i64 212992
  %v45.54 = bitcast i8 addrspace(1)* %v45.53 to <32 x double> addrspace(1)*
  %v45.55 = load <32 x double>, <32 x double> addrspace(1)* %v45.54, align 8
  %v45 = bitcast <32 x double> %v45.55 to <32 x double>
  %v51.52 = mul i64 %row, 32
  %v51.53 = getelementptr i8, i8 addrspace(1)* %in, i64 %v51.52
  %v51.54 = getelementptr i8, i8 addrspace(1)* %v51.53, i64 20480
  %v51.55 = bitcast i8 addrspace(1)* %v51.54 to <32 x i8> addrspace(1)*
  %v51.56 = load <32 x i8>, <32 x i8> addrspace(1)* %v51.55, align 1
  %v51.57 = icmp sgt <32 x i8> %v51.56, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v51 = bitcast <32 x i1> %v51.57 to <32 x i1>
  %v59.60 = mul i64 %row, 72
  %v59.61 = getelementptr i8, i8 addrspace(1)* %in, i64 %v59.60
  %v59.62 = getelementptr i8, i8 addrspace(1)* %v59.61, i64 122880
  %v59.63 = bitcast i8 addrspace(1)* %v59.62 to <9 x i64> addrspace(1)*
  %v59.64 = load <9 x i64>, <9 x i64> addrspace(1)* %v59.63, align 8
  %v59 = bitcast <9 x i64> %v59.64 to <9 x i64>
  %v62.63 = mul i64 %row, 72
  %v62.64 = getelementptr i8, i8 addrspace(1)* %in, i64 %v62.63
  %v62.65 = getelementptr i8, i8 addrspace(1)* %v62.64, i64 126976
  %v62.66 = bitcast i8 addrspace(1)* %v62.65 to <9 x i64> addrspace(1)*
  %v62.67 = load <9 x i64>, <9 x i64> addrspace(1)* %v62.66, align 8
  %v62 = bitcast <9 x i64> %v62.67 to <9 x i64>
  %v86.89 = mul i64 %row, 72
  %v86.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86.89
  %v86.91 = getelementptr i8, i8 addrspace(1)* %v86.90, i64 98304
  %v86.92 = bitcast i8 addrspace(1)* %v86.91 to <9 x i64> addrspace(1)*
  %v86.93 = load <9 x i64>, <9 x i64> addrspace(1)* %v86.92, align 8
  %v86 = bitcast <9 x i64> %v86.93 to <9 x i64>
  %v87.89 = mul i64 %row, 72
  %v87.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.89
  %v87.91 = getelementptr i8, i8 addrspace(1)* %v87.90, i64 102400
  %v87.92 = bitcast i8 addrspace(1)* %v87.91 to <9 x i64> addrspace(1)*
  %v87.93 = load <9 x i64>, <9 x i64> addrspace(1)* %v87.92, align 8
  %v87 = bitcast <9 x i64> %v87.93 to <9 x i64>
  %v88.89 = mul i64 %row, 72
  %v88.90 = getelementptr i8, i8 addrspace(1)* %in, i64 %v88.89
  %v88.91 = getelementptr i8, i8 addrspace(1)* %v88.90, i64 106496
  %v88.92 = bitcast i8 addrspace(1)* %v88.91 to <9 x i64> addrspace(1)*
  %v88.93 = load <9 x i64>, <9 x i64> addrspace(1)* %v88.92, align 8
  %v88 = bitcast <9 x i64> %v88.93 to <9 x i64>
  %v91.92 = mul i64 %row, 72
  %v91.93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91.92
  %v91.94 = getelementptr i8, i8 addrspace(1)* %v91.93, i64 110592
  %v91.95 = bitcast i8 addrspace(1)* %v91.94 to <9 x i64> addrspace(1)*
  %v91.96 = load <9 x i64>, <9 x i64> addrspace(1)* %v91.95, align 8
  %v91 = bitcast <9 x i64> %v91.96 to <9 x i64>
  %v92.93 = mul i64 %row, 32
  %v92.94 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92.93
  %v92.95 = getelementptr i8, i8 addrspace(1)* %v92.94, i64 16384
  %v92.96 = bitcast i8 addrspace(1)* %v92.95 to <32 x i8> addrspace(1)*
  %v92.97 = load <32 x i8>, <32 x i8> addrspace(1)* %v92.96, align 1
  %v92.98 = icmp sgt <32 x i8> %v92.97, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v92 = bitcast <32 x i1> %v92.98 to <32 x i1>
  %v176 = insertvalue {<9 x i64>} undef, <9 x i64> %v91, 0
  %v177 = call {<32 x double>, <32 x i1>, <32 x i64>} @helper93(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<9 x i64>} %v176)
  %v178 = extractvalue {<32 x double>, <32 x i1>, <32 x i64>} %v177, 0
  %v179 = extractvalue {<32 x double>, <32 x i1>, <32 x i64>} %v177, 1
  %v180 = extractvalue {<32 x double>, <32 x i1>, <32 x i64>} %v177, 2
  %v246.248 = mul i64 %row, 72
  %v246.249 = getelementptr i8, i8 addrspace(1)* %in, i64 %v246.248
  %v246.250 = getelementptr i8, i8 addrspace(1)* %v246.249, i64 221184
  %v246.251 = bitcast i8 addrspace(1)* %v246.250 to <9 x double> addrspace(1)*
  %v246.252 = load <9 x double>, <9 x double> addrspace(1)* %v246.251, align 8
  %v246 = bitcast <9 x double> %v246.252 to <9 x double>
  %v247.248 = mul i64 %row, 256
  %v247.249 = getelementptr i8, i8 addrspace(1)* %in, i64 %v247.248
  %v247.250 = getelementptr i8, i8 addrspace(1)* %v247.249, i64 126976
  %v247.251 = bitcast i8 addrspace(1)* %v247.250 to <32 x i64> addrspace(1)*
  %v247.252 = load <32 x i64>, <32 x i64> addrspace(1)* %v247.251, align 8
  %v247 = bitcast <32 x i64> %v247.252 to <32 x i64>
  %v269.272 = mul i64 %row, 72
  %v269.273 = getelementptr i8, i8 addrspace(1)* %in, i64 %v269.272
  %v269.274 = getelementptr i8, i8 addrspace(1)* %v269.273, i64 217088
  %v269.275 = bitcast i8 addrspace(1)* %v269.274 to <9 x double> addrspace(1)*
  %v269.276 = load <9 x double>, <9 x double> addrspace(1)* %v269.275, align 8
  %v269 = bitcast <9 x double> %v269.276 to <9 x double>
  %v270.272 = mul i64 %row, 256
  %v270.273 = getelementptr i8, i8 addrspace(1)* %in, i64 %v270.272
  %v270.274 = getelementptr i8, i8 addrspace(1)* %v270.273, i64 122880
  %v270.275 = bitcast i8 addrspace(1)* %v270.274 to <32 x i64> addrspace(1)*
  %v270.276 = load <32 x i64>, <32 x i64> addrspace(1)* %v270.275, align 8
  %v270 = bitcast <32 x i64> %v270.276 to <32 x i64>
  %v271.272 = mul i64 %row, 72
  %v271.273 = getelementptr i8, i8 addrspace(1)* %in, i64 %v271.272
  %v271.274 = getelementptr i8, i8 addrspace(1)* %v271.273, i64 225280
  %v271.275 = bitcast i8 addrspace(1)* %v271.274 to <9 x double> addrspace(1)*
  %v271.276 = load <9 x double>, <9 x double> addrspace(1)* %v271.275, align 8
  %v271 = bitcast <9 x double> %v271.276 to <9 x double>
  %v284.285 = mul i64 %row, 8
  %v284.286 = getelementptr i8, i8 addrspace(1)* %in, i64 %v284.285
  %v284.287 = getelementptr i8, i8 addrspace(1)* %v284.286, i64 225280
  %v284.288 = bitcast i8 addrspace(1)* %v284.287 to double addrspace(1)*
  %v284.289 = load double, double addrspace(1)* %v284.288, align 8
  %v284 = bitcast double %v284.289 to double
  %v285.286 = mul i64 %row, 256
  %v285.287 = getelementptr i8, i8 addrspace(1)* %in, i64 %v285.286
  %v285.288 = getelementptr i8, i8 addrspace(1)* %v285.287, i64 98304
  %v285.289 = bitcast i8 addrspace(1)* %v285.288 to <32 x i64> addrspace(1)*
  %v285.290 = load <32 x i64>, <32 x i64> addrspace(1)* %v285.289, align 8
  %v285 = bitcast <32 x i64> %v285.290 to <32 x i64>
  %v286.287 = mul i64 %row, 72
  %v286.288 = getelementptr i8, i8 addrspace(1)* %in, i64 %v286.287
  %v286.289 = getelementptr i8, i8 addrspace(1)* %v286.288, i64 200704
  %v286.290 = bitcast i8 addrspace(1)* %v286.289 to <9 x double> addrspace(1)*
  %v286.291 = load <9 x double>, <9 x double> addrspace(1)* %v286.290, align 8
  %v286 = bitcast <9 x double> %v286.291 to <9 x double>
  %v292.293 = mul i64 %row, 1
  %v292.294 = getelementptr i8, i8 addrspace(1)* %in, i64 %v292.293
  %v292.295 = getelementptr i8, i8 addrspace(1)* %v292.294, i64 8192
  %v292.296 = bitcast i8 addrspace(1)* %v292.295 to i8 addrspace(1)*
  %v292.297 = load i8, i8 addrspace(1)* %v292.296, align 1
  %v292.298 = icmp sgt i8 %v292.297, 2
  %v292 = bitcast i1 %v292.298 to i1
  %v303.304 = mul i64 %row, 256
  %v303.305 = getelementptr i8, i8 addrspace(1)* %in, i64 %v303.304
  %v303.306 = getelementptr i8, i8 addrspace(1)* %v303.305, i64 208896
  %v303.307 = bitcast i8 addrspace(1)* %v303.306 to <32 x double> addrspace(1)*
  %v303.308 = load <32 x double>, <32 x double> addrspace(1)* %v303.307, align 8
  %v303 = bitcast <32 x double> %v303.308 to <32 x double>
  %v304 = select i1 %v292, <32 x double> <double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A>, <32 x double> %v178
  %v307.308 = mul i64 %row, 8
  %v307.309 = getelementptr i8, i8 addrspace(1)* %in, i64 %v307.308
  %v307.310 = getelementptr i8, i8 addrspace(1)* %v307.309, i64 225280
  %v307.311 = bitcast i8 addrspace(1)* %v307.310 to double addrspace(1)*
  %v307.312 = load double, double addrspace(1)* %v307.311, align 8
  %v307 = bitcast double %v307.312 to double
  %v310.311 = mul i64 %row, 256
  %v310.312 = getelementptr i8, i8 addrspace(1)* %in, i64 %v310.311
  %v310.313 = getelementptr i8, i8 addrspace(1)* %v310.312, i64 98304
  %v310.314 = bitcast i8 addrspace(1)* %v310.313 to <32 x i64> addrspace(1)*
  %v310.315 = load <32 x i64>, <32 x i64> addrspace(1)* %v310.314, align 8
  %v310 = bitcast <32 x i64> %v310.315 to <32 x i64>
  %v321.322 = mul i64 %row, 256
  %v321.323 = getelementptr i8, i8 addrspace(1)* %in, i64 %v321.322
  %v321.324 = getelementptr i8, i8 addrspace(1)* %v321.323, i64 106496
  %v321.325 = bitcast i8 addrspace(1)* %v321.324 to <32 x i64> addrspace(1)*
  %v321.326 = load <32 x i64>, <32 x i64> addrspace(1)* %v321.325, align 8
  %v321 = bitcast <32 x i64> %v321.326 to <32 x i64>
  %v322.323 = mul i64 %row, 8
  %v322.324 = getelementptr i8, i8 addrspace(1)* %in, i64 %v322.323
  %v322.325 = getelementptr i8, i8 addrspace(1)* %v322.324, i64 110592
  %v322.326 = bitcast i8 addrspace(1)* %v322.325 to i64 addrspace(1)*
  %v322.327 = load i64, i64 addrspace(1)* %v322.326, align 8
  %v322 = bitcast i64 %v322.327 to i64
  %v328.329 = mul i64 %row, 8
  %v328.330 = getelementptr i8, i8 addrspace(1)* %in, i64 %v328.329
  %v328.331 = getelementptr i8, i8 addrspace(1)* %v328.330, i64 114688
  %v328.332 = bitcast i8 addrspace(1)* %v328.331 to i64 addrspace(1)*
  %v328.333 = load i64, i64 addrspace(1)* %v328.332, align 8
  %v328 = bitcast i64 %v328.333 to i64
  %v372 = mul i64 %row, 256
  %v373 = getelementptr i8, i8 addrspace(1)* %out, i64 %v372
  %v374 = getelementptr i8, i8 addrspace(1)* %v373, i64 8192
  %v375 = bitcast i8 addrspace(1)* %v374 to <32 x double> addrspace(1)*
  store <32 x double> %v304, <32 x double> addrspace(1)* %v375, align 8
  ret void
}

;? ; rows: 16
;? ; result: 32 double a cell
;? ; result: 32 double a cell
;? ; result: 32 double %v365
;? declare i64 @_Z13get_global_idj(i32)
;? @variable207 = internal constant [2 x <9 x i64>] [<9 x i64> <i64 33, i64 33, i64 33, i64 33, i64 33, i64 33, i64 33, i64 33, i64 33>, <9 x i64> <i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5, i64 -5>]
;? @variable234 = internal constant [7 x i64] [i64 4294967296, i64 99, i64 -9223372036854775808, i64 33, i64 2, i64 -128, i64 9223372036854775807]
;? @variable354 = internal constant [5 x <32 x double>] [<32 x double> <double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF, double 0x7FEFFFFFFFFFFFFF>, <32 x double> <double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000, double 0x4004000000000000>, <32 x double> <double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000, double 0x406FF00000000000>, <32 x double> <double 0x0010000000000000, double 0x41E0000000000000, double 0x41E0000000000000, double 0x7FF0000000000000, double 0x41E0000000000000, double 0x3FF0000000000000, double 0x4004000000000000, double 0x8000000000000000, double 0x3FE0000000000000, double 0xC060000000000000, double 0x43E158E460913D00, double 0x0010000000000000, double 0x3FF0000000000001, double 0x4008000000000000, double 0xBFF0000000000000, double 0x4008000000000000, double 0x3FF0000000000001, double 0xBFF0000000000000, double 0xFFF0000000000000, double 0x8002000000000000, double 0x3FF0000000000001, double 0x3FB999999999999A, double 0xBFF8000000000000, double 0x3FE0000000000000, double 0x8000000000000000, double 0x3FB999999999999A, double 0x3FF0000000000001, double 0x3FE0000000000000, double 0x3FF0000000000001, double 0x41E0000000000000, double 0x4044800000000000, double 0x7FEFFFFFFFFFFFFF>, <32 x double> <double 0x0000000000000000, double 0x3FF0000000000000, double 0x4000000000000000, double 0x4008000000000000, double 0x4010000000000000, double 0x4014000000000000, double 0x4018000000000000, double 0x401C000000000000, double 0x4020000000000000, double 0x4022000000000000, double 0x4024000000000000, double 0x4026000000000000, double 0x4028000000000000, double 0x402A000000000000, double 0x402C000000000000, double 0x402E000000000000, double 0x4030000000000000, double 0x4031000000000000, double 0x4032000000000000, double 0x4033000000000000, double 0x4034000000000000, double 0x4035000000000000, double 0x4036000000000000, double 0x4037000000000000, double 0x4038000000000000, double 0x4039000000000000, double 0x403A000000000000, double 0x403B000000000000, double 0x403C000000000000, double 0x403D000000000000, double 0x403E000000000000, double 0x403F000000000000>]
;? @variable366 = internal global [16 x double] [double 0xBFF0000000000000, double 0x8002000000000000, double 0x3FE0000000000000, double 0xC060000000000000, double 0x0000000000000000, double 0x8002000000000000, double 0x4044800000000000, double 0x43E158E460913D00, double 0x0000000000000000, double 0x0010000000000000, double 0xBFF0000000000000, double 0x3FE0000000000000, double 0x0000000000000000, double 0x0000000000000000, double 0x43E158E460913D00, double 0x406FF00000000000]
;? @variable97 = internal global [16 x <9 x i64>] [<9 x i64> <i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592, i64 274877906944, i64 8796093022208>, <9 x i64> <i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807>, <9 x i64> <i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128, i64 -128>, <9 x i64> <i64 0, i64 -3, i64 -6, i64 -9, i64 -12, i64 -15, i64 -18, i64 -21, i64 -24>, <9 x i64> <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7, i64 8>, <9 x i64> <i64 7, i64 255, i64 -9223372036854775808, i64 9223372036854775807, i64 -1, i64 2147483648, i64 -9223372036854775808, i64 99, i64 7>, <9 x i64> <i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648, i64 2147483648>, <9 x i64> <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>, <9 x i64> <i64 4294967295, i64 9223372036854775807, i64 2, i64 4294967296, i64 33, i64 -9223372036854775807, i64 -7046029254386353131, i64 -4294967296, i64 -7046029254386353131>, <9 x i64> <i64 4611686018427387904, i64 8, i64 256, i64 8192, i64 262144, i64 8388608, i64 268435456, i64 8589934592, i64 274877906944>, <9 x i64> <i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99, i64 99>, <9 x i64> <i64 3, i64 3, i64 3, i64 3, i64 3, i64 3, i64 3, i64 3, i64 3>, <9 x i64> <i64 0, i64 -3, i64 -6, i64 -9, i64 -12, i64 -15, i64 -18, i64 -21, i64 -24>, <9 x i64> <i64 3, i64 99, i64 -5, i64 255, i64 2, i64 -9223372036854775807, i64 255, i64 -2, i64 4294967296>, <9 x i64> <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0>, <9 x i64> <i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807, i64 -9223372036854775807>]
;? declare <32 x double> @llvm.fabs.v32f64(<32 x double>)
;? declare <9 x double> @llvm.fabs.v9f64(<9 x double>)
;? declare double @llvm.fabs.f64(double)
;? declare i1 @llvm.vector.reduce.or.v32i1(<32 x i1>)
;? declare i1 @llvm.vector.reduce.or.v9i1(<9 x i1>)
;? declare i64 @llvm.vector.reduce.and.v32i64(<32 x i64>)
;? declare i64 @llvm.vector.reduce.umax.v32i64(<32 x i64>)
;? declare void @llvm.masked.store.v32f64.p1v32f64(<32 x double>, <32 x double> addrspace(1)*, i32, <32 x i1>)
;? define internal {<32 x double>, <32 x double>, <9 x double>} @helper232(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<9 x double>} %given)  {
;? entry:
;?   %v233 = extractvalue {<9 x double>} %given, 0
;?   %v243.244 = mul i64 %row, 8
;?   %v243.245 = getelementptr i8, i8 addrspace(1)* %in, i64 %v243.244
;?   %v243.246 = getelementptr i8, i8 addrspace(1)* %v243.245, i64 98304
;?   %v243.247 = bitcast i8 addrspace(1)* %v243.246 to i64 addrspace(1)*
;?   %v243.248 = load i64, i64 addrspace(1)* %v243.247, align 8
;?   %v243 = bitcast i64 %v243.248 to i64
;?   %v244 = mul i64 %row, 256
;?   %v245 = getelementptr i8, i8 addrspace(1)* %in, i64 %v244
;?   %v246 = getelementptr i8, i8 addrspace(1)* %v245, i64 212992
;?   %v247 = bitcast i8 addrspace(1)* %v246 to <32 x double> addrspace(1)*
;?   %v248 = load <32 x double>, <32 x double> addrspace(1)* %v247, align 8
;?   %v249 = mul i64 %row, 256
;?   %v250 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249
;?   %v251 = getelementptr i8, i8 addrspace(1)* %v250, i64 212992
;?   %v252 = bitcast i8 addrspace(1)* %v251 to <32 x double> addrspace(1)*
;?   %v253 = load <32 x double>, <32 x double> addrspace(1)* %v252, align 8
;?   %v254 = insertvalue {<32 x double>, <32 x double>, <9 x double>} undef, <32 x double> %v248, 0
;?   %v255 = insertvalue {<32 x double>, <32 x double>, <9 x double>} %v254, <32 x double> %v253, 1
;?   %v256 = insertvalue {<32 x double>, <32 x double>, <9 x double>} %v255, <9 x double> %v233, 2
;?   ret {<32 x double>, <32 x double>, <9 x double>} %v256
;? }
;? define internal {<32 x double>, <32 x i1>, <32 x i64>} @helper118(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<9 x i64>} %given)  {
;? entry:
;?   %v119 = extractvalue {<9 x i64>} %given, 0
;?   %v130.139 = mul i64 %row, 1
;?   %v130.140 = getelementptr i8, i8 addrspace(1)* %in, i64 %v130.139
;?   %v130.141 = getelementptr i8, i8 addrspace(1)* %v130.140, i64 24576
;?   %v130.142 = bitcast i8 addrspace(1)* %v130.141 to i8 addrspace(1)*
;?   %v130.143 = load i8, i8 addrspace(1)* %v130.142, align 1
;?   %v130.144 = icmp sgt i8 %v130.143, 2
;?   %v130 = bitcast i1 %v130.144 to i1
;?   %v183.186 = mul i64 %row, 72
;?   %v183.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v183.186
;?   %v183.188 = getelementptr i8, i8 addrspace(1)* %v183.187, i64 126976
;?   %v183.189 = bitcast i8 addrspace(1)* %v183.188 to <9 x i64> addrspace(1)*
;?   %v183.190 = load <9 x i64>, <9 x i64> addrspace(1)* %v183.189, align 8
;?   %v183 = bitcast <9 x i64> %v183.190 to <9 x i64>
;?   %v184.186 = mul i64 %row, 1
;?   %v184.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v184.186
;?   %v184.188 = getelementptr i8, i8 addrspace(1)* %v184.187, i64 0
;?   %v184.189 = bitcast i8 addrspace(1)* %v184.188 to i8 addrspace(1)*
;?   %v184.190 = load i8, i8 addrspace(1)* %v184.189, align 1
;?   %v184.191 = icmp sgt i8 %v184.190, 2
;?   %v184 = bitcast i1 %v184.191 to i1
;?   %v185.186 = mul i64 %row, 256
;?   %v185.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185.186
;?   %v185.188 = getelementptr i8, i8 addrspace(1)* %v185.187, i64 102400
;?   %v185.189 = bitcast i8 addrspace(1)* %v185.188 to <32 x i64> addrspace(1)*
;?   %v185.190 = load <32 x i64>, <32 x i64> addrspace(1)* %v185.189, align 8
;?   %v185 = bitcast <32 x i64> %v185.190 to <32 x i64>
;?   %v196.207 = mul i64 %row, 32
;?   %v196.208 = getelementptr i8, i8 addrspace(1)* %in, i64 %v196.207
;?   %v196.209 = getelementptr i8, i8 addrspace(1)* %v196.208, i64 16384
;?   %v196.210 = bitcast i8 addrspace(1)* %v196.209 to <32 x i8> addrspace(1)*
;?   %v196.211 = load <32 x i8>, <32 x i8> addrspace(1)* %v196.210, align 1
;?   %v196.212 = icmp sgt <32 x i8> %v196.211, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v196 = bitcast <32 x i1> %v196.212 to <32 x i1>
;?   %v215.216 = mul i64 %row, 72
;?   %v215.217 = getelementptr i8, i8 addrspace(1)* %in, i64 %v215.216
;?   %v215.218 = getelementptr i8, i8 addrspace(1)* %v215.217, i64 118784
;?   %v215.219 = bitcast i8 addrspace(1)* %v215.218 to <9 x i64> addrspace(1)*
;?   %v215.220 = load <9 x i64>, <9 x i64> addrspace(1)* %v215.219, align 8
;?   %v215 = bitcast <9 x i64> %v215.220 to <9 x i64>
;?   %v216 = insertvalue {<32 x double>, <32 x i1>, <32 x i64>} undef, <32 x double> <double 0x0000000000000000, double 0x3FB999999999999A, double 0x3FC999999999999A, double 0x3FD3333333333334, double 0x3FD999999999999A, double 0x3FE0000000000000, double 0x3FE3333333333334, double 0x3FE6666666666667, double 0x3FE999999999999A, double 0x3FECCCCCCCCCCCCD, double 0x3FF0000000000000, double 0x3FF199999999999A, double 0x3FF3333333333334, double 0x3FF4CCCCCCCCCCCD, double 0x3FF6666666666667, double 0x3FF8000000000000, double 0x3FF999999999999A, double 0x3FFB333333333334, double 0x3FFCCCCCCCCCCCCD, double 0x3FFE666666666667, double 0x4000000000000000, double 0x4000CCCCCCCCCCCD, double 0x400199999999999A, double 0x4002666666666667, double 0x4003333333333334, double 0x4004000000000000, double 0x4004CCCCCCCCCCCD, double 0x400599999999999A, double 0x4006666666666667, double 0x4007333333333334, double 0x4008000000000000, double 0x4008CCCCCCCCCCCD>, 0
;?   %v217 = insertvalue {<32 x double>, <32 x i1>, <32 x i64>} %v216, <32 x i1> %v196, 1
;?   %v218 = insertvalue {<32 x double>, <32 x i1>, <32 x i64>} %v217, <32 x i64> %v185, 2
;?   ret {<32 x double>, <32 x i1>, <32 x i64>} %v218
;? }
;? define internal {<9 x double>, <32 x i64>} @helper224(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i1>, <32 x double>} %given)  {
;? entry:
;?   %v225 = extractvalue {<32 x i1>, <32 x double>} %given, 0
;?   %v226 = extractvalue {<32 x i1>, <32 x double>} %given, 1
;?   %v259.262 = mul i64 %row, 256
;?   %v259.263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v259.262
;?   %v259.264 = getelementptr i8, i8 addrspace(1)* %v259.263, i64 225280
;?   %v259.265 = bitcast i8 addrspace(1)* %v259.264 to <32 x double> addrspace(1)*
;?   %v259.266 = load <32 x double>, <32 x double> addrspace(1)* %v259.265, align 8
;?   %v259 = bitcast <32 x double> %v259.266 to <32 x double>
;?   %v260.262 = mul i64 %row, 256
;?   %v260.263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v260.262
;?   %v260.264 = getelementptr i8, i8 addrspace(1)* %v260.263, i64 196608
;?   %v260.265 = bitcast i8 addrspace(1)* %v260.264 to <32 x double> addrspace(1)*
;?   %v260.266 = load <32 x double>, <32 x double> addrspace(1)* %v260.265, align 8
;?   %v260 = bitcast <32 x double> %v260.266 to <32 x double>
;?   %v261.262 = mul i64 %row, 72
;?   %v261.263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261.262
;?   %v261.264 = getelementptr i8, i8 addrspace(1)* %v261.263, i64 200704
;?   %v261.265 = bitcast i8 addrspace(1)* %v261.264 to <9 x double> addrspace(1)*
;?   %v261.266 = load <9 x double>, <9 x double> addrspace(1)* %v261.265, align 8
;?   %v261 = bitcast <9 x double> %v261.266 to <9 x double>
;?   %v262.263 = mul i64 %row, 32
;?   %v262.264 = getelementptr i8, i8 addrspace(1)* %in, i64 %v262.263
;?   %v262.265 = getelementptr i8, i8 addrspace(1)* %v262.264, i64 200704
;?   %v262.266 = bitcast i8 addrspace(1)* %v262.265 to <4 x double> addrspace(1)*
;?   %v262.267 = load <4 x double>, <4 x double> addrspace(1)* %v262.266, align 8
;?   %v262 = bitcast <4 x double> %v262.267 to <4 x double>
;?   %v269.270 = mul i64 %row, 72
;?   %v269.271 = getelementptr i8, i8 addrspace(1)* %in, i64 %v269.270
;?   %v269.272 = getelementptr i8, i8 addrspace(1)* %v269.271, i64 204800
;?   %v269.273 = bitcast i8 addrspace(1)* %v269.272 to <9 x double> addrspace(1)*
;?   %v269.274 = load <9 x double>, <9 x double> addrspace(1)* %v269.273, align 8
;?   %v269 = bitcast <9 x double> %v269.274 to <9 x double>
;?   %v275.286 = mul i64 %row, 9
;?   %v275.287 = getelementptr i8, i8 addrspace(1)* %in, i64 %v275.286
;?   %v275.288 = getelementptr i8, i8 addrspace(1)* %v275.287, i64 12288
;?   %v275.289 = bitcast i8 addrspace(1)* %v275.288 to <9 x i8> addrspace(1)*
;?   %v275.290 = load <9 x i8>, <9 x i8> addrspace(1)* %v275.289, align 1
;?   %v275.291 = icmp sgt <9 x i8> %v275.290, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v275 = bitcast <9 x i1> %v275.291 to <9 x i1>
;?   %v293.294 = mul i64 %row, 256
;?   %v293.295 = getelementptr i8, i8 addrspace(1)* %in, i64 %v293.294
;?   %v293.296 = getelementptr i8, i8 addrspace(1)* %v293.295, i64 114688
;?   %v293.297 = bitcast i8 addrspace(1)* %v293.296 to <32 x i64> addrspace(1)*
;?   %v293.298 = load <32 x i64>, <32 x i64> addrspace(1)* %v293.297, align 8
;?   %v293 = bitcast <32 x i64> %v293.298 to <32 x i64>
;?   %v294 = insertvalue {<9 x double>, <32 x i64>} undef, <9 x double> %v261, 0
;?   %v295 = insertvalue {<9 x double>, <32 x i64>} %v294, <32 x i64> %v293, 1
;?   ret {<9 x double>, <32 x i64>} %v295
;? }
;? define internal {<9 x i64>, <9 x i64>, <9 x i64>} @helper93(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<32 x i64>, <32 x double>} %given) noinline {
;? entry:
;?   %v94 = extractvalue {<32 x i64>, <32 x double>} %given, 0
;?   %v95 = extractvalue {<32 x i64>, <32 x double>} %given, 1
;?   %v96.97 = mul i64 %row, 8
;?   %v96.98 = getelementptr i8, i8 addrspace(1)* %in, i64 %v96.97
;?   %v96.99 = getelementptr i8, i8 addrspace(1)* %v96.98, i64 102400
;?   %v96.100 = bitcast i8 addrspace(1)* %v96.99 to i64 addrspace(1)*
;?   %v96.101 = load i64, i64 addrspace(1)* %v96.100, align 8
;?   %v96 = bitcast i64 %v96.101 to i64
;?   %v99.105 = mul i64 %row, 72
;?   %v99.106 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.105
;?   %v99.107 = getelementptr i8, i8 addrspace(1)* %v99.106, i64 106496
;?   %v99.108 = bitcast i8 addrspace(1)* %v99.107 to <9 x i64> addrspace(1)*
;?   %v99.109 = load <9 x i64>, <9 x i64> addrspace(1)* %v99.108, align 8
;?   %v99 = bitcast <9 x i64> %v99.109 to <9 x i64>
;?   %v105 = insertvalue {<9 x i64>, <9 x i64>, <9 x i64>} undef, <9 x i64> %v99, 0
;?   %v106 = insertvalue {<9 x i64>, <9 x i64>, <9 x i64>} %v105, <9 x i64> %v99, 1
;?   %v107 = insertvalue {<9 x i64>, <9 x i64>, <9 x i64>} %v106, <9 x i64> %v99, 2
;?   ret {<9 x i64>, <9 x i64>, <9 x i64>} %v107
;? }
;? define internal {<9 x i64>, i1, <32 x i64>} @helper144(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <32 x double> %given145, <9 x i64> %given146, <9 x i64> %given147) noinline {
;? entry:
;?   %v153.154 = mul i64 %row, 72
;?   %v153.155 = getelementptr i8, i8 addrspace(1)* %in, i64 %v153.154
;?   %v153.156 = getelementptr i8, i8 addrspace(1)* %v153.155, i64 98304
;?   %v153.157 = bitcast i8 addrspace(1)* %v153.156 to <9 x i64> addrspace(1)*
;?   %v153.158 = load <9 x i64>, <9 x i64> addrspace(1)* %v153.157, align 8
;?   %v153 = bitcast <9 x i64> %v153.158 to <9 x i64>
;?   %v159.160 = mul i64 %row, 4
;?   %v159.161 = getelementptr i8, i8 addrspace(1)* %in, i64 %v159.160
;?   %v159.162 = getelementptr i8, i8 addrspace(1)* %v159.161, i64 4096
;?   %v159.163 = bitcast i8 addrspace(1)* %v159.162 to <4 x i8> addrspace(1)*
;?   %v159.164 = load <4 x i8>, <4 x i8> addrspace(1)* %v159.163, align 1
;?   %v159 = bitcast <4 x i8> %v159.164 to <4 x i8>
;?   %v166.167 = mul i64 %row, 72
;?   %v166.168 = getelementptr i8, i8 addrspace(1)* %in, i64 %v166.167
;?   %v166.169 = getelementptr i8, i8 addrspace(1)* %v166.168, i64 106496
;?   %v166.170 = bitcast i8 addrspace(1)* %v166.169 to <9 x i64> addrspace(1)*
;?   %v166.171 = load <9 x i64>, <9 x i64> addrspace(1)* %v166.170, align 8
;?   %v166 = bitcast <9 x i64> %v166.171 to <9 x i64>
;?   %v172.173 = mul i64 %row, 256
;?   %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
;?   %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 110592
;?   %v172.176 = bitcast i8 addrspace(1)* %v172.175 to <32 x i64> addrspace(1)*
;?   %v172.177 = load <32 x i64>, <32 x i64> addrspace(1)* %v172.176, align 8
;?   %v172 = bitcast <32 x i64> %v172.177 to <32 x i64>
;?   %v173 = mul i64 %row, 1
;?   %v174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v173
;?   %v175 = getelementptr i8, i8 addrspace(1)* %v174, i64 16869
;?   %v176 = bitcast i8 addrspace(1)* %v175 to i8 addrspace(1)*
;?   %v177 = load i8, i8 addrspace(1)* %v176, align 1
;?   %v178 = icmp sgt i8 %v177, 2
;?   %v179 = insertvalue {<9 x i64>, i1, <32 x i64>} undef, <9 x i64> %given146, 0
;?   %v180 = insertvalue {<9 x i64>, i1, <32 x i64>} %v179, i1 %v178, 1
;?   %v181 = insertvalue {<9 x i64>, i1, <32 x i64>} %v180, <32 x i64> <i64 880753656798294141, i64 -4294967296, i64 4294967295, i64 -5, i64 2, i64 -7046029254386353131, i64 2, i64 3, i64 33, i64 -1, i64 99, i64 4294967295, i64 -4294967296, i64 880753656798294141, i64 880753656798294141, i64 880753656798294141, i64 -4294967296, i64 4294967296, i64 255, i64 4294967295, i64 -4294967296, i64 4294967295, i64 -2, i64 -1, i64 9223372036854775807, i64 -5, i64 2, i64 -7046029254386353131, i64 -5, i64 -5, i64 -7046029254386353131, i64 9223372036854775807>, 2
;?   ret {<9 x i64>, i1, <32 x i64>} %v181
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
;?   %v1 = mul i64 %row, 256
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <32 x double> addrspace(1)*
;?   %v5 = mul i64 %row, 256
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <32 x double> addrspace(1)*
;?   %v19.30 = mul i64 %row, 32
;?   %v19.31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v19.30
;?   %v19.32 = getelementptr i8, i8 addrspace(1)* %v19.31, i64 0
;?   %v19.33 = bitcast i8 addrspace(1)* %v19.32 to <32 x i8> addrspace(1)*
;?   %v19.34 = load <32 x i8>, <32 x i8> addrspace(1)* %v19.33, align 1
;?   %v19.35 = icmp sgt <32 x i8> %v19.34, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v19 = bitcast <32 x i1> %v19.35 to <32 x i1>
;?   %v49.50 = mul i64 %row, 72
;?   %v49.51 = getelementptr i8, i8 addrspace(1)* %in, i64 %v49.50
;?   %v49.52 = getelementptr i8, i8 addrspace(1)* %v49.51, i64 73728
;?   %v49.53 = bitcast i8 addrspace(1)* %v49.52 to <18 x i32> addrspace(1)*
;?   %v49.54 = load <18 x i32>, <18 x i32> addrspace(1)* %v49.53, align 4
;?   %v49 = bitcast <18 x i32> %v49.54 to <18 x i32>
;?   %v50.56 = mul i64 %row, 256
;?   %v50.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v50.56
;?   %v50.58 = getelementptr i8, i8 addrspace(1)* %v50.57, i64 208896
;?   %v50.59 = bitcast i8 addrspace(1)* %v50.58 to <32 x double> addrspace(1)*
;?   %v50.60 = load <32 x double>, <32 x double> addrspace(1)* %v50.59, align 8
;?   %v50 = bitcast <32 x double> %v50.60 to <32 x double>
;?   %v60.66 = mul i64 %row, 256
;?   %v60.67 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.66
;?   %v60.68 = getelementptr i8, i8 addrspace(1)* %v60.67, i64 212992
;?   %v60.69 = bitcast i8 addrspace(1)* %v60.68 to <32 x double> addrspace(1)*
;?   %v60.70 = load <32 x double>, <32 x double> addrspace(1)* %v60.69, align 8
;?   %v60 = bitcast <32 x double> %v60.70 to <32 x double>
;?   %v66.77 = mul i64 %row, 32
;?   %v66.78 = getelementptr i8, i8 addrspace(1)* %in, i64 %v66.77
;?   %v66.79 = getelementptr i8, i8 addrspace(1)* %v66.78, i64 20480
;?   %v66.80 = bitcast i8 addrspace(1)* %v66.79 to <32 x i8> addrspace(1)*
;?   %v66.81 = load <32 x i8>, <32 x i8> addrspace(1)* %v66.80, align 1
;?   %v66.82 = icmp sgt <32 x i8> %v66.81, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v66 = bitcast <32 x i1> %v66.82 to <32 x i1>
;?   %v84.85 = mul i64 %row, 72
;?   %v84.86 = getelementptr i8, i8 addrspace(1)* %in, i64 %v84.85
;?   %v84.87 = getelementptr i8, i8 addrspace(1)* %v84.86, i64 122880
;?   %v84.88 = bitcast i8 addrspace(1)* %v84.87 to <9 x i64> addrspace(1)*
;?   %v84.89 = load <9 x i64>, <9 x i64> addrspace(1)* %v84.88, align 8
;?   %v84 = bitcast <9 x i64> %v84.89 to <9 x i64>
;?   %v87.88 = mul i64 %row, 72
;?   %v87.89 = getelementptr i8, i8 addrspace(1)* %in, i64 %v87.88
;?   %v87.90 = getelementptr i8, i8 addrspace(1)* %v87.89, i64 126976
;?   %v87.91 = bitcast i8 addrspace(1)* %v87.90 to <9 x i64> addrspace(1)*
;?   %v87.92 = load <9 x i64>, <9 x i64> addrspace(1)* %v87.91, align 8
;?   %v87 = bitcast <9 x i64> %v87.92 to <9 x i64>
;?   %v111.114 = mul i64 %row, 72
;?   %v111.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v111.114
;?   %v111.116 = getelementptr i8, i8 addrspace(1)* %v111.115, i64 98304
;?   %v111.117 = bitcast i8 addrspace(1)* %v111.116 to <9 x i64> addrspace(1)*
;?   %v111.118 = load <9 x i64>, <9 x i64> addrspace(1)* %v111.117, align 8
;?   %v111 = bitcast <9 x i64> %v111.118 to <9 x i64>
;?   %v112.114 = mul i64 %row, 72
;?   %v112.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v112.114
;?   %v112.116 = getelementptr i8, i8 addrspace(1)* %v112.115, i64 102400
;?   %v112.117 = bitcast i8 addrspace(1)* %v112.116 to <9 x i64> addrspace(1)*
;?   %v112.118 = load <9 x i64>, <9 x i64> addrspace(1)* %v112.117, align 8
;?   %v112 = bitcast <9 x i64> %v112.118 to <9 x i64>
;?   %v113.114 = mul i64 %row, 72
;?   %v113.115 = getelementptr i8, i8 addrspace(1)* %in, i64 %v113.114
;?   %v113.116 = getelementptr i8, i8 addrspace(1)* %v113.115, i64 106496
;?   %v113.117 = bitcast i8 addrspace(1)* %v113.116 to <9 x i64> addrspace(1)*
;?   %v113.118 = load <9 x i64>, <9 x i64> addrspace(1)* %v113.117, align 8
;?   %v113 = bitcast <9 x i64> %v113.118 to <9 x i64>
;?   %v116.117 = mul i64 %row, 72
;?   %v116.118 = getelementptr i8, i8 addrspace(1)* %in, i64 %v116.117
;?   %v116.119 = getelementptr i8, i8 addrspace(1)* %v116.118, i64 110592
;?   %v116.120 = bitcast i8 addrspace(1)* %v116.119 to <9 x i64> addrspace(1)*
;?   %v116.121 = load <9 x i64>, <9 x i64> addrspace(1)* %v116.120, align 8
;?   %v116 = bitcast <9 x i64> %v116.121 to <9 x i64>
;?   %v117.118 = mul i64 %row, 32
;?   %v117.119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117.118
;?   %v117.120 = getelementptr i8, i8 addrspace(1)* %v117.119, i64 16384
;?   %v117.121 = bitcast i8 addrspace(1)* %v117.120 to <32 x i8> addrspace(1)*
;?   %v117.122 = load <32 x i8>, <32 x i8> addrspace(1)* %v117.121, align 1
;?   %v117.123 = icmp sgt <32 x i8> %v117.122, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v117 = bitcast <32 x i1> %v117.123 to <32 x i1>
;?   %v219 = insertvalue {<9 x i64>} undef, <9 x i64> %v116, 0
;?   %v220 = call {<32 x double>, <32 x i1>, <32 x i64>} @helper118(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<9 x i64>} %v219)
;?   %v221 = extractvalue {<32 x double>, <32 x i1>, <32 x i64>} %v220, 0
;?   %v222 = extractvalue {<32 x double>, <32 x i1>, <32 x i64>} %v220, 1
;?   %v223 = extractvalue {<32 x double>, <32 x i1>, <32 x i64>} %v220, 2
;?   %v299.301 = mul i64 %row, 72
;?   %v299.302 = getelementptr i8, i8 addrspace(1)* %in, i64 %v299.301
;?   %v299.303 = getelementptr i8, i8 addrspace(1)* %v299.302, i64 221184
;?   %v299.304 = bitcast i8 addrspace(1)* %v299.303 to <9 x double> addrspace(1)*
;?   %v299.305 = load <9 x double>, <9 x double> addrspace(1)* %v299.304, align 8
;?   %v299 = bitcast <9 x double> %v299.305 to <9 x double>
;?   %v300.301 = mul i64 %row, 256
;?   %v300.302 = getelementptr i8, i8 addrspace(1)* %in, i64 %v300.301
;?   %v300.303 = getelementptr i8, i8 addrspace(1)* %v300.302, i64 126976
;?   %v300.304 = bitcast i8 addrspace(1)* %v300.303 to <32 x i64> addrspace(1)*
;?   %v300.305 = load <32 x i64>, <32 x i64> addrspace(1)* %v300.304, align 8
;?   %v300 = bitcast <32 x i64> %v300.305 to <32 x i64>
;?   %v322.325 = mul i64 %row, 72
;?   %v322.326 = getelementptr i8, i8 addrspace(1)* %in, i64 %v322.325
;?   %v322.327 = getelementptr i8, i8 addrspace(1)* %v322.326, i64 217088
;?   %v322.328 = bitcast i8 addrspace(1)* %v322.327 to <9 x double> addrspace(1)*
;?   %v322.329 = load <9 x double>, <9 x double> addrspace(1)* %v322.328, align 8
;?   %v322 = bitcast <9 x double> %v322.329 to <9 x double>
;?   %v323.325 = mul i64 %row, 256
;?   %v323.326 = getelementptr i8, i8 addrspace(1)* %in, i64 %v323.325
;?   %v323.327 = getelementptr i8, i8 addrspace(1)* %v323.326, i64 122880
;?   %v323.328 = bitcast i8 addrspace(1)* %v323.327 to <32 x i64> addrspace(1)*
;?   %v323.329 = load <32 x i64>, <32 x i64> addrspace(1)* %v323.328, align 8
;?   %v323 = bitcast <32 x i64> %v323.329 to <32 x i64>
;?   %v324.325 = mul i64 %row, 72
;?   %v324.326 = getelementptr i8, i8 addrspace(1)* %in, i64 %v324.325
;?   %v324.327 = getelementptr i8, i8 addrspace(1)* %v324.326, i64 225280
;?   %v324.328 = bitcast i8 addrspace(1)* %v324.327 to <9 x double> addrspace(1)*
;?   %v324.329 = load <9 x double>, <9 x double> addrspace(1)* %v324.328, align 8
;?   %v324 = bitcast <9 x double> %v324.329 to <9 x double>
;?   %v337.338 = mul i64 %row, 8
;?   %v337.339 = getelementptr i8, i8 addrspace(1)* %in, i64 %v337.338
;?   %v337.340 = getelementptr i8, i8 addrspace(1)* %v337.339, i64 225280
;?   %v337.341 = bitcast i8 addrspace(1)* %v337.340 to double addrspace(1)*
;?   %v337.342 = load double, double addrspace(1)* %v337.341, align 8
;?   %v337 = bitcast double %v337.342 to double
;?   %v338.339 = mul i64 %row, 256
;?   %v338.340 = getelementptr i8, i8 addrspace(1)* %in, i64 %v338.339
;?   %v338.341 = getelementptr i8, i8 addrspace(1)* %v338.340, i64 98304
;?   %v338.342 = bitcast i8 addrspace(1)* %v338.341 to <32 x i64> addrspace(1)*
;?   %v338.343 = load <32 x i64>, <32 x i64> addrspace(1)* %v338.342, align 8
;?   %v338 = bitcast <32 x i64> %v338.343 to <32 x i64>
;?   %v339.340 = mul i64 %row, 72
;?   %v339.341 = getelementptr i8, i8 addrspace(1)* %in, i64 %v339.340
;?   %v339.342 = getelementptr i8, i8 addrspace(1)* %v339.341, i64 200704
;?   %v339.343 = bitcast i8 addrspace(1)* %v339.342 to <9 x double> addrspace(1)*
;?   %v339.344 = load <9 x double>, <9 x double> addrspace(1)* %v339.343, align 8
;?   %v339 = bitcast <9 x double> %v339.344 to <9 x double>
;?   %v345.354 = mul i64 %row, 1
;?   %v345.355 = getelementptr i8, i8 addrspace(1)* %in, i64 %v345.354
;?   %v345.356 = getelementptr i8, i8 addrspace(1)* %v345.355, i64 8192
;?   %v345.357 = bitcast i8 addrspace(1)* %v345.356 to i8 addrspace(1)*
;?   %v345.358 = load i8, i8 addrspace(1)* %v345.357, align 1
;?   %v345.359 = icmp sgt i8 %v345.358, 2
;?   %v345 = bitcast i1 %v345.359 to i1
;?   %v364.365 = mul i64 %row, 256
;?   %v364.366 = getelementptr i8, i8 addrspace(1)* %in, i64 %v364.365
;?   %v364.367 = getelementptr i8, i8 addrspace(1)* %v364.366, i64 208896
;?   %v364.368 = bitcast i8 addrspace(1)* %v364.367 to <32 x double> addrspace(1)*
;?   %v364.369 = load <32 x double>, <32 x double> addrspace(1)* %v364.368, align 8
;?   %v364 = bitcast <32 x double> %v364.369 to <32 x double>
;?   %v365 = select i1 %v345, <32 x double> <double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A, double 0x3FB999999999999A>, <32 x double> %v221
;?   %v368.369 = mul i64 %row, 8
;?   %v368.370 = getelementptr i8, i8 addrspace(1)* %in, i64 %v368.369
;?   %v368.371 = getelementptr i8, i8 addrspace(1)* %v368.370, i64 225280
;?   %v368.372 = bitcast i8 addrspace(1)* %v368.371 to double addrspace(1)*
;?   %v368.373 = load double, double addrspace(1)* %v368.372, align 8
;?   %v368 = bitcast double %v368.373 to double
;?   %v371.372 = mul i64 %row, 256
;?   %v371.373 = getelementptr i8, i8 addrspace(1)* %in, i64 %v371.372
;?   %v371.374 = getelementptr i8, i8 addrspace(1)* %v371.373, i64 98304
;?   %v371.375 = bitcast i8 addrspace(1)* %v371.374 to <32 x i64> addrspace(1)*
;?   %v371.376 = load <32 x i64>, <32 x i64> addrspace(1)* %v371.375, align 8
;?   %v371 = bitcast <32 x i64> %v371.376 to <32 x i64>
;?   %v382.383 = mul i64 %row, 256
;?   %v382.384 = getelementptr i8, i8 addrspace(1)* %in, i64 %v382.383
;?   %v382.385 = getelementptr i8, i8 addrspace(1)* %v382.384, i64 106496
;?   %v382.386 = bitcast i8 addrspace(1)* %v382.385 to <32 x i64> addrspace(1)*
;?   %v382.387 = load <32 x i64>, <32 x i64> addrspace(1)* %v382.386, align 8
;?   %v382 = bitcast <32 x i64> %v382.387 to <32 x i64>
;?   %v383.384 = mul i64 %row, 8
;?   %v383.385 = getelementptr i8, i8 addrspace(1)* %in, i64 %v383.384
;?   %v383.386 = getelementptr i8, i8 addrspace(1)* %v383.385, i64 110592
;?   %v383.387 = bitcast i8 addrspace(1)* %v383.386 to i64 addrspace(1)*
;?   %v383.388 = load i64, i64 addrspace(1)* %v383.387, align 8
;?   %v383 = bitcast i64 %v383.388 to i64
;?   %v389.390 = mul i64 %row, 8
;?   %v389.391 = getelementptr i8, i8 addrspace(1)* %in, i64 %v389.390
;?   %v389.392 = getelementptr i8, i8 addrspace(1)* %v389.391, i64 114688
;?   %v389.393 = bitcast i8 addrspace(1)* %v389.392 to i64 addrspace(1)*
;?   %v389.394 = load i64, i64 addrspace(1)* %v389.393, align 8
;?   %v389 = bitcast i64 %v389.394 to i64
;?   %v433 = mul i64 %row, 256
;?   %v434 = getelementptr i8, i8 addrspace(1)* %out, i64 %v433
;?   %v435 = getelementptr i8, i8 addrspace(1)* %v434, i64 8192
;?   %v436 = bitcast i8 addrspace(1)* %v435 to <32 x double> addrspace(1)*
;?   store <32 x double> %v365, <32 x double> addrspace(1)* %v436, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

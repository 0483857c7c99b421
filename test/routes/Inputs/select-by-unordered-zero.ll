; icllp: %v678: element 0 is 255.5, not -0.30000001192092896
; rows: 16
; result: 16 half a cell
; result: 16 float a cell
; result: 16 float %v501
declare i64 @_Z13get_global_idj(i32)
@variable127 = internal constant [9 x <7 x float>] [<7 x float> <float 0x4044800000000000, float 0x47EFFFFFE0000000, float 0xBFD3333340000000, float 0x3FF0000000000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF0000000000000>, <7 x float> <float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000>, <7 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000>, <7 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000>, <7 x float> <float 0x0000000000000000, float 0x3FB99999A0000000, float 0x3FC99999A0000000, float 0x3FD3333340000000, float 0x3FD99999A0000000, float 0x3FE0000000000000, float 0x3FE3333340000000>, <7 x float> <float 0xC060000000000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0x43E158E460000000, float 0x4008000000000000, float 0x3FF0000000000000, float 0x406FF00000000000>, <7 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000>, <7 x float> <float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000>, <7 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000>]
@variable161 = internal constant [3 x <16 x i32>] [<16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 0, i32 -3, i32 -6, i32 -9, i32 -12, i32 -15, i32 -18, i32 -21, i32 -24, i32 -27, i32 -30, i32 -33, i32 -36, i32 -39, i32 -42, i32 -45>, <16 x i32> <i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192>]
@variable268 = internal global [16 x i32] [i32 3, i32 4, i32 -803819395, i32 -128, i32 1, i32 -2147483648, i32 0, i32 -2, i32 0, i32 65536, i32 -1, i32 31, i32 32768, i32 -2147483647, i32 0, i32 -2147483648]
@variable298 = internal constant [7 x <16 x i32>] [<16 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <16 x i32> <i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2>, <16 x i32> <i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647>, <16 x i32> <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>, <16 x i32> <i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861>, <16 x i32> <i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>]
@variable347 = internal constant [5 x half] [half 0x4004000000000000, half 0xBFF0000000000000, half 0x8000000000000000, half 0xBFF0000000000000, half 0x0000000000000000]
@variable35 = internal constant [5 x half] [half 0x40A0000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x0000000000000000, half 0xBFD3340000000000]
@variable381 = internal global [16 x <16 x float>] [<16 x float> <float 0x0000000000000000, float 0x3FB99999A0000000, float 0x3FC99999A0000000, float 0x3FD3333340000000, float 0x3FD99999A0000000, float 0x3FE0000000000000, float 0x3FE3333340000000, float 0x3FE6666660000000, float 0x3FE99999A0000000, float 0x3FECCCCCC0000000, float 0x3FF0000000000000, float 0x3FF19999A0000000, float 0x3FF3333340000000, float 0x3FF4CCCCC0000000, float 0x3FF6666660000000, float 0x3FF8000000000000>, <16 x float> <float 0x3FB99999A0000000, float 0xBFD3333340000000, float 0x3FB99999A0000000, float 0xBFF8000000000000, float 0x7FF0000000000000, float 0xC060000000000000, float 0xB7E0000000000000, float 0x3FF0000020000000, float 0xC060000000000000, float 0x4004000000000000, float 0x3810000000000000, float 0x4004000000000000, float 0x3FF0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0x0000000000000000>, <16 x float> <float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000>, <16 x float> <float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000>, <16 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000>, <16 x float> <float 0xBFF8000000000000, float 0xBFD3333340000000, float 0x3FB99999A0000000, float 0xBFF8000000000000, float 0x3FF0000020000000, float 0x4044800000000000, float 0xBFF0000000000000, float 0x47EFFFFFE0000000, float 0x7FF0000000000000, float 0x43E158E460000000, float 0x4004000000000000, float 0x4044800000000000, float 0x3FF0000000000000, float 0x3FF0000020000000, float 0x7FF8000000000000, float 0xFFF0000000000000>, <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, <16 x float> <float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000>, <16 x float> <float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000>, <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, <16 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000>, <16 x float> <float 0x4004000000000000, float 0x41E0000000000000, float 0x406FF00000000000, float 0x8000000000000000, float 0x4004000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x3810000000000000, float 0x3FF0000020000000, float 0x0000000000000000, float 0xBFF8000000000000, float 0xB7E0000000000000, float 0x4008000000000000, float 0xBFF8000000000000, float 0x41E0000000000000, float 0x7FF0000000000000>, <16 x float> <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>, <16 x float> <float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000>]
@variable45 = internal global [16 x <16 x i32>] [<16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>, <16 x i32> <i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255>, <16 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 2147483647, i32 3, i32 99, i32 -65536, i32 65536, i32 65535, i32 2, i32 -128, i32 17, i32 99, i32 31, i32 -128, i32 99, i32 2147483647, i32 2, i32 2135587861>, <16 x i32> <i32 -803819395, i32 -65536, i32 255, i32 7, i32 -128, i32 -803819395, i32 31, i32 65535, i32 7, i32 65535, i32 99, i32 65535, i32 2135587861, i32 3, i32 2147483647, i32 65536>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, <16 x i32> <i32 0, i32 -3, i32 -6, i32 -9, i32 -12, i32 -15, i32 -18, i32 -21, i32 -24, i32 -27, i32 -30, i32 -33, i32 -36, i32 -39, i32 -42, i32 -45>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395>, <16 x i32> <i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>]
declare <16 x float> @llvm.masked.gather.v16f32.v16p1f32(<16 x float addrspace(1)*>, i32, <16 x i1>, <16 x float>)
declare <16 x float> @llvm.minnum.v16f32(<16 x float>, <16 x float>)
declare <16 x float> @llvm.sqrt.v16f32(<16 x float>)
declare <16 x half> @llvm.floor.v16f16(<16 x half>)
declare <16 x half> @llvm.masked.load.v16f16.p1v16f16(<16 x half> addrspace(1)*, i32, <16 x i1>, <16 x half>)
declare <16 x half> @llvm.sqrt.v16f16(<16 x half>)
declare <16 x i32> @llvm.masked.gather.v16i32.v16p1i32(<16 x i32 addrspace(1)*>, i32, <16 x i1>, <16 x i32>)
declare <16 x i32> @llvm.smin.v16i32(<16 x i32>, <16 x i32>)
declare <7 x float> @llvm.floor.v7f32(<7 x float>)
declare <7 x i32> @llvm.abs.v7i32(<7 x i32>, i1)
declare half @llvm.fabs.f16(half)
declare half @llvm.sqrt.f16(half)
declare i32 @llvm.abs.i32(i32, i1)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.uadd.sat.i64(i64, i64)
define internal {<16 x half>} @helper357(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <16 x half> %given358) noinline {
entry:
  %v375.376 = mul i64 %row, 32
  %v375.377 = getelementptr i8, i8 addrspace(1)* %in, i64 %v375.376
  %v375.378 = getelementptr i8, i8 addrspace(1)* %v375.377, i64 155648
  %v375.379 = bitcast i8 addrspace(1)* %v375.378 to <16 x half> addrspace(1)*
  %v375.380 = load <16 x half>, <16 x half> addrspace(1)* %v375.379, align 2
  %v375 = bitcast <16 x half> %v375.380 to <16 x half>
  %v376.377 = mul i64 %row, 16
  %v376.378 = getelementptr i8, i8 addrspace(1)* %in, i64 %v376.377
  %v376.379 = getelementptr i8, i8 addrspace(1)* %v376.378, i64 4096
  %v376.380 = bitcast i8 addrspace(1)* %v376.379 to <16 x i8> addrspace(1)*
  %v376.381 = load <16 x i8>, <16 x i8> addrspace(1)* %v376.380, align 1
  %v376.382 = icmp sgt <16 x i8> %v376.381, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v376 = bitcast <16 x i1> %v376.382 to <16 x i1>
  %v377.378 = mul i64 %row, 32
  %v377.379 = getelementptr i8, i8 addrspace(1)* %in, i64 %v377.378
  %v377.380 = getelementptr i8, i8 addrspace(1)* %v377.379, i64 139264
  %v377.381 = bitcast i8 addrspace(1)* %v377.380 to <16 x half> addrspace(1)*
  %v377.382 = load <16 x half>, <16 x half> addrspace(1)* %v377.381, align 2
  %v377 = bitcast <16 x half> %v377.382 to <16 x half>
  %v378 = insertvalue {<16 x half>} undef, <16 x half> %v375, 0
  ret {<16 x half>} %v378
}
define internal {i64, i64} @helper24(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i64} %given) noinline {
entry:
  %v25 = extractvalue {i64} %given, 0
  %v72.75 = mul i64 %row, 8
  %v72.76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.75
  %v72.77 = getelementptr i8, i8 addrspace(1)* %v72.76, i64 110592
  %v72.78 = bitcast i8 addrspace(1)* %v72.77 to i64 addrspace(1)*
  %v72.79 = load i64, i64 addrspace(1)* %v72.78, align 8
  %v72 = bitcast i64 %v72.79 to i64
  %v73.75 = mul i64 %row, 8
  %v73.76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v73.75
  %v73.77 = getelementptr i8, i8 addrspace(1)* %v73.76, i64 114688
  %v73.78 = bitcast i8 addrspace(1)* %v73.77 to i64 addrspace(1)*
  %v73.79 = load i64, i64 addrspace(1)* %v73.78, align 8
  %v73 = bitcast i64 %v73.79 to i64
  %v74.75 = mul i64 %row, 8
  %v74.76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v74.75
  %v74.77 = getelementptr i8, i8 addrspace(1)* %v74.76, i64 118784
  %v74.78 = bitcast i8 addrspace(1)* %v74.77 to i64 addrspace(1)*
  %v74.79 = load i64, i64 addrspace(1)* %v74.78, align 8
  %v74 = bitcast i64 %v74.79 to i64
  %v75 = mul i64 %row, 8
  %v76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v75
  %v77 = getelementptr i8, i8 addrspace(1)* %v76, i64 125872
  %v78 = bitcast i8 addrspace(1)* %v77 to i64 addrspace(1)*
  %v79 = load i64, i64 addrspace(1)* %v78, align 8
  %v80 = insertvalue {i64, i64} undef, i64 4294967296, 0
  %v81 = insertvalue {i64, i64} %v80, i64 %v79, 1
  ret {i64, i64} %v81
}
define internal {i64} @helper177(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i64 %given178, i64 %given179)  {
entry:
  %v231.233 = mul i64 %row, 8
  %v231.234 = getelementptr i8, i8 addrspace(1)* %in, i64 %v231.233
  %v231.235 = getelementptr i8, i8 addrspace(1)* %v231.234, i64 118784
  %v231.236 = bitcast i8 addrspace(1)* %v231.235 to i64 addrspace(1)*
  %v231.237 = load i64, i64 addrspace(1)* %v231.236, align 8
  %v231 = bitcast i64 %v231.237 to i64
  %v232.233 = mul i64 %row, 8
  %v232.234 = getelementptr i8, i8 addrspace(1)* %in, i64 %v232.233
  %v232.235 = getelementptr i8, i8 addrspace(1)* %v232.234, i64 122880
  %v232.236 = bitcast i8 addrspace(1)* %v232.235 to i64 addrspace(1)*
  %v232.237 = load i64, i64 addrspace(1)* %v232.236, align 8
  %v232 = bitcast i64 %v232.237 to i64
  %v233 = insertvalue {i64} undef, i64 %v232, 0
  ret {i64} %v233
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x half> addrspace(1)*
  %v5 = mul i64 %row, 64
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x float> addrspace(1)*
  %v9 = mul i64 %row, 4
  %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 73904
  %v12 = bitcast i8 addrspace(1)* %v11 to i32 addrspace(1)*
  %v13 = load i32, i32 addrspace(1)* %v12, align 4
  %v14 = zext i32 %v13 to i64
  %v15 = urem i64 %v14, 3
  %v16 = add i64 %v15, 4
  br label %last
last:
  %last.round = phi i64 [4, %entry], [%v573, %last]
  %v17.18 = mul i64 %row, 8
  %v17.19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v17.18
  %v17.20 = getelementptr i8, i8 addrspace(1)* %v17.19, i64 98304
  %v17.21 = bitcast i8 addrspace(1)* %v17.20 to i64 addrspace(1)*
  %v17.22 = load i64, i64 addrspace(1)* %v17.21, align 8
  %v17 = bitcast i64 %v17.22 to i64
  %v23.24 = mul i64 %row, 8
  %v23.25 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23.24
  %v23.26 = getelementptr i8, i8 addrspace(1)* %v23.25, i64 102400
  %v23.27 = bitcast i8 addrspace(1)* %v23.26 to i64 addrspace(1)*
  %v23.28 = load i64, i64 addrspace(1)* %v23.27, align 8
  %v23 = bitcast i64 %v23.28 to i64
  %v84.86 = mul i64 %row, 8
  %v84.87 = getelementptr i8, i8 addrspace(1)* %in, i64 %v84.86
  %v84.88 = getelementptr i8, i8 addrspace(1)* %v84.87, i64 106496
  %v84.89 = bitcast i8 addrspace(1)* %v84.88 to i64 addrspace(1)*
  %v84.90 = load i64, i64 addrspace(1)* %v84.89, align 8
  %v84 = bitcast i64 %v84.90 to i64
  %v85.86 = mul i64 %row, 8
  %v85.87 = getelementptr i8, i8 addrspace(1)* %in, i64 %v85.86
  %v85.88 = getelementptr i8, i8 addrspace(1)* %v85.87, i64 110592
  %v85.89 = bitcast i8 addrspace(1)* %v85.88 to i64 addrspace(1)*
  %v85.90 = load i64, i64 addrspace(1)* %v85.89, align 8
  %v85 = bitcast i64 %v85.90 to i64
  %v91.92 = mul i64 %row, 8
  %v91.93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91.92
  %v91.94 = getelementptr i8, i8 addrspace(1)* %v91.93, i64 110592
  %v91.95 = bitcast i8 addrspace(1)* %v91.94 to i64 addrspace(1)*
  %v91.96 = load i64, i64 addrspace(1)* %v91.95, align 8
  %v91 = bitcast i64 %v91.96 to i64
  %v138.141 = mul i64 %row, 8
  %v138.142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v138.141
  %v138.143 = getelementptr i8, i8 addrspace(1)* %v138.142, i64 114688
  %v138.144 = bitcast i8 addrspace(1)* %v138.143 to i64 addrspace(1)*
  %v138.145 = load i64, i64 addrspace(1)* %v138.144, align 8
  %v138 = bitcast i64 %v138.145 to i64
  %v139.141 = mul i64 %row, 8
  %v139.142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.141
  %v139.143 = getelementptr i8, i8 addrspace(1)* %v139.142, i64 118784
  %v139.144 = bitcast i8 addrspace(1)* %v139.143 to i64 addrspace(1)*
  %v139.145 = load i64, i64 addrspace(1)* %v139.144, align 8
  %v139 = bitcast i64 %v139.145 to i64
  %v140.141 = mul i64 %row, 32
  %v140.142 = getelementptr i8, i8 addrspace(1)* %in, i64 %v140.141
  %v140.143 = getelementptr i8, i8 addrspace(1)* %v140.142, i64 155648
  %v140.144 = bitcast i8 addrspace(1)* %v140.143 to <16 x half> addrspace(1)*
  %v140.145 = load <16 x half>, <16 x half> addrspace(1)* %v140.144, align 2
  %v140 = bitcast <16 x half> %v140.145 to <16 x half>
  %v160.161 = mul i64 %row, 64
  %v160.162 = getelementptr i8, i8 addrspace(1)* %in, i64 %v160.161
  %v160.163 = getelementptr i8, i8 addrspace(1)* %v160.162, i64 65536
  %v160.164 = bitcast i8 addrspace(1)* %v160.163 to <16 x i32> addrspace(1)*
  %v160.165 = load <16 x i32>, <16 x i32> addrspace(1)* %v160.164, align 4
  %v160 = bitcast <16 x i32> %v160.165 to <16 x i32>
  %v164.165 = mul i64 %row, 64
  %v164.166 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.165
  %v164.167 = getelementptr i8, i8 addrspace(1)* %v164.166, i64 69632
  %v164.168 = bitcast i8 addrspace(1)* %v164.167 to <16 x i32> addrspace(1)*
  %v164.169 = load <16 x i32>, <16 x i32> addrspace(1)* %v164.168, align 4
  %v164 = bitcast <16 x i32> %v164.169 to <16 x i32>
  %v175.176 = mul i64 %row, 1
  %v175.177 = getelementptr i8, i8 addrspace(1)* %in, i64 %v175.176
  %v175.178 = getelementptr i8, i8 addrspace(1)* %v175.177, i64 8192
  %v175.179 = bitcast i8 addrspace(1)* %v175.178 to i8 addrspace(1)*
  %v175.180 = load i8, i8 addrspace(1)* %v175.179, align 1
  %v175.181 = icmp sgt i8 %v175.180, 2
  %v175 = bitcast i1 %v175.181 to i1
  %v176.177 = mul i64 %row, 8
  %v176.178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v176.177
  %v176.179 = getelementptr i8, i8 addrspace(1)* %v176.178, i64 110592
  %v176.180 = bitcast i8 addrspace(1)* %v176.179 to i64 addrspace(1)*
  %v176.181 = load i64, i64 addrspace(1)* %v176.180, align 8
  %v176 = bitcast i64 %v176.181 to i64
  %v235.236 = mul i64 %row, 8
  %v235.237 = getelementptr i8, i8 addrspace(1)* %in, i64 %v235.236
  %v235.238 = getelementptr i8, i8 addrspace(1)* %v235.237, i64 114688
  %v235.239 = bitcast i8 addrspace(1)* %v235.238 to i64 addrspace(1)*
  %v235.240 = load i64, i64 addrspace(1)* %v235.239, align 8
  %v235 = bitcast i64 %v235.240 to i64
  %v334.335 = mul i64 %row, 1
  %v334.336 = getelementptr i8, i8 addrspace(1)* %in, i64 %v334.335
  %v334.337 = getelementptr i8, i8 addrspace(1)* %v334.336, i64 0
  %v334.338 = bitcast i8 addrspace(1)* %v334.337 to i8 addrspace(1)*
  %v334.339 = load i8, i8 addrspace(1)* %v334.338, align 1
  %v334.340 = icmp sgt i8 %v334.339, 2
  %v334 = bitcast i1 %v334.340 to i1
  %v340.341 = mul i64 %row, 8
  %v340.342 = getelementptr i8, i8 addrspace(1)* %in, i64 %v340.341
  %v340.343 = getelementptr i8, i8 addrspace(1)* %v340.342, i64 106496
  %v340.344 = bitcast i8 addrspace(1)* %v340.343 to i64 addrspace(1)*
  %v340.345 = load i64, i64 addrspace(1)* %v340.344, align 8
  %v340 = bitcast i64 %v340.345 to i64
  %v346.347 = mul i64 %row, 32
  %v346.348 = getelementptr i8, i8 addrspace(1)* %in, i64 %v346.347
  %v346.349 = getelementptr i8, i8 addrspace(1)* %v346.348, i64 143360
  %v346.350 = bitcast i8 addrspace(1)* %v346.349 to <16 x half> addrspace(1)*
  %v346.351 = load <16 x half>, <16 x half> addrspace(1)* %v346.350, align 2
  %v346 = bitcast <16 x half> %v346.351 to <16 x half>
  %v356.357 = mul i64 %row, 2
  %v356.358 = getelementptr i8, i8 addrspace(1)* %in, i64 %v356.357
  %v356.359 = getelementptr i8, i8 addrspace(1)* %v356.358, i64 147456
  %v356.360 = bitcast i8 addrspace(1)* %v356.359 to half addrspace(1)*
  %v356.361 = load half, half addrspace(1)* %v356.360, align 2
  %v356 = bitcast half %v356.361 to half
  %v380.381 = mul i64 %row, 32
  %v380.382 = getelementptr i8, i8 addrspace(1)* %in, i64 %v380.381
  %v380.383 = getelementptr i8, i8 addrspace(1)* %v380.382, i64 151552
  %v380.384 = bitcast i8 addrspace(1)* %v380.383 to <16 x half> addrspace(1)*
  %v380.385 = load <16 x half>, <16 x half> addrspace(1)* %v380.384, align 2
  %v380 = bitcast <16 x half> %v380.385 to <16 x half>
  %v383.389 = mul i64 %row, 64
  %v383.390 = getelementptr i8, i8 addrspace(1)* %in, i64 %v383.389
  %v383.391 = getelementptr i8, i8 addrspace(1)* %v383.390, i64 176128
  %v383.392 = bitcast i8 addrspace(1)* %v383.391 to <16 x float> addrspace(1)*
  %v383.393 = load <16 x float>, <16 x float> addrspace(1)* %v383.392, align 4
  %v383 = bitcast <16 x float> %v383.393 to <16 x float>
  %v389 = fcmp ugt <16 x float> %v383, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
  %v391.392 = mul i64 %row, 64
  %v391.393 = getelementptr i8, i8 addrspace(1)* %in, i64 %v391.392
  %v391.394 = getelementptr i8, i8 addrspace(1)* %v391.393, i64 184320
  %v391.395 = bitcast i8 addrspace(1)* %v391.394 to <16 x float> addrspace(1)*
  %v391.396 = load <16 x float>, <16 x float> addrspace(1)* %v391.395, align 4
  %v391 = bitcast <16 x float> %v391.396 to <16 x float>
  %v397.398 = mul i64 %row, 2
  %v397.399 = getelementptr i8, i8 addrspace(1)* %in, i64 %v397.398
  %v397.400 = getelementptr i8, i8 addrspace(1)* %v397.399, i64 155648
  %v397.401 = bitcast i8 addrspace(1)* %v397.400 to half addrspace(1)*
  %v397.402 = load half, half addrspace(1)* %v397.401, align 2
  %v397 = bitcast half %v397.402 to half
  %v472.473 = mul i64 %row, 64
  %v472.474 = getelementptr i8, i8 addrspace(1)* %in, i64 %v472.473
  %v472.475 = getelementptr i8, i8 addrspace(1)* %v472.474, i64 192512
  %v472.476 = bitcast i8 addrspace(1)* %v472.475 to <16 x float> addrspace(1)*
  %v472.477 = load <16 x float>, <16 x float> addrspace(1)* %v472.476, align 4
  %v472 = bitcast <16 x float> %v472.477 to <16 x float>
  %v493.496 = mul i64 %row, 2
  %v493.497 = getelementptr i8, i8 addrspace(1)* %in, i64 %v493.496
  %v493.498 = getelementptr i8, i8 addrspace(1)* %v493.497, i64 139264
  %v493.499 = bitcast i8 addrspace(1)* %v493.498 to half addrspace(1)*
  %v493.500 = load half, half addrspace(1)* %v493.499, align 2
  %v493 = bitcast half %v493.500 to half
  %v494.496 = mul i64 %row, 32
  %v494.497 = getelementptr i8, i8 addrspace(1)* %in, i64 %v494.496
  %v494.498 = getelementptr i8, i8 addrspace(1)* %v494.497, i64 143360
  %v494.499 = bitcast i8 addrspace(1)* %v494.498 to <16 x half> addrspace(1)*
  %v494.500 = load <16 x half>, <16 x half> addrspace(1)* %v494.499, align 2
  %v494 = bitcast <16 x half> %v494.500 to <16 x half>
  %v495.496 = mul i64 %row, 4
  %v495.497 = getelementptr i8, i8 addrspace(1)* %in, i64 %v495.496
  %v495.498 = getelementptr i8, i8 addrspace(1)* %v495.497, i64 180224
  %v495.499 = bitcast i8 addrspace(1)* %v495.498 to float addrspace(1)*
  %v495.500 = load float, float addrspace(1)* %v495.499, align 4
  %v495 = bitcast float %v495.500 to float
  %v496 = mul i64 %row, 64
  %v497 = getelementptr i8, i8 addrspace(1)* %in, i64 %v496
  %v498 = getelementptr i8, i8 addrspace(1)* %v497, i64 172244
  %v499 = bitcast i8 addrspace(1)* %v498 to <16 x float> addrspace(1)*
  %v500 = load <16 x float>, <16 x float> addrspace(1)* %v499, align 4
  %v501 = select <16 x i1> %v389, <16 x float> %v500, <16 x float> %v472
  %v502.503 = mul i64 %row, 64
  %v502.504 = getelementptr i8, i8 addrspace(1)* %in, i64 %v502.503
  %v502.505 = getelementptr i8, i8 addrspace(1)* %v502.504, i64 184320
  %v502.506 = bitcast i8 addrspace(1)* %v502.505 to <16 x float> addrspace(1)*
  %v502.507 = load <16 x float>, <16 x float> addrspace(1)* %v502.506, align 4
  %v502 = bitcast <16 x float> %v502.507 to <16 x float>
  %v508.509 = mul i64 %row, 16
  %v508.510 = getelementptr i8, i8 addrspace(1)* %in, i64 %v508.509
  %v508.511 = getelementptr i8, i8 addrspace(1)* %v508.510, i64 24576
  %v508.512 = bitcast i8 addrspace(1)* %v508.511 to <16 x i8> addrspace(1)*
  %v508.513 = load <16 x i8>, <16 x i8> addrspace(1)* %v508.512, align 1
  %v508.514 = icmp sgt <16 x i8> %v508.513, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v508 = bitcast <16 x i1> %v508.514 to <16 x i1>
  %v514.515 = mul i64 %row, 64
  %v514.516 = getelementptr i8, i8 addrspace(1)* %in, i64 %v514.515
  %v514.517 = getelementptr i8, i8 addrspace(1)* %v514.516, i64 192512
  %v514.518 = bitcast i8 addrspace(1)* %v514.517 to <16 x float> addrspace(1)*
  %v514.519 = load <16 x float>, <16 x float> addrspace(1)* %v514.518, align 4
  %v514 = bitcast <16 x float> %v514.519 to <16 x float>
  %v523.524 = mul i64 %row, 4
  %v523.525 = getelementptr i8, i8 addrspace(1)* %in, i64 %v523.524
  %v523.526 = getelementptr i8, i8 addrspace(1)* %v523.525, i64 163840
  %v523.527 = bitcast i8 addrspace(1)* %v523.526 to float addrspace(1)*
  %v523.528 = load float, float addrspace(1)* %v523.527, align 4
  %v523 = bitcast float %v523.528 to float
  %v552 = mul i64 %row, 64
  %v553 = getelementptr i8, i8 addrspace(1)* %out, i64 %v552
  %v554 = getelementptr i8, i8 addrspace(1)* %v553, i64 8192
  %v555 = bitcast i8 addrspace(1)* %v554 to <16 x float> addrspace(1)*
  store <16 x float> %v501, <16 x float> addrspace(1)* %v555, align 4
  %v573 = add nuw nsw i64 %last.round, 1
  %v574 = icmp ule i64 %v573, %v16
  br i1 %v574, label %last, label %end
end:
  ret void
}

;? ; rows: 16
;? ; result: 16 half a cell
;? ; result: 16 float a cell
;? ; result: 16 float %v678
;? declare i64 @_Z13get_global_idj(i32)
;? @variable135 = internal constant [9 x <7 x float>] [<7 x float> <float 0x4044800000000000, float 0x47EFFFFFE0000000, float 0xBFD3333340000000, float 0x3FF0000000000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF0000000000000>, <7 x float> <float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000>, <7 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000>, <7 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000>, <7 x float> <float 0x0000000000000000, float 0x3FB99999A0000000, float 0x3FC99999A0000000, float 0x3FD3333340000000, float 0x3FD99999A0000000, float 0x3FE0000000000000, float 0x3FE3333340000000>, <7 x float> <float 0xC060000000000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0x43E158E460000000, float 0x4008000000000000, float 0x3FF0000000000000, float 0x406FF00000000000>, <7 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000>, <7 x float> <float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000>, <7 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000>]
;? @variable169 = internal constant [3 x <16 x i32>] [<16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 0, i32 -3, i32 -6, i32 -9, i32 -12, i32 -15, i32 -18, i32 -21, i32 -24, i32 -27, i32 -30, i32 -33, i32 -36, i32 -39, i32 -42, i32 -45>, <16 x i32> <i32 4, i32 128, i32 4096, i32 131072, i32 4194304, i32 134217728, i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192>]
;? @variable296 = internal global [16 x i32] [i32 3, i32 4, i32 -803819395, i32 -128, i32 1, i32 -2147483648, i32 0, i32 -2, i32 0, i32 65536, i32 -1, i32 31, i32 32768, i32 -2147483647, i32 0, i32 -2147483648]
;? @variable35 = internal constant [5 x half] [half 0x40A0000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x0000000000000000, half 0xBFD3340000000000]
;? @variable350 = internal constant [7 x <16 x i32>] [<16 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <16 x i32> <i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2, i32 -2>, <16 x i32> <i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647, i32 -2147483647>, <16 x i32> <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>, <16 x i32> <i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861, i32 2135587861>, <16 x i32> <i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536, i32 65536>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>]
;? @variable426 = internal constant [5 x half] [half 0x4004000000000000, half 0xBFF0000000000000, half 0x8000000000000000, half 0xBFF0000000000000, half 0x0000000000000000]
;? @variable45 = internal global [16 x <16 x i32>] [<16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31, i32 31>, <16 x i32> <i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255, i32 255>, <16 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 2147483647, i32 3, i32 99, i32 -65536, i32 65536, i32 65535, i32 2, i32 -128, i32 17, i32 99, i32 31, i32 -128, i32 99, i32 2147483647, i32 2, i32 2135587861>, <16 x i32> <i32 -803819395, i32 -65536, i32 255, i32 7, i32 -128, i32 -803819395, i32 31, i32 65535, i32 7, i32 65535, i32 99, i32 65535, i32 2135587861, i32 3, i32 2147483647, i32 65536>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, <16 x i32> <i32 0, i32 -3, i32 -6, i32 -9, i32 -12, i32 -15, i32 -18, i32 -21, i32 -24, i32 -27, i32 -30, i32 -33, i32 -36, i32 -39, i32 -42, i32 -45>, <16 x i32> <i32 1, i32 32, i32 1024, i32 32768, i32 1048576, i32 33554432, i32 1073741824, i32 8, i32 256, i32 8192, i32 262144, i32 8388608, i32 268435456, i32 2, i32 64, i32 2048>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>, <16 x i32> <i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395, i32 -803819395>, <16 x i32> <i32 2, i32 64, i32 2048, i32 65536, i32 2097152, i32 67108864, i32 -2147483648, i32 16, i32 512, i32 16384, i32 524288, i32 16777216, i32 536870912, i32 4, i32 128, i32 4096>, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>]
;? @variable505 = internal global [16 x <16 x float>] [<16 x float> <float 0x0000000000000000, float 0x3FB99999A0000000, float 0x3FC99999A0000000, float 0x3FD3333340000000, float 0x3FD99999A0000000, float 0x3FE0000000000000, float 0x3FE3333340000000, float 0x3FE6666660000000, float 0x3FE99999A0000000, float 0x3FECCCCCC0000000, float 0x3FF0000000000000, float 0x3FF19999A0000000, float 0x3FF3333340000000, float 0x3FF4CCCCC0000000, float 0x3FF6666660000000, float 0x3FF8000000000000>, <16 x float> <float 0x3FB99999A0000000, float 0xBFD3333340000000, float 0x3FB99999A0000000, float 0xBFF8000000000000, float 0x7FF0000000000000, float 0xC060000000000000, float 0xB7E0000000000000, float 0x3FF0000020000000, float 0xC060000000000000, float 0x4004000000000000, float 0x3810000000000000, float 0x4004000000000000, float 0x3FF0000000000000, float 0xB7E0000000000000, float 0xB7E0000000000000, float 0x0000000000000000>, <16 x float> <float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000>, <16 x float> <float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000, float 0x4004000000000000>, <16 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000>, <16 x float> <float 0xBFF8000000000000, float 0xBFD3333340000000, float 0x3FB99999A0000000, float 0xBFF8000000000000, float 0x3FF0000020000000, float 0x4044800000000000, float 0xBFF0000000000000, float 0x47EFFFFFE0000000, float 0x7FF0000000000000, float 0x43E158E460000000, float 0x4004000000000000, float 0x4044800000000000, float 0x3FF0000000000000, float 0x3FF0000020000000, float 0x7FF8000000000000, float 0xFFF0000000000000>, <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, <16 x float> <float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000, float 0x3FF0000000000000>, <16 x float> <float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000>, <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, <16 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000>, <16 x float> <float 0x4004000000000000, float 0x41E0000000000000, float 0x406FF00000000000, float 0x8000000000000000, float 0x4004000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x3810000000000000, float 0x3FF0000020000000, float 0x0000000000000000, float 0xBFF8000000000000, float 0xB7E0000000000000, float 0x4008000000000000, float 0xBFF8000000000000, float 0x41E0000000000000, float 0x7FF0000000000000>, <16 x float> <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>, <16 x float> <float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000, float 0x47EFFFFFE0000000>]
;? declare <16 x float> @llvm.fabs.v16f32(<16 x float>)
;? declare <16 x float> @llvm.masked.gather.v16f32.v16p1f32(<16 x float addrspace(1)*>, i32, <16 x i1>, <16 x float>)
;? declare <16 x float> @llvm.minnum.v16f32(<16 x float>, <16 x float>)
;? declare <16 x float> @llvm.sqrt.v16f32(<16 x float>)
;? declare <16 x half> @llvm.fabs.v16f16(<16 x half>)
;? declare <16 x half> @llvm.floor.v16f16(<16 x half>)
;? declare <16 x half> @llvm.masked.load.v16f16.p1v16f16(<16 x half> addrspace(1)*, i32, <16 x i1>, <16 x half>)
;? declare <16 x half> @llvm.sqrt.v16f16(<16 x half>)
;? declare <16 x i32> @llvm.masked.gather.v16i32.v16p1i32(<16 x i32 addrspace(1)*>, i32, <16 x i1>, <16 x i32>)
;? declare <16 x i32> @llvm.smin.v16i32(<16 x i32>, <16 x i32>)
;? declare <7 x float> @llvm.fabs.v7f32(<7 x float>)
;? declare <7 x float> @llvm.floor.v7f32(<7 x float>)
;? declare <7 x i32> @llvm.abs.v7i32(<7 x i32>, i1)
;? declare float @llvm.fabs.f32(float)
;? declare half @llvm.fabs.f16(half)
;? declare half @llvm.sqrt.f16(half)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i1 @llvm.vector.reduce.or.v7i1(<7 x i1>)
;? declare i32 @llvm.abs.i32(i32, i1)
;? declare i64 @llvm.smax.i64(i64, i64)
;? declare i64 @llvm.uadd.sat.i64(i64, i64)
;? define internal {<16 x half>} @helper436(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, <16 x half> %given437) noinline {
;? entry:
;?   %v479.480 = mul i64 %row, 32
;?   %v479.481 = getelementptr i8, i8 addrspace(1)* %in, i64 %v479.480
;?   %v479.482 = getelementptr i8, i8 addrspace(1)* %v479.481, i64 155648
;?   %v479.483 = bitcast i8 addrspace(1)* %v479.482 to <16 x half> addrspace(1)*
;?   %v479.484 = load <16 x half>, <16 x half> addrspace(1)* %v479.483, align 2
;?   %v479 = bitcast <16 x half> %v479.484 to <16 x half>
;?   %v480.491 = mul i64 %row, 16
;?   %v480.492 = getelementptr i8, i8 addrspace(1)* %in, i64 %v480.491
;?   %v480.493 = getelementptr i8, i8 addrspace(1)* %v480.492, i64 4096
;?   %v480.494 = bitcast i8 addrspace(1)* %v480.493 to <16 x i8> addrspace(1)*
;?   %v480.495 = load <16 x i8>, <16 x i8> addrspace(1)* %v480.494, align 1
;?   %v480.496 = icmp sgt <16 x i8> %v480.495, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v480 = bitcast <16 x i1> %v480.496 to <16 x i1>
;?   %v491.502 = mul i64 %row, 32
;?   %v491.503 = getelementptr i8, i8 addrspace(1)* %in, i64 %v491.502
;?   %v491.504 = getelementptr i8, i8 addrspace(1)* %v491.503, i64 139264
;?   %v491.505 = bitcast i8 addrspace(1)* %v491.504 to <16 x half> addrspace(1)*
;?   %v491.506 = load <16 x half>, <16 x half> addrspace(1)* %v491.505, align 2
;?   %v491 = bitcast <16 x half> %v491.506 to <16 x half>
;?   %v502 = insertvalue {<16 x half>} undef, <16 x half> %v479, 0
;?   ret {<16 x half>} %v502
;? }
;? define internal {i64, i64} @helper24(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {i64} %given) noinline {
;? entry:
;?   %v25 = extractvalue {i64} %given, 0
;?   %v80.83 = mul i64 %row, 8
;?   %v80.84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v80.83
;?   %v80.85 = getelementptr i8, i8 addrspace(1)* %v80.84, i64 110592
;?   %v80.86 = bitcast i8 addrspace(1)* %v80.85 to i64 addrspace(1)*
;?   %v80.87 = load i64, i64 addrspace(1)* %v80.86, align 8
;?   %v80 = bitcast i64 %v80.87 to i64
;?   %v81.83 = mul i64 %row, 8
;?   %v81.84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v81.83
;?   %v81.85 = getelementptr i8, i8 addrspace(1)* %v81.84, i64 114688
;?   %v81.86 = bitcast i8 addrspace(1)* %v81.85 to i64 addrspace(1)*
;?   %v81.87 = load i64, i64 addrspace(1)* %v81.86, align 8
;?   %v81 = bitcast i64 %v81.87 to i64
;?   %v82.83 = mul i64 %row, 8
;?   %v82.84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v82.83
;?   %v82.85 = getelementptr i8, i8 addrspace(1)* %v82.84, i64 118784
;?   %v82.86 = bitcast i8 addrspace(1)* %v82.85 to i64 addrspace(1)*
;?   %v82.87 = load i64, i64 addrspace(1)* %v82.86, align 8
;?   %v82 = bitcast i64 %v82.87 to i64
;?   %v83 = mul i64 %row, 8
;?   %v84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83
;?   %v85 = getelementptr i8, i8 addrspace(1)* %v84, i64 125872
;?   %v86 = bitcast i8 addrspace(1)* %v85 to i64 addrspace(1)*
;?   %v87 = load i64, i64 addrspace(1)* %v86, align 8
;?   %v88 = insertvalue {i64, i64} undef, i64 4294967296, 0
;?   %v89 = insertvalue {i64, i64} %v88, i64 %v87, 1
;?   ret {i64, i64} %v89
;? }
;? define internal {i64} @helper193(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, i64 %given194, i64 %given195)  {
;? entry:
;?   %v247.249 = mul i64 %row, 8
;?   %v247.250 = getelementptr i8, i8 addrspace(1)* %in, i64 %v247.249
;?   %v247.251 = getelementptr i8, i8 addrspace(1)* %v247.250, i64 118784
;?   %v247.252 = bitcast i8 addrspace(1)* %v247.251 to i64 addrspace(1)*
;?   %v247.253 = load i64, i64 addrspace(1)* %v247.252, align 8
;?   %v247 = bitcast i64 %v247.253 to i64
;?   %v248.249 = mul i64 %row, 8
;?   %v248.250 = getelementptr i8, i8 addrspace(1)* %in, i64 %v248.249
;?   %v248.251 = getelementptr i8, i8 addrspace(1)* %v248.250, i64 122880
;?   %v248.252 = bitcast i8 addrspace(1)* %v248.251 to i64 addrspace(1)*
;?   %v248.253 = load i64, i64 addrspace(1)* %v248.252, align 8
;?   %v248 = bitcast i64 %v248.253 to i64
;?   %v249 = insertvalue {i64} undef, i64 %v248, 0
;?   ret {i64} %v249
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
;?   %v1 = mul i64 %row, 32
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <16 x half> addrspace(1)*
;?   %v5 = mul i64 %row, 64
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x float> addrspace(1)*
;?   %v9 = mul i64 %row, 4
;?   %v10 = getelementptr i8, i8 addrspace(1)* %in, i64 %v9
;?   %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 73904
;?   %v12 = bitcast i8 addrspace(1)* %v11 to i32 addrspace(1)*
;?   %v13 = load i32, i32 addrspace(1)* %v12, align 4
;?   %v14 = zext i32 %v13 to i64
;?   %v15 = urem i64 %v14, 3
;?   %v16 = add i64 %v15, 4
;?   br label %last
;? last:
;?   %last.round = phi i64 [4, %entry], [%v808, %last]
;?   %v17.18 = mul i64 %row, 8
;?   %v17.19 = getelementptr i8, i8 addrspace(1)* %in, i64 %v17.18
;?   %v17.20 = getelementptr i8, i8 addrspace(1)* %v17.19, i64 98304
;?   %v17.21 = bitcast i8 addrspace(1)* %v17.20 to i64 addrspace(1)*
;?   %v17.22 = load i64, i64 addrspace(1)* %v17.21, align 8
;?   %v17 = bitcast i64 %v17.22 to i64
;?   %v23.24 = mul i64 %row, 8
;?   %v23.25 = getelementptr i8, i8 addrspace(1)* %in, i64 %v23.24
;?   %v23.26 = getelementptr i8, i8 addrspace(1)* %v23.25, i64 102400
;?   %v23.27 = bitcast i8 addrspace(1)* %v23.26 to i64 addrspace(1)*
;?   %v23.28 = load i64, i64 addrspace(1)* %v23.27, align 8
;?   %v23 = bitcast i64 %v23.28 to i64
;?   %v92.94 = mul i64 %row, 8
;?   %v92.95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92.94
;?   %v92.96 = getelementptr i8, i8 addrspace(1)* %v92.95, i64 106496
;?   %v92.97 = bitcast i8 addrspace(1)* %v92.96 to i64 addrspace(1)*
;?   %v92.98 = load i64, i64 addrspace(1)* %v92.97, align 8
;?   %v92 = bitcast i64 %v92.98 to i64
;?   %v93.94 = mul i64 %row, 8
;?   %v93.95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v93.94
;?   %v93.96 = getelementptr i8, i8 addrspace(1)* %v93.95, i64 110592
;?   %v93.97 = bitcast i8 addrspace(1)* %v93.96 to i64 addrspace(1)*
;?   %v93.98 = load i64, i64 addrspace(1)* %v93.97, align 8
;?   %v93 = bitcast i64 %v93.98 to i64
;?   %v99.100 = mul i64 %row, 8
;?   %v99.101 = getelementptr i8, i8 addrspace(1)* %in, i64 %v99.100
;?   %v99.102 = getelementptr i8, i8 addrspace(1)* %v99.101, i64 110592
;?   %v99.103 = bitcast i8 addrspace(1)* %v99.102 to i64 addrspace(1)*
;?   %v99.104 = load i64, i64 addrspace(1)* %v99.103, align 8
;?   %v99 = bitcast i64 %v99.104 to i64
;?   %v146.149 = mul i64 %row, 8
;?   %v146.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v146.149
;?   %v146.151 = getelementptr i8, i8 addrspace(1)* %v146.150, i64 114688
;?   %v146.152 = bitcast i8 addrspace(1)* %v146.151 to i64 addrspace(1)*
;?   %v146.153 = load i64, i64 addrspace(1)* %v146.152, align 8
;?   %v146 = bitcast i64 %v146.153 to i64
;?   %v147.149 = mul i64 %row, 8
;?   %v147.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v147.149
;?   %v147.151 = getelementptr i8, i8 addrspace(1)* %v147.150, i64 118784
;?   %v147.152 = bitcast i8 addrspace(1)* %v147.151 to i64 addrspace(1)*
;?   %v147.153 = load i64, i64 addrspace(1)* %v147.152, align 8
;?   %v147 = bitcast i64 %v147.153 to i64
;?   %v148.149 = mul i64 %row, 32
;?   %v148.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v148.149
;?   %v148.151 = getelementptr i8, i8 addrspace(1)* %v148.150, i64 155648
;?   %v148.152 = bitcast i8 addrspace(1)* %v148.151 to <16 x half> addrspace(1)*
;?   %v148.153 = load <16 x half>, <16 x half> addrspace(1)* %v148.152, align 2
;?   %v148 = bitcast <16 x half> %v148.153 to <16 x half>
;?   %v168.169 = mul i64 %row, 64
;?   %v168.170 = getelementptr i8, i8 addrspace(1)* %in, i64 %v168.169
;?   %v168.171 = getelementptr i8, i8 addrspace(1)* %v168.170, i64 65536
;?   %v168.172 = bitcast i8 addrspace(1)* %v168.171 to <16 x i32> addrspace(1)*
;?   %v168.173 = load <16 x i32>, <16 x i32> addrspace(1)* %v168.172, align 4
;?   %v168 = bitcast <16 x i32> %v168.173 to <16 x i32>
;?   %v172.173 = mul i64 %row, 64
;?   %v172.174 = getelementptr i8, i8 addrspace(1)* %in, i64 %v172.173
;?   %v172.175 = getelementptr i8, i8 addrspace(1)* %v172.174, i64 69632
;?   %v172.176 = bitcast i8 addrspace(1)* %v172.175 to <16 x i32> addrspace(1)*
;?   %v172.177 = load <16 x i32>, <16 x i32> addrspace(1)* %v172.176, align 4
;?   %v172 = bitcast <16 x i32> %v172.177 to <16 x i32>
;?   %v183.192 = mul i64 %row, 1
;?   %v183.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v183.192
;?   %v183.194 = getelementptr i8, i8 addrspace(1)* %v183.193, i64 8192
;?   %v183.195 = bitcast i8 addrspace(1)* %v183.194 to i8 addrspace(1)*
;?   %v183.196 = load i8, i8 addrspace(1)* %v183.195, align 1
;?   %v183.197 = icmp sgt i8 %v183.196, 2
;?   %v183 = bitcast i1 %v183.197 to i1
;?   %v192.193 = mul i64 %row, 8
;?   %v192.194 = getelementptr i8, i8 addrspace(1)* %in, i64 %v192.193
;?   %v192.195 = getelementptr i8, i8 addrspace(1)* %v192.194, i64 110592
;?   %v192.196 = bitcast i8 addrspace(1)* %v192.195 to i64 addrspace(1)*
;?   %v192.197 = load i64, i64 addrspace(1)* %v192.196, align 8
;?   %v192 = bitcast i64 %v192.197 to i64
;?   %v251.252 = mul i64 %row, 8
;?   %v251.253 = getelementptr i8, i8 addrspace(1)* %in, i64 %v251.252
;?   %v251.254 = getelementptr i8, i8 addrspace(1)* %v251.253, i64 114688
;?   %v251.255 = bitcast i8 addrspace(1)* %v251.254 to i64 addrspace(1)*
;?   %v251.256 = load i64, i64 addrspace(1)* %v251.255, align 8
;?   %v251 = bitcast i64 %v251.256 to i64
;?   %v403.404 = mul i64 %row, 1
;?   %v403.405 = getelementptr i8, i8 addrspace(1)* %in, i64 %v403.404
;?   %v403.406 = getelementptr i8, i8 addrspace(1)* %v403.405, i64 0
;?   %v403.407 = bitcast i8 addrspace(1)* %v403.406 to i8 addrspace(1)*
;?   %v403.408 = load i8, i8 addrspace(1)* %v403.407, align 1
;?   %v403.409 = icmp sgt i8 %v403.408, 2
;?   %v403 = bitcast i1 %v403.409 to i1
;?   %v409.410 = mul i64 %row, 8
;?   %v409.411 = getelementptr i8, i8 addrspace(1)* %in, i64 %v409.410
;?   %v409.412 = getelementptr i8, i8 addrspace(1)* %v409.411, i64 106496
;?   %v409.413 = bitcast i8 addrspace(1)* %v409.412 to i64 addrspace(1)*
;?   %v409.414 = load i64, i64 addrspace(1)* %v409.413, align 8
;?   %v409 = bitcast i64 %v409.414 to i64
;?   %v415.426 = mul i64 %row, 32
;?   %v415.427 = getelementptr i8, i8 addrspace(1)* %in, i64 %v415.426
;?   %v415.428 = getelementptr i8, i8 addrspace(1)* %v415.427, i64 143360
;?   %v415.429 = bitcast i8 addrspace(1)* %v415.428 to <16 x half> addrspace(1)*
;?   %v415.430 = load <16 x half>, <16 x half> addrspace(1)* %v415.429, align 2
;?   %v415 = bitcast <16 x half> %v415.430 to <16 x half>
;?   %v435.436 = mul i64 %row, 2
;?   %v435.437 = getelementptr i8, i8 addrspace(1)* %in, i64 %v435.436
;?   %v435.438 = getelementptr i8, i8 addrspace(1)* %v435.437, i64 147456
;?   %v435.439 = bitcast i8 addrspace(1)* %v435.438 to half addrspace(1)*
;?   %v435.440 = load half, half addrspace(1)* %v435.439, align 2
;?   %v435 = bitcast half %v435.440 to half
;?   %v504.505 = mul i64 %row, 32
;?   %v504.506 = getelementptr i8, i8 addrspace(1)* %in, i64 %v504.505
;?   %v504.507 = getelementptr i8, i8 addrspace(1)* %v504.506, i64 151552
;?   %v504.508 = bitcast i8 addrspace(1)* %v504.507 to <16 x half> addrspace(1)*
;?   %v504.509 = load <16 x half>, <16 x half> addrspace(1)* %v504.508, align 2
;?   %v504 = bitcast <16 x half> %v504.509 to <16 x half>
;?   %v507.513 = mul i64 %row, 64
;?   %v507.514 = getelementptr i8, i8 addrspace(1)* %in, i64 %v507.513
;?   %v507.515 = getelementptr i8, i8 addrspace(1)* %v507.514, i64 176128
;?   %v507.516 = bitcast i8 addrspace(1)* %v507.515 to <16 x float> addrspace(1)*
;?   %v507.517 = load <16 x float>, <16 x float> addrspace(1)* %v507.516, align 4
;?   %v507 = bitcast <16 x float> %v507.517 to <16 x float>
;?   %v513 = fcmp ugt <16 x float> %v507, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v514 = call <16 x float> @llvm.fabs.v16f32(<16 x float> %v507)
;?   %v515 = fcmp ole <16 x float> %v514, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v516 = fcmp one <16 x float> %v514, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v517 = and <16 x i1> %v515, %v516
;?   %v518 = call i1 @llvm.vector.reduce.or.v16i1(<16 x i1> %v517)
;?   call void @note(i1 %v518, i8 2)
;?   %v520.531 = mul i64 %row, 64
;?   %v520.532 = getelementptr i8, i8 addrspace(1)* %in, i64 %v520.531
;?   %v520.533 = getelementptr i8, i8 addrspace(1)* %v520.532, i64 184320
;?   %v520.534 = bitcast i8 addrspace(1)* %v520.533 to <16 x float> addrspace(1)*
;?   %v520.535 = load <16 x float>, <16 x float> addrspace(1)* %v520.534, align 4
;?   %v520 = bitcast <16 x float> %v520.535 to <16 x float>
;?   %v536.545 = mul i64 %row, 2
;?   %v536.546 = getelementptr i8, i8 addrspace(1)* %in, i64 %v536.545
;?   %v536.547 = getelementptr i8, i8 addrspace(1)* %v536.546, i64 155648
;?   %v536.548 = bitcast i8 addrspace(1)* %v536.547 to half addrspace(1)*
;?   %v536.549 = load half, half addrspace(1)* %v536.548, align 2
;?   %v536 = bitcast half %v536.549 to half
;?   %v641.642 = mul i64 %row, 64
;?   %v641.643 = getelementptr i8, i8 addrspace(1)* %in, i64 %v641.642
;?   %v641.644 = getelementptr i8, i8 addrspace(1)* %v641.643, i64 192512
;?   %v641.645 = bitcast i8 addrspace(1)* %v641.644 to <16 x float> addrspace(1)*
;?   %v641.646 = load <16 x float>, <16 x float> addrspace(1)* %v641.645, align 4
;?   %v641 = bitcast <16 x float> %v641.646 to <16 x float>
;?   %v670.673 = mul i64 %row, 2
;?   %v670.674 = getelementptr i8, i8 addrspace(1)* %in, i64 %v670.673
;?   %v670.675 = getelementptr i8, i8 addrspace(1)* %v670.674, i64 139264
;?   %v670.676 = bitcast i8 addrspace(1)* %v670.675 to half addrspace(1)*
;?   %v670.677 = load half, half addrspace(1)* %v670.676, align 2
;?   %v670 = bitcast half %v670.677 to half
;?   %v671.673 = mul i64 %row, 32
;?   %v671.674 = getelementptr i8, i8 addrspace(1)* %in, i64 %v671.673
;?   %v671.675 = getelementptr i8, i8 addrspace(1)* %v671.674, i64 143360
;?   %v671.676 = bitcast i8 addrspace(1)* %v671.675 to <16 x half> addrspace(1)*
;?   %v671.677 = load <16 x half>, <16 x half> addrspace(1)* %v671.676, align 2
;?   %v671 = bitcast <16 x half> %v671.677 to <16 x half>
;?   %v672.673 = mul i64 %row, 4
;?   %v672.674 = getelementptr i8, i8 addrspace(1)* %in, i64 %v672.673
;?   %v672.675 = getelementptr i8, i8 addrspace(1)* %v672.674, i64 180224
;?   %v672.676 = bitcast i8 addrspace(1)* %v672.675 to float addrspace(1)*
;?   %v672.677 = load float, float addrspace(1)* %v672.676, align 4
;?   %v672 = bitcast float %v672.677 to float
;?   %v673 = mul i64 %row, 64
;?   %v674 = getelementptr i8, i8 addrspace(1)* %in, i64 %v673
;?   %v675 = getelementptr i8, i8 addrspace(1)* %v674, i64 172244
;?   %v676 = bitcast i8 addrspace(1)* %v675 to <16 x float> addrspace(1)*
;?   %v677 = load <16 x float>, <16 x float> addrspace(1)* %v676, align 4
;?   %v678 = select <16 x i1> %v513, <16 x float> %v677, <16 x float> %v641
;?   %v679 = call <16 x float> @llvm.fabs.v16f32(<16 x float> %v677)
;?   %v680 = fcmp ole <16 x float> %v679, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v681 = fcmp one <16 x float> %v679, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v682 = and <16 x i1> %v680, %v681
;?   %v683 = call i1 @llvm.vector.reduce.or.v16i1(<16 x i1> %v682)
;?   call void @note(i1 %v683, i8 2)
;?   %v684 = call <16 x float> @llvm.fabs.v16f32(<16 x float> %v641)
;?   %v685 = fcmp ole <16 x float> %v684, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v686 = fcmp one <16 x float> %v684, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v687 = and <16 x i1> %v685, %v686
;?   %v688 = call i1 @llvm.vector.reduce.or.v16i1(<16 x i1> %v687)
;?   call void @note(i1 %v688, i8 2)
;?   %v689 = call <16 x float> @llvm.fabs.v16f32(<16 x float> %v678)
;?   %v690 = fcmp ole <16 x float> %v689, <float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000, float 0x3810000000000000>
;?   %v691 = fcmp one <16 x float> %v689, <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>
;?   %v692 = and <16 x i1> %v690, %v691
;?   %v693 = call i1 @llvm.vector.reduce.or.v16i1(<16 x i1> %v692)
;?   call void @note(i1 %v693, i8 2)
;?   %v694.705 = mul i64 %row, 64
;?   %v694.706 = getelementptr i8, i8 addrspace(1)* %in, i64 %v694.705
;?   %v694.707 = getelementptr i8, i8 addrspace(1)* %v694.706, i64 184320
;?   %v694.708 = bitcast i8 addrspace(1)* %v694.707 to <16 x float> addrspace(1)*
;?   %v694.709 = load <16 x float>, <16 x float> addrspace(1)* %v694.708, align 4
;?   %v694 = bitcast <16 x float> %v694.709 to <16 x float>
;?   %v710.721 = mul i64 %row, 16
;?   %v710.722 = getelementptr i8, i8 addrspace(1)* %in, i64 %v710.721
;?   %v710.723 = getelementptr i8, i8 addrspace(1)* %v710.722, i64 24576
;?   %v710.724 = bitcast i8 addrspace(1)* %v710.723 to <16 x i8> addrspace(1)*
;?   %v710.725 = load <16 x i8>, <16 x i8> addrspace(1)* %v710.724, align 1
;?   %v710.726 = icmp sgt <16 x i8> %v710.725, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v710 = bitcast <16 x i1> %v710.726 to <16 x i1>
;?   %v726.742 = mul i64 %row, 64
;?   %v726.743 = getelementptr i8, i8 addrspace(1)* %in, i64 %v726.742
;?   %v726.744 = getelementptr i8, i8 addrspace(1)* %v726.743, i64 192512
;?   %v726.745 = bitcast i8 addrspace(1)* %v726.744 to <16 x float> addrspace(1)*
;?   %v726.746 = load <16 x float>, <16 x float> addrspace(1)* %v726.745, align 4
;?   %v726 = bitcast <16 x float> %v726.746 to <16 x float>
;?   %v758.759 = mul i64 %row, 4
;?   %v758.760 = getelementptr i8, i8 addrspace(1)* %in, i64 %v758.759
;?   %v758.761 = getelementptr i8, i8 addrspace(1)* %v758.760, i64 163840
;?   %v758.762 = bitcast i8 addrspace(1)* %v758.761 to float addrspace(1)*
;?   %v758.763 = load float, float addrspace(1)* %v758.762, align 4
;?   %v758 = bitcast float %v758.763 to float
;?   %v787 = mul i64 %row, 64
;?   %v788 = getelementptr i8, i8 addrspace(1)* %out, i64 %v787
;?   %v789 = getelementptr i8, i8 addrspace(1)* %v788, i64 8192
;?   %v790 = bitcast i8 addrspace(1)* %v789 to <16 x float> addrspace(1)*
;?   store <16 x float> %v678, <16 x float> addrspace(1)* %v790, align 4
;?   %v808 = add nuw nsw i64 %last.round, 1
;?   %v809 = icmp ule i64 %v808, %v16
;?   br i1 %v809, label %last, label %end
;? end:
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

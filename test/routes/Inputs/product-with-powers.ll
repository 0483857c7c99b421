; ptl: %v636: element 119 is -5, not 2095579135
; rows: 16
; result: 5 i64 a cell
; result: 16 i64 a cell
; result: 16 i64 %v492
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <5 x half>] undef
@variable115 = internal global [16 x <16 x half>] [<16 x half> <half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000>, <16 x half> <half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000>, <16 x half> <half 0x0000000000000000, half 0x3FB9980000000000, half 0x3FC9980000000000, half 0x3FD3340000000000, half 0x3FD9980000000000, half 0x3FE0000000000000, half 0x3FE3340000000000, half 0x3FE6680000000000, half 0x3FE9980000000000, half 0x3FECCC0000000000, half 0x3FF0000000000000, half 0x3FF1980000000000, half 0x3FF3340000000000, half 0x3FF4CC0000000000, half 0x3FF6680000000000, half 0x3FF8000000000000>, <16 x half> <half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000>, <16 x half> <half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0x0000000000000000, half 0x3FF0000000000000, half 0x4000000000000000, half 0x4008000000000000, half 0x4010000000000000, half 0x4014000000000000, half 0x4018000000000000, half 0x401C000000000000, half 0x4020000000000000, half 0x4022000000000000, half 0x4024000000000000, half 0x4026000000000000, half 0x4028000000000000, half 0x402A000000000000, half 0x402C000000000000, half 0x402E000000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000>, <16 x half> <half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000>, <16 x half> <half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000>, <16 x half> <half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000>, <16 x half> <half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000>]
@variable140 = internal constant [5 x <5 x i64>] [<5 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288>, <5 x i64> <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>, <5 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288>, <5 x i64> <i64 2, i64 2, i64 2, i64 2, i64 2>, <5 x i64> <i64 1, i64 9223372036854775807, i64 99, i64 -1, i64 1>]
@variable31 = internal constant [11 x <16 x half>] [<16 x half> <half 0x0000000000000000, half 0x3FB9980000000000, half 0x3FC9980000000000, half 0x3FD3340000000000, half 0x3FD9980000000000, half 0x3FE0000000000000, half 0x3FE3340000000000, half 0x3FE6680000000000, half 0x3FE9980000000000, half 0x3FECCC0000000000, half 0x3FF0000000000000, half 0x3FF1980000000000, half 0x3FF3340000000000, half 0x3FF4CC0000000000, half 0x3FF6680000000000, half 0x3FF8000000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0x0000000000000000, half 0x3FB9980000000000, half 0x3FC9980000000000, half 0x3FD3340000000000, half 0x3FD9980000000000, half 0x3FE0000000000000, half 0x3FE3340000000000, half 0x3FE6680000000000, half 0x3FE9980000000000, half 0x3FECCC0000000000, half 0x3FF0000000000000, half 0x3FF1980000000000, half 0x3FF3340000000000, half 0x3FF4CC0000000000, half 0x3FF6680000000000, half 0x3FF8000000000000>, <16 x half> <half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000>, <16 x half> <half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000>, <16 x half> <half 0xFFF0000000000000, half 0x8000000000000000, half 0x40EFFC0000000000, half 0xBFF0000000000000, half 0x4008000000000000, half 0x7FF8000000000000, half 0x3FB9980000000000, half 0x40EFFC0000000000, half 0x4044800000000000, half 0x3F10000000000000, half 0x406FF00000000000, half 0xBEE0000000000000, half 0x7FF8000000000000, half 0x3FF0040000000000, half 0x4044800000000000, half 0xC060000000000000>, <16 x half> <half 0x7FF8000000000000, half 0xC060000000000000, half 0x4008000000000000, half 0xBEE0000000000000, half 0x7FF0000000000000, half 0xBFD3340000000000, half 0x0000000000000000, half 0x7FF8000000000000, half 0x406FF00000000000, half 0x3FB9980000000000, half 0xBEE0000000000000, half 0x40EFFC0000000000, half 0x7FF8000000000000, half 0xBFF0000000000000, half 0x406FF00000000000, half 0x4004000000000000>, <16 x half> <half 0x0000000000000000, half 0x3FB9980000000000, half 0x3FC9980000000000, half 0x3FD3340000000000, half 0x3FD9980000000000, half 0x3FE0000000000000, half 0x3FE3340000000000, half 0x3FE6680000000000, half 0x3FE9980000000000, half 0x3FECCC0000000000, half 0x3FF0000000000000, half 0x3FF1980000000000, half 0x3FF3340000000000, half 0x3FF4CC0000000000, half 0x3FF6680000000000, half 0x3FF8000000000000>, <16 x half> <half 0x0000000000000000, half 0x3FF0000000000000, half 0x4000000000000000, half 0x4008000000000000, half 0x4010000000000000, half 0x4014000000000000, half 0x4018000000000000, half 0x401C000000000000, half 0x4020000000000000, half 0x4022000000000000, half 0x4024000000000000, half 0x4026000000000000, half 0x4028000000000000, half 0x402A000000000000, half 0x402C000000000000, half 0x402E000000000000>, <16 x half> <half 0x4004000000000000, half 0x3FF0040000000000, half 0x40EFFC0000000000, half 0x3F10000000000000, half 0x4004000000000000, half 0x3F10000000000000, half 0xFFF0000000000000, half 0x4044800000000000, half 0xC060000000000000, half 0xBFF8000000000000, half 0x3FF0040000000000, half 0x4004000000000000, half 0xBFF0000000000000, half 0x40A0000000000000, half 0x7FF0000000000000, half 0xBFD3340000000000>, <16 x half> <half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000>]
declare <16 x half> @llvm.masked.gather.v16f16.v16p1f16(<16 x half addrspace(1)*>, i32, <16 x i1>, <16 x half>)
declare <16 x i64> @llvm.masked.gather.v16i64.v16p1i64(<16 x i64 addrspace(1)*>, i32, <16 x i1>, <16 x i64>)
declare <16 x i64> @llvm.smax.v16i64(<16 x i64>, <16 x i64>)
declare <16 x i64> @llvm.smin.v16i64(<16 x i64>, <16 x i64>)
declare <8 x i64> @llvm.fshl.v8i64(<8 x i64>, <8 x i64>, <8 x i64>)
declare half @llvm.maxnum.f16(half, half)
declare half @llvm.vector.reduce.fadd.v16f16(half, <16 x half>)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.vector.reduce.add.v16i64(<16 x i64>)
declare i64 @llvm.vector.reduce.umin.v16i64(<16 x i64>)
declare void @llvm.masked.scatter.v16f16.v16p1f16(<16 x half>, <16 x half addrspace(1)*>, i32, <16 x i1>)
declare void @llvm.masked.store.v16f16.p1v16f16(<16 x half>, <16 x half> addrspace(1)*, i32, <16 x i1>)
declare {<16 x i64>,<16 x i1>} @llvm.sadd.with.overflow.v16i64(<16 x i64>, <16 x i64>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 40
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <5 x i64> addrspace(1)*
  %v5 = mul i64 %row, 128
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i64> addrspace(1)*
  %v10 = getelementptr [16 x <5 x half>], [16 x <5 x half>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 10
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 131194
  %v14 = bitcast i8 addrspace(1)* %v13 to <5 x half> addrspace(1)*
  %v15 = load <5 x half>, <5 x half> addrspace(1)* %v14, align 2
  store <5 x half> %v15, <5 x half> addrspace(3)* %v10, align 2
  %v52.53 = mul i64 %row, 2
  %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
  %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 131072
  %v52.56 = bitcast i8 addrspace(1)* %v52.55 to half addrspace(1)*
  %v52.57 = load half, half addrspace(1)* %v52.56, align 2
  %v52 = bitcast half %v52.57 to half
  %v105.106 = mul i64 %row, 128
  %v105.107 = getelementptr i8, i8 addrspace(1)* %in, i64 %v105.106
  %v105.108 = getelementptr i8, i8 addrspace(1)* %v105.107, i64 114688
  %v105.109 = bitcast i8 addrspace(1)* %v105.108 to <16 x i64> addrspace(1)*
  %v105.110 = load <16 x i64>, <16 x i64> addrspace(1)* %v105.109, align 8
  %v105 = bitcast <16 x i64> %v105.110 to <16 x i64>
  %v156.157 = mul i64 %row, 2
  %v156.158 = getelementptr i8, i8 addrspace(1)* %in, i64 %v156.157
  %v156.159 = getelementptr i8, i8 addrspace(1)* %v156.158, i64 151552
  %v156.160 = bitcast i8 addrspace(1)* %v156.159 to half addrspace(1)*
  %v156.161 = load half, half addrspace(1)* %v156.160, align 2
  %v156 = bitcast half %v156.161 to half
  %v185.186 = mul i64 %row, 32
  %v185.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185.186
  %v185.188 = getelementptr i8, i8 addrspace(1)* %v185.187, i64 147456
  %v185.189 = bitcast i8 addrspace(1)* %v185.188 to <16 x half> addrspace(1)*
  %v185.190 = load <16 x half>, <16 x half> addrspace(1)* %v185.189, align 2
  %v185 = bitcast <16 x half> %v185.190 to <16 x half>
  %v307.310 = mul i64 %row, 2
  %v307.311 = getelementptr i8, i8 addrspace(1)* %in, i64 %v307.310
  %v307.312 = getelementptr i8, i8 addrspace(1)* %v307.311, i64 151552
  %v307.313 = bitcast i8 addrspace(1)* %v307.312 to half addrspace(1)*
  %v307.314 = load half, half addrspace(1)* %v307.313, align 2
  %v307 = bitcast half %v307.314 to half
  %v308.310 = mul i64 %row, 128
  %v308.311 = getelementptr i8, i8 addrspace(1)* %in, i64 %v308.310
  %v308.312 = getelementptr i8, i8 addrspace(1)* %v308.311, i64 122880
  %v308.313 = bitcast i8 addrspace(1)* %v308.312 to <16 x i64> addrspace(1)*
  %v308.314 = load <16 x i64>, <16 x i64> addrspace(1)* %v308.313, align 8
  %v308 = bitcast <16 x i64> %v308.314 to <16 x i64>
  %v309.310 = mul i64 %row, 32
  %v309.311 = getelementptr i8, i8 addrspace(1)* %in, i64 %v309.310
  %v309.312 = getelementptr i8, i8 addrspace(1)* %v309.311, i64 159744
  %v309.313 = bitcast i8 addrspace(1)* %v309.312 to <16 x half> addrspace(1)*
  %v309.314 = load <16 x half>, <16 x half> addrspace(1)* %v309.313, align 2
  %v309 = bitcast <16 x half> %v309.314 to <16 x half>
  %v315.316 = mul i64 %row, 32
  %v315.317 = getelementptr i8, i8 addrspace(1)* %in, i64 %v315.316
  %v315.318 = getelementptr i8, i8 addrspace(1)* %v315.317, i64 151552
  %v315.319 = bitcast i8 addrspace(1)* %v315.318 to <16 x half> addrspace(1)*
  %v315.320 = load <16 x half>, <16 x half> addrspace(1)* %v315.319, align 2
  %v315 = bitcast <16 x half> %v315.320 to <16 x half>
  %v316.317 = mul i64 %row, 2
  %v316.318 = getelementptr i8, i8 addrspace(1)* %in, i64 %v316.317
  %v316.319 = getelementptr i8, i8 addrspace(1)* %v316.318, i64 155648
  %v316.320 = bitcast i8 addrspace(1)* %v316.319 to half addrspace(1)*
  %v316.321 = load half, half addrspace(1)* %v316.320, align 2
  %v316 = bitcast half %v316.321 to half
  %v329.330 = mul i64 %row, 128
  %v329.331 = getelementptr i8, i8 addrspace(1)* %in, i64 %v329.330
  %v329.332 = getelementptr i8, i8 addrspace(1)* %v329.331, i64 126976
  %v329.333 = bitcast i8 addrspace(1)* %v329.332 to <16 x i64> addrspace(1)*
  %v329.334 = load <16 x i64>, <16 x i64> addrspace(1)* %v329.333, align 8
  %v329 = bitcast <16 x i64> %v329.334 to <16 x i64>
  %v330.331 = mul i64 %row, 8
  %v330.332 = getelementptr i8, i8 addrspace(1)* %in, i64 %v330.331
  %v330.333 = getelementptr i8, i8 addrspace(1)* %v330.332, i64 98304
  %v330.334 = bitcast i8 addrspace(1)* %v330.333 to i64 addrspace(1)*
  %v330.335 = load i64, i64 addrspace(1)* %v330.334, align 8
  %v330 = bitcast i64 %v330.335 to i64
  %v331.332 = mul i64 %row, 8
  %v331.333 = getelementptr i8, i8 addrspace(1)* %in, i64 %v331.332
  %v331.334 = getelementptr i8, i8 addrspace(1)* %v331.333, i64 102400
  %v331.335 = bitcast i8 addrspace(1)* %v331.334 to i64 addrspace(1)*
  %v331.336 = load i64, i64 addrspace(1)* %v331.335, align 8
  %v331 = bitcast i64 %v331.336 to i64
  %v332.333 = mul i64 %row, 32
  %v332.334 = getelementptr i8, i8 addrspace(1)* %in, i64 %v332.333
  %v332.335 = getelementptr i8, i8 addrspace(1)* %v332.334, i64 139264
  %v332.336 = bitcast i8 addrspace(1)* %v332.335 to <16 x half> addrspace(1)*
  %v332.337 = load <16 x half>, <16 x half> addrspace(1)* %v332.336, align 2
  %v332 = bitcast <16 x half> %v332.337 to <16 x half>
  %v355.356 = mul i64 %row, 128
  %v355.357 = getelementptr i8, i8 addrspace(1)* %in, i64 %v355.356
  %v355.358 = getelementptr i8, i8 addrspace(1)* %v355.357, i64 110592
  %v355.359 = bitcast i8 addrspace(1)* %v355.358 to <16 x i64> addrspace(1)*
  %v355.360 = load <16 x i64>, <16 x i64> addrspace(1)* %v355.359, align 8
  %v355 = bitcast <16 x i64> %v355.360 to <16 x i64>
  %v361.362 = mul i64 %row, 2
  %v361.363 = getelementptr i8, i8 addrspace(1)* %in, i64 %v361.362
  %v361.364 = getelementptr i8, i8 addrspace(1)* %v361.363, i64 147456
  %v361.365 = bitcast i8 addrspace(1)* %v361.364 to half addrspace(1)*
  %v361.366 = load half, half addrspace(1)* %v361.365, align 2
  %v361 = bitcast half %v361.366 to half
  %v362.363 = mul i64 %row, 2
  %v362.364 = getelementptr i8, i8 addrspace(1)* %in, i64 %v362.363
  %v362.365 = getelementptr i8, i8 addrspace(1)* %v362.364, i64 151552
  %v362.366 = bitcast i8 addrspace(1)* %v362.365 to half addrspace(1)*
  %v362.367 = load half, half addrspace(1)* %v362.366, align 2
  %v362 = bitcast half %v362.367 to half
  %v401.404 = mul i64 %row, 128
  %v401.405 = getelementptr i8, i8 addrspace(1)* %in, i64 %v401.404
  %v401.406 = getelementptr i8, i8 addrspace(1)* %v401.405, i64 122880
  %v401.407 = bitcast i8 addrspace(1)* %v401.406 to <16 x i64> addrspace(1)*
  %v401.408 = load <16 x i64>, <16 x i64> addrspace(1)* %v401.407, align 8
  %v401 = bitcast <16 x i64> %v401.408 to <16 x i64>
  %v402.404 = mul i64 %row, 32
  %v402.405 = getelementptr i8, i8 addrspace(1)* %in, i64 %v402.404
  %v402.406 = getelementptr i8, i8 addrspace(1)* %v402.405, i64 159744
  %v402.407 = bitcast i8 addrspace(1)* %v402.406 to <16 x half> addrspace(1)*
  %v402.408 = load <16 x half>, <16 x half> addrspace(1)* %v402.407, align 2
  %v402 = bitcast <16 x half> %v402.408 to <16 x half>
  %v403.404 = mul i64 %row, 32
  %v403.405 = getelementptr i8, i8 addrspace(1)* %in, i64 %v403.404
  %v403.406 = getelementptr i8, i8 addrspace(1)* %v403.405, i64 131072
  %v403.407 = bitcast i8 addrspace(1)* %v403.406 to <16 x half> addrspace(1)*
  %v403.408 = load <16 x half>, <16 x half> addrspace(1)* %v403.407, align 2
  %v403 = bitcast <16 x half> %v403.408 to <16 x half>
  %v424.425 = mul i64 %row, 2
  %v424.426 = getelementptr i8, i8 addrspace(1)* %in, i64 %v424.425
  %v424.427 = getelementptr i8, i8 addrspace(1)* %v424.426, i64 147456
  %v424.428 = bitcast i8 addrspace(1)* %v424.427 to half addrspace(1)*
  %v424.429 = load half, half addrspace(1)* %v424.428, align 2
  %v424 = bitcast half %v424.429 to half
  %v461.464 = mul i64 %row, 2
  %v461.465 = getelementptr i8, i8 addrspace(1)* %in, i64 %v461.464
  %v461.466 = getelementptr i8, i8 addrspace(1)* %v461.465, i64 151552
  %v461.467 = bitcast i8 addrspace(1)* %v461.466 to half addrspace(1)*
  %v461.468 = load half, half addrspace(1)* %v461.467, align 2
  %v461 = bitcast half %v461.468 to half
  %v462.464 = mul i64 %row, 32
  %v462.465 = getelementptr i8, i8 addrspace(1)* %in, i64 %v462.464
  %v462.466 = getelementptr i8, i8 addrspace(1)* %v462.465, i64 155648
  %v462.467 = bitcast i8 addrspace(1)* %v462.466 to <16 x half> addrspace(1)*
  %v462.468 = load <16 x half>, <16 x half> addrspace(1)* %v462.467, align 2
  %v462 = bitcast <16 x half> %v462.468 to <16 x half>
  %v463.464 = mul i64 %row, 128
  %v463.465 = getelementptr i8, i8 addrspace(1)* %in, i64 %v463.464
  %v463.466 = getelementptr i8, i8 addrspace(1)* %v463.465, i64 126976
  %v463.467 = bitcast i8 addrspace(1)* %v463.466 to <16 x i64> addrspace(1)*
  %v463.468 = load <16 x i64>, <16 x i64> addrspace(1)* %v463.467, align 8
  %v463 = bitcast <16 x i64> %v463.468 to <16 x i64>
  %v468.469 = mul i64 %row, 128
  %v468.470 = getelementptr i8, i8 addrspace(1)* %in, i64 %v468.469
  %v468.471 = getelementptr i8, i8 addrspace(1)* %v468.470, i64 118784
  %v468.472 = bitcast i8 addrspace(1)* %v468.471 to <16 x i64> addrspace(1)*
  %v468.473 = load <16 x i64>, <16 x i64> addrspace(1)* %v468.472, align 8
  %v468 = bitcast <16 x i64> %v468.473 to <16 x i64>
  %v469 = mul <16 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288, i64 16777216, i64 536870912, i64 17179869184, i64 549755813888, i64 17592186044416, i64 562949953421312, i64 18014398509481984, i64 576460752303423488, i64 1, i64 32, i64 1024>, %v401
  %v470 = sub <16 x i64> %v463, %v469
  %v471 = mul i64 %row, 16
  %v472 = getelementptr i8, i8 addrspace(1)* %in, i64 %v471
  %v473 = getelementptr i8, i8 addrspace(1)* %v472, i64 40
  %v474 = bitcast i8 addrspace(1)* %v473 to <16 x i8> addrspace(1)*
  %v475 = load <16 x i8>, <16 x i8> addrspace(1)* %v474, align 1
  %v476 = icmp sgt <16 x i8> %v475, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v477 = mul i64 %row, 128
  %v478 = getelementptr i8, i8 addrspace(1)* %in, i64 %v477
  %v479 = getelementptr i8, i8 addrspace(1)* %v478, i64 127080
  %v480 = bitcast i8 addrspace(1)* %v479 to <16 x i64> addrspace(1)*
  %v481 = trunc <16 x i64> %v470 to <16 x i32>
  %v482 = and <16 x i32> %v481, <i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15>
  %v483 = sub <16 x i32> <i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15>, %v482
  %v484 = bitcast <16 x i64> addrspace(1)* %v480 to i64 addrspace(1)*
  %v485 = getelementptr i64, i64 addrspace(1)* %v484, <16 x i32> %v483
  %v486 = call <16 x i64> @llvm.masked.gather.v16i64.v16p1i64(<16 x i64 addrspace(1)*> %v485, i32 8, <16 x i1> %v476, <16 x i64> <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>)
  %v487 = mul i64 %row, 128
  %v488 = getelementptr i8, i8 addrspace(1)* %in, i64 %v487
  %v489 = getelementptr i8, i8 addrspace(1)* %v488, i64 103504
  %v490 = bitcast i8 addrspace(1)* %v489 to <16 x i64> addrspace(1)*
  %v491 = load <16 x i64>, <16 x i64> addrspace(1)* %v490, align 8
  %v492 = call <16 x i64> @llvm.smax.v16i64(<16 x i64> %v491, <16 x i64> %v486)
  %v513 = mul i64 %row, 128
  %v514 = getelementptr i8, i8 addrspace(1)* %out, i64 %v513
  %v515 = getelementptr i8, i8 addrspace(1)* %v514, i64 8192
  %v516 = bitcast i8 addrspace(1)* %v515 to <16 x i64> addrspace(1)*
  store <16 x i64> %v492, <16 x i64> addrspace(1)* %v516, align 8
  ret void
}

;? ; rows: 16
;? ; result: 5 i64 a cell
;? ; result: 16 i64 a cell
;? ; result: 16 i64 %v636
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <5 x half>] undef
;? @variable115 = internal global [16 x <16 x half>] [<16 x half> <half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000>, <16 x half> <half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000, half 0x3F10000000000000>, <16 x half> <half 0x0000000000000000, half 0x3FB9980000000000, half 0x3FC9980000000000, half 0x3FD3340000000000, half 0x3FD9980000000000, half 0x3FE0000000000000, half 0x3FE3340000000000, half 0x3FE6680000000000, half 0x3FE9980000000000, half 0x3FECCC0000000000, half 0x3FF0000000000000, half 0x3FF1980000000000, half 0x3FF3340000000000, half 0x3FF4CC0000000000, half 0x3FF6680000000000, half 0x3FF8000000000000>, <16 x half> <half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000, half 0xFFF0000000000000>, <16 x half> <half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000, half 0xBFD3340000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0x0000000000000000, half 0x3FF0000000000000, half 0x4000000000000000, half 0x4008000000000000, half 0x4010000000000000, half 0x4014000000000000, half 0x4018000000000000, half 0x401C000000000000, half 0x4020000000000000, half 0x4022000000000000, half 0x4024000000000000, half 0x4026000000000000, half 0x4028000000000000, half 0x402A000000000000, half 0x402C000000000000, half 0x402E000000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000>, <16 x half> <half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000, half 0xBEE0000000000000>, <16 x half> <half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000>, <16 x half> <half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000, half 0x8000000000000000>, <16 x half> <half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000, half 0x40EFFC0000000000>]
;? @variable152 = internal constant [5 x <5 x i64>] [<5 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288>, <5 x i64> <i64 -1, i64 -1, i64 -1, i64 -1, i64 -1>, <5 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288>, <5 x i64> <i64 2, i64 2, i64 2, i64 2, i64 2>, <5 x i64> <i64 1, i64 9223372036854775807, i64 99, i64 -1, i64 1>]
;? @variable31 = internal constant [11 x <16 x half>] [<16 x half> <half 0x0000000000000000, half 0x3FB9980000000000, half 0x3FC9980000000000, half 0x3FD3340000000000, half 0x3FD9980000000000, half 0x3FE0000000000000, half 0x3FE3340000000000, half 0x3FE6680000000000, half 0x3FE9980000000000, half 0x3FECCC0000000000, half 0x3FF0000000000000, half 0x3FF1980000000000, half 0x3FF3340000000000, half 0x3FF4CC0000000000, half 0x3FF6680000000000, half 0x3FF8000000000000>, <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> <half 0x0000000000000000, half 0x3FB9980000000000, half 0x3FC9980000000000, half 0x3FD3340000000000, half 0x3FD9980000000000, half 0x3FE0000000000000, half 0x3FE3340000000000, half 0x3FE6680000000000, half 0x3FE9980000000000, half 0x3FECCC0000000000, half 0x3FF0000000000000, half 0x3FF1980000000000, half 0x3FF3340000000000, half 0x3FF4CC0000000000, half 0x3FF6680000000000, half 0x3FF8000000000000>, <16 x half> <half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000>, <16 x half> <half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000, half 0x4008000000000000>, <16 x half> <half 0xFFF0000000000000, half 0x8000000000000000, half 0x40EFFC0000000000, half 0xBFF0000000000000, half 0x4008000000000000, half 0x7FF8000000000000, half 0x3FB9980000000000, half 0x40EFFC0000000000, half 0x4044800000000000, half 0x3F10000000000000, half 0x406FF00000000000, half 0xBEE0000000000000, half 0x7FF8000000000000, half 0x3FF0040000000000, half 0x4044800000000000, half 0xC060000000000000>, <16 x half> <half 0x7FF8000000000000, half 0xC060000000000000, half 0x4008000000000000, half 0xBEE0000000000000, half 0x7FF0000000000000, half 0xBFD3340000000000, half 0x0000000000000000, half 0x7FF8000000000000, half 0x406FF00000000000, half 0x3FB9980000000000, half 0xBEE0000000000000, half 0x40EFFC0000000000, half 0x7FF8000000000000, half 0xBFF0000000000000, half 0x406FF00000000000, half 0x4004000000000000>, <16 x half> <half 0x0000000000000000, half 0x3FB9980000000000, half 0x3FC9980000000000, half 0x3FD3340000000000, half 0x3FD9980000000000, half 0x3FE0000000000000, half 0x3FE3340000000000, half 0x3FE6680000000000, half 0x3FE9980000000000, half 0x3FECCC0000000000, half 0x3FF0000000000000, half 0x3FF1980000000000, half 0x3FF3340000000000, half 0x3FF4CC0000000000, half 0x3FF6680000000000, half 0x3FF8000000000000>, <16 x half> <half 0x0000000000000000, half 0x3FF0000000000000, half 0x4000000000000000, half 0x4008000000000000, half 0x4010000000000000, half 0x4014000000000000, half 0x4018000000000000, half 0x401C000000000000, half 0x4020000000000000, half 0x4022000000000000, half 0x4024000000000000, half 0x4026000000000000, half 0x4028000000000000, half 0x402A000000000000, half 0x402C000000000000, half 0x402E000000000000>, <16 x half> <half 0x4004000000000000, half 0x3FF0040000000000, half 0x40EFFC0000000000, half 0x3F10000000000000, half 0x4004000000000000, half 0x3F10000000000000, half 0xFFF0000000000000, half 0x4044800000000000, half 0xC060000000000000, half 0xBFF8000000000000, half 0x3FF0040000000000, half 0x4004000000000000, half 0xBFF0000000000000, half 0x40A0000000000000, half 0x7FF0000000000000, half 0xBFD3340000000000>, <16 x half> <half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000, half 0x3FF0040000000000>]
;? declare <16 x half> @llvm.fabs.v16f16(<16 x half>)
;? declare <16 x half> @llvm.masked.gather.v16f16.v16p1f16(<16 x half addrspace(1)*>, i32, <16 x i1>, <16 x half>)
;? declare <16 x i64> @llvm.masked.gather.v16i64.v16p1i64(<16 x i64 addrspace(1)*>, i32, <16 x i1>, <16 x i64>)
;? declare <16 x i64> @llvm.smax.v16i64(<16 x i64>, <16 x i64>)
;? declare <16 x i64> @llvm.smin.v16i64(<16 x i64>, <16 x i64>)
;? declare <8 x half> @llvm.fabs.v8f16(<8 x half>)
;? declare <8 x i64> @llvm.fshl.v8i64(<8 x i64>, <8 x i64>, <8 x i64>)
;? declare half @llvm.fabs.f16(half)
;? declare half @llvm.maxnum.f16(half, half)
;? declare half @llvm.vector.reduce.fadd.v16f16(half, <16 x half>)
;? declare i1 @llvm.vector.reduce.or.v16i1(<16 x i1>)
;? declare i1 @llvm.vector.reduce.or.v8i1(<8 x i1>)
;? declare i64 @llvm.smin.i64(i64, i64)
;? declare i64 @llvm.vector.reduce.add.v16i64(<16 x i64>)
;? declare i64 @llvm.vector.reduce.umin.v16i64(<16 x i64>)
;? declare void @llvm.masked.scatter.v16f16.v16p1f16(<16 x half>, <16 x half addrspace(1)*>, i32, <16 x i1>)
;? declare void @llvm.masked.store.v16f16.p1v16f16(<16 x half>, <16 x half> addrspace(1)*, i32, <16 x i1>)
;? declare {<16 x i64>,<16 x i1>} @llvm.sadd.with.overflow.v16i64(<16 x i64>, <16 x i64>)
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
;?   %v1 = mul i64 %row, 40
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <5 x i64> addrspace(1)*
;?   %v5 = mul i64 %row, 128
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i64> addrspace(1)*
;?   %v10 = getelementptr [16 x <5 x half>], [16 x <5 x half>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 10
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 131194
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <5 x half> addrspace(1)*
;?   %v15 = load <5 x half>, <5 x half> addrspace(1)* %v14, align 2
;?   store <5 x half> %v15, <5 x half> addrspace(3)* %v10, align 2
;?   %v52.53 = mul i64 %row, 2
;?   %v52.54 = getelementptr i8, i8 addrspace(1)* %in, i64 %v52.53
;?   %v52.55 = getelementptr i8, i8 addrspace(1)* %v52.54, i64 131072
;?   %v52.56 = bitcast i8 addrspace(1)* %v52.55 to half addrspace(1)*
;?   %v52.57 = load half, half addrspace(1)* %v52.56, align 2
;?   %v52 = bitcast half %v52.57 to half
;?   %v105.106 = mul i64 %row, 128
;?   %v105.107 = getelementptr i8, i8 addrspace(1)* %in, i64 %v105.106
;?   %v105.108 = getelementptr i8, i8 addrspace(1)* %v105.107, i64 114688
;?   %v105.109 = bitcast i8 addrspace(1)* %v105.108 to <16 x i64> addrspace(1)*
;?   %v105.110 = load <16 x i64>, <16 x i64> addrspace(1)* %v105.109, align 8
;?   %v105 = bitcast <16 x i64> %v105.110 to <16 x i64>
;?   %v168.169 = mul i64 %row, 2
;?   %v168.170 = getelementptr i8, i8 addrspace(1)* %in, i64 %v168.169
;?   %v168.171 = getelementptr i8, i8 addrspace(1)* %v168.170, i64 151552
;?   %v168.172 = bitcast i8 addrspace(1)* %v168.171 to half addrspace(1)*
;?   %v168.173 = load half, half addrspace(1)* %v168.172, align 2
;?   %v168 = bitcast half %v168.173 to half
;?   %v197.198 = mul i64 %row, 32
;?   %v197.199 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.198
;?   %v197.200 = getelementptr i8, i8 addrspace(1)* %v197.199, i64 147456
;?   %v197.201 = bitcast i8 addrspace(1)* %v197.200 to <16 x half> addrspace(1)*
;?   %v197.202 = load <16 x half>, <16 x half> addrspace(1)* %v197.201, align 2
;?   %v197 = bitcast <16 x half> %v197.202 to <16 x half>
;?   %v331.334 = mul i64 %row, 2
;?   %v331.335 = getelementptr i8, i8 addrspace(1)* %in, i64 %v331.334
;?   %v331.336 = getelementptr i8, i8 addrspace(1)* %v331.335, i64 151552
;?   %v331.337 = bitcast i8 addrspace(1)* %v331.336 to half addrspace(1)*
;?   %v331.338 = load half, half addrspace(1)* %v331.337, align 2
;?   %v331 = bitcast half %v331.338 to half
;?   %v332.334 = mul i64 %row, 128
;?   %v332.335 = getelementptr i8, i8 addrspace(1)* %in, i64 %v332.334
;?   %v332.336 = getelementptr i8, i8 addrspace(1)* %v332.335, i64 122880
;?   %v332.337 = bitcast i8 addrspace(1)* %v332.336 to <16 x i64> addrspace(1)*
;?   %v332.338 = load <16 x i64>, <16 x i64> addrspace(1)* %v332.337, align 8
;?   %v332 = bitcast <16 x i64> %v332.338 to <16 x i64>
;?   %v333.334 = mul i64 %row, 32
;?   %v333.335 = getelementptr i8, i8 addrspace(1)* %in, i64 %v333.334
;?   %v333.336 = getelementptr i8, i8 addrspace(1)* %v333.335, i64 159744
;?   %v333.337 = bitcast i8 addrspace(1)* %v333.336 to <16 x half> addrspace(1)*
;?   %v333.338 = load <16 x half>, <16 x half> addrspace(1)* %v333.337, align 2
;?   %v333 = bitcast <16 x half> %v333.338 to <16 x half>
;?   %v339.350 = mul i64 %row, 32
;?   %v339.351 = getelementptr i8, i8 addrspace(1)* %in, i64 %v339.350
;?   %v339.352 = getelementptr i8, i8 addrspace(1)* %v339.351, i64 151552
;?   %v339.353 = bitcast i8 addrspace(1)* %v339.352 to <16 x half> addrspace(1)*
;?   %v339.354 = load <16 x half>, <16 x half> addrspace(1)* %v339.353, align 2
;?   %v339 = bitcast <16 x half> %v339.354 to <16 x half>
;?   %v350.351 = mul i64 %row, 2
;?   %v350.352 = getelementptr i8, i8 addrspace(1)* %in, i64 %v350.351
;?   %v350.353 = getelementptr i8, i8 addrspace(1)* %v350.352, i64 155648
;?   %v350.354 = bitcast i8 addrspace(1)* %v350.353 to half addrspace(1)*
;?   %v350.355 = load half, half addrspace(1)* %v350.354, align 2
;?   %v350 = bitcast half %v350.355 to half
;?   %v373.374 = mul i64 %row, 128
;?   %v373.375 = getelementptr i8, i8 addrspace(1)* %in, i64 %v373.374
;?   %v373.376 = getelementptr i8, i8 addrspace(1)* %v373.375, i64 126976
;?   %v373.377 = bitcast i8 addrspace(1)* %v373.376 to <16 x i64> addrspace(1)*
;?   %v373.378 = load <16 x i64>, <16 x i64> addrspace(1)* %v373.377, align 8
;?   %v373 = bitcast <16 x i64> %v373.378 to <16 x i64>
;?   %v374.375 = mul i64 %row, 8
;?   %v374.376 = getelementptr i8, i8 addrspace(1)* %in, i64 %v374.375
;?   %v374.377 = getelementptr i8, i8 addrspace(1)* %v374.376, i64 98304
;?   %v374.378 = bitcast i8 addrspace(1)* %v374.377 to i64 addrspace(1)*
;?   %v374.379 = load i64, i64 addrspace(1)* %v374.378, align 8
;?   %v374 = bitcast i64 %v374.379 to i64
;?   %v375.376 = mul i64 %row, 8
;?   %v375.377 = getelementptr i8, i8 addrspace(1)* %in, i64 %v375.376
;?   %v375.378 = getelementptr i8, i8 addrspace(1)* %v375.377, i64 102400
;?   %v375.379 = bitcast i8 addrspace(1)* %v375.378 to i64 addrspace(1)*
;?   %v375.380 = load i64, i64 addrspace(1)* %v375.379, align 8
;?   %v375 = bitcast i64 %v375.380 to i64
;?   %v376.387 = mul i64 %row, 32
;?   %v376.388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v376.387
;?   %v376.389 = getelementptr i8, i8 addrspace(1)* %v376.388, i64 139264
;?   %v376.390 = bitcast i8 addrspace(1)* %v376.389 to <16 x half> addrspace(1)*
;?   %v376.391 = load <16 x half>, <16 x half> addrspace(1)* %v376.390, align 2
;?   %v376 = bitcast <16 x half> %v376.391 to <16 x half>
;?   %v409.410 = mul i64 %row, 128
;?   %v409.411 = getelementptr i8, i8 addrspace(1)* %in, i64 %v409.410
;?   %v409.412 = getelementptr i8, i8 addrspace(1)* %v409.411, i64 110592
;?   %v409.413 = bitcast i8 addrspace(1)* %v409.412 to <16 x i64> addrspace(1)*
;?   %v409.414 = load <16 x i64>, <16 x i64> addrspace(1)* %v409.413, align 8
;?   %v409 = bitcast <16 x i64> %v409.414 to <16 x i64>
;?   %v415.429 = mul i64 %row, 2
;?   %v415.430 = getelementptr i8, i8 addrspace(1)* %in, i64 %v415.429
;?   %v415.431 = getelementptr i8, i8 addrspace(1)* %v415.430, i64 147456
;?   %v415.432 = bitcast i8 addrspace(1)* %v415.431 to half addrspace(1)*
;?   %v415.433 = load half, half addrspace(1)* %v415.432, align 2
;?   %v415 = bitcast half %v415.433 to half
;?   %v429.443 = mul i64 %row, 2
;?   %v429.444 = getelementptr i8, i8 addrspace(1)* %in, i64 %v429.443
;?   %v429.445 = getelementptr i8, i8 addrspace(1)* %v429.444, i64 151552
;?   %v429.446 = bitcast i8 addrspace(1)* %v429.445 to half addrspace(1)*
;?   %v429.447 = load half, half addrspace(1)* %v429.446, align 2
;?   %v429 = bitcast half %v429.447 to half
;?   %v489.492 = mul i64 %row, 128
;?   %v489.493 = getelementptr i8, i8 addrspace(1)* %in, i64 %v489.492
;?   %v489.494 = getelementptr i8, i8 addrspace(1)* %v489.493, i64 122880
;?   %v489.495 = bitcast i8 addrspace(1)* %v489.494 to <16 x i64> addrspace(1)*
;?   %v489.496 = load <16 x i64>, <16 x i64> addrspace(1)* %v489.495, align 8
;?   %v489 = bitcast <16 x i64> %v489.496 to <16 x i64>
;?   %v490.492 = mul i64 %row, 32
;?   %v490.493 = getelementptr i8, i8 addrspace(1)* %in, i64 %v490.492
;?   %v490.494 = getelementptr i8, i8 addrspace(1)* %v490.493, i64 159744
;?   %v490.495 = bitcast i8 addrspace(1)* %v490.494 to <16 x half> addrspace(1)*
;?   %v490.496 = load <16 x half>, <16 x half> addrspace(1)* %v490.495, align 2
;?   %v490 = bitcast <16 x half> %v490.496 to <16 x half>
;?   %v491.492 = mul i64 %row, 32
;?   %v491.493 = getelementptr i8, i8 addrspace(1)* %in, i64 %v491.492
;?   %v491.494 = getelementptr i8, i8 addrspace(1)* %v491.493, i64 131072
;?   %v491.495 = bitcast i8 addrspace(1)* %v491.494 to <16 x half> addrspace(1)*
;?   %v491.496 = load <16 x half>, <16 x half> addrspace(1)* %v491.495, align 2
;?   %v491 = bitcast <16 x half> %v491.496 to <16 x half>
;?   %v512.526 = mul i64 %row, 2
;?   %v512.527 = getelementptr i8, i8 addrspace(1)* %in, i64 %v512.526
;?   %v512.528 = getelementptr i8, i8 addrspace(1)* %v512.527, i64 147456
;?   %v512.529 = bitcast i8 addrspace(1)* %v512.528 to half addrspace(1)*
;?   %v512.530 = load half, half addrspace(1)* %v512.529, align 2
;?   %v512 = bitcast half %v512.530 to half
;?   %v600.603 = mul i64 %row, 2
;?   %v600.604 = getelementptr i8, i8 addrspace(1)* %in, i64 %v600.603
;?   %v600.605 = getelementptr i8, i8 addrspace(1)* %v600.604, i64 151552
;?   %v600.606 = bitcast i8 addrspace(1)* %v600.605 to half addrspace(1)*
;?   %v600.607 = load half, half addrspace(1)* %v600.606, align 2
;?   %v600 = bitcast half %v600.607 to half
;?   %v601.603 = mul i64 %row, 32
;?   %v601.604 = getelementptr i8, i8 addrspace(1)* %in, i64 %v601.603
;?   %v601.605 = getelementptr i8, i8 addrspace(1)* %v601.604, i64 155648
;?   %v601.606 = bitcast i8 addrspace(1)* %v601.605 to <16 x half> addrspace(1)*
;?   %v601.607 = load <16 x half>, <16 x half> addrspace(1)* %v601.606, align 2
;?   %v601 = bitcast <16 x half> %v601.607 to <16 x half>
;?   %v602.603 = mul i64 %row, 128
;?   %v602.604 = getelementptr i8, i8 addrspace(1)* %in, i64 %v602.603
;?   %v602.605 = getelementptr i8, i8 addrspace(1)* %v602.604, i64 126976
;?   %v602.606 = bitcast i8 addrspace(1)* %v602.605 to <16 x i64> addrspace(1)*
;?   %v602.607 = load <16 x i64>, <16 x i64> addrspace(1)* %v602.606, align 8
;?   %v602 = bitcast <16 x i64> %v602.607 to <16 x i64>
;?   %v607.613 = mul i64 %row, 128
;?   %v607.614 = getelementptr i8, i8 addrspace(1)* %in, i64 %v607.613
;?   %v607.615 = getelementptr i8, i8 addrspace(1)* %v607.614, i64 118784
;?   %v607.616 = bitcast i8 addrspace(1)* %v607.615 to <16 x i64> addrspace(1)*
;?   %v607.617 = load <16 x i64>, <16 x i64> addrspace(1)* %v607.616, align 8
;?   %v607 = bitcast <16 x i64> %v607.617 to <16 x i64>
;?   %v613 = mul <16 x i64> <i64 -9223372036854775808, i64 16, i64 512, i64 16384, i64 524288, i64 16777216, i64 536870912, i64 17179869184, i64 549755813888, i64 17592186044416, i64 562949953421312, i64 18014398509481984, i64 576460752303423488, i64 1, i64 32, i64 1024>, %v489
;?   %v614 = sub <16 x i64> %v602, %v613
;?   %v615 = mul i64 %row, 16
;?   %v616 = getelementptr i8, i8 addrspace(1)* %in, i64 %v615
;?   %v617 = getelementptr i8, i8 addrspace(1)* %v616, i64 40
;?   %v618 = bitcast i8 addrspace(1)* %v617 to <16 x i8> addrspace(1)*
;?   %v619 = load <16 x i8>, <16 x i8> addrspace(1)* %v618, align 1
;?   %v620 = icmp sgt <16 x i8> %v619, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v621 = mul i64 %row, 128
;?   %v622 = getelementptr i8, i8 addrspace(1)* %in, i64 %v621
;?   %v623 = getelementptr i8, i8 addrspace(1)* %v622, i64 127080
;?   %v624 = bitcast i8 addrspace(1)* %v623 to <16 x i64> addrspace(1)*
;?   %v625 = trunc <16 x i64> %v614 to <16 x i32>
;?   %v626 = and <16 x i32> %v625, <i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15>
;?   %v627 = sub <16 x i32> <i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15, i32 15>, %v626
;?   %v628 = bitcast <16 x i64> addrspace(1)* %v624 to i64 addrspace(1)*
;?   %v629 = getelementptr i64, i64 addrspace(1)* %v628, <16 x i32> %v627
;?   %v630 = call <16 x i64> @llvm.masked.gather.v16i64.v16p1i64(<16 x i64 addrspace(1)*> %v629, i32 8, <16 x i1> %v620, <16 x i64> <i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>)
;?   %v631 = mul i64 %row, 128
;?   %v632 = getelementptr i8, i8 addrspace(1)* %in, i64 %v631
;?   %v633 = getelementptr i8, i8 addrspace(1)* %v632, i64 103504
;?   %v634 = bitcast i8 addrspace(1)* %v633 to <16 x i64> addrspace(1)*
;?   %v635 = load <16 x i64>, <16 x i64> addrspace(1)* %v634, align 8
;?   %v636 = call <16 x i64> @llvm.smax.v16i64(<16 x i64> %v635, <16 x i64> %v630)
;?   %v657 = mul i64 %row, 128
;?   %v658 = getelementptr i8, i8 addrspace(1)* %out, i64 %v657
;?   %v659 = getelementptr i8, i8 addrspace(1)* %v658, i64 8192
;?   %v660 = bitcast i8 addrspace(1)* %v659 to <16 x i64> addrspace(1)*
;?   store <16 x i64> %v636, <16 x i64> addrspace(1)* %v660, align 8
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; pvc: fault: the pitch of a 2-D surface must be from its row's 4096 bytes to 2^24, not 1
; rows: 32
; result: 16 i8 float fptoui i8 on Constants { place: None, pattern: Steps(-3.0) }
; result: 16 i8 float fptoui i8 on Constants { place: None, pattern: Steps(0.4) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(0) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(2) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(4) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(6) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(8) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(10) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(12) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(14) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(16) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(18) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(20) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Edges(0) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Edges(6) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Steps(1.0) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Steps(-3.0) }
; result: 16 i8 float fptoui.sat i8 on Constants { place: None, pattern: Steps(0.4) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(0) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(2) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(4) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(6) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(8) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(10) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(12) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(14) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(16) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(18) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Splat(20) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Edges(0) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Edges(6) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Steps(1.0) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Steps(-3.0) }
; result: 16 i16 float fptosi i16 on Constants { place: None, pattern: Steps(0.4) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(0) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(2) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(4) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(6) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(8) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(10) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(12) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(14) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(16) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(18) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(20) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Edges(0) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Edges(6) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Steps(1.0) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Steps(-3.0) }
; result: 16 i16 float fptosi.sat i16 on Constants { place: None, pattern: Steps(0.4) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(0) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(2) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(4) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(6) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(8) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(10) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(12) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(14) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(16) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(18) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Splat(20) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Edges(0) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Edges(6) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Steps(1.0) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Steps(-3.0) }
; result: 16 i16 float fptoui i16 on Constants { place: None, pattern: Steps(0.4) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(0) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(2) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(4) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(6) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(8) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(10) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(12) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(14) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(16) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(18) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(20) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Edges(0) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Edges(6) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Steps(1.0) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Steps(-3.0) }
; result: 16 i16 float fptoui.sat i16 on Constants { place: None, pattern: Steps(0.4) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(0) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(2) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(4) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(6) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(8) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(10) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(12) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(14) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(16) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(18) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Splat(20) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Edges(0) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Edges(6) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Steps(1.0) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Steps(-3.0) }
; result: 16 i32 float fptosi i32 on Constants { place: None, pattern: Steps(0.4) }
; result: 16 i32 float fptosi.sat i32 on Constants { place: None, pattern: Splat(0) }
; result: 16 i32 float fptosi.sat i32 on Constants { place: None, pattern: Splat(2) }
declare i64 @_Z13get_global_idj(i32)
declare <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float>)
declare <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float>)
declare <16 x i32> @llvm.fptosi.sat.v16i32.v16f32(<16 x float>)
declare <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = fptoui <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000> to <16 x i8>
  %v2 = mul i64 %row, 16
  %v3 = getelementptr i8, i8 addrspace(1)* %out, i64 %v2
  %v4 = getelementptr i8, i8 addrspace(1)* %v3, i64 0
  %v5 = bitcast i8 addrspace(1)* %v4 to <16 x i8> addrspace(1)*
  store <16 x i8> %v1, <16 x i8> addrspace(1)* %v5, align 16
  %v6 = fptoui <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000> to <16 x i8>
  %v7 = mul i64 %row, 16
  %v8 = getelementptr i8, i8 addrspace(1)* %out, i64 %v7
  %v9 = getelementptr i8, i8 addrspace(1)* %v8, i64 4096
  %v10 = bitcast i8 addrspace(1)* %v9 to <16 x i8> addrspace(1)*
  store <16 x i8> %v6, <16 x i8> addrspace(1)* %v10, align 16
  %v11 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>)
  %v12 = mul i64 %row, 16
  %v13 = getelementptr i8, i8 addrspace(1)* %out, i64 %v12
  %v14 = getelementptr i8, i8 addrspace(1)* %v13, i64 8192
  %v15 = bitcast i8 addrspace(1)* %v14 to <16 x i8> addrspace(1)*
  store <16 x i8> %v11, <16 x i8> addrspace(1)* %v15, align 16
  %v16 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000>)
  %v17 = mul i64 %row, 16
  %v18 = getelementptr i8, i8 addrspace(1)* %out, i64 %v17
  %v19 = getelementptr i8, i8 addrspace(1)* %v18, i64 12288
  %v20 = bitcast i8 addrspace(1)* %v19 to <16 x i8> addrspace(1)*
  store <16 x i8> %v16, <16 x i8> addrspace(1)* %v20, align 16
  %v21 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000>)
  %v22 = mul i64 %row, 16
  %v23 = getelementptr i8, i8 addrspace(1)* %out, i64 %v22
  %v24 = getelementptr i8, i8 addrspace(1)* %v23, i64 16384
  %v25 = bitcast i8 addrspace(1)* %v24 to <16 x i8> addrspace(1)*
  store <16 x i8> %v21, <16 x i8> addrspace(1)* %v25, align 16
  %v26 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000>)
  %v27 = mul i64 %row, 16
  %v28 = getelementptr i8, i8 addrspace(1)* %out, i64 %v27
  %v29 = getelementptr i8, i8 addrspace(1)* %v28, i64 20480
  %v30 = bitcast i8 addrspace(1)* %v29 to <16 x i8> addrspace(1)*
  store <16 x i8> %v26, <16 x i8> addrspace(1)* %v30, align 16
  %v31 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000>)
  %v32 = mul i64 %row, 16
  %v33 = getelementptr i8, i8 addrspace(1)* %out, i64 %v32
  %v34 = getelementptr i8, i8 addrspace(1)* %v33, i64 24576
  %v35 = bitcast i8 addrspace(1)* %v34 to <16 x i8> addrspace(1)*
  store <16 x i8> %v31, <16 x i8> addrspace(1)* %v35, align 16
  %v36 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000>)
  %v37 = mul i64 %row, 16
  %v38 = getelementptr i8, i8 addrspace(1)* %out, i64 %v37
  %v39 = getelementptr i8, i8 addrspace(1)* %v38, i64 28672
  %v40 = bitcast i8 addrspace(1)* %v39 to <16 x i8> addrspace(1)*
  store <16 x i8> %v36, <16 x i8> addrspace(1)* %v40, align 16
  %v41 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000>)
  %v42 = mul i64 %row, 16
  %v43 = getelementptr i8, i8 addrspace(1)* %out, i64 %v42
  %v44 = getelementptr i8, i8 addrspace(1)* %v43, i64 32768
  %v45 = bitcast i8 addrspace(1)* %v44 to <16 x i8> addrspace(1)*
  store <16 x i8> %v41, <16 x i8> addrspace(1)* %v45, align 16
  %v46 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000>)
  %v47 = mul i64 %row, 16
  %v48 = getelementptr i8, i8 addrspace(1)* %out, i64 %v47
  %v49 = getelementptr i8, i8 addrspace(1)* %v48, i64 36864
  %v50 = bitcast i8 addrspace(1)* %v49 to <16 x i8> addrspace(1)*
  store <16 x i8> %v46, <16 x i8> addrspace(1)* %v50, align 16
  %v51 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000>)
  %v52 = mul i64 %row, 16
  %v53 = getelementptr i8, i8 addrspace(1)* %out, i64 %v52
  %v54 = getelementptr i8, i8 addrspace(1)* %v53, i64 40960
  %v55 = bitcast i8 addrspace(1)* %v54 to <16 x i8> addrspace(1)*
  store <16 x i8> %v51, <16 x i8> addrspace(1)* %v55, align 16
  %v56 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000>)
  %v57 = mul i64 %row, 16
  %v58 = getelementptr i8, i8 addrspace(1)* %out, i64 %v57
  %v59 = getelementptr i8, i8 addrspace(1)* %v58, i64 45056
  %v60 = bitcast i8 addrspace(1)* %v59 to <16 x i8> addrspace(1)*
  store <16 x i8> %v56, <16 x i8> addrspace(1)* %v60, align 16
  %v61 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000>)
  %v62 = mul i64 %row, 16
  %v63 = getelementptr i8, i8 addrspace(1)* %out, i64 %v62
  %v64 = getelementptr i8, i8 addrspace(1)* %v63, i64 49152
  %v65 = bitcast i8 addrspace(1)* %v64 to <16 x i8> addrspace(1)*
  store <16 x i8> %v61, <16 x i8> addrspace(1)* %v65, align 16
  %v66 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000>)
  %v67 = mul i64 %row, 16
  %v68 = getelementptr i8, i8 addrspace(1)* %out, i64 %v67
  %v69 = getelementptr i8, i8 addrspace(1)* %v68, i64 53248
  %v70 = bitcast i8 addrspace(1)* %v69 to <16 x i8> addrspace(1)*
  store <16 x i8> %v66, <16 x i8> addrspace(1)* %v70, align 16
  %v71 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000>)
  %v72 = mul i64 %row, 16
  %v73 = getelementptr i8, i8 addrspace(1)* %out, i64 %v72
  %v74 = getelementptr i8, i8 addrspace(1)* %v73, i64 57344
  %v75 = bitcast i8 addrspace(1)* %v74 to <16 x i8> addrspace(1)*
  store <16 x i8> %v71, <16 x i8> addrspace(1)* %v75, align 16
  %v76 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>)
  %v77 = mul i64 %row, 16
  %v78 = getelementptr i8, i8 addrspace(1)* %out, i64 %v77
  %v79 = getelementptr i8, i8 addrspace(1)* %v78, i64 61440
  %v80 = bitcast i8 addrspace(1)* %v79 to <16 x i8> addrspace(1)*
  store <16 x i8> %v76, <16 x i8> addrspace(1)* %v80, align 16
  %v81 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>)
  %v82 = mul i64 %row, 16
  %v83 = getelementptr i8, i8 addrspace(1)* %out, i64 %v82
  %v84 = getelementptr i8, i8 addrspace(1)* %v83, i64 65536
  %v85 = bitcast i8 addrspace(1)* %v84 to <16 x i8> addrspace(1)*
  store <16 x i8> %v81, <16 x i8> addrspace(1)* %v85, align 16
  %v86 = call <16 x i8> @llvm.fptoui.sat.v16i8.v16f32(<16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>)
  %v87 = mul i64 %row, 16
  %v88 = getelementptr i8, i8 addrspace(1)* %out, i64 %v87
  %v89 = getelementptr i8, i8 addrspace(1)* %v88, i64 69632
  %v90 = bitcast i8 addrspace(1)* %v89 to <16 x i8> addrspace(1)*
  store <16 x i8> %v86, <16 x i8> addrspace(1)* %v90, align 16
  %v91 = fptosi <16 x float> <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000> to <16 x i16>
  %v92 = mul i64 %row, 32
  %v93 = getelementptr i8, i8 addrspace(1)* %out, i64 %v92
  %v94 = getelementptr i8, i8 addrspace(1)* %v93, i64 73728
  %v95 = bitcast i8 addrspace(1)* %v94 to <16 x i16> addrspace(1)*
  store <16 x i16> %v91, <16 x i16> addrspace(1)* %v95, align 32
  %v96 = fptosi <16 x float> <float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000> to <16 x i16>
  %v97 = mul i64 %row, 32
  %v98 = getelementptr i8, i8 addrspace(1)* %out, i64 %v97
  %v99 = getelementptr i8, i8 addrspace(1)* %v98, i64 77824
  %v100 = bitcast i8 addrspace(1)* %v99 to <16 x i16> addrspace(1)*
  store <16 x i16> %v96, <16 x i16> addrspace(1)* %v100, align 32
  %v101 = fptosi <16 x float> <float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000> to <16 x i16>
  %v102 = mul i64 %row, 32
  %v103 = getelementptr i8, i8 addrspace(1)* %out, i64 %v102
  %v104 = getelementptr i8, i8 addrspace(1)* %v103, i64 81920
  %v105 = bitcast i8 addrspace(1)* %v104 to <16 x i16> addrspace(1)*
  store <16 x i16> %v101, <16 x i16> addrspace(1)* %v105, align 32
  %v106 = fptosi <16 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000> to <16 x i16>
  %v107 = mul i64 %row, 32
  %v108 = getelementptr i8, i8 addrspace(1)* %out, i64 %v107
  %v109 = getelementptr i8, i8 addrspace(1)* %v108, i64 86016
  %v110 = bitcast i8 addrspace(1)* %v109 to <16 x i16> addrspace(1)*
  store <16 x i16> %v106, <16 x i16> addrspace(1)* %v110, align 32
  %v111 = fptosi <16 x float> <float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000> to <16 x i16>
  %v112 = mul i64 %row, 32
  %v113 = getelementptr i8, i8 addrspace(1)* %out, i64 %v112
  %v114 = getelementptr i8, i8 addrspace(1)* %v113, i64 90112
  %v115 = bitcast i8 addrspace(1)* %v114 to <16 x i16> addrspace(1)*
  store <16 x i16> %v111, <16 x i16> addrspace(1)* %v115, align 32
  %v116 = fptosi <16 x float> <float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000> to <16 x i16>
  %v117 = mul i64 %row, 32
  %v118 = getelementptr i8, i8 addrspace(1)* %out, i64 %v117
  %v119 = getelementptr i8, i8 addrspace(1)* %v118, i64 94208
  %v120 = bitcast i8 addrspace(1)* %v119 to <16 x i16> addrspace(1)*
  store <16 x i16> %v116, <16 x i16> addrspace(1)* %v120, align 32
  %v121 = fptosi <16 x float> <float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000> to <16 x i16>
  %v122 = mul i64 %row, 32
  %v123 = getelementptr i8, i8 addrspace(1)* %out, i64 %v122
  %v124 = getelementptr i8, i8 addrspace(1)* %v123, i64 98304
  %v125 = bitcast i8 addrspace(1)* %v124 to <16 x i16> addrspace(1)*
  store <16 x i16> %v121, <16 x i16> addrspace(1)* %v125, align 32
  %v126 = fptosi <16 x float> <float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000> to <16 x i16>
  %v127 = mul i64 %row, 32
  %v128 = getelementptr i8, i8 addrspace(1)* %out, i64 %v127
  %v129 = getelementptr i8, i8 addrspace(1)* %v128, i64 102400
  %v130 = bitcast i8 addrspace(1)* %v129 to <16 x i16> addrspace(1)*
  store <16 x i16> %v126, <16 x i16> addrspace(1)* %v130, align 32
  %v131 = fptosi <16 x float> <float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000> to <16 x i16>
  %v132 = mul i64 %row, 32
  %v133 = getelementptr i8, i8 addrspace(1)* %out, i64 %v132
  %v134 = getelementptr i8, i8 addrspace(1)* %v133, i64 106496
  %v135 = bitcast i8 addrspace(1)* %v134 to <16 x i16> addrspace(1)*
  store <16 x i16> %v131, <16 x i16> addrspace(1)* %v135, align 32
  %v136 = fptosi <16 x float> <float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000> to <16 x i16>
  %v137 = mul i64 %row, 32
  %v138 = getelementptr i8, i8 addrspace(1)* %out, i64 %v137
  %v139 = getelementptr i8, i8 addrspace(1)* %v138, i64 110592
  %v140 = bitcast i8 addrspace(1)* %v139 to <16 x i16> addrspace(1)*
  store <16 x i16> %v136, <16 x i16> addrspace(1)* %v140, align 32
  %v141 = fptosi <16 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000> to <16 x i16>
  %v142 = mul i64 %row, 32
  %v143 = getelementptr i8, i8 addrspace(1)* %out, i64 %v142
  %v144 = getelementptr i8, i8 addrspace(1)* %v143, i64 114688
  %v145 = bitcast i8 addrspace(1)* %v144 to <16 x i16> addrspace(1)*
  store <16 x i16> %v141, <16 x i16> addrspace(1)* %v145, align 32
  %v146 = fptosi <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000> to <16 x i16>
  %v147 = mul i64 %row, 32
  %v148 = getelementptr i8, i8 addrspace(1)* %out, i64 %v147
  %v149 = getelementptr i8, i8 addrspace(1)* %v148, i64 118784
  %v150 = bitcast i8 addrspace(1)* %v149 to <16 x i16> addrspace(1)*
  store <16 x i16> %v146, <16 x i16> addrspace(1)* %v150, align 32
  %v151 = fptosi <16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000> to <16 x i16>
  %v152 = mul i64 %row, 32
  %v153 = getelementptr i8, i8 addrspace(1)* %out, i64 %v152
  %v154 = getelementptr i8, i8 addrspace(1)* %v153, i64 122880
  %v155 = bitcast i8 addrspace(1)* %v154 to <16 x i16> addrspace(1)*
  store <16 x i16> %v151, <16 x i16> addrspace(1)* %v155, align 32
  %v156 = fptosi <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000> to <16 x i16>
  %v157 = mul i64 %row, 32
  %v158 = getelementptr i8, i8 addrspace(1)* %out, i64 %v157
  %v159 = getelementptr i8, i8 addrspace(1)* %v158, i64 126976
  %v160 = bitcast i8 addrspace(1)* %v159 to <16 x i16> addrspace(1)*
  store <16 x i16> %v156, <16 x i16> addrspace(1)* %v160, align 32
  %v161 = fptosi <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000> to <16 x i16>
  %v162 = mul i64 %row, 32
  %v163 = getelementptr i8, i8 addrspace(1)* %out, i64 %v162
  %v164 = getelementptr i8, i8 addrspace(1)* %v163, i64 131072
  %v165 = bitcast i8 addrspace(1)* %v164 to <16 x i16> addrspace(1)*
  store <16 x i16> %v161, <16 x i16> addrspace(1)* %v165, align 32
  %v166 = fptosi <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000> to <16 x i16>
  %v167 = mul i64 %row, 32
  %v168 = getelementptr i8, i8 addrspace(1)* %out, i64 %v167
  %v169 = getelementptr i8, i8 addrspace(1)* %v168, i64 135168
  %v170 = bitcast i8 addrspace(1)* %v169 to <16 x i16> addrspace(1)*
  store <16 x i16> %v166, <16 x i16> addrspace(1)* %v170, align 32
  %v171 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>)
  %v172 = mul i64 %row, 32
  %v173 = getelementptr i8, i8 addrspace(1)* %out, i64 %v172
  %v174 = getelementptr i8, i8 addrspace(1)* %v173, i64 139264
  %v175 = bitcast i8 addrspace(1)* %v174 to <16 x i16> addrspace(1)*
  store <16 x i16> %v171, <16 x i16> addrspace(1)* %v175, align 32
  %v176 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000>)
  %v177 = mul i64 %row, 32
  %v178 = getelementptr i8, i8 addrspace(1)* %out, i64 %v177
  %v179 = getelementptr i8, i8 addrspace(1)* %v178, i64 143360
  %v180 = bitcast i8 addrspace(1)* %v179 to <16 x i16> addrspace(1)*
  store <16 x i16> %v176, <16 x i16> addrspace(1)* %v180, align 32
  %v181 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000>)
  %v182 = mul i64 %row, 32
  %v183 = getelementptr i8, i8 addrspace(1)* %out, i64 %v182
  %v184 = getelementptr i8, i8 addrspace(1)* %v183, i64 147456
  %v185 = bitcast i8 addrspace(1)* %v184 to <16 x i16> addrspace(1)*
  store <16 x i16> %v181, <16 x i16> addrspace(1)* %v185, align 32
  %v186 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000>)
  %v187 = mul i64 %row, 32
  %v188 = getelementptr i8, i8 addrspace(1)* %out, i64 %v187
  %v189 = getelementptr i8, i8 addrspace(1)* %v188, i64 151552
  %v190 = bitcast i8 addrspace(1)* %v189 to <16 x i16> addrspace(1)*
  store <16 x i16> %v186, <16 x i16> addrspace(1)* %v190, align 32
  %v191 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000>)
  %v192 = mul i64 %row, 32
  %v193 = getelementptr i8, i8 addrspace(1)* %out, i64 %v192
  %v194 = getelementptr i8, i8 addrspace(1)* %v193, i64 155648
  %v195 = bitcast i8 addrspace(1)* %v194 to <16 x i16> addrspace(1)*
  store <16 x i16> %v191, <16 x i16> addrspace(1)* %v195, align 32
  %v196 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000>)
  %v197 = mul i64 %row, 32
  %v198 = getelementptr i8, i8 addrspace(1)* %out, i64 %v197
  %v199 = getelementptr i8, i8 addrspace(1)* %v198, i64 159744
  %v200 = bitcast i8 addrspace(1)* %v199 to <16 x i16> addrspace(1)*
  store <16 x i16> %v196, <16 x i16> addrspace(1)* %v200, align 32
  %v201 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000>)
  %v202 = mul i64 %row, 32
  %v203 = getelementptr i8, i8 addrspace(1)* %out, i64 %v202
  %v204 = getelementptr i8, i8 addrspace(1)* %v203, i64 163840
  %v205 = bitcast i8 addrspace(1)* %v204 to <16 x i16> addrspace(1)*
  store <16 x i16> %v201, <16 x i16> addrspace(1)* %v205, align 32
  %v206 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000>)
  %v207 = mul i64 %row, 32
  %v208 = getelementptr i8, i8 addrspace(1)* %out, i64 %v207
  %v209 = getelementptr i8, i8 addrspace(1)* %v208, i64 167936
  %v210 = bitcast i8 addrspace(1)* %v209 to <16 x i16> addrspace(1)*
  store <16 x i16> %v206, <16 x i16> addrspace(1)* %v210, align 32
  %v211 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000>)
  %v212 = mul i64 %row, 32
  %v213 = getelementptr i8, i8 addrspace(1)* %out, i64 %v212
  %v214 = getelementptr i8, i8 addrspace(1)* %v213, i64 172032
  %v215 = bitcast i8 addrspace(1)* %v214 to <16 x i16> addrspace(1)*
  store <16 x i16> %v211, <16 x i16> addrspace(1)* %v215, align 32
  %v216 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000>)
  %v217 = mul i64 %row, 32
  %v218 = getelementptr i8, i8 addrspace(1)* %out, i64 %v217
  %v219 = getelementptr i8, i8 addrspace(1)* %v218, i64 176128
  %v220 = bitcast i8 addrspace(1)* %v219 to <16 x i16> addrspace(1)*
  store <16 x i16> %v216, <16 x i16> addrspace(1)* %v220, align 32
  %v221 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000>)
  %v222 = mul i64 %row, 32
  %v223 = getelementptr i8, i8 addrspace(1)* %out, i64 %v222
  %v224 = getelementptr i8, i8 addrspace(1)* %v223, i64 180224
  %v225 = bitcast i8 addrspace(1)* %v224 to <16 x i16> addrspace(1)*
  store <16 x i16> %v221, <16 x i16> addrspace(1)* %v225, align 32
  %v226 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000>)
  %v227 = mul i64 %row, 32
  %v228 = getelementptr i8, i8 addrspace(1)* %out, i64 %v227
  %v229 = getelementptr i8, i8 addrspace(1)* %v228, i64 184320
  %v230 = bitcast i8 addrspace(1)* %v229 to <16 x i16> addrspace(1)*
  store <16 x i16> %v226, <16 x i16> addrspace(1)* %v230, align 32
  %v231 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000>)
  %v232 = mul i64 %row, 32
  %v233 = getelementptr i8, i8 addrspace(1)* %out, i64 %v232
  %v234 = getelementptr i8, i8 addrspace(1)* %v233, i64 188416
  %v235 = bitcast i8 addrspace(1)* %v234 to <16 x i16> addrspace(1)*
  store <16 x i16> %v231, <16 x i16> addrspace(1)* %v235, align 32
  %v236 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>)
  %v237 = mul i64 %row, 32
  %v238 = getelementptr i8, i8 addrspace(1)* %out, i64 %v237
  %v239 = getelementptr i8, i8 addrspace(1)* %v238, i64 192512
  %v240 = bitcast i8 addrspace(1)* %v239 to <16 x i16> addrspace(1)*
  store <16 x i16> %v236, <16 x i16> addrspace(1)* %v240, align 32
  %v241 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>)
  %v242 = mul i64 %row, 32
  %v243 = getelementptr i8, i8 addrspace(1)* %out, i64 %v242
  %v244 = getelementptr i8, i8 addrspace(1)* %v243, i64 196608
  %v245 = bitcast i8 addrspace(1)* %v244 to <16 x i16> addrspace(1)*
  store <16 x i16> %v241, <16 x i16> addrspace(1)* %v245, align 32
  %v246 = call <16 x i16> @llvm.fptosi.sat.v16i16.v16f32(<16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>)
  %v247 = mul i64 %row, 32
  %v248 = getelementptr i8, i8 addrspace(1)* %out, i64 %v247
  %v249 = getelementptr i8, i8 addrspace(1)* %v248, i64 200704
  %v250 = bitcast i8 addrspace(1)* %v249 to <16 x i16> addrspace(1)*
  store <16 x i16> %v246, <16 x i16> addrspace(1)* %v250, align 32
  %v251 = fptoui <16 x float> <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000> to <16 x i16>
  %v252 = mul i64 %row, 32
  %v253 = getelementptr i8, i8 addrspace(1)* %out, i64 %v252
  %v254 = getelementptr i8, i8 addrspace(1)* %v253, i64 204800
  %v255 = bitcast i8 addrspace(1)* %v254 to <16 x i16> addrspace(1)*
  store <16 x i16> %v251, <16 x i16> addrspace(1)* %v255, align 32
  %v256 = fptoui <16 x float> <float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000> to <16 x i16>
  %v257 = mul i64 %row, 32
  %v258 = getelementptr i8, i8 addrspace(1)* %out, i64 %v257
  %v259 = getelementptr i8, i8 addrspace(1)* %v258, i64 208896
  %v260 = bitcast i8 addrspace(1)* %v259 to <16 x i16> addrspace(1)*
  store <16 x i16> %v256, <16 x i16> addrspace(1)* %v260, align 32
  %v261 = fptoui <16 x float> <float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000> to <16 x i16>
  %v262 = mul i64 %row, 32
  %v263 = getelementptr i8, i8 addrspace(1)* %out, i64 %v262
  %v264 = getelementptr i8, i8 addrspace(1)* %v263, i64 212992
  %v265 = bitcast i8 addrspace(1)* %v264 to <16 x i16> addrspace(1)*
  store <16 x i16> %v261, <16 x i16> addrspace(1)* %v265, align 32
  %v266 = fptoui <16 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000> to <16 x i16>
  %v267 = mul i64 %row, 32
  %v268 = getelementptr i8, i8 addrspace(1)* %out, i64 %v267
  %v269 = getelementptr i8, i8 addrspace(1)* %v268, i64 217088
  %v270 = bitcast i8 addrspace(1)* %v269 to <16 x i16> addrspace(1)*
  store <16 x i16> %v266, <16 x i16> addrspace(1)* %v270, align 32
  %v271 = fptoui <16 x float> <float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000> to <16 x i16>
  %v272 = mul i64 %row, 32
  %v273 = getelementptr i8, i8 addrspace(1)* %out, i64 %v272
  %v274 = getelementptr i8, i8 addrspace(1)* %v273, i64 221184
  %v275 = bitcast i8 addrspace(1)* %v274 to <16 x i16> addrspace(1)*
  store <16 x i16> %v271, <16 x i16> addrspace(1)* %v275, align 32
  %v276 = fptoui <16 x float> <float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000> to <16 x i16>
  %v277 = mul i64 %row, 32
  %v278 = getelementptr i8, i8 addrspace(1)* %out, i64 %v277
  %v279 = getelementptr i8, i8 addrspace(1)* %v278, i64 225280
  %v280 = bitcast i8 addrspace(1)* %v279 to <16 x i16> addrspace(1)*
  store <16 x i16> %v276, <16 x i16> addrspace(1)* %v280, align 32
  %v281 = fptoui <16 x float> <float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000> to <16 x i16>
  %v282 = mul i64 %row, 32
  %v283 = getelementptr i8, i8 addrspace(1)* %out, i64 %v282
  %v284 = getelementptr i8, i8 addrspace(1)* %v283, i64 229376
  %v285 = bitcast i8 addrspace(1)* %v284 to <16 x i16> addrspace(1)*
  store <16 x i16> %v281, <16 x i16> addrspace(1)* %v285, align 32
  %v286 = fptoui <16 x float> <float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000> to <16 x i16>
  %v287 = mul i64 %row, 32
  %v288 = getelementptr i8, i8 addrspace(1)* %out, i64 %v287
  %v289 = getelementptr i8, i8 addrspace(1)* %v288, i64 233472
  %v290 = bitcast i8 addrspace(1)* %v289 to <16 x i16> addrspace(1)*
  store <16 x i16> %v286, <16 x i16> addrspace(1)* %v290, align 32
  %v291 = fptoui <16 x float> <float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000> to <16 x i16>
  %v292 = mul i64 %row, 32
  %v293 = getelementptr i8, i8 addrspace(1)* %out, i64 %v292
  %v294 = getelementptr i8, i8 addrspace(1)* %v293, i64 237568
  %v295 = bitcast i8 addrspace(1)* %v294 to <16 x i16> addrspace(1)*
  store <16 x i16> %v291, <16 x i16> addrspace(1)* %v295, align 32
  %v296 = fptoui <16 x float> <float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000> to <16 x i16>
  %v297 = mul i64 %row, 32
  %v298 = getelementptr i8, i8 addrspace(1)* %out, i64 %v297
  %v299 = getelementptr i8, i8 addrspace(1)* %v298, i64 241664
  %v300 = bitcast i8 addrspace(1)* %v299 to <16 x i16> addrspace(1)*
  store <16 x i16> %v296, <16 x i16> addrspace(1)* %v300, align 32
  %v301 = fptoui <16 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000> to <16 x i16>
  %v302 = mul i64 %row, 32
  %v303 = getelementptr i8, i8 addrspace(1)* %out, i64 %v302
  %v304 = getelementptr i8, i8 addrspace(1)* %v303, i64 245760
  %v305 = bitcast i8 addrspace(1)* %v304 to <16 x i16> addrspace(1)*
  store <16 x i16> %v301, <16 x i16> addrspace(1)* %v305, align 32
  %v306 = fptoui <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000> to <16 x i16>
  %v307 = mul i64 %row, 32
  %v308 = getelementptr i8, i8 addrspace(1)* %out, i64 %v307
  %v309 = getelementptr i8, i8 addrspace(1)* %v308, i64 249856
  %v310 = bitcast i8 addrspace(1)* %v309 to <16 x i16> addrspace(1)*
  store <16 x i16> %v306, <16 x i16> addrspace(1)* %v310, align 32
  %v311 = fptoui <16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000> to <16 x i16>
  %v312 = mul i64 %row, 32
  %v313 = getelementptr i8, i8 addrspace(1)* %out, i64 %v312
  %v314 = getelementptr i8, i8 addrspace(1)* %v313, i64 253952
  %v315 = bitcast i8 addrspace(1)* %v314 to <16 x i16> addrspace(1)*
  store <16 x i16> %v311, <16 x i16> addrspace(1)* %v315, align 32
  %v316 = fptoui <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000> to <16 x i16>
  %v317 = mul i64 %row, 32
  %v318 = getelementptr i8, i8 addrspace(1)* %out, i64 %v317
  %v319 = getelementptr i8, i8 addrspace(1)* %v318, i64 258048
  %v320 = bitcast i8 addrspace(1)* %v319 to <16 x i16> addrspace(1)*
  store <16 x i16> %v316, <16 x i16> addrspace(1)* %v320, align 32
  %v321 = fptoui <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000> to <16 x i16>
  %v322 = mul i64 %row, 32
  %v323 = getelementptr i8, i8 addrspace(1)* %out, i64 %v322
  %v324 = getelementptr i8, i8 addrspace(1)* %v323, i64 262144
  %v325 = bitcast i8 addrspace(1)* %v324 to <16 x i16> addrspace(1)*
  store <16 x i16> %v321, <16 x i16> addrspace(1)* %v325, align 32
  %v326 = fptoui <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000> to <16 x i16>
  %v327 = mul i64 %row, 32
  %v328 = getelementptr i8, i8 addrspace(1)* %out, i64 %v327
  %v329 = getelementptr i8, i8 addrspace(1)* %v328, i64 266240
  %v330 = bitcast i8 addrspace(1)* %v329 to <16 x i16> addrspace(1)*
  store <16 x i16> %v326, <16 x i16> addrspace(1)* %v330, align 32
  %v331 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>)
  %v332 = mul i64 %row, 32
  %v333 = getelementptr i8, i8 addrspace(1)* %out, i64 %v332
  %v334 = getelementptr i8, i8 addrspace(1)* %v333, i64 270336
  %v335 = bitcast i8 addrspace(1)* %v334 to <16 x i16> addrspace(1)*
  store <16 x i16> %v331, <16 x i16> addrspace(1)* %v335, align 32
  %v336 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000>)
  %v337 = mul i64 %row, 32
  %v338 = getelementptr i8, i8 addrspace(1)* %out, i64 %v337
  %v339 = getelementptr i8, i8 addrspace(1)* %v338, i64 274432
  %v340 = bitcast i8 addrspace(1)* %v339 to <16 x i16> addrspace(1)*
  store <16 x i16> %v336, <16 x i16> addrspace(1)* %v340, align 32
  %v341 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000>)
  %v342 = mul i64 %row, 32
  %v343 = getelementptr i8, i8 addrspace(1)* %out, i64 %v342
  %v344 = getelementptr i8, i8 addrspace(1)* %v343, i64 278528
  %v345 = bitcast i8 addrspace(1)* %v344 to <16 x i16> addrspace(1)*
  store <16 x i16> %v341, <16 x i16> addrspace(1)* %v345, align 32
  %v346 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000>)
  %v347 = mul i64 %row, 32
  %v348 = getelementptr i8, i8 addrspace(1)* %out, i64 %v347
  %v349 = getelementptr i8, i8 addrspace(1)* %v348, i64 282624
  %v350 = bitcast i8 addrspace(1)* %v349 to <16 x i16> addrspace(1)*
  store <16 x i16> %v346, <16 x i16> addrspace(1)* %v350, align 32
  %v351 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000>)
  %v352 = mul i64 %row, 32
  %v353 = getelementptr i8, i8 addrspace(1)* %out, i64 %v352
  %v354 = getelementptr i8, i8 addrspace(1)* %v353, i64 286720
  %v355 = bitcast i8 addrspace(1)* %v354 to <16 x i16> addrspace(1)*
  store <16 x i16> %v351, <16 x i16> addrspace(1)* %v355, align 32
  %v356 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000>)
  %v357 = mul i64 %row, 32
  %v358 = getelementptr i8, i8 addrspace(1)* %out, i64 %v357
  %v359 = getelementptr i8, i8 addrspace(1)* %v358, i64 290816
  %v360 = bitcast i8 addrspace(1)* %v359 to <16 x i16> addrspace(1)*
  store <16 x i16> %v356, <16 x i16> addrspace(1)* %v360, align 32
  %v361 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000>)
  %v362 = mul i64 %row, 32
  %v363 = getelementptr i8, i8 addrspace(1)* %out, i64 %v362
  %v364 = getelementptr i8, i8 addrspace(1)* %v363, i64 294912
  %v365 = bitcast i8 addrspace(1)* %v364 to <16 x i16> addrspace(1)*
  store <16 x i16> %v361, <16 x i16> addrspace(1)* %v365, align 32
  %v366 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000>)
  %v367 = mul i64 %row, 32
  %v368 = getelementptr i8, i8 addrspace(1)* %out, i64 %v367
  %v369 = getelementptr i8, i8 addrspace(1)* %v368, i64 299008
  %v370 = bitcast i8 addrspace(1)* %v369 to <16 x i16> addrspace(1)*
  store <16 x i16> %v366, <16 x i16> addrspace(1)* %v370, align 32
  %v371 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000>)
  %v372 = mul i64 %row, 32
  %v373 = getelementptr i8, i8 addrspace(1)* %out, i64 %v372
  %v374 = getelementptr i8, i8 addrspace(1)* %v373, i64 303104
  %v375 = bitcast i8 addrspace(1)* %v374 to <16 x i16> addrspace(1)*
  store <16 x i16> %v371, <16 x i16> addrspace(1)* %v375, align 32
  %v376 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000>)
  %v377 = mul i64 %row, 32
  %v378 = getelementptr i8, i8 addrspace(1)* %out, i64 %v377
  %v379 = getelementptr i8, i8 addrspace(1)* %v378, i64 307200
  %v380 = bitcast i8 addrspace(1)* %v379 to <16 x i16> addrspace(1)*
  store <16 x i16> %v376, <16 x i16> addrspace(1)* %v380, align 32
  %v381 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000>)
  %v382 = mul i64 %row, 32
  %v383 = getelementptr i8, i8 addrspace(1)* %out, i64 %v382
  %v384 = getelementptr i8, i8 addrspace(1)* %v383, i64 311296
  %v385 = bitcast i8 addrspace(1)* %v384 to <16 x i16> addrspace(1)*
  store <16 x i16> %v381, <16 x i16> addrspace(1)* %v385, align 32
  %v386 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000>)
  %v387 = mul i64 %row, 32
  %v388 = getelementptr i8, i8 addrspace(1)* %out, i64 %v387
  %v389 = getelementptr i8, i8 addrspace(1)* %v388, i64 315392
  %v390 = bitcast i8 addrspace(1)* %v389 to <16 x i16> addrspace(1)*
  store <16 x i16> %v386, <16 x i16> addrspace(1)* %v390, align 32
  %v391 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000>)
  %v392 = mul i64 %row, 32
  %v393 = getelementptr i8, i8 addrspace(1)* %out, i64 %v392
  %v394 = getelementptr i8, i8 addrspace(1)* %v393, i64 319488
  %v395 = bitcast i8 addrspace(1)* %v394 to <16 x i16> addrspace(1)*
  store <16 x i16> %v391, <16 x i16> addrspace(1)* %v395, align 32
  %v396 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>)
  %v397 = mul i64 %row, 32
  %v398 = getelementptr i8, i8 addrspace(1)* %out, i64 %v397
  %v399 = getelementptr i8, i8 addrspace(1)* %v398, i64 323584
  %v400 = bitcast i8 addrspace(1)* %v399 to <16 x i16> addrspace(1)*
  store <16 x i16> %v396, <16 x i16> addrspace(1)* %v400, align 32
  %v401 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>)
  %v402 = mul i64 %row, 32
  %v403 = getelementptr i8, i8 addrspace(1)* %out, i64 %v402
  %v404 = getelementptr i8, i8 addrspace(1)* %v403, i64 327680
  %v405 = bitcast i8 addrspace(1)* %v404 to <16 x i16> addrspace(1)*
  store <16 x i16> %v401, <16 x i16> addrspace(1)* %v405, align 32
  %v406 = call <16 x i16> @llvm.fptoui.sat.v16i16.v16f32(<16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>)
  %v407 = mul i64 %row, 32
  %v408 = getelementptr i8, i8 addrspace(1)* %out, i64 %v407
  %v409 = getelementptr i8, i8 addrspace(1)* %v408, i64 331776
  %v410 = bitcast i8 addrspace(1)* %v409 to <16 x i16> addrspace(1)*
  store <16 x i16> %v406, <16 x i16> addrspace(1)* %v410, align 32
  %v411 = fptosi <16 x float> <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000> to <16 x i32>
  %v412 = mul i64 %row, 64
  %v413 = getelementptr i8, i8 addrspace(1)* %out, i64 %v412
  %v414 = getelementptr i8, i8 addrspace(1)* %v413, i64 335872
  %v415 = bitcast i8 addrspace(1)* %v414 to <16 x i32> addrspace(1)*
  store <16 x i32> %v411, <16 x i32> addrspace(1)* %v415, align 64
  %v416 = fptosi <16 x float> <float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000> to <16 x i32>
  %v417 = mul i64 %row, 64
  %v418 = getelementptr i8, i8 addrspace(1)* %out, i64 %v417
  %v419 = getelementptr i8, i8 addrspace(1)* %v418, i64 339968
  %v420 = bitcast i8 addrspace(1)* %v419 to <16 x i32> addrspace(1)*
  store <16 x i32> %v416, <16 x i32> addrspace(1)* %v420, align 64
  %v421 = fptosi <16 x float> <float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000, float 0x7FF8000000000000> to <16 x i32>
  %v422 = mul i64 %row, 64
  %v423 = getelementptr i8, i8 addrspace(1)* %out, i64 %v422
  %v424 = getelementptr i8, i8 addrspace(1)* %v423, i64 344064
  %v425 = bitcast i8 addrspace(1)* %v424 to <16 x i32> addrspace(1)*
  store <16 x i32> %v421, <16 x i32> addrspace(1)* %v425, align 64
  %v426 = fptosi <16 x float> <float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000, float 0x7FF0000000000000> to <16 x i32>
  %v427 = mul i64 %row, 64
  %v428 = getelementptr i8, i8 addrspace(1)* %out, i64 %v427
  %v429 = getelementptr i8, i8 addrspace(1)* %v428, i64 348160
  %v430 = bitcast i8 addrspace(1)* %v429 to <16 x i32> addrspace(1)*
  store <16 x i32> %v426, <16 x i32> addrspace(1)* %v430, align 64
  %v431 = fptosi <16 x float> <float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000, float 0xFFF0000000000000> to <16 x i32>
  %v432 = mul i64 %row, 64
  %v433 = getelementptr i8, i8 addrspace(1)* %out, i64 %v432
  %v434 = getelementptr i8, i8 addrspace(1)* %v433, i64 352256
  %v435 = bitcast i8 addrspace(1)* %v434 to <16 x i32> addrspace(1)*
  store <16 x i32> %v431, <16 x i32> addrspace(1)* %v435, align 64
  %v436 = fptosi <16 x float> <float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000, float 0xBFF8000000000000> to <16 x i32>
  %v437 = mul i64 %row, 64
  %v438 = getelementptr i8, i8 addrspace(1)* %out, i64 %v437
  %v439 = getelementptr i8, i8 addrspace(1)* %v438, i64 356352
  %v440 = bitcast i8 addrspace(1)* %v439 to <16 x i32> addrspace(1)*
  store <16 x i32> %v436, <16 x i32> addrspace(1)* %v440, align 64
  %v441 = fptosi <16 x float> <float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000, float 0x3FE0000000000000> to <16 x i32>
  %v442 = mul i64 %row, 64
  %v443 = getelementptr i8, i8 addrspace(1)* %out, i64 %v442
  %v444 = getelementptr i8, i8 addrspace(1)* %v443, i64 360448
  %v445 = bitcast i8 addrspace(1)* %v444 to <16 x i32> addrspace(1)*
  store <16 x i32> %v441, <16 x i32> addrspace(1)* %v445, align 64
  %v446 = fptosi <16 x float> <float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000, float 0x4008000000000000> to <16 x i32>
  %v447 = mul i64 %row, 64
  %v448 = getelementptr i8, i8 addrspace(1)* %out, i64 %v447
  %v449 = getelementptr i8, i8 addrspace(1)* %v448, i64 364544
  %v450 = bitcast i8 addrspace(1)* %v449 to <16 x i32> addrspace(1)*
  store <16 x i32> %v446, <16 x i32> addrspace(1)* %v450, align 64
  %v451 = fptosi <16 x float> <float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000, float 0x406FF00000000000> to <16 x i32>
  %v452 = mul i64 %row, 64
  %v453 = getelementptr i8, i8 addrspace(1)* %out, i64 %v452
  %v454 = getelementptr i8, i8 addrspace(1)* %v453, i64 368640
  %v455 = bitcast i8 addrspace(1)* %v454 to <16 x i32> addrspace(1)*
  store <16 x i32> %v451, <16 x i32> addrspace(1)* %v455, align 64
  %v456 = fptosi <16 x float> <float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000, float 0xBFD3333340000000> to <16 x i32>
  %v457 = mul i64 %row, 64
  %v458 = getelementptr i8, i8 addrspace(1)* %out, i64 %v457
  %v459 = getelementptr i8, i8 addrspace(1)* %v458, i64 372736
  %v460 = bitcast i8 addrspace(1)* %v459 to <16 x i32> addrspace(1)*
  store <16 x i32> %v456, <16 x i32> addrspace(1)* %v460, align 64
  %v461 = fptosi <16 x float> <float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000, float 0xC060000000000000> to <16 x i32>
  %v462 = mul i64 %row, 64
  %v463 = getelementptr i8, i8 addrspace(1)* %out, i64 %v462
  %v464 = getelementptr i8, i8 addrspace(1)* %v463, i64 376832
  %v465 = bitcast i8 addrspace(1)* %v464 to <16 x i32> addrspace(1)*
  store <16 x i32> %v461, <16 x i32> addrspace(1)* %v465, align 64
  %v466 = fptosi <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000> to <16 x i32>
  %v467 = mul i64 %row, 64
  %v468 = getelementptr i8, i8 addrspace(1)* %out, i64 %v467
  %v469 = getelementptr i8, i8 addrspace(1)* %v468, i64 380928
  %v470 = bitcast i8 addrspace(1)* %v469 to <16 x i32> addrspace(1)*
  store <16 x i32> %v466, <16 x i32> addrspace(1)* %v470, align 64
  %v471 = fptosi <16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000> to <16 x i32>
  %v472 = mul i64 %row, 64
  %v473 = getelementptr i8, i8 addrspace(1)* %out, i64 %v472
  %v474 = getelementptr i8, i8 addrspace(1)* %v473, i64 385024
  %v475 = bitcast i8 addrspace(1)* %v474 to <16 x i32> addrspace(1)*
  store <16 x i32> %v471, <16 x i32> addrspace(1)* %v475, align 64
  %v476 = fptosi <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000> to <16 x i32>
  %v477 = mul i64 %row, 64
  %v478 = getelementptr i8, i8 addrspace(1)* %out, i64 %v477
  %v479 = getelementptr i8, i8 addrspace(1)* %v478, i64 389120
  %v480 = bitcast i8 addrspace(1)* %v479 to <16 x i32> addrspace(1)*
  store <16 x i32> %v476, <16 x i32> addrspace(1)* %v480, align 64
  %v481 = fptosi <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000> to <16 x i32>
  %v482 = mul i64 %row, 64
  %v483 = getelementptr i8, i8 addrspace(1)* %out, i64 %v482
  %v484 = getelementptr i8, i8 addrspace(1)* %v483, i64 393216
  %v485 = bitcast i8 addrspace(1)* %v484 to <16 x i32> addrspace(1)*
  store <16 x i32> %v481, <16 x i32> addrspace(1)* %v485, align 64
  %v486 = fptosi <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000> to <16 x i32>
  %v487 = mul i64 %row, 64
  %v488 = getelementptr i8, i8 addrspace(1)* %out, i64 %v487
  %v489 = getelementptr i8, i8 addrspace(1)* %v488, i64 397312
  %v490 = bitcast i8 addrspace(1)* %v489 to <16 x i32> addrspace(1)*
  store <16 x i32> %v486, <16 x i32> addrspace(1)* %v490, align 64
  %v491 = call <16 x i32> @llvm.fptosi.sat.v16i32.v16f32(<16 x float> <float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000, float 0x0000000000000000>)
  %v492 = mul i64 %row, 64
  %v493 = getelementptr i8, i8 addrspace(1)* %out, i64 %v492
  %v494 = getelementptr i8, i8 addrspace(1)* %v493, i64 401408
  %v495 = bitcast i8 addrspace(1)* %v494 to <16 x i32> addrspace(1)*
  store <16 x i32> %v491, <16 x i32> addrspace(1)* %v495, align 64
  %v496 = call <16 x i32> @llvm.fptosi.sat.v16i32.v16f32(<16 x float> <float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000, float 0x8000000000000000>)
  %v497 = mul i64 %row, 64
  %v498 = getelementptr i8, i8 addrspace(1)* %out, i64 %v497
  %v499 = getelementptr i8, i8 addrspace(1)* %v498, i64 405504
  %v500 = bitcast i8 addrspace(1)* %v499 to <16 x i32> addrspace(1)*
  store <16 x i32> %v496, <16 x i32> addrspace(1)* %v500, align 64
  ret void
}

;? ; rows: 512
;? ; result: 1 i8 float fptoui i8 on Constants { place: None, pattern: Steps(-3.0) }
;? ; result: 1 i8 float fptoui i8 on Constants { place: None, pattern: Steps(0.4) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(0) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(2) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(4) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(6) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(8) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(10) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(12) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(14) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(16) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(18) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Splat(20) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Edges(0) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Edges(6) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Steps(1.0) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Steps(-3.0) }
;? ; result: 1 i8 float fptoui.sat i8 on Constants { place: None, pattern: Steps(0.4) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(0) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(2) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(4) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(6) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(8) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(10) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(12) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(14) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(16) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(18) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Splat(20) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Edges(0) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Edges(6) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Steps(1.0) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Steps(-3.0) }
;? ; result: 1 i16 float fptosi i16 on Constants { place: None, pattern: Steps(0.4) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(0) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(2) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(4) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(6) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(8) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(10) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(12) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(14) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(16) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(18) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Splat(20) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Edges(0) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Edges(6) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Steps(1.0) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Steps(-3.0) }
;? ; result: 1 i16 float fptosi.sat i16 on Constants { place: None, pattern: Steps(0.4) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(0) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(2) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(4) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(6) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(8) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(10) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(12) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(14) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(16) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(18) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Splat(20) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Edges(0) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Edges(6) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Steps(1.0) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Steps(-3.0) }
;? ; result: 1 i16 float fptoui i16 on Constants { place: None, pattern: Steps(0.4) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(0) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(2) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(4) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(6) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(8) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(10) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(12) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(14) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(16) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(18) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Splat(20) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Edges(0) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Edges(6) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Steps(1.0) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Steps(-3.0) }
;? ; result: 1 i16 float fptoui.sat i16 on Constants { place: None, pattern: Steps(0.4) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(0) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(2) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(4) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(6) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(8) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(10) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(12) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(14) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(16) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(18) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Splat(20) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Edges(0) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Edges(6) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Steps(1.0) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Steps(-3.0) }
;? ; result: 1 i32 float fptosi i32 on Constants { place: None, pattern: Steps(0.4) }
;? ; result: 1 i32 float fptosi.sat i32 on Constants { place: None, pattern: Splat(0) }
;? ; result: 1 i32 float fptosi.sat i32 on Constants { place: None, pattern: Splat(2) }
;? declare i64 @_Z13get_global_idj(i32)
;? declare float @llvm.fabs.f32(float)
;? declare i16 @llvm.fptosi.sat.i16.f32(float)
;? declare i16 @llvm.fptoui.sat.i16.f32(float)
;? declare i32 @llvm.fptosi.sat.i32.f32(float)
;? declare i8 @llvm.fptoui.sat.i8.f32(float)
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
;?   %offset = add i64 %own, 409600
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = urem i64 %row, 16
;?   %v2 = extractelement <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, i64 %v1
;?   %v3 = fcmp ult float %v2, 0xBFE0000000000000
;?   %v4 = fcmp oge float %v2, 0x4070000000000000
;?   %v5 = or i1 %v3, %v4
;?   call void @note(i1 %v5, i8 1)
;?   %v6 = fptoui float %v2 to i8
;?   %v7 = call float @llvm.fabs.f32(float %v2)
;?   %v8 = fcmp ole float %v7, 0x3810000000000000
;?   %v9 = fcmp one float %v7, 0x0000000000000000
;?   %v10 = and i1 %v8, %v9
;?   call void @note(i1 %v10, i8 2)
;?   %v11 = freeze i8 %v6
;?   %v12 = mul i64 %row, 1
;?   %v13 = getelementptr i8, i8 addrspace(1)* %out, i64 %v12
;?   %v14 = getelementptr i8, i8 addrspace(1)* %v13, i64 0
;?   %v15 = bitcast i8 addrspace(1)* %v14 to i8 addrspace(1)*
;?   store i8 %v11, i8 addrspace(1)* %v15, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   %v16 = urem i64 %row, 16
;?   %v17 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>, i64 %v16
;?   %v18 = fcmp ult float %v17, 0xBFE0000000000000
;?   %v19 = fcmp oge float %v17, 0x4070000000000000
;?   %v20 = or i1 %v18, %v19
;?   call void @note(i1 %v20, i8 1)
;?   %v21 = fptoui float %v17 to i8
;?   %v22 = call float @llvm.fabs.f32(float %v17)
;?   %v23 = fcmp ole float %v22, 0x3810000000000000
;?   %v24 = fcmp one float %v22, 0x0000000000000000
;?   %v25 = and i1 %v23, %v24
;?   call void @note(i1 %v25, i8 2)
;?   %v26 = freeze i8 %v21
;?   %v27 = mul i64 %row, 1
;?   %v28 = getelementptr i8, i8 addrspace(1)* %out, i64 %v27
;?   %v29 = getelementptr i8, i8 addrspace(1)* %v28, i64 4096
;?   %v30 = bitcast i8 addrspace(1)* %v29 to i8 addrspace(1)*
;?   store i8 %v26, i8 addrspace(1)* %v30, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   store i8 0, i8* @doubt
;?   %v31 = call i8 @llvm.fptoui.sat.i8.f32(float 0x0000000000000000)
;?   %v32 = call float @llvm.fabs.f32(float 0x0000000000000000)
;?   %v33 = fcmp ole float %v32, 0x3810000000000000
;?   %v34 = fcmp one float %v32, 0x0000000000000000
;?   %v35 = and i1 %v33, %v34
;?   call void @note(i1 %v35, i8 2)
;?   %v36 = mul i64 %row, 1
;?   %v37 = getelementptr i8, i8 addrspace(1)* %out, i64 %v36
;?   %v38 = getelementptr i8, i8 addrspace(1)* %v37, i64 8192
;?   %v39 = bitcast i8 addrspace(1)* %v38 to i8 addrspace(1)*
;?   store i8 %v31, i8 addrspace(1)* %v39, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   %v40 = call i8 @llvm.fptoui.sat.i8.f32(float 0x8000000000000000)
;?   %v41 = call float @llvm.fabs.f32(float 0x8000000000000000)
;?   %v42 = fcmp ole float %v41, 0x3810000000000000
;?   %v43 = fcmp one float %v41, 0x0000000000000000
;?   %v44 = and i1 %v42, %v43
;?   call void @note(i1 %v44, i8 2)
;?   %v45 = mul i64 %row, 1
;?   %v46 = getelementptr i8, i8 addrspace(1)* %out, i64 %v45
;?   %v47 = getelementptr i8, i8 addrspace(1)* %v46, i64 12288
;?   %v48 = bitcast i8 addrspace(1)* %v47 to i8 addrspace(1)*
;?   store i8 %v40, i8 addrspace(1)* %v48, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   %v49 = call i8 @llvm.fptoui.sat.i8.f32(float 0x7FF8000000000000)
;?   %v50 = call float @llvm.fabs.f32(float 0x7FF8000000000000)
;?   %v51 = fcmp ole float %v50, 0x3810000000000000
;?   %v52 = fcmp one float %v50, 0x0000000000000000
;?   %v53 = and i1 %v51, %v52
;?   call void @note(i1 %v53, i8 2)
;?   %v54 = mul i64 %row, 1
;?   %v55 = getelementptr i8, i8 addrspace(1)* %out, i64 %v54
;?   %v56 = getelementptr i8, i8 addrspace(1)* %v55, i64 16384
;?   %v57 = bitcast i8 addrspace(1)* %v56 to i8 addrspace(1)*
;?   store i8 %v49, i8 addrspace(1)* %v57, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 4)
;?   store i8 0, i8* @doubt
;?   %v58 = call i8 @llvm.fptoui.sat.i8.f32(float 0x7FF0000000000000)
;?   %v59 = call float @llvm.fabs.f32(float 0x7FF0000000000000)
;?   %v60 = fcmp ole float %v59, 0x3810000000000000
;?   %v61 = fcmp one float %v59, 0x0000000000000000
;?   %v62 = and i1 %v60, %v61
;?   call void @note(i1 %v62, i8 2)
;?   %v63 = mul i64 %row, 1
;?   %v64 = getelementptr i8, i8 addrspace(1)* %out, i64 %v63
;?   %v65 = getelementptr i8, i8 addrspace(1)* %v64, i64 20480
;?   %v66 = bitcast i8 addrspace(1)* %v65 to i8 addrspace(1)*
;?   store i8 %v58, i8 addrspace(1)* %v66, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 5)
;?   store i8 0, i8* @doubt
;?   %v67 = call i8 @llvm.fptoui.sat.i8.f32(float 0xFFF0000000000000)
;?   %v68 = call float @llvm.fabs.f32(float 0xFFF0000000000000)
;?   %v69 = fcmp ole float %v68, 0x3810000000000000
;?   %v70 = fcmp one float %v68, 0x0000000000000000
;?   %v71 = and i1 %v69, %v70
;?   call void @note(i1 %v71, i8 2)
;?   %v72 = mul i64 %row, 1
;?   %v73 = getelementptr i8, i8 addrspace(1)* %out, i64 %v72
;?   %v74 = getelementptr i8, i8 addrspace(1)* %v73, i64 24576
;?   %v75 = bitcast i8 addrspace(1)* %v74 to i8 addrspace(1)*
;?   store i8 %v67, i8 addrspace(1)* %v75, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 6)
;?   store i8 0, i8* @doubt
;?   %v76 = call i8 @llvm.fptoui.sat.i8.f32(float 0xBFF8000000000000)
;?   %v77 = call float @llvm.fabs.f32(float 0xBFF8000000000000)
;?   %v78 = fcmp ole float %v77, 0x3810000000000000
;?   %v79 = fcmp one float %v77, 0x0000000000000000
;?   %v80 = and i1 %v78, %v79
;?   call void @note(i1 %v80, i8 2)
;?   %v81 = mul i64 %row, 1
;?   %v82 = getelementptr i8, i8 addrspace(1)* %out, i64 %v81
;?   %v83 = getelementptr i8, i8 addrspace(1)* %v82, i64 28672
;?   %v84 = bitcast i8 addrspace(1)* %v83 to i8 addrspace(1)*
;?   store i8 %v76, i8 addrspace(1)* %v84, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 7)
;?   store i8 0, i8* @doubt
;?   %v85 = call i8 @llvm.fptoui.sat.i8.f32(float 0x3FE0000000000000)
;?   %v86 = call float @llvm.fabs.f32(float 0x3FE0000000000000)
;?   %v87 = fcmp ole float %v86, 0x3810000000000000
;?   %v88 = fcmp one float %v86, 0x0000000000000000
;?   %v89 = and i1 %v87, %v88
;?   call void @note(i1 %v89, i8 2)
;?   %v90 = mul i64 %row, 1
;?   %v91 = getelementptr i8, i8 addrspace(1)* %out, i64 %v90
;?   %v92 = getelementptr i8, i8 addrspace(1)* %v91, i64 32768
;?   %v93 = bitcast i8 addrspace(1)* %v92 to i8 addrspace(1)*
;?   store i8 %v85, i8 addrspace(1)* %v93, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 8)
;?   store i8 0, i8* @doubt
;?   %v94 = call i8 @llvm.fptoui.sat.i8.f32(float 0x4008000000000000)
;?   %v95 = call float @llvm.fabs.f32(float 0x4008000000000000)
;?   %v96 = fcmp ole float %v95, 0x3810000000000000
;?   %v97 = fcmp one float %v95, 0x0000000000000000
;?   %v98 = and i1 %v96, %v97
;?   call void @note(i1 %v98, i8 2)
;?   %v99 = mul i64 %row, 1
;?   %v100 = getelementptr i8, i8 addrspace(1)* %out, i64 %v99
;?   %v101 = getelementptr i8, i8 addrspace(1)* %v100, i64 36864
;?   %v102 = bitcast i8 addrspace(1)* %v101 to i8 addrspace(1)*
;?   store i8 %v94, i8 addrspace(1)* %v102, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 9)
;?   store i8 0, i8* @doubt
;?   %v103 = call i8 @llvm.fptoui.sat.i8.f32(float 0x406FF00000000000)
;?   %v104 = call float @llvm.fabs.f32(float 0x406FF00000000000)
;?   %v105 = fcmp ole float %v104, 0x3810000000000000
;?   %v106 = fcmp one float %v104, 0x0000000000000000
;?   %v107 = and i1 %v105, %v106
;?   call void @note(i1 %v107, i8 2)
;?   %v108 = mul i64 %row, 1
;?   %v109 = getelementptr i8, i8 addrspace(1)* %out, i64 %v108
;?   %v110 = getelementptr i8, i8 addrspace(1)* %v109, i64 40960
;?   %v111 = bitcast i8 addrspace(1)* %v110 to i8 addrspace(1)*
;?   store i8 %v103, i8 addrspace(1)* %v111, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 10)
;?   store i8 0, i8* @doubt
;?   %v112 = call i8 @llvm.fptoui.sat.i8.f32(float 0xBFD3333340000000)
;?   %v113 = call float @llvm.fabs.f32(float 0xBFD3333340000000)
;?   %v114 = fcmp ole float %v113, 0x3810000000000000
;?   %v115 = fcmp one float %v113, 0x0000000000000000
;?   %v116 = and i1 %v114, %v115
;?   call void @note(i1 %v116, i8 2)
;?   %v117 = mul i64 %row, 1
;?   %v118 = getelementptr i8, i8 addrspace(1)* %out, i64 %v117
;?   %v119 = getelementptr i8, i8 addrspace(1)* %v118, i64 45056
;?   %v120 = bitcast i8 addrspace(1)* %v119 to i8 addrspace(1)*
;?   store i8 %v112, i8 addrspace(1)* %v120, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 11)
;?   store i8 0, i8* @doubt
;?   %v121 = call i8 @llvm.fptoui.sat.i8.f32(float 0xC060000000000000)
;?   %v122 = call float @llvm.fabs.f32(float 0xC060000000000000)
;?   %v123 = fcmp ole float %v122, 0x3810000000000000
;?   %v124 = fcmp one float %v122, 0x0000000000000000
;?   %v125 = and i1 %v123, %v124
;?   call void @note(i1 %v125, i8 2)
;?   %v126 = mul i64 %row, 1
;?   %v127 = getelementptr i8, i8 addrspace(1)* %out, i64 %v126
;?   %v128 = getelementptr i8, i8 addrspace(1)* %v127, i64 49152
;?   %v129 = bitcast i8 addrspace(1)* %v128 to i8 addrspace(1)*
;?   store i8 %v121, i8 addrspace(1)* %v129, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 12)
;?   store i8 0, i8* @doubt
;?   %v130 = urem i64 %row, 16
;?   %v131 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000>, i64 %v130
;?   %v132 = call i8 @llvm.fptoui.sat.i8.f32(float %v131)
;?   %v133 = call float @llvm.fabs.f32(float %v131)
;?   %v134 = fcmp ole float %v133, 0x3810000000000000
;?   %v135 = fcmp one float %v133, 0x0000000000000000
;?   %v136 = and i1 %v134, %v135
;?   call void @note(i1 %v136, i8 2)
;?   %v137 = mul i64 %row, 1
;?   %v138 = getelementptr i8, i8 addrspace(1)* %out, i64 %v137
;?   %v139 = getelementptr i8, i8 addrspace(1)* %v138, i64 53248
;?   %v140 = bitcast i8 addrspace(1)* %v139 to i8 addrspace(1)*
;?   store i8 %v132, i8 addrspace(1)* %v140, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 13)
;?   store i8 0, i8* @doubt
;?   %v141 = urem i64 %row, 16
;?   %v142 = extractelement <16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000>, i64 %v141
;?   %v143 = call i8 @llvm.fptoui.sat.i8.f32(float %v142)
;?   %v144 = call float @llvm.fabs.f32(float %v142)
;?   %v145 = fcmp ole float %v144, 0x3810000000000000
;?   %v146 = fcmp one float %v144, 0x0000000000000000
;?   %v147 = and i1 %v145, %v146
;?   call void @note(i1 %v147, i8 2)
;?   %v148 = mul i64 %row, 1
;?   %v149 = getelementptr i8, i8 addrspace(1)* %out, i64 %v148
;?   %v150 = getelementptr i8, i8 addrspace(1)* %v149, i64 57344
;?   %v151 = bitcast i8 addrspace(1)* %v150 to i8 addrspace(1)*
;?   store i8 %v143, i8 addrspace(1)* %v151, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 14)
;?   store i8 0, i8* @doubt
;?   %v152 = urem i64 %row, 16
;?   %v153 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, i64 %v152
;?   %v154 = call i8 @llvm.fptoui.sat.i8.f32(float %v153)
;?   %v155 = call float @llvm.fabs.f32(float %v153)
;?   %v156 = fcmp ole float %v155, 0x3810000000000000
;?   %v157 = fcmp one float %v155, 0x0000000000000000
;?   %v158 = and i1 %v156, %v157
;?   call void @note(i1 %v158, i8 2)
;?   %v159 = mul i64 %row, 1
;?   %v160 = getelementptr i8, i8 addrspace(1)* %out, i64 %v159
;?   %v161 = getelementptr i8, i8 addrspace(1)* %v160, i64 61440
;?   %v162 = bitcast i8 addrspace(1)* %v161 to i8 addrspace(1)*
;?   store i8 %v154, i8 addrspace(1)* %v162, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 15)
;?   store i8 0, i8* @doubt
;?   %v163 = urem i64 %row, 16
;?   %v164 = extractelement <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, i64 %v163
;?   %v165 = call i8 @llvm.fptoui.sat.i8.f32(float %v164)
;?   %v166 = call float @llvm.fabs.f32(float %v164)
;?   %v167 = fcmp ole float %v166, 0x3810000000000000
;?   %v168 = fcmp one float %v166, 0x0000000000000000
;?   %v169 = and i1 %v167, %v168
;?   call void @note(i1 %v169, i8 2)
;?   %v170 = mul i64 %row, 1
;?   %v171 = getelementptr i8, i8 addrspace(1)* %out, i64 %v170
;?   %v172 = getelementptr i8, i8 addrspace(1)* %v171, i64 65536
;?   %v173 = bitcast i8 addrspace(1)* %v172 to i8 addrspace(1)*
;?   store i8 %v165, i8 addrspace(1)* %v173, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 16)
;?   store i8 0, i8* @doubt
;?   %v174 = urem i64 %row, 16
;?   %v175 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>, i64 %v174
;?   %v176 = call i8 @llvm.fptoui.sat.i8.f32(float %v175)
;?   %v177 = call float @llvm.fabs.f32(float %v175)
;?   %v178 = fcmp ole float %v177, 0x3810000000000000
;?   %v179 = fcmp one float %v177, 0x0000000000000000
;?   %v180 = and i1 %v178, %v179
;?   call void @note(i1 %v180, i8 2)
;?   %v181 = mul i64 %row, 1
;?   %v182 = getelementptr i8, i8 addrspace(1)* %out, i64 %v181
;?   %v183 = getelementptr i8, i8 addrspace(1)* %v182, i64 69632
;?   %v184 = bitcast i8 addrspace(1)* %v183 to i8 addrspace(1)*
;?   store i8 %v176, i8 addrspace(1)* %v184, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 17)
;?   store i8 0, i8* @doubt
;?   %v185 = fcmp ult float 0x0000000000000000, 0xC0E0000000000000
;?   %v186 = fcmp oge float 0x0000000000000000, 0x40E0000000000000
;?   %v187 = or i1 %v185, %v186
;?   call void @note(i1 %v187, i8 1)
;?   %v188 = fptosi float 0x0000000000000000 to i16
;?   %v189 = call float @llvm.fabs.f32(float 0x0000000000000000)
;?   %v190 = fcmp ole float %v189, 0x3810000000000000
;?   %v191 = fcmp one float %v189, 0x0000000000000000
;?   %v192 = and i1 %v190, %v191
;?   call void @note(i1 %v192, i8 2)
;?   %v193 = freeze i16 %v188
;?   %v194 = mul i64 %row, 2
;?   %v195 = getelementptr i8, i8 addrspace(1)* %out, i64 %v194
;?   %v196 = getelementptr i8, i8 addrspace(1)* %v195, i64 73728
;?   %v197 = bitcast i8 addrspace(1)* %v196 to i16 addrspace(1)*
;?   store i16 %v193, i16 addrspace(1)* %v197, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 18)
;?   store i8 0, i8* @doubt
;?   %v198 = fcmp ult float 0x8000000000000000, 0xC0E0000000000000
;?   %v199 = fcmp oge float 0x8000000000000000, 0x40E0000000000000
;?   %v200 = or i1 %v198, %v199
;?   call void @note(i1 %v200, i8 1)
;?   %v201 = fptosi float 0x8000000000000000 to i16
;?   %v202 = call float @llvm.fabs.f32(float 0x8000000000000000)
;?   %v203 = fcmp ole float %v202, 0x3810000000000000
;?   %v204 = fcmp one float %v202, 0x0000000000000000
;?   %v205 = and i1 %v203, %v204
;?   call void @note(i1 %v205, i8 2)
;?   %v206 = freeze i16 %v201
;?   %v207 = mul i64 %row, 2
;?   %v208 = getelementptr i8, i8 addrspace(1)* %out, i64 %v207
;?   %v209 = getelementptr i8, i8 addrspace(1)* %v208, i64 77824
;?   %v210 = bitcast i8 addrspace(1)* %v209 to i16 addrspace(1)*
;?   store i16 %v206, i16 addrspace(1)* %v210, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 19)
;?   store i8 0, i8* @doubt
;?   %v211 = fcmp ult float 0x7FF8000000000000, 0xC0E0000000000000
;?   %v212 = fcmp oge float 0x7FF8000000000000, 0x40E0000000000000
;?   %v213 = or i1 %v211, %v212
;?   call void @note(i1 %v213, i8 1)
;?   %v214 = fptosi float 0x7FF8000000000000 to i16
;?   %v215 = call float @llvm.fabs.f32(float 0x7FF8000000000000)
;?   %v216 = fcmp ole float %v215, 0x3810000000000000
;?   %v217 = fcmp one float %v215, 0x0000000000000000
;?   %v218 = and i1 %v216, %v217
;?   call void @note(i1 %v218, i8 2)
;?   %v219 = freeze i16 %v214
;?   %v220 = mul i64 %row, 2
;?   %v221 = getelementptr i8, i8 addrspace(1)* %out, i64 %v220
;?   %v222 = getelementptr i8, i8 addrspace(1)* %v221, i64 81920
;?   %v223 = bitcast i8 addrspace(1)* %v222 to i16 addrspace(1)*
;?   store i16 %v219, i16 addrspace(1)* %v223, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 20)
;?   store i8 0, i8* @doubt
;?   %v224 = fcmp ult float 0x7FF0000000000000, 0xC0E0000000000000
;?   %v225 = fcmp oge float 0x7FF0000000000000, 0x40E0000000000000
;?   %v226 = or i1 %v224, %v225
;?   call void @note(i1 %v226, i8 1)
;?   %v227 = fptosi float 0x7FF0000000000000 to i16
;?   %v228 = call float @llvm.fabs.f32(float 0x7FF0000000000000)
;?   %v229 = fcmp ole float %v228, 0x3810000000000000
;?   %v230 = fcmp one float %v228, 0x0000000000000000
;?   %v231 = and i1 %v229, %v230
;?   call void @note(i1 %v231, i8 2)
;?   %v232 = freeze i16 %v227
;?   %v233 = mul i64 %row, 2
;?   %v234 = getelementptr i8, i8 addrspace(1)* %out, i64 %v233
;?   %v235 = getelementptr i8, i8 addrspace(1)* %v234, i64 86016
;?   %v236 = bitcast i8 addrspace(1)* %v235 to i16 addrspace(1)*
;?   store i16 %v232, i16 addrspace(1)* %v236, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 21)
;?   store i8 0, i8* @doubt
;?   %v237 = fcmp ult float 0xFFF0000000000000, 0xC0E0000000000000
;?   %v238 = fcmp oge float 0xFFF0000000000000, 0x40E0000000000000
;?   %v239 = or i1 %v237, %v238
;?   call void @note(i1 %v239, i8 1)
;?   %v240 = fptosi float 0xFFF0000000000000 to i16
;?   %v241 = call float @llvm.fabs.f32(float 0xFFF0000000000000)
;?   %v242 = fcmp ole float %v241, 0x3810000000000000
;?   %v243 = fcmp one float %v241, 0x0000000000000000
;?   %v244 = and i1 %v242, %v243
;?   call void @note(i1 %v244, i8 2)
;?   %v245 = freeze i16 %v240
;?   %v246 = mul i64 %row, 2
;?   %v247 = getelementptr i8, i8 addrspace(1)* %out, i64 %v246
;?   %v248 = getelementptr i8, i8 addrspace(1)* %v247, i64 90112
;?   %v249 = bitcast i8 addrspace(1)* %v248 to i16 addrspace(1)*
;?   store i16 %v245, i16 addrspace(1)* %v249, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 22)
;?   store i8 0, i8* @doubt
;?   %v250 = fcmp ult float 0xBFF8000000000000, 0xC0E0000000000000
;?   %v251 = fcmp oge float 0xBFF8000000000000, 0x40E0000000000000
;?   %v252 = or i1 %v250, %v251
;?   call void @note(i1 %v252, i8 1)
;?   %v253 = fptosi float 0xBFF8000000000000 to i16
;?   %v254 = call float @llvm.fabs.f32(float 0xBFF8000000000000)
;?   %v255 = fcmp ole float %v254, 0x3810000000000000
;?   %v256 = fcmp one float %v254, 0x0000000000000000
;?   %v257 = and i1 %v255, %v256
;?   call void @note(i1 %v257, i8 2)
;?   %v258 = freeze i16 %v253
;?   %v259 = mul i64 %row, 2
;?   %v260 = getelementptr i8, i8 addrspace(1)* %out, i64 %v259
;?   %v261 = getelementptr i8, i8 addrspace(1)* %v260, i64 94208
;?   %v262 = bitcast i8 addrspace(1)* %v261 to i16 addrspace(1)*
;?   store i16 %v258, i16 addrspace(1)* %v262, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 23)
;?   store i8 0, i8* @doubt
;?   %v263 = fcmp ult float 0x3FE0000000000000, 0xC0E0000000000000
;?   %v264 = fcmp oge float 0x3FE0000000000000, 0x40E0000000000000
;?   %v265 = or i1 %v263, %v264
;?   call void @note(i1 %v265, i8 1)
;?   %v266 = fptosi float 0x3FE0000000000000 to i16
;?   %v267 = call float @llvm.fabs.f32(float 0x3FE0000000000000)
;?   %v268 = fcmp ole float %v267, 0x3810000000000000
;?   %v269 = fcmp one float %v267, 0x0000000000000000
;?   %v270 = and i1 %v268, %v269
;?   call void @note(i1 %v270, i8 2)
;?   %v271 = freeze i16 %v266
;?   %v272 = mul i64 %row, 2
;?   %v273 = getelementptr i8, i8 addrspace(1)* %out, i64 %v272
;?   %v274 = getelementptr i8, i8 addrspace(1)* %v273, i64 98304
;?   %v275 = bitcast i8 addrspace(1)* %v274 to i16 addrspace(1)*
;?   store i16 %v271, i16 addrspace(1)* %v275, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 24)
;?   store i8 0, i8* @doubt
;?   %v276 = fcmp ult float 0x4008000000000000, 0xC0E0000000000000
;?   %v277 = fcmp oge float 0x4008000000000000, 0x40E0000000000000
;?   %v278 = or i1 %v276, %v277
;?   call void @note(i1 %v278, i8 1)
;?   %v279 = fptosi float 0x4008000000000000 to i16
;?   %v280 = call float @llvm.fabs.f32(float 0x4008000000000000)
;?   %v281 = fcmp ole float %v280, 0x3810000000000000
;?   %v282 = fcmp one float %v280, 0x0000000000000000
;?   %v283 = and i1 %v281, %v282
;?   call void @note(i1 %v283, i8 2)
;?   %v284 = freeze i16 %v279
;?   %v285 = mul i64 %row, 2
;?   %v286 = getelementptr i8, i8 addrspace(1)* %out, i64 %v285
;?   %v287 = getelementptr i8, i8 addrspace(1)* %v286, i64 102400
;?   %v288 = bitcast i8 addrspace(1)* %v287 to i16 addrspace(1)*
;?   store i16 %v284, i16 addrspace(1)* %v288, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 25)
;?   store i8 0, i8* @doubt
;?   %v289 = fcmp ult float 0x406FF00000000000, 0xC0E0000000000000
;?   %v290 = fcmp oge float 0x406FF00000000000, 0x40E0000000000000
;?   %v291 = or i1 %v289, %v290
;?   call void @note(i1 %v291, i8 1)
;?   %v292 = fptosi float 0x406FF00000000000 to i16
;?   %v293 = call float @llvm.fabs.f32(float 0x406FF00000000000)
;?   %v294 = fcmp ole float %v293, 0x3810000000000000
;?   %v295 = fcmp one float %v293, 0x0000000000000000
;?   %v296 = and i1 %v294, %v295
;?   call void @note(i1 %v296, i8 2)
;?   %v297 = freeze i16 %v292
;?   %v298 = mul i64 %row, 2
;?   %v299 = getelementptr i8, i8 addrspace(1)* %out, i64 %v298
;?   %v300 = getelementptr i8, i8 addrspace(1)* %v299, i64 106496
;?   %v301 = bitcast i8 addrspace(1)* %v300 to i16 addrspace(1)*
;?   store i16 %v297, i16 addrspace(1)* %v301, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 26)
;?   store i8 0, i8* @doubt
;?   %v302 = fcmp ult float 0xBFD3333340000000, 0xC0E0000000000000
;?   %v303 = fcmp oge float 0xBFD3333340000000, 0x40E0000000000000
;?   %v304 = or i1 %v302, %v303
;?   call void @note(i1 %v304, i8 1)
;?   %v305 = fptosi float 0xBFD3333340000000 to i16
;?   %v306 = call float @llvm.fabs.f32(float 0xBFD3333340000000)
;?   %v307 = fcmp ole float %v306, 0x3810000000000000
;?   %v308 = fcmp one float %v306, 0x0000000000000000
;?   %v309 = and i1 %v307, %v308
;?   call void @note(i1 %v309, i8 2)
;?   %v310 = freeze i16 %v305
;?   %v311 = mul i64 %row, 2
;?   %v312 = getelementptr i8, i8 addrspace(1)* %out, i64 %v311
;?   %v313 = getelementptr i8, i8 addrspace(1)* %v312, i64 110592
;?   %v314 = bitcast i8 addrspace(1)* %v313 to i16 addrspace(1)*
;?   store i16 %v310, i16 addrspace(1)* %v314, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 27)
;?   store i8 0, i8* @doubt
;?   %v315 = fcmp ult float 0xC060000000000000, 0xC0E0000000000000
;?   %v316 = fcmp oge float 0xC060000000000000, 0x40E0000000000000
;?   %v317 = or i1 %v315, %v316
;?   call void @note(i1 %v317, i8 1)
;?   %v318 = fptosi float 0xC060000000000000 to i16
;?   %v319 = call float @llvm.fabs.f32(float 0xC060000000000000)
;?   %v320 = fcmp ole float %v319, 0x3810000000000000
;?   %v321 = fcmp one float %v319, 0x0000000000000000
;?   %v322 = and i1 %v320, %v321
;?   call void @note(i1 %v322, i8 2)
;?   %v323 = freeze i16 %v318
;?   %v324 = mul i64 %row, 2
;?   %v325 = getelementptr i8, i8 addrspace(1)* %out, i64 %v324
;?   %v326 = getelementptr i8, i8 addrspace(1)* %v325, i64 114688
;?   %v327 = bitcast i8 addrspace(1)* %v326 to i16 addrspace(1)*
;?   store i16 %v323, i16 addrspace(1)* %v327, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 28)
;?   store i8 0, i8* @doubt
;?   %v328 = urem i64 %row, 16
;?   %v329 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000>, i64 %v328
;?   %v330 = fcmp ult float %v329, 0xC0E0000000000000
;?   %v331 = fcmp oge float %v329, 0x40E0000000000000
;?   %v332 = or i1 %v330, %v331
;?   call void @note(i1 %v332, i8 1)
;?   %v333 = fptosi float %v329 to i16
;?   %v334 = call float @llvm.fabs.f32(float %v329)
;?   %v335 = fcmp ole float %v334, 0x3810000000000000
;?   %v336 = fcmp one float %v334, 0x0000000000000000
;?   %v337 = and i1 %v335, %v336
;?   call void @note(i1 %v337, i8 2)
;?   %v338 = freeze i16 %v333
;?   %v339 = mul i64 %row, 2
;?   %v340 = getelementptr i8, i8 addrspace(1)* %out, i64 %v339
;?   %v341 = getelementptr i8, i8 addrspace(1)* %v340, i64 118784
;?   %v342 = bitcast i8 addrspace(1)* %v341 to i16 addrspace(1)*
;?   store i16 %v338, i16 addrspace(1)* %v342, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 29)
;?   store i8 0, i8* @doubt
;?   %v343 = urem i64 %row, 16
;?   %v344 = extractelement <16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000>, i64 %v343
;?   %v345 = fcmp ult float %v344, 0xC0E0000000000000
;?   %v346 = fcmp oge float %v344, 0x40E0000000000000
;?   %v347 = or i1 %v345, %v346
;?   call void @note(i1 %v347, i8 1)
;?   %v348 = fptosi float %v344 to i16
;?   %v349 = call float @llvm.fabs.f32(float %v344)
;?   %v350 = fcmp ole float %v349, 0x3810000000000000
;?   %v351 = fcmp one float %v349, 0x0000000000000000
;?   %v352 = and i1 %v350, %v351
;?   call void @note(i1 %v352, i8 2)
;?   %v353 = freeze i16 %v348
;?   %v354 = mul i64 %row, 2
;?   %v355 = getelementptr i8, i8 addrspace(1)* %out, i64 %v354
;?   %v356 = getelementptr i8, i8 addrspace(1)* %v355, i64 122880
;?   %v357 = bitcast i8 addrspace(1)* %v356 to i16 addrspace(1)*
;?   store i16 %v353, i16 addrspace(1)* %v357, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 30)
;?   store i8 0, i8* @doubt
;?   %v358 = urem i64 %row, 16
;?   %v359 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, i64 %v358
;?   %v360 = fcmp ult float %v359, 0xC0E0000000000000
;?   %v361 = fcmp oge float %v359, 0x40E0000000000000
;?   %v362 = or i1 %v360, %v361
;?   call void @note(i1 %v362, i8 1)
;?   %v363 = fptosi float %v359 to i16
;?   %v364 = call float @llvm.fabs.f32(float %v359)
;?   %v365 = fcmp ole float %v364, 0x3810000000000000
;?   %v366 = fcmp one float %v364, 0x0000000000000000
;?   %v367 = and i1 %v365, %v366
;?   call void @note(i1 %v367, i8 2)
;?   %v368 = freeze i16 %v363
;?   %v369 = mul i64 %row, 2
;?   %v370 = getelementptr i8, i8 addrspace(1)* %out, i64 %v369
;?   %v371 = getelementptr i8, i8 addrspace(1)* %v370, i64 126976
;?   %v372 = bitcast i8 addrspace(1)* %v371 to i16 addrspace(1)*
;?   store i16 %v368, i16 addrspace(1)* %v372, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 31)
;?   store i8 0, i8* @doubt
;?   %v373 = urem i64 %row, 16
;?   %v374 = extractelement <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, i64 %v373
;?   %v375 = fcmp ult float %v374, 0xC0E0000000000000
;?   %v376 = fcmp oge float %v374, 0x40E0000000000000
;?   %v377 = or i1 %v375, %v376
;?   call void @note(i1 %v377, i8 1)
;?   %v378 = fptosi float %v374 to i16
;?   %v379 = call float @llvm.fabs.f32(float %v374)
;?   %v380 = fcmp ole float %v379, 0x3810000000000000
;?   %v381 = fcmp one float %v379, 0x0000000000000000
;?   %v382 = and i1 %v380, %v381
;?   call void @note(i1 %v382, i8 2)
;?   %v383 = freeze i16 %v378
;?   %v384 = mul i64 %row, 2
;?   %v385 = getelementptr i8, i8 addrspace(1)* %out, i64 %v384
;?   %v386 = getelementptr i8, i8 addrspace(1)* %v385, i64 131072
;?   %v387 = bitcast i8 addrspace(1)* %v386 to i16 addrspace(1)*
;?   store i16 %v383, i16 addrspace(1)* %v387, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 32)
;?   store i8 0, i8* @doubt
;?   %v388 = urem i64 %row, 16
;?   %v389 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>, i64 %v388
;?   %v390 = fcmp ult float %v389, 0xC0E0000000000000
;?   %v391 = fcmp oge float %v389, 0x40E0000000000000
;?   %v392 = or i1 %v390, %v391
;?   call void @note(i1 %v392, i8 1)
;?   %v393 = fptosi float %v389 to i16
;?   %v394 = call float @llvm.fabs.f32(float %v389)
;?   %v395 = fcmp ole float %v394, 0x3810000000000000
;?   %v396 = fcmp one float %v394, 0x0000000000000000
;?   %v397 = and i1 %v395, %v396
;?   call void @note(i1 %v397, i8 2)
;?   %v398 = freeze i16 %v393
;?   %v399 = mul i64 %row, 2
;?   %v400 = getelementptr i8, i8 addrspace(1)* %out, i64 %v399
;?   %v401 = getelementptr i8, i8 addrspace(1)* %v400, i64 135168
;?   %v402 = bitcast i8 addrspace(1)* %v401 to i16 addrspace(1)*
;?   store i16 %v398, i16 addrspace(1)* %v402, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 33)
;?   store i8 0, i8* @doubt
;?   %v403 = call i16 @llvm.fptosi.sat.i16.f32(float 0x0000000000000000)
;?   %v404 = call float @llvm.fabs.f32(float 0x0000000000000000)
;?   %v405 = fcmp ole float %v404, 0x3810000000000000
;?   %v406 = fcmp one float %v404, 0x0000000000000000
;?   %v407 = and i1 %v405, %v406
;?   call void @note(i1 %v407, i8 2)
;?   %v408 = mul i64 %row, 2
;?   %v409 = getelementptr i8, i8 addrspace(1)* %out, i64 %v408
;?   %v410 = getelementptr i8, i8 addrspace(1)* %v409, i64 139264
;?   %v411 = bitcast i8 addrspace(1)* %v410 to i16 addrspace(1)*
;?   store i16 %v403, i16 addrspace(1)* %v411, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 34)
;?   store i8 0, i8* @doubt
;?   %v412 = call i16 @llvm.fptosi.sat.i16.f32(float 0x8000000000000000)
;?   %v413 = call float @llvm.fabs.f32(float 0x8000000000000000)
;?   %v414 = fcmp ole float %v413, 0x3810000000000000
;?   %v415 = fcmp one float %v413, 0x0000000000000000
;?   %v416 = and i1 %v414, %v415
;?   call void @note(i1 %v416, i8 2)
;?   %v417 = mul i64 %row, 2
;?   %v418 = getelementptr i8, i8 addrspace(1)* %out, i64 %v417
;?   %v419 = getelementptr i8, i8 addrspace(1)* %v418, i64 143360
;?   %v420 = bitcast i8 addrspace(1)* %v419 to i16 addrspace(1)*
;?   store i16 %v412, i16 addrspace(1)* %v420, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 35)
;?   store i8 0, i8* @doubt
;?   %v421 = call i16 @llvm.fptosi.sat.i16.f32(float 0x7FF8000000000000)
;?   %v422 = call float @llvm.fabs.f32(float 0x7FF8000000000000)
;?   %v423 = fcmp ole float %v422, 0x3810000000000000
;?   %v424 = fcmp one float %v422, 0x0000000000000000
;?   %v425 = and i1 %v423, %v424
;?   call void @note(i1 %v425, i8 2)
;?   %v426 = mul i64 %row, 2
;?   %v427 = getelementptr i8, i8 addrspace(1)* %out, i64 %v426
;?   %v428 = getelementptr i8, i8 addrspace(1)* %v427, i64 147456
;?   %v429 = bitcast i8 addrspace(1)* %v428 to i16 addrspace(1)*
;?   store i16 %v421, i16 addrspace(1)* %v429, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 36)
;?   store i8 0, i8* @doubt
;?   %v430 = call i16 @llvm.fptosi.sat.i16.f32(float 0x7FF0000000000000)
;?   %v431 = call float @llvm.fabs.f32(float 0x7FF0000000000000)
;?   %v432 = fcmp ole float %v431, 0x3810000000000000
;?   %v433 = fcmp one float %v431, 0x0000000000000000
;?   %v434 = and i1 %v432, %v433
;?   call void @note(i1 %v434, i8 2)
;?   %v435 = mul i64 %row, 2
;?   %v436 = getelementptr i8, i8 addrspace(1)* %out, i64 %v435
;?   %v437 = getelementptr i8, i8 addrspace(1)* %v436, i64 151552
;?   %v438 = bitcast i8 addrspace(1)* %v437 to i16 addrspace(1)*
;?   store i16 %v430, i16 addrspace(1)* %v438, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 37)
;?   store i8 0, i8* @doubt
;?   %v439 = call i16 @llvm.fptosi.sat.i16.f32(float 0xFFF0000000000000)
;?   %v440 = call float @llvm.fabs.f32(float 0xFFF0000000000000)
;?   %v441 = fcmp ole float %v440, 0x3810000000000000
;?   %v442 = fcmp one float %v440, 0x0000000000000000
;?   %v443 = and i1 %v441, %v442
;?   call void @note(i1 %v443, i8 2)
;?   %v444 = mul i64 %row, 2
;?   %v445 = getelementptr i8, i8 addrspace(1)* %out, i64 %v444
;?   %v446 = getelementptr i8, i8 addrspace(1)* %v445, i64 155648
;?   %v447 = bitcast i8 addrspace(1)* %v446 to i16 addrspace(1)*
;?   store i16 %v439, i16 addrspace(1)* %v447, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 38)
;?   store i8 0, i8* @doubt
;?   %v448 = call i16 @llvm.fptosi.sat.i16.f32(float 0xBFF8000000000000)
;?   %v449 = call float @llvm.fabs.f32(float 0xBFF8000000000000)
;?   %v450 = fcmp ole float %v449, 0x3810000000000000
;?   %v451 = fcmp one float %v449, 0x0000000000000000
;?   %v452 = and i1 %v450, %v451
;?   call void @note(i1 %v452, i8 2)
;?   %v453 = mul i64 %row, 2
;?   %v454 = getelementptr i8, i8 addrspace(1)* %out, i64 %v453
;?   %v455 = getelementptr i8, i8 addrspace(1)* %v454, i64 159744
;?   %v456 = bitcast i8 addrspace(1)* %v455 to i16 addrspace(1)*
;?   store i16 %v448, i16 addrspace(1)* %v456, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 39)
;?   store i8 0, i8* @doubt
;?   %v457 = call i16 @llvm.fptosi.sat.i16.f32(float 0x3FE0000000000000)
;?   %v458 = call float @llvm.fabs.f32(float 0x3FE0000000000000)
;?   %v459 = fcmp ole float %v458, 0x3810000000000000
;?   %v460 = fcmp one float %v458, 0x0000000000000000
;?   %v461 = and i1 %v459, %v460
;?   call void @note(i1 %v461, i8 2)
;?   %v462 = mul i64 %row, 2
;?   %v463 = getelementptr i8, i8 addrspace(1)* %out, i64 %v462
;?   %v464 = getelementptr i8, i8 addrspace(1)* %v463, i64 163840
;?   %v465 = bitcast i8 addrspace(1)* %v464 to i16 addrspace(1)*
;?   store i16 %v457, i16 addrspace(1)* %v465, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 40)
;?   store i8 0, i8* @doubt
;?   %v466 = call i16 @llvm.fptosi.sat.i16.f32(float 0x4008000000000000)
;?   %v467 = call float @llvm.fabs.f32(float 0x4008000000000000)
;?   %v468 = fcmp ole float %v467, 0x3810000000000000
;?   %v469 = fcmp one float %v467, 0x0000000000000000
;?   %v470 = and i1 %v468, %v469
;?   call void @note(i1 %v470, i8 2)
;?   %v471 = mul i64 %row, 2
;?   %v472 = getelementptr i8, i8 addrspace(1)* %out, i64 %v471
;?   %v473 = getelementptr i8, i8 addrspace(1)* %v472, i64 167936
;?   %v474 = bitcast i8 addrspace(1)* %v473 to i16 addrspace(1)*
;?   store i16 %v466, i16 addrspace(1)* %v474, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 41)
;?   store i8 0, i8* @doubt
;?   %v475 = call i16 @llvm.fptosi.sat.i16.f32(float 0x406FF00000000000)
;?   %v476 = call float @llvm.fabs.f32(float 0x406FF00000000000)
;?   %v477 = fcmp ole float %v476, 0x3810000000000000
;?   %v478 = fcmp one float %v476, 0x0000000000000000
;?   %v479 = and i1 %v477, %v478
;?   call void @note(i1 %v479, i8 2)
;?   %v480 = mul i64 %row, 2
;?   %v481 = getelementptr i8, i8 addrspace(1)* %out, i64 %v480
;?   %v482 = getelementptr i8, i8 addrspace(1)* %v481, i64 172032
;?   %v483 = bitcast i8 addrspace(1)* %v482 to i16 addrspace(1)*
;?   store i16 %v475, i16 addrspace(1)* %v483, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 42)
;?   store i8 0, i8* @doubt
;?   %v484 = call i16 @llvm.fptosi.sat.i16.f32(float 0xBFD3333340000000)
;?   %v485 = call float @llvm.fabs.f32(float 0xBFD3333340000000)
;?   %v486 = fcmp ole float %v485, 0x3810000000000000
;?   %v487 = fcmp one float %v485, 0x0000000000000000
;?   %v488 = and i1 %v486, %v487
;?   call void @note(i1 %v488, i8 2)
;?   %v489 = mul i64 %row, 2
;?   %v490 = getelementptr i8, i8 addrspace(1)* %out, i64 %v489
;?   %v491 = getelementptr i8, i8 addrspace(1)* %v490, i64 176128
;?   %v492 = bitcast i8 addrspace(1)* %v491 to i16 addrspace(1)*
;?   store i16 %v484, i16 addrspace(1)* %v492, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 43)
;?   store i8 0, i8* @doubt
;?   %v493 = call i16 @llvm.fptosi.sat.i16.f32(float 0xC060000000000000)
;?   %v494 = call float @llvm.fabs.f32(float 0xC060000000000000)
;?   %v495 = fcmp ole float %v494, 0x3810000000000000
;?   %v496 = fcmp one float %v494, 0x0000000000000000
;?   %v497 = and i1 %v495, %v496
;?   call void @note(i1 %v497, i8 2)
;?   %v498 = mul i64 %row, 2
;?   %v499 = getelementptr i8, i8 addrspace(1)* %out, i64 %v498
;?   %v500 = getelementptr i8, i8 addrspace(1)* %v499, i64 180224
;?   %v501 = bitcast i8 addrspace(1)* %v500 to i16 addrspace(1)*
;?   store i16 %v493, i16 addrspace(1)* %v501, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 44)
;?   store i8 0, i8* @doubt
;?   %v502 = urem i64 %row, 16
;?   %v503 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000>, i64 %v502
;?   %v504 = call i16 @llvm.fptosi.sat.i16.f32(float %v503)
;?   %v505 = call float @llvm.fabs.f32(float %v503)
;?   %v506 = fcmp ole float %v505, 0x3810000000000000
;?   %v507 = fcmp one float %v505, 0x0000000000000000
;?   %v508 = and i1 %v506, %v507
;?   call void @note(i1 %v508, i8 2)
;?   %v509 = mul i64 %row, 2
;?   %v510 = getelementptr i8, i8 addrspace(1)* %out, i64 %v509
;?   %v511 = getelementptr i8, i8 addrspace(1)* %v510, i64 184320
;?   %v512 = bitcast i8 addrspace(1)* %v511 to i16 addrspace(1)*
;?   store i16 %v504, i16 addrspace(1)* %v512, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 45)
;?   store i8 0, i8* @doubt
;?   %v513 = urem i64 %row, 16
;?   %v514 = extractelement <16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000>, i64 %v513
;?   %v515 = call i16 @llvm.fptosi.sat.i16.f32(float %v514)
;?   %v516 = call float @llvm.fabs.f32(float %v514)
;?   %v517 = fcmp ole float %v516, 0x3810000000000000
;?   %v518 = fcmp one float %v516, 0x0000000000000000
;?   %v519 = and i1 %v517, %v518
;?   call void @note(i1 %v519, i8 2)
;?   %v520 = mul i64 %row, 2
;?   %v521 = getelementptr i8, i8 addrspace(1)* %out, i64 %v520
;?   %v522 = getelementptr i8, i8 addrspace(1)* %v521, i64 188416
;?   %v523 = bitcast i8 addrspace(1)* %v522 to i16 addrspace(1)*
;?   store i16 %v515, i16 addrspace(1)* %v523, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 46)
;?   store i8 0, i8* @doubt
;?   %v524 = urem i64 %row, 16
;?   %v525 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, i64 %v524
;?   %v526 = call i16 @llvm.fptosi.sat.i16.f32(float %v525)
;?   %v527 = call float @llvm.fabs.f32(float %v525)
;?   %v528 = fcmp ole float %v527, 0x3810000000000000
;?   %v529 = fcmp one float %v527, 0x0000000000000000
;?   %v530 = and i1 %v528, %v529
;?   call void @note(i1 %v530, i8 2)
;?   %v531 = mul i64 %row, 2
;?   %v532 = getelementptr i8, i8 addrspace(1)* %out, i64 %v531
;?   %v533 = getelementptr i8, i8 addrspace(1)* %v532, i64 192512
;?   %v534 = bitcast i8 addrspace(1)* %v533 to i16 addrspace(1)*
;?   store i16 %v526, i16 addrspace(1)* %v534, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 47)
;?   store i8 0, i8* @doubt
;?   %v535 = urem i64 %row, 16
;?   %v536 = extractelement <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, i64 %v535
;?   %v537 = call i16 @llvm.fptosi.sat.i16.f32(float %v536)
;?   %v538 = call float @llvm.fabs.f32(float %v536)
;?   %v539 = fcmp ole float %v538, 0x3810000000000000
;?   %v540 = fcmp one float %v538, 0x0000000000000000
;?   %v541 = and i1 %v539, %v540
;?   call void @note(i1 %v541, i8 2)
;?   %v542 = mul i64 %row, 2
;?   %v543 = getelementptr i8, i8 addrspace(1)* %out, i64 %v542
;?   %v544 = getelementptr i8, i8 addrspace(1)* %v543, i64 196608
;?   %v545 = bitcast i8 addrspace(1)* %v544 to i16 addrspace(1)*
;?   store i16 %v537, i16 addrspace(1)* %v545, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 48)
;?   store i8 0, i8* @doubt
;?   %v546 = urem i64 %row, 16
;?   %v547 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>, i64 %v546
;?   %v548 = call i16 @llvm.fptosi.sat.i16.f32(float %v547)
;?   %v549 = call float @llvm.fabs.f32(float %v547)
;?   %v550 = fcmp ole float %v549, 0x3810000000000000
;?   %v551 = fcmp one float %v549, 0x0000000000000000
;?   %v552 = and i1 %v550, %v551
;?   call void @note(i1 %v552, i8 2)
;?   %v553 = mul i64 %row, 2
;?   %v554 = getelementptr i8, i8 addrspace(1)* %out, i64 %v553
;?   %v555 = getelementptr i8, i8 addrspace(1)* %v554, i64 200704
;?   %v556 = bitcast i8 addrspace(1)* %v555 to i16 addrspace(1)*
;?   store i16 %v548, i16 addrspace(1)* %v556, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 49)
;?   store i8 0, i8* @doubt
;?   %v557 = fcmp ult float 0x0000000000000000, 0xBFE0000000000000
;?   %v558 = fcmp oge float 0x0000000000000000, 0x40F0000000000000
;?   %v559 = or i1 %v557, %v558
;?   call void @note(i1 %v559, i8 1)
;?   %v560 = fptoui float 0x0000000000000000 to i16
;?   %v561 = call float @llvm.fabs.f32(float 0x0000000000000000)
;?   %v562 = fcmp ole float %v561, 0x3810000000000000
;?   %v563 = fcmp one float %v561, 0x0000000000000000
;?   %v564 = and i1 %v562, %v563
;?   call void @note(i1 %v564, i8 2)
;?   %v565 = freeze i16 %v560
;?   %v566 = mul i64 %row, 2
;?   %v567 = getelementptr i8, i8 addrspace(1)* %out, i64 %v566
;?   %v568 = getelementptr i8, i8 addrspace(1)* %v567, i64 204800
;?   %v569 = bitcast i8 addrspace(1)* %v568 to i16 addrspace(1)*
;?   store i16 %v565, i16 addrspace(1)* %v569, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 50)
;?   store i8 0, i8* @doubt
;?   %v570 = fcmp ult float 0x8000000000000000, 0xBFE0000000000000
;?   %v571 = fcmp oge float 0x8000000000000000, 0x40F0000000000000
;?   %v572 = or i1 %v570, %v571
;?   call void @note(i1 %v572, i8 1)
;?   %v573 = fptoui float 0x8000000000000000 to i16
;?   %v574 = call float @llvm.fabs.f32(float 0x8000000000000000)
;?   %v575 = fcmp ole float %v574, 0x3810000000000000
;?   %v576 = fcmp one float %v574, 0x0000000000000000
;?   %v577 = and i1 %v575, %v576
;?   call void @note(i1 %v577, i8 2)
;?   %v578 = freeze i16 %v573
;?   %v579 = mul i64 %row, 2
;?   %v580 = getelementptr i8, i8 addrspace(1)* %out, i64 %v579
;?   %v581 = getelementptr i8, i8 addrspace(1)* %v580, i64 208896
;?   %v582 = bitcast i8 addrspace(1)* %v581 to i16 addrspace(1)*
;?   store i16 %v578, i16 addrspace(1)* %v582, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 51)
;?   store i8 0, i8* @doubt
;?   %v583 = fcmp ult float 0x7FF8000000000000, 0xBFE0000000000000
;?   %v584 = fcmp oge float 0x7FF8000000000000, 0x40F0000000000000
;?   %v585 = or i1 %v583, %v584
;?   call void @note(i1 %v585, i8 1)
;?   %v586 = fptoui float 0x7FF8000000000000 to i16
;?   %v587 = call float @llvm.fabs.f32(float 0x7FF8000000000000)
;?   %v588 = fcmp ole float %v587, 0x3810000000000000
;?   %v589 = fcmp one float %v587, 0x0000000000000000
;?   %v590 = and i1 %v588, %v589
;?   call void @note(i1 %v590, i8 2)
;?   %v591 = freeze i16 %v586
;?   %v592 = mul i64 %row, 2
;?   %v593 = getelementptr i8, i8 addrspace(1)* %out, i64 %v592
;?   %v594 = getelementptr i8, i8 addrspace(1)* %v593, i64 212992
;?   %v595 = bitcast i8 addrspace(1)* %v594 to i16 addrspace(1)*
;?   store i16 %v591, i16 addrspace(1)* %v595, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 52)
;?   store i8 0, i8* @doubt
;?   %v596 = fcmp ult float 0x7FF0000000000000, 0xBFE0000000000000
;?   %v597 = fcmp oge float 0x7FF0000000000000, 0x40F0000000000000
;?   %v598 = or i1 %v596, %v597
;?   call void @note(i1 %v598, i8 1)
;?   %v599 = fptoui float 0x7FF0000000000000 to i16
;?   %v600 = call float @llvm.fabs.f32(float 0x7FF0000000000000)
;?   %v601 = fcmp ole float %v600, 0x3810000000000000
;?   %v602 = fcmp one float %v600, 0x0000000000000000
;?   %v603 = and i1 %v601, %v602
;?   call void @note(i1 %v603, i8 2)
;?   %v604 = freeze i16 %v599
;?   %v605 = mul i64 %row, 2
;?   %v606 = getelementptr i8, i8 addrspace(1)* %out, i64 %v605
;?   %v607 = getelementptr i8, i8 addrspace(1)* %v606, i64 217088
;?   %v608 = bitcast i8 addrspace(1)* %v607 to i16 addrspace(1)*
;?   store i16 %v604, i16 addrspace(1)* %v608, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 53)
;?   store i8 0, i8* @doubt
;?   %v609 = fcmp ult float 0xFFF0000000000000, 0xBFE0000000000000
;?   %v610 = fcmp oge float 0xFFF0000000000000, 0x40F0000000000000
;?   %v611 = or i1 %v609, %v610
;?   call void @note(i1 %v611, i8 1)
;?   %v612 = fptoui float 0xFFF0000000000000 to i16
;?   %v613 = call float @llvm.fabs.f32(float 0xFFF0000000000000)
;?   %v614 = fcmp ole float %v613, 0x3810000000000000
;?   %v615 = fcmp one float %v613, 0x0000000000000000
;?   %v616 = and i1 %v614, %v615
;?   call void @note(i1 %v616, i8 2)
;?   %v617 = freeze i16 %v612
;?   %v618 = mul i64 %row, 2
;?   %v619 = getelementptr i8, i8 addrspace(1)* %out, i64 %v618
;?   %v620 = getelementptr i8, i8 addrspace(1)* %v619, i64 221184
;?   %v621 = bitcast i8 addrspace(1)* %v620 to i16 addrspace(1)*
;?   store i16 %v617, i16 addrspace(1)* %v621, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 54)
;?   store i8 0, i8* @doubt
;?   %v622 = fcmp ult float 0xBFF8000000000000, 0xBFE0000000000000
;?   %v623 = fcmp oge float 0xBFF8000000000000, 0x40F0000000000000
;?   %v624 = or i1 %v622, %v623
;?   call void @note(i1 %v624, i8 1)
;?   %v625 = fptoui float 0xBFF8000000000000 to i16
;?   %v626 = call float @llvm.fabs.f32(float 0xBFF8000000000000)
;?   %v627 = fcmp ole float %v626, 0x3810000000000000
;?   %v628 = fcmp one float %v626, 0x0000000000000000
;?   %v629 = and i1 %v627, %v628
;?   call void @note(i1 %v629, i8 2)
;?   %v630 = freeze i16 %v625
;?   %v631 = mul i64 %row, 2
;?   %v632 = getelementptr i8, i8 addrspace(1)* %out, i64 %v631
;?   %v633 = getelementptr i8, i8 addrspace(1)* %v632, i64 225280
;?   %v634 = bitcast i8 addrspace(1)* %v633 to i16 addrspace(1)*
;?   store i16 %v630, i16 addrspace(1)* %v634, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 55)
;?   store i8 0, i8* @doubt
;?   %v635 = fcmp ult float 0x3FE0000000000000, 0xBFE0000000000000
;?   %v636 = fcmp oge float 0x3FE0000000000000, 0x40F0000000000000
;?   %v637 = or i1 %v635, %v636
;?   call void @note(i1 %v637, i8 1)
;?   %v638 = fptoui float 0x3FE0000000000000 to i16
;?   %v639 = call float @llvm.fabs.f32(float 0x3FE0000000000000)
;?   %v640 = fcmp ole float %v639, 0x3810000000000000
;?   %v641 = fcmp one float %v639, 0x0000000000000000
;?   %v642 = and i1 %v640, %v641
;?   call void @note(i1 %v642, i8 2)
;?   %v643 = freeze i16 %v638
;?   %v644 = mul i64 %row, 2
;?   %v645 = getelementptr i8, i8 addrspace(1)* %out, i64 %v644
;?   %v646 = getelementptr i8, i8 addrspace(1)* %v645, i64 229376
;?   %v647 = bitcast i8 addrspace(1)* %v646 to i16 addrspace(1)*
;?   store i16 %v643, i16 addrspace(1)* %v647, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 56)
;?   store i8 0, i8* @doubt
;?   %v648 = fcmp ult float 0x4008000000000000, 0xBFE0000000000000
;?   %v649 = fcmp oge float 0x4008000000000000, 0x40F0000000000000
;?   %v650 = or i1 %v648, %v649
;?   call void @note(i1 %v650, i8 1)
;?   %v651 = fptoui float 0x4008000000000000 to i16
;?   %v652 = call float @llvm.fabs.f32(float 0x4008000000000000)
;?   %v653 = fcmp ole float %v652, 0x3810000000000000
;?   %v654 = fcmp one float %v652, 0x0000000000000000
;?   %v655 = and i1 %v653, %v654
;?   call void @note(i1 %v655, i8 2)
;?   %v656 = freeze i16 %v651
;?   %v657 = mul i64 %row, 2
;?   %v658 = getelementptr i8, i8 addrspace(1)* %out, i64 %v657
;?   %v659 = getelementptr i8, i8 addrspace(1)* %v658, i64 233472
;?   %v660 = bitcast i8 addrspace(1)* %v659 to i16 addrspace(1)*
;?   store i16 %v656, i16 addrspace(1)* %v660, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 57)
;?   store i8 0, i8* @doubt
;?   %v661 = fcmp ult float 0x406FF00000000000, 0xBFE0000000000000
;?   %v662 = fcmp oge float 0x406FF00000000000, 0x40F0000000000000
;?   %v663 = or i1 %v661, %v662
;?   call void @note(i1 %v663, i8 1)
;?   %v664 = fptoui float 0x406FF00000000000 to i16
;?   %v665 = call float @llvm.fabs.f32(float 0x406FF00000000000)
;?   %v666 = fcmp ole float %v665, 0x3810000000000000
;?   %v667 = fcmp one float %v665, 0x0000000000000000
;?   %v668 = and i1 %v666, %v667
;?   call void @note(i1 %v668, i8 2)
;?   %v669 = freeze i16 %v664
;?   %v670 = mul i64 %row, 2
;?   %v671 = getelementptr i8, i8 addrspace(1)* %out, i64 %v670
;?   %v672 = getelementptr i8, i8 addrspace(1)* %v671, i64 237568
;?   %v673 = bitcast i8 addrspace(1)* %v672 to i16 addrspace(1)*
;?   store i16 %v669, i16 addrspace(1)* %v673, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 58)
;?   store i8 0, i8* @doubt
;?   %v674 = fcmp ult float 0xBFD3333340000000, 0xBFE0000000000000
;?   %v675 = fcmp oge float 0xBFD3333340000000, 0x40F0000000000000
;?   %v676 = or i1 %v674, %v675
;?   call void @note(i1 %v676, i8 1)
;?   %v677 = fptoui float 0xBFD3333340000000 to i16
;?   %v678 = call float @llvm.fabs.f32(float 0xBFD3333340000000)
;?   %v679 = fcmp ole float %v678, 0x3810000000000000
;?   %v680 = fcmp one float %v678, 0x0000000000000000
;?   %v681 = and i1 %v679, %v680
;?   call void @note(i1 %v681, i8 2)
;?   %v682 = freeze i16 %v677
;?   %v683 = mul i64 %row, 2
;?   %v684 = getelementptr i8, i8 addrspace(1)* %out, i64 %v683
;?   %v685 = getelementptr i8, i8 addrspace(1)* %v684, i64 241664
;?   %v686 = bitcast i8 addrspace(1)* %v685 to i16 addrspace(1)*
;?   store i16 %v682, i16 addrspace(1)* %v686, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 59)
;?   store i8 0, i8* @doubt
;?   %v687 = fcmp ult float 0xC060000000000000, 0xBFE0000000000000
;?   %v688 = fcmp oge float 0xC060000000000000, 0x40F0000000000000
;?   %v689 = or i1 %v687, %v688
;?   call void @note(i1 %v689, i8 1)
;?   %v690 = fptoui float 0xC060000000000000 to i16
;?   %v691 = call float @llvm.fabs.f32(float 0xC060000000000000)
;?   %v692 = fcmp ole float %v691, 0x3810000000000000
;?   %v693 = fcmp one float %v691, 0x0000000000000000
;?   %v694 = and i1 %v692, %v693
;?   call void @note(i1 %v694, i8 2)
;?   %v695 = freeze i16 %v690
;?   %v696 = mul i64 %row, 2
;?   %v697 = getelementptr i8, i8 addrspace(1)* %out, i64 %v696
;?   %v698 = getelementptr i8, i8 addrspace(1)* %v697, i64 245760
;?   %v699 = bitcast i8 addrspace(1)* %v698 to i16 addrspace(1)*
;?   store i16 %v695, i16 addrspace(1)* %v699, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 60)
;?   store i8 0, i8* @doubt
;?   %v700 = urem i64 %row, 16
;?   %v701 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000>, i64 %v700
;?   %v702 = fcmp ult float %v701, 0xBFE0000000000000
;?   %v703 = fcmp oge float %v701, 0x40F0000000000000
;?   %v704 = or i1 %v702, %v703
;?   call void @note(i1 %v704, i8 1)
;?   %v705 = fptoui float %v701 to i16
;?   %v706 = call float @llvm.fabs.f32(float %v701)
;?   %v707 = fcmp ole float %v706, 0x3810000000000000
;?   %v708 = fcmp one float %v706, 0x0000000000000000
;?   %v709 = and i1 %v707, %v708
;?   call void @note(i1 %v709, i8 2)
;?   %v710 = freeze i16 %v705
;?   %v711 = mul i64 %row, 2
;?   %v712 = getelementptr i8, i8 addrspace(1)* %out, i64 %v711
;?   %v713 = getelementptr i8, i8 addrspace(1)* %v712, i64 249856
;?   %v714 = bitcast i8 addrspace(1)* %v713 to i16 addrspace(1)*
;?   store i16 %v710, i16 addrspace(1)* %v714, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 61)
;?   store i8 0, i8* @doubt
;?   %v715 = urem i64 %row, 16
;?   %v716 = extractelement <16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000>, i64 %v715
;?   %v717 = fcmp ult float %v716, 0xBFE0000000000000
;?   %v718 = fcmp oge float %v716, 0x40F0000000000000
;?   %v719 = or i1 %v717, %v718
;?   call void @note(i1 %v719, i8 1)
;?   %v720 = fptoui float %v716 to i16
;?   %v721 = call float @llvm.fabs.f32(float %v716)
;?   %v722 = fcmp ole float %v721, 0x3810000000000000
;?   %v723 = fcmp one float %v721, 0x0000000000000000
;?   %v724 = and i1 %v722, %v723
;?   call void @note(i1 %v724, i8 2)
;?   %v725 = freeze i16 %v720
;?   %v726 = mul i64 %row, 2
;?   %v727 = getelementptr i8, i8 addrspace(1)* %out, i64 %v726
;?   %v728 = getelementptr i8, i8 addrspace(1)* %v727, i64 253952
;?   %v729 = bitcast i8 addrspace(1)* %v728 to i16 addrspace(1)*
;?   store i16 %v725, i16 addrspace(1)* %v729, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 62)
;?   store i8 0, i8* @doubt
;?   %v730 = urem i64 %row, 16
;?   %v731 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, i64 %v730
;?   %v732 = fcmp ult float %v731, 0xBFE0000000000000
;?   %v733 = fcmp oge float %v731, 0x40F0000000000000
;?   %v734 = or i1 %v732, %v733
;?   call void @note(i1 %v734, i8 1)
;?   %v735 = fptoui float %v731 to i16
;?   %v736 = call float @llvm.fabs.f32(float %v731)
;?   %v737 = fcmp ole float %v736, 0x3810000000000000
;?   %v738 = fcmp one float %v736, 0x0000000000000000
;?   %v739 = and i1 %v737, %v738
;?   call void @note(i1 %v739, i8 2)
;?   %v740 = freeze i16 %v735
;?   %v741 = mul i64 %row, 2
;?   %v742 = getelementptr i8, i8 addrspace(1)* %out, i64 %v741
;?   %v743 = getelementptr i8, i8 addrspace(1)* %v742, i64 258048
;?   %v744 = bitcast i8 addrspace(1)* %v743 to i16 addrspace(1)*
;?   store i16 %v740, i16 addrspace(1)* %v744, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 63)
;?   store i8 0, i8* @doubt
;?   %v745 = urem i64 %row, 16
;?   %v746 = extractelement <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, i64 %v745
;?   %v747 = fcmp ult float %v746, 0xBFE0000000000000
;?   %v748 = fcmp oge float %v746, 0x40F0000000000000
;?   %v749 = or i1 %v747, %v748
;?   call void @note(i1 %v749, i8 1)
;?   %v750 = fptoui float %v746 to i16
;?   %v751 = call float @llvm.fabs.f32(float %v746)
;?   %v752 = fcmp ole float %v751, 0x3810000000000000
;?   %v753 = fcmp one float %v751, 0x0000000000000000
;?   %v754 = and i1 %v752, %v753
;?   call void @note(i1 %v754, i8 2)
;?   %v755 = freeze i16 %v750
;?   %v756 = mul i64 %row, 2
;?   %v757 = getelementptr i8, i8 addrspace(1)* %out, i64 %v756
;?   %v758 = getelementptr i8, i8 addrspace(1)* %v757, i64 262144
;?   %v759 = bitcast i8 addrspace(1)* %v758 to i16 addrspace(1)*
;?   store i16 %v755, i16 addrspace(1)* %v759, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 64)
;?   store i8 0, i8* @doubt
;?   %v760 = urem i64 %row, 16
;?   %v761 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>, i64 %v760
;?   %v762 = fcmp ult float %v761, 0xBFE0000000000000
;?   %v763 = fcmp oge float %v761, 0x40F0000000000000
;?   %v764 = or i1 %v762, %v763
;?   call void @note(i1 %v764, i8 1)
;?   %v765 = fptoui float %v761 to i16
;?   %v766 = call float @llvm.fabs.f32(float %v761)
;?   %v767 = fcmp ole float %v766, 0x3810000000000000
;?   %v768 = fcmp one float %v766, 0x0000000000000000
;?   %v769 = and i1 %v767, %v768
;?   call void @note(i1 %v769, i8 2)
;?   %v770 = freeze i16 %v765
;?   %v771 = mul i64 %row, 2
;?   %v772 = getelementptr i8, i8 addrspace(1)* %out, i64 %v771
;?   %v773 = getelementptr i8, i8 addrspace(1)* %v772, i64 266240
;?   %v774 = bitcast i8 addrspace(1)* %v773 to i16 addrspace(1)*
;?   store i16 %v770, i16 addrspace(1)* %v774, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 65)
;?   store i8 0, i8* @doubt
;?   %v775 = call i16 @llvm.fptoui.sat.i16.f32(float 0x0000000000000000)
;?   %v776 = call float @llvm.fabs.f32(float 0x0000000000000000)
;?   %v777 = fcmp ole float %v776, 0x3810000000000000
;?   %v778 = fcmp one float %v776, 0x0000000000000000
;?   %v779 = and i1 %v777, %v778
;?   call void @note(i1 %v779, i8 2)
;?   %v780 = mul i64 %row, 2
;?   %v781 = getelementptr i8, i8 addrspace(1)* %out, i64 %v780
;?   %v782 = getelementptr i8, i8 addrspace(1)* %v781, i64 270336
;?   %v783 = bitcast i8 addrspace(1)* %v782 to i16 addrspace(1)*
;?   store i16 %v775, i16 addrspace(1)* %v783, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 66)
;?   store i8 0, i8* @doubt
;?   %v784 = call i16 @llvm.fptoui.sat.i16.f32(float 0x8000000000000000)
;?   %v785 = call float @llvm.fabs.f32(float 0x8000000000000000)
;?   %v786 = fcmp ole float %v785, 0x3810000000000000
;?   %v787 = fcmp one float %v785, 0x0000000000000000
;?   %v788 = and i1 %v786, %v787
;?   call void @note(i1 %v788, i8 2)
;?   %v789 = mul i64 %row, 2
;?   %v790 = getelementptr i8, i8 addrspace(1)* %out, i64 %v789
;?   %v791 = getelementptr i8, i8 addrspace(1)* %v790, i64 274432
;?   %v792 = bitcast i8 addrspace(1)* %v791 to i16 addrspace(1)*
;?   store i16 %v784, i16 addrspace(1)* %v792, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 67)
;?   store i8 0, i8* @doubt
;?   %v793 = call i16 @llvm.fptoui.sat.i16.f32(float 0x7FF8000000000000)
;?   %v794 = call float @llvm.fabs.f32(float 0x7FF8000000000000)
;?   %v795 = fcmp ole float %v794, 0x3810000000000000
;?   %v796 = fcmp one float %v794, 0x0000000000000000
;?   %v797 = and i1 %v795, %v796
;?   call void @note(i1 %v797, i8 2)
;?   %v798 = mul i64 %row, 2
;?   %v799 = getelementptr i8, i8 addrspace(1)* %out, i64 %v798
;?   %v800 = getelementptr i8, i8 addrspace(1)* %v799, i64 278528
;?   %v801 = bitcast i8 addrspace(1)* %v800 to i16 addrspace(1)*
;?   store i16 %v793, i16 addrspace(1)* %v801, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 68)
;?   store i8 0, i8* @doubt
;?   %v802 = call i16 @llvm.fptoui.sat.i16.f32(float 0x7FF0000000000000)
;?   %v803 = call float @llvm.fabs.f32(float 0x7FF0000000000000)
;?   %v804 = fcmp ole float %v803, 0x3810000000000000
;?   %v805 = fcmp one float %v803, 0x0000000000000000
;?   %v806 = and i1 %v804, %v805
;?   call void @note(i1 %v806, i8 2)
;?   %v807 = mul i64 %row, 2
;?   %v808 = getelementptr i8, i8 addrspace(1)* %out, i64 %v807
;?   %v809 = getelementptr i8, i8 addrspace(1)* %v808, i64 282624
;?   %v810 = bitcast i8 addrspace(1)* %v809 to i16 addrspace(1)*
;?   store i16 %v802, i16 addrspace(1)* %v810, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 69)
;?   store i8 0, i8* @doubt
;?   %v811 = call i16 @llvm.fptoui.sat.i16.f32(float 0xFFF0000000000000)
;?   %v812 = call float @llvm.fabs.f32(float 0xFFF0000000000000)
;?   %v813 = fcmp ole float %v812, 0x3810000000000000
;?   %v814 = fcmp one float %v812, 0x0000000000000000
;?   %v815 = and i1 %v813, %v814
;?   call void @note(i1 %v815, i8 2)
;?   %v816 = mul i64 %row, 2
;?   %v817 = getelementptr i8, i8 addrspace(1)* %out, i64 %v816
;?   %v818 = getelementptr i8, i8 addrspace(1)* %v817, i64 286720
;?   %v819 = bitcast i8 addrspace(1)* %v818 to i16 addrspace(1)*
;?   store i16 %v811, i16 addrspace(1)* %v819, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 70)
;?   store i8 0, i8* @doubt
;?   %v820 = call i16 @llvm.fptoui.sat.i16.f32(float 0xBFF8000000000000)
;?   %v821 = call float @llvm.fabs.f32(float 0xBFF8000000000000)
;?   %v822 = fcmp ole float %v821, 0x3810000000000000
;?   %v823 = fcmp one float %v821, 0x0000000000000000
;?   %v824 = and i1 %v822, %v823
;?   call void @note(i1 %v824, i8 2)
;?   %v825 = mul i64 %row, 2
;?   %v826 = getelementptr i8, i8 addrspace(1)* %out, i64 %v825
;?   %v827 = getelementptr i8, i8 addrspace(1)* %v826, i64 290816
;?   %v828 = bitcast i8 addrspace(1)* %v827 to i16 addrspace(1)*
;?   store i16 %v820, i16 addrspace(1)* %v828, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 71)
;?   store i8 0, i8* @doubt
;?   %v829 = call i16 @llvm.fptoui.sat.i16.f32(float 0x3FE0000000000000)
;?   %v830 = call float @llvm.fabs.f32(float 0x3FE0000000000000)
;?   %v831 = fcmp ole float %v830, 0x3810000000000000
;?   %v832 = fcmp one float %v830, 0x0000000000000000
;?   %v833 = and i1 %v831, %v832
;?   call void @note(i1 %v833, i8 2)
;?   %v834 = mul i64 %row, 2
;?   %v835 = getelementptr i8, i8 addrspace(1)* %out, i64 %v834
;?   %v836 = getelementptr i8, i8 addrspace(1)* %v835, i64 294912
;?   %v837 = bitcast i8 addrspace(1)* %v836 to i16 addrspace(1)*
;?   store i16 %v829, i16 addrspace(1)* %v837, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 72)
;?   store i8 0, i8* @doubt
;?   %v838 = call i16 @llvm.fptoui.sat.i16.f32(float 0x4008000000000000)
;?   %v839 = call float @llvm.fabs.f32(float 0x4008000000000000)
;?   %v840 = fcmp ole float %v839, 0x3810000000000000
;?   %v841 = fcmp one float %v839, 0x0000000000000000
;?   %v842 = and i1 %v840, %v841
;?   call void @note(i1 %v842, i8 2)
;?   %v843 = mul i64 %row, 2
;?   %v844 = getelementptr i8, i8 addrspace(1)* %out, i64 %v843
;?   %v845 = getelementptr i8, i8 addrspace(1)* %v844, i64 299008
;?   %v846 = bitcast i8 addrspace(1)* %v845 to i16 addrspace(1)*
;?   store i16 %v838, i16 addrspace(1)* %v846, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 73)
;?   store i8 0, i8* @doubt
;?   %v847 = call i16 @llvm.fptoui.sat.i16.f32(float 0x406FF00000000000)
;?   %v848 = call float @llvm.fabs.f32(float 0x406FF00000000000)
;?   %v849 = fcmp ole float %v848, 0x3810000000000000
;?   %v850 = fcmp one float %v848, 0x0000000000000000
;?   %v851 = and i1 %v849, %v850
;?   call void @note(i1 %v851, i8 2)
;?   %v852 = mul i64 %row, 2
;?   %v853 = getelementptr i8, i8 addrspace(1)* %out, i64 %v852
;?   %v854 = getelementptr i8, i8 addrspace(1)* %v853, i64 303104
;?   %v855 = bitcast i8 addrspace(1)* %v854 to i16 addrspace(1)*
;?   store i16 %v847, i16 addrspace(1)* %v855, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 74)
;?   store i8 0, i8* @doubt
;?   %v856 = call i16 @llvm.fptoui.sat.i16.f32(float 0xBFD3333340000000)
;?   %v857 = call float @llvm.fabs.f32(float 0xBFD3333340000000)
;?   %v858 = fcmp ole float %v857, 0x3810000000000000
;?   %v859 = fcmp one float %v857, 0x0000000000000000
;?   %v860 = and i1 %v858, %v859
;?   call void @note(i1 %v860, i8 2)
;?   %v861 = mul i64 %row, 2
;?   %v862 = getelementptr i8, i8 addrspace(1)* %out, i64 %v861
;?   %v863 = getelementptr i8, i8 addrspace(1)* %v862, i64 307200
;?   %v864 = bitcast i8 addrspace(1)* %v863 to i16 addrspace(1)*
;?   store i16 %v856, i16 addrspace(1)* %v864, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 75)
;?   store i8 0, i8* @doubt
;?   %v865 = call i16 @llvm.fptoui.sat.i16.f32(float 0xC060000000000000)
;?   %v866 = call float @llvm.fabs.f32(float 0xC060000000000000)
;?   %v867 = fcmp ole float %v866, 0x3810000000000000
;?   %v868 = fcmp one float %v866, 0x0000000000000000
;?   %v869 = and i1 %v867, %v868
;?   call void @note(i1 %v869, i8 2)
;?   %v870 = mul i64 %row, 2
;?   %v871 = getelementptr i8, i8 addrspace(1)* %out, i64 %v870
;?   %v872 = getelementptr i8, i8 addrspace(1)* %v871, i64 311296
;?   %v873 = bitcast i8 addrspace(1)* %v872 to i16 addrspace(1)*
;?   store i16 %v865, i16 addrspace(1)* %v873, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 76)
;?   store i8 0, i8* @doubt
;?   %v874 = urem i64 %row, 16
;?   %v875 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000>, i64 %v874
;?   %v876 = call i16 @llvm.fptoui.sat.i16.f32(float %v875)
;?   %v877 = call float @llvm.fabs.f32(float %v875)
;?   %v878 = fcmp ole float %v877, 0x3810000000000000
;?   %v879 = fcmp one float %v877, 0x0000000000000000
;?   %v880 = and i1 %v878, %v879
;?   call void @note(i1 %v880, i8 2)
;?   %v881 = mul i64 %row, 2
;?   %v882 = getelementptr i8, i8 addrspace(1)* %out, i64 %v881
;?   %v883 = getelementptr i8, i8 addrspace(1)* %v882, i64 315392
;?   %v884 = bitcast i8 addrspace(1)* %v883 to i16 addrspace(1)*
;?   store i16 %v876, i16 addrspace(1)* %v884, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 77)
;?   store i8 0, i8* @doubt
;?   %v885 = urem i64 %row, 16
;?   %v886 = extractelement <16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000>, i64 %v885
;?   %v887 = call i16 @llvm.fptoui.sat.i16.f32(float %v886)
;?   %v888 = call float @llvm.fabs.f32(float %v886)
;?   %v889 = fcmp ole float %v888, 0x3810000000000000
;?   %v890 = fcmp one float %v888, 0x0000000000000000
;?   %v891 = and i1 %v889, %v890
;?   call void @note(i1 %v891, i8 2)
;?   %v892 = mul i64 %row, 2
;?   %v893 = getelementptr i8, i8 addrspace(1)* %out, i64 %v892
;?   %v894 = getelementptr i8, i8 addrspace(1)* %v893, i64 319488
;?   %v895 = bitcast i8 addrspace(1)* %v894 to i16 addrspace(1)*
;?   store i16 %v887, i16 addrspace(1)* %v895, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 78)
;?   store i8 0, i8* @doubt
;?   %v896 = urem i64 %row, 16
;?   %v897 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, i64 %v896
;?   %v898 = call i16 @llvm.fptoui.sat.i16.f32(float %v897)
;?   %v899 = call float @llvm.fabs.f32(float %v897)
;?   %v900 = fcmp ole float %v899, 0x3810000000000000
;?   %v901 = fcmp one float %v899, 0x0000000000000000
;?   %v902 = and i1 %v900, %v901
;?   call void @note(i1 %v902, i8 2)
;?   %v903 = mul i64 %row, 2
;?   %v904 = getelementptr i8, i8 addrspace(1)* %out, i64 %v903
;?   %v905 = getelementptr i8, i8 addrspace(1)* %v904, i64 323584
;?   %v906 = bitcast i8 addrspace(1)* %v905 to i16 addrspace(1)*
;?   store i16 %v898, i16 addrspace(1)* %v906, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 79)
;?   store i8 0, i8* @doubt
;?   %v907 = urem i64 %row, 16
;?   %v908 = extractelement <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, i64 %v907
;?   %v909 = call i16 @llvm.fptoui.sat.i16.f32(float %v908)
;?   %v910 = call float @llvm.fabs.f32(float %v908)
;?   %v911 = fcmp ole float %v910, 0x3810000000000000
;?   %v912 = fcmp one float %v910, 0x0000000000000000
;?   %v913 = and i1 %v911, %v912
;?   call void @note(i1 %v913, i8 2)
;?   %v914 = mul i64 %row, 2
;?   %v915 = getelementptr i8, i8 addrspace(1)* %out, i64 %v914
;?   %v916 = getelementptr i8, i8 addrspace(1)* %v915, i64 327680
;?   %v917 = bitcast i8 addrspace(1)* %v916 to i16 addrspace(1)*
;?   store i16 %v909, i16 addrspace(1)* %v917, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 80)
;?   store i8 0, i8* @doubt
;?   %v918 = urem i64 %row, 16
;?   %v919 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>, i64 %v918
;?   %v920 = call i16 @llvm.fptoui.sat.i16.f32(float %v919)
;?   %v921 = call float @llvm.fabs.f32(float %v919)
;?   %v922 = fcmp ole float %v921, 0x3810000000000000
;?   %v923 = fcmp one float %v921, 0x0000000000000000
;?   %v924 = and i1 %v922, %v923
;?   call void @note(i1 %v924, i8 2)
;?   %v925 = mul i64 %row, 2
;?   %v926 = getelementptr i8, i8 addrspace(1)* %out, i64 %v925
;?   %v927 = getelementptr i8, i8 addrspace(1)* %v926, i64 331776
;?   %v928 = bitcast i8 addrspace(1)* %v927 to i16 addrspace(1)*
;?   store i16 %v920, i16 addrspace(1)* %v928, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 81)
;?   store i8 0, i8* @doubt
;?   %v929 = fcmp ult float 0x0000000000000000, 0xC1E0000000000000
;?   %v930 = fcmp oge float 0x0000000000000000, 0x41E0000000000000
;?   %v931 = or i1 %v929, %v930
;?   call void @note(i1 %v931, i8 1)
;?   %v932 = fptosi float 0x0000000000000000 to i32
;?   %v933 = call float @llvm.fabs.f32(float 0x0000000000000000)
;?   %v934 = fcmp ole float %v933, 0x3810000000000000
;?   %v935 = fcmp one float %v933, 0x0000000000000000
;?   %v936 = and i1 %v934, %v935
;?   call void @note(i1 %v936, i8 2)
;?   %v937 = freeze i32 %v932
;?   %v938 = mul i64 %row, 4
;?   %v939 = getelementptr i8, i8 addrspace(1)* %out, i64 %v938
;?   %v940 = getelementptr i8, i8 addrspace(1)* %v939, i64 335872
;?   %v941 = bitcast i8 addrspace(1)* %v940 to i32 addrspace(1)*
;?   store i32 %v937, i32 addrspace(1)* %v941, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 82)
;?   store i8 0, i8* @doubt
;?   %v942 = fcmp ult float 0x8000000000000000, 0xC1E0000000000000
;?   %v943 = fcmp oge float 0x8000000000000000, 0x41E0000000000000
;?   %v944 = or i1 %v942, %v943
;?   call void @note(i1 %v944, i8 1)
;?   %v945 = fptosi float 0x8000000000000000 to i32
;?   %v946 = call float @llvm.fabs.f32(float 0x8000000000000000)
;?   %v947 = fcmp ole float %v946, 0x3810000000000000
;?   %v948 = fcmp one float %v946, 0x0000000000000000
;?   %v949 = and i1 %v947, %v948
;?   call void @note(i1 %v949, i8 2)
;?   %v950 = freeze i32 %v945
;?   %v951 = mul i64 %row, 4
;?   %v952 = getelementptr i8, i8 addrspace(1)* %out, i64 %v951
;?   %v953 = getelementptr i8, i8 addrspace(1)* %v952, i64 339968
;?   %v954 = bitcast i8 addrspace(1)* %v953 to i32 addrspace(1)*
;?   store i32 %v950, i32 addrspace(1)* %v954, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 83)
;?   store i8 0, i8* @doubt
;?   %v955 = fcmp ult float 0x7FF8000000000000, 0xC1E0000000000000
;?   %v956 = fcmp oge float 0x7FF8000000000000, 0x41E0000000000000
;?   %v957 = or i1 %v955, %v956
;?   call void @note(i1 %v957, i8 1)
;?   %v958 = fptosi float 0x7FF8000000000000 to i32
;?   %v959 = call float @llvm.fabs.f32(float 0x7FF8000000000000)
;?   %v960 = fcmp ole float %v959, 0x3810000000000000
;?   %v961 = fcmp one float %v959, 0x0000000000000000
;?   %v962 = and i1 %v960, %v961
;?   call void @note(i1 %v962, i8 2)
;?   %v963 = freeze i32 %v958
;?   %v964 = mul i64 %row, 4
;?   %v965 = getelementptr i8, i8 addrspace(1)* %out, i64 %v964
;?   %v966 = getelementptr i8, i8 addrspace(1)* %v965, i64 344064
;?   %v967 = bitcast i8 addrspace(1)* %v966 to i32 addrspace(1)*
;?   store i32 %v963, i32 addrspace(1)* %v967, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 84)
;?   store i8 0, i8* @doubt
;?   %v968 = fcmp ult float 0x7FF0000000000000, 0xC1E0000000000000
;?   %v969 = fcmp oge float 0x7FF0000000000000, 0x41E0000000000000
;?   %v970 = or i1 %v968, %v969
;?   call void @note(i1 %v970, i8 1)
;?   %v971 = fptosi float 0x7FF0000000000000 to i32
;?   %v972 = call float @llvm.fabs.f32(float 0x7FF0000000000000)
;?   %v973 = fcmp ole float %v972, 0x3810000000000000
;?   %v974 = fcmp one float %v972, 0x0000000000000000
;?   %v975 = and i1 %v973, %v974
;?   call void @note(i1 %v975, i8 2)
;?   %v976 = freeze i32 %v971
;?   %v977 = mul i64 %row, 4
;?   %v978 = getelementptr i8, i8 addrspace(1)* %out, i64 %v977
;?   %v979 = getelementptr i8, i8 addrspace(1)* %v978, i64 348160
;?   %v980 = bitcast i8 addrspace(1)* %v979 to i32 addrspace(1)*
;?   store i32 %v976, i32 addrspace(1)* %v980, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 85)
;?   store i8 0, i8* @doubt
;?   %v981 = fcmp ult float 0xFFF0000000000000, 0xC1E0000000000000
;?   %v982 = fcmp oge float 0xFFF0000000000000, 0x41E0000000000000
;?   %v983 = or i1 %v981, %v982
;?   call void @note(i1 %v983, i8 1)
;?   %v984 = fptosi float 0xFFF0000000000000 to i32
;?   %v985 = call float @llvm.fabs.f32(float 0xFFF0000000000000)
;?   %v986 = fcmp ole float %v985, 0x3810000000000000
;?   %v987 = fcmp one float %v985, 0x0000000000000000
;?   %v988 = and i1 %v986, %v987
;?   call void @note(i1 %v988, i8 2)
;?   %v989 = freeze i32 %v984
;?   %v990 = mul i64 %row, 4
;?   %v991 = getelementptr i8, i8 addrspace(1)* %out, i64 %v990
;?   %v992 = getelementptr i8, i8 addrspace(1)* %v991, i64 352256
;?   %v993 = bitcast i8 addrspace(1)* %v992 to i32 addrspace(1)*
;?   store i32 %v989, i32 addrspace(1)* %v993, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 86)
;?   store i8 0, i8* @doubt
;?   %v994 = fcmp ult float 0xBFF8000000000000, 0xC1E0000000000000
;?   %v995 = fcmp oge float 0xBFF8000000000000, 0x41E0000000000000
;?   %v996 = or i1 %v994, %v995
;?   call void @note(i1 %v996, i8 1)
;?   %v997 = fptosi float 0xBFF8000000000000 to i32
;?   %v998 = call float @llvm.fabs.f32(float 0xBFF8000000000000)
;?   %v999 = fcmp ole float %v998, 0x3810000000000000
;?   %v1000 = fcmp one float %v998, 0x0000000000000000
;?   %v1001 = and i1 %v999, %v1000
;?   call void @note(i1 %v1001, i8 2)
;?   %v1002 = freeze i32 %v997
;?   %v1003 = mul i64 %row, 4
;?   %v1004 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1003
;?   %v1005 = getelementptr i8, i8 addrspace(1)* %v1004, i64 356352
;?   %v1006 = bitcast i8 addrspace(1)* %v1005 to i32 addrspace(1)*
;?   store i32 %v1002, i32 addrspace(1)* %v1006, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 87)
;?   store i8 0, i8* @doubt
;?   %v1007 = fcmp ult float 0x3FE0000000000000, 0xC1E0000000000000
;?   %v1008 = fcmp oge float 0x3FE0000000000000, 0x41E0000000000000
;?   %v1009 = or i1 %v1007, %v1008
;?   call void @note(i1 %v1009, i8 1)
;?   %v1010 = fptosi float 0x3FE0000000000000 to i32
;?   %v1011 = call float @llvm.fabs.f32(float 0x3FE0000000000000)
;?   %v1012 = fcmp ole float %v1011, 0x3810000000000000
;?   %v1013 = fcmp one float %v1011, 0x0000000000000000
;?   %v1014 = and i1 %v1012, %v1013
;?   call void @note(i1 %v1014, i8 2)
;?   %v1015 = freeze i32 %v1010
;?   %v1016 = mul i64 %row, 4
;?   %v1017 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1016
;?   %v1018 = getelementptr i8, i8 addrspace(1)* %v1017, i64 360448
;?   %v1019 = bitcast i8 addrspace(1)* %v1018 to i32 addrspace(1)*
;?   store i32 %v1015, i32 addrspace(1)* %v1019, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 88)
;?   store i8 0, i8* @doubt
;?   %v1020 = fcmp ult float 0x4008000000000000, 0xC1E0000000000000
;?   %v1021 = fcmp oge float 0x4008000000000000, 0x41E0000000000000
;?   %v1022 = or i1 %v1020, %v1021
;?   call void @note(i1 %v1022, i8 1)
;?   %v1023 = fptosi float 0x4008000000000000 to i32
;?   %v1024 = call float @llvm.fabs.f32(float 0x4008000000000000)
;?   %v1025 = fcmp ole float %v1024, 0x3810000000000000
;?   %v1026 = fcmp one float %v1024, 0x0000000000000000
;?   %v1027 = and i1 %v1025, %v1026
;?   call void @note(i1 %v1027, i8 2)
;?   %v1028 = freeze i32 %v1023
;?   %v1029 = mul i64 %row, 4
;?   %v1030 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1029
;?   %v1031 = getelementptr i8, i8 addrspace(1)* %v1030, i64 364544
;?   %v1032 = bitcast i8 addrspace(1)* %v1031 to i32 addrspace(1)*
;?   store i32 %v1028, i32 addrspace(1)* %v1032, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 89)
;?   store i8 0, i8* @doubt
;?   %v1033 = fcmp ult float 0x406FF00000000000, 0xC1E0000000000000
;?   %v1034 = fcmp oge float 0x406FF00000000000, 0x41E0000000000000
;?   %v1035 = or i1 %v1033, %v1034
;?   call void @note(i1 %v1035, i8 1)
;?   %v1036 = fptosi float 0x406FF00000000000 to i32
;?   %v1037 = call float @llvm.fabs.f32(float 0x406FF00000000000)
;?   %v1038 = fcmp ole float %v1037, 0x3810000000000000
;?   %v1039 = fcmp one float %v1037, 0x0000000000000000
;?   %v1040 = and i1 %v1038, %v1039
;?   call void @note(i1 %v1040, i8 2)
;?   %v1041 = freeze i32 %v1036
;?   %v1042 = mul i64 %row, 4
;?   %v1043 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1042
;?   %v1044 = getelementptr i8, i8 addrspace(1)* %v1043, i64 368640
;?   %v1045 = bitcast i8 addrspace(1)* %v1044 to i32 addrspace(1)*
;?   store i32 %v1041, i32 addrspace(1)* %v1045, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 90)
;?   store i8 0, i8* @doubt
;?   %v1046 = fcmp ult float 0xBFD3333340000000, 0xC1E0000000000000
;?   %v1047 = fcmp oge float 0xBFD3333340000000, 0x41E0000000000000
;?   %v1048 = or i1 %v1046, %v1047
;?   call void @note(i1 %v1048, i8 1)
;?   %v1049 = fptosi float 0xBFD3333340000000 to i32
;?   %v1050 = call float @llvm.fabs.f32(float 0xBFD3333340000000)
;?   %v1051 = fcmp ole float %v1050, 0x3810000000000000
;?   %v1052 = fcmp one float %v1050, 0x0000000000000000
;?   %v1053 = and i1 %v1051, %v1052
;?   call void @note(i1 %v1053, i8 2)
;?   %v1054 = freeze i32 %v1049
;?   %v1055 = mul i64 %row, 4
;?   %v1056 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1055
;?   %v1057 = getelementptr i8, i8 addrspace(1)* %v1056, i64 372736
;?   %v1058 = bitcast i8 addrspace(1)* %v1057 to i32 addrspace(1)*
;?   store i32 %v1054, i32 addrspace(1)* %v1058, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 91)
;?   store i8 0, i8* @doubt
;?   %v1059 = fcmp ult float 0xC060000000000000, 0xC1E0000000000000
;?   %v1060 = fcmp oge float 0xC060000000000000, 0x41E0000000000000
;?   %v1061 = or i1 %v1059, %v1060
;?   call void @note(i1 %v1061, i8 1)
;?   %v1062 = fptosi float 0xC060000000000000 to i32
;?   %v1063 = call float @llvm.fabs.f32(float 0xC060000000000000)
;?   %v1064 = fcmp ole float %v1063, 0x3810000000000000
;?   %v1065 = fcmp one float %v1063, 0x0000000000000000
;?   %v1066 = and i1 %v1064, %v1065
;?   call void @note(i1 %v1066, i8 2)
;?   %v1067 = freeze i32 %v1062
;?   %v1068 = mul i64 %row, 4
;?   %v1069 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1068
;?   %v1070 = getelementptr i8, i8 addrspace(1)* %v1069, i64 376832
;?   %v1071 = bitcast i8 addrspace(1)* %v1070 to i32 addrspace(1)*
;?   store i32 %v1067, i32 addrspace(1)* %v1071, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 92)
;?   store i8 0, i8* @doubt
;?   %v1072 = urem i64 %row, 16
;?   %v1073 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x8000000000000000, float 0xBFF0000000000000, float 0x7FF8000000000000, float 0x4044800000000000, float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000>, i64 %v1072
;?   %v1074 = fcmp ult float %v1073, 0xC1E0000000000000
;?   %v1075 = fcmp oge float %v1073, 0x41E0000000000000
;?   %v1076 = or i1 %v1074, %v1075
;?   call void @note(i1 %v1076, i8 1)
;?   %v1077 = fptosi float %v1073 to i32
;?   %v1078 = call float @llvm.fabs.f32(float %v1073)
;?   %v1079 = fcmp ole float %v1078, 0x3810000000000000
;?   %v1080 = fcmp one float %v1078, 0x0000000000000000
;?   %v1081 = and i1 %v1079, %v1080
;?   call void @note(i1 %v1081, i8 2)
;?   %v1082 = freeze i32 %v1077
;?   %v1083 = mul i64 %row, 4
;?   %v1084 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1083
;?   %v1085 = getelementptr i8, i8 addrspace(1)* %v1084, i64 380928
;?   %v1086 = bitcast i8 addrspace(1)* %v1085 to i32 addrspace(1)*
;?   store i32 %v1082, i32 addrspace(1)* %v1086, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 93)
;?   store i8 0, i8* @doubt
;?   %v1087 = urem i64 %row, 16
;?   %v1088 = extractelement <16 x float> <float 0x7FF0000000000000, float 0x3FB99999A0000000, float 0xFFF0000000000000, float 0x4004000000000000, float 0xBFF8000000000000, float 0x47EFFFFFE0000000, float 0x3FE0000000000000, float 0x3810000000000000, float 0x4008000000000000, float 0xB7E0000000000000, float 0x406FF00000000000, float 0x3FF0000020000000, float 0xBFD3333340000000, float 0x41E0000000000000, float 0xC060000000000000, float 0x43E158E460000000>, i64 %v1087
;?   %v1089 = fcmp ult float %v1088, 0xC1E0000000000000
;?   %v1090 = fcmp oge float %v1088, 0x41E0000000000000
;?   %v1091 = or i1 %v1089, %v1090
;?   call void @note(i1 %v1091, i8 1)
;?   %v1092 = fptosi float %v1088 to i32
;?   %v1093 = call float @llvm.fabs.f32(float %v1088)
;?   %v1094 = fcmp ole float %v1093, 0x3810000000000000
;?   %v1095 = fcmp one float %v1093, 0x0000000000000000
;?   %v1096 = and i1 %v1094, %v1095
;?   call void @note(i1 %v1096, i8 2)
;?   %v1097 = freeze i32 %v1092
;?   %v1098 = mul i64 %row, 4
;?   %v1099 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1098
;?   %v1100 = getelementptr i8, i8 addrspace(1)* %v1099, i64 385024
;?   %v1101 = bitcast i8 addrspace(1)* %v1100 to i32 addrspace(1)*
;?   store i32 %v1097, i32 addrspace(1)* %v1101, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 94)
;?   store i8 0, i8* @doubt
;?   %v1102 = urem i64 %row, 16
;?   %v1103 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FF0000000000000, float 0x4000000000000000, float 0x4008000000000000, float 0x4010000000000000, float 0x4014000000000000, float 0x4018000000000000, float 0x401C000000000000, float 0x4020000000000000, float 0x4022000000000000, float 0x4024000000000000, float 0x4026000000000000, float 0x4028000000000000, float 0x402A000000000000, float 0x402C000000000000, float 0x402E000000000000>, i64 %v1102
;?   %v1104 = fcmp ult float %v1103, 0xC1E0000000000000
;?   %v1105 = fcmp oge float %v1103, 0x41E0000000000000
;?   %v1106 = or i1 %v1104, %v1105
;?   call void @note(i1 %v1106, i8 1)
;?   %v1107 = fptosi float %v1103 to i32
;?   %v1108 = call float @llvm.fabs.f32(float %v1103)
;?   %v1109 = fcmp ole float %v1108, 0x3810000000000000
;?   %v1110 = fcmp one float %v1108, 0x0000000000000000
;?   %v1111 = and i1 %v1109, %v1110
;?   call void @note(i1 %v1111, i8 2)
;?   %v1112 = freeze i32 %v1107
;?   %v1113 = mul i64 %row, 4
;?   %v1114 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1113
;?   %v1115 = getelementptr i8, i8 addrspace(1)* %v1114, i64 389120
;?   %v1116 = bitcast i8 addrspace(1)* %v1115 to i32 addrspace(1)*
;?   store i32 %v1112, i32 addrspace(1)* %v1116, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 95)
;?   store i8 0, i8* @doubt
;?   %v1117 = urem i64 %row, 16
;?   %v1118 = extractelement <16 x float> <float 0x8000000000000000, float 0xC008000000000000, float 0xC018000000000000, float 0xC022000000000000, float 0xC028000000000000, float 0xC02E000000000000, float 0xC032000000000000, float 0xC035000000000000, float 0xC038000000000000, float 0xC03B000000000000, float 0xC03E000000000000, float 0xC040800000000000, float 0xC042000000000000, float 0xC043800000000000, float 0xC045000000000000, float 0xC046800000000000>, i64 %v1117
;?   %v1119 = fcmp ult float %v1118, 0xC1E0000000000000
;?   %v1120 = fcmp oge float %v1118, 0x41E0000000000000
;?   %v1121 = or i1 %v1119, %v1120
;?   call void @note(i1 %v1121, i8 1)
;?   %v1122 = fptosi float %v1118 to i32
;?   %v1123 = call float @llvm.fabs.f32(float %v1118)
;?   %v1124 = fcmp ole float %v1123, 0x3810000000000000
;?   %v1125 = fcmp one float %v1123, 0x0000000000000000
;?   %v1126 = and i1 %v1124, %v1125
;?   call void @note(i1 %v1126, i8 2)
;?   %v1127 = freeze i32 %v1122
;?   %v1128 = mul i64 %row, 4
;?   %v1129 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1128
;?   %v1130 = getelementptr i8, i8 addrspace(1)* %v1129, i64 393216
;?   %v1131 = bitcast i8 addrspace(1)* %v1130 to i32 addrspace(1)*
;?   store i32 %v1127, i32 addrspace(1)* %v1131, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 96)
;?   store i8 0, i8* @doubt
;?   %v1132 = urem i64 %row, 16
;?   %v1133 = extractelement <16 x float> <float 0x0000000000000000, float 0x3FD99999A0000000, float 0x3FE99999A0000000, float 0x3FF3333340000000, float 0x3FF99999A0000000, float 0x4000000000000000, float 0x4003333340000000, float 0x4006666660000000, float 0x40099999A0000000, float 0x400CCCCCC0000000, float 0x4010000000000000, float 0x40119999A0000000, float 0x4013333340000000, float 0x4014CCCCC0000000, float 0x4016666660000000, float 0x4018000000000000>, i64 %v1132
;?   %v1134 = fcmp ult float %v1133, 0xC1E0000000000000
;?   %v1135 = fcmp oge float %v1133, 0x41E0000000000000
;?   %v1136 = or i1 %v1134, %v1135
;?   call void @note(i1 %v1136, i8 1)
;?   %v1137 = fptosi float %v1133 to i32
;?   %v1138 = call float @llvm.fabs.f32(float %v1133)
;?   %v1139 = fcmp ole float %v1138, 0x3810000000000000
;?   %v1140 = fcmp one float %v1138, 0x0000000000000000
;?   %v1141 = and i1 %v1139, %v1140
;?   call void @note(i1 %v1141, i8 2)
;?   %v1142 = freeze i32 %v1137
;?   %v1143 = mul i64 %row, 4
;?   %v1144 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1143
;?   %v1145 = getelementptr i8, i8 addrspace(1)* %v1144, i64 397312
;?   %v1146 = bitcast i8 addrspace(1)* %v1145 to i32 addrspace(1)*
;?   store i32 %v1142, i32 addrspace(1)* %v1146, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 97)
;?   store i8 0, i8* @doubt
;?   %v1147 = call i32 @llvm.fptosi.sat.i32.f32(float 0x0000000000000000)
;?   %v1148 = call float @llvm.fabs.f32(float 0x0000000000000000)
;?   %v1149 = fcmp ole float %v1148, 0x3810000000000000
;?   %v1150 = fcmp one float %v1148, 0x0000000000000000
;?   %v1151 = and i1 %v1149, %v1150
;?   call void @note(i1 %v1151, i8 2)
;?   %v1152 = mul i64 %row, 4
;?   %v1153 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1152
;?   %v1154 = getelementptr i8, i8 addrspace(1)* %v1153, i64 401408
;?   %v1155 = bitcast i8 addrspace(1)* %v1154 to i32 addrspace(1)*
;?   store i32 %v1147, i32 addrspace(1)* %v1155, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 98)
;?   store i8 0, i8* @doubt
;?   %v1156 = call i32 @llvm.fptosi.sat.i32.f32(float 0x8000000000000000)
;?   %v1157 = call float @llvm.fabs.f32(float 0x8000000000000000)
;?   %v1158 = fcmp ole float %v1157, 0x3810000000000000
;?   %v1159 = fcmp one float %v1157, 0x0000000000000000
;?   %v1160 = and i1 %v1158, %v1159
;?   call void @note(i1 %v1160, i8 2)
;?   %v1161 = mul i64 %row, 4
;?   %v1162 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1161
;?   %v1163 = getelementptr i8, i8 addrspace(1)* %v1162, i64 405504
;?   %v1164 = bitcast i8 addrspace(1)* %v1163 to i32 addrspace(1)*
;?   store i32 %v1156, i32 addrspace(1)* %v1164, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 99)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

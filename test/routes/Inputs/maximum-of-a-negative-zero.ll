; vulkan: half maximum half on Constants { place: Some(0), pattern: Steps(-3.0) }: element 32 is 0.0, not -0.0
; rows: 32
; result: 16 half half maximum half on Constants { place: Some(0), pattern: Steps(-3.0) }
declare i64 @_Z13get_global_idj(i32)
declare <16 x half> @llvm.maximum.v16f16(<16 x half>, <16 x half>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 32
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 131072
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x half> addrspace(1)*
  %v5 = load <16 x half>, <16 x half> addrspace(1)* %v4, align 32
  %v6 = call <16 x half> @llvm.maximum.v16f16(<16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, <16 x half> %v5)
  %v7 = mul i64 %row, 32
  %v8 = getelementptr i8, i8 addrspace(1)* %out, i64 %v7
  %v9 = getelementptr i8, i8 addrspace(1)* %v8, i64 0
  %v10 = bitcast i8 addrspace(1)* %v9 to <16 x half> addrspace(1)*
  store <16 x half> %v6, <16 x half> addrspace(1)* %v10, align 32
  ret void
}

;? ; rows: 512
;? ; result: 1 half half maximum half on Constants { place: Some(0), pattern: Steps(-3.0) }
;? declare i64 @_Z13get_global_idj(i32)
;? declare half @llvm.fabs.f16(half)
;? declare half @llvm.maximum.f16(half, half)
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
;?   %offset = add i64 %own, 4096
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = urem i64 %row, 16
;?   %v2 = extractelement <16 x half> <half 0x8000000000000000, half 0xC008000000000000, half 0xC018000000000000, half 0xC022000000000000, half 0xC028000000000000, half 0xC02E000000000000, half 0xC032000000000000, half 0xC035000000000000, half 0xC038000000000000, half 0xC03B000000000000, half 0xC03E000000000000, half 0xC040800000000000, half 0xC042000000000000, half 0xC043800000000000, half 0xC045000000000000, half 0xC046800000000000>, i64 %v1
;?   %v3 = mul i64 %row, 2
;?   %v4 = getelementptr i8, i8 addrspace(1)* %in, i64 %v3
;?   %v5 = getelementptr i8, i8 addrspace(1)* %v4, i64 131072
;?   %v6 = bitcast i8 addrspace(1)* %v5 to half addrspace(1)*
;?   %v7 = load half, half addrspace(1)* %v6, align 2
;?   %v8 = call half @llvm.maximum.f16(half %v2, half %v7)
;?   %v9 = call half @llvm.fabs.f16(half %v2)
;?   %v10 = fcmp ole half %v9, 0x3F10000000000000
;?   %v11 = fcmp one half %v9, 0x0000000000000000
;?   %v12 = and i1 %v10, %v11
;?   call void @note(i1 %v12, i8 2)
;?   %v13 = call half @llvm.fabs.f16(half %v7)
;?   %v14 = fcmp ole half %v13, 0x3F10000000000000
;?   %v15 = fcmp one half %v13, 0x0000000000000000
;?   %v16 = and i1 %v14, %v15
;?   call void @note(i1 %v16, i8 2)
;?   %v17 = call half @llvm.fabs.f16(half %v8)
;?   %v18 = fcmp ole half %v17, 0x3F10000000000000
;?   %v19 = fcmp one half %v17, 0x0000000000000000
;?   %v20 = and i1 %v18, %v19
;?   call void @note(i1 %v20, i8 2)
;?   %v21 = mul i64 %row, 2
;?   %v22 = getelementptr i8, i8 addrspace(1)* %out, i64 %v21
;?   %v23 = getelementptr i8, i8 addrspace(1)* %v22, i64 0
;?   %v24 = bitcast i8 addrspace(1)* %v23 to half addrspace(1)*
;?   store half %v8, half addrspace(1)* %v24, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

; pvc: half fptosi.sat i32 > cttz i32: element 4 is -1, not 32
; rows: 512
; result: 1 i32 half fptosi.sat i32 > cttz i32
declare i64 @_Z13get_global_idj(i32)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.fptosi.sat.i32.f16(half)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 2
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 131072
  %v4 = bitcast i8 addrspace(1)* %v3 to half addrspace(1)*
  %v5 = load half, half addrspace(1)* %v4, align 2
  %v6 = call i32 @llvm.fptosi.sat.i32.f16(half %v5)
  %v7 = call i32 @llvm.cttz.i32(i32 %v6, i1 false)
  %v8 = mul i64 %row, 4
  %v9 = getelementptr i8, i8 addrspace(1)* %out, i64 %v8
  %v10 = getelementptr i8, i8 addrspace(1)* %v9, i64 0
  %v11 = bitcast i8 addrspace(1)* %v10 to i32 addrspace(1)*
  store i32 %v7, i32 addrspace(1)* %v11, align 4
  ret void
}

;? ; rows: 512
;? ; result: 1 i32 half fptosi.sat i32 > cttz i32
;? declare i64 @_Z13get_global_idj(i32)
;? declare half @llvm.fabs.f16(half)
;? declare i32 @llvm.cttz.i32(i32, i1)
;? declare i32 @llvm.fptosi.sat.i32.f16(half)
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
;?   %v1 = mul i64 %row, 2
;?   %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 131072
;?   %v4 = bitcast i8 addrspace(1)* %v3 to half addrspace(1)*
;?   %v5 = load half, half addrspace(1)* %v4, align 2
;?   %v6 = call i32 @llvm.fptosi.sat.i32.f16(half %v5)
;?   %v7 = call half @llvm.fabs.f16(half %v5)
;?   %v8 = fcmp ole half %v7, 0x3F10000000000000
;?   %v9 = fcmp one half %v7, 0x0000000000000000
;?   %v10 = and i1 %v8, %v9
;?   call void @note(i1 %v10, i8 2)
;?   %v11 = call i32 @llvm.cttz.i32(i32 %v6, i1 false)
;?   %v12 = mul i64 %row, 4
;?   %v13 = getelementptr i8, i8 addrspace(1)* %out, i64 %v12
;?   %v14 = getelementptr i8, i8 addrspace(1)* %v13, i64 0
;?   %v15 = bitcast i8 addrspace(1)* %v14 to i32 addrspace(1)*
;?   store i32 %v11, i32 addrspace(1)* %v15, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

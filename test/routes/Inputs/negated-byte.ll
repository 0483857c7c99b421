; vulkan: i8 smul.overflows i1 on Constants { place: Some(0), pattern: Edges(0) }: element 34 is 3, not 7, on NVIDIA's driver
; rows: 32
; result: 16 i32 i8 smul.overflows i1 on Constants { place: Some(0), pattern: Edges(0) }
declare i64 @_Z13get_global_idj(i32)
declare {<16 x i8>,<16 x i1>} @llvm.smul.with.overflow.v16i8(<16 x i8>, <16 x i8>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 16
  %v2 = getelementptr i8, i8 addrspace(1)* %in, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <16 x i8> addrspace(1)*
  %v5 = load <16 x i8>, <16 x i8> addrspace(1)* %v4, align 16
  %v6 = call {<16 x i8>,<16 x i1>} @llvm.smul.with.overflow.v16i8(<16 x i8> <i8 0, i8 1, i8 -1, i8 2, i8 -5, i8 7, i8 -128, i8 -127, i8 127, i8 7, i8 5, i8 99, i8 -128, i8 -1, i8 16, i8 15>, <16 x i8> %v5)
  %v7 = extractvalue {<16 x i8>,<16 x i1>} %v6, 1
  %v8 = select <16 x i1> %v7, <16 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <16 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v9 = mul i64 %row, 64
  %v10 = getelementptr i8, i8 addrspace(1)* %out, i64 %v9
  %v11 = getelementptr i8, i8 addrspace(1)* %v10, i64 0
  %v12 = bitcast i8 addrspace(1)* %v11 to <16 x i32> addrspace(1)*
  store <16 x i32> %v8, <16 x i32> addrspace(1)* %v12, align 64
  ret void
}

;? ; rows: 512
;? ; result: 1 i32 i8 smul.overflows i1 on Constants { place: Some(0), pattern: Edges(0) }
;? declare i64 @_Z13get_global_idj(i32)
;? declare {i8,i1} @llvm.smul.with.overflow.i8(i8, i8)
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
;?   %v2 = extractelement <16 x i8> <i8 0, i8 1, i8 -1, i8 2, i8 -5, i8 7, i8 -128, i8 -127, i8 127, i8 7, i8 5, i8 99, i8 -128, i8 -1, i8 16, i8 15>, i64 %v1
;?   %v3 = mul i64 %row, 1
;?   %v4 = getelementptr i8, i8 addrspace(1)* %in, i64 %v3
;?   %v5 = getelementptr i8, i8 addrspace(1)* %v4, i64 0
;?   %v6 = bitcast i8 addrspace(1)* %v5 to i8 addrspace(1)*
;?   %v7 = load i8, i8 addrspace(1)* %v6, align 1
;?   %v8 = call {i8,i1} @llvm.smul.with.overflow.i8(i8 %v2, i8 %v7)
;?   %v9 = extractvalue {i8,i1} %v8, 1
;?   %v10 = select i1 %v9, i32 7, i32 3
;?   %v11 = mul i64 %row, 4
;?   %v12 = getelementptr i8, i8 addrspace(1)* %out, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 0
;?   %v14 = bitcast i8 addrspace(1)* %v13 to i32 addrspace(1)*
;?   store i32 %v10, i32 addrspace(1)* %v14, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }

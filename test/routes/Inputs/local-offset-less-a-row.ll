; pvc: error: cannot build the kernel "f": ocloc failed with signal: 11 (SIGSEGV)
; rows: 4
; result: 8 i8 a cell
@cell9 = internal addrspace(3) global [4 x <8 x i8>] undef
@local342 = internal addrspace(3) global [4 x [1 x i8]] undef
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v10 = getelementptr [4 x <8 x i8>], [4 x <8 x i8>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 8
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 4155
  %v14 = bitcast i8 addrspace(1)* %v13 to <8 x i8> addrspace(1)*
  %v15 = load <8 x i8>, <8 x i8> addrspace(1)* %v14, align 1
  store <8 x i8> %v15, <8 x i8> addrspace(3)* %v10, align 8
  %v343 = sub i64 3, %row
  %v344 = getelementptr [4 x [1 x i8]], [4 x [1 x i8]] addrspace(3)* @local342, i64 0, i64 %v343, i64 0
  %v345 = mul i64 %row, 1
  %v346 = getelementptr i8, i8 addrspace(1)* %in, i64 %v345
  %v347 = getelementptr i8, i8 addrspace(1)* %v346, i64 12533
  %v348 = bitcast i8 addrspace(1)* %v347 to i8 addrspace(1)*
  %v349 = load i8, i8 addrspace(1)* %v348, align 1
  store volatile i8 %v349, i8 addrspace(3)* %v344, align 1
  %v350 = zext i8 0 to i64
  %v351 = and i64 %v350, 0
  %v352 = sub i64 0, %v351
  %v353 = getelementptr [4 x [1 x i8]], [4 x [1 x i8]] addrspace(3)* @local342, i64 0, i64 %v343, i64 %v352
  %v354 = load volatile i8, i8 addrspace(3)* %v353, align 1
  %v372.373 = mul i64 %row, 8
  %v372.374 = getelementptr i8, i8 addrspace(1)* %in, i64 %v372.373
  %v372.375 = getelementptr i8, i8 addrspace(1)* %v372.374, i64 8192
  %v372.376 = bitcast i8 addrspace(1)* %v372.375 to <8 x i8> addrspace(1)*
  %v372.377 = load <8 x i8>, <8 x i8> addrspace(1)* %v372.376, align 1
  %v372 = bitcast <8 x i8> %v372.377 to <8 x i8>
  %v380 = mul i64 %row, 8
  %v381 = getelementptr i8, i8 addrspace(1)* %out, i64 %v380
  %v382 = getelementptr i8, i8 addrspace(1)* %v381, i64 0
  %v383 = bitcast i8 addrspace(1)* %v382 to <8 x i8> addrspace(1)*
  %v384 = getelementptr [4 x <8 x i8>], [4 x <8 x i8>] addrspace(3)* @cell9, i64 0, i64 %row
  %v385 = addrspacecast <8 x i8> addrspace(1)* %v383 to <8 x i8> addrspace(4)*
  %v386 = addrspacecast <8 x i8> addrspace(3)* %v384 to <8 x i8> addrspace(4)*
  %v387 = mul i64 %row, 1
  %v388 = getelementptr i8, i8 addrspace(1)* %in, i64 %v387
  %v389 = getelementptr i8, i8 addrspace(1)* %v388, i64 328
  %v390 = bitcast i8 addrspace(1)* %v389 to i8 addrspace(1)*
  %v391 = load i8, i8 addrspace(1)* %v390, align 1
  %v392 = icmp sgt i8 %v391, 2
  %v393 = select i1 %v392, <8 x i8> addrspace(4)* %v385, <8 x i8> addrspace(4)* %v386
  store <8 x i8> %v372, <8 x i8> addrspace(4)* %v393, align 8
  ret void
}

; icllp: error: cannot build the kernel "f": ocloc failed with signal: 6 (SIGABRT)
; rows: 4
; result: 8 i32 %v89
; result: 4 i32 %v92
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v83 = mul i64 %row, 16
  %v84 = getelementptr i8, i8 addrspace(1)* %in, i64 %v83
  %v85 = getelementptr i8, i8 addrspace(1)* %v84, i64 90688
  %v86 = bitcast i8 addrspace(1)* %v85 to <4 x i32> addrspace(1)*
  %v87 = load <4 x i32>, <4 x i32> addrspace(1)* %v86, align 4
  %v88 = shufflevector <4 x i32> %v87, <4 x i32> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 0, i32 1, i32 2, i32 3>
  %v89 = trunc <8 x i32> %v88 to <8 x i1>
  %v90 = bitcast <8 x i32> %v88 to <4 x i64>
  %v91 = shl <4 x i64> %v90, <i64 32, i64 32, i64 32, i64 32>
  %v92 = trunc <4 x i64> %v91 to <4 x i32>
  %v93 = select <8 x i1> %v89, <8 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <8 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v94 = mul i64 %row, 32
  %v95 = getelementptr i8, i8 addrspace(1)* %out, i64 %v94
  %v96 = getelementptr i8, i8 addrspace(1)* %v95, i64 0
  %v97 = bitcast i8 addrspace(1)* %v96 to <8 x i32> addrspace(1)*
  store <8 x i32> %v93, <8 x i32> addrspace(1)* %v97, align 4
  %v98 = mul i64 %row, 16
  %v99 = getelementptr i8, i8 addrspace(1)* %out, i64 %v98
  %v100 = getelementptr i8, i8 addrspace(1)* %v99, i64 4096
  %v101 = bitcast i8 addrspace(1)* %v100 to <4 x i32> addrspace(1)*
  store <4 x i32> %v92, <4 x i32> addrspace(1)* %v101, align 4
  ret void
}

; bmg: %v60: element 5 is 7, not 3
; rows: 4
; result: 8 i32 %v60
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v54 = mul i64 %row, 8
  %v55 = getelementptr i8, i8 addrspace(1)* %in, i64 %v54
  %v56 = getelementptr i8, i8 addrspace(1)* %v55, i64 8364
  %v57 = bitcast i8 addrspace(1)* %v56 to <8 x i8> addrspace(1)*
  %v58 = load <8 x i8>, <8 x i8> addrspace(1)* %v57, align 1
  %v59 = icmp sgt <8 x i8> %v58, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v60 = shufflevector <8 x i1> %v59, <8 x i1> poison, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  %v66 = select <8 x i1> %v60, <8 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <8 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v67 = mul i64 %row, 32
  %v68 = getelementptr i8, i8 addrspace(1)* %out, i64 %v67
  %v69 = getelementptr i8, i8 addrspace(1)* %v68, i64 0
  %v70 = bitcast i8 addrspace(1)* %v69 to <8 x i32> addrspace(1)*
  store <8 x i32> %v66, <8 x i32> addrspace(1)* %v70, align 4
  ret void
}

; skl: error: cannot build the kernel "f": ocloc aborts on a message for an i1
; rows: 16
; result: 1 i8 a flag
declare i64 @_Z13get_global_idj(i32)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %from = getelementptr i8, i8 addrspace(1)* %in, i64 %row
  %to = getelementptr i8, i8 addrspace(1)* %out, i64 %row
  %place = bitcast i8 addrspace(1)* %to to i1 addrspace(1)*
  %byte = load i8, i8 addrspace(1)* %from
  %is_large = icmp sgt i8 %byte, 2
  store volatile i1 %is_large, i1 addrspace(1)* %place
  %flag = load volatile i1, i1 addrspace(1)* %place
  %number = select i1 %flag, i8 7, i8 3
  store i8 %number, i8 addrspace(1)* %to
  ret void
}

; mtl: the first lane: element 0 is 0, not 1
; rows: 1
; result: 24 i16 the first lane
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %rows = bitcast i8 addrspace(1)* %in to <24 x i32> addrspace(1)*
  %next = getelementptr <24 x i32>, <24 x i32> addrspace(1)* %rows, i64 3
  %x = load <24 x i32>, <24 x i32> addrspace(1)* %rows, align 4
  %y = load <24 x i32>, <24 x i32> addrspace(1)* %next, align 4
  %same = icmp eq <24 x i32> %x, %y
  %either = or <24 x i1> %same, <i1 1, i1 0, i1 1, i1 0, i1 0, i1 0, i1 0, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1, i1 0, i1 0, i1 1, i1 0, i1 0, i1 1, i1 1, i1 0, i1 1>
  %first = shufflevector <24 x i1> %either, <24 x i1> undef, <24 x i32> zeroinitializer
  %result = zext <24 x i1> %first to <24 x i16>
  %target = bitcast i8 addrspace(1)* %out to <24 x i16> addrspace(1)*
  store <24 x i16> %result, <24 x i16> addrspace(1)* %target, align 4
  ret void
}

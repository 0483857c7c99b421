; bmg: ocloc corrupts its heap
; rows: 1
; result: 512 i64 store 0
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %a = getelementptr i8, i8 addrspace(1)* %in, i64 118784
  %p = bitcast i8 addrspace(1)* %a to <8 x i32> addrspace(1)*
  %x = load <8 x i32>, <8 x i32> addrspace(1)* %p, align 32
  %r = shufflevector <8 x i32> %x, <8 x i32> undef, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %c = icmp slt <8 x i32> %x, zeroinitializer
  %s = select <8 x i1> %c, <8 x i32> %x, <8 x i32> %r
  %b = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %q = bitcast i8 addrspace(1)* %b to <8 x i32> addrspace(1)*
  store <8 x i32> %s, <8 x i32> addrspace(1)* %q, align 32
  ret void
}

; mtl: store 1: element 0 is -7244334485058093056, not 4256170114340159488
; rows: 1
; result: 512 i64 store 0
; result: 512 i64 store 1
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %a = getelementptr i8, i8 addrspace(1)* %in, i64 118784
  %p = bitcast i8 addrspace(1)* %a to <16 x i16> addrspace(1)*
  %x = load <16 x i16>, <16 x i16> addrspace(1)* %p, align 2
  %w = bitcast <16 x i16> %x to <8 x i32>
  %r = shufflevector <16 x i16> %x, <16 x i16> undef, <16 x i32> <i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %s = shufflevector <8 x i32> %w, <8 x i32> undef, <8 x i32> <i32 7, i32 1, i32 6, i32 3, i32 5, i32 5, i32 4, i32 7>
  %t = trunc <8 x i32> %s to <8 x i16>
  %b = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %q = bitcast i8 addrspace(1)* %b to <16 x i16> addrspace(1)*
  store <16 x i16> %r, <16 x i16> addrspace(1)* %q, align 2
  %c = getelementptr i8, i8 addrspace(1)* %out, i64 4096
  %u = bitcast i8 addrspace(1)* %c to <8 x i16> addrspace(1)*
  store <8 x i16> %t, <8 x i16> addrspace(1)* %u, align 4
  ret void
}

; bmg: error: cannot build the kernel "f": only the first and the last lane of a remainder are read
; rows: 4
; result: 17 i32 r
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %a0 = mul i64 %row, 68
  %a1 = add i64 %a0, 37376
  %a2 = getelementptr i8, i8 addrspace(1)* %in, i64 %a1
  %a3 = bitcast i8 addrspace(1)* %a2 to <17 x i32> addrspace(1)*
  %a = load <17 x i32>, <17 x i32> addrspace(1)* %a3, align 4
  %b0 = mul i64 %row, 34
  %b1 = add i64 %b0, 38400
  %b2 = getelementptr i8, i8 addrspace(1)* %in, i64 %b1
  %b3 = bitcast i8 addrspace(1)* %b2 to <17 x i16> addrspace(1)*
  %b = load <17 x i16>, <17 x i16> addrspace(1)* %b3, align 2
  %d0 = mul i64 %row, 68
  %d1 = add i64 %d0, 40448
  %d2 = getelementptr i8, i8 addrspace(1)* %in, i64 %d1
  %d3 = bitcast i8 addrspace(1)* %d2 to <17 x i32> addrspace(1)*
  %d = load <17 x i32>, <17 x i32> addrspace(1)* %d3, align 4
  %m = icmp slt <17 x i16> %b, <i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0>
  %s = select <17 x i1> %m, <17 x i32> %a, <17 x i32> %d
  %t = lshr <17 x i32> %s, <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %w = zext <17 x i32> %t to <17 x i64>
  %q = urem <17 x i64> %w, <i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17, i64 17>
  %n = trunc <17 x i64> %q to <17 x i32>
  %r = shufflevector <17 x i32> %n, <17 x i32> %a, <17 x i32> <i32 0, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 16>
  %o0 = mul i64 %row, 68
  %o1 = getelementptr i8, i8 addrspace(1)* %out, i64 %o0
  %o = bitcast i8 addrspace(1)* %o1 to <17 x i32> addrspace(1)*
  store <17 x i32> %r, <17 x i32> addrspace(1)* %o, align 4
  ret void
}

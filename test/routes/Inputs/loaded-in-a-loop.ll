; A vector that a loop loads in pieces of 8 and 3 is used after the loop.
; rows: 1
; result: 512 i64 r
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %base = getelementptr i8, i8 addrspace(1)* %in, i64 122880
  %b = load i8, i8 addrspace(1)* %in
  %z = zext i8 %b to i64
  %n = add i64 %z, 3
  br label %h
h:
  %i = phi i64 [0,%entry],[%j,%l]
  %wo = mul i64 7, 64
  %wp = getelementptr i8, i8 addrspace(1)* %base, i64 %wo
  %place1 = bitcast i8 addrspace(1)* %wp to <11 x i64> addrspace(1)*
  %w = load <11 x i64>, <11 x i64> addrspace(1)* %place1, align 8
  %kp = getelementptr i8, i8 addrspace(1)* %in, i64 %i
  %kb = load i8, i8 addrspace(1)* %kp
  %k = icmp eq i8 %kb, 9
  br i1 %k, label %e, label %l
l:
  %vo = mul i64 %i, 64
  %vp = getelementptr i8, i8 addrspace(1)* %base, i64 %vo
  %place2 = bitcast i8 addrspace(1)* %vp to <11 x i64> addrspace(1)*
  %v = load <11 x i64>, <11 x i64> addrspace(1)* %place2, align 8
  %offset = mul i64 %i, 8
  %q = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
  %place3 = bitcast i8 addrspace(1)* %q to i64 addrspace(1)*
  store i64 %i, i64 addrspace(1)* %place3
  %j = add i64 %i, 1
  %c = icmp ult i64 %j, %n
  br i1 %c, label %h, label %e
e:
  %m = phi <11 x i64> [%w,%h],[%v,%l]
  %e1 = extractelement <11 x i64> %m, i64 %n
  %place4 = bitcast i8 addrspace(1)* %out to i64 addrspace(1)*
  store i64 %e1, i64 addrspace(1)* %place4
  %r = getelementptr i8, i8 addrspace(1)* %out, i64 1024
  %place5 = bitcast i8 addrspace(1)* %r to <11 x i64> addrspace(1)*
  store <11 x i64> %m, <11 x i64> addrspace(1)* %place5, align 8
  ret void
}

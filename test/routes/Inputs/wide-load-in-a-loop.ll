; A vector that a loop loads in pieces of several registers is used after the loop.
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
  %place1 = bitcast i8 addrspace(1)* %wp to <96 x i32> addrspace(1)*
  %w = load <96 x i32>, <96 x i32> addrspace(1)* %place1, align 4
  %kp = getelementptr i8, i8 addrspace(1)* %in, i64 %i
  %kb = load i8, i8 addrspace(1)* %kp
  %k = icmp eq i8 %kb, 9
  br i1 %k, label %e, label %l
l:
  %vo = mul i64 %i, 64
  %vp = getelementptr i8, i8 addrspace(1)* %base, i64 %vo
  %place2 = bitcast i8 addrspace(1)* %vp to <96 x i32> addrspace(1)*
  %v = load <96 x i32>, <96 x i32> addrspace(1)* %place2, align 4
  %offset = mul i64 %i, 8
  %q = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
  %place3 = bitcast i8 addrspace(1)* %q to i64 addrspace(1)*
  store i64 %i, i64 addrspace(1)* %place3
  %j = add i64 %i, 1
  %c = icmp ult i64 %j, %n
  br i1 %c, label %h, label %e
e:
  %m = phi <96 x i32> [%w,%h],[%v,%l]
  %e1 = extractelement <96 x i32> %m, i64 %n
  %place4 = bitcast i8 addrspace(1)* %out to i32 addrspace(1)*
  store i32 %e1, i32 addrspace(1)* %place4
  %r = getelementptr i8, i8 addrspace(1)* %out, i64 1024
  %place5 = bitcast i8 addrspace(1)* %r to <96 x i32> addrspace(1)*
  store <96 x i32> %m, <96 x i32> addrspace(1)* %place5, align 4
  ret void
}

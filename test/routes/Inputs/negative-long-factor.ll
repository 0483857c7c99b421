; icllp: r: element 0 is 21475819514, not 983034
; rows: 4
; result: 16 i64 r
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %a0 = mul i64 %row, 64
  %a1 = add i64 %a0, 37376
  %a2 = getelementptr i8, i8 addrspace(1)* %in, i64 %a1
  %a3 = bitcast i8 addrspace(1)* %a2 to <16 x i32> addrspace(1)*
  %a = load <16 x i32>, <16 x i32> addrspace(1)* %a3, align 4
  %x = sext <16 x i32> %a to <16 x i64>
  %r = mul <16 x i64> %x, <i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3, i64 -3>
  %o0 = mul i64 %row, 128
  %o1 = getelementptr i8, i8 addrspace(1)* %out, i64 %o0
  %o = bitcast i8 addrspace(1)* %o1 to <16 x i64> addrspace(1)*
  store <16 x i64> %r, <16 x i64> addrspace(1)* %o, align 8
  ret void
}

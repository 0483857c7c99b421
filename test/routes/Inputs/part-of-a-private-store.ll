; tgl: fault: a misaligned address: 0x700000000002 is no multiple of 4
; rows: 1
; result: 4 i16 the words
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %array = alloca [8 x i16], align 8
  %words = bitcast [8 x i16]* %array to i16*
  %source = bitcast i8 addrspace(1)* %in to <4 x i16> addrspace(1)*
  %x = load <4 x i16>, <4 x i16> addrspace(1)* %source, align 8
  %start = bitcast i16* %words to <4 x i16>*
  store <4 x i16> %x, <4 x i16>* %start, align 2
  %number = bitcast i8 addrspace(1)* %in to i32 addrspace(1)*
  %second = getelementptr i32, i32 addrspace(1)* %number, i64 1
  %any = load i32, i32 addrspace(1)* %second, align 4
  %one = and i32 %any, 1
  %two = shl i32 %one, 1
  %near = getelementptr i16, i16* %words, i32 %one
  %far = getelementptr i16, i16* %words, i32 %two
  %far.four = bitcast i16* %far to <4 x i16>*
  %y = xor <4 x i16> %x, <i16 3, i16 3, i16 3, i16 3>
  store <4 x i16> %y, <4 x i16>* %far.four, align 2
  %far.two = bitcast i16* %far to <2 x i16>*
  %part = load <2 x i16>, <2 x i16>* %far.two, align 2
  %near.two = bitcast i16* %near to <2 x i16>*
  store <2 x i16> %part, <2 x i16>* %near.two, align 2
  %near.four = bitcast i16* %near to <4 x i16>*
  %result = load <4 x i16>, <4 x i16>* %near.four, align 2
  %target = bitcast i8 addrspace(1)* %out to <4 x i16> addrspace(1)*
  store <4 x i16> %result, <4 x i16> addrspace(1)* %target, align 8
  ret void
}

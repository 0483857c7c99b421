; skl: atomics and a flag in local memory, which the compiler for Gen9 takes only as plain whole numbers.
; rows: 16
; result: 1 i32 %r
; result: 1 i32 %before.sub
; result: 1 i32 %before.and
; result: 1 i32 %before.or
; result: 1 i32 %before.xor
; result: 1 i32 %before.max
; result: 1 i32 %before.min
; result: 1 i32 %before.umax
; result: 1 i32 %before.umin
; result: 1 i32 %before.xchg
declare i64 @_Z13get_global_idj(i32)
@words = internal addrspace(3) global [16 x i32] undef
@flags = internal addrspace(3) global [16 x i1] undef
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %x.row = mul i64 %row, 4
  %x.offset = add i64 %x.row, 86016
  %x.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %x.offset
  %x.place = bitcast i8 addrspace(1)* %x.byte to i32 addrspace(1)*
  %x = load i32, i32 addrspace(1)* %x.place, align 4
  %y.row = mul i64 %row, 4
  %y.offset = add i64 %y.row, 90112
  %y.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %y.offset
  %y.place = bitcast i8 addrspace(1)* %y.byte to i32 addrspace(1)*
  %y = load i32, i32 addrspace(1)* %y.place, align 4
  %z.row = mul i64 %row, 4
  %z.offset = add i64 %z.row, 94208
  %z.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %z.offset
  %z.place = bitcast i8 addrspace(1)* %z.byte to i32 addrspace(1)*
  %z = load i32, i32 addrspace(1)* %z.place, align 4
  %word = getelementptr [16 x i32], [16 x i32] addrspace(3)* @words, i64 0, i64 %row
  %flag = getelementptr [16 x i1], [16 x i1] addrspace(3)* @flags, i64 0, i64 %row
  store atomic i32 %x, i32 addrspace(3)* %word monotonic, align 4
  %old = atomicrmw add i32 addrspace(3)* %word, i32 %y monotonic
  %before.sub = atomicrmw sub i32 addrspace(3)* %word, i32 %x monotonic
  %before.and = atomicrmw and i32 addrspace(3)* %word, i32 %y monotonic
  %before.or = atomicrmw or i32 addrspace(3)* %word, i32 %z monotonic
  %before.xor = atomicrmw xor i32 addrspace(3)* %word, i32 %x monotonic
  %before.max = atomicrmw max i32 addrspace(3)* %word, i32 %y monotonic
  %before.min = atomicrmw min i32 addrspace(3)* %word, i32 %z monotonic
  %before.umax = atomicrmw umax i32 addrspace(3)* %word, i32 %x monotonic
  %before.umin = atomicrmw umin i32 addrspace(3)* %word, i32 %y monotonic
  %before.xchg = atomicrmw xchg i32 addrspace(3)* %word, i32 %z monotonic
  %new = load atomic i32, i32 addrspace(3)* %word monotonic, align 4
  %negative = icmp slt i32 %x, 0
  store volatile i1 %negative, i1 addrspace(3)* %flag
  %kept = load volatile i1, i1 addrspace(3)* %flag
  %r = select i1 %kept, i32 %old, i32 %new
  %r.row = mul i64 %row, 4
  %r.offset = add i64 %r.row, 0
  %r.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %r.offset
  %r.place = bitcast i8 addrspace(1)* %r.byte to i32 addrspace(1)*
  store i32 %r, i32 addrspace(1)* %r.place, align 4
  %before.sub.row = mul i64 %row, 4
  %before.sub.offset = add i64 %before.sub.row, 4096
  %before.sub.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %before.sub.offset
  %before.sub.place = bitcast i8 addrspace(1)* %before.sub.byte to i32 addrspace(1)*
  store i32 %before.sub, i32 addrspace(1)* %before.sub.place, align 4
  %before.and.row = mul i64 %row, 4
  %before.and.offset = add i64 %before.and.row, 8192
  %before.and.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %before.and.offset
  %before.and.place = bitcast i8 addrspace(1)* %before.and.byte to i32 addrspace(1)*
  store i32 %before.and, i32 addrspace(1)* %before.and.place, align 4
  %before.or.row = mul i64 %row, 4
  %before.or.offset = add i64 %before.or.row, 12288
  %before.or.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %before.or.offset
  %before.or.place = bitcast i8 addrspace(1)* %before.or.byte to i32 addrspace(1)*
  store i32 %before.or, i32 addrspace(1)* %before.or.place, align 4
  %before.xor.row = mul i64 %row, 4
  %before.xor.offset = add i64 %before.xor.row, 16384
  %before.xor.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %before.xor.offset
  %before.xor.place = bitcast i8 addrspace(1)* %before.xor.byte to i32 addrspace(1)*
  store i32 %before.xor, i32 addrspace(1)* %before.xor.place, align 4
  %before.max.row = mul i64 %row, 4
  %before.max.offset = add i64 %before.max.row, 20480
  %before.max.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %before.max.offset
  %before.max.place = bitcast i8 addrspace(1)* %before.max.byte to i32 addrspace(1)*
  store i32 %before.max, i32 addrspace(1)* %before.max.place, align 4
  %before.min.row = mul i64 %row, 4
  %before.min.offset = add i64 %before.min.row, 24576
  %before.min.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %before.min.offset
  %before.min.place = bitcast i8 addrspace(1)* %before.min.byte to i32 addrspace(1)*
  store i32 %before.min, i32 addrspace(1)* %before.min.place, align 4
  %before.umax.row = mul i64 %row, 4
  %before.umax.offset = add i64 %before.umax.row, 28672
  %before.umax.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %before.umax.offset
  %before.umax.place = bitcast i8 addrspace(1)* %before.umax.byte to i32 addrspace(1)*
  store i32 %before.umax, i32 addrspace(1)* %before.umax.place, align 4
  %before.umin.row = mul i64 %row, 4
  %before.umin.offset = add i64 %before.umin.row, 32768
  %before.umin.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %before.umin.offset
  %before.umin.place = bitcast i8 addrspace(1)* %before.umin.byte to i32 addrspace(1)*
  store i32 %before.umin, i32 addrspace(1)* %before.umin.place, align 4
  %before.xchg.row = mul i64 %row, 4
  %before.xchg.offset = add i64 %before.xchg.row, 36864
  %before.xchg.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %before.xchg.offset
  %before.xchg.place = bitcast i8 addrspace(1)* %before.xchg.byte to i32 addrspace(1)*
  store i32 %before.xchg, i32 addrspace(1)* %before.xchg.place, align 4
  ret void
}

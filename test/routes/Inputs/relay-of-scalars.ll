; bmg: one variable of a loop is computed from another, in the register of that other.
; rows: 16
; result: 1 i32 %r
declare i64 @_Z13get_global_idj(i32)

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
  %i.row = mul i64 %row, 4
  %i.offset = add i64 %i.row, 86016
  %i.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %i.offset
  %i.place = bitcast i8 addrspace(1)* %i.byte to i32 addrspace(1)*
  %i = load i32, i32 addrspace(1)* %i.place, align 4
  %spare = getelementptr i8, i8 addrspace(1)* %out, i64 4100
  %rounds = and i32 %i, 3
  %p = mul i32 %y, %z
  %q = mul i32 %y, %x
  %c = icmp slt i32 %i, 0
  br i1 %c, label %on, label %join
  on:
  store volatile i8 0, i8 addrspace(1)* %spare
  br label %join
  join:
  %first = phi i32 [%p, %0], [%q, %on]
  br label %loop
  loop:
  %round = phi i32 [0, %join], [%next, %loop]
  %a = phi i32 [%x, %join], [%a.next, %loop]
  %b = phi i32 [%first, %join], [%b.next, %loop]
  %sum = phi i32 [%z, %join], [%w, %loop]
  %b.next = mul i32 %b, %z
  %a.next = xor i32 %b, 77
  %t = mul i32 %a.next, %a
  %w = add i32 %sum, %t
  %next = add i32 %round, 1
  %more = icmp ult i32 %round, %rounds
  br i1 %more, label %loop, label %done
  done:
  %s = xor i32 %p, %q
  %r = add i32 %w, %s
  %r.row = mul i64 %row, 4
  %r.offset = add i64 %r.row, 0
  %r.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %r.offset
  %r.place = bitcast i8 addrspace(1)* %r.byte to i32 addrspace(1)*
  store i32 %r, i32 addrspace(1)* %r.place, align 4
  ret void
}

; A cmpxchg and an atomic of 16 bits go to the buffer that a test picks.
; in: 3 0
; out: 9 3
define void @f(ptr %in, ptr %out) {
  store i32 3, ptr %out
  %choice = load i32, ptr %in
  %is_out = icmp ne i32 %choice, 0
  %either = select i1 %is_out, ptr %out, ptr %in
  %pair = cmpxchg ptr %either, i32 3, i32 4 monotonic monotonic
  atomicrmw add ptr %either, i16 5 monotonic, align 4
  %old = extractvalue { i32, i1 } %pair, 0
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %old, ptr %second
  ret void
}

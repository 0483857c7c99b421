; Eight work-items update neighbouring bytes and halves of words.
; work-items: 8
; in: 0
; out: 1516395122 1650069850
define void @f(ptr %in, ptr %out) {
  atomicrmw add ptr %out, i16 3 monotonic
  %high = getelementptr i16, ptr %out, i32 1
  atomicrmw sub ptr %high, i16 -1 seq_cst
  %second = getelementptr i8, ptr %out, i32 5
  cmpxchg ptr %second, i8 90, i8 17 acq_rel monotonic
  %fourth = getelementptr i8, ptr %out, i32 7
  atomicrmw add ptr %fourth, i8 1 monotonic
  ret void
}

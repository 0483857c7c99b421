; Each round reads the temporary of the round before.
; refused by: genx opencl vulkan
; in: 3
; out: 0
declare ptr @malloc(i64)

define void @f(ptr %in, ptr %out) {
entry:
  br label %round
round:
  %old = phi ptr [ %in, %entry ], [ %new, %round ]
  %new = call ptr @malloc(i64 4)
  store i32 0, ptr %new
  %x = load volatile i32, ptr %old
  store i32 %x, ptr %out
  %again = icmp ne i32 %x, 0
  br i1 %again, label %round, label %done
done:
  ret void
}

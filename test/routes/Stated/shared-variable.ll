; All work-items see what the first one stores, also through a call. Each has its own `@own`.
; refused by: vulkan
; work-items: 4
; in: 7
; out: 107 108 109 110
@flag = internal global i32 0
@own = internal thread_local global i32 100

declare i64 @_Z12get_local_idj(i32)
declare void @_Z7barrierj(i32) convergent

define internal void @raise(i32 %x) noinline {
  store i32 %x, ptr @flag
  ret void
}

define void @f(ptr %in, ptr %out) {
  %id = call i64 @_Z12get_local_idj(i32 0)
  %short = trunc i64 %id to i32
  %start = load i32, ptr @own
  %sum = add i32 %start, %short
  store i32 %sum, ptr @own
  %is_first = icmp eq i64 %id, 0
  br i1 %is_first, label %set, label %wait
set:
  %x = load i32, ptr %in
  call void @raise(i32 %x)
  br label %wait
wait:
  call void @_Z7barrierj(i32 3)
  %seen = load i32, ptr @flag
  %kept = load i32, ptr @own
  %both = add i32 %seen, %kept
  %place = getelementptr i32, ptr %out, i64 %id
  store i32 %both, ptr %place
  ret void
}

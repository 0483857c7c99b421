; Variables that are written, and that others point to: whole, with an offset, and through a function that stays a call.
; refused by: vulkan
; in: 5
; out: 2 5 77 3
@numbers = internal global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@second = internal global ptr getelementptr (i8, ptr @numbers, i64 4)
@holder = internal global ptr @second
@slots = internal global [3 x ptr] zeroinitializer
@mixed = internal global { i1, [2 x ptr] } { i1 true, [2 x ptr] [ptr @slots, ptr getelementptr (i8, ptr @numbers, i64 8)] }
@made = internal global ptr inttoptr (i64 77 to ptr)

define internal ptr @follow() noinline {
  %place = load volatile ptr, ptr @holder
  %number = load volatile ptr, ptr %place
  store volatile ptr %number, ptr @slots
  ret ptr %number
}

define void @f(ptr %in, ptr %out) {
  %new = load i32, ptr %in
  %place = call ptr @follow()
  %old = load i32, ptr %place
  store i32 %new, ptr %place
  %written = load i32, ptr getelementptr (i8, ptr @numbers, i64 4)
  %made = load volatile i32, ptr @made
  store volatile i1 false, ptr @mixed
  %third.place = load volatile ptr, ptr getelementptr (i8, ptr @mixed, i64 16)
  %third = load i32, ptr %third.place
  %v0 = insertelement <4 x i32> poison, i32 %old, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %written, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %made, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %third, i32 3
  store <4 x i32> %v3, ptr %out, align 4
  ret void
}

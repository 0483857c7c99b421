; Neighbouring zeros in a private table, which several work-items read at once.
; work-items: 8
; in: 0
; out: 33 3 0 0 0 0 -128 99
@table = internal constant [8 x i32] [i32 33, i32 3, i32 0, i32 0, i32 0, i32 0, i32 -128, i32 99]

declare i64 @_Z13get_global_idj(i32)

define void @f(ptr %in, ptr %out) {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %zero = load i32, ptr %in
  %first = getelementptr i32, ptr @table, i32 %zero
  %entry = getelementptr i32, ptr %first, i64 %id
  %x = load i32, ptr %entry
  %place = getelementptr i32, ptr %out, i64 %id
  store i32 %x, ptr %place
  ret void
}

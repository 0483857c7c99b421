; Halide runs the rows of a parallel loop as tasks, and returns what an error function gives.
; in: 3
; out: 2 3 4
declare i32 @halide_do_par_for(ptr, ptr, i32, i32, ptr)
declare i32 @halide_error_host_is_null(ptr, ptr)

define internal i32 @row(ptr %context, i32 %number, ptr %closure) {
  %out = load ptr, ptr %closure
  %at = sub i32 %number, 2
  %place = getelementptr i32, ptr %out, i32 %at
  store i32 %number, ptr %place
  ret i32 0
}

define i32 @f(ptr %in, ptr %out) {
  %closure = alloca ptr
  store ptr %out, ptr %closure
  %n = load i32, ptr %in
  %status = call i32 @halide_do_par_for(ptr null, ptr @row, i32 2, i32 %n, ptr %closure)
  %error = call i32 @halide_error_host_is_null(ptr null, ptr null)
  ret i32 %error
}

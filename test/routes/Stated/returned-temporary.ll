; The host could not read this result.
; refused by: genx opencl vulkan
; in: 1
; out: 0
declare ptr @malloc(i64)

define { ptr, i64 } @f(ptr %in, ptr %out) {
  %block = call ptr @malloc(i64 4)
  store i32 1, ptr %block
  %view = insertvalue { ptr, i64 } zeroinitializer, ptr %block, 0
  ret { ptr, i64 } %view
}

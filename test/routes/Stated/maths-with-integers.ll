; C's functions that give an integer, or a second result through a pointer.
; in: -13
; out: -420 907 -812 4 -50 -6 -1000 -3 3 -7 -6 -1
declare void @sincosf(float, ptr, ptr)
declare float @frexpf(float, ptr)
declare float @modff(float, ptr)
declare float @remquof(float, float, ptr)
declare float @lgammaf_r(float, ptr)
declare i32 @ilogbf(float)
declare i64 @lroundf(float)
declare i64 @lrintf(float)

define internal void @put(ptr %out, i32 %at, i32 %value) {
  %place = getelementptr i32, ptr %out, i32 %at
  store i32 %value, ptr %place
  ret void
}

define internal void @put.scaled(ptr %out, i32 %at, float %value, float %by) {
  %scaled = fmul float %value, %by
  %whole = fptosi float %scaled to i32
  call void @put(ptr %out, i32 %at, i32 %whole)
  ret void
}

define void @f(ptr %in, ptr %out) {
  %first = alloca float
  %second = alloca float
  %n = load i32, ptr %in
  %x = sitofp i32 %n to float
  %half = fmul float %x, 0.5
  call void @sincosf(float %x, ptr %first, ptr %second)
  %sine = load float, ptr %first
  call void @put.scaled(ptr %out, i32 0, float %sine, float 1000.5)
  %cosine = load float, ptr %second
  call void @put.scaled(ptr %out, i32 1, float %cosine, float 1000.0)
  %out.3 = getelementptr i32, ptr %out, i32 3
  %fraction = call float @frexpf(float %x, ptr %out.3)
  call void @put.scaled(ptr %out, i32 2, float %fraction, float 1000.0)
  %part = call float @modff(float %half, ptr %first)
  call void @put.scaled(ptr %out, i32 4, float %part, float 100.0)
  %whole = load float, ptr %first
  call void @put.scaled(ptr %out, i32 5, float %whole, float 1.0)
  %out.7 = getelementptr i32, ptr %out, i32 7
  %rest = call float @remquof(float %x, float 4.0, ptr %out.7)
  call void @put.scaled(ptr %out, i32 6, float %rest, float 1000.0)
  %exponent = call i32 @ilogbf(float %x)
  call void @put(ptr %out, i32 8, i32 %exponent)
  %away = call i64 @lroundf(float %half)
  %away.low = trunc i64 %away to i32
  call void @put(ptr %out, i32 9, i32 %away.low)
  %even = call i64 @lrintf(float %half)
  %even.low = trunc i64 %even to i32
  call void @put(ptr %out, i32 10, i32 %even.low)
  %out.11 = getelementptr i32, ptr %out, i32 11
  call float @lgammaf_r(float %half, ptr %out.11)
  ret void
}

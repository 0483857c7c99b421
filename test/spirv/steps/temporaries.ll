; Each cause for which a temporary cannot become a variable has its own cure.
; RUN: not %opt -passes='spirv-lower<kernel=f;kernel=stored;stop-after=temporaries>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: "f": malloc: a device has no heap, so the size of a temporary needs a bound
; CHECK: "stored": malloc: a device has no heap, so this memory must not be returned, or its address stored

target triple = "spirv64-unknown-unknown"

declare ptr @malloc(i64)

define void @f(i64 %n) {
  %block = call ptr @malloc(i64 %n)
  store volatile i8 1, ptr %block
  ret void
}

define void @stored(ptr %out) {
  %block = call ptr @malloc(i64 4)
  store ptr %block, ptr %out
  ret void
}

; A shader must not write where it reads a pointer.
; RUN: not %opt -passes='spirv-lower<kernel=f;stop-after=held-pointers>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: "f": store: this may change a pointer that the shader reads from the same buffer
; CHECK-NOT: error

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @f(ptr %descriptor, i32 %i) {
  %place = getelementptr i32, ptr %descriptor, i32 %i
  store i32 0, ptr %place
  %data = load ptr, ptr %descriptor
  store i32 1, ptr %data
  ret void
}

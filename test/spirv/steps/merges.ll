; Two selections that end in one block get a merge block each.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=merges>' -S %s 2>&1 | FileCheck %s

; CHECK: br i1 %{{.*}}, label %inner{{.*}}, label %[[DONE:.*]]
; CHECK: br i1 %{{.*}}, label %both{{.*}}, label %[[OWN:.*]]
; CHECK: {{^}}[[OWN]]:
; CHECK-NEXT: br label %[[DONE]]

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @f(ptr %out, i1 %first, i1 %second) {
  br i1 %first, label %inner, label %done
inner:
  br i1 %second, label %both, label %done
both:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

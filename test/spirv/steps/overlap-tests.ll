; The test goes, and with it the loop of vectors.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=overlap-tests>' -pass-remarks-missed=. -S %s 2>&1 | FileCheck %s

; CHECK: remark: {{.*}}declare the pointers `restrict`
; CHECK-NOT: x i32>
; CHECK: store i32

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @f(ptr %to, ptr %from, i64 %n) {
entry:
  %end = ptrtoint ptr %to to i64
  %start = ptrtoint ptr %from to i64
  %distance = sub i64 %end, %start
  %overlaps = icmp ult i64 %distance, 16
  br i1 %overlaps, label %scalar, label %vector
vector:
  %four = load <4 x i32>, ptr %from, align 4
  store <4 x i32> %four, ptr %to, align 4
  br label %scalar
scalar:
  %i = phi i64 [ 0, %entry ], [ 4, %vector ], [ %next, %scalar ]
  %source = getelementptr i32, ptr %from, i64 %i
  %x = load i32, ptr %source
  %target = getelementptr i32, ptr %to, i64 %i
  store i32 %x, ptr %target
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %scalar, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.isvectorized", i32 1}

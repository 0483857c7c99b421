; Nothing unwinds on a device.
; RUN: %opt -passes='spirv-lower<stop-after=invokes>' -S %s | FileCheck %s

; CHECK: define void @f() {
; CHECK-NEXT: call void @g()
; CHECK-NOT: landingpad

target triple = "spirv64-unknown-unknown"

declare void @g()

define void @f() personality ptr @g {
  invoke void @g() to label %done unwind label %failed
failed:
  %pad = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %pad
done:
  ret void
}

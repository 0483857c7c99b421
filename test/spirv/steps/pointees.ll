; The type of `byval` is flattened at the function and at its calls.
; RUN: %opt -passes='spirv-lower<stop-after=pointees>' -S %s | FileCheck %s

; CHECK: declare void @take(ptr byval([8 x i32]) align 32)
; CHECK: call void @take(ptr byval([8 x i32]) align 32 %p)

target triple = "spirv64-unknown-unknown"

declare void @take(ptr byval(<5 x i32>))

define spir_kernel void @run(ptr %p) {
  call void @take(ptr byval(<5 x i32>) %p)
  ret void
}

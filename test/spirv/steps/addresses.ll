; A step over a type that SPIR-V lacks is one over bytes.
; RUN: %opt -passes='spirv-lower<stop-after=addresses>' -S %s | FileCheck %s

; CHECK: [[OFFSET:%[0-9]+]] = mul i64 %i, 32
; CHECK-NEXT: %row = getelementptr i8, ptr addrspace(1) %p, i64 [[OFFSET]]

target triple = "spirv64-unknown-unknown"

define ptr addrspace(1) @row(ptr addrspace(1) %p, i64 %i) {
  %row = getelementptr <5 x float>, ptr addrspace(1) %p, i64 %i
  ret ptr addrspace(1) %row
}

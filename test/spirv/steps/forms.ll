; The difference that MLIR writes as a sum becomes one.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=forms>' -S %s | FileCheck %s

; CHECK: %left = sub i64 %n, %i

target triple = "spirv64"

define void @f(ptr addrspace(1) %to, i64 %n, i64 %i) {
  %negated = mul nsw i64 %i, -1
  %left = add i64 %negated, %n
  store i64 %left, ptr addrspace(1) %to
  ret void
}

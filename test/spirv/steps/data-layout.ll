; A module that states no layout gets llc's.
; RUN: %opt -passes='spirv-lower<stop-after=data-layout>' -S %s | FileCheck %s

; CHECK: target datalayout = "e-i64:64-v16:16-{{.*}}-G1"

target triple = "spirv64-unknown-unknown"

define void @f() {
  ret void
}

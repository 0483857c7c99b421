; The result of a cmpxchg that goes to one of two buffers is no phi of a struct, which llc aborts on.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=exchanged-pairs>' -S %s | FileCheck %s --implicit-check-not='phi {'

; CHECK-COUNT-2: cmpxchg
; CHECK: phi i32

target triple = "spirv64-unknown-unknown"

define void @f(ptr %one, ptr %other, i1 %is_first) {
  %either = select i1 %is_first, ptr %one, ptr %other
  %pair = cmpxchg ptr %either, i32 3, i32 4 monotonic monotonic
  %old = extractvalue { i32, i1 } %pair, 0
  store i32 %old, ptr %one
  ret void
}

; A switch on 24 bits becomes a comparison.
; RUN: %opt -passes='spirv-lower<stop-after=switches>' -S %s | FileCheck %s

; CHECK-NOT: switch i24
; CHECK: icmp eq i24 {{%.*}}, 5

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %p) {
  %x = load i24, ptr addrspace(1) %p
  switch i24 %x, label %end [ i24 5, label %five ]
five:
  store i8 0, ptr addrspace(1) %p
  br label %end
end:
  ret void
}

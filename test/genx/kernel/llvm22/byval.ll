; An entry point is made anew for a pointer in address space 0, and its struct stays a value.
; RUN: %opt -passes='genx-kernel<cpu=bmg;kernel=f>' -S %s | FileCheck %s

; CHECK: spir_kernel void @f(ptr byval(%Four) align 4 {{.*}}, ptr addrspace(1)

%Four = type { i32, i32, i32, i32 }

define void @f(ptr byval(%Four) align 4 %four, ptr %out) {
  %third = getelementptr %Four, ptr %four, i32 0, i32 2
  %x = load i32, ptr %third
  store i32 %x, ptr %out
  ret void
}

; RUN: not %opt -passes='genx-verify<cpu=XeHPG>' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error
; RUN: %opt -passes='genx-verify<cpu=XeHPC>' -disable-output %s

; CHECK: error: {{.*}}"count": atomicrmw: XeHPG has no 64-bit atomics on local memory
define void @count(i64 addrspace(3)* %long, i32 addrspace(3)* %short) {
  %a = atomicrmw add i64 addrspace(3)* %long, i64 1 monotonic
  %b = atomicrmw add i32 addrspace(3)* %short, i32 1 monotonic
  ret void
}

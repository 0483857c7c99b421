; The compiler for Gen9 takes a generic pointer for a global one, unless it can tell that it is local.

; RUN: not %opt -passes='genx-verify<cpu=Gen9>' -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error
; RUN: %opt -passes='genx-verify<cpu=Xe2>' -disable-output %s

define i32 @always(i32 addrspace(3)* %one, i32 addrspace(3)* %other, i1 %which) {
  %first = addrspacecast i32 addrspace(3)* %one to i32 addrspace(4)*
  %second = addrspacecast i32 addrspace(3)* %other to i32 addrspace(4)*
  %place = select i1 %which, i32 addrspace(4)* %first, i32 addrspace(4)* %second
  %x = load i32, i32 addrspace(4)* %place
  ret i32 %x
}

; CHECK: error: {{.*}}"sometimes"{{.*}}must lead to local memory always or never
define i32 @sometimes(i32 addrspace(3)* %one, i32 addrspace(1)* %other, i1 %which) {
  %first = addrspacecast i32 addrspace(3)* %one to i32 addrspace(4)*
  %second = addrspacecast i32 addrspace(1)* %other to i32 addrspace(4)*
  %place = select i1 %which, i32 addrspace(4)* %first, i32 addrspace(4)* %second
  %x = load i32, i32 addrspace(4)* %place
  ret i32 %x
}

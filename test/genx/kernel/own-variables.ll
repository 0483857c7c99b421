; Each work-item has its own copy of a "VCGlobalVariable", which starts with the initial contents.
; RUN: %opt -passes=genx-kernel,genx-emulate %s | %with-host %root/test/emulate/Inputs/launch.c %t
; RUN: %t k 2 2 16 | FileCheck %s --match-full-lines
; CHECK: 17 17 17 17 0 0 0 0 0 0 0 0 0 0 0 0

; RUN: sed 's/^;HELD//' %s | not %opt -passes=genx-kernel -disable-output 2>&1 | FileCheck %s --check-prefix=REFUSED
; REFUSED: in function "add": load: no constant can hold the address of a variable of which each work-item has its own
;HELD @holder = global [2 x i32]* @own
;HELD define spir_kernel void @holds() { store volatile [2 x i32]* null, [2 x i32]** @holder ret void }

@own = global [2 x i32] [i32 5, i32 7] "VCGlobalVariable"

define i32 @add(i32 %number) {
  %old = load i32, i32* getelementptr ([2 x i32], [2 x i32]* @own, i32 0, i32 1)
  %new = add i32 %old, %number
  store i32 %new, i32 addrspace(4)* addrspacecast (i32* getelementptr ([2 x i32], [2 x i32]* @own, i32 0, i32 1) to i32 addrspace(4)*)
  ret i32 %old
}

define spir_kernel void @k(i32 addrspace(1)* %out, i32 %number) {
  call i32 @add(i32 %number)
  call void @_Z7barrierj(i32 1)
  %sum = call i32 @add(i32 0)
  %id = call i64 @_Z13get_global_idj(i32 0)
  %to = getelementptr i32, i32 addrspace(1)* %out, i64 %id
  store i32 %sum, i32 addrspace(1)* %to
  ret void
}

declare void @_Z7barrierj(i32)
declare i64 @_Z13get_global_idj(i32)

; The work-items of a group meet at barriers, and share local memory that no other group has seen.
; RUN: %opt -passes=genx-emulate %s | %with-host %S/Inputs/launch.c %t

@slots = addrspace(3) global [4 x i32] undef

define i32 @item() {
  %ids = call <3 x i32> @llvm.genx.local.id.v3i32()
  %id = extractelement <3 x i32> %ids, i32 0
  ret i32 %id
}

; Writes a number for this work-item, in which the group's is the high digit.
define void @publish(i32 addrspace(3)* %slots) {
  %id = call i32 @item()
  %group = call i32 @llvm.genx.group.id.x()
  %high = shl i32 %group, 4
  %number = add i32 %high, %id
  %own = getelementptr i32, i32 addrspace(3)* %slots, i32 %id
  store i32 %number, i32 addrspace(3)* %own
  ret void
}

; Copies the slot of work-item 3 - id to the output.
define void @mirror(i32* %out, i32 addrspace(3)* %slots) {
  %id = call i32 @item()
  %group = call i32 @llvm.genx.group.id.x()
  %other = sub i32 3, %id
  %from = getelementptr i32, i32 addrspace(3)* %slots, i32 %other
  %number = load i32, i32 addrspace(3)* %from
  %first = shl i32 %group, 2
  %index = add i32 %first, %id
  %to = getelementptr i32, i32* %out, i32 %index
  store i32 %number, i32* %to
  ret void
}

; RUN: %t whole 2 4 4 | FileCheck %s --check-prefix=MET --match-full-lines
; MET: 3 2 1 0 13 12 11 10 0 0 0 0 0 0 0 0
; RUN: not --crash %t whole 2 4 3 2>&1 | FileCheck %s --check-prefix=MISSED
; MISSED: kernel "whole", group 0,0,0, work-item 0,0,0: llvm.genx.barrier: only 3 of 4 work-items reach the barrier, and 1 have ended
define spir_kernel void @whole(i32* %out, i32 %reaching) {
  %slots = getelementptr [4 x i32], [4 x i32] addrspace(3)* @slots, i32 0, i32 0
  call void @publish(i32 addrspace(3)* %slots)
  %id = call i32 @item()
  %reaches = icmp ult i32 %id, %reaching
  br i1 %reaches, label %meet, label %end
meet:
  call void @llvm.genx.barrier()
  call void @mirror(i32* %out, i32 addrspace(3)* %slots)
  br label %end
end:
  ret void
}

; The argument of a local pointer is its size.
; RUN: %t split 2 4 16 | FileCheck %s --check-prefix=MET --match-full-lines
; RUN: not --crash %t split 2 4 12 2>&1 | FileCheck %s --check-prefix=SHORT
; SHORT: work-item 3,0,0: store: lane 0 writes 4 bytes at offset 12 of "local memory", which has 12 bytes
define spir_kernel void @split(i32* %out, i32 addrspace(3)* %slots) {
  call void @publish(i32 addrspace(3)* %slots)
  call void @llvm.genx.sbarrier(i8 1)
  call void @llvm.genx.sbarrier(i8 0)
  call void @mirror(i32* %out, i32 addrspace(3)* %slots)
  ret void
}

; RUN: %t named 2 4 4 | FileCheck %s --check-prefix=MET --match-full-lines
; RUN: not --crash %t named 2 4 5 2>&1 | FileCheck %s --check-prefix=NEVER
; NEVER: llvm.genx.nbarrier: the barrier is never complete: 4 of 5 producers and 4 of 5 consumers have arrived, and 0 work-items have ended
define spir_kernel void @named(i32* %out, i8 %count) {
  call void @llvm.genx.slm.init(i32 16)
  call void @publish(i32 addrspace(3)* null)
  call void @llvm.genx.nbarrier(i8 1, i8 7, i8 %count)
  call void @llvm.genx.nbarrier(i8 0, i8 7, i8 0)
  call void @mirror(i32* %out, i32 addrspace(3)* null)
  ret void
}

; Work-items 2 and 3 produce, and do not wait.
; RUN: %t roles 2 4 2 | FileCheck %s --check-prefix=ROLES --match-full-lines
; ROLES: 3 2 0 0 13 12 0 0 0 0 0 0 0 0 0 0
; RUN: not --crash %t roles 2 4 1 2>&1 | FileCheck %s --check-prefix=EXCESS
; EXCESS: work-item 1,0,0: llvm.genx.nbarrier.arrive: the role or the counts do not fit this barrier, which takes 2 producers and 1 consumers
define spir_kernel void @roles(i32* %out, i8 %consumers) "VCSLMSize"="16" {
  %id = call i32 @item()
  %produces = icmp uge i32 %id, 2
  br i1 %produces, label %produce, label %consume
produce:
  call void @publish(i32 addrspace(3)* null)
  call void @llvm.genx.nbarrier.arrive(i8 1, i8 1, i8 2, i8 %consumers)
  ret void
consume:
  call void @llvm.genx.nbarrier.arrive(i8 1, i8 2, i8 2, i8 %consumers)
  call void @llvm.genx.nbarrier(i8 0, i8 1, i8 0)
  call void @mirror(i32* %out, i32 addrspace(3)* null)
  ret void
}

; RUN: not --crash %t unsignalled 1 1 0 2>&1 | FileCheck %s --check-prefix=UNSIGNALLED
; UNSIGNALLED: llvm.genx.sbarrier: it waits at a barrier that it has not signalled
define spir_kernel void @unsignalled(i32* %out, i32 %unused) {
  call void @llvm.genx.sbarrier(i8 0)
  ret void
}

; RUN: not --crash %t apart 1 4 2 2>&1 | FileCheck %s --check-prefix=APART
; RUN: %t apart 2 4 4
; APART: kernel "apart", {{.*}}: llvm.genx.barrier: work-items wait at different barriers
define spir_kernel void @apart(i32* %out, i32 %count) {
  call void @llvm.genx.barrier()
  %id = call i32 @item()
  %is_low = icmp ult i32 %id, %count
  br i1 %is_low, label %low, label %high
low:
  call void @llvm.genx.barrier()
  ret void
high:
  call void @llvm.genx.barrier()
  ret void
}

; Without a barrier, the first work-items of each group find junk, in a variable as in the rest.
; RUN: %t racing 2 4 0 | FileCheck %s --check-prefix=RACING --match-full-lines
; RUN: %t racing 2 4 1 | FileCheck %s --check-prefix=RACING --match-full-lines
; RACING: a5a5a5a5 a5a5a5a5 1 0 a5a5a5a5 a5a5a5a5 11 10 0 0 0 0 0 0 0 0
define spir_kernel void @racing(i32* %out, i32 %which) "VCSLMSize"="16" {
  %variable = getelementptr [4 x i32], [4 x i32] addrspace(3)* @slots, i32 0, i32 0
  %is_variable = icmp eq i32 %which, 0
  %slots = select i1 %is_variable, i32 addrspace(3)* %variable, i32 addrspace(3)* null
  call void @publish(i32 addrspace(3)* %slots)
  call void @mirror(i32* %out, i32 addrspace(3)* %slots)
  ret void
}

; RUN: not --crash %t absent%%s 1 1 0 2>&1 | FileCheck %s --check-prefix=ABSENT
; ABSENT: the module has no kernel "absent%s"
; RUN: not --crash %t whole 1 0 0 2>&1 | FileCheck %s --check-prefix=EMPTY
; EMPTY: kernel "whole": a group has 1 to 1024 work-items, not 0
; RUN: not --crash %t lone 1 1 0 2>&1 | FileCheck %s --check-prefix=COUNT
; COUNT: kernel "lone" takes 1 arguments
define spir_kernel void @lone(i32* %out) {
  ret void
}

declare <3 x i32> @llvm.genx.local.id.v3i32()
declare i32 @llvm.genx.group.id.x()
declare void @llvm.genx.barrier()
declare void @llvm.genx.sbarrier(i8)
declare void @llvm.genx.nbarrier(i8, i8, i8)
declare void @llvm.genx.nbarrier.arrive(i8, i8, i8, i8)
declare void @llvm.genx.slm.init(i32)

; Only `emit` can write a placeholder for an exit, so llc alone gets the branches.
; RUN: (echo 'define void @f(i32 %%n) { br label %%b1'; \
; RUN:  seq 40 | awk '{ print "b" $1 ": %%c" $1 " = icmp eq i32 %%n, " $1 " br i1 %%c" $1 ", label %%end, label %%b" $1 + 1 }'; \
; RUN:  echo 'b41: fence acquire br label %%end end: ret void }') > %t.ll
; RUN: %opt -mtriple=spirv-unknown-vulkan-compute -passes='spirv-lower<kernel=f;stop-after=early-exits>' -S %t.ll | FileCheck %s

; CHECK-COUNT-40: br i1

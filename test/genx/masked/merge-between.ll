; A merge passes only what is known to be harmless, and the checker agrees with each that is made.
; RUN: %opt -passes='genx-masked<cpu=Gen9;optimize;validate;distinct-addresses>' -S %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=warning

; Other threads see even `noalias` memory behind a barrier.
; CHECK-LABEL: @barrier(
; CHECK-COUNT-2: @llvm.genx.svm.scatter.v4
define void @barrier([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %px, i32 4, <4 x i1> %m)
  call void @llvm.genx.barrier()
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %py, i32 4, <4 x i1> %m)
  ret void
}

; CHECK-LABEL: @fence_declared_inert(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @fence_declared_inert([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void @llvm.genx.fence(i8 1)
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; CHECK-LABEL: @barrier_with_a_value(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @barrier_with_a_value([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %r = call i32 @work_group_barrier_count()
  store i32 %r, i32* %b
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; CHECK-LABEL: @convergent_call(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @convergent_call([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %r = call i32 @vote()
  store i32 %r, i32* %b
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; CHECK-LABEL: @unused_call(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @unused_call([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %r = call i32 @pure()
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; CHECK-LABEL: @pure_call(
; CHECK: @llvm.genx.svm.gather4.scaled
define void @pure_call([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %r = call i32 @pure()
  store i32 %r, i32* %b
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; CHECK-LABEL: @fence(
; CHECK-COUNT-2: @llvm.genx.svm.scatter.v4
define void @fence([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %px, i32 4, <4 x i1> %m)
  fence release
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %py, i32 4, <4 x i1> %m)
  ret void
}

; CHECK-LABEL: @atomic(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @atomic([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %r = atomicrmw add i32* %b, i32 1 monotonic
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; CHECK-LABEL: @volatile(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @volatile([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %r = load volatile i32, i32* %b
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; LLVM's alias analysis does not see these arguments as pointers.
; CHECK-LABEL: @pointers_in_a_vector(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @pointers_in_a_vector([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void @update(<4 x i32*> %py)
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; A message writes, even if it is declared not to.
; CHECK-LABEL: @pointer_as_an_integer(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @pointer_as_an_integer([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %p = ptrtoint [2 x i32]* %a to i64
  call void @llvm.genx.svm.block.st.i64.v4i32(i64 %p, <4 x i32> %i)
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; A message only reads, even if it is declared without attributes.
; CHECK-LABEL: @message_that_reads(
; CHECK: @llvm.genx.svm.gather4.scaled
define void @message_that_reads([2 x i32]* noalias %a, <4 x i32> %i, <4 x i1> %m, i32* %b) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %r = call <4 x i32> @llvm.genx.svm.block.ld.v4i32.i64(i64 0)
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; CHECK-LABEL: @pointer_out_of_a_vector(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @pointer_out_of_a_vector(<4 x i32> %i, <4 x i1> %m, i32* %b) {
  %a = alloca [2 x i32], i32 8
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %p = extractelement <4 x i32*> %py, i32 0
  store i32 0, i32* %p
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; CHECK-LABEL: @pointer_through_an_aggregate(
; CHECK-COUNT-2: @llvm.genx.svm.gather.v4
define void @pointer_through_an_aggregate(<4 x i32> %i, <4 x i1> %m, i32* %b) {
  %a = alloca [2 x i32], i32 8
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %s = insertvalue {<4 x i32*>} undef, <4 x i32*> %py, 0
  store {<4 x i32*>} %s, {<4 x i32*>}* @slot
  %p = load i32*, i32** bitcast ({<4 x i32*>}* @slot to i32**)
  store i32 0, i32* %p
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

; Each merge passes the other.
; CHECK-LABEL: @copy(
; CHECK: @llvm.genx.svm.gather4.scaled
; CHECK: @llvm.genx.svm.scatter4.scaled
define void @copy([2 x i32]* noalias %to, [2 x i32]* %a, <4 x i32> %i, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %qx = getelementptr [2 x i32], [2 x i32]* %to, <4 x i32> %i, i32 0
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %qx, i32 4, <4 x i1> %m)
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %qy = getelementptr [2 x i32], [2 x i32]* %to, <4 x i32> %i, i32 1
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %qy, i32 4, <4 x i1> %m)
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret void
}

@slot = global {<4 x i32*>} zeroinitializer

declare void @llvm.genx.barrier() convergent nounwind willreturn
declare void @llvm.genx.fence(i8) #0
declare i32 @work_group_barrier_count() #0
declare i32 @vote() convergent #0
declare i32 @pure() #0
declare void @update(<4 x i32*>) argmemonly nounwind willreturn
declare void @llvm.genx.svm.block.st.i64.v4i32(i64, <4 x i32>) #0
declare <4 x i32> @llvm.genx.svm.block.ld.v4i32.i64(i64)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*>, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32>, <4 x i32*>, i32, <4 x i1>)

attributes #0 = { readnone nounwind willreturn }

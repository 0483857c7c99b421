; Neighbouring fields become one message, and a near miss says why it did not.
; RUN: %opt -passes='genx-masked<cpu=Gen9;optimize;distinct-addresses>' -S %s | FileCheck %s --check-prefixes=CHECK,LEGACY
; RUN: %opt -passes='genx-masked<cpu=XeHPC;optimize;distinct-addresses>' -S %s | FileCheck %s --check-prefixes=CHECK,LSC
; RUN: %opt -passes='genx-lower<cpu=XeHPC;optimize>' -pass-remarks=genx -pass-remarks-missed=genx -disable-output %s 2>&1 | FileCheck %s --check-prefix=REMARK
; RUN: %opt -passes='genx-masked<cpu=Gen9>' -S %s | not grep 4.scaled

; CHECK-LABEL: @any_subset_in_any_order(
; LEGACY: call <12 x i32> @llvm.genx.svm.gather4.scaled.{{.*}}(<4 x i1> %m, i32 13,
; LSC: call <12 x i32> @llvm.genx.lsc.load.quad.stateless.{{.*}}, i8 1, i8 13,
; CHECK-DAG: %x = call {{.*}}rdregioni{{.*}}, i16 0,
; CHECK-DAG: %z = call {{.*}}rdregioni{{.*}}, i16 16,
; CHECK-DAG: %w = call {{.*}}rdregioni{{.*}}, i16 32,
; REMARK: "any_subset_in_any_order": {{.*}}: merged 3 accesses
define void @any_subset_in_any_order([4 x i32]* %a, <4 x i32> %i, <4 x i1> %m) {
  %pz = getelementptr [4 x i32], [4 x i32]* %a, <4 x i32> %i, i32 2
  %z = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %pz, i32 4, <4 x i1> %m, <4 x i32> undef)
  %pw = getelementptr [4 x i32], [4 x i32]* %a, <4 x i32> %i, i32 3
  %w = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %pw, i32 4, <4 x i1> %m, <4 x i32> undef)
  %px = getelementptr [4 x i32], [4 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %z, <4 x i32> %w)
  ret void
}

; CHECK-LABEL: @shift_and_or(
; LEGACY: @llvm.genx.svm.gather4.scaled.{{.*}}(<4 x i1> %m, i32 3,
; LSC: call <8 x i32> @llvm.genx.lsc.load.stateless
define void @shift_and_or(i32* %a, <4 x i32> %i, <4 x i1> %m) {
  %even = shl <4 x i32> %i, <i32 1, i32 1, i32 1, i32 1>
  %odd = or <4 x i32> %even, <i32 1, i32 1, i32 1, i32 1>
  %px = getelementptr i32, i32* %a, <4 x i32> %even
  %py = getelementptr i32, i32* %a, <4 x i32> %odd
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; Without nsw, the two indices need not be neighbours once they are extended.
; CHECK-LABEL: @index_may_wrap(
; LEGACY-COUNT-2: @llvm.genx.svm.gather.v4i32
define void @index_may_wrap(i32* %a, <4 x i32> %i, <4 x i1> %m) {
  %next = add <4 x i32> %i, <i32 1, i32 1, i32 1, i32 1>
  %px = getelementptr i32, i32* %a, <4 x i32> %i
  %py = getelementptr i32, i32* %a, <4 x i32> %next
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; CHECK-LABEL: @late_pass_through(
; LEGACY: @llvm.genx.svm.gather4.scaled
; CHECK: %twice = add
; CHECK-NEXT: %y = select <4 x i1> %m, <4 x i32> {{%[0-9]+}}, <4 x i32> %twice
define void @late_pass_through([2 x i32]* %a, <4 x i32> %i, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %twice = add <4 x i32> %x, %x
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> %twice)
  call void (...) @use(<4 x i32> %y)
  ret void
}

; CHECK-LABEL: @bytes_of_a_dword(
; LEGACY: @llvm.genx.svm.gather.v4i32.
; LSC: @llvm.genx.lsc.load.stateless.{{.*}}, i8 3, i8 1, i8 1,
; CHECK-NOT: {{svm|lsc}}
define void @bytes_of_a_dword([4 x i8]* %a, <4 x i32> %i, <4 x i1> %m) {
  %pr = getelementptr [4 x i8], [4 x i8]* %a, <4 x i32> %i, i32 0
  %r8 = call <4 x i8> @llvm.masked.gather.v4i8.v4p0i8(<4 x i8*> %pr, i32 4, <4 x i1> %m, <4 x i8> undef)
  %pg = getelementptr [4 x i8], [4 x i8]* %a, <4 x i32> %i, i32 1
  %g8 = call <4 x i8> @llvm.masked.gather.v4i8.v4p0i8(<4 x i8*> %pg, i32 1, <4 x i1> %m, <4 x i8> undef)
  %pb = getelementptr [4 x i8], [4 x i8]* %a, <4 x i32> %i, i32 2
  %b8 = call <4 x i8> @llvm.masked.gather.v4i8.v4p0i8(<4 x i8*> %pb, i32 1, <4 x i1> %m, <4 x i8> undef)
  %pa = getelementptr [4 x i8], [4 x i8]* %a, <4 x i32> %i, i32 3
  %a8 = call <4 x i8> @llvm.masked.gather.v4i8.v4p0i8(<4 x i8*> %pa, i32 1, <4 x i1> %m, <4 x i8> undef)
  call void (...) @use(<4 x i8> %r8, <4 x i8> %g8, <4 x i8> %b8, <4 x i8> %a8)
  ret void
}

; A store to one field cannot reach another field of any lane.
; CHECK-LABEL: @update_in_place(
; LEGACY: @llvm.genx.svm.gather4.scaled.{{.*}}(<4 x i1> %m, i32 5,
; LEGACY: @llvm.genx.svm.scatter4.scaled.{{.*}}(<4 x i1> %m, i32 5,
; LSC-COUNT-2: @llvm.genx.lsc.store.stateless
define void @update_in_place([3 x i32]* %a, <4 x i32> %i, <4 x i1> %m) {
  %px = getelementptr [3 x i32], [3 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %x2 = add <4 x i32> %x, %x
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %x2, <4 x i32*> %px, i32 4, <4 x i1> %m)
  %pz = getelementptr [3 x i32], [3 x i32]* %a, <4 x i32> %i, i32 2
  %z = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %pz, i32 4, <4 x i1> %m, <4 x i32> undef)
  %z2 = add <4 x i32> %z, %z
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %z2, <4 x i32*> %pz, i32 4, <4 x i1> %m)
  ret void
}

; CHECK-LABEL: @unrelated_stores(
; LEGACY: @llvm.genx.svm.gather4.scaled
define void @unrelated_stores([2 x i32]* noalias %a, <4 x i32> %i, i32* %b, <4 x i32 addrspace(3)*> %local, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  store i32 0, i32* %b
  call void @llvm.masked.scatter.v4i32.v4p3i32(<4 x i32> %i, <4 x i32 addrspace(3)*> %local, i32 4, <4 x i1> %m)
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; CHECK-LABEL: @scopes_apart(
; LEGACY: @llvm.genx.svm.gather4.scaled{{.*}}, !alias.scope
define void @scopes_apart([2 x i32]* %a, <4 x i32> %i, i32* %b, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef), !alias.scope !0
  store i32 0, i32* %b, !noalias !0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef), !alias.scope !0
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; CHECK-LABEL: @only_shared_metadata(
; LEGACY: @llvm.genx.svm.gather4.scaled{{.*}} undef){{$}}
define void @only_shared_metadata([2 x i32]* %a, <4 x i32> %i, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef), !alias.scope !0
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; CHECK-LABEL: @store_between(
; LEGACY-COUNT-2: @llvm.genx.svm.gather.v4i32
; REMARK: "store_between": {{.*}}: not merged with the access of a neighbouring field: an access between them may alias
define void @store_between([2 x i32]* %a, <4 x i32> %i, i32* %b, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  store i32 0, i32* %b
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; CHECK-LABEL: @scatter_between(
; LEGACY-COUNT-2: @llvm.genx.svm.gather.v4i32
; REMARK: "scatter_between": {{.*}}: not merged with the access of a neighbouring field: an access between them may alias
define void @scatter_between([2 x i32]* %a, <4 x i32> %i, <4 x i32*> %b, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %b, i32 4, <4 x i1> %m)
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; CHECK-LABEL: @call_between(
; LEGACY-COUNT-2: @llvm.genx.svm.gather.v4i32
; REMARK: "call_between": {{.*}}: not merged with the access of a neighbouring field: a call between them may not return
define void @call_between([2 x i32]* %a, <4 x i32> %i, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void @may_not_return()
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; CHECK-LABEL: @masks_differ(
; LEGACY-COUNT-2: @llvm.genx.svm.gather.v4i32
; REMARK: "masks_differ": {{.*}}: not merged with the access of a neighbouring field: the masks differ
define void @masks_differ([2 x i32]* %a, <4 x i32> %i, <4 x i1> %n, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 4, <4 x i1> %n, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; CHECK-LABEL: @misaligned(
; LEGACY-COUNT-2: @llvm.genx.svm.gather.v16i8
; REMARK: "misaligned": {{.*}}: not merged with the access of a neighbouring field: the alignment is too small
; REMARK: "misaligned": {{.*}}: slow: an alignment of 2 takes 2 messages
define void @misaligned([2 x i32]* %a, <4 x i32> %i, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %px, i32 2, <4 x i1> %m, <4 x i32> undef)
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %py, i32 2, <4 x i1> %m, <4 x i32> undef)
  call void (...) @use(<4 x i32> %x, <4 x i32> %y)
  ret void
}

; CHECK-LABEL: @load_between_stores(
; LEGACY-COUNT-2: @llvm.genx.svm.scatter.v4i1
; REMARK: "load_between_stores": {{.*}}: not merged with the access of a neighbouring field: an access between them may alias
define void @load_between_stores([2 x i32]* %a, <4 x i32> %i, <4 x i32>* %b, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 0
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %px, i32 4, <4 x i1> %m)
  %v = load <4 x i32>, <4 x i32>* %b
  %py = getelementptr [2 x i32], [2 x i32]* %a, <4 x i32> %i, i32 1
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %v, <4 x i32*> %py, i32 4, <4 x i1> %m)
  ret void
}

; a[i] and a[i + 1]: the promise holds within each scatter, and not between them.
; CHECK-LABEL: @records_overlap(
; LEGACY-COUNT-2: @llvm.genx.svm.scatter.v4i1
; REMARK: "records_overlap": {{.*}}: not merged with the access of a neighbouring field: one lane's field may alias
; REMARK: "records_overlap": {{.*}}: slow: lanes may collide
define void @records_overlap([1 x i32]* %a, <4 x i32> %i, <4 x i1> %m) {
  %px = getelementptr [1 x i32], [1 x i32]* %a, <4 x i32> %i, i32 0
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %px, i32 4, <4 x i1> %m)
  %py = getelementptr [1 x i32], [1 x i32]* %a, <4 x i32> %i, i32 1
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %i, <4 x i32*> %py, i32 4, <4 x i1> %m)
  ret void
}

; 12 * i can be 4 modulo 2^64.
; CHECK-LABEL: @period_wraps(
; LEGACY-COUNT-2: @llvm.genx.svm.scatter.v4i1
define void @period_wraps([3 x i32]* %a, <4 x i64> %i, <4 x i32> %v, <4 x i1> %m) {
  %px = getelementptr [3 x i32], [3 x i32]* %a, <4 x i64> %i, i32 0
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %v, <4 x i32*> %px, i32 4, <4 x i1> %m)
  %py = getelementptr [3 x i32], [3 x i32]* %a, <4 x i64> %i, i32 1
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %v, <4 x i32*> %py, i32 4, <4 x i1> %m)
  ret void
}

declare void @use(...)
declare void @may_not_return() readnone nounwind

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}

declare <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*>, i32, <4 x i1>, <4 x i32>)
declare <4 x i8> @llvm.masked.gather.v4i8.v4p0i8(<4 x i8*>, i32, <4 x i1>, <4 x i8>)
declare void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32>, <4 x i32*>, i32, <4 x i1>)
declare void @llvm.masked.scatter.v4i32.v4p3i32(<4 x i32>, <4 x i32 addrspace(3)*>, i32, <4 x i1>)

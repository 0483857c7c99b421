; Each stage's rewrites are proved, and proving changes nothing.
; RUN: %opt -passes='genx-lower<cpu=Gen9;validate>' -pass-remarks=genx -S %s -o %t.checked 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=warning
; RUN: %opt -passes='genx-lower<cpu=Gen9>' -pass-remarks=genx -S %s -o %t.plain 2>&1 \
; RUN:   | FileCheck %s --check-prefix=PLAIN --implicit-check-not=proved
; RUN: diff %t.checked %t.plain

; PLAIN: remark
; CHECK-DAG: "k": llvm.masked.gather{{.*}}: rewrite proved
; CHECK-DAG: "k": llvm.genx.svm.gather{{.*}}: rewrite proved
; CHECK-DAG: "k": simd.ballot{{.*}}: rewrite proved
; CHECK-DAG: "k": shufflevector: rewrite proved
define <4 x i32> @k(<40 x i32 addrspace(1)*> %pointers, <40 x i1> %mask) {
  %loaded = call <40 x i32> @llvm.masked.gather.v40i32.v40p1i32(<40 x i32 addrspace(1)*> %pointers, i32 4, <40 x i1> %mask, <40 x i32> zeroinitializer)
  %some = shufflevector <40 x i32> %loaded, <40 x i32> undef, <4 x i32> <i32 1, i32 11, i32 21, i32 31>
  %bits = call <4 x i32> @simd.ballot.v40(i32 3, <40 x i1> %mask)
  %sum = add <4 x i32> %some, %bits
  ret <4 x i32> %sum
}

declare <40 x i32> @llvm.masked.gather.v40i32.v40p1i32(<40 x i32 addrspace(1)*>, i32, <40 x i1>, <40 x i32>)
declare <4 x i32> @simd.ballot.v40(i32, <40 x i1>)

; What the guards of spills must keep, and input that they must get through.
; RUN: %opt -passes='genx-finish<cpu=dg2>' -S %s | FileCheck %s

; CHECK-LABEL: @last_qword(
; CHECK: load volatile <8 x float>{{.*}}align 8, !nontemporal
; CHECK: load volatile <2 x float>{{.*}}align 8, !nontemporal
define <10 x float> @last_qword(<10 x float> addrspace(1)* %from) {
  %x = load volatile <10 x float>, <10 x float> addrspace(1)* %from, align 16, !nontemporal !0
  ret <10 x float> %x
}

; CHECK-LABEL: @past_any_region(
; CHECK: load <4097 x i64>
define void @past_any_region(<4097 x i64> addrspace(1)* %from, <4097 x i64> addrspace(1)* %to) {
  %x = load <4097 x i64>, <4097 x i64> addrspace(1)* %from, align 8
  store <4097 x i64> %x, <4097 x i64> addrspace(1)* %to, align 8
  ret void
}

; CHECK-LABEL: @indexed_scalar(
; CHECK: @llvm.genx.wrregioni.v8i32.i32.i16.i1({{.*}}i16 %at,
define i32 @indexed_scalar(i32 %old, i32 %new, i16 %at) {
  %x = call i32 @llvm.genx.wrregioni.i32.i32.i16.i1(i32 %old, i32 %new, i32 0, i32 1, i32 0, i16 %at, i32 undef, i1 true)
  ret i32 %x
}

declare i32 @llvm.genx.wrregioni.i32.i32.i16.i1(i32, i32, i32, i32, i32, i16, i32, i1)

!0 = !{i32 1}

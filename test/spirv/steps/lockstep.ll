; The sums of four columns are a sum of two rows. Lanes that differ in their operation stay scalar.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=lockstep>' -S %s | FileCheck %s

; CHECK: %[[SUMS:.*]] = add <4 x i32> %a, %b
; CHECK: store volatile <4 x i32> %[[SUMS]],
; CHECK: %odd = sub i32

target triple = "spirv64"

define void @f(ptr addrspace(1) %to, <4 x i32> %a, <4 x i32> %b) {
  %a0 = extractelement <4 x i32> %a, i64 0
  %a1 = extractelement <4 x i32> %a, i64 1
  %a2 = extractelement <4 x i32> %a, i64 2
  %a3 = extractelement <4 x i32> %a, i64 3
  %b0 = extractelement <4 x i32> %b, i64 0
  %b1 = extractelement <4 x i32> %b, i64 1
  %b2 = extractelement <4 x i32> %b, i64 2
  %b3 = extractelement <4 x i32> %b, i64 3
  %s0 = add nsw i32 %a0, %b0
  %s1 = add i32 %a1, %b1
  %s2 = add i32 %a2, %b2
  %s3 = add i32 %a3, %b3
  %one = insertelement <4 x i32> poison, i32 %s0, i64 0
  %two = insertelement <4 x i32> %one, i32 %s1, i64 1
  %three = insertelement <4 x i32> %two, i32 %s2, i64 2
  %sums = insertelement <4 x i32> %three, i32 %s3, i64 3
  store volatile <4 x i32> %sums, ptr addrspace(1) %to
  %odd = sub i32 %a3, %b3
  %mixed = insertelement <4 x i32> %three, i32 %odd, i64 3
  store volatile <4 x i32> %mixed, ptr addrspace(1) %to
  ret void
}

; RUN: cat %s %root/test/emulate/Inputs/host.ll > %t.ll
; RUN: %opt -passes='genx-lower<cpu=Gen9;validate>,genx-verify<cpu=Gen9>,genx-emulate' %t.ll | %on-hosts | FileCheck %s
; RUN: %opt -passes='genx-ballot<cpu=Xe2;validate>,genx-verify<cpu=Xe2>,genx-emulate' %t.ll | %on-hosts | FileCheck %s

declare <4 x i32> @simd.ballot.v1i1(i32, <1 x i1>)
declare <4 x i32> @simd.ballot.v3i1(i32, <3 x i1>)
declare <4 x i32> @simd.ballot.v32i1(i32, <32 x i1>)
declare <4 x i32> @simd.ballot.v33i1(i32, <33 x i1>)
declare <4 x i32> @simd.ballot.v100i1(i32, <100 x i1>)
declare <4 x i32> @simd.ballot.v128i1(i32, <128 x i1>)
declare <4 x i32> @simd.ballot.v4i1(i32, <4 x i1>)

define i32 @personality(...) {
  ret i32 0
}

; Lane l of each predicate is bit l of %bits, so the ballot gives those bits back, and zeros above.
define void @ballots(i128 %bits) personality i32 (...)* @personality {
  ; CHECK: 00000001 00000000 00000000 00000000
  %bits1 = trunc i128 %bits to i1
  %lanes1 = bitcast i1 %bits1 to <1 x i1>
  %words1 = call <4 x i32> @simd.ballot.v1i1(i32 3, <1 x i1> %lanes1)
  call void @show(<4 x i32> %words1)
  ; CHECK-NEXT: 00000005 00000000 00000000 00000000
  %bits3 = trunc i128 %bits to i3
  %lanes3 = bitcast i3 %bits3 to <3 x i1>
  %words3 = call <4 x i32> @simd.ballot.v3i1(i32 3, <3 x i1> %lanes3)
  call void @show(<4 x i32> %words3)
  ; CHECK-NEXT: c001d00d 00000000 00000000 00000000
  %bits32 = trunc i128 %bits to i32
  %lanes32 = bitcast i32 %bits32 to <32 x i1>
  %words32 = call <4 x i32> @simd.ballot.v32i1(i32 3, <32 x i1> %lanes32)
  call void @show(<4 x i32> %words32)
  ; CHECK-NEXT: c001d00d 00000001 00000000 00000000
  %bits33 = trunc i128 %bits to i33
  %lanes33 = bitcast i33 %bits33 to <33 x i1>
  %words33 = call <4 x i32> @simd.ballot.v33i1(i32 3, <33 x i1> %lanes33)
  call void @show(<4 x i32> %words33)
  ; CHECK-NEXT: c001d00d 76543211 89abcdef 00000008
  %bits100 = trunc i128 %bits to i100
  %lanes100 = bitcast i100 %bits100 to <100 x i1>
  %words100 = call <4 x i32> @simd.ballot.v100i1(i32 3, <100 x i1> %lanes100)
  call void @show(<4 x i32> %words100)
  ; CHECK-NEXT: c001d00d 76543211 89abcdef fedcba98
  %lanes128 = bitcast i128 %bits to <128 x i1>
  %words128 = call <4 x i32> @simd.ballot.v128i1(i32 3, <128 x i1> %lanes128)
  call void @show(<4 x i32> %words128)
  ; CHECK-NEXT: 0000000b 00000000 00000000 00000000
  %constant = invoke <4 x i32> @simd.ballot.v4i1(i32 3, <4 x i1> <i1 1, i1 1, i1 0, i1 1>) to label %done unwind label %failed
done:
  call void @show(<4 x i32> %constant)
  ret void
failed:
  landingpad { i8*, i32 } cleanup
  unreachable
}

define i32 @main() {
  call void @ballots(i128 u0xFEDCBA9889ABCDEF76543211C001D00D)
  ret i32 0
}

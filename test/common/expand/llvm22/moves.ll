; RUN: llvm-link %s %root/test/emulate/Inputs/host.ll -o %t.bc
; RUN: %opt -passes='genx-lower<cpu=dg2;validate>,genx-verify<cpu=dg2>' -S %t.bc -o %t.ll
; RUN: not grep llvm.experimental %t.ll
; RUN: %opt -passes=genx-emulate %t.ll | %lli -O0 | FileCheck %s

@buckets = global <4 x i32> <i32 16, i32 32, i32 48, i32 64>

define <4 x i32> @compress(<4 x i32> %x, <4 x i1> %mask) {
  %packed = call <4 x i32> @llvm.experimental.vector.compress(<4 x i32> %x, <4 x i1> %mask, <4 x i32> <i32 10, i32 11, i32 12, i32 13>)
  ret <4 x i32> %packed
}

; Lanes collide within a group of 16, and across two groups. The disabled lanes point far outside.
define void @count(<20 x i32> %keys) {
  %mask = icmp ult <20 x i32> %keys, splat (i32 4)
  %pointers = getelementptr i32, ptr @buckets, <20 x i32> %keys
  call void @llvm.experimental.vector.histogram.add(<20 x ptr> %pointers, i32 1, <20 x i1> %mask)
  ret void
}

define <4 x i32> @positions(i32 %base, i32 %end) {
  %mask = call <4 x i1> @llvm.get.active.lane.mask(i32 %base, i32 %end)
  %off = xor <4 x i1> %mask, splat (i1 true)
  %count = call i32 @llvm.experimental.cttz.elts(<4 x i1> %off, i1 false)
  %numbers = call <4 x i32> @llvm.stepvector()
  %both = insertelement <4 x i32> %numbers, i32 %count, i32 0
  ret <4 x i32> %both
}

declare void @show(<4 x i32>)

define i32 @main() {
  ; CHECK: 00000002 00000004 0000000c 0000000d
  %packed = call <4 x i32> @compress(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i1> <i1 0, i1 1, i1 0, i1 1>)
  call void @show(<4 x i32> %packed)
  ; CHECK-NEXT: 0000001c 00000024 00000030 00000042
  call void @count(<20 x i32> <i32 0, i32 0, i32 1, i32 0, i32 999999999, i32 0, i32 3, i32 0, i32 1, i32 0,
      i32 0, i32 0, i32 0, i32 1, i32 0, i32 0, i32 1, i32 3, i32 -999999999, i32 0>)
  %counts = load <4 x i32>, ptr @buckets
  call void @show(<4 x i32> %counts)
  ; CHECK-NEXT: 00000002 00000001 00000002 00000003
  %positions = call <4 x i32> @positions(i32 -3, i32 -1)
  call void @show(<4 x i32> %positions)
  ret i32 0
}

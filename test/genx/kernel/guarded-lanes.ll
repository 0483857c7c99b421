; The guards follow the lanes that are read, and leave alone what cannot go wrong.
; RUN: %opt -passes='genx-lower<cpu=XeLP>,genx-finish<cpu=XeLP>' -S %s | FileCheck %s

; CHECK-LABEL: @slice_behind_a_mask(
; CHECK: @llvm.genx.dummy.mov
define <4 x i32> @slice_behind_a_mask(<16 x i32> %x, <16 x i32> %y, <16 x i32> %z) {
  %is_less = icmp slt <16 x i32> %x, %z
  %chosen = select <16 x i1> %is_less, <16 x i32> %x, <16 x i32> %y
  %masked = and <16 x i32> %chosen, %z
  %slice = shufflevector <16 x i32> %masked, <16 x i32> undef, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  ret <4 x i32> %slice
}

; CHECK-LABEL: @load_into_masked_halves(
; CHECK: %y = load
; CHECK-NEXT: @llvm.genx.output.1.v2i32(<2 x i32> %y)
define <2 x i64> @load_into_masked_halves(<2 x i32> %x, <2 x i32> addrspace(1)* %from) {
  %y = load <2 x i32>, <2 x i32> addrspace(1)* %from
  %zipped = shufflevector <2 x i32> %x, <2 x i32> %y, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %joined = bitcast <4 x i32> %zipped to <2 x i64>
  %low = and <2 x i64> %joined, <i64 4294967295, i64 4294967295>
  ret <2 x i64> %low
}

; CHECK-LABEL: @indexed_writes_in_place(
; CHECK-NOT: ssshl.v256i32
; CHECK: ret
define <256 x i32> @indexed_writes_in_place(<256 x i32> %all, i32 %one, i32 %other) {
  %first = insertelement <256 x i32> %all, i32 1, i32 %one
  %second = insertelement <256 x i32> %first, i32 2, i32 %other
  ret <256 x i32> %second
}

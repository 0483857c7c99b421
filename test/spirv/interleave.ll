; lli has no interleave of more than two vectors, so these are checked on constants.
; RUN: %opt -mtriple=spirv64 -passes=spirv-lower -S %s | FileCheck %s

; CHECK: store <8 x i8> <i8 1, i8 3, i8 5, i8 7, i8 2, i8 4, i8 6, i8 8>
; CHECK: store <2 x i8> <i8 2, i8 5>
define void @ways(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %joined = call <8 x i8> @llvm.vector.interleave4(<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>, <2 x i8> <i8 5, i8 6>, <2 x i8> <i8 7, i8 8>)
  store <8 x i8> %joined, ptr addrspace(1) %p
  %fields = call { <2 x i8>, <2 x i8>, <2 x i8> } @llvm.vector.deinterleave3(<6 x i8> <i8 1, i8 2, i8 3, i8 4, i8 5, i8 6>)
  %second = extractvalue { <2 x i8>, <2 x i8>, <2 x i8> } %fields, 1
  store <2 x i8> %second, ptr addrspace(1) %q
  ret void
}

; What is the same in every lane is computed once, and both rows of a tile share the root of theirs.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=splats>' -S %s | FileCheck %s
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=indices>' -S %s | FileCheck %s --check-prefix=ROWS

; CHECK: fdiv float %x, %y
; CHECK-NOT: fdiv
; ROWS: call <2 x float> @llvm.sqrt.v2f32(<2 x float> %rows)
; ROWS-NOT: call {{.*}} @llvm.sqrt

target triple = "spirv64"

define void @f(ptr addrspace(1) %to, ptr addrspace(1) %more, float %x, float %y) {
  %x0 = insertelement <3 x float> poison, float %x, i32 0
  %xs = shufflevector <3 x float> %x0, <3 x float> poison, <3 x i32> zeroinitializer
  %y0 = insertelement <3 x float> poison, float %y, i32 0
  %y1 = insertelement <3 x float> %y0, float %y, i32 2
  %ys = insertelement <3 x float> %y1, float %y, i32 1
  %quotients = fdiv <3 x float> %xs, %ys
  %rows = load <2 x float>, ptr addrspace(1) %more
  %a = extractelement <2 x float> %rows, i64 0
  %a0 = insertelement <3 x float> poison, float %a, i32 0
  %as = shufflevector <3 x float> %a0, <3 x float> poison, <3 x i32> zeroinitializer
  %b = extractelement <2 x float> %rows, i64 1
  %b0 = insertelement <3 x float> poison, float %b, i32 0
  %bs = shufflevector <3 x float> %b0, <3 x float> poison, <3 x i32> zeroinitializer
  %first = call <3 x float> @llvm.sqrt.v3f32(<3 x float> %as)
  %second = call <3 x float> @llvm.sqrt.v3f32(<3 x float> %bs)
  store volatile <3 x float> %quotients, ptr addrspace(1) %to
  store volatile <3 x float> %first, ptr addrspace(1) %to
  store volatile <3 x float> %second, ptr addrspace(1) %to
  ret void
}

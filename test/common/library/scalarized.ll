; The calls that a front end has written for each lane become one.
; RUN: %opt -passes='genx-kernel<kernel=some;kernel=rows;kernel=halves;stop-after=library>' -S %s | FileCheck %s --implicit-check-not='call float'
; RUN: %opt -passes='genx-kernel<kernel=apart;stop-after=library>' -S %s | FileCheck %s --check-prefix=APART

; Some lanes, out of order, with other constants in each and with a use as a scalar.
; CHECK:      [[X:%.*]] = shufflevector <4 x float> %x.i, <4 x float> undef, <3 x i32> <i32 0, i32 2, i32 3>
; CHECK-NEXT: [[R:%.*]] = call afn <3 x float> @llvm.pow.v3f32(<3 x float> [[X]], <3 x float> <float 2.500000e+00, float 3.500000e+00, float 1.500000e+00>)
; CHECK-NEXT: %r2.i = extractelement <3 x float> [[R]], i32 1
; CHECK-NEXT: [[MOVED:%.*]] = shufflevector <3 x float> [[R]], <3 x float> undef, <4 x i32> <i32 {{undef|poison}}, i32 2, i32 {{undef|poison}}, i32 0>
; CHECK-NEXT: [[ALL:%.*]] = shufflevector <4 x float> [[MOVED]], <4 x float> %old.i, <4 x i32> <i32 4, i32 1, i32 6, i32 3>
; CHECK-NEXT: store <4 x float> [[ALL]]
; CHECK-NEXT: store float %r2.i
define void @some(<4 x float>* %p, <4 x float>* %q, float* %one) {
  %x = load <4 x float>, <4 x float>* %p
  %old = load <4 x float>, <4 x float>* %q
  %x3 = extractelement <4 x float> %x, i32 3
  %r3 = call fast float @powf(float %x3, float 1.5)
  %x0 = extractelement <4 x float> %x, i32 0
  %r0 = call afn float @powf(float %x0, float 2.5)
  %x2 = extractelement <4 x float> %x, i32 2
  %r2 = call afn nnan float @powf(float %x2, float 3.5)
  %v = insertelement <4 x float> %old, float %r3, i32 1
  %w = insertelement <4 x float> %v, float %r0, i32 3
  store <4 x float> %w, <4 x float>* %p
  store float %r2, float* %one
  ret void
}

; CHECK: call <2 x float> @llvm.sin.v2f32(
define void @rows([1 x <2 x float>]* %p, <2 x float>* %q) {
  %tile = load [1 x <2 x float>], [1 x <2 x float>]* %p
  %row0 = extractvalue [1 x <2 x float>] %tile, 0
  %x0 = extractelement <2 x float> %row0, i32 0
  %r0 = call float @sinf(float %x0)
  %row1 = extractvalue [1 x <2 x float>] %tile, 0
  %x1 = extractelement <2 x float> %row1, i32 1
  %r1 = call float @sinf(float %x1)
  %v = insertelement <2 x float> undef, float %r0, i32 0
  %w = insertelement <2 x float> %v, float %r1, i32 1
  store <2 x float> %w, <2 x float>* %q
  ret void
}

; CHECK:      [[WIDE:%.*]] = fpext <2 x half> %x.i to <2 x float>
; CHECK-NEXT: [[R:%.*]] = call <2 x float> @llvm.cos.v2f32(<2 x float> [[WIDE]])
; CHECK-NEXT: [[NARROW:%.*]] = fptrunc <2 x float> [[R]] to <2 x half>
; CHECK-NEXT: store <2 x half> [[NARROW]]
define void @halves(<2 x half>* %p) {
  %x = load <2 x half>, <2 x half>* %p
  %x0 = extractelement <2 x half> %x, i32 0
  %w0 = fpext half %x0 to float
  %r0 = call float @cosf(float %w0)
  %n0 = fptrunc float %r0 to half
  %v = insertelement <2 x half> zeroinitializer, half %n0, i32 0
  %x1 = extractelement <2 x half> %x, i32 1
  %w1 = fpext half %x1 to float
  %r1 = call float @cosf(float %w1)
  %n1 = fptrunc float %r1 to half
  %w = insertelement <2 x half> %v, half %n1, i32 1
  store <2 x half> %w, <2 x half>* %p
  ret void
}

; The second call needs the result of the first.
; APART-COUNT-2: call float @llvm.pow.f32(
define void @apart(<2 x float>* %p, float* %q, float %y) {
  %x = load <2 x float>, <2 x float>* %p
  %x0 = extractelement <2 x float> %x, i32 0
  %r0 = call float @powf(float %x0, float %y)
  %x1 = extractelement <2 x float> %x, i32 1
  %r1 = call float @powf(float %x1, float %r0)
  store float %r1, float* %q
  ret void
}

; The source keeps its calls, under the name that a host knows in a module of any language.
; RUN: %opt -passes='genx-source<kernel=source>' -S %s | FileCheck %s --check-prefix=SOURCE
; SOURCE-COUNT-2: call float @_Z15__spirv_ocl_erff(
define void @source(<2 x float>* %p) {
  %x = load <2 x float>, <2 x float>* %p
  %x0 = extractelement <2 x float> %x, i32 0
  %r0 = call float @erff(float %x0)
  %x1 = extractelement <2 x float> %x, i32 1
  %r1 = call float @erff(float %x1)
  %v = insertelement <2 x float> undef, float %r0, i32 0
  %w = insertelement <2 x float> %v, float %r1, i32 1
  store <2 x float> %w, <2 x float>* %p
  ret void
}

declare float @erff(float)
declare float @powf(float, float)
declare float @sinf(float)
declare float @cosf(float)

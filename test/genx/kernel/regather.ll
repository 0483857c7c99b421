; Scalar accesses to all lanes of a vector become one. test/routes/Stated/lane-by-lane.ll runs such kernels.
; RUN: %opt -passes='genx-lower<cpu=bmg;optimize;validate;kernel=lookup;stop-after=regather>' -S %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=warning
; RUN: %opt -passes='genx-lower<cpu=skl;optimize;validate;kernel=lookup>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=PROVED --allow-empty
; PROVED-NOT: verdict

; CHECK-LABEL: @lookup(
; CHECK-NOT: load
; CHECK: call <4 x i32> @llvm.masked.gather
; CHECK-NOT: load
define spir_kernel void @lookup(i32* %from, i32* %to, <4 x i32> %at, i32 %stride) {
  %v.i0 = extractelement <4 x i32> %at, i32 0
  %v.p0 = getelementptr i32, i32* %from, i32 %v.i0
  %v.x0 = load i32, i32* %v.p0, align 4
  %v.0 = insertelement <4 x i32> undef, i32 %v.x0, i32 0
  %v.i1 = extractelement <4 x i32> %at, i32 1
  %v.p1 = getelementptr i32, i32* %from, i32 %v.i1
  %v.x1 = load i32, i32* %v.p1, align 4
  %v.1 = insertelement <4 x i32> %v.0, i32 %v.x1, i32 1
  %v.i2 = extractelement <4 x i32> %at, i32 2
  %v.p2 = getelementptr i32, i32* %from, i32 %v.i2
  %v.x2 = load i32, i32* %v.p2, align 4
  %v.2 = insertelement <4 x i32> %v.1, i32 %v.x2, i32 2
  %v.i3 = extractelement <4 x i32> %at, i32 3
  %v.p3 = getelementptr i32, i32* %from, i32 %v.i3
  %v.x3 = load i32, i32* %v.p3, align 4
  %v = insertelement <4 x i32> %v.2, i32 %v.x3, i32 3
  %whole = bitcast i32* %to to <4 x i32>*
  store <4 x i32> %v, <4 x i32>* %whole, align 4
  ret void
}

; CHECK-LABEL: @stride(
; CHECK-NOT: load
; CHECK: call <4 x i32> @llvm.masked.gather
; CHECK-NOT: load
define spir_kernel void @stride(i32* %from, i32* %to, <4 x i32> %at, i32 %stride) {
  %v.x0 = load i32, i32* %from, align 4
  %v.0 = insertelement <4 x i32> undef, i32 %v.x0, i32 0
  %v.p1 = getelementptr i32, i32* %from, i32 %stride
  %v.x1 = load i32, i32* %v.p1, align 4
  %v.1 = insertelement <4 x i32> %v.0, i32 %v.x1, i32 1
  %v.p2 = getelementptr i32, i32* %v.p1, i32 %stride
  %v.x2 = load i32, i32* %v.p2, align 4
  %v.2 = insertelement <4 x i32> %v.1, i32 %v.x2, i32 2
  %v.p3 = getelementptr i32, i32* %v.p2, i32 %stride
  %v.x3 = load i32, i32* %v.p3, align 4
  %v = insertelement <4 x i32> %v.2, i32 %v.x3, i32 3
  %whole = bitcast i32* %to to <4 x i32>*
  store <4 x i32> %v, <4 x i32>* %whole, align 4
  ret void
}

; CHECK-LABEL: @past_other_memory(
; CHECK-NOT: load
; CHECK: call <4 x i32> @llvm.masked.gather
; CHECK-NOT: load
define spir_kernel void @past_other_memory(i32* noalias %from, i32* %to, <4 x i32> %at, i32 %stride) {
  %v.i0 = extractelement <4 x i32> %at, i32 0
  %v.p0 = getelementptr i32, i32* %from, i32 %v.i0
  %v.x0 = load i32, i32* %v.p0, align 4
  %v.0 = insertelement <4 x i32> undef, i32 %v.x0, i32 0
  %v.i1 = extractelement <4 x i32> %at, i32 1
  %v.p1 = getelementptr i32, i32* %from, i32 %v.i1
  %v.x1 = load i32, i32* %v.p1, align 4
  %v.1 = insertelement <4 x i32> %v.0, i32 %v.x1, i32 1
  %far = getelementptr i32, i32* %to, i32 9
  store i32 1, i32* %far
  %v.i2 = extractelement <4 x i32> %at, i32 2
  %v.p2 = getelementptr i32, i32* %from, i32 %v.i2
  %v.x2 = load i32, i32* %v.p2, align 4
  %v.2 = insertelement <4 x i32> %v.1, i32 %v.x2, i32 2
  %v.i3 = extractelement <4 x i32> %at, i32 3
  %v.p3 = getelementptr i32, i32* %from, i32 %v.i3
  %v.x3 = load i32, i32* %v.p3, align 4
  %v = insertelement <4 x i32> %v.2, i32 %v.x3, i32 3
  %whole = bitcast i32* %to to <4 x i32>*
  store <4 x i32> %v, <4 x i32>* %whole, align 4
  ret void
}

; CHECK-LABEL: @past_any_memory(
; CHECK-COUNT-4: load i32
define spir_kernel void @past_any_memory(i32* %from, i32* %to, <4 x i32> %at, i32 %stride) {
  %v.i0 = extractelement <4 x i32> %at, i32 0
  %v.p0 = getelementptr i32, i32* %from, i32 %v.i0
  %v.x0 = load i32, i32* %v.p0, align 4
  %v.0 = insertelement <4 x i32> undef, i32 %v.x0, i32 0
  %v.i1 = extractelement <4 x i32> %at, i32 1
  %v.p1 = getelementptr i32, i32* %from, i32 %v.i1
  %v.x1 = load i32, i32* %v.p1, align 4
  %v.1 = insertelement <4 x i32> %v.0, i32 %v.x1, i32 1
  %far = getelementptr i32, i32* %to, i32 9
  store i32 1, i32* %far
  %v.i2 = extractelement <4 x i32> %at, i32 2
  %v.p2 = getelementptr i32, i32* %from, i32 %v.i2
  %v.x2 = load i32, i32* %v.p2, align 4
  %v.2 = insertelement <4 x i32> %v.1, i32 %v.x2, i32 2
  %v.i3 = extractelement <4 x i32> %at, i32 3
  %v.p3 = getelementptr i32, i32* %from, i32 %v.i3
  %v.x3 = load i32, i32* %v.p3, align 4
  %v = insertelement <4 x i32> %v.2, i32 %v.x3, i32 3
  %whole = bitcast i32* %to to <4 x i32>*
  store <4 x i32> %v, <4 x i32>* %whole, align 4
  ret void
}

; CHECK-LABEL: @stores(
; CHECK-NOT: store i32
; CHECK: call void @llvm.masked.scatter
; CHECK-NOT: store i32
define spir_kernel void @stores(i32* %from, i32* %to, <4 x i32> %at, i32 %stride) {
  %v.i0 = extractelement <4 x i32> %at, i32 0
  %v.p0 = getelementptr i32, i32* %to, i32 %v.i0
  %v.x0 = extractelement <4 x i32> %at, i32 0
  store i32 %v.x0, i32* %v.p0, align 4
  %v.i1 = extractelement <4 x i32> %at, i32 1
  %v.p1 = getelementptr i32, i32* %to, i32 %v.i1
  %v.x1 = extractelement <4 x i32> %at, i32 1
  store i32 %v.x1, i32* %v.p1, align 4
  %v.i2 = extractelement <4 x i32> %at, i32 2
  %v.p2 = getelementptr i32, i32* %to, i32 %v.i2
  %v.x2 = extractelement <4 x i32> %at, i32 2
  store i32 %v.x2, i32* %v.p2, align 4
  %v.i3 = extractelement <4 x i32> %at, i32 3
  %v.p3 = getelementptr i32, i32* %to, i32 %v.i3
  %v.x3 = extractelement <4 x i32> %at, i32 3
  store i32 %v.x3, i32* %v.p3, align 4
  ret void
}

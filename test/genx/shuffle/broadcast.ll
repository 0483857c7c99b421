; RUN: %opt -passes='genx-broadcast<validate>' -S %s | FileCheck %s --implicit-check-not=shufflevector --implicit-check-not=insertelement --implicit-check-not='call '

; CHECK-LABEL: @zero_d(
; CHECK: call <1 x float> @llvm.genx.rdregionf{{.*}}, i32 0, i32 1, i32 0, i16 0,
define <1 x float> @zero_d(float %x) {
  %one = insertelement <1 x float> poison, float %x, i32 0
  ret <1 x float> %one
}

; CHECK-LABEL: @one_d(
; CHECK-NEXT: [[ONE:%.*]] = bitcast i32 %x to <1 x i32>
; CHECK-NEXT: %all = call <24 x i32> @llvm.genx.rdregioni.v24i32.v1i32.i16(<1 x i32> [[ONE]], i32 0, i32 24, i32 0, i16 0, i32 undef)
; CHECK-NEXT: ret <24 x i32> %all
define <24 x i32> @one_d(i32 %x) {
  %one = insertelement <24 x i32> poison, i32 %x, i64 0
  %all = shufflevector <24 x i32> %one, <24 x i32> poison, <24 x i32> zeroinitializer
  ret <24 x i32> %all
}

; clang spreads a vector of one lane.
; CHECK-LABEL: @from_one_lane(
; CHECK: call <8 x i16> @llvm.genx.rdregioni.v8i16.v1i16.i16({{.*}}, i32 0, i32 8, i32 0, i16 0,
define <8 x i16> @from_one_lane(i16 %x) {
  %one = insertelement <1 x i16> undef, i16 %x, i32 0
  %all = shufflevector <1 x i16> %one, <1 x i16> undef, <8 x i32> zeroinitializer
  ret <8 x i16> %all
}

; One read serves every row, also where the front end repeats the broadcast.
; CHECK-LABEL: @n_d(
; CHECK: %row = call <5 x float> @llvm.genx.rdregionf{{.*}}, i32 0, i32 5, i32 0, i16 0,
; CHECK-NEXT: <5 x float> %row, 0, 0
; CHECK-NEXT: <5 x float> %row, 0, 1
; CHECK-NEXT: <5 x float> %row, 1, 0
; CHECK-NEXT: <5 x float> %row, 1, 1
define [2 x [2 x <5 x float>]] @n_d(float %x) {
  %one = insertelement <5 x float> poison, float %x, i32 0
  %row = shufflevector <5 x float> %one, <5 x float> poison, <5 x i32> zeroinitializer
  %a = insertvalue [2 x [2 x <5 x float>]] poison, <5 x float> %row, 0, 0
  %b = insertvalue [2 x [2 x <5 x float>]] %a, <5 x float> %row, 0, 1
  %other = insertelement <5 x float> poison, float %x, i32 3
  %again = shufflevector <5 x float> poison, <5 x float> %other, <5 x i32> <i32 8, i32 8, i32 undef, i32 8, i32 8>
  %c = insertvalue [2 x [2 x <5 x float>]] %b, <5 x float> %again, 1, 0
  %d = insertvalue [2 x [2 x <5 x float>]] %c, <5 x float> %again, 1, 1
  ret [2 x [2 x <5 x float>]] %d
}

; CHECK-LABEL: @mask(
; CHECK: zext i1 %on to i16
; CHECK: [[WORDS:%.*]] = call <16 x i16> @llvm.genx.rdregioni{{.*}}, i32 0, i32 16, i32 0, i16 0,
; CHECK: %all = icmp ne <16 x i16> [[WORDS]], zeroinitializer
define <16 x i1> @mask(i1 %on) {
  %one = insertelement <16 x i1> poison, i1 %on, i32 0
  %all = shufflevector <16 x i1> %one, <16 x i1> poison, <16 x i32> zeroinitializer
  ret <16 x i1> %all
}

; CHECK-LABEL: @compared_mask(
; CHECK: [[ALL:%.*]] = call <16 x i32> @llvm.genx.rdregioni{{.*}}, i32 0, i32 16, i32 0, i16 0,
; CHECK-NEXT: %all = icmp sgt <16 x i32> [[ALL]], zeroinitializer
define <16 x i1> @compared_mask(i32 %x) {
  %on = icmp sgt i32 %x, 0
  %one = insertelement <16 x i1> poison, i1 %on, i32 0
  %all = shufflevector <16 x i1> %one, <16 x i1> poison, <16 x i32> zeroinitializer
  ret <16 x i1> %all
}

; CHECK-LABEL: @mask_of_a_select(
; CHECK-NEXT: select i1 %on, <16 x i32> %a, <16 x i32> %b
define <16 x i32> @mask_of_a_select(i1 %on, <16 x i32> %a, <16 x i32> %b) {
  %one = insertelement <16 x i1> poison, i1 %on, i32 0
  %all = shufflevector <16 x i1> %one, <16 x i1> poison, <16 x i32> zeroinitializer
  %chosen = select <16 x i1> %all, <16 x i32> %a, <16 x i32> %b
  ret <16 x i32> %chosen
}

; CHECK-LABEL: @pointer(
; CHECK: [[BITS:%.*]] = call <8 x i{{32|64}}> @llvm.genx.rdregioni{{.*}}, i32 0, i32 8, i32 0, i16 0,
; CHECK-NEXT: %all = inttoptr {{.*}} [[BITS]] to <8 x {{.*}}addrspace(3)
define <8 x i8 addrspace(3)*> @pointer(i8 addrspace(3)* %p) {
  %one = insertelement <8 x i8 addrspace(3)*> poison, i8 addrspace(3)* %p, i32 0
  %all = shufflevector <8 x i8 addrspace(3)*> %one, <8 x i8 addrspace(3)*> poison, <8 x i32> zeroinitializer
  ret <8 x i8 addrspace(3)*> %all
}

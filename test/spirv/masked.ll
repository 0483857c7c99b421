; RUN: %opt -passes=spirv-lower -S %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not=llvm.masked < %t.ll
; RUN: llc -O0 -filetype=obj %t.ll -o - | spirv-val -
; RUN: %opt -mtriple=spirv32 -passes=debugify,spirv-lower %s | llc -O0 -filetype=obj | spirv-val -

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: @looped(
; CHECK:         icmp ult i32 {{%[0-9]+}}, 2
; CHECK:         [[LEFT:%[0-9]+]] = phi i32
; CHECK-NEXT:    [[ANY:%[0-9]+]] = icmp ne i32 [[LEFT]], 0
; CHECK-NEXT:    br i1 [[ANY]], label %[[ON:[0-9]+]],
; CHECK:       [[ON]]:
; CHECK-NEXT:    call i32 @llvm.cttz.i32(i32 [[LEFT]],
; CHECK-NOT:     br
; CHECK:         store i32 {{%[0-9]+}}, ptr addrspace(3) {{%[0-9]+}}, align 4, !nontemporal
; CHECK-NOT:     store
define void @looped(ptr addrspace(3) %p, <40 x i32> %at, <40 x i1> %m) {
  %places = getelementptr i32, ptr addrspace(3) %p, <40 x i32> %at
  call void @llvm.masked.scatter(<40 x i32> %at, <40 x ptr addrspace(3)> align 4 %places, <40 x i1> %m), !nontemporal !0
  ret void
}

; An absent alignment means 1.
; CHECK-LABEL: @unrolled(
; CHECK:         br i1
; CHECK:         load float, ptr addrspace(1) %p, align 1, !nontemporal
; CHECK:         phi float
; CHECK:         br i1
; CHECK:         load float, ptr addrspace(1) {{%[0-9]+}}, align 1, !nontemporal
; CHECK-NOT:     br i1
define <2 x float> @unrolled(ptr addrspace(1) %p, <2 x i1> %m, <2 x float> %old) {
  %v = call <2 x float> @llvm.masked.load(ptr addrspace(1) %p, <2 x i1> %m, <2 x float> %old), !nontemporal !0
  ret <2 x float> %v
}

; CHECK-LABEL: @constant_mask(
; CHECK-NOT:     br
; CHECK:         store <4 x i16> {{%[0-9]+}}, ptr addrspace(1) %p, align 16, !alias.scope
; CHECK-NOT:     {{br|store}}
; CHECK:         [[LAST:%[0-9]+]] = getelementptr i16, ptr addrspace(1) %p, i32 6
; CHECK-NOT:     {{br|store}}
; CHECK:         store i16 {{%[0-9]+}}, ptr addrspace(1) [[LAST]], align 4, !alias.scope
; CHECK-NEXT:    ret void
define void @constant_mask(ptr addrspace(1) %p, <8 x i16> %v) {
  call void @llvm.masked.store(<8 x i16> %v, ptr addrspace(1) align 16 %p, <8 x i1> <i1 1, i1 1, i1 1, i1 1, i1 0, i1 poison, i1 1, i1 0>), !alias.scope !1
  ret void
}

; CHECK-LABEL: define { <16 x i32>, <4 x i32> } @all_on(
; CHECK-NOT:     br
; CHECK:         load <16 x i32>, ptr addrspace(2) %p, align 4
; CHECK-NOT:     br
; CHECK:         load <4 x i32>, ptr addrspace(2)
; CHECK-NOT:     {{br|load}}
define <20 x i32> @all_on(ptr addrspace(2) %p) {
  %v = call <20 x i32> @llvm.masked.load(ptr addrspace(2) align 4 %p, <20 x i1> splat (i1 true), <20 x i32> poison)
  ret <20 x i32> %v
}

; CHECK-LABEL: @all_dereferenceable(
; CHECK-NEXT:    [[ALL:%[0-9]+]] = load <4 x i32>
; CHECK-NEXT:    select <4 x i1> %m, <4 x i32> [[ALL]], <4 x i32> %old
define <4 x i32> @all_dereferenceable(ptr addrspace(1) dereferenceable(16) %p, <4 x i1> %m, <4 x i32> %old) {
  %v = call <4 x i32> @llvm.masked.load(ptr addrspace(1) align 4 %p, <4 x i1> %m, <4 x i32> %old)
  ret <4 x i32> %v
}

; CHECK-LABEL: @one_byte_short(
; CHECK-NOT:     load <4 x i32>
; CHECK:         br i1
define <4 x i32> @one_byte_short(ptr addrspace(1) dereferenceable(15) %p, <4 x i1> %m, <4 x i32> %old) {
  %v = call <4 x i32> @llvm.masked.load(ptr addrspace(1) align 4 %p, <4 x i1> %m, <4 x i32> %old)
  ret <4 x i32> %v
}

!0 = !{i32 1}
!1 = !{!2}
!2 = distinct !{!2, !3}
!3 = distinct !{!3}

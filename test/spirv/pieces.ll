; RUN: %opt -passes=spirv-lower -S %s -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: llc -O0 -filetype=obj %t.ll -o %t.spv && spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPIRV --implicit-check-not=OpExtension --implicit-check-not=OpVectorShuffle

target triple = "spirv64-unknown-unknown"

; CHECK-LABEL: define { <16 x float>, <4 x float>, float } @cut(<16 x float> %0, <4 x float> %1, float %2, i32 noundef %kept)
; CHECK-NEXT:    fadd nnan <16 x float> %0, %0
; CHECK-NEXT:    fadd nnan <4 x float> %1, %1
; CHECK-NEXT:    fadd nnan float %2, %2
define <21 x float> @cut(<21 x float> %x, i32 noundef %kept) {
  %y = fadd nnan <21 x float> %x, %x
  ret <21 x float> %y
}

; CHECK-LABEL: define <3 x i8> @legal(<3 x i8> %x)
; CHECK-NEXT:    %y = mul <3 x i8> %x, %x
define <3 x i8> @legal(<3 x i8> %x) {
  %y = mul <3 x i8> %x, %x
  ret <3 x i8> %y
}

; CHECK-LABEL: define float @one_lane(float %x)
; CHECK-NEXT:    ret float %x
define <1 x float> @one_lane(float %x) {
  %v = insertelement <1 x float> poison, float %x, i32 0
  ret <1 x float> %v
}

; Both rows, and both full pieces of a row, share one construction.
; SPIRV:      %broadcast = OpFunction
; SPIRV:      OpCompositeConstruct %v16ushort [[X:%[a-z_0-9]+]] [[X]]
; SPIRV-NEXT: OpCompositeConstruct %v3ushort [[X]] [[X]] [[X]]
; SPIRV-NOT:  OpCompositeConstruct
define [2 x <35 x i16>] @broadcast(i16 %x) {
  %first = insertelement <35 x i16> poison, i16 %x, i32 0
  %row = shufflevector <35 x i16> %first, <35 x i16> poison, <35 x i32> zeroinitializer
  %half = insertvalue [2 x <35 x i16>] poison, <35 x i16> %row, 0
  %rows = insertvalue [2 x <35 x i16>] %half, <35 x i16> %row, 1
  ret [2 x <35 x i16>] %rows
}

; CHECK-LABEL: define { ptr addrspace(3), ptr addrspace(3), i32 } @descriptor({ ptr addrspace(3), ptr addrspace(3), i32 } %view)
define { ptr addrspace(3), ptr addrspace(3), i32 } @descriptor({ ptr addrspace(3), ptr addrspace(3), i32 } %view) {
  %moved = insertvalue { ptr addrspace(3), ptr addrspace(3), i32 } %view, i32 5, 2
  ret { ptr addrspace(3), ptr addrspace(3), i32 } %moved
}

; CHECK-LABEL: declare i32 @imported(<8 x i1>, i1)
declare i9 @imported(<9 x i1>)

; CHECK-LABEL: define spir_kernel void @entry(<16 x i32> %0, <4 x i32> %1, ptr addrspace(1) %to)
define spir_kernel void @entry(<20 x i32> %x, ptr addrspace(1) %to) {
  store <20 x i32> %x, ptr addrspace(1) %to
  call i9 @imported(<9 x i1> zeroinitializer)
  ret void
}

; Offsets that are exact, or narrow, only by the source's wrap flags.
; RUN: for cpu in Gen11 XeLP Xe2; do \
; RUN:   %opt -passes="genx-lower<cpu=$cpu;validate;optimize>" -pass-remarks=genx -disable-output %s 2>&1 \
; RUN:     | FileCheck %s --implicit-check-not=warning --implicit-check-not=error || exit 1; \
; RUN: done

target datalayout = "e-p:64:64"

; The collision test compares the products, and the addresses hold their extensions.
; CHECK: "byte_offsets"{{.*}} merged
; CHECK: "byte_offsets"{{.*}} proved
define void @byte_offsets(i8* %p, <2 x i32> %i, <2 x i1> %m, <2 x i32> %x, <2 x i32> %y) {
  %first = mul nsw <2 x i32> %i, <i32 12, i32 12>
  %second = add nsw <2 x i32> %first, <i32 4, i32 4>
  %bx = getelementptr i8, i8* %p, <2 x i32> %first
  %by = getelementptr i8, i8* %p, <2 x i32> %second
  %px = bitcast <2 x i8*> %bx to <2 x i32*>
  %py = bitcast <2 x i8*> %by to <2 x i32*>
  call void @llvm.masked.scatter.v2i32.v2p0i32(<2 x i32> %x, <2 x i32*> %px, i32 4, <2 x i1> %m)
  call void @llvm.masked.scatter.v2i32.v2p0i32(<2 x i32> %y, <2 x i32*> %py, i32 4, <2 x i1> %m)
  ret void
}

; The fields are apart by the product, and the offsets are narrow by the known bits of its operand.
; CHECK: "narrow_by_known_bits"{{.*}} merged
; CHECK: "narrow_by_known_bits"{{.*}} proved
define void @narrow_by_known_bits(i32* %p, <2 x i32> %i, <2 x i1> %m, <2 x i32> %x, <2 x i32> %y) {
  %small = add nuw <2 x i32> %i, <i32 -16, i32 -16>
  %first = mul nsw <2 x i32> %small, <i32 3, i32 3>
  %second = add nsw <2 x i32> %first, <i32 1, i32 1>
  %px = getelementptr i32, i32* %p, <2 x i32> %first
  %py = getelementptr i32, i32* %p, <2 x i32> %second
  call void @llvm.masked.scatter.v2i32.v2p0i32(<2 x i32> %x, <2 x i32*> %px, i32 4, <2 x i1> %m)
  call void @llvm.masked.scatter.v2i32.v2p0i32(<2 x i32> %y, <2 x i32*> %py, i32 4, <2 x i1> %m)
  ret void
}

; The collision test takes the index that the message takes, and not the factor behind it.
; CHECK: "product"{{.*}} proved
define void @product(i32* %p, <2 x i32> %i, <2 x i32> %j, <2 x i1> %m, <2 x i32> %x) {
  %rounded = and <2 x i32> %i, <i32 -4, i32 -4>
  %row = mul <2 x i32> %rounded, %j
  %index = mul nsw <2 x i32> %row, <i32 3, i32 3>
  %at = getelementptr i32, i32* %p, <2 x i32> %index
  call void @llvm.masked.scatter.v2i32.v2p0i32(<2 x i32> %x, <2 x i32*> %at, i32 4, <2 x i1> %m)
  ret void
}

declare void @llvm.masked.scatter.v2i32.v2p0i32(<2 x i32>, <2 x i32*>, i32, <2 x i1>)

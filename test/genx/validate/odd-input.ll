; Odd but valid input is proved like any other.
; RUN: for cpu in Gen9 XeLP XeHPC Xe2; do for mode in "" ";optimize"; do \
; RUN:   %opt -passes="genx-lower<cpu=$cpu;validate$mode>" -pass-remarks=genx -disable-output %s 2>&1 \
; RUN:     | FileCheck %s --implicit-check-not=warning --implicit-check-not=error || exit 1; \
; RUN: done; done
; Only LLVM 14 has a choice of pointers.
; RUN: %opt $(test %llvm != 14 || echo -opaque-pointers) -passes='genx-lower<validate;optimize>' -pass-remarks=genx -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=warning --implicit-check-not=error

target datalayout = "e-p:64:64-p3:32:32-i64:64"

@table = addrspace(1) global [64 x i32] zeroinitializer, align 16
@other = addrspace(1) global i32 0
@tile = addrspace(3) global [64 x i32] undef, align 16

; CHECK: "cycles"{{.*}}rewrite proved
define void @cycles(<32 x i1> %mask) {
  ret void
nowhere:
  %a = call <32 x i32> @llvm.genx.gather.scaled.v32i32.v32i1.v32i32(<32 x i1> %mask, i32 2, i16 0, i32 1, i32 0, <32 x i32> %a, <32 x i32> %a)
  %b = shufflevector <4 x i32> %b, <4 x i32> undef, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %p = getelementptr i32, <4 x i32 addrspace(1)*> %p, <4 x i32> %b
  %c = call <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*> %p, i32 4, <4 x i1> %on, <4 x i32> %c)
  %on = icmp ne <4 x i32> %c, zeroinitializer
  br label %nowhere
}

; CHECK: "undefined_lanes"{{.*}}rewrite proved
define <4 x i32> @undefined_lanes(i32 addrspace(1)* %base, <4 x i1> %mask, <4 x i32> %data, <4 x i32> %index) {
  %p = getelementptr i32, i32 addrspace(1)* %base, <4 x i32> <i32 0, i32 undef, i32 5, i32 poison>
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*> %p, i32 4, <4 x i1> %mask, <4 x i32> %data)
  call void @llvm.masked.scatter.v4i32.v4p1i32(<4 x i32> %r, <4 x i32 addrspace(1)*> %p, i32 4, <4 x i1> %mask)
  %q = getelementptr i32, i32 addrspace(1)* %base, <4 x i32> %index
  %s = call <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*> %q, i32 4, <4 x i1> <i1 true, i1 undef, i1 poison, i1 false>, <4 x i32> %r)
  call void @llvm.masked.scatter.v4i32.v4p1i32(<4 x i32> %s, <4 x i32 addrspace(1)*> %q, i32 4, <4 x i1> <i1 true, i1 undef, i1 true, i1 poison>)
  ret <4 x i32> %s
}

; CHECK: "nothing_defined"{{.*}}rewrite proved
define void @nothing_defined(<4 x i32> %data) {
  call void @memref.scatter.generic({i32 addrspace(4)*, i32 addrspace(4)*, i64} undef, [0 x <4 x i64>] undef, <4 x i1> poison, <4 x i32> %data)
  ret void
}

; CHECK: "undefined_operands"{{.*}}rewrite proved
define <32 x i32> @undefined_operands(<32 x i1> %mask, <32 x i32> %offsets, <32 x i32> %old) {
  %a = call <32 x i32> @llvm.genx.gather.scaled.v32i32.v32i1.v32i32(<32 x i1> undef, i32 2, i16 0, i32 1, i32 0, <32 x i32> %offsets, <32 x i32> %old)
  %b = call <32 x i32> @llvm.genx.gather.scaled.v32i32.v32i1.v32i32(<32 x i1> %mask, i32 2, i16 0, i32 1, i32 8, <32 x i32> undef, <32 x i32> %a)
  %c = call <32 x i32> @llvm.genx.gather.scaled.v32i32.v32i1.v32i32(<32 x i1> %mask, i32 2, i16 0, i32 undef, i32 undef, <32 x i32> %offsets, <32 x i32> %b)
  %d = call <12 x i32> @llvm.genx.oword.ld.v12i32(i32 0, i32 1, i32 undef)
  store <12 x i32> %d, <12 x i32> addrspace(1)* bitcast ([64 x i32] addrspace(1)* @table to <12 x i32> addrspace(1)*)
  ret <32 x i32> %c
}

; CHECK: "constant_pointers"{{.*}}rewrite proved
define <4 x i32> @constant_pointers(<4 x i1> %mask, <4 x i32> %data) {
  call void @llvm.masked.scatter.v4i32.v4p1i32(<4 x i32> %data, <4 x i32 addrspace(1)*> <i32 addrspace(1)* @other, i32 addrspace(1)* getelementptr ([64 x i32], [64 x i32] addrspace(1)* @table, i64 0, i64 3), i32 addrspace(1)* @other, i32 addrspace(1)* getelementptr ([64 x i32], [64 x i32] addrspace(1)* @table, i64 0, i64 0)>, i32 4, <4 x i1> <i1 true, i1 true, i1 true, i1 true>)
  call void @llvm.masked.store.v4i32.p3v4i32(<4 x i32> %data, <4 x i32> addrspace(3)* bitcast ([64 x i32] addrspace(3)* @tile to <4 x i32> addrspace(3)*), i32 16, <4 x i1> <i1 true, i1 true, i1 true, i1 true>)
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*> <i32 addrspace(4)* addrspacecast (i32 addrspace(1)* @other to i32 addrspace(4)*), i32 addrspace(4)* addrspacecast ([64 x i32] addrspace(3)* @tile to i32 addrspace(4)*), i32 addrspace(4)* null, i32 addrspace(4)* inttoptr (i64 4096 to i32 addrspace(4)*)>, i32 4, <4 x i1> %mask, <4 x i32> %data)
  ret <4 x i32> %r
}

; CHECK: "wide_indices"{{.*}}rewrite proved
; CHECK: warning: {{.*}}"wide_indices": trunc: the function keeps its integers of odd widths
define i32 @wide_indices(i32 addrspace(1)* %base, <4 x i128> %index, i128 %lane, <4 x i1> %mask) {
  %p = getelementptr i32, i32 addrspace(1)* %base, <4 x i128> %index
  %q = getelementptr i32, <4 x i32 addrspace(1)*> %p, i128 18446744073709551617
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*> %q, i32 4, <4 x i1> %mask, <4 x i32> undef)
  %x = extractelement <4 x i32> %r, i128 %lane
  %y = insertelement <4 x i32> %r, i32 %x, i128 1
  %z = extractelement <4 x i32> %y, i128 %lane
  ret i32 %z
}

; The pointer is traced when the masked gather is lowered, and not yet for the view.
; CHECK: "generic_view": memref.gather{{.*}}rewrite proved
define <4 x i32> @generic_view(i32 addrspace(3)* %local, i64 %offset, <4 x i1> %mask, [0 x <4 x i64>] %none) {
  %p = addrspacecast i32 addrspace(3)* %local to i32 addrspace(4)*
  %part = insertvalue {i32 addrspace(4)*, i32 addrspace(4)*, i64} undef, i32 addrspace(4)* %p, 1
  %view = insertvalue {i32 addrspace(4)*, i32 addrspace(4)*, i64} %part, i64 %offset, 2
  %r = call <4 x i32> @memref.gather.generic({i32 addrspace(4)*, i32 addrspace(4)*, i64} %view, [0 x <4 x i64>] %none, <4 x i1> %mask, <4 x i32> undef)
  ret <4 x i32> %r
}

; CHECK: "variable_lanes"{{.*}}rewrite proved
define i1 @variable_lanes(<7 x i1> %bits, <7 x i8> %bytes, i1 %bit, i8 %at, i64 %from) {
  %more = insertelement <7 x i1> %bits, i1 %bit, i8 %at
  %own = insertelement <7 x i8> %bytes, i8 %at, i8 %at
  %next = extractelement <7 x i8> %own, i64 %from
  %last = extractelement <7 x i1> %more, i8 %next
  %known = extractelement <4 x i1> <i1 undef, i1 true, i1 undef, i1 true>, i64 %from
  %both = and i1 %last, %known
  ret i1 %both
}

; Lane 0's offset is a constant, which turns its collision tests the other way round.
; CHECK: "strided"{{.*}}rewrite proved
define void @strided(<16 x i8> %data, i8 addrspace(1)* %first, i64 %stride, <16 x i1> %mask, i32 %length) {
  call void @llvm.experimental.vp.strided.store.v16i8.p1i8.i64(<16 x i8> %data, i8 addrspace(1)* %first, i64 %stride, <16 x i1> %mask, i32 %length)
  ret void
}

; CHECK: "one_generic_address"{{.*}}rewrite proved
define void @one_generic_address(<16 x i8> %data, i8 addrspace(4)* %at, <16 x i1> %mask, i32 %length) {
  call void @llvm.experimental.vp.strided.store.v16i8.p4i8.i64(<16 x i8> %data, i8 addrspace(4)* %at, i64 0, <16 x i1> %mask, i32 %length)
  ret void
}

; The offsets fit by the bounds of %index, and the lanes differ by what it is made of.
; CHECK: "bounded_and_distinct"{{.*}}rewrite proved
define void @bounded_and_distinct(i32 addrspace(1)* %base, i16 %first, <4 x i32> %data, <4 x i1> %mask) {
  %one = insertelement <4 x i16> undef, i16 %first, i32 0
  %all = shufflevector <4 x i16> %one, <4 x i16> undef, <4 x i32> zeroinitializer
  %lanes = add nsw <4 x i16> %all, <i16 0, i16 1, i16 2, i16 3>
  %index = shl nuw nsw <4 x i16> %lanes, <i16 1, i16 1, i16 1, i16 1>
  %p = getelementptr i32, i32 addrspace(1)* %base, <4 x i16> %index
  call void @llvm.masked.scatter.v4i32.v4p1i32(<4 x i32> %data, <4 x i32 addrspace(1)*> %p, i32 4, <4 x i1> %mask)
  ret void
}

declare void @llvm.experimental.vp.strided.store.v16i8.p4i8.i64(<16 x i8>, i8 addrspace(4)*, i64, <16 x i1>, i32)
declare <32 x i32> @llvm.genx.gather.scaled.v32i32.v32i1.v32i32(<32 x i1>, i32, i16, i32, i32, <32 x i32>, <32 x i32>)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*>, i32, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*>, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.scatter.v4i32.v4p1i32(<4 x i32>, <4 x i32 addrspace(1)*>, i32, <4 x i1>)
declare void @llvm.masked.store.v4i32.p3v4i32(<4 x i32>, <4 x i32> addrspace(3)*, i32, <4 x i1>)
declare void @llvm.experimental.vp.strided.store.v16i8.p1i8.i64(<16 x i8>, i8 addrspace(1)*, i64, <16 x i1>, i32)
declare <4 x i32> @memref.gather.generic({i32 addrspace(4)*, i32 addrspace(4)*, i64}, [0 x <4 x i64>], <4 x i1>, <4 x i32>)
declare void @memref.scatter.generic({i32 addrspace(4)*, i32 addrspace(4)*, i64}, [0 x <4 x i64>], <4 x i1>, <4 x i32>)
declare <12 x i32> @llvm.genx.oword.ld.v12i32(i32, i32, i32)

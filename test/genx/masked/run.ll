; The lowered code runs. Memory that no enabled lane reaches is not mapped.
; RUN: for cpu in Gen9 XeLP XeHPG XeHPC Xe2; do for options in '' optimize; do \
; RUN:   cat %s %root/test/emulate/Inputs/host.ll | %opt -passes="genx-lower<cpu=$cpu;$options>,genx-emulate" \
; RUN:     | %lli -O0 | FileCheck %s --match-full-lines || exit 1; \
; RUN: done; done

declare i8* @mmap(i8*, i64, i32, i32, i32, i64)
declare i32 @mprotect(i8*, i64, i32)

; The last 8 bytes before a guard page.
define i32* @at_the_edge() {
  %pages = call i8* @mmap(i8* null, i64 131072, i32 3, i32 34, i32 -1, i64 0)
  %guard = getelementptr i8, i8* %pages, i64 65536
  call i32 @mprotect(i8* %guard, i64 65536, i32 0)
  %last = getelementptr i8, i8* %guard, i64 -8
  %edge = bitcast i8* %last to i32*
  ret i32* %edge
}

define void @guard_page(<4 x i1> %two, <4 x i1> %outer, <4 x i1> %none, i32 %length) {
  %edge = call i32* @at_the_edge()
  %vector = bitcast i32* %edge to <4 x i32>*
  call void @llvm.masked.store.v4i32.p0v4i32(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32>* %vector, i32 4, <4 x i1> %two)
  %a = call <4 x i32> @llvm.masked.load.v4i32.p0v4i32(<4 x i32>* %vector, i32 4, <4 x i1> <i1 1, i1 1, i1 0, i1 0>, <4 x i32> <i32 9, i32 9, i32 9, i32 9>)
  call void @show(<4 x i32> %a)
  ; CHECK: 00000001 00000002 00000009 00000009

  call void @llvm.masked.compressstore.v4i32(<4 x i32> <i32 5, i32 6, i32 7, i32 8>, i32* %edge, <4 x i1> %outer)
  %b = call <4 x i32> @llvm.masked.expandload.v4i32(i32* %edge, <4 x i1> <i1 0, i1 1, i1 0, i1 1>, <4 x i32> %a)
  call void @show(<4 x i32> %b)
  ; CHECK-NEXT: 00000001 00000005 00000009 00000008

  %c = call <4 x i32> @llvm.vp.load.v4i32.p0v4i32(<4 x i32>* %vector, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, i32 %length)
  %defined = select <4 x i1> %two, <4 x i32> %c, <4 x i32> zeroinitializer
  call void @show(<4 x i32> %defined)
  ; CHECK-NEXT: 00000005 00000008 00000000 00000000

  %wild = getelementptr i32, i32* %edge, <4 x i64> <i64 1, i64 2, i64 1000000000000, i64 0>
  %d = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %wild, i32 4, <4 x i1> %outer, <4 x i32> %a)
  call void @show(<4 x i32> %d)
  ; CHECK-NEXT: 00000008 00000002 00000009 00000005

  ; The same gather, spelled in GenX.
  %addresses = ptrtoint <4 x i32*> %wild to <4 x i64>
  %e = call <4 x i32> @llvm.genx.svm.gather.v4i32.v4i1.v4i64(<4 x i1> %outer, i32 0, <4 x i64> %addresses, <4 x i32> %a)
  call void @show(<4 x i32> %e)
  ; CHECK-NEXT: 00000008 00000002 00000009 00000005

  %uniform = getelementptr i32, i32* %edge, <4 x i64> <i64 2, i64 2, i64 2, i64 2>
  %f = call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %uniform, i32 4, <4 x i1> %none, <4 x i32> %a)
  call void @show(<4 x i32> %f)
  ; CHECK-NEXT: 00000001 00000002 00000009 00000009
  ret void
}

; The last N numbers are the indices and the pass-through value; the odd ones are enabled.
define void @odd_widths(i32* %ramp, <33 x i32> %numbers) {
  %i1 = call <1 x i32> @llvm.genx.rdregioni.v1i32.v33i32.i16(<33 x i32> %numbers, i32 0, i32 1, i32 1, i16 128, i32 undef)
  %m1 = trunc <1 x i32> %i1 to <1 x i1>
  %p1 = getelementptr i32, i32* %ramp, <1 x i32> %i1
  %r1 = call <1 x i32> @llvm.masked.gather.v1i32.v1p0i32(<1 x i32*> %p1, i32 4, <1 x i1> %m1, <1 x i32> %i1)
  %s1 = shufflevector <1 x i32> %r1, <1 x i32> undef, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  call void @show(<4 x i32> %s1)
  ; CHECK-NEXT: 00000020 00000020 00000020 00000020
  %i3 = call <3 x i32> @llvm.genx.rdregioni.v3i32.v33i32.i16(<33 x i32> %numbers, i32 0, i32 3, i32 1, i16 120, i32 undef)
  %m3 = trunc <3 x i32> %i3 to <3 x i1>
  %p3 = getelementptr i32, i32* %ramp, <3 x i32> %i3
  %r3 = call <3 x i32> @llvm.masked.gather.v3i32.v3p0i32(<3 x i32*> %p3, i32 4, <3 x i1> %m3, <3 x i32> %i3)
  %s3 = shufflevector <3 x i32> %r3, <3 x i32> undef, <4 x i32> <i32 0, i32 0, i32 1, i32 2>
  call void @show(<4 x i32> %s3)
  ; CHECK-NEXT: 0000001e 0000001e 7f7e7d7c 00000020
  %i12 = call <12 x i32> @llvm.genx.rdregioni.v12i32.v33i32.i16(<33 x i32> %numbers, i32 0, i32 12, i32 1, i16 84, i32 undef)
  %m12 = trunc <12 x i32> %i12 to <12 x i1>
  %p12 = getelementptr i32, i32* %ramp, <12 x i32> %i12
  %r12 = call <12 x i32> @llvm.masked.gather.v12i32.v12p0i32(<12 x i32*> %p12, i32 4, <12 x i1> %m12, <12 x i32> %i12)
  %s12 = shufflevector <12 x i32> %r12, <12 x i32> undef, <4 x i32> <i32 0, i32 9, i32 10, i32 11>
  call void @show(<4 x i32> %s12)
  ; CHECK-NEXT: 57565554 0000001e 7f7e7d7c 00000020
  %i33 = call <33 x i32> @llvm.genx.rdregioni.v33i32.v33i32.i16(<33 x i32> %numbers, i32 0, i32 33, i32 1, i16 0, i32 undef)
  %m33 = trunc <33 x i32> %i33 to <33 x i1>
  %p33 = getelementptr i32, i32* %ramp, <33 x i32> %i33
  %r33 = call <33 x i32> @llvm.masked.gather.v33i32.v33p0i32(<33 x i32*> %p33, i32 4, <33 x i1> %m33, <33 x i32> %i33)
  %s33 = shufflevector <33 x i32> %r33, <33 x i32> undef, <4 x i32> <i32 0, i32 30, i32 31, i32 32>
  call void @show(<4 x i32> %s33)
  ; CHECK-NEXT: 00000000 0000001e 7f7e7d7c 00000020
  ret void
}

define void @narrow_local(<4 x i32> %i, <4 x i1> %outer) {
  call i64 @ramp(i32 254)
  %bytes = getelementptr i8, i8 addrspace(3)* null, <4 x i32> %i
  %a = call <4 x i8> @llvm.masked.gather.v4i8.v4p3i8(<4 x i8 addrspace(3)*> %bytes, i32 1, <4 x i1> %outer, <4 x i8> <i8 -1, i8 -1, i8 -1, i8 -1>)
  %wide.a = zext <4 x i8> %a to <4 x i32>
  call void @show(<4 x i32> %wide.a)
  ; CHECK-NEXT: 00000005 000000ff 000000ff 00000002
  %halves = getelementptr i16, i16 addrspace(3)* null, <4 x i32> %i
  %b = call <4 x i16> @llvm.masked.gather.v4i16.v4p3i16(<4 x i16 addrspace(3)*> %halves, i32 2, <4 x i1> %outer, <4 x i16> zeroinitializer)
  %wide.b = zext <4 x i16> %b to <4 x i32>
  call void @show(<4 x i32> %wide.b)
  ; CHECK-NEXT: 00000b0a 00000000 00000000 00000504

  ; The neighbours of a narrow store keep their bytes.
  call void @llvm.masked.scatter.v4i16.v4p3i16(<4 x i16> <i16 -1, i16 -2, i16 -3, i16 -4>, <4 x i16 addrspace(3)*> %halves, i32 2, <4 x i1> %outer)
  call void @llvm.masked.scatter.v4i8.v4p3i8(<4 x i8> <i8 -86, i8 0, i8 0, i8 -69>, <4 x i8 addrspace(3)*> %bytes, i32 1, <4 x i1> %outer)
  call void @show_at(i32 254, i64 0)
  ; CHECK-NEXT: 03bb0100 0706aafc ffff0908 0f0e0d0c
  ret void
}

define void @collisions(<4 x i32> %same, <4 x i32> %overlapping, <4 x i1> %three) {
  %address = call i64 @ramp(i32 1)
  %dwords = inttoptr i64 %address to i32*
  %p = getelementptr i32, i32* %dwords, <4 x i32> %same
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> <i32 1, i32 2, i32 3, i32 4>, <4 x i32*> %p, i32 4, <4 x i1> %three)
  call void @show_at(i32 1, i64 0)
  ; The highest enabled lane wins, and a disabled one overwrites nothing.
  ; CHECK-NEXT: 00000003 00000002 0b0a0908 0f0e0d0c

  %bytes = inttoptr i64 %address to i8*
  %starts = getelementptr i8, i8* %bytes, <4 x i32> %overlapping
  %q = bitcast <4 x i8*> %starts to <4 x i32*>
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> <i32 u0x11111111, i32 u0x22222222, i32 u0x33333333, i32 0>, <4 x i32*> %q, i32 1, <4 x i1> %three)
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 22222222 33331111 0b0a3333 0f0e0d0c
  ret void
}

define void @generic(<4 x i32> %i, <4 x i1> %outer, <4 x i1> %three) {
  call i64 @ramp(i32 254)
  %address = call i64 @ramp(i32 1)
  %local.base = inttoptr i32 64 to i32 addrspace(3)*
  %local = addrspacecast i32 addrspace(3)* %local.base to i32 addrspace(4)*
  %global.base = inttoptr i64 %address to i32 addrspace(1)*
  %global = addrspacecast i32 addrspace(1)* %global.base to i32 addrspace(4)*
  %locals = getelementptr i32, i32 addrspace(4)* %local, <4 x i32> %i
  %globals = getelementptr i32, i32 addrspace(4)* %global, <4 x i32> %i
  %p = select <4 x i1> %outer, <4 x i32 addrspace(4)*> %locals, <4 x i32 addrspace(4)*> %globals
  %a = call <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*> %p, i32 4, <4 x i1> %three, <4 x i32> %i)
  call void @show(<4 x i32> %a)
  ; CHECK-NEXT: 43424140 07060504 0b0a0908 00000003
  call void @llvm.masked.scatter.v4i32.v4p4i32(<4 x i32> %i, <4 x i32 addrspace(4)*> %p, i32 4, <4 x i1> %three)
  call void @show_at(i32 254, i64 64)
  ; CHECK-NEXT: 00000000 47464544 4b4a4948 4f4e4d4c
  call void @show_at(i32 1, i64 0)
  ; CHECK-NEXT: 03020100 00000001 00000002 0f0e0d0c
  ret void
}

define i32 @main() {
  call void @guard_page(<4 x i1> <i1 1, i1 1, i1 0, i1 0>, <4 x i1> <i1 1, i1 0, i1 0, i1 1>, <4 x i1> zeroinitializer, i32 2)
  %address = call i64 @ramp(i32 1)
  %ramp = inttoptr i64 %address to i32*
  call void @odd_widths(i32* %ramp, <33 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32>)
  call void @narrow_local(<4 x i32> <i32 5, i32 0, i32 1, i32 2>, <4 x i1> <i1 1, i1 0, i1 0, i1 1>)
  call void @collisions(<4 x i32> <i32 0, i32 1, i32 0, i32 1>, <4 x i32> <i32 3, i32 0, i32 6, i32 0>, <4 x i1> <i1 1, i1 1, i1 1, i1 0>)
  call void @generic(<4 x i32> <i32 0, i32 1, i32 2, i32 3>, <4 x i1> <i1 1, i1 0, i1 0, i1 1>, <4 x i1> <i1 1, i1 1, i1 1, i1 0>)
  ret i32 0
}

declare void @llvm.masked.store.v4i32.p0v4i32(<4 x i32>, <4 x i32>*, i32, <4 x i1>)
declare <4 x i32> @llvm.masked.load.v4i32.p0v4i32(<4 x i32>*, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.compressstore.v4i32(<4 x i32>, i32*, <4 x i1>)
declare <4 x i32> @llvm.masked.expandload.v4i32(i32*, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.vp.load.v4i32.p0v4i32(<4 x i32>*, <4 x i1>, i32)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*>, i32, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.genx.svm.gather.v4i32.v4i1.v4i64(<4 x i1>, i32, <4 x i64>, <4 x i32>)
declare <1 x i32> @llvm.genx.rdregioni.v1i32.v33i32.i16(<33 x i32>, i32, i32, i32, i16, i32)
declare <1 x i32> @llvm.masked.gather.v1i32.v1p0i32(<1 x i32*>, i32, <1 x i1>, <1 x i32>)
declare <3 x i32> @llvm.genx.rdregioni.v3i32.v33i32.i16(<33 x i32>, i32, i32, i32, i16, i32)
declare <3 x i32> @llvm.masked.gather.v3i32.v3p0i32(<3 x i32*>, i32, <3 x i1>, <3 x i32>)
declare <12 x i32> @llvm.genx.rdregioni.v12i32.v33i32.i16(<33 x i32>, i32, i32, i32, i16, i32)
declare <12 x i32> @llvm.masked.gather.v12i32.v12p0i32(<12 x i32*>, i32, <12 x i1>, <12 x i32>)
declare <33 x i32> @llvm.genx.rdregioni.v33i32.v33i32.i16(<33 x i32>, i32, i32, i32, i16, i32)
declare <33 x i32> @llvm.masked.gather.v33i32.v33p0i32(<33 x i32*>, i32, <33 x i1>, <33 x i32>)
declare <4 x i8> @llvm.masked.gather.v4i8.v4p3i8(<4 x i8 addrspace(3)*>, i32, <4 x i1>, <4 x i8>)
declare <4 x i16> @llvm.masked.gather.v4i16.v4p3i16(<4 x i16 addrspace(3)*>, i32, <4 x i1>, <4 x i16>)
declare void @llvm.masked.scatter.v4i16.v4p3i16(<4 x i16>, <4 x i16 addrspace(3)*>, i32, <4 x i1>)
declare void @llvm.masked.scatter.v4i8.v4p3i8(<4 x i8>, <4 x i8 addrspace(3)*>, i32, <4 x i1>)
declare void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32>, <4 x i32*>, i32, <4 x i1>)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*>, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.scatter.v4i32.v4p4i32(<4 x i32>, <4 x i32 addrspace(4)*>, i32, <4 x i1>)

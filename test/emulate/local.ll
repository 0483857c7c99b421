; Plain accesses in spaces 3 and 4 meet the messages, with 64-bit and with 32-bit local pointers.
; RUN: cat %s %S/Inputs/host.ll | %opt -passes=genx-emulate | %on-hosts | FileCheck %s --match-full-lines
; RUN: cat %s %S/Inputs/host.ll | sed 's/^;DEVICE //' | %opt -passes=genx-emulate,genx-emulate \
; RUN:   | %on-hosts | FileCheck %s --match-full-lines

;DEVICE target datalayout = "e-p:64:64-p3:32:32-i64:64-n8:16:32"
;DEVICE target triple = "spir64-unknown-unknown"

@unset = internal addrspace(3) global <4 x i32> undef
@tile = internal addrspace(3) global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@outside = addrspace(1) global i32 9
@generic = global i32 addrspace(4)* addrspacecast (i32 addrspace(3)* getelementptr ([4 x i32], [4 x i32] addrspace(3)* @tile, i32 0, i32 1) to i32 addrspace(4)*)
@llvm.used = appending global [1 x i8*] [i8* addrspacecast (i8 addrspace(3)* bitcast ([4 x i32] addrspace(3)* @tile to i8 addrspace(3)*) to i8*)], section "llvm.metadata"

define void @show_local(i32 %offset) {
  %words = call <4 x i32> @llvm.genx.oword.ld.unaligned.v4i32(i32 0, i32 254, i32 %offset)
  call void @show(<4 x i32> %words)
  ret void
}

define i32 @on_stack() {
  %slot = alloca <4 x i32>, addrspace(3)
  store <4 x i32> <i32 5, i32 6, i32 7, i32 8>, <4 x i32> addrspace(3)* %slot
  %offset = ptrtoint <4 x i32> addrspace(3)* %slot to i32
  call void @show_local(i32 %offset)
  ret i32 %offset
}

define dllexport spir_kernel void @kernel() {
  ; A variable starts with its initializer, or with junk.
  %tile = ptrtoint [4 x i32] addrspace(3)* @tile to i32
  call void @show_local(i32 %tile)
  ; CHECK: 00000001 00000002 00000003 00000004
  %unset = load <4 x i32>, <4 x i32> addrspace(3)* @unset
  call void @show(<4 x i32> %unset)
  ; CHECK-NEXT: a5a5a5a5 a5a5a5a5 a5a5a5a5 a5a5a5a5

  ; A literal offset is a pointer too.
  call void @llvm.genx.oword.st.v4i32(i32 254, i32 1, <4 x i32> <i32 10, i32 11, i32 12, i32 13>)
  atomicrmw add i32 addrspace(3)* inttoptr (i32 20 to i32 addrspace(3)*), i32 16 monotonic
  call void @llvm.memcpy.p3i8.p3i8.i32(i8 addrspace(3)* null, i8 addrspace(3)* inttoptr (i32 16 to i8 addrspace(3)*), i32 8, i1 false)
  call void @show_local(i32 0)
  ; CHECK-NEXT: 0000000a 0000001b 00000000 00000000

  ; An alloca lasts until its function returns.
  %first = call i32 @on_stack()
  ; CHECK-NEXT: 00000005 00000006 00000007 00000008
  %second = call i32 @on_stack()
  ; CHECK-NEXT: 00000005 00000006 00000007 00000008
  %moved = sub i32 %second, %first

  ; A generic pointer to local memory is its offset under a tag.
  %constant = load i32 addrspace(4)*, i32 addrspace(4)** @generic
  store i32 34, i32 addrspace(4)* %constant
  %literal = inttoptr i32 4 to i32 addrspace(3)*
  %cast = addrspacecast i32 addrspace(3)* %literal to i32 addrspace(4)*
  %bits = ptrtoint i32 addrspace(4)* %cast to i64
  %halves = bitcast i64 %bits to <2 x i32>
  %wide = shufflevector <2 x i32> %halves, <2 x i32> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 2>
  %both = insertelement <4 x i32> %wide, i32 %moved, i32 3
  call void @show(<4 x i32> %both)
  ; CHECK-NEXT: 00000004 40000000 00000000 00000000
  %p0 = insertelement <4 x i32 addrspace(4)*> zeroinitializer, i32 addrspace(4)* %constant, i32 0
  %p1 = insertelement <4 x i32 addrspace(4)*> %p0, i32 addrspace(4)* %cast, i32 1
  %p2 = insertelement <4 x i32 addrspace(4)*> %p1, i32 addrspace(4)* addrspacecast (i32 addrspace(1)* @outside to i32 addrspace(4)*), i32 2
  %mixed = call <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*> %p2, i32 4, <4 x i1> <i1 1, i1 1, i1 1, i1 0>, <4 x i32> zeroinitializer)
  call void @show(<4 x i32> %mixed)
  ; CHECK-NEXT: 00000022 0000001b 00000009 00000000
  %back = addrspacecast i32 addrspace(4)* %constant to i32 addrspace(3)*
  store i32 51, i32 addrspace(3)* %back
  call void @show_local(i32 %tile)
  ; CHECK-NEXT: 00000001 00000033 00000003 00000004
  ret void
}

define i32 @main() {
  call void @kernel()
  ret i32 0
}

declare <4 x i32> @llvm.genx.oword.ld.unaligned.v4i32(i32, i32, i32)
declare void @llvm.genx.oword.st.v4i32(i32, i32, <4 x i32>)
declare void @llvm.memcpy.p3i8.p3i8.i32(i8 addrspace(3)*, i8 addrspace(3)*, i32, i1)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*>, i32, <4 x i1>, <4 x i32>)

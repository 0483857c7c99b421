; Consecutive accesses get a second version in blocks, behind a test that their masks are full.
; RUN: %opt -passes='genx-full<cpu=Xe2;optimize>' -S %s | FileCheck %s
; RUN: %opt -passes='genx-full<cpu=Xe2>' -S %s | FileCheck %s --check-prefix=PLAIN
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;validate>' -pass-remarks=genx -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK --implicit-check-not=warning
; RUN: %opt -passes='genx-lower<cpu=Xe2>' -pass-remarks-missed=genx -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=SLOW

; PLAIN-NOT: br i1

declare <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)*, i32, <16 x i1>, <16 x i32>)
declare <64 x i32> @llvm.masked.load.v64i32.p1v64i32(<64 x i32> addrspace(1)*, i32, <64 x i1>, <64 x i32>)
declare void @llvm.masked.store.v256i8.p1v256i8(<256 x i8>, <256 x i8> addrspace(1)*, i32, <256 x i1>)
declare void @other()

; CHECK-LABEL: @shared_prefix(
; CHECK: icmp slt i32 63, %n
; CHECK-NOT: icmp
; CHECK: br i1
; CHECK-NOT: br i1
; REMARK: "shared_prefix"{{.*}} 2 accesses have a version in blocks, behind one test
define void @shared_prefix(<64 x i32> addrspace(1)* %p, <64 x i32> addrspace(1)* %q, i32 %n, <64 x i32>* %out) {
  %one = insertelement <64 x i32> undef, i32 %n, i32 0
  %bound = shufflevector <64 x i32> %one, <64 x i32> undef, <64 x i32> zeroinitializer
  %on = icmp slt <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>, %bound
  %a = call <64 x i32> @llvm.masked.load.v64i32.p1v64i32(<64 x i32> addrspace(1)* %p, i32 4, <64 x i1> %on, <64 x i32> zeroinitializer)
  %b = call <64 x i32> @llvm.masked.load.v64i32.p1v64i32(<64 x i32> addrspace(1)* %q, i32 4, <64 x i1> %on, <64 x i32> zeroinitializer)
  %sum = add <64 x i32> %a, %b
  store <64 x i32> %sum, <64 x i32>* %out
  ret void
}

; CHECK-LABEL: @bytes(
; CHECK-DAG: ptrtoint {{.*}} %p
; CHECK-DAG: and i{{32|64}} %{{.*}}, 3
; CHECK: br i1
; CHECK: @llvm.masked.store.{{.*}}{{i32 4|align 4}}
; SLOW: "bytes"{{.*}} slow: consecutive lanes get an address each, in 8 messages
define void @bytes(<256 x i8> %data, <256 x i8> addrspace(1)* %p, <256 x i1> %on) {
  call void @llvm.masked.store.v256i8.p1v256i8(<256 x i8> %data, <256 x i8> addrspace(1)* %p, i32 1, <256 x i1> %on)
  ret void
}

; One message gains nothing from a test of all its lanes.
; CHECK-LABEL: @narrow(
; CHECK-NOT: br i1
define <16 x i32> @narrow(<16 x i32> addrspace(1)* %p, <16 x i1> %on) {
  %a = call <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)* %p, i32 4, <16 x i1> %on, <16 x i32> undef)
  ret <16 x i32> %a
}

; CHECK-LABEL: @call_between(
; CHECK: br i1
; CHECK: call void @other()
; CHECK-NOT: call void @other()
; CHECK: br i1
; CHECK-NOT: call void @other()
define void @call_between(<256 x i8> %data, <256 x i8> addrspace(1)* %p, <256 x i1> %on) {
  call void @llvm.masked.store.v256i8.p1v256i8(<256 x i8> %data, <256 x i8> addrspace(1)* %p, i32 4, <256 x i1> %on)
  call void @other()
  call void @llvm.masked.store.v256i8.p1v256i8(<256 x i8> %data, <256 x i8> addrspace(1)* %p, i32 4, <256 x i1> %on)
  ret void
}

; The second mask is computed inside the first stretch.
; CHECK-LABEL: @late_mask(
; CHECK-COUNT-2: br i1
define <64 x i32> @late_mask(<64 x i32> addrspace(1)* %p, <64 x i1> %on) {
  %a = call <64 x i32> @llvm.masked.load.v64i32.p1v64i32(<64 x i32> addrspace(1)* %p, i32 4, <64 x i1> %on, <64 x i32> zeroinitializer)
  %n = extractelement <64 x i32> %a, i32 0
  %bound.one = insertelement <64 x i32> undef, i32 %n, i32 0
  %bound = shufflevector <64 x i32> %bound.one, <64 x i32> undef, <64 x i32> zeroinitializer
  %later = icmp slt <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>, %bound
  %b = call <64 x i32> @llvm.masked.load.v64i32.p1v64i32(<64 x i32> addrspace(1)* %p, i32 4, <64 x i1> %on, <64 x i32> zeroinitializer)
  %c = call <64 x i32> @llvm.masked.load.v64i32.p1v64i32(<64 x i32> addrspace(1)* %p, i32 4, <64 x i1> %later, <64 x i32> zeroinitializer)
  %sum = add <64 x i32> %b, %c
  ret <64 x i32> %sum
}

; CHECK-LABEL: @static_alloca(
; CHECK-NOT: br i1
; CHECK: %slot = alloca
; CHECK: br i1
define void @static_alloca(<256 x i8> %data, <256 x i8> addrspace(1)* %p, <256 x i1> %on) {
  call void @llvm.masked.store.v256i8.p1v256i8(<256 x i8> %data, <256 x i8> addrspace(1)* %p, i32 4, <256 x i1> %on)
  %slot = alloca i32
  store volatile i32 0, i32* %slot
  ret void
}

; CHECK-LABEL: @never_reached(
; CHECK-NOT: br i1
define void @never_reached(<256 x i8> addrspace(1)* %p, <256 x i1> %on) {
  ret void
nowhere:
  call void @llvm.masked.store.v256i8.p1v256i8(<256 x i8> %data, <256 x i8> addrspace(1)* %p, i32 4, <256 x i1> %on)
  %data = load <256 x i8>, <256 x i8> addrspace(1)* %p, align 4
  call void @llvm.masked.store.v256i8.p1v256i8(<256 x i8> %data, <256 x i8> addrspace(1)* %p, i32 4, <256 x i1> %on)
  br label %nowhere
}

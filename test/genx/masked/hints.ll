; RUN: %opt -passes='genx-lower<cpu=XeHPG;validate>' -S %s 2>&1 | FileCheck %s --implicit-check-not=warning

; Without an attribute, llvm.vp.* has the element's alignment, so one message does.
; CHECK-LABEL: @default_alignment(
; CHECK:     @llvm.genx.lsc.load.stateless.v16i32.{{.*}}, i8 3, i8 1, i8 1, i8 0,
; CHECK-NOT: call {{.*}}@llvm.genx.lsc
define <16 x i32> @default_alignment(<16 x i32 addrspace(1)*> %p, <16 x i1> %m) {
  %r = call <16 x i32> @llvm.vp.gather.v16i32.v16p1i32(<16 x i32 addrspace(1)*> %p, <16 x i1> %m, i32 16)
  ret <16 x i32> %r
}

; Every piece of a nontemporal access bypasses both caches. Local memory has none.
; CHECK-LABEL: @nontemporal(
; CHECK-COUNT-2: @llvm.genx.lsc.load.stateless.{{.*}}, i8 0, i8 1, i8 1, i16 1,
; CHECK-COUNT-2: @llvm.genx.lsc.store.stateless.{{.*}}, i8 4, i8 1, i8 1, i16 1,
; CHECK-COUNT-2: @llvm.genx.lsc.store.slm.{{.*}}, i8 4, i8 0, i8 0, i16 1,
; CHECK-COUNT-2: @llvm.genx.lsc.store.stateless.{{.*}}, i8 4, i8 0, i8 0, i16 1,
define void @nontemporal(<32 x i32> addrspace(1)* %p, <32 x i32> addrspace(3)* %local, <32 x i1> %m) {
  %r = call <32 x i32> @llvm.masked.load.v32i32.p1v32i32(<32 x i32> addrspace(1)* %p, i32 4, <32 x i1> %m, <32 x i32> undef), !nontemporal !0
  call void @llvm.masked.store.v32i32.p1v32i32(<32 x i32> %r, <32 x i32> addrspace(1)* %p, i32 4, <32 x i1> %m), !nontemporal !0
  call void @llvm.masked.store.v32i32.p3v32i32(<32 x i32> %r, <32 x i32> addrspace(3)* %local, i32 4, <32 x i1> %m), !nontemporal !0
  call void @llvm.masked.store.v32i32.p1v32i32(<32 x i32> %r, <32 x i32> addrspace(1)* %p, i32 4, <32 x i1> %m)
  ret void
}

declare <16 x i32> @llvm.vp.gather.v16i32.v16p1i32(<16 x i32 addrspace(1)*>, <16 x i1>, i32)
declare <32 x i32> @llvm.masked.load.v32i32.p1v32i32(<32 x i32> addrspace(1)*, i32, <32 x i1>, <32 x i32>)
declare void @llvm.masked.store.v32i32.p1v32i32(<32 x i32>, <32 x i32> addrspace(1)*, i32, <32 x i1>)
declare void @llvm.masked.store.v32i32.p3v32i32(<32 x i32>, <32 x i32> addrspace(3)*, i32, <32 x i1>)

!0 = !{i32 1}

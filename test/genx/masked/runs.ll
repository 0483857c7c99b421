; Constant masks become a block for each run of lanes, or whole dwords.
; RUN: %opt -passes='genx-lower<cpu=dg2;optimize;validate>' -S %s 2>&1 | FileCheck %s --check-prefix=LSC --implicit-check-not=warning
; RUN: %opt -passes='genx-lower<cpu=Gen9;optimize;validate>' -pass-remarks=genx -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=LEGACY --implicit-check-not=warning

declare void @llvm.masked.store.v48i32.p1v48i32(<48 x i32>, <48 x i32> addrspace(1)*, i32, <48 x i1>)
declare void @llvm.masked.store.v48i8.p1v48i8(<48 x i8>, <48 x i8> addrspace(1)*, i32, <48 x i1>)

; LSC-LABEL: @two_runs(
; LSC-COUNT-2: call void @llvm.genx.lsc.store.stateless.v1i1.{{.*}}v16i32(
; LSC-NOT: call void @llvm.genx.lsc.store
; LSC: ret void
define void @two_runs(<48 x i32> %data, <48 x i32> addrspace(1)* %p) {
  call void @llvm.masked.store.v48i32.p1v48i32(<48 x i32> %data, <48 x i32> addrspace(1)* %p, i32 4, <48 x i1> <i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 0, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1>)
  ret void
}

; A legacy block store would need an alignment of 16.
; LEGACY: "bytes"{{.*}} consecutive narrow lanes go out as whole dwords
define void @bytes(<48 x i8> %data, <48 x i8> addrspace(1)* %p) {
  call void @llvm.masked.store.v48i8.p1v48i8(<48 x i8> %data, <48 x i8> addrspace(1)* %p, i32 4, <48 x i1> <i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1, i1 1>)
  ret void
}

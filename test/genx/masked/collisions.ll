; Addresses are compared only where lanes may collide.
; RUN: %opt -passes='genx-masked' -S %s | FileCheck %s --check-prefixes=CHECK,TESTED
; RUN: %opt -passes='genx-masked<distinct-addresses>' -S %s | FileCheck %s --check-prefixes=CHECK,PROMISED --implicit-check-not=icmp

; CHECK-LABEL: @unknown(
; TESTED-COUNT-15: icmp eq <32 x i64>
; TESTED-NOT: icmp eq
; TESTED:   [[FIRST:%.*]] = icmp ugt <16 x i16>
; TESTED:   @llvm.genx.svm.scatter.{{.*}}(<16 x i1> [[FIRST]],
; TESTED:   [[REST:%.*]] = icmp ugt <4 x i16>
; TESTED:   @llvm.genx.svm.scatter.{{.*}}(<4 x i1> [[REST]],
; PROMISED: @llvm.genx.svm.scatter.{{.*}}(<20 x i1> %m,
define void @unknown(<20 x i32> %v, <20 x i32*> %p, <20 x i1> %m) {
  call void @llvm.masked.scatter.v20i32.v20p0i32(<20 x i32> %v, <20 x i32*> %p, i32 4, <20 x i1> %m)
  ret void
}

; CHECK-LABEL: @distinct_constants(
; CHECK-NOT: icmp
; CHECK: @llvm.genx.svm.scatter.{{.*}}(<4 x i1> %m,
define void @distinct_constants(<4 x i32> %v, i32* %base, <4 x i1> %m) {
  %p = getelementptr i32, i32* %base, <4 x i32> <i32 7, i32 -1, i32 0, i32 3>
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %v, <4 x i32*> %p, i32 4, <4 x i1> %m)
  ret void
}

; The addresses differ, but the dwords overlap, so each half is a lane.
; CHECK-LABEL: @overlapping_constants(
; TESTED: @llvm.genx.svm.scatter.v8i1.v8i64.v32i8(<8 x i1> {{%[0-9]+}}, i32 1,
define void @overlapping_constants(<4 x i32> %v, i16* %base, <4 x i1> %m) {
  %halves = getelementptr i16, i16* %base, <4 x i32> <i32 0, i32 2, i32 3, i32 6>
  %p = bitcast <4 x i16*> %halves to <4 x i32*>
  call void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32> %v, <4 x i32*> %p, i32 2, <4 x i1> %m)
  ret void
}

; Indices that differ only above the 32 bits of a local address.
; CHECK-LABEL: @wrapping_constants(
; TESTED: icmp eq <2 x i32>
define void @wrapping_constants(<2 x i32> %v, i32 addrspace(3)* %base, <2 x i1> %m) {
  %p = getelementptr i32, i32 addrspace(3)* %base, <2 x i64> <i64 0, i64 1073741824>
  call void @llvm.masked.scatter.v2i32.v2p3i32(<2 x i32> %v, <2 x i32 addrspace(3)*> %p, i32 4, <2 x i1> %m)
  ret void
}

declare void @llvm.masked.scatter.v20i32.v20p0i32(<20 x i32>, <20 x i32*>, i32, <20 x i1>)
declare void @llvm.masked.scatter.v4i32.v4p0i32(<4 x i32>, <4 x i32*>, i32, <4 x i1>)
declare void @llvm.masked.scatter.v2i32.v2p3i32(<2 x i32>, <2 x i32 addrspace(3)*>, i32, <2 x i1>)

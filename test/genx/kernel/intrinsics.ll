; What Intel's tools lack is written out, and an intrinsic that has no other form is refused.
; RUN: %opt -passes='genx-lower<cpu=Xe2;kernel=f>' -S < %s | FileCheck %s --implicit-check-not=with.overflow --implicit-check-not=atomicrmw --implicit-check-not=fptoui
; RUN: not %opt -passes='genx-lower<cpu=Xe2;kernel=g>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=REFUSED

; CHECK: call {{.*}}@llvm.genx.lsc.xatomic.stateless
define void @f(i16 addrspace(1)* %p, i32 addrspace(1)* %q, double %x, i16 %y) {
  %whole = call i16 @llvm.fptoui.sat.i16.f64(double %x)
  %pair = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %whole, i16 %y)
  %wraps = extractvalue { i16, i1 } %pair, 1
  %bits = sext i1 %wraps to i32
  %old = atomicrmw nand i32 addrspace(1)* %q, i32 %bits monotonic
  ret void
}

; A host's pointers are in address space 0, where the back end would drop the atomicity.
; RUN: %opt -passes='genx-kernel<kernel=host>' -S < %s | FileCheck %s --check-prefix=HOST
; HOST: atomicrmw add {{.*}}addrspace(1)
define void @host(i32* %p) {
  %old = atomicrmw add i32* %p, i32 1 monotonic
  ret void
}

; RUN: not %opt -passes='genx-kernel<kernel=long>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=LONG
; LONG: error: {{.*}}"long": atomicrmw: an atomic takes an integer or a float of 8, 16, 32 or 64 bits, not i128
define void @long(i128* %p) {
  %old = atomicrmw add i128* %p, i128 1 monotonic
  ret void
}

; No local pointer becomes a generic one here, so one that is loaded leads to global memory.
; RUN: %opt -passes='genx-kernel<kernel=anywhere>' -S < %s | FileCheck %s --check-prefix=ANYWHERE
; ANYWHERE: addrspacecast {{.*}} to {{.*}}addrspace(1)
; ANYWHERE: call {{.*}}@llvm.genx.svm.atomic.cmpxchg
define void @anywhere(i32 addrspace(4)** %any) {
  %p = load i32 addrspace(4)*, i32 addrspace(4)** %any
  %pair = cmpxchg i32 addrspace(4)* %p, i32 0, i32 1 monotonic monotonic
  ret void
}

; REFUSED: error: {{.*}}"g": llvm.smul.fix.i32: Intel's tools are not known to build this intrinsic
define void @g(i32 addrspace(1)* %p, i32 %x) {
  %square = call i32 @llvm.smul.fix.i32(i32 %x, i32 %x, i32 8)
  store i32 %square, i32 addrspace(1)* %p
  ret void
}

declare i16 @llvm.fptoui.sat.i16.f64(double)
declare { i16, i1 } @llvm.smul.with.overflow.i16(i16, i16)
declare i32 @llvm.smul.fix.i32(i32, i32, i32)

; RUN: not %opt -passes='genx-lower<cpu=Xe2;kernel=flat>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=FLAT
; FLAT: error: {{.*}}"flat": {{.*}}cast it to address space 4
define void @flat(i32 addrspace(3)* %tile, i32* %buffer, i1 %is_local) {
  %cast = addrspacecast i32 addrspace(3)* %tile to i32*
  %either = select i1 %is_local, i32* %cast, i32* %buffer
  store i32 1, i32* %either
  ret void
}

; Pointers of 32 bits wrap where a 64-bit message does not, and an index width of 32 bits limits a
; getelementptr but not the lanes of a load.
; RUN: for layout in p1:32:32 p1:64:64:64:32; do for cpu in Gen9 XeHPC; do for mode in "" ";optimize"; do \
; RUN:   sed "s/e-p1:64:64/e-$layout/" %s \
; RUN:     | %opt -passes="genx-lower<cpu=$cpu;validate$mode>" -pass-remarks=genx -disable-output 2>&1 \
; RUN:     | FileCheck %s --implicit-check-not=warning --implicit-check-not=error || exit 1; \
; RUN: done; done; done

target datalayout = "e-p1:64:64"

; CHECK: "fields"{{.*}} proved
define <4 x i32> @fields([2 x i32] addrspace(1)* %p, <4 x i32> %i, <4 x i1> %m) {
  %px = getelementptr [2 x i32], [2 x i32] addrspace(1)* %p, <4 x i32> %i, i32 0
  %py = getelementptr [2 x i32], [2 x i32] addrspace(1)* %p, <4 x i32> %i, i32 1
  %x = call <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*> %px, i32 4, <4 x i1> %m, <4 x i32> undef)
  %y = call <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*> %py, i32 4, <4 x i1> %m, <4 x i32> undef)
  %sum = add <4 x i32> %x, %y
  ret <4 x i32> %sum
}

; CHECK: "block"{{.*}} proved
define <4 x i32> @block(<4 x i32> addrspace(1)* %p) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p1v4i32(<4 x i32> addrspace(1)* %p, i32 4, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, <4 x i32> undef)
  ret <4 x i32> %r
}

declare <4 x i32> @llvm.masked.gather.v4i32.v4p1i32(<4 x i32 addrspace(1)*>, i32, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.masked.load.v4i32.p1v4i32(<4 x i32> addrspace(1)*, i32, <4 x i1>, <4 x i32>)

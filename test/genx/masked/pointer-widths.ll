; RUN: not %opt -passes=genx-lower -disable-output %s 2>&1 | FileCheck %s

target datalayout = "e-p1:48:64-p4:32:32"

; CHECK: in function "global": llvm.masked.load.{{.*}}: pointers must be 16, 32 or 64 bits wide, not 48
define <4 x i32> @global(<4 x i32> addrspace(1)* %p, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p1v4i32(<4 x i32> addrspace(1)* %p, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

; CHECK: in function "generic": llvm.masked.load.{{.*}}: generic pointers must be 64 bits wide, not 32
define <4 x i32> @generic(<4 x i32> addrspace(4)* %p, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p4v4i32(<4 x i32> addrspace(4)* %p, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

declare <4 x i32> @llvm.masked.load.v4i32.p1v4i32(<4 x i32> addrspace(1)*, i32, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.masked.load.v4i32.p4v4i32(<4 x i32> addrspace(4)*, i32, <4 x i1>, <4 x i32>)

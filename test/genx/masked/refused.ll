; RUN: not %opt -passes=genx-lower -disable-output %s 2>&1 | FileCheck %s

; CHECK: error: {{.*}}in function "space": llvm.masked.load.{{.*}}: unknown address space 7
define <4 x i32> @space(<4 x i32> addrspace(7)* %p, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p7v4i32(<4 x i32> addrspace(7)* %p, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

; CHECK: in function "cast": llvm.masked.load.{{.*}}: the generic pointer is cast from an unknown address space
define <4 x i32> @cast(<4 x i32> addrspace(7)* %p, <4 x i1> %m) {
  %g = addrspacecast <4 x i32> addrspace(7)* %p to <4 x i32> addrspace(4)*
  %r = call <4 x i32> @llvm.masked.load.v4i32.p4v4i32(<4 x i32> addrspace(4)* %g, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

; CHECK: in function "bits": llvm.masked.store.{{.*}}: i1 lanes in memory are not supported
define void @bits(<8 x i1>* %p, <8 x i1> %m) {
  call void @llvm.masked.store.v8i1.p0v8i1(<8 x i1> %m, <8 x i1>* %p, i32 1, <8 x i1> %m)
  ret void
}

; CHECK: in function "odd": llvm.masked.load.{{.*}}: elements must be {{.*}} not i24
define <4 x i24> @odd(<4 x i24>* %p, <4 x i1> %m) {
  %r = call <4 x i24> @llvm.masked.load.v4i24.p0v4i24(<4 x i24>* %p, i32 1, <4 x i1> %m, <4 x i24> undef)
  ret <4 x i24> %r
}

; CHECK: in function "scalable": llvm.masked.load.{{.*}}: scalable vectors are not supported
define <vscale x 4 x i32> @scalable(<vscale x 4 x i32>* %p, <vscale x 4 x i1> %m) {
  %r = call <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0nxv4i32(<vscale x 4 x i32>* %p, i32 4, <vscale x 4 x i1> %m, <vscale x 4 x i32> undef)
  ret <vscale x 4 x i32> %r
}

; CHECK: in function "wide": llvm.masked.load.{{.*}}: 4097 lanes are past the limit of 4096
define <4097 x i8> @wide(<4097 x i8>* %p, <4097 x i1> %m) {
  %r = call <4097 x i8> @llvm.masked.load.v4097i8.p0v4097i8(<4097 x i8>* %p, i32 1, <4097 x i1> %m, <4097 x i8> undef)
  ret <4097 x i8> %r
}

declare <4 x i32> @llvm.masked.load.v4i32.p7v4i32(<4 x i32> addrspace(7)*, i32, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.masked.load.v4i32.p4v4i32(<4 x i32> addrspace(4)*, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.store.v8i1.p0v8i1(<8 x i1>, <8 x i1>*, i32, <8 x i1>)
declare <4 x i24> @llvm.masked.load.v4i24.p0v4i24(<4 x i24>*, i32, <4 x i1>, <4 x i24>)
declare <vscale x 4 x i32> @llvm.masked.load.nxv4i32.p0nxv4i32(<vscale x 4 x i32>*, i32, <vscale x 4 x i1>, <vscale x 4 x i32>)
declare <4097 x i8> @llvm.masked.load.v4097i8.p0v4097i8(<4097 x i8>*, i32, <4097 x i1>, <4097 x i8>)

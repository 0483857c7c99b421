; Known bits say that these indices are not negative, while their lanes are seen to differ through a
; signed sum. The addresses are built from that sum, so one proof has both.
; RUN: %opt -passes='genx-lower<cpu=XeHPG;validate>' -pass-remarks=genx -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=warning

; CHECK: llvm.masked.scatter{{.*}}: rewrite proved
define void @stepped(i16 addrspace(1)* %base, i32 %first, <2 x i16> %data, <2 x i1> %on) {
  %one = insertelement <2 x i32> undef, i32 %first, i32 0
  %both = shufflevector <2 x i32> %one, <2 x i32> undef, <2 x i32> zeroinitializer
  %lanes = add nsw <2 x i32> %both, <i32 0, i32 1>
  %index = shl nuw nsw <2 x i32> %lanes, <i32 2, i32 2>
  %at = getelementptr i16, i16 addrspace(1)* %base, <2 x i32> %index
  call void @llvm.masked.scatter.v2i16.v2p1i16(<2 x i16> %data, <2 x i16 addrspace(1)*> %at, i32 2, <2 x i1> %on)
  ret void
}

declare void @llvm.masked.scatter.v2i16.v2p1i16(<2 x i16>, <2 x i16 addrspace(1)*>, i32, <2 x i1>)

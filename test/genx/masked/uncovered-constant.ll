; The constant in the addresses comes within the back end's sight only after genx-simplify.
; RUN: %opt -passes='genx-lower<cpu=XeLP;optimize>,genx-verify<cpu=XeLP>' -S %s | FileCheck %s

declare void @llvm.masked.scatter.v21i32.v21p4i32(<21 x i32>, <21 x i32 addrspace(4)*>, i32, <21 x i1>)

; CHECK: call i32 @llvm.genx.constanti
define void @f(i8 addrspace(4)* %base, <21 x i32> %data, <21 x i1> %on) {
  %index = and <21 x i32> <i32 20, i32 19, i32 18, i32 17, i32 16, i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>, <i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511, i32 511>
  %offset = shl nsw <21 x i32> %index, <i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4, i32 4>
  %bytes = getelementptr i8, i8 addrspace(4)* %base, <21 x i32> %offset
  %to = bitcast <21 x i8 addrspace(4)*> %bytes to <21 x i32 addrspace(4)*>
  call void @llvm.masked.scatter.v21i32.v21p4i32(<21 x i32> %data, <21 x i32 addrspace(4)*> %to, i32 4, <21 x i1> %on)
  ret void
}

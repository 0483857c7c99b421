; A cast that seeing through a descriptor would bring to light is refused before anything changes:
; the first error names the operation as it was written.
; RUN: not %opt -passes=genx-lower -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error

%view = type { i8 addrspace(4)*, i8 addrspace(4)*, i64, [1 x i64], [1 x i64] }
declare %view @memref.subview(%view, [1 x i64], [1 x i64], [1 x i64], i32)
declare void @memref.maskedstore(%view, [1 x i64], <4 x i1>, <4 x i8>)

; CHECK: error: {{.*}}memref.maskedstore: the generic pointer is cast from an unknown address space
define void @unknown(i8 addrspace(9)* %p, [1 x i64] %n, <4 x i1> %mask, <4 x i8> %data) {
  %generic = addrspacecast i8 addrspace(9)* %p to i8 addrspace(4)*
  %whole = insertvalue %view zeroinitializer, i8 addrspace(4)* %generic, 1
  %part = call %view @memref.subview(%view %whole, [1 x i64] %n, [1 x i64] %n, [1 x i64] %n, i32 0)
  call void @memref.maskedstore(%view %part, [1 x i64] %n, <4 x i1> %mask, <4 x i8> %data)
  ret void
}

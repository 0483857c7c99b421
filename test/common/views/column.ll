; A column of a matrix in local and in global memory, whose pointers differ in width.
; RUN: cat %s %root/test/emulate/Inputs/host.ll > %t.ll
; RUN: %opt -passes='genx-lower<cpu=Gen9;validate>,genx-verify<cpu=Gen9>,genx-emulate' %t.ll | %lli | FileCheck %s
; RUN: %opt -passes='genx-lower<cpu=Xe2;optimize;validate>,genx-verify<cpu=Xe2>,genx-emulate' %t.ll | %lli | FileCheck %s

target datalayout = "e-p:64:64-p3:32:32-i64:64"

%local.matrix = type { i8 addrspace(3)*, i8 addrspace(3)*, i64, [2 x i64], [2 x i64] }
%local.column = type { i8 addrspace(3)*, i8 addrspace(3)*, i64, [1 x i64], [1 x i64] }
declare %local.column @memref.subview.local(%local.matrix, [2 x i64], [2 x i64], [2 x i64], i32)
declare <4 x i8> @memref.gather.local(%local.column, [1 x <4 x i64>], <4 x i1>, <4 x i8>)
declare void @memref.maskedstore.local(%local.column, [1 x i64], <4 x i1>, <4 x i8>)

; The matrix starts at byte 2 and its rows are 16 apart. Rows 1, 3 and 5 of column 3 are the bytes
; 0x15, 0x35 and 0x55. The disabled lane points at unmapped memory.
define void @local(i8 addrspace(3)* %bytes) {
  %matrix = insertvalue %local.matrix { i8 addrspace(3)* null, i8 addrspace(3)* null, i64 2, [2 x i64] [i64 7, i64 12], [2 x i64] [i64 16, i64 1] }, i8 addrspace(3)* %bytes, 1
  %column = call %local.column @memref.subview.local(%local.matrix %matrix, [2 x i64] [i64 1, i64 3], [2 x i64] [i64 3, i64 1], [2 x i64] [i64 2, i64 1], i32 2)
  %read = call <4 x i8> @memref.gather.local(%local.column %column, [1 x <4 x i64>] [<4 x i64> <i64 2, i64 0, i64 2147483647, i64 1>], <4 x i1> <i1 1, i1 1, i1 0, i1 1>, <4 x i8> <i8 -1, i8 -1, i8 -1, i8 -1>)
  %words = zext <4 x i8> %read to <4 x i32>
  call void @show(<4 x i32> %words)
  call void @memref.maskedstore.local(%local.column %column, [1 x i64] [i64 1], <4 x i1> <i1 1, i1 0, i1 0, i1 0>, <4 x i8> %read)
  ret void
}

%global.matrix = type { i8 addrspace(1)*, i8 addrspace(1)*, i32, [2 x i32], [2 x i32] }
%global.column = type { i8 addrspace(1)*, i8 addrspace(1)*, i32, [1 x i32], [1 x i32] }
declare %global.column @memref.subview.global(%global.matrix, [2 x i32], [2 x i32], [2 x i32], i32)
declare <4 x i8> @memref.gather.global(%global.column, [1 x <4 x i32>], <4 x i1>, <4 x i8>)
declare void @memref.maskedstore.global(%global.column, [1 x i32], <4 x i1>, <4 x i8>)

; The matrix starts at byte 2 and its rows are 16 apart. Rows 1, 3 and 5 of column 3 are the bytes
; 0x15, 0x35 and 0x55. The disabled lane points at unmapped memory.
define void @global(i8 addrspace(1)* %bytes) {
  %matrix = insertvalue %global.matrix { i8 addrspace(1)* null, i8 addrspace(1)* null, i32 2, [2 x i32] [i32 7, i32 12], [2 x i32] [i32 16, i32 1] }, i8 addrspace(1)* %bytes, 1
  %column = call %global.column @memref.subview.global(%global.matrix %matrix, [2 x i32] [i32 1, i32 3], [2 x i32] [i32 3, i32 1], [2 x i32] [i32 2, i32 1], i32 2)
  %read = call <4 x i8> @memref.gather.global(%global.column %column, [1 x <4 x i32>] [<4 x i32> <i32 2, i32 0, i32 2147483647, i32 1>], <4 x i1> <i1 1, i1 1, i1 0, i1 1>, <4 x i8> <i8 -1, i8 -1, i8 -1, i8 -1>)
  %words = zext <4 x i8> %read to <4 x i32>
  call void @show(<4 x i32> %words)
  call void @memref.maskedstore.global(%global.column %column, [1 x i32] [i32 1], <4 x i1> <i1 1, i1 0, i1 0, i1 0>, <4 x i8> %read)
  ret void
}

define i32 @main() {
  ; CHECK: 00000055 00000015 000000ff 00000035
  ; CHECK-NEXT: 33323130 37365534 3b3a3938 3f3e3d3c
  call i64 @ramp(i32 254)
  call void @local(i8 addrspace(3)* null)
  call void @show_at(i32 254, i64 48)
  ; CHECK-NEXT: 00000055 00000015 000000ff 00000035
  ; CHECK-NEXT: 33323130 37365534 3b3a3938 3f3e3d3c
  %address = call i64 @ramp(i32 1)
  %bytes = inttoptr i64 %address to i8 addrspace(1)*
  call void @global(i8 addrspace(1)* %bytes)
  call void @show_at(i32 1, i64 48)
  ret i32 0
}

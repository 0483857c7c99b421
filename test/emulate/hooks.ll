; A module may define the hooks. A misaligned address stops the program, in an enabled lane only.
; RUN: %opt -passes=genx-emulate %s -o %t
; RUN: not --crash %lli %t 2>&1 | FileCheck %s

; CHECK:      byte 16, 4 bytes, writes 0
; CHECK-NEXT: byte 24, 4 bytes, writes 0
; CHECK-NEXT: byte 44, 4 bytes, writes 1
; CHECK-NEXT: genx-emulate: address 0x6 is not aligned to 4 bytes

@buffers = global [4 x [16 x i8]] zeroinitializer, align 16
@format = private constant [32 x i8] c"byte %lld, %d bytes, writes %d\0A\00"

define i8* @genx_surface(i32 %index) {
  %base = getelementptr [4 x [16 x i8]], [4 x [16 x i8]]* @buffers, i32 0, i32 %index, i32 0
  ret i8* %base
}

define i8* @genx_pixel(i32 %index, i32 %u, i32 %v, i32 %r, i32 %lod) {
  %pixel = call i8* @genx_surface(i32 %v)
  ret i8* %pixel
}

define void @genx_access(i8* %host, i32 %bytes, i32 %writes) {
  %bits = ptrtoint i8* %host to i64
  %byte = sub i64 %bits, ptrtoint ([4 x [16 x i8]]* @buffers to i64)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([32 x i8]* @format to i8*), i64 %byte, i32 %bytes, i32 %writes)
  ret void
}

define i32 @main() {
  call <4 x i32> @llvm.genx.gather4.masked.scaled2(i32 5, i16 0, i32 1, i32 0, <2 x i32> <i32 0, i32 6>, <2 x i1> <i1 1, i1 0>)
  call void @llvm.genx.scatter4.typed(i32 8, i1 true, i32 0, i32 0, i32 2, i32 0, i32 7)
  call <4 x i32> @llvm.genx.gather4.masked.scaled2(i32 5, i16 0, i32 1, i32 0, <2 x i32> <i32 0, i32 6>, <2 x i1> <i1 1, i1 1>)
  ret i32 0
}

declare i32 @dprintf(i32, i8*, ...)
declare <4 x i32> @llvm.genx.gather4.masked.scaled2(i32, i16, i32, i32, <2 x i32>, <2 x i1>)
declare void @llvm.genx.scatter4.typed(i32, i1, i32, i32, i32, i32, i32)

; Each kernel gets 16 dwords, and a number. The first number is the last that keeps it inside them.
; RUN: %opt -passes=genx-emulate %s | %with-host %S/Inputs/launch.c %t

; Lane 3 is disabled, and always outside.
; RUN: %t message 1 1 13
; RUN: not --crash %t message 1 1 14 2>&1 | FileCheck %s --check-prefix=MESSAGE
; MESSAGE: kernel "message", group 0,0,0, work-item 0,0,0: inner%d.h:3:4, inlined at k.c:12:5: llvm.genx.svm.scatter: lane 2 writes 4 bytes at offset 64 of "out", which has 64 bytes
; RUN: not --crash %t message 1 1 -1 2>&1 | FileCheck %s --check-prefix=BELOW
; BELOW: lane 0 writes 4 bytes at offset -4 of "out"
define spir_kernel void @message(i32* %out, i32 %first) !dbg !3 {
  %pointers = call <4 x i32*> @lanes_from(i32* %out, i32 %first)
  %addresses = ptrtoint <4 x i32*> %pointers to <4 x i64>
  call void @llvm.genx.svm.scatter(<4 x i1> <i1 1, i1 1, i1 1, i1 0>, i32 0, <4 x i64> %addresses, <4 x i32> zeroinitializer), !dbg !5
  ret void
}

define <4 x i32*> @lanes_from(i32* %out, i32 %first) {
  %start = getelementptr i32, i32* %out, i32 %first
  %pointers = getelementptr i32, i32* %start, <4 x i32> <i32 0, i32 1, i32 2, i32 99>
  ret <4 x i32*> %pointers
}

; Only the channels G and B count.
; RUN: %t channels 1 1 -1
; RUN: %t channels 1 1 11
; RUN: not --crash %t channels 1 1 12 2>&1 | FileCheck %s --check-prefix=CHANNELS
; CHANNELS: lane 2 reads 4 bytes at offset 64 of "out"
define spir_kernel void @channels(i32* %out, i32 %first) {
  %pointers = call <4 x i32*> @lanes_from(i32* %out, i32 %first)
  %addresses = ptrtoint <4 x i32*> %pointers to <4 x i64>
  call <8 x i32> @llvm.genx.svm.gather4.scaled(<4 x i1> <i1 1, i1 1, i1 1, i1 0>, i32 6, i16 0, i64 0, <4 x i64> %addresses, <8 x i32> undef)
  ret void
}

; RUN: %t block 1 1 8
; RUN: not --crash %t block 1 1 11 2>&1 | FileCheck %s --check-prefix=BLOCK
; BLOCK: llvm.genx.svm.block.ld.unaligned: lane 5 reads 4 bytes at offset 64 of "out"
define spir_kernel void @block(i32* %out, i32 %first) {
  %start = getelementptr i32, i32* %out, i32 %first
  %address = ptrtoint i32* %start to i64
  call <8 x i32> @llvm.genx.svm.block.ld.unaligned(i64 %address)
  ret void
}

; RUN: %t plain 1 1 8
; RUN: not --crash %t plain 1 1 10 2>&1 | FileCheck %s --check-prefix=PLAIN
; PLAIN: store: lane 6 writes 4 bytes at offset 64 of "out"
define spir_kernel void @plain(i32* %out, i32 %first) {
  %start = getelementptr i32, i32* %out, i32 %first
  %at = bitcast i32* %start to <8 x i32>*
  store <8 x i32> zeroinitializer, <8 x i32>* %at, align 4
  ret void
}

; RUN: %t gather 1 1 13
; RUN: not --crash %t gather 1 1 14 2>&1 | FileCheck %s --check-prefix=GATHER
; GATHER: llvm.masked.gather{{.*}}: lane 2 reads 4 bytes at offset 64 of "out"
define spir_kernel void @gather(i32* %out, i32 %first) {
  %pointers = call <4 x i32*> @lanes_from(i32* %out, i32 %first)
  call <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*> %pointers, i32 4, <4 x i1> <i1 1, i1 1, i1 1, i1 0>, <4 x i32> undef)
  ret void
}

; RUN: %t packed 1 1 13
; RUN: not --crash %t packed 1 1 14 2>&1 | FileCheck %s --check-prefix=PACKED
; PACKED: llvm.masked.compressstore{{.*}}: lane 6 writes 4 bytes at offset 64 of "out"
define spir_kernel void @packed(i32* %out, i32 %first) {
  %start = getelementptr i32, i32* %out, i32 %first
  call void @llvm.masked.compressstore.v8i32(<8 x i32> zeroinitializer, i32* %start, <8 x i1> <i1 0, i1 1, i1 0, i1 0, i1 1, i1 0, i1 1, i1 0>)
  ret void
}

; The module's variables, and the work-item's stack, need no declaration.
; RUN: %t copy 1 1 12 | FileCheck %s --check-prefix=COPIED
; COPIED: 7 8 9 0 0
; RUN: not --crash %t copy 1 1 13 2>&1 | FileCheck %s --check-prefix=COPY
; COPY: llvm.memcpy{{.*}}: lane 0 reads 13 bytes at offset 0 of "table", which has 12 bytes
@table = constant [3 x i32] [i32 7, i32 8, i32 9], align 256
define spir_kernel void @copy(i8* %out, i32 %bytes) {
  %room = alloca [32 x i8]
  %own = getelementptr [32 x i8], [32 x i8]* %room, i32 0, i32 4
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* %own, i8* bitcast ([3 x i32]* @table to i8*), i32 %bytes, i1 false)
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* %out, i8* %own, i32 %bytes, i1 false)
  ret void
}

declare void @llvm.genx.svm.scatter(<4 x i1>, i32, <4 x i64>, <4 x i32>)
declare <8 x i32> @llvm.genx.svm.gather4.scaled(<4 x i1>, i32, i16, i64, <4 x i64>, <8 x i32>)
declare <8 x i32> @llvm.genx.svm.block.ld.unaligned(i64)
declare <4 x i32> @llvm.masked.gather.v4i32.v4p0i32(<4 x i32*>, i32, <4 x i1>, <4 x i32>)
declare void @llvm.masked.compressstore.v8i32(<8 x i32>, i32*, <8 x i1>)
declare void @llvm.memcpy.p0i8.p0i8.i32(i8*, i8*, i32, i1)

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "k.c", directory: "")
!3 = distinct !DISubprogram(name: "message", file: !2, type: !7, unit: !1, spFlags: DISPFlagDefinition)
!4 = distinct !DISubprogram(name: "inner", file: !8, type: !7, unit: !1, spFlags: DISPFlagDefinition)
!5 = !DILocation(line: 3, column: 4, scope: !4, inlinedAt: !6)
!6 = !DILocation(line: 12, column: 5, scope: !3)
!7 = !DISubroutineType(types: !{})
!8 = !DIFile(filename: "inner%d.h", directory: "")

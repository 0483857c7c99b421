; A table of distances becomes one of addresses, and a thread_local variable is named itself.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=host-addresses>' -S %s 2>&1 | FileCheck %s

; CHECK: @[[TABLE:[0-9]+]] = private constant [1 x ptr] [ptr @text]
; CHECK: %[[INDEX:.*]] = ashr i32 %offset, 2
; CHECK: %[[PLACE:.*]] = getelementptr ptr, ptr @[[TABLE]], i32 %[[INDEX]]
; CHECK: load ptr, ptr %[[PLACE]]
; CHECK: store i8 %{{.*}}, ptr @letter

target triple = "spirv64-unknown-unknown"

@text = private constant [2 x i8] c"a\00"
@table = private constant [1 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @text to i64), i64 ptrtoint (ptr @table to i64)) to i32)]
@letter = internal thread_local global i8 0

define void @f(i32 %offset) {
  %text = call ptr @llvm.load.relative.i32(ptr @table, i32 %offset)
  %first = load i8, ptr %text
  %own = call ptr @llvm.threadlocal.address.p0(ptr @letter)
  store i8 %first, ptr %own
  ret void
}

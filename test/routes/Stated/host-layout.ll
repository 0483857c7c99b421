; On x86-64 the struct has 32 bytes and its second member starts at byte 16. SPIR has 24 and 8.
; in: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 2
; out: 16 20 12
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%row = type { i64, i128 }

define void @f(ptr %in, ptr %out) {
  %last = getelementptr i32, ptr %in, i64 24
  %number = load i32, ptr %last
  %first = getelementptr %row, ptr %in, i32 %number
  %second = getelementptr %row, ptr %in, i32 %number, i32 1
  %fixed = getelementptr [3 x %row], ptr %in, i64 0, i64 1, i32 1
  %a = load i32, ptr %first
  %b = load i32, ptr %second
  %c = load i32, ptr %fixed
  %ab = insertelement <3 x i32> poison, i32 %a, i32 0
  %abb = insertelement <3 x i32> %ab, i32 %b, i32 1
  %all = insertelement <3 x i32> %abb, i32 %c, i32 2
  store <3 x i32> %all, ptr %out, align 4
  ret void
}

; Bytes stay only where something reads a byte.
; RUN: %opt -passes='spirv-lower<stop-after=byte-arrays>' -S %s | FileCheck %s

; CHECK-DAG: @words = {{.*}} [2 x i32] [i32 261, i32 9]
; CHECK-DAG: @text = {{.*}} [4 x i8] c"text"

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@words = private constant [8 x i8] c"\05\01\00\00\09\00\00\00", align 4
@text = private constant [4 x i8] c"text"

define i32 @entry(i32 %i) {
  %at.word = getelementptr i32, ptr @words, i32 %i
  %word = load i32, ptr %at.word
  %at.letter = getelementptr i8, ptr @text, i32 %word
  %letter = load i8, ptr %at.letter
  %wide = zext i8 %letter to i32
  ret i32 %wide
}

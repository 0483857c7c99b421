; The lanes of a variable share bytes as LangRef says, with every LLVM.
; RUN: cat %s %S/Inputs/host.ll | %opt -passes=genx-emulate | %on-hosts | FileCheck %s --match-full-lines

%both = type { i32, <4 x i4> }
@flags = global <8 x i1> <i1 1, i1 0, i1 1, i1 1, i1 0, i1 0, i1 0, i1 1>
@member = global %both { i32 7, <4 x i4> <i4 1, i4 2, i4 3, i4 4> }

define i32 @main() {
  %byte = load volatile i8, i8* bitcast (<8 x i1>* @flags to i8*)
  %first = getelementptr %both, %both* @member, i32 0, i32 0
  %second = getelementptr %both, %both* @member, i32 0, i32 1
  %as_word = bitcast <4 x i4>* %second to i16*
  %seven = load volatile i32, i32* %first
  %word = load volatile i16, i16* %as_word
  %flags = zext i8 %byte to i32
  %nibbles = zext i16 %word to i32
  %one = insertelement <4 x i32> zeroinitializer, i32 %flags, i32 0
  %two = insertelement <4 x i32> %one, i32 %seven, i32 1
  %three = insertelement <4 x i32> %two, i32 %nibbles, i32 2
  call void @show(<4 x i32> %three)
  ; CHECK: 0000008d 00000007 00004321 00000000
  ret i32 0
}

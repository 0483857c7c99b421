; RUN: not %opt -mtriple=spirv64 -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "rounds": alloca: a device has one variable for all the rounds of a loop{{.*}}(3 times in this function)
define void @rounds(ptr %list, i1 %again) {
entry:
  br label %loop
loop:
  %previous = phi ptr [ %list, %entry ], [ %field, %loop ]
  %carried = alloca i32, i32 2
  %field = getelementptr i32, ptr %carried, i32 1
  %stored = alloca i32
  store ptr %stored, ptr %list
  %counted = alloca i32
  %number = ptrtoint ptr %counted to i64
  store i64 %number, ptr %list
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; The format moves to constant memory with its texts in it, and a vector becomes its lanes.
; RUN: %opt -passes='spirv-lower<stop-after=printing>' -S %s | FileCheck %s
; RUN: sed 's/%%v2hd/%%*hd /' %s | not %opt -passes=spirv-lower -disable-output 2>&1 | FileCheck %s --check-prefix=STAR
; RUN: sed 's/ptr @name, /ptr %%text, /' %s | not %opt -passes=spirv-lower -disable-output 2>&1 | FileCheck %s --check-prefix=TEXT

; CHECK: [[FORMAT:@.*]] = private addrspace(2) constant [12 x i8] c"x%% %hd,%hd\00"
; CHECK: @printf(ptr addrspace(2) [[FORMAT]], i32 %{{.*}}, i32 %{{.*}})
; STAR: "show": printf: a device has no `*`
; TEXT: "show": printf: {{.*}}must be a constant string

target triple = "spirv64-unknown-unknown"

@format = private constant [9 x i8] c"%s %v2hd\00"
@name = private constant [3 x i8] c"x%\00"
declare i32 @printf(ptr, ...)

define void @show(<2 x i16> %pair, ptr %text) {
  call i32 (ptr, ...) @printf(ptr @format, ptr @name, <2 x i16> %pair)
  ret void
}

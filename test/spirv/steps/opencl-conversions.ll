; An integer is extended by its own sign, not by that of the result.
; RUN: %opt -passes='spirv-lower<stop-after=opencl-functions>' -S %s | FileCheck %s

; CHECK: sext i8 %x to i32

target triple = "spirv64"

declare i32 @_Z12convert_uintc(i8)

define i32 @f(i8 %x) {
  %wide = call i32 @_Z12convert_uintc(i8 %x)
  ret i32 %wide
}

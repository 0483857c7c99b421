; A function that hands on the address of a shared variable has no form of its own, so it goes once it is inlined.
; RUN: %opt -passes='spirv-lower<kernel=f;stop-after=inlined-helpers>' -S %s | FileCheck %s --implicit-check-not=@counter_place
; RUN: %opt -passes='spirv-lower<kernel=f>' %s | llc -O0 -filetype=obj | spirv-val -

; CHECK: define spir_kernel void @f(

target triple = "spirv64-unknown-unknown"

@counter = global i32 0

define ptr @counter_place() noinline {
  ret ptr @counter
}

define void @f(i32 %x) {
  %place = call ptr @counter_place()
  store i32 %x, ptr %place
  ret void
}

; llc stops at an undefined array in a struct, and at a list of 65,536 numbers.
; RUN: %if llvm-22 %{ llvm-extract -func=padded -glob=pair %s | not --crash llc -O0 -filetype=obj -o %t.spv 2>&1 | FileCheck %s --check-prefix=PADDED %}
; RUN: sed 's/^;WITH //' %s > %t.ll
; RUN: printf '@long = addrspace(2) constant [65536 x i8] c"%%065536d"\n' 7 >> %t.ll
; RUN: %if llvm-22 %{ llvm-extract -func=entry -glob=long %t.ll | not llc -O0 -filetype=obj -o %t.spv 2>&1 | FileCheck %s --check-prefix=LONG %}
; RUN: %opt -passes='spirv-lower<stop-after=initializers>' -S %t.ll | FileCheck %s
; RUN: %opt -passes=spirv-lower %t.ll | llc -O0 -filetype=obj | spirv-val -

; PADDED: unable to translate instruction
; LONG: SPV_INTEL_long_composites
; CHECK: @pair = {{.*}} c"\01\02\03\04", [4 x i8] zeroinitializer }>
; CHECK: @long = {{.*}} [16 x [4096 x i8]] {{.*}}07"]

target triple = "spirv64-unknown-unknown"

@pair = internal addrspace(2) constant <{ [4 x i8], [4 x i8] }> <{ [4 x i8] c"\01\02\03\04", [4 x i8] undef }>

define i8 @padded(i64 %i) {
  %at = getelementptr i8, ptr addrspace(2) @pair, i64 %i
  %byte = load i8, ptr addrspace(2) %at
  ret i8 %byte
}

;WITH define i8 @entry(i64 %i) {
;WITH   %at = getelementptr i8, ptr addrspace(2) @long, i64 %i
;WITH   %byte = load i8, ptr addrspace(2) %at
;WITH   ret i8 %byte
;WITH }

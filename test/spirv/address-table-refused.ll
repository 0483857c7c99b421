; Nothing mends the binary on this route.
; RUN: not %opt -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s

; CHECK: error: {{.*}}variable "slice": llc writes no valid table of addresses, or address with an offset; use genx-lower --emit spirv

target triple = "spirv64-unknown-unknown"

@numbers = addrspace(2) constant [2 x i32] [i32 4, i32 5]
@slice = addrspace(2) constant { ptr addrspace(2), i64 } { ptr addrspace(2) @numbers, i64 2 }

define i64 @word(i64 %i) {
  %at = getelementptr i64, ptr addrspace(2) @slice, i64 %i
  %word = load i64, ptr addrspace(2) %at
  ret i64 %word
}

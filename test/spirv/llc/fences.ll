; llc writes a fence without a storage class. 772 is Release, WorkgroupMemory and CrossWorkgroupMemory.
; RUN: %if llvm-22 %{ llc -O0 -filetype=obj %s -o - | spirv-dis | FileCheck %s --check-prefix=STOCK %}
; RUN: %opt -passes='spirv-lower<stop-after=fences>' -S %s | FileCheck %s
; RUN: %opt -passes=spirv-lower %s | llc -O0 -filetype=obj -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=MENDED

; STOCK: OpMemoryBarrier %uint_2 %uint_4{{$}}
; CHECK: call {{.*}}__spirv_MemoryBarrier{{.*}}(i32 2, i32 772)
; MENDED: OpMemoryBarrier %uint_2 %uint_772{{$}}

target triple = "spirv64-unknown-unknown"

define spir_kernel void @run(ptr addrspace(1) %data, ptr addrspace(1) %flag) {
  store i32 7, ptr addrspace(1) %data
  fence syncscope("workgroup") release
  store i32 1, ptr addrspace(1) %flag
  ret void
}

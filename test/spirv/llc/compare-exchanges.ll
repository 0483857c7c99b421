; llc crashes on a shader's cmpxchg. Only the command, which mends the binary, lowers one.
; RUN: %if llvm-22 %{ not --crash llc -O0 -filetype=obj -disable-symbolication %s -o %t.spv %}
; RUN: %opt -passes='spirv-lower<stop-after=compare-exchanges>' -S %s | FileCheck %s
; RUN: not %opt -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s --check-prefix=REFUSED

; CHECK: @run(
; CHECK-NOT: = cmpxchg
; CHECK: atomicrmw xchg
; REFUSED: atomics for a shader{{.*}}--emit spirv

target triple = "spirv1.5-unknown-vulkan1.2-compute"

@name = private constant [2 x i8] c"b\00"

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, i32 0)
  %pair = cmpxchg ptr addrspace(11) %p, i32 0, i32 1 acq_rel monotonic
  %old = extractvalue { i32, i1 } %pair, 0
  store i32 %old, ptr addrspace(11) %p
  ret void
}

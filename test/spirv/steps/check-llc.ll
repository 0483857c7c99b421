; Only the command, which mends the binary, can give a shader these.
; RUN: not %opt -passes='spirv-lower<stop-after=check-llc>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "run": {{.*}}sub-group size {{.*}}--emit spirv
; CHECK: in function "run": {{.*}}no valid barriers, fences or atomics {{.*}}--emit spirv

target triple = "spirv1.5-unknown-vulkan1.2-compute"

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" !intel_reqd_sub_group_size !{i32 8} {
  fence acq_rel
  ret void
}

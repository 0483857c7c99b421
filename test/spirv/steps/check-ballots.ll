; Four invocations of 64 lanes have more votes than four words hold.
; RUN: not %opt -passes='spirv-lower<stop-after=check-ballots>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: holds at most 128 lanes, but the group has 4 invocations of 64 each

target triple = "spirv1.5-unknown-vulkan1.2-compute"

declare <4 x i32> @simd.ballot.v64i1(i32, <64 x i1>)

define void @run() "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" {
  %votes = call <4 x i32> @simd.ballot.v64i1(i32 2, <64 x i1> splat (i1 true))
  ret void
}

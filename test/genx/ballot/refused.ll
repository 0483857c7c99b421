; RUN: not %opt -passes=genx-lower -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error

; CHECK: error: {{.*}}"device": simd.ballot.device: the scope must be Workgroup (2) or Subgroup (3), not 1
define void @device() {
  call <4 x i32> @simd.ballot.device(i32 1, <8 x i1> undef)
  ret void
}
declare <4 x i32> @simd.ballot.device(i32, <8 x i1>)

; CHECK: error: {{.*}}"variable": simd.ballot.variable: the scope must be a constant i32
define void @variable(i32 %scope) {
  call <4 x i32> @simd.ballot.variable(i32 %scope, <8 x i1> undef)
  ret void
}
declare <4 x i32> @simd.ballot.variable(i32, <8 x i1>)

; CHECK: error: {{.*}}"one_word": simd.ballot.one_word: the result must be four 32-bit integers, <4 x i32>, not i32
define void @one_word() {
  call i32 @simd.ballot.one_word(i32 3, <8 x i1> undef)
  ret void
}
declare i32 @simd.ballot.one_word(i32, <8 x i1>)

; CHECK: error: {{.*}}"floats": simd.ballot.floats: the result must be four 32-bit integers, <4 x i32>, not <4 x float>
define void @floats() {
  call <4 x float> @simd.ballot.floats(i32 3, <8 x i1> undef)
  ret void
}
declare <4 x float> @simd.ballot.floats(i32, <8 x i1>)

; CHECK: error: {{.*}}"bytes": simd.ballot.bytes: the predicate must be a vector of i1, not <8 x i8>
define void @bytes() {
  call <4 x i32> @simd.ballot.bytes(i32 3, <8 x i8> undef)
  ret void
}
declare <4 x i32> @simd.ballot.bytes(i32, <8 x i8>)

; CHECK: error: {{.*}}"too_wide": simd.ballot.too_wide: four words hold at most 128 lanes, not 129
define void @too_wide() {
  call <4 x i32> @simd.ballot.too_wide(i32 3, <129 x i1> undef)
  ret void
}
declare <4 x i32> @simd.ballot.too_wide(i32, <129 x i1>)

; CHECK: error: {{.*}}"scalable": simd.ballot.scalable: scalable vectors are not supported
define void @scalable() {
  call <4 x i32> @simd.ballot.scalable(i32 3, <vscale x 8 x i1> undef)
  ret void
}
declare <4 x i32> @simd.ballot.scalable(i32, <vscale x 8 x i1>)

; CHECK: error: {{.*}}"no_scope": simd.ballot.no_scope: takes 2 operands, not 1
define void @no_scope() {
  call <4 x i32> @simd.ballot.no_scope(<8 x i1> undef)
  ret void
}
declare <4 x i32> @simd.ballot.no_scope(<8 x i1>)

; CHECK: error: {{.*}}"workgroup": simd.ballot.workgroup: {{.*}}no Workgroup scope; use Subgroup scope (3), or spirv-lower
define void @workgroup() {
  call <4 x i32> @simd.ballot.workgroup(i32 2, <8 x i1> undef)
  ret void
}
declare <4 x i32> @simd.ballot.workgroup(i32, <8 x i1>)

; CHECK: error: {{.*}}"scalar": simd.ballot.scalar: {{.*}}one lane a thread{{.*}}; use simd.ballot on an <L x i1>, or spirv-lower
define void @scalar() {
  call <4 x i32> @simd.ballot.scalar(i32 3, i1 true)
  ret void
}
declare <4 x i32> @simd.ballot.scalar(i32, i1)

; CHECK: error: {{.*}}"wave": sub_group_ballot: {{.*}}one lane a thread{{.*}}; use simd.ballot on an <L x i1>, or spirv-lower
define void @wave() {
  call <4 x i32> @sub_group_ballot(i1 true)
  ret void
}
declare <4 x i32> @sub_group_ballot(i1)

; CHECK: error: {{.*}}"opencl": _Z16sub_group_balloti: {{.*}}one lane a thread{{.*}}; use simd.ballot on an <L x i1>, or spirv-lower
define void @opencl() {
  call <4 x i32> @_Z16sub_group_balloti(i32 1)
  ret void
}
declare <4 x i32> @_Z16sub_group_balloti(i32)

; CHECK: error: {{.*}}"spirv": _Z29__spirv_GroupNonUniformBallotib: {{.*}}one lane a thread{{.*}}; use simd.ballot on an <L x i1>, or spirv-lower
define void @spirv() {
  call <4 x i32> @_Z29__spirv_GroupNonUniformBallotib(i32 3, i1 true)
  ret void
}
declare <4 x i32> @_Z29__spirv_GroupNonUniformBallotib(i32, i1)

; RUN: not %opt -mtriple=spirv64 -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s
; RUN: not %opt -mtriple=x86_64 -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s --check-prefix=TRIPLE

; TRIPLE: spirv-lower: the triple "x86_64" is not SPIR-V's

declare <4 x i32> @__spirv_GroupNonUniformBallot(i32, i1)
declare <2 x i64> @sub_group_ballot(i32)
declare <4 x i32> @simd.ballot.v64i1(i32, <64 x i1>)
declare <8 x i32> @llvm.genx.svm.gather.v8i32.v8i1.v8i64(<8 x i1>, i32, <8 x i64>, <8 x i32>)

; CHECK: in function "scopes": __spirv_GroupNonUniformBallot: the scope must be Workgroup (2) or Subgroup (3), not 1
; CHECK: in function "scopes": __spirv_GroupNonUniformBallot: the scope must be a constant
; CHECK: in function "scopes": sub_group_ballot: the result must be four 32-bit integers
define void @scopes(i32 %scope) {
  call <4 x i32> @__spirv_GroupNonUniformBallot(i32 1, i1 true)
  call <4 x i32> @__spirv_GroupNonUniformBallot(i32 %scope, i1 true)
  call <2 x i64> @sub_group_ballot(i32 1)
  ret void
}

; CHECK: in function "called": {{.*}} at most 128 lanes, but the group has 129 invocations of 1 each
define void @called() {
  call <4 x i32> @__spirv_GroupNonUniformBallot(i32 2, i1 true)
  ret void
}

define spir_kernel void @large() !reqd_work_group_size !{i32 43, i32 3, i32 1} {
  call void @called()
  ret void
}

; CHECK: in function "wide": {{.*}} the group has 3 invocations of 64 each
define spir_kernel void @wide() !reqd_work_group_size !{i32 3, i32 1, i32 1} {
  call <4 x i32> @simd.ballot.v64i1(i32 2, <64 x i1> zeroinitializer)
  ret void
}

; CHECK: variable "imported": SPIR-V has no type <5 x i32>
@imported = external addrspace(1) global <5 x i32>
; CHECK: variable "table": SPIR-V has no pointers to functions
@table = addrspace(1) global [1 x ptr] [ptr @called]
; CHECK: variable "unlike": llc takes an array of addresses only if they are whole variables of one type
@unlike = addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) @imported, ptr addrspace(1) @table]
; CHECK: variable "address": {{.*}} only a definition without pointers can be flattened
@address = addrspace(1) global { i1, ptr addrspace(1) } { i1 true, ptr addrspace(1) @table }
; CHECK: variable "private": a kernel has the address spaces 0 to 4, not 10
@private = addrspace(10) global i32 0

; CHECK: in function "types": load: scalable vectors are not supported
; CHECK: in function "types": load: SPIR-V has no type fp128
; CHECK: in function "types": load: 4097 lanes are past the limit of 4096
; CHECK: in function "types": load: a value of more than 4096 members
define void @types(ptr %p) {
  load <vscale x 4 x i32>, ptr %p
  load fp128, ptr %p
  load <4097 x i8>, ptr %p
  load [100 x [100 x i8]], ptr %p
  ret void
}

; CHECK: in function "calls": call: SPIR-V has direct calls only
; CHECK: in function "calls": llvm.genx.svm.gather{{.*}}: SPIR-V has no GenX messages
; CHECK: in function "calls": llvm.readcyclecounter: SPIR-V has no instruction for this intrinsic
; CHECK: in function "calls": llvm.masked.store.v4i32.p2: address space 2 is constant
; CHECK: in function "calls": llvm.masked.load.v4i32.p9: a kernel has the address spaces 0 to 4, not 9
; CHECK: in function "calls": llvm.masked.load.v4i1.p0: i1 lanes in memory
define void @calls(ptr %p, <4 x i1> %m) {
  call void %p()
  call <8 x i32> @llvm.genx.svm.gather.v8i32.v8i1.v8i64(<8 x i1> poison, i32 0, <8 x i64> poison, <8 x i32> poison)
  call i64 @llvm.readcyclecounter()
  call void @llvm.masked.store(<4 x i32> poison, ptr addrspace(2) null, <4 x i1> %m)
  call <4 x i32> @llvm.masked.load(ptr addrspace(9) null, <4 x i1> %m, <4 x i32> poison)
  call <4 x i1> @llvm.masked.load(ptr %p, <4 x i1> %m, <4 x i1> poison)
  ret void
}

; CHECK: in function "beyond_llc": load: an atomic operation takes a number of 8, 16, 32 or 64 bits
; CHECK: in function "beyond_llc": atomiccmpxchg: SPIR-V compares and exchanges integers only
; CHECK: in function "beyond_llc": llvm.memset.p1.i64: a constant length of 2 GiB or more
; CHECK: in function "beyond_llc": store: SPIR-V has no pointers to functions
; CHECK: in function "beyond_llc": store: SPIR-V has no storage class for ptr addrspace(14)
define void @beyond_llc(ptr addrspace(1) %p, ptr addrspace(14) %unknown) {
  load atomic i128, ptr addrspace(1) %p acquire, align 16
  cmpxchg ptr addrspace(1) %p, ptr null, ptr null monotonic monotonic
  call void @llvm.memset(ptr addrspace(1) %p, i8 1, i64 4294967296, i1 false)
  store i64 ptrtoint (ptr @called to i64), ptr addrspace(1) %p
  store i32 1, ptr addrspace(14) %unknown
  ret void
}

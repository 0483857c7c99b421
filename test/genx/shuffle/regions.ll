; RUN: %opt -passes='genx-shuffle<cpu=Gen9;validate>' -S %s -o %t
; RUN: FileCheck %s < %t
; RUN: %opt -passes='genx-verify<cpu=Gen9>,genx-lower<cpu=Gen9>' -S %t | diff -I ModuleID - %t

target datalayout = "e-p:64:64-p3:32:32"

; CHECK-LABEL: @identity(
; CHECK-NEXT: ret <8 x i32> %b
define <8 x i32> @identity(<8 x i32> %a, <8 x i32> %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <8 x i32> <i32 8, i32 9, i32 undef, i32 11, i32 12, i32 13, i32 14, i32 15>
  ret <8 x i32> %r
}

; CHECK-LABEL: @slice(
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %b, i32 0, i32 4, i32 1, i16 8,
; CHECK-NEXT: ret
define <4 x i32> @slice(<8 x i32> %a, <8 x i32> %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <4 x i32> <i32 10, i32 11, i32 12, i32 13>
  ret <4 x i32> %r
}

; CHECK-LABEL: @every_third(
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %a, i32 0, i32 3, i32 3, i16 4,
; CHECK-NEXT: ret
define <3 x i32> @every_third(<8 x i32> %a, <8 x i32> %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <3 x i32> <i32 1, i32 4, i32 7>
  ret <3 x i32> %r
}

; No region may run backwards.
; CHECK-LABEL: @reverse(
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %a, i32 0, i32 1, i32 0, i16 12,
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}}, i32 0, i32 1, i32 1, i16 0,
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %a, i32 0, i32 1, i32 0, i16 8,
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}}, i32 0, i32 1, i32 1, i16 4,
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %a, i32 0, i32 1, i32 0, i16 4,
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}}, i32 0, i32 1, i32 1, i16 8,
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %a, i32 0, i32 1, i32 0, i16 0,
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}}, i32 0, i32 1, i32 1, i16 12,
; CHECK-NEXT: ret
define <4 x i32> @reverse(<8 x i32> %a, <8 x i32> %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i32> %r
}

; CHECK-LABEL: @transpose(
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %a, i32 1, i32 2, i32 4, i16 0,
; CHECK-NEXT: ret
define <8 x i32> @transpose(<8 x i32> %a, <8 x i32> %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  ret <8 x i32> %r
}

; CHECK-LABEL: @one_lane_everywhere(
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %a, i32 0, i32 16, i32 0, i16 20,
; CHECK-NEXT: ret
define <16 x i32> @one_lane_everywhere(<8 x i32> %a, <8 x i32> %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5, i32 5>
  ret <16 x i32> %r
}

; CHECK-LABEL: @concatenate(
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}} %a, i32 0, i32 8, i32 1, i16 0,
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}} %b, i32 0, i32 8, i32 1, i16 32,
; CHECK-NEXT: ret
define <16 x i32> @concatenate(<8 x i32> %a, <8 x i32> %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  ret <16 x i32> %r
}

; CHECK-LABEL: @interleave(
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}} %a, i32 0, i32 8, i32 2, i16 0,
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}} %b, i32 0, i32 8, i32 2, i16 4,
; CHECK-NEXT: ret
define <16 x i32> @interleave(<8 x i32> %a, <8 x i32> %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <16 x i32> %r
}

; CHECK-LABEL: @blend(
; CHECK-NEXT: @llvm.genx.wrregioni{{.*}} %b, i32 0, i32 8, i32 1, i16 0, i32 undef, <8 x i1> <i1 false, i1 true, i1 false, i1 false, i1 true, i1 false, i1 true, i1 false>)
; CHECK-NEXT: ret
define <8 x i32> @blend(<8 x i32> %a, <8 x i32> %b) {
  %r = shufflevector <8 x i32> %a, <8 x i32> %b, <8 x i32> <i32 0, i32 9, i32 2, i32 3, i32 12, i32 5, i32 14, i32 7>
  ret <8 x i32> %r
}

; No region has these lanes, so each gets an index of its own.
; CHECK-LABEL: @permute(
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}} %a, i32 0, i32 1, i32 0, <16 x i16> <i16 20, i16 8, i16 28, i16 0,
; CHECK-NEXT: ret
define <16 x i32> @permute(<8 x i32> %a) {
  %r = shufflevector <8 x i32> %a, <8 x i32> undef, <16 x i32> <i32 5, i32 2, i32 7, i32 0, i32 3, i32 1, i32 6, i32 4, i32 4, i32 1, i32 0, i32 7, i32 6, i32 2, i32 5, i32 3>
  ret <16 x i32> %r
}

; Single lanes that only build another vector move together.
; CHECK-LABEL: @lane_by_lane(
; CHECK-NEXT: [[PAIR:%.*]] = call <2 x i32> @llvm.genx.rdregioni{{.*}} %a, i32 0, i32 2, i32 1, i16 8,
; CHECK-NEXT: %v = call {{.*}} %b, <2 x i32> [[PAIR]], i32 0, i32 2, i32 1, i16 0,
; CHECK-NEXT: ret
define <8 x i32> @lane_by_lane(<8 x i32> %a, <8 x i32> %b) {
  %x = extractelement <8 x i32> %a, i32 2
  %y = extractelement <8 x i32> %a, i32 3
  %u = insertelement <8 x i32> %b, i32 %x, i32 0
  %v = insertelement <8 x i32> %u, i32 %y, i32 1
  ret <8 x i32> %v
}

; The index counts bytes, of the pointer's own width.
; CHECK-LABEL: @narrow_pointer(
; CHECK-NEXT: [[BITS:%.*]] = ptrtoint {{.*}} %all to <4 x i32>
; CHECK-NEXT: [[ONE:%.*]] = call i32 {{.*}} [[BITS]], i32 0, i32 1, i32 1, i16 12,
; CHECK-NEXT: %p = inttoptr i32 [[ONE]]
define i8 addrspace(3)* @narrow_pointer(<4 x i8 addrspace(3)*> %all) {
  %p = extractelement <4 x i8 addrspace(3)*> %all, i32 3
  ret i8 addrspace(3)* %p
}

; A write never leaves the vector, whatever the index is.
; CHECK-LABEL: @variable_insert(
; CHECK-NEXT: [[WORD:%.*]] = trunc i64 %i to i16
; CHECK-NEXT: [[FROZEN:%.*]] = freeze i16 [[WORD]]
; CHECK-NEXT: [[IS_IN:%.*]] = icmp ult i16 [[FROZEN]], 5
; CHECK-NEXT: [[LANE:%.*]] = select i1 [[IS_IN]], i16 [[FROZEN]], i16 5
; CHECK-NEXT: [[BYTE:%.*]] = shl i16 [[LANE]], 3
; CHECK-NEXT: @llvm.genx.wrregionf{{.*}} %v, double %x, i32 0, i32 1, i32 1, i16 [[BYTE]],
define <6 x double> @variable_insert(<6 x double> %v, double %x, i64 %i) {
  %r = insertelement <6 x double> %v, double %x, i64 %i
  ret <6 x double> %r
}

; CHECK-LABEL: @constant_index_out_of_range(
; CHECK-NEXT: ret <4 x i32> undef
define <4 x i32> @constant_index_out_of_range(<4 x i32> %v, i32 %x) {
  %r = insertelement <4 x i32> %v, i32 %x, i32 -1
  ret <4 x i32> %r
}

; CHECK-LABEL: @no_region_has_these(
; CHECK-NEXT: extractelement <vscale x 4 x i32>
; CHECK-NEXT: insertelement <vscale x 4 x i32>
; CHECK-NEXT: shufflevector <vscale x 4 x i32>
; CHECK-NEXT: extractelement <4 x i24>
; CHECK-NEXT: extractelement <2 x i128>
; CHECK-NEXT: extractelement <2 x x86_fp80>
; CHECK-NEXT: extractelement <8193 x i32>
; CHECK-NEXT: extractelement <16385 x i1>
; CHECK-NEXT: @llvm.genx.rdregioni{{.*}}, i16 32764,
define void @no_region_has_these(<vscale x 4 x i32> %s, <4 x i24> %odd, <2 x i128> %wide, <2 x x86_fp80> %long, <8193 x i32> %big, <16385 x i1> %flags, <8192 x i32> %largest) {
  %x = extractelement <vscale x 4 x i32> %s, i32 1
  %one = insertelement <vscale x 4 x i32> poison, i32 %x, i32 0
  %all = shufflevector <vscale x 4 x i32> %one, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %a = extractelement <4 x i24> %odd, i32 1
  %b = extractelement <2 x i128> %wide, i32 1
  %c = extractelement <2 x x86_fp80> %long, i32 1
  %d = extractelement <8193 x i32> %big, i32 1
  %e = extractelement <16385 x i1> %flags, i32 1
  %f = extractelement <8192 x i32> %largest, i32 8191
  ret void
}

; CHECK-LABEL: @unreachable_cycle(
; CHECK-NOT: {{shufflevector|insertelement|extractelement}}
define <4 x i32> @unreachable_cycle(i32 %x) {
  ret <4 x i32> zeroinitializer
dead:
  %a = insertelement <4 x i32> %c, i32 %x, i32 1
  %c = shufflevector <4 x i32> %c, <4 x i32> %b, <4 x i32> <i32 0, i32 1, i32 6, i32 7>
  %b = insertelement <4 x i32> %a, i32 %lane, i32 2
  %lane = extractelement <4 x i32> %b, i32 0
  ret <4 x i32> %b
}

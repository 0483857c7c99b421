; RUN: not %opt -passes=genx-lower -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error

target datalayout = "e-p:64:64-p4:32:32"

%one = type { i8 addrspace(3)*, i8 addrspace(3)*, i64, [1 x i64], [1 x i64] }
%two = type { i8 addrspace(3)*, i8 addrspace(3)*, i64, [2 x i64], [2 x i64] }
%zero = type { i8 addrspace(3)*, i8 addrspace(3)*, i64 }
%mixed = type { i8*, i8 addrspace(3)*, i64, [1 x i64], [1 x i64] }
%global = type { i8 addrspace(1)*, i8 addrspace(1)*, i64, [1 x i64], [1 x i64] }
%generic = type { i8 addrspace(4)*, i8 addrspace(4)*, i64, [1 x i64], [1 x i64] }
%unknown = type { i8 addrspace(7)*, i8 addrspace(7)*, i64, [1 x i64], [1 x i64] }
%narrow = type { i8 addrspace(3)*, i8 addrspace(3)*, i32, [1 x i32], [1 x i32] }
%deep = type { i8*, i8*, i64, [33 x i64], [33 x i64] }

; CHECK: error: {{.*}}"mixed_source": memref.subview.mixed_source: the source's pointers disagree on their address space: 0 and 3
define void @mixed_source() {
  %r = call %one @memref.subview.mixed_source(%mixed undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %one @memref.subview.mixed_source(%mixed, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"mixed_result": memref.subview.mixed_result: the result's pointers disagree on their address space: 0 and 3
define void @mixed_result() {
  %r = call %mixed @memref.subview.mixed_result(%one undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %mixed @memref.subview.mixed_result(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"other_space": memref.subview.other_space: the result must stay in the source's address space 3, but is in 1
define void @other_space() {
  %r = call %global @memref.subview.other_space(%one undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %global @memref.subview.other_space(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"other_width": memref.subview.other_width: the result must keep the source's index width i64, but has i32
define void @other_width() {
  %r = call %narrow @memref.subview.other_width(%one undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %narrow @memref.subview.other_width(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"no_descriptor": memref.subview.no_descriptor: the source must be a descriptor
define void @no_descriptor() {
  %r = call %one @memref.subview.no_descriptor(i64 0, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %one @memref.subview.no_descriptor(i64, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"too_deep": memref.subview.too_deep: the source's rank 33 is past the limit of 32
define void @too_deep() {
  %r = call %one @memref.subview.too_deep(%deep undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %one @memref.subview.too_deep(%deep, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"result_rank": memref.subview.result_rank: rank mismatch: rank 1 less 0 dropped is 1, but the result has rank 2
define void @result_rank() {
  %r = call %two @memref.subview.result_rank(%one undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %two @memref.subview.result_rank(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"operand_rank": memref.subview.operand_rank: rank mismatch: the view has rank 2, but there are 1 offsets
define void @operand_rank() {
  %r = call %two @memref.subview.operand_rank(%two undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %two @memref.subview.operand_rank(%two, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"operand_width": memref.subview.operand_width: the steps must be [1 x i64], in the view's index width, not [1 x i32]
define void @operand_width() {
  %r = call %one @memref.subview.operand_width(%one undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i32] undef, i32 0)
  ret void
}
declare %one @memref.subview.operand_width(%one, [1 x i64], [1 x i64], [1 x i32], i32)

; CHECK: error: {{.*}}"dropped_past_rank": memref.subview.dropped_past_rank: rank mismatch: dimension 31 is dropped, but the source has rank 1
define void @dropped_past_rank() {
  %r = call %zero @memref.subview.dropped_past_rank(%one undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 -2147483648)
  ret void
}
declare %zero @memref.subview.dropped_past_rank(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"dropped_variable": memref.subview.dropped_variable: the dropped dimensions must be a constant i32
define void @dropped_variable(i32 %d) {
  %r = call %one @memref.subview.dropped_variable(%one undef, [1 x i64] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], i32 %d)
  ret void
}
declare %one @memref.subview.dropped_variable(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"dropped_size": memref.subview.dropped_size: dropped dimension 0 must have size 1, not 2
define void @dropped_size() {
  %r = call %zero @memref.subview.dropped_size(%one undef, [1 x i64] zeroinitializer, [1 x i64] [i64 2], [1 x i64] [i64 1], i32 1)
  ret void
}
declare %zero @memref.subview.dropped_size(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"negative_size": memref.subview.negative_size: dimension 0 has the negative size -1
define void @negative_size() {
  %r = call %one @memref.subview.negative_size(%one undef, [1 x i64] zeroinitializer, [1 x i64] [i64 -1], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %one @memref.subview.negative_size(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"past_the_end": memref.subview.past_the_end: the range is out of bounds: dimension 0 reaches index 8, outside the source's size 8
define void @past_the_end(%one %view) {
  %sized = insertvalue %one %view, i64 8, 3, 0
  %r = call %one @memref.subview.past_the_end(%one %sized, [1 x i64] [i64 2], [1 x i64] [i64 4], [1 x i64] [i64 2], i32 0)
  ret void
}
declare %one @memref.subview.past_the_end(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"before_the_start": memref.subview.before_the_start: the range is out of bounds: dimension 0 reaches index -1, outside the source's size 8
define void @before_the_start(%one %view) {
  %sized = insertvalue %one %view, i64 8, 3, 0
  %r = call %one @memref.subview.before_the_start(%one %sized, [1 x i64] [i64 5], [1 x i64] [i64 4], [1 x i64] [i64 -2], i32 0)
  ret void
}
declare %one @memref.subview.before_the_start(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"wraps_around": memref.subview.wraps_around: the range is out of bounds: dimension 0 reaches index 18446744073709551616, outside the source's size 8
define void @wraps_around(%one %view) {
  %sized = insertvalue %one %view, i64 8, 3, 0
  %r = call %one @memref.subview.wraps_around(%one %sized, [1 x i64] [i64 0], [1 x i64] [i64 5], [1 x i64] [i64 4611686018427387904], i32 0)
  ret void
}
declare %one @memref.subview.wraps_around(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"past_an_inner_view": memref.subview.past_an_inner_view: the range is out of bounds: dimension 0 reaches index 3, outside the source's size 3
define void @past_an_inner_view(%one %view) {
  %inner = call %one @memref.subview.past_an_inner_view(%one %view, [1 x i64] zeroinitializer, [1 x i64] [i64 3], [1 x i64] [i64 1], i32 0)
  %r = call %one @memref.subview.past_an_inner_view(%one %inner, [1 x i64] [i64 0], [1 x i64] [i64 4], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %one @memref.subview.past_an_inner_view(%one, [1 x i64], [1 x i64], [1 x i64], i32)

; CHECK: error: {{.*}}"mixed_view": memref.gather.mixed_view: the view's pointers disagree
define void @mixed_view() {
  %r = call <4 x i8> @memref.gather.mixed_view(%mixed undef, [1 x <4 x i64>] undef, <4 x i1> undef, <4 x i8> undef)
  ret void
}
declare <4 x i8> @memref.gather.mixed_view(%mixed, [1 x <4 x i64>], <4 x i1>, <4 x i8>)

; CHECK: error: {{.*}}"unknown_space": memref.gather.unknown_space: unknown address space 7
define void @unknown_space() {
  %r = call <4 x i8> @memref.gather.unknown_space(%unknown undef, [1 x <4 x i64>] undef, <4 x i1> undef, <4 x i8> undef)
  ret void
}
declare <4 x i8> @memref.gather.unknown_space(%unknown, [1 x <4 x i64>], <4 x i1>, <4 x i8>)

; CHECK: error: {{.*}}"narrow_generic": memref.gather.narrow_generic: generic pointers must be 64 bits wide, not 32
define void @narrow_generic() {
  %r = call <4 x i8> @memref.gather.narrow_generic(%generic undef, [1 x <4 x i64>] undef, <4 x i1> undef, <4 x i8> undef)
  ret void
}
declare <4 x i8> @memref.gather.narrow_generic(%generic, [1 x <4 x i64>], <4 x i1>, <4 x i8>)

; CHECK: error: {{.*}}"index_lanes": memref.gather.index_lanes: the indices must be [1 x <4 x i64>]
define void @index_lanes() {
  %r = call <4 x i8> @memref.gather.index_lanes(%one undef, [1 x <8 x i64>] undef, <4 x i1> undef, <4 x i8> undef)
  ret void
}
declare <4 x i8> @memref.gather.index_lanes(%one, [1 x <8 x i64>], <4 x i1>, <4 x i8>)

; CHECK: error: {{.*}}"mask_lanes": memref.gather.mask_lanes: the mask must be <4 x i1>, not <8 x i1>
define void @mask_lanes() {
  %r = call <4 x i8> @memref.gather.mask_lanes(%one undef, [1 x <4 x i64>] undef, <8 x i1> undef, <4 x i8> undef)
  ret void
}
declare <4 x i8> @memref.gather.mask_lanes(%one, [1 x <4 x i64>], <8 x i1>, <4 x i8>)

; CHECK: error: {{.*}}"result_type": memref.scatter.result_type: the result must be void, not <4 x i8>
define void @result_type() {
  %r = call <4 x i8> @memref.scatter.result_type(%one undef, [1 x <4 x i64>] undef, <4 x i1> undef, <4 x i8> undef)
  ret void
}
declare <4 x i8> @memref.scatter.result_type(%one, [1 x <4 x i64>], <4 x i1>, <4 x i8>)

; CHECK: error: {{.*}}"odd_element": memref.gather.odd_element: elements must be integers, floats or pointers of 8, 16, 32 or 64 bits, not i24
define void @odd_element() {
  %r = call <4 x i24> @memref.gather.odd_element(%one undef, [1 x <4 x i64>] undef, <4 x i1> undef, <4 x i24> undef)
  ret void
}
declare <4 x i24> @memref.gather.odd_element(%one, [1 x <4 x i64>], <4 x i1>, <4 x i24>)

; CHECK: error: {{.*}}"scalable": memref.maskedstore.scalable: scalable vectors are not supported
define void @scalable() {
  call void @memref.maskedstore.scalable(%one undef, [1 x i64] zeroinitializer, <vscale x 4 x i1> undef, <vscale x 4 x i8> undef)
  ret void
}
declare void @memref.maskedstore.scalable(%one, [1 x i64], <vscale x 4 x i1>, <vscale x 4 x i8>)

; CHECK: error: {{.*}}"too_wide": memref.maskedstore.too_wide: 4097 lanes are past the limit of 4096
define void @too_wide() {
  call void @memref.maskedstore.too_wide(%one undef, [1 x i64] zeroinitializer, <4097 x i1> undef, <4097 x i8> undef)
  ret void
}
declare void @memref.maskedstore.too_wide(%one, [1 x i64], <4097 x i1>, <4097 x i8>)

; CHECK: error: {{.*}}"nothing_to_walk": memref.maskedload.nothing_to_walk: rank mismatch: a view of rank 0 has no dimension to walk
define void @nothing_to_walk() {
  %r = call <4 x i8> @memref.maskedload.nothing_to_walk(%zero undef, [0 x i64] undef, <4 x i1> undef, <4 x i8> undef)
  ret void
}
declare <4 x i8> @memref.maskedload.nothing_to_walk(%zero, [0 x i64], <4 x i1>, <4 x i8>)

; CHECK: error: {{.*}}"operand_count": memref.gather.operand_count: takes 4 operands, not 1
define void @operand_count() {
  call void @memref.gather.operand_count(%one undef)
  ret void
}
declare void @memref.gather.operand_count(%one)

; These touch the first and the last element, or none.
define void @accepted(%one %view) {
  %sized = insertvalue %one %view, i64 8, 3, 0
  %up = call %one @memref.subview(%one %sized, [1 x i64] [i64 1], [1 x i64] [i64 4], [1 x i64] [i64 2], i32 0)
  %down = call %one @memref.subview(%one %sized, [1 x i64] [i64 7], [1 x i64] [i64 8], [1 x i64] [i64 -1], i32 0)
  %empty = call %one @memref.subview(%one %sized, [1 x i64] [i64 8], [1 x i64] [i64 0], [1 x i64] [i64 1], i32 0)
  ret void
}
declare %one @memref.subview(%one, [1 x i64], [1 x i64], [1 x i64], i32)

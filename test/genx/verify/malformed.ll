; genx-verify reports every malformed operation, and exits with status 1. genx-lower does so for the
; messages, whose legality it cannot judge, and warns of the regions, which it need not rewrite.
; RUN: %opt -passes=genx-verify -disable-output %s 2> %t || test $? = 1
; RUN: FileCheck %s --check-prefixes=CHECK,VERIFY < %t
; RUN: not %opt -passes=genx-lower -disable-output %s 2> %t
; RUN: FileCheck %s < %t
; RUN: FileCheck %s --check-prefix=LOWER < %t

; CHECK: error: {{.*}}in function "variable_channels": llvm.genx.{{.*}}: the channel mask must be a constant
define void @variable_channels(i32 %x) {
  call <16 x i32> @llvm.genx.gather4.scaled2.v16i32.v16i32(i32 %x, i16 0, i32 254, i32 0, <16 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "no_channels": llvm.genx.{{.*}}: the channel mask is empty
define void @no_channels(i32 %x) {
  call <16 x i32> @llvm.genx.gather4.scaled2.v16i32.v16i32(i32 0, i16 0, i32 254, i32 0, <16 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "fifth_channel": llvm.genx.{{.*}}: the channel mask must be from 1 to 15, not 16
define void @fifth_channel(i32 %x) {
  call <16 x i32> @llvm.genx.gather4.scaled2.v16i32.v16i32(i32 16, i16 0, i32 254, i32 0, <16 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "short_data": llvm.genx.{{.*}}: the data must have 32 elements (2 for each of 16 lanes), but its type is <16 x i32>
define void @short_data(i32 %x) {
  call <16 x i32> @llvm.genx.gather4.scaled2.v16i32.v16i32(i32 3, i16 0, i32 254, i32 0, <16 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "narrow_elements": llvm.genx.{{.*}}: the data must have 32-bit elements, not i16
define void @narrow_elements(i32 %x) {
  call <16 x i16> @llvm.genx.gather4.scaled2.v16i16.v16i32(i32 1, i16 0, i32 254, i32 0, <16 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "too_many_lanes": llvm.genx.{{.*}}: 4097 lanes are past the limit of 4096
define void @too_many_lanes(i32 %x) {
  call <4097 x i32> @llvm.genx.gather4.scaled2.v4097i32.v4097i32(i32 1, i16 0, i32 254, i32 0, <4097 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "too_many_bytes": llvm.genx.{{.*}}: a vector of 49152 bytes is past the limit of 32768
define void @too_many_bytes(i32 %x) {
  call <12288 x i32> @llvm.genx.gather4.scaled2.v12288i32.v4096i32(i32 7, i16 0, i32 254, i32 0, <4096 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "missing_operand": llvm.genx.{{.*}}: takes 4 operands, not 2
define void @missing_operand(i32 %x) {
  call <8 x i32> @llvm.genx.svm.gather(<8 x i1> undef, i32 0)
  ret void
}

; CHECK: error: {{.*}}in function "short_predicate": llvm.genx.{{.*}}: the predicate must be <8 x i1>, not <4 x i1>
define void @short_predicate(i32 %x) {
  call <8 x i32> @llvm.genx.svm.gather.v8i32.v4i1.v8i64(<4 x i1> undef, i32 0, <8 x i64> undef, <8 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "narrow_addresses": llvm.genx.{{.*}}: the address vector must be <8 x i64>, not <8 x i32>
define void @narrow_addresses(i32 %x) {
  call <8 x i32> @llvm.genx.svm.gather.v8i32.v8i1.v8i32(<8 x i1> undef, i32 0, <8 x i32> undef, <8 x i32> undef)
  ret void
}

; CHECK: error: {{.*}}in function "other_old_value": llvm.genx.{{.*}}: the old value must have the result's type <8 x i32>, not <8 x float>
define void @other_old_value(i32 %x) {
  call <8 x i32> @llvm.genx.svm.gather.v8i32.v8i1.v8i64(<8 x i1> undef, i32 0, <8 x i64> undef, <8 x float> undef)
  ret void
}

; CHECK: error: {{.*}}in function "word_blocks": llvm.genx.{{.*}}: the data must have 8-bit elements, not i16, or else the bytes of 32 such elements
define void @word_blocks(i32 %x) {
  call <8 x i16> @llvm.genx.svm.gather.v8i16.v8i1.v8i64(<8 x i1> undef, i32 0, <8 x i64> undef, <8 x i16> undef)
  ret void
}

; CHECK: error: {{.*}}in function "scalable": llvm.genx.{{.*}}: scalable vectors are not supported
define void @scalable(i32 %x) {
  call <vscale x 4 x i32> @llvm.genx.svm.block.ld.nxv4i32.i64(i64 0)
  ret void
}

; VERIFY: error: {{.*}}in function "region_past_the_end": llvm.genx.{{.*}}: the region is out of bounds: it covers elements 2 to 16 of <16 x i32>
; LOWER: warning: {{.*}}in function "region_past_the_end": llvm.genx.{{.*}}: left as it is, although the region is out of bounds: it covers elements 2 to 16 of <16 x i32>
define void @region_past_the_end(i32 %x) {
  call <8 x i32> @llvm.genx.rdregioni.v8i32.v16i32.i16(<16 x i32> undef, i32 0, i32 8, i32 2, i16 8, i32 undef)
  ret void
}

; VERIFY: error: {{.*}}in function "region_past_the_index": llvm.genx.{{.*}}: the index is a signed i16, so 32768 is past the largest, 32767
; LOWER: warning: {{.*}}in function "region_past_the_index": llvm.genx.{{.*}}: left as it is, although the index is a signed i16, so 32768 is past the largest, 32767
define void @region_past_the_index(i32 %x) {
  call <8 x i32> @llvm.genx.rdregioni.v8i32.v9000i32.i16(<9000 x i32> undef, i32 0, i32 8, i32 1, i16 32768, i32 undef)
  ret void
}

; VERIFY: error: {{.*}}in function "region_width": llvm.genx.{{.*}}: the width must divide the region's 8 elements, but is 3
; LOWER: warning: {{.*}}in function "region_width": llvm.genx.{{.*}}: left as it is, although the width must divide the region's 8 elements, but is 3
define void @region_width(i32 %x) {
  call <8 x i32> @llvm.genx.rdregioni.v8i32.v16i32.i16(<16 x i32> undef, i32 0, i32 3, i32 1, i16 0, i32 undef)
  ret void
}

; VERIFY: error: {{.*}}in function "region_mask": llvm.genx.{{.*}}: the mask must be i1 or <8 x i1>, not <4 x i1>
; LOWER: warning: {{.*}}in function "region_mask": llvm.genx.{{.*}}: left as it is, although the mask must be i1 or <8 x i1>, not <4 x i1>
define void @region_mask(i32 %x) {
  call <8 x i32> @llvm.genx.wrregioni.v8i32.v8i32.i16.v4i1(<8 x i32> undef, <8 x i32> undef, i32 0, i32 8, i32 1, i16 0, i32 undef, <4 x i1> undef)
  ret void
}

; VERIFY: error: {{.*}}in function "predicate_past_the_end": llvm.genx.{{.*}}: the region is out of bounds: it covers lanes 16 to 31 of <24 x i1>
; LOWER: warning: {{.*}}in function "predicate_past_the_end": llvm.genx.{{.*}}: left as it is, although the region is out of bounds: it covers lanes 16 to 31 of <24 x i1>
define void @predicate_past_the_end(i32 %x) {
  call <16 x i1> @llvm.genx.rdpredregion.v16i1.v24i1(<24 x i1> undef, i32 16)
  ret void
}

declare <16 x i32> @llvm.genx.gather4.scaled2.v16i32.v16i32(i32, i16, i32, i32, <16 x i32>)
declare <16 x i16> @llvm.genx.gather4.scaled2.v16i16.v16i32(i32, i16, i32, i32, <16 x i32>)
declare <4097 x i32> @llvm.genx.gather4.scaled2.v4097i32.v4097i32(i32, i16, i32, i32, <4097 x i32>)
declare <12288 x i32> @llvm.genx.gather4.scaled2.v12288i32.v4096i32(i32, i16, i32, i32, <4096 x i32>)
declare <8 x i32> @llvm.genx.svm.gather(<8 x i1>, i32)
declare <8 x i32> @llvm.genx.svm.gather.v8i32.v4i1.v8i64(<4 x i1>, i32, <8 x i64>, <8 x i32>)
declare <8 x i32> @llvm.genx.svm.gather.v8i32.v8i1.v8i32(<8 x i1>, i32, <8 x i32>, <8 x i32>)
declare <8 x i32> @llvm.genx.svm.gather.v8i32.v8i1.v8i64(<8 x i1>, i32, <8 x i64>, <8 x float>)
declare <8 x i16> @llvm.genx.svm.gather.v8i16.v8i1.v8i64(<8 x i1>, i32, <8 x i64>, <8 x i16>)
declare <vscale x 4 x i32> @llvm.genx.svm.block.ld.nxv4i32.i64(i64)
declare <8 x i32> @llvm.genx.rdregioni.v8i32.v16i32.i16(<16 x i32>, i32, i32, i32, i16, i32)
declare <8 x i32> @llvm.genx.rdregioni.v8i32.v9000i32.i16(<9000 x i32>, i32, i32, i32, i16, i32)
declare <8 x i32> @llvm.genx.wrregioni.v8i32.v8i32.i16.v4i1(<8 x i32>, <8 x i32>, i32, i32, i32, i16, i32, <4 x i1>)
declare <16 x i1> @llvm.genx.rdpredregion.v16i1.v24i1(<24 x i1>, i32)

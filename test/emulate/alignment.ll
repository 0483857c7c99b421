; Each message runs at offsets 64, 32, 16 and so on, and must stop at the first that it cannot take.
; The number of arguments picks the case.
; RUN: %opt -passes=genx-emulate %s -o %t
; RUN: for case in $(seq 17); do printf "case $case: "; not --crash %lli -O0 %t $(seq 2 $case) 2>&1; done | FileCheck %s
; RUN: %lli %t $(seq 17)

@memory = global [128 x i8] zeroinitializer, align 64

define void @send(i32 %case, i32 %offset, i32 %local) {
  %address = getelementptr [128 x i8], [128 x i8]* @memory, i32 0, i32 %offset
  %flat = ptrtoint i8* %address to i64
  %a = bitcast i32 %offset to <1 x i32>
  %f = bitcast i64 %flat to <1 x i64>
  switch i32 %case, label %any_address [
    i32 1, label %case1
    i32 2, label %case2
    i32 3, label %case3
    i32 4, label %case4
    i32 5, label %case5
    i32 6, label %case6
    i32 7, label %case7
    i32 8, label %case8
    i32 9, label %case9
    i32 10, label %case10
    i32 11, label %case11
    i32 12, label %case12
    i32 13, label %case13
    i32 14, label %case14
    i32 15, label %case15
    i32 16, label %case16
    i32 17, label %case17
  ]
case1:
  ; CHECK: case 1: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}2 is not aligned to 4 bytes
  call <1 x i32> @llvm.genx.gather4.scaled.v1i32(<1 x i1> <i1 1>, i32 1, i16 0, i32 1, i32 0, <1 x i32> %a, <1 x i32> zeroinitializer)
  ret void
case2:
  ; CHECK: case 2: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}2 is not aligned to 4 bytes
  call void @llvm.genx.scatter4.scaled(<1 x i1> <i1 1>, i32 1, i16 0, i32 1, i32 %offset, <1 x i32> zeroinitializer, <1 x i32> zeroinitializer)
  ret void
case3:
  ; CHECK: case 3: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}2 is not aligned to 4 bytes
  call <1 x i32> @llvm.genx.svm.gather4.scaled.v1i32(<1 x i1> <i1 1>, i32 1, i16 0, i64 0, <1 x i64> %f, <1 x i32> zeroinitializer)
  ret void
case4:
  ; CHECK: case 4: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}2 is not aligned to 4 bytes
  call <1 x i32> @llvm.genx.svm.gather.v1i32(<1 x i1> <i1 1>, i32 0, <1 x i64> %f, <1 x i32> zeroinitializer)
  ret void
case5:
  ; CHECK: case 5: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}4 is not aligned to 8 bytes
  call void @llvm.genx.svm.scatter(<1 x i1> <i1 1>, i32 0, <1 x i64> %f, <1 x i64> zeroinitializer)
  ret void
case6:
  ; CHECK: case 6: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}2 is not aligned to 4 bytes
  call <1 x i32> @llvm.genx.dword.atomic.inc.v1i32(<1 x i1> <i1 1>, i32 1, <1 x i32> %a, <1 x i32> zeroinitializer)
  ret void
case7:
  ; CHECK: case 7: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}4 is not aligned to 8 bytes
  call <1 x i64> @llvm.genx.svm.atomic.inc.v1i64(<1 x i1> <i1 1>, <1 x i64> %f, <1 x i64> zeroinitializer)
  ret void
case8:
  ; CHECK: case 8: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}2 is not aligned to 4 bytes
  call <4 x i32> @llvm.genx.oword.ld.unaligned.v4i32(i32 0, i32 1, i32 %offset)
  ret void
case9:
  ; CHECK: case 9: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}8 is not aligned to 16 bytes
  call <4 x i32> @llvm.genx.oword.ld.unaligned.v4i32(i32 0, i32 254, i32 %offset)
  ret void
case10:
  ; CHECK: case 10: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}8 is not aligned to 16 bytes
  call <4 x i32> @llvm.genx.oword.ld.unaligned.v4i32(i32 0, i32 %local, i32 %offset)
  ret void
case11:
  ; CHECK: case 11: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}2 is not aligned to 4 bytes
  call <4 x i32> @llvm.genx.svm.block.ld.unaligned.v4i32(i64 %flat)
  ret void
case12:
  ; CHECK: case 12: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}8 is not aligned to 16 bytes
  call <4 x i32> @llvm.genx.svm.block.ld.v4i32(i64 %flat)
  ret void
case13:
  ; CHECK: case 13: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}8 is not aligned to 16 bytes
  call void @llvm.genx.svm.block.st(i64 %flat, <4 x i32> zeroinitializer)
  ret void
case14:
  ; CHECK: case 14: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}2 is not aligned to 4 bytes
  call <2 x i32> @llvm.genx.lsc.load.slm.v2i32(<1 x i1> <i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 2, i8 1, i8 0, <1 x i32> %a, i32 0)
  ret void
case15:
  ; CHECK: case 15: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}4 is not aligned to 8 bytes
  call <1 x i64> @llvm.genx.lsc.load.slm.v1i64(<1 x i1> <i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 4, i8 1, i8 2, i8 0, <1 x i32> %a, i32 0)
  ret void
case16:
  ; CHECK: case 16: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}2 is not aligned to 4 bytes
  call <1 x i32> @llvm.genx.lsc.load.quad.slm.v1i32(<1 x i1> <i1 1>, i8 2, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 1, <1 x i32> %a, i32 0)
  ret void
case17:
  ; CHECK: case 17: genx-emulate: address 0x{{([0-9a-f]*[048c])?}}1 is not aligned to 2 bytes
  call <1 x i32> @llvm.genx.lsc.xatomic.slm.v1i32(<1 x i1> <i1 1>, i8 8, i8 0, i8 0, i16 1, i32 0, i8 6, i8 1, i8 1, i8 0, <1 x i32> %a, <1 x i32> undef, <1 x i32> undef, i32 0, <1 x i32> zeroinitializer)
  ret void
any_address:
  call <1 x i32> @llvm.genx.gather.scaled.v1i32(<1 x i1> <i1 1>, i32 2, i16 0, i32 1, i32 0, <1 x i32> %a, <1 x i32> zeroinitializer)
  call <4 x i8> @llvm.genx.svm.gather.v4i8(<1 x i1> <i1 1>, i32 2, <1 x i64> %f, <4 x i8> zeroinitializer)
  call <1 x i32> @llvm.genx.lsc.load.slm.v1i32(<1 x i1> <i1 1>, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <1 x i32> %a, i32 0)
  ret void
}

define i32 @main(i32 %case, i8** %arguments) {
entry:
  br label %each
each:
  %offset = phi i32 [ 64, %entry ], [ %half, %each ]
  call void @send(i32 %case, i32 %offset, i32 254)
  %half = lshr i32 %offset, 1
  %more = icmp ne i32 %half, 0
  br i1 %more, label %each, label %end
end:
  ret i32 0
}

declare <1 x i32> @llvm.genx.gather.scaled.v1i32(<1 x i1>, i32, i16, i32, i32, <1 x i32>, <1 x i32>)
declare <4 x i8> @llvm.genx.svm.gather.v4i8(<1 x i1>, i32, <1 x i64>, <4 x i8>)
declare <1 x i32> @llvm.genx.lsc.load.slm.v1i32(<1 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <1 x i32>, i32)
declare <1 x i32> @llvm.genx.gather4.scaled.v1i32(<1 x i1>, i32, i16, i32, i32, <1 x i32>, <1 x i32>)
declare void @llvm.genx.scatter4.scaled(<1 x i1>, i32, i16, i32, i32, <1 x i32>, <1 x i32>)
declare <1 x i32> @llvm.genx.svm.gather4.scaled.v1i32(<1 x i1>, i32, i16, i64, <1 x i64>, <1 x i32>)
declare <1 x i32> @llvm.genx.svm.gather.v1i32(<1 x i1>, i32, <1 x i64>, <1 x i32>)
declare void @llvm.genx.svm.scatter(<1 x i1>, i32, <1 x i64>, <1 x i64>)
declare <1 x i32> @llvm.genx.dword.atomic.inc.v1i32(<1 x i1>, i32, <1 x i32>, <1 x i32>)
declare <1 x i64> @llvm.genx.svm.atomic.inc.v1i64(<1 x i1>, <1 x i64>, <1 x i64>)
declare <4 x i32> @llvm.genx.oword.ld.unaligned.v4i32(i32, i32, i32)
declare <4 x i32> @llvm.genx.svm.block.ld.unaligned.v4i32(i64)
declare <4 x i32> @llvm.genx.svm.block.ld.v4i32(i64)
declare void @llvm.genx.svm.block.st(i64, <4 x i32>)
declare <2 x i32> @llvm.genx.lsc.load.slm.v2i32(<1 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <1 x i32>, i32)
declare <1 x i64> @llvm.genx.lsc.load.slm.v1i64(<1 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <1 x i32>, i32)
declare <1 x i32> @llvm.genx.lsc.load.quad.slm.v1i32(<1 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <1 x i32>, i32)
declare <1 x i32> @llvm.genx.lsc.xatomic.slm.v1i32(<1 x i1>, i8, i8, i8, i16, i32, i8, i8, i8, i8, <1 x i32>, <1 x i32>, <1 x i32>, i32, <1 x i32>)

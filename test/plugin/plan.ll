; print<genx-plan> draws each message, and changes nothing.
; RUN: %opt -passes='print<genx-plan><cpu=Gen9>' -S %s 2> %t.plan | FileCheck %s --check-prefix=IR
; RUN: FileCheck %s --match-full-lines < %t.plan
; RUN: %opt -passes='print<genx-plan>' -disable-output %s 2>&1 | diff - %t.plan
; RUN: sed 's/^target datalayout.*/target datalayout = "E"/' %s | not %opt -passes='print<genx-plan><cpu=Xe2>' -disable-output 2>&1 | FileCheck %s --check-prefix=REFUSED

; IR: call <57 x i32> @llvm.genx.gather4.scaled2.v57i32.v19i32
; REFUSED: error: print<genx-plan>: in function "f": llvm.genx.gather4.scaled2.v57i32.v19i32: the data layout must be little-endian

target datalayout = "e"

define void @f(<19 x i32> %a, <8 x float*> %pointers, <8 x i1> %p) {
; CHECK:      in function "f" for Gen9: %rga = llvm.genx.gather4.scaled2.v57i32.v19i32
; CHECK-NEXT:   rule: illegal width of 19 lanes; Gen9 sends 8, 16
; CHECK-NEXT:   gather4.masked.scaled2
; CHECK-NEXT:     message     1                  2
; CHECK-NEXT:     lanes       0-15               16-18
; CHECK-NEXT:     channel R   [################] [###.....]
; CHECK-NEXT:     channel G   [################] [###.....]
; CHECK-NEXT:     channel A   [################] [###.....]
  %rga = call <57 x i32> @llvm.genx.gather4.scaled2.v57i32.v19i32(i32 11, i16 0, i32 254, i32 0, <19 x i32> %a)

; CHECK:      in function "f" for Gen9: llvm.genx.oword.st.v14i32
; CHECK-NEXT:   rule: illegal block of 56 bytes; Gen9 sends powers of two from 16 to 128
; CHECK-NEXT:   oword.st
; CHECK-NEXT:     message     1     2
; CHECK-NEXT:     bytes       0-31  32-47
; CHECK-NEXT:   scatter.scaled
; CHECK-NEXT:     message     3
; CHECK-NEXT:     lanes       0-1
; CHECK-NEXT:     data        [##]
  call void @llvm.genx.oword.st.v14i32(i32 255, i32 0, <14 x i32> zeroinitializer)

; CHECK:      in function "f" for Gen9: %portable = llvm.masked.gather.{{.*}}
; CHECK-NEXT:   rule: legal as it is
; CHECK-NEXT:   svm.gather
  %portable = call <8 x float> @llvm.masked.gather.v8f32.v8p0f32(<8 x float*> %pointers, i32 4, <8 x i1> %p, <8 x float> undef)
  ret void
}

declare <8 x float> @llvm.masked.gather.v8f32.v8p0f32(<8 x float*>, i32, <8 x i1>, <8 x float>)
declare <57 x i32> @llvm.genx.gather4.scaled2.v57i32.v19i32(i32, i16, i32, i32, <19 x i32>)
declare void @llvm.genx.oword.st.v14i32(i32, i32, <14 x i32>)

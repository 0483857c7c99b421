; LLVM 22 states the alignment as an attribute, and has the strided llvm.vp forms.
; RUN: %opt -passes='genx-masked<cpu=XeHPC>' -S %s | FileCheck %s --implicit-check-not='call {{.*}}{{lsc|llvm.masked|vp.strided}}'

; CHECK-LABEL: @stated(
; CHECK: call {{.*}}lsc.load.stateless{{.*}}, i8 3, i8 1, i8 1,
define <4 x i32> @stated(<4 x ptr> %p, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.masked.gather(<4 x ptr> align 4 %p, <4 x i1> %m, <4 x i32> poison)
  ret <4 x i32> %r
}

; An absent alignment is 1.
; CHECK-LABEL: @absent(
; CHECK-COUNT-4: call {{.*}}lsc.store.stateless{{.*}}, i8 5, i8 1, i8 1,
define void @absent(<4 x i32> %v, ptr %p, <4 x i1> %m) {
  call void @llvm.masked.store(<4 x i32> %v, ptr %p, <4 x i1> %m)
  ret void
}

; The stride lowers the alignment of the later lanes, and the length disables some.
; CHECK-LABEL: @strided(
; CHECK: [[BELOW:%.*]] = icmp ult <4 x i32> <i32 0, i32 1, i32 2, i32 3>,
; CHECK: [[ON:%.*]] = select <4 x i1> [[BELOW]], <4 x i1> %m, <4 x i1> zeroinitializer
; CHECK-COUNT-2: call {{.*}}lsc.load.stateless{{.*}}(<4 x i1> [[ON]], {{.*}}, i8 6, i8 1, i8 1,
define <4 x i32> @strided(ptr %p, <4 x i1> %m, i32 %length) {
  %r = call <4 x i32> @llvm.experimental.vp.strided.load(ptr align 4 %p, i32 -6, <4 x i1> %m, i32 %length)
  ret <4 x i32> %r
}

; A run-time stride may be zero.
; CHECK-LABEL: @any_stride(
; CHECK: icmp eq <4 x i64>
; CHECK: call {{.*}}lsc.store.stateless
define void @any_stride(<4 x i8> %v, ptr %p, i64 %stride, <4 x i1> %m) {
  call void @llvm.experimental.vp.strided.store(<4 x i8> %v, ptr %p, i64 %stride, <4 x i1> %m, i32 4)
  ret void
}

; CHECK-LABEL: @arithmetic(
; CHECK-NEXT: call <4 x i32> @llvm.vp.add.v4i32(
define <4 x i32> @arithmetic(<4 x i32> %v, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.vp.add(<4 x i32> %v, <4 x i32> %v, <4 x i1> %m, i32 4)
  ret <4 x i32> %r
}

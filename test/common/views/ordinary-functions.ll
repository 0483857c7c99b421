; The operations are ordinary functions. Only direct calls of a declaration are lowered.
; RUN: %opt -passes=genx-lower -S %s | FileCheck %s

%view = type { i8*, i8*, i64 }

; CHECK: @taken = global {{.*}} @memref.subview
@taken = global %view (%view, [0 x i64], [0 x i64], [0 x i64], i32)* @memref.subview

; CHECK: declare %view @memref.subview(
declare %view @memref.subview(%view, [0 x i64], [0 x i64], [0 x i64], i32)
declare void @memref.copy(i32)
declare void @memref.gathers(i32)
declare void @simd.ballots(i32)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)

define i32 @memref.gather.own(i32 %x) {
  ret i32 %x
}

; CHECK-LABEL: define i64 @user(
; CHECK-NEXT: call i32 @memref.gather.own(i32 1)
; CHECK-NEXT: call void @memref.copy(i32 2)
; CHECK-NEXT: call void @memref.gathers(i32 3)
; CHECK-NEXT: call void @simd.ballots(i32 4)
; CHECK-NEXT: call float @llvm.experimental.constrained.fadd.f32(
; CHECK-NEXT: %offset = extractvalue %view %source, 2
; CHECK-NEXT: ret i64 %offset
define i64 @user(%view %source, float %x) strictfp {
  call i32 @memref.gather.own(i32 1)
  call void @memref.copy(i32 2)
  call void @memref.gathers(i32 3)
  call void @simd.ballots(i32 4)
  call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %same = call %view @memref.subview(%view %source, [0 x i64] [], [0 x i64] [], [0 x i64] [], i32 0)
  %offset = extractvalue %view %same, 2
  ret i64 %offset
}

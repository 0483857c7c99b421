; Every piece keeps the call's metadata and location, whatever the mask. Calls with metadata
; operands beside it, and a declaration that is already there, are left as they are.
; RUN: %opt -passes='genx-lower<cpu=Gen9>' -S %s | FileCheck %s
; RUN: %opt -passes='genx-lower<cpu=Gen9;optimize>' -S %s | FileCheck %s

; CHECK-LABEL: @masks(
; CHECK-COUNT-2: call <16 x i32> @llvm.genx.svm.gather.v16i32.v16i1.v16i64({{.*}}, !dbg [[AT:![0-9]+]], !alias.scope [[SCOPE:![0-9]+]], !nontemporal
; CHECK: call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic", metadata !"fpexcept.strict")
; CHECK-COUNT-2: call <16 x i32> @llvm.genx.svm.gather.v16i32.v16i1.v16i64({{.*}}, !dbg [[AT]], !alias.scope [[SCOPE]], !nontemporal
; CHECK-COUNT-2: call void @llvm.genx.svm.scatter.{{.*}}, !dbg [[AT]], !noalias [[SCOPE]]
define void @masks(<32 x i32*> %p, <32 x i1> %m, i1 %all, float %x) strictfp !dbg !5 {
  %a = call <32 x i32> @llvm.masked.gather.v32i32.v32p0i32(<32 x i32*> %p, i32 4, <32 x i1> %m, <32 x i32> undef) strictfp, !dbg !7, !alias.scope !0, !nontemporal !3
  %sum = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %first = insertelement <32 x i1> undef, i1 %all, i32 0
  %uniform = shufflevector <32 x i1> %first, <32 x i1> undef, <32 x i32> zeroinitializer
  %b = call <32 x i32> @llvm.masked.gather.v32i32.v32p0i32(<32 x i32*> %p, i32 4, <32 x i1> %uniform, <32 x i32> %a) strictfp, !dbg !7, !alias.scope !0, !nontemporal !3
  call void @llvm.masked.scatter.v32i32.v32p0i32(<32 x i32> %b, <32 x i32*> %p, i32 4, <32 x i1> <i1 0, i1 1, i1 1, i1 0, i1 1, i1 1, i1 0, i1 1, i1 1, i1 0, i1 1, i1 1, i1 0, i1 1, i1 1, i1 0, i1 1, i1 1, i1 0, i1 1, i1 1, i1 0, i1 1, i1 1, i1 0, i1 1, i1 1, i1 0, i1 1, i1 1, i1 0, i1 1>) strictfp, !dbg !7, !noalias !0
  ret void
}

; CHECK:     declare <16 x i32> @llvm.genx.svm.gather.v16i32.v16i1.v16i64(
; CHECK-NOT: declare {{.*}} @llvm.genx.svm.gather.
declare <16 x i32> @llvm.genx.svm.gather.v16i32.v16i1.v16i64(<16 x i1>, i32, <16 x i64>, <16 x i32>)

!llvm.dbg.cu = !{!4}
!llvm.module.flags = !{!8}
!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
!3 = !{i32 1}
!4 = distinct !DICompileUnit(language: DW_LANG_C99, file: !6, emissionKind: LineTablesOnly)
!5 = distinct !DISubprogram(name: "masks", file: !6, type: !DISubroutineType(types: !{}), unit: !4, spFlags: DISPFlagDefinition)
!6 = !DIFile(filename: "masks.c", directory: "")
!7 = !DILocation(line: 3, scope: !5)
!8 = !{i32 2, !"Debug Info Version", i32 3}

declare <32 x i32> @llvm.masked.gather.v32i32.v32p0i32(<32 x i32*>, i32, <32 x i1>, <32 x i32>)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)
declare void @llvm.masked.scatter.v32i32.v32p0i32(<32 x i32>, <32 x i32*>, i32, <32 x i1>)

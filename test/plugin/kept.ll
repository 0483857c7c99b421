; Each piece keeps the location and the metadata of its message; declarations are reused, and calls
; with metadata operands are left alone.
; RUN: %opt -passes=genx-lower -pass-remarks=genx -S %s 2> %t.remarks | FileCheck %s
; RUN: FileCheck %s --check-prefix=REMARK < %t.remarks
; RUN: llvm-as < %s | %opt -passes=genx-lower -S | FileCheck %s
; RUN: sed 's/$/\r/' %s | %opt -passes=genx-lower -S | FileCheck %s

; REMARK: remark: kernel.c:7:3: in function "größe \"1\"": llvm.genx.gather.scaled{{.*}}: split into 2 x 16 lanes

; CHECK-LABEL: define
; CHECK: rdpredregion{{.*}}, !dbg [[AT:![0-9]+]]
; CHECK-COUNT-2: @llvm.genx.gather.scaled.v16i32.v16i1.v16i32({{.*}}, !dbg [[AT]], !alias.scope !{{[0-9]+}}, !nontemporal !{{[0-9]+}}, !front.end !
; CHECK: %"the result" = call <32 x i32> @llvm.genx.wrregioni{{.*}}, !dbg [[AT]]
; CHECK-NEXT: dbg{{.value\(metadata |_value\(}}<32 x i32> %"the result"
; CHECK-NEXT: @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic"
define <32 x i32> @"größe \221\22"(<32 x i1> %p, <32 x i32> %a, float %x) strictfp !dbg !3 {
  %"the result" = call <32 x i32> @llvm.genx.gather.scaled.v32i32.v32i1.v32i32(<32 x i1> %p, i32 2, i16 0, i32 254, i32 0, <32 x i32> %a, <32 x i32> undef), !dbg !5, !alias.scope !8, !nontemporal !11, !front.end !11
  call void @llvm.dbg.value(metadata <32 x i32> %"the result", metadata !6, metadata !DIExpression()), !dbg !5
  %sum = call float @llvm.experimental.constrained.fadd.f32(float %x, float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret <32 x i32> %"the result"
}

; CHECK: declare <16 x i1> @llvm.genx.rdpredregion.v16i1.v32i1(<32 x i1>, i32){{$}}
; CHECK-NOT: declare {{.*}}rdpredregion
declare <16 x i1> @llvm.genx.rdpredregion.v16i1.v32i1(<32 x i1>, i32)
; The back end ignores suffixes, so a name that we need may have another type.
; CHECK: declare <16 x i32> @llvm.genx.rdregioni.v16i32.v32i32.i16.1(<32 x i32>, i32, i32, i32, i16, i32)
declare <8 x i32> @llvm.genx.rdregioni.v16i32.v32i32.i16(<32 x i32>, i32, i32, i32, i16, i32)
declare void @llvm.dbg.value(metadata, metadata, metadata)
declare float @llvm.experimental.constrained.fadd.f32(float, float, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "kernel.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 6, type: !4, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 7, column: 3, scope: !3)
!6 = !DILocalVariable(name: "r", scope: !3, file: !1, line: 7, type: !7)
!7 = !DIBasicType(name: "vector", size: 1024, encoding: DW_ATE_signed)
!8 = !{!9}
!9 = distinct !{!9, !10}
!10 = distinct !{!10}
!11 = !{i32 1}

declare <32 x i32> @llvm.genx.gather.scaled.v32i32.v32i1.v32i32(<32 x i1>, i32, i16, i32, i32, <32 x i32>, <32 x i32>)

; Every piece keeps the location and the memory metadata of the access that it came from.
; RUN: %opt -passes='genx-lower<cpu=Gen9>' -S %s | FileCheck %s

%view = type { i32 addrspace(3)*, i32 addrspace(3)*, i32, [1 x i32], [1 x i32] }
declare <48 x i32> @memref.gather(%view, [1 x <48 x i32>], <48 x i1>, <48 x i32>)
declare void @llvm.dbg.value(metadata, metadata, metadata)

; CHECK-COUNT-3: call <16 x i32> @llvm.genx.gather.scaled{{.*}}, !dbg [[AT:![0-9]+]], !alias.scope !{{[0-9]+}}, !nontemporal
; CHECK: [[AT]] = !DILocation(line: 7,
define <48 x i32> @gather(%view %source, [1 x <48 x i32>] %indices, <48 x i1> %mask) !dbg !3 {
  %view = insertvalue %view %source, i32 3, 4, 0, !dbg !6
  call void @llvm.dbg.value(metadata %view %view, metadata !5, metadata !DIExpression()), !dbg !6
  %values = call <48 x i32> @memref.gather(%view %view, [1 x <48 x i32>] %indices, <48 x i1> %mask, <48 x i32> zeroinitializer), !dbg !7, !alias.scope !8, !nontemporal !11
  ret <48 x i32> %values, !dbg !6
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "tile.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "gather", scope: !1, file: !1, type: !4, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "view", scope: !3, file: !1)
!6 = !DILocation(line: 6, scope: !3)
!7 = !DILocation(line: 7, scope: !3)
!8 = !{!9}
!9 = distinct !{!9, !10}
!10 = distinct !{!10}
!11 = !{i32 1}

; Under optimize, the rows of a tile are joined once, and each column is one region of them.
; RUN: %opt -passes='genx-shuffle<cpu=Xe2;optimize;validate>' -S %s 2>&1 | FileCheck %s --implicit-check-not=warning --implicit-check-not='call {{.*}}region'

; CHECK-COUNT-4: call <16 x i32> @llvm.genx.wrregioni
; CHECK-COUNT-4: call <4 x i32> @llvm.genx.rdregioni.v4i32.v16i32.i16(<16 x i32> %{{.*}}, i32 {{.*}}, i32 4, i32 4,
define void @turn(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, <4 x i32> %d, <4 x i32>* %to) {
  %a0 = extractelement <4 x i32> %a, i64 0
  %toa0 = insertelement <4 x i32> poison, i32 %a0, i64 0
  %b0 = extractelement <4 x i32> %b, i64 0
  %tob0 = insertelement <4 x i32> %toa0, i32 %b0, i64 1
  %c0 = extractelement <4 x i32> %c, i64 0
  %toc0 = insertelement <4 x i32> %tob0, i32 %c0, i64 2
  %d0 = extractelement <4 x i32> %d, i64 0
  %tod0 = insertelement <4 x i32> %toc0, i32 %d0, i64 3
  store volatile <4 x i32> %tod0, <4 x i32>* %to
  %a1 = extractelement <4 x i32> %a, i64 1
  %toa1 = insertelement <4 x i32> poison, i32 %a1, i64 0
  %b1 = extractelement <4 x i32> %b, i64 1
  %tob1 = insertelement <4 x i32> %toa1, i32 %b1, i64 1
  %c1 = extractelement <4 x i32> %c, i64 1
  %toc1 = insertelement <4 x i32> %tob1, i32 %c1, i64 2
  %d1 = extractelement <4 x i32> %d, i64 1
  %tod1 = insertelement <4 x i32> %toc1, i32 %d1, i64 3
  store volatile <4 x i32> %tod1, <4 x i32>* %to
  %a2 = extractelement <4 x i32> %a, i64 2
  %toa2 = insertelement <4 x i32> poison, i32 %a2, i64 0
  %b2 = extractelement <4 x i32> %b, i64 2
  %tob2 = insertelement <4 x i32> %toa2, i32 %b2, i64 1
  %c2 = extractelement <4 x i32> %c, i64 2
  %toc2 = insertelement <4 x i32> %tob2, i32 %c2, i64 2
  %d2 = extractelement <4 x i32> %d, i64 2
  %tod2 = insertelement <4 x i32> %toc2, i32 %d2, i64 3
  store volatile <4 x i32> %tod2, <4 x i32>* %to
  %a3 = extractelement <4 x i32> %a, i64 3
  %toa3 = insertelement <4 x i32> poison, i32 %a3, i64 0
  %b3 = extractelement <4 x i32> %b, i64 3
  %tob3 = insertelement <4 x i32> %toa3, i32 %b3, i64 1
  %c3 = extractelement <4 x i32> %c, i64 3
  %toc3 = insertelement <4 x i32> %tob3, i32 %c3, i64 2
  %d3 = extractelement <4 x i32> %d, i64 3
  %tod3 = insertelement <4 x i32> %toc3, i32 %d3, i64 3
  store volatile <4 x i32> %tod3, <4 x i32>* %to
  ret void
}

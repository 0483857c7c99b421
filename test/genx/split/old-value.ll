; After Gen9, a select under the load's own mask becomes its old value, also without optimize.
; RUN: %opt -passes='genx-lower<cpu=Xe2;validate>' -S %s | FileCheck %s --implicit-check-not=' select ' --implicit-check-not=wrregion

declare <32 x i32> @llvm.genx.gather.masked.scaled2.v32i32.v32i32.v32i1(i32, i16, i32, i32, <32 x i32>, <32 x i1>)

; CHECK: call <32 x i32> @llvm.genx.lsc.load.merge.slm.{{.*}}(<32 x i1> %on, {{.*}}, <32 x i32> %other)
define <32 x i32> @f(<32 x i32> %offsets, <32 x i1> %on, <32 x i32> %other) {
  %loaded = call <32 x i32> @llvm.genx.gather.masked.scaled2.v32i32.v32i32.v32i1(i32 2, i16 0, i32 254, i32 0, <32 x i32> %offsets, <32 x i1> %on)
  %chosen = select <32 x i1> %on, <32 x i32> %loaded, <32 x i32> %other
  ret <32 x i32> %chosen
}

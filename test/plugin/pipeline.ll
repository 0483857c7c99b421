; The passes behave like LLVM's own.

; RUN: %opt -passes='genx-lower<cpu=dg2;optimize>,genx-emulate,function(genx-verify)' -print-pipeline-passes -disable-output -disable-verify %s | FileCheck %s --check-prefix=PRINT
; PRINT: genx-lower<cpu=dg2;optimize>,genx-emulate,function(genx-verify)

; RUN: %opt -passes='genx-lower' -time-passes -disable-output %s 2>&1 | FileCheck %s --check-prefix=TIME
; TIME: %) genx-lower{{$}}

; RUN: %opt -passes='genx-lower' -print-after=genx-lower -disable-output %s 2>&1 | FileCheck %s --check-prefix=AFTER
; AFTER: IR Dump After genx-lower

; The second run changes nothing, and says so: the analyses stay.
; RUN: %opt -passes='function(require<domtree>),genx-lower,function(require<domtree>),genx-lower,genx-verify' -debug-pass-manager -disable-output %s 2>&1 | FileCheck %s --check-prefix=KEPT
; KEPT: Running pass: genx-lower
; KEPT: Invalidating analysis
; KEPT: Running pass: genx-lower
; KEPT-NOT: Invalidating analysis

; RUN: not %opt -passes='genx-lower<cpu=Gen8>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=CPU
; CPU: error: genx-lower: unknown cpu "Gen8"; the cpus are Gen9 (skl, {{.*}}, XeHPC (pvc, {{.*}}, Xe2 {{.*}}, Xe3
; RUN: not %opt -passes='genx-lower<fast>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=OPTION
; OPTION: error: genx-lower: unknown option "fast"; the options are cpu=NAME, optimize, validate

; Without an option the function's attribute names the cpu, if it is one of ours. The pass is
; required, so optnone does not stop it, and it runs among function passes too.
; RUN: %opt -passes='genx-lower' -S %s | FileCheck %s --check-prefix=OWN
; RUN: %opt -passes='dce,genx-lower' -S %s | FileCheck %s --check-prefix=OWN
; RUN: %opt -passes='genx-lower<cpu=GEN11>' -S %s | FileCheck %s --check-prefix=CHOSEN

; OWN-LABEL: @for_pvc(
; OWN-COUNT-2: call void @llvm.genx.scatter4.scaled.v16i1
; CHOSEN-LABEL: @for_pvc(
; CHOSEN: call void @llvm.genx.scatter4.scaled.v8i1
; CHOSEN-LABEL: @for_the_host(
define void @for_pvc(<24 x i1> %p, <24 x i32> %a) noinline optnone "target-cpu"="pvc" {
  call void @llvm.genx.scatter4.scaled.v24i1.v24i32.v24i32(<24 x i1> %p, i32 1, i16 0, i32 254, i32 0, <24 x i32> %a, <24 x i32> %a)
  ret void
}

; OWN-LABEL: @for_the_host(
; OWN: call void @llvm.genx.scatter4.scaled.v8i1
define void @for_the_host(<24 x i1> %p, <24 x i32> %a) "target-cpu"="x86-64" {
  call void @llvm.genx.scatter4.scaled.v24i1.v24i32.v24i32(<24 x i1> %p, i32 1, i16 0, i32 254, i32 0, <24 x i32> %a, <24 x i32> %a)
  ret void
}

declare void @llvm.genx.scatter4.scaled.v24i1.v24i32.v24i32(<24 x i1>, i32, i16, i32, i32, <24 x i32>, <24 x i32>)

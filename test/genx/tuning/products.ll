; A product of integers goes to the matrix engine as it is, and one of floats if it may be reassociated.
; DEFINE: %{options} = optimize;matrix-layout=column-major;kernel=bytes;kernel=free;kernel=exact
; RUN: %opt -passes='genx-lower<cpu=Xe2;%{options}>,genx-verify<cpu=Xe2>' -pass-remarks-missed=genx -S %s 2>&1 | FileCheck %s -DSUMS=64
; RUN: %opt -passes='genx-lower<cpu=XeHPG;%{options}>,genx-verify<cpu=XeHPG>' -pass-remarks-missed=genx -S %s 2>&1 | FileCheck %s -DSUMS=32
; RUN: %opt -passes='genx-lower<cpu=XeLP;%{options}>' -S %s | not grep dpas

; CHECK: "exact": {{.*}}a product of 4 x 8 x 4 would be 1 dpas in place of 128 multiply-adds, {{.*}} `reassoc` or --fast-math

; CHECK-LABEL: @bytes(
; CHECK: call <[[SUMS]] x i32> @llvm.genx.dpas2{{.*}}, i32 7, i32 7, i32 8, i32 4, i32 1, i32 1)
define void @bytes(<16 x i8> addrspace(1)* %a, <32 x i8> addrspace(1)* %b, <32 x i32> addrspace(1)* %c) {
  %left = load <16 x i8>, <16 x i8> addrspace(1)* %a
  %right = load <32 x i8>, <32 x i8> addrspace(1)* %b
  %x = zext <32 x i8> %right to <32 x i32>
  %y = zext <16 x i8> %left to <16 x i32>
  %product = call <32 x i32> @llvm.matrix.multiply.v32i32.v32i32.v16i32(<32 x i32> %x, <16 x i32> %y, i32 8, i32 4, i32 4)
  store <32 x i32> %product, <32 x i32> addrspace(1)* %c
  ret void
}

; CHECK-LABEL: @free(
; CHECK: call <[[SUMS]] x float> @llvm.genx.dpas2{{.*}}, i32 10, i32 10, i32 8, i32 4, i32 0, i32 0)
define void @free(<16 x half> addrspace(1)* %a, <32 x half> addrspace(1)* %b, <32 x float> addrspace(1)* %c) {
  %left = load <16 x half>, <16 x half> addrspace(1)* %a
  %right = load <32 x half>, <32 x half> addrspace(1)* %b
  %x = fpext <32 x half> %right to <32 x float>
  %y = fpext <16 x half> %left to <16 x float>
  %product = call reassoc <32 x float> @llvm.matrix.multiply.v32f32.v32f32.v16f32(<32 x float> %x, <16 x float> %y, i32 8, i32 4, i32 4)
  store <32 x float> %product, <32 x float> addrspace(1)* %c
  ret void
}

; CHECK-LABEL: @exact(
; CHECK-NOT: call {{.*}}dpas
define void @exact(<16 x half> addrspace(1)* %a, <32 x half> addrspace(1)* %b, <32 x float> addrspace(1)* %c) {
  %left = load <16 x half>, <16 x half> addrspace(1)* %a
  %right = load <32 x half>, <32 x half> addrspace(1)* %b
  %x = fpext <32 x half> %right to <32 x float>
  %y = fpext <16 x half> %left to <16 x float>
  %product = call <32 x float> @llvm.matrix.multiply.v32f32.v32f32.v16f32(<32 x float> %x, <16 x float> %y, i32 8, i32 4, i32 4)
  store <32 x float> %product, <32 x float> addrspace(1)* %c
  ret void
}

declare <32 x i32> @llvm.matrix.multiply.v32i32.v32i32.v16i32(<32 x i32>, <16 x i32>, i32, i32, i32)
declare <32 x float> @llvm.matrix.multiply.v32f32.v32f32.v16f32(<32 x float>, <16 x float>, i32, i32, i32)

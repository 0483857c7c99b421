; RUN: not %opt -passes=genx-expand -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "wide": llvm.experimental.vector.compress.v512i8: 512 lanes are past the limit of 256
define <512 x i8> @wide(<512 x i8> %x, <512 x i1> %mask) {
  %packed = call <512 x i8> @llvm.experimental.vector.compress(<512 x i8> %x, <512 x i1> %mask, <512 x i8> %x)
  ret <512 x i8> %packed
}

; CHECK: in function "scalable": llvm.vector.reduce.add.nxv4i32: scalable vectors are not supported
define i32 @scalable(<vscale x 4 x i32> %x) {
  %sum = call i32 @llvm.vector.reduce.add(<vscale x 4 x i32> %x)
  ret i32 %sum
}

; CHECK: in function "quad": llvm.vector.reduce.fmax.v2f128: the elements must be half, bfloat, float or double, not fp128
define fp128 @quad(<2 x fp128> %x) {
  %greatest = call fp128 @llvm.vector.reduce.fmax(<2 x fp128> %x)
  ret fp128 %greatest
}

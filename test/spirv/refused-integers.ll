; RUN: not %opt -mtriple=spirv64 -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "quotient": udiv: {{.*}}257 bits are past this operation's limit of 64, or of 256 in a kernel
define i257 @quotient(i257 %x, i257 %y) {
  %q = udiv i257 %x, %y
  ret i257 %q
}

; CHECK: in function "product": mul: {{.*}}257 bits are past this operation's limit of 256
define i257 @product(i257 %x) {
  %p = mul i257 %x, %x
  ret i257 %p
}

; CHECK: in function "saturated": llvm.fptosi.sat.i257.f32: {{.*}}has no form without them
define i257 @saturated(float %x) {
  %whole = call i257 @llvm.fptosi.sat(float %x)
  ret i257 %whole
}

; RUN: not %opt -mtriple=spirv64 -passes=spirv-lower -disable-output %s 2>&1 | FileCheck %s

; CHECK: in function "quotient": udiv: {{.*}}128 bits are past this operation's limit of 64
define i128 @quotient(i128 %x, i128 %y) {
  %q = udiv i128 %x, %y
  ret i128 %q
}

; CHECK: in function "product": mul: {{.*}}257 bits are past this operation's limit of 256
define i257 @product(i257 %x) {
  %p = mul i257 %x, %x
  ret i257 %p
}

; CHECK: in function "saturated": llvm.fptosi.sat.i128.f32: {{.*}}has no form without them
define i128 @saturated(float %x) {
  %whole = call i128 @llvm.fptosi.sat(float %x)
  ret i128 %whole
}

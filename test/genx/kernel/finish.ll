; RUN: %opt -passes=genx-finish -S %s | FileCheck %s --implicit-check-not='x {{ptr|i32.*\*|bfloat|i4>}}'
; RUN: echo 'define i32 @f(i128 %%x) { %%y = trunc i128 %%x to i32 ret i32 %%y }' | not %opt -passes=genx-finish -disable-output 2>&1 | FileCheck %s --check-prefix=WIDE
; WIDE: error: {{.*}}"f": trunc: no device has integers of odd widths, and the type of `i128 %x` cannot change

; CHECK-LABEL: @pointers(
; CHECK: mul <2 x i64> %index, {{.*}}i64 4
; CHECK: select <2 x i1> %mask, <2 x i64>
define <2 x i64> @pointers(i32 addrspace(1)* %p, <2 x i64> %index, <2 x i1> %mask) {
  %ps = getelementptr i32, i32 addrspace(1)* %p, <2 x i64> %index
  %some = select <2 x i1> %mask, <2 x i32 addrspace(1)*> %ps, <2 x i32 addrspace(1)*> zeroinitializer
  %bits = ptrtoint <2 x i32 addrspace(1)*> %some to <2 x i64>
  ret <2 x i64> %bits
}

; CHECK-LABEL: @narrow(
; CHECK: fadd <2 x float>
define <4 x float> @narrow(<2 x i16> %words) {
  %x = bitcast <2 x i16> %words to <2 x bfloat>
  %y = fadd <2 x bfloat> %x, %x
  %packed = fptosi <2 x bfloat> %y to <2 x i8>
  %nibbles = bitcast <2 x i8> %packed to <4 x i4>
  %floats = sitofp <4 x i4> %nibbles to <4 x float>
  ret <4 x float> %floats
}

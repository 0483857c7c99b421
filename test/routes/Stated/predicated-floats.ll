; The operations of llvm.vp.* are as exact as the plain ones: 41 / 41 is 1.0, here as its bits.
; in: 41 41 47 55
; out: 1065353216 1065353216 1065353216 1065353216
define void @f(ptr %in, ptr %out) {
  %given = load <4 x i32>, ptr %in, align 4
  %x = sitofp <4 x i32> %given to <4 x float>
  %quotient = call <4 x float> @llvm.vp.fdiv(<4 x float> %x, <4 x float> <float 41.0, float 41.0, float 47.0, float 55.0>, <4 x i1> splat (i1 true), i32 4)
  store <4 x float> %quotient, ptr %out, align 4
  ret void
}

; Doubles the first %count floats of %x. Each work-item takes 32 of them, and the last has fewer.
declare i64 @_Z13get_global_idj(i32)
declare <32 x i1> @llvm.get.active.lane.mask.v32i1.i32(i32, i32)
declare <32 x float> @llvm.masked.load.v32f32.p0v32f32(<32 x float>*, i32, <32 x i1>, <32 x float>)
declare void @llvm.masked.store.v32f32.p0v32f32(<32 x float>, <32 x float>*, i32, <32 x i1>)

define void @scale(<32 x float>* %x, i32 %count) {
  %wide_id = call i64 @_Z13get_global_idj(i32 0)
  %id = trunc i64 %wide_id to i32
  %first = mul i32 %id, 32
  %inside = call <32 x i1> @llvm.get.active.lane.mask.v32i1.i32(i32 %first, i32 %count)
  %own = getelementptr <32 x float>, <32 x float>* %x, i32 %id
  %old = call <32 x float> @llvm.masked.load.v32f32.p0v32f32(<32 x float>* %own, i32 4, <32 x i1> %inside, <32 x float> undef)
  %new = fadd <32 x float> %old, %old
  call void @llvm.masked.store.v32f32.p0v32f32(<32 x float> %new, <32 x float>* %own, i32 4, <32 x i1> %inside)
  ret void
}

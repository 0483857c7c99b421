; Direct, indirect and predicate regions, and a ballot of one invocation's own lanes.
declare <12 x i32> @llvm.genx.rdregioni.v12i32.v40i32.i16(<40 x i32>, i32, i32, i32, i16, i32)
declare <40 x i32> @llvm.genx.wrregioni.v40i32.v12i32.i16.v12i1(<40 x i32>, <12 x i32>, i32, i32, i32, i16, i32, <12 x i1>)
declare <8 x i1> @llvm.genx.rdpredregion.v8i1.v32i1(<32 x i1>, i32)
declare <4 x i32> @simd.ballot.v40i1(i32, <40 x i1>)
declare <4 x i32> @simd.ballot.v8i1(i32, <8 x i1>)

define void @body(BUFFERS) {
  %x = load <40 x i32>, PTR %i32, align 4
  %any = load i16, PTR %i16
  %start = and i16 %any, 28
  %read = call <12 x i32> @llvm.genx.rdregioni.v12i32.v40i32.i16(<40 x i32> %x, i32 8, i32 4, i32 2, i16 %start, i32 undef)
  %m = icmp slt <12 x i32> %read, zeroinitializer
  %written = call <40 x i32> @llvm.genx.wrregioni.v40i32.v12i32.i16.v12i1(<40 x i32> %x, <12 x i32> %read, i32 0, i32 12, i32 3, i16 4, i32 undef, <12 x i1> %m)
  store <40 x i32> %written, PTR %i32, align 4
  %odd = trunc <40 x i32> %written to <40 x i1>
  %words = call <4 x i32> @simd.ballot.v40i1(i32 3, <40 x i1> %odd)
  store <4 x i32> %words, PTR %i64, align 8
  %flags = load <32 x i1>, PTR %i8, align 1
  %some = call <8 x i1> @llvm.genx.rdpredregion.v8i1.v32i1(<32 x i1> %flags, i32 16)
  %byte = call <4 x i32> @simd.ballot.v8i1(i32 3, <8 x i1> %some)
  store <4 x i32> %byte, PTR %i16, align 2
  ret void
}

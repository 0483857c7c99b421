; Sums x and z of the points that 20 indices pick from surface 1. A negative index gives 0.
target triple = "spir64-unknown-unknown"

define spir_kernel void @sum_xz(<20 x i32> addrspace(1)* %indices, <20 x i32> addrspace(1)* %sums) {
  %index = load <20 x i32>, <20 x i32> addrspace(1)* %indices, align 4
  %valid = icmp sge <20 x i32> %index, zeroinitializer
  %twice = add <20 x i32> %index, %index
  %fourfold = add <20 x i32> %twice, %twice
  %eightfold = add <20 x i32> %fourfold, %fourfold
  %offset = add <20 x i32> %eightfold, %fourfold
  %xz = call <40 x i32> @llvm.genx.gather4.scaled.v40i32.v20i1.v20i32(<20 x i1> %valid, i32 5, i16 0, i32 1, i32 0, <20 x i32> %offset, <40 x i32> zeroinitializer)
  %x = call <20 x i32> @llvm.genx.rdregioni.v20i32.v40i32.i16(<40 x i32> %xz, i32 0, i32 20, i32 1, i16 0, i32 undef)
  %z = call <20 x i32> @llvm.genx.rdregioni.v20i32.v40i32.i16(<40 x i32> %xz, i32 0, i32 20, i32 1, i16 80, i32 undef)
  %sum = add <20 x i32> %x, %z
  store <20 x i32> %sum, <20 x i32> addrspace(1)* %sums, align 4
  ret void
}

declare <40 x i32> @llvm.genx.gather4.scaled.v40i32.v20i1.v20i32(<20 x i1>, i32, i16, i32, i32, <20 x i32>, <40 x i32>)
declare <20 x i32> @llvm.genx.rdregioni.v20i32.v40i32.i16(<40 x i32>, i32, i32, i32, i16, i32)

; A product of 2 by 3 and 3 by 2, and a transpose, as MLIR means them.
; options: --matrix-layout row-major
; in: 1 2 3 4 5 6 7 8 9 10 11 12
; out: 58 64 139 154 1 4 2 5 3 6
source_filename = "LLVMDialectModule"

define void @f(ptr %in, ptr %out) {
  %a = load <6 x i32>, ptr %in, align 4
  %second = getelementptr i32, ptr %in, i64 6
  %b = load <6 x i32>, ptr %second, align 4
  %product = call <4 x i32> @llvm.matrix.multiply.v4i32.v6i32.v6i32(<6 x i32> %a, <6 x i32> %b, i32 2, i32 3, i32 2)
  store <4 x i32> %product, ptr %out, align 4
  %turned = call <6 x i32> @llvm.matrix.transpose.v6i32(<6 x i32> %a, i32 2, i32 3)
  %rest = getelementptr i32, ptr %out, i64 4
  store <6 x i32> %turned, ptr %rest, align 4
  ret void
}

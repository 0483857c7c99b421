// c = a * b for matrices of halves, in tiles of 8 x 16 x 16. MLIR pads the tiles at the edges with zeros.
func.func @matmul(%a: memref<?x?xf16, 1>, %b: memref<?x?xf16, 1>, %c: memref<?x?xf32, 1>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  %c16 = arith.constant 16 : index
  %pad = arith.constant 0.0 : f16
  %zeros = arith.constant dense<0.0> : vector<8x16xf32>
  %rows = memref.dim %a, %c0 : memref<?x?xf16, 1>
  %terms = memref.dim %a, %c1 : memref<?x?xf16, 1>
  %columns = memref.dim %b, %c1 : memref<?x?xf16, 1>
  scf.for %i = %c0 to %rows step %c8 {
    scf.for %j = %c0 to %columns step %c16 {
      %tile = scf.for %k = %c0 to %terms step %c16 iter_args(%sums = %zeros) -> vector<8x16xf32> {
        %left = vector.transfer_read %a[%i, %k], %pad : memref<?x?xf16, 1>, vector<8x16xf16>
        %right = vector.transfer_read %b[%k, %j], %pad : memref<?x?xf16, 1>, vector<16x16xf16>
        %more = vector.contract {
            indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
            iterator_types = ["parallel", "parallel", "reduction"]}
          %left, %right, %sums : vector<8x16xf16>, vector<16x16xf16> into vector<8x16xf32>
        scf.yield %more : vector<8x16xf32>
      }
      vector.transfer_write %tile, %c[%i, %j] : vector<8x16xf32>, memref<?x?xf32, 1>
    }
  }
  return
}

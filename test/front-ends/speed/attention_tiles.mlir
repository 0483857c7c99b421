// mlir-opt-22 --canonicalize --cse --lower-vector-mask --lower-vector-multi-reduction=lowering-strategy=inner-reduction --convert-linalg-to-loops --convert-vector-to-scf=full-unroll=true --canonicalize --expand-strided-metadata --lower-affine --arith-expand --convert-scf-to-cf --convert-vector-to-llvm=vector-contract-lowering=outerproduct --convert-math-to-llvm --finalize-memref-to-llvm --convert-arith-to-llvm --convert-index-to-llvm --convert-func-to-llvm --convert-cf-to-llvm --convert-ub-to-llvm --reconcile-unrealized-casts attention_tiles.mlir | mlir-translate-22 --mlir-to-llvmir
// Flash attention, softmax(Q * K^T / 8) * V, for heads of 64 halves. A tile has 8 queries and 16 keys, and takes a head in two parts.
!halves = memref<?x?xf16, 1>
!rows = vector<8xf32>
!scores = vector<8x16xf32>
!part = vector<8x32xf32>
!keys = vector<16x32xf32>
#left = affine_map<(i, j, k) -> (i, k)>
#sum = affine_map<(i, j, k) -> (i, j)>
#product = {indexing_maps = [#left, affine_map<(i, j, k) -> (k, j)>, #sum], iterator_types = ["parallel", "parallel", "reduction"]}
#by_transpose = {indexing_maps = [#left, affine_map<(i, j, k) -> (j, k)>, #sum], iterator_types = ["parallel", "parallel", "reduction"]}

func.func private @queries(%from: !halves, %row: index, %column: index) -> !part {
  %pad = arith.constant 0.0 : f16
  %halves = vector.transfer_read %from[%row, %column], %pad {in_bounds = [false, true]} : !halves, vector<8x32xf16>
  %floats = arith.extf %halves : vector<8x32xf16> to !part
  return %floats : !part
}

func.func private @keys(%from: !halves, %row: index, %column: index) -> !keys {
  %pad = arith.constant 0.0 : f16
  %halves = vector.transfer_read %from[%row, %column], %pad {in_bounds = [false, true]} : !halves, vector<16x32xf16>
  %floats = arith.extf %halves : vector<16x32xf16> to !keys
  return %floats : !keys
}

func.func private @scaled(%part: !part, %factors: !rows) -> !part {
  %columns = vector.broadcast %factors : !rows to vector<32x8xf32>
  %rows = vector.transpose %columns, [1, 0] : vector<32x8xf32> to !part
  %result = arith.mulf %part, %rows : !part
  return %result : !part
}

func.func @f(%q: !halves, %k: !halves, %v: !halves, %out: memref<?x?xf32, 1>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %c16 = arith.constant 16 : index
  %c32 = arith.constant 32 : index
  %nothing = arith.constant dense<0.0> : !part
  %no_scores = arith.constant dense<0.0> : !scores
  %lowest_scores = arith.constant dense<-1.0e30> : !scores
  %scale = arith.constant dense<0.125> : !scores
  %zeros = arith.constant dense<0.0> : !rows
  %ones = arith.constant dense<1.0> : !rows
  %lowest = arith.constant dense<-1.0e30> : !rows
  %m = memref.dim %q, %c0 : !halves
  %n = memref.dim %k, %c0 : !halves
  scf.for %i = %c0 to %m step %c8 {
    %q0 = func.call @queries(%q, %i, %c0) : (!halves, index, index) -> !part
    %q1 = func.call @queries(%q, %i, %c32) : (!halves, index, index) -> !part
    %last:4 = scf.for %j = %c0 to %n step %c16 iter_args(%sum0 = %nothing, %sum1 = %nothing, %top = %lowest, %total = %zeros)
        -> (!part, !part, !rows, !rows) {
      %k0 = func.call @keys(%k, %j, %c0) : (!halves, index, index) -> !keys
      %first = vector.contract #by_transpose %q0, %k0, %no_scores : !part, !keys into !scores
      %k1 = func.call @keys(%k, %j, %c32) : (!halves, index, index) -> !keys
      %both = vector.contract #by_transpose %q1, %k1, %first : !part, !keys into !scores
      %all = arith.mulf %both, %scale : !scores
      %left = arith.subi %n, %j : index
      %is_key = vector.create_mask %c8, %left : vector<8x16xi1>
      %scores = arith.select %is_key, %all, %lowest_scores : vector<8x16xi1>, !scores

      %new_top = vector.multi_reduction <maxnumf>, %scores, %top [1] : !scores to !rows
      %top_columns = vector.broadcast %new_top : !rows to vector<16x8xf32>
      %tops = vector.transpose %top_columns, [1, 0] : vector<16x8xf32> to !scores
      %below = arith.subf %scores, %tops : !scores
      %exact = math.exp %below : !scores
      %rise = arith.subf %top, %new_top : !rows
      %kept = math.exp %rise : !rows
      %kept_total = arith.mulf %total, %kept : !rows
      %new_total = vector.multi_reduction <add>, %exact, %kept_total [1] : !scores to !rows
      %halves = arith.truncf %exact : !scores to vector<8x16xf16>
      %weights = arith.extf %halves : vector<8x16xf16> to !scores

      %kept0 = func.call @scaled(%sum0, %kept) : (!part, !rows) -> !part
      %v0 = func.call @keys(%v, %j, %c0) : (!halves, index, index) -> !keys
      %new0 = vector.contract #product %weights, %v0, %kept0 : !scores, !keys into !part
      %kept1 = func.call @scaled(%sum1, %kept) : (!part, !rows) -> !part
      %v1 = func.call @keys(%v, %j, %c32) : (!halves, index, index) -> !keys
      %new1 = vector.contract #product %weights, %v1, %kept1 : !scores, !keys into !part
      scf.yield %new0, %new1, %new_top, %new_total : !part, !part, !rows, !rows
    }
    %share = arith.divf %ones, %last#3 : !rows
    %out0 = func.call @scaled(%last#0, %share) : (!part, !rows) -> !part
    vector.transfer_write %out0, %out[%i, %c0] {in_bounds = [false, true]} : !part, memref<?x?xf32, 1>
    %out1 = func.call @scaled(%last#1, %share) : (!part, !rows) -> !part
    vector.transfer_write %out1, %out[%i, %c32] {in_bounds = [false, true]} : !part, memref<?x?xf32, 1>
  }
  return
}

// Kernels on a sparse matrix of 31 by 31. Each writes its last argument, and returns it.
#csr = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed), posWidth = 32, crdWidth = 32 }>
#csc = #sparse_tensor.encoding<{ map = (i, j) -> (j : dense, i : compressed), posWidth = 32, crdWidth = 32 }>
#blocks = #sparse_tensor.encoding<{
  map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense),
  posWidth = 32, crdWidth = 32
}>
!indices = tensor<1023xi32>
!floats = tensor<1023xf32>
!rows = tensor<31x31xf32, #csr>
!columns = tensor<31x31xf32, #csc>
!matrix = tensor<31x31xf32>
!vector = tensor<31xf32>
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#column = affine_map<(i, j) -> (j)>
#none = affine_map<(i, j) -> ()>

func.func @times_vector(%starts: !indices, %columns: !indices, %values: !floats, %vector: !vector, %out_vector: !vector) -> !vector {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %result = linalg.matvec ins(%a, %vector : !rows, !vector) outs(%out_vector : !vector) -> !vector
  return %result : !vector
}

func.func @columns_times_vector(%starts: !indices, %columns: !indices, %values: !floats, %vector: !vector, %out_vector: !vector) -> !vector {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !columns
  %result = linalg.matvec ins(%a, %vector : !columns, !vector) outs(%out_vector : !vector) -> !vector
  return %result : !vector
}

func.func @times_matrix(%starts: !indices, %columns: !indices, %values: !floats, %matrix: !matrix, %out_matrix: !matrix) -> !matrix {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %result = linalg.matmul ins(%a, %matrix : !rows, !matrix) outs(%out_matrix : !matrix) -> !matrix
  return %result : !matrix
}

func.func @matrix_times(%starts: !indices, %columns: !indices, %values: !floats, %matrix: !matrix, %out_matrix: !matrix) -> !matrix {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %result = linalg.matmul ins(%matrix, %a : !matrix, !rows) outs(%out_matrix : !matrix) -> !matrix
  return %result : !matrix
}

func.func @square(%starts: !indices, %columns: !indices, %values: !floats, %out_matrix: !matrix) -> !matrix {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %result = linalg.matmul ins(%a, %a : !rows, !rows) outs(%out_matrix : !matrix) -> !matrix
  return %result : !matrix
}

func.func @row_norms(%starts: !indices, %columns: !indices, %values: !floats, %out_vector: !vector) -> !vector {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %result = linalg.generic {indexing_maps = [#all, #row], iterator_types = ["parallel", "reduction"]}
      ins(%a : !rows) outs(%out_vector : !vector) {
  ^bb0(%entry: f32, %sum: f32):
    %square = arith.mulf %entry, %entry : f32
    %new = arith.addf %sum, %square : f32
    linalg.yield %new : f32
  } -> !vector
  return %result : !vector
}

func.func @column_sums(%starts: !indices, %columns: !indices, %values: !floats, %out_vector: !vector) -> !vector {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %result = linalg.generic {indexing_maps = [#all, #column], iterator_types = ["reduction", "parallel"]}
      ins(%a : !rows) outs(%out_vector : !vector) {
  ^bb0(%entry: f32, %sum: f32):
    %size = math.absf %entry : f32
    %new = arith.addf %sum, %size : f32
    linalg.yield %new : f32
  } -> !vector
  return %result : !vector
}

func.func @plus_dense(%starts: !indices, %columns: !indices, %values: !floats, %matrix: !matrix, %out_matrix: !matrix) -> !matrix {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %result = linalg.generic {indexing_maps = [#all, #all, #all], iterator_types = ["parallel", "parallel"]}
      ins(%a, %matrix : !rows, !matrix) outs(%out_matrix : !matrix) {
  ^bb0(%entry: f32, %other: f32, %sum: f32):
    %both = arith.addf %entry, %other : f32
    %new = arith.addf %sum, %both : f32
    linalg.yield %new : f32
  } -> !matrix
  return %result : !matrix
}

func.func @sampled_product(%starts: !indices, %columns: !indices, %values: !floats, %matrix: !matrix, %out_matrix: !matrix) -> !matrix {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %result = linalg.generic {indexing_maps = [
      affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>,
      affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %matrix, %matrix : !rows, !matrix, !matrix) outs(%out_matrix : !matrix) {
  ^bb0(%entry: f32, %left: f32, %right: f32, %sum: f32):
    %product = arith.mulf %left, %right : f32
    %term = arith.mulf %entry, %product : f32
    %new = arith.addf %sum, %term : f32
    linalg.yield %new : f32
  } -> !matrix
  return %result : !matrix
}

func.func @two_patterns(%starts: !indices, %others: !indices, %columns: !indices, %values: !floats, %out_matrix: !matrix) -> !matrix {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %b = sparse_tensor.assemble (%others, %columns), %values : (!indices, !indices), !floats to !rows
  %result = linalg.generic {indexing_maps = [#all, #all, #all], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : !rows, !rows) outs(%out_matrix : !matrix) {
  ^bb0(%left: f32, %right: f32, %sum: f32):
    %both = arith.subf %left, %right : f32
    %new = arith.addf %sum, %both : f32
    linalg.yield %new : f32
  } -> !matrix
  return %result : !matrix
}

func.func @in_blocks(%starts: !indices, %columns: !indices, %values: !floats, %vector: tensor<62xf32>, %out_vector: tensor<30xf32>) -> tensor<30xf32> {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to tensor<30x62xf32, #blocks>
  %result = linalg.matvec ins(%a, %vector : tensor<30x62xf32, #blocks>, tensor<62xf32>) outs(%out_vector : tensor<30xf32>) -> tensor<30xf32>
  return %result : tensor<30xf32>
}

func.func @twice(%starts: !indices, %columns: !indices, %values: !floats, %vector: !vector, %out_vector: !vector) -> !vector {
  %a = sparse_tensor.assemble (%starts, %columns), %values : (!indices, !indices), !floats to !rows
  %zero = arith.constant 0.0 : f32
  %zeros = tensor.splat %zero : !vector
  %v = linalg.matvec ins(%a, %vector : !rows, !vector) outs(%zeros : !vector) -> !vector
  %result = linalg.matvec ins(%a, %v : !rows, !vector) outs(%out_vector : !vector) -> !vector
  return %result : !vector
}

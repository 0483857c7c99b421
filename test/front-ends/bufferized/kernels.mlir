// Functions on tensors, whose temporaries bufferization allocates. Each of %k is below 31.
!floats = tensor<15x17xf32>
!integers = tensor<15x17xi32>
#all = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>

func.func @chain(%x: !floats, %k: !integers) -> !floats {
  %square = arith.mulf %x, %x : !floats
  %wide = arith.sitofp %k : !integers to !floats
  %sum = arith.addf %square, %wide : !floats
  %root = math.sqrt %sum : !floats
  %result = arith.subf %root, %square : !floats
  return %result : !floats
}

func.func @softmax(%x: !floats, %k: !integers) -> !floats {
  %zero = arith.constant 0.0 : f32
  %powers = math.exp %x : !floats
  %empty = tensor.empty() : tensor<15xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<15xf32>) -> tensor<15xf32>
  %sums = linalg.reduce { arith.addf } ins(%powers : !floats) outs(%zeros : tensor<15xf32>) dimensions = [1]
  %spread = tensor.empty() : !floats
  %divisors = linalg.broadcast ins(%sums : tensor<15xf32>) outs(%spread : !floats) dimensions = [1]
  %result = arith.divf %powers, %divisors : !floats
  return %result : !floats
}

func.func @attention(%x: !floats, %k: !integers) -> !floats {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : tensor<17x15xf32>
  %turned = linalg.transpose ins(%x : !floats) outs(%empty : tensor<17x15xf32>) permutation = [1, 0]
  %zeros = tensor.splat %zero : tensor<15x15xf32>
  %scores = linalg.matmul ins(%x, %turned : !floats, tensor<17x15xf32>) outs(%zeros : tensor<15x15xf32>) -> tensor<15x15xf32>
  %start = tensor.splat %zero : !floats
  %result = linalg.matmul ins(%scores, %x : tensor<15x15xf32>, !floats) outs(%start : !floats) -> !floats
  return %result : !floats
}

func.func @convolution(%x: !floats, %k: !integers) -> !floats {
  %zero = arith.constant 0.0 : f32
  %weights = arith.constant dense<[[1.0, 2.0, 1.0], [0.0, 0.5, 0.0], [-1.0, -2.0, -1.0]]> : tensor<3x3xf32>
  %padded = tensor.pad %x low[1, 1] high[1, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : !floats to tensor<17x19xf32>
  %start = tensor.splat %zero : !floats
  %result = linalg.conv_2d ins(%padded, %weights : tensor<17x19xf32>, tensor<3x3xf32>) outs(%start : !floats) -> !floats
  return %result : !floats
}

func.func @histogram(%x: !floats, %k: !integers) -> !integers {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c17 = arith.constant 17 : index
  %one = arith.constant 1 : i32
  %zeros = arith.constant dense<0> : tensor<31xi32>
  %bins = scf.for %j = %c0 to %c17 step %c1 iter_args(%old = %zeros) -> tensor<31xi32> {
    %value = tensor.extract %k[%c0, %j] : !integers
    %at = arith.index_cast %value : i32 to index
    %count = tensor.extract %old[%at] : tensor<31xi32>
    %more = arith.addi %count, %one : i32
    %new = tensor.insert %more into %old[%at] : tensor<31xi32>
    scf.yield %new : tensor<31xi32>
  }
  %result = tensor.generate {
  ^bb0(%i: index, %j: index):
    %value = tensor.extract %k[%i, %j] : !integers
    %at = arith.index_cast %value : i32 to index
    %count = tensor.extract %bins[%at] : tensor<31xi32>
    tensor.yield %count : i32
  } : !integers
  return %result : !integers
}

// A temporary in each round of a loop.
func.func @row_by_row(%x: !floats, %k: !integers) -> !floats {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c15 = arith.constant 15 : index
  %empty = tensor.empty() : !floats
  %result = scf.for %i = %c0 to %c15 step %c1 iter_args(%old = %empty) -> !floats {
    %row = tensor.extract_slice %x[%i, 0] [1, 17] [1, 1] : !floats to tensor<17xf32>
    %zero = arith.constant 0.5 : f32
    %halves = tensor.splat %zero : tensor<17xf32>
    %moved = arith.addf %halves, %row : tensor<17xf32>
    %bent = math.tanh %moved : tensor<17xf32>
    %new = tensor.insert_slice %bent into %old[%i, 0] [1, 17] [1, 1] : tensor<17xf32> into !floats
    scf.yield %new : !floats
  }
  return %result : !floats
}

// The last tile is smaller, so its temporary has a size that is bounded and not constant.
func.func @tiles(%x: !floats, %k: !integers) -> !floats {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %c15 = arith.constant 15 : index
  %empty = tensor.empty() : !floats
  %result = scf.for %i = %c0 to %c15 step %c4 iter_args(%old = %empty) -> !floats {
    %rows = affine.min affine_map<(i) -> (4, 15 - i)>(%i)
    %tile = tensor.extract_slice %x[%i, 0] [%rows, 17] [1, 1] : !floats to tensor<?x17xf32>
    %room = tensor.empty(%rows) : tensor<?x17xf32>
    %squares = linalg.mul ins(%tile, %tile : tensor<?x17xf32>, tensor<?x17xf32>) outs(%room : tensor<?x17xf32>) -> tensor<?x17xf32>
    %new = tensor.insert_slice %squares into %old[%i, 0] [%rows, 17] [1, 1] : tensor<?x17xf32> into !floats
    scf.yield %new : !floats
  }
  return %result : !floats
}

func.func @either(%x: !floats, %k: !integers) -> !floats {
  %c1 = arith.constant 1 : index
  %limit = arith.constant 15 : i32
  %value = tensor.extract %k[%c1, %c1] : !integers
  %is_low = arith.cmpi slt, %value, %limit : i32
  %chosen = scf.if %is_low -> !floats {
    scf.yield %x : !floats
  } else {
    %ones = arith.constant dense<1.5> : !floats
    %sum = arith.addf %ones, %x : !floats
    scf.yield %sum : !floats
  }
  %empty = tensor.empty() : !floats
  %result = linalg.mul ins(%chosen, %x : !floats, !floats) outs(%empty : !floats) -> !floats
  return %result : !floats
}

func.func private @doubled(%x: !floats) -> !floats {
  %empty = tensor.empty() : !floats
  %sum = linalg.add ins(%x, %x : !floats, !floats) outs(%empty : !floats) -> !floats
  return %sum : !floats
}

func.func @calls(%x: !floats, %k: !integers) -> !floats {
  %twice = call @doubled(%x) : (!floats) -> !floats
  %four = call @doubled(%twice) : (!floats) -> !floats
  %result = arith.mulf %four, %twice : !floats
  return %result : !floats
}

func.func @concatenate(%x: !floats, %k: !integers) -> !integers {
  %left = tensor.extract_slice %k[0, 0] [15, 8] [1, 2] : !integers to tensor<15x8xi32>
  %right = tensor.extract_slice %k[0, 3] [15, 9] [1, 1] : !integers to tensor<15x9xi32>
  %both = tensor.concat dim(1) %left, %right : (tensor<15x8xi32>, tensor<15x9xi32>) -> !integers
  %result = arith.xori %both, %k : !integers
  return %result : !integers
}

func.func @doubles(%x: !floats, %k: !integers) -> !floats {
  %wide = arith.extf %x : !floats to tensor<15x17xf64>
  %power = math.exp %wide : tensor<15x17xf64>
  %wave = math.sin %power : tensor<15x17xf64>
  %bent = math.erf %wave : tensor<15x17xf64>
  %result = arith.truncf %bent : tensor<15x17xf64> to !floats
  return %result : !floats
}

func.func @vectors(%x: !floats, %k: !integers) -> !floats {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0.0 : f32
  %tile = vector.transfer_read %x[%c2, %c2], %zero : !floats, vector<16x24xf32>
  %squares = arith.mulf %tile, %tile : vector<16x24xf32>
  %empty = tensor.empty() : !floats
  %written = vector.transfer_write %squares, %empty[%c0, %c0] : vector<16x24xf32>, !floats
  %result = arith.addf %written, %x : !floats
  return %result : !floats
}

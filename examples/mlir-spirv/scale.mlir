// Doubles the first %n numbers and adds one, 24 at a time. The last step is masked.
func.func @scale(%data: memref<?xf32, 1>, %n: index) {
  %c0 = arith.constant 0 : index
  %c24 = arith.constant 24 : index
  %pad = arith.constant 0.0 : f32
  %one = arith.constant dense<1.0> : vector<24xf32>
  %two = arith.constant dense<2.0> : vector<24xf32>
  %head = memref.subview %data[0] [%n] [1] : memref<?xf32, 1> to memref<?xf32, strided<[1]>, 1>
  scf.for %i = %c0 to %n step %c24 {
    %x = vector.transfer_read %head[%i], %pad : memref<?xf32, strided<[1]>, 1>, vector<24xf32>
    %y = vector.fma %x, %two, %one : vector<24xf32>
    vector.transfer_write %y, %head[%i] : vector<24xf32>, memref<?xf32, strided<[1]>, 1>
  }
  return
}

// Reads 40 elements of a tile in local memory (space 3), through a view of a view.

!Tile = memref<8x64xi32, 3>
!Window = memref<4x48xi32, strided<[128, 1], offset: 72>, 3>
!Row = memref<48xi32, strided<[1], offset: ?>, 3>

// Gives the first %count lanes of a row of the window, backwards, and -1 in the others.
func.func @row_backwards(%tile: !Tile, %r: index, %count: index) -> vector<40xi32> {
  // Rows 1, 3, 5 and 7, from column 8.
  %window = memref.subview %tile[1, 8] [4, 48] [2, 1] : !Tile to !Window
  %row = memref.subview %window[%r, 0] [1, 48] [1, 1] : !Window to !Row
  %c0 = arith.constant 0 : index
  %last = arith.constant dense<47> : vector<40xindex>
  %lane = vector.step : vector<40xindex>
  %backwards = arith.subi %last, %lane : vector<40xindex>
  %mask = vector.create_mask %count : vector<40xi1>
  %old = arith.constant dense<-1> : vector<40xi32>
  %values = vector.gather %row[%c0][%backwards], %mask, %old
    : !Row, vector<40xindex>, vector<40xi1>, vector<40xi32> into vector<40xi32>
  return %values : vector<40xi32>
}

memref.global "private" @tile : !Tile = uninitialized
llvm.mlir.global private constant @format("%d \00")
llvm.func @printf(!llvm.ptr, ...) -> i32

// Puts 100 * row + column in each element, and prints 37 lanes of row 2 of the window.
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %rows = arith.constant 8 : index
  %columns = arith.constant 64 : index
  %hundred = arith.constant 100 : index
  %tile = memref.get_global @tile : !Tile
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %hundreds = arith.muli %i, %hundred : index
      %sum = arith.addi %hundreds, %j : index
      %element = arith.index_cast %sum : index to i32
      memref.store %element, %tile[%i, %j] : !Tile
    }
  }
  %count = arith.constant 37 : index
  %lanes = arith.constant 40 : index
  %values = func.call @row_backwards(%tile, %c2, %count) : (!Tile, index, index) -> vector<40xi32>
  %format = llvm.mlir.addressof @format : !llvm.ptr
  scf.for %lane = %c0 to %lanes step %c1 {
    %value = vector.extract %values[%lane] : i32 from vector<40xi32>
    %n = llvm.call @printf(%format, %value) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  }
  %ok = arith.constant 0 : i32
  return %ok : i32
}

//! The proof that a 2-D block moves the elements of a tile's rows.

use crate::mistakes::{named, proves_only};
use genx_lower::check::tiles::{Blocks, check};

const TILE: &str = "
declare <2 x i32> @llvm.masked.load.v2i32.p1(ptr addrspace(1), i32, <2 x i1>, <2 x i32>)
declare <16 x i32> @llvm.genx.lsc.load.2d.ugm.desc.v16i32.v2i8(i1, <2 x i8>, i8, i16, i16, <16 x i32>, i32, i32, <16 x i32>)
define void @f(ptr addrspace(1) %p, i32 %m, i32 %n, i32 %pitch, i32 %i, i32 %j) {
  %rows = sub i32 %m, %i
  %columns = sub i32 %n, %j
  %lane = insertelement <2 x i32> poison, i32 %columns, i32 0
  %lanes = shufflevector <2 x i32> %lane, <2 x i32> poison, <2 x i32> zeroinitializer
  %on = icmp sgt <2 x i32> %lanes, <i32 0, i32 1>
  %has0 = icmp sgt i32 %rows, 0
  %has1 = icmp sgt i32 %rows, 1
  %on0 = select i1 %has0, <2 x i1> %on, <2 x i1> zeroinitializer
  %on1 = select i1 %has1, <2 x i1> %on, <2 x i1> zeroinitializer
  %above = mul i32 %i, %pitch
  %index = add i32 %above, %j
  %p0 = getelementptr i32, ptr addrspace(1) %p, i32 %index
  %p1 = getelementptr i32, ptr addrspace(1) %p0, i32 %pitch
  %row0 = call <2 x i32> @llvm.masked.load.v2i32.p1(ptr addrspace(1) %p0, i32 4, <2 x i1> %on0, <2 x i32> poison)
  %row1 = call <2 x i32> @llvm.masked.load.v2i32.p1(ptr addrspace(1) %p1, i32 4, <2 x i1> %on1, <2 x i32> zeroinitializer)

  %base = ptrtoint ptr addrspace(1) %p to i64
  %width = mul i32 %n, 4
  %stride = mul i32 %pitch, 4
  %last.byte = add i32 %width, -1
  %last.row = add i32 %m, -1
  %last.of.pitch = add i32 %stride, -1
  %wide = insertelement <8 x i64> poison, i64 %base, i32 0
  %h1 = bitcast <8 x i64> %wide to <16 x i32>
  %h2 = insertelement <16 x i32> %h1, i32 %last.byte, i32 2
  %h3 = insertelement <16 x i32> %h2, i32 %last.row, i32 3
  %h4 = insertelement <16 x i32> %h3, i32 %last.of.pitch, i32 4
  %h5 = insertelement <16 x i32> %h4, i32 %j, i32 5
  %h6 = insertelement <16 x i32> %h5, i32 %i, i32 6
  %header = insertelement <16 x i32> %h6, i32 257, i32 7
  %block = call <16 x i32> @llvm.genx.lsc.load.2d.ugm.desc.v16i32.v2i8(i1 true, <2 x i8> zeroinitializer, i8 1, i16 2, i16 2,
      <16 x i32> %header, i32 0, i32 0, <16 x i32> undef)
  %new0 = shufflevector <16 x i32> %block, <16 x i32> poison, <2 x i32> <i32 0, i32 1>
  %new1 = shufflevector <16 x i32> %block, <16 x i32> poison, <2 x i32> <i32 2, i32 3>
  ret void
}";

#[test]
fn a_block_has_the_addresses_the_edges_and_the_lanes_of_its_rows() {
    let mistakes = [
        ("i32 %j, i32 5", "i32 %i, i32 5"),
        ("%header, i32 0, i32 0", "%header, i32 1, i32 0"),
        ("%header, i32 0, i32 0", "%header, i32 0, i32 1"),
        ("i32 257", "i32 513"),
        ("%stride = mul i32 %pitch", "%stride = mul i32 %n"),
        ("%width = mul i32 %n", "%width = mul i32 %pitch"),
        ("add i32 %m, -1", "add i32 %m, 0"),
        ("add i32 %width, -1", "add i32 %width, 3"),
        ("sgt i32 %rows, 1", "sgt i32 %rows, 2"),
        ("<2 x i1> %on0,", "<2 x i1> %on,"),
        ("desc.v16", "desc.transpose.v16"),
        ("i16 2, i16 2", "i16 2, i16 3"),
        ("i16 2, i16 2", "i16 2, i16 1"),
        ("<i32 2, i32 3>", "<i32 3, i32 2>"),
        ("%on1, <2 x i32> zeroinitializer", "%on1, <2 x i32> <i32 0, i32 7>"),
    ];
    proves_only(TILE, &mistakes, |function| {
        let rows = ["row0", "row1"].map(|name| named(function, name));
        let new = ["new0", "new1"].map(|name| named(function, name).value());
        check(&Blocks {
            loops: &[],
            rows: &rows,
            inside_rows: 0,
            messages: &[named(function, "block").as_call().unwrap()],
            replacements: &[(rows[0], new[0]), (rows[1], new[1])],
        })
    });
}

//! Long chains of moves, on which time or memory could easily grow faster than the input.

use fastrand::Rng;

/// `count` updates of four lanes of an `<N x i32>`; `places` gives the first lane that each reads,
/// and the first that it writes.
fn region_updates(
    lanes: usize,
    count: usize,
    mut places: impl FnMut(usize) -> [usize; 2],
) -> String {
    let whole = format!("<{lanes} x i32>");
    let read = format!("<4 x i32> @llvm.genx.rdregioni.v4i32.v{lanes}i32.i16");
    let write = format!("{whole} @llvm.genx.wrregioni.v{lanes}i32.v4i32.i16.i1");
    let update = |i: usize| {
        let [from, to] =
            places(i).map(|lane| format!("i32 0, i32 4, i32 1, i16 {}, i32 undef", 4 * lane));
        format!(
            "  %r{i} = call {read}({whole} %v{i}, {from})
  %s{i} = add <4 x i32> %r{i}, %step
  %v{} = call {write}({whole} %v{i}, <4 x i32> %s{i}, {to}, i1 true)\n",
            i + 1
        )
    };
    let updates: String = (0..count).map(update).collect();
    format!(
        "declare {read}({whole}, i32, i32, i32, i16, i32)
declare {write}({whole}, <4 x i32>, i32, i32, i32, i16, i32, i1)
define {whole} @k({whole} %v0, <4 x i32> %step) {{\n{updates}  ret {whole} %v{count}\n}}\n"
    )
}

/// One vector, updated from its first lane to its last, four at a time.
pub fn vector_in_fours(lanes: usize) -> String {
    region_updates(lanes, lanes / 4, |i| [4 * i; 2])
}

/// Reads and writes of four lanes at random places of a vector of 1,024.
pub fn writes_and_reads(count: usize) -> String {
    let mut random = Rng::with_seed(1);
    region_updates(1024, count, |_| [(); 2].map(|_| 4 * random.usize(..256)))
}

/// One vector, built from its first lane to its last by insertelement.
pub fn vector_by_element(lanes: usize) -> String {
    let whole = format!("<{lanes} x i32>");
    let insert =
        |i: usize| format!("  %v{} = insertelement {whole} %v{i}, i32 %x, i32 {i}\n", i + 1);
    let inserts: String = (0..lanes).map(insert).collect();
    format!("define {whole} @k({whole} %v0, i32 %x) {{\n{inserts}  ret {whole} %v{lanes}\n}}\n")
}

/// Updates of random vectors of a tile, each through its row, as MLIR lowers an n-D vector.
pub fn tile_updates(count: usize) -> String {
    const ROW: &str = "[32 x <16 x i32>]";
    const TILE: &str = "[32 x [32 x <16 x i32>]]";
    let mut random = Rng::with_seed(1);
    let update = |i: usize| {
        let [row, column] = [(); 2].map(|_| random.usize(..32));
        format!(
            "  %row{i} = extractvalue {TILE} %t{i}, {row}
  %old{i} = extractvalue {ROW} %row{i}, {column}
  %new{i} = add <16 x i32> %old{i}, %step
  %changed{i} = insertvalue {ROW} %row{i}, <16 x i32> %new{i}, {column}
  %t{} = insertvalue {TILE} %t{i}, {ROW} %changed{i}, {row}\n",
            i + 1
        )
    };
    let updates: String = (0..count).map(update).collect();
    format!(
        "define <16 x i32> @k({TILE} %t0, <16 x i32> %step) {{
{updates}  %r = extractvalue {TILE} %t{count}, 0, 0\n  ret <16 x i32> %r\n}}\n"
    )
}

/// One shufflevector that permutes bytes at random.
pub fn permutation(bytes: usize) -> String {
    let mut lanes: Vec<String> = (0..bytes).map(|lane| format!("i32 {lane}")).collect();
    Rng::with_seed(1).shuffle(&mut lanes);
    let (ty, lanes) = (format!("<{bytes} x i8>"), lanes.join(", "));
    format!(
        "define {ty} @k({ty} %v) {{
  %r = shufflevector {ty} %v, {ty} undef, <{bytes} x i32> <{lanes}>\n  ret {ty} %r\n}}\n"
    )
}

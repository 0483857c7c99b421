//! Cuts a tile into legal blocks, and chooses how they lie in the registers.

use crate::target::block2d::{Arrangement, Block2d};
use crate::target::cpu::Cpu;
use crate::target::intrinsics::Access;

/// A message and its header take about as many instructions.
const MESSAGE_COST: usize = 7;
/// What dpas takes of a row of its left matrix.
const DPAS_ROW_BYTES: u32 = 32;
/// A longer column would need the newest compiler.
const TRANSPOSED_ROWS: u32 = 16;
const MOST_ROWS: u32 = 32;
const MOST_ROW_BYTES: u32 = 64;
/// Intel's compiler builds wider blocks than these, but its libraries use none.
const VNNI_COLUMNS: u32 = 16;
const TRANSPOSED_ROW_BYTES: u32 = 32;

#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: u32,
    pub columns: u32,
    pub element_bytes: u32,
}

/// One message, and its corner in the tile.
pub struct Piece {
    pub row: u32,
    pub column: u32,
    pub block: Block2d,
}

pub struct Layout {
    pub pieces: Vec<Piece>,
    /// Of every piece but those at the edges.
    piece: Shape,
    pieces_across: u32,
}

impl Layout {
    /// The legal ways to move a tile. The plainest comes first.
    pub fn all(cpu: &Cpu, access: Access, tile: Shape) -> Vec<Layout> {
        let ways = [
            (Arrangement::Rows, MOST_ROW_BYTES, MOST_ROWS),
            (Arrangement::Rows, DPAS_ROW_BYTES, MOST_ROWS),
            (Arrangement::Vnni, VNNI_COLUMNS * tile.element_bytes, MOST_ROWS),
            (Arrangement::Transposed, TRANSPOSED_ROW_BYTES, TRANSPOSED_ROWS),
        ];
        let largest = |(arrangement, row_bytes, rows): (Arrangement, u32, u32)| {
            let halves = |most: u32| (0..most.ilog2()).map(move |times| most >> times);
            let mut sizes =
                halves(row_bytes).flat_map(|bytes| halves(rows).map(move |rows| (bytes, rows)));
            sizes.find_map(|(bytes, rows)| {
                let piece = Shape { rows, columns: bytes / tile.element_bytes, ..tile };
                let is_legal =
                    piece.columns > 0 && block(access, arrangement, piece)?.compiler(cpu).is_ok();
                is_legal.then_some((arrangement, piece))
            })
        };
        let cut = |(arrangement, piece)| Layout::cut(cpu, access, arrangement, tile, piece);
        ways.into_iter().filter_map(largest).filter_map(cut).collect()
    }

    fn cut(
        cpu: &Cpu,
        access: Access,
        arrangement: Arrangement,
        tile: Shape,
        piece: Shape,
    ) -> Option<Layout> {
        let mut pieces = Vec::new();
        for row in (0..tile.rows).step_by(piece.rows as usize) {
            for column in (0..tile.columns).step_by(piece.columns as usize) {
                let rows = piece.rows.min(tile.rows - row);
                let own =
                    Shape { rows, columns: piece.columns.min(tile.columns - column), ..piece };
                let block =
                    block(access, arrangement, own).filter(|block| block.compiler(cpu).is_ok())?;
                pieces.push(Piece { row, column, block });
            }
        }
        Some(Layout { pieces, piece, pieces_across: tile.columns.div_ceil(piece.columns) })
    }

    /// The piece that has an element of the tile, and its place there.
    pub fn place(&self, row: u32, column: u32) -> (usize, u32) {
        let number =
            (row / self.piece.rows * self.pieces_across + column / self.piece.columns) as usize;
        let Piece { row: top, column: left, block } = &self.pieces[number];
        let (row, column) = (row - top, column - left);
        let in_dword = 4u32.div_ceil(self.piece.element_bytes);
        let [width, height] =
            [block.width, block.height].map(|size| (size as u32).next_power_of_two());
        let place = match block.arrangement {
            Arrangement::Transposed => {
                (column / in_dword * height + row) * in_dword + column % in_dword
            }
            Arrangement::Vnni => (row / in_dword * width + column) * in_dword + row % in_dword,
            Arrangement::Rows | Arrangement::Typed => row * width + column,
        };
        (number, place)
    }

    pub fn cost(&self) -> usize {
        MESSAGE_COST * self.pieces.len()
    }
}

/// Bytes and words are transposed as the dwords that they form.
fn block(access: Access, arrangement: Arrangement, shape: Shape) -> Option<Block2d> {
    let (mut element_bytes, row_bytes) = (shape.element_bytes, shape.columns * shape.element_bytes);
    if arrangement == Arrangement::Transposed {
        element_bytes = element_bytes.max(4);
    }
    let is_whole = match arrangement {
        Arrangement::Vnni => (shape.rows * element_bytes).is_multiple_of(4),
        Arrangement::Transposed if element_bytes == 8 => shape.columns.is_power_of_two(),
        _ => true,
    };
    (is_whole && row_bytes.is_multiple_of(4)).then_some(Block2d {
        access,
        arrangement,
        element_bytes: element_bytes.into(),
        width: (row_bytes / element_bytes).into(),
        height: shape.rows.into(),
        blocks: 1,
        data_bytes: None,
    })
}

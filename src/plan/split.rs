//! Cuts a message into legal pieces.
//!
//! Rows are cut first, into the largest groups that the cpu can send. Each group's lanes then go to
//! pieces of the widest legal size, and what remains to one piece padded to the next legal size.
//! That gives the fewest messages, and each piece starts at a multiple of the widest.

use super::region::Region;
use crate::target::cpu::Cpu;
use crate::target::shapes::{MAX_ROWS, Shape, Widths, widths};

/// One legal message: `lanes` lanes of the original, then disabled ones up to `width`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub first_lane: u32,
    pub lanes: u32,
    pub width: u32,
    pub first_row: u32,
    pub rows: u32,
}

impl Piece {
    pub fn is_padded(&self) -> bool {
        self.lanes < self.width
    }

    /// Where this piece's elements are in the data of the original.
    pub fn in_whole(&self, whole: Shape) -> Region {
        if whole.class.is_lane_major() {
            let start = self.first_lane * whole.rows + self.first_row;
            Region::rows(start, self.lanes, self.rows, whole.rows)
        } else {
            let start = self.first_row * whole.lanes + self.first_lane;
            Region::rows(start, self.rows, self.lanes, whole.lanes)
        }
    }

    /// Where the same elements are in the piece's own data, among the padding.
    pub fn in_piece(&self, whole: Shape) -> Region {
        if whole.class.is_lane_major() {
            Region::contiguous(0, self.lanes * self.rows)
        } else {
            Region::rows(0, self.rows, self.lanes, self.width)
        }
    }
}

/// The pieces in sending order, or `None` if the cpu cannot send some of the rows.
pub fn split(cpu: &Cpu, whole: Shape) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut first_row = 0;
    while first_row < whole.rows {
        let (rows, Widths { narrowest, widest }) =
            largest_group(cpu, whole, whole.rows - first_row)?;
        for first_lane in (0..whole.lanes).step_by(widest as usize) {
            let lanes = widest.min(whole.lanes - first_lane);
            pieces.push(Piece {
                first_lane,
                lanes,
                width: lanes.next_power_of_two().max(narrowest),
                first_row,
                rows,
            });
        }
        first_row += rows;
    }
    Some(pieces)
}

fn largest_group(cpu: &Cpu, whole: Shape, available: u32) -> Option<(u32, Widths)> {
    (1..=available.min(MAX_ROWS))
        .rev()
        .find_map(|rows| Some((rows, widths(cpu, Shape { rows, ..whole })?)))
}

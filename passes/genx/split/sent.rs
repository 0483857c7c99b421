//! Tells in words and in pictures what a message was split into.

use super::wide::Wide;
use crate::ir::Value;
use crate::plan::split::Piece;
use crate::target::intrinsics::{Intrinsic, Role};
use crate::target::shapes::{Class, Shape};

/// The columns that the messages of one band of a lane map may fill.
const BAND_COLUMNS: usize = 80;

/// The pieces that one kind of message went out in.
pub struct Sent {
    intrinsic: &'static Intrinsic,
    shape: Shape,
    channels: Option<u64>,
    /// The immediate offset of an LSC message.
    offset: i64,
    pieces: Vec<Piece>,
}

pub fn summary(sent: &[Sent]) -> String {
    sent.iter().map(Sent::summary).collect::<Vec<String>>().join(" and ")
}

/// Draws each message as a column, with `#` for a lane of the original and `.` for padding.
pub fn lane_map(sent: &[Sent], rule: &str) -> String {
    let mut map = format!("  rule: {rule}\n");
    let mut numbers = 1..;
    for kind in sent {
        map += &match kind.offset {
            0 => format!("  {}\n", kind.intrinsic.name),
            offset => format!("  {} at offset {offset}\n", kind.intrinsic.name),
        };
        // The blocks of a message are cut by rows, and belong side by side.
        for group in kind.pieces.chunk_by(|a, b| kind.is_block() || a.first_row == b.first_row) {
            let labels = kind.labels(&group[0]);
            let columns: Vec<Vec<String>> = group
                .iter()
                .zip(&mut numbers)
                .map(|(piece, number)| kind.column(piece, number, labels.len()))
                .collect();
            let width = columns.iter().flatten().map(String::len).max().unwrap_or(0) + 1;
            for band in columns.chunks((BAND_COLUMNS / width).max(1)) {
                for (line, label) in labels.iter().enumerate() {
                    let cells: String =
                        band.iter().map(|column| format!("{:width$}", column[line])).collect();
                    map += &format!("    {label:<12}{}\n", cells.trim_end());
                }
            }
        }
    }
    map
}

fn range(first: u32, count: u32) -> String {
    if count == 1 { first.to_string() } else { format!("{first}-{}", first + count - 1) }
}

impl Sent {
    pub fn new(wide: &Wide, pieces: Vec<Piece>) -> Sent {
        let Wide { intrinsic, shape, .. } = *wide;
        let offset = wide.get(Role::Offset).and_then(Value::as_signed).unwrap_or(0);
        Sent { intrinsic, shape, channels: wide.constant(Role::Channels), offset, pieces }
    }

    fn is_block(&self) -> bool {
        matches!(self.shape.class, Class::Block | Class::LocalBlock | Class::LscBlock)
    }

    fn summary(&self) -> String {
        let size = |piece: &Piece| match piece.lanes {
            _ if self.is_block() => format!("{} bytes", piece.rows * self.shape.element_bytes),
            lanes if piece.is_padded() => format!("{lanes} lanes padded to {}", piece.width),
            lanes => format!("{lanes} lanes"),
        };
        let sizes: Vec<String> = self.pieces.iter().map(size).collect();
        let run = |run: &[String]| format!("{} x {}", run.len(), run[0]);
        let runs: Vec<String> = sizes.chunk_by(PartialEq::eq).map(run).collect();
        format!("{} of {}", runs.join(" + "), self.intrinsic.name)
    }

    /// What each line of a piece's column shows.
    fn labels(&self, piece: &Piece) -> Vec<String> {
        let mut labels =
            vec!["message".to_owned(), if self.is_block() { "bytes" } else { "lanes" }.into()];
        let rows = piece.first_row..piece.first_row + piece.rows;
        match self.channels {
            _ if self.is_block() => {}
            Some(mask) => {
                let enabled = (0..).zip("RGBA".chars()).filter(|(bit, _)| mask >> bit & 1 == 1);
                labels.extend(enabled.map(|(_, letter)| format!("channel {letter}")));
            }
            None if self.shape.class.is_lane_major() => {
                labels.push(format!("bytes {}", range(rows.start, piece.rows)))
            }
            None if self.shape.rows == 1 => labels.push("data".into()),
            None => labels.extend(rows.map(|row| format!("element {row}"))),
        }
        labels
    }

    fn column(&self, piece: &Piece, number: u32, lines: usize) -> Vec<String> {
        let bytes = self.shape.element_bytes;
        let span = match self.is_block() {
            true => range(piece.first_row * bytes, piece.rows * bytes),
            false => range(piece.first_lane, piece.lanes),
        };
        let (own, padding) = (piece.lanes as usize, (piece.width - piece.lanes) as usize);
        let mut column = vec![number.to_string(), span];
        column.resize(lines, format!("[{}{}]", "#".repeat(own), ".".repeat(padding)));
        column
    }
}

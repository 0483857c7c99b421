//! Finds the surface that a tile lies in, and demands of it what the hardware does.
//!
//! Any split of an address into a base and two coordinates is right, since all that matters is tested.
//! The one that is chosen makes the surface the whole view, for which the tests tend to hold.
//!
//! The hardware clips only a surface that is memory throughout. So such a surface starts no earlier than
//! its pointer, and ends with the last row that both the mask and the loops allow.

use super::Miss;
use super::fixed::Test;
use super::header::Field;
use super::numbers::outermost;
use super::ranges::Ranges;
use super::tile::Tile;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::plan::polynomial::Polynomial;
use crate::target::block2d::{BASE_ALIGNMENT, LEAST_ROW_BYTES, PITCH_ALIGNMENT};

const PAGE_BYTES: i64 = 4096;
/// A constant offset up to this is taken for a column, as that of the right half of a wide tile.
const FARTHEST_COLUMN: i64 = 1024;

const UNBOUNDED: &str = "the range of its indices cannot be told before its loops; compute them from ids, arguments and rising counters";
const UNFIXED: &str = "its pitch or its size changes in a loop";
const PITCH_RULE: &str = "its pitch must be a multiple of 16 bytes; pad the rows";
const WIDTH_RULE: &str =
    "a row of its view must have at least 64 bytes, and no more than the pitch";
const DWORD_RULE: &str =
    "the rows of the tile and of its view must start and end on a dword; make them even";
const BASE_RULE: &str = "the views of its rounds must lie a multiple of 64 bytes apart";
const TOP_RULE: &str = "its first rows may lie outside the view; mask them like the others";
const BEFORE_RULE: &str = "its view starts before its pointer";
const PADDING_RULE: &str =
    "the padding after its last row may lie in another page; keep it under 16 bytes";

/// The first element of the tile is at `base + y * pitch + x * element bytes`.
#[derive(Clone)]
pub struct Split {
    pub base: Polynomial,
    pub x: Polynomial,
    pub y: Polynomial,
}

pub struct Surface {
    pub split: Split,
    pub tests: Vec<Test>,
    /// An aligned address, without the part of the base that changes.
    pub start: Value,
    pub varying_base: Polynomial,
    /// The elements from `start` to the base.
    skipped: Value,
    /// As `i32`, in bytes and rows.
    row_bytes: Value,
    pub rows: Value,
    last_row: Value,
    pub pitch: Value,
}

impl Split {
    fn of(ranges: &mut Ranges, tile: &Tile) -> Split {
        let (top, size) = (tile.top(), Polynomial::constant(tile.element_bytes().into()));
        let mut base = top.address.clone();
        // What a bound subtracts is the coordinate, if it changes or the address has it too.
        let mut subtracted = |left: &Option<Polynomial>, unit: &Polynomial| {
            let terms = left.clone().unwrap_or_default().split_constant().0.scaled(-1);
            let taken = terms.part(|symbols, coefficient| {
                let own = Polynomial::from_terms([(symbols.to_vec(), 1)]).times(unit);
                let is_there = own.terms().all(|(symbols, _)| base.coefficient(symbols) != 0);
                coefficient > 0 && (is_there || !symbols.iter().all(|&own| ranges.is_fixed(own)))
            });
            base = base.minus(&taken.times(unit));
            taken
        };
        let mut x = subtracted(&top.columns_left, &size);
        let mut y = subtracted(&top.rows_left, &tile.pitch);

        let mut rows = base
            .quotient(&tile.pitch)
            .part(|symbols, coefficient| coefficient > 0 || symbols.is_empty());
        if top.rows_left.is_some() {
            rows = ranges.fixed_part(&rows);
        }
        (base, y) = (base.minus(&rows.times(&tile.pitch)), y.plus(&rows));
        let (offset, mut farthest) = (base.coefficient(&[]), FARTHEST_COLUMN);
        if let Some(pitch) = tile.pitch.as_constant(64) {
            (base, y, farthest) =
                (base.offset(offset % pitch - offset), y.offset(offset / pitch), pitch);
        }

        let columns = base.quotient(&size).part(|symbols, coefficient| match symbols {
            [] => coefficient.unsigned_abs() <= (farthest / i64::from(tile.element_bytes())) as u64,
            // A lone fixed index may be the offset of the whole view.
            &[only] if top.columns_left.is_none() => {
                !ranges.numbers.is_pointer(only)
                    && (coefficient > 1 || coefficient == 1 && !ranges.is_fixed(only))
            }
            _ => false,
        });
        (base, x) = (base.minus(&columns.times(&size)), x.plus(&columns));
        Split { base, x, y }
    }
}

impl Surface {
    pub fn plan(ranges: &mut Ranges, tile: &Tile) -> Result<Surface, Miss> {
        ranges.start_tile(tile.first.block());
        let (top, size) = (tile.top(), i64::from(tile.element_bytes()));
        let unit = size.max(4);
        if i64::from(top.columns) * size % 4 != 0 {
            return Err(DWORD_RULE.into());
        }
        let split = Split::of(ranges, tile);
        ranges.meet(&outermost(tile.rows.iter().flat_map(|row| &row.demands))).ok_or(UNBOUNDED)?;
        if [&split.base, &split.x, &split.y].iter().any(|own| !ranges.is_at_hand(own, tile.first)) {
            return Err(UNBOUNDED.into());
        }
        let mut reach = |corner: &Polynomial, length: usize| {
            let last = ranges.small_interval(corner).ok_or(UNBOUNDED)?.most;
            Ok::<Value, Miss>(ranges.fixed.by_constant(LLVMAdd, last, length as i64))
        };
        let mut columns = reach(&split.x, top.columns as usize)?;
        let mut last_row = reach(&split.y, tile.rows.len() - 1)?;
        if let Some(left) = &top.columns_left {
            columns = fixed_size(ranges, &left.plus(&split.x))?;
        }
        if let Some(left) = &top.rows_left {
            let last_of_view = fixed_size(ranges, &left.plus(&split.y).offset(-1))?;
            last_row = ranges.fixed.builder.call_llvm(
                "llvm.smin",
                &[last_row.ty()],
                &[last_of_view, last_row],
            );
        }
        let rows = ranges.fixed.by_constant(LLVMAdd, last_row, 1);
        ranges.demand_below_limit(last_row);
        if tile.unbounded_rows > 0 {
            let lowest = split.y.offset(tile.unbounded_rows as i64 - 1);
            let lowest = ranges.small_interval(&lowest).ok_or(UNBOUNDED)?.most;
            ranges.demand_order(lowest, last_row, TOP_RULE);
        }
        let pitch = fixed_size(ranges, &tile.pitch)?;
        ranges.demand_multiple(&tile.pitch, PITCH_ALIGNMENT, PITCH_RULE);
        ranges.demand_multiple(&split.x.scaled(size), 4, DWORD_RULE);

        // The surface starts at the aligned address below the base, and has that many more columns.
        let fixed_base = ranges.fixed_part(&split.base);
        let varying_base = split.base.minus(&fixed_base);
        if ranges.pointer_part(&varying_base) != Polynomial::default() {
            return Err(UNBOUNDED.into());
        }
        ranges.demand_multiple(&varying_base, BASE_ALIGNMENT, BASE_RULE);
        let base = ranges.value(&fixed_base, 64).expect("a fixed part");
        let low_base = ranges.fixed.resized(base, 0, 32);
        let below = ranges.fixed.by_constant(LLVMAnd, low_base, BASE_ALIGNMENT - 1);
        let skipped = ranges.fixed.by_constant(LLVMLShr, below, size.ilog2().into());
        let skipped_bytes = ranges.fixed.by_constant(LLVMMul, skipped, size);
        let wide_skipped = ranges.fixed.builder.zext_or_trunc(skipped_bytes, 64);
        let start = ranges.fixed.binary(LLVMSub, base, wide_skipped);
        ranges.demand_zeros(low_base, unit - 1, DWORD_RULE);

        let view_bytes = ranges.fixed.by_constant(LLVMMul, columns, size);
        let used_bytes = ranges.fixed.binary(LLVMAdd, view_bytes, skipped_bytes);
        let row_bytes = if top.columns_left.is_some() { used_bytes } else { pitch };
        let least = pitch.ty().constant(LEAST_ROW_BYTES);
        ranges.demand_zeros(view_bytes, unit - 1, DWORD_RULE);
        ranges.demand_order(
            least,
            if top.columns_left.is_some() { view_bytes } else { pitch },
            WIDTH_RULE,
        );
        if view_bytes.is_constant() && pitch.is_constant() {
            ranges.demand_order(view_bytes, pitch, WIDTH_RULE);
        }
        ranges.demand_order(used_bytes, pitch, WIDTH_RULE);

        let mut surface = Surface {
            split,
            tests: Vec::new(),
            start,
            varying_base,
            skipped,
            row_bytes,
            rows,
            last_row,
            pitch,
        };
        if top.columns_left.is_some() || top.rows_left.is_some() {
            let offset = fixed_base.minus(&ranges.pointer_part(&fixed_base));
            let offset = ranges.value(&offset, 64).expect("a fixed part");
            ranges.demand_zeros(offset, i64::MIN, BEFORE_RULE);
            surface.demand_mapped_padding(ranges, tile, used_bytes);
        }
        surface.tests = std::mem::take(&mut ranges.tests);
        ranges.broken.map_or(Ok(surface), |rule| Err(rule.into()))
    }

    /// The hardware clips only where all of pitch times rows is memory, but a view ends with its last element.
    fn demand_mapped_padding(&self, ranges: &mut Ranges, tile: &Tile, used_bytes: Value) {
        let padding = ranges.fixed.binary(LLVMSub, self.pitch, used_bytes);
        if self.varying_base != Polynomial::default() || ends_with_each_block(tile) {
            // The surface ends on a multiple of this, and so does each page.
            return ranges.demand_zeros(padding, -PITCH_ALIGNMENT, PADDING_RULE);
        }
        let fixed = &mut ranges.fixed;
        let (start, bytes) =
            (fixed.resized(self.start, 0, 32), fixed.binary(LLVMMul, self.pitch, self.rows));
        let end = fixed.binary(LLVMAdd, start, bytes);
        let last = fixed.by_constant(LLVMAdd, end, -1);
        let last_used = fixed.binary(LLVMSub, last, padding);
        let differing = fixed.binary(LLVMXor, last, last_used);
        ranges.demand_zeros(differing, -PAGE_BYTES, PADDING_RULE);
    }

    /// Builds before the tile's first row what changes in loops. What changes most often comes last.
    pub fn locate(&self, ranges: &mut Ranges, tile: &Tile) -> Vec<(Field, Value)> {
        let [row_bytes, pitch] =
            [self.row_bytes, self.pitch].map(|size| ranges.fixed.by_constant(LLVMAdd, size, -1));
        let [(x, varying_x), (y, varying_y)] = [&self.split.x, &self.split.y].map(|whole| {
            let part = ranges.fixed_part(whole);
            (ranges.value(&part, 32).expect("a fixed part"), whole.minus(&part))
        });
        let x = ranges.fixed.binary(LLVMAdd, x, self.skipped);
        let mut parts = vec![
            (Field::Base, self.start, &self.varying_base),
            (Field::X, x, &varying_x),
            (Field::Y, y, &varying_y),
        ];
        let mut fields = vec![(Field::RowBytes, row_bytes), (Field::Pitch, pitch)];
        if ends_with_each_block(tile) {
            let last = ranges.fixed.by_constant(LLVMAdd, y, tile.rows.len() as i64 - 1);
            parts.push((Field::Rows, last, &varying_y));
        } else {
            fields.push((Field::Rows, self.last_row));
        }
        parts.sort_by_key(|part| ranges.last_position(part.2));
        for (field, fixed, varying) in parts {
            let bits = if field == Field::Base { 64 } else { 32 };
            fields.push((field, ranges.added_at(tile.first, fixed, varying, bits)));
        }
        fields
    }
}

/// Without a bound on the rows, only those that the tile has reached are known to be memory.
fn ends_with_each_block(tile: &Tile) -> bool {
    tile.top().rows_left.is_none() && tile.top().columns_left.is_some()
}

/// An `i32` in `0..LIMIT`.
fn fixed_size(ranges: &mut Ranges, size: &Polynomial) -> Result<Value, &'static str> {
    if ranges.fixed_part(size) != *size {
        return Err(UNFIXED);
    }
    Ok(ranges.small_interval(size).ok_or(UNBOUNDED)?.most)
}

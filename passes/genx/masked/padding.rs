//! Adds disabled lanes to an access, until its last message has a power of two of them.

use super::address::Addresses;
use super::send::{Columns, LaneSender};
use crate::ir::IntPredicate::*;
use crate::ir::predicate::Slicer;
use crate::ir::{Builder, Value};
use crate::plan::region::Region;

pub struct Padding<'a> {
    sender: LaneSender<'a>,
    mask: Value,
    lanes: u32,
    padded: u32,
}

impl<'a> Padding<'a> {
    pub fn new(sender: &LaneSender<'a>, mask: Value, message_lanes: u32) -> Padding<'a> {
        let lanes = mask.ty().count();
        let last = (lanes - 1) % message_lanes + 1;
        Padding { sender: *sender, mask, lanes, padded: lanes - last + last.next_power_of_two() }
    }

    /// Whether there are lanes to add, and 64-bit addresses or a mask that are then computed in one go.
    pub fn saves_arithmetic(&self, at: &Addresses) -> bool {
        let adds_base = at.bits == 64 && at.base.is_some();
        self.padded > self.lanes && (adds_base || is_false_on_zeros(self.mask))
    }

    pub fn mask(&self) -> Value {
        let LaneSender { builder, cpu, .. } = self.sender;
        if self.padded > self.lanes && is_false_on_zeros(self.mask) {
            return compare_anew(builder, self.mask, |side| self.filled(side, 0));
        }
        Slicer::new(builder, cpu, self.mask).slice(0, self.lanes, self.padded)
    }

    pub fn filled(&self, vector: Value, fill: i64) -> Value {
        let background = vector.ty().vector(self.padded).constant(fill);
        if fill == 0 && vector.is_zero() { background } else { self.over(background, vector) }
    }

    /// The added lanes are undefined, or zero in a column of zeros.
    pub fn columns(&self, columns: &[Value]) -> Columns {
        let pad = |&column: &Value| match column.ty().vector(self.padded) {
            wide if column.is_zero() => wide.zero(),
            wide if column.is_undef() => wide.undef(),
            wide => self.over(wide.undef(), column),
        };
        columns.iter().map(pad).collect()
    }

    pub fn remove(&self, columns: &[Value]) -> Columns {
        let own = Region::contiguous(0, self.lanes);
        columns.iter().map(|&column| self.sender.builder.read_region(column, own)).collect()
    }

    fn over(&self, background: Value, vector: Value) -> Value {
        self.sender.builder.write_region(background, vector, Region::contiguous(0, self.lanes))
    }
}

/// Whether `mask` compares integers that are cheap to move. An unsigned `0 <= n` would make a lane
/// constant, which the checker does not follow through a collision test.
pub fn is_comparison(mask: Value) -> bool {
    mask.int_predicate().is_some_and(|order| !matches!(order, LLVMIntULE | LLVMIntUGE))
        && matches!(mask.operand(0).ty().scalar().int_bits(), Some(16 | 32))
}

fn is_false_on_zeros(mask: Value) -> bool {
    is_comparison(mask)
        && matches!(
            mask.int_predicate(),
            Some(LLVMIntNE | LLVMIntSLT | LLVMIntSGT | LLVMIntULT | LLVMIntUGT)
        )
}

/// Moves the lanes of a comparison by moving those of its sides, which spares turning flags into words.
pub fn compare_anew(builder: &Builder, mask: Value, moved: impl Fn(Value) -> Value) -> Value {
    let order = mask.int_predicate().expect("a comparison");
    builder.compare(order, moved(mask.operand(0)), moved(mask.operand(1)))
}

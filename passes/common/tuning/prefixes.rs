//! Makes one comparison of each mask that MLIR cuts from the sizes of a tile. The lengths of sixteen
//! rows are computed at once.
//!
//!     %columns = <0, 1, ...> < splat %n              %lengths = select (<0, 1, ...> < splat %m), splat %n, 0
//!     %row     = select (2 < %m), %columns, 0   =>   %row     = <0, 1, ...> < splat %lengths[2]

use super::MOST_FROZEN_PLACES;
use crate::check;
use crate::driver::Session;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::predicate::ascending_order;
use crate::ir::{Builder, Definition, Value, contents};
use crate::rules::full_masks::capped;
use rustc_hash::FxHashMap;

const ROWS_AT_ONCE: i64 = 16;
/// A tile has a condition for each dimension.
const MOST_CONDITIONS: usize = 8;
const LARGEST_NUMBER: i64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Condition {
    /// `number < size`, signed.
    Below {
        number: i64,
        size: Value,
    },
    Bit(Value),
}

/// A lane is on if its number is below `length` and all conditions hold.
#[derive(Clone)]
struct Prefix {
    length: Value,
    conditions: Vec<Condition>,
}

pub fn run(session: &mut Session, function: Definition) {
    let mut reader = Reader::default();
    let mut found = Vec::new();
    for at in function.instructions_in_order().filter(|at| at.ty().scalar().is_int(1)) {
        reader.read(at.value());
        let has_reader = at.users().any(|user| !user.ty().scalar().is_int(1) || user.is(LLVMPHI));
        if let Some(prefix) = reader.prefixes.get(&at.value()).filter(|_| has_reader)
            && !at.is(LLVMICmp)
        {
            found.push((at, prefix.clone()));
        }
    }
    if found.is_empty() {
        return;
    }
    let mut pairs = Vec::new();
    for same_block in
        found.chunk_by(|one, next| one.0.block() == next.0.block()).take(MOST_FROZEN_PLACES)
    {
        let mut lengths = Lengths::default();
        for (at, prefix) in same_block {
            session.begin(*at);
            let builder = &session.builder;
            let mut length = lengths.short(builder, prefix.length);
            for &condition in &prefix.conditions {
                length = lengths.under(builder, condition, length);
            }
            let mask = below(builder, 0, at.ty().count(), length);
            if session.judge(*at, || check::lengths::check(at.value(), mask)) {
                pairs.push((*at, mask));
            }
        }
    }
    pairs.into_iter().for_each(|(old, new)| old.replace_uses_with(new));
    function.run_passes(c"early-cse");
    erase_dead_code(function);
}

fn below(builder: &Builder, first: i64, lanes: u32, size: Value) -> Value {
    let numbers = size.ty().constants(first..first + i64::from(lanes));
    builder.compare(LLVMIntSLT, numbers, builder.splat(size, lanes))
}

#[derive(Default)]
struct Reader {
    prefixes: FxHashMap<Value, Prefix>,
    /// The conditions that together make a bit.
    bits: FxHashMap<Value, Vec<Condition>>,
}

impl Reader {
    fn read(&mut self, value: Value) {
        if contents::is_mask(value.ty()) {
            let prefix = self.prefix(value).filter(|own| own.conditions.len() <= MOST_CONDITIONS);
            self.prefixes.extend(prefix.map(|prefix| (value, prefix)));
        } else if let Some(conditions) = self.bit(value).filter(|own| own.len() <= MOST_CONDITIONS)
        {
            self.bits.insert(value, conditions);
        }
    }

    fn conditions(&self, bit: Value) -> Vec<Condition> {
        self.bits.get(&bit).cloned().unwrap_or(vec![Condition::Bit(bit)])
    }

    fn bit(&self, bit: Value) -> Option<Vec<Condition>> {
        if let Some((number, size)) = signed_less(bit) {
            let number = number.as_signed().filter(|own| (0..LARGEST_NUMBER).contains(own))?;
            return Some(vec![Condition::Below { number, size }]);
        }
        if bit.is(LLVMExtractElement) {
            let prefix = self.prefixes.get(&bit.operand(0))?;
            let lanes = 0..i64::from(bit.operand(0).ty().count());
            let number = bit.operand(1).as_signed().filter(|number| lanes.contains(number))?;
            let own = Condition::Below { number, size: prefix.length };
            return Some([&prefix.conditions[..], &[own]].concat());
        }
        Some(both(bit)?.map(|part| self.conditions(part)).concat())
    }

    fn prefix(&self, mask: Value) -> Option<Prefix> {
        if let Some((numbers, sizes)) = signed_less(mask) {
            let is_counting = numbers.integers()?.into_iter().eq(0..mask.ty().count().into());
            let length = sizes.splat_source().filter(|_| is_counting)?;
            return Some(Prefix { length, conditions: Vec::new() });
        }
        if mask.is(LLVMInsertElement) {
            return self.gathered(mask);
        }
        let parts = both(mask)?;
        let own = parts.iter().position(|part| self.prefixes.contains_key(part))?;
        let (mut prefix, other) = (self.prefixes[&parts[own]].clone(), parts[1 - own]);
        let bit = if other.ty().is_int(1) { other } else { other.splat_source()? };
        prefix.conditions.extend(self.conditions(bit));
        Some(prefix)
    }

    /// A column of a mask of rows, which is put together bit by bit.
    fn gathered(&self, mask: Value) -> Option<Prefix> {
        if mask.lone_user().is_some_and(|user| user.is(LLVMInsertElement)) {
            return None;
        }
        let lanes =
            Vec::from_iter(mask.inserted_lanes()?.into_iter().map(|bit| self.conditions(bit)));
        let differs = (0..lanes[0].len())
            .find(|&at| lanes.iter().any(|own| own.get(at) != lanes[0].get(at)))?;
        let Condition::Below { size: length, .. } = lanes[0][differs] else { return None };
        let mut expected = lanes[0].clone();
        for (own, number) in lanes.iter().zip(0..) {
            expected[differs] = Condition::Below { number, size: length };
            if *own != expected {
                return None;
            }
        }
        expected.remove(differs);
        Some(Prefix { length, conditions: expected })
    }
}

fn signed_less(comparison: Value) -> Option<(Value, Value)> {
    let (LLVMIntSLT, lower) = ascending_order(comparison)? else { return None };
    let is_size = matches!(comparison.operand(0).ty().scalar().int_bits(), Some(32 | 64));
    is_size.then(|| (comparison.operand(lower), comparison.operand(1 - lower)))
}

/// The operands of an `and`, in either spelling.
fn both(value: Value) -> Option<[Value; 2]> {
    let is_both = value.is(LLVMAnd) || value.is(LLVMSelect) && value.operand(2).is_zero();
    is_both.then(|| [value.operand(0), value.operand(1)])
}

/// What one block has built. The conditions change their order, so all of them are frozen.
#[derive(Default)]
struct Lengths {
    shorts: FxHashMap<Value, Value>,
    /// By the first row, the number of rows, and the length of each.
    rows: FxHashMap<(i64, Value, Value), Value>,
}

impl Lengths {
    /// An `i32` that compares with each small number that is not negative as `size` does.
    fn short(&mut self, builder: &Builder, size: Value) -> Value {
        *self.shorts.entry(size).or_insert_with(|| {
            if size.ty().is_int(32) {
                return builder.freeze(size);
            }
            let (number, cap) = capped(size).unwrap_or((size, LARGEST_NUMBER));
            let (number, ty) = (builder.freeze(number), size.ty());
            let is_large = builder.compare(LLVMIntSGT, number, ty.constant(cap));
            let short =
                builder.select(is_large, builder.int(32, cap), builder.zext_or_trunc(number, 32));
            builder.select(builder.compare(LLVMIntSLT, number, ty.zero()), short.ty().zero(), short)
        })
    }

    /// `length` if the condition holds, and else zero.
    fn under(&mut self, builder: &Builder, condition: Condition, length: Value) -> Value {
        match condition {
            Condition::Bit(bit) => builder.select(builder.freeze(bit), length, length.ty().zero()),
            Condition::Below { number, size } => {
                let (size, row) = (self.short(builder, size), number % ROWS_AT_ONCE);
                let rows = *self.rows.entry((number - row, size, length)).or_insert_with(|| {
                    let all = builder.splat(length, ROWS_AT_ONCE as u32);
                    let inside = below(builder, number - row, ROWS_AT_ONCE as u32, size);
                    builder.select(inside, all, all.ty().zero())
                });
                builder.extract_element(rows, builder.int(32, row))
            }
        }
    }
}

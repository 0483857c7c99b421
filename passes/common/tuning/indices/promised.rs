//! Which 64-bit values are the sizes and indices that `narrow-indices` promises to fit 32 bits.
//!
//! An index is what an address, a length or a mask is computed from. So are the two sides of a
//! comparison with a *position*: an index, an id or a counter, or a sum with one. Data is never an
//! index, though its low bits may make one.

use crate::decode::intrinsic::{IntegerIntrinsic, LlvmIntrinsic, as_transfer};
use crate::ir::Opcode::*;
use crate::ir::{Definition, Instruction, Value};
use rustc_hash::FxHashSet;

type Values = FxHashSet<Value>;

pub struct Indices(Values);

impl From<Values> for Indices {
    fn from(fitting: Values) -> Indices {
        Indices(fitting)
    }
}

impl Indices {
    pub fn of(function: Definition, walking: &Values) -> Indices {
        let all = || function.instructions().map(Instruction::value);
        let wide = || all().filter(|&value| is_wide(value));
        let places =
            Vec::from_iter(all().filter(|at| !walking.contains(at)).flat_map(index_operands));
        let terms = closure(places.clone(), terms_of);
        let is_data = |&value: &Value| {
            !is_computed(value) || is_widened_on_purpose(value) && !terms.contains(&value)
        };
        let data = closure(wide().filter(is_data).collect(), |value| {
            value
                .users()
                .filter(|&user| is_wide(user) && mask_of(user).is_none_or(|mask| mask >> 32 != 0))
                .collect()
        });

        let is_clean = |at: Value| {
            let is_far = |of: Value| is_wide_constant(of) && !is_small(of) && !is_wide(at);
            !data.contains(&at) && at.operands().all(|of| !data.contains(&of) && !is_far(of))
        };
        let mut seeds = Vec::from_iter(places.into_iter().map(Role::Index));
        seeds.extend(wide().filter(|&value| is_id(value)).map(Role::Index));
        seeds.extend(function.parameters().filter(|&of| is_length(function, of)).map(Role::Index));
        seeds.extend(wide().filter(|&value| is_counter(value)).map(Role::Position));
        let roles = closure(seeds, |role| match role {
            Role::Index(value) => {
                let is_promised = needs_whole_operands(value) && is_clean(value);
                let sources = if is_promised { wide_operands(value) } else { terms_of(value) };
                sources.into_iter().map(Role::Index).chain([Role::Position(value)]).collect()
            }
            Role::Position(value) if data.contains(&value) || value.is_constant() => Vec::new(),
            Role::Position(value) => value
                .users()
                .filter(|&user| is_clean(user))
                .flat_map(|user| roles_at(user, value))
                .collect(),
        });
        let index = |role| match role {
            Role::Index(value) if !data.contains(&value) => Some(value),
            _ => None,
        };
        Indices(roles.into_iter().filter_map(index).collect())
    }

    /// Whether its low 32 bits, with a sign, say all about it.
    pub fn fits(&self, value: Value) -> bool {
        match value.is_constant() {
            true => is_small(value),
            false => self.0.contains(&value) || value.is(LLVMSExt) && is_short(value.operand(0)),
        }
    }

    /// Whether the low 32 bits of its operands give those of its result.
    pub fn has_narrow_form(&self, at: Value) -> bool {
        let has_fitting_operands = || wide_operands(at).into_iter().all(|of| self.fits(of));
        match at.opcode() {
            _ if is_far_shift(at) => false,
            _ if at.is(LLVMAShr) || is_pick(at) => has_fitting_operands(),
            // The lowest `i32` has no negation, and a negative one is a huge unsigned number.
            _ if needs_whole_operands(at) => self.fits(at) && has_fitting_operands(),
            _ => keeps_low_bits(at),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Index(Value),
    Position(Value),
}

/// What follows from an instruction that reads a position.
fn roles_at(user: Value, position: Value) -> Vec<Role> {
    match user.opcode() {
        Some(LLVMICmp) => user.operands().map(Role::Index).collect(),
        _ if !is_wide(user) => Vec::new(),
        _ if is_extreme(user) => vec![Role::Index(user)],
        Some(LLVMMul | LLVMShl | LLVMXor) => Vec::new(),
        // With a constant it is LLVM's spelling of a sum.
        Some(LLVMOr) if !user.operand(1).is_constant() => Vec::new(),
        // Any number may be divided, or shifted, by a counter.
        _ if needs_whole_operands(user) && user.operand(0) != position => Vec::new(),
        _ => vec![Role::Position(user)],
    }
}

fn closure<T: Copy + Eq + std::hash::Hash>(
    mut pending: Vec<T>,
    next: impl Fn(T) -> Vec<T>,
) -> FxHashSet<T> {
    let mut found = FxHashSet::default();
    while let Some(item) = pending.pop() {
        if found.insert(item) {
            pending.extend(next(item));
        }
    }
    found
}

pub fn is_wide(value: Value) -> bool {
    value.ty().scalar().is_int(64)
}

pub fn is_short(value: Value) -> bool {
    value.ty().scalar().int_bits().is_some_and(|bits| bits <= 32)
}

pub fn is_lane_mask(call: Value) -> bool {
    LlvmIntrinsic::of(call) == Some(LlvmIntrinsic::LaneMask)
}

/// The wide operands that select an address, a lane or a number of them.
pub fn index_operands(at: Value) -> Vec<Value> {
    let skipped = match at.opcode() {
        Some(LLVMGetElementPtr | LLVMExtractElement) => 1,
        Some(LLVMInsertElement) => 2,
        _ if as_transfer(at).is_some() || is_lane_mask(at) => 0,
        _ => return Vec::new(),
    };
    at.operands().skip(skipped).filter(|&operand| is_wide(operand)).collect()
}

fn wide_operands(at: Value) -> Vec<Value> {
    at.operands().filter(|&operand| is_wide(operand)).collect()
}

/// The operands that are indices if the result is one. A mask that does more than round down may
/// cut an index out of anything.
fn terms_of(value: Value) -> Vec<Value> {
    let rounds_down = |mask: u64| mask >> 30 & 1 == 1 && (mask & 1 == 0 || mask >> 32 & 1 == 1);
    let is_complement = || value.operand(1).as_signed() == Some(-1);
    let has_terms = match value.opcode() {
        Some(LLVMAnd) => mask_of(value).is_some_and(rounds_down),
        Some(LLVMXor) => is_complement(),
        _ => keeps_low_bits(value) && is_computed(value),
    };
    if has_terms { wide_operands(value) } else { Vec::new() }
}

fn mask_of(value: Value) -> Option<u64> {
    value.is(LLVMAnd).then(|| constant_operand(value))?
}

fn constant_operand(at: Value) -> Option<u64> {
    at.operand(1).splat_source().unwrap_or(at.operand(1)).as_unsigned()
}

#[rustfmt::skip]
fn keeps_low_bits(value: Value) -> bool {
    matches!(value.opcode(), Some(LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMAnd | LLVMOr | LLVMXor
        | LLVMZExt | LLVMSExt | LLVMSelect | LLVMPHI | LLVMFreeze | LLVMShuffleVector
        | LLVMExtractElement | LLVMInsertElement))
}

fn needs_whole_operands(value: Value) -> bool {
    matches!(value.opcode(), Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem | LLVMLShr | LLVMAShr))
        && !is_far_shift(value)
        || is_extreme(value)
}

fn is_extreme(value: Value) -> bool {
    use IntegerIntrinsic::{Abs, Pick};
    matches!(LlvmIntrinsic::of(value), Some(LlvmIntrinsic::Integer(Abs | Pick(..))))
}

fn is_pick(value: Value) -> bool {
    matches!(LlvmIntrinsic::of(value), Some(LlvmIntrinsic::Integer(IntegerIntrinsic::Pick(..))))
}

fn is_far_shift(value: Value) -> bool {
    let is_far = |lane: &Value| lane.as_unsigned() >= Some(32);
    matches!(value.opcode(), Some(LLVMShl | LLVMLShr | LLVMAShr))
        && lanes_of(value.operand(1)).iter().any(is_far)
}

fn lanes_of(value: Value) -> Vec<Value> {
    value.elements().unwrap_or(vec![value])
}

fn is_wide_constant(value: Value) -> bool {
    is_wide(value) && value.is_constant()
}

fn is_small(constant: Value) -> bool {
    let is_small = |lane: &Value| lane.as_signed().is_some_and(|n| i32::try_from(n).is_ok());
    lanes_of(constant).iter().all(|lane| lane.is_undef() || is_small(lane))
}

/// Whether it is arithmetic in which nothing points to a result past 32 bits.
fn is_computed(value: Value) -> bool {
    let has_small_constants = value.operands().filter(|&of| is_wide_constant(of)).all(is_small);
    (keeps_low_bits(value) || needs_whole_operands(value))
        && !is_far_shift(value)
        && (has_small_constants || value.is(LLVMAnd) || is_masked_difference(value))
}

/// LLVM subtracts from a masked length by adding nearly the whole mask.
fn is_masked_difference(value: Value) -> bool {
    let is_nearly_mask = |addend: u64| (addend | 0xffff).wrapping_add(1).is_power_of_two();
    value.is(LLVMAdd)
        && constant_operand(value).is_some_and(is_nearly_mask)
        && value.users().all(|user| user.is(LLVMAnd))
}

/// As in `(long)x * y`, or in a sum of loaded numbers.
fn is_widened_on_purpose(value: Value) -> bool {
    let is_extended = |&of: &Value| (of.is(LLVMZExt) || of.is(LLVMSExt)) && !is_id(of);
    let mut extended = value.operands().filter(is_extended);
    match value.opcode() {
        Some(LLVMMul | LLVMShl) => extended.next().is_some(),
        Some(LLVMAdd | LLVMSub) => extended.any(|of| !of.operand(0).is_argument()),
        _ => false,
    }
}

/// An id or a size of the grid, as the step `work-items` writes it.
fn is_id(value: Value) -> bool {
    let is_query = |of: Value| {
        let name = of.callee().map(|callee| callee.name()).unwrap_or_default();
        name.starts_with("llvm.spv.") && !name.starts_with("llvm.spv.wave.")
    };
    let is_size = |of: Value| of.is(LLVMMul) && is_query(of.operand(0));
    value.is(LLVMZExt) && (is_query(value.operand(0)) || is_size(value.operand(0)))
}

/// Rust says of a slice's length that it is not negative.
fn is_length(function: Definition, parameter: Value) -> bool {
    parameter.ty().is_int(64) && parameter.known_bits(function.module()).zeros >> 63 == 1
}

/// A phi that each round changes by a constant or by an argument.
fn is_counter(value: Value) -> bool {
    let is_step = |next: Value| {
        let is_fixed = |of: Value| of == value || of.is_constant() || of.is_argument();
        (next.is(LLVMAdd) || next.is(LLVMSub))
            && next.operands().any(|of| of == value)
            && next.operands().all(is_fixed)
    };
    value.is(LLVMPHI) && value.operands().any(is_step)
}

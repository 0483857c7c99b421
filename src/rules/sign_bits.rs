//! A negation or a magnitude changes one bit and no other, but a device's instructions for them may
//! give another NaN. So it is done on integers where the bits of a NaN from outside may be seen again.
//!
//!     fneg %x    =>    bitcast (xor (seal (bitcast %x)), sign bit)

use crate::decode::callee::calls;
use crate::ir::Opcode::*;
use crate::ir::walk::replace_each;
use crate::ir::{Builder, Definition, Effects, FastMath, Instruction, Value};
use crate::rules::formulas::by_constant;
use rustc_hash::FxHashSet;

/// `seal` keeps the next optimizer from undoing it. This should run before our own formulas are
/// written out, whose casts show no bit of a NaN.
pub fn change_on_integers(builder: &Builder, function: Definition, seal: impl Fn(Value) -> Value) {
    replace_each(builder, seen_changes(function).into_iter(), |at| {
        let bits = seal(builder.to_bits(at.operand(0)));
        let changed = if at.is(LLVMFNeg) {
            by_constant(builder, LLVMXor, bits, sign_bit(bits))
        } else if calls(at, &["absf", "fabs"]) {
            by_constant(builder, LLVMAnd, bits, !sign_bit(bits))
        } else {
            // It is, or will become, an operation on integers.
            at.set_operand(0, builder.bitcast(bits, at.ty()));
            return None;
        };
        Some(builder.from_bits(changed, at.ty()))
    });
}

fn seen_changes(function: Definition) -> Vec<Instruction> {
    let may_see_nan = |at: Instruction| changes_sign(at) && !at.allows(FastMath::NO_NANS);
    let changes = function.instructions().filter(|&at| may_see_nan(at) || masks_sign(at));
    let mut changes = Vec::from_iter(changes.filter(|at| !at.ty().is_scalable()));
    if changes.is_empty() {
        return changes;
    }
    let (raw, seen) = (raw_floats(function), seen_floats(function));
    changes.retain(|&at| match masks_sign(at) {
        true => raw.contains(&at.operand(0).operand(0)),
        false => raw.contains(&at.operand(0)) && seen.contains(&at.value()),
    });
    changes
}

/// An optimizer would make a negation or a magnitude of it.
fn masks_sign(at: Instruction) -> bool {
    if !at.is(LLVMAnd) && !at.is(LLVMXor) || at.ty().is_scalable() {
        return false;
    }
    let bits = at.operand(0);
    let is_cast = bits.is(LLVMBitCast)
        && is_float(bits.operand(0))
        && bits.operand(0).ty().count() == bits.ty().count();
    let mask = || if at.is(LLVMAnd) { !sign_bit(bits) } else { sign_bit(bits) };
    is_cast && at.operand(1) == bits.ty().constant(mask())
}

fn sign_bit(bits: Value) -> i64 {
    -1 << (bits.ty().scalar().int_bits().expect("integers") - 1)
}

fn is_float(value: Value) -> bool {
    value.ty().scalar().float_bits().is_some()
}

fn changes_sign(at: Instruction) -> bool {
    is_float(at.value()) && (at.is(LLVMFNeg) || calls(at, &["absf", "fabs", "copysign"]))
}

/// Whether its result has the bits of its operands, but for their signs.
fn moves(at: Instruction) -> bool {
    let is_choice = matches!(at.opcode(), Some(LLVMPHI | LLVMSelect | LLVMFreeze));
    let moves_lanes =
        matches!(at.opcode(), Some(LLVMExtractElement | LLVMInsertElement | LLVMShuffleVector));
    is_choice || moves_lanes || changes_sign(at) || calls(at, &["rdregionf", "wrregionf"])
}

/// Arithmetic takes any NaN, and gives any quiet one.
fn computes(at: Instruction) -> bool {
    let is_arithmetic = matches!(
        at.opcode(),
        Some(LLVMFAdd | LLVMFSub | LLVMFMul | LLVMFDiv | LLVMFRem | LLVMFCmp | LLVMFPExt)
            | Some(LLVMFPTrunc | LLVMFPToSI | LLVMFPToUI | LLVMSIToFP | LLVMUIToFP)
    );
    let is_function = at.is(LLVMCall) && at.memory_effects() == Effects::None && !moves(at);
    is_arithmetic || is_function
}

/// The floats that no arithmetic has made.
fn raw_floats(function: Definition) -> FxHashSet<Value> {
    let loaded = function.instructions().filter(|&at| !moves(at) && !computes(at));
    let mut pending = Vec::from_iter(loaded.map(|at| at.value()).chain(function.parameters()));
    let mut found = FxHashSet::default();
    while let Some(value) = pending.pop() {
        if is_float(value) && found.insert(value) {
            pending.extend(value.users().filter(|user| user.as_instruction().is_some_and(moves)));
        }
    }
    found
}

/// The floats whose bits reach a store or a bitcast.
fn seen_floats(function: Definition) -> FxHashSet<Value> {
    let readers = function.instructions().filter(|&at| !moves(at) && !computes(at));
    let (mut pending, mut found) =
        (Vec::from_iter(readers.flat_map(|at| at.operands())), FxHashSet::default());
    while let Some(value) = pending.pop() {
        if is_float(value) && found.insert(value) && value.as_instruction().is_some_and(moves) {
            pending.extend(value.operands());
        }
    }
    found
}

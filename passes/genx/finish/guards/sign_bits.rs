//! Avoids `Fault::QuietedSign`. A negation or a magnitude changes one bit and no other, so it is done
//! on integers where the bits of a NaN that came from outside may be seen again.

use super::integers::calls;
use super::seals::{Seals, Strength};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Effects, FastMath, Function, Instruction, Value};
use crate::rules::formulas::by_constant;
use rustc_hash::FxHashSet;

pub fn rewrite(session: &mut Session, function: Function) {
    let may_see_nan = |at: &Instruction| changes_sign(*at) && !at.allows(FastMath::NO_NANS);
    let changes = Vec::from_iter(function.instructions().filter(may_see_nan));
    if changes.is_empty() {
        return;
    }
    let (raw, seen) = (raw_floats(function), seen_floats(function));
    for at in changes.into_iter().filter(|at| raw.contains(at) && seen.contains(&at.value())) {
        session.begin(at);
        let (builder, bits) = (&session.builder, session.builder.to_bits(at.operand(0)));
        let sign = sign_bit(bits);
        let changed = match at.opcode() {
            Some(LLVMFNeg) => by_constant(builder, LLVMXor, bits, sign),
            _ => by_constant(builder, LLVMAnd, bits, !sign),
        };
        let new = builder.from_bits(changed, at.ty());
        session.replace(at, new);
    }
}

/// An optimizer would make the operation on floats of it again.
pub fn guard(seals: &mut Seals, function: Function) {
    for at in function.instructions().filter(|at| at.is(LLVMAnd) || at.is(LLVMXor)) {
        let bits = at.operand(0);
        if bits.is(LLVMBitCast) && is_float(bits.operand(0)) {
            let mask = if at.is(LLVMAnd) { !sign_bit(bits) } else { sign_bit(bits) };
            if at.operand(1) == bits.ty().constant(mask) {
                seals.operand(at, 0, Strength::Soft);
            }
        }
    }
}

fn sign_bit(bits: Value) -> i64 {
    -1 << (bits.ty().scalar().int_bits().expect("integers").min(64) - 1)
}

fn is_float(value: Value) -> bool {
    value.ty().scalar().float_bits().is_some()
}

fn changes_sign(at: Instruction) -> bool {
    is_float(at.value()) && (at.is(LLVMFNeg) || calls(at, &["absf", "fabs"]))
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

/// The moves of floats that no arithmetic has made.
fn raw_floats(function: Function) -> FxHashSet<Instruction> {
    let is_raw = |value: Value| {
        let is_own = |at| !moves(at) && !computes(at);
        is_float(value) && value.as_instruction().map_or(value.is_argument(), is_own)
    };
    let first = function.instructions().filter(|&at| moves(at) && at.operands().any(is_raw));
    let (mut pending, mut found) = (Vec::from_iter(first), FxHashSet::default());
    while let Some(at) = pending.pop() {
        if found.insert(at) {
            pending.extend(at.users().filter(|&user| moves(user)));
        }
    }
    found
}

/// The floats whose bits reach a store or a bitcast.
fn seen_floats(function: Function) -> FxHashSet<Value> {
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

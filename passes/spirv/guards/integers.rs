//! The guards of integers. A driver runs LLVM's optimizer, which finds intrinsics in plain arithmetic.

use super::seals::Seals;
use crate::decode::bits::under_masks;
use crate::decode::intrinsic::declared_name;
use crate::ir::Opcode::*;
use crate::ir::walk::replace;
use crate::ir::{Definition, Instruction, Opcode, Signedness, Value};

pub fn guard(seals: &Seals, function: Definition) {
    for at in Vec::from_iter(function.instructions()) {
        let Some(bits @ 2..) = at.ty().scalar().int_bits() else { continue };
        let is_part = |&position: &usize| {
            swaps_bytes(at, position)
                || compares_three_ways(at, position)
                || bits == 64 && saturates(at, position)
        };
        if let Some(position) = (0..at.operand_count()).find(is_part) {
            seals.operand(at, position);
        }
        if bits < 32 && negates(at) {
            seals.result(at);
        }
        guard_division(seals, at, bits);
    }
}

/// A swap of two bytes gives other bytes.
fn swaps_bytes(join: Instruction, position: usize) -> bool {
    let is_shift = |position: usize, opcode: Opcode| {
        let shift = under_masks(join.operand(position));
        shift.is(opcode) && shift.operand(1).integers().is_some_and(|lanes| lanes.contains(&8))
    };
    matches!(join.opcode(), Some(LLVMOr | LLVMXor | LLVMAdd))
        && is_shift(position, LLVMShl)
        && (is_shift(1 - position, LLVMLShr) || is_shift(1 - position, LLVMAShr))
}

/// A comparison that gives -1, 0 or 1 can stop the driver's compiler.
fn compares_three_ways(at: Instruction, position: usize) -> bool {
    let is_outcome = |value: Value| {
        value.integers().is_some_and(|lanes| lanes.iter().all(|lane| (-1..=1).contains(lane)))
    };
    let is_choice = |value: Value| match value.opcode() {
        Some(LLVMZExt | LLVMSExt) => value.operand(0).is(LLVMICmp),
        Some(LLVMSelect) => {
            value.operand(0).is(LLVMICmp) && value.operands().skip(1).all(is_outcome)
        }
        _ => false,
    };
    match at.opcode() {
        Some(LLVMSelect) if position > 0 => {
            is_choice(at.operand(position)) && is_outcome(at.operand(3 - position))
        }
        Some(LLVMSub | LLVMAdd | LLVMOr) => at.operands().all(is_choice),
        _ => false,
    }
}

/// An unsigned sum or difference of 64 bits that saturates gets junk for its high half.
fn saturates(at: Instruction, position: usize) -> bool {
    let is_sum = |value: Value| value.is(LLVMAdd) || value.is(LLVMSub);
    let is_limit = |value: Value| {
        value.integers().is_some_and(|lanes| lanes.contains(&0) || lanes.contains(&-1))
    };
    match at.opcode() {
        Some(LLVMSelect) if position > 0 => {
            is_sum(at.operand(position)) && is_limit(at.operand(3 - position))
        }
        Some(LLVMAdd | LLVMSub) => may_be_extreme(at.operand(position)),
        _ => false,
    }
}

fn may_be_extreme(value: Value) -> bool {
    let name = value.as_call().and_then(declared_name);
    name.is_some_and(|name| name == "llvm.umin" || name == "llvm.umax")
        || value.is(LLVMSelect) && value.operand(0).is(LLVMICmp)
}

/// The negation of the lowest byte does not wrap if it is extended.
fn negates(at: Instruction) -> bool {
    let holds =
        |value: Value, number| value.integers().is_some_and(|lanes| lanes.contains(&number));
    at.is(LLVMSub) && holds(at.operand(0), 0)
        || at.is(LLVMMul) && at.operands().any(|of| holds(of, -1))
}

/// A quotient or a remainder of bytes can be wrong, so it is one of words, which stays as wide.
fn guard_division(seals: &Seals, at: Instruction, bits: u32) {
    let (builder, opcode) = (seals.builder, at.opcode().expect("an instruction"));
    let signedness = match opcode {
        LLVMUDiv | LLVMURem => Signedness::Unsigned,
        LLVMSDiv | LLVMSRem => Signedness::Signed,
        _ => return,
    };
    if bits < 32 {
        builder.before(at);
        let [x, y] = [0, 1].map(|position| builder.resize(at.operand(position), 32, signedness));
        replace(at, builder.zext_or_trunc(builder.binary(opcode, seals.seal(x), y), bits));
    } else if is_narrow(at.operand(0)) {
        seals.operand(at, 0);
    }
}

fn is_narrow(value: Value) -> bool {
    (value.is(LLVMZExt) || value.is(LLVMSExt))
        && value.operand(0).ty().scalar().int_bits() < Some(32)
}
